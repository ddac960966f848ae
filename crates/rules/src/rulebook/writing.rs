//! A rulebook as a file, which reads back as the same.

use std::collections::BTreeMap;
use std::fmt::Display;

use itertools::Itertools;

use super::{Approval, Grant, Group, MAX_BYTES, MarkOn, Pays, Posting, Reward, Rulebook, StartingXp, Taker};
use crate::formula::{Formula, Number};
use crate::{Balance, Currency};

/// One heading of a file, with its keys and their values as they are written. The top of the file has no heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub heading: String,
    pub lines: Vec<(String, String)>,
}

/// Writes the parts of one file, with or without spaces.
struct Writer {
    space: &'static str,
}

/// Writes a whole file. Where spaces would take it past the limit of a file, it has none.
pub fn write(rulebook: &Rulebook, settings: &[(&str, String)], currencies: &BTreeMap<String, Currency>) -> String {
    let spaced = Writer { space: " " }.file(rulebook, settings, currencies);
    if spaced.len() <= MAX_BYTES { spaced } else { Writer { space: "" }.file(rulebook, settings, currencies) }
}

pub(super) fn balance_key(balance: &Balance) -> &str {
    match balance {
        Balance::XpTotal | Balance::XpUnspent => "xp",
        Balance::Gold => "gold",
        Balance::Reputation | Balance::ReputationSpent => "reputation",
        Balance::GrowthRolls => "growth",
        other => other.spellings()[0],
    }
}

impl Rulebook {
    /// Its parts as they are written, for telling how two rulebooks differ.
    pub fn sections(&self) -> Vec<Section> {
        Writer { space: " " }.sections(self, &[], &BTreeMap::new())
    }
}

impl Section {
    fn new(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), lines: Vec::new() }
    }

    /// Adds a line, if there is a value.
    fn add(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.lines.push((key(name), value.to_string()));
        }
    }
}

impl Writer {
    fn file(
        &self,
        rulebook: &Rulebook,
        settings: &[(&str, String)],
        currencies: &BTreeMap<String, Currency>,
    ) -> String {
        let mut text = String::new();
        for Section { heading, lines } in self.sections(rulebook, settings, currencies) {
            if !text.is_empty() && !self.space.is_empty() {
                text.push('\n');
            }
            if !heading.is_empty() {
                text += &format!("{heading}\n");
            }
            for (key, value) in lines {
                text += &format!("{key}{0}={0}{value}\n", self.space);
            }
        }
        text
    }

    fn sections(
        &self,
        rulebook: &Rulebook,
        settings: &[(&str, String)],
        currencies: &BTreeMap<String, Currency>,
    ) -> Vec<Section> {
        let Rulebook {
            title,
            suits,
            roll,
            spend_xp,
            tables,
            start,
            rewards,
            posting,
            groups,
            grants,
            translations,
            listed: _,
        } = rulebook;
        let mut top = Section::new("");
        top.add("title", title.as_ref().map(quoted));
        top.add("suits", suits.as_ref().map(quoted));
        for (name, value) in settings {
            top.add(name, Some(number_or_text(value)));
        }
        top.add("roll", roll.as_ref().map(quoted));
        top.add("spend-xp", Some(spend_xp).filter(|on| **on));

        let mut first = Section::new("[start]");
        match start.xp {
            Some(StartingXp::Level(level)) => first.add("level", Some(level)),
            Some(StartingXp::Total(xp)) => first.add("xp", Some(xp)),
            None => {}
        }
        for (balance, amount) in &start.amounts {
            first.add(balance_key(balance), Some(amount));
        }
        let mut rows = Section::new("[tables]");
        for (name, table) in tables {
            rows.add(name, Some(self.inline(table.iter().map(|(from, value)| (from.to_string(), value.to_string())))));
        }

        let mut sections = vec![top, first, rows, self.posting(posting)];
        sections.retain(|section| !section.lines.is_empty());
        sections.extend(currencies.iter().map(|(name, currency)| self.currency(name, currency)));
        sections.extend(rewards.iter().map(|reward| self.reward(reward)));
        sections.extend(groups.iter().map(|group| self.group(group)));
        sections.extend(grants.iter().map(|grant| self.grant(grant)));
        for (language, names) in translations {
            let lines = names.iter().map(|(name, translated)| (key(name), quoted(translated))).collect();
            sections.push(Section { heading: format!("[{language}]"), lines });
        }
        sections
    }

    fn posting(&self, Posting { pays, into, weekly_cap }: &Posting) -> Section {
        let plain = Posting::default();
        let mut section = Section::new("[posting]");
        section.add("pays", Some(pays).filter(|it| **it != plain.pays).map(formula));
        section.add("into", Some(into).filter(|it| **it != plain.into).map(|it| quoted(balance_key(it))));
        section.add("weekly-cap", weekly_cap.as_ref().map(formula));
        section
    }

