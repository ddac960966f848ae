//! What only Rolemaster is offered.

use crate::discord::offered::table::Row;
use crate::record::{Campaign, System};

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    ("tally critical", is_played),
    ("tally critical-taken", is_played),
    ("tally foe", is_played),
    ("tally hit-points", is_played),
    ("tally idea", is_played),
    ("tally kill", is_played),
    ("tally maneuver", is_played),
    ("tally money", is_played),
    ("tally spell", is_played),
    ("tally travel", is_played),
];

fn is_played(campaign: &Campaign) -> bool {
    campaign.system == System::Rolemaster
}
