//! The only part that knows Discord. An interaction goes down once and comes back once: `dispatch` hands it to a
//! command or a press, which calls an action and picks a view, and `courier` delivers the reply. What the bot says
//! unasked goes out through `announce`, and players' posts come in through the `inbox`.

pub mod announce;
pub mod api;
mod buttons;
mod call;
mod checking;
mod commands;
mod forms;
mod games;
pub mod inbox;
pub mod offered;
mod options;
mod outcomes;
mod pages;
mod people;
mod press;
mod presses;
mod reply;
pub mod roles;
pub mod servers;
mod submissions;
mod suggest;
pub mod transport;
mod views;
mod welcome;
mod wire;
