//! Every command and every kind of button, tried by everyone.

use std::collections::BTreeSet;

use playground::{Button, Fault, File, MANAGE_GUILD, MANAGE_ROLES, Member, Reply, SEND_MESSAGES};

use crate::process::ANSWER_WINDOW;
use crate::table::{OWN_RULES, SCORES, Table};

/// Cy has no character, Bob plays Mira, and Ann owns Wolf, whom the rows are about. Rival runs another campaign,
/// Keeper was named a GM of this one and Steward a manager, and Manager has Manage Server and Manage Roles.
const EVERYONE: &str = "Cy Bob Ann Rival Keeper Steward Manager";
const OWNER: &str = "Ann Keeper Steward Manager";
const PLAYERS: &str = "Bob Ann";
const GMS: &str = "Keeper Steward Manager";
const MANAGERS: &str = "Steward Manager";
const MANAGER: &str = "Manager";

const SESSION: &str = "Gm: /session-start party:Wolf";
const PAID: &str = "Gm: /session-end goal:true party:Wolf xp:500 gold:9 shards:1";
const SLOT: &str = "Gm: /award xp party:Wolf amount:1500\nAnn: /levelup class:Fighter";
const SHARDS: &str = "Gm: /award shards party:Wolf amount:3";
const ASKED: &str = "Ann: /request amount:9 reason:A song";
const RENOWN: &str = "Gm: /campaign currency name:Renown";
const ENHANCER: &str = "Gm: /award xp party:Wolf amount:500\nAnn: /levelup class:Enhancer";
const FAMOUS: &str = "Gm: /campaign set setting:edition value:2.5\nGm: /award reputation party:Wolf amount:20";
const TWO_CHOICES: &str = "Gm: /award growth party:Wolf amount:2\ndice: 1 2 3 4\nAnn: /grow count:2\nAnn: [Agility]";
const NEWER: &str = "Ann: /import name,xp|Wolf,9\nAnn: [Update]";
const RATE: &str = "Gm: /posting set channel:#table xp:9";
const POSTED: &str = "Ann: posts Wolf waits";
const PROXIED: &str = "Ann: posts as Shadow He waits";
const CROWD: &str = "Gm: /import name,xp|A,0|B,0|C,0|D,0|E,0|F,0|G,0|H,0|I,0\nGm: [Import]";
const ROPE: &str = "Gm: /award item party:Wolf item:Rope";
const LOOT: &str = "Gm: /session-end party:Wolf loot:Wand";
const EARNED: &str = "Gm: /award xp party:Wolf amount:9";
const SKILLED: &str = "Gm: /character trait character:Wolf trait:Climb rating:1 group:Skill reason:Known";
const MARKED: &str = "Ann: /mark trait:Climb";
const ROLLED: &str = "Ann: /character roll name:Lira race:Elf";
const WAITING: &str = "Gm: /campaign set setting:approval value:on
    Ann: /character create name:Cub dexterity:9 agility:9 strength:9 vitality:9 intelligence:9 spirit:9";

/// Every way of saying that the caller may not. A refusal for any other reason would hide a missing check.
const NOT_ALLOWED: &[&str] = &[
    "Only a GM",
    "only a GM",
    "needs Manage Server",
    "Only a manager",
    "only a manager",
    "Manage Server permission",
    "Manage Roles permission",
    "the campaign's creator",
    "someone else's character",
    "none of those characters is yours",
    "None of your characters",
    "Only a holder",
    "Only that session's party",
    "is not your character",
    "None of your names",
    "You have no character",
    "A player can import one character",
    "file is no longer kept",
];

/// What comes first, the command or the `[button]` under the last reply, who may, and what their answer says.
type Row = (&'static [&'static str], &'static str, &'static str, &'static str);

