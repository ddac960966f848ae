//! A character sheet from ytsheet2 (ゆとシートⅡ), for Sword World 2.0 or 2.5: one flat object, in which numbers are
//! strings, empty fields are absent, and text is HTML-escaped and carries markup.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use rules::names::key;
use rules::sword_world::{Abilities, Ability, Build, Class, Classes, Feat, MAX_LEVEL, Options, Race};
use serde_json::value::RawValue;

use super::{Contents, Reading, Result, Unreadable};
use crate::record::{Adventurer, Balance, Campaign, Character, Sheet as SystemSheet, System, checked_name, read_race};
use crate::text::{invalid, number, quoted, signed};
use crate::{limits, words};

const SCORES: [&str; 6] = ["sttDex", "sttAgi", "sttStr", "sttVit", "sttInt", "sttMnd"];

/// A class's level is under `lv` and its id.
#[rustfmt::skip]
const CLASS_IDS: [(&str, Class); 28] = [
    ("Fig", Class::Fighter), ("Gra", Class::Grappler), ("Fen", Class::Fencer), ("Sho", Class::Marksman),
    ("Sor", Class::Sorcerer), ("Con", Class::Conjurer), ("Pri", Class::Priest), ("Fai", Class::FairyTamer),
    ("Mag", Class::Artificer), ("Sco", Class::Scout), ("Ran", Class::Ranger), ("Sag", Class::Sage),
    ("Enh", Class::Enhancer), ("Bar", Class::Bard), ("Rid", Class::Rider), ("Alc", Class::Alchemist),
    ("Dem", Class::Daemonologist), ("Gri", Class::Bibliomancer), ("War", Class::Warlord), ("Mys", Class::Mystic),
    ("Phy", Class::PhysicalMaster), ("Art", Class::Artisan), ("Ari", Class::Aristocrat), ("Bat", Class::BattleDancer),
    ("Dru", Class::Druid), ("Aby", Class::AbyssGazer), ("Geo", Class::Geomancer), ("Dar", Class::DarkHunter),
];

struct Sheet<'a> {
    fields: BTreeMap<String, &'a RawValue>,
    notes: Vec<String>,
}

pub fn read(text: &str, target: Option<&Campaign>) -> Result<Reading> {
    let mut sheet = Sheet { fields: serde_json::from_str(text)?, notes: Vec::new() };
    if sheet.text("result").is_some_and(|result| result == "error") {
        return Err(Unreadable::SheetError(quoted(&sheet.text("message").unwrap_or_default())));
    }
    if sheet.text("type").is_some_and(|kind| matches!(kind.as_str(), "m" | "i" | "a")) {
        return Err(Unreadable::NotACharacter);
    }
    if !SCORES.iter().any(|key| sheet.fields.contains_key(*key)) {
        return Err(Unreadable::UnknownJson);
    }
    let campaign = target.cloned().unwrap_or_else(|| Campaign::stand_in(System::SwordWorld));
    if campaign.system != System::SwordWorld {
        return Err(Unreadable::OtherSystem { found: System::SwordWorld, wanted: campaign.system });
    }
    let character = sheet.character(campaign.settings.sword_world())?;
    Ok(Reading { contents: Contents::characters(campaign, vec![character], true), notes: sheet.notes })
}

