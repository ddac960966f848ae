//! Sentences for the refusals of the rules crate, which has none of its own.

use rules::dice::{MAX_DICE, MAX_SIDES, NotationError};
use rules::levels::{LevelsError, MAX_LEVELS, MAX_THRESHOLD, PRESETS};
use rules::names::key;
use rules::rolemaster::DeedRefusal;
use rules::sword_world::{BuyRefusal, Class, ClassListError, Fault, FeatRefusal, MAX_LEVEL, Need};

use super::{did_you_mean, listed, quoted};
use crate::words::{all_of, any_of, number};

pub fn purchase(name: &str, why: &BuyRefusal) -> String {
    match *why {
        BuyRefusal::Barred { race, class } => format!("{name} is a {}, and cannot be a {}.", race.name(), class.name()),
        BuyRefusal::AtTop { class } => format!("{name} is at {} {MAX_LEVEL}, the top level.", class.name()),
        BuyRefusal::AlreadyThere { class, level } => format!("{name} is at {} {level} already.", class.name()),
        BuyRefusal::PastTop => format!("The top level is {MAX_LEVEL}."),
        BuyRefusal::TooLittleXp { class, to, price, unspent } => {
            format!("{} {to} needs {} XP; {name} has {}.", class.name(), number(price), number(unspent))
        }
    }
}

pub fn feat(name: &str, feat: &str, why: &FeatRefusal) -> String {
    match why {
        FeatRefusal::Unknown { candidates } => {
            let otherwise = " Pick one from the list; a GM can add any other.";
            format!(
                "No feat is called {}.{}",
                quoted(feat),
                did_you_mean(&candidates[..candidates.len().min(8)], otherwise)
            )
        }
        FeatRefusal::NeedsVariant { candidates } => format!("Say which: {}.", any_of(candidates)),
        FeatRefusal::Automatic => format!("{feat} comes by itself with a class level, and takes no slot."),
        FeatRefusal::AlreadyKnown => format!("{name} has {feat} already."),
        FeatRefusal::NoSlot => format!("{name} has no open feat slot. One opens at each odd adventurer level."),
        FeatRefusal::SlotTooLow { needs, highest_open } => {
            format!(
                "{feat} needs a slot from adventurer level {needs} or later; {name}'s is from level {highest_open}."
            )
        }
        FeatRefusal::Unmet(unmet) => format!("{name} cannot take {feat} yet: it needs {}.", needs(unmet)),
        FeatRefusal::ReplacingNeedsRevised => {
            "One feat replaces another only under the revised feat-rules. Here it takes a slot of its own.".to_owned()
        }
        FeatRefusal::CannotReplace { can_replace: Some(other) } => format!("{feat} can replace only {other}."),
        FeatRefusal::CannotReplace { can_replace: None } => format!("{feat} replaces no other feat."),
        FeatRefusal::NotHeld => format!("{name} does not have the feat that {feat} would replace."),
    }
}

/// What the rules would not have allowed on a sheet.
pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::UnknownRace(race) => format!("{race} is not a race that Guildscribe knows"),
        Fault::BarredClass { race, class } => format!("a {} cannot be a {}", race.name(), class.name()),
        Fault::UnknownFeat(feat) => format!("{feat} is not a feat that Guildscribe knows"),
        Fault::NoSlot(feat) | Fault::SlotNotOpen(feat) => format!("no slot is left for {feat}"),
        Fault::SlotTooLow { feat, needs } => format!("{feat} needs a slot from level {needs} or later"),
        Fault::Unmet { feat, needs: unmet } => format!("{feat} needs {}", needs(unmet)),
    }
}

fn needs(needs: &[Need]) -> String {
    all_of(needs.iter().map(|need| match need {
        Need::Feat(feats) => any_of(feats),
        Need::Class(classes) => any_of(classes.iter().map(|(class, level)| format!("{} {level}", class.name()))),
        Need::WizardClasses { count: 1, level } => format!("a wizard-type class at level {level}"),
        Need::WizardClasses { count, level } => format!("{count} wizard-type classes at level {level}"),
        Need::NotRace(race) => format!("a race other than {}", race.name()),
    }))
}

pub fn classes(why: &ClassListError) -> String {
    let cause = match why {
        ClassListError::Unknown(typed) => format!("There is no class called {}.", quoted(typed)),
        ClassListError::NoLevel(class) => format!("{} has no level.", class.name()),
        ClassListError::BadLevel(class) => format!("The level of {} must be from 1 to {MAX_LEVEL}.", class.name()),
        ClassListError::Twice(class) => format!("{} is there twice.", class.name()),
    };
    format!("{cause} Write classes like this: Fighter 2, Scout 1.")
}

pub fn classes_like(typed: &str) -> String {
    let alike = Class::ALL.into_iter().map(Class::name).filter(|name| key(name).contains(&key(typed)));
    did_you_mean(&alike.map(str::to_owned).collect::<Vec<_>>(), " /levelup with no class lists them.")
}

pub fn deed(why: &DeedRefusal) -> String {
    match why {
        DeedRefusal::FoeNeedsLevel { name, alike } if alike.is_empty() => {
            format!("{name} is a new foe. Give its level.")
        }
        DeedRefusal::FoeNeedsLevel { name, alike } => {
            format!("{name} is a new foe. Give its level, or pick one of {}.", listed(alike))
        }
        DeedRefusal::FoeHasLevel(foe) => {
            format!(
                "{} is level {} in this session. Leave out level, or give the new foe another name.",
                foe.name, foe.level
            )
        }
        DeedRefusal::FoeAlreadyNamed { name, suggestion } => {
            format!("This session has a foe called {name} already. Call the next one {suggestion}.")
        }
        DeedRefusal::AlreadyKilled { name, suggestion } => {
            format!("{name} has been killed already. If this is another, call it {suggestion}.")
        }
        DeedRefusal::KillNeedsLiveFoe => "A kill counts only on a foe that was active or stunned.".to_owned(),
        DeedRefusal::CreatorSupports => "An idea's creator cannot be among its supporters.".to_owned(),
        DeedRefusal::ZeroWeight => "A supporter's weight is a whole number from 1 up, as in Ann:2, Bob:1.".to_owned(),
    }
}

pub fn levels(why: &LevelsError) -> String {
    let cause = match why {
        LevelsError::NotANumber(typed) => format!("{} is not a whole number.", quoted(typed)),
        LevelsError::NotRising { before, after } => {
            format!("The totals must rise, and {} follows {}.", number(*after), number(*before))
        }
        LevelsError::Ambiguous(part) => {
            format!(
                "In {} a separator could mark thousands or a new level. Put semicolons between levels.",
                quoted(part)
            )
        }
        LevelsError::TooFew => "A table needs at least two levels.".to_owned(),
        LevelsError::TooMany => format!("A table has at most {MAX_LEVELS} levels."),
        LevelsError::TooLarge => format!("No total can pass {}.", number(MAX_THRESHOLD)),
    };
    format!("{cause} Give the totals from level 1 up, like 0, 300, 900, or a preset: {}.", any_of(PRESETS))
}

pub fn notation(why: &NotationError) -> String {
    let cause = match why {
        NotationError::Malformed => "That is not dice notation.".to_owned(),
        NotationError::TooManyDice => format!("One roll has at most {MAX_DICE} dice."),
        NotationError::TooManySides => format!("A die has at most {} sides.", number(MAX_SIDES)),
    };
    format!("{cause} Write it like 2d6+4.")
}
