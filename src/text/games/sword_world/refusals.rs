//! Sword World's refusals in words.

use itertools::Itertools;
use rules::sword_world::{
    BuyRefusal, CheckRefusal, Class, ClassListError, Edition, Fault, FeatRefusal, LearnRefusal, MAX_LEVEL, NameKind,
    NearMiss, Need, NotFound, Race, RankRefusal, RollRefusal, Skill,
};

use super::{class_level, editions, lesson_name, marked_feat, marked_language, marked_lesson, race_name};
use crate::limits;
use crate::record::games::sword_world::SwordWorldInvalid;
use crate::refusal::games::sword_world::{KeepAsTyped, SwordWorldRefusal};
use crate::text::refusals::or_did_you_mean;
use crate::text::{all_of, any_of, commas, quoted, sentences, t, word};

pub fn refusal(why: &SwordWorldRefusal) -> String {
    use SwordWorldRefusal::*;
    match why {
        NearMiss(miss, keep) => near_miss(miss, *keep),
        NotANumber { typed, least } => t!(refuse_not_a_number, typed = quoted(typed), least, most = limits::SCORE),
        TooManyFailures(name) => t!(refuse_too_many_failures, name, most = limits::WAITING_FAILURES),
        UnknownClass { typed, candidates } => {
            or_did_you_mean(t!(refuse_unknown_class, typed = quoted(typed)), candidates, t!(hint_levelup))
        }
        NoClassNamed => t!(refuse_no_class_named),
        Purchase { name, why } => purchase(name, why),
        Feat { name, feat: typed, why } => feat(name, typed, why),
        Lesson { name, lesson: typed, why } => lesson(name, typed, why),
        Rank { name, why } => rank(name, why),
        UnknownRank { typed, candidates } => {
            or_did_you_mean(t!(refuse_unknown_rank, typed = quoted(typed)), candidates, t!(hint_list))
        }
        Roll { race, typed, edition, why } => roll(race, typed, *edition, why),
        NoAbyssShards => t!(refuse_no_abyss_shards),
        UnknownAbility(typed) => t!(refuse_unknown_ability, typed = quoted(typed)),
        TooFewRolls { name, owed } => t!(refuse_too_few_rolls, name, owed),
        AbilityOrRoll => t!(refuse_ability_or_roll),
        NoGrowthOwed(name) => t!(refuse_no_growth_owed, name),
        RollMade(name) => t!(refuse_roll_made, name),
        RollFirst(name) => t!(refuse_roll_first, name),
        NotRolled { name, between } => t!(refuse_not_rolled, name, abilities = any_of(between.map(word))),
        NoShards(Some(name)) => t!(refuse_no_own_shards, name),
        NoShards(None) => t!(refuse_no_shards),
        ClaimTooLarge(held) => t!(refuse_claim_too_large, held, most = limits::CLAIM),
        ShardsClaimed => t!(refuse_shards_claimed),
        UnknownPool => t!(refuse_unknown_holding),
        NotAHolder => t!(refuse_not_a_holder),
        Check { typed, why } => check(typed, why),
    }
}

pub fn invalid(why: &SwordWorldInvalid) -> String {
    match why {
        SwordWorldInvalid::TooManyFeats => t!(invalid_too_many_feats, most = limits::FEATS),
        SwordWorldInvalid::TooManyLessons => t!(invalid_too_many_lessons, most = limits::LESSONS),
        SwordWorldInvalid::MissingScores(missing) => {
            t!(invalid_missing_scores, abilities = all_of(missing.iter().map(|it| word(it).to_lowercase())))
        }
        SwordWorldInvalid::Classes(why) => classes(why),
        SwordWorldInvalid::XpOverspent { earned, spent } => t!(invalid_xp_overspent, earned, spent),
    }
}

pub(super) fn purchase(name: &str, why: &BuyRefusal) -> String {
    match *why {
        BuyRefusal::Barred { race, class } => t!(refuse_barred_class, name, race, class),
        BuyRefusal::NotOffered { class } => t!(refuse_class_not_sold, class),
        BuyRefusal::PastCap { class, to, cap } => t!(refuse_past_cap, class, to, cap),
        BuyRefusal::AtTop { class } => t!(refuse_class_at_top, name, class, top = MAX_LEVEL),
        BuyRefusal::AlreadyThere { class, level } => t!(refuse_class_already_there, name, class, level),
        BuyRefusal::PastTop => t!(refuse_past_top, top = MAX_LEVEL),
        BuyRefusal::PastRaceTop { race, top } => t!(refuse_past_race_top, race, top),
        BuyRefusal::TooLittleXp { class, to, price, unspent } => {
            t!(refuse_too_little_xp, name, class, to, price, unspent)
        }
    }
}

