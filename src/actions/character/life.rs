//! A character's life: arrival, approval, renaming, transfer, death, retirement and corrections.

use std::collections::HashSet;

use rules::names::key;

use crate::actions::ledger::Draft;
use crate::actions::posting::paying;
use crate::actions::{CampaignAccess, Recorded, Result, Who, games};
use crate::limits;
use crate::record::{
    Arrival, Character, CharacterId, Event, Links, Presence, Status, UserId, checked_address, checked_name,
};
use crate::refusal::Refusal;

pub async fn create(mut access: CampaignAccess, mut arrival: Arrival) -> Result<Recorded> {
    if *arrival.player.get_or_insert(access.caller.user) != access.caller.user {
        access.require_gm()?;
    }
    let character = arrival.into_character(&access.campaign)?;
    games::check_newcomer(&character, &access.campaign)?;
    require_room(&mut access, std::slice::from_ref(&character)).await?;
    admit(access, vec![character], Event::Created).await
}

/// Refuses newcomers who would double someone, or pass the campaign's limit.
pub async fn require_room(access: &mut CampaignAccess, newcomers: &[Character]) -> Result<()> {
    if access.db.head_count(access.campaign.id).await? + newcomers.len() > limits::CHARACTERS {
        return Err(Refusal::TooManyCharacters.into());
    }
    let names: Vec<String> = newcomers.iter().map(|character| key(&character.name)).collect();
    // A retired newcomer holds no name, yet is a double if a retired namesake is here already.
    let retired: HashSet<String> = newcomers.iter().filter(|c| !c.holds_name()).map(|c| key(&c.name)).collect();
    let namesakes = access.db.characters_named(access.campaign.id, &names).await?;
    match namesakes.into_iter().find(|old| old.holds_name() || retired.contains(&key(&old.name))) {
        Some(old) => Err(Refusal::NameTaken(old.name).into()),
        None => Ok(()),
    }
}

/// Gives newcomers their ids, and decides who waits for approval.
pub async fn admit(mut access: CampaignAccess, newcomers: Vec<Character>, event: Event) -> Result<Recorded> {
    let draft = access.draft().await?;
    admit_with(access, draft, newcomers, event).await
}

/// Admits newcomers as [`admit`] does, in an entry that also does something else.
pub async fn admit_with(
    mut access: CampaignAccess,
    mut draft: Draft,
    newcomers: Vec<Character>,
    event: Event,
) -> Result<Recorded> {
    let first = access.db.next_character(access.campaign.id).await?;
    for (id, character) in (first.0..).map(CharacterId).zip(newcomers) {
        let presence = if must_wait(&access, &character) { Presence::Waiting } else { character.presence };
        let character = Character { id, presence, ..character };
        draft.newcomer(character);
    }
    let recorded = access.write(draft, event).await?;
    if recorded.context.cast.values().any(|it| !access.is_gm_for(it) && !recorded.before.contains_key(&it.id)) {
        check_quota(&mut access).await?;
    }
    access.db.commit().await?;
    Ok(recorded)
}

/// Refuses a change that was just written, if it leaves the caller with more characters than a player may have.
pub async fn check_quota(access: &mut CampaignAccess) -> Result<()> {
    let own = access.db.characters_of(access.campaign.id, access.caller.user).await?;
    let unretired = own.iter().filter(|character| character.holds_name());
    if own.len() > limits::OWN_CHARACTERS {
        return Err(Refusal::TooManyOwn.into());
    }
    let slots = access.campaign.settings.slots();
    if unretired.clone().filter(|it| it.status == Status::Active).count() > slots {
        return Err(Refusal::NoSlotLeft(slots).into());
    }
    if unretired.filter(|it| it.is_waiting()).count() > limits::OWN_WAITING {
        return Err(Refusal::TooManyWaiting.into());
    }
    Ok(())
}

