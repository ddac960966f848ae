//! `/help`.

use super::markdown::escape;
use crate::discord::reply::Reply;
use crate::discord::views::games;
use crate::record::Campaign;
use crate::text::t;

/// The help for a campaign's system, or for getting started where there is no campaign.
pub fn help(campaign: Option<&Campaign>, privacy_policy: Option<&str>) -> Reply {
    let link = privacy_policy.map(|address| (t!(button_privacy_policy), address.to_owned()));
    Reply { link, ..guide(campaign).lines([t!(help_privacy)]) }
}

fn guide(campaign: Option<&Campaign>) -> Reply {
    let Some(campaign) = campaign else {
        return Reply::new(t!(help_heading)).lines([t!(help_start), t!(help_any_time)]);
    };
    let guide = games::guide(campaign.system);
    let heading = t!(help_heading_in, campaign = escape(&campaign.name), system = campaign.system);
    Reply::new(heading).lines([guide, t!(help_money), t!(help_posting), t!(help_any_time), t!(help_running)])
}
