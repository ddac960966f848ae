//! What posts have earned and not been paid, and what is held.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use crate::actions::Result;
use crate::limits;
use crate::posting::earnings::{self, ByWeek, PlayersDay, Posters};
use crate::posting::{Payee, Post};
use crate::record::{
    Amount, Campaign, CarriedPost, Cast, Character, CharacterId, CountedMessage, FormulaFailure, HeldXp, Identity,
    MessageId, Persona, PersonaId, PostCount, Poster, Presence, UserId, days,
};
use crate::store::Db;

/// Some of a campaign's messages, with a verdict on each of their posts.
pub struct Judged {
    /// The messages, oldest first.
    pub messages: Vec<CountedMessage>,
    pub posters: Posters,
    pub days: Vec<PlayersDay>,
}

/// What some judged messages would pay now.
#[derive(Default)]
pub struct Due {
    /// What each character gets of the balance that posts pay into.
    pub amounts: BTreeMap<CharacterId, Amount>,
    /// The formula that holds all the pay back. While there is one, nothing is due.
    pub failure: Option<FormulaFailure>,
    pub cast: Cast,
    pub(super) counts: BTreeMap<CharacterId, PostCount>,
    pub(super) by_week: ByWeek,
    /// Each post that earns something: its counted message, and the messages that it is measured by.
    pub(super) posts: Vec<(MessageId, Vec<MessageId>)>,
}

impl Judged {
    pub async fn campaign(db: &mut Db, campaign: &Campaign) -> Result<Self> {
        let messages = db.messages_in(campaign.id).await?;
        Ok(Self::new(messages, db.posters_in(campaign.id).await?, campaign))
    }

    pub async fn player(db: &mut Db, campaign: &Campaign, player: UserId) -> Result<Self> {
        let messages = db.messages_by(campaign.id, player, MessageId::default()).await?;
        Ok(Self::new(messages, vec![db.poster(campaign.id, player).await?], campaign))
    }

    pub fn new(messages: Vec<CountedMessage>, posters: Vec<Poster>, campaign: &Campaign) -> Self {
        let posters = posters.into_iter().map(|poster| (poster.player, poster)).collect();
        let days = earnings::judge(&messages, &posters, &campaign.settings);
        Self { messages, posters, days }
    }

    /// What is due, or `only` what the posts of one character earn. A post was made in play, so whoever has died or
    /// retired since is still paid.
    pub async fn due(&self, db: &mut Db, campaign: &Campaign, only: Option<CharacterId>) -> Result<Due> {
        let is_wanted = |character: CharacterId| only.is_none_or(|only| only == character);
        let mut carried = self.carried_amounts(db, campaign).await?;
        carried.retain(|&character, _| is_wanted(character));
        let carried_posts = self.posters.values().flat_map(carried_posts);
        let carried_posts = carried_posts.filter(|&(character, _)| is_wanted(character)).collect_vec();
        let mut payees = carried.keys().copied().collect_vec();
        payees.extend(carried_posts.iter().map(|&(character, _)| character));
        for (_, post) in self.counting() {
            if let Payee::Characters(characters) = &post.payee {
                payees.extend(characters);
            }
        }
        let mut cast = db.cast(campaign.id, &payees.into_iter().unique().collect_vec()).await?;
        cast.retain(|_, character| character.presence == Presence::Approved);
        let has_posts = !self.days.is_empty() || !carried_posts.is_empty();
        let is_capped = campaign.settings.rulebook.posting.weekly_cap.is_some() && has_posts;
        let mut earned = if is_capped { db.posting_pay(campaign.id).await? } else { ByWeek::new() };
        let earnings = match earnings::earnings(&self.days, campaign, &cast, &mut earned) {
            Ok(earnings) => earnings,
            Err(failure) => return Ok(Due::held_by(failure)),
        };

        let mut due = Due::default();
        for (id, post) in carried_posts {
            let Some(character) = cast.get(&id) else { continue };
            match earnings::carried_earning(&post, campaign, character, &mut earned) {
                Ok(Amount::ZERO) => {}
                Ok(amount) => {
                    *due.amounts.entry(id).or_default() += amount;
                    *due.by_week.entry((id, post.monday)).or_default() += amount;
                }
                Err(failure) => return Ok(Due::held_by(failure)),
            }
        }
        for (character, amount) in carried.into_iter().filter(|(character, _)| cast.contains_key(character)) {
            *due.amounts.entry(character).or_default() += amount;
        }
        for earning in earnings.into_iter().filter(|it| it.shares.iter().any(|&(character, _)| is_wanted(character))) {
            for (character, amount) in earning.shares {
                *due.amounts.entry(character).or_default() += amount;
                *due.by_week.entry((character, earning.monday)).or_default() += amount;
                let count = due.counts.entry(character).or_default();
                count.posts += 1;
                count.words += earning.post.measure.map_or(0, |it| it.half_words / 2);
            }
            due.posts.push((earning.post.message, earning.post.parts.clone()));
        }
        cast.retain(|character, _| due.amounts.contains_key(character));
        let failure =
            cast.values().find_map(|character| grant_failure(campaign, character, due.amounts[&character.id]));
        Ok(failure.map_or(Due { cast, ..due }, Due::held_by))
    }

