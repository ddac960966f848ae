//! Storing a draft, whoever acts.

use std::borrow::Cow;
use std::collections::HashSet;

use itertools::Itertools;

use super::draft::DraftedCharacter;
use super::items::check_items;
use super::{Detail, Draft, EntryContext, Recorded, Telling};
use crate::actions::{CampaignAccess, Result};
use crate::limits;
use crate::record::games::rolemaster::Workings;
use crate::record::{
    Actor, Amount, Balance, Campaign, Cast, Change, Character, Entry, Event, Holders, Part, Request, Rules, ShardPool,
    ShardPoolId, Shared, Timestamp,
};
use crate::refusal::{Refusal, TraitRefusal};
use crate::store::{Db, Place, Topic};

/// One actor's way into one campaign's record, within an open transaction.
pub struct Ledger<'a> {
    pub db: &'a mut Db,
    pub campaign: &'a mut Campaign,
    pub actor: Actor,
    /// Whether the actor, if they are a user, is a GM.
    pub is_gm: bool,
    pub now: Timestamp,
    /// Where its changes are announced.
    pub place: Place,
}

impl Ledger<'_> {
    pub async fn draft(&mut self) -> Result<Draft> {
        Ok(Draft::new(self.db.next_entry(self.campaign.id).await?))
    }

    /// Stores a change, and leaves the commit to the caller.
    pub async fn write(&mut self, mut draft: Draft, event: Event) -> Result<Recorded> {
        let id = self.campaign.id;
        let former = draft.campaign.take().map(|new| std::mem::replace(self.campaign, new));
        if let Some(former) = &former {
            check_rulebook(former, self.campaign)?;
            self.name_releveled(former, &mut draft).await?;
            self.db.save_campaign(self.campaign).await?;
        }
        self.spell_items(&mut draft.characters).await?;
        let rules = self.campaign.rules();
        let is_undo = matches!(event, Event::Undid { .. });
        let mut before = Cast::new();
        let mut cast = Cast::new();
        let mut parts = Vec::new();
        for DraftedCharacter { stored, mut new, earned, posted } in draft.characters {
            let old = stored.as_ref().map_or_else(|| Cow::Owned(new.before_arrival()), Cow::Borrowed);
            self.campaign.follow_through(&old, &mut new, is_undo)?;
            if is_undo && new.is_present() {
                check_groups(self.campaign, &new)?;
            }
            check_balances(self.campaign, &rules, &old, &new)?;
            check_items(&old, &new)?;
            let levels = [former.as_ref().unwrap_or(self.campaign).level_of(&old), self.campaign.level_of(&new)];
            let workings = draft.workings.remove(&new.id).unwrap_or_default();
            parts.push(Part {
                character: new.id,
                changes: Change::between(&old, &new, levels),
                earned,
                posted,
                workings,
            });
            if let Some(stored) = stored {
                before.insert(stored.id, stored);
            }
            cast.insert(new.id, new);
        }
        let Draft { number, dice, shared, session, fingerprint, reversed, .. } = draft;
        let entry = Entry {
            number,
            at: self.now,
            actor: self.actor,
            by_gm: self.is_gm && self.actor.user().is_some(),
            event,
            session: session.as_ref().map(|session| session.id),
            dice,
            parts,
            shared,
            undone_by: None,
        };
        let characters = cast.values().map(|new| (new, before.get(&new.id))).collect_vec();
        self.db.save_with_entries(id, &characters, std::slice::from_ref(&entry), fingerprint).await?;
        self.check_removed_currencies(&entry.shared).await?;
        if is_undo
            && former.as_ref().is_some_and(|it| it.settings.rulebook.groups != self.campaign.settings.rulebook.groups)
        {
            for character in self.db.present_characters(id).await? {
                check_groups(self.campaign, &character)?;
            }
        }
        for session in &draft.sessions {
            self.db.save_session(id, session).await?;
        }
        for line in &draft.lines {
            self.db.save_line(id, line).await?;
        }
        for (key, belonging) in &draft.belongings {
            match belonging {
                Some(belonging) => self.db.save_belonging(id, belonging).await?,
                None => self.db.delete_belonging(id, *key).await?,
            }
        }
        let mut pools = Vec::new();
        for (old, new) in draft.pools {
            self.db.save_pool(id, &new, Some(&old)).await?;
            pools.push(new);
        }
        let campaign = self.campaign.clone();
        let recorded = Recorded {
            context: EntryContext { campaign, entry, cast, session, reversed, workings: Workings::new() },
            before,
            pools,
            detail: Detail::None,
            left_out: Vec::new(),
        };
        let entry = &recorded.context.entry;
        let rewrites_sign_up = draft.telling != Telling::Announcement;
        if draft.telling == Telling::SignUpByWorker {
            self.place.interaction = None;
        }
        let topic = match entry.session {
            Some(session) if rewrites_sign_up => Topic::SignUp { session, entry: Some(number) },
            _ => Topic::Entry(number),
        };
        self.follow_sign_ups(entry, &draft.sessions, rewrites_sign_up).await?;
        self.follow(&recorded, former.as_ref(), topic).await?;
        Ok(recorded)
    }

    /// Takes charge of a campaign that was imported whole. Its history is its own, so that gains no entry.
    pub async fn adopt(&mut self) -> Result<()> {
        self.campaign.staff = crate::record::Staff::of(self.actor.user());
        Ok(self.db.save_campaign(self.campaign).await?)
    }

    /// Names in the entry those whose level a new level table moves, with no change to their sheet.
    async fn name_releveled(&mut self, former: &Campaign, draft: &mut Draft) -> Result<()> {
        if former.settings.levels != self.campaign.settings.levels {
            let named: HashSet<_> = draft.characters.iter().map(|it| it.new.id).collect();
            for character in self.db.present_characters(former.id).await? {
                if former.level_of(&character) != self.campaign.level_of(&character) && !named.contains(&character.id) {
                    draft.character(character);
                }
            }
        }
        Ok(())
    }

    async fn check_removed_currencies(&mut self, shared: &[Shared]) -> Result<()> {
        for shared in shared {
            let Shared::Currency { name, to: None, .. } = shared else { continue };
            let balance = Balance::Currency(name.clone());
            if let Some(holder) = self.db.any_holder(self.campaign.id, &balance).await? {
                return Err(Refusal::CurrencyHeld { currency: balance, holder: holder.handle() }.into());
            }
            if let Some(request) = self.db.open_belonging_in::<Request>(self.campaign.id, &balance).await? {
                return Err(Refusal::CurrencyRequested { currency: balance, request: request.id }.into());
            }
        }
        Ok(())
    }
}

