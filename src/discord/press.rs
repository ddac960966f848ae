//! One press of a button.

use super::call::Call;
use crate::actions::{CampaignAccess, Result};
use crate::record::{CampaignId, CharacterId, EntryNo, MessageId};

pub struct Press<'a> {
    pub call: &'a Call,
    pub campaign: CampaignId,
    /// The entry and the character that the button names by number.
    pub numbers: (Option<EntryNo>, Option<CharacterId>),
    /// When the button's message was made or last edited, in the form of an id.
    pub shown: MessageId,
    /// The button's message, if it is a public one.
    pub on: Option<MessageId>,
}

impl Press<'_> {
    /// Opens the campaign to change it, unless the button's numbers have come to mean something else.
    pub async fn change(&self) -> Result<CampaignAccess> {
        let (entry, character) = self.numbers;
        let mut access = self.call.change_in(Some(self.campaign)).await?;
        access.require_older(entry, character, self.shown).await?;
        Ok(access)
    }

    pub async fn read(&self) -> Result<CampaignAccess> {
        self.call.read_in(Some(self.campaign)).await
    }
}
