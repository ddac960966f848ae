//! Forms, which Discord calls modals. As with a button, all that one means is in its id.

use serde::{Deserialize, Serialize};
use serenity::all::{ActionRowComponent, ModalInteractionData};

use super::call::Call;
use super::outcomes::paid;
use crate::actions::Result;
use crate::actions::posting::rewarding;
use crate::record::{CampaignId, CharacterId, MessageId};

/// The ids of the fields.
pub const XP: &str = "xp";
pub const REASON: &str = "reason";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    AwardXp(CharacterId, MessageId),
}

pub async fn submit(call: &Call, campaign: CampaignId, form: Form, data: &ModalInteractionData) -> Result<()> {
    let typed = |field: &str| {
        let mut inputs = data.components.iter().flat_map(|row| &row.components);
        let found = inputs.find_map(|input| match input {
            ActionRowComponent::InputText(it) if it.custom_id == field => it.value.as_deref(),
            _ => None,
        });
        found.unwrap_or_default()
    };
    let Form::AwardXp(character, post) = form;
    paid(
        call,
        rewarding::reward(call.change_in(Some(campaign)).await?, character, post, typed(XP), typed(REASON)).await?,
    )
}
