//! Lists and quotations, as the language being spoken writes them.

use std::fmt::Display;

use itertools::Itertools;

use super::t;
use crate::words::shorten;

/// Lists items with commas: `Ann, Bob, Cy`.
pub fn commas(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().join(&t!(list_separator))
}

/// Lists items that all apply: `Ann, Bob and Cy`.
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, |others, last| t!(list_all, others, last))
}

/// Lists alternatives: `Ann, Bob or Cy`.
pub fn any_of(items: impl IntoIterator<Item: Display>) -> String {
    list(items, |others, last| t!(list_any, others, last))
}

/// Lists as many items as fit in `most` places, and counts the rest: `Ann, Bob and 58 more`.
pub fn some_of(items: impl IntoIterator<Item: Display>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    // The count takes the last place, so it never says "1 more".
    let rest = items.count();
    if rest > 0
        && let Some(last) = shown.last_mut()
    {
        *last = t!(list_more, count = rest + 1);
    }
    all_of(shown)
}

/// Joins whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().reduce(|first, second| t!(sentences, first, second)).unwrap_or_default()
}

/// Quotes and shortens typed text within a sentence. It may be thousands of characters long.
pub fn quoted(typed: &str) -> String {
    t!(quoted, text = shorten(typed.trim(), 70).replace(char::is_control, "\u{fffd}"))
}

fn list(items: impl IntoIterator<Item: Display>, join: impl FnOnce(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => join(commas(items), last),
        last => last.unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_says_how_many_it_leaves_out() {
        assert_eq!(some_of(["Ann", "Bob"], 2), "Ann and Bob");
        assert_eq!(some_of(["Ann", "Bob", "Cy", "Dee"], 3), "Ann, Bob and 2 more");
    }
}
