//! `/roll`.

use itertools::Itertools;
use rules::dice::{Notation, Rolled, Term, TermValue};

use super::bold;
use crate::actions::sword_world::rolls::Check;
use crate::discord::buttons::Button;
use crate::discord::reply::Reply;
use crate::words::number;

pub fn dice(notation: &Notation, rolled: &Rolled, modifier: i64) -> Reply {
    let term = |term: &Term| {
        let value = match &term.value {
            TermValue::Dice(faces) => format!("({})", faces.iter().join(", ")),
            TermValue::Number(value) => number(*value),
        };
        format!(" {} {value}", if term.negative { '−' } else { '+' })
    };
    let sum = rolled.terms.iter().map(term).collect::<String>() + &added(modifier);
    let total = number(rolled.total + modifier);
    announce(format!("🎲 {notation}: {} = **{total}**", sum.trim_start_matches([' ', '+'])))
}

pub fn check(Check { campaign, character, name, base, faces, offer }: &Check, modifier: i64) -> Reply {
    let total = number(i64::from(faces[0] + faces[1]) + i64::from(*base) + modifier);
    let verdict = match faces {
        [1, 1] => "\nDouble ones: **an automatic failure**.",
        [6, 6] => "\nDouble sixes: **an automatic success**.",
        _ => "",
    };
    let sum = format!("({}, {}) + {base}{}", faces[0], faces[1], added(modifier));
    let reply = announce(format!("{} · {name}\n🎲 {sum} = **{total}**{verdict}", bold(character))).of(*campaign);
    reply.buttons(offer.map(|offer| ("Note the failure", Button::Stored(offer))))
}

/// A roll that was lost on the way would be a free reroll.
fn announce(heading: String) -> Reply {
    Reply { must_arrive: true, ..Reply::public(heading) }
}

fn added(modifier: i64) -> String {
    match modifier {
        0 => String::new(),
        1.. => format!(" + {}", number(modifier)),
        _ => format!(" − {}", number(-modifier)),
    }
}
