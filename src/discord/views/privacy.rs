//! `/forget-me`.

use super::files;
use super::markdown::escape;
use crate::actions::files::exports::Export;
use crate::discord::buttons::Button;
use crate::discord::reply::Reply;
use crate::record::UserId;
use crate::refusal::Refusal;
use crate::text::{self, t};

pub fn confirm(user: UserId, export: Result<Export, Refusal>) -> Reply {
    let (file, copy) = match export {
        Ok(export) => (Some(files::exports::attachment(export)), Some(t!(forget_save_first))),
        Err(Refusal::NothingToExport) => (None, None),
        Err(why) => (None, Some(t!(delete_no_copy, why = escape(&text::refusal(&why))))),
    };
    let reply = Reply::new(t!(forget_heading)).lines([t!(forget_what_goes), t!(forget_what_stays)]).lines(copy);
    Reply { file, ..reply.buttons([(t!(button_erase), Button::ForgetMe(user))]) }
}

pub fn forgotten(characters: usize) -> Reply {
    Reply::new(t!(forget_done, characters))
}
