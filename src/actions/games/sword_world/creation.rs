//! `/character roll`. The dice are an entry of their own, so nobody can fish for better ones.

use rules::dice::Dice;
use rules::sword_world::{
    Class, NameKind, NearMiss, Race, RollRefusal, RolledCharacter, price_of_classes, roll_character,
};

use super::levels::read_class;
use crate::actions::access::NotedDice;
use crate::actions::character::life;
use crate::actions::character::rolled::{is_chosen, open_roll};
use crate::actions::{CampaignAccess, Detail, Recorded, Result};
use crate::record::games::sword_world::{Adventurer, SwordWorldEvent, SwordWorldNote, SwordWorldOffer};
use crate::record::{
    Actor, Balance, Campaign, Character, Entry, EntryNo, GameNote, GameOffer, InteractionId, Sheet, System,
    checked_name, digest,
};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::SwordWorldRefusal;
use crate::store::StoredAction;

/// The options of `/character roll`.
pub struct CreationOptions<'a> {
    pub name: &'a str,
    pub race: &'a str,
    pub background: Option<&'a str>,
    pub class: Option<&'a str>,
}

pub enum RollOutcome {
    Recorded(Recorded),
    /// Dice that were rolled before still wait for their choice. Name and classes are as they were just asked for.
    Waiting {
        campaign: Campaign,
        roll: EntryNo,
        name: String,
        rolled: RolledCharacter,
        /// How the dice fell.
        faces: Vec<u32>,
        /// The class that was asked for, if the background does not give it.
        not_given: Option<Class>,
    },
}

pub async fn roll(
    mut access: CampaignAccess,
    wanted: CreationOptions<'_>,
    dice: &mut (dyn Dice + Send),
) -> Result<RollOutcome> {
    access.require_system(System::SwordWorld)?;
    let name = checked_name(wanted.name)?;
    let edition = access.campaign.settings.sword_world().edition;
    let class = wanted.class.map(|typed| read_class(&access, typed)).transpose()?;
    let blank = Character::newcomer(name.clone(), Default::default(), System::SwordWorld.blank_sheet());
    life::require_room(&mut access, &[blank]).await?;

    if let Some(Entry { number, event, dice: faces, .. }) = open_roll(&mut access).await?
        && let Some(SwordWorldEvent::CharacterRolled { rolled, .. }) = event.sword_world().cloned()
    {
        let key = rename_key(&access, number);
        let renamed = SwordWorldOffer::RolledAs { name: name.clone(), class };
        access.db.take_action(key).await?;
        access.db.store_action(key, Some(access.campaign.id), access.caller.user, &renamed.into()).await?;
        access.db.commit().await?;
        let rolled = with_class(rolled, class, &access.campaign);
        let not_given = not_given(&rolled, class);
        return Ok(RollOutcome::Waiting { campaign: access.campaign, roll: number, name, rolled, faces, not_given });
    }

    if let Some(miss) = NearMiss::find(NameKind::Race, wanted.race, edition) {
        return Err(SwordWorldRefusal::NearMiss(miss, None).into());
    }
    let refusal = |why| SwordWorldRefusal::Roll {
        race: wanted.race.to_owned(),
        typed: wanted.background.unwrap_or_default().to_owned(),
        edition,
        why,
    };
    let race = Race::find(wanted.race).ok_or_else(|| refusal(RollRefusal::NoBackgrounds))?;
    let background = wanted.background.map(crate::words::without_gloss);
    let mut draft = access.draft().await?;
    let rolled = roll_character(race, background, class, edition, &mut NotedDice { dice, faces: &mut draft.dice });
    let rolled = rolled.map_err(refusal)?;
    let detail = not_given(&rolled, class)
        .map(|class| Detail::Game(GameNote::SwordWorld(SwordWorldNote::ClassNotGiven(class))))
        .unwrap_or_default();
    let recorded = access.record(draft, SwordWorldEvent::CharacterRolled { name: Some(name), rolled }.into()).await?;
    Ok(RollOutcome::Recorded(Recorded { detail, ..recorded }))
}

/// Creates a rolled character, at a press of `Set 1` to `Set 3`. Under a roll that was asked for again, it goes by the
/// name and class given last.
pub async fn choose(mut access: CampaignAccess, roll: EntryNo, set: u8, is_renamed: bool) -> Result<Recorded> {
    let entry = access.entry_in_effect(roll).await?;
    let is_chosen = is_chosen(&mut access, &entry).await?;
    let (Actor::User(player), Some(SwordWorldEvent::CharacterRolled { name: Some(name), rolled })) =
        (entry.actor, entry.event.sword_world().cloned())
    else {
        return Err(Refusal::Settled.into());
    };
    if player != access.caller.user && !access.is_gm() {
        return Err(Refusal::NotYours(name).into());
    }
    let (name, rolled) = match access.db.take_action(rename_key(&access, roll)).await? {
        Some(StoredAction::Game(GameOffer::SwordWorld(SwordWorldOffer::RolledAs { name, class }))) if is_renamed => {
            (name, with_class(rolled, class, &access.campaign))
        }
        _ => (name, rolled),
    };
    let build = rolled.build(set.into()).filter(|_| !is_chosen).ok_or(Refusal::Settled)?;
    let spent = price_of_classes(&build.classes, access.campaign.settings.sword_world());
    let total = access.campaign.rules().starting_xp.max(spent);
    let mut balances = access.campaign.starting_purse();
    balances.set(Balance::XpTotal, total.into());
    balances.set(Balance::XpUnspent, (total - spent).into());
    let character = Character::newcomer(name, balances, Sheet::SwordWorld(Adventurer::new(build)));
    let character = Character { player: Some(player), ..character };
    life::require_room(&mut access, std::slice::from_ref(&character)).await?;
    life::admit(access, vec![character], SwordWorldEvent::SetChosen { roll, set }.into()).await
}

/// The key under which a roll's latest name and class are stored. Each roll has one, however often it is asked for
/// again.
fn rename_key(access: &CampaignAccess, roll: EntryNo) -> InteractionId {
    InteractionId(digest(&("rolled-as", access.campaign.id, roll)).0)
}

fn with_class(rolled: RolledCharacter, class: Option<Class>, campaign: &Campaign) -> RolledCharacter {
    let background = rolled.known_background(campaign.settings.sword_world().edition);
    let chosen = background.map(|it| it.classes.choose(class)).filter(|it| class.is_some_and(|c| it.contains_key(&c)));
    RolledCharacter { classes: chosen.unwrap_or(rolled.classes), ..rolled }
}

fn not_given(rolled: &RolledCharacter, wanted: Option<Class>) -> Option<Class> {
    wanted.filter(|class| !rolled.classes.contains_key(class))
}
