//! The preview of a roster that reads two ways.

use crate::discord::buttons::Button;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{bold, escape, small};
use crate::record::InteractionId;
use crate::text::terms::slug;
use crate::text::{self, commas, t};
use crate::transfer::{Choice, Pick, Problems, Question};
use crate::words::shorten;

/// The most choices that are shown with their first cells. The menu has them all.
const SHOWN: usize = 10;
/// The most that is shown of one choice's cells.
const SAMPLES: usize = 60;

/// Asks how to read the roster, with a menu of the choices. `problems` are those that hold the question.
pub fn ask(offer: InteractionId, problems: &Problems, question: &Question) -> Reply {
    let with_samples = |choice: &&Choice| !choice.samples.is_empty();
    let line = |it: &Choice| format!("{} · {}", bold(&it.label), escape(&shorten(&commas(&it.samples), SAMPLES)));
    let option = |choice: &Choice| {
        let label = if choice.pick == Pick::Nothing { t!(question_no_xp) } else { choice.label.clone() };
        // Discord takes no empty label, and a sheet's name may be nothing but spaces.
        let label = if label.is_empty() { t!(quoted, text = label) } else { label };
        (label, Button::Answer(offer, question.answered(choice)))
    };
    Reply::new(t!(preview_question))
        .lines(text::files::problems(problems).iter().map(|line| escape(line)))
        .lines(question.choices.iter().filter(with_samples).take(SHOWN).map(line).map(small))
        .menu(t!(question_menu, topic = slug(question.topic)), question.choices.iter().map(option))
}
