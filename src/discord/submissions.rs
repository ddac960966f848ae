//! What each form does when it is sent.

use serenity::all::{ActionRowComponent, ModalInteractionData};

use super::call::Call;
use super::forms::{Form, NAME, REASON, XP};
use super::outcomes::paid;
use crate::actions::posting::rewarding;
use crate::actions::traits::raising;
use crate::actions::{Result, Who};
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
    let access = call.change_in(Some(campaign)).await?;
    match form {
        Form::AwardXp(character, post) => {
            paid(call, rewarding::reward(access, character, post, typed(XP), typed(REASON)).await?)
        }
        Form::NewTrait(character, group) => {
            call.announce(raising::name_new(access, Who::Id(character), group, typed(NAME)).await?)
        }
    }
}
