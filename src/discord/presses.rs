//! What each button does. It calls the same action as its slash command, and that checks who pressed.

use super::buttons::{Button, View};
use super::call::Call;
use super::outcomes::{answered, grown, paid, set_up, undone};
use super::reply::Audience;
use super::{pages, views};
use crate::actions::character::{life, pending};
use crate::actions::files::characters::Pressed;
use crate::actions::files::{self, updates};
use crate::actions::history::{erasure, forgetting, undo};
use crate::actions::money::requests;
use crate::actions::posting::naming;
use crate::actions::session::sign_up::{self, SigningUp};
use crate::actions::stored::{self, Taken};
use crate::actions::sword_world::growth::{self, Roll};
use crate::actions::sword_world::shards::{self, SeenShards};
use crate::actions::sword_world::{creation, lessons, levels};
use crate::actions::{CampaignAccess, Result, ServerAccess, Who};
use crate::record::Digest;
use crate::record::{CampaignId, CharacterId, EntryNo, InteractionId, MessageId};

/// `shown` is when the button's message was made or last edited, in the form of an id.
pub async fn press(call: &Call, campaign: CampaignId, button: Button, shown: MessageId) -> Result<()> {
    let numbers = button.numbers();
    let change = || Box::pin(access_to_change(call, campaign, numbers, shown));
    let read = || call.read_in(Some(campaign));
    let show = |view| Box::pin(pages::show(call, campaign, view, 0));
    // Where a shared button could mean several things, `/pending` has a button for each.
    let ask = || show(View::Pending(None));
    let recorded = match button {
        Button::Join(session, who) => {
            let joined = sign_up::join(change().await?, session, who.map_or(Who::Usual, Who::Id)).await?;
            return signed_up(call, campaign, joined, true, |id| Button::Join(session, Some(id)));
        }
        Button::Leave(session, who) => {
            let left = sign_up::leave(change().await?, session, who.map_or(Who::Usual, Who::Id)).await?;
            return signed_up(call, campaign, left, false, |id| Button::Leave(session, Some(id)));
        }
        Button::Begin(session) => sign_up::begin(change().await?, session).await?,

        Button::GrowthFrom(payout) => {
            let roller = growth::roller(&mut read().await?, payout).await?;
            let Some(id) = roller else { return ask().await };
            return grown(
                call,
                growth::roll(change().await?, Who::Id(id), Roll::From(payout), &mut call.dice()).await?,
            );
        }
        Button::ShardsFrom(payout) => {
            let seen = shards::shards_from(&mut read().await?, payout).await?;
            let Some(seen) = seen else { return ask().await };
            shards::claim_seen(change().await?, seen, &mut call.dice()).await?
        }
        Button::SomeShardsFrom(payout) => {
            let seen = shards::shards_from(&mut read().await?, payout).await?;
            return show(seen.map_or(View::Pending(None), |it| View::Shards(it.pool, it.by))).await;
        }
        Button::LevelsFrom(payout) => {
            let payee = pending::payee(&mut read().await?, payout).await?;
            return show(payee.map_or(View::Pending(None), View::Levels)).await;
        }
        Button::Grow(id, made) => {
            return grown(call, growth::roll(change().await?, Who::Id(id), Roll::After(made), &mut call.dice()).await?);
        }
        Button::Choose(id, roll, ability) => {
            growth::choose(change().await?, Who::Id(id), Some((roll, 0)), ability).await?
        }
        Button::ChooseNth(id, roll, nth, ability) => {
            growth::choose(change().await?, Who::Id(id), Some((roll, nth)), ability).await?
        }
        Button::ChooseSet(roll, set, is_renamed) => creation::choose(change().await?, roll, set, is_renamed).await?,
        Button::Claim(pool, by, shards) => {
            shards::claim_seen(change().await?, SeenShards { pool, by, shards }, &mut call.dice()).await?
        }
        Button::ClaimSome(pool, by, shards, count) => {
            shards::claim_some(change().await?, SeenShards { pool, by, shards }, count, &mut call.dice()).await?
        }
        Button::Buy(id, class, from, to) => {
            levels::buy(change().await?, Who::Id(id), class, Some(from), Some(to)).await?
        }
        Button::TakeFeat(id, feat, slot) => levels::pick_feat(change().await?, id, &feat, slot).await?,
        Button::Learn(id, lesson) => lessons::pick(change().await?, id, lesson).await?,

        Button::Approve(id) => life::approve(change().await?, Who::Id(id)).await?,
        Button::Decline(id) => life::decline(change().await?, Who::Id(id)).await?,
        Button::ApproveRequest(request) => requests::approve(change().await?, request, None).await?,
        Button::DeclineRequest(request) => requests::decline(change().await?, request, None).await?,
        Button::Stored(action) => match Box::pin(stored::take(change().await?, action)).await? {
            Taken::Done(recorded) => recorded,
            Taken::Payout(payout) => return paid(call, payout),
            Taken::Setup(setup) => return set_up(call, setup),
        },
        Button::Import(offer, true) => return import(call, campaign, offer, None).await,
        Button::Answer(offer, answers) => {
            let answered = files::previews::answer(&call.app.store, call.caller()?, campaign, offer, answers);
            let preview = Box::pin(answered).await?;
            return call.privately(|| views::files::characters::preview(&preview, 0));
        }
        Button::Update(offer, shown) => return import(call, campaign, offer, Some(shown)).await,
        Button::ApproveUpdate(id, shown) => {
            return answered(call, updates::approve(change().await?, id, Some(shown)).await?);
        }
        Button::DeclineUpdate(id) => return answered(call, updates::decline(change().await?, id).await?),
        Button::Import(offer, false) => {
            call.expect(Audience::Public);
            let sizes = files::campaigns::import(&call.app.store, call.caller()?, offer).await?;
            call.outcome().language = sizes.first().map(|it| it.language).unwrap_or_default();
            return call.publicly(|| views::files::campaigns::imported(&sizes));
        }

        Button::Undo(entry) => return undone(call, undo::undo(change().await?, Some(entry), None).await?),
        Button::UndoAll(entry, agreed) => {
            return undone(call, undo::undo(change().await?, Some(entry), Some(agreed)).await?);
        }
        Button::DeleteCharacter(id) => erasure::delete_character(change().await?, id).await?,
        Button::DeleteCampaign(newest) => {
            let deleted = erasure::delete_campaign(change().await?, newest).await?;
            return call.publicly(|| views::campaign::deleted(&deleted.name));
        }
        Button::ForgetMe(user) => {
            let server = ServerAccess::to_change(&call.app.store, call.caller()?).await?;
            let characters = forgetting::forget_caller(server, user).await?;
            return call.privately(|| views::privacy::forgotten(characters));
        }
        Button::NameIs(persona, character) => naming::pick(change().await?, persona, character).await?,
        Button::AnnounceHere(entry) => change().await?.announce_here(entry).await?,
        Button::Open(view, page) | Button::Turn(view, page) => {
            return Box::pin(pages::show(call, campaign, view, page)).await;
        }
    };
    call.announce(recorded)
}