impl Sheet<'_> {
    fn character(&mut self, options: Options) -> Result<Character> {
        let xp_unspent = self.total("expRest", -limits::AMOUNT)?.unwrap_or(0);
        if xp_unspent < 0 {
            return Err(Unreadable::Overspent(-xp_unspent));
        }
        let xp_total = self.total("expTotal", xp_unspent)?.ok_or_else(|| missing("expTotal"))?;
        let reputation = self.total("historyHonorTotal", 0)?.unwrap_or(0);
        let (name, build, gold) = (self.name()?, self.build(options)?, self.gold()?);
        let amounts = [
            (Balance::XpTotal, xp_total),
            (Balance::XpUnspent, xp_unspent),
            (Balance::Gold, gold),
            (Balance::Reputation, reputation),
        ];
        let balances = amounts.into_iter().map(|(balance, amount)| (balance, amount.into())).collect();
        Ok(Character::newcomer(name, balances, SystemSheet::SwordWorld(Adventurer::new(build))))
    }

    fn name(&mut self) -> Result<String> {
        let names = ["characterName", "aka"].into_iter().filter_map(|key| self.prose(key));
        let full = names.into_iter().next().ok_or_else(|| problem("characterName", "the sheet has no name."))?;
        let name = self.fitted(&full);
        checked_name(&name).map_err(|why| problem("characterName", invalid(&why)))
    }

    fn build(&mut self, options: Options) -> Result<Build> {
        let mut build = Build { abilities: Abilities::default(), classes: self.classes()?, ..Build::default() };
        for (ability, key) in Ability::ALL.into_iter().zip(SCORES) {
            build.abilities[ability] = self.number(key, 1, limits::SCORE)?.ok_or_else(|| missing(key))? as i32;
        }
        if let Some(race) = self.prose("race") {
            if Race::recognize(&race).is_none() {
                self.notes.push(format!("The race {} is kept as text, with no effect on numbers.", quoted(&race)));
            }
            build.race = Some(read_race(&self.fitted(&race)).map_err(|why| problem("race", invalid(&why)))?);
        }
        build.arrive_with(&self.feats(&build, options), options);

        let bare = build.numbers(options);
        build.hp_bonus = self.bonus("hpTotal", "HP", bare.max_hp)?;
        build.mp_bonus = self.bonus("mpTotal", "MP", bare.max_mp)?;
        if build.numbers(options).max_mp != bare.max_mp + build.mp_bonus {
            build.mp_bonus = 0;
            self.notes.pop();
            self.notes.push("The sheet has MP, but this race never has any, so it stays at 0.".to_owned());
        }
        Ok(build)
    }

    fn classes(&mut self) -> Result<Classes> {
        let mut classes = Classes::new();
        // The other keys that start so are longer, but for `lvWiz`, which is worked out from two classes.
        let keys = self.fields.keys().filter(|key| key.len() == 5 && key.starts_with("lv") && *key != "lvWiz");
        for key in keys {
            let Some(level) = self.number(key, 0, limits::COUNT)?.filter(|&level| level > 0) else { continue };
            if level > MAX_LEVEL.into() {
                return Err(problem(
                    key,
                    format!("a class is at level {level}, and Guildscribe's top level is {MAX_LEVEL}."),
                ));
            }
            match CLASS_IDS.iter().find(|(id, _)| key.ends_with(id)) {
                Some(&(_, class)) => drop(classes.insert(class, level as u8)),
                None => self.notes.push(format!("The class under {key}, level {level}, is unknown here and left out.")),
            }
        }
        Ok(classes)
    }

    /// Like the sheet itself, this ignores a feat in a slot that has not opened.
    fn feats(&mut self, build: &Build, options: Options) -> Vec<String> {
        let slots = (1..=MAX_LEVEL).step_by(2).map(|level| (format!("combatFeatsLv{level}"), level <= build.level()));
        let dancers = ("combatFeatsLv1bat".to_owned(), build.classes.contains_key(&Class::BattleDancer));
        let mut feats = Vec::new();
        for (key, is_open) in slots.chain([dancers]) {
            let Some(text) = self.prose(&key) else { continue };
            let known = Feat::find(&text, options.edition).map(|feat| feat.name);
            let name = quoted(known.unwrap_or(&text));
            if !is_open {
                self.notes.push(format!("The feat {name} is left out: its slot has not opened yet."));
                continue;
            }
            if known.is_none() {
                self.notes.push(format!("The feat {name} is kept as text, with no effect on numbers."));
            }
            feats.push(self.fitted(&text));
        }
        feats
    }

    /// What the sheet has over our own number: from an item, say.
    fn bonus(&mut self, key: &str, label: &str, ours: i32) -> Result<i32> {
        let Some(theirs) = self.number(key, 0, limits::SCORE)? else { return Ok(0) };
        let bonus = theirs as i32 - ours;
        if bonus != 0 {
            let signed = signed(bonus);
            self.notes.push(format!(
                "The sheet has {label} {theirs} where the rules give {ours}, so {signed} is kept as a bonus."
            ));
        }
        Ok(bonus)
    }

    fn gold(&mut self) -> Result<i64> {
        let counts_itself = self.text("moneyAuto").is_some_and(|flag| flag == "1");
        let typed =
            self.prose("money").filter(|money| !counts_itself && !matches!(key(money).as_str(), "自動" | "auto"));
        let plain = typed
            .as_deref()
            .and_then(|money| words::whole_number(key(money).trim_end_matches("ガメル").trim_end_matches('g')));
        let gold = match plain {
            Some(gold) if !(-limits::AMOUNT..=limits::AMOUNT).contains(&gold) => {
                return Err(problem("money", out_of_range(&gold.to_string(), 0, limits::AMOUNT)));
            }
            Some(gold) => gold,
            None => self.total("moneyTotal", -limits::AMOUNT)?.unwrap_or(0),
        };
        if let Some(prose) = typed.filter(|_| plain.is_none()) {
            let (prose, used) = (quoted(&prose), number(gold.max(0)));
            self.notes.push(format!("The money is typed as {prose}, so the sheet's own total is used: {used} G."));
        }
        if gold < 0 {
            self.notes
                .push(format!("The sheet is {} G in debt. No balance goes below zero, so gold is 0.", number(-gold)));
        }
        Ok(gold.max(0))
    }

    fn fitted(&mut self, text: &str) -> String {
        if text.chars().count() <= limits::NAME.into() {
            return text.to_owned();
        }
        self.notes.push(format!("{} is shortened to {} characters.", quoted(text), limits::NAME));
        words::shorten(text, limits::NAME.into())
    }

    /// A sum of the sheet's history, where loot shared as `10000/3` leaves a fraction.
    fn total(&mut self, key: &str, least: i64) -> Result<Option<i64>> {
        let fraction = self.text(key).and_then(|text| text.parse::<f64>().ok()).filter(|it| it.fract() != 0.0);
        let Some(exact) = fraction.filter(|it| (least as f64..=limits::AMOUNT as f64).contains(it)) else {
            return self.number(key, least, limits::AMOUNT);
        };
        self.notes.push(format!("The sheet's {key} is {exact:.2}, which is rounded down."));
        Ok(Some(exact.floor() as i64))
    }

    fn number(&self, key: &str, least: i64, most: i64) -> Result<Option<i64>> {
        let read = |text: String| {
            let number = words::whole_number(&text).filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| problem(key, out_of_range(&text, least.max(0), most)))
        };
        self.text(key).map(read).transpose()
    }

    /// A string's contents, or any other value as it is written, since old sheets have bare numbers.
    fn text(&self, key: &str) -> Option<String> {
        let json = self.fields.get(key)?.get();
        let text = serde_json::from_str::<Option<String>>(json).unwrap_or_else(|_| Some(json.to_owned()))?;
        (!text.trim().is_empty()).then_some(text)
    }

    fn prose(&self, key: &str) -> Option<String> {
        Some(without_markup(&self.text(key)?)).filter(|text| !text.is_empty())
    }
}

