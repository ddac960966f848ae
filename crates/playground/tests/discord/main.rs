//! The playground, tested against a real serenity client that each test works like a puppet.

mod channels;
mod closing;
mod conversation;
mod forms;
mod posts;
mod puppet;
mod refusals;
mod registration;
mod trouble;
mod typing;