async fn access_to_change(
    call: &Call,
    campaign: CampaignId,
    (entry, character): (Option<EntryNo>, Option<CharacterId>),
    shown: MessageId,
) -> Result<CampaignAccess> {
    let mut access = call.change_in(Some(campaign)).await?;
    access.require_older(entry, character, shown).await?;
    Ok(access)
}

async fn import(call: &Call, campaign: CampaignId, offer: InteractionId, shown: Option<Digest>) -> Result<()> {
    call.expect(Audience::Public);
    match Box::pin(files::characters::press(&call.app.store, call.caller()?, campaign, offer, shown)).await? {
        Pressed::Done(recorded) => call.announce(recorded),
        Pressed::Asked(asked) => {
            call.about(&asked.campaign);
            call.publicly(|| views::files::updates::posted(&asked))
        }
        Pressed::Outdated(now) => call.privately(|| views::files::characters::outdated(&now)),
    }
}

fn signed_up(
    call: &Call,
    campaign: CampaignId,
    outcome: SigningUp,
    joins: bool,
    button: impl Fn(CharacterId) -> Button,
) -> Result<()> {
    match outcome {
        SigningUp::Done(recorded) => call.announce(recorded),
        SigningUp::Which(characters) => {
            call.privately(|| views::sign_up::which(&characters, joins, button).of(campaign))
        }
    }
}