    fn currency(&self, name: &str, Currency { weekly, cap, give, fills }: &Currency) -> Section {
        let mut section = Section::new(format!("[currencies.{}]", key(name)));
        section.add("weekly", *weekly);
        section.add("cap", *cap);
        section.add("give", Some(quoted(<&str>::from(give))));
        if let Some(filling) = fills {
            section.add("fills", Some(filling.at));
            let into =
                filling.into.iter().map(|(balance, amount)| (balance_key(balance).to_owned(), amount.to_string()));
            section.add("into", Some(self.inline(into)));
        }
        section
    }

    fn reward(&self, Reward { name, count, by, pays, gm, weekly }: &Reward) -> Section {
        let mut section = Section::new(format!("[rewards.{}]", key(name)));
        section.add("count", count.as_ref().map(quoted));
        section.add("by", Some(*by).filter(|&by| by != Taker::Gm).map(|by| quoted(<&str>::from(by))));
        section.add("pays", Some(self.pays(pays)));
        section.add("gm", gm.as_ref().map(|gm| self.pays(gm)));
        section.add("weekly", *weekly);
        section
    }

    fn group(&self, group: &Group) -> Section {
        let Group {
            name,
            names,
            start,
            top,
            bottom,
            price,
            first_price,
            paid_in,
            per_level,
            approval,
            check,
            mark_on,
            improve_if,
            improve_by,
        } = group;
        let mut section = Section::new(format!("[traits.{}]", key(name)));
        section.add("names", Some(names).filter(|it| !it.is_empty()).map(|it| self.list(it.iter().map(quoted))));
        section.add("start", Some(start).filter(|it| **it != 0));
        section.add("top", *top);
        section.add("bottom", Some(bottom).filter(|it| **it != 0));
        section.add("price", price.as_ref().map(formula));
        section.add("first-price", first_price.as_ref().map(formula));
        section.add("paid-in", Some(paid_in).filter(|it| **it != Balance::XpTotal).map(|it| quoted(balance_key(it))));
        section.add("per-level", *per_level);
        match approval {
            Approval::Never => {}
            Approval::First => section.add("approval", Some(quoted("first"))),
            Approval::Always => section.add("approval", Some(true)),
        }
        section.add("check", check.as_ref().map(quoted));
        section.add("mark-on", Some(*mark_on).filter(|&it| it != MarkOn::Success).map(|it| quoted(<&str>::from(it))));
        section.add("improve-if", improve_if.as_ref().map(quoted));
        section.add("improve-by", improve_by.as_ref().map(formula));
        section
    }

    fn grant(&self, Grant { levels, pays, rolls }: &Grant) -> Section {
        let mut section = Section::new("[[grants]]");
        section.add("levels", levels.as_ref().map(|levels| self.list(levels.iter().map(u32::to_string))));
        if rolls.is_empty() || !pays.is_empty() {
            section.add("pays", Some(self.pays(pays)));
        }
        if !rolls.is_empty() {
            section.add("rolls", Some(self.inline(rolls.iter().map(|(name, it)| (name.clone(), formula(it))))));
        }
        section
    }

    fn pays(&self, pays: &Pays) -> String {
        self.inline(pays.iter().map(|(balance, it)| (balance_key(balance).to_owned(), formula(it))))
    }

    fn inline(&self, pairs: impl Iterator<Item = (String, String)>) -> String {
        let space = self.space;
        let pairs =
            pairs.map(|(name, value)| format!("{}{space}={space}{value}", key(&name))).join(&format!(",{space}"));
        format!("{{{space}{pairs}{space}}}")
    }

    fn list(&self, mut items: impl Iterator<Item = String>) -> String {
        format!("[{}]", items.join(&format!(",{}", self.space)))
    }
}

fn formula(formula: &Formula) -> String {
    number_or_text(&formula.to_string())
}

/// A number bare, if it reads back as the same text, and anything else in quotes.
fn number_or_text(value: &str) -> String {
    let is_bare = value.len() <= 15 && Number::parse(value).is_some_and(|number| number.to_string() == value);
    if is_bare { value.to_owned() } else { quoted(value) }
}

fn key(name: &str) -> String {
    let is_bare = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
    if is_bare { name.to_owned() } else { quoted(name) }
}

/// Text in quotes. JSON's escapes are TOML's, which also wants one for the delete character.
fn quoted(text: impl Display) -> String {
    serde_json::Value::from(text.to_string()).to_string().replace('\u{7f}', "\\u007f")
}
