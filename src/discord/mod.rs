//! The only part that knows Discord. An interaction goes down once and comes back once: `dispatch` hands it to a
//! command or a press, which calls an action and picks a view, and `courier` delivers the reply.

mod bot;
mod buttons;
mod call;
mod close_codes;
mod commands;
mod courier;
mod dispatch;
mod level_roles;
mod options;
mod presses;
mod reply;
mod rest;
mod suggest;
mod views;

pub use bot::Bot;
pub use close_codes::close_code_listener;
