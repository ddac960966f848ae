//! Who is asking, where, and what they may do.

use std::sync::Arc;

use parking_lot::Mutex;
use rules::dice::Dice;

use super::{Failure, Result};
use crate::record::{
    Campaign, CampaignId, ChannelId, Character, CharacterId, EntryNo, GuildId, InteractionId, Invalid, MessageId,
    Presence, RoleId, Rules, Status, System, Timestamp, UserId,
};
use crate::refusal::Refusal;
use crate::store::{Db, Names, Place, Store};

/// What Discord says of the user and the place, with every command and press.
#[derive(Clone, Debug)]
pub struct Caller {
    pub interaction: InteractionId,
    pub now: Timestamp,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The channel or forum that `channel` is a thread of.
    pub parent: Option<ChannelId>,
    pub user: UserId,
    pub roles: Vec<RoleId>,
    pub manages_server: bool,
    pub manages_roles: bool,
    /// The display names of the user, and of those whom the command's options name.
    pub seen: Names,
}

/// The dice that every action draws from.
#[derive(Clone)]
pub struct SharedDice(Arc<Mutex<Box<dyn Dice + Send>>>);

/// A caller's access to their server's record, before any one campaign is in question.
pub struct ServerAccess {
    pub(super) db: Db,
    pub caller: Caller,
}

/// A caller's access to one campaign. An action that changes anything takes it by value, and commits it or drops it.
pub struct CampaignAccess {
    pub(super) db: Db,
    pub caller: Caller,
    pub campaign: Campaign,
    /// The caller's own characters whom their `all` has left out, for the announcement to name.
    pub(super) left_out: Vec<String>,
}

impl Caller {
    pub fn is_gm_of(&self, campaign: &Campaign) -> bool {
        self.manages_server
            || campaign.staff.users.contains(&self.user)
            || self.roles.iter().any(|role| campaign.staff.roles.contains(role))
    }

    /// Where the caller's changes are announced: as the answer, or failing that in the channel or its parent.
    pub fn place(&self) -> Place {
        Place { interaction: Some(self.interaction), channels: [self.channel].into_iter().chain(self.parent).collect() }
    }

    pub(super) fn require_manage_server(&self) -> Result<()> {
        if self.manages_server { Ok(()) } else { Err(Refusal::NeedsManageServer.into()) }
    }
}

/// Dice that remember how they fell, for the entry.
pub(super) struct NotedDice<'a> {
    pub dice: &'a mut dyn Dice,
    pub faces: &'a mut Vec<u32>,
}

impl Dice for NotedDice<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.dice.roll(sides);
        self.faces.push(face);
        face
    }
}

impl SharedDice {
    pub fn new(dice: Box<dyn Dice + Send>) -> Self {
        Self(Arc::new(Mutex::new(dice)))
    }
}

impl Dice for SharedDice {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.lock().roll(sides)
    }
}

impl ServerAccess {
    pub async fn to_read(store: &Store, caller: Caller) -> Result<Self> {
        let db = store.open(caller.guild).await?;
        // This waits for the turn. An earlier commit would drop the name of someone who is only about to be on record.
        store.schedule().saw(caller.guild, &caller.seen);
        Ok(Self { db, caller })
    }

    /// Opens a snapshot for a long read, which should not keep the server's other users waiting.
    pub async fn to_read_snapshot(store: &Store, caller: Caller) -> Result<Self> {
        store.schedule().saw(caller.guild, &caller.seen);
        Ok(Self { db: store.snapshot(caller.guild).await?, caller })
    }

    /// Opens the one transaction in which an action reads, decides and writes.
    pub async fn to_change(store: &Store, caller: Caller) -> Result<Self> {
        let Caller { interaction, now, .. } = caller;
        let mut server = Self::to_read(store, caller).await?;
        if server.db.begin_once(interaction, now).await? { Ok(server) } else { Err(Failure::Redelivered) }
    }

    /// The campaign that applies in the caller's channel.
    pub async fn campaign_here(mut self) -> Result<CampaignAccess> {
        if let Some(campaign) = self.db.campaign_in(self.caller.channel, self.caller.parent).await? {
            return Ok(self.with(campaign));
        }
        let names: Vec<String> = self.db.campaigns().await?.into_iter().map(|campaign| campaign.name).collect();
        Err(if names.is_empty() { Refusal::NoCampaign } else { Refusal::WhichCampaign(names) }.into())
    }

    /// The campaign that a button names, wherever its channel is bound by now.
    pub async fn campaign_by_id(mut self, id: CampaignId) -> Result<CampaignAccess> {
        let campaign = self.db.campaign(id).await?.ok_or(Refusal::CampaignGone)?;
        Ok(self.with(campaign))
    }

