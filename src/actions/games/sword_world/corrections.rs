//! `/character edit`: a GM's correction of a sheet, which the rules do not check.

use rules::names::key;
use rules::sword_world::{Ability, Build, Fault, Options, Skill, price_of_classes, split_skills};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Ruling, adventurer, ranks};
use crate::actions::character::life::replace;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::games::sword_world::{
    Adventurer, SwordWorldOffer, read_classes, read_feats, read_lessons, read_race,
};
use crate::record::{Balance, Character, CharacterId, Event, System};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::{KeepAsTyped, SwordWorldRefusal};
use crate::{limits, words};

/// The part of a sheet that a correction sets. A `…Bonus` is what items add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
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
    Techniques,
    Languages,
    Rank,
    GrowthCount,
    Soulscars,
    HpBonus,
    MpBonus,
    DexterityBonus,
    AgilityBonus,
    StrengthBonus,
    VitalityBonus,
    IntelligenceBonus,
    SpiritBonus,
}

/// Corrects one field of a sheet. A near miss of a name that the rules know is only offered, for `Take anyway`.
pub async fn edit(mut access: CampaignAccess, who: Who, field: Field, value: &str, reason: String) -> Result<Ruling> {
    let (old, new) = corrected(&mut access, &who, field, value).await?;
    let sheets = new.sheet.adventurer().zip(old.sheet.adventurer());
    let edition = access.campaign.settings.sword_world().edition;
    let Some(miss) = sheets.and_then(|(new, old)| new.build.near_miss(&old.build, edition)) else {
        return Ok(Ruling::Allowed(replace(access, new, old, Event::Edited { reason: Some(reason) }).await?));
    };
    let field = <&str>::from(field).to_owned();
    let value = value.to_owned();
    let action = SwordWorldOffer::EditAnyway { character: old.id, field, value, reason };
    access.refuse_or_offer(SwordWorldRefusal::NearMiss(miss, Some(KeepAsTyped::ByTheButton)), Some(action)).await
}

/// Makes a correction in spite of a near miss, for a GM's `Take anyway`.
pub async fn force(
    mut access: CampaignAccess,
    id: CharacterId,
    field: &str,
    value: &str,
    reason: String,
) -> Result<Recorded> {
    let field = field.parse().map_err(|_| Refusal::Settled)?;
    let (old, new) = corrected(&mut access, &Who::Id(id), field, value).await?;
    replace(access, new, old, Event::Edited { reason: Some(reason) }).await
}

/// The character before the correction, and after it.
async fn corrected(
    access: &mut CampaignAccess,
    who: &Who,
    field: Field,
    value: &str,
) -> Result<(Character, Character)> {
    use Ability::*;
    access.require_gm()?;
    access.require_system(System::SwordWorld)?;
    let old = access.find(who).await?;
    let options = access.campaign.settings.sword_world();
    let mut new = old.clone();
    let Adventurer { build, growth, soulscars, .. } = adventurer(&mut new)?;
    let number = |least: i64| {
        let number = words::whole_number(value).filter(|number| (least..=limits::SCORE).contains(number));
        number.map(|number| number as i32).ok_or(SwordWorldRefusal::NotANumber { typed: value.to_owned(), least })
    };
    let score = || number(1);
    let bonus = || number(-limits::SCORE);
    match field {
        Field::Race => build.race = Some(read_race(value)?),
        Field::Dexterity => build.abilities[Dexterity] = score()?,
        Field::Agility => build.abilities[Agility] = score()?,
        Field::Strength => build.abilities[Strength] = score()?,
        Field::Vitality => build.abilities[Vitality] = score()?,
        Field::Intelligence => build.abilities[Intelligence] = score()?,
        Field::Spirit => build.abilities[Spirit] = score()?,
        Field::Classes => correct_classes(&mut new, value, options)?,
        Field::Feats => build.arrive_with(&read_feats(value)?, options),
        Field::Techniques => correct_techniques(build, &read_lessons(value)?, options),
        Field::Languages => correct_languages(build, &read_lessons(value)?),
        Field::Rank if matches!(&*key(value), "none" | "なし") => build.rank = None,
        Field::Rank => build.rank = Some(ranks::read(value)?),
        Field::GrowthCount => growth.set_total(number(0)?),
        Field::Soulscars => *soulscars = number(0)?,
        Field::HpBonus => build.hp_bonus = bonus()?,
        Field::MpBonus => build.mp_bonus = bonus()?,
        Field::DexterityBonus => build.item_bonuses[Dexterity] = bonus()?,
        Field::AgilityBonus => build.item_bonuses[Agility] = bonus()?,
        Field::StrengthBonus => build.item_bonuses[Strength] = bonus()?,
        Field::VitalityBonus => build.item_bonuses[Vitality] = bonus()?,
        Field::IntelligenceBonus => build.item_bonuses[Intelligence] = bonus()?,
        Field::SpiritBonus => build.item_bonuses[Spirit] = bonus()?,
    }
    if let (Some(old), Some(new)) = (old.sheet.adventurer(), new.sheet.adventurer_mut()) {
        new.keep_order_of(old);
    }
    Ok((old, new))
}

/// Replaces a character's classes. As at creation, classes are taken as given and not charged: the total earned follows
/// their price.
fn correct_classes(character: &mut Character, typed: &str, options: Options) -> Result<()> {
    let build = &mut adventurer(character)?.build;
    let old = std::mem::replace(&mut build.classes, read_classes(typed)?);
    if build.faults(options).iter().any(|fault| matches!(fault, Fault::NoSlot(_) | Fault::SlotNotOpen(_))) {
        let names: Vec<String> = build.feats.iter().map(|feat| feat.name.clone()).collect();
        build.arrive_with(&names, options);
    }
    let difference = price_of_classes(&build.classes, options) - price_of_classes(&old, options);
    let total = (character.xp_total() + difference).max(character.xp_unspent());
    character.balances.set(Balance::XpTotal, total.into());
    Ok(())
}

/// Replaces a build's techniques. One that the rules do not know keeps the class whose slot it filled.
fn correct_techniques(build: &mut Build, names: &[String], options: Options) {
    let old = build.techniques.clone();
    let class = |name: &str| old.iter().find(|held| key(&held.name) == key(name)).and_then(|held| held.class);
    build.arrive_with_techniques(names.iter().map(|name| (&**name, class(name))), options);
}

/// Replaces a build's languages. A language with no `(speak)` or `(read)` after it is spoken.
fn correct_languages(build: &mut Build, names: &[String]) {
    let mut languages = Vec::new();
    for (name, mut skills) in names.iter().map(|name| split_skills(name)) {
        if skills.is_empty() {
            skills.push(Skill::Speak);
        }
        languages.extend(skills.into_iter().map(|skill| (name, skill)));
    }
    let old = build.languages.clone();
    build.arrive_with_languages(languages);
    build.keep_languages_as_in(&old);
}
