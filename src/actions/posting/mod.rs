//! XP for posting, and keeping a slow game moving.

mod attributing;
pub mod bonuses;
pub mod counting;
pub mod due;
pub mod naming;
pub mod overview;
pub mod paying;
mod players;
pub mod rates;
pub mod rewarding;
mod turn_taking;
pub mod turns;

/// What the bot can learn of a server's posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostAccess {
    /// Nothing, since the host has switched the reading of posts off.
    Nothing,
    /// Who posted, where and when: the bot lacks the Message Content intent.
    Posts,
    Text,
}

impl PostAccess {
    fn require_posts(self) -> super::Result<()> {
        if self == Self::Nothing { Err(crate::refusal::Refusal::PostsNotRead.into()) } else { Ok(()) }
    }
}
