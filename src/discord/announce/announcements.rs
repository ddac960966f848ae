//! The announcement of a change that no interaction answered.

use super::outbox::{Outbox, PendingMessage};
use crate::actions::Recorded;
use crate::actions::ledger::conclude;
use crate::actions::posting::turns::Turn;
use crate::actions::session::seating::SignUp;
use crate::app::App;
use crate::discord::api::rest::{Patience, allowed};
use crate::discord::api::route::Route;
use crate::discord::api::work_error::Result;
use crate::discord::people;
use crate::discord::views::{self, announcements};
use crate::record::{EntryNo, GuildId};
use crate::store::{Announcement, JobId, Names, SentMessage, Topic};
use crate::text::Game;

/// Makes an announcement, and then records where it arrived, or that no channel took it.
pub async fn send(outbox: &mut Outbox<'_>, job: JobId, announcement: &Announcement) -> Result<()> {
    let app = outbox.app;
    let guild = outbox.guild;
    let mut announcement = announcement.clone();
    if let Topic::SignUp { session, entry } = announcement.topic {
        let rewritten = rewrite_sign_up(app, guild, &announcement, session).await?;
        match entry {
            // Its message is gone, so the entry is announced as any other is.
            Some(entry) if rewritten.is_none() => announcement.topic = Topic::Entry(entry),
            _ => return Ok(conclude(&app.store, guild, job, &announcement, rewritten).await?),
        }
    }
    let announcement = &announcement;
    let Some(message) = compose(app, guild, job, announcement).await? else { return Ok(()) };
    let sent = outbox.deliver(message).await?;
    if sent.is_none() && !announcement.place.channels.is_empty() {
        tracing::warn!("Server {guild}: no channel takes a post, and the bot has stopped trying");
    }
    Ok(conclude(&app.store, guild, job, announcement, sent).await?)
}

/// Makes the message of a sign-up show it as it stands. Gives None if there is no such message, or it cannot be edited.
async fn rewrite_sign_up(
    app: &App,
    guild: GuildId,
    announcement: &Announcement,
    session: EntryNo,
) -> Result<Option<SentMessage>> {
    let mut db = app.store.open(guild).await?;
    let Some(campaign) = db.campaign(announcement.campaign).await? else { return Ok(None) };
    let Some(session) = db.session(campaign.id, session).await? else { return Ok(None) };
    let Some((channel, message)) = session.message else { return Ok(None) };
    let sign_up = SignUp::load(&mut db, &campaign, session).await?;
    drop(db);

    let view = || views::sign_up::message(&sign_up, 0);
    let mut reply = views::within(Some(guild), Some(Game::of(&campaign)), campaign.settings.language, view);
    people::name(&mut reply, &app.store, guild, &Names::new()).await;
    let body = reply.render(channel);
    let edited =
        app.rest.send(Patience::JOB, Route::EditMessage(channel, message), |request| request.json(&body)).await;
    Ok(allowed(edited)?.map(|_| SentMessage { channel, message }))
}

/// Words an announcement. There is no message if what it would tell of has been erased, or is no longer so.
async fn compose(app: &App, guild: GuildId, job: JobId, announcement: &Announcement) -> Result<Option<PendingMessage>> {
    let Announcement { topic, place, at, .. } = announcement;
    let mut db = app.store.open(guild).await?;
    let campaign = db.campaign(announcement.campaign).await?;

    let mut recorded = None;
    if let Topic::Entry(number) = topic
        && let Some(campaign) = &campaign
    {
        recorded = Recorded::load(&mut db, campaign, *number).await?;
    }
    let mut turn = None;
    if let Topic::Nudge { session, .. } = topic
        && let Some(campaign) = &campaign
        && let Some(session) = db.session(campaign.id, *session).await?
    {
        turn = Some(Turn::of(&mut db, campaign, session, app.clock.now()).await?);
    }
    let mut posters = Vec::new();
    if let Topic::UnknownNames { players, .. } = topic {
        for &player in players {
            posters.push(db.poster(announcement.campaign, player).await?);
        }
    }

    let view = || {
        let reply = match topic {
            Topic::Entry(_) => announcements::unasked(recorded.as_ref()?, place.interaction.is_some()),
            Topic::SignUp { .. } => return None,
            Topic::CampaignsImported(names) => announcements::imported(names),
            Topic::CampaignDeleted(name, language) => language.speak(|| views::campaign::deleted(name)),
            Topic::RoleObstacle(obstacle) => announcements::role_obstacle(*obstacle),
            Topic::UnknownNames { part, .. } => {
                views::posting::names::ask(&posters, *at, *part)?.of(announcement.campaign)
            }
            Topic::GmErased => announcements::gm_erased(),
            Topic::Nudge { gm_post, characters, .. } => {
                views::posting::turns::nudge(turn.as_ref()?, guild, *gm_post, characters)?
            }
        };
        let (signature, pings) = match *topic {
            Topic::Entry(number) => (number.to_string(), announcements::pings(number, &reply)),
            _ => (crate::text::plain(&reply.heading), None),
        };
        Some(PendingMessage { job, place: place.clone(), since: *at, reply, signature, pings })
    };
    let game = campaign.as_ref().map(Game::of);
    let language = campaign.as_ref().map(|campaign| campaign.settings.language).unwrap_or_default();
    Ok(views::within(Some(guild), game, language, view))
}
