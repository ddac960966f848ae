//! What a character can buy, as a menu, and the form that names a new trait.

use itertools::Itertools;
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::actions::traits::raising::group_id;
use crate::discord::buttons::{Button, View, sealed};
use crate::discord::forms::{self, Form};
use crate::discord::reply::{OPTIONS, Reply};
use crate::discord::views::markdown::{bold, dotted, escape, small, wrap};
use crate::limits;
use crate::record::{Campaign, ChannelId, Character, Quote};
use crate::text::{own_name, plain, t, terms, word};
use crate::words::shorten;

/// The most characters of a name in an option, which leaves room for its price.
const NAME_IN_OPTION: usize = 36;
/// The most steps whose prices are shown one by one.
const STEPS_SHOWN: usize = 20;

pub fn menu(campaign: &Campaign, character: &Character, page: u32) -> Reply {
    let new = campaign.affordable_new_traits(character).map(|quote| {
        let wanted = t!(shop_new_trait, group = shorten(&own_name(&quote.of.group.name), NAME_IN_OPTION));
        (priced(wanted, &quote), Button::NewTrait(character.id, group_id(&quote.of.group.name)))
    });
    let steps = campaign.affordable_steps(character).map(|quote| {
        let wanted = step(shorten(&own_name(&quote.of.name), NAME_IN_OPTION), &quote);
        (priced(wanted, &quote), Button::Raise(character.id, quote.of.id(), quote.to, quote.price()))
    });
    let options = steps.chain(new).collect_vec();
    let page = page.min((options.len().saturating_sub(1) / OPTIONS) as u32);
    let skipped = page as usize * OPTIONS;

    let for_sale = campaign.settings.rulebook.groups.iter().filter(|group| group.is_for_sale());
    let purse = for_sale.map(|group| campaign.to_spend(group.paid_in.clone())).unique();
    let purse = purse.map(|balance| escape(&terms::amount(&balance, character.balances.left(&balance))));
    let mut reply =
        Reply::new(bold(&character.name)).of(campaign.id).lines(wrap(purse, " · ", |purse| t!(shop_has, purse)));
    reply.lines.push(small(t!(shop_hint, is_empty = options.is_empty())));
    let has_next = options.len() > skipped + OPTIONS;
    let reply = reply.menu(t!(shop_question), options.into_iter().skip(skipped).take(OPTIONS));
    reply.turning(page, has_next, View::Shop(character.id).pages())
}

pub fn preview(character: &Character, quote: &Quote) -> Reply {
    let mut reply = Reply::new(bold(&priced(step(own_name(&quote.of.name), quote), quote)));
    if (2..=STEPS_SHOWN).contains(&quote.steps.len()) {
        reply.lines.push(format!("{} = {}", quote.steps.iter().map(word).join(" + "), word(quote.price())));
    }
    let has = escape(&terms::amount(&quote.balance, character.balances.left(&quote.balance)));
    reply.lines([t!(raise_preview, name = bold(&character.name), has, is_enough = quote.is_affordable(character))])
}

/// The form that names a new trait. The reply's text is shown only if it is too late for a form.
pub fn form(campaign: &Campaign, character: &Character, group: &str, channel: ChannelId) -> Reply {
    let name = CreateInputText::new(InputTextStyle::Short, t!(shop_form_name), forms::NAME).max_length(limits::NAME);
    let title = shorten(&plain(&dotted([own_name(group), character.name.clone()])), forms::TITLE);
    let form = CreateModal::new(sealed(&Form::NewTrait(character.id, group_id(group)), campaign.id, channel), title);
    Reply { form: Some(form.components(vec![CreateActionRow::InputText(name)])), ..Reply::new(t!(shop_form_too_late)) }
}

/// A trait's next step and its price, for a suggestion.
pub fn gloss(quote: &Quote) -> String {
    let price = terms::amount(&quote.balance, quote.price());
    if quote.of.group.top == Some(1) {
        price
    } else {
        t!(term_for_price, wanted = format!("{} → {}", quote.of.rating, quote.to), price)
    }
}

fn step(name: String, quote: &Quote) -> String {
    if quote.of.group.top == Some(1) { name } else { format!("{name} {} → {}", quote.of.rating, quote.to) }
}

fn priced(wanted: String, quote: &Quote) -> String {
    let mut facts = vec![wanted, terms::amount(&quote.balance, quote.price())];
    if quote.needs_approval() {
        facts.push(t!(shop_waits));
    }
    dotted(facts)
}
