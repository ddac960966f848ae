//! Reading the groups of traits, and what levels grant.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::nodes::{Fields, Node};
use super::paying::filled_from;
use super::reading::Known;
use super::{
    Approval, Expected, Grant, Group, MAX_GRANT_ROLLS, MAX_GRANTS, MAX_GROUPS, MAX_LISTED, MAX_RATING, Why,
    is_reserved_for_trait,
};
use crate::formula::Variable;
use crate::levels::MAX_LEVELS;
use crate::names::key;
use crate::{Balance, Currency};

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "names", "start", "top", "bottom", "price", "first-price", "paid-in", "per-level", "approval",
    "check", "mark-on", "improve-if", "improve-by",
];

/// A group of which only the names are read yet, since any group's formulas may speak of them.
pub(super) struct Listing<'a> {
    name: String,
    pub names: Vec<String>,
    fields: Fields<'a>,
}

pub(super) fn list_names<'a>(node: &Node<'a>, known: &Known) -> Vec<Listing<'a>> {
    let mut taken: HashSet<String> = known.balances.iter().filter_map(Balance::currency_name).map(key).collect();
    let mut listings = Vec::new();
    for (name, group) in node.named_entries(MAX_GROUPS) {
        let fields = group.fields(KEYS);
        let mut names = Vec::new();
        for item in fields.get("names").map(|node| node.items(MAX_LISTED, Expected::List)).unwrap_or_default() {
            let Some(name) = item.name() else { continue };
            if known.context.is_lenient() || (taken.insert(key(&name)) && !is_reserved_for_trait(&name)) {
                names.push(name);
            } else {
                item.fault(Why::Taken(name));
            }
        }
        listings.push(Listing { name, names, fields });
    }
    if listings.iter().map(|listing| listing.names.len()).sum::<usize>() > MAX_LISTED {
        node.fault(Why::TooMany(MAX_LISTED));
    }
    listings
}

pub(super) fn group(Listing { name, names, fields }: Listing, spend_xp: bool, known: &Known) -> Group {
    const IN_PRICES: &[Variable] = &[Variable::New, Variable::Old, Variable::Bought];
    const IN_ROLLS: &[Variable] = &[Variable::Rating];
    let price = |key| fields.read(key, |node| known.reading(IN_PRICES, false, |words| node.formula(words)));
    let test = |key| fields.read(key, |node| known.reading(IN_ROLLS, true, |words| node.test(words)));
    fields.require("improve-if", "improve-by");
    fields.require("mark-on", "improve-by");

    let paid_in = fields.get("paid-in").map_or(Some(Balance::XpTotal), |node| known.balance(node, node.text()?));
    if let Some(node) = fields.get("price").or(fields.get("first-price"))
        && paid_in == Some(Balance::XpTotal)
        && !spend_xp
    {
        node.fault(Why::Needs("spend-xp = true"));
    }
    let bottom = fields.read("bottom", |node| node.whole(-MAX_RATING..=MAX_RATING)).unwrap_or(0);
    let top = fields.read("top", |node| node.whole(bottom.max(1)..=MAX_RATING));
    Group {
        name,
        names,
        start: fields.read("start", |node| node.whole(bottom..=top.unwrap_or(MAX_RATING))).unwrap_or(bottom.max(0)),
        top,
        bottom,
        price: price("price"),
        first_price: price("first-price"),
        paid_in: paid_in.unwrap_or(Balance::XpTotal),
        per_level: fields.read("per-level", |node| {
            if known.has_levels() { node.whole(1..=MAX_RATING as u32) } else { node.fail(Why::NeedsLevels) }
        }),
        approval: fields.read("approval", approval).unwrap_or(Approval::Never),
        check: test("check"),
        mark_on: fields.read("mark-on", Node::choice).unwrap_or_default(),
        improve_if: test("improve-if"),
        improve_by: fields.read("improve-by", |node| known.reading(IN_ROLLS, true, |words| node.formula(words))),
    }
}

fn approval(node: &Node) -> Option<Approval> {
    match key(&node.typed()?).as_str() {
        "first" => Some(Approval::First),
        "on" | "true" | "yes" => Some(Approval::Always),
        "off" | "false" | "no" => Some(Approval::Never),
        _ => node.fail(Why::OneOf(vec!["true", "false", "first"])),
    }
}

pub(super) fn grants(
    node: &Node,
    groups: &[Group],
    currencies: &BTreeMap<String, Currency>,
    known: &Known,
) -> Vec<Grant> {
    if !known.has_levels() {
        return node.fail(Why::NeedsLevels).unwrap_or_default();
    }
    let listed = || groups.iter().flat_map(|group| &group.names);
    let by_key: HashMap<String, &String> = listed().map(|name| (key(name), name)).collect();
    let mut grants = Vec::new();
    for node in node.items(MAX_GRANTS, Expected::Grants) {
        let fields = node.fields(&["levels", "pays", "rolls"]);
        if fields.get("pays").or(fields.get("rolls")).is_none() {
            node.fault(Why::Needs("pays"));
        }
        let levels = fields.get("levels").map(|node| node.items(MAX_LEVELS, Expected::List));
        let pays = fields.get("pays").map(|node| known.pays(node, &[], false)).unwrap_or_default();
        let is_xp = |it: &Balance| *it == Balance::XpTotal || filled_from(it, currencies).contains(&Balance::XpTotal);
        if pays.iter().any(|(balance, _)| is_xp(balance)) {
            fields.read("pays", |node| node.fail::<()>(Why::GrantsXp));
        }
        let mut rolls = Vec::new();
        for (typed, roll) in fields.get("rolls").map(|node| node.named_entries(MAX_GRANT_ROLLS)).unwrap_or_default() {
            let name = by_key.get(&key(&typed)).map(|&name| name.clone());
            let name = name.or_else(|| roll.unknown(&typed, listed().cloned()));
            let formula = known.reading(&[Variable::Rating], true, |words| roll.formula(words));
            rolls.extend(name.zip(formula));
        }
        let levels = levels.map(|items| items.iter().filter_map(|item| item.whole(2..=MAX_LEVELS as u32)).collect());
        grants.push(Grant { levels, pays, rolls });
    }
    let at = |level: u32| {
        grants.iter().filter(move |it| it.levels.as_ref().is_none_or(|levels: &Vec<u32>| levels.contains(&level)))
    };
    if (2..=MAX_LEVELS as u32).any(|level| at(level).map(|it| it.rolls.len()).sum::<usize>() > MAX_GRANT_ROLLS) {
        node.fault(Why::TooMany(MAX_GRANT_ROLLS));
    }
    grants
}
