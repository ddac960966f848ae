//! The menus of levels and feats, and what a purchase would do.

use itertools::Itertools;
use rules::sword_world::{Quote, Taken};

use super::{bold, changes, refusal, sheet};
use crate::actions::sword_world::levels::Preview;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::{OPTIONS, Reply};
use crate::record::{Campaign, Character, InteractionId};
use crate::refusal::Refusal;
use crate::words::{all_of, number};

/// What a character can afford; or, where level follows the total, how far they have come.
pub fn levels(campaign: &Campaign, character: &Character) -> Reply {
    let name = bold(&character.name);
    let Some(adventurer) = &character.adventurer else {
        return Reply::public(name).lines(sheet::progress(campaign, character));
    };
    let (table, xp) = (campaign.settings.experience_table, adventurer.xp_unspent);
    let (held, new): (Vec<Quote>, Vec<Quote>) =
        adventurer.build.next_levels(table).into_iter().partition(|it| it.from > 0);
    let line = |quote: &Quote| match quote.total() - xp {
        short @ 1.. => format!("{}, {} short", offer(quote), number(short)),
        _ => format!("**{}**", offer(quote)),
    };
    let buttons = |quotes: &[Quote]| {
        quotes.iter().filter(|it| it.total() <= xp).map(|it| (offer(it), buy(character, it))).collect_vec()
    };
    let cheapest = new.iter().map(Quote::total).min().map(|price| format!("A new class: from {} XP", number(price)));
    // Two rows of buttons at most. Any more go into the menu.
    let (mut next, mut menu) = (buttons(&held), buttons(&new));
    menu.splice(..0, next.split_off(next.len().min(10)));
    let reply = Reply::private(format!("{name} has {} XP to spend", number(xp))).of(campaign.id);
    Reply { menu: ("Start a new class", menu), ..reply.lines(held.iter().map(line).chain(cheapest)).buttons(next) }
}

pub fn preview(Preview { campaign, quote, before, after }: &Preview) -> Reply {
    let heading =
        format!("Preview: {} at {} {}. Nothing is bought yet.", bold(&before.name), quote.class.name(), quote.to);
    let reply = Reply::private(heading).of(campaign.id);
    let Some((old, new)) = before.adventurer.as_ref().zip(after.adventurer.as_ref()) else { return reply };
    let mut lines = vec![format!("Costs {} XP", quote.prices.iter().map(|&it| number(it)).join(" + "))];
    lines.push(match new.xp_unspent {
        ..0 => format!("That is {} more than the {} XP to spend", number(-new.xp_unspent), number(old.xp_unspent)),
        left => changes::arrow("XP", number(old.xp_unspent), number(left)),
    });
    let [from, to] = [old, new].map(|it| it.build.level());
    lines.extend((from != to).then(|| changes::arrow("Adventurer level", from, to)));
    lines.extend(changes::consequences(old, new, campaign.settings.sword_world()));
    reply.lines(lines).buttons((new.xp_unspent >= 0).then(|| (format!("Buy {}", offer(quote)), buy(before, quote))))
}

pub fn feats(campaign: &Campaign, character: &Character, page: u32) -> Reply {
    let (name, build) = (bold(&character.name), character.adventurer.as_ref().map(|it| &it.build));
    let slots = build.map(|build| build.open_slots()).unwrap_or_default();
    let offers = build.map(|build| build.feat_offers(campaign.settings.sword_world())).unwrap_or_default();
    let heading = match slots.len() {
        0 => format!("{name} has no open feat slot."),
        1 => format!("{name} has an open feat slot, from level {}. These feats fit it.", slots[0]),
        _ => {
            format!("{name} has open feat slots from levels {}. These feats fit one of them.", all_of(slots))
        }
    };
    let option = |Taken { feat, replaced }: Taken| {
        let label = replaced.map_or(feat.name.clone(), |old| format!("{}, replacing {old}", feat.name));
        (label, Button::TakeFeat(character.id, feat.name, feat.slot))
    };
    let skip = (page as usize).saturating_mul(OPTIONS);
    let reply = Reply::private(heading).of(campaign.id).turning(
        page,
        offers.len() > skip + OPTIONS,
        View::Feats(character.id).pages(),
    );
    Reply { menu: ("Pick a feat", offers.into_iter().skip(skip).take(OPTIONS).map(option).collect()), ..reply }
}

/// A feat's refusal, as a GM sees it.
pub fn overrulable(why: &Refusal, offer: InteractionId) -> Reply {
    refusal(why).buttons([("Take anyway", Button::Stored(offer))])
}

/// `Fighter 3 · 1,500 XP`.
pub fn offer(quote: &Quote) -> String {
    format!("{} {} · {} XP", quote.class.name(), quote.to, number(quote.total()))
}

fn buy(character: &Character, quote: &Quote) -> Button {
    Button::Buy(character.id, quote.class, quote.from, quote.to)
}
