//! Naming foes, and the deeds that a session refuses.

use guildscribe_rules::rolemaster::DeedRefusal::*;
use guildscribe_rules::rolemaster::FoeState::*;
use guildscribe_rules::rolemaster::*;

use crate::{ANN, BOB, critical, foe, idea, kill};

/// Three orcs of level 2, the first of them dead, and a dead troll of level 6.
fn session() -> Foes {
    let deeds = [
        Deed::Foes { foes: Foes::default().name_new("Orc", 2, 3) },
        kill(ANN, &foe("Troll", 6), Active, false),
        kill(ANN, &foe("orc 1", 2), Active, false),
    ];
    let mut foes = Foes::default();
    deeds.iter().for_each(|deed| foes.admit(deed).unwrap());
    foes
}

#[track_caller]
fn check_refused(deed: Deed, refusal: DeedRefusal) {
    let mut foes = session();
    assert_eq!(foes.admit(&deed), Err(refusal));
    assert_eq!(foes, session());
}

#[test]
fn foes_are_listed_as_first_named() {
    assert_eq!(Foes::default().name_new(" Orc ", 2, 1), [foe("Orc", 2)]);
    let foes = session();
    let listed: Vec<_> = foes.iter().map(|(foe, killed)| (foe.name.as_str(), killed)).collect();
    assert_eq!(listed, [("Orc 1", true), ("Orc 2", false), ("Orc 3", false), ("Troll", true)]);
}

#[test]
fn a_known_foe_keeps_its_spelling_and_level() {
    assert_eq!(session().resolve("ｏｒｃ２", None), Ok(foe("Orc 2", 2)));
    assert_eq!(session().resolve("troll", Some(6)), Ok(foe("Troll", 6)));
    assert_eq!(session().resolve("troll", Some(7)), Err(FoeHasLevel(foe("Troll", 6))));
    check_refused(critical(ANN, &foe("Orc 2", 3), Severity::A, Active, false), FoeHasLevel(foe("Orc 2", 2)));
    check_refused(kill(ANN, &foe("Orc 2", 3), Active, false), FoeHasLevel(foe("Orc 2", 2)));
}

#[test]
fn a_new_foe_needs_a_level() {
    let alike = ["Orc 1", "Orc 2", "Orc 3"].map(String::from).to_vec();
    assert_eq!(session().resolve("orc", None), Err(FoeNeedsLevel { name: "orc".into(), alike }));
    assert_eq!(session().resolve("Orc", Some(0)), Ok(foe("Orc", 0)));
}

#[test]
fn a_foe_is_named_once() {
    let named = |name: &str, next: &str| FoeAlreadyNamed { name: name.into(), suggestion: next.into() };
    check_refused(Deed::Foes { foes: Foes::default().name_new("Orc", 2, 2) }, named("Orc 1", "Orc 4"));
    check_refused(Deed::Foes { foes: vec![foe("Rat", 0), foe("rat", 1)] }, named("rat", "rat 2"));
}

#[test]
fn a_foe_is_killed_once_but_may_take_a_late_critical() {
    let killed = |name: &str, next: &str| AlreadyKilled { name: name.into(), suggestion: next.into() };
    check_refused(kill(BOB, &foe("troll", 6), Active, false), killed("Troll", "Troll 2"));
    check_refused(kill(BOB, &foe("Orc 1", 2), Active, false), killed("Orc 1", "Orc 2"));
    assert_eq!(session().admit(&critical(BOB, &foe("Troll", 6), Severity::A, Active, false)), Ok(()));
}

#[test]
fn a_kill_needs_a_conscious_foe() {
    check_refused(kill(BOB, &foe("Rat", 0), Unconscious, false), KillNeedsLiveFoe);
    check_refused(kill(BOB, &foe("Rat", 0), Dead, false), KillNeedsLiveFoe);
    assert_eq!(session().admit(&kill(BOB, &foe("Rat", 0), Stunned, false)), Ok(()));
}

#[test]
fn supporters_are_others_with_a_weight() {
    check_refused(idea(ANN, &[(BOB, 1), (ANN, 1)]), CreatorSupports);
    check_refused(idea(ANN, &[(BOB, 0)]), ZeroWeight);
}
