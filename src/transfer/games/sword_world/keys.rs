//! An adventurer's keys in the export, out and in.

use std::collections::BTreeMap;

use rules::sword_world::{
    Abilities, Ability, Build, Class, Classes, GrowthCount, HeldFeat, HeldLanguage, HeldTechnique, Movement, Options,
    Rank,
};
use serde::Serialize;

use crate::record::games::sword_world::{Adventurer, Choice, RollsMade, WaitingFailure};
use crate::record::{Amount, Balance, Balances, Sheet};
use crate::transfer::export::Problem;
use crate::transfer::export::characters::Keys;
use crate::transfer::export::values::{Checked, ensure, within_amounts};

/// The keys that a Sword World character has as well.
#[derive(Serialize)]
pub struct AdventurerKeys<'a> {
    reputation_unspent: i64,
    shards: i64,
    rank: Option<Rank>,
    race: Option<&'a str>,
    classes: &'a Classes,
    abilities: Abilities,
    item_bonuses: Abilities,
    feats: Vec<&'a str>,
    feat_slots: Vec<Option<u8>>,
    techniques: Vec<&'a str>,
    technique_classes: Vec<Option<Class>>,
    chosen_languages: &'a [HeldLanguage],
    hp_bonus: i32,
    mp_bonus: i32,
    soulscars: i32,
    growth_count: i32,
    growth_by_ability: Abilities,
    growth_choice: Option<[Ability; 2]>,
    growth_choices: &'a [Choice],
    waiting_failures: &'a [WaitingFailure],
    // The rest is worked out by the rules, and never read.
    feat_slots_open: usize,
    technique_slots_open: usize,
    languages: Vec<String>,
    max_hp: i32,
    max_mp: i32,
    fortitude: i32,
    willpower: i32,
    initiative: i32,
    monster_knowledge: i32,
    movement: Movement,
    magic_power: BTreeMap<&'static str, i32>,
}

impl<'a> AdventurerKeys<'a> {
    pub fn of(adventurer: &'a Adventurer, reputation_unspent: i64, shards: i64, options: Options) -> Self {
        // Every field is named, so that none can be left out of the export.
        let Adventurer { build, choices, failures, growth, soulscars, rolls: _ } = adventurer;
        let Build { race, abilities, classes, feats, hp_bonus, mp_bonus, item_bonuses, techniques, languages, rank } =
            build;
        let numbers = build.numbers(options);
        Self {
            reputation_unspent,
            shards,
            rank: *rank,
            race: race.as_deref(),
            classes,
            abilities: *abilities,
            item_bonuses: *item_bonuses,
            feats: feats.iter().map(|feat| feat.name.as_str()).collect(),
            feat_slots: feats.iter().map(|feat| feat.slot).collect(),
            techniques: techniques.iter().map(|technique| technique.name.as_str()).collect(),
            technique_classes: techniques.iter().map(|technique| technique.class).collect(),
            chosen_languages: languages,
            languages: build.known_languages().iter().map(|it| format!("{} ({})", it.name, it.skill.name())).collect(),
            hp_bonus: *hp_bonus,
            mp_bonus: *mp_bonus,
            soulscars: *soulscars,
            growth_count: growth.total,
            growth_by_ability: growth.by_ability,
            growth_choice: choices.first().map(|choice| choice.between),
            growth_choices: choices,
            waiting_failures: failures,
            feat_slots_open: build.open_slots(options).len(),
            technique_slots_open: build.open_technique_slots(options).values().sum(),
            max_hp: numbers.max_hp,
            max_mp: numbers.max_mp,
            fortitude: numbers.fortitude,
            willpower: numbers.willpower,
            initiative: numbers.initiative,
            monster_knowledge: numbers.monster_knowledge,
            movement: numbers.movement,
            magic_power: numbers.magic_power.into_iter().map(|(class, power)| (class.name(), power)).collect(),
        }
    }
}

/// Reads a sheet and the shards that it shares in, and sets the reputation that was spent.
pub fn read(keys: &mut Keys, balances: &mut Balances) -> Checked<(Sheet, i64)> {
    if let Some(unspent) = keys.or_empty("reputation_unspent")? {
        let earned = balances.get(&Balance::Reputation);
        within_amounts("reputation_unspent", unspent, Amount::ZERO..=earned)?;
        balances.set(Balance::ReputationSpent, earned - unspent);
    }
    Ok((Sheet::SwordWorld(adventurer(keys)?), keys.take("shards")?))
}

/// Reads a sheet. Some keys say briefly what others say in full, and the two must agree.
fn adventurer(keys: &mut Keys) -> Checked<Adventurer> {
    let build = Build {
        race: keys.or_empty("race")?,
        abilities: keys.take("abilities")?,
        classes: keys.take("classes")?,
        feats: keys.pairs("feats", "feat_slots", |name, slot| HeldFeat { name, slot })?,
        hp_bonus: keys.take("hp_bonus")?,
        mp_bonus: keys.take("mp_bonus")?,
        item_bonuses: keys.or_empty("item_bonuses")?,
        techniques: keys.pairs("techniques", "technique_classes", |name, class| HeldTechnique { name, class })?,
        languages: keys.or_empty("chosen_languages")?,
        rank: keys.or_empty("rank")?,
    };
    let choices: Vec<Choice> = keys.take("growth_choices")?;
    let agree = keys.or_empty::<Option<_>>("growth_choice")? == choices.first().map(|it| it.between);
    ensure(agree, || Problem::Disagrees("growth_choice", "growth_choices"))?;
    Ok(Adventurer {
        build,
        rolls: RollsMade::default(),
        choices,
        failures: keys.or_empty("waiting_failures")?,
        growth: GrowthCount { total: keys.or_empty("growth_count")?, by_ability: keys.or_empty("growth_by_ability")? },
        soulscars: keys.or_empty("soulscars")?,
    })
}
