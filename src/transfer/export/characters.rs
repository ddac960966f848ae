//! A character's keys, out and in.

use std::collections::BTreeMap;

use rules::sword_world::{
    Abilities, Ability, Build, Classes, HeldFeat, HeldLanguage, HeldTechnique, Movement, Options, Rank,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Problem;
use super::fault::cause;
use super::values::{Checked, ensure, within, within_amounts};
use crate::limits;
use crate::record::games::sword_world::{Adventurer, Choice, RollsMade, WaitingFailure};
use crate::record::{
    Amount, Balance, Balances, Campaign, Character, CharacterId, Links, Presence, Sheet, Status, UserId,
};

#[derive(Serialize)]
pub struct Written<'a> {
    id: CharacterId,
    name: &'a str,
    player: Option<UserId>,
    status: Status,
    approved: bool,
    used_by: &'a [UserId],
    links: &'a Links,
    level: u32,
    posting_xp_due: i64,
    #[serde(flatten)]
    balances: BTreeMap<String, Amount>,
    currencies: BTreeMap<String, Amount>,
    #[serde(flatten)]
    sword_world: Option<SwordWorld<'a>>,
}

/// What the export says of a character, beyond their sheet.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub used_by: &'a [UserId],
    pub shards: i64,
    pub posting_xp_due: i64,
}

/// The keys that a Sword World character has as well.
#[derive(Serialize)]
struct SwordWorld<'a> {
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
    technique_classes: Vec<Option<rules::sword_world::Class>>,
    chosen_languages: &'a [HeldLanguage],
    hp_bonus: i32,
    mp_bonus: i32,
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

/// A character as a file has them, before anything is checked.
pub struct Read {
    pub character: Character,
    pub used_by: Vec<UserId>,
    pub shards: i64,
    pub posting_xp_due: i64,
    /// What should follow from the rest.
    derived: Map<String, Value>,
}

/// The keys that are still to be read.
struct Keys(Map<String, Value>);

/// A currency goes by its name, under `currencies`. Any other balance's key follows from what it is stored as, so a new
/// one needs no edit here.
pub fn balance_key(balance: &Balance) -> String {
    match (balance, balance.currency_name()) {
        (_, Some(name)) => name.to_owned(),
        (Balance::GrowthRolls, _) => "growth_rolls_owed".to_owned(),
        (built_in, _) => built_in.to_string().replace('-', "_"),
    }
}

/// The balances that are keys of the character. Spent reputation is told as what is left.
fn keyed(campaign: &Campaign) -> impl Iterator<Item = Balance> {
    campaign.rules().balances.into_iter().filter(|it| it.currency_name().is_none() && *it != Balance::ReputationSpent)
}

/// `{"characters": […]}` with the export's keys, for `guildscribe check`.
pub fn listing<'a>(
    characters: impl IntoIterator<Item = (&'a Campaign, &'a Character, Extras<'a>)>,
) -> serde_json::Result<String> {
    let written = characters.into_iter().map(|(campaign, it, extras)| Written::of(campaign, it, extras));
    serde_json::to_string_pretty(&BTreeMap::from([("characters", written.collect::<Vec<_>>())]))
}

impl<'a> Written<'a> {
    pub fn of(campaign: &'a Campaign, character: &'a Character, extras: Extras<'a>) -> Self {
        let Extras { used_by, shards, posting_xp_due } = extras;
        let Character { id, name, player, presence, status, links, balances, sheet } = character;
        let currencies = campaign.balances().chain(balances.iter().map(|(held, _)| held.clone()));
        Self {
            id: *id,
            name,
            player: *player,
            status: *status,
            approved: *presence == Presence::Approved,
            used_by,
            links,
            level: campaign.level_of(character),
            posting_xp_due,
            balances: keyed(campaign).map(|balance| (balance_key(&balance), balances.get(&balance))).collect(),
            currencies: currencies.filter_map(|it| Some((it.currency_name()?.to_owned(), balances.get(&it)))).collect(),
            sword_world: sheet
                .adventurer()
                .map(|it| SwordWorld::of(it, character.reputation_unspent(), shards, campaign.settings.sword_world())),
        }
    }
}

