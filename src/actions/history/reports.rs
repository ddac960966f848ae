//! Reading the record: a sheet, the history and the chart.

use itertools::Itertools;

use crate::actions::posting::due;
use crate::actions::{CampaignAccess, EntryContext, Page, Result, Who, in_background};
use crate::chart::{self, Chart, Point, Series};
use crate::record::games::rolemaster::Workings;
use crate::record::{Amount, Campaign, Cast, Character, CharacterId, Entry, EntryNo, ShardPool, Timestamp, UserId};
use crate::refusal::Refusal;
use crate::store::Selection;

const HISTORY_PAGE: u32 = 6;
/// The most points in one line of a chart: about one for each pixel.
const CHART_POINTS: usize = 400;

pub struct SheetReport {
    pub campaign: Campaign,
    pub character: Character,
    pub pools: Vec<ShardPool>,
    /// What their posts have earned, and is not paid yet.
    pub posting_xp_due: Amount,
}

pub struct History {
    pub campaign: Campaign,
    pub character: Option<Character>,
    pub by: Option<UserId>,
    /// The entries on this page, newest first.
    pub entries: Vec<Entry>,
    pub cast: Cast,
    pub workings: Workings,
    /// Where the next page starts, in each direction. The newest page starts nowhere.
    pub older: Option<EntryNo>,
    pub newer: Option<Option<EntryNo>>,
}

pub struct Picture {
    pub campaign: Campaign,
    pub characters: Page<Character>,
    pub png: Vec<u8>,
}

pub async fn sheet(access: &mut CampaignAccess, who: Who) -> Result<SheetReport> {
    let character = access.find_to_show(&who).await?;
    let pools = access.db.pools_of(access.campaign.id, &[character.id]).await?;
    let posting_xp_due = due::due_to(&mut access.db, &access.campaign, &character).await?;
    Ok(SheetReport { campaign: access.campaign.clone(), character, pools, posting_xp_due })
}

/// The entries from `start` down, of one character or the whole campaign, by one user or by anyone.
pub async fn history(
    access: &mut CampaignAccess,
    who: Option<Who>,
    by: Option<UserId>,
    start: Option<EntryNo>,
) -> Result<History> {
    let campaign = access.campaign.id;
    let character = match who {
        Some(who) => Some(access.find(&who).await?),
        None => None,
    };
    let id = character.as_ref().map(|character| character.id);
    let below = start.map(|start| EntryNo(start.0.saturating_add(1)));
    let selection = by.map_or(id.map_or(Selection::All, Selection::Of), |user| Selection::MadeBy(user, id));
    let mut entries = access.db.latest(campaign, selection, below, HISTORY_PAGE + 1).await?;
    let older = entries.split_off(entries.len().min(HISTORY_PAGE as usize)).pop().map(|entry| entry.number);
    let newer = match start {
        Some(start) if access.db.entry_above(campaign, selection, start, 1).await?.is_some() => {
            Some(access.db.entry_above(campaign, selection, start, HISTORY_PAGE).await?)
        }
        _ => None,
    };
    let cast = access.leads(&entries, id).await?;
    let workings = access.db.workings(&access.campaign, &entries).await?;
    Ok(History { campaign: access.campaign.clone(), character, by, entries, cast, workings, older, newer })
}

/// One entry in full.
pub async fn entry(access: &mut CampaignAccess, number: EntryNo) -> Result<EntryContext> {
    let entry = access.entry(number).await?;
    let workings = access.db.workings(&access.campaign, std::slice::from_ref(&entry)).await?;
    Ok(EntryContext { workings, ..EntryContext::load(&mut access.db, &access.campaign, entry).await? })
}

/// XP over time, for one character or a page of the roster. What was undone is left out, so that a slip of a million
/// does not flatten the picture for ever.
pub async fn chart(mut access: CampaignAccess, who: Option<Who>, page: u32) -> Result<Picture> {
    let size = chart::MAX_SERIES as u32;
    let characters = match who {
        Some(who) => vec![access.find(&who).await?],
        None => access.db.roster(access.campaign.id, page.saturating_mul(size), size + 1).await?,
    };
    let characters = Page::new(characters, page, size);
    if characters.items.is_empty() {
        return Err(Refusal::NobodyYet.into());
    }
    let mut moves = Vec::new();
    for character in &characters.items {
        moves.push(access.db.progress(access.campaign.id, character.id).await?);
    }
    let CampaignAccess { campaign, caller, db, .. } = access;
    drop(db);
    in_background(move || {
        let lines = characters.items.iter().zip(moves).map(|(c, moves)| series(&campaign, c, &moves, caller.now));
        let series: Vec<Series> = lines.collect();
        let chart = Chart { thresholds: thresholds(&campaign, &series), series };
        let png = campaign.settings.language.speak(|| chart::draw(&chart))?;
        Ok(Picture { campaign, characters, png })
    })
    .await?
}

/// A character's line in the chart. It walks back from today's numbers, so the line always ends at what the sheet says.
fn series(campaign: &Campaign, character: &Character, moves: &[(Timestamp, i64, i64)], now: Timestamp) -> Series {
    let mut xp = character.xp_total();
    let mut bought = i64::from(campaign.level_of(character));
    let mut points = Vec::with_capacity(moves.len() + 1);
    for &(at, xp_moved, levels_moved) in [(now, 0, 0)].iter().chain(moves.iter().rev()) {
        let level = if campaign.buys_levels() {
            u32::try_from(bought).unwrap_or(0)
        } else if campaign.has_levels() {
            campaign.settings.levels.level(xp)
        } else {
            0
        };
        let at = points.last().map_or(at.0, |later: &Point| at.0.min(later.at));
        points.push(Point { at, xp: xp.max(0), level });
        xp = xp.saturating_sub(xp_moved);
        bought -= levels_moved;
    }
    points.reverse();
    let first = points[0];
    let step = points.len().div_ceil(CHART_POINTS);
    let thinned = points[1..].chunks(step).filter_map(|chunk| chunk.last().copied());
    Series { name: character.name.clone(), points: std::iter::once(first).chain(thinned).collect() }
}

/// The table's levels, up to the first that nobody has reached.
fn thresholds(campaign: &Campaign, series: &[Series]) -> Vec<(u32, i64)> {
    if campaign.buys_levels() {
        return Vec::new();
    }
    let top = series.iter().flat_map(|line| &line.points).map(|point| point.level).max().unwrap_or(1).saturating_add(1);
    let levels = (2..=top).step_by(top as usize / CHART_POINTS + 1);
    levels.filter_map(|level| Some((level, campaign.settings.levels.threshold(level)?))).collect()
}

impl CampaignAccess {
    /// The characters whom short accounts of these entries name: the first few of each, and `also`.
    pub async fn leads(&mut self, entries: &[Entry], also: Option<CharacterId>) -> Result<Cast> {
        let leads = entries.iter().flat_map(|entry| entry.characters().take(Entry::LEADS));
        Ok(self.db.cast(self.campaign.id, &leads.chain(also).unique().collect_vec()).await?)
    }
}
