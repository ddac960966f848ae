//! The playground, tested against a real serenity client that each test works like a puppet.

mod conversation;
mod puppet;
mod refusals;
mod trouble;
mod typing;
