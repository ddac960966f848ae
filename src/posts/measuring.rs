//! Counting the words of a post that are play.

use std::sync::LazyLock;

use regex::Regex;

use crate::record::{Measure, digest};

static NOT_PLAY: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"```(?s:.*?)```",
        r"[(（]{2}(?s:.*?)[)）]{2}",
        // Discord quotes all the rest after three of these.
        r"(?m:^)[ \t]*>>> (?s:.*)",
        r"(?m:^)[ \t　]*(?://|／／|[>＞]).*",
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

/// The digest is blind to case, spacing, punctuation and all that is not counted.
pub fn measure(text: &str) -> Measure {
    let is_command = text.trim_start().starts_with('!')
        || text.trim_start().strip_prefix('！').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let (mut half_words, mut letters) = (0, String::with_capacity(text.len()));
    for play in NOT_PLAY.split(if is_command { "" } else { text }) {
        let mut is_in_word = false;
        for c in play.chars() {
            if is_letter(c) {
                let is_half = is_half_a_word(c);
                half_words += if is_half { 1 } else { 2 * u32::from(!is_in_word) };
                is_in_word = !is_half;
                letters.push(c);
            } else if c.is_whitespace() || matches!(c, '、' | '。' | '，' | '「' | '」' | '—' | '–' | '―' | '…')
            {
                is_in_word = false;
            }
        }
    }
    Measure { half_words, digest: digest(&letters.to_lowercase()) }
}

/// Kana and Han.
pub(super) fn is_half_a_word(c: char) -> bool {
    matches!(c, '々'..='〇' | 'ぁ'..='ヿ' | 'ㇰ'..='鿿' | '\u{f900}'..='\u{faff}' | 'ｦ'..='ﾝ' | '\u{20000}'..='\u{3ffff}')
}

/// Unicode also calls these alphabetic: fillers that show nothing, half-width voicing marks, and boxed emoji.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric()
        && !matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | 'ﾞ'..='\u{ffa0}' | '\u{1f000}'..='\u{1faff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_play_is_counted() {
        for (text, words) in [
            ("Wolf's well-worn blade — *drawn* at last ...", 6.0),
            ("one ((an\naside)) two （（余談）） three ((mixed）） four", 4.0),
            ("one (in brackets) ((never closed", 5.0),
            ("one\n// a note\n  > a quote\ntwo // three > four", 4.0),
            ("one\n>>> all\nthe rest", 1.0),
            ("one ```rust\nlet a = 1;\n``` two", 2.0),
            ("one https://example.org/a?b=c <HTTP://x.y> www.example.org two", 2.0),
            ("<@1> <@!2> <@&3> <#4> @everyone <t:5:R> </award xp:6> one", 1.0),
            ("🐺 👨‍👩‍👧 🇯🇵 1️⃣ 🅰️ <:wolf:1> <a:spin:2> :smile: one", 1.0),
            ("\u{3164} \u{200b} \u{2800}", 0.0),
            (" !roll one two", 0.0),
            ("！roll one two", 0.0),
            ("！？ one !two", 2.0),
            ("She stopped—then ran–and fell...down--hard…again", 9.0),
            ("狼は剣を抜いた。", 3.5),
            ("ソード・ワールド", 3.5),
            ("Wolfは走るhttps://example.orgそして", 4.0),
            ("늑대가 칼을 뽑았다", 3.0),
            ("Волк обнажил меч", 3.0),
        ] {
            assert_eq!(f64::from(measure(text).half_words) / 2.0, words, "{text}");
        }
    }

    #[test]
    fn dressing_a_text_up_does_not_make_it_new() {
        let same = ["Wolf waits.", "wolf  WAITS!!", "Wolf ((again)) waits 🐺"].map(|text| measure(text).digest);
        assert_eq!(same, [same[0]; 3]);
        assert_ne!(measure("Wolf walks.").digest, same[0]);
    }
}
