//! How we write what other dice bots write differently.

use super::handful::Handful;

/// What a roll and the word after it could have meant, in our notation. Not every spelling need be a valid roll.
///
/// `roll` is written out in full, `dice` are its only dice if it has just one handful, and `word` is plain text.
pub(super) fn respell(roll: &str, dice: Option<Handful>, word: &str) -> Vec<String> {
    let letters_end = word.find(|c: char| !c.is_ascii_alphabetic() && c != '!').unwrap_or(word.len());
    let (letters, number) = word.split_at(letters_end);
    if number.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let is_the_top = number.is_empty() || dice.is_some_and(|dice| number == dice.sides.to_string());
    let after_the_dice = |suffix: String| {
        let Some(dice) = dice.map(|dice| dice.to_string()) else { return Vec::new() };
        vec![roll.replacen(&dice, &format!("{dice}{suffix}"), 1)]
    };
    let at_least = if number.starts_with(['<', '>', '=']) { number.to_owned() } else { format!(">={number}") };
    match letters {
        "!" | "!!" | "e" | "ie" if is_the_top => after_the_dice("!".to_owned()),
        "r" | "rr" | "ir" | "ro" => after_the_dice(format!("ro{number}")),
        "k" | "kh" | "kl" | "dh" | "dl" => after_the_dice(word.to_owned()),
        "d" if number == "1" => after_the_dice("dl1".to_owned()),
        "d" => [after_the_dice(format!("dl{number}")), vec![format!("{roll}+{word}")]].concat(),
        "t" | "cs" => Vec::from_iter(dice.map(|dice| format!("{}b{}{at_least}", dice.count, dice.sides))),
        "dc" | "ac" | "tn" | "vs" => vec![format!("{roll}{at_least}")],
        "x" => vec![format!("{word} {roll}"), format!("({roll})*{number}")],
        "rep" => vec![format!("x{number} {roll}")],
        _ => Vec::new(),
    }
}
