//! The tables of the "Experience Levels" page, cell by cell and laid out as printed.

use guildscribe_rules::dice::Scripted;
use guildscribe_rules::rolemaster::Difficulty::*;
use guildscribe_rules::rolemaster::Severity::*;
use guildscribe_rules::rolemaster::*;

#[test]
fn critical_point_table() {
    #[rustfmt::skip]
    let page = [
        // Roll         Opponent's level                                  Above 10th, to self
        //               0    1    2    3    4    5    6    7    8    9   10
        (A, 51..=60,  [  3,   5,  10,  15,  20,  25,  30,  35,  40,  45,  50],  5, 100),
        (B, 61..=70,  [  5,  10,  20,  30,  40,  50,  60,  70,  80,  90, 100], 10, 200),
        (C, 71..=80,  [  8,  15,  30,  45,  60,  75,  90, 105, 120, 135, 150], 15, 300),
        (D, 81..=90,  [ 10,  20,  40,  60,  80, 100, 120, 140, 160, 180, 200], 20, 400),
        (E, 91..=100, [ 13,  25,  50,  75, 100, 125, 150, 175, 200, 225, 250], 25, 500),
    ];
    for (severity, rolls, row, above_tenth, to_self) in page {
        for (level, points) in (0..).zip(row) {
            assert_eq!(critical_points(severity, level), points, "{severity:?} on level {level}");
        }
        assert_eq!(critical_points(severity, 13), row[10] + 3 * above_tenth);
        assert_eq!(critical_taken_points(severity), to_self);
        for roll in rolls {
            assert_eq!(Severity::parse(&roll.to_string()), Some(severity));
        }
    }
}

#[test]
fn a_severity_is_a_letter_or_a_roll_over_fifty() {
    for (text, severity) in [("A", A), ("b", B), (" Ｃ ", C), ("８５", D), ("e", E), ("187", E)] {
        assert_eq!(Severity::parse(text), Some(severity), "{text}");
    }
    for text in ["", "F", "AB", "50", "0", "-95", "9.5"] {
        assert_eq!(Severity::parse(text), None, "{text}");
    }
}

/// The page's last two columns contradict its own note, and are not used.
#[test]
fn kill_point_table() {
    #[rustfmt::skip]
    let page = [
        // Opponent's level                                      Killer's
        // 0    1    2    3    4    5    6    7    8    9   10
        [ 50, 200, 250, 300, 350, 400, 450, 500, 550, 600, 650], //  1
        [ 45, 150, 200, 250, 300, 350, 400, 450, 500, 550, 600], //  2
        [ 40, 130, 150, 200, 250, 300, 350, 400, 450, 500, 550], //  3
        [ 35, 110, 130, 150, 200, 250, 300, 350, 400, 450, 500], //  4
        [ 30, 100, 110, 130, 150, 200, 250, 300, 350, 400, 450], //  5
        [ 25,  90, 100, 110, 130, 150, 200, 250, 300, 350, 400], //  6
        [ 20,  80,  90, 100, 110, 130, 150, 200, 250, 300, 350], //  7
        [ 15,  70,  80,  90, 100, 110, 130, 150, 200, 250, 300], //  8
        [ 10,  60,  70,  80,  90, 100, 110, 130, 150, 200, 250], //  9
        [  5,  50,  60,  70,  80,  90, 100, 110, 130, 150, 200], // 10
    ];
    for (killer, row) in (1..).zip(page) {
        for (foe, points) in (0..).zip(row) {
            assert_eq!(kill_points(killer, foe), points, "level {killer} kills level {foe}");
        }
        assert_eq!(kill_points(killer, 13), row[10] + 3 * 50);
    }
}

#[test]
fn kills_past_level_ten_follow_the_gap_down_to_nothing() {
    for (killer, foe, points) in [(15, 15, 200), (15, 14, 150), (15, 2, 10), (15, 1, 0), (30, 1, 0), (12, 0, 0)] {
        assert_eq!(kill_points(killer, foe), points, "level {killer} kills level {foe}");
    }
}

#[test]
fn spell_point_table() {
    #[rustfmt::skip]
    let page = [
        // Caster's level                             Above 10th   Spell's
        //  1    2    3    4    5    6    7    8    9   10
        ([ 90,  80,  70,  60,  50,  40,  30,  20,  20,  10],  5), //  1
        ([100,  90,  80,  70,  60,  50,  40,  30,  30,  20], 10), //  2
        ([110, 100,  90,  80,  70,  60,  50,  40,  40,  30], 15), //  3
        ([120, 110, 100,  90,  80,  70,  60,  50,  50,  40], 20), //  4
        ([125, 120, 110, 100,  90,  80,  70,  60,  60,  50], 25), //  5
        ([130, 125, 120, 110, 100,  90,  80,  70,  70,  60], 30), //  6
        ([135, 130, 125, 120, 110, 100,  90,  80,  70,  70], 35), //  7
        ([140, 135, 130, 125, 120, 110, 100,  90,  80,  70], 40), //  8
        ([145, 140, 135, 130, 125, 120, 110, 100,  90,  80], 45), //  9
        ([150, 145, 140, 135, 130, 125, 120, 110, 100,  90], 50), // 10
    ];
    for (spell, (row, above_tenth)) in (1..).zip(page) {
        for (caster, points) in (1..).zip(row) {
            assert_eq!(spell_points(SpellPoints::Table, caster, spell), points, "level {caster} casts level {spell}");
        }
        assert_eq!(spell_points(SpellPoints::Table, 13, spell), row[9] + 3 * above_tenth);
    }
}

#[test]
fn spells_above_level_ten_add_ten_a_level() {
    assert_eq!(spell_points(SpellPoints::Table, 4, 12), 135 + 2 * 10);
    assert_eq!(spell_points(SpellPoints::Table, 11, 12), 90 + 50 + 2 * 10);
}

#[test]
fn the_spell_formula_stays_within_0_and_200() {
    for (caster, spell, points) in [(1, 1, 100), (5, 3, 80), (12, 1, 0), (1, 12, 200)] {
        assert_eq!(spell_points(SpellPoints::Formula, caster, spell), points);
    }
}

#[test]
fn maneuver_point_table() {
    #[rustfmt::skip]
    let page = [
        (Routine,         0,  30),
        (Easy,            5,  20),
        (Light,          10,  10),
        (Medium,         50,   0),
        (Hard,          100, -10),
        (VeryHard,      150, -20),
        (ExtremelyHard, 200, -30),
        (SheerFolly,    300, -50),
        (Absurd,        400, -70),
    ];
    for (difficulty, xp, bonus) in page {
        assert_eq!((difficulty.xp(), difficulty.bonus()), (xp, bonus), "{difficulty:?}");
    }
}

#[test]
fn a_maneuver_roll_is_open_ended_both_ways() {
    let cases: [(&[u32], i64); 6] = [
        (&[6], 6),
        (&[95], 95),
        (&[96, 3], 96 + 3),
        (&[100, 96, 95], 100 + 96 + 95),
        (&[5, 2], 5 - 2),
        (&[1, 97, 40], 1 - 97 - 40),
    ];
    for (faces, roll) in cases {
        let rolled = roll_maneuver(45, Hard, &mut Scripted::new(faces.to_vec()));
        assert_eq!(rolled, ManeuverRoll { dice: faces.to_vec(), roll, result: roll + 45 - 10 });
    }
}

#[test]
fn a_maneuver_roll_ends_even_if_the_dice_never_do() {
    assert!(roll_maneuver(i32::MAX, Easy, &mut Scripted::new([100; 100])).dice.len() < 100);
}
