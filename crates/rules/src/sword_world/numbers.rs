//! The numbers on a sheet that follow from a build. Weapons and armor are not counted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Ability, Build, Class, Effect, FeatRules, Number, Race, bonus};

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
        let mut feats: Vec<_> = self.known_feats().chain(self.earned_feats(FeatRules::Core)).collect();
        feats.retain(|feat| !feat.effects.is_empty());
        feats.sort_by_key(|feat| feat.family);
        feats.dedup_by_key(|feat| feat.family);
        let racial = self.known_race().map_or(&[][..], Race::effects);
        let effects = feats.iter().flat_map(|feat| feat.effects).chain(racial).copied().collect();
        let sheet = Sheet { build: self, level: self.level(), effects };
        let check = |class, ability| sheet.check(class, ability).unwrap_or(0);
        Numbers {
            max_hp: sheet.max_hp(),
            max_mp: sheet.max_mp(),
            fortitude: sheet.resistance(Number::Fortitude, Ability::Vitality),
            willpower: sheet.resistance(Number::Willpower, Ability::Spirit),
            initiative: check(Class::Scout, Ability::Agility),
            monster_knowledge: check(Class::Sage, Ability::Intelligence)
                .max(check(Class::Rider, Ability::Intelligence)),
            movement: sheet.movement(),
            magic_power: sheet.by_class(Number::MagicPower, Class::is_wizard, Ability::Intelligence),
            accuracy: sheet.by_class(Number::Accuracy, Class::is_warrior, Ability::Dexterity),
            evasion: sheet.by_class(Number::Evasion, |it| it.is_warrior() && it != Class::Marksman, Ability::Agility),
            extra_damage: sheet.by_class(Number::ExtraDamage, Class::is_warrior, Ability::Strength),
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
    level: u8,
    /// Those of the race, and of each feat that is chosen, replaced or automatic.
    effects: Vec<Effect>,
}

impl Sheet<'_> {
    fn max_hp(&self) -> i32 {
        let added = 3 * i32::from(self.level) + self.added(Number::MaxHp, None);
        self.build.abilities.vitality.saturating_add(added).saturating_add(self.build.hp_bonus)
    }

    fn max_mp(&self) -> i32 {
        if self.effects.contains(&Effect::NoMp) {
            return 0;
        }
        let levels: i32 = if self.effects.contains(&Effect::MpByAdventurerLevel) {
            self.level.into()
        } else {
            self.build.classes.iter().filter(|(class, _)| class.is_wizard()).map(|(_, &level)| i32::from(level)).sum()
        };
        let added = 3 * levels + self.added(Number::MaxMp, None);
        self.build.abilities.spirit.saturating_add(added).saturating_add(self.build.mp_bonus)
    }

    fn resistance(&self, number: Number, ability: Ability) -> i32 {
        i32::from(self.level) + bonus(self.build.abilities[ability]) + self.added(number, None)
    }

    fn movement(&self) -> Movement {
        let pace = if self.effects.contains(&Effect::DoubleMove) { 2 } else { 1 };
        let normal = self.build.abilities.agility.saturating_mul(pace);
        let normal = normal.saturating_add(self.added(Number::NormalMove, None));
        let limited = self.effects.iter().find_map(|effect| match *effect {
            Effect::LimitedMove(metres) => Some(metres),
            _ => None,
        });
        Movement { limited: normal.min(limited.unwrap_or(3)), normal, full: normal.saturating_mul(3) }
    }

    fn packages(&self) -> BTreeMap<(Class, Ability), i32> {
        PACKAGES
            .into_iter()
            .flat_map(|(class, abilities)| abilities.iter().map(move |&ability| (class, ability)))
            .filter_map(|(class, ability)| Some(((class, ability), self.check(class, ability)?)))
            .collect()
    }

    /// For each class held that `gives` the number, or that an effect opens it to.
    fn by_class(&self, number: Number, gives: fn(Class) -> bool, ability: Ability) -> BTreeMap<Class, i32> {
        let counts = |&class: &Class| gives(class) || self.effects.contains(&Effect::Opens(number, class, ability));
        let value = |class| Some((class, self.check(class, ability)? + self.added(number, Some(class))));
        self.build.classes.keys().copied().filter(counts).filter_map(value).collect()
    }

    /// Class level plus ability bonus. Without the class, not even the bonus counts.
    fn check(&self, class: Class, ability: Ability) -> Option<i32> {
        let level = self.build.class_level(class);
        (level > 0).then(|| i32::from(level) + bonus(self.build.abilities[ability]))
    }

    fn added(&self, number: Number, class: Option<Class>) -> i32 {
        self.effects.iter().map(|effect| effect.added(number, class, self.level)).sum()
    }
}
