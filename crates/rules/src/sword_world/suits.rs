//! Which classes a feat is of use to. It only sorts what is offered, and is this project's judgement, not a rule.

use super::Class::{self, *};
use super::row::{LearnableRow, Requires};
use super::{Build, Feat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suits {
    AnyOf(&'static [Class]),
    Only(Class),
    Wizards,
    /// A Marksman or a wizard-type class.
    Aimers,
    /// A warrior who also has a wizard-type class.
    MagicWarriors,
}

const MELEE: Suits = Suits::AnyOf(&[Fighter, Grappler, Fencer, BattleDancer]);
const WARRIORS: Suits = Suits::AnyOf(&[Fighter, Grappler, Fencer, BattleDancer, Marksman]);

/// Whom each feat suits, by the name of a variant, or else of the first feat of a series. A feat that asks for a class
/// suits that class, and one that is not here suits those who fight hand to hand.
#[rustfmt::skip]
const SUITS: &[(Suits, &[&str])] = &[
    (Suits::Wizards,            &["Capacity", "Cheat Cast", "Critical Cast", "Double Cast", "MP Save", "Magic Control",
                                  "Magic Convergence", "Mako Stones Master", "Marionette", "Metamagic",
                                  "Metamagic Master", "Powerful Magic", "Quick Cast", "Universal Metamagic",
                                  "Violentcast", "Wordbreak", "Guided Magic"]),
    (Suits::Aimers,             &["Footwork", "Hawk Eye", "Targeting"]),
    (Suits::MagicWarriors,      &["Improved Mana Strike", "Mana Strike", "Multi-Action"]),
    (WARRIORS,                  &["Aimed Attack", "Dual Technique", "Dual Wielding", "Pinpoint Attack", "Throwing",
                                  "Thrown", "Twin Strike", "Weapon Master"]),
    (Suits::Only(Marksman),     &["Blowgun", "Bow", "Crossbow", "Gun", "Precise Shot", "Snipe"]),
    (Suits::Only(Grappler),     &["Armor Piercer", "Wrestling"]),
    (Suits::Only(Artisan),      &["Artifact Proficiency A"]),
    (Suits::Only(Bibliomancer), &["Grimoire Proficiency A", "Grimoire Proficiency S"]),
    (Suits::Only(Mystic),       &["Cost Halving"]),
];

impl Suits {
    pub fn of(row: &LearnableRow, series: &str, variant: Option<&str>) -> Self {
        let listed = |name| SUITS.iter().find(|(_, names)| names.contains(&name)).map(|&(suits, _)| suits);
        let asked = row.requires.iter().find_map(|requires| match requires {
            Requires::Level(_, classes) => Some(Self::AnyOf(classes)),
            _ => None,
        });
        let by_variant = variant.and_then(|variant| Class::find(variant).map(Self::Only).or_else(|| listed(variant)));
        by_variant.or(asked).or_else(|| listed(series)).unwrap_or(MELEE)
    }
}

impl Build {
    /// The level of the best class that has a use for `feat`, or 0 if none has.
    pub fn suitability(&self, feat: &Feat) -> u8 {
        let best = |uses: &dyn Fn(Class) -> bool| {
            self.classes.iter().filter(|&(&class, _)| uses(class)).map(|(_, &level)| level).max().unwrap_or(0)
        };
        match feat.kind.suits {
            Suits::AnyOf(classes) => best(&|class| classes.contains(&class)),
            Suits::Only(class) => self.class_level(class),
            Suits::Wizards => best(&Class::is_wizard),
            Suits::Aimers => best(&|class| class == Marksman || class.is_wizard()),
            Suits::MagicWarriors => best(&Class::is_warrior).min(best(&Class::is_wizard)),
        }
    }
}
