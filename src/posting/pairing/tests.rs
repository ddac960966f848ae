use std::collections::BTreeMap;

use super::*;
use crate::posting::{Sketch, measure};

/// Plays steps such as `Ann text`, `as Wolf text` and `delete 1`, where a message's id is its step's number. Ann plays
/// Wolf, and Bob Mira. `wanted` has each copy's original, or 0. That must not depend on how the steps are batched.
#[track_caller]
fn check(reads_text: bool, steps: &[&str], wanted: &[i64]) {
    let activity = steps.iter().zip(1..).map(|(step, id)| step_as_activity(step, id, reads_text)).collect_vec();
    for size in [activity.len(), 1] {
        let mut recent = Recent::default();
        let mut originals = BTreeMap::new();
        for batch in activity.chunks(size) {
            for update in recent.hear(batch, |user, name| ["Wolf", "Mira"][user.0 as usize - 1] == name) {
                if let Update::Copied(copy, origin) = update {
                    let original = match origin {
                        CopyOrigin::Replaced(id, _) | CopyOrigin::Stays(id, _) => id.0,
                        CopyOrigin::Unseen => 0,
                    };
                    originals.insert(copy.id, original);
                }
            }
        }
        assert_eq!(originals.into_values().collect_vec(), wanted, "in batches of {size}");
    }
}

fn step_as_activity(step: &str, id: i64, reads_text: bool) -> Activity {
    let (author, text, sketch) = match step.split_once(' ').unwrap() {
        ("delete", id) => return Activity::Deleted(MessageId(id.parse().unwrap())),
        ("as", rest) => {
            let (name, text) = rest.split_once(' ').unwrap();
            (Author::Persona { name: name.to_owned(), is_known_proxy: true }, text, Sketch::of_copy(text))
        }
        (name, text) => (Author::Person(UserId(1 + i64::from(name == "Bob"))), text, Sketch::of_original(text)),
    };
    let text = reads_text.then(|| (measure(text), sketch));
    let id = MessageId(id);
    Activity::Posted(Heard {
        id,
        channel: ChannelId(1),
        author,
        text,
        roles: None,
        edited_at: None,
        follows_downtime: false,
    })
}

#[test]
fn a_copy_finds_its_original_in_whatever_order_the_proxy_works() {
    for steps in [
        &["Ann w: he waits", "as Wolf he waits", "delete 1"][..],
        &["Ann [he waits]", "delete 1", "as Wolf he waits"],
        &["Ann wolf:he waits", "as Wolf he waits"],
        &["Ann w!he waits", "as Wolf > Bob said\n> hello\nhe waits", "delete 1"],
    ] {
        check(true, steps, &[1]);
        check(false, steps, &[1]);
    }
}

#[test]
fn a_proxy_may_change_up_to_half_of_the_words() {
    for (typed, copied, original) in [
        ("w: he strikes {{1d20+5}}", "he strikes **17**", 1),
        ("w: hello @Bob <:wave:310> https://example.org/a", "hello <@2> :wave: <https://example.org/a>", 1),
        ("w: 狼は剣を抜いた {{2d6}}", "狼は剣を抜いた **7**", 1),
        ("w: ((back soon))", "((back soon))", 1),
        ("w:", "", 1),
        ("he waits by the door", "", 0),
        ("he waits", "he runs far off", 0),
        ("狼は剣を抜いた", "猫は窓から外を見ていた", 0),
    ] {
        check(true, &[&format!("Ann {typed}"), &format!("as Wolf {copied}"), "delete 1"], &[original]);
    }
}

#[test]
fn two_who_post_at_once_are_told_apart_by_text_or_else_by_name_and_by_what_is_deleted() {
    let crossed =
        ["Ann x: he waits", "Bob x: she runs off", "as Wolf she runs off", "as Owl he waits", "delete 1", "delete 2"];
    check(true, &crossed, &[2, 1]);
    for reads_text in [true, false] {
        check(reads_text, &["Ann hi", "Bob hi", "as Mira hi", "as Wolf hi", "delete 1", "delete 2"], &[2, 1]);
    }
    check(false, &["Bob b", "Ann a", "as Wolf b", "delete 1"], &[1]);
    check(false, &["Ann a", "delete 1", "Bob b", "as Owl b", "delete 3"], &[3]);
    check(false, &["Bob b", "Ann a", "as Owl a", "delete 2", "delete 1"], &[2]);
}

#[test]
fn whoever_repeats_anothers_words_is_behind_their_own_copy() {
    check(true, &["Ann he waits", "Bob x: he waits", "as Wolf he waits", "delete 2"], &[2]);
    check(true, &["Ann he waits", "Bob x: he waits", "as Wolf he waits"], &[2]);
    let after_a_copy = ["Ann w: he waits", "as Wolf he waits", "delete 1", "Bob x: he waits", "as Wolf he waits"];
    check(true, &after_a_copy, &[1, 4]);
}

#[test]
fn one_message_has_a_copy_for_each_speaker_and_no_more() {
    let steps = [
        "Ann w: he waits by the door\no: she climbs a roof",
        "as Wolf he waits by the door",
        "as Owl she climbs a roof",
        "delete 1",
        "as Fox he waits by the door",
    ];
    check(true, &steps, &[1, 1, 0]);
}
