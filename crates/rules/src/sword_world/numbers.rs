//! The numbers on a sheet that follow from a build. Weapons and armor are not counted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Ability, Build, Class, FeatRules, Race, bonus};

/// The checks that a class's level is added to, by ability.
const PACKAGES: [(Class, &[Ability]); 3] = [
    (Class::Scout, &[Ability::Dexterity, Ability::Agility, Ability::Intelligence]),
    (Class::Ranger, &[Ability::Dexterity, Ability::Agility, Ability::Intelligence]),
    (Class::Sage, &[Ability::Intelligence]),
];

/// The maps hold only the classes that the character has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub max_hp: i32,
    pub max_mp: i32,
    pub fortitude: i32,
    pub willpower: i32,
    pub initiative: i32,
    pub monster_knowledge: i32,
    pub movement: Movement,
    pub magic_power: BTreeMap<Class, i32>,
    pub accuracy: BTreeMap<Class, i32>,
    pub evasion: BTreeMap<Class, i32>,
    pub extra_damage: BTreeMap<Class, i32>,
    pub packages: BTreeMap<(Class, Ability), i32>,
}

/// In metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    pub limited: i32,
    pub normal: i32,
    pub full: i32,
}

/// Names one of the [`Numbers`]. Stats sort in sheet order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stat {
    MaxHp,
    MaxMp,
    Fortitude,
    Willpower,
    Initiative,
    MonsterKnowledge,
    LimitedMove,
    NormalMove,
    FullMove,
    MagicPower(Class),
    Accuracy(Class),
    Evasion(Class),
    ExtraDamage(Class),
    Package(Class, Ability),
}

impl Build {
    pub fn numbers(&self) -> Numbers {
        // The feats that only the revised rules grant change no number.
        let feats = self.known_feats().chain(self.earned_feats(FeatRules::Core)).map(|feat| feat.family).collect();
        let sheet = Sheet { build: self, level: self.level().into(), race: self.known_race(), feats };
        let check = |class, ability| sheet.check(class, ability).unwrap_or(0);
        Numbers {
            max_hp: sheet.max_hp(),
            max_mp: sheet.max_mp(),
            fortitude: sheet.level + bonus(self.abilities.vitality),
            willpower: sheet.willpower(),
            initiative: check(Class::Scout, Ability::Agility),
            monster_knowledge: check(Class::Sage, Ability::Intelligence)
                .max(check(Class::Rider, Ability::Intelligence)),
            movement: sheet.movement(),
            magic_power: sheet.by_class(Class::is_wizard, Ability::Intelligence, |class| sheet.added_magic(class)),
            accuracy: sheet.by_class(Class::is_warrior, Ability::Dexterity, |_| sheet.added_accuracy()),
            evasion: sheet.by_class(
                |class| sheet.evades_as(class),
                Ability::Agility,
                |class| sheet.added_evasion(class),
            ),
            extra_damage: sheet.by_class(Class::is_warrior, Ability::Strength, |_| 0),
            packages: sheet.packages(),
        }
    }
}

impl Numbers {
    /// Every number, in sheet order.
    pub fn stats(&self) -> Vec<(Stat, i32)> {
        let mut stats = vec![
            (Stat::MaxHp, self.max_hp),
            (Stat::MaxMp, self.max_mp),
            (Stat::Fortitude, self.fortitude),
            (Stat::Willpower, self.willpower),
            (Stat::Initiative, self.initiative),
            (Stat::MonsterKnowledge, self.monster_knowledge),
            (Stat::LimitedMove, self.movement.limited),
            (Stat::NormalMove, self.movement.normal),
            (Stat::FullMove, self.movement.full),
        ];
        stats.extend(self.magic_power.iter().map(|(&class, &value)| (Stat::MagicPower(class), value)));
        stats.extend(self.accuracy.iter().map(|(&class, &value)| (Stat::Accuracy(class), value)));
        stats.extend(self.evasion.iter().map(|(&class, &value)| (Stat::Evasion(class), value)));
        stats.extend(self.extra_damage.iter().map(|(&class, &value)| (Stat::ExtraDamage(class), value)));
        stats.extend(self.packages.iter().map(|(&(class, ability), &value)| (Stat::Package(class, ability), value)));
        stats
    }
}

impl Stat {
    /// Whether this is a number that 2d6 is added to.
    pub fn is_check(self) -> bool {
        use Stat::*;
        !matches!(self, MaxHp | MaxMp | LimitedMove | NormalMove | FullMove | ExtraDamage(_))
    }
}

