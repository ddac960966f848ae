//! Words for the refusals of the rules crate, which has none of its own.

use itertools::Itertools;
use rules::rolemaster::DeedRefusal;
use rules::sword_world::{
    BuyRefusal, Edition, Fault, FeatRefusal, LearnRefusal, MAX_LEVEL, NameKind, NearMiss, Need, NotFound, Race,
    RankRefusal, RollRefusal, Skill,
};

use super::{listed, or_did_you_mean};
use crate::refusal::KeepAsTyped;
use crate::text::{all_of, any_of, commas, editions, quoted, sentences, t, terms, word};

pub fn purchase(name: &str, why: &BuyRefusal) -> String {
    match *why {
        BuyRefusal::Barred { race, class } => t!(refuse_barred_class, name, race, class),
        BuyRefusal::AtTop { class } => t!(refuse_class_at_top, name, class, top = MAX_LEVEL),
        BuyRefusal::AlreadyThere { class, level } => t!(refuse_class_already_there, name, class, level),
        BuyRefusal::PastTop => t!(refuse_past_top, top = MAX_LEVEL),
        BuyRefusal::PastRaceTop { race, top } => t!(refuse_past_race_top, race, top),
        BuyRefusal::TooLittleXp { class, to, price, unspent } => {
            t!(refuse_too_little_xp, name, class, to, price, unspent)
        }
    }
}

pub fn feat(name: &str, typed: &str, why: &FeatRefusal) -> String {
    let known = editions().into_iter().find_map(|it| rules::sword_world::Feat::find(typed, it));
    let feat = terms::marked_feat(known.map_or(typed, |it| it.name));
    match why {
        FeatRefusal::Unknown { candidates } => {
            let candidates = candidates.iter().map(|it| terms::marked_feat(it)).collect_vec();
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
            t!(refuse_replaces_only, feat, other = terms::marked_feat(other))
        }
        FeatRefusal::CannotReplace { can_replace: None } => t!(refuse_replaces_nothing, feat),
        FeatRefusal::NotHeld => t!(refuse_replaced_not_held, name, feat),
    }
}

pub fn lesson(name: &str, typed: &str, why: &LearnRefusal) -> String {
    let it = terms::marked_lesson(typed);
    match why {
        LearnRefusal::NotFound(NotFound::Unknown { candidates }) => {
            let candidates = candidates.iter().map(|it| terms::marked_lesson(it)).collect_vec();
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

pub fn near_miss(NearMiss { of, typed, candidates }: &NearMiss, keep: Option<KeepAsTyped>) -> String {
    let typed = quoted(typed);
    let (cause, name): (_, fn(&str) -> String) = match of {
        NameKind::Race => (t!(refuse_unknown_race, typed), terms::race),
        NameKind::Feat => (t!(refuse_unknown_feat, typed), terms::marked_feat),
        NameKind::Technique | NameKind::Language => (t!(refuse_unknown_lesson, typed), terms::marked_lesson),
    };
    let question = t!(hint_did_you_mean, names = any_of(candidates.iter().map(|it| name(it))));
    let keep = keep.map(|keep| match keep {
        KeepAsTyped::ThroughAnEdit => t!(hint_keep_through_edit),
        KeepAsTyped::ByTheButton => t!(hint_keep_by_button),
    });
    sentences([cause, question].into_iter().chain(keep))
}

pub fn rank(name: &str, why: &RankRefusal) -> String {
    match *why {
        RankRefusal::NotInEdition => t!(refuse_no_ranks),
        RankRefusal::AlreadyThere(rank) => t!(refuse_rank_already_there, name, rank),
        RankRefusal::TooLittleReputation { to, price, unspent } => {
            t!(refuse_too_little_reputation, name, to, price, unspent)
        }
    }
}

pub fn roll(race: &str, typed: &str, edition: Edition, why: &RollRefusal) -> String {
    let known = Race::find(race);
    match *why {
        RollRefusal::NoBackgrounds => t!(refuse_no_backgrounds, race = terms::race(race), edition),
        RollRefusal::UnknownBackground => {
            let backgrounds = commas(known.into_iter().flat_map(|race| race.backgrounds(edition)).map(word));
            t!(refuse_unknown_background, race = terms::race(race), typed = quoted(typed), backgrounds)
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
        Fault::UnknownFeat(feat) => t!(fault_unknown_feat, feat = terms::marked_feat(feat)),
        Fault::FeatOfOtherEdition(feat) => t!(fault_other_edition, feat = terms::marked_feat(feat)),
        Fault::NoSlot(feat) | Fault::SlotNotOpen(feat) => t!(fault_no_slot, it = terms::marked_feat(feat)),
        Fault::NotForDancerSlot(feat) => t!(fault_not_for_dancer_slot, feat = terms::marked_feat(feat)),
        Fault::SlotTooLow { feat, needs } => t!(fault_slot_too_low, feat = terms::marked_feat(feat), needs),
        Fault::Unmet { feat, needs: unmet } => t!(fault_unmet, it = terms::marked_feat(feat), needs = needs(unmet)),
        Fault::UnknownTechnique(name) => t!(fault_unknown_technique, technique = terms::marked_lesson(name)),
        Fault::NoTechniqueSlot(name) => t!(fault_no_slot, it = terms::marked_lesson(name)),
        Fault::NoLanguageSlot(name) => t!(fault_no_slot, it = terms::marked_language(terms::lesson(name))),
        Fault::TechniqueUnmet { technique, needs: unmet } => {
            t!(fault_unmet, it = terms::marked_lesson(technique), needs = needs(unmet))
        }
    }
}

pub fn deed(why: &DeedRefusal) -> String {
    match why {
        DeedRefusal::FoeNeedsLevel { name, alike } => {
            t!(refuse_foe_needs_level, name, count = alike.len(), alike = listed(alike))
        }
        DeedRefusal::FoeHasLevel(foe) => t!(refuse_foe_has_level, name = foe.name, level = foe.level),
        DeedRefusal::FoeAlreadyNamed { name, suggestion } => t!(refuse_foe_already_named, name, suggestion),
        DeedRefusal::AlreadyKilled { name, suggestion } => t!(refuse_already_killed, name, suggestion),
        DeedRefusal::KillNeedsLiveFoe => t!(refuse_kill_needs_live_foe),
        DeedRefusal::CreatorSupports => t!(refuse_creator_supports),
        DeedRefusal::ZeroWeight => t!(refuse_zero_weight),
    }
}

fn needs(needs: &[Need]) -> String {
    all_of(needs.iter().map(|need| match need {
        Need::Feat(names) => feats(names),
        Need::Technique(names) => lessons(names),
        Need::Class(classes) => any_of(classes.iter().map(|&(class, level)| terms::class_level(class, level))),
        Need::WizardClasses { count, level } => t!(need_wizard_classes, count, level),
        Need::Race(race) => t!(need_race, race),
        Need::NotRace(race) => t!(need_other_race, race),
    }))
}

fn feats(names: &[impl AsRef<str>]) -> String {
    any_of(names.iter().map(|name| terms::marked_feat(name.as_ref())))
}

fn lessons(names: &[String]) -> String {
    any_of(names.iter().map(|name| terms::marked_lesson(name)))
}
