//! The buttons that change nothing. What someone opens under a public post is for them alone.

use super::buttons::View;
use super::call::Call;
use super::games;
use super::views::{self, character, history};
use crate::actions::campaign::setup;
use crate::actions::character::pending;
use crate::actions::character::roster::{self, Filter};
use crate::actions::history::{audit, reports, undo};
use crate::actions::posting::{naming, overview, turns};
use crate::actions::session::tally;
use crate::actions::{Result, Who, files};
use crate::record::CampaignId;

pub async fn show(call: &Call, campaign: CampaignId, view: View, page: u32) -> Result<()> {
    let read = || call.read_in(Some(campaign));
    // Loads something, and then answers with a view of it.
    macro_rules! show {
        ($load:expr, $view:expr) => {{
            let loaded = $load.await?;
            call.privately(|| with(loaded, $view).of(campaign))
        }};
    }
    match view {
        View::Campaign => show!(setup::overview(&mut read().await?), |it| views::campaign::overview(&it, page)),
        View::Party => {
            show!(roster::roster(&mut read().await?, Filter::default(), page), |it| character::roster::roster(&it))
        }
        View::Roster(order, min_level, max_level, player, status) => {
            let filter = Filter { order, min_level, max_level, player, status };
            show!(roster::roster(&mut read().await?, filter, page), |it| character::roster::roster(&it))
        }
        View::Chart => {
            show!(reports::chart(call.read_snapshot(Some(campaign)).await?, None, page), character::roster::chart)
        }
        View::Sheet(id) => {
            show!(reports::sheet(&mut read().await?, Who::Id(id)), |it| character::sheet::sheet(&it, page))
        }
        View::Pending(None) => show!(pending::all(&mut read().await?, page), |it| views::pending::pending(&it)),
        View::Pending(Some(id)) => {
            show!(pending::of(&mut read().await?, Who::Id(id)), |it| views::pending::pending(&it))
        }
        View::Tally(session) => {
            show!(tally::show_by_id(&mut read().await?, session), |it| views::tally::so_far(&it, page))
        }
        View::Entry(number) => {
            show!(reports::entry(&mut read().await?, number), |it| views::entry::announcement::retold(&it, page))
        }
        View::History(id, start) => {
            show!(reports::history(&mut read().await?, id.map(Who::Id), None, start), |it| history::entries::history(
                &it
            ))
        }
        View::HistoryBy(by, id, start) => {
            show!(reports::history(&mut read().await?, id.map(Who::Id), Some(by), start), |it| {
                history::entries::history(&it)
            })
        }
        View::Audit(gm, days) => {
            show!(audit::audit(call.read_snapshot(Some(campaign)).await?, gm, days), |it| history::audit::audit(
                &it, page
            ))
        }
        View::Undo(entry) => {
            show!(undo::consider(&mut read().await?, entry), |it| history::entries::blocked(&it, page))
        }
        View::Import(offer) => {
            show!(files::previews::review(&call.app.store, call.caller()?, campaign, offer), |it| {
                views::files::characters::preview(&it, page)
            })
        }
        View::Update(id) => {
            show!(files::updates::review(&mut read().await?, id), |it| views::files::updates::asked(&it, page))
        }
        View::Posting => show!(overview::overview(&mut read().await?, &call.lineage()?, call.reading()?), |it| {
            views::posting::overview::overview(&it, page)
        }),
        View::Names => {
            show!(naming::question(&mut read().await?), |(names, own)| views::posting::names::question(
                &names, &own, page
            ))
        }
        View::Waiting(session) => {
            let (session, caller) = (session.to_string(), call.caller()?);
            show!(turns::waiting(&mut read().await?, Some(&session), call.reading()?), |it| {
                views::posting::turns::waiting(&it, &caller, page)
            })
        }
        View::Game(view) => games::show(call, campaign, view, page).await,
        View::Rules(topic) => show!(read(), |access| views::rules::topic(&access.campaign, &topic, page)),
    }
}

/// Gives a closure's argument its type.
fn with<T, U>(value: T, view: impl FnOnce(T) -> U) -> U {
    view(value)
}
