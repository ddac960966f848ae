//! The parts of the common views that differ by game. No match here has a wildcard arm over the games.

pub mod rolemaster;
pub mod sword_world;

use rules::rolemaster::Worked;

use super::character::progress::{self, progress};
use super::markdown::{arrow, escape, prose};
use super::rules::parts::{self, Topic};
use crate::actions::games::Check;
use crate::actions::{EntryContext, Recorded};
use crate::discord::buttons::Labelled;
use crate::discord::reply::Step;
use crate::record::{
    Amount, Balance, Campaign, Character, CommonDeed, CommonKind, Deed, Entry, EntryNo, Event, GameEvent, GameNote,
    ShardPool, Sheet, SheetChange, System,
};
use crate::text::{t, word};

/// A tally line in plain text.
pub struct DeedText {
    pub title: String,
    pub working: Option<String>,
    /// How many of its characters to name.
    pub names_shown: usize,
}

pub fn rules_topics(system: System) -> &'static [Topic] {
    match system {
        System::SwordWorld => sword_world::rules::TOPICS,
        System::Rolemaster => rolemaster::rules::TOPICS,
        System::LevelTable => &[("levels", parts::levels), ("dice", parts::dice)],
    }
}

/// The lines of a character's card, and the balances that they show.
pub fn card(campaign: &Campaign, character: &Character, pools: &[ShardPool]) -> (Vec<String>, &'static [Balance]) {
    match &character.sheet {
        Sheet::SwordWorld(adventurer) => {
            (sword_world::card::card(campaign, character, adventurer, pools), sword_world::card::SHOWN_BALANCES)
        }
        Sheet::Rolemaster | Sheet::LevelTable => {
            (progress(campaign, character), &[Balance::XpTotal, Balance::XpUnspent])
        }
    }
}

/// A character's main numbers, for a list of characters: `Level 3 · 4,500 XP`.
pub fn roster_numbers(campaign: &Campaign, character: &Character) -> String {
    match campaign.system {
        System::SwordWorld => sword_world::card::roster_numbers(campaign, character),
        System::Rolemaster | System::LevelTable => progress::roster_numbers(campaign, character),
    }
}

/// A few words on a sheet, for a list of characters.
pub fn in_brief(character: &Character) -> Option<String> {
    match &character.sheet {
        Sheet::SwordWorld(adventurer) => sword_world::card::in_brief(adventurer),
        Sheet::Rolemaster | Sheet::LevelTable => None,
    }
}

/// What on a sheet is outside the rules, or unlikely.
pub fn warnings(campaign: &Campaign, character: &Character) -> Vec<String> {
    match &character.sheet {
        Sheet::SwordWorld(adventurer) => sword_world::card::warnings(campaign, character, adventurer),
        Sheet::Rolemaster | Sheet::LevelTable => Vec::new(),
    }
}

/// What the approval says of a newcomer who has no warning.
pub fn fits(campaign: &Campaign) -> Option<String> {
    match campaign.system {
        System::SwordWorld => Some(sword_world::card::fits(campaign)),
        System::Rolemaster | System::LevelTable => None,
    }
}

/// The steps of their game that wait for a character.
pub fn steps(campaign: &Campaign, character: &Character, pools: &[ShardPool], for_gm: bool) -> Vec<Step> {
    match character.sheet {
        Sheet::SwordWorld(_) => sword_world::steps::of(campaign, character, pools, for_gm),
        Sheet::Rolemaster | Sheet::LevelTable => Vec::new(),
    }
}

/// What follows by the rules from a change to a character.
pub fn consequences(campaign: &Campaign, old: &Character, new: &Character) -> Vec<String> {
    match new.sheet {
        Sheet::SwordWorld(_) => sword_world::consequences::consequences(old, new, campaign.settings.sword_world()),
        Sheet::Rolemaster | Sheet::LevelTable => Vec::new(),
    }
}

pub fn level_label(system: System) -> String {
    match system {
        System::SwordWorld => t!(label_adventurer_level),
        System::Rolemaster | System::LevelTable => t!(label_level),
    }
}

/// A change to a balance in words, or None where something else says it.
pub fn balance_change(event: &Event, system: System, balance: &Balance, from: Amount, to: Amount) -> Option<String> {
    match system {
        System::SwordWorld => sword_world::changes::of_balance(event, balance, from, to),
        System::Rolemaster | System::LevelTable => Some(arrow(escape(&word(balance)), from, to)),
    }
}