fn feat(name: &str, typed: &str, why: &FeatRefusal) -> String {
    let known = editions().into_iter().find_map(|it| rules::sword_world::Feat::find(typed, it));
    let feat = marked_feat(known.map_or(typed, |it| it.name));
    match why {
        FeatRefusal::Unknown { candidates } => {
            let candidates = candidates.iter().map(|it| marked_feat(it)).collect_vec();
            or_did_you_mean(t!(refuse_unknown_feat, typed = quoted(typed)), &candidates, t!(hint_list_or_gm))
        }
        FeatRefusal::NeedsVariant { candidates } => t!(refuse_needs_variant, names = feats(candidates)),
        FeatRefusal::OtherEdition => t!(refuse_other_edition, it = feat),
        FeatRefusal::Automatic => t!(refuse_automatic_feat, feat),
        FeatRefusal::OnlyIfRevised => t!(refuse_only_if_revised, feat),
        FeatRefusal::AlreadyKnown => t!(refuse_already_known, name, it = feat),
        FeatRefusal::NoSlot => t!(refuse_no_feat_slot, name),
        FeatRefusal::SlotTooLow { needs, highest_open } => t!(refuse_slot_too_low, name, feat, needs, highest_open),
        FeatRefusal::OnlyDancerSlot { takes } => t!(refuse_only_dancer_slot, name, feats = feats(takes)),
        FeatRefusal::Unmet(unmet) => t!(refuse_unmet, name, it = feat, needs = needs(unmet)),
        FeatRefusal::ReplacingNeedsRevised => t!(refuse_replacing_needs_revised),
        FeatRefusal::CannotReplace { can_replace: Some(other) } => {
            t!(refuse_replaces_only, feat, other = marked_feat(other))
        }
        FeatRefusal::CannotReplace { can_replace: None } => t!(refuse_replaces_nothing, feat),
        FeatRefusal::NotHeld => t!(refuse_replaced_not_held, name, feat),
    }
}

fn lesson(name: &str, typed: &str, why: &LearnRefusal) -> String {
    let it = marked_lesson(typed);
    match why {
        LearnRefusal::NotFound(NotFound::Unknown { candidates }) => {
            let candidates = candidates.iter().map(|it| marked_lesson(it)).collect_vec();
            or_did_you_mean(t!(refuse_unknown_lesson, typed = quoted(typed)), &candidates, t!(hint_list_or_gm))
        }
        LearnRefusal::NotFound(NotFound::NeedsVariant { candidates }) => {
            t!(refuse_needs_variant, names = lessons(candidates))
        }
        LearnRefusal::NotFound(NotFound::OtherEdition) => t!(refuse_other_edition, it),
        LearnRefusal::AlreadyKnown => t!(refuse_already_known, name, it),
        LearnRefusal::NoTechniqueSlot(class) => t!(refuse_no_technique_slot, name, it, class),
        LearnRefusal::NoLanguageSlot(skill) => t!(refuse_no_language_slot, name, to_speak = *skill == Skill::Speak),
        LearnRefusal::NoSlot => t!(refuse_no_lesson_slot, name),
        LearnRefusal::Unmet(unmet) => t!(refuse_unmet, name, it, needs = needs(unmet)),
    }
}

fn near_miss(NearMiss { of, typed, candidates }: &NearMiss, keep: Option<KeepAsTyped>) -> String {
    let typed = quoted(typed);
    let (cause, name): (_, fn(&str) -> String) = match of {
        NameKind::Race => (t!(refuse_unknown_race, typed), race_name),
        NameKind::Feat => (t!(refuse_unknown_feat, typed), marked_feat),
        NameKind::Technique | NameKind::Language => (t!(refuse_unknown_lesson, typed), marked_lesson),
    };
    let question = t!(hint_did_you_mean, names = any_of(candidates.iter().map(|it| name(it))));
    match keep {
        Some(KeepAsTyped::ThroughAnEdit) => sentences([cause, question, t!(hint_keep_through_edit)]),
        Some(KeepAsTyped::ByTheButton) => sentences([cause, question, t!(hint_keep_by_button)]),
        None => sentences([cause, question]),
    }
}