#[rustfmt::skip]
const SWORD_WORLD: &[Row] = &[
    (&[], "/campaign create name:New system:rolemaster", MANAGER, "New begins"),
    (&[], "/campaign use name:Other", MANAGER, "joins the campaign"),
    (&[], "/campaign use name:Raxia", GMS, "joins the campaign"),
    (&[], "/campaign gm user:@Cy", MANAGER, "A new GM"),
    (&[], "/campaign set setting:approval value:on", MANAGERS, "off → on"),
    (&[], "/campaign level-role level:3 role:@Veteran", MANAGER, "A role for level 3"),
    (&[], "/campaign log channel:#other", MANAGERS, "now copied"),
    (&[], "/forget-me", EVERYONE, "Erase yourself"),
    (&[], "/campaign show", EVERYONE, "Managers:"),
    (&[], "/campaign check", GMS, "All is well"),
    (&[], "/campaign delete", MANAGER, "for good?"),
    (&[], "/character create name:New player:@Gm dexterity:9 agility:9 strength:9 vitality:9 intelligence:9 spirit:9", GMS, "New joins"),
    (&[], "/character rename character:Wolf name:Fox", OWNER, "now called Fox"),
    (&[], "/character use character:Wolf", OWNER, "Now playing Wolf"),
    (&[], "/character transfer character:Wolf player:@Cy", GMS, "has a new player"),
    (&[], "/character status character:Wolf status:retired", OWNER, "Wolf retires"),
    (&[], "/character status character:Wolf status:dead", GMS, "has died"),
    (&[], "/character edit character:Wolf field:spirit value:20 reason:Slip", GMS, "13 → 20"),
    (&[WAITING], "/character approve character:Cub", GMS, "Cub is approved"),
    (&[], "/character delete character:Wolf", "Ann Steward Manager", "for good?"),
    (&[PAID], "/character delete character:Wolf", MANAGERS, "for good?"),
    (&[WAITING], "/character decline character:Cub", GMS, "Cub is declined"),
    (&[], "/character roll name:Lira race:Elf", EVERYONE, "rolled for Lira"),
    (&[], "/character link character:Wolf sheet:https://example.org/wolf", OWNER, "shows a link"),
    (&[], "/campaign currency name:Renown", MANAGERS, "A new currency"),
    (&[RENOWN], "/award currency party:Wolf amount:9 currency:Renown", GMS, "0 → 9"),
    (&[PAID], "/give to:Mira amount:9 character:Wolf", OWNER, "9 → 0"),
    (&[], "/request amount:9 reason:A song character:Wolf", OWNER, "asks for 9 XP"),
    (&[ASKED], "/approve request:8", GMS, "0 → 9"),
    (&[ASKED], "/decline request:8", GMS, "is declined"),
    (&[PAID], "/session-amend xp:600", GMS, "1,500 → 1,600"),
    (&[PAID], "/audit", GMS, "1,500 XP"),
    (&[PAID, "Ann: /spend amount:9 reason:Ale"], "/undo entry:9", OWNER, "Undone: #9"),
    (&[ENHANCER], "/learn name:Beetleskin character:Wolf", OWNER, "learns Beetleskin"),
    (&[FAMOUS], "/rank to:Dagger character:Wolf", OWNER, "rank of Dagger"),
    (&[PAID], "/bank deposit amount:9 character:Wolf", OWNER, "Savings 0 → 9"),
    (&[PAID, "Ann: /bank deposit amount:9"], "/bank withdraw amount:9 character:Wolf", OWNER, "Savings 9 → 0"),
    (&[], "/bank lend amount:9 character:Wolf", GMS, "Debt 0 → 9"),
    (&["Gm: /bank lend amount:9 character:Wolf"], "/bank repay amount:9 character:Wolf", OWNER, "Debt 9 → 0"),
    (&[], "/sheet character:Wolf", EVERYONE, "HP **24**"),
    (&[], "/party", EVERYONE, "**Mira**"),
    (&[PAID], "/pending character:Wolf", OWNER, "1 growth roll"),
    (&[], "/history", EVERYONE, "Mira joins"),
    (&[], "/chart character:Wolf", EVERYONE, "XP over time"),
    (&[PAID], "/undo entry:8", GMS, "Undone: #8"),
    (&[], "/rules", EVERYONE, "in force here"),
    (&[], "/help", EVERYONE, "For players"),
    (&[], "/session-start party:Wolf", GMS, "Session started"),
    (&[SESSION], "/session-party add:Mira", GMS, "Mira joined"),
    (&[], "/session-move session:Away", GMS, "The session moves"),
    (&[SESSION], "/session-cancel", GMS, "Session cancelled"),
    (&[SESSION], "/session-end goal:true", GMS, "Session ended"),
    (&[SESSION], "/tally show", EVERYONE, "Tally so far"),
    (&[SESSION, "Ann: /tally fumble"], "/tally remove line:9", OWNER, "struck"),
    (&[SESSION], "/tally fumble character:Wolf", OWNER, "50 XP"),
    (&[SESSION], "/tally monster level:2", GMS, "20 XP"),
    (&[SESSION], "/tally loot value:9", GMS, "9 G"),
    (&[SESSION], "/tally misc amount:9 reason:Riddle", GMS, "9 XP"),
    (&[SESSION], "/tally roleplay amount:9", GMS, "9 XP"),
    (&[], "/award xp party:Wolf amount:9", GMS, "0 → 9"),
    (&[], "/award gold party:Wolf amount:9", GMS, "0 → 9"),
    (&[], "/award reputation party:Wolf amount:9", GMS, "0 → 9"),
    (&[], "/award shards party:Wolf amount:9", GMS, "0 → 9"),
    (&[], "/award growth party:Wolf amount:9", GMS, "0 → 9"),
    (&[PAID], "/spend amount:9 reason:Ale character:Wolf", OWNER, "9 → 0"),
    (&[PAID], "/levelup class:Fighter character:Wolf", OWNER, "reaches Fighter 3"),
    (&[SLOT], "/feat name:Block character:Wolf", OWNER, "learns Block"),
    (&[PAID], "/grow character:Wolf", OWNER, "🎲"),
    (&[PAID], "/claim-shards holding:Wolf", OWNER, "🎲"),
    (&[], "/roll check:Willpower character:Wolf", OWNER, "🎲"),
    (&[], "/posting set channel:#table xp:9", MANAGERS, "9 XP a post"),
    (&[RATE], "/posting clear channel:#table", MANAGERS, "is removed"),
    (&[RATE], "/posting show", EVERYONE, "9 XP a post"),
    (&[RATE, POSTED], "/posting pay", GMS, "0 → 9"),
    (&[], "/posting earn to:shared", PLAYERS, "shared equally"),
    (&[], "/posting name name:Innkeeper", PLAYERS, "is an NPC"),
    (&[], "/posting name name:Shadow character:Wolf", "Ann", "is Wolf"),
    (&[RATE, PROXIED], "/posting name name:Shadow character:Wolf", OWNER, "is Wolf"),
    (&[RATE, PROXIED, "Ann: /pending\nAnn: [Say who it is]"], "[Wolf]", "Ann", "is Wolf"),
    (&[SESSION], "/waiting", EVERYONE, "GM's turn"),
    (&[], "/away days:3", EVERYONE, "is away until"),
    (&["Ann: /away days:3"], "/undo entry:8", OWNER, "no longer away"),
    (&[], "Award XP", GMS, "0 → 9"),
    (&[], "/export", "Bob Ann Rival Keeper Steward Manager", "Your export"),
    (&[], "/import", GMS, "Ready to import 2"),

    (&["Gm: /session-start"], "[Join]", "Bob Ann", "Party: "),
    (&["Gm: /session-start"], "[Begin]", GMS, "The session begins"),
    (&[PAID], "[Roll growth]", OWNER, "🎲"),
    (&[PAID], "[Claim shards]", OWNER, "🎲"),
    (&[PAID], "[Level up]", OWNER, "XP to spend"),
    (&[PAID, "Ann: /pending"], "[Roll growth]", OWNER, "🎲"),
    (&[PAID, "Ann: /pending"], "[Claim shards]", OWNER, "🎲"),
    (&[PAID, "dice: 1 2\nAnn: /grow"], "[Agility]", OWNER, "13 → 14"),
    (&[PAID, "Ann: /levelup"], "[Fighter 3]", OWNER, "reaches Fighter 3"),
    (&[SLOT], "[Pick a feat]", OWNER, "open feat slot"),
    (&[SLOT, "Ann: [Pick a feat]"], "[Block]", OWNER, "learns Block"),
    (&[SLOT, "Gm: /feat name:Moon Dance character:Wolf"], "[Take anyway]", GMS, "learns Moon Dance"),
    (&[RENOWN], "/undo entry:8", MANAGERS, "Undone: #8"),
    (&[PAID, PAID], "[Pay again]", GMS, "Session ended"),
    (&[SESSION, "dice: 1 1\nAnn: /roll check:Willpower"], "[Note the failure]", OWNER, "50 XP"),
    (&[WAITING], "[Approve]", GMS, "Cub is approved"),
    (&[WAITING], "[Decline]", GMS, "Cub is declined"),
    (&[ASKED], "[Approve]", GMS, "0 → 9"),
    (&[ASKED], "[Decline]", GMS, "is declined"),
    (&[SLOT], "[Undo]", OWNER, "Undone"),
    (&["Gm: /session-start", "Ann: [Join]"], "[Leave]", "Ann", "Press **Join**"),
    (&[SHARDS], "[Claim some]", OWNER, "How many"),
    (&[SHARDS, "Ann: [Claim some]"], "[2 Sword Shards]", OWNER, "3 → 1"),
    (&[TWO_CHOICES], "[Strength]", OWNER, "17 → 18"),
    (&[ROLLED], "[Set 2]", OWNER, "Lira joins"),
    (&[ENHANCER], "[Learn]", OWNER, "can learn one"),
    (&[ENHANCER, "Ann: [Learn]"], "[Beetleskin]", OWNER, "learns Beetleskin"),
    (&[ENHANCER, "Gm: /learn name:Moon Skin character:Wolf"], "[Take anyway]", GMS, "learns Moon Skin"),
    (&["Gm: /character edit character:Wolf field:race value:Dwraf reason:Slip"], "[Take anyway]", GMS, "Dwraf"),
    (&[SLOT, "Gm: /undo entry:8"], "[Undo all]", GMS, "Undone"),
    (&["Ann: /character delete character:Wolf"], "[Delete]", "Ann Steward Manager", "**Wolf** has been deleted"),
    (&["Gm: /campaign delete"], "[Delete]", MANAGER, "**Raxia** has been deleted"),
    (&[SLOT, SESSION, "Cy: /history"], "[Older]", EVERYONE, "Raxia begins"),
    (&["Ann: /forget-me"], "[Erase]", "Ann", "You have been erased"),
    (&[], "[Post #8]", GMS, "0 → 9"),
    (&[], "[Import]", "Keeper", "Imported"),
    (&["Keeper: /import name,xp|Wolf,9"], "[Update]", "Keeper", "0 → 9"),
    (&["Keeper: /import name,Score|Wolf,9"], "[Score]", "Keeper", "0 → 9"),
    (&["Ann: /import name,xp|Wolf,9"], "[Update]", "Ann", "waits for a GM"),
    (&[NEWER], "[Approve]", GMS, "0 → 9"),
    (&[NEWER], "[Decline]", GMS, "is declined"),
    (&[NEWER], "/character approve character:Wolf", GMS, "0 → 9"),
    (&[NEWER], "/character decline character:Wolf", GMS, "is declined"),
];

