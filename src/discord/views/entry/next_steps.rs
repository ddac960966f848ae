//! The buttons under a fresh announcement.

use crate::actions::{Detail, EntryContext, Recorded};
use crate::discord::buttons::{Button, Labelled};
use crate::discord::views::character::steps;
use crate::discord::views::posting::names;
use crate::discord::views::{games, items, sign_up, traits};
use crate::record::{Character, Event, Undoer};
use crate::text::t;

pub fn next_steps(recorded: &Recorded) -> Vec<Labelled> {
    use Event::*;
    let context @ EntryContext { entry, session, .. } = &recorded.context;
    let mut buttons = match (&entry.event, context.lone()) {
        (SessionStarted { .. }, _) => session.iter().flat_map(sign_up::buttons).collect(),
        (
            SessionEnded { .. }
            | SessionAmended { .. }
            | Awarded { .. }
            | Rewarded { .. }
            | LevelAwarded { .. }
            | PostsPaid { .. },
            _,
        ) => [games::after_payout(context), traits::after_payout(context)].concat(),
        (ItemAwarded { .. } | ItemUsed { .. } | ItemGiven | LootTaken | Seated, _) => Vec::new(),
        (Traded { .. }, Some(character)) if !character.is_waiting() => Vec::new(),
        (NameAnswered, _) if matches!(recorded.detail, Detail::NameAnswered { has_more: true, .. }) => {
            vec![names::button()]
        }
        (NameAnswered, _) => Vec::new(),
        (Game(event), _) if let Some(buttons) = games::next_steps(event, recorded) => buttons,
        (Tallied { .. } | Struck { .. } | PartyChanged | SessionBegun | Marked | Spent { .. }, _) => Vec::new(),
        (WeeksPaid { .. }, _) => traits::after_payout(context),
        (Requested { .. } | Asked { .. } | RequestDeclined { .. } | SettingChanged | RulesApplied, _) => Vec::new(),
        (event, Some(character)) if event.introduces() => {
            steps::under_card(&context.campaign, character, &recorded.pools)
        }
        (_, Some(character)) => steps::buttons(&context.campaign, character, &recorded.pools),
        (_, None) => Vec::new(),
    };
    if let SessionEnded { terms, .. } = &entry.event {
        buttons.extend(items::take_buttons(entry.number, terms.loot.iter().cloned().enumerate()));
    }
    if entry.makes_request() {
        buttons.extend(steps::answers(entry.number));
    }
    if is_a_players_to_undo(context) {
        buttons.push((t!(button_undo), Button::Undo(entry.number)));
    }
    buttons
}

fn is_a_players_to_undo(EntryContext { entry, cast, .. }: &EntryContext) -> bool {
    let is_own = |character: &Character| character.player.is_some() && character.player == entry.actor.user();
    match entry.event.undoer() {
        Undoer::Player => entry.dice.is_empty() && !cast.is_empty() && cast.values().all(is_own),
        Undoer::Receiver => true,
        Undoer::Gm | Undoer::Manager | Undoer::Nobody(_) => false,
    }
}
