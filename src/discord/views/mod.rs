//! Values in, replies out. Views choose the messages of `locales/`, and do nothing else.
//!
//! Whatever a user typed passes through [`markdown::escape`] or [`markdown::bold`] on its way in.

pub mod announcements;
pub mod campaign;
pub mod character;
pub mod check;
pub mod entry;
pub mod failure;
pub mod files;
pub mod games;
pub mod help;
pub mod history;
pub mod items;
pub mod markdown;
pub mod names;
pub mod pending;
pub mod posting;
pub mod privacy;
pub mod rolls;
pub mod rules;
pub mod sign_up;
pub mod tally;
pub mod traits;

pub use markdown::within;
