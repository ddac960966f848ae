//! `/roll`. The result is the first thing in bold.

use itertools::Itertools;
use rules::dice::{Die, Doubles, MAX_CRITICALS, MAX_EXPLOSIONS, Operator, Piece, Reading, Rolled, Verdict};

use super::markdown::{dotted, escape, prose, small};
use crate::actions::rolls::Roll;
use crate::discord::buttons::Button;
use crate::discord::reply::{DESCRIPTION, Reply};
use crate::discord::views::games;
use crate::record::InteractionId;
use crate::text::{t, word};
use crate::words::length;

/// The longest working that goes in the heading. A longer one would crowd the result out of a phone's notification, so
/// it goes into the card.
const WORKING: usize = 400;
/// The length that the card has for dice, which leaves room for the notes under them.
const CARD: usize = DESCRIPTION - 400;

pub fn roll(roll: &Roll, offer: Option<InteractionId>) -> Reply {
    let mut reply = match &roll.rolled[..] {
        [only] => single(roll, only),
        several => Reply::new(heading(roll, &several.iter().map(|it| minus(it.total)).join(", "))).lines(each(several)),
    };
    if roll.rolled.iter().any(|it| it.cut_short) {
        reply.lines.push(t!(roll_cut_short, most = MAX_CRITICALS));
    }
    if roll.rolled.iter().any(Rolled::ran_out_of_explosions) {
        reply.lines.push(t!(roll_explosions_stop, most = MAX_EXPLOSIONS));
    }
    if roll.check.is_some() {
        reply.heading += &format!("\n{}", small(t!(roll_no_equipment)));
    }
    let count = roll.rolled.iter().filter(|it| it.is_automatic_failure()).count();
    if let Some(offer) = offer {
        reply.buttons.push((t!(button_note_failure, count), Button::Stored(offer)));
    }
    // A roll that was lost on the way would be a free reroll.
    Reply { must_arrive: true, ..reply }
}

/// Who rolls, and then the dice, the `result` and the comment.
fn heading(Roll { notation, modifier, character, check, .. }: &Roll, result: &str) -> String {
    let mut who = Vec::new();
    if let Some(name) = character {
        who.push(escape(name));
    }
    if let Some(check) = check {
        who.push(games::check(check));
    }
    let who = dotted(who);
    let mut line = format!("🎲 {}: {result}", notation.written_with(*modifier));
    if let Some(comment) = notation.comment() {
        line = dotted([line, escape(&prose(comment))]);
    }
    if who.is_empty() { line } else { format!("{who}\n{line}") }
}

fn single(roll: &Roll, rolled: &Rolled) -> Reply {
    let working = working(&rolled.working);
    let is_short = length(&working) <= WORKING;
    let result = if is_short { sum(rolled) } else { total(rolled) };
    let mut heading = heading(roll, &result);
    if let Some(verdict) = verdict(rolled) {
        heading = format!("{heading}\n{verdict}");
    }
    let mut lines = readings(&rolled.readings);
    if !is_short {
        let fits = length(&lines.join("\n")) + length(&working) <= CARD;
        lines.push(if fits { working } else { t!(roll_too_many_to_show) });
    }
    Reply::new(heading).lines(lines)
}

/// A numbered line for each of several rolls. Where the card has no room, the longest give their result alone.
fn each(rolls: &[Rolled]) -> Vec<String> {
    let line = |place: usize, result: String| {
        format!("{}. {}", place + 1, dotted([result].into_iter().chain(verdict(&rolls[place]))))
    };
    let in_full = |rolled: &Rolled| readings(&rolled.readings).into_iter().chain([sum(rolled)]).join(" · ");
    let mut lines = rolls.iter().enumerate().map(|(place, rolled)| line(place, in_full(rolled))).collect_vec();
    let fits = |lines: &[String]| length(&lines.join("\n")) <= CARD;
    if fits(&lines) {
        return lines;
    }
    for place in (0..lines.len()).sorted_by_key(|&place| length(&lines[place])).rev() {
        if !fits(&lines) {
            lines[place] = line(place, total(&rolls[place]));
        }
    }
    lines.push(t!(roll_too_many_to_show));
    lines
}

/// The working and the result, or the result alone if that is all the working says.
fn sum(rolled: &Rolled) -> String {
    let working = working(&rolled.working);
    if working == minus(rolled.total) { total(rolled) } else { format!("{working} = {}", total(rolled)) }
}

fn total(rolled: &Rolled) -> String {
    format!("**{}**", minus(rolled.total))
}

fn verdict(rolled: &Rolled) -> Option<String> {
    let was_pushed_down = rolled.readings.first().is_some_and(|it| it.faces != [1, 1]);
    Some(match (rolled.verdict, rolled.doubles) {
        (Some(Verdict::AutomaticFailure), _) if was_pushed_down => t!(roll_total_of_two),
        (Some(Verdict::AutomaticFailure), _) | (_, Some(Doubles::Ones)) => t!(roll_automatic_failure),
        (Some(Verdict::SpecialFailure), _) => t!(roll_special_failure),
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
        let thrown = i64::from(one + other);
        let is_critical = place + 1 < readings.len();
        let total = if thrown == total { word(total) } else { t!(roll_read_as, thrown, total) };
        t!(roll_reading, one, other, total, power, value, is_critical)
    };
    readings.iter().enumerate().map(line).collect()
}

fn working(pieces: &[Piece]) -> String {
    let face = |die: &Die| {
        let face = format!("{}{}", die.face, if die.explodes { "!" } else { "" });
        if die.kept { face } else { format!("~~{face}~~") }
    };
    let piece = |piece: &Piece| match piece {
        Piece::Number(number) => number.to_string(),
        Piece::Dice(dice) => format!("({})", dice.iter().map(face).join(", ")),
        Piece::Counted(dice) => {
            t!(roll_counted, dice = dice.iter().map(face).join(", "), count = dice.iter().filter(|it| it.kept).count())
        }
        Piece::Digits([tens, units]) => format!("({tens}, {units} → {tens}{units})"),
        Piece::Picked { faces: [one, other], value } => format!("({one}, {other} → {value})"),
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

/// A number with a true minus sign. It has no commas, which here would read as a list of dice.
fn minus(number: i64) -> String {
    number.to_string().replace('-', "−")
}