#[rustfmt::skip]
const ROLEMASTER: &[Row] = &[
    (&[], "/award level party:Wolf", GMS, "Level 1 → 2"),
    (&[CROWD, "Gm: /award xp party:all amount:9"], "[Pay all 11]", GMS, "9 XP for Wolf"),
    (&["Gm: /award level party:Wolf\nGm: /campaign set setting:levels value:0, 99999"], "[Apply]", MANAGERS, "Level 2 → 1"),
    (&[SESSION], "/tally foe name:Orc level:1", GMS, "Orc, level 1"),
    (&[SESSION], "/tally hit-points amount:9 character:Wolf", OWNER, "9 XP"),
    (&[SESSION], "/tally critical foe:Orc level:1 severity:A character:Wolf", OWNER, "= 5"),
    (&[SESSION], "/tally critical-taken severity:A character:Wolf", OWNER, "100 XP"),
    (&[SESSION], "/tally kill foe:Orc level:1 character:Wolf", OWNER, "200 XP"),
    (&[SESSION], "/tally spell level:1 character:Wolf", OWNER, "90 XP"),
    (&[SESSION], "/tally maneuver character:Wolf difficulty:hard result:100", GMS, "100 XP"),
    (&[SESSION], "/tally travel miles:9", GMS, "9 XP"),
    (&[SESSION], "/tally money gold:9", GMS, "9 XP"),
    (&[SESSION], "/tally idea character:Wolf", GMS, "An idea"),
];

