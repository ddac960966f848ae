//! Travel points.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Factor;

/// What each traveller earns for a journey through unfamiliar country.
pub(super) fn travel_points(miles: i64, by: Way, danger: Danger) -> i64 {
    danger.factor().of(miles) / by.miles_per_point()
}

/// How a journey is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Way {
    #[default]
    Land,
    Sea,
    Air,
}

impl Way {
    pub fn miles_per_point(self) -> i64 {
        match self {
            Self::Land => 1,
            Self::Sea | Self::Air => 10,
        }
    }
}

/// How dangerous the country is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Danger {
    Civilized,
    #[default]
    Normal,
    Dangerous,
    Extreme,
}

impl Danger {
    /// The multiplier of travel points.
    pub fn factor(self) -> Factor {
        match self {
            Self::Civilized => Factor::new(1, 2),
            Self::Normal => Factor::new(1, 1),
            Self::Dangerous => Factor::new(2, 1),
            Self::Extreme => Factor::new(3, 1),
        }
    }
}
