//! The buttons under a fresh post.

use crate::actions::{Detail, EntryContext, Recorded};
use crate::discord::buttons::{Button, Labelled};
use crate::discord::views::character::steps;
use crate::discord::views::posting::names;
use crate::discord::views::sign_up;
use crate::discord::views::sword_world::{creation, shards};
use crate::record::{Balance, Character, Event, Owed, Shared, Undoer};
use crate::text::t;

pub fn next_steps(recorded: &Recorded) -> Vec<Labelled> {
    use Event::*;
    let context @ EntryContext { entry, session, .. } = &recorded.context;
    let mut buttons = match (&entry.event, context.lone()) {
        (SessionStarted { .. }, _) => session.iter().flat_map(sign_up::buttons).collect(),
        // A player's `Join` is where the next player will look for theirs.
        (PartyChanged, Some(player)) if player.player == entry.actor.user() => {
            return session.iter().flat_map(sign_up::buttons).collect();
        }
        (SessionEnded { .. } | SessionAmended { .. } | Awarded { .. } | PostsPaid { .. }, _) => after_payout(context),
        (NameAnswered, _) if matches!(recorded.detail, Detail::NameAnswered { has_more: true, .. }) => {
            vec![names::button()]
        }
        (NameAnswered, _) => Vec::new(),
        (CharacterRolled { rolled, .. }, _) => creation::buttons(entry.number, rolled, false),
        (Tallied { .. } | Struck { .. } | PartyChanged | SessionBegun | Spent { .. } | Banked { .. }, _) => Vec::new(),
        (Requested { .. } | RequestDeclined { .. } | SettingChanged | WeeksPaid { .. }, _) => Vec::new(),
        (_, Some(character)) if character.is_waiting() && character.holds_name() => steps::approval(character).into(),
        (_, Some(character)) => own_steps(recorded, character),
        (Claimed, None) => {
            let left = recorded.pools.all.iter().filter(|it| it.shards > 0);
            left.map(|it| (t!(button_claim_the_rest), shards::claim(it))).collect()
        }
        (_, None) => Vec::new(),
    };
    if entry.makes_request() {
        buttons.extend(steps::answers(entry.number));
    }
    buttons.extend(is_a_players_to_undo(context).then(|| (t!(button_undo), Button::Undo(entry.number))));
    buttons
}

/// Each is for whichever of the payout's characters the presser plays.
fn after_payout(EntryContext { campaign, entry, cast, .. }: &EntryContext) -> Vec<Labelled> {
    let paid = |balance: Balance| {
        let parts = entry.parts.iter().filter(move |part| part.moved(&balance).is_positive());
        parts.filter_map(|part| cast.get(&part.character)).filter(|it| it.is_in_play())
    };
    let can_buy = paid(Balance::XpUnspent).any(|it| it.can_afford_a_level(campaign.settings.sword_world()));
    let shards = entry
        .shared
        .iter()
        .filter_map(|it| if let Shared::Shards { from, to, .. } = it { (to > from).then_some(*to) } else { None })
        .max();
    let buttons = [
        can_buy.then(|| (t!(button_level_up), Button::LevelsFrom(entry.number))),
        paid(Balance::GrowthRolls).next().map(|_| (t!(button_roll_growth), Button::GrowthFrom(entry.number))),
        shards.map(|_| (t!(button_claim_shards), Button::ShardsFrom(entry.number))),
        shards.filter(|&most| most > 1).map(|_| (t!(button_claim_some), Button::SomeShardsFrom(entry.number))),
    ];
    buttons.into_iter().flatten().collect()
}

/// Many tables never choose their languages. So `Learn` comes only with the change that opens a slot, or fills one.
fn own_steps(Recorded { context, before, pools, .. }: &Recorded, character: &Character) -> Vec<Labelled> {
    let options = context.campaign.settings.sword_world();
    let had = || before.get(&character.id).and_then(|it| it.sheet.adventurer()).map(|it| it.open_lessons(options));
    let mut owed = character.owed(options);
    owed.retain(|owed| !matches!(*owed, Owed::Lessons(open) if had() == Some(open)));
    steps::of(character, owed, pools, false).into_iter().flat_map(|step| step.buttons).collect()
}

fn is_a_players_to_undo(EntryContext { entry, cast, .. }: &EntryContext) -> bool {
    let is_own = |character: &Character| character.player.is_some() && character.player == entry.actor.user();
    match entry.event.undoer() {
        Undoer::Player => entry.dice.is_empty() && !cast.is_empty() && cast.values().all(is_own),
        Undoer::Receiver => true,
        Undoer::Gm | Undoer::Manager | Undoer::Nobody(_) => false,
    }
}
