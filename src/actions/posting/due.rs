//! What posts have earned and not been paid, and what is held.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::actions::Result;
use crate::limits;
use crate::posting::Payee;
use crate::posting::earnings::{self, ByWeek, PlayersDay, Posters};
use crate::record::{
    Amount, Campaign, Cast, Character, CharacterId, CountedMessage, FormulaFailure, HeldXp, Identity, MessageId,
    PersonaId, PostCount, Poster, Presence, UserId, days,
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
        let carried = db.carried_pay(campaign.id).await?.into_iter().chain(self.answered_imports());
        let carried = carried.filter(|&(character, _)| is_wanted(character)).collect_vec();
        let mut payees = carried.iter().map(|&(character, _)| character).collect_vec();
        for post in self.days.iter().flat_map(PlayersDay::counting) {
            if let Payee::Characters(characters) = &post.payee {
                payees.extend(characters);
            }
        }
        let mut cast = db.cast(campaign.id, &payees.into_iter().unique().collect_vec()).await?;
        cast.retain(|_, character| character.presence == Presence::Approved);
        let is_capped = campaign.settings.rulebook.posting.weekly_cap.is_some() && !self.days.is_empty();
        let paid = if is_capped { db.posting_pay(campaign.id).await? } else { ByWeek::new() };
        let earnings = match earnings::earnings(&self.days, campaign, &cast, paid) {
            Ok(earnings) => earnings,
            Err(failure) => return Ok(Due { failure: Some(failure), ..Due::default() }),
        };

        let mut due = Due::default();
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
        Ok(if failure.is_some() { Due { failure, ..Due::default() } } else { Due { cast, ..due } })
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
        for post in self.days.iter().flat_map(PlayersDay::counting).filter(|post| post.is_worth_anything()) {
            let Payee::Held(persona) = post.payee else { continue };
            let until = post.message.time() + days(limits::HELD_XP_DAYS);
            let sum = held.entry((post.author, persona)).or_insert(HeldXp { xp: 0, until, characters: Vec::new() });
            sum.xp += post.worth * i64::from(post.percent) / 100;
            sum.until = sum.until.max(until);
            if let Ok(place) = self.messages.binary_search_by_key(&post.message, |it| it.id) {
                sum.characters.extend(&self.messages[place].in_play);
                sum.characters.sort_unstable();
                sum.characters.dedup();
            }
        }
        held
    }

    /// XP that came with an import as held, and whose name has been explained since.
    fn answered_imports(&self) -> impl Iterator<Item = (CharacterId, Amount)> {
        self.posters.values().flat_map(|poster| &poster.personas).filter_map(|persona| {
            let Identity::Character(character) = persona.is else { return None };
            let carried = persona.carried.as_ref()?;
            if carried.characters.contains(&character) { Some((character, carried.xp.into())) } else { None }
        })
    }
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
