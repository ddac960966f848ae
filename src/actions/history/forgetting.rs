//! Erasing a user from a server: their characters, and every mention of them.
//!
//! One short transaction takes them out of play, and stores a job. The history is then gone through in steps that
//! give way to the server's commands. If that is cut off, the job does it again.

use itertools::Itertools;

use super::erasure::{BATCH, RESUME_AFTER, erase_sheet};
use super::unnaming::erase_from_history;
use crate::actions::campaign::level_roles::Entitlement;
use crate::actions::files::staging;
use crate::actions::ledger::{Ledger, queue_announcement};
use crate::actions::{Caller, Result, ServerAccess};
use crate::record::{
    Act, Actor, CampaignId, Character, CharacterId, Entry, Event, GuildId, Mention, Mentions, Timestamp, UserId,
};
use crate::refusal::Refusal;
use crate::store::{
    Announcement, Db, ErasedCharacter, Forgetting, Job, JobId, Place, RoleCheck, Selection, Store, Topic,
};

/// Entries that are searched for a user's id at once.
const SEARCHED: u32 = 250;

/// Erases the caller at a press of `Erase`, and returns how many characters went.
pub async fn forget_caller(ServerAccess { mut db, caller }: ServerAccess, asked_of: UserId) -> Result<usize> {
    let player = caller.user;
    if asked_of != player {
        return Err(Refusal::NotYourButton.into());
    }
    if db.jobs_in_hand().await?.iter().any(|it| matches!(&it.job, Job::Forget(other) if other.user == player)) {
        return Err(Refusal::BeingForgotten.into());
    }
    let Entitlement { earned, unearned, .. } = Entitlement::of(&mut db, player).await?;
    let former = earned.union(&unearned).copied().collect_vec();
    if !former.is_empty() {
        db.add_job(Job::Roles(RoleCheck { player, former, cause: None }), caller.now);
    }
    forget(&mut db, player, Some(&caller), caller.now).await
}

/// Erases a user for the host, and returns how many characters went. It also removes unfinished imports that name the
/// user, and rewrites the file at once.
pub async fn erase_user(store: &Store, guild: GuildId, user: UserId, now: Timestamp) -> Result<usize> {
    let mut db = store.open(guild).await?;
    let imports = db.imports_mentioning(user).await?;
    db.discard(&imports).await?;
    drop(db);
    staging::remove_hidden(store, guild, now).await?;

    let mut db = store.open(guild).await?;
    db.begin().await?;
    let characters = forget(&mut db, user, None, now).await?;
    db.scrub().await?;
    Ok(characters)
}

/// Goes through the history, within an open transaction, and commits.
pub async fn finish(
    db: &mut Db,
    job: JobId,
    Forgetting { user, characters }: &Forgetting,
    now: Timestamp,
) -> Result<()> {
    for character in characters {
        erase_from_history(db, character).await?;
    }
    for campaign in db.campaigns().await? {
        forget_in(db, campaign.id, *user).await?;
    }
    db.delete_user(*user).await?;
    db.finish_job(job);
    Ok(db.commit_erasure(now).await?)
}

async fn forget(db: &mut Db, user: UserId, caller: Option<&Caller>, now: Timestamp) -> Result<usize> {
    let mut characters = take_over_unfinished(db, user).await?;
    for mut campaign in db.campaigns().await? {
        let id = campaign.id;
        if let Some(log) = campaign.log_channel
            && (campaign.staff.users.contains(&user)
                || caller.is_some_and(|it| it.is_gm_of(&campaign))
                || has_paid(db, id, user).await?)
        {
            let place = Place::in_channels([log]);
            queue_announcement(
                db,
                Announcement { campaign: id, topic: Topic::GmErased, place, at: now, copy_to: None },
            );
        }
        let actor = if caller.is_some() { Actor::Forgotten } else { Actor::Host };
        let mut ledger = Ledger { db, campaign: &mut campaign, actor, is_gm: false, now, place: Place::default() };
        let own = give_back_taken(&mut ledger, user).await?;
        if !own.is_empty() {
            let draft = ledger.draft().await?;
            ledger.write(draft, Event::Erased).await?;
        }
        for character in own {
            characters.push(erase_sheet(&mut ledger, &character).await?);
        }
        campaign.forget(user);
        db.save_campaign(&campaign).await?;
    }
    db.delete_user(user).await?;
    db.drop_role_checks(user).await?;
    db.forget_user_in_actions(user).await?;

    let forgetting = Forgetting { user, characters };
    let job = db.add_job(Job::Forget(forgetting.clone()), now + RESUME_AFTER);
    finish(db, job, &forgetting, now).await?;
    Ok(forgetting.characters.len())
}

