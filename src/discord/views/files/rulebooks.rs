//! A rulebook's preview, its faults, and how two rulebooks differ.

use itertools::Itertools;
use rules::rulebook::{Rulebook, Section};

use crate::actions::files::rulebooks::RulebookPreview;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::discord::views::entry::changes;
use crate::discord::views::markdown::{LINE, arrow, bold, dotted, escape};
use crate::discord::views::rules::rewards;
use crate::record::{RulebookFault, Settings, Shared};
use crate::text::{Game, playing, rulebooks, t};
use crate::words::shorten;

/// The most characters whose lowered level is shown.
const LOWERED: usize = 10;

pub fn preview(preview: &RulebookPreview, page: u32, is_outdated: bool) -> Reply {
    let RulebookPreview { old, new, changes, lowered, offer, .. } = preview;
    let mut lines = warnings(preview);
    if !lowered.is_empty() {
        lines.push(t!(rulebook_lowers, count = lowered.len()));
        lines.extend(
            lowered.iter().take(LOWERED).map(|it| dotted([bold(&it.name), arrow(t!(label_level), it.from, it.to)])),
        );
    }
    playing(Some(Game::of(new)), || {
        lines.push(t!(rulebook_differences));
        let differences = changes.iter().flat_map(|change| changes::of_rules(change, true)).collect_vec();
        if differences.is_empty() {
            lines.push(t!(rulebook_only_title));
        }
        lines.extend(differences);
        lines.extend(rewards::samples(new));
    });
    let heading = t!(rulebook_preview, campaign = bold(&old.name), is_outdated);
    let reply =
        Reply::new(heading).of(old.id).buttons([(t!(button_apply), Button::ApplyRules(*offer, preview.digest()))]);
    reply.paged(lines, page, View::Rulebook(*offer).pages())
}

/// What a manager may not expect of a file.
fn warnings(RulebookPreview { old, new, changes, with_idle_xp, .. }: &RulebookPreview) -> Vec<String> {
    let mut lines = Vec::new();
    let unset = Settings::of(old.system);
    for change in changes {
        if let Shared::Setting { setting, from, .. } = change
            && setting.is_in_rulebook()
            && *from != unset.get(*setting)
        {
            lines.push(t!(rulebook_replaces_setting, setting));
        }
    }
    match *with_idle_xp {
        0 => {}
        count if new.spends_xp() => lines.push(t!(rulebook_begins_spending, count)),
        count => lines.push(t!(rulebook_ends_spending, count)),
    }
    lines
}

/// All of a file's faults.
pub fn faults(faults: &[RulebookFault]) -> Reply {
    let lines = faults.iter().map(|fault| escape(&rulebooks::fault_on_line(fault))).collect();
    Reply::new(t!(refuse_bad_rulebook, count = faults.len())).with_all(lines, "faults.txt")
}

/// A line for each part that is new, gone or changed. `in_full` adds a line for each of their keys.
pub fn differences(old: &Rulebook, new: &Rulebook, in_full: bool) -> Vec<String> {
    let none = Rulebook::default();
    let old = if only_names_a_game(old) && new.title.is_none() { &none } else { old };
    let new = if only_names_a_game(new) && old.title.is_none() { &none } else { new };
    let [old, new] = [old, new].map(numbered_sections);
    let mut lines = Vec::new();
    let headings = new.iter().chain(&old).map(|section| &section.heading).unique();
    // The keys that have no heading come first, or they would seem to belong to the one above.
    for heading in headings.sorted_by_key(|heading| !heading.is_empty()) {
        let [from, to] = [&old, &new].map(|sections| sections.iter().find(|it| it.heading == *heading));
        if from == to {
            continue;
        }
        let how = if from.is_none() {
            "new"
        } else if to.is_none() {
            "gone"
        } else {
            "changed"
        };
        if !heading.is_empty() {
            lines.push(t!(rulebook_part, part = bold(heading), how));
        }
        if heading.is_empty() || (in_full && to.is_some()) {
            lines.extend(key_differences(from.map_or(&[], |it| &it.lines), to.map_or(&[], |it| &it.lines)));
        }
    }
    lines
}

/// Whether a rulebook has no rule, as that of a plain level table has none. Losing its words is no news to anyone.
fn only_names_a_game(rulebook: &Rulebook) -> bool {
    let mut rules = rulebook.clone();
    rules.title = None;
    rules.suits = None;
    rules.translations.clear();
    rules == Rulebook::default()
}

fn key_differences(old: &[(String, String)], new: &[(String, String)]) -> Vec<String> {
    let value = |lines: &[(String, String)], key: &str| {
        lines.iter().find(|(other, _)| other == key).map(|(_, value)| escape(&shorten(value, LINE / 3)))
    };
    let mut lines = Vec::new();
    for key in new.iter().chain(old).map(|(key, _)| key).unique() {
        let is_same = old.iter().any(|line| line.0 == *key && new.contains(line));
        match (value(old, key), value(new, key)) {
            _ if is_same => {}
            (None, Some(to)) => lines.push(format!("{} = {to}", escape(key))),
            (from, to) => {
                lines.push(arrow(escape(key), from.unwrap_or_default(), to.unwrap_or_else(|| t!(rulebook_nothing))))
            }
        }
    }
    lines
}

/// A rulebook's parts, with a number after a heading that stands more than once.
fn numbered_sections(rulebook: &Rulebook) -> Vec<Section> {
    let mut sections = rulebook.sections();
    for (section, number) in sections.iter_mut().filter(|it| it.heading.starts_with("[[")).zip(1..) {
        section.heading += &format!(" {number}");
    }
    sections
}
