//! A campaign's rules, as a value. Code asks these what is so, and names no game.

use rules::dice::Style;
use rules::rulebook::StartingXp;

use super::{Amount, Asset, Balance, Balances, Campaign, Character, Invalid, Settings, Source};
use crate::limits;

/// What a campaign's game and settings come to.
#[derive(Clone, Debug)]
pub struct Rules {
    /// The built-in balances that a character may hold.
    pub balances: Vec<Balance>,
    /// Those of the balances that the settings have put out of use. A character keeps what they have of them.
    pub unused_balances: Vec<Balance>,
    /// Whether a party can hold shards together.
    pub has_shards: bool,
    pub progression: Progression,
    /// The highest level, if there is one.
    pub top_level: Option<u32>,
    /// The total XP of a new character.
    pub starting_xp: i64,
    pub starting_gold: i64,
    pub gold_is_whole: bool,
    /// What a session pays each character if its goal was missed, and if it was met.
    pub goal_xp: Option<[i64; 2]>,
    /// What the `xp` of `/session-end` counts as.
    pub declared_xp: Source,
    /// Whether a GM's reward goes by the party's average, as it must where no two characters earn alike.
    pub rewards_by_average: bool,
    /// The most of the game's other balances in the reward of a GM who is no manager. A larger one waits.
    pub largest_gm_reward: Balances,
    /// What stands for a level's span of XP, where no level table gives one.
    pub fixed_span: Option<i64>,
    /// The most XP that a player may note for their own character in one session, if that is not their level's span.
    pub fixed_own_tally_limit: Option<i64>,
    pub dice: Style,
}

/// How a character comes by a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progression {
    /// The level follows their total XP, by the `levels` setting.
    ByTotal,
    /// They buy it with XP.
    Bought,
    /// The game has no levels.
    None,
}

impl Rules {
    /// The rules of a game that has nothing but a level table, XP and gold.
    pub fn of_level_table(settings: &Settings) -> Self {
        let has_levels = !settings.levels.is_none();
        Self {
            balances: vec![Balance::XpUnspent, Balance::XpTotal, Balance::Gold],
            unused_balances: if settings.rulebook.spend_xp { Vec::new() } else { vec![Balance::XpUnspent] },
            has_shards: false,
            progression: if has_levels { Progression::ByTotal } else { Progression::None },
            top_level: settings.levels.top(),
            starting_xp: settings.starting_xp().unwrap_or_else(|| settings.levels.first()),
            starting_gold: 0,
            gold_is_whole: false,
            goal_xp: None,
            declared_xp: Source::Session,
            rewards_by_average: false,
            largest_gm_reward: Balances::default(),
            fixed_span: if has_levels { None } else { Some(limits::SPAN_WITHOUT_LEVELS) },
            fixed_own_tally_limit: None,
            dice: Style::D20,
        }
    }

    /// Whether `/award` can give something that is built in.
    pub fn has(&self, asset: &Asset) -> bool {
        match asset.balance() {
            Some(balance) => self.balances.contains(&balance),
            None => self.has_shards,
        }
    }

    /// Whether a balance can hold hundredths.
    pub fn has_fractions_of(&self, balance: &Balance) -> bool {
        matches!(balance, Balance::Currency(_)) || (*balance == Balance::Gold && !self.gold_is_whole)
    }

    /// The most that a balance holds.
    pub fn largest(&self, balance: &Balance) -> Amount {
        Amount::whole(if self.has_fractions_of(balance) { limits::MONEY } else { limits::BALANCE })
    }

    /// Refuses hundredths of a balance that has none.
    pub fn checked_amount(&self, balance: &Balance, amount: Amount) -> Result<Amount, Invalid> {
        if amount.is_whole() || self.has_fractions_of(balance) {
            Ok(amount)
        } else {
            Err(Invalid::Fraction { balance: balance.clone(), amount })
        }
    }
}

impl Settings {
    /// The total XP of a new character, if the rulebook says.
    fn starting_xp(&self) -> Option<i64> {
        match self.rulebook.start.xp? {
            StartingXp::Total(xp) => Some(xp),
            StartingXp::Level(level) => self.levels.threshold(level),
        }
    }
}

impl Campaign {
    pub fn rules(&self) -> Rules {
        let mut rules = self.system.rules(&self.settings);
        rules.starting_xp = self.settings.starting_xp().unwrap_or(rules.starting_xp);
        rules
    }

    pub fn has_levels(&self) -> bool {
        !self.settings.levels.is_none()
    }

    /// Whether characters have XP to spend, beside their total.
    pub fn spends_xp(&self) -> bool {
        self.settings.rulebook.spend_xp || self.buys_levels()
    }

    /// The balance that a price in this one is taken from. For XP, that is what is unspent.
    pub fn to_spend(&self, balance: Balance) -> Balance {
        if balance == Balance::XpTotal && self.spends_xp() { Balance::XpUnspent } else { balance }
    }

    /// Pays a character, or takes a payment back. XP that is earned is also XP to spend, where there is such.
    pub fn pay(&self, character: &mut Character, balance: &Balance, amount: Amount) {
        character.balances.add(balance, amount);
        if *balance == Balance::XpTotal && (self.settings.rulebook.spend_xp || character.sheet.has_xp_to_spend()) {
            character.balances.add(&Balance::XpUnspent, amount);
        }
    }

    /// Whether levels are bought with XP, which is then a balance to spend.
    pub fn buys_levels(&self) -> bool {
        self.rules().progression == Progression::Bought
    }

    /// The most XP that a player may note for their own character in one session.
    pub fn own_tally_limit(&self, character: &Character) -> i64 {
        self.rules().fixed_own_tally_limit.unwrap_or_else(|| self.span_at(character.xp_total()))
    }

    /// The XP from the level of this total to the next. At the top level it is the XP from the one below.
    pub fn span_at(&self, xp_total: i64) -> i64 {
        let levels = &self.settings.levels;
        let span = |level: u32| Some(levels.threshold(level.checked_add(1)?)? - levels.threshold(level)?);
        let level = levels.level(xp_total.max(0));
        self.rules().fixed_span.or_else(|| span(level)).or_else(|| span(level - 1)).unwrap_or(0)
    }
}
