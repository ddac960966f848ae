//! What holds of every career, tried on careers played at random.

use std::collections::BTreeSet;

use guildscribe_rules::sword_world::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

#[derive(Clone, Debug)]
struct Career {
    options: Options,
    build: Build,
    paid: i64,
}

fn any_options() -> impl Strategy<Value = Options> {
    (select(Edition::VARIANTS), select(ExperienceTable::VARIANTS), select(FeatRules::VARIANTS)).prop_map(
        |(edition, experience_table, feat_rules)| Options {
            edition,
            experience_table,
            feat_rules,
            ..Options::default()
        },
    )
}

/// Legal play: each step buys a level on offer, and may take a feat and a lesson on offer.
fn careers() -> impl Strategy<Value = Career> {
    let steps = prop::collection::vec(any::<(Index, Option<Index>)>(), 0..40);
    (any_options(), select(Race::ALL.to_vec()), steps).prop_map(|(options, race, steps)| {
        let mut build = Build { race: Some(race.name().into()), ..Build::default() };
        let mut paid = 0;
        for (step, (class, feat)) in steps.into_iter().enumerate() {
            // After three free choices, keep to the first classes, or no career would reach the high levels.
            let quotes = build.next_levels(options);
            let quote = class.get(if step < 3 { &quotes } else { &quotes[..3] });
            assert_eq!(build.buy(quote.class, None, quote.total(), options).as_ref(), Ok(quote));
            paid += quote.total();

            // Half the steps prefer feats that have a successor, or replacements would hardly ever come up.
            let mut offers = build.feat_offers(options);
            let in_series =
                |name: &str| name.ends_with("II") || Feat::find(&format!("{name} II"), options.edition).is_some();
            offers.retain(|offer| step % 2 == 0 || in_series(&offer.feat.name));
            if let Some(offer) = feat.filter(|_| !offers.is_empty()).map(|feat| feat.get(&offers)) {
                build.take_feat(&offer.feat.name, offer.replaced.as_deref(), options).unwrap();
            }
            let offers = build.lesson_offers(options);
            if let Some(offer) = feat.filter(|_| !offers.is_empty()).map(|lesson| lesson.get(&offers)) {
                build.learn(offer.names().japanese, options).unwrap();
            }
        }
        Career { options, build, paid }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn buying_at_once_is_buying_singly(
        class in select(Class::ALL.to_vec()),
        to in 1..=MAX_LEVEL,
        options in any_options(),
    ) {
        let (mut at_once, mut singly) = (Build::default(), Build::default());
        let prices: Vec<_> = (0..to).map(|_| singly.buy(class, None, i64::MAX, options).unwrap().total()).collect();
        prop_assert_eq!(at_once.buy(class, Some(to), i64::MAX, options).unwrap().prices, prices);
        prop_assert_eq!(at_once, singly);
    }

    #[test]
    fn legal_play_pays_the_price_and_has_no_faults(Career { options, build, paid } in careers()) {
        prop_assert_eq!(paid, price_of_classes(&build.classes, options));
        prop_assert_eq!(build.faults(options), []);
    }

    #[test]
    fn what_is_offered_is_exactly_what_is_accepted(Career { options, build, .. } in careers()) {
        let olds = || build.feats.iter().map(|held| Some(held.name.as_str()));
        let attempts = Feat::selectable(options.edition)
            .flat_map(|feat| [None].into_iter().chain(olds()).map(|old| (feat.name, old)));
        let accepted = attempts.filter_map(|(name, old)| build.clone().take_feat(name, old, options).ok());
        let parts = |taken: Taken| (taken.feat, taken.replaced);
        let offered = build.feat_offers(options).into_iter().map(parts);
        prop_assert_eq!(BTreeSet::from_iter(accepted.map(parts)), BTreeSet::from_iter(offered));

        let techniques = Technique::all(options.edition).iter().map(LessonOffer::Technique);
        let fluencies = Language::ALL.into_iter().flat_map(|language| Skill::ALL.map(|skill| Fluency(language, skill)));
        let lessons = techniques.chain(fluencies.map(LessonOffer::Language));
        let accepted = lessons.filter(|lesson| build.clone().learn(lesson.names().english, options).is_ok());
        prop_assert_eq!(Vec::from_iter(accepted), build.lesson_offers(options));

        let buy = |class| build.clone().buy(class, None, i64::MAX, options).ok();
        let mut offered = build.next_levels(options);
        offered.sort_by_key(|quote| quote.class);
        prop_assert_eq!(Vec::from_iter(Class::ALL.into_iter().filter_map(buy)), offered);
    }

    #[test]
    fn a_legal_list_arrives_without_faults_in_any_order(Career { options, build, .. } in careers(), order: [u8; 12]) {
        let mut shuffled: Vec<_> = order.into_iter().zip(&build.feats).collect();
        shuffled.sort();
        let mut arrived = build.clone();
        arrived.arrive_with(&Vec::from_iter(shuffled.into_iter().map(|(_, held)| held.name.clone())), options);
        prop_assert_eq!(arrived.faults(Options { feat_rules: FeatRules::Revised, ..options }), []);
        prop_assert_eq!(arrived.open_slots(options).len(), build.open_slots(options).len());
        prop_assert_eq!(arrived.numbers(options), build.numbers(options));
    }

    #[test]
    fn any_text_is_a_class_list_or_an_error(text in "(Fighter|Sage|レベル|[lL]v|and |[0-9 .,/:(２ー-]|\\PC){0,12}") {
        if let Ok(classes) = parse_classes(&text) {
            prop_assert!(classes.values().all(|level| (1..=MAX_LEVEL).contains(level)));
        }
    }

    /// As long as a Discord option can be, and made of one piece over and over, which is what makes a reader slow.
    #[test]
    fn the_longest_texts_are_read_or_refused(
        piece in "(Cover|Sage 1|全力攻撃|Elven|read|Hide|★|[I/(《, 9\u{301}\u{200b}ﷺ]|\\PC){1,4}",
        length in select(vec![4, 4, 8, 8, 40, 40, 200, 6_000]),
        options in any_options(),
    ) {
        let text: String = piece.chars().cycle().take(length).collect();
        prop_assert!(parse_classes(&text).map_or(true, |classes| classes.len() <= 1));
        prop_assert!(Class::near_misses(&text).len() <= 3);

        let mut build = Build { classes: Classes::from([(Class::Sage, 1)]), ..Build::default() };
        let taken = build.take_feat(&text, None, options);
        prop_assert_eq!(build.feats.len(), usize::from(taken.is_ok()));
        let learned = build.learn(&text, options);
        prop_assert_eq!(build.languages.len(), usize::from(learned.is_ok()));
        prop_assert!(build.find_check(&text, options).map_or(true, |check| check.value <= 1));
        prop_assert_eq!(Rank::find(&text), None);
        build.arrive_with(&[text.clone(), text], options);
        prop_assert!(build.feats.len() <= 1);
    }
}
