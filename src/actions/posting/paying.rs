//! Paying what posts have earned: at the day's end, by `/posting pay`, and when a character retires.

use std::collections::HashSet;

use itertools::Itertools;

use super::due::{Due, Judged};
use crate::actions::ledger::watching::queue_payday;
use crate::actions::ledger::{Ledger, queue_announcement};
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::limits;
use crate::posting::earnings::Verdict;
use crate::posting::{Payee, posts_of};
use crate::record::{Actor, Character, CountedMessage, Event, Identity, MessageId, Poster, Timestamp, UserId, days};
use crate::refusal::Refusal;
use crate::store::{Announcement, Place, Topic};

/// The most players whom one message asks about their names.
const ASKED_AT_ONCE: usize = 15;

pub async fn pay_now(mut access: CampaignAccess) -> Result<Recorded> {
    access.require_gm()?;
    let mut judged = Judged::campaign(&mut access.db, &access.campaign).await?;
    let due = judged.due(&mut access.db, &access.campaign, None).await?;
    if let Some(failure) = due.failure {
        return Err(failure.into());
    }
    let recorded = pay(&mut access.ledger(), &mut judged, due).await?.ok_or(Refusal::NothingDue)?;
    access.db.commit().await?;
    Ok(recorded)
}

/// Pays a character who is about to retire. It is an entry of its own, so undoing the retirement takes no XP back.
pub async fn pay_off(access: &mut CampaignAccess, character: &Character) -> Result<()> {
    let Some(player) = character.player else { return Ok(()) };
    let mut judged = Judged::player(&mut access.db, &access.campaign, player).await?;
    let due = judged.due(&mut access.db, &access.campaign, Some(character.id)).await?;
    let place = Place::in_channels(access.caller.place().channels);
    pay(&mut Ledger { actor: Actor::Bot, place, ..access.ledger() }, &mut judged, due).await?;
    Ok(())
}

/// Pays all the days that have ended as one entry, asks about the names that are new, and lets go of what is settled.
/// While a formula fails, all of that waits for the next day.
pub async fn close_days(ledger: &mut Ledger<'_>) -> Result<()> {
    let campaign = ledger.campaign.clone();
    let today = campaign.settings.start_of(campaign.settings.date_at(ledger.now));
    let mut ended = ledger.db.messages_in(campaign.id).await?;
    let open = ended.split_off(ended.partition_point(|it| it.id.time() < today));
    let mut posters = ledger.db.posters_in(campaign.id).await?;
    let stored_posters = posters.clone();
    drop_expired_holds(&mut ended, &mut posters, ledger.now);

    let mut judged = Judged::new(ended, posters, &campaign);
    let due = judged.due(ledger.db, &campaign, None).await?;
    if due.failure.is_some() {
        queue_payday(ledger.db, &campaign, ledger.now);
        return Ok(());
    }
    pay(ledger, &mut judged, due).await?;
    if let Some(last) = judged.messages.iter().map(CountedMessage::last_message).max() {
        ledger.db.set_heard_up_to(last).await?;
    }
    let oldest_held = keep_held_days(ledger, &judged).await?;
    ask_about_names(ledger, &mut judged);

    for stored in stored_posters {
        let Some(poster) = judged.posters.get_mut(&stored.player) else { continue };
        forget_worthless_imports(poster);
        forget_idle_names(poster, judged.messages.iter().chain(&open), ledger.now);
        if *poster != stored {
            ledger.db.save_poster(campaign.id, poster).await?;
        }
    }
    let imported = judged.posters.values().flat_map(|it| &it.personas).filter_map(|it| it.carried.as_ref());
    let holds_end = oldest_held.map(|it| it.time() + days(limits::HELD_XP_DAYS));
    let next = open.first().map(|it| it.id.time()).into_iter().chain(holds_end).chain(imported.map(|it| it.until));
    if let Some(next) = next.min() {
        queue_payday(ledger.db, &campaign, next);
    }
    Ok(ledger.db.rewatch().await?)
}

/// Pays what is due, and marks its posts as paid. None if nothing is due.
async fn pay(ledger: &mut Ledger<'_>, judged: &mut Judged, mut due: Due) -> Result<Option<Recorded>> {
    if due.amounts.is_empty() {
        return Ok(None);
    }
    settle(ledger, judged, &due).await?;
    let into = ledger.campaign.settings.rulebook.posting.into.clone();
    let largest = ledger.campaign.rules().largest(&into);
    let mut earners = Vec::new();
    for (id, before) in std::mem::take(&mut due.cast) {
        // One full balance must not stop everyone's pay.
        let held = before.balances.get(&into).max(before.balances.get(&ledger.campaign.to_spend(into.clone())));
        let mut after = before.clone();
        ledger.campaign.pay(&mut after, &into, due.amounts[&id].min(largest - held));
        earners.push((before, after));
    }
    // Those who gain a level come first.
    earners.sort_by_key(|(before, after)| ledger.campaign.level_of(after) <= ledger.campaign.level_of(before));
    let mut draft = ledger.draft().await?;
    for (before, after) in earners {
        let count = due.counts.get(&before.id).copied();
        *draft.poster(before, count) = after;
    }
    let oldest_week = ledger.campaign.settings.monday_at(ledger.now - days(limits::HELD_XP_DAYS + 14));
    ledger.db.add_posting_pay(ledger.campaign.id, draft.number, &due.by_week, oldest_week).await?;
    Ok(Some(ledger.write(draft, Event::PostsPaid { posts: due.posts.len() as u32 }).await?))
}

