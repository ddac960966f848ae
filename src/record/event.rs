//! What an entry was: the part of the history that the numbers do not tell.

use serde::{Deserialize, Serialize};

use super::nesting::stored_flat;
use super::values::is_default;
use super::{
    Amount, Balance, Balances, ChannelId, CharacterId, CreationStep, Deed, EntryNo, GameEvent, Improvement, Lot,
    PostLink, RewardTerms, RoleId, Rules, System, Trade, UserId, Wish,
};

/// What an entry was. A reason that a command requires is None only once its character is deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    CampaignCreated {
        name: String,
        system: System,
    },
    ChannelBound {
        channel: ChannelId,
    },
    GmChanged {
        user: Option<UserId>,
        role: Option<RoleId>,
        removed: bool,
        /// Whether they are now a manager, if that was said.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        manages: Option<bool>,
    },
    LevelRoleSet {
        level: u32,
        role: Option<RoleId>,
    },
    LogChannelSet {
        channel: Option<ChannelId>,
    },
    NewsChannelSet {
        channel: Option<ChannelId>,
    },
    SettingChanged,
    CurrencyChanged,
    /// A file took the place of the rulebook.
    RulesApplied,
    BonusSet,
    Created,
    Imported,
    /// A newer file changed characters, and may have added some.
    Updated,
    Renamed,
    Linked,
    Favoured,
    Transferred,
    StatusSet,
    Edited {
        reason: Option<String>,
    },
    Approved,
    Declined,
    Erased,
    SessionStarted {
        title: Option<String>,
    },
    SessionBegun,
    SessionMoved {
        channel: ChannelId,
    },
    PartyChanged,
    /// The bot gave seats that had come free to those who waited longest.
    Seated,
    SessionCancelled {
        title: Option<String>,
    },
    SessionEnded {
        terms: Terms,
        fallen: Vec<CharacterId>,
        /// Where it was played, if that is known.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        channel: Option<ChannelId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        gm: Option<GmReward>,
    },
    SessionAmended {
        /// The entry that ended it.
        end: EntryNo,
        from: Terms,
        to: Terms,
    },
    /// A tally line was noted. With no session, it is an automatic failure that waits for one.
    Tallied {
        deed: Deed,
    },
    Struck {
        line: EntryNo,
        deed: Deed,
    },
    Awarded {
        asset: Asset,
        amount: Amount,
        reason: Option<String>,
        /// The post that it rewards.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        post: Option<PostLink>,
    },
    /// Characters were raised to the start of this level, or else of each one's next.
    LevelAwarded {
        to: Option<u32>,
        reason: Option<String>,
    },
    /// One of the rulebook's rewards was paid.
    Rewarded {
        reward: RewardTerms,
        reason: Option<String>,
        /// The GM's own character, who was paid for running the game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        gm: Option<CharacterId>,
        /// Whether a player took it for their own character.
        #[serde(default, skip_serializing_if = "is_default")]
        taken: bool,
    },
    /// A trait was bought. Only its change names it, so that the name goes when the character is deleted.
    Raised,
    Marked,
    /// Owed rolls were made for traits.
    Improved {
        rolls: Vec<Improvement>,
    },
    /// Each character was given so many of an item, or lost them. The name goes when they are all deleted.
    ItemAwarded {
        item: Option<String>,
        count: i64,
        reason: Option<String>,
    },
    /// An item was bought or sold. As in the next three, only the change names it.
    Traded {
        trade: Trade,
        /// The request that a GM approved, if it had to wait.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        request: Option<EntryNo>,
    },
    ItemUsed {
        reason: Option<String>,
    },
    /// The entry's first character gave an item to its second.
    ItemGiven,
    LootTaken,
    WeeksPaid {
        weeks: u32,
    },
    RateSet,
    PostsPaid {
        posts: u32,
    },
    AwaySet,
    /// A player said who a name on their copies is, or took it off their list.
    NameAnswered,
    EarningSet,
    Spent {
        amount: Amount,
        #[serde(default = "gold")]
        balance: Balance,
        reason: Option<String>,
    },
    /// The entry's first character gave something to its second.
    Gave {
        amount: Amount,
        balance: Balance,
        reason: Option<String>,
    },
    Requested {
        amount: Amount,
        balance: Balance,
        reason: Option<String>,
    },
    /// A player asked for something that the rules work out once a GM approves it.
    Asked {
        wish: Wish,
        reason: Option<String>,
    },
    RequestApproved {
        request: EntryNo,
        amount: Amount,
        balance: Balance,
        /// The reason that the request gave.
        reason: Option<String>,
    },
    RequestDeclined {
        request: EntryNo,
        reason: Option<String>,
    },
    /// Entries were undone. They are listed newest first, and there is at least one.
    Undid {
        entries: Vec<EntryNo>,
    },
    #[serde(skip)]
    Game(GameEvent),
}

