//! `/roll`. The result is the first thing in bold.

use itertools::Itertools;
use rules::dice::{Die, Doubles, MAX_CRITICALS, Operator, Piece, Reading, Rolled, Verdict};
use rules::sword_world::{CheckValue, MadeWith, Stat};

use super::markdown::{dotted, escape, prose};
use crate::actions::sword_world::rolls::Roll;
use crate::discord::buttons::Button;
use crate::discord::reply::Reply;
use crate::record::InteractionId;
use crate::text::{t, word};
use crate::words::length;

/// A longer working would crowd the result out of a phone's notification, so it goes into the card.
const WORKING: usize = 400;

pub fn roll(Roll { notation, modifier, rolled, character, check, .. }: &Roll, offer: Option<InteractionId>) -> Reply {
    let (working, total) = (working(&rolled.working), format!("**{}**", minus(rolled.total)));
    let is_short = length(&working) <= WORKING;
    let sum = if is_short && working != minus(rolled.total) { format!("{working} = {total}") } else { total };
    let comment = notation.comment().map(|it| escape(&prose(it)));
    let who = dotted(character.iter().map(|name| escape(name)).chain(check.as_ref().map(made)));
    let line = dotted([format!("🎲 {}: {sum}", notation.written_with(*modifier))].into_iter().chain(comment));
    let heading = [who, line].into_iter().filter(|it| !it.is_empty()).chain(verdict(rolled)).join("\n");
    let reply = Reply::new(heading).lines(readings(&rolled.readings)).lines((!is_short).then_some(working));
    let reply = reply.lines(rolled.cut_short.then(|| t!(roll_cut_short, most = MAX_CRITICALS)));
    // A roll that was lost on the way would be a free reroll.
    Reply { must_arrive: true, ..reply.buttons(offer.map(|it| (t!(button_note_failure), Button::Stored(it)))) }
}

/// `Hide (Scout + Agility)`.
fn made(value: &CheckValue) -> String {
    made_with(value).map_or_else(|| word(value.check), |aside| t!(aside, text = value.check, aside))
}

/// None where the check's own name says it.
pub fn made_with(value: &CheckValue) -> Option<String> {
    match value.made_with {
        MadeWith::Class(class, ability) => Some(word(Stat::Package(class, ability))),
        MadeWith::Adventurer(_) => None,
        MadeWith::Nothing => Some(t!(roll_straight)),
    }
}

fn verdict(rolled: &Rolled) -> Option<String> {
    let was_pushed_down = rolled.readings.first().is_some_and(|it| it.faces != [1, 1]);
    Some(match (rolled.verdict, rolled.doubles) {
        (Some(Verdict::AutomaticFailure), _) if was_pushed_down => t!(roll_total_of_two),
        (Some(Verdict::AutomaticFailure), _) | (_, Some(Doubles::Ones)) => t!(roll_automatic_failure),
        (Some(Verdict::AutomaticSuccess), _) | (_, Some(Doubles::Sixes)) => t!(roll_automatic_success),
        (Some(Verdict::SuperSuccess), _) => t!(roll_super_success),
        (Some(Verdict::Success), _) => t!(roll_success),
        (Some(Verdict::Failure), _) => t!(roll_failure),
        (None, None) if rolled.criticals() > 0 => t!(roll_criticals, count = rolled.criticals()),
        (None, None) => return None,
    })
}

/// A line for each roll on the power table.
fn readings(readings: &[Reading]) -> Vec<String> {
    let line = |(place, &Reading { faces: [one, other], total, power, value }): (usize, &Reading)| {
        let (thrown, is_critical) = (i64::from(one + other), place + 1 < readings.len());
        let total = if thrown == total { word(total) } else { t!(roll_read_as, thrown, total) };
        t!(roll_reading, one, other, total, power, value, is_critical)
    };
    readings.iter().enumerate().map(line).collect()
}

fn working(pieces: &[Piece]) -> String {
    let face = |die: &Die| if die.kept { die.face.to_string() } else { format!("~~{}~~", die.face) };
    let piece = |piece: &Piece| match piece {
        Piece::Number(number) => number.to_string(),
        Piece::Dice(dice) => format!("({})", dice.iter().map(face).join(", ")),
        Piece::OpenEnded { faces, value } => {
            let is_low = faces.first().is_some_and(|&first| *value < first.into());
            format!("({})", faces.iter().join(if is_low { " − " } else { " + " }))
        }
        Piece::Operator(Operator::Subtract) => " − ".to_owned(),
        Piece::Operator(operator) => format!(" {operator} "),
        Piece::Negative => "−".to_owned(),
        Piece::Open => "(".to_owned(),
        Piece::Close => ")".to_owned(),
    };
    pieces.iter().map(piece).collect()
}

/// With no commas, which here would read as a list of dice.
fn minus(number: i64) -> String {
    number.to_string().replace('-', "−")
}