#[rustfmt::skip]
const LEVEL_TABLE: &[Row] = &[
    (&[], "/campaign news channel:#other", MANAGERS, "news channel"),
    (&[], "/posting bonus role:@Veteran percent:150", MANAGERS, "100% → 150%"),
    (&[], "/award item party:Wolf item:Rope", GMS, "Rope 0 → 1"),
    (&["Gm: /award gold party:Wolf amount:9"], "/item buy item:Rope price:9 character:Wolf", OWNER, "Rope 0 → 1"),
    (&[ROPE], "/item sell item:Rope price:9 character:Wolf", OWNER, "asks to sell"),
    (&[ROPE], "/item use item:Rope character:Wolf", OWNER, "Rope 1 → 0"),
    (&[ROPE], "/item give to:Mira item:Rope character:Wolf", OWNER, "Rope 1 → 0"),
    (&[ROPE], "/item find item:Rope", EVERYONE, "Who has it"),
    (&[LOOT], "/item take item:Wand character:Wolf", OWNER, "Wand 0 → 1"),
    (&[OWN_RULES], "/reward name:Quest party:Wolf count:1", GMS, "0 → 10"),
    (&[OWN_RULES], "/reward name:Chore party:Wolf", OWNER, "0 → 1"),
    (&[OWN_RULES, EARNED], "/raise trait:Might character:Wolf", OWNER, "9 → 5"),
    (&[OWN_RULES], "/character trait character:Wolf trait:Might rating:3 reason:Slip", GMS, "1 → 3"),
    (&[OWN_RULES, SKILLED], "/mark trait:Climb character:Wolf", OWNER, "marks Climb"),

    (&[ROPE, "Ann: /item sell item:Rope price:9"], "[Approve]", GMS, "0 → 9"),
    (&[LOOT, "Gm: [Take Wand]"], "[Wolf]", OWNER, "Wand 0 → 1"),
    (&["Gm: /session-start pick:true\nAnn: [Join]\nGm: [Begin]"], "[Wolf]", GMS, "The session begins"),
    (&["Steward: /import [rewards.Quest]|pays = { xp = 1 }"], "[Apply]", "Steward", "Quest"),
    (&[OWN_RULES, EARNED], "[Raise]", OWNER, "To spend: 9 XP"),
    (&[OWN_RULES, EARNED, "Ann: /raise"], "[Might]", OWNER, "9 → 5"),
    (&[OWN_RULES, EARNED, "Ann: /raise"], "[New]", OWNER, "(form)"),
    (&[OWN_RULES, SKILLED, MARKED, "Gm: /session-end party:Wolf"], "[Roll growth]", OWNER, "Climb"),
    (&[OWN_RULES, SKILLED, MARKED, "Gm: /session-end party:Wolf\nAnn: /sheet"], "[Roll growth]", OWNER, "Climb"),
];

