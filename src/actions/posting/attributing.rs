//! Storing each player's messages and their copies, with all that decides whom they pay.

use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::counting::ActivityBatch;
use super::players::{Players, infer_author};
use crate::actions::Result;
use crate::actions::ledger::watching::queue_payday;
use crate::posting::{COPY_WINDOW, CopyOrigin, Heard, HeardCopy, Update, earnings};
use crate::record::{
    Campaign, CampaignId, ChannelId, CountedMessage, Earn, Identity, Measure, MessageId, Original, PersonaId,
    PlacedRate, Poster, ProxyCopy, Rates, Timestamp, UserId, digest,
};
use crate::store::Db;

/// The most copies that are kept of one message.
const MOST_COPIES: usize = 25;

/// The stored messages that a batch is about, as it changes them.
pub struct Attribution<'a> {
    db: &'a mut Db,
    batch: &'a ActivityBatch,
    campaigns: &'a [Campaign],
    players: &'a mut Players,
    now: Timestamp,
    rates: Rates,
    /// The campaign that each of the batch's channels is bound to.
    bindings: HashMap<ChannelId, CampaignId>,
    stored: HashMap<MessageId, CountedMessage>,
    messages: BTreeMap<MessageId, CountedMessage>,
    salt: i64,
    /// The message up to which the record had taken in every one.
    heard_up_to: MessageId,
    changed_posters: HashSet<(UserId, CampaignId)>,
    /// What is stored of each campaign's players. It is loaded only for a copy from a downtime.
    all_posters: HashMap<CampaignId, Vec<Poster>>,
}

impl<'a> Attribution<'a> {
    pub async fn write(
        db: &'a mut Db,
        batch: &'a ActivityBatch,
        campaigns: &'a [Campaign],
        players: &'a mut Players,
        updates: &[Update],
        now: Timestamp,
    ) -> Result<()> {
        let rates = db.rates().await?;
        let mut stored = db.messages_with(&updates.iter().flat_map(messages_named).collect_vec()).await?;
        if rates.0.is_empty() && stored.is_empty() {
            return Ok(());
        }
        if updates.iter().any(|update| matches!(update, Update::Copied(_, CopyOrigin::Unseen))) {
            stored.extend(db.messages_with_deleted_copies().await?);
        }
        let mut bindings = HashMap::new();
        if campaigns.len() > 1 {
            bindings.extend(db.bindings(&batch.lineages.values().flatten().copied().collect_vec()).await?);
        }
        let (salt, heard_up_to) = db.salt_and_heard_up_to().await?;
        let mut attribution = Self {
            db,
            batch,
            campaigns,
            players,
            now,
            rates,
            bindings,
            messages: stored.iter().map(|it| (it.id, it.clone())).collect(),
            stored: stored.into_iter().map(|it| (it.id, it)).collect(),
            salt,
            heard_up_to,
            changed_posters: HashSet::new(),
            all_posters: HashMap::new(),
        };
        for update in updates {
            match update {
                Update::Written(heard, person) => attribution.written(heard, *person).await?,
                Update::Edited(heard) => attribution.edited(heard),
                Update::Deleted(id) => attribution.deleted(*id),
                Update::Copied(copy, origin) => attribution.copied(copy, *origin).await?,
            }
        }
        attribution.save().await
    }

    async fn written(&mut self, heard: &Heard, author: UserId) -> Result<()> {
        for campaign in self.campaigns.iter().filter(|it| !it.bonuses.is_empty()) {
            if let Some(roles) = &heard.roles
                && let Some(player) = self.players.get_mut(author, campaign.id)
                && player.poster.note_roles(roles)
            {
                self.changed_posters.insert((author, campaign.id));
            }
        }
        if !self.messages.contains_key(&heard.id)
            && self.start_keeping(heard.id, heard.channel, author, self.batch.is_late).await?
        {
            let measure = self.stored_measure(heard.id, heard.measure(), heard.edited_at);
            self.message(heard.id).original = Some(Original { measure, is_paid: false });
        }
        Ok(())
    }

