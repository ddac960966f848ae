//! XP for posting, and whose turn it is.

pub mod names;
pub mod overview;
pub mod turns;

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::discord::buttons::sealed;
use crate::discord::forms::{self, Form};
use crate::discord::reply::Reply;
use crate::limits;
use crate::record::{CampaignId, ChannelId, Character, MessageId, Rate};
use crate::text::{plain, some_of, t};
use crate::words::shorten;

/// A rate in words, such as `10 XP a post + 20 per 100 words`.
pub fn rate(rate: Option<Rate>) -> String {
    match rate {
        None => t!(posting_no_rate),
        Some(Rate { xp: 0, per_100_words: 0 }) => t!(posting_rate_off),
        Some(Rate { xp, per_100_words: 0 }) => t!(posting_rate_flat, xp),
        Some(Rate { xp: 0, per_100_words }) => t!(posting_rate_by_words, per_100_words),
        Some(Rate { xp, per_100_words }) => t!(posting_rate_both, xp, per_100_words),
    }
}

/// A warning that the bot cannot view these channels, if there are any.
pub fn cannot_view(hidden: &[ChannelId]) -> Option<String> {
    let channels = some_of(hidden.iter().map(|channel| format!("<#{channel}>")), 5);
    if hidden.is_empty() { None } else { Some(t!(posting_cannot_view, channels)) }
}

/// The form that awards XP for a post. Its title names whom it pays, and the reply's text is shown only if it is too
/// late for a form.
pub fn award_form(character: &Character, post: MessageId, campaign: CampaignId, channel: ChannelId) -> Reply {
    let field = |label: String, id| CreateInputText::new(InputTextStyle::Short, label, id);
    let xp = field(t!(posting_form_xp), forms::XP).max_length(20);
    let reason = field(t!(posting_form_reason), forms::REASON).max_length(limits::REASON).required(false);
    let title = shorten(&plain(&t!(posting_form_title, name = character.name)), forms::TITLE);
    let form = CreateModal::new(sealed(&Form::AwardXp(character.id, post), campaign, channel), title);
    let form = form.components([xp, reason].map(CreateActionRow::InputText).into());
    Reply { form: Some(form), ..Reply::new(t!(posting_form_too_late)) }
}
