//! `/export`, and the preview and result of `/import`.

pub mod campaigns;
pub mod characters;
pub mod exports;
mod questions;
pub mod rulebooks;
pub mod updates;

use crate::actions::files::ImportPreview;
use crate::discord::reply::Reply;

pub fn preview(preview: &ImportPreview) -> Reply {
    match preview {
        ImportPreview::Campaigns(preview) => campaigns::preview(preview),
        ImportPreview::Characters(preview) => characters::preview(preview, 0),
    }
}
