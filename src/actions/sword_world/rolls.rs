//! `/roll check`: two dice, and a number from the sheet.

use itertools::Itertools;
use rules::dice::Dice;
use rules::names::key;
use rules::sword_world::{Ability, Build, Stat, bonus};

use crate::actions::access::adventurer;
use crate::actions::session::running::Purpose;
use crate::actions::{CampaignAccess, Failure, Result, Who};
use crate::record::{CampaignId, InteractionId};
use crate::refusal::Refusal;
use crate::store::StoredAction;
use crate::words;

pub struct Check {
    pub campaign: CampaignId,
    pub character: String,
    pub name: String,
    pub base: i32,
    pub faces: [u32; 2],
    /// On double ones during a session: the offer to note the failure.
    pub offer: Option<InteractionId>,
}

pub async fn check(mut access: CampaignAccess, who: Who, typed: &str, dice: &mut (dyn Dice + Send)) -> Result<Check> {
    let mut character = access.find_adventurer(&who).await?;
    let (name, base) = find_check(checks(&adventurer(&mut character)?.build), typed)?;
    let faces = [dice.roll(6), dice.roll(6)];
    let mut offer = None;
    if faces == [1, 1] {
        let session = match access.which_session(None, Purpose::Note).await {
            Err(Failure::Refused(_)) => None,
            other => Some(other?),
        };
        if let Some(session) = session.filter(|session| session.party.contains(&character.id)) {
            offer = Some(
                access
                    .store_action(&StoredAction::NoteFailure { session: session.id, character: character.id })
                    .await?,
            );
        }
    }
    access.db.commit().await?;
    Ok(Check { campaign: access.campaign.id, character: character.name, name, base, faces, offer })
}

/// Every check that a sheet has a number for. An adventurer check adds the adventurer level to any ability's bonus.
pub fn checks(build: &Build) -> Vec<(String, i32)> {
    let stats = build.numbers().stats().into_iter().filter(|(stat, _)| Stat::is_check(*stat));
    let by_ability = Ability::ALL.map(|ability| {
        (format!("Adventurer + {}", ability.name()), i32::from(build.level()) + bonus(build.abilities[ability]))
    });
    stats.map(|(stat, base)| (words::stat(stat), base)).chain(by_ability).collect()
}

/// By its full name, or by the part before the class where only one class has that check.
fn find_check(checks: Vec<(String, i32)>, typed: &str) -> Result<(String, i32)> {
    let letters = |text: &str| key(text).replace(|c: char| !c.is_alphanumeric(), "");
    let kind = |name: &str| letters(name.split('(').next().unwrap_or(name));
    let exact = checks.iter().find(|(name, _)| letters(name) == letters(typed));
    let found = exact.or_else(|| checks.iter().filter(|(name, _)| kind(name) == letters(typed)).exactly_one().ok());
    found.cloned().ok_or_else(|| {
        let candidates = checks.into_iter().map(|(name, _)| name).collect();
        Refusal::UnknownCheck { typed: typed.to_owned(), candidates }.into()
    })
}
