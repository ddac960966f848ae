//! `/import` of characters, and the roster that `/export` gives.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use rules::names::{key, near_misses};

use super::exports::{Export, Kind};
use super::previews::{Read, recall};
use super::updates::{self, Asked};
use crate::actions::character::life;
use crate::actions::{Caller, CampaignAccess, Detail, Recorded, Result, ServerAccess, in_background};
use crate::record::{Campaign, CampaignId, Described, Digest, Event, InteractionId};
use crate::refusal::Refusal;
use crate::store::Store;
use crate::transfer::{Answers, FileContents, Importer, Plan, Present, Problems, roster};

/// How many of a file's new names are compared with those of the campaign, which is slow.
const COMPARED: usize = 100;

/// What a file would do now, and the offer that does it.
pub struct CharactersPreview {
    pub campaign: Campaign,
    pub offer: InteractionId,
    pub contents: Arc<FileContents>,
    pub plan: std::result::Result<Plan, Problems>,
    pub near_names: Vec<NearName>,
    pub is_gm: bool,
}

/// A newcomer's name that could be a slip for that of someone whom the file does not name.
pub struct NearName {
    pub typed: String,
    pub near: Vec<String>,
}

/// What comes of a press under a preview.
pub enum Pressed {
    Done(Recorded),
    Asked(Asked),
    /// The campaign is no longer as the preview showed it, so nothing was done.
    Outdated(CharactersPreview),
}

/// The roster of this channel's campaign, or the caller's own rows of it.
pub async fn export_csv(mut access: CampaignAccess) -> Result<Export> {
    let id = access.campaign.id;
    let is_gm = access.is_gm();
    let characters = if is_gm {
        access.db.present_characters(id).await?
    } else {
        access.db.characters_of(id, access.caller.user).await?
    };
    if characters.is_empty() {
        return Err(if is_gm { Refusal::NobodyYet } else { Refusal::NoCharacter { is_gm } }.into());
    }
    let played = access.db.last_played(id, &characters.iter().map(|it| it.id).collect_vec()).await?;
    let CampaignAccess { db, campaign, .. } = access;
    drop(db);
    in_background(move || {
        let days = played.into_iter().map(|at| at.map(|at| campaign.settings.date_at(at)));
        let bytes =
            roster::write(&campaign, &characters.into_iter().zip(days).collect_vec()).map_err(anyhow::Error::from)?;
        Ok(Export { campaigns: vec![campaign.name], kind: Kind::Roster, is_gzipped: false, bytes })
    })
    .await?
}

/// The `Import` button, or `Update` with the digest of the plan that was `shown`. Everything is worked out again, since
/// the preview may be months old.
pub async fn press(
    store: &Store,
    caller: Caller,
    campaign: CampaignId,
    offer: InteractionId,
    shown: Option<Digest>,
) -> Result<Pressed> {
    // Whether the offer is still open is only asked after the check for a second delivery, which gets no answer.
    let recalled = recall(store, &caller, campaign, offer, Answers::default()).await;
    let mut access = ServerAccess::to_change(store, caller).await?.campaign_by_id(campaign).await?;
    let read = recalled?;
    access.db.take_action(offer).await?.ok_or(Refusal::PreviewGone)?;
    if let Some(question) = read.asked_by {
        access.db.take_action(question).await?;
    }
    let is_as_shown = |plan: &Plan| shown.map_or(plan.known.is_empty(), |shown| shown == plan.digest);
    let (plan, contents) = match plan(&mut access, offer, read).await? {
        CharactersPreview { plan: Ok(plan), contents, .. } if is_as_shown(&plan) => (plan, contents),
        outdated => return Ok(Pressed::Outdated(outdated)),
    };
    let is_from_xpholder = contents.names_repeat && access.is_gm() && !plan.new.is_empty();
    let recorded = match (plan.known.as_slice(), contents.characters.as_slice()) {
        ([], _) => life::admit(access, plan.new, Event::Imported).await?,
        ([only], [described]) if !access.is_gm_for(&only.old) => {
            return updates::submit(access, only.clone(), described).await;
        }
        _ => updates::update(access, plan).await?,
    };
    Ok(Pressed::Done(if is_from_xpholder { Recorded { detail: Detail::FromXpholder, ..recorded } } else { recorded }))
}

