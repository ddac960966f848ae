//! What a fresh announcement in a Sword World campaign adds to its entry.

use rules::sword_world::Edition;

use super::card;
use crate::actions::{EntryContext, Recorded};
use crate::discord::views::markdown::escape;
use crate::record::games::sword_world::{AdventurerChange, SwordWorldEvent, SwordWorldNote, SwordWorldSetting};
use crate::record::{Character, Entry, Event, Shared};
use crate::text::games::sword_world::{marked_feat, marked_language, marked_lesson};
use crate::text::{some_of, t, word};

/// The most names that a note lists.
const NAMES: usize = 6;
/// The most faults that a correction's announcement tells.
const FAULTS: usize = 3;

pub fn note(note: &SwordWorldNote) -> String {
    match note {
        SwordWorldNote::ClassNotGiven(class) => t!(creation_class_not_given, class),
    }
}

pub fn notes(recorded: &Recorded) -> Vec<String> {
    let EntryContext { campaign, entry, .. } = &recorded.context;
    let mut lines = Vec::new();
    let is_2_5 = campaign.settings.sword_world().edition == Edition::V2_5;
    if entry.event == Event::SettingChanged && is_2_5 && entry.shared.iter().any(is_only_for_2_0) {
        lines.push(t!(note_no_effect_in_2_5));
    }
    if let Some(SwordWorldEvent::CharacterRolled { .. }) = entry.event.sword_world() {
        lines.push(t!(note_character_rolled));
    }
    if let Event::Edited { .. } = entry.event {
        lines.extend(dropped(entry));
        if entry.adventurer_changes().any(|it| matches!(it, AdventurerChange::Class { from, to, .. } if to < from)) {
            lines.push(t!(note_no_refund));
        }
        lines.extend(new_faults(recorded));
    }
    lines
}

fn is_only_for_2_0(change: &Shared) -> bool {
    let Shared::Setting { setting, .. } = *change else { return false };
    setting == SwordWorldSetting::FeatRules.into() || setting == SwordWorldSetting::ExperienceTable.into()
}

/// Names what a correction dropped. `/character edit` takes the whole list, which is easily taken for one that adds.
fn dropped(entry: &Entry) -> Option<String> {
    use AdventurerChange::*;
    // A feat that only moved to another slot is lost and gained at once.
    let is_kept = |name: &str| entry.adventurer_changes().any(|it| it.learned() == Some(name));
    let dropped = entry.adventurer_changes().filter_map(|change| match change {
        FeatLost { feat, .. } if !is_kept(&feat.name) => Some(marked_feat(&feat.name)),
        TechniqueLost { technique, .. } if !is_kept(&technique.name) => Some(marked_lesson(&technique.name)),
        LanguageLost { language, .. } => Some(marked_language(language)),
        Class { class, to: 0, .. } => Some(word(class)),
        _ => None,
    });
    let names = some_of(dropped, NAMES);
    if names.is_empty() { None } else { Some(t!(note_dropped, names = escape(&names))) }
}

/// Says where a correction takes a sheet outside the rules.
fn new_faults(Recorded { context, before, .. }: &Recorded) -> Vec<String> {
    let Some(new) = context.lone() else { return Vec::new() };
    let faults = |it: &Character| Some(it.sheet.adventurer()?.build.faults(context.campaign.settings.sword_world()));
    let (Some(old), Some(new)) = (before.get(&new.id).and_then(faults), faults(new)) else { return Vec::new() };
    new.iter().filter(|fault| !old.contains(fault)).take(FAULTS).map(card::outside_the_rules).collect()
}
