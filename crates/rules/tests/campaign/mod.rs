//! A new campaign whose level follows its XP, for a rulebook to be read for.

use std::collections::BTreeMap;

use guildscribe_rules::Balance;
use guildscribe_rules::dice::Style;
use guildscribe_rules::levels::LevelTable;
use guildscribe_rules::rulebook::{self, Context, File};

/// A rulebook with every key.
pub const WHOLE: &str = r#"title = "The \"Marches\""
suits = "any game"
levels = [0, 300, 900, 2700]
slots = 2
roll = "2d6"
spend-xp = true

[start]
level = 3
gold = 80.5

[tables]
rp = { -1 = -2.5, 1 = 10, "1.5" = 20, 5 = 40 }

[currencies."Free days"]
weekly = 5
cap = 30
give = "own"

[currencies.Beats]
fills = 5
into = { xp = 1, gold = 0.5 }

[rewards.Quest]
count = "hours"
pays = { xp = "75 * level * count", "Free days" = "3 * count" }
gm = { gold = "span / party + party_level" }

[rewards."依頼"]
by = "player"
pays = { "Free days" = -5, gold = "2d6 * 10" }
weekly = 3

[posting]
pays = "rate * rp[level] / 10 + words"
into = "Beats"
weekly-cap = "3 * rp[level]"

[traits.Attribute]
names = ["Strength", "Hit points"]
start = 1
top = 50
bottom = -1
price = "5 * new + old + bought"
first-price = 10
per-level = 2
approval = "first"

[traits."2/7"]
price = 2
paid-in = "Free days"
approval = true
check = "d100 <= rating"
mark-on = "failure"
improve-if = "d100 > min(rating, 95)"
improve-by = "1d10"

[[grants]]
rolls = { "Hit points" = "1d8 + {Strength}" }

[[grants]]
levels = [2, 4]
pays = { gold = "10 * level" }

[ja]
Quest = "クエスト"
Strength = "筋力"
"#;

pub fn read(text: &str) -> File {
    reading(|context| rulebook::read(text, &context))
}

pub fn reading<T>(read: impl FnOnce(Context) -> T) -> T {
    read(Context {
        balances: vec![Balance::XpTotal, Balance::Gold],
        gold_is_whole: false,
        currencies: Some(&BTreeMap::new()),
        levels: Some(&LevelTable::dnd5e()),
        dice: Style::D20,
        settings: vec!["levels", "slots"],
        languages: vec!["en", "ja"],
    })
}

pub fn write(file: &File) -> String {
    let settings: Vec<_> = file.settings.iter().map(|it| (it.name.as_str(), it.typed.clone())).collect();
    rulebook::write(&file.rulebook, &settings, &file.currencies)
}
