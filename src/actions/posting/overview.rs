//! `/posting show`.

use itertools::Itertools;

use super::due::{Due, Judged};
use super::naming::{self, HeldNames};
use super::players::Players;
use super::{PostAccess, rates};
use crate::actions::{CampaignAccess, Result};
use crate::posting::earnings::Verdict;
use crate::record::{Amount, Campaign, ChannelId, Character, Earn, Identity, PlacedRate, Status, Timestamp};

pub struct Overview {
    pub campaign: Campaign,
    pub reading: PostAccess,
    /// The campaign's rates, oldest first.
    pub rates: Vec<PlacedRate>,
    pub due: Due,
    pub payday: Timestamp,
    /// The rate where the caller is.
    pub here: Option<PlacedRate>,
    pub speaker: Speaker,
    /// The percentage that the caller's roles make their posts earn.
    pub bonus: Option<u32>,
    /// The verdict on each of the caller's posts of today.
    pub today: Vec<Verdict>,
    pub held: HeldNames,
    /// The names that the caller has explained, each with its character's, or with none for an NPC.
    pub explained: Vec<(String, Option<String>)>,
}

/// Whom the caller's plain posts here are for.
pub enum Speaker {
    NoCharacter,
    NoneActive,
    /// The name of their character who waits for approval.
    NotApproved(String),
    /// They have switched earning off.
    Nobody,
    /// The character, and what posts have earned them this week, paid or not.
    Usual(Character, Amount),
    Shared(Vec<String>),
}

/// Gathers what `/posting show` shows. `lineage` is the caller's channel, and all above it.
pub async fn overview(access: &mut CampaignAccess, lineage: &[ChannelId], reading: PostAccess) -> Result<Overview> {
    let held = naming::held_names(access).await?;
    let CampaignAccess { db, caller, campaign, .. } = access;
    let settings = &campaign.settings;
    let judged = Judged::campaign(db, campaign).await?;
    let due = judged.due(db, campaign, None).await?;

    let players = Players::load(db, &[caller.user], lineage).await?;
    let mut speaker = Speaker::NoCharacter;
    let mut explained = Vec::new();
    if let Some(player) = players.get(caller.user, campaign.id) {
        let name_of = |id| player.characters.iter().find(|it| it.id == id).map(|it| it.name.clone());
        let payees = player.plain_payees(players.party(campaign.id, lineage, caller.now), caller.now);
        speaker = match payees[..] {
            _ if player.poster.earn == Earn::Nobody => Speaker::Nobody,
            [] => match player.characters.iter().find(|it| it.status == Status::Active) {
                Some(waiting) => Speaker::NotApproved(waiting.name.clone()),
                None => Speaker::NoneActive,
            },
            [usual] => {
                let week = (usual, settings.monday_at(caller.now));
                let paid = db.posting_pay(campaign.id).await?.get(&week).copied().unwrap_or_default();
                let character = db.cast(campaign.id, &[usual]).await?.remove(&usual);
                let earned = paid + due.by_week.get(&week).copied().unwrap_or_default();
                character.map_or(Speaker::NoCharacter, |character| Speaker::Usual(character, earned))
            }
            _ => Speaker::Shared(payees.into_iter().filter_map(name_of).collect()),
        };
        for persona in &player.poster.personas {
            match persona.is {
                Identity::Character(id) => explained.push((persona.name.clone(), name_of(id))),
                Identity::Npc => explained.push((persona.name.clone(), None)),
                Identity::Unknown => {}
            }
        }
    }
    let dawn = settings.start_of(settings.date_at(caller.now));
    let posts = judged.days.iter().flat_map(|day| &day.posts);
    let today = posts.filter(|(post, _)| post.author == caller.user && post.message.time() >= dawn);
    Ok(Overview {
        campaign: campaign.clone(),
        reading,
        rates: db.rates().await?.of(campaign.id).sorted_by_key(|it| it.since).collect(),
        payday: settings.end_of_day(caller.now),
        here: rates::in_force(db, lineage).await?,
        today: today.map(|(_, verdict)| *verdict).collect(),
        due,
        speaker,
        bonus: campaign.bonus_for(&caller.roles),
        held,
        explained,
    })
}
