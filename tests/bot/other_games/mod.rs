//! Other groups' rules and other games, each played from one rulebook. Every amount is worked out from the rule itself.

mod advancement;
mod built_in;
mod living_worlds;
mod samples;
mod xpholder;

use serde_json::Value;

use crate::process::Serving;
use crate::table::Table;

/// A campaign under a rulebook, with no characters.
async fn campaign(rulebook: &str) -> Table {
    let t = Table::of("level-table").await;
    apply(&t, rulebook).await;
    t
}

/// As [`campaign`], on a Monday morning, with a bot that reads posts and follows the calendar.
async fn living_world(rulebook: &str) -> (Table, Serving) {
    let t = Table::on_monday(true).await;
    let bot = t.serve(|_| ()).await;
    t.ok(&t.gm, "/campaign create name:Raxia system:level-table").await;
    apply(&t, rulebook).await;
    (t, bot)
}

async fn apply(t: &Table, rulebook: &str) {
    t.press(&t.gm, &t.preview(&t.gm, rulebook).await.button("Apply")).await;
}

/// Pays all that has been posted.
async fn pay_posts(t: &Table) {
    t.ok(&t.gm, "/posting pay").await;
}

/// Has Ann raise each trait in turn, and checks the XP that it takes from the first character.
async fn assert_prices(t: &Table, purchases: &[(&str, i64)]) {
    let mut before = t.each("xp_unspent").await[0];
    for (options, price) in purchases {
        t.ok(&t.ann, &format!("/raise trait:{options}")).await;
        let after = t.each("xp_unspent").await[0];
        assert_eq!(before - after, *price, "the price of {options}");
        before = after;
    }
}

/// Has Ann roll a check, and take the mark if one is offered. Returns whether it was.
async fn check_marks(t: &Table, skill: &str, face: u32) -> bool {
    t.dice([face]);
    let rolled = t.ok(&t.ann, &format!("/roll check:{skill}")).await;
    let Some(mark) = rolled.buttons().into_iter().find(|button| button.label == "Mark") else { return false };
    t.press(&t.ann, &mark).await;
    true
}

/// Ends a session of Wolf's, has Ann make the rolls that are owed with these dice, and checks the traits.
async fn assert_growth(t: &Table, faces: &[u32], traits: Value) {
    t.ok(&t.gm, "/session-end party:Wolf").await;
    t.dice(faces.iter().copied());
    t.ok(&t.ann, "/grow").await;
    t.expect("Wolf", serde_json::json!({"traits": traits, "marked": [], "growth_rolls_owed": 0})).await;
}
