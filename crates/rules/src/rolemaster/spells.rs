//! The spell point table.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What one casting is worth. A level of 0 counts as 1 in the table, which has no such row or column.
pub fn spell_points(rule: SpellPoints, caster_level: u32, spell_level: u32) -> i64 {
    match rule {
        SpellPoints::Table => {
            let index = |level: u32| level.clamp(1, 10) as usize - 1;
            let above_ten = |level: u32| i64::from(level.saturating_sub(10));
            let (row, per_caster_level) = TABLE[index(spell_level)];
            row[index(caster_level)] + per_caster_level * above_ten(caster_level) + 10 * above_ten(spell_level)
        }
        SpellPoints::Formula => (100 - 10 * i64::from(caster_level) + 10 * i64::from(spell_level)).clamp(0, 200),
    }
}

/// How spells are priced. The page prints a table and a formula that disagree in most cells, so a campaign picks one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SpellPoints {
    #[default]
    Table,
    Formula,
}

/// A row for each spell level. The irregular cells are as printed.
#[rustfmt::skip]
const TABLE: [([i64; 10], i64); 10] = [
    // Caster's level                                    Each above 10
    //  1    2    3    4    5    6    7    8    9   10
    ([ 90,  80,  70,  60,  50,  40,  30,  20,  20,  10],  5),
    ([100,  90,  80,  70,  60,  50,  40,  30,  30,  20], 10),
    ([110, 100,  90,  80,  70,  60,  50,  40,  40,  30], 15),
    ([120, 110, 100,  90,  80,  70,  60,  50,  50,  40], 20),
    ([125, 120, 110, 100,  90,  80,  70,  60,  60,  50], 25),
    ([130, 125, 120, 110, 100,  90,  80,  70,  70,  60], 30),
    ([135, 130, 125, 120, 110, 100,  90,  80,  70,  70], 35),
    ([140, 135, 130, 125, 120, 110, 100,  90,  80,  70], 40),
    ([145, 140, 135, 130, 125, 120, 110, 100,  90,  80], 45),
    ([150, 145, 140, 135, 130, 125, 120, 110, 100,  90], 50),
];