impl CampaignAccess {
    pub fn ledger(&mut self) -> Ledger<'_> {
        Ledger {
            actor: Actor::User(self.caller.user),
            is_gm: self.is_gm(),
            now: self.caller.now,
            place: self.caller.place(),
            db: &mut self.db,
            campaign: &mut self.campaign,
        }
    }

    pub async fn draft(&mut self) -> Result<Draft> {
        self.ledger().draft().await
    }

    /// Stores a change and commits.
    pub async fn record(mut self, draft: Draft, event: Event) -> Result<Recorded> {
        let recorded = self.write(draft, event).await?;
        self.db.commit().await?;
        Ok(recorded)
    }

    /// Stores and commits a step in one character's growth. It also loads their shards, which are among the next steps.
    pub async fn record_step(mut self, draft: Draft, event: Event) -> Result<Recorded> {
        let mut recorded = self.write(draft, event).await?;
        let characters = recorded.context.entry.characters().collect_vec();
        recorded.pools = self.db.pools_of(self.campaign.id, &characters).await?;
        self.db.commit().await?;
        Ok(recorded)
    }

    /// Adds shards to the pool of exactly these characters, or takes them from it.
    pub async fn move_shards(&mut self, draft: &mut Draft, holders: Holders, shards: i64) -> Result<()> {
        let stored = self.db.pool(self.campaign.id, ShardPoolId::of(&holders)).await?;
        let old = stored.unwrap_or_else(|| ShardPool::empty(holders, draft.number));
        let total = old.shards.saturating_add(shards);
        if total < 0 {
            return Err(Refusal::TooFewShards { held: old.shards, wanted: -shards }.into());
        }
        if total > limits::BALANCE {
            return Err(Refusal::PastLargestBalance(limits::BALANCE.into()).into());
        }
        draft.change_pool(old.clone(), ShardPool { shards: total, ..old });
        Ok(())
    }
}

/// Refuses a change to the settings or the currencies that the rulebook cannot do with.
fn check_rulebook(former: &Campaign, campaign: &Campaign) -> Result<()> {
    if former.settings == campaign.settings && former.currencies == campaign.currencies {
        return Ok(());
    }
    let faults = campaign.rulebook_faults();
    if faults.is_empty() { Ok(()) } else { Err(Refusal::RulebookInTheWay(faults).into()) }
}

/// Refuses an undo that would leave a character with a trait in a group that the rulebook lacks.
fn check_groups(campaign: &Campaign, character: &Character) -> Result<()> {
    match campaign.missing_group(character) {
        Some(group) => Err(TraitRefusal::GroupHeld { group: group.clone(), holder: character.handle() }.into()),
        None => Ok(()),
    }
}

/// Refuses a balance that is not one of the campaign's, or is out of its bounds. It is the last guard, whatever an
/// action did.
fn check_balances(campaign: &Campaign, rules: &Rules, old: &Character, new: &Character) -> Result<()> {
    for (balance, left) in new.balances.available() {
        let has = old.balances.left(balance);
        let largest = rules.largest(balance);
        if left < Amount::ZERO {
            let name = new.name.clone();
            let balance = balance.clone();
            return Err(Refusal::BelowZero { name, balance, has, wanted: has - left }.into());
        }
        if new.balances.get(balance) > largest {
            return Err(Refusal::PastLargestBalance(largest).into());
        }
        if new.is_present() && (left != has || !old.is_present()) && !campaign.has(balance) {
            return Err(Refusal::CurrencyRemoved(balance.clone()).into());
        }
    }
    Ok(())
}