stored_flat!(Event::Game(GameEvent), tag = "kind");

/// What the GM said at a session's end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub title: Option<String>,
    pub goal: Option<bool>,
    pub xp: i64,
    pub gold: Amount,
    pub shards: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reward: Option<RewardTerms>,
    /// The XP that takes the place of the goal's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base_xp: Option<i64>,
    /// How many growth rolls each survivor gets, if not one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub growth: Option<i64>,
    /// What each character gets of the game's other balances.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also: Balances,
    /// What the party can take, piece by piece. An amendment's terms leave it out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<Lot>,
}

/// What the GM's own character was paid for running a session, in a form that an amendment can work out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GmReward {
    pub character: CharacterId,
    pub percent: u32,
    /// The reward is the percentage of `xp` ÷ `among`, and of `gold`.
    pub xp: i64,
    pub among: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gold: Amount,
}

/// What `/award` gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Asset {
    Xp,
    Growth,
    /// Sword Shards, which the party holds together.
    Shards,
    #[serde(untagged)]
    Other(Balance),
}

impl Event {
    /// Why, in the words of whoever did it.
    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Edited { reason }
            | Self::Awarded { reason, .. }
            | Self::LevelAwarded { reason, .. }
            | Self::Rewarded { reason, .. }
            | Self::Asked { reason, .. }
            | Self::ItemAwarded { reason, .. }
            | Self::ItemUsed { reason }
            | Self::Spent { reason, .. }
            | Self::Gave { reason, .. }
            | Self::Requested { reason, .. }
            | Self::RequestApproved { reason, .. }
            | Self::RequestDeclined { reason, .. } => reason.as_deref(),
            _ => None,
        }
    }

    /// Whether any dice that it throws are those of a rulebook's formulas.
    pub fn is_by_the_rulebook(&self) -> bool {
        matches!(self, Self::Rewarded { .. } | Self::SessionEnded { .. } | Self::Improved { .. })
    }

    /// The GM's own character, if it paid them for running the game.
    pub fn gm_character(&self) -> Option<CharacterId> {
        match self {
            Self::SessionEnded { gm, .. } => gm.map(|reward| reward.character),
            Self::Rewarded { gm, .. } => *gm,
            _ => None,
        }
    }

    /// The reward that a player took, or asked for.
    pub fn reward_taken(&self) -> Option<&RewardTerms> {
        match self {
            Self::Rewarded { reward, taken: true, .. } | Self::Asked { wish: Wish::Reward { reward }, .. } => {
                Some(reward)
            }
            _ => None,
        }
    }

    /// Whether it brings a character into the campaign, so that its announcement shows their card.
    pub fn introduces(&self) -> bool {
        matches!(self, Self::Created | Self::Imported | Self::Approved)
            || matches!(self.creation_step(), Some(CreationStep::Chosen(_)))
    }

    /// Its part in making a character by dice, if it has one.
    pub fn creation_step(&self) -> Option<CreationStep<'_>> {
        if let Self::Game(event) = self { event.creation_step() } else { None }
    }
}

impl Terms {
    pub fn growth_rolls(&self) -> i64 {
        self.growth.unwrap_or(1)
    }

    /// What each member of the party gets for the goal, or in its place.
    pub fn goal_xp(&self, rules: &Rules) -> i64 {
        let by_goal = rules.goal_xp.map_or(0, |xp| xp[usize::from(self.goal.unwrap_or_default())]);
        self.base_xp.unwrap_or(by_goal)
    }
}

impl GmReward {
    /// The XP and the gold, each rounded down to what its balance can hold, and in full the rest of what the terms give each.
    pub fn pay(&self, rules: &Rules, terms: &Terms) -> Balances {
        let share =
            |of: i64, among: u32| (i128::from(of) * i128::from(self.percent) / i128::from(among.max(1)) / 100) as i64;
        let gold = Amount::from_hundredths(share(self.gold.hundredths(), 1));
        let pay = [
            (Balance::XpTotal, share(self.xp, self.among).into()),
            (Balance::Gold, if rules.gold_is_whole { gold.units().into() } else { gold }),
            (Balance::GrowthRolls, terms.growth_rolls().into()),
        ];
        pay.into_iter().filter(|(balance, _)| rules.balances.contains(balance)).collect::<Balances>().plus(&terms.also)
    }
}

impl Asset {
    /// The balance that it adds to. Shards have none, since they are no one character's.
    pub fn balance(&self) -> Option<Balance> {
        match self {
            Self::Xp => Some(Balance::XpTotal),
            Self::Growth => Some(Balance::GrowthRolls),
            Self::Shards => None,
            Self::Other(balance) => Some(balance.clone()),
        }
    }
}

fn gold() -> Balance {
    Balance::Gold
}