/// A build with its names looked up once, for all the formulas to share.
///
/// Levels and bonuses are far too small to overflow. Only the sums that take a whole score have to saturate.
struct Sheet<'a> {
    build: &'a Build,
    level: i32,
    race: Option<Race>,
    /// Chosen, replaced and automatic. A II feat therefore brings its predecessor along, and adds only the difference.
    feats: Vec<&'static str>,
}

impl Sheet<'_> {
    fn max_hp(&self) -> i32 {
        let feats = self.feat("Tenacity", 15) + self.feat("Tenacity II", 15) + self.feat("Toughness", 15);
        self.build.abilities.vitality.saturating_add(3 * self.level + feats).saturating_add(self.build.hp_bonus)
    }

    fn max_mp(&self) -> i32 {
        let wizard_levels = self.build.classes.iter().filter(|(class, _)| class.is_wizard());
        let wizard_levels: i32 = wizard_levels.map(|(_, &level)| i32::from(level)).sum();
        let from_levels = match self.race {
            Some(Race::Grassrunner) => return 0,
            Some(Race::ManaFlare) => 3 * self.level,
            Some(Race::Fluorite) => 3 * wizard_levels + self.by_tier([15, 30, 45]),
            _ => 3 * wizard_levels,
        };
        let added = from_levels + self.feat("Capacity", 15);
        self.build.abilities.spirit.saturating_add(added).saturating_add(self.build.mp_bonus)
    }

    fn willpower(&self) -> i32 {
        let racial = if self.race == Some(Race::Shadow) { self.by_tier([4, 4, 6]) } else { 0 };
        self.level + bonus(self.build.abilities.spirit) + racial
    }

    fn movement(&self) -> Movement {
        let pace = if self.race == Some(Race::Centaur) { 2 } else { 1 };
        let normal = self.build.abilities.agility.saturating_mul(pace).saturating_add(self.feat("Fleet Footed", 10));
        let limited = if self.has("Footwork") { 10 } else { 3 };
        Movement { limited: normal.min(limited), normal, full: normal.saturating_mul(3) }
    }

    fn added_magic(&self, class: Class) -> i32 {
        let racial = match self.race {
            Some(Race::Newman) => self.by_tier([1, 1, 2]),
            Some(Race::Sentian) if class == Class::Priest => self.by_tier([0, 1, 2]),
            _ => 0,
        };
        racial + self.feat("Powerful Magic", 1) + self.feat("Powerful Magic II", 1)
    }

    fn added_accuracy(&self) -> i32 {
        self.feat("Pinpoint Attack", 1) + self.feat("Pinpoint Attack II", 1)
    }

    fn evades_as(&self, class: Class) -> bool {
        class.is_warrior() && (class != Class::Marksman || self.has("Archer's Grace"))
    }

    fn added_evasion(&self, class: Class) -> i32 {
        let as_fencer = if class == Class::Fencer { self.feat("Evasive Maneuvers II", 1) } else { 0 };
        self.feat("Evasive Maneuvers", 1) + as_fencer
    }

    fn packages(&self) -> BTreeMap<(Class, Ability), i32> {
        PACKAGES
            .into_iter()
            .flat_map(|(class, abilities)| abilities.iter().map(move |&ability| (class, ability)))
            .filter_map(|(class, ability)| Some(((class, ability), self.check(class, ability)?)))
            .collect()
    }

    /// For each class held that `counts`: its check with `ability`, plus what is `added`.
    fn by_class(
        &self,
        counts: impl Fn(Class) -> bool,
        ability: Ability,
        added: impl Fn(Class) -> i32,
    ) -> BTreeMap<Class, i32> {
        let classes = self.build.classes.keys().copied().filter(|&class| counts(class));
        classes.filter_map(|class| Some((class, self.check(class, ability)? + added(class)))).collect()
    }

    /// Class level plus ability bonus. Without the class, not even the bonus counts.
    fn check(&self, class: Class, ability: Ability) -> Option<i32> {
        let level = self.build.class_level(class);
        (level > 0).then(|| i32::from(level) + bonus(self.build.abilities[ability]))
    }

    /// Racial gifts grow at adventurer levels 6 and 11.
    fn by_tier(&self, [at_first, from_6, from_11]: [i32; 3]) -> i32 {
        match self.level {
            ..6 => at_first,
            6..11 => from_6,
            11.. => from_11,
        }
    }

    /// `amount` with the feat, and nothing without.
    fn feat(&self, name: &str, amount: i32) -> i32 {
        if self.has(name) { amount } else { 0 }
    }

    fn has(&self, feat: &str) -> bool {
        self.feats.contains(&feat)
    }
}
