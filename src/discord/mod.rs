//! The only part that knows Discord. An interaction goes down once and comes back once: `dispatch` hands it to a
//! command or a press, which calls an action and picks a view, and `courier` delivers the reply.

pub mod api;
mod buttons;
mod call;
mod commands;
mod forms;
mod games;
pub mod inbox;
mod options;
mod outcomes;
mod pages;
pub mod people;
mod press;
mod presses;
pub mod reply;
pub mod roles;
pub mod servers;
mod submissions;
mod suggest;
pub mod transport;
pub mod views;
pub mod wire;
