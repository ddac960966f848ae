//! Reading the record: a sheet, the roster, the history and the chart.

use itertools::Itertools;

use super::{Desk, Result, Telling, Who, in_background};
use crate::chart::{self, Chart, Point, Series};
use crate::record::{Campaign, Cast, Character, CharacterId, Entry, EntryNo, Holding, System, Timestamp};
use crate::refusal::Refusal;
use crate::store::Trail;

const ROSTER_PAGE: u32 = 10;
const HISTORY_PAGE: u32 = 6;
/// The most points in one line of a chart: about one for each pixel.
const CHART_POINTS: usize = 400;

/// One page of a list that is too long to load whole.
pub struct Page<T> {
    pub items: Vec<T>,
    /// From 0.
    pub number: u32,
    pub has_next: bool,
}

impl<T> Page<T> {
    /// `items` start at this page, and go past it if there is another.
    pub(super) fn new(mut items: Vec<T>, number: u32, size: u32) -> Self {
        let has_next = items.len() > size as usize;
        items.truncate(size as usize);
        Self { items, number, has_next }
    }
}

pub struct Sheet {
    pub campaign: Campaign,
    pub character: Character,
    pub holdings: Vec<Holding>,
}

pub struct Roster {
    pub campaign: Campaign,
    /// With when each last played.
    pub characters: Page<(Character, Option<Timestamp>)>,
}

pub struct History {
    pub campaign: Campaign,
    pub character: Option<Character>,
    /// Newest first.
    pub entries: Vec<Entry>,
    pub cast: Cast,
    /// Where the next page starts, in each direction. The newest page starts nowhere.
    pub older: Option<EntryNo>,
    pub newer: Option<Option<EntryNo>>,
}

pub struct Picture {
    pub campaign: Campaign,
    pub characters: Page<Character>,
    pub png: Vec<u8>,
}

pub async fn sheet(desk: &mut Desk, who: Who) -> Result<Sheet> {
    let character = desk.find(&who).await?;
    let holdings = desk.db.holdings_of(desk.campaign.id, &[character.id]).await?;
    Ok(Sheet { campaign: desk.campaign.clone(), character, holdings })
}

pub async fn roster(desk: &mut Desk, page: u32) -> Result<Roster> {
    let characters = desk.db.roster(desk.campaign.id, page.saturating_mul(ROSTER_PAGE), ROSTER_PAGE + 1).await?;
    let ids: Vec<CharacterId> = characters.iter().map(|character| character.id).collect();
    let played = desk.db.last_played(desk.campaign.id, &ids).await?;
    let characters = Page::new(characters.into_iter().zip(played).collect(), page, ROSTER_PAGE);
    Ok(Roster { campaign: desk.campaign.clone(), characters })
}

/// The entries from `start` down, of one character or the whole campaign.
pub async fn history(desk: &mut Desk, who: Option<Who>, start: Option<EntryNo>) -> Result<History> {
    let campaign = desk.campaign.id;
    let character = match who {
        Some(who) => Some(desk.find(&who).await?),
        None => None,
    };
    let id = character.as_ref().map(|character| character.id);
    let below = start.map(|start| EntryNo(start.0.saturating_add(1)));
    let mut entries = desk.db.trail(campaign, id.map_or(Trail::All, Trail::Of), below, HISTORY_PAGE + 1).await?;
    let older = entries.split_off(entries.len().min(HISTORY_PAGE as usize)).pop().map(|entry| entry.number);
    let newer = match start {
        Some(start) if desk.db.entry_above(campaign, id, start, 1).await?.is_some() => {
            Some(desk.db.entry_above(campaign, id, start, HISTORY_PAGE).await?)
        }
        _ => None,
    };
    let cast = desk.leads(&entries, id).await?;
    Ok(History { campaign: desk.campaign.clone(), character, entries, cast, older, newer })
}

/// One entry in full.
pub async fn entry(desk: &mut Desk, number: EntryNo) -> Result<Telling> {
    let entry = desk.entry(number).await?;
    desk.telling(entry).await
}

/// XP over time, for one character or a page of the roster. What was undone is left out, so that a slip of a million
/// does not flatten the picture for ever.
pub async fn chart(mut desk: Desk, who: Option<Who>, page: u32) -> Result<Picture> {
    let size = chart::MAX_SERIES as u32;
    let characters = match who {
        Some(who) => vec![desk.find(&who).await?],
        None => desk.db.roster(desk.campaign.id, page.saturating_mul(size), size + 1).await?,
    };
    let characters = Page::new(characters, page, size);
    if characters.items.is_empty() {
        return Err(Refusal::NobodyYet.into());
    }
    let mut moves = Vec::new();
    for character in &characters.items {
        moves.push(desk.db.progress(desk.campaign.id, character.id).await?);
    }
    let Desk { campaign, caller, db } = desk;
    drop(db);
    in_background(move || {
        let lines = characters.items.iter().zip(moves).map(|(c, moves)| series(&campaign, c, &moves, caller.now));
        let series: Vec<Series> = lines.collect();
        let png = chart::draw(&Chart { thresholds: thresholds(&campaign, &series), series })?;
        Ok(Picture { campaign, characters, png })
    })
    .await?
}

/// Walks back from today's numbers, so the line always ends at what the sheet says.
fn series(campaign: &Campaign, character: &Character, moves: &[(Timestamp, i64, i64)], now: Timestamp) -> Series {
    let (mut xp, mut bought) = (character.xp_total, i64::from(campaign.level_of(character)));
    let mut points = Vec::with_capacity(moves.len() + 1);
    for &(at, xp_moved, levels_moved) in [(now, 0, 0)].iter().chain(moves.iter().rev()) {
        let level = match campaign.system {
            System::SwordWorld => u32::try_from(bought).unwrap_or(0),
            _ => campaign.settings.levels.level(xp),
        };
        let at = points.last().map_or(at.0, |later: &Point| at.0.min(later.at));
        points.push(Point { at, xp: xp.max(0), level });
        (xp, bought) = (xp.saturating_sub(xp_moved), bought - levels_moved);
    }
    points.reverse();
    let (first, step) = (points[0], points.len().div_ceil(CHART_POINTS));
    let thinned = points[1..].chunks(step).filter_map(|chunk| chunk.last().copied());
    Series { name: character.name.clone(), points: std::iter::once(first).chain(thinned).collect() }
}

/// The table's levels, up to the first that nobody has reached.
fn thresholds(campaign: &Campaign, series: &[Series]) -> Vec<(u32, i64)> {
    if campaign.system == System::SwordWorld {
        return Vec::new();
    }
    let top = series.iter().flat_map(|line| &line.points).map(|point| point.level).max().unwrap_or(1).saturating_add(1);
    let levels = (2..=top).step_by(top as usize / CHART_POINTS + 1);
    levels.filter_map(|level| Some((level, campaign.settings.levels.threshold(level)?))).collect()
}

impl Desk {
    /// The characters whom short accounts of these entries name: the first few of each, and `also`.
    pub(super) async fn leads(&mut self, entries: &[Entry], also: Option<CharacterId>) -> Result<Cast> {
        let leads = entries.iter().flat_map(|entry| entry.characters().take(Entry::LEADS));
        Ok(self.db.cast(self.campaign.id, &leads.chain(also).unique().collect_vec()).await?)
    }
}