    /// Takes in an edit, which counts until the post is paid, and only on the post's own day.
    fn edited(&mut self, edit: &Heard) {
        let Some(id) = self.holder_of(edit.id) else { return };
        if edit.text.is_none() || self.is_after_its_day(id, edit.edited_at) || self.messages[&id].is_closed {
            return;
        }
        let measure = self.stored_measure(id, edit.measure(), None);
        let message = self.message(id);
        if let Some(copy) = message.copy_mut(edit.id) {
            if !copy.is_paid {
                copy.measure = measure;
            }
        } else if let Some(original) = message.original.as_mut().filter(|it| !it.is_paid) {
            original.measure = measure;
        }
    }

    /// Takes in a deletion. What is paid stands.
    fn deleted(&mut self, deleted: MessageId) {
        let Some(id) = self.holder_of(deleted) else { return };
        let message = self.message(id);
        if let Some(copy) = message.copy_mut(deleted) {
            copy.is_deleted = true;
        } else {
            message.original = message.original.filter(|it| it.is_paid);
        }
    }

    async fn copied(&mut self, copy: &HeardCopy, origin: CopyOrigin) -> Result<()> {
        let holder = self.holder_of(copy.id);
        let (original, author) = match origin {
            CopyOrigin::Replaced(original, author) | CopyOrigin::Stays(original, author) => (original, author),
            CopyOrigin::Unseen if holder.is_some() || copy.is_deleted => return Ok(()),
            CopyOrigin::Unseen => return self.copied_from_unseen(copy).await,
        };
        // It was taken for the copy of another message.
        if let Some(other) = holder.filter(|&other| other != original) {
            let other = self.message(other);
            if other.copy_mut(copy.id).is_some_and(|it| it.is_paid) {
                return Ok(());
            }
            other.copies.retain(|it| it.id != copy.id);
        }
        let is_late = self.batch.is_late || copy.id.time() - original.time() > COPY_WINDOW;
        let is_replaced = matches!(origin, CopyOrigin::Replaced(..));
        if self.messages.contains_key(&original)
            || (is_replaced && self.start_keeping(original, copy.channel, author, is_late).await?)
        {
            // A copy that comes of an edit is an edit too.
            if !self.is_after_its_day(original, Some(copy.id.time() - COPY_WINDOW)) {
                self.attach(original, copy, is_late).await?;
            }
        }
        Ok(())
    }

    /// Takes in a copy that has no original. It was sent again in place of a deleted one, or else its original went in
    /// a downtime.
    async fn copied_from_unseen(&mut self, copy: &HeardCopy) -> Result<()> {
        if let Some((id, old)) = self.deleted_twin_of(copy) {
            self.players.add(self.db, &[self.messages[&id].author]).await?;
            if let Some(twin) = self.message(id).copy_mut(old) {
                twin.id = copy.id;
            }
            return self.attach(id, copy, self.batch.is_late).await;
        }
        if !copy.follows_downtime {
            return Ok(());
        }
        let Some(placed) = self.rate_at(copy.id, copy.channel) else { return Ok(()) };
        let posters = match self.all_posters.entry(placed.campaign) {
            Occupied(loaded) => loaded.into_mut(),
            Vacant(missing) => missing.insert(self.db.posters_in(placed.campaign).await?),
        };
        let inferred = infer_author(self.db, placed.campaign, posters, &copy.name, copy.id.time()).await?;
        let Some(author) = inferred else { return Ok(()) };
        self.players.add(self.db, &[author]).await?;
        if self.start_keeping(copy.id, copy.channel, author, true).await? {
            self.message(copy.id).is_inferred = true;
            self.attach(copy.id, copy, true).await?;
        }
        Ok(())
    }

    /// The newest message in a copy's channel that has a deleted copy with the same words, and that copy.
    fn deleted_twin_of(&self, copy: &HeardCopy) -> Option<(MessageId, MessageId)> {
        let measure = copy.measure?;
        self.messages.values().rev().filter(|it| it.channel == copy.channel).find_map(|message| {
            let is_twin = |old: &&ProxyCopy| {
                old.is_deleted && old.id < copy.id && old.measure == Some(self.salted(measure, message.author))
            };
            Some((message.id, message.copies.iter().find(is_twin)?.id))
        })
    }

