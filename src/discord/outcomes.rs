//! The answers to actions that can end in more than one way, for commands and buttons alike.

use super::call::Call;
use super::views;
use crate::actions::campaign::settings::SettingOutcome;
use crate::actions::files::updates::Answered;
use crate::actions::history::undo::Undoing;
use crate::actions::{Payout, Result};

pub fn paid(call: &Call, payout: Payout) -> Result<()> {
    match payout {
        Payout::Paid(recorded) => call.announce(recorded),
        Payout::Repeat { first, offer } => call.privately(|| views::entry::announcement::repeat(&first, offer)),
        Payout::Everyone { campaign, count, left_out, offer } => {
            call.privately(|| views::entry::announcement::pay_all(count, &left_out, offer).of(campaign))
        }
    }
}

pub fn set_up(call: &Call, setup: SettingOutcome) -> Result<()> {
    match setup {
        SettingOutcome::Done(recorded) => call.announce(recorded),
        SettingOutcome::WouldLower { campaign, lowered, offer } => {
            call.privately(|| views::campaign::would_lower(&lowered, offer).of(campaign))
        }
    }
}

pub fn undone(call: &Call, undoing: Undoing) -> Result<()> {
    match undoing {
        Undoing::Done(recorded) => call.announce(recorded),
        Undoing::Blocked(blocked) => call.privately(|| views::history::entries::blocked(&blocked, 0)),
    }
}

pub fn answered(call: &Call, answer: Answered) -> Result<()> {
    match answer {
        Answered::Done(recorded) => call.announce(recorded),
        Answered::Outdated(now) => call.privately(|| views::files::updates::outdated(&now)),
        Answered::Declined(character) => call.publicly(|| views::files::updates::declined(&character)),
    }
}
