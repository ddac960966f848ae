//! The only part that knows Discord. An interaction goes down once and comes back once: `dispatch` hands it to a
//! command or a press, which calls an action and picks a view, and `courier` delivers the reply.

mod buttons;
mod call;
mod commands;
mod options;
mod outcomes;
mod pages;
mod presses;
mod reply;
mod roles;
mod suggest;
mod transport;
mod views;

pub use transport::bot::Bot;
