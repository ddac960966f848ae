//! From a file's text to a checked rulebook, or to all of its faults.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use toml::de::{DeTable, DeValue};

use super::nodes::{Document, Fields, Node};
use super::{Fault, MAX_ROWS, MAX_TABLES, Pays, Rulebook, Why, paying, traits};
use crate::dice::{Notation, Style};
use crate::formula::{Names, Tables, Variable, Vocabulary};
use crate::levels::LevelTable;
use crate::names::key;
use crate::{Balance, Currency};

const KEYS: [&str; 11] =
    ["title", "suits", "roll", "spend-xp", "tables", "start", "currencies", "rewards", "posting", "traits", "grants"];
/// The setting that decides which words a formula has.
const LEVELS: &str = "levels";

/// What a rulebook is read for: a campaign's game, and what the campaign has already.
pub struct Context<'a> {
    /// The built-in balances that can be paid.
    pub balances: Vec<Balance>,
    pub gold_is_whole: bool,
    /// The campaign's currencies. With None, any name is taken for one, as it is in a rulebook that was checked before.
    pub currencies: Option<&'a BTreeMap<String, Currency>>,
    /// The level table, unless the file has another. It is None where levels are bought, and then there are no traits.
    pub levels: Option<&'a LevelTable>,
    pub dice: Style,
    /// The names of the settings.
    pub settings: Vec<&'a str>,
    /// The tags of the languages.
    pub languages: Vec<&'a str>,
}

/// All that a file says. It is whole only if it has no faults.
#[derive(Debug, Default)]
pub struct File {
    pub rulebook: Rulebook,
    pub settings: Vec<SettingValue>,
    /// The campaign's currencies, with those of the file.
    pub currencies: BTreeMap<String, Currency>,
    pub faults: Vec<Fault>,
}

/// A setting, for the campaign to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingValue {
    pub name: String,
    pub typed: String,
    pub line: usize,
}

/// What is known of a file, which its later parts are read by.
pub(super) struct Known<'a> {
    pub context: &'a Context<'a>,
    pub levels: Option<LevelTable>,
    pub tables: Tables,
    pub balances: Vec<Balance>,
    /// The balance that the key of each spelling means.
    by_spelling: HashMap<String, Balance>,
    names: Names,
}

pub fn read(text: &str, context: &Context) -> File {
    let text = &as_typed(text);
    let top_keys = KEYS.iter().chain(&context.settings).chain(&context.languages).copied().collect_vec();
    let document = Document::new(text, top_keys.clone());
    let (table, errors) = DeTable::parse_recoverable(text);
    if !errors.is_empty() {
        return File { faults: faults_of_syntax(text, &document, &errors), ..File::default() };
    }
    let root = DeValue::Table(table.into_inner());
    let file = read_fields(&document.root(&root).fields(&top_keys), context);
    File { faults: document.faults(), ..file }
}

/// The text without what editors, web pages and chats add to it: other line ends and spaces, a byte-order mark, and the
/// fences of a code block. Each line keeps its number.
fn as_typed(text: &str) -> String {
    let text =
        text.replace("\r\n", "\n").replace('\r', "\n").replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ");
    let lines = text.split('\n').map(|line| line.trim_start_matches('\u{feff}'));
    lines.map(|line| if matches!(line.trim(), "```" | "```toml") { "" } else { line }).join("\n")
}

/// One fault for each line that the parser stumbled on.
fn faults_of_syntax(text: &str, document: &Document, errors: &[toml::de::Error]) -> Vec<Fault> {
    let lines = text.lines().collect_vec();
    let located = errors.iter().map(|it| (document.line_at(it.span().unwrap_or_default().start), it.message()));
    let fault = |(line, cause): (usize, &str)| {
        let text = lines.get(line - 1).copied().unwrap_or_default().trim().to_owned();
        let why = if text.contains(['“', '”', '„', '‘']) {
            Why::CurlyQuotes
        } else {
            Why::Syntax { cause: cause.to_owned(), text }
        };
        Fault { line, key: String::new(), why }
    };
    located.sorted_by_key(|(line, _)| *line).unique_by(|(line, _)| *line).map(fault).collect()
}

