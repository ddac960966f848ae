//! One row of a whole campaign, on its way from an export to the store.

use super::{Belonging, Campaign, Character, Entry, Line, Poster, Session, ShardPool, UserId};

#[derive(Debug)]
pub enum StoredRow {
    /// A campaign, whose own rows follow in any order.
    Campaign(Campaign),
    /// A character, present or not, with the users whose commands default to them, and the XP that is due for their
    /// posts.
    Character(Character, Vec<UserId>, super::Amount),
    Session(Session, Vec<Line>),
    ShardPool(ShardPool),
    Belonging(Belonging),
    Poster(Poster),
    Entry(Entry),
}
