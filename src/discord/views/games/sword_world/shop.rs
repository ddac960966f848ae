//! The menus of levels, feats and lessons, and what a purchase would do.

use itertools::Itertools;
use rules::sword_world::{DANCER_SLOT, Edition, Feat, LessonOffer, Quote, Taken};

use super::consequences::consequences;
use super::effects;
use crate::actions::games::sword_world::lessons::lesson_id;
use crate::actions::games::sword_world::levels::PurchasePreview;
use crate::discord::buttons::games::sword_world::{SwordWorldButton, SwordWorldView};
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::{OPTIONS, Reply};
use crate::discord::views::failure::refusal;
use crate::discord::views::markdown::{arrow, bold, dotted};
use crate::record::games::sword_world::Adventurer;
use crate::record::{Balance, Campaign, Character, InteractionId};
use crate::refusal::Refusal;
use crate::text::games::sword_world::{class_level, feat_name, marked_feat};
use crate::text::{all_of, commas, number, t, terms, word};

/// The next levels of a character's classes, with buttons for those that they can afford.
pub fn levels(campaign: &Campaign, character: &Character) -> Reply {
    let xp = character.xp_unspent();
    let next = character.sheet.adventurer().map(|it| it.build.next_levels(campaign.settings.sword_world()));
    let (held, new): (Vec<Quote>, Vec<Quote>) = next.into_iter().flatten().partition(|it| it.from > 0);
    let line = |quote: &Quote| {
        let short = quote.total() - xp;
        if short > 0 { t!(shop_short, offer = offer(quote), short) } else { format!("**{}**", offer(quote)) }
    };
    let buttons = |quotes: &[Quote]| {
        quotes.iter().filter(|it| it.total() <= xp).map(|it| (offer(it), buy(character, it))).collect_vec()
    };
    let mut lines = held.iter().map(line).collect_vec();
    if let Some(price) = new.iter().map(Quote::total).min() {
        lines.push(t!(shop_new_class, price));
    }
    // Two rows of buttons at most. Any more go into the menu.
    let mut next = buttons(&held);
    let mut menu = next.split_off(next.len().min(10));
    menu.extend(buttons(&new));
    let reply = Reply::new(t!(shop_heading, name = bold(&character.name), xp)).of(campaign.id);
    reply.lines(lines).buttons(next).menu(t!(shop_start_class), menu)
}

pub fn preview(PurchasePreview { campaign, quote, before, after }: &PurchasePreview) -> Reply {
    let heading = t!(shop_preview, name = bold(&before.name), level = class_level(quote.class, quote.to));
    let has = before.xp_unspent();
    let left = after.xp_unspent();
    let mut lines = vec![
        t!(shop_costs, prices = quote.prices.iter().map(number).join(" + ")),
        if left < 0 { t!(shop_too_dear, short = -left, has) } else { arrow(Balance::XpUnspent, has, left) },
    ];
    let from = campaign.level_of(before);
    let to = campaign.level_of(after);
    if from != to {
        lines.push(arrow(t!(label_adventurer_level), from, to));
    }
    lines.extend(consequences(before, after, campaign.settings.sword_world()));
    let mut reply = Reply::new(heading).of(campaign.id).lines(lines);
    if left >= 0 {
        reply.buttons.push((t!(button_buy, offer = offer(quote)), buy(before, quote)));
    }
    reply
}

pub fn feats(campaign: &Campaign, character: &Character, page: u32) -> Reply {
    let Adventurer { build, .. } = character.sheet.adventurer().cloned().unwrap_or_default();
    let name = bold(&character.name);
    let options = campaign.settings.sword_world();
    let slots = build.open_slots(options);
    let levels =
        all_of(slots.iter().map(|&slot| if slot == DANCER_SLOT { t!(shop_dancer_slot) } else { number(slot) }));
    let heading = match slots[..] {
        [DANCER_SLOT] => t!(shop_only_dancer_slot, name),
        _ => t!(shop_feat_slots, name, count = slots.len(), levels),
    };
    let option = |taken: Taken| {
        let label = dotted([feat_name(&taken.feat.name)].into_iter().chain(feat_gloss(&taken, options.edition)));
        (label, SwordWorldButton::TakeFeat(character.id, taken.feat.name, taken.feat.slot).into())
    };
    let reply = Reply::new(heading).of(campaign.id);
    paged_menu(
        reply,
        t!(shop_pick_feat),
        build.feat_offers(options).into_iter().map(option),
        page,
        View::from(SwordWorldView::Feats(character.id)),
    )
}

pub fn lessons(campaign: &Campaign, character: &Character, page: u32) -> Reply {
    let sheet = character.sheet.adventurer().cloned().unwrap_or_default();
    let options = campaign.settings.sword_world();
    let heading = t!(shop_lessons, name = bold(&character.name), count = sheet.open_lessons(options));
    let offers = sheet.build.lesson_offers(options).into_iter().map(|it| {
        (
            dotted([word(it)].into_iter().chain(lesson_gloss(&it))),
            SwordWorldButton::Learn(character.id, lesson_id(&it)).into(),
        )
    });
    paged_menu(
        Reply::new(heading).of(campaign.id),
        t!(shop_pick_lesson),
        offers,
        page,
        View::from(SwordWorldView::Lessons(character.id)),
    )
}

/// A refusal by the rules, as a GM sees it.
pub fn overrulable(why: &Refusal, offer: InteractionId) -> Reply {
    refusal(why).buttons([(t!(button_take_anyway), Button::Stored(offer))])
}

/// What an offer's label says after the feat's name: `HP +15`.
pub fn feat_gloss(Taken { feat, replaced }: &Taken, edition: Edition) -> Option<String> {
    let mut facts = Vec::new();
    if let Some(old) = replaced {
        facts.push(t!(shop_replacing, old = marked_feat(old)));
    }
    let effects = Feat::find(&feat.name, edition).map(effects::of_feat).unwrap_or_default();
    if !effects.is_empty() {
        facts.push(effects);
    }
    if facts.is_empty() { None } else { Some(commas(facts)) }
}

/// What an offer's label says after the lesson's name: `Spellsong, level 1`.
pub fn lesson_gloss(offer: &LessonOffer) -> Option<String> {
    match offer {
        LessonOffer::Technique(it) => Some(t!(shop_technique, kind = it.kind, level = it.level)),
        LessonOffer::Language(_) => None,
    }
}

/// A level and its price: `Fighter 3 · 1,500 XP`.
fn offer(quote: &Quote) -> String {
    dotted([class_level(quote.class, quote.to), terms::amount(&Balance::XpUnspent, quote.total())])
}

fn buy(character: &Character, quote: &Quote) -> Button {
    SwordWorldButton::Buy(character.id, quote.class, quote.from, quote.to).into()
}

fn paged_menu(
    reply: Reply,
    question: String,
    options: impl ExactSizeIterator<Item = Labelled>,
    page: u32,
    view: View,
) -> Reply {
    let skip = (page as usize).saturating_mul(OPTIONS);
    reply.turning(page, options.len() > skip + OPTIONS, view.pages()).menu(question, options.skip(skip).take(OPTIONS))
}
