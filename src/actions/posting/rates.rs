//! `/posting set` and `/posting clear`.

use super::PostAccess;
use crate::actions::ledger::Draft;
use crate::actions::{CampaignAccess, Detail, Recorded, Result, ServerAccess};
use crate::limits;
use crate::record::{Campaign, CampaignId, ChannelId, Event, MessageId, PlacedRate, Rate, Shared, days};
use crate::refusal::Refusal;
use crate::store::Db;

/// Gives a place a rate. `lineage` is the place, and all above it.
pub async fn set(
    mut access: CampaignAccess,
    lineage: &[ChannelId],
    rate: Rate,
    reading: PostAccess,
) -> Result<Recorded> {
    access.require_manager()?;
    reading.require_posts()?;
    if rate.per_100_words > 0 && reading != PostAccess::Text {
        return Err(Refusal::NeedsMessageContent.into());
    }
    let mut draft = access.draft().await?;
    let displaced = change(&mut access, &mut draft, lineage, Some(rate)).await?;
    if draft.changes_nothing() {
        return Err(Refusal::AlreadySo.into());
    }
    let payday_channels = access.caller.place().channels;
    draft.change_campaign(&access.campaign, Campaign { payday_channels, ..access.campaign.clone() });
    let detail = match displaced {
        Some(campaign) => Detail::Displaced { campaign, sessions: 0 },
        None if rate.pays() && reading != PostAccess::Text => Detail::Unmeasured,
        None => Detail::None,
    };
    Ok(Recorded { detail, ..access.record(draft, Event::RateSet).await? })
}

pub async fn clear(mut access: CampaignAccess, place: ChannelId) -> Result<Recorded> {
    access.require_manager()?;
    let mut draft = access.draft().await?;
    change(&mut access, &mut draft, &[place], None).await?;
    if draft.changes_nothing() {
        return Err(Refusal::NoRateThere.into());
    }
    access.record(draft, Event::RateSet).await
}

/// Gives the first place of `lineage` a rate, or takes this campaign's away. Returns the campaign that loses the place.
async fn change(
    access: &mut CampaignAccess,
    draft: &mut Draft,
    lineage: &[ChannelId],
    to: Option<Rate>,
) -> Result<Option<String>> {
    let own = access.campaign.id;
    let rates = access.db.rates().await?;
    let place = lineage[0];
    let from = rates.now(&[place]).filter(|it| it.campaign == own).map(|it| it.rate);
    if from == to {
        return Ok(None);
    }
    let mut displaced = None;
    if from.is_none() {
        if rates.of(own).count() >= limits::RATES {
            return Err(Refusal::TooManyRates.into());
        }
        let paid = in_force(&mut access.db, lineage).await?.map(|it| it.campaign);
        let owner = if paid.is_some() { paid } else { bound_to(&mut access.db, lineage).await? };
        if let Some(owner) = owner.filter(|&owner| owner != own)
            && let Some(other) = access.db.campaign(owner).await?
        {
            if !access.caller.manages_server {
                return Err(Refusal::PlaceTaken(other.name).into());
            }
            if paid.is_some() {
                displaced = Some(other.name);
            }
        }
    }
    // By Discord's clock, as posts are.
    let now = MessageId(access.caller.interaction.0);
    end(&mut access.db, place, now).await?;
    if let Some(rate) = to {
        access.db.add_rate(place, own, rate, now).await?;
    }
    draft.note(Shared::Rate { place, from, to });
    Ok(displaced)
}

/// Puts back the rate that an entry replaced, also if that was another campaign's and is still remembered.
pub async fn revert(
    access: &mut CampaignAccess,
    draft: &mut Draft,
    place: ChannelId,
    from: Option<Rate>,
) -> Result<()> {
    let own = access.campaign.id;
    let rates = access.db.rates().await?;
    let earlier = |later: &PlacedRate| {
        rates.along(&[place]).find(|it| it.until == Some(later.since) && it.since < later.since).copied()
    };
    let current = rates.now(&[place]).filter(|it| it.campaign == own && from.is_none());
    let displaced = std::iter::successors(current, earlier).find(|it| it.campaign != own);
    change(access, draft, &[place], from).await?;
    if let Some(PlacedRate { campaign, rate, .. }) = displaced {
        access.db.add_rate(place, campaign, rate, MessageId(access.caller.interaction.0)).await?;
    }
    Ok(())
}

/// Ends a place's rate, which is remembered for as long as a post from its time can still be read.
pub(super) async fn end(db: &mut Db, place: ChannelId, now: MessageId) -> Result<()> {
    Ok(db.end_rate(place, now, MessageId::first_at(now.time() - days(limits::CATCH_UP_DAYS))).await?)
}

/// The campaign that a place pays, if no campaign applies to commands there.
pub async fn campaign_paid_by(mut server: ServerAccess, lineage: &[ChannelId]) -> Result<Option<CampaignId>> {
    if server.db.campaign_in(server.caller.channel, server.caller.parent).await?.is_some() {
        return Ok(None);
    }
    Ok(in_force(&mut server.db, lineage).await?.map(|it| it.campaign))
}

/// The rate of a post that is made now, in the first place of `lineage`.
pub(super) async fn in_force(db: &mut Db, lineage: &[ChannelId]) -> Result<Option<PlacedRate>> {
    let bindings = db.bindings(lineage).await?.into_iter().collect();
    Ok(db.rates().await?.at(lineage, &bindings, MessageId(i64::MAX)))
}

async fn bound_to(db: &mut Db, lineage: &[ChannelId]) -> Result<Option<CampaignId>> {
    for &channel in lineage {
        if let Some(campaign) = db.binding(channel).await? {
            return Ok(Some(campaign));
        }
    }
    Ok(None)
}
