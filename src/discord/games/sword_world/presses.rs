//! What Sword World's buttons do.

use super::outcomes::grown;
use crate::actions::character::pending;
use crate::actions::games::sword_world::growth::{self, Roll};
use crate::actions::games::sword_world::shards::{self, SeenShards};
use crate::actions::games::sword_world::{creation, lessons, levels, results};
use crate::actions::{Choosing, Result, Who};
use crate::discord::buttons::View;
use crate::discord::buttons::games::sword_world::{SwordWorldButton, SwordWorldView};
use crate::discord::call::Call;
use crate::discord::press::Press;
use crate::discord::views;
use crate::discord::views::character::steps;
use crate::discord::views::games::sword_world::shards::{how_many, listing};
use crate::discord::views::games::sword_world::{history_row, shop};
use crate::record::CampaignId;
use crate::text::t;

pub async fn press(press: &Press<'_>, button: SwordWorldButton) -> Result<()> {
    let call = press.call;
    let change = || Box::pin(press.change());
    let recorded = match button {
        SwordWorldButton::GrowthFrom(payout) => {
            let roller = growth::roller(&mut press.read().await?, payout).await?;
            let Some(id) = roller else { return ask(press).await };
            return grown(
                call,
                growth::roll(change().await?, Who::Id(id), Roll::From(payout), &mut call.dice()).await?,
            );
        }
        SwordWorldButton::ShardsFrom(payout) => {
            let seen = shards::shards_from(&mut press.read().await?, payout).await?;
            let Some(seen) = seen else { return ask(press).await };
            shards::claim_seen(change().await?, seen, &mut call.dice()).await?
        }
        SwordWorldButton::SomeShardsFrom(payout) => {
            let seen = shards::shards_from(&mut press.read().await?, payout).await?;
            let Some(seen) = seen else { return ask(press).await };
            return show(call, press.campaign, SwordWorldView::Shards(seen.pool, seen.by), 0).await;
        }
        SwordWorldButton::LevelsFrom(payout) => {
            let payee = pending::payee(&mut press.read().await?, payout).await?;
            let Some(id) = payee else { return ask(press).await };
            return show(call, press.campaign, SwordWorldView::Levels(id), 0).await;
        }
        SwordWorldButton::Grow(id, made) => {
            return grown(call, growth::roll(change().await?, Who::Id(id), Roll::After(made), &mut call.dice()).await?);
        }
        SwordWorldButton::Choose(id, roll, ability) => {
            growth::choose(change().await?, Who::Id(id), Some((roll, 0)), ability).await?
        }
        SwordWorldButton::ChooseNth(id, roll, nth, ability) => {
            growth::choose(change().await?, Who::Id(id), Some((roll, nth)), ability).await?
        }
        SwordWorldButton::ChooseSet(roll, set, is_renamed) => {
            creation::choose(change().await?, roll, set, is_renamed).await?
        }
        SwordWorldButton::Claim(pool, by, shards) => {
            shards::claim_seen(change().await?, SeenShards { pool, by, shards }, &mut call.dice()).await?
        }
        SwordWorldButton::ClaimSome(pool, by, shards, count) => {
            shards::claim_some(change().await?, SeenShards { pool, by, shards }, count, &mut call.dice()).await?
        }
        SwordWorldButton::Buy(id, class, from, to) => {
            levels::buy(change().await?, Who::Id(id), class, Some(from), Some(to)).await?
        }
        SwordWorldButton::TakeFeat(id, feat, slot) => levels::pick_feat(change().await?, id, &feat, slot).await?,
        SwordWorldButton::Learn(id, lesson) => lessons::pick(change().await?, id, lesson).await?,
    };
    call.announce(recorded)
}

pub async fn show(call: &Call, campaign: CampaignId, view: SwordWorldView, page: u32) -> Result<()> {
    let mut access = call.read_in(Some(campaign)).await?;
    match view {
        SwordWorldView::Levels(id) => {
            let buyer = levels::buyer(&mut access, &Who::Id(id)).await?;
            call.privately(|| shop::levels(&access.campaign, &buyer).of(campaign))
        }
        SwordWorldView::Feats(id) => {
            let buyer = levels::buyer(&mut access, &Who::Id(id)).await?;
            call.privately(|| shop::feats(&access.campaign, &buyer, page).of(campaign))
        }
        SwordWorldView::Lessons(id) => {
            let buyer = levels::buyer(&mut access, &Who::Id(id)).await?;
            call.privately(|| shop::lessons(&access.campaign, &buyer, page).of(campaign))
        }
        SwordWorldView::Pools(id) => {
            let held = shards::held_by(&mut access, id, page).await?;
            call.privately(|| listing(&held).of(campaign))
        }
        SwordWorldView::Result(end, who) => match results::of(&mut access, end, who.into()).await? {
            Choosing::Done(row) => call.privately(|| history_row::shown(&row, page).of(campaign)),
            Choosing::Which(characters) => {
                let button = |id| View::from(SwordWorldView::Result(end, Some(id))).open();
                call.privately(|| steps::which(t!(result_whose), &characters, button).of(campaign))
            }
        },
        SwordWorldView::Shards(pool, by) => {
            let (pool, leads) = shards::offered(&mut access, pool, by).await?;
            call.privately(|| how_many(&pool, &leads).of(campaign))
        }
    }
}

/// Answers a shared button that could mean several things with `/pending`, which has a button for each.
async fn ask(press: &Press<'_>) -> Result<()> {
    let pending = Box::pin(pending::all(&mut press.read().await?, 0)).await?;
    press.call.privately(|| views::pending::pending(&pending).of(press.campaign))
}
