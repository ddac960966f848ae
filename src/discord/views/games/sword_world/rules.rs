//! The rules pages of Sword World.

use itertools::Itertools;
use rules::sword_world::{
    Ability, Build, Class, Edition, FUMBLE_XP, FeatRules, GOAL_MET_XP, GOAL_MISSED_XP, MAX_LEVEL, MONSTER_XP, Race,
    Rank, SEASONED, TITLES, Table, price,
};

use crate::discord::views::games::sword_world::effects::effect;
use crate::discord::views::markdown::{listed, small};
use crate::discord::views::rules::parts::{Topic, dice, table};
use crate::record::games::sword_world::SwordWorldSetting;
use crate::record::{Balance, Campaign, Setting, Settings, System};
use crate::text::games::sword_world::marked_feat;
use crate::text::{all_of, commas, number, t, terms, word};

pub const TOPICS: &[Topic] = &[
    ("sessions", sessions),
    ("levels", levels),
    ("feats", feats),
    ("techniques", techniques),
    ("growth", growth),
    ("shards", shards),
    ("races", races),
    ("dice", |settings| [dice(settings), vec![t!(rules_power_rolls)]].concat()),
];

/// The ranks that are shown: all with names of their own, and the first with a star.
const SHOWN_RANKS: usize = 9;

fn sessions(settings: &Settings) -> Vec<String> {
    let campaign = Campaign { settings: settings.clone(), ..Campaign::stand_in(System::SwordWorld) };
    let [xp, gold] = [Balance::XpTotal, Balance::Gold].map(|it| campaign.starting(&it));
    vec![
        t!(rules_sessions, met = GOAL_MET_XP, missed = GOAL_MISSED_XP, monster = MONSTER_XP, failure = FUMBLE_XP),
        t!(rules_new_character, xp, gold),
    ]
}

fn levels(settings: &Settings) -> Vec<String> {
    let row = |level: u8| {
        let prices = [Table::Major, Table::Minor].map(|table| number(price(table, level, settings.sword_world())));
        [level.to_string()].into_iter().chain(prices).collect()
    };
    let options = settings.sword_world();
    let classes = |table| sold(settings).filter(move |class| class.table() == table).map(word);
    let mut lines = vec![t!(rules_buying), table(&t!(rules_prices_heads), (1..=MAX_LEVEL).map(row))];
    lines.extend(listed(classes(Table::Major), |classes| t!(rules_major, classes)));
    lines.extend(listed(classes(Table::Minor), |classes| t!(rules_minor, classes)));
    if let Some(cap) = options.level_cap {
        lines.push(t!(rules_level_cap, cap));
    }
    let value = terms::setting_value(&settings.get(Setting::from(SwordWorldSetting::ExperienceTable)));
    if settings.sword_world().edition == Edition::V2_0 {
        lines.push(small(t!(rules_experience_table, value)));
    }
    lines
}

/// The classes that the campaign sells.
fn sold(settings: &Settings) -> impl Iterator<Item = Class> {
    Class::ALL.into_iter().filter(|&class| settings.sword_world().offers(class))
}

fn feats(settings: &Settings) -> Vec<String> {
    let replacing = match (settings.sword_world().edition, settings.sword_world().feat_rules) {
        (Edition::V2_5, _) => t!(rules_feats_2_5),
        (Edition::V2_0, FeatRules::Core) => t!(rules_feats_core),
        (Edition::V2_0, FeatRules::Revised) => t!(rules_feats_revised),
    };
    let automatic = sold(settings).filter_map(|class| automatic(class, settings));
    [t!(rules_feats), replacing, t!(rules_automatic_feats)].into_iter().chain(automatic).collect()
}

/// What a class gives by itself, found by raising it a level at a time.
fn automatic(class: Class, settings: &Settings) -> Option<String> {
    let at =
        |level| Build { classes: [(class, level)].into(), ..Build::default() }.automatic_feats(settings.sword_world());
    let earned = (1..=MAX_LEVEL).flat_map(|level| at(level).into_iter().map(move |feat| (feat, level)));
    let list = commas(
        earned.unique_by(|&(feat, _)| feat).map(|(feat, level)| t!(aside, text = marked_feat(feat), aside = level)),
    );
    if list.is_empty() { None } else { Some(t!(explained, text = class, explanation = list)) }
}

fn techniques(settings: &Settings) -> Vec<String> {
    let taught = sold(settings).filter_map(|class| Some(t!(explained, text = class, explanation = class.teaches()?)));
    [t!(rules_techniques)].into_iter().chain(taught).chain([t!(rules_languages)]).collect()
}

fn growth(_: &Settings) -> Vec<String> {
    let rows = Ability::ALL.map(|ability| vec![word(ability), ability.die().to_string()]);
    vec![t!(rules_growth_roll), table(&t!(rules_growth_heads), rows), t!(rules_growth)]
}

fn shards(settings: &Settings) -> Vec<String> {
    let mut lines = vec![t!(rules_shards)];
    if settings.sword_world().edition == Edition::V2_0 {
        let titles = TITLES.map(|(from, title)| vec![word(title), number(from)]);
        lines.extend([t!(rules_titles, seasoned = SEASONED), table(&t!(rules_titles_heads), titles)]);
    } else {
        let ranks = Rank::all().take(SHOWN_RANKS).map(|rank| vec![word(rank), number(rank.total_price())]);
        lines.extend([t!(rules_ranks), table(&t!(rules_ranks_heads), ranks)]);
    }
    lines
}

/// The page of races. A variant is listed only where it differs from its race.
fn races(settings: &Settings) -> Vec<String> {
    let traits = |race: Race| {
        let mut traits = race.effects().iter().map(effect).collect_vec();
        if !race.barred().is_empty() {
            traits.push(t!(rules_barred, classes = all_of(race.barred().iter().map(word))));
        }
        if let Some(top) = race.top_level(settings.sword_world().edition) {
            traits.push(t!(rules_race_top, top));
        }
        traits
    };
    let listed_races = Race::ALL.into_iter().filter(|&race| race.base() == race || traits(race) != traits(race.base()));
    let (plain, others): (Vec<Race>, Vec<Race>) = listed_races.partition(|&race| traits(race).is_empty());
    let lines = others.into_iter().map(|race| format!("**{}** {}", word(race), traits(race).join(" · ")));
    lines.chain(listed(plain.into_iter().map(word), |list| t!(rules_plain_races, list))).collect()
}
