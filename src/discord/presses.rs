//! What each button does. It calls the same action as its slash command, and that checks who pressed.

use super::buttons::{Button, View};
use super::call::Call;
use super::outcomes::{answered, paid, set_up, undone};
use super::press::Press;
use super::reply::{Audience, Reply};
use super::views::character::steps;
use super::{games, pages, views};
use crate::actions::character::{life, pending};
use crate::actions::files::characters::Pressed;
use crate::actions::files::rulebooks::Applied;
use crate::actions::files::{self, updates};
use crate::actions::history::{erasure, forgetting, undo};
use crate::actions::items::loot;
use crate::actions::money::requests;
use crate::actions::posting::naming;
use crate::actions::session::sign_up::{self, Beginning, SignedUp};
use crate::actions::stored::{self, OfferOutcome};
use crate::actions::traits::{improving, raising};
use crate::actions::{Choosing, Result, ServerAccess, Who};
use crate::record::{CampaignId, CharacterId, Digest, InteractionId};
use crate::text::t;

/// Does what a button means. `others` are the further options that were picked from its menu.
pub async fn press(press: Press<'_>, button: Button, others: Vec<Button>) -> Result<()> {
    let Press { call, campaign, on, .. } = press;
    let change = || Box::pin(press.change());
    let recorded = match button {
        Button::Join(session, who) => {
            let joined = Box::pin(sign_up::join(change().await?, sign_up::Pressed { session, on }, who.into())).await?;
            return signed_up(&press, joined, true, |id| Button::Join(session, Some(id)));
        }
        Button::Leave(session, who) => {
            let left = Box::pin(sign_up::leave(change().await?, sign_up::Pressed { session, on }, who.into())).await?;
            return signed_up(&press, left, false, |id| Button::Leave(session, Some(id)));
        }
        Button::Begin(session) => {
            match Box::pin(sign_up::begin(change().await?, sign_up::Pressed { session, on })).await? {
                Beginning::Begun(recorded) => recorded,
                Beginning::Pick(applicants) => return call.privately(|| views::sign_up::applicants(&applicants)),
            }
        }
        Button::Pick(session, first) => {
            let mut chosen = vec![first];
            chosen.extend(others.iter().filter_map(|it| it.numbers().1));
            Box::pin(sign_up::pick(change().await?, session, &chosen)).await?
        }
        Button::Take(end, place, who) => match Box::pin(loot::take(change().await?, end, place, who.into())).await? {
            Choosing::Done(recorded) => recorded,
            Choosing::Which(takers) => {
                let button = |id| Button::Take(end, place, Some(id));
                return call.privately(|| steps::which(t!(loot_who), &takers, button).of(campaign));
            }
        },

        Button::Approve(id) => life::approve(change().await?, Who::Id(id)).await?,
        Button::Decline(id) => life::decline(change().await?, Who::Id(id)).await?,
        Button::ApproveRequest(request) => requests::approve(change().await?, request, None, call.dice()).await?,
        Button::DeclineRequest(request) => requests::decline(change().await?, request, None).await?,
        Button::Stored(action) => match Box::pin(stored::take(change().await?, action, call.dice())).await? {
            OfferOutcome::Done(recorded) => recorded,
            OfferOutcome::Payout(payout) => return paid(call, payout),
            OfferOutcome::Setup(setup) => return set_up(call, setup),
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

        Button::ApplyRules(offer, shown) => {
            match Box::pin(files::rulebooks::apply(change().await?, offer, shown)).await? {
                Applied::Done(recorded) => recorded,
                Applied::Outdated(now) => return call.privately(|| views::files::rulebooks::preview(&now, 0, true)),
            }
        }

        Button::Raise(id, of, to, price) => {
            Box::pin(raising::pick(change().await?, Who::Id(id), of, to, price)).await?
        }
        Button::NewTrait(id, group) => {
            let mut access = press.read().await?;
            let character = raising::buyer(&mut access, &Who::Id(id)).await?;
            let group = raising::group_by_id(&access.campaign, group)?;
            return call
                .privately(|| views::traits::shop::form(&access.campaign, &character, &group, access.caller.channel));
        }
        Button::RaiseAfter(payout) => {
            let payee = pending::payee(&mut press.read().await?, payout).await?;
            return Box::pin(pages::show(call, campaign, payee.map_or(View::Pending(None), View::Shop), 0)).await;
        }
        Button::Improve(id) => Box::pin(improving::grow(change().await?, Who::Id(id), call.dice())).await?,
        Button::ImproveAfter(payout) => {
            let payee = pending::payee(&mut press.read().await?, payout).await?;
            let Some(id) = payee else { return Box::pin(pages::show(call, campaign, View::Pending(None), 0)).await };
            Box::pin(improving::grow(change().await?, Who::Id(id), call.dice())).await?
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
        Button::Game(button) => return Box::pin(games::press(&press, button)).await,
        Button::Open(view, page) | Button::Turn(view, page) => {
            return Box::pin(pages::show(call, campaign, view, page)).await;
        }
    };
    call.announce(recorded)
}

async fn import(call: &Call, campaign: CampaignId, offer: InteractionId, shown: Option<Digest>) -> Result<()> {
    call.expect(Audience::Public);
    match Box::pin(files::characters::press(&call.app.store, call.caller()?, campaign, offer, shown)).await? {
        Pressed::Done(recorded) => call.announce(recorded),
        Pressed::Asked(asked) => {
            call.about(&asked.campaign);
            call.publicly(|| views::files::updates::announced(&asked))
        }
        Pressed::Outdated(now) => call.privately(|| views::files::characters::outdated(&now)),
    }
}

/// Answers a press of `Join` or `Leave`. One on the sign-up itself rewrites that, and after any other the worker does.
fn signed_up(
    press: &Press,
    outcome: Choosing<SignedUp>,
    joins: bool,
    button: impl Fn(CharacterId) -> Button,
) -> Result<()> {
    let call = press.call;
    match outcome {
        Choosing::Done(SignedUp { sign_up, .. }) if press.on.is_some() => {
            call.publicly(|| Reply { in_place: true, ..views::sign_up::message(&sign_up, 0) })
        }
        Choosing::Done(SignedUp { recorded, .. }) => call.privately(|| views::sign_up::receipt(&recorded.context)),
        Choosing::Which(characters) => {
            call.privately(|| steps::which(t!(sign_up_which, joins), &characters, button).of(press.campaign))
        }
    }
}
