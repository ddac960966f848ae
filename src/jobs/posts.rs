//! The post of a change that no interaction answered.

use super::outbox::Letter;
use super::{Pass, Result};
use crate::actions::Recorded;
use crate::actions::ledger::conclude;
use crate::actions::posting::turns::Turn;
use crate::discord::views::{self, announcements};
use crate::store::{Announcement, JobId, Topic};
use crate::text::Game;

pub async fn post(pass: &mut Pass<'_>, job: JobId, post: &Announcement) -> Result<()> {
    let Some(letter) = write(pass, job, post).await? else { return Ok(()) };
    let posted = pass.outbox.deliver(letter).await?;
    if posted.is_none() && !post.place.channels.is_empty() {
        tracing::warn!("Server {}: no channel takes a post, and the bot has stopped trying", pass.guild);
    }
    Ok(conclude(&pass.app.store, pass.guild, job, post, posted).await?)
}

/// None if what it would tell of has been erased, or is no longer so.
async fn write(pass: &Pass<'_>, job: JobId, post: &Announcement) -> Result<Option<Letter>> {
    let mut db = pass.open().await?;
    let campaign = db.campaign(post.campaign).await?;
    let recorded = match (&post.topic, &campaign) {
        (Topic::Entry(number), Some(campaign)) => Recorded::load(&mut db, campaign, *number).await?,
        _ => None,
    };
    let turn = match (&post.topic, &campaign) {
        (&Topic::Nudge { session, .. }, Some(campaign)) => match db.session(campaign.id, session).await? {
            Some(session) => Some(Turn::of(&mut db, campaign, session, pass.now()).await?),
            None => None,
        },
        _ => None,
    };
    let mut posters = Vec::new();
    if let Topic::UnknownNames { players, .. } = &post.topic {
        for &player in players {
            posters.push(db.poster(post.campaign, player).await?);
        }
    }
    let view = || {
        let reply = match &post.topic {
            Topic::Entry(_) => announcements::unasked(recorded.as_ref()?, post.place.interaction.is_some()),
            Topic::CampaignsImported(names) => announcements::imported(names),
            Topic::CampaignDeleted(name, language) => language.speak(|| views::campaign::deleted(name)),
            Topic::RoleObstacle(obstacle) => announcements::role_obstacle(*obstacle),
            Topic::UnknownNames { part, .. } => views::posting::names::ask(&posters, post.at, *part)?.of(post.campaign),
            Topic::GmErased => announcements::gm_erased(),
            Topic::Nudge { gm_post, characters, .. } => {
                views::posting::turns::nudge(turn.as_ref()?, pass.guild, *gm_post, characters)?
            }
        };
        let (mark, pings) = match post.topic {
            Topic::Entry(number) => (number.to_string(), announcements::pings(number, &reply)),
            _ => (crate::text::plain(&reply.heading), None),
        };
        Some(Letter { job, place: post.place.clone(), since: post.at, reply, mark, pings })
    };
    let (game, language) = campaign.map(|it| (Game::of(&it), it.settings.language)).unzip();
    Ok(views::within(Some(pass.guild), game, language.unwrap_or_default(), view))
}
