//! What the things of the record and the rules are called. As an argument of a message, each is its name.

use std::sync::LazyLock;

use rules::names::key;

use super::values::Value;
use super::{Argument, own_name, t, with_emoji, word};
use crate::language::Language;
use crate::record::{
    Amount, Balance, Campaign, Lot, ReadyGame, RewardTerms, SessionName, Setting, Source, Status, System, Wish,
};
use crate::words::shorten;

/// Makes each type an argument, by a message that chooses by its slug.
macro_rules! from_a_message {
    ($($type:ty = $key:ident),* $(,)?) => {$(
        impl $crate::text::Argument for $type {
            fn value(&self) -> $crate::text::Value {
                $crate::text::t!($key, it = $crate::text::terms::slug(*self)).into()
            }
        }
    )*};
}

pub(crate) use from_a_message;

from_a_message!(Source = term_source, Status = term_status, System = term_system,);

impl Argument for Setting {
    fn value(&self) -> Value {
        t!(term_setting, it = self.name()).into()
    }
}

impl Argument for Balance {
    fn value(&self) -> Value {
        match self {
            Self::Currency(name) => with_emoji(&own_name(name)).into(),
            built_in => t!(term_balance, it = built_in.to_string()).into(),
        }
    }
}

/// A game as `/campaign create` offers it, with the games that it suits.
impl Argument for ReadyGame {
    fn value(&self) -> Value {
        let campaign = self.campaign(String::new(), None);
        let rulebook = &campaign.settings.rulebook;
        let Some(suits) = &rulebook.suits else { return self.system.value() };
        let name = super::playing(Some(super::Game::of(&campaign)), || {
            t!(explained, text = game(&campaign), explanation = own_name(suits))
        });
        shorten(&name, 100).into()
    }
}

/// A reward with its count, as in `Quest (2.5 hours)`.
impl Argument for RewardTerms {
    fn value(&self) -> Value {
        let name = own_name(&self.name);
        let count = self.count.to_string();
        let is_one = self.count == Amount::whole(1);
        match &self.of {
            // A rulebook has only the plural of what it counts.
            Some(of) if is_one => t!(aside, text = name, aside = t!(term_one_of, of = own_name(of))).into(),
            Some(of) => t!(aside, text = name, aside = t!(term_count_of, count, of = own_name(of))).into(),
            None if is_one => name.into(),
            None => format!("{name} × {count}").into(),
        }
    }
}

impl Argument for SessionName {
    fn value(&self) -> Value {
        match &self.title {
            Some(title) => t!(aside, text = shorten(title, 60), aside = self.id).into(),
            None => t!(term_session, id = self.id).into(),
        }
    }
}

/// An item with its count, unless that is one: `Potion ×2`.
impl Argument for Lot {
    fn value(&self) -> Value {
        if self.count == 1 { self.item.clone().into() } else { format!("{} ×{}", self.item, word(self.count)).into() }
    }
}

/// A trait with a rating, if it shows one.
pub fn rated(name: &str, rating: Option<i32>) -> String {
    match rating {
        Some(rating) => t!(term_rated, name = own_name(name), rating),
        None => own_name(name),
    }
}

/// What a request is for.
pub fn wish(wish: &Wish) -> String {
    match wish {
        Wish::Pay { .. } => super::commas(wish.amounts().into_iter().map(|(balance, it)| amount(balance, it))),
        Wish::Reward { reward } => word(reward),
        Wish::Trade { lot, trade } => {
            t!(term_trade, lot, sale = trade.sale, price = amount(&trade.balance, trade.price))
        }
        Wish::Raise { name, group, to, balance, price } => {
            let wanted = t!(
                aside,
                text = rated(name, Some(*to).filter(|_| !super::shows_no_rating(group))),
                aside = own_name(group)
            );
            t!(term_for_price, wanted, price = amount(balance, *price))
        }
    }
}

/// What a campaign plays.
pub fn game(campaign: &Campaign) -> String {
    match &campaign.settings.rulebook.title {
        Some(title) => own_name(title),
        None if campaign.has_levels() => word(campaign.system),
        None => t!(term_own_game),
    }
}

/// What an enum's variant is stored as, for a message to choose by.
pub fn slug(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

/// An amount with its unit: `500 XP`, `12.50 G`, `3 Renown`.
pub fn amount(balance: &Balance, amount: impl Into<Amount>) -> String {
    t!(term_amount, it = balance.to_string(), balance, amount = amount.into())
}

/// An amount that dice have yet to decide, with its unit: `20 to 120 G`.
pub fn amount_between(balance: &Balance, [least, most]: [Amount; 2]) -> String {
    if least == most {
        return amount(balance, least);
    }
    t!(term_amount, it = balance.to_string(), balance, amount = t!(term_between, least, most))
}

/// A change to an amount, with its unit: `300 → 350 XP`.
pub fn amount_moved(balance: &Balance, from: impl Into<Amount>, to: impl Into<Amount>) -> String {
    t!(term_amount, it = balance.to_string(), balance, amount = format!("{} → {}", word(from.into()), word(to.into())))
}

/// A setting's value, which is stored as it would be typed.
pub fn setting_value(value: &str) -> String {
    if let Some(list) = super::games::setting_value(value) {
        return list;
    }
    let is_number = value.chars().all(|c| c.is_ascii_digit() || c == '.');
    if is_number { value.to_owned() } else { t!(term_setting_value, it = value) }
}

/// The value that a setting stores, for one that may be typed by its name in any language.
pub fn stored_value(setting: Setting, typed: &str) -> &str {
    let is_meant = |value: &&str| Language::all().any(|it| key(&it.speak(|| setting_value(value))) == key(typed));
    setting.values().into_iter().find(is_meant).unwrap_or(typed)
}

/// Whether this is `all`, in any language.
pub fn is_everyone(typed: &str) -> bool {
    static WORDS: LazyLock<Vec<String>> =
        LazyLock::new(|| Language::all().map(|it| key(&it.speak(|| t!(term_everyone)))).collect());
    WORDS.contains(&key(typed))
}
