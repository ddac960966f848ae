//! The files that the scripts import.

use playground::File;
use serde_json::{Value, json};

const RULES: &str = r#"
spend-xp = true

[currencies.Downtime]

[rewards.Quest]
count = "hours"
pays = { xp = "2 * level * count", Downtime = "3 * count" }

[rewards.Chore]
by = "player"
pays = { gold = "2d6" }

[rewards.Job]
by = "request"
pays = { gold = "10 * level" }

[traits.Stat]
names = ["Might", "Wits"]
start = 1
top = 5
price = "2 * new"

[traits.Power]
price = 5
approval = "first"

[traits.Skill]
price = 1
check = "d100 <= rating + 100"
improve-if = "d100 > rating"
improve-by = "1d10"
"#;

pub fn all() -> Vec<File> {
    // Fighter 3 costs 1,500.
    let spent = json!({"lvFig": "3", "expRest": "2000", "combatFeatsLv3": "かばうⅠ", "moneyTotal": "1300"});
    let files = [
        ("rules.toml", RULES.to_owned()),
        ("other-rules.toml", RULES.replace("2 * new", "3 * new")),
        ("unclear-roster.csv", "name,Score\nOdo,999999\n".to_owned()),
        ("new-sheet.json", sheet(&json!({}))),
        ("sheet-that-only-spends.json", sheet(&spent)),
        ("sheet-with-unearned-xp.json", sheet(&json!({"expTotal": "9000", "expRest": "6500"}))),
    ];
    files.map(|(name, text)| File { name: name.to_owned(), bytes: text.into_bytes() }).into()
}

/// Rin's sheet from ytsheet2, with some of its fields changed.
fn sheet(changes: &Value) -> String {
    let mut sheet = json!({
        "gameVersion": "2.5", "characterName": "Rin", "race": "人間",
        "sttDex": "12", "sttAgi": "12", "sttStr": "15", "sttVit": "15", "sttInt": "12", "sttMnd": "12",
        "lvFig": "2", "lvSco": "1", "combatFeatsLv1": "全力攻撃Ⅰ",
        "expTotal": "6000", "expRest": "3500", "moneyTotal": "2000",
    });
    for (field, value) in changes.as_object().into_iter().flatten() {
        sheet[field] = value.clone();
    }
    sheet.to_string()
}