#[tokio::test]
async fn everyone_may_do_just_what_the_table_says() {
    let bot = Table::empty().await;
    bot.seed_dice(1);
    let mut pressed = BTreeSet::new();
    let tables = [("sword-world", SWORD_WORLD), ("rolemaster", ROLEMASTER), ("level-table", LEVEL_TABLE)];
    let rows = tables.iter().flat_map(|&(system, rows)| rows.iter().map(move |row| (system, row)));
    for (system, &(first, action, allowed, success)) in rows.clone() {
        // The refused share one server, since they must leave it as it was. Each of the others needs a fresh one.
        let (may, may_not): (Vec<_>, Vec<_>) =
            EVERYONE.split(' ').partition(|name| allowed.split(' ').any(|it| it == *name));
        for (names, is_allowed) in may.into_iter().map(|name| (vec![name], true)).chain([(may_not, false)]) {
            let (t, last) = prepare(&bot, system, &first.join("\n"), action).await;
            for name in names {
                let (who, last, pressed) = (t.guild.member(name), last.as_ref(), &mut pressed);
                let attempt = attempt(&t, &who, action, last, pressed);
                let reply = if is_allowed { attempt.await } else { t.unchanged(attempt, "").await };
                let said = if reply.form().is_some() { "(form)".to_owned() } else { reply.text() };
                assert_eq!(said.contains(success), is_allowed, "{name}: {action}\n{reply}");
                let is_denied = NOT_ALLOWED.iter().any(|why| reply.text().contains(why));
                assert!(is_allowed || is_denied, "{name} was refused {action} for another reason:\n{reply}");
            }
        }
    }

    let is_tried =
        |command: &String| rows.clone().any(|(_, row)| format!("{} ", row.1).starts_with(&format!("/{command} ")));
    assert_eq!(bot.guild.commands().iter().find(|command| !is_tried(command)), None, "the table lacks a command");
    let kinds = BUTTON_SOURCES.iter().flat_map(|source| source.split("#[serde(rename = \"").skip(1));
    assert_eq!(pressed, kinds.filter_map(|rest| rest.chars().next()).collect(), "the table lacks a kind of button");
}