/// Takes the place of the user's erasures that were cut off, and gives their characters. Those are on no sheet any
/// more, so only the jobs know what the history is to be cleared of.
async fn take_over_unfinished(db: &mut Db, user: UserId) -> Result<Vec<ErasedCharacter>> {
    let mut characters = Vec::new();
    for queued in db.open_jobs().await? {
        match queued.job {
            Job::Forget(earlier) if earlier.user == user => characters.extend(earlier.characters),
            Job::Erase(character) if character.player == Some(user) => characters.push(character),
            _ => continue,
        }
        db.finish_job(queued.id);
    }
    Ok(characters)
}

/// Gives the user's characters that are their own. One whom they took over as a GM goes back to the player before them,
/// or erasing oneself would be a way to delete anyone's character.
async fn give_back_taken(ledger: &mut Ledger<'_>, user: UserId) -> Result<Vec<Character>> {
    let mut own = Vec::new();
    for character in ledger.db.all_characters_of(ledger.campaign.id, user).await? {
        match former_player(ledger.db, ledger.campaign.id, character.id, user).await? {
            Some(player) => {
                let mut draft = ledger.draft().await?;
                draft.character(character).player = Some(player);
                ledger.write(draft, Event::Transferred).await?;
            }
            None => own.push(character),
        }
    }
    Ok(own)
}

/// Whose the character was before the user's own transfers, unless someone else has transferred them since.
async fn former_player(db: &mut Db, campaign: CampaignId, id: CharacterId, user: UserId) -> Result<Option<UserId>> {
    let mut former = None;
    let mut below = None;
    'history: while let entries = db.latest(campaign, Selection::BuildingOn(id), below, BATCH).await?
        && let Some(oldest) = entries.last()
    {
        below = Some(oldest.number);
        for (actor, from) in entries.iter().filter_map(|entry| Some((entry.actor, entry.taken_from(id)?))) {
            if actor != Actor::User(user) {
                break 'history;
            }
            former = Some(from);
        }
    }
    Ok(former.filter(|&former| former != user))
}

async fn has_paid(db: &mut Db, campaign: CampaignId, user: UserId) -> Result<bool> {
    let mut below = None;
    while let entries = db.latest(campaign, Selection::By(user), below, BATCH).await?
        && let Some(oldest) = entries.last()
    {
        if entries.iter().any(|entry| entry.event.act() == Act::Payout) {
            return Ok(true);
        }
        below = Some(oldest.number);
    }
    Ok(false)
}

/// Removes every mention of a user from one campaign. After giving way, a record is read again before it is written.
async fn forget_in(db: &mut Db, campaign: CampaignId, user: UserId) -> Result<()> {
    let mut below = None;
    while let Some((oldest, entries)) = db.entries_mentioning(campaign, user, below, SEARCHED).await? {
        for entry in entries.iter().filter_map(|entry| without(user, Some(entry.clone()))) {
            db.amend_entry(campaign, &entry).await?;
        }
        for entry in &entries {
            unlink_posts(db, campaign, entry, user).await?;
        }
        below = Some(oldest);
        db.give_way().await?;
    }
    let [sessions, lines] = db.others_mentioning(campaign, user).await?;
    for (id, _) in sessions {
        if let Some(session) = without(user, db.session(campaign, id).await?) {
            db.save_session(campaign, &session).await?;
        }
        db.give_way().await?;
    }
    for (id, session) in lines {
        if let Some(line) = without(user, db.line(campaign, session, id).await?) {
            db.save_line(campaign, &line).await?;
        }
        db.give_way().await?;
    }
    for key in db.belongings_mentioning(campaign, user).await? {
        if let Some(belonging) = without(user, db.any_belonging(campaign, key).await?) {
            db.save_belonging(campaign, &belonging).await?;
        }
        db.give_way().await?;
    }
    Ok(())
}

/// Where an entry gave one of the user's characters to another player, removes the links to the posts that they were
/// paid for until then.
async fn unlink_posts(db: &mut Db, campaign: CampaignId, transfer: &Entry, user: UserId) -> Result<()> {
    for character in transfer.characters().filter(|&it| transfer.taken_from(it) == Some(user)) {
        for number in db.rewarded_posts(campaign, character, transfer.number).await? {
            let Some(mut award) = db.entry(campaign, number).await? else { continue };
            award.mentions(&mut |mention| {
                if let Mention::Post(post) = mention {
                    *post = None;
                }
            });
            db.amend_entry(campaign, &award).await?;
        }
    }
    Ok(())
}

/// A copy of a record with the user taken out. It is None if the record is gone, or does not name the user.
fn without<T: Mentions + Clone + PartialEq>(user: UserId, record: Option<T>) -> Option<T> {
    let old = record?;
    let mut new = old.clone();
    new.forget(user);
    if new == old { None } else { Some(new) }
}
