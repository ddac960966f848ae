//! `Award XP`, in a message's Apps menu.

use itertools::Itertools;

use super::players::{Players, infer_author};
use crate::actions::access::require_payable;
use crate::actions::money::awards;
use crate::actions::{CampaignAccess, Payout, Result, Who};
use crate::posting::Author;
use crate::record::{Asset, ChannelId, Character, CharacterId, Event, MessageId, PostLink};
use crate::refusal::Refusal;
use crate::{limits, words};

/// Whom a post is by. `author` is None for a bot, and `lineage` is its channel and all above that.
pub async fn character_of(
    access: &mut CampaignAccess,
    post: MessageId,
    author: Option<Author>,
    lineage: &[ChannelId],
) -> Result<Character> {
    access.require_gm()?;
    let campaign = access.campaign.id;
    let now = access.caller.now;
    let counted = access.db.messages_with(&[post]).await?.into_iter().find(|it| it.campaign == campaign);
    let person = match (&counted, &author) {
        (Some(counted), _) => Some(counted.author),
        (None, Some(Author::Person(person))) => Some(*person),
        (None, Some(Author::Persona { name, .. })) => {
            let posters = access.db.posters_in(campaign).await?;
            infer_author(&mut access.db, campaign, &posters, name, now).await?
        }
        (None, None) => None,
    };
    let players = Players::load(&mut access.db, person.as_slice(), lineage).await?;
    let player = person.and_then(|person| players.get(person, campaign)).ok_or(Refusal::WhosePost(Vec::new()))?;
    let character = match (author, counted.as_ref().map(|it| &it.usual[..])) {
        (Some(Author::Persona { name, .. }), _) => player.speaking_as(&name),
        (_, Some(&[usual])) => Some(usual),
        _ => player.usual(players.party(campaign, lineage, now), now),
    };
    let own = || player.characters.iter().map(|it| it.name.clone()).collect_vec();
    let character = access.find(&Who::Id(character.ok_or_else(|| Refusal::WhosePost(own()))?)).await?;
    require_payable(&character)?;
    Ok(character)
}

/// Awards XP for a post. `xp` and `reason` are as they were typed into the form.
pub async fn reward(
    mut access: CampaignAccess,
    character: CharacterId,
    post: MessageId,
    xp: &str,
    reason: &str,
) -> Result<Payout> {
    access.require_gm()?;
    let amount = words::whole_number(xp).filter(|xp| (1..=limits::AMOUNT).contains(xp));
    let amount = amount.ok_or_else(|| Refusal::BadXp(xp.to_owned()))?.into();
    let reason = Some(words::tidy(reason)).filter(|it| !it.is_empty());
    if reason.as_ref().is_some_and(|it| it.chars().count() > limits::REASON.into()) {
        return Err(Refusal::TextTooLong(limits::REASON).into());
    }
    let post = Some(PostLink { server: access.caller.guild, channel: access.caller.channel, message: post });
    let award = Event::Awarded { asset: Asset::Xp, amount, reason, post };
    let fingerprint = access.fingerprint(&(character, &award));
    if let Some(repeat) = access.find_repeat(fingerprint, None).await? {
        return Ok(repeat);
    }
    let character = access.find(&Who::Id(character)).await?;
    Ok(Payout::Paid(awards::pay(access, vec![character], award, fingerprint).await?))
}