fn rank(name: &str, why: &RankRefusal) -> String {
    match *why {
        RankRefusal::NotInEdition => t!(refuse_no_ranks),
        RankRefusal::AlreadyThere(rank) => t!(refuse_rank_already_there, name, rank),
        RankRefusal::TooLittleReputation { to, price, unspent } => {
            t!(refuse_too_little_reputation, name, to, price, unspent)
        }
    }
}

fn roll(race: &str, typed: &str, edition: Edition, why: &RollRefusal) -> String {
    let known = Race::find(race);
    match *why {
        RollRefusal::NoBackgrounds => t!(refuse_no_backgrounds, race = race_name(race), edition),
        RollRefusal::UnknownBackground => {
            let backgrounds = commas(known.into_iter().flat_map(|race| race.backgrounds(edition)).map(word));
            t!(refuse_unknown_background, race = race_name(race), typed = quoted(typed), backgrounds)
        }
        RollRefusal::ClassNotOffered { background, class } => {
            let background = known.and_then(|it| it.find_background(background, edition)).map(word).unwrap_or_default();
            t!(refuse_class_not_offered, background, class)
        }
    }
}

/// What the rules would not have allowed on a sheet.
pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::UnknownRace(race) => t!(fault_unknown_race, race),
        Fault::BarredClass { race, class } => t!(fault_barred_class, race, class),
        Fault::PastRaceTop { race, class, top } => t!(fault_past_race_top, race, class, top),
        Fault::UnknownFeat(feat) => t!(fault_unknown_feat, feat = marked_feat(feat)),
        Fault::FeatOfOtherEdition(feat) => t!(fault_other_edition, feat = marked_feat(feat)),
        Fault::NoSlot(feat) | Fault::SlotNotOpen(feat) => t!(fault_no_slot, it = marked_feat(feat)),
        Fault::NotForDancerSlot(feat) => t!(fault_not_for_dancer_slot, feat = marked_feat(feat)),
        Fault::SlotTooLow { feat, needs } => t!(fault_slot_too_low, feat = marked_feat(feat), needs),
        Fault::Unmet { feat, needs: unmet } => t!(fault_unmet, it = marked_feat(feat), needs = needs(unmet)),
        Fault::UnknownTechnique(name) => t!(fault_unknown_technique, technique = marked_lesson(name)),
        Fault::NoTechniqueSlot(name) => t!(fault_no_slot, it = marked_lesson(name)),
        Fault::NoLanguageSlot(name) => t!(fault_no_slot, it = marked_language(lesson_name(name))),
        Fault::TechniqueUnmet { technique, needs: unmet } => {
            t!(fault_unmet, it = marked_lesson(technique), needs = needs(unmet))
        }
    }
}

fn needs(needs: &[Need]) -> String {
    all_of(needs.iter().map(|need| match need {
        Need::Feat(names) => feats(names),
        Need::Technique(names) => lessons(names),
        Need::Class(classes) => any_of(classes.iter().map(|&(class, level)| class_level(class, level))),
        Need::WizardClasses { count, level } => t!(need_wizard_classes, count, level),
        Need::Race(race) => t!(need_race, race),
        Need::NotRace(race) => t!(need_other_race, race),
    }))
}

fn feats(names: &[impl AsRef<str>]) -> String {
    any_of(names.iter().map(|name| marked_feat(name.as_ref())))
}

fn lessons(names: &[String]) -> String {
    any_of(names.iter().map(|name| marked_lesson(name)))
}

fn check(typed: &str, why: &CheckRefusal) -> String {
    match why {
        CheckRefusal::Unknown { candidates } => {
            or_did_you_mean(t!(refuse_unknown_check, typed = quoted(typed)), candidates, t!(hint_list))
        }
        CheckRefusal::NeedsClass(check) => t!(refuse_check_needs_class, check),
    }
}

fn classes(why: &ClassListError) -> String {
    let cause = match why {
        ClassListError::Unknown(typed) => {
            let name = typed.trim_end_matches(|c: char| c.is_numeric() || c.is_whitespace());
            let cause = t!(refuse_unknown_class, typed = quoted(typed));
            return or_did_you_mean(cause, &Class::near_misses(name), t!(hint_classes));
        }
        ClassListError::NoLevel(class) => t!(invalid_class_without_level, class),
        ClassListError::BadLevel(class) => t!(invalid_class_level, class, top = MAX_LEVEL),
        ClassListError::Twice(class) => t!(invalid_class_twice, class),
    };
    sentences([cause, t!(hint_classes)])
}
