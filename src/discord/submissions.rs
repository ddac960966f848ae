//! What each form does when it is sent.

use serenity::all::{ActionRowComponent, ModalInteractionData};

use super::call::Call;
use super::forms::{Form, REASON, XP};
use super::outcomes::paid;
use crate::actions::Result;
use crate::actions::posting::rewarding;
use crate::record::CampaignId;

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