/// A change to a sheet in words, or None where the headline has said it.
pub fn sheet_change(event: &Event, change: &SheetChange) -> Option<String> {
    match change {
        SheetChange::SwordWorld(change) => sword_world::changes::of_sheet(event, change),
    }
}

pub fn headline(event: &GameEvent, entry: &Entry, who: &str) -> String {
    match event {
        GameEvent::SwordWorld(event) => sword_world::entries::headline(event, entry, who),
    }
}

/// The lines of markdown that say what a headline leaves out.
pub fn details(event: &GameEvent, dice: &[u32]) -> Vec<String> {
    match event {
        GameEvent::SwordWorld(event) => sword_world::entries::details(event, dice),
    }
}

/// Whether an announcement pings the players of its characters, other than whoever took the step.
pub fn pings_other_players(event: &GameEvent) -> bool {
    match event {
        GameEvent::SwordWorld(event) => sword_world::entries::pings_other_players(event),
    }
}

/// Whether `/character edit` can do what an undo of an event would.
pub fn can_be_edited_away(event: &GameEvent) -> bool {
    match event {
        GameEvent::SwordWorld(event) => sword_world::entries::can_be_edited_away(event),
    }
}

/// The buttons under an announcement, or None if they are simply its character's steps.
pub fn next_steps(event: &GameEvent, recorded: &Recorded) -> Option<Vec<Labelled>> {
    match event {
        GameEvent::SwordWorld(event) => sword_world::steps::after(event, recorded),
    }
}

pub fn after_payout(context: &EntryContext) -> Vec<Labelled> {
    match context.campaign.system {
        System::SwordWorld => sword_world::steps::after_payout(context),
        System::Rolemaster | System::LevelTable => Vec::new(),
    }
}

/// The buttons that pick a set of scores, if the event rolled a character.
pub fn sets_to_choose(roll: EntryNo, event: &Event) -> Vec<Labelled> {
    let Event::Game(event) = event else { return Vec::new() };
    match event {
        GameEvent::SwordWorld(event) => sword_world::creation::sets_to_choose(roll, event),
    }
}

/// What a game adds to a fresh announcement.
pub fn notes(recorded: &Recorded) -> Vec<String> {
    match recorded.context.campaign.system {
        System::SwordWorld => sword_world::notes::notes(recorded),
        System::Rolemaster | System::LevelTable => Vec::new(),
    }
}

pub fn note(note: &GameNote) -> String {
    match note {
        GameNote::SwordWorld(note) => sword_world::notes::note(note),
    }
}

pub fn check(check: &Check) -> String {
    match check {
        Check::SwordWorld(check) => sword_world::checks::made(check),
    }
}

pub fn deed(deed: &Deed, worked: Option<&Worked>) -> DeedText {
    let each = deed.characters().len() > 1;
    match deed {
        Deed::Common(deed) => DeedText {
            title: common_title(deed),
            working: Some(t!(deed_xp, xp = deed.amount, each)),
            names_shown: usize::MAX,
        },
        Deed::SwordWorld(deed) => DeedText {
            title: sword_world::deeds::title(deed),
            working: Some(sword_world::deeds::working(deed, each)),
            names_shown: usize::MAX,
        },
        Deed::Rolemaster(deed) => DeedText {
            title: rolemaster::deeds::title(deed),
            working: rolemaster::deeds::working(deed, worked),
            names_shown: rolemaster::deeds::names_shown(deed),
        },
    }
}

/// The dice that the bot rolled for a tally line, in words.
pub fn dice_of_line(deed: &Deed, dice: &[u32]) -> Option<String> {
    match deed {
        Deed::Rolemaster(deed) => rolemaster::deeds::dice(deed, dice),
        Deed::Common(_) | Deed::SwordWorld(_) => None,
    }
}

fn common_title(deed: &CommonDeed) -> String {
    match (deed.kind, deed.reason.as_deref().map(prose)) {
        (CommonKind::Misc, reason) => reason.unwrap_or_else(|| t!(deed_misc)),
        (CommonKind::Roleplay, Some(aside)) => t!(aside, text = t!(deed_roleplay), aside),
        (CommonKind::Roleplay, None) => t!(deed_roleplay),
    }
}
