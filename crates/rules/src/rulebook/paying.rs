//! Reading the parts of a rulebook that pay: the start, currencies, rewards and posts.

use std::collections::{BTreeMap, HashSet};

use super::nodes::Node;
use super::reading::{Context, Known};
use super::{
    Group, MAX_CURRENCIES, MAX_REWARDS, Posting, Reward, Start, StartingXp, Taker, Why, is_reserved_for_currency,
};
use crate::formula::Variable;
use crate::names::{key, near_misses};
use crate::{Amount, Balance, Currency, Filling, Giving};

/// More balances than any campaign has.
pub(super) const MAX_BALANCES: usize = 2 * MAX_CURRENCIES;
/// The highest level that a start can name, where the table has no top.
const MAX_START: u32 = 1_000;
/// The highest bound on how often a reward is taken in a week.
const MAX_WEEKLY: u32 = 1_000;

pub(super) fn start(node: &Node, known: &Known) -> Start {
    let mut levels = Vec::new();
    let mut amounts = Vec::new();
    for entry in node.entries(MAX_BALANCES) {
        if key(entry.key) == "level" {
            levels.push(entry);
        } else if known.is_balance(entry.key) || near_misses(entry.key, ["level"]).is_empty() {
            amounts.push(entry);
        } else {
            entry.unknown::<()>(entry.key, ["level".to_owned()]);
        }
    }
    let mut start = Start::default();
    for (balance, node) in known.by_balance(amounts) {
        let Some(amount) = node.amount(known.has_fractions(&balance)) else { continue };
        if balance == Balance::XpTotal {
            start.xp = Some(StartingXp::Total(amount.units()));
        } else {
            start.amounts.insert(balance, amount);
        }
    }
    for node in levels {
        match &known.levels {
            _ if start.xp.is_some() => node.fault(Why::Excludes("xp")),
            None => node.fault(Why::NotInThisGame),
            Some(levels) if levels.is_none() => node.fault(Why::NeedsLevels),
            Some(levels) => start.xp = node.whole(1..=levels.top().unwrap_or(MAX_START)).map(StartingXp::Level),
        }
    }
    start
}

/// The file's currencies, each spelt as the campaign has it, if it does.
pub(super) fn name_currencies<'a>(node: &Node<'a>, context: &Context) -> Vec<(String, Node<'a>)> {
    let mut count = context.currencies.map_or(0, BTreeMap::len);
    let mut named = node.named_entries(MAX_CURRENCIES);
    for (name, currency) in &mut named {
        if let Some(old) = context.currencies.into_iter().flat_map(BTreeMap::keys).find(|old| key(old) == key(name)) {
            name.clone_from(old);
        } else if is_reserved_for_currency(name) || key(name) == "all" {
            currency.fault(Why::Taken(name.clone()));
        } else {
            count += 1;
        }
    }
    if count > MAX_CURRENCIES {
        node.fault(Why::TooMany(MAX_CURRENCIES));
    }
    named
}

/// The campaign's currencies, with the terms that the file gives to some.
pub(super) fn currencies(named: &[(String, Node)], groups: &[Group], known: &Known) -> BTreeMap<String, Currency> {
    let mut currencies = known.context.currencies.cloned().unwrap_or_default();
    for (name, node) in named {
        let fields = node.fields(&["weekly", "cap", "give", "fills", "into"]);
        fields.require("fills", "into");
        fields.require("into", "fills");
        let amount = |key| fields.read(key, |node| node.amount(true)).filter(|amount| amount.is_positive());
        let weekly = amount("weekly");
        let fills = fields.get("fills").zip(fields.get("into")).and_then(|(at, into)| filling(at, into, known));
        let is_paid_in = groups.iter().any(|group| group.paid_in == Balance::Currency(name.clone()));
        // An allowance or an advance that could be traded would be a reason to make characters.
        let at_first = if weekly.is_some() || fills.is_some() || is_paid_in { Giving::Nobody } else { Giving::Anyone };
        let unsaid =
            currencies.get(name).map_or(at_first, |old| if old.give == Giving::Anyone { at_first } else { old.give });
        let give = fields.read("give", Node::choice).unwrap_or(unsaid);
        currencies.insert(name.clone(), Currency { weekly, cap: amount("cap"), give, fills });
    }
    for (name, node) in named {
        let balance = Balance::Currency(name.clone());
        if filled_from(&balance, &currencies).contains(&balance) {
            node.fault(Why::FillsItself);
        }
    }
    currencies
}

fn filling(at: &Node, into: &Node, known: &Known) -> Option<Filling> {
    let amounts = known.by_balance(into.entries(MAX_BALANCES)).into_iter();
    let into = amounts.filter_map(|(it, node)| Some((it.clone(), node.amount(known.has_fractions(&it))?))).collect();
    match at.amount(true)? {
        Amount::ZERO => at.fail(Why::OutOfRange { least: 1, most: Amount::MOST_MOVED }),
        at => Some(Filling { at, into }),
    }
}

/// Every balance that one comes to fill, directly or through others.
pub(super) fn filled_from(balance: &Balance, currencies: &BTreeMap<String, Currency>) -> HashSet<Balance> {
    let mut filled = HashSet::new();
    let mut waiting = vec![balance];
    while let Some(next) = waiting.pop() {
        let Balance::Currency(name) = next else { continue };
        let Some(filling) = currencies.get(name).and_then(|it| it.fills.as_ref()) else { continue };
        for (balance, _) in filling.into.iter() {
            if filled.insert(balance.clone()) {
                waiting.push(balance);
            }
        }
    }
    filled
}

pub(super) fn rewards(node: &Node, known: &Known) -> Vec<Reward> {
    const WORDS: &[Variable] = &[Variable::Count, Variable::Party, Variable::PartyLevel];
    let mut rewards = Vec::new();
    for (name, node) in node.named_entries(MAX_REWARDS) {
        let fields = node.fields(&["count", "by", "pays", "gm", "weekly"]);
        let pays = |key| fields.get(key).map(|node| known.pays(node, WORDS, true));
        let by = fields.read("by", Node::choice).unwrap_or_default();
        let weekly = fields.read("weekly", |node| match by {
            Taker::Gm => node.fail(Why::Needs("by = \"player\"")),
            Taker::Player | Taker::Request => node.whole(1..=MAX_WEEKLY),
        });
        if fields.get("pays").or(fields.get("gm")).is_none() {
            node.fault(Why::Needs("pays"));
        }
        let count = fields.read("count", Node::name);
        rewards.push(Reward { name, count, by, pays: pays("pays").unwrap_or_default(), gm: pays("gm"), weekly });
    }
    rewards
}

pub(super) fn posting(node: &Node, known: &Known) -> Posting {
    let fields = node.fields(&["pays", "into", "weekly-cap"]);
    let formula = |node: &Node, words| known.reading(words, false, |vocabulary| node.formula(vocabulary));
    let plain = Posting::default();
    Posting {
        pays: fields.read("pays", |node| formula(node, &[Variable::Rate, Variable::Words])).unwrap_or(plain.pays),
        into: fields.read("into", |node| known.balance(node, node.text()?)).unwrap_or(plain.into),
        weekly_cap: fields
            .read("weekly-cap", |node| if key(&node.typed()?) == "none" { None } else { formula(node, &[]) }),
    }
}
