//! `/export`, and the preview and result of `/import`.

pub mod campaigns;
pub mod characters;
pub mod exports;
mod questions;
pub mod updates;

use crate::actions::files::Preview;
use crate::discord::reply::Reply;

pub fn preview(preview: &Preview) -> Reply {
    match preview {
        Preview::Campaigns(preview) => campaigns::preview(preview),
        Preview::Characters(preview) => characters::preview(preview, 0),
    }
}
