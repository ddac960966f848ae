//! `/posting name` and `/posting earn`: a player says whom their posts pay.

use super::due::Judged;
use crate::actions::ledger::Draft;
use crate::actions::ledger::watching::queue_payday;
use crate::actions::{CampaignAccess, Detail, Recorded, Result, Who};
use crate::record::{
    Amount, Campaign, Character, CharacterId, Earn, Event, Identity, MessageId, PersonaId, Poster, Shared, UserId,
};
use crate::refusal::Refusal;
use crate::store::Db;

/// The caller's names that wait for an answer.
#[derive(Default)]
pub struct HeldNames {
    /// The names, oldest first.
    pub waiting: Vec<HeldName>,
    /// Whether their list has no room, so that a post under a new name is not held.
    pub is_full: bool,
}

pub struct HeldName {
    pub id: PersonaId,
    pub name: String,
    /// The XP that is held, unless the rulebook decides what the posts pay.
    pub xp: Option<i64>,
    /// The characters whom the XP can go to.
    pub characters: Vec<CharacterId>,
}

/// What a player says of a name.
pub enum Answer {
    Character(Who),
    Npc,
    /// Take it off their list.
    Forget,
}

pub async fn held_names(access: &mut CampaignAccess) -> Result<HeldNames> {
    let poster = access.db.poster(access.campaign.id, access.caller.user).await?;
    let mut names = HeldNames { waiting: Vec::new(), is_full: !poster.has_room() };
    if poster.personas.iter().any(|persona| persona.is == Identity::Unknown) {
        let mut held = Judged::player(&mut access.db, &access.campaign, poster.player).await?.held();
        for persona in poster.personas {
            if let Some(held) = held.remove(&(poster.player, persona.id)) {
                let name = persona.name;
                let xp = Some(held.xp).filter(|&xp| xp > 0 && !access.campaign.has_own_post_pay());
                names.waiting.push(HeldName { id: persona.id, name, xp, characters: held.characters });
            }
        }
    }
    Ok(names)
}

/// The caller's names that wait, and the characters whom they could be.
pub async fn question(access: &mut CampaignAccess) -> Result<(HeldNames, Vec<Character>)> {
    let names = held_names(access).await?;
    Ok((names, access.db.characters_of(access.campaign.id, access.caller.user).await?))
}

/// The caller's list of names, those that wait first.
pub async fn listed(access: &mut CampaignAccess) -> Result<Vec<String>> {
    let mut personas = access.db.poster(access.campaign.id, access.caller.user).await?.personas;
    personas.sort_by_key(|persona| persona.is != Identity::Unknown);
    Ok(personas.into_iter().map(|persona| persona.name).collect())
}

/// Answers from the menu, which settles a name once.
pub async fn pick(mut access: CampaignAccess, id: PersonaId, character: Option<CharacterId>) -> Result<Recorded> {
    let poster = access.db.poster(access.campaign.id, access.caller.user).await?;
    let persona = poster.persona(id).ok_or(Refusal::NoNameWaits)?;
    if persona.is != Identity::Unknown {
        return Err(Refusal::Settled.into());
    }
    answer(access, &persona.name, character.map_or(Answer::Npc, |id| Answer::Character(Who::Id(id)))).await
}

/// Records who a name is. A GM can answer for a player who has that name on their list.
pub async fn answer(mut access: CampaignAccess, name: &str, answer: Answer) -> Result<Recorded> {
    let campaign = access.campaign.id;
    let mut draft = access.draft().await?;
    let (player, identity) = match answer {
        Answer::Character(who) => {
            let character = access.find_own(&who).await?;
            let player = character.player;
            let id = character.id;
            let is_listed = match player {
                Some(player) => access.db.poster(campaign, player).await?.named(name).is_some(),
                None => false,
            };
            let may_answer = access.owns(&character) || is_listed;
            let Some(player) = player.filter(|_| may_answer) else {
                return Err(Refusal::NotTheirName { name: name.to_owned(), character: character.name }.into());
            };
            draft.character(character);
            (player, Some(Identity::Character(id)))
        }
        Answer::Npc => (require_player(&mut access).await?, Some(Identity::Npc)),
        Answer::Forget => (access.caller.user, None),
    };
    let due_before = due_to(&mut access, player, identity).await?;
    if !change_identity(&mut access, &mut draft, player, name, identity).await? {
        return Err(if identity.is_some() { Refusal::AlreadySo } else { Refusal::NoSuchName(name.to_owned()) }.into());
    }
    let released = due_to(&mut access, player, identity).await? - due_before;
    let has_more = player == access.caller.user && !held_names(&mut access).await?.waiting.is_empty();
    let detail = Detail::NameAnswered { released, has_more };
    Ok(Recorded { detail, ..access.record(draft, Event::NameAnswered).await? })
}

