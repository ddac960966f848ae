//! What each button does. It calls the same action as its slash command, and that checks who pressed.

use super::buttons::{Button, View};
use super::call::Call;
use super::reply::{Audience, Reply};
use super::views;
use crate::actions::growth::{self, Growth, Roll};
use crate::actions::roles::Affected;
use crate::actions::sessions::{self, Joining};
use crate::actions::shards::{self, Sighting};
use crate::actions::transfers::{self, Imported};
use crate::actions::undo::{self, Undoing};
use crate::actions::{
    Desk, Result, Who, campaigns, characters, erasure, levels, offers, pending, reports, roles, tally,
};
use crate::record::CampaignId;

pub async fn press(call: &Call, campaign: CampaignId, button: Button) -> Result<()> {
    let change = || call.change_in(Some(campaign));
    match button {
        Button::Join(session, character) => {
            match sessions::join(change().await?, session, character.map_or(Who::Usual, Who::Id)).await? {
                Joining::Joined(recorded) => call.post(recorded),
                Joining::Which(characters) => call.answer(views::steps::join_as(session, &characters).of(campaign)),
            }
        }
        Button::Begin(session) => call.post(sessions::begin(change().await?, session).await?),

        Button::GrowthFrom(payout) => {
            let mut desk = change().await?;
            let Some(character) = growth::roller(&mut desk, payout).await? else {
                return ask(call, desk).await;
            };
            grown(call, growth::roll(desk, Who::Id(character), Roll::From(payout), &mut call.dice()).await?)
        }
        Button::ShardsFrom(payout) => {
            let mut desk = change().await?;
            let Some(seen) = shards::shards_from(&mut desk, payout).await? else { return ask(call, desk).await };
            call.post(shards::claim_seen(desk, seen, &mut call.dice()).await?)
        }
        Button::LevelsFrom(payout) => {
            let mut desk = call.look_in(Some(campaign)).await?;
            let Some(character) = pending::payee(&mut desk, payout).await? else { return ask(call, desk).await };
            let character = levels::shopper(&mut desk, &Who::Id(character)).await?;
            call.answer(views::shop::levels(&desk.campaign, &character))
        }

        Button::Grow(character, made) => {
            grown(call, growth::roll(change().await?, Who::Id(character), Roll::After(made), &mut call.dice()).await?)
        }
        Button::Choose(character, roll, ability) => {
            call.post(growth::choose(change().await?, Who::Id(character), Some(roll), ability).await?)
        }
        Button::Claim(holding, by, shards) => {
            call.post(shards::claim_seen(change().await?, Sighting { holding, by, shards }, &mut call.dice()).await?)
        }
        Button::Buy(character, class, from, to) => {
            call.post(levels::buy(change().await?, Who::Id(character), class, Some(from), Some(to)).await?)
        }
        Button::TakeFeat(character, feat, slot) => {
            call.post(levels::pick_feat(change().await?, character, &feat, slot).await?)
        }
        Button::Approve(character) => call.post(characters::approve(change().await?, Who::Id(character)).await?),
        Button::Offer(offer) => call.post(offers::take(change().await?, offer).await?),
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
            call.outcome().affected = roles::affected_by(&recorded);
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
async fn ask(call: &Call, mut desk: Desk) -> Result<()> {
    call.answer(views::pending::pending(&pending::all(&mut desk, 0).await?))
}

async fn show(call: &Call, campaign: CampaignId, view: View, page: u32) -> Result<Reply> {
    let look = || call.look_in(Some(campaign));
    Ok(match view {
        View::Campaign => views::campaign::overview(&campaigns::overview(&mut look().await?).await?, page),
        View::Party => views::roster::roster(&reports::roster(&mut look().await?, page).await?),
        View::Chart => views::roster::chart(reports::chart(call.study(Some(campaign)).await?, None, page).await?),
        View::Sheet(character) => {
            views::sheet::sheet(&reports::sheet(&mut look().await?, Who::Id(character)).await?, page)
        }
        View::Pending(None) => views::pending::pending(&pending::all(&mut look().await?, page).await?),
        View::Pending(Some(character)) => {
            views::pending::pending(&pending::of(&mut look().await?, Who::Id(character)).await?)
        }
        View::Levels(character) => {
            let mut desk = look().await?;
            let character = levels::shopper(&mut desk, &Who::Id(character)).await?;
            views::shop::levels(&desk.campaign, &character)
        }
        View::Feats(character) => {
            let mut desk = look().await?;
            let character = levels::shopper(&mut desk, &Who::Id(character)).await?;
            views::shop::feats(&desk.campaign, &character, page)
        }
        View::Tally(session) => views::tally::standing(&tally::show_by_id(&mut look().await?, session).await?, page),
        View::Entry(number) => views::post::retold(&reports::entry(&mut look().await?, number).await?, page),
        View::History(character, start) => {
            views::history::history(&reports::history(&mut look().await?, character.map(Who::Id), start).await?)
        }
        View::Undo(entry) => views::history::blocked(&undo::consider(&mut look().await?, entry).await?, page),
        View::Import(offer) => {
            views::files::preview(&transfers::review(&call.app.store, call.caller()?, campaign, offer).await?, page)
        }
        View::Rules(topic) => views::rules::rules(&look().await?.campaign, Some(&topic), page)?,
    })
}