    /// Starts to keep a message, with neither an original nor a copy. False if it cannot earn.
    async fn start_keeping(
        &mut self,
        id: MessageId,
        channel: ChannelId,
        author: UserId,
        is_late: bool,
    ) -> Result<bool> {
        let Some(PlacedRate { campaign, rate, .. }) = self.rate_at(id, channel) else { return Ok(false) };
        // Once its day is over, a message that was heard before and is missing may have been paid and let go.
        if id <= self.heard_up_to && self.end_of_day(campaign, id) <= self.now {
            return Ok(false);
        }
        // The two clocks may differ, so a message that is counted at once goes by things as they are.
        let at = if is_late { id.time() } else { Timestamp(i64::MAX) };
        let party = self.players.party(campaign, self.lineage(channel), at).to_vec();
        let Some(player) = self.players.get_mut(author, campaign) else { return Ok(false) };
        if is_late {
            player.look_back(self.db, campaign, at).await?;
        }
        let usual = player.plain_payees(&party, at);
        // Whoever has chosen to earn nothing is still known by their names, or their copies from a downtime could pay
        // someone else. Their message is dropped once those are noted.
        if usual.is_empty() && player.poster.earn != Earn::Nobody {
            return Ok(false);
        }
        let message = CountedMessage {
            id,
            channel,
            campaign,
            author,
            rate,
            bonus: self.campaigns.iter().find(|it| it.id == campaign).and_then(|it| it.bonus_for(&player.poster.roles)),
            usual,
            in_play: Vec::new(),
            original: None,
            copies: Vec::new(),
            is_inferred: false,
            is_closed: false,
        };
        self.messages.insert(id, message);
        Ok(true)
    }

    /// Makes a copy one of a message's, and notes the name on it.
    async fn attach(&mut self, id: MessageId, copy: &HeardCopy, is_late: bool) -> Result<()> {
        let measure = self.stored_measure(id, copy.measure, copy.edited_at);
        let Some(message) = self.messages.get_mut(&id) else { return Ok(()) };
        let Some(player) = self.players.get_mut(message.author, message.campaign) else { return Ok(()) };
        let earns = !message.usual.is_empty();
        if earns && message.in_play.is_empty() {
            if is_late {
                player.look_back(self.db, message.campaign, id.time()).await?;
            }
            message.in_play = player.in_play(if is_late { id.time() } else { Timestamp(i64::MAX) });
        }
        let persona = PersonaId::of(&copy.name);
        let named = player.named_by(&copy.name);
        let new = ProxyCopy { id: copy.id, persona, named, measure, is_paid: false, is_deleted: copy.is_deleted };
        let has_room = message.copies.len() < MOST_COPIES && !message.is_closed;
        match message.copy_mut(copy.id) {
            Some(paid) if paid.is_paid => paid.is_deleted = copy.is_deleted,
            Some(old) => *old = new,
            None if has_room => message.copies.push(new),
            None => {}
        }

        // Only a deleted original shows for sure that the name is this player's.
        if message.original.is_none() {
            let before = player.poster.clone();
            if !message.is_inferred {
                player.poster.note_sighting(persona, copy.id.time());
            }
            if earns && named.is_none() && player.poster.identity(persona).is_none() && player.poster.has_room() {
                player.poster.set_identity(&copy.name, Some(Identity::Unknown));
            }
            if player.poster != before {
                self.changed_posters.insert((message.author, message.campaign));
            }
        }
        Ok(())
    }

