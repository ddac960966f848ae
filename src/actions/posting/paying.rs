//! Paying what posts have earned: at the day's end, or by `/posting pay`.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::ToSpan;

use crate::actions::ledger::Ledger;
use crate::actions::ledger::watching::queue_payday;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::limits;
use crate::posts::earnings::{self, ByWeek};
use crate::record::{Balance, Campaign, Cast, CharacterId, CountedPost, Event};
use crate::refusal::Refusal;
use crate::store::Db;

/// What some posts would pay now.
pub struct Due {
    pub xp: BTreeMap<CharacterId, i64>,
    pub cast: Cast,
    /// Those that earn something.
    posts: Vec<CountedPost>,
    pub(super) by_week: ByWeek,
}

impl Due {
    pub async fn in_campaign(db: &mut Db, campaign: &Campaign) -> Result<Self> {
        let posts = db.posts_in(campaign.id).await?;
        Self::for_posts(db, campaign, &posts).await
    }

    /// Whoever has died since is still paid. Whoever has retired is not.
    pub(super) async fn for_posts(db: &mut Db, campaign: &Campaign, posts: &[CountedPost]) -> Result<Self> {
        let (carried, paid) = (db.carried_xp(campaign.id).await?, db.posting_pay(campaign.id).await?);
        let earning = earnings::due(posts, &campaign.settings, paid);
        let named = earning.iter().map(|(post, ..)| post.character).chain(carried.keys().copied());
        let mut cast = db.cast(campaign.id, &named.unique().collect_vec()).await?;
        cast.retain(|_, character| character.can_be_paid());

        let xp = carried.into_iter().filter(|(character, _)| cast.contains_key(character)).collect();
        let mut due = Self { xp, cast, posts: Vec::new(), by_week: ByWeek::new() };
        for (post, monday, xp) in earning.into_iter().filter(|(post, ..)| due.cast.contains_key(&post.character)) {
            *due.xp.entry(post.character).or_default() += xp;
            *due.by_week.entry((post.character, monday)).or_default() += xp;
            due.posts.push(*post);
        }
        Ok(due)
    }
}

pub async fn pay_now(mut access: CampaignAccess) -> Result<Recorded> {
    access.require_gm()?;
    let due = Due::in_campaign(&mut access.db, &access.campaign).await?;
    let paid = due.posts.iter().map(|post| CountedPost { is_paid: true, ..*post }).collect_vec();
    access.db.save_posts(&paid, &[]).await?;
    let recorded = pay(&mut access.ledger(), due).await?.ok_or(Refusal::NothingDue)?;
    access.db.commit().await?;
    Ok(recorded)
}

/// Pays all the days that have ended as one entry, and lets their posts go.
pub async fn close_days(ledger: &mut Ledger<'_>) -> Result<()> {
    let (posts, settings) = (ledger.db.posts_in(ledger.campaign.id).await?, &ledger.campaign.settings);
    let today = settings.start_of(settings.date_at(ledger.now));
    let (ended, open) = posts.split_at(posts.partition_point(|post| post.id.time() < today));
    let due = Due::for_posts(ledger.db, ledger.campaign, ended).await?;
    pay(ledger, due).await?;

    ledger.db.save_posts(&[], &ended.iter().map(|post| post.id).collect_vec()).await?;
    if let Some(last) = ended.iter().map(CountedPost::shown).max() {
        ledger.db.set_heard_up_to(last).await?;
    }
    open.first().inspect(|next| queue_payday(ledger.db, ledger.campaign, next.id.time()));
    Ok(ledger.db.rewatch().await?)
}

/// None if nothing is due.
async fn pay(ledger: &mut Ledger<'_>, Due { xp, cast, posts, by_week }: Due) -> Result<Option<Recorded>> {
    let campaign = ledger.campaign.id;
    ledger.db.clear_carried_xp(campaign).await?;
    if xp.is_empty() {
        return Ok(None);
    }
    let mut draft = ledger.draft().await?;
    for (id, character) in cast {
        // One full balance must not stop everyone's pay.
        let room = limits::BALANCE - character.xp_total().max(character.xp_unspent());
        draft.character(character).earn(&Balance::XpTotal, xp[&id].min(room).into());
    }
    let oldest_week = ledger.campaign.settings.monday_at(ledger.now).saturating_sub(2.weeks());
    ledger.db.add_posting_pay(campaign, draft.number, &by_week, oldest_week).await?;
    Ok(Some(ledger.write(draft, Event::PostsPaid { posts: posts.len() as u32 }).await?))
}
