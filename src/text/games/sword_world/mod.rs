//! Sword World in words.

mod comparison;
mod files;
mod refusals;
mod terms;

pub(super) use comparison::{difference, objection};
pub(super) use files::{file_note, flaw, unreadable};
pub use refusals::fault;
pub(super) use refusals::{invalid, refusal};
pub(super) use terms::listed_classes;
pub use terms::{
    class_level, class_list, editions, feat_name, language_name, lesson_name, marked_feat, marked_language,
    marked_lesson, race_name, short_ability,
};