fn read_fields(fields: &Fields, context: &Context) -> File {
    let mut settings = Vec::new();
    for &name in &context.settings {
        if let Some(node) = fields.get(name)
            && let Some(typed) = node.typed()
        {
            settings.push(SettingValue { name: name.to_owned(), typed, line: node.line() });
        }
    }
    let own_levels = settings.iter().find(|it| it.name == LEVELS).and_then(|it| LevelTable::parse(&it.typed).ok());
    let mut known = Known {
        context,
        levels: context.levels.map(|levels| own_levels.unwrap_or_else(|| levels.clone())),
        tables: fields.get("tables").map(tables).unwrap_or_default(),
        balances: context.balances.clone(),
        by_spelling: HashMap::new(),
        names: Names::default(),
    };
    let named_currencies = fields.get("currencies").map(|it| paying::name_currencies(it, context)).unwrap_or_default();
    let old_currencies = context.currencies.into_iter().flat_map(BTreeMap::keys);
    let currency_names = old_currencies.chain(named_currencies.iter().map(|(name, _)| name)).unique();
    known.balances.extend(currency_names.cloned().map(Balance::Currency));
    for balance in &known.balances {
        known.by_spelling.extend(balance.spellings().into_iter().map(|spelling| (key(spelling), balance.clone())));
    }

    for key in ["spend-xp", "traits", "grants"].into_iter().filter(|_| context.levels.is_none()) {
        fields.read(key, |node| node.fail::<()>(Why::NotInThisGame));
    }
    let spend_xp = fields.read("spend-xp", Node::switch).unwrap_or(false);
    let listings = fields.get("traits").map(|node| traits::list_names(node, &known)).unwrap_or_default();
    let mut held = known.balances.iter().flat_map(Balance::spellings).map(str::to_owned).collect_vec();
    held.extend(listings.iter().flat_map(|listing| listing.names.iter().cloned()));
    known.names = Names::new(&known.tables, if context.is_lenient() { None } else { Some(&held) });
    let groups = listings.into_iter().map(|listing| traits::group(listing, spend_xp, &known)).collect_vec();
    let currencies = paying::currencies(&named_currencies, &groups, &known);
    let mut listed = HashMap::new();
    for (group, names) in groups.iter().map(|group| &group.names).enumerate() {
        listed.extend(names.iter().enumerate().map(|(place, name)| (key(name), (group, place))));
    }

    let mut rulebook = Rulebook {
        title: fields.read("title", Node::name),
        suits: fields.read("suits", Node::name),
        roll: fields.read("roll", |node| bare_roll(node, context)),
        spend_xp,
        start: fields.get("start").map(|node| paying::start(node, &known)).unwrap_or_default(),
        rewards: fields.get("rewards").map(|node| paying::rewards(node, &known)).unwrap_or_default(),
        posting: fields.get("posting").map(|node| paying::posting(node, &known)).unwrap_or_default(),
        grants: fields.get("grants").map(|node| traits::grants(node, &groups, &currencies, &known)).unwrap_or_default(),
        groups,
        listed,
        tables: known.tables,
        translations: BTreeMap::new(),
    };
    for &language in &context.languages {
        if let Some(node) = fields.get(language) {
            let names = translations(node, &rulebook, context.currencies.map(|_| &currencies));
            rulebook.translations.insert(language.to_owned(), names);
        }
    }
    File { rulebook, settings, currencies, faults: Vec::new() }
}

fn tables(node: &Node) -> Tables {
    let mut tables = Tables::new();
    for (name, table) in node.named_entries(MAX_TABLES) {
        if !name.starts_with(char::is_alphabetic) || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            table.fault(Why::BadTableName);
        }
        let rows = tables.entry(name).or_default();
        for (from, row) in table.rows(MAX_ROWS) {
            if let Some(from) = row.number_in(&from)
                && let Some(value) = row.number()
                && rows.insert(from, value).is_some()
            {
                row.fault(Why::Taken(from.to_string()));
            }
        }
    }
    tables
}

fn bare_roll(node: &Node, context: &Context) -> Option<String> {
    let typed = node.text()?.split_whitespace().join(" ");
    match Notation::parse(&typed, context.dice) {
        Err(error) if !context.is_lenient() => node.fail(Why::Roll(error)),
        _ => Some(typed),
    }
}

