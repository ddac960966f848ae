//! `/export`, and the host's export. The record is read from a snapshot and written as it is read.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufWriter, ErrorKind, Write};

use itertools::Itertools;
use strum::VariantArray;

use super::queue::{Turn, wait_for};
use crate::actions::posting::due::Judged;
use crate::actions::{Caller, CampaignAccess, Failure, Result, ServerAccess};
use crate::record::{
    Amount, BelongingKind, Campaign, CampaignId, CharacterId, Entry, GuildId, Poster, Presence, UserId,
};
use crate::refusal::Refusal;
use crate::store::{Db, Rows, Store};
use crate::transfer::MAX_FILE;
use crate::transfer::export::{Extras, LedgerWriter, List, Packer, Writer, add_shards};

/// A file to attach.
pub struct Export {
    /// The campaigns in it.
    pub campaigns: Vec<String>,
    pub kind: Kind,
    pub is_gzipped: bool,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Json,
    Roster,
    Ledger,
    Rules,
}

/// A campaign, whole or as far as it is about some characters.
pub struct Scope {
    pub campaign: Campaign,
    pub only: Option<Vec<CharacterId>>,
    /// Whose those characters are.
    pub player: Option<UserId>,
}

/// The campaigns that the caller runs, and their own characters in the others; or `only` one campaign.
pub async fn json(store: &Store, caller: Caller, only: Option<CampaignId>, most_bytes: usize) -> Result<Export> {
    let turn = Turn::take(&caller).await;
    let store = store.clone();
    let work = async move {
        let ServerAccess { mut db, caller } = ServerAccess::to_read_snapshot(&store, caller).await?;
        let mut scopes = Vec::new();
        for campaign in db.campaigns().await?.into_iter().filter(|it| only.is_none_or(|only| only == it.id)) {
            scopes.extend(Scope::for_caller(&mut db, campaign, &caller).await?);
        }
        if scopes.is_empty() && !caller.manages_server {
            return Err(Refusal::NothingToExport.into());
        }
        // Only what `/import` takes back is handed out.
        let mut packer = Packer::new(most_bytes.min(MAX_FILE));
        let written = write_json(&mut db, &scopes, &mut packer, || ()).await;
        attach(written, packer, Kind::Json, &scopes, caller.guild)
    };
    turn.run(|| wait_for(work)).await
}

/// Each amount that moved in this channel's campaign, or for the caller's own characters there.
pub async fn ledger(store: &Store, caller: Caller, most_bytes: usize) -> Result<Export> {
    let turn = Turn::take(&caller).await;
    let store = store.clone();
    let work = async move {
        let access = ServerAccess::to_read_snapshot(&store, caller).await?.campaign_here().await?;
        let CampaignAccess { mut db, caller, campaign, .. } = access;
        let scope = Scope::for_caller(&mut db, campaign, &caller).await?.ok_or(Refusal::NothingToExport)?;
        let mut packer = Packer::new(most_bytes.min(MAX_FILE));
        let written = write_ledger(&mut db, &scope, &mut packer).await;
        attach(written, packer, Kind::Ledger, &[scope], caller.guild)
    };
    turn.run(|| wait_for(work)).await
}

/// Writes an export, and calls `entry_done` for each entry. This is long work, and not for the runtime's thread.
pub async fn write_json(db: &mut Db, scopes: &[Scope], out: impl Write, entry_done: impl Fn()) -> Result<()> {
    let mut writer = output(Writer::new(BufWriter::new(out)))?;
    for scope in scopes {
        let rows = scope.rows();
        output(writer.campaign(&scope.campaign, scope.only.is_none()))?;
        let judged = Judged::campaign(db, &scope.campaign).await?;
        let due = judged.due(db, &scope.campaign, None).await?;
        let is_held = due.failure.is_some();
        let due = if is_held { judged.carried_amounts(db, &scope.campaign).await? } else { due.amounts };
        write_characters(db, scope, &due, &mut writer).await?;
        output(writer.list(List::Sessions))?;
        if scope.only.is_none() {
            db.each_session(rows.campaign, |(session, lines)| output(writer.session(session, lines))).await?;
        }
        output(writer.list(List::ShardPools))?;
        db.each_pool(rows, |pool| output(writer.pool(pool))).await?;
        for &kind in BelongingKind::VARIANTS {
            output(writer.list(List::Belongings(kind)))?;
            db.each_belonging(rows, kind, |belonging| output(writer.belonging(&belonging))).await?;
        }
        write_posters(scope, &judged, is_held, &mut writer)?;
        output(writer.list(List::History))?;
        db.each_entry(rows, |entry| {
            output(writer.entry(scope.cut(entry)))?;
            entry_done();
            Result::Ok(())
        })
        .await?;
    }
    output(writer.finish())
}

