//! The ways in which a roster says who is dead or retired: a column of words, tick boxes, or a row above the others.

use super::cells::excerpt;
use super::columns::letters;
use super::numbers::is_dash;
use crate::record::Status;
use crate::transfer::Flaw;

#[rustfmt::skip]
const WORDS: [(Status, &str); 3] = [
    (Status::Active,  "active alive living playing inplay current 現役 生存 活動中 アクティブ"),
    (Status::Dead,    "dead deceased died killed slain kia rip fallen graveyard cemetery inmemoriam 死亡 故人 ロスト 墓地 墓場"),
    (Status::Retired, "retired inactive archived archive hiatus onhiatus onhold benched former retirees retirement \
                       引退 引退済 引退済み 休止 休止中 非アクティブ"),
];

/// What may stand around the status in a row of its own, as in `The Fallen` and `Retired PCs`.
const BEFORE: [&str; 2] = ["the", "our"];
const AFTER: &str =
    "characters character chars pcs pc heroes adventurers members party roster キャラクター キャラ 者 組";

const TICKED: &str = "true yes y x 1 ✓ ✔ ☑ ✅ ☒ ○ ◯ ● はい";
const UNTICKED: &str = "false no n 0 ☐ □ いいえ";

/// The longest status or tick, in bytes.
const LONGEST: usize = 60;

/// A cell under `Status`.
pub fn word(text: &str) -> Result<Status, Flaw> {
    find(&letters(text)).ok_or_else(|| Flaw::NotAStatus(excerpt(text)))
}

/// The status that a text gives to the rows below it: `RETIRED`, `— Graveyard —`, `Active PCs (4)`.
pub fn section(text: &str) -> Option<Status> {
    if text.len() > LONGEST {
        return None;
    }
    let typed = letters(text);
    let bare = BEFORE.iter().fold(typed.trim_end_matches(char::is_numeric), |it, word| it.trim_start_matches(word));
    let bare = AFTER.split(' ').find_map(|word| bare.strip_suffix(word)).unwrap_or(bare);
    let is_a_name = matches!(text, "Kia" | "Rip");
    find(bare).filter(|_| !is_a_name)
}

/// Whether a tick box is ticked.
pub fn tick(text: &str) -> Result<bool, Flaw> {
    let typed = if text.len() <= LONGEST { rules::names::key(text) } else { String::new() };
    if TICKED.split(' ').any(|it| it == typed) {
        Ok(true)
    } else if UNTICKED.split(' ').any(|it| it == typed) || is_dash(text) {
        Ok(false)
    } else {
        Err(Flaw::NotATick(excerpt(text)))
    }
}

fn find(word: &str) -> Option<Status> {
    WORDS.iter().find(|(_, words)| words.split(' ').any(|it| it == word)).map(|&(status, _)| status)
}
