//! The largest rulebook: as many of each thing as one may have, which all but fills its 64 KiB.

use itertools::Itertools;
use rules::rulebook::{MAX_CURRENCIES, MAX_GRANTS, MAX_GROUPS, MAX_LISTED, MAX_REWARDS, MAX_ROWS, MAX_TABLES};

/// Its text. No two editions are the same.
///
/// It has the rewards `Quest0` and up. Of its groups, only `Skill` is open.
pub fn text(edition: usize) -> String {
    let top = format!("title = \"Edition {edition}\"\nspend-xp = true\n");
    let posting = "[posting]\npays = \"rate * level + scale0[words] / 100\"\nweekly-cap = \"100000 * level\"\n";
    [top, posting.to_owned(), currencies(), rewards(), groups(), grants(), tables()].concat()
}

fn currencies() -> String {
    (0..MAX_CURRENCIES).map(|number| format!("[currencies.Coin{number}]\n")).join("")
}

fn rewards() -> String {
    let reward = |number| {
        let xp = format!("max(1, scale{}[level] / 1000) * level * count + party_level", number % MAX_TABLES);
        let coin = number % MAX_CURRENCIES;
        format!("[rewards.Quest{number}]\ncount = \"hours\"\npays = {{ xp = \"{xp}\", Coin{coin} = \"3 * count\" }}\n")
    };
    (0..MAX_REWARDS).map(reward).join("")
}

fn groups() -> String {
    const RULES: &str =
        "price = 1\ncheck = \"d100 <= rating\"\nimprove-if = \"d100 > min(rating, 95)\"\nimprove-by = \"1d10\"\n";
    let listing = MAX_GROUPS - 1;
    let group = |number| {
        let names = (number..MAX_LISTED).step_by(listing).map(|it| format!("\"Lore{it}\"")).join(", ");
        format!("[traits.Field{number}]\nnames = [{names}]\n{RULES}")
    };
    format!("[traits.Skill]\n{RULES}{}", (0..listing).map(group).join(""))
}

fn grants() -> String {
    let grant = |number| format!("[[grants]]\nlevels = [{}]\npays = {{ gold = \"10 * level\" }}\n", 2 + number % 19);
    (0..MAX_GRANTS).map(grant).join("")
}

fn tables() -> String {
    let rows = (1..=MAX_ROWS).map(|key| format!("{key}={}", 1_000 + key)).join(",");
    format!("[tables]\n{}", (0..MAX_TABLES).map(|number| format!("scale{number} = {{ {rows} }}\n")).join(""))
}
