//! Counting the words of a post that are play.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use rules::scripts::Letter;

use crate::record::{Measure, digest};

/// The bound on repetition. A post counts at most this many times as many spaced words as it has different ones.
const REPEATS: usize = 5;

static NOT_PLAY: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"```(?s:.*?)```",
        r"[(（]{2}(?s:.*?)[)）]{2}",
        // Discord quotes all the rest after three of these.
        r"(?m:^)[ \t]*>>> (?s:.*)",
        r"(?m:^)[ \t　]*(?://|／／|[>＞]).*",
        // People often put the label in bold or in brackets.
        r"(?m:^)[ \t　*_(\[]*(?i-u:ooc)[*_ ]*[:：].*",
        // Japanese goes on after a link with no space.
        r"(?i-u:https?://|\bwww\.|\bdiscord\.gg/)[!-~]+",
        r"<(?:@[!&]?|#|a?:[0-9A-Za-z_]+:|/[^<>:\n]{1,100}:)[0-9]+>|<t:-?[0-9]+(?::[A-Za-z])?>|@everyone|@here",
        // An emoji by its name, and a letter or digit that is shown as one.
        r":[a-z][a-z0-9_]+:|[0-9ℹⓂ]\x{fe0f}",
        // An ellipsis or a dash, typed the long way, ends a word as a space does.
        r"\.{2,}|-{2,}",
    ];
    Regex::new(&patterns.join("|")).expect("the pattern is valid")
});

/// How another bot's command begins. Quotation marks, asterisks, brackets, dashes and an ellipsis are prose.
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        // `!roll`, `!2d6`, `$give` and `.help`, but not `$5` or `...and`.
        r"[!！]{1,2}[0-9A-Za-zａ-ｚＡ-Ｚ]|[$%&+=^\\;?]{1,2}[A-Za-z]|[./,][A-Za-z]",
        // `tul!describe`, which a phone writes with a capital, but not `Wait!she`.
        r"(?:[a-z]{1,6}|[A-Z][a-z]{0,2})[!;$%?][a-z]",
        // PluralKit also takes a space.
        r"(?i-u:pk)[;!]",
    ];
    Regex::new(&format!("^(?:{})", patterns.join("|"))).expect("the pattern is valid")
});

/// Measures a message. The digest is blind to case, spacing, punctuation and all that is not counted.
pub fn measure(text: &str) -> Measure {
    let text = if COMMAND.is_match(text.trim_start()) { "" } else { text };
    let mut letters = String::with_capacity(text.len());
    let mut unspaced_letters = 0;
    // Where each spaced word lies in `letters`.
    let mut words: Vec<std::ops::Range<usize>> = Vec::new();
    for passage in play(text) {
        let mut is_in_word = false;
        for c in passage.chars() {
            let Some(letter) = Letter::of(c) else {
                is_in_word &= !ends_a_word(c);
                continue;
            };
            let start = letters.len();
            letters.extend(c.to_lowercase());
            match words.last_mut() {
                _ if !letter.has_spaces() => unspaced_letters += 1,
                Some(word) if is_in_word => word.end = letters.len(),
                _ => words.push(start..letters.len()),
            }
            is_in_word = letter.has_spaces();
        }
    }
    let different: HashSet<&str> = words.iter().map(|word| &letters[word.clone()]).collect();
    let spaced_words = words.len().min(REPEATS * different.len());
    Measure { half_words: (2 * spaced_words + unspaced_letters) as u32, digest: digest(&letters) }
}

/// The passages of a text that are left without its asides, quotations, links and the like.
pub(super) fn play(text: &str) -> impl Iterator<Item = &str> {
    NOT_PLAY.split(text)
}

fn ends_a_word(c: char) -> bool {
    c.is_whitespace() || matches!(c, '、' | '。' | '，' | '「' | '」' | '—' | '–' | '―' | '…')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(cases: &[(&str, f64)]) {
        for &(text, words) in cases {
            assert_eq!(f64::from(measure(text).half_words) / 2.0, words, "{text}");
        }
    }

    #[test]
    fn only_play_is_counted() {
        check(&[
            ("Wolf's well-worn blade — *drawn* at last ...", 6.0),
            ("one ((an\naside)) two （（余談）） three ((mixed）） four", 4.0),
            ("one (in brackets) ((never closed", 5.0),
            ("one\n// a note\n  > a quote\ntwo // three > four", 4.0),
            ("OOC: back soon\none\n**ooc:** again\n(OOC: and again)\ntwo OOC: four", 4.0),
            ("one\n>>> all\nthe rest", 1.0),
            ("one ```rust\nlet a = 1;\n``` two", 2.0),
            ("one https://example.org/a?b=c <HTTP://x.y> www.example.org two", 2.0),
            ("<@1> <@!2> <@&3> <#4> @everyone <t:5:R> </award xp:6> one", 1.0),
            ("🐺 👨‍👩‍👧 🇯🇵 1️⃣ 🅰️ <:wolf:1> <a:spin:2> :smile: one", 1.0),
            ("\u{3164} \u{200b} \u{2800}", 0.0),
            ("She stopped—then ran–and fell...down--hard…again", 9.0),
        ]);
    }

    #[test]
    fn another_bots_command_is_no_play() {
        let commands =
            " !roll !2d6 ！roll $give-money ?help .r /roll %d pk;member Pk;member PK; tul!describe Tul!list t!rank";
        for start in commands.split_whitespace() {
            assert_eq!(measure(&format!(" {start} one two")).half_words, 0, "{start}");
        }
        let prose =
            r#""Wait!" *Slowly* _Then_ (Later) [Dawn] -Well —Well …and ...and 'Tis ¿Qué $5 Wait!she No! Mr.Fox ~hums~"#;
        for start in prose.split_whitespace() {
            assert_eq!(measure(&format!("{start} one two")).half_words, 6, "{start}");
        }
        check(&[("！？ one !two", 2.0)]);
    }

    #[test]
    fn a_script_without_spaces_is_measured_by_its_letters() {
        check(&[
            ("狼は剣を抜いた。", 3.5),
            ("ソード・ワールド", 3.5),
            ("Wolfは走るhttps://example.orgそして", 4.0),
            ("หมาชักดาบ", 4.0),
            ("ໝາແລນໄປ", 3.5),
            ("ឆកចចក", 2.5),
            ("ကခဂဃ", 2.0),
            ("늑대가 칼을 뽑았다", 3.0),
            ("Волк обнажил меч", 3.0),
            ("भेड़िया तलवार निकाली", 3.0),
        ]);
    }

    #[test]
    fn a_word_is_repeated_at_most_five_times_on_average() {
        check(&[(&"a b ".repeat(400), 10.0), (&"Ha ha, HA! ".repeat(9), 5.0), (&"a b ".repeat(5), 10.0)]);
    }

    #[test]
    fn dressing_a_text_up_does_not_make_it_new() {
        let same = ["Wolf waits.", "wolf  WAITS!!", "Wolf ((again)) waits 🐺"].map(|text| measure(text).digest);
        assert_eq!(same, [same[0]; 3]);
        assert_ne!(measure("Wolf walks.").digest, same[0]);
    }
}
