//! The buttons that change nothing. What someone opens under a public message is for them alone.

use super::buttons::View;
use super::call::Call;
use super::games;
use super::views::{self, character, history};
use crate::actions::campaign::setup;
use crate::actions::character::pending;
use crate::actions::character::roster::{self, Filter};
use crate::actions::history::{audit, reports, undo};
use crate::actions::items::{holding, loot};
use crate::actions::posting::{naming, overview, turns};
use crate::actions::session::tally;
use crate::actions::traits::raising;
use crate::actions::{Result, Who, files};
use crate::record::CampaignId;

pub async fn show(call: &Call, campaign: CampaignId, view: View, page: u32) -> Result<()> {
    let read = || call.read_in(Some(campaign));
    match view {
        View::Campaign => {
            let overview = setup::overview(&mut read().await?).await?;
            call.privately(|| views::campaign::overview(&overview, page).of(campaign))
        }
        View::Party => {
            let roster = roster::roster(&mut read().await?, Filter::default(), page).await?;
            call.privately(|| character::roster::roster(&roster).of(campaign))
        }
        View::Roster(order, min_level, max_level, player, status) => {
            let filter = Filter { order, min_level, max_level, player, status };
            let roster = roster::roster(&mut read().await?, filter, page).await?;
            call.privately(|| character::roster::roster(&roster).of(campaign))
        }
        View::Chart => {
            let picture = reports::chart(call.read_snapshot(Some(campaign)).await?, None, page).await?;
            call.privately(|| character::roster::chart(picture).of(campaign))
        }
        View::Sheet(id) => {
            let sheet = reports::sheet(&mut read().await?, Who::Id(id)).await?;
            call.privately(|| character::sheet::sheet(&sheet, page).of(campaign))
        }
        View::Pending(None) => {
            let pending = pending::all(&mut read().await?, page).await?;
            call.privately(|| views::pending::pending(&pending).of(campaign))
        }
        View::Pending(Some(id)) => {
            let pending = pending::of(&mut read().await?, Who::Id(id)).await?;
            call.privately(|| views::pending::pending(&pending).of(campaign))
        }
        View::Tally(session) => {
            let tally = tally::show_by_id(&mut read().await?, session).await?;
            call.privately(|| views::tally::so_far(&tally, page).of(campaign))
        }
        View::Entry(number) => {
            let entry = reports::entry(&mut read().await?, number).await?;
            call.privately(|| views::entry::announcement::in_full(&entry, page).of(campaign))
        }
        View::History(id, start) => {
            let history = reports::history(&mut read().await?, id.map(Who::Id), None, start).await?;
            call.privately(|| history::entries::history(&history).of(campaign))
        }
        View::HistoryBy(by, id, start) => {
            let history = reports::history(&mut read().await?, id.map(Who::Id), Some(by), start).await?;
            call.privately(|| history::entries::history(&history).of(campaign))
        }
        View::Audit(gm, days) => {
            let audit = audit::audit(call.read_snapshot(Some(campaign)).await?, gm, days).await?;
            call.privately(|| history::audit::audit(&audit, page).of(campaign))
        }
        View::Undo(entry) => {
            let blocked = undo::consider(&mut read().await?, entry).await?;
            call.privately(|| history::entries::blocked(&blocked, page).of(campaign))
        }
        View::Import(offer) => {
            let preview = files::previews::review(&call.app.store, call.caller()?, campaign, offer).await?;
            call.privately(|| views::files::characters::preview(&preview, page).of(campaign))
        }
        View::Update(id) => {
            let asked = files::updates::review(&mut read().await?, id).await?;
            call.privately(|| views::files::updates::asked(&asked, page).of(campaign))
        }
        View::Shop(id) => {
            let mut access = read().await?;
            let character = raising::buyer(&mut access, &Who::Id(id)).await?;
            call.privately(|| views::traits::shop::menu(&access.campaign, &character, page))
        }
        View::Posting => {
            let overview = overview::overview(&mut read().await?, &call.lineage()?, call.post_access()?).await?;
            call.privately(|| views::posting::overview::overview(&overview, page).of(campaign))
        }
        View::Names => {
            let (names, own) = naming::question(&mut read().await?).await?;
            call.privately(|| views::posting::names::question(&names, &own, page).of(campaign))
        }
        View::Waiting(session) => {
            let session = session.to_string();
            let caller = call.caller()?;
            let turn = turns::waiting(&mut read().await?, Some(&session), call.post_access()?).await?;
            call.privately(|| views::posting::turns::waiting(&turn, &caller, page).of(campaign))
        }
        View::Holders(part) => {
            let found = holding::find(&mut read().await?, &part, page).await?;
            call.privately(|| views::items::found(&found))
        }
        View::Loot(end) => {
            let loot = loot::of_end(&mut read().await?, end).await?;
            call.privately(|| views::items::left(&loot).of(campaign))
        }
        View::Payout(number) => {
            let entry = reports::entry(&mut read().await?, number).await?;
            call.privately(|| views::entry::announcement::payout_page(&entry, page))
        }
        View::SignUp(session) => {
            let sign_up = read().await?.sign_up(session).await?;
            call.privately(|| views::sign_up::message(&sign_up, page))
        }
        View::Check => super::commands::check::show(call, Some(campaign), page).await,
        View::Game(view) => games::show(call, campaign, view, page).await,
        View::Rules(topic) => {
            let mut access = read().await?;
            let reader = access.usual_if_any().await?;
            call.privately(|| views::rules::topic(&access.campaign, reader.as_ref(), &topic, page).of(campaign))
        }
        View::Rulebook(offer) => {
            let preview = files::rulebooks::review(&mut read().await?, offer).await?;
            call.privately(|| views::files::rulebooks::preview(&preview, page, false))
        }
    }
}
