//! What players do with the traits of a rulebook.

pub mod improving;
pub mod raising;

use super::character::life;
use super::{CampaignAccess, Recorded, Result, Who};
use crate::record::{Event, GivenTrait};

/// Corrects a rating, or moves a trait to another group.
pub async fn correct(mut access: CampaignAccess, who: Who, given: GivenTrait, reason: String) -> Result<Recorded> {
    access.require_gm()?;
    let old = access.find(&who).await?;
    let campaign = &access.campaign;
    let mut new = old.clone();
    if given.rating == Some(0) {
        let known = campaign.known_trait(&old, &given.name)?;
        campaign.remove_trait(&mut new, &known);
    } else {
        campaign.give_traits(&mut new, &[given])?;
    }
    life::replace(access, new, old, Event::Edited { reason: Some(reason) }).await
}