impl<'a> SwordWorld<'a> {
    fn of(
        Adventurer { build, choices, failures, rolls: _ }: &'a Adventurer,
        reputation_unspent: i64,
        shards: i64,
        options: Options,
    ) -> Self {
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

impl Read {
    pub fn of(keys: Map<String, Value>, campaign: &Campaign) -> Checked<Self> {
        let mut keys = Keys(keys);
        let mut balances = Balances::default();
        for balance in keyed(campaign) {
            // A balance that an earlier format lacked is zero.
            let key = balance_key(&balance);
            balances
                .set(balance.clone(), if balance == Balance::XpTotal { keys.take(&key) } else { keys.or_empty(&key) }?);
        }
        for (name, amount) in keys.or_empty::<BTreeMap<String, Amount>>("currencies")? {
            let built_in = campaign.rules().balances.into_iter().find(|it| it.currency_name() == Some(&name));
            balances.set(built_in.unwrap_or(Balance::Currency(name)), amount);
        }
        if campaign.has(&Balance::ReputationSpent)
            && let Some(unspent) = keys.or_empty("reputation_unspent")?
        {
            let earned = balances.get(&Balance::Reputation);
            within_amounts("reputation_unspent", unspent, Amount::ZERO..=earned)?;
            balances.set(Balance::ReputationSpent, earned - unspent);
        }
        let (sheet, shards) = match campaign.system.blank_sheet() {
            Sheet::SwordWorld(_) => (Sheet::SwordWorld(adventurer(&mut keys)?), keys.take("shards")?),
            plain => (plain, 0),
        };
        let character = Character {
            id: keys.take("id")?,
            name: keys.take("name")?,
            player: keys.or_empty("player")?,
            presence: if keys.take("approved")? { Presence::Approved } else { Presence::Waiting },
            status: keys.take("status")?,
            links: keys.or_empty("links")?,
            balances,
            sheet,
        };
        let (used_by, posting_xp_due) = (keys.or_empty("used_by")?, keys.or_empty("posting_xp_due")?);
        within("posting_xp_due", posting_xp_due, 0..=limits::BALANCE)?;
        Ok(Self { character, used_by, shards, posting_xp_due, derived: keys.0 })
    }

    /// Whether the file's derived numbers are what the rules give. The character must have passed their checks.
    pub fn agrees_with_rules(&self, campaign: &Campaign) -> Checked<bool> {
        let rules = serde_json::to_value(Written::of(campaign, &self.character, Extras::default())).unwrap_or_default();
        self.derived.iter().try_fold(true, |agrees, (key, value)| {
            Ok(rules.get(key).ok_or_else(|| Problem::UnknownKey(key.clone()))? == value && agrees)
        })
    }
}

/// Some keys say briefly what others say in full, and the two must agree.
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
    Ok(Adventurer { build, rolls: RollsMade::default(), choices, failures: keys.or_empty("waiting_failures")? })
}

impl Keys {
    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Checked<T> {
        let value = self.0.remove(key).ok_or_else(|| Problem::MissingKey(key.to_owned()))?;
        serde_json::from_value(value).map_err(|error| Problem::WrongType { key: key.to_owned(), cause: cause(&error) })
    }

    fn or_empty<T: DeserializeOwned + Default>(&mut self, key: &str) -> Checked<T> {
        if self.0.contains_key(key) { self.take(key) } else { Ok(T::default()) }
    }

    /// A list of names, and another with something for each.
    fn pairs<D: DeserializeOwned, T>(
        &mut self,
        names: &'static str,
        details: &'static str,
        pair: impl Fn(String, D) -> T,
    ) -> Checked<Vec<T>> {
        let (first, second): (Vec<String>, Vec<D>) = (self.or_empty(names)?, self.or_empty(details)?);
        ensure(first.len() == second.len(), || Problem::Disagrees(names, details))?;
        Ok(first.into_iter().zip(second).map(|(name, detail)| pair(name, detail)).collect())
    }
}