/// Works out what the file would do, and refuses what the caller may not do or the campaign has no room for.
pub(super) async fn plan(access: &mut CampaignAccess, offer: InteractionId, read: Read) -> Result<CharactersPreview> {
    let Read { contents, player, .. } = read;
    let user = access.caller.user;
    let is_gm = access.is_gm();
    let contents = Arc::new(contents);
    if !is_gm && (contents.is_of_several() || player.is_some_and(|player| player != user)) {
        return Err(Refusal::OneOwnCharacter.into());
    }
    let present = if contents.names_repeat && is_gm {
        access.db.present_characters(access.campaign.id).await?
    } else {
        let names = contents.characters.iter().map(|it| key(it.name())).collect_vec();
        access.db.characters_named(access.campaign.id, &names).await?
    };
    // A GM who is no manager sends in their own character's sheet as any player does.
    let is_own_sheet = !contents.is_of_several() && present.iter().any(|it| it.holds_name() && !access.is_gm_for(it));
    let is_gm = is_gm && !is_own_sheet;
    let importer = if is_gm { Importer::Gm } else { Importer::Player(user) };
    if let Some(other) = present.iter().find(|it| !is_gm && it.holds_name() && !access.owns(it)) {
        return Err(Refusal::NameTaken(other.name.clone()).into());
    }
    let shard_holders = updates::shard_holders(access, &present).await?;
    let present = Present { characters: present, shard_holders };
    let shared = contents.clone();
    let campaign = access.campaign.clone();
    let (mut plan, campaign) =
        in_background(move || (Plan::of(&shared, &campaign, present, importer), campaign)).await?;
    let mut near_names = Vec::new();
    if let Ok(plan) = &mut plan {
        // A sheet is the caller's by default, as in `/character create`, while a GM's row with no player is nobody's.
        let player = player.or((contents.is_sheet() || !is_gm).then_some(user));
        for newcomer in &mut plan.new {
            newcomer.player = newcomer.player.or(player);
        }
        if !is_gm && plan.new.iter().any(|newcomer| !access.owns(newcomer)) {
            return Err(Refusal::OneOwnCharacter.into());
        }
        life::require_room(access, &plan.new).await?;
        near_names = find_near_names(access, &contents, plan).await?;
    }
    Ok(CharactersPreview { campaign, offer, contents, plan, near_names, is_gm })
}

/// Finds the characters whom a new name may have meant. Only one whom the caller could have updated is offered, and an
/// export updates nobody.
async fn find_near_names(access: &mut CampaignAccess, contents: &FileContents, plan: &Plan) -> Result<Vec<NearName>> {
    let updating = contents.characters.iter().filter(|it| !matches!(it, Described::Exported(_)));
    let in_file: HashSet<String> = updating.map(|it| key(it.name())).collect();
    let new_names = plan.new.iter().map(|it| it.name.clone()).filter(|name| in_file.contains(&key(name)));
    let new_names = new_names.take(COMPARED).collect_vec();
    if new_names.is_empty() {
        return Ok(Vec::new());
    }
    let updated: HashSet<String> = plan.known.iter().map(|update| key(&update.old.name)).collect();
    let mut others = access.db.name_keys(access.campaign.id).await?;
    others.retain(|name| !in_file.contains(name) && !updated.contains(name));
    let compare = move || {
        let near = |name: &String| near_misses(name, &others).into_iter().cloned().collect_vec();
        new_names.iter().map(|name| (name.clone(), near(name))).filter(|(_, keys)| !keys.is_empty()).collect_vec()
    };
    let mut found = Vec::new();
    for (typed, keys) in in_background(compare).await? {
        let mut characters = access.db.characters_named(access.campaign.id, &keys).await?;
        characters.retain(|it| access.is_gm() || access.owns(it));
        if !characters.is_empty() {
            found.push(NearName { typed, near: characters.into_iter().map(|it| it.name).unique().collect() });
        }
    }
    Ok(found)
}
