//! Whole tallies, with the arithmetic written out.

use std::collections::BTreeMap;

use guildscribe_rules::rolemaster::FoeState::*;
use guildscribe_rules::rolemaster::Severity::*;
use guildscribe_rules::rolemaster::*;

use crate::{ANN, BOB, CY, critical, foe, idea, kill};

/// Checks what each line pays each of its characters.
#[track_caller]
fn check(tally: &[(Deed, &[i64])]) -> Reckoning {
    let reckoning = reckon(tally.iter().map(|(deed, _)| deed), SpellPoints::Table);
    assert_eq!(reckoning.lines.len(), tally.len());
    for ((deed, points), line) in tally.iter().zip(&reckoning.lines) {
        assert_eq!(line.points.len(), points.len(), "{deed:?}");
        assert_eq!(line.points, deed.characters().into_iter().zip(points.to_vec()).collect::<Vec<_>>(), "{deed:?}");
    }
    reckoning
}

#[test]
fn the_worked_session() {
    let orc = foe("Orc", 4);
    let reckoning = check(&[
        (Deed::HitPoints { character: ANN, amount: 12 }, &[12]),
        (Deed::CriticalTaken { character: ANN, severity: B }, &[200]),
        (critical(BOB, &orc, C, Active, false), &[60]),
        (critical(CY, &orc, E, Stunned, false), &[50]),
        (kill(ANN, &orc, Active, false), &[240]),
        (Deed::Spell { character: CY, character_level: 5, level: 3, count: 1 }, &[70]),
        (Deed::Maneuver { character: BOB, difficulty: Difficulty::Hard, result: 104 }, &[100]),
        (Deed::Travel { party: vec![ANN, BOB, CY], miles: 125, by: Way::Sea, danger: Danger::Dangerous }, &[25; 3]),
        (Deed::Money { party: vec![BOB], gold: 10, ducats: 20 }, &[12]),
        (idea(CY, &[(ANN, 2), (BOB, 1)]), &[183, 122, 61]),
    ]);
    // Ann's 75 for role-playing is a line that every system has.
    assert_eq!([ANN, BOB, CY].map(|who| reckoning.totals[&who].values().sum::<i64>()), [674 - 75, 258, 328]);

    use Category::*;
    let bob = [(Criticals, 60), (Maneuvers, 100), (Travel, 25), (Misc, 12), (Ideas, 61)];
    assert_eq!(reckoning.totals[&BOB], BTreeMap::from(bob));
    assert_eq!(reckoning.lines[3].working, Working::Critical { table: 100, capped_at: None });
    assert_eq!(reckoning.lines[4].working, Working::Kill { table: 350, others: 110 });
    assert_eq!(reckoning.lines[5].working, Working::Spell { each: 70 });
    assert_eq!(reckoning.lines[9].working, Working::Idea { pool: 366, share: 366 });
}

#[test]
fn a_critical_is_rounded_once_after_its_multipliers() {
    let rat = foe("Rat", 1);
    check(&[
        (critical(ANN, &rat, C, Active, true), &[30]),
        (critical(ANN, &rat, C, Stunned, false), &[7]),
        (critical(ANN, &rat, C, Stunned, true), &[15]),
        (critical(ANN, &rat, C, Unconscious, false), &[1]),
        (critical(ANN, &rat, C, Unconscious, true), &[3]),
        (critical(ANN, &rat, C, Dead, true), &[0]),
    ]);
}

#[test]
fn criticals_on_one_foe_are_capped_at_the_characters_kill_value() {
    let troll = foe("Troll", 5);
    let reckoning = check(&[
        (critical(CY, &troll, E, Active, false), &[125]),
        (critical(CY, &foe("TROLL", 5), E, Active, false), &[200 - 125]),
        (critical(CY, &troll, E, Active, true), &[2 * 200 - 200]),
        (critical(CY, &troll, A, Active, false), &[0]),
        (critical(BOB, &troll, E, Active, false), &[125]),
        (critical(CY, &foe("Troll 2", 5), E, Active, false), &[125]),
    ]);
    assert_eq!(reckoning.lines[1].working, Working::Critical { table: 125, capped_at: Some(200) });
    assert_eq!(reckoning.lines[2].working, Working::Critical { table: 125, capped_at: Some(400) });
}

#[test]
fn a_late_critical_counts_against_the_kill_but_the_killers_own_does_not() {
    let orc = foe("Orc", 2);
    check(&[
        (critical(ANN, &orc, A, Active, false), &[10]),
        (kill(ANN, &orc, Active, false), &[250 - 40]),
        (critical(BOB, &orc, D, Active, false), &[40]),
    ]);
}

#[test]
fn a_kill_is_multiplied_before_the_others_criticals_come_off() {
    let (orc, ogre, troll) = (foe("Orc", 4), foe("Ogre", 4), foe("Troll", 4));
    check(&[
        (critical(BOB, &orc, C, Active, false), &[60]),
        (kill(ANN, &orc, Stunned, false), &[175 - 60]),
        (kill(ANN, &ogre, Active, true), &[700]),
        (critical(ANN, &troll, E, Active, true), &[200]),
        (kill(CY, &troll, Active, false), &[0]),
    ]);
}

#[test]
fn spells_count_each_casting_by_the_campaigns_rule() {
    let spell = Deed::Spell { character: ANN, character_level: 1, level: 1, count: 3 };
    assert_eq!(reckon([&spell], SpellPoints::Table).lines[0].points, [(ANN, 270)]);
    assert_eq!(reckon([&spell], SpellPoints::Formula).lines[0].points, [(ANN, 300)]);
}

#[test]
fn a_maneuver_pays_from_100() {
    let maneuver = |result| Deed::Maneuver { character: ANN, difficulty: Difficulty::Absurd, result };
    check(&[(maneuver(99), &[0]), (maneuver(100), &[400])]);
}

#[test]
fn travel_is_rounded_once() {
    let travel = |miles, by, danger| Deed::Travel { party: vec![ANN], miles, by, danger };
    check(&[
        (travel(15, Way::Land, Danger::Normal), &[15]),
        (travel(15, Way::Land, Danger::Civilized), &[7]),
        (travel(39, Way::Sea, Danger::Civilized), &[1]),
        (travel(19, Way::Air, Danger::Extreme), &[5]),
    ]);
}

#[test]
fn ideas_share_the_pool_and_odd_points_go_to_the_first_named() {
    check(&[
        (idea(ANN, &[(CY, 1), (BOB, 1)]), &[12, 6, 5]),
        (idea(BOB, &[]), &[11]),
        (Deed::HitPoints { character: CY, amount: 91 }, &[91]),
        (Deed::Money { party: vec![ANN, BOB], gold: 500, ducats: 0 }, &[500, 500]),
    ]);
}

#[test]
fn nothing_earned_leaves_no_total() {
    let reckoning =
        check(&[(Deed::Foes { foes: Foes::default().name_new("Orc", 2, 3) }, &[]), (idea(ANN, &[(BOB, 1)]), &[0, 0])]);
    assert!(reckoning.totals.is_empty());
}

#[test]
fn a_blow_after_the_knockout_costs_the_killer_nothing() {
    let ogre = foe("Ogre", 4);
    check(&[
        (kill(ANN, &ogre, Active, false), &[350 - 30]),
        (critical(BOB, &ogre, E, Unconscious, false), &[10]),
        (critical(BOB, &ogre, C, Stunned, false), &[30]),
        (critical(CY, &ogre, E, Dead, false), &[0]),
    ]);
}