/// Whether a newcomer must wait for approval. Level roles may open channels or rights, so no player gets one by typing
/// a high total. Nor does a GM let in a character whom they could not approve.
fn must_wait(access: &CampaignAccess, newcomer: &Character) -> bool {
    let campaign = &access.campaign;
    let above_new = campaign.worth_of(newcomer) > campaign.rules().starting_xp;
    if access.is_gm_for(newcomer) {
        campaign.settings.approval && access.require_impartial(newcomer).is_err()
    } else {
        campaign.settings.approval || (above_new && !campaign.level_roles.is_empty())
    }
}

pub async fn approve(mut access: CampaignAccess, who: Who) -> Result<Recorded> {
    let old = waiting(&mut access, &who).await?;
    access.require_impartial(&old)?;
    replace(access, Character { presence: Presence::Approved, ..old.clone() }, old, Event::Approved).await
}

/// Turns a waiting character away, which frees their name.
pub async fn decline(mut access: CampaignAccess, who: Who) -> Result<Recorded> {
    let old = waiting(&mut access, &who).await?;
    replace(access, Character { presence: Presence::Declined, ..old.clone() }, old, Event::Declined).await
}

async fn waiting(access: &mut CampaignAccess, who: &Who) -> Result<Character> {
    access.require_gm()?;
    let character = access.find(who).await?;
    if character.is_waiting() { Ok(character) } else { Err(Refusal::AlreadyApproved(character.name).into()) }
}

/// Sets the addresses of a character's sheet and portrait. An address that is left out stays as it is, and `none` takes
/// one away.
pub async fn link(
    mut access: CampaignAccess,
    who: Who,
    sheet: Option<&str>,
    portrait: Option<&str>,
) -> Result<Recorded> {
    let old = access.find_own(&who).await?;
    if sheet.or(portrait).is_none() {
        return Err(Refusal::NeedsEither("sheet", "portrait").into());
    }
    let read = |typed: Option<&str>, old: &Option<String>| match typed {
        Some(typed) if matches!(&*key(typed), "none" | "なし") => Ok(None),
        Some(typed) => checked_address(typed).map(Some),
        None => Ok(old.clone()),
    };
    let links = Links { sheet: read(sheet, &old.links.sheet)?, portrait: read(portrait, &old.links.portrait)? };
    replace(access, Character { links, ..old.clone() }, old, Event::Linked).await
}

pub async fn rename(mut access: CampaignAccess, who: Who, name: &str) -> Result<Recorded> {
    let old = access.find_own(&who).await?;
    replace(access, Character { name: checked_name(name)?, ..old.clone() }, old, Event::Renamed).await
}

pub async fn transfer(mut access: CampaignAccess, who: Who, player: UserId) -> Result<Recorded> {
    access.require_gm()?;
    let old = access.find(&who).await?;
    replace(access, Character { player: Some(player), ..old.clone() }, old, Event::Transferred).await
}

pub async fn set_status(mut access: CampaignAccess, who: Who, status: Status) -> Result<Recorded> {
    let mut old = access.find_own(&who).await?;
    if status == Status::Retired {
        paying::pay_off(&mut access, &old).await?;
        old = access.find(&Who::Id(old.id)).await?;
    } else {
        access.require_gm()?;
    }
    replace(access, Character { status, ..old.clone() }, old, Event::StatusSet).await
}

/// Makes a character the one that the caller's commands default to.
pub async fn favour(mut access: CampaignAccess, who: Who) -> Result<Recorded> {
    let character = access.find_own(&who).await?;
    if character.status == Status::Retired {
        return Err(Refusal::Retired(character.name).into());
    }
    access.db.set_favourite(access.campaign.id, access.caller.user, character.id).await?;
    let mut draft = access.draft().await?;
    draft.character(character);
    access.record(draft, Event::Favoured).await
}

pub async fn replace(mut access: CampaignAccess, new: Character, old: Character, event: Event) -> Result<Recorded> {
    if new == old {
        return Err(Refusal::AlreadySo.into());
    }
    if let Some(namesake) = access.namesake_of(&old, &new).await? {
        return Err(Refusal::NameTaken(namesake.name).into());
    }
    let mut draft = access.draft().await?;
    *draft.character(old) = new;
    access.record(draft, event).await
}
