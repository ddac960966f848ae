//! Words. Every sentence is a message in `locales/`, and [`t!`] fills one in.
//!
//! A view is a plain function that awaits nothing, so the language is set once around it, with
//! [`Language::speak`](crate::language::Language::speak). Anywhere else, such as on the command line, it is English.

mod exports;
pub mod files;
pub mod games;
mod lists;
mod refusals;
pub mod rulebooks;
mod speaking;
pub mod terms;
mod values;

pub use exports::{export_fault, export_note};
pub use lists::{all_of, any_of, commas, quoted, sentences, some_of};
pub use refusals::{invalid, refusal};
pub use speaking::{Game, VERBATIM, own_name, own_starting_xp, plain, playing, shows_no_rating, verbatim, with_emoji};
pub use values::{Argument, Value, number, signed, times, word};

/// What `build.rs` makes of the Fluent files.
#[expect(non_camel_case_types, reason = "each is named like its key, so that one search finds both")]
pub mod messages {
    use super::speaking::say;
    use super::values::Value;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message in the language being spoken: `t!(quoted, text = name)`, or `t!(quoted, text)` for a variable of that
/// name. An argument is anything that implements [`Argument`].
macro_rules! t {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$key { $($name: $crate::text::t!(@value $name $($value)?)),* }.say()
    };
    (@value $name:ident) => { $crate::text::Argument::value(&$name) };
    (@value $name:ident $value:expr) => { $crate::text::Argument::value(&$value) };
}

pub(crate) use t;
