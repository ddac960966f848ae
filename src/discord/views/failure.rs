//! Why nothing was done.

use super::markdown::{LINE, escape};
use crate::actions::Failure;
use crate::discord::reply::Reply;
use crate::refusal::Refusal;
use crate::store::StoreError;
use crate::text::{self, t};
use crate::words::length;

/// The reply to a failure, or None where no answer is due.
pub fn failure(failure: &Failure) -> Option<Reply> {
    Some(Reply::new(match failure {
        Failure::Refused(why) => return Some(refusal(why)),
        Failure::Redelivered => return None,
        Failure::Store(StoreError::Locked) => t!(fail_busy),
        Failure::Store(StoreError::Full) => t!(fail_store, why = "full"),
        Failure::Store(StoreError::Newer) => t!(fail_store, why = "newer"),
        Failure::Store(StoreError::Damaged(_) | StoreError::Missing) => t!(fail_store, why = "damaged"),
        Failure::Store(StoreError::Other(_)) => t!(fail_store, why = "other"),
        Failure::Bug(_) => t!(fail_bug),
    }))
}

pub fn refusal(refusal: &Refusal) -> Reply {
    if let Refusal::BadRulebook(faults) = refusal {
        return super::files::rulebooks::faults(faults);
    }
    let text = escape(&text::refusal(refusal));
    if length(&text) <= 2 * LINE { Reply::new(text) } else { Reply::new(t!(nothing_changed)).lines([text]) }
}