    pub(super) fn with(self, campaign: Campaign) -> CampaignAccess {
        CampaignAccess { db: self.db, caller: self.caller, campaign, left_out: Vec::new() }
    }
}

impl CampaignAccess {
    pub fn is_gm(&self) -> bool {
        self.caller.is_gm_of(&self.campaign)
    }

    /// Whether the caller created the campaign, or has Manage Server.
    pub fn is_in_charge(&self) -> bool {
        self.caller.manages_server || self.campaign.staff.creator == Some(self.caller.user)
    }

    pub fn is_manager(&self) -> bool {
        let staff = &self.campaign.staff;
        self.is_in_charge()
            || staff.managing_users.contains(&self.caller.user)
            || self.caller.roles.iter().any(|role| staff.managing_roles.contains(role))
    }

    /// Whether the caller is a GM and no manager.
    pub fn is_plain_gm(&self) -> bool {
        self.is_gm() && !self.is_manager()
    }

    /// Whether the caller has a GM's powers over a character. A plain GM is a player like any other to their own.
    pub fn is_gm_for(&self, character: &Character) -> bool {
        if self.owns(character) { self.is_manager() } else { self.is_gm() }
    }

    pub fn owns(&self, character: &Character) -> bool {
        character.player == Some(self.caller.user)
    }

    pub(super) fn require_gm(&self) -> Result<()> {
        if self.is_gm() { Ok(()) } else { Err(Refusal::NeedsGm(self.campaign.name.clone()).into()) }
    }

    pub(super) fn require_manager(&self) -> Result<()> {
        if self.is_manager() { Ok(()) } else { Err(Refusal::NeedsManager(self.campaign.name.clone()).into()) }
    }

    /// Refuses a button whose entry or character is newer than its message. A restored backup gives numbers out again.
    pub async fn require_older(
        &mut self,
        entry: Option<EntryNo>,
        character: Option<CharacterId>,
        message: MessageId,
    ) -> Result<()> {
        let names_any = entry.is_some() || character.is_some();
        if names_any && self.db.is_made_after(self.campaign.id, entry, character, message).await? {
            return Err(Refusal::ButtonOutlived.into());
        }
        Ok(())
    }

    /// Refuses a caller who may not act for a character. A GM can act for any, and a player for their own.
    pub(super) fn require_control(&self, character: &Character) -> Result<()> {
        if self.is_gm() || self.owns(character) {
            Ok(())
        } else {
            Err(Refusal::NotYours(character.name.clone()).into())
        }
    }

    /// Refuses a GM who would approve their own character, or its request. That is for another GM to do.
    pub(super) fn require_impartial(&self, character: &Character) -> Result<()> {
        if self.owns(character) && !self.caller.manages_server { Err(Refusal::OwnApproval.into()) } else { Ok(()) }
    }

    /// Refuses a campaign whose rules lack something, and names a system that has it.
    pub(super) fn require_rules(&self, have: impl Fn(&Rules) -> bool) -> Result<()> {
        if have(&self.campaign.rules()) {
            return Ok(());
        }
        self.require_system(System::find(have).ok_or(Refusal::StaleCommand)?)
    }

    pub fn require_levels(&self) -> Result<()> {
        if self.campaign.has_levels() { Ok(()) } else { Err(Invalid::NoLevels.into()) }
    }

    pub(super) fn require_system(&self, needed: System) -> Result<()> {
        let campaign = self.campaign.name.clone();
        let system = self.campaign.system;
        if system == needed { Ok(()) } else { Err(Refusal::OtherSystem { needed, campaign, system }.into()) }
    }
}

/// Refuses a character who is not alive and approved. Only those spend, roll and join a party.
pub(super) fn require_in_play(character: &Character) -> Result<()> {
    require_payable(character)?;
    if character.status == Status::Dead { Err(Refusal::Dead(character.name.clone()).into()) } else { Ok(()) }
}

/// Refuses a character who cannot buy, pick and roll.
pub(super) fn require_advancing(character: &Character) -> Result<()> {
    if character.can_advance() { Ok(()) } else { require_in_play(character) }
}

/// Refuses a character who cannot be paid. The dead can be, since they are often raised.
pub(super) fn require_payable(character: &Character) -> Result<()> {
    let name = character.name.clone();
    match (character.presence, character.status) {
        (Presence::Declined | Presence::Withdrawn | Presence::Erased, _) => Err(Refusal::CharacterGone.into()),
        (_, Status::Retired) => Err(Refusal::Retired(name).into()),
        (Presence::Waiting, _) => Err(Refusal::Waiting(name).into()),
        (Presence::Approved, _) => Ok(()),
    }
}
