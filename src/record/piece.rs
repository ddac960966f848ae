//! A whole campaign, a piece at a time, on its way from an export to the store.

use super::{Campaign, Character, Entry, Holding, Line, Poster, Request, Session, UserId};

#[derive(Debug)]
pub enum Piece {
    /// The pieces that follow are this campaign's, in any order.
    Campaign(Campaign),
    /// Present or not, with the users whose commands default to them, and the XP that is due for their posts.
    Character(Character, Vec<UserId>, i64),
    Session(Session, Vec<Line>),
    Holding(Holding),
    Request(Request),
    Poster(Poster),
    Entry(Entry),
}
