//! Who may do what an entry did, and who may take it back.
//!
//! No match here has a wildcard arm, so no event or change can be added without deciding that.

use super::{Change, Event, Presence, Status};

/// The sorts of event, as far as powers go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Permanent(Permanent),
    /// A manager's change to the campaign's rules.
    Rule,
    /// A payment on a GM's word.
    Payout,
    /// A GM's change to a sheet, which the rules do not check.
    Correction,
    /// Any other decision of a GM's.
    Decision,
    /// What posts have earned at the campaign's rates.
    PostPay,
    WeeklyPay,
    /// A player's choice that the character then plays with.
    Purchase,
    /// Any other step that a player takes as a GM would.
    Step,
    /// A step that a player takes within limits, and a GM beyond them.
    LimitedStep,
    Gift,
    /// A player's dice, which stand.
    Roll,
}

/// Why `/undo` does not take an event: it changed who may do what and where, which has rules of its own, or it cannot
/// be reversed at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Permanent {
    Campaign,
    Channel,
    Gm,
    LevelRole,
    LogChannel,
    NewsChannel,
    SessionMove,
    Favourite,
    Deletion,
    Undo,
}

/// The least that someone must be to undo an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undoer {
    /// The player who made it, if it was a slip.
    Player,
    /// The player who was given something.
    Receiver,
    Gm,
    Manager,
    Nobody(Permanent),
}

impl Event {
    pub fn act(&self) -> Act {
        match self {
            Self::CampaignCreated { .. } => Act::Permanent(Permanent::Campaign),
            Self::ChannelBound { .. } => Act::Permanent(Permanent::Channel),
            Self::GmChanged { .. } => Act::Permanent(Permanent::Gm),
            Self::LevelRoleSet { .. } => Act::Permanent(Permanent::LevelRole),
            Self::LogChannelSet { .. } => Act::Permanent(Permanent::LogChannel),
            Self::NewsChannelSet { .. } => Act::Permanent(Permanent::NewsChannel),
            Self::SessionMoved { .. } => Act::Permanent(Permanent::SessionMove),
            Self::Favoured => Act::Permanent(Permanent::Favourite),
            Self::Erased => Act::Permanent(Permanent::Deletion),
            Self::Undid { .. } => Act::Permanent(Permanent::Undo),
            Self::SettingChanged | Self::CurrencyChanged | Self::RulesApplied => Act::Rule,
            Self::RateSet | Self::BonusSet => Act::Rule,
            Self::Rewarded { taken: true, .. } | Self::Asked { .. } => Act::Step,
            Self::Awarded { .. }
            | Self::LevelAwarded { .. }
            | Self::Rewarded { taken: false, .. }
            | Self::SessionEnded { .. }
            | Self::SessionAmended { .. }
            | Self::RequestApproved { .. } => Act::Payout,
            Self::Edited { .. } | Self::Updated => Act::Correction,
            Self::Transferred
            | Self::Approved
            | Self::Declined
            | Self::RequestDeclined { .. }
            | Self::SessionStarted { .. }
            | Self::SessionBegun
            | Self::Seated
            | Self::SessionCancelled { .. } => Act::Decision,
            Self::PostsPaid { .. } => Act::PostPay,
            Self::WeeksPaid { .. } => Act::WeeklyPay,
            Self::Created
            | Self::Imported
            | Self::Renamed
            | Self::Linked
            | Self::Spent { .. }
            | Self::Requested { .. }
            | Self::AwaySet
            | Self::NameAnswered
            | Self::EarningSet => Act::Step,
            Self::StatusSet | Self::PartyChanged | Self::Tallied { .. } | Self::Struck { .. } => Act::LimitedStep,
            Self::Marked => Act::LimitedStep,
            Self::Raised => Act::Purchase,
            Self::Improved { .. } => Act::Roll,
            Self::Gave { .. } | Self::ItemGiven => Act::Gift,
            Self::ItemAwarded { .. } | Self::Traded { request: Some(_), .. } => Act::Payout,
            Self::Traded { request: None, .. } | Self::ItemUsed { .. } | Self::LootTaken => Act::Step,
            Self::Game(event) => event.act(),
        }
    }

    pub fn undoer(&self) -> Undoer {
        match self.act() {
            Act::Permanent(why) => Undoer::Nobody(why),
            Act::Rule => Undoer::Manager,
            Act::Payout | Act::Correction | Act::Decision | Act::PostPay | Act::WeeklyPay | Act::Roll => Undoer::Gm,
            Act::Purchase | Act::Step | Act::LimitedStep => Undoer::Player,
            Act::Gift => Undoer::Receiver,
        }
    }

    pub fn can_be_undone(&self) -> bool {
        !matches!(self.undoer(), Undoer::Nobody(_))
    }

    /// Whether it pays for play. Weekly pay comes to everyone, whether or not they play.
    pub fn is_payout(&self) -> bool {
        match self.act() {
            Act::Payout | Act::PostPay => true,
            Act::Permanent(_) | Act::Rule | Act::Correction | Act::Decision | Act::WeeklyPay => false,
            Act::Purchase | Act::Step | Act::LimitedStep | Act::Gift | Act::Roll => false,
        }
    }

    /// Whether the rules decide all that it gains, so that it makes no difference who does it.
    pub fn gains_by_the_rules(&self) -> bool {
        match self.act() {
            Act::PostPay | Act::WeeklyPay | Act::Purchase | Act::Step | Act::Roll => true,
            Act::Permanent(_) | Act::Rule | Act::Payout | Act::Correction | Act::Decision => false,
            Act::LimitedStep | Act::Gift => false,
        }
    }
}

impl Change {
    /// Whether it leaves the character, or their new player, better off.
    pub fn is_gain(&self) -> bool {
        match self {
            Self::Presence { to, .. } => *to == Presence::Approved,
            Self::Player { to, .. } => to.is_some(),
            Self::Status { from, to } => *to == Status::Active || *from == Status::Retired,
            Self::Balance { balance, from, to } => balance.worth_of(*to - *from).is_positive(),
            Self::Item { from, to, .. } => to > from,
            Self::Trait { change } => change.is_gain(),
            Self::Sheet(change) => change.is_gain(),
            // A level follows from the others.
            Self::Name { .. } | Self::Links { .. } | Self::Level { .. } => false,
        }
    }
}
