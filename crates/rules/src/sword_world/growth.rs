//! Growth rolls: two dice, of which a player takes one ability for +1.

use super::Ability;
use super::named::letters;
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub rolled: [Ability; 2],
    /// The ability that grew, or `None` if the choice is still the player's.
    pub taken: Option<Ability>,
}

/// The two abilities between which a player chooses for +1. A double leaves no choice.
pub fn roll_growth(dice: &mut dyn Dice) -> [Ability; 2] {
    [dice.roll(6), dice.roll(6)].map(|face| Ability::from_die(face).expect("every face of a d6 is an ability"))
}

/// Makes `count` rolls, and takes of each pair the ability that is earlier in `prefer`. A double is taken as it is, and
/// a pair with neither ability in `prefer` stays open.
pub fn roll_growths(count: u32, prefer: &[Ability], dice: &mut dyn Dice) -> Vec<Growth> {
    let roll = |_| {
        let rolled @ [first, second] = roll_growth(dice);
        let preferred = prefer.iter().copied().find(|ability| rolled.contains(ability));
        let taken = if first == second { Some(first) } else { preferred };
        Growth { rolled, taken }
    };
    (0..count).map(roll).collect()
}

/// Reads abilities in order, such as `Strength, vit > 器用`. The error is the word that names none.
pub fn parse_abilities(text: &str) -> Result<Vec<Ability>, String> {
    let mut abilities = Vec::new();
    let words = text.split(|c: char| !c.is_alphanumeric());
    for word in words.filter(|word| !matches!(letters(word).as_str(), "" | "and" | "then")) {
        let ability = Ability::find(word).ok_or(word)?;
        if !abilities.contains(&ability) {
            abilities.push(ability);
        }
    }
    Ok(abilities)
}