/// The file's names in one language. With no `currencies`, any name is taken for one.
fn translations(
    node: &Node,
    rulebook: &Rulebook,
    currencies: Option<&BTreeMap<String, Currency>>,
) -> BTreeMap<String, String> {
    let mut own: Vec<&String> = rulebook.title.iter().chain(&rulebook.suits).collect();
    own.extend(rulebook.rewards.iter().flat_map(|it| [&it.name].into_iter().chain(&it.count)));
    own.extend(rulebook.groups.iter().flat_map(|it| [&it.name].into_iter().chain(&it.names)));
    own.extend(currencies.into_iter().flat_map(BTreeMap::keys));
    let by_key = own.iter().copied().into_group_map_by(|name| key(name));

    let mut names = BTreeMap::new();
    let mut taken = std::collections::HashSet::new();
    for entry in node.entries(usize::MAX) {
        let wanted = key(entry.key);
        let name = match by_key.get(&wanted) {
            Some(spellings) => Some(spellings[0].clone()),
            None if currencies.is_none() => Some(entry.key.to_owned()),
            None => entry.unknown(entry.key, own.iter().map(|&name| name.clone())),
        };
        let Some(name) = name else { continue };
        let Some(translated) = entry.name() else { continue };
        let meaning = key(&translated);
        if !taken.insert(meaning.clone()) || (meaning != wanted && by_key.contains_key(&meaning)) {
            entry.fault(Why::Taken(translated));
        } else {
            names.insert(name, translated);
        }
    }
    names
}

impl Context<'_> {
    /// Whether the rulebook was checked before, and its names are taken as they are.
    pub(super) fn is_lenient(&self) -> bool {
        self.currencies.is_none()
    }
}

impl Known<'_> {
    pub fn has_levels(&self) -> bool {
        !self.levels.as_ref().is_some_and(LevelTable::is_none)
    }

    pub fn has_fractions(&self, balance: &Balance) -> bool {
        matches!(balance, Balance::Currency(_)) || (*balance == Balance::Gold && !self.context.gold_is_whole)
    }

    /// Reads a formula or a test that may use these words, beside the character's own level and span.
    pub fn reading<T>(&self, words: &[Variable], has_dice: bool, read: impl FnOnce(&Vocabulary) -> T) -> T {
        let mut variables = words.to_vec();
        if self.has_levels() {
            variables.push(Variable::Level);
            variables.extend(self.levels.iter().map(|_| Variable::Span));
        } else {
            variables.retain(|&it| it != Variable::PartyLevel);
        }
        read(&Vocabulary { variables: &variables, has_dice, ..Vocabulary::any(&self.tables, &self.names) })
    }

    pub fn is_balance(&self, typed: &str) -> bool {
        self.context.is_lenient() || self.by_spelling.contains_key(&key(typed))
    }

    /// The balance that a name means. A currency comes before a built-in balance that can be spelt like it.
    pub fn balance(&self, node: &Node, typed: &str) -> Option<Balance> {
        if self.context.is_lenient() {
            let built_in = self.balances.iter().find(|it| super::writing::balance_key(it) == typed);
            return Some(built_in.cloned().unwrap_or_else(|| Balance::Currency(typed.to_owned())));
        }
        let found = self.by_spelling.get(&key(typed));
        found
            .cloned()
            .or_else(|| node.unknown(typed, self.balances.iter().map(|it| super::writing::balance_key(it).to_owned())))
    }

    /// The values of a table whose keys are balances.
    pub fn by_balance<'n>(&self, entries: Vec<Node<'n>>) -> Vec<(Balance, Node<'n>)> {
        let mut found: Vec<(Balance, Node)> = Vec::new();
        for node in entries {
            match self.balance(&node, node.key) {
                Some(balance) if found.iter().any(|(other, _)| *other == balance) => {
                    node.fault(Why::Taken(node.key.to_owned()))
                }
                Some(balance) => found.push((balance, node)),
                None => {}
            }
        }
        found
    }

    pub fn pays(&self, node: &Node, words: &[Variable], has_dice: bool) -> Pays {
        let entries = node.entries(paying::MAX_BALANCES);
        // A formula is checked even if its balance is not known, so that both faults are told at once.
        let formulas: HashMap<&str, _> = entries
            .iter()
            .map(|it| (it.key, self.reading(words, has_dice, |vocabulary| it.formula(vocabulary))))
            .collect();
        self.by_balance(entries)
            .into_iter()
            .filter_map(|(balance, it)| Some((balance, formulas[it.key].clone()?)))
            .collect()
    }
}