/// Stores that what is due has been paid.
async fn settle(ledger: &mut Ledger<'_>, judged: &mut Judged, due: &Due) -> Result<()> {
    let campaign = ledger.campaign.id;
    let parts = due.posts.iter().cloned().into_group_map();
    let mut paid = Vec::new();
    for message in &mut judged.messages {
        let Some(parts) = parts.get(&message.id) else { continue };
        for &part in parts.iter().flatten() {
            message.mark_paid(part);
        }
        paid.push(message.clone());
    }
    ledger.db.save_messages(&paid, &[]).await?;

    ledger.db.clear_carried_pay(campaign, &due.amounts.keys().copied().collect_vec()).await?;
    for poster in judged.posters.values_mut() {
        let unpaid = poster.unpaid.len();
        poster.unpaid.retain(|(character, _)| !due.amounts.contains_key(character));
        let mut has_changed = poster.unpaid.len() < unpaid;
        for persona in &mut poster.personas {
            if matches!(persona.is, Identity::Character(character) if due.amounts.contains_key(&character)) {
                has_changed |= persona.carried.take().is_some();
            }
        }
        if has_changed {
            ledger.db.save_poster(campaign, poster).await?;
        }
    }
    Ok(())
}

/// Drops what has been held for too long, which makes room for the posts that it kept out.
fn drop_expired_holds(messages: &mut [CountedMessage], posters: &mut [Poster], now: Timestamp) {
    for message in messages.iter_mut().filter(|it| it.id.time() + days(limits::HELD_XP_DAYS) <= now) {
        let posts = posts_of(message, posters.iter().find(|poster| poster.player == message.author));
        let held = posts.iter().filter(|post| matches!(post.payee, Payee::Held(_)) && !post.is_paid);
        let held = held.flat_map(|post| &post.parts).collect_vec();
        message.copies.retain(|copy| !held.contains(&&copy.id));
    }
    for persona in posters.iter_mut().flat_map(|poster| &mut poster.personas) {
        if persona.is == Identity::Unknown && persona.carried.as_ref().is_some_and(|it| it.until <= now) {
            persona.carried = None;
        }
    }
}

/// Deletes the judged messages, but for those that a held post competes with. Gives the oldest that is kept.
async fn keep_held_days(ledger: &mut Ledger<'_>, judged: &Judged) -> Result<Option<MessageId>> {
    let held_days = judged.days.iter().filter(|day| day.is_held()).flat_map(|day| &day.posts);
    let competing: HashSet<MessageId> =
        held_days.filter(|(_, verdict)| *verdict <= Verdict::PastLimit).map(|(post, _)| post.message).collect();
    let mut closed = Vec::new();
    let mut deleted = Vec::new();
    for message in &judged.messages {
        if !competing.contains(&message.id) {
            deleted.push(message.id);
        } else if !message.is_closed {
            let mut message = CountedMessage { is_closed: true, ..message.clone() };
            message.copies.retain(|copy| copy.is_paid || !copy.is_deleted);
            closed.push(message);
        }
    }
    ledger.db.save_messages(&closed, &deleted).await?;
    Ok(competing.into_iter().min())
}

/// Pings each player who has XP held under a name that they have not been asked about.
fn ask_about_names(ledger: &mut Ledger<'_>, judged: &mut Judged) {
    let mut players: Vec<UserId> = Vec::new();
    for (player, id) in judged.held().into_keys() {
        let personas = judged.posters.get_mut(&player).into_iter().flat_map(|poster| &mut poster.personas);
        for persona in personas.filter(|it| it.id == id && it.asked_at.is_none()) {
            persona.asked_at = Some(ledger.now);
            players.push(player);
        }
    }
    players.dedup();
    for (players, part) in players.chunks(ASKED_AT_ONCE).zip(1..) {
        let topic = Topic::UnknownNames { players: players.to_vec(), part };
        let place = ledger.place.clone();
        queue_announcement(
            ledger.db,
            Announcement { campaign: ledger.campaign.id, topic, place, at: ledger.now, copy_to: None },
        );
    }
}

/// Lets go of the posts that came with an import and that a payday has left unpaid, since they earned nothing.
fn forget_worthless_imports(poster: &mut Poster) {
    poster.unpaid.clear();
    for persona in poster.personas.iter_mut().filter(|it| it.released().is_some()) {
        persona.carried = None;
    }
}

/// Frees the place of each unexplained name under which nothing waits, unless its player was asked about it lately.
fn forget_idle_names<'a>(poster: &mut Poster, messages: impl Iterator<Item = &'a CountedMessage>, now: Timestamp) {
    let long_ago = now - days(limits::HELD_XP_DAYS);
    poster.sightings.retain(|&(_, at)| at > long_ago);
    if poster.personas.iter().all(|persona| persona.is != Identity::Unknown) {
        return;
    }
    let copies = messages.filter(|it| it.author == poster.player).flat_map(|it| &it.copies);
    let in_use: HashSet<_> = copies.map(|copy| copy.persona).collect();
    poster.personas.retain(|it| {
        let was_asked = it.asked_at.is_some_and(|at| at > long_ago);
        it.is != Identity::Unknown || was_asked || it.carried.is_some() || in_use.contains(&it.id)
    });
}
