//! The answers to Sword World's actions that can end in more than one way.

use crate::actions::Result;
use crate::actions::games::sword_world::Ruling;
use crate::actions::games::sword_world::growth::Growth;
use crate::discord::call::Call;
use crate::discord::views;
use crate::record::CampaignId;

pub fn grown(call: &Call, growth: Growth) -> Result<()> {
    match growth {
        Growth::Recorded(recorded) => call.announce(recorded),
        Growth::Waiting(campaign, character, choice) => {
            call.privately(|| views::games::sword_world::growth::open_choice(&character, choice).of(campaign))
        }
    }
}

pub fn ruled(call: &Call, campaign: CampaignId, ruling: Ruling) -> Result<()> {
    match ruling {
        Ruling::Allowed(recorded) => call.announce(recorded),
        Ruling::Overrulable { refusal, offer } => {
            call.privately(|| views::games::sword_world::shop::overrulable(&refusal, offer).of(campaign))
        }
    }
}