/// Writes the posters. While a formula holds the pay, they take their unpaid posts along, since nothing is due.
fn write_posters(scope: &Scope, judged: &Judged, is_held: bool, writer: &mut Writer<impl Write>) -> Result<()> {
    output(writer.list(List::Posters))?;
    let mut held = judged.held();
    let mut unpaid = if is_held { judged.unpaid() } else { HashMap::new() };
    let players = judged.posters.keys().chain(unpaid.keys()).copied().sorted().dedup().collect_vec();
    for player in players {
        let stored = judged.posters.get(&player).cloned().unwrap_or_else(|| Poster::new(player));
        let unpaid = unpaid.remove(&player).unwrap_or_default();
        let mut poster = Poster { sightings: Vec::new(), roles: Vec::new(), unpaid, ..stored };
        for persona in &mut poster.personas {
            persona.carried = held.remove(&(poster.player, persona.id));
        }
        if poster != Poster::new(poster.player) && scope.player.is_none_or(|player| player == poster.player) {
            output(writer.poster(poster))?;
        }
    }
    Ok(())
}

async fn write_characters(
    db: &mut Db,
    scope: &Scope,
    due: &BTreeMap<CharacterId, Amount>,
    writer: &mut Writer<impl Write>,
) -> Result<()> {
    let rows = scope.rows();
    let mut shards = BTreeMap::new();
    db.each_pool(rows, |pool| {
        add_shards(&mut shards, &pool);
        Result::Ok(())
    })
    .await?;
    let users = db.favourites(rows.campaign).await?.into_iter().map(|(user, id)| (id, user)).into_group_map();
    for list in [List::Characters, List::DeclinedCharacters, List::FormerCharacters] {
        output(writer.list(list))?;
        db.each_character(rows, |character| {
            output(match (list, character.presence) {
                (List::Characters, Presence::Waiting | Presence::Approved)
                | (List::DeclinedCharacters, Presence::Declined) => {
                    let mut used_by = users.get(&character.id).cloned().unwrap_or_default();
                    used_by.retain(|&user| rows.only.is_none() || character.player == Some(user));
                    let shards = shards.get(&character.id).copied().unwrap_or(0);
                    let posting_xp_due = due.get(&character.id).copied().unwrap_or_default();
                    writer.character(&character, Extras { used_by: &used_by, shards, posting_xp_due })
                }
                (List::FormerCharacters, Presence::Withdrawn | Presence::Erased) => writer.former(character),
                _ => Ok(()),
            })
        })
        .await?;
    }
    Ok(())
}

async fn write_ledger(db: &mut Db, scope: &Scope, out: impl Write) -> Result<()> {
    let mut characters = BTreeMap::new();
    db.each_character(scope.rows(), |it| {
        if !it.is_erased() {
            characters.insert(it.id, (it.name, it.player));
        }
        Result::Ok(())
    })
    .await?;
    let mut writer = output(LedgerWriter::new(out, characters, db.all_names().await?))?;
    db.each_entry(scope.rows(), |entry| output(writer.entry(&scope.cut(entry)))).await?;
    output(writer.finish())
}

impl Scope {
    /// What the caller may export of a campaign, or None for a player who has no character there.
    async fn for_caller(db: &mut Db, campaign: Campaign, caller: &Caller) -> Result<Option<Self>> {
        if caller.is_gm_of(&campaign) {
            return Ok(Some(Self { campaign, only: None, player: None }));
        }
        let own = db.characters_of(campaign.id, caller.user).await?.iter().map(|it| it.id).collect_vec();
        Ok((!own.is_empty()).then_some(Self { campaign, only: Some(own), player: Some(caller.user) }))
    }

    fn rows(&self) -> Rows<'_> {
        Rows { campaign: self.campaign.id, only: self.only.as_deref() }
    }

    /// Without the parts of other people's characters.
    fn cut(&self, mut entry: Entry) -> Entry {
        if let Some(own) = &self.only {
            entry.parts.retain(|part| own.binary_search(&part.character).is_ok());
        }
        entry
    }
}

fn output<T>(written: io::Result<T>) -> Result<T> {
    written.map_err(|error| Failure::Bug(error.into()))
}

fn attach(written: Result<()>, packer: Packer, kind: Kind, scopes: &[Scope], guild: GuildId) -> Result<Export> {
    let is_too_large =
        |error: &anyhow::Error| error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::FileTooLarge);
    let campaigns = scopes.iter().map(|scope| scope.campaign.name.clone()).collect();
    match written.and_then(|()| output(packer.finish())) {
        Ok((bytes, is_gzipped)) => Ok(Export { campaigns, kind, is_gzipped, bytes }),
        Err(Failure::Bug(error)) if is_too_large(&error) => Err(Refusal::ExportTooLarge(guild).into()),
        Err(other) => Err(other),
    }
}