    /// The XP that waits for each player to say who a name is. The weekly cap is not known until they do.
    pub fn held(&self) -> BTreeMap<(UserId, PersonaId), HeldXp> {
        let mut held = BTreeMap::new();
        for poster in self.posters.values() {
            for persona in poster.personas.iter().filter(|it| it.is == Identity::Unknown) {
                if let Some(carried) = &persona.carried {
                    held.insert((poster.player, persona.id), carried.clone());
                }
            }
        }
        for (day, post) in self.counting().filter(|(_, post)| post.is_worth_anything()) {
            let Payee::Held(persona) = post.payee else { continue };
            let until = post.message.time() + days(limits::HELD_XP_DAYS);
            let nothing = HeldXp { xp: 0, until, characters: Vec::new(), posts: Vec::new() };
            let sum = held.entry((post.author, persona)).or_insert(nothing);
            let carried = day.carried(post, 1);
            sum.xp += carried.plain_xp();
            sum.posts.push(carried);
            sum.until = sum.until.max(until);
            if let Ok(place) = self.messages.binary_search_by_key(&post.message, |it| it.id) {
                sum.characters.extend(&self.messages[place].in_play);
                sum.characters.sort_unstable();
                sum.characters.dedup();
            }
        }
        held
    }

    /// Each player's posts that are not paid yet, with whom they pay. An export has these while a formula fails.
    pub fn unpaid(&self) -> HashMap<UserId, Vec<(CharacterId, CarriedPost)>> {
        let mut unpaid: HashMap<_, _> = self.posters.values().map(|it| (it.player, carried_posts(it))).collect();
        for (day, post) in self.counting() {
            let Payee::Characters(characters) = &post.payee else { continue };
            let carried = day.carried(post, characters.len());
            unpaid.entry(post.author).or_default().extend(characters.iter().map(|&character| (character, carried)));
        }
        unpaid
    }

    /// What came with an import as an amount, which no formula changes.
    pub async fn carried_amounts(&self, db: &mut Db, campaign: &Campaign) -> Result<BTreeMap<CharacterId, Amount>> {
        let mut amounts = BTreeMap::from_iter(db.carried_pay(campaign.id).await?);
        let personas = self.posters.values().flat_map(|poster| &poster.personas);
        for (character, held) in personas.filter_map(Persona::released).filter(|(_, it)| it.without_posts() > 0) {
            *amounts.entry(character).or_default() += Amount::from(held.without_posts());
        }
        Ok(amounts)
    }

    /// The posts that count and are not paid yet, each with its day.
    fn counting(&self) -> impl Iterator<Item = (&PlayersDay, &Post)> {
        self.days.iter().flat_map(|day| day.counting().map(move |post| (day, post)))
    }
}

impl Due {
    fn held_by(failure: FormulaFailure) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }
}

/// A player's posts that came with an import, with whom they pay. Those under a name that still waits are left out.
fn carried_posts(poster: &Poster) -> Vec<(CharacterId, CarriedPost)> {
    let mut posts = poster.unpaid.clone();
    for (character, held) in poster.personas.iter().filter_map(Persona::released) {
        posts.extend(held.posts.iter().map(|&post| (character, post)));
    }
    posts
}

/// The formula that would fail in a level's grant, if posts paid a character so much.
fn grant_failure(campaign: &Campaign, character: &Character, amount: Amount) -> Option<FormulaFailure> {
    if campaign.settings.rulebook.grants.is_empty() {
        return None;
    }
    let mut paid = character.clone();
    campaign.pay(&mut paid, &campaign.settings.rulebook.posting.into, amount);
    campaign.follow_through(character, &mut paid, false).err()
}

/// What is due to one character, for the posts of their player.
pub async fn due_to(db: &mut Db, campaign: &Campaign, character: &Character) -> Result<Amount> {
    let judged = match character.player {
        Some(player) => Judged::player(db, campaign, player).await?,
        None => Judged::new(Vec::new(), Vec::new(), campaign),
    };
    let due = judged.due(db, campaign, Some(character.id)).await?;
    Ok(due.amounts.get(&character.id).copied().unwrap_or_default())
}
