//! Rolemaster in words.

use rules::rolemaster::{Danger, DeedRefusal, Difficulty, FoeState, Way};

use crate::refusal::games::rolemaster::RolemasterRefusal;
use crate::text::refusals::listed;
use crate::text::terms::from_a_message;
use crate::text::{quoted, t};

from_a_message!(Danger = term_danger, Difficulty = term_difficulty, FoeState = term_foe_state, Way = term_way);

pub(super) fn refusal(why: &RolemasterRefusal) -> String {
    match why {
        RolemasterRefusal::ResultOrSkill => t!(refuse_result_or_skill),
        RolemasterRefusal::BadSeverity(typed) => t!(refuse_bad_severity, typed = quoted(typed)),
        RolemasterRefusal::Deed(why) => deed(why),
    }
}

fn deed(why: &DeedRefusal) -> String {
    match why {
        DeedRefusal::FoeNeedsLevel { name, alike } => {
            t!(refuse_foe_needs_level, name, count = alike.len(), alike = listed(alike))
        }
        DeedRefusal::FoeHasLevel(foe) => t!(refuse_foe_has_level, name = foe.name, level = foe.level),
        DeedRefusal::FoeAlreadyNamed { name, suggestion } => t!(refuse_foe_already_named, name, suggestion),
        DeedRefusal::AlreadyKilled { name, suggestion } => t!(refuse_already_killed, name, suggestion),
        DeedRefusal::KillNeedsLiveFoe => t!(refuse_kill_needs_live_foe),
        DeedRefusal::CreatorSupports => t!(refuse_creator_supports),
        DeedRefusal::ZeroWeight => t!(refuse_zero_weight),
    }
}
