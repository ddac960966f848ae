//! The Sword World part of a character's card.

use itertools::Itertools;
use rules::sword_world::{
    Ability, Build, Class, Edition, Effect, Fault, GrowthCount, HeldTechnique, Number, Numbers, Options, Stat,
    Technique, TechniqueKind, UnlikelyScore, bonus, title,
};

use crate::discord::views::markdown::{dotted, escape, listed};
use crate::record::games::sword_world::Adventurer;
use crate::record::games::sword_world::regulation::{self, Excess};
use crate::record::{Balance, Campaign, Character, ShardPool};
use crate::text::games::sword_world::{
    class_list, language_name, marked_feat, marked_lesson, race_name, short_ability,
};
use crate::text::{self, commas, signed, t, terms, word};

/// The balances that [`card`] has words of its own for.
pub const SHOWN_BALANCES: &[Balance] = {
    use Balance::*;
    &[XpUnspent, XpTotal, Gold, Reputation, ReputationSpent, GrowthRolls]
};

pub fn card(campaign: &Campaign, character: &Character, adventurer: &Adventurer, pools: &[ShardPool]) -> Vec<String> {
    let build = &adventurer.build;
    let options = campaign.settings.sword_world();
    let mut standing = Vec::new();
    if let Some(race) = &build.race {
        standing.push(escape(&race_name(race)));
    }
    standing.push(t!(sheet_adventurer_level, level = build.level()));
    if let Some(rank) = build.rank {
        standing.push(t!(sheet_rank, rank));
    }
    if adventurer.soulscars > 0 {
        standing.push(t!(sheet_soulscars, count = adventurer.soulscars));
    }
    let mut lines = vec![dotted(standing)];
    if !build.classes.is_empty() {
        lines.push(class_list(&build.classes));
    }
    lines.extend(numbers(build, &build.numbers(options)));
    lines.extend(learned(adventurer, options));

    let earned = character.balances.get(&Balance::Reputation).units();
    let unspent = character.reputation_unspent();
    lines.push(t!(sheet_xp, unspent = character.xp_unspent(), total = character.xp_total()));
    lines.push(growth_count(&adventurer.growth));
    let mut reputation = t!(sheet_reputation, earned);
    if options.edition == Edition::V2_0 {
        reputation = t!(aside, text = reputation, aside = title(earned));
    }
    if unspent != earned {
        reputation = t!(sheet_reputation_unspent, reputation, unspent);
    }
    lines.push(dotted([t!(sheet_gold, gold = character.balances.get(&Balance::Gold)), reputation]));
    let shards = pools.iter().map(|it| it.shards).sum::<i64>();
    let rolls = character.growth_rolls();
    let mut waiting = Vec::new();
    if shards > 0 {
        waiting.push(t!(term_shards, count = shards));
    }
    if rolls > 0 {
        waiting.push(t!(step_growth_rolls, count = rolls));
    }
    if !adventurer.failures.is_empty() {
        waiting.push(t!(step_failures, count = adventurer.failures_waiting()));
    }
    lines.extend(listed(waiting, |list| t!(sheet_waiting, list)));
    lines
}

/// The growth count, with that of each ability that has grown.
pub fn growth_count(growth: &GrowthCount) -> String {
    let total = t!(sheet_growth, count = growth.total);
    let grown = Ability::ALL.into_iter().filter(|&it| growth.by_ability[it] > 0);
    let parts = commas(grown.map(|it| format!("{} {}", short_ability(it), growth.by_ability[it])));
    if parts.is_empty() { total } else { t!(aside, text = total, aside = parts) }
}

/// What on a sheet is outside the rules, or unlikely. For one who waits, that includes what is over the regulation.
pub fn warnings(campaign: &Campaign, character: &Character, adventurer: &Adventurer) -> Vec<String> {
    let build = &adventurer.build;
    let mut lines: Vec<String> = build.faults(campaign.settings.sword_world()).iter().map(outside_the_rules).collect();
    // A regulation's growth can come before the levels that would explain it.
    let rolled = campaign.starting(&Balance::GrowthRolls).units() as i32;
    let grown = |it: &UnlikelyScore| adventurer.growth.by_ability[it.ability].min(rolled);
    let is_explained = |it: &UnlikelyScore| it.score > *it.at_start.end() && it.score - grown(it) <= *it.at_start.end();
    lines.extend(build.unlikely_scores().iter().filter(|it| !is_explained(it)).map(unlikely));
    if character.is_waiting() {
        lines.extend(regulation::excesses(adventurer, character.growth_rolls(), campaign).into_iter().map(excess));
    }
    lines
}

fn excess(excess: Excess) -> String {
    match excess {
        Excess::Growth { count, allowed } => t!(regulation_growth, count, allowed),
        Excess::Level { class, level, cap } => t!(regulation_level, class, level, cap),
        Excess::NotOffered(class) => t!(regulation_class, class),
    }
}

/// What the approval says of a newcomer with nothing over.
pub fn fits(campaign: &Campaign) -> String {
    match regulation::of(&campaign.settings.rulebook.start) {
        Some(row) => t!(regulation_fits, name = terms::setting_value(row.name)),
        None => t!(regulation_fits_own),
    }
}

/// The level, the XP earned and left to spend, the growth count and the reputation, for a list of characters.
pub fn roster_numbers(campaign: &Campaign, character: &Character) -> String {
    let level = campaign.level_of(character);
    let reputation = character.balances.get(&Balance::Reputation);
    let growth = character.sheet.adventurer().map_or(0, |it| it.growth.total);
    t!(party_adventurer, level, xp = character.xp_total(), unspent = character.xp_unspent(), reputation, growth)
}