/// The files that declare the buttons and the views, for the tests that must try each.
pub const BUTTON_SOURCES: [&str; 2] =
    [include_str!("../../src/discord/buttons/mod.rs"), include_str!("../../src/discord/buttons/games/sword_world.rs")];

/// A fresh server whose set-up ends at entry 7, and the last reply of `script`.
async fn prepare(bot: &Table, system: &str, script: &str, action: &str) -> (Table, Option<Reply>) {
    let t = bot.elsewhere();
    t.guild.role("Veteran");
    t.guild.member("Manager").grant(MANAGE_GUILD | MANAGE_ROLES).give(&t.guild.role("Staff"));
    let _ = ["Rival", "Keeper"].map(|name| t.guild.member(name));
    t.guild.member("Steward").give(&t.guild.role("Stewards"));
    let sheet =
        if system == "sword-world" { format!("{SCORES} classes:Fighter 2 feats:Cover xp:0") } else { String::new() };
    t.all_ok(&format!(
        "Gm: /campaign create name:Raxia system:{system}
         Gm: /campaign gm user:@Keeper
         Gm: /campaign gm role:@Stewards manage:true
         Ann: /character create name:Wolf {sheet}
         Bob: /character create name:Mira {sheet}"
    ))
    .await;
    let other = t.within(&t.guild.channel("other"));
    other.all_ok("Gm: /campaign create name:Other system:rolemaster\nGm: /campaign gm user:@Rival").await;
    if action.starts_with("/session-move") {
        t.within(&t.channel.thread("away")).ok(&t.gm, "/session-start title:Away").await;
    }
    if action == "/campaign use name:Raxia" {
        return (t.within(&t.guild.channel("unbound")), None);
    }
    let last = match action {
        "[Import]" => Some(t.preview(&t.guild.member("Keeper"), roster().bytes).await),
        "[Post #8]" => {
            t.playground.fault(Fault::on("/callback").refused(404, 10062));
            t.run_unanswered(&t.gm, &t.channel.clone().deny_bot(SEND_MESSAGES), "/award xp party:Wolf amount:9").await;
            t.later(ANSWER_WINDOW).await;
            Some(t.until_pending_says("could not be posted").await)
        }
        _ => t.play(script).await.pop().map(|(_, reply)| reply),
    };
    (t, last)
}

/// A button is pressed on a copy of its message, so that even those under private ones are tried by everyone.
async fn attempt(t: &Table, who: &Member, action: &str, last: Option<&Reply>, pressed: &mut BTreeSet<char>) -> Reply {
    let Some((label, last)) = action.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).zip(last) else {
        return if action == "Award XP" {
            let opened = who.use_app(action, &t.ann.say(&t.channel, "Wolf waits")).await.unwrap();
            match opened.form() {
                Some(form) => who.submit(&form, &[("XP", "9")]).await.unwrap(),
                None => opened,
            }
        } else if action == "/import" {
            who.run_with(&t.channel, action, roster()).await.unwrap()
        } else {
            t.run(who, action).await
        };
    };
    let mut note_kind = |id: &str| pressed.extend(id.split("{\"").nth(1).and_then(|rest| rest.chars().next()));
    if last.buttons().iter().any(|button: &Button| button.label.starts_with(label)) {
        note_kind(&last.button(label).custom_id);
        who.press(&last.button(label).moved_to(&t.channel)).await.unwrap()
    } else {
        note_kind(&last.option(label).value);
        who.choose(&last.option(label).moved_to(&t.channel)).await.unwrap()
    }
}

fn roster() -> File {
    let text = "name,dexterity,agility,strength,vitality,intelligence,spirit\nA,9,9,9,9,9,9\nB,9,9,9,9,9,9\n";
    File { name: "roster.csv".to_owned(), bytes: text.into() }
}
