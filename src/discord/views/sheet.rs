//! A character's card.

use itertools::Itertools;
use rules::sword_world::{Ability, Class, Numbers, STARTING_GOLD, bonus, title};

use super::{bold, escape, small, steps, user, wrap};
use crate::actions::history::reports::Sheet;
use crate::discord::buttons::{Button, View};
use crate::discord::reply::Reply;
use crate::record::{Adventurer, Balance, Campaign, Character, Holding, Status};
use crate::refusal::fault;
use crate::words;
use crate::words::{count, number, signed};

const BAR: i64 = 10;

pub fn sheet(Sheet { campaign, character, holdings }: &Sheet, page: u32) -> Reply {
    let mut lines = card(campaign, character, holdings);
    let mut reply = Reply::public(bold(&character.name)).of(campaign.id);
    if character.is_waiting() {
        lines.extend(faults(campaign, character));
        reply = reply.buttons([("Approve", Button::Approve(character.id))]);
    } else {
        reply =
            reply.buttons(steps::of(campaign, character, holdings, false).into_iter().flat_map(|step| step.buttons));
    }
    let history = View::History(Some(character.id), None).open();
    reply.buttons([("History", history)]).paged(lines, page, View::Sheet(character.id).pages())
}

pub fn card(campaign: &Campaign, character: &Character, holdings: &[Holding]) -> Vec<String> {
    let mut lines = match &character.adventurer {
        Some(adventurer) => sword_world(campaign, character, adventurer, holdings),
        None => progress(campaign, character),
    };
    lines.push(small(format!("Played by {}{}", user(character.player, "nobody"), status_note(character))));
    lines
}

/// ` · dead`, where there is anything to say.
pub fn status_note(character: &Character) -> String {
    let status = (character.status != Status::Active).then(|| character.status.into());
    status
        .into_iter()
        .chain(character.is_waiting().then_some("waits for approval"))
        .map(|it: &str| format!(" · {it}"))
        .collect()
}

/// What a GM should know before approving.
pub fn faults(campaign: &Campaign, character: &Character) -> Vec<String> {
    let faults = character.adventurer.iter().flat_map(|it| it.build.faults(campaign.settings.feat_rules));
    let mut lines: Vec<String> = faults.map(|it| format!("⚠️ Outside the rules: {}", escape(&fault(&it)))).collect();
    let (gold, rolls) = (character.balance(Balance::Gold), character.balance(Balance::GrowthRolls));
    let starts = [
        (Balance::XpTotal, campaign.worth_of(character), campaign.starting_xp()),
        (Balance::Gold, gold, STARTING_GOLD),
        (Balance::Reputation, character.balance(Balance::Reputation), 0),
        (Balance::GrowthRolls, rolls, 0),
    ];
    for (balance, has, new) in starts.into_iter().filter(|&(_, has, new)| character.is_waiting() && has > new) {
        lines.push(format!("⚠️ Starts with {}, where a new character has {}", balance.amount(has), number(new)));
    }
    lines
}

/// The level, and a bar to the next.
pub fn progress(campaign: &Campaign, character: &Character) -> Vec<String> {
    let (xp, progress) = (character.xp_total, campaign.settings.levels.progress(character.xp_total));
    let (filled, ahead) = match progress.next {
        Some(next) => {
            let filled = (xp - progress.floor) * BAR / (next - progress.floor).max(1);
            (filled, format!("{} XP more for level {}", number(next - xp), progress.level.saturating_add(1)))
        }
        None => (BAR, "the top level".to_owned()),
    };
    let bar: String = (0..BAR).map(|cell| if cell < filled { '▰' } else { '▱' }).collect();
    vec![format!("Level **{}** · {} XP", progress.level, number(xp)), format!("{bar} {ahead}")]
}

pub fn confirm_deletion(character: &Character) -> Reply {
    let heading = format!("Delete {} for good?", bold(&character.name));
    let warning = "The sheet and their own history are erased, and their name and player go from the entries that \
                   they share. \
                   This cannot be undone. To keep the record, retire them with /character status instead.";
    Reply::private(heading).lines([warning.to_owned()]).buttons([("Delete", Button::DeleteCharacter(character.id))])
}

fn sword_world(
    campaign: &Campaign,
    character: &Character,
    adventurer: &Adventurer,
    holdings: &[Holding],
) -> Vec<String> {
    let (build, numbers) = (&adventurer.build, adventurer.build.numbers());
    let identity = [build.race.as_deref().map(escape), Some(format!("Level **{}**", build.level()))];
    let mut lines = vec![identity.into_iter().flatten().join(" · ")];
    lines.extend((!build.classes.is_empty()).then(|| words::classes(&build.classes)));

    let items = |bonus: i32| if bonus == 0 { String::new() } else { format!(" ({} bonus)", signed(bonus)) };
    lines.push(format!(
        "HP **{}**{} · MP **{}**{}",
        numbers.max_hp,
        items(build.hp_bonus),
        numbers.max_mp,
        items(build.mp_bonus)
    ));
    lines.push(format!("Fortitude {} · Willpower {}", numbers.fortitude, numbers.willpower));
    let score = |it: &Ability| {
        format!("{} {} ({})", &it.name()[..3], build.abilities[*it], signed(bonus(build.abilities[*it])))
    };
    lines.extend(Ability::ALL.chunks(3).map(|row| row.iter().map(score).join(" · ")));
    lines
        .push(format!("Move {} / {} / {} m", numbers.movement.limited, numbers.movement.normal, numbers.movement.full));
    lines.push(format!("Initiative {} · Monster Knowledge {}", numbers.initiative, numbers.monster_knowledge));
    lines.extend(build.classes.keys().filter_map(|&class| class_checks(class, &numbers)));

    let slots = build.open_slots().len();
    let feats = build.feats.iter().map(|feat| escape(&feat.name)).chain((slots > 0).then(|| count(slots, "open slot")));
    lines.extend(wrap("**Feats:** ", feats, ", "));
    let automatic = build.automatic_feats(campaign.settings.sword_world());
    lines.extend(wrap("**Automatic:** ", automatic.into_iter().map(str::to_owned), ", "));

    lines.push(format!("XP **{}** to spend, of {} earned", number(adventurer.xp_unspent), number(character.xp_total)));
    let reputation = adventurer.reputation;
    lines.push(format!("Gold {} · Reputation {} ({})", number(adventurer.gold), number(reputation), title(reputation)));
    let owed = [(holdings.iter().map(|it| it.shards).sum(), "Sword Shard"), (adventurer.rolls_owed, "growth roll")];
    lines.extend(wrap(
        "Waiting: ",
        owed.into_iter().filter(|&(many, _)| many > 0).map(|(many, what)| count(many, what)),
        ", ",
    ));
    lines
}

/// `Fighter: accuracy 5, evasion 5, extra damage 5`.
fn class_checks(class: Class, numbers: &Numbers) -> Option<String> {
    let tables = [
        ("accuracy", &numbers.accuracy),
        ("evasion", &numbers.evasion),
        ("extra damage", &numbers.extra_damage),
        ("Magic Power", &numbers.magic_power),
    ];
    let combat = tables.into_iter().filter_map(|(what, table)| Some(format!("{what} {}", table.get(&class)?)));
    let package = |it: Ability| Some(format!("with {} {}", &it.name()[..3], numbers.packages.get(&(class, it))?));
    let checks = combat.chain(Ability::ALL.into_iter().filter_map(package)).join(", ");
    (!checks.is_empty()).then(|| format!("**{}:** {checks}", class.name()))
}