/// An adventurer's classes, if they have any.
pub fn in_brief(Adventurer { build, .. }: &Adventurer) -> Option<String> {
    if build.classes.is_empty() { None } else { Some(class_list(&build.classes)) }
}

pub fn outside_the_rules(fault: &Fault) -> String {
    t!(sheet_fault, fault = escape(&text::games::sword_world::fault(fault)))
}

pub fn unlikely(UnlikelyScore { ability, score, at_start }: &UnlikelyScore) -> String {
    t!(sheet_unlikely_score, ability, score, least = at_start.start(), most = at_start.end())
}

fn numbers(build: &Build, numbers: &Numbers) -> Vec<String> {
    let pool =
        |what: &str, most: i32, items: i32| t!(sheet_pool, what, most, items = signed(items), has_items = items != 0);
    let stat = |stat: Stat, value: i32| format!("{} {value}", word(stat));
    let score = |&it: &Ability| {
        let items = if build.item_bonuses[it] == 0 { String::new() } else { signed(build.item_bonuses[it]) };
        format!("{} {}{items} ({})", short_ability(it), build.abilities[it], signed(bonus(build.scores()[it])))
    };
    let has_no_mp = build.known_race().is_some_and(|race| race.effects().contains(&Effect::NoMp));
    let mp = if has_no_mp { t!(sheet_no_mp) } else { pool("MP", numbers.max_mp, build.mp_bonus) };
    let moves = &numbers.movement;
    let mut lines = vec![
        dotted([pool("HP", numbers.max_hp, build.hp_bonus), mp]),
        dotted([stat(Stat::Fortitude, numbers.fortitude), stat(Stat::Willpower, numbers.willpower)]),
    ];
    lines.extend(Ability::ALL.chunks(3).map(|row| dotted(row.iter().map(score))));
    lines.push(t!(sheet_move, limited = moves.limited, normal = moves.normal, full = moves.full));
    lines.push(dotted([
        stat(Stat::Initiative, numbers.initiative),
        stat(Stat::MonsterKnowledge, numbers.monster_knowledge),
    ]));
    lines.extend(build.classes.keys().filter_map(|&class| class_checks(class, numbers)));
    let others = numbers.class_checks.iter().map(|(&number, &value)| stat(Stat::ClassCheck(number), value));
    let others = dotted(others);
    if !others.is_empty() {
        lines.push(others);
    }
    lines
}

/// The numbers that a class gives, such as `Fighter: accuracy 5, evasion 5, extra damage 5`.
fn class_checks(class: Class, numbers: &Numbers) -> Option<String> {
    let lower = |number: Number| word(number).to_lowercase();
    let tables = [
        (lower(Number::Accuracy), &numbers.accuracy),
        (lower(Number::Evasion), &numbers.evasion),
        (lower(Number::ExtraDamage), &numbers.extra_damage),
        (word(Number::MagicPower), &numbers.magic_power),
    ];
    let combat = tables.into_iter().filter_map(|(what, table)| Some(format!("{what} {}", table.get(&class)?)));
    let packages = numbers.packages.iter().filter(|((of, _), _)| *of == class);
    let list = commas(combat.chain(packages.map(|((_, package), value)| format!("{} {value}", word(package)))));
    if list.is_empty() { None } else { Some(t!(sheet_class, class, list)) }
}

/// The lines of feats, techniques and languages.
fn learned(Adventurer { build, .. }: &Adventurer, options: Options) -> Vec<String> {
    let feats = build.feats.iter().map(|feat| escape(&marked_feat(&feat.name))).collect_vec();
    let mut lines = listed(with_open_slots(feats, build.open_slots(options).len()), |list| t!(sheet_feats, list));
    let automatic = build.automatic_feats(options).into_iter().map(marked_feat);
    lines.extend(listed(automatic, |list| t!(sheet_automatic_feats, list)));
    lines.extend(techniques(build, options));
    lines.extend(languages(build));
    lines
}

/// A line for each kind of technique, with its own open slots.
fn techniques(build: &Build, options: Options) -> Vec<String> {
    let kind_of = |held: &HeldTechnique| match Technique::find(&held.name, options.edition) {
        Some(known) => Some(known.kind),
        None => held.class?.teaches(),
    };
    let mut by_kind =
        build.techniques.iter().map(|it| (kind_of(it), escape(&marked_lesson(&it.name)))).into_group_map();
    let open = build.open_technique_slots(options);
    let mut lines = Vec::new();
    for kind in TechniqueKind::ALL {
        let names = by_kind.remove(&Some(kind)).unwrap_or_default();
        let slots = open.get(&kind.class()).copied().filter(|_| kind.class().teaches() == Some(kind));
        lines.extend(listed(with_open_slots(names, slots.unwrap_or(0)), |list| t!(sheet_techniques, kind, list)));
    }
    lines.extend(listed(by_kind.remove(&None).unwrap_or_default(), |list| t!(sheet_other_techniques, list)));
    lines
}

/// The line of languages, each once with its skills. A race's are left out until one is chosen beside them.
fn languages(build: &Build) -> Vec<String> {
    let known = if build.languages.is_empty() { Vec::new() } else { build.known_languages() };
    let mut names = Vec::new();
    for name in known.iter().map(|it| &it.name).unique() {
        let skills = known.iter().filter(|it| it.name == *name).map(|it| it.skill).collect_vec();
        names.push(escape(&language_name(name, &skills)));
    }
    listed(with_open_slots(names, build.open_language_slots().total()), |list| t!(sheet_languages, list))
}

fn with_open_slots(mut names: Vec<String>, count: usize) -> Vec<String> {
    if count > 0 {
        names.push(t!(sheet_open_slots, count));
    }
    names
}
