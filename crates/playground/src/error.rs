/// Why a person's action brought no reply. A reply in which the bot says no is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Discord's app would not let the person do this, so nothing reached the bot.
    #[error("{0}")]
    Refused(String),
    /// The person sees "The application did not respond", or a loading message that never ends.
    #[error("the bot did not respond: {0}")]
    NoResponse(String),
}

/// Returns [`Error::Refused`], with a formatted reason.
macro_rules! refuse {
    ($($reason:tt)*) => { return Err($crate::Error::Refused(format!($($reason)*))) };
}
pub(crate) use refuse;
