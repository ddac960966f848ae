//! What each class learns with its levels, up to 15. Japanese names and levels are from ytsheet2; English names and
//! prerequisites are from goyslop. A `*` marks an English name that is model-translated.
//!
//! Each row is: the editions that have it, the class level that it needs, and its English and Japanese names. Earlier
//! techniques and feats are asked for in 2.5 only.

mod alchemist;
mod aristocrat;
mod artisan;
mod bard;
mod dark_hunter;
mod enhancer;
mod geomancer;
mod mystic;
mod physical_master;
mod rider;
mod warlord;

use super::Ability::*;
use super::Class::{DarkHunter, PhysicalMaster, Rider, Warlord};
use super::Number::*;
use super::effect::opens;
use super::row::Requires::{Is, Knows, Learned};
use super::row::{LearnableRow, Variant, row};
use super::{Edition, Race, TechniqueKind};

pub(super) const TABLES: &[(TechniqueKind, &[LearnableRow])] = &[
    (TechniqueKind::Technique, enhancer::TECHNIQUES),
    (TechniqueKind::Spellsong, bard::SPELLSONGS),
    (TechniqueKind::Finale, bard::FINALES),
    (TechniqueKind::Stunt, rider::STUNTS),
    (TechniqueKind::Evocation, alchemist::EVOCATIONS),
    (TechniqueKind::Stratagem, warlord::STRATAGEMS),
    (TechniqueKind::Maneuver, warlord::MANEUVERS),
    (TechniqueKind::Infusion, physical_master::INFUSIONS),
    (TechniqueKind::Divination, mystic::DIVINATIONS),
    (TechniqueKind::Seal, artisan::SEALS),
    (TechniqueKind::Dignity, aristocrat::DIGNITIES),
    (TechniqueKind::Aspect, geomancer::ASPECTS),
    (TechniqueKind::EssenceWeaving, dark_hunter::ESSENCE_WEAVINGS),
];

const fn both(level: u8, name: &'static str, japanese: &'static str) -> LearnableRow {
    row(level, name, japanese, &[])
}

const fn v2_0(level: u8, name: &'static str, japanese: &'static str) -> LearnableRow {
    LearnableRow { only: Some(Edition::V2_0), ..both(level, name, japanese) }
}

const fn v2_5(level: u8, name: &'static str, japanese: &'static str) -> LearnableRow {
    LearnableRow { only: Some(Edition::V2_5), ..both(level, name, japanese) }
}
