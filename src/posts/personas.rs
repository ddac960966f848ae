//! Whom a proxy's copy speaks as.

use itertools::Itertools;
use rules::names::key;

use super::measuring::is_half_a_word;
use crate::record::Character;

/// The character whose name a persona bears, or begins with. The longest name wins, and none ends within a word.
pub fn named_by<'a>(persona: &str, characters: &'a [Character]) -> Option<&'a Character> {
    let is_in_word = |c: char| c.is_alphanumeric() && !is_half_a_word(c) && !key(c.encode_utf8(&mut [0; 4])).is_empty();
    let neighbours = persona.char_indices().tuple_windows();
    let breaks = neighbours.filter(|&((_, left), (_, right))| !(is_in_word(left) && is_in_word(right)));
    let starts = breaks.map(|(_, (end, _))| &persona[..end]).chain([persona]).map(key).collect_vec();
    let length = |character: &Character| {
        let name = key(&character.name);
        starts.iter().position(|start| *start == name && !name.is_empty())
    };
    let fitting = characters.iter().filter_map(|it| Some(((length(it)?, it.holds_name()), it)));
    fitting.max_by_key(|(fit, _)| *fit).map(|(_, character)| character)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Balances, Sheet};

    #[test]
    fn a_persona_may_add_to_a_name_but_not_to_its_last_word() {
        let characters = ["Al", "Sera", "Sera Lee", "セラ"]
            .map(|name| Character::newcomer(name.to_owned(), Balances::default(), Sheet::LevelTable));
        for (persona, name) in [
            ("sera", Some("Sera")),
            ("Sera | she/her", Some("Sera")),
            ("Sera🎂", Some("Sera")),
            ("S\u{200a}era\u{17b5}", Some("Sera")),
            ("Sera Lee [Guild]", Some("Sera Lee")),
            ("セラ姫", Some("セラ")),
            ("Alice", None),
            ("Lady Sera", None),
        ] {
            assert_eq!(named_by(persona, &characters).map(|it| it.name.as_str()), name, "{persona}");
        }
    }
}
