//! `/raise`: buying a trait's steps, at once or when a GM approves.

use rules::names::key;

use crate::actions::access::require_advancing;
use crate::actions::ledger::Draft;
use crate::actions::money::requests;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{Amount, Campaign, Character, Digest, Event, Quote, Request, Wish, digest};
use crate::refusal::{Refusal, TraitRefusal};

/// The options of `/raise` that say what to buy.
pub struct Wanted {
    pub name: String,
    pub group: Option<String>,
    pub to: Option<i32>,
}

pub async fn raise(mut access: CampaignAccess, who: Who, wanted: Wanted) -> Result<Recorded> {
    let character = access.find_advancing(&who).await?;
    buy_or_ask(access, character, wanted, None).await
}

/// Buys the step that an option of the menu names, if it is still the next one and has that price.
pub async fn pick(mut access: CampaignAccess, who: Who, id: Digest, to: i32, price: Amount) -> Result<Recorded> {
    let character = access.find_advancing(&who).await?;
    let picked = access.campaign.traits_of(&character).into_iter().find(|it| it.id() == id && it.rating < to);
    let wanted = Wanted { name: picked.ok_or(Refusal::Settled)?.name, group: None, to: Some(to) };
    buy_or_ask(access, character, wanted, Some(price)).await
}

/// Buys the first step of the trait that a form has named.
pub async fn name_new(mut access: CampaignAccess, who: Who, group: Digest, name: &str) -> Result<Recorded> {
    let character = access.find_advancing(&who).await?;
    let group = group_by_id(&access.campaign, group)?;
    if let Some(known) = access.campaign.trait_of(&character, name) {
        return Err(TraitRefusal::HadAlready { name: known.name, rating: known.rating }.into());
    }
    buy_or_ask(access, character, Wanted { name: name.to_owned(), group: Some(group), to: None }, None).await
}

/// What a button calls a group.
pub fn group_id(name: &str) -> Digest {
    digest(&key(name))
}

pub fn group_by_id(campaign: &Campaign, id: Digest) -> Result<String> {
    let found = campaign.settings.rulebook.groups.iter().find(|group| group_id(&group.name) == id);
    Ok(found.ok_or(Refusal::Settled)?.name.clone())
}

/// The character whom the caller would buy for.
pub async fn buyer(access: &mut CampaignAccess, who: &Who) -> Result<Character> {
    if !access.campaign.settings.rulebook.has_prices() {
        return Err(TraitRefusal::NothingForSale.into());
    }
    access.find_advancing(who).await
}

pub fn quote<'a>(campaign: &'a Campaign, character: &Character, wanted: &Wanted) -> Result<Quote<'a>> {
    let placed = campaign.place_trait(character, &wanted.name, wanted.group.as_deref(), false)?;
    Ok(campaign.quote(character, placed, wanted.to)?)
}

/// Buys what a player asked for, in the draft that approves it. It is refused if it has come to cost more.
pub async fn approve(
    access: CampaignAccess,
    draft: Draft,
    character: Character,
    wanted: Wanted,
    agreed: Amount,
) -> Result<Recorded> {
    require_advancing(&character)?;
    let campaign = access.campaign.clone();
    let quote = affordable(&campaign, &character, &wanted)?;
    if quote.price() > agreed {
        return Err(TraitRefusal::PriceChanged { name: quote.of.name }.into());
    }
    buy(access, draft, character, &quote).await
}

async fn buy_or_ask(
    mut access: CampaignAccess,
    character: Character,
    wanted: Wanted,
    shown: Option<Amount>,
) -> Result<Recorded> {
    let campaign = access.campaign.clone();
    let quote = affordable(&campaign, &character, &wanted)?;
    if shown.is_some_and(|price| price != quote.price()) {
        return Err(TraitRefusal::PriceChanged { name: quote.of.name }.into());
    }
    // Someone who waits for approval has all of their build approved at once.
    if !quote.needs_approval() || access.is_gm_for(&character) || character.is_waiting() {
        let draft = access.draft().await?;
        return buy(access, draft, character, &quote).await;
    }
    let waiting = access.db.open_belongings_of::<Request>(campaign.id, &[character.id]).await?;
    let is_same = |it: &&Request| matches!(&it.wish, Wish::Raise { name, .. } if key(name) == key(&quote.of.name));
    if let Some(request) = waiting.iter().find(is_same) {
        return Err(TraitRefusal::AskedAlready { name: quote.of.name, request: request.id }.into());
    }
    let price = quote.price();
    let Quote { of, to, balance, .. } = quote;
    let wish = Wish::Raise { name: of.name, group: of.group.name.clone(), to, balance, price };
    requests::ask_for(access, character, wish, None).await
}

fn affordable<'a>(campaign: &'a Campaign, character: &Character, wanted: &Wanted) -> Result<Quote<'a>> {
    let quote = quote(campaign, character, wanted)?;
    if quote.is_affordable(character) {
        return Ok(quote);
    }
    Err(TraitRefusal::TooDear {
        price: quote.price(),
        has: character.balances.left(&quote.balance),
        buyer: character.name.clone(),
        name: quote.of.name,
        to: Some(quote.to).filter(|_| quote.of.group.top != Some(1)),
        balance: quote.balance,
    }
    .into())
}

async fn buy(access: CampaignAccess, mut draft: Draft, character: Character, quote: &Quote<'_>) -> Result<Recorded> {
    access.campaign.buy(draft.character(character), quote)?;
    access.record(draft, Event::Raised).await
}