    async fn save(mut self) -> Result<()> {
        for (person, campaign) in self.changed_posters.drain() {
            if let Some(player) = self.players.get(person, campaign) {
                self.db.save_poster(campaign, &player.poster).await?;
            }
        }
        self.messages.retain(|_, message| message.can_earn());
        let deleted = self.stored.keys().copied().filter(|id| !self.messages.contains_key(id)).collect_vec();
        let changed = self.messages.into_values().filter(|it| self.stored.get(&it.id) != Some(it)).collect_vec();
        self.db.save_messages(&changed, &deleted).await?;

        for campaign in self.campaigns {
            let own = changed.iter().filter(|it| it.campaign == campaign.id).collect_vec();
            if let Some(first) = own.first() {
                queue_payday(self.db, campaign, first.id.time());
                drop_surplus(self.db, campaign, &own).await?;
            }
        }
        Ok(())
    }

    /// The rate that was in force where and when a message was posted, if that pays.
    fn rate_at(&self, id: MessageId, channel: ChannelId) -> Option<PlacedRate> {
        self.rates.at(self.lineage(channel), &self.bindings, id).filter(|placed| placed.rate.pays())
    }

    fn lineage(&self, channel: ChannelId) -> &'a [ChannelId] {
        self.batch.lineages.get(&channel).map_or(&[], Vec::as_slice)
    }

    /// The kept message that is this one, or has it as a copy.
    fn holder_of(&self, id: MessageId) -> Option<MessageId> {
        let has_it = |it: &&CountedMessage| it.id == id || it.copies.iter().any(|copy| copy.id == id);
        self.messages.range(..=id).rev().map(|(_, message)| message).find(has_it).map(|message| message.id)
    }

    fn message(&mut self, id: MessageId) -> &mut CountedMessage {
        self.messages.get_mut(&id).expect("it is among the kept messages")
    }

    /// A measure as it is stored with a message. A text that the bot first reads as it was edited on a later day is not
    /// the post's, and counts as none.
    fn stored_measure(&self, id: MessageId, measure: Option<Measure>, edited_at: Option<Timestamp>) -> Option<Measure> {
        let measure = self.salted(measure?, self.messages[&id].author);
        Some(if self.is_after_its_day(id, edited_at) { Measure { half_words: 0, ..measure } } else { measure })
    }

    fn salted(&self, measure: Measure, author: UserId) -> Measure {
        Measure { digest: digest(&(self.salt, author.0, measure.digest)), ..measure }
    }

    fn is_after_its_day(&self, id: MessageId, moment: Option<Timestamp>) -> bool {
        moment.is_some_and(|moment| moment >= self.end_of_day(self.messages[&id].campaign, id))
    }

    fn end_of_day(&self, campaign: CampaignId, id: MessageId) -> Timestamp {
        let campaign = self.campaigns.iter().find(|it| it.id == campaign);
        campaign.map_or(Timestamp(0), |it| it.settings.end_of_day(id.time()))
    }
}

fn messages_named(update: &Update) -> Vec<MessageId> {
    match update {
        Update::Written(heard, _) | Update::Edited(heard) => vec![heard.id],
        Update::Deleted(id) => vec![*id],
        Update::Copied(copy, CopyOrigin::Replaced(original, _) | CopyOrigin::Stays(original, _)) => {
            vec![copy.id, *original]
        }
        Update::Copied(copy, CopyOrigin::Unseen) => vec![copy.id],
    }
}

/// Bounds what is kept of the days in which these messages were made. It lets twice the spare ones gather, so that a
/// flood is not gone through with each batch.
async fn drop_surplus(db: &mut Db, campaign: &Campaign, changed: &[&CountedMessage]) -> Result<()> {
    let settings = &campaign.settings;
    let Some(first) = changed.iter().find(|it| !it.is_closed) else { return Ok(()) };
    let dawn = MessageId::first_at(settings.start_of(settings.date_at(first.id.time())));
    let authors = changed.iter().map(|it| it.author).unique().collect_vec();
    let most = settings.posting.most_posts() + 2 * earnings::SPARE;
    for author in db.authors_of_more_than(most, campaign.id, &authors, dawn).await? {
        let messages = db.messages_by(campaign.id, author, dawn).await?;
        let posters = [(author, db.poster(campaign.id, author).await?)].into();
        let days = earnings::judge(&messages, &posters, settings);
        db.save_messages(&[], &days.iter().flat_map(|day| day.surplus(settings)).collect_vec()).await?;
    }
    Ok(())
}
