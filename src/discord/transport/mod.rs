//! The connection to Discord: events in, and each interaction's answer out.

pub mod application;
mod budget;
mod connection;
mod courier;
mod dispatch;
pub mod gateway;
mod listener;
mod serving;
