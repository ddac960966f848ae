//! A character's life: arrival, approval, renaming, transfer, death, retirement and corrections.

use std::collections::HashSet;

use rules::names::key;
use rules::sword_world::{Ability, Build, Fault, Options, price_of_classes};
use strum::{IntoStaticStr, VariantArray};

use crate::actions::access::adventurer;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{
    Arrival, Character, CharacterId, Event, Presence, Status, System, UserId, checked_name, read_classes, read_feats,
    read_race,
};
use crate::refusal::Refusal;
use crate::{limits, words};

/// What `/character edit` corrects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Race,
    Dexterity,
    Agility,
    Strength,
    Vitality,
    Intelligence,
    Spirit,
    Classes,
    Feats,
    HpBonus,
    MpBonus,
}

pub async fn create(mut access: CampaignAccess, mut arrival: Arrival) -> Result<Recorded> {
    if *arrival.player.get_or_insert(access.caller.user) != access.caller.user {
        access.require_gm()?;
    }
    let character = arrival.into_character(&access.campaign)?;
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
    let mut draft = access.draft().await?;
    let first = access.db.next_character(access.campaign.id).await?;
    for (id, character) in (first.0..).map(CharacterId).zip(newcomers) {
        let presence = if must_wait(&access, &character) { Presence::Waiting } else { character.presence };
        let mut character = Character { id, presence, ..character };
        // Another campaign's entry numbers mean nothing here.
        character.adventurer.iter_mut().flat_map(|it| &mut it.choices).for_each(|choice| choice.roll = draft.number);
        draft.newcomer(character);
    }
    access.record(draft, event).await
}

/// Level roles may open channels or rights, so no player gets one by typing a high total.
fn must_wait(access: &CampaignAccess, newcomer: &Character) -> bool {
    let campaign = &access.campaign;
    let above_new = campaign.worth_of(newcomer) > campaign.starting_xp();
    !access.is_gm() && (campaign.settings.approval || (above_new && !campaign.level_roles.is_empty()))
}

pub async fn approve(mut access: CampaignAccess, who: Who) -> Result<Recorded> {
    access.require_gm()?;
    let old = access.find(&who).await?;
    if old.presence != Presence::Waiting {
        return Err(Refusal::AlreadyApproved(old.name).into());
    }
    replace(access, Character { presence: Presence::Approved, ..old.clone() }, old, Event::Approved).await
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
    let old = access.find_own(&who).await?;
    if status != Status::Retired {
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

pub async fn edit(mut access: CampaignAccess, who: Who, field: Field, value: &str, reason: String) -> Result<Recorded> {
    access.require_gm()?;
    access.require_system(System::SwordWorld)?;
    let old = access.find(&who).await?;
    let mut new = old.clone();
    let build = &mut adventurer(&mut new)?.build;
    let number = |least: i64| {
        let number = words::whole_number(value).filter(|number| (least..=limits::SCORE).contains(number));
        number.map(|number| number as i32).ok_or(Refusal::NotANumber { typed: value.to_owned(), least })
    };
    match field {
        Field::Race => build.race = Some(read_race(value)?),
        Field::Dexterity => build.abilities[Ability::Dexterity] = number(1)?,
        Field::Agility => build.abilities[Ability::Agility] = number(1)?,
        Field::Strength => build.abilities[Ability::Strength] = number(1)?,
        Field::Vitality => build.abilities[Ability::Vitality] = number(1)?,
        Field::Intelligence => build.abilities[Ability::Intelligence] = number(1)?,
        Field::Spirit => build.abilities[Ability::Spirit] = number(1)?,
        Field::Classes => correct_classes(&mut new, value, access.campaign.settings.sword_world())?,
        Field::Feats => place_feats(build, &read_feats(value)?),
        Field::HpBonus => build.hp_bonus = number(-limits::SCORE)?,
        Field::MpBonus => build.mp_bonus = number(-limits::SCORE)?,
    }
    replace(access, new, old, Event::Edited { reason }).await
}

/// As at creation, classes are taken as given and not charged: the total earned follows their price.
fn correct_classes(character: &mut Character, typed: &str, options: Options) -> Result<()> {
    let table = options.experience_table;
    let sheet = adventurer(character)?;
    let old = std::mem::replace(&mut sheet.build.classes, read_classes(typed)?);
    if sheet
        .build
        .faults(options.feat_rules)
        .iter()
        .any(|fault| matches!(fault, Fault::NoSlot(_) | Fault::SlotNotOpen(_)))
    {
        let names: Vec<String> = sheet.build.feats.iter().map(|feat| feat.name.clone()).collect();
        place_feats(&mut sheet.build, &names);
    }
    let (difference, unspent) =
        (price_of_classes(&sheet.build.classes, table) - price_of_classes(&old, table), sheet.xp_unspent);
    character.xp_total = (character.xp_total + difference).max(unspent);
    Ok(())
}

/// Feats that stay as they were keep their order, so that only real changes are recorded, and an undo restores it.
fn place_feats(build: &mut Build, names: &[String]) {
    let old = build.feats.clone();
    build.arrive_with(names);
    build.feats.sort_by_key(|feat| old.iter().position(|kept| kept == feat).unwrap_or(usize::MAX));
}

async fn replace(mut access: CampaignAccess, new: Character, old: Character, event: Event) -> Result<Recorded> {
    if new == old {
        return Err(Refusal::AlreadySo.into());
    }
    if let Some(namesake) = access.namesake_of(&new).await? {
        return Err(Refusal::NameTaken(namesake.name).into());
    }
    let mut draft = access.draft().await?;
    *draft.character(old) = new;
    access.record(draft, event).await
}
