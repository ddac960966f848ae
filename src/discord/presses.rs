//! What each button does. It calls the same action as its slash command, and that checks who pressed.

use super::buttons::{Button, View};
use super::call::Call;
use super::reply::{Audience, Reply};
use super::views;
use crate::actions::campaign::level_roles::Affected;
use crate::actions::campaign::{level_roles, setup};
use crate::actions::character::{life, pending};
use crate::actions::files::transfers;
use crate::actions::files::transfers::Imported;
use crate::actions::history::undo;
use crate::actions::history::undo::Undoing;
use crate::actions::history::{erasure, reports};
use crate::actions::session::running;
use crate::actions::session::running::Joining;
use crate::actions::session::tally;
use crate::actions::sword_world::growth;
use crate::actions::sword_world::growth::{Growth, Roll};
use crate::actions::sword_world::levels;
use crate::actions::sword_world::shards;
use crate::actions::sword_world::shards::SeenShards;
use crate::actions::{CampaignAccess, Result, Who, stored};
use crate::record::CampaignId;

pub async fn press(call: &Call, campaign: CampaignId, button: Button) -> Result<()> {
    let change = || call.change_in(Some(campaign));
    match button {
        Button::Join(session, character) => {
            match running::join(change().await?, session, character.map_or(Who::Usual, Who::Id)).await? {
                Joining::Joined(recorded) => call.post(recorded),
                Joining::Which(characters) => call.answer(views::steps::join_as(session, &characters).of(campaign)),
            }
        }
        Button::Begin(session) => call.post(running::begin(change().await?, session).await?),

        Button::GrowthFrom(payout) => {
            let mut access = change().await?;
            let Some(character) = growth::roller(&mut access, payout).await? else {
                return ask(call, access).await;
            };
            grown(call, growth::roll(access, Who::Id(character), Roll::From(payout), &mut call.dice()).await?)
        }
        Button::ShardsFrom(payout) => {
            let mut access = change().await?;
            let Some(seen) = shards::shards_from(&mut access, payout).await? else { return ask(call, access).await };
            call.post(shards::claim_seen(access, seen, &mut call.dice()).await?)
        }
        Button::LevelsFrom(payout) => {
            let mut access = call.read_in(Some(campaign)).await?;
            let Some(character) = pending::payee(&mut access, payout).await? else { return ask(call, access).await };
            let character = levels::buyer(&mut access, &Who::Id(character)).await?;
            call.answer(views::shop::levels(&access.campaign, &character))
        }

        Button::Grow(character, made) => {
            grown(call, growth::roll(change().await?, Who::Id(character), Roll::After(made), &mut call.dice()).await?)
        }
        Button::Choose(character, roll, ability) => {
            call.post(growth::choose(change().await?, Who::Id(character), Some(roll), ability).await?)
        }
        Button::Claim(holding, by, shards) => {
            call.post(shards::claim_seen(change().await?, SeenShards { holding, by, shards }, &mut call.dice()).await?)
        }
        Button::Buy(character, class, from, to) => {
            call.post(levels::buy(change().await?, Who::Id(character), class, Some(from), Some(to)).await?)
        }
        Button::TakeFeat(character, feat, slot) => {
            call.post(levels::pick_feat(change().await?, character, &feat, slot).await?)
        }
        Button::Approve(character) => call.post(life::approve(change().await?, Who::Id(character)).await?),
        Button::Stored(offer) => call.post(stored::take(change().await?, offer).await?),
        Button::Import(offer, joins) => {
            call.expect(Audience::Public);
            match transfers::import(&call.app.store, call.caller()?, joins.then_some(campaign), offer).await? {
                Imported::Characters(recorded) => call.post(recorded),
                Imported::Campaigns(campaigns) => call.answer(views::files::imported(&campaigns)),
            }
        }

        Button::UndoAll(entry, agreed) => undone(call, undo::undo(change().await?, Some(entry), Some(agreed)).await?),
        Button::DeleteCharacter(character) => {
            let (recorded, name) = erasure::delete_character(change().await?, character).await?;
            call.outcome().affected = level_roles::affected_by(&recorded);
            call.answer(views::campaign::deleted(&name))
        }
        Button::DeleteCampaign(newest) => {
            let deleted = erasure::delete_campaign(change().await?, newest).await?;
            call.outcome().affected = (!deleted.level_roles.is_empty()).then_some(Affected::EveryoneIn(campaign));
            call.answer(views::campaign::deleted(&deleted.name))
        }

        // What someone opens under a public post is for them alone.
        Button::Open(view, page) | Button::Turn(view, page) => {
            call.answer(Reply { audience: Audience::Private, ..show(call, campaign, view, page).await? })
        }
    }
}

pub fn grown(call: &Call, growth: Growth) -> Result<()> {
    match growth {
        Growth::Recorded(recorded) => call.post(recorded),
        Growth::Waiting(campaign, character, choice) => {
            call.answer(views::steps::open_choice(campaign, &character, choice))
        }
    }
}

pub fn undone(call: &Call, undoing: Undoing) -> Result<()> {
    match undoing {
        Undoing::Done(recorded) => call.post(recorded),
        Undoing::Blocked(blocked) => call.answer(views::history::blocked(&blocked, 0)),
    }
}

/// Where a shared button could mean several things, `/pending` has a button for each.
async fn ask(call: &Call, mut access: CampaignAccess) -> Result<()> {
    call.answer(views::pending::pending(&pending::all(&mut access, 0).await?))
}

async fn show(call: &Call, campaign: CampaignId, view: View, page: u32) -> Result<Reply> {
    let read = || call.read_in(Some(campaign));
    Ok(match view {
        View::Campaign => views::campaign::overview(&setup::overview(&mut read().await?).await?, page),
        View::Party => views::roster::roster(&reports::roster(&mut read().await?, page).await?),
        View::Chart => {
            views::roster::chart(reports::chart(call.read_snapshot(Some(campaign)).await?, None, page).await?)
        }
        View::Sheet(character) => {
            views::sheet::sheet(&reports::sheet(&mut read().await?, Who::Id(character)).await?, page)
        }
        View::Pending(None) => views::pending::pending(&pending::all(&mut read().await?, page).await?),
        View::Pending(Some(character)) => {
            views::pending::pending(&pending::of(&mut read().await?, Who::Id(character)).await?)
        }
        View::Levels(character) => {
            let mut access = read().await?;
            let character = levels::buyer(&mut access, &Who::Id(character)).await?;
            views::shop::levels(&access.campaign, &character)
        }
        View::Feats(character) => {
            let mut access = read().await?;
            let character = levels::buyer(&mut access, &Who::Id(character)).await?;
            views::shop::feats(&access.campaign, &character, page)
        }
        View::Tally(session) => views::tally::so_far(&tally::show_by_id(&mut read().await?, session).await?, page),
        View::Entry(number) => views::post::retold(&reports::entry(&mut read().await?, number).await?, page),
        View::History(character, start) => {
            views::history::history(&reports::history(&mut read().await?, character.map(Who::Id), start).await?)
        }
        View::Undo(entry) => views::history::blocked(&undo::consider(&mut read().await?, entry).await?, page),
        View::Import(offer) => {
            views::files::preview(&transfers::review(&call.app.store, call.caller()?, campaign, offer).await?, page)
        }
        View::Rules(topic) => views::rules::rules(&read().await?.campaign, Some(&topic), page)?,
    })
}
