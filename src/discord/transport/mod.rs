//! The connection to Discord: events in, and calls out.

pub mod application;
mod budget;
mod connection;
mod courier;
mod dispatch;
pub mod gateway;
mod listener;
mod pace;
pub mod rest;
pub mod sending;
mod serving;
