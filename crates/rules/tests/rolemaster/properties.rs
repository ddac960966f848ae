//! What holds for every tally.

use std::collections::BTreeMap;

use guildscribe_rules::CharacterId;
use guildscribe_rules::rolemaster::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use strum::VariantArray;

use crate::{ANN, BOB, CY, foe, idea, seeded};

proptest! {
    #![proptest_config(seeded::config())]

    #[test]
    fn the_idea_pool_is_paid_out_exactly(deeds in session()) {
        let totals = reckon(&deeds, SpellPoints::Table).totals;
        let sum = |categories: &[Category]| -> i64 {
            totals.values().flatten().filter(|(category, _)| categories.contains(category)).map(|(_, xp)| xp).sum()
        };
        let has_idea = deeds.iter().any(|deed| matches!(deed, Deed::Idea { .. }));
        prop_assert_eq!(sum(&[Category::Ideas]), if has_idea { sum(&Category::VARIANTS[..5]) / 2 } else { 0 });
    }

    #[test]
    fn no_line_is_negative_whatever_the_numbers(
        deeds in vec(deed(select(&[0, 1, u32::MAX][..]), select(&[i64::MIN, -1, 0, 7, i64::MAX][..])), 0..30),
        rule in select(SpellPoints::VARIANTS),
    ) {
        for line in reckon(&deeds, rule).lines {
            prop_assert!(line.points.iter().all(|&(_, points)| points >= 0), "{line:?}");
        }
    }

    #[test]
    fn no_blow_earns_past_the_cap(deeds in session()) {
        let mut earned = BTreeMap::new();
        for (deed, line) in deeds.iter().zip(reckon(&deeds, SpellPoints::Table).lines) {
            if let Deed::Critical { character, character_level, foe, alone, .. } = deed {
                let cap = kill_points(*character_level, foe.level) * if *alone { 2 } else { 1 };
                let sum = earned.entry((character, &foe.name)).or_insert(0);
                let before = *sum;
                *sum += line.points[0].1;
                prop_assert!(*sum <= cap.max(before));
            }
        }
    }

    #[test]
    fn a_line_moves_only_its_own_pay_and_what_the_rules_hang_on_it(deeds in session(), extra in usual_deed(), at: Index) {
        let at = at.index(deeds.len() + 1);
        let mut tally = deeds.clone();
        tally.insert(at, extra.clone());
        let mut with = reckon(&tally, SpellPoints::Table).lines;
        with.remove(at);
        let struck = |deed: &Deed| match deed {
            Deed::Critical { character, foe, .. } | Deed::Kill { character, foe, .. } => Some((*character, foe.name.clone())),
            _ => None,
        };
        let critical = struck(&extra).filter(|_| matches!(extra, Deed::Critical { .. }));
        for (place, (deed, without)) in deeds.iter().zip(reckon(&deeds, SpellPoints::Table).lines).enumerate() {
            // An idea hangs on the pool, a kill on others' criticals, and a critical on its dealer's earlier ones.
            let hangs = match (deed, critical.as_ref().zip(struck(deed))) {
                (Deed::Idea { .. }, _) => true,
                (Deed::Kill { .. }, Some((blow, kill))) => blow.1 == kill.1 && blow.0 != kill.0,
                (_, Some((blow, later))) => *blow == later && place >= at,
                (_, None) => false,
            };
            prop_assert!(hangs || with[place] == without, "{extra:?} moved {deed:?}");
        }
    }

    #[test]
    fn removing_any_line_leaves_the_others_admissible(mut deeds in session(), at: Index) {
        if !deeds.is_empty() {
            deeds.remove(at.index(deeds.len()));
        }
        let mut foes = Foes::default();
        prop_assert!(deeds.iter().all(|deed| foes.admit(deed).is_ok()));
    }

    #[test]
    fn any_text_may_be_offered_as_a_severity(text in "\\PC{0,4}|[0-9]{1,25}") {
        Severity::parse(&text);
    }
}

/// Deeds that a session would admit. There are few foes, so that blows fall on the same ones.
fn session() -> impl Strategy<Value = Vec<Deed>> {
    vec(usual_deed(), 0..40).prop_map(|deeds| {
        let mut foes = Foes::default();
        deeds.into_iter().filter(|deed| foes.admit(deed).is_ok()).collect()
    })
}

fn usual_deed() -> impl Strategy<Value = Deed> {
    deed(1..15u32, 0..300i64)
}

fn deed(
    level: impl Strategy<Value = u32> + Clone,
    amount: impl Strategy<Value = i64> + Clone,
) -> impl Strategy<Value = Deed> {
    const PARTY: &[CharacterId] = &[ANN, BOB, CY];
    let target = prop_oneof![4 => Just(foe("Orc", 5)), 1 => level.clone().prop_map(|level| foe("Troll", level))];
    let blow = (target, select(Severity::VARIANTS), select(FoeState::VARIANTS), any::<bool>());
    let choices = (select(Difficulty::VARIANTS), select(Way::VARIANTS), select(Danger::VARIANTS));
    let people = (select(PARTY), subsequence(PARTY, 1..=3));
    (0..14, people, [level.clone(), level.clone(), level], [amount.clone(), amount], blow, choices).prop_map(
        |(kind, (character, party), [character_level, level, count], [amount, ducats], blow, choices)| {
            let ((foe, severity, state, alone), (difficulty, by, danger)) = (blow, choices);
            match kind {
                0 => Deed::Foes { foes: vec![foe] },
                1 => Deed::HitPoints { character, amount },
                2 => Deed::CriticalTaken { character, severity },
                3 => Deed::Kill { character, character_level, foe, state, alone },
                4 => Deed::Spell { character, character_level, level, count },
                5 => Deed::Maneuver { character, difficulty, result: amount },
                6 => Deed::Travel { party, miles: amount, by, danger },
                7 => Deed::Money { party, gold: amount, ducats },
                8 | 9 => {
                    let others = PARTY.iter().copied().filter(|&other| other != character);
                    idea(character, &others.zip([level, count]).collect::<Vec<_>>())
                }
                _ => Deed::Critical { character, character_level, foe, severity, state, alone },
            }
        },
    )
}