/// The words that a reader of the sheet sees, without their ruby, emphasis and links.
fn without_markup(escaped: &str) -> String {
    static MARKUP: LazyLock<[Regex; 9]> = LazyLock::new(|| {
        let patterns = [
            r"《《(.+?)》》",
            r"[|｜](.+?)《.+?》",
            r"'''(.+?)'''",
            r"''(.+?)''",
            r"%%(.+?)%%",
            r"__(.+?)__",
            r"\{\{(.+?)\}\}",
            r"\[\[(.+?)>.+?\]\]",
            r"\[([^\[\]]+?)#[\w-]+\]",
        ];
        patterns.map(|pattern| Regex::new(pattern).expect("the patterns are valid"))
    });
    let text = html_escape::decode_html_entities(escaped).replace("<br>", " ");
    words::tidy(&MARKUP.iter().fold(text, |text, markup| markup.replace_all(&text, "$1").into_owned()))
}

fn out_of_range(text: &str, least: i64, most: i64) -> String {
    format!("{} is not a whole number from {} to {}.", quoted(text), number(least), number(most))
}

fn missing(key: &str) -> Unreadable {
    problem(key, "it is missing. Save the sheet, and export it again.")
}

fn problem(key: &str, problem: impl ToString) -> Unreadable {
    Unreadable::Sheet { key: key.to_owned(), problem: problem.to_string() }
}
