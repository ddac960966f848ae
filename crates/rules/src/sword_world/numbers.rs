//! The numbers on a sheet that follow from a build. Weapons and armor are not counted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::formulas::{ClassValue, SheetFigures};
use super::{Ability, Build, Class, Effect, Number, Options};

/// The numbers that a sheet lists as packages, by class.
pub(super) const PACKAGES: [Number; 5] = {
    use Number::*;
    [TechniquePackage, MovementPackage, Observation, Knowledge, Lore]
};

/// The numbers of a sheet. The maps hold only the classes that the character has.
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
    pub packages: BTreeMap<(Class, Number), i32>,
    /// Performance, Evocation and Force.
    pub class_checks: BTreeMap<Number, i32>,
}

/// How far a character moves, in metres.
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
    Package(Class, Number),
    ClassCheck(Number),
}

impl Build {
    pub fn numbers(&self, options: Options) -> Numbers {
        let figures = SheetFigures::of(self, options);
        let best = |number| figures.ways_to(number).map(|way| way.value).max().unwrap_or(0);
        let by_class = |number| highest(figures.ways_to(number), |way| way.class);
        let resisting = |number, ability| figures.as_adventurer(ability) + figures.added(number, None);
        let packages = figures.ways.iter().filter(|way| PACKAGES.contains(&way.number));
        let class_checks = (figures.ways.iter())
            .filter(|way| matches!(way.number, Number::Performance | Number::Evocation | Number::Force));
        Numbers {
            max_hp: self.max_hp(&figures),
            max_mp: self.max_mp(&figures),
            fortitude: resisting(Number::Fortitude, Ability::Vitality),
            willpower: resisting(Number::Willpower, Ability::Spirit),
            initiative: best(Number::Initiative),
            monster_knowledge: best(Number::MonsterKnowledge),
            movement: movement(&figures),
            magic_power: by_class(Number::MagicPower),
            accuracy: by_class(Number::Accuracy),
            evasion: by_class(Number::Evasion),
            extra_damage: by_class(Number::ExtraDamage),
            packages: highest(packages, |way| (way.class, way.number)),
            class_checks: highest(class_checks, |way| way.number),
        }
    }

    fn max_hp(&self, figures: &SheetFigures) -> i32 {
        let added = 3 * i32::from(figures.level) + figures.added(Number::MaxHp, None);
        figures.scores.vitality.saturating_add(added).saturating_add(self.hp_bonus)
    }

    fn max_mp(&self, figures: &SheetFigures) -> i32 {
        if figures.effects.contains(&Effect::NoMp) {
            return 0;
        }
        let levels: i32 = if figures.effects.contains(&Effect::MpByAdventurerLevel) {
            figures.level.into()
        } else {
            self.classes.iter().filter(|(class, _)| class.is_wizard()).map(|(_, &level)| i32::from(level)).sum()
        };
        let added = 3 * levels + figures.added(Number::MaxMp, None);
        figures.scores.spirit.saturating_add(added).saturating_add(self.mp_bonus)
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
        stats.extend(self.packages.iter().map(|(&(class, number), &value)| (Stat::Package(class, number), value)));
        stats.extend(self.class_checks.iter().map(|(&number, &value)| (Stat::ClassCheck(number), value)));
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

fn movement(figures: &SheetFigures) -> Movement {
    let pace = if figures.effects.contains(&Effect::DoubleMove) { 2 } else { 1 };
    let normal = figures.scores.agility.saturating_mul(pace).saturating_add(figures.added(Number::NormalMove, None));
    let limited = figures.effects.iter().find_map(|effect| match *effect {
        Effect::LimitedMove(metres) => Some(metres),
        _ => None,
    });
    Movement { limited: normal.min(limited.unwrap_or(3)), normal, full: normal.saturating_mul(3) }
}

/// The highest value under each key.
fn highest<'a, K: Ord>(ways: impl Iterator<Item = &'a ClassValue>, key: impl Fn(&ClassValue) -> K) -> BTreeMap<K, i32> {
    let mut values = BTreeMap::new();
    for way in ways {
        let value = values.entry(key(way)).or_insert(way.value);
        *value = way.value.max(*value);
    }
    values
}
