//! A campaign: one game, with its own rules, GMs and characters.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use rules::names::key;
use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{
    Amount, Balance, Balances, CampaignId, ChannelId, Character, Currency, LevelRoles, RoleId, Rules, Settings, System,
    UserId,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    #[serde(skip)]
    pub id: CampaignId,
    pub name: String,
    pub system: System,
    pub settings: Settings,
    pub staff: Staff,
    /// The role for each level. A character earns the highest that they have reached.
    pub level_roles: BTreeMap<u32, RoleId>,
    /// What each role's posts earn, as a percentage.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bonuses: BTreeMap<RoleId, u32>,
    /// Its own currencies, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub currencies: BTreeMap<String, Currency>,
    /// The latest Monday for which nothing weekly is due. It moves back only if a wrong clock set it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paid_up_to: Option<Date>,
    /// Where each change is copied to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub log_channel: Option<ChannelId>,
    /// Where the bot's own announcements and questions go.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub news_channel: Option<ChannelId>,
    /// Where `/posting set` was last typed, and that thread's parent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub payday_channels: Vec<ChannelId>,
    /// Whether it has outlived another campaign, and so does not spread to every channel as a server's only one
    /// otherwise does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keeps_to_its_channels: bool,
    /// The keys of the names that its characters have given their traits, with a group of each. It is filled in only for reading a
    /// roster, whose columns may be headed with them.
    #[serde(skip)]
    pub trait_names: BTreeMap<String, String>,
}

/// Who runs a campaign, beside those with Manage Server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Staff {
    pub creator: Option<UserId>,
    pub users: BTreeSet<UserId>,
    pub roles: BTreeSet<RoleId>,
    /// Those of `users` who were named managers. The creator is one in any case.
    pub managing_users: BTreeSet<UserId>,
    /// Those of `roles` that were named managers.
    pub managing_roles: BTreeSet<RoleId>,
}

impl Campaign {
    /// A campaign that is not stored yet, and so has no id.
    pub fn new(name: String, system: System, creator: Option<UserId>) -> Self {
        Self {
            id: CampaignId::default(),
            name,
            system,
            settings: Settings::of(system),
            staff: Staff::of(creator),
            level_roles: BTreeMap::new(),
            bonuses: BTreeMap::new(),
            currencies: BTreeMap::new(),
            paid_up_to: None,
            log_channel: None,
            news_channel: None,
            payday_channels: Vec::new(),
            keeps_to_its_channels: false,
            trait_names: BTreeMap::new(),
        }
    }

    /// A campaign with a system's default rules, to read a file by where no real one is at hand.
    pub fn stand_in(system: System) -> Self {
        Self::new(<&str>::from(system).to_owned(), system, None)
    }

    /// The built-in balances that are in use, and then the campaign's own currencies.
    pub fn balances(&self) -> impl Iterator<Item = Balance> {
        let Rules { mut balances, unused_balances, .. } = self.rules();
        balances.retain(|balance| !unused_balances.contains(balance));
        balances.into_iter().chain(self.currencies.keys().cloned().map(Balance::Currency))
    }

    /// Whether a character may hold it. A change of edition takes nothing away.
    pub fn has(&self, balance: &Balance) -> bool {
        match balance {
            Balance::Currency(name) => self.currencies.contains_key(name),
            built_in => self.rules().balances.contains(built_in),
        }
    }

    /// The stored name of the currency that was typed.
    pub fn currency_named(&self, typed: &str) -> Option<&String> {
        let typed = key(typed);
        self.currencies.keys().find(|name| key(name) == typed)
    }

    /// How much of a balance a new character has.
    pub fn starting(&self, balance: &Balance) -> Amount {
        match (balance, self.settings.rulebook.start.amounts.get(balance)) {
            (Balance::XpTotal | Balance::XpUnspent, _) => self.rules().starting_xp.into(),
            (_, Some(&amount)) => amount,
            (Balance::Gold, None) => self.rules().starting_gold.into(),
            (_, None) => Amount::ZERO,
        }
    }

    /// All that a new character has beside XP.
    pub fn starting_purse(&self) -> Balances {
        let mut purse = self.settings.rulebook.start.balances();
        purse.set(Balance::Gold, self.starting(&Balance::Gold));
        for unused in self.rules().unused_balances {
            purse.set(unused, Amount::ZERO);
        }
        purse
    }

    /// The level roles that a player's characters have earned.
    pub fn roles_for(&self, characters: &[Character]) -> Vec<RoleId> {
        let levels = characters.iter().filter(|it| it.is_in_play() && self.has_levels()).map(|it| self.level_of(it));
        let levels = match self.settings.level_roles {
            LevelRoles::Highest => Vec::from_iter(levels.max()),
            LevelRoles::Each => levels.collect(),
        };
        levels.into_iter().filter_map(|level| Some(*self.level_roles.range(..=level).next_back()?.1)).collect()
    }

    /// Whether the same levels would earn other roles than under the settings of `other`.
    pub fn gives_roles_unlike(&self, other: &Self) -> bool {
        self.settings.level_roles != other.settings.level_roles || self.has_levels() != other.has_levels()
    }

    /// The percentage that the posts of someone with these roles earn. The highest applies, but 0 always wins.
    pub fn bonus_for(&self, roles: &[RoleId]) -> Option<u32> {
        let percents = roles.iter().filter_map(|role| self.bonuses.get(role).copied());
        percents.max_by_key(|&percent| (percent == 0, percent))
    }
}

impl Staff {
    /// The staff of a new campaign, whose creator is the first GM.
    pub fn of(creator: Option<UserId>) -> Self {
        Self { creator, users: creator.into_iter().collect(), ..Self::default() }
    }
}
