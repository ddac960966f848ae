//! Checks, marks, and the rolls that marks and levels owe.

use rules::dice::MAX_DICE;
use rules::formula::Tested;
use rules::rulebook::{MAX_GRANT_ROLLS, MarkOn};

use crate::actions::access::NotedDice;
use crate::actions::{CampaignAccess, Recorded, Result, SharedDice, Who};
use crate::limits;
use crate::record::{Character, Event, Trait};
use crate::refusal::TraitRefusal;
use crate::store::StoredAction;

/// A trait's check that was rolled.
pub struct Checked {
    pub character: String,
    pub name: String,
    pub tested: Tested,
    /// What `Mark` would do, if this result earns a mark.
    pub mark: Option<StoredAction>,
}

pub async fn check(access: &mut CampaignAccess, who: &Who, typed: &str, mut dice: SharedDice) -> Result<Checked> {
    let character = access.find_own(who).await?;
    let of = access.campaign.known_trait(&character, typed)?;
    let tested = access.campaign.check(&character, &of, &mut dice)?;
    let tested = tested.ok_or_else(|| TraitRefusal::NoCheck(of.name.clone()))?;
    let earns_mark = tested.holds == (of.group.mark_on == MarkOn::Success) && character.is_in_play();
    let mut mark = None;
    if earns_mark && require_markable(&character, &of).is_ok() {
        mark = Some(StoredAction::Mark { character: character.id, name: of.name.clone() });
    }
    Ok(Checked { character: character.name, name: of.name, tested, mark })
}

/// Marks a trait. Whoever may note a tally line for the character may.
pub async fn mark(mut access: CampaignAccess, who: Who, typed: &str) -> Result<Recorded> {
    let character = access.find_in_play(&who).await?;
    let as_player = !access.is_gm_for(&character);
    if as_player && !access.campaign.settings.player_tally {
        return Err(TraitRefusal::OnlyGmsMark.into());
    }
    let of = access.campaign.known_trait(&character, typed)?;
    require_markable(&character, &of)?;
    let name = of.name;
    let mut draft = access.draft().await?;
    draft.gain_facts.as_player = as_player;
    draft.character(character).traits.mark(&name);
    access.record(draft, Event::Marked).await
}

/// Makes the rolls that a character is owed, as many as one entry holds.
pub async fn grow(mut access: CampaignAccess, who: Who, mut dice: SharedDice) -> Result<Recorded> {
    /// The most dice that one roll can throw.
    const ROOM: usize = MAX_GRANT_ROLLS * MAX_DICE as usize;
    let before = access.find_advancing(&who).await?;
    let mut draft = access.draft().await?;
    let campaign = &access.campaign;
    let mut owed = campaign.owed_rolls(&before);
    owed.truncate(limits::IMPROVEMENTS);
    if owed.is_empty() {
        let has_marks = before.traits.marks.values().any(|mark| mark.marked);
        let why = if before.traits.rolls_owed() > 0 {
            "no-rule"
        } else if has_marks {
            "marked"
        } else {
            "none"
        };
        return Err(TraitRefusal::NoRollOwed { name: before.name, why }.into());
    }
    for roll in &owed {
        campaign.try_out(&before, roll)?;
    }
    let mut character = before.clone();
    let mut rolls = Vec::new();
    for roll in &owed {
        if draft.dice.len() + ROOM <= limits::DICE {
            let mut dice = NotedDice { dice: &mut dice, faces: &mut draft.dice };
            rolls.push(campaign.improve(&before, &mut character, roll, &mut dice)?);
        }
    }
    *draft.character(before) = character;
    access.record(draft, Event::Improved { rolls }).await
}

fn require_markable(character: &Character, of: &Trait) -> Result<()> {
    let name = of.name.clone();
    if !of.group.can_be_marked() {
        Err(TraitRefusal::NotMarkable(name).into())
    } else if of.rating >= of.group.highest() {
        Err(TraitRefusal::PastTop { name, top: of.group.highest() }.into())
    } else if character.traits.is_marked(&of.name) {
        Err(TraitRefusal::MarkedAlready(name).into())
    } else {
        Ok(())
    }
}
