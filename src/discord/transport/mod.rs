//! The connection to Discord: events in, and calls out.

pub mod bot;
mod budget;
mod connection;
mod courier;
pub mod dispatch;
mod gateway;
mod listener;
mod pace;
pub mod rest;