pub async fn earn(mut access: CampaignAccess, to: Earn) -> Result<Recorded> {
    let player = require_player(&mut access).await?;
    let mut draft = access.draft().await?;
    change_earning(&mut access, &mut draft, player, to).await?;
    if draft.changes_nothing() {
        return Err(Refusal::AlreadySo.into());
    }
    access.record(draft, Event::EarningSet).await
}

/// Changes who one of a player's names is. It gives false if that was so already.
pub async fn change_identity(
    access: &mut CampaignAccess,
    draft: &mut Draft,
    player: UserId,
    name: &str,
    to: Option<Identity>,
) -> Result<bool> {
    let mut poster = access.db.poster(access.campaign.id, player).await?;
    let listed = poster.named(name);
    let from = listed.map(|persona| persona.is);
    let name = listed.map_or(name, |persona| &persona.name).to_owned();
    if from == to {
        return Ok(false);
    }
    if from.is_none() && !poster.has_room() {
        return Err(Refusal::TooManyNames.into());
    }
    poster.set_identity(&name, to);
    access.db.save_poster(access.campaign.id, &poster).await?;
    queue_payday(&mut access.db, &access.campaign, access.caller.now);
    draft.note(Shared::Persona { user: Some(player), name: Some(name), from, to });
    Ok(true)
}

pub async fn change_earning(access: &mut CampaignAccess, draft: &mut Draft, player: UserId, to: Earn) -> Result<()> {
    let poster = access.db.poster(access.campaign.id, player).await?;
    if poster.earn != to {
        draft.note(Shared::Earning { user: Some(player), from: poster.earn, to });
        access.db.save_poster(access.campaign.id, &Poster { earn: to, ..poster }).await?;
    }
    Ok(())
}

/// Takes a character who is being deleted out of their player's messages, and forgets the names that were theirs.
pub async fn forget_character(db: &mut Db, campaign: &Campaign, character: &Character) -> Result<()> {
    for mut poster in db.posters_in(campaign.id).await? {
        let listed = poster.personas.len();
        poster.personas.retain(|persona| persona.is != Identity::Character(character.id));
        if poster.personas.len() < listed || character.player == Some(poster.player) {
            poster.sightings.clear();
            db.save_poster(campaign.id, &poster).await?;
        }
    }
    let Some(player) = character.player else { return Ok(()) };
    let mut kept = Vec::new();
    let mut deleted = Vec::new();
    for mut message in db.messages_by(campaign.id, player, MessageId::default()).await? {
        message.forget_character(character.id);
        if message.can_earn() {
            kept.push(message);
        } else {
            deleted.push(message.id);
        }
    }
    Ok(db.save_messages(&kept, &deleted).await?)
}

/// The caller, who must have a character. Nothing is kept for someone who has no character.
async fn require_player(access: &mut CampaignAccess) -> Result<UserId> {
    if access.db.characters_of(access.campaign.id, access.caller.user).await?.is_empty() {
        return Err(Refusal::NoCharacterToEarn.into());
    }
    Ok(access.caller.user)
}

/// What a player's posts have due to the character that a name is said to be.
async fn due_to(access: &mut CampaignAccess, player: UserId, identity: Option<Identity>) -> Result<Amount> {
    let Some(Identity::Character(character)) = identity else { return Ok(Amount::ZERO) };
    let judged = Judged::player(&mut access.db, &access.campaign, player).await?;
    let due = judged.due(&mut access.db, &access.campaign, Some(character)).await?;
    Ok(due.amounts.get(&character).copied().unwrap_or_default())
}
