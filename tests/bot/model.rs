//! Seeded random play in each system, with the record's invariants checked after every step.

use std::collections::BTreeMap;

use itertools::Itertools;
use playground::Reply;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::edits::assert_no_bug;
use crate::process::DAY;
use crate::table::{OWN_RULES, SCORES, Table, items};

const SEEDS: u64 = 2;
const STEPS: usize = 150;
const STEPS_AFTER_EDITS: usize = 30;

/// `?` is a value from autocomplete, which must then be accepted. `%` and `§` are names, `$` a party and `&` a
/// number. A command that names nobody to run it is run by anyone.
const COMMON: &[&str] = &[
    "/award xp party:$ amount:&00",
    "/award xp party:$ amount:-&0",
    "/session-start party:$",
    "/session-start party:all",
    "/session-party add:% ",
    "/session-party remove:%",
    "/session-cancel",
    "/tally misc amount:& reason:Riddle",
    "/tally remove line:?",
    "/character status character:% status:dead",
    "/character status character:% status:active",
    "/character status character:% status:active",
    "/character transfer character:% player:@Cy",
    "/character transfer character:% player:@Dee",
    "/character rename character:% name:Fox&",
    "/campaign currency name:Renown",
    "/campaign currency name:Renown give:own cap:&",
    "/campaign currency name:Renown remove:true",
    "/award currency party:$ amount:&.25 currency:Renown",
    "/award gold party:$ amount:&0",
    "/spend amount:&.5 reason:A favour currency:Renown character:%",
    "/give to:§ amount:& character:%",
    "/give to:§ amount:0.&5 currency:Renown character:%",
    "/request amount:&0 reason:A song character:%",
    "/request amount:& reason:A gem currency:gold character:%",
    "/approve request:?",
    "/decline request:?",
    "/session-amend xp:&00 gold:&",
    "/character link character:% sheet:https://example.org/&",
    "Gm: /import name,xp,gold,Renown|Wolf,&00,,&.5|Mira,,&,",
    "Cy: /import name,xp,gold|Bran,&00,&",
    "/posting set channel:#table xp:&",
    "/posting set channel:#table xp:&0",
    "/posting clear channel:#table",
    "/campaign set setting:posting-weekly-cap value:&0",
    "/campaign check",
    "/away days:&",
    "/posting earn to:shared",
    "/posting name name:Shadow& character:%",
    "/posting name name:Shadow&",
    "/award xp party:all amount:&",
    "/award item party:$ item:Rope count:&",
    "/award item party:% item:rope count:-1",
    "/item buy item:Rope price:1 count:& character:%",
    "/item sell item:Rope price:& character:%",
    "/item use item:Rope character:%",
    "/item give to:§ item:Rope count:& character:%",
    "/session-end goal:true party:$ loot:Rope x&; Wand",
    "/item take character:% item:?",
    "Gm: /import name,items|Wolf,Rope x&; Lamp",
    "Dee: /session-end goal:true party:% xp:&00 gold:&000 gm-character:§",
    "Dee: /undo",
    "Ann: /undo",
    "delete",
    "restart",
    "week",
    "post",
    "post",
    "undo",
    "undo",
    "undo",
];

const SWORD_WORLD: &[&str] = &[
    "/award xp party:all amount:&000",
    "/award reputation party:$ amount:&0",
    "/spend amount:& reason:A title currency:reputation character:%",
    "/rank character:% to:?",
    "/bank deposit amount:& character:%",
    "/bank withdraw amount:& character:%",
    "/bank lend amount:& character:%",
    "/bank repay amount:& character:%",
    "/levelup character:% class:Bard",
    "/learn character:% name:?",
    "/grow character:% count:2 prefer:Strength, Spirit",
    "/character edit character:% field:agility-bonus value:& reason:Ring",
    "/campaign set setting:edition value:2.5",
    "/session-amend base-xp:&00 reputation:& growth:&",
    "/session-amend goal:false",
    "Gm: /import name,strength,reputation|Wolf,2&,&00",
    "/award reputation party:$ amount:-&",
    "/award shards party:$ amount:&",
    "/award growth party:$ amount:1",
    "/award growth party:% amount:-1",
    "/spend amount:& reason:Ale character:%",
    "/tally fumble character:%",
    "/tally loot value:& shards:1",
    "/session-end goal:true gold:& shards:2",
    "/session-end goal:false party:$ fallen:%",
    "/levelup character:% class:?",
    "/levelup character:% class:Fighter",
    "/levelup character:% class:Fighter",
    "/feat character:% name:?",
    "/levelup character:% class:Scout to:3",
    "/feat character:% name:?",
    "/grow character:%",
    "/claim-shards holding:?",
    "/character edit character:% field:vitality value:& reason:Slip",
    "/character edit character:% field:feats value:Block, Cover reason:Slip",
    "/campaign set setting:feat-rules value:revised",
    "/campaign set setting:feat-rules value:core",
    "/campaign set setting:experience-table value:later-books",
    "button",
    "button",
    "button",
    "button",
];

const ROLEMASTER: &[&str] = &[
    "/tally foe name:Orc level:3 count:2",
    "/tally critical character:% severity:C foe:?",
    "/tally critical character:% severity:E foe:Troll level:9",
    "/tally kill character:% foe:?",
    "/tally spell character:% level:&",
    "/tally maneuver character:% difficulty:hard skill:&0",
    "/tally idea character:%",
    "/session-end xp:&00",
    "/campaign set setting:spell-points value:formula",
];

const LEVEL_TABLE: &[&str] = &[
    "/session-end xp:&00",
    "/session-end xp:&00 party:$",
    "/award level party:$",
    "/campaign set setting:levels value:pathfinder2e",
    "/campaign set setting:levels value:0, &0, 500, &000",
];

const OWN_GAME: &[&str] = &[
    "/reward name:Quest party:$ count:&",
    "/reward name:Chore party:%",
    "/reward name:Job party:%",
    "/session-end party:$ reward:Quest count:&",
    "/session-amend count:&",
    "/raise character:% trait:Might",
    "/raise character:% trait:Climb group:Skill to:&",
    "/raise character:% trait:Climb group:Skill to:&",
    "/mark character:% trait:?",
    "/mark character:% trait:?",
    "/grow character:%",
    "/grow character:%",
    "/character trait character:% trait:Wits rating:& reason:Slip",
    "/spend amount:& reason:A favour currency:XP character:%",
    "/posting bonus role:@Staff percent:&0",
];

/// Each has one character at first. Dee is a GM and no manager.
const PLAYERS: [(&str, &str); 4] = [("Ann", "Wolf"), ("Bob", "Mira"), ("Cy", "Bran"), ("Dee", "Vex")];

/// The commands by which any player's character can gain something.
const PLAYERS_OWN: &[&str] = &[
    "/item buy",
    "/item take",
    "/raise",
    "/reward name:Chore",
    "/levelup",
    "/feat",
    "/learn",
    "/grow",
    "/rank",
    "/claim-shards",
    "/bank deposit",
    "/bank withdraw",
    "/bank repay",
    "/tally fumble",
];

#[tokio::test]
async fn sword_world() {
    play("sword-world", &format!("{SCORES} classes:Fighter 2 xp:0"), "", SWORD_WORLD).await;
}

#[tokio::test]
async fn rolemaster() {
    play("rolemaster", "", "", ROLEMASTER).await;
}

#[tokio::test]
async fn level_table() {
    play("level-table", "", "", LEVEL_TABLE).await;
}

#[tokio::test]
async fn own_game() {
    play("level-table", "", OWN_RULES, OWN_GAME).await;
}

async fn play(system: &str, sheet: &str, rules: &str, own_moves: &[&str]) {
    let moves = [COMMON, own_moves].concat();
    for seed in 0..SEEDS {
        let t = Table::on_monday(false).await;
        let mut random = StdRng::seed_from_u64(seed);
        t.seed_dice(seed);
        let mut bot = t.serve(|_| ()).await;
        t.all_ok(&format!(
            "Gm: /campaign create name:Raxia system:{system}
             Gm: /campaign gm user:@Dee
             Gm: /campaign currency name:Downtime weekly:1"
        ))
        .await;
        t.guild.role("Staff");
        t.play(rules).await;
        for (player, name) in PLAYERS {
            t.ok(&t.guild.member(player), &format!("/character create name:{name} {sheet}")).await;
        }
        let set_up = t.last_entry().await;
        let mut changes = 0;
        let mut before = campaign(&t).await;
        for step in 0..STEPS {
            let template = *moves.choose(&mut random).unwrap();
            let context = format!("seed {seed}, step {step}, {template}");
            let after = match template {
                "restart" => {
                    bot.stop().await;
                    bot = t.serve(|_| ()).await;
                    let after = campaign(&t).await;
                    assert_eq!(after, before, "{context}");
                    after
                }
                "week" => {
                    t.later(DAY * 7).await;
                    let after = campaign(&t).await;
                    assert_ne!(after["paid_up_to"], before["paid_up_to"], "{context}");
                    after
                }
                "delete" => {
                    replace_someone(&t, &before, sheet, &mut random).await;
                    campaign(&t).await
                }
                _ => {
                    let after = take_step(&t, template, &before, set_up, &mut random, &context).await;
                    changes += usize::from(after != before);
                    after
                }
            };
            check_balances(&after, &context);
            before = after;
        }
        assert!(changes > STEPS / 4, "only {changes} steps did anything");

        assert_comes_back(&t, seed).await;

        let last = campaign(&t).await;
        let edited = t.with_edited_files(&mut random).await;
        edited.guild.role("Staff");
        for template in moves.sample(&mut random, STEPS_AFTER_EDITS).filter(|it| it.starts_with('/')) {
            assert_no_bug(&edited.run(&edited.gm, &filled(template, &last, &mut random).replace('?', "1")).await);
        }
        assert_comes_back(&edited, seed).await;
    }
}

/// Makes a move, and sometimes undoes it. Gives the campaign as it then is.
async fn take_step(
    t: &Table,
    template: &str,
    before: &Value,
    set_up: i64,
    random: &mut StdRng,
    context: &str,
) -> Value {
    let (name, template) = match template.split_once(": /") {
        Some((name, _)) => (name, &template[name.len() + 2..]),
        None if template.starts_with('/') => {
            (*["Gm", "Gm", "Gm", "Dee", "Dee", "Ann"].choose(random).unwrap(), template)
        }
        None => ("Gm", template),
    };
    let Some(reply) = act(t, name, template, before, set_up, random).await else { return campaign(t).await };
    let context = format!("{context}, by {name}:\n{reply}");
    let after = campaign(t).await;
    assert_eq!(reply.is_private(), after == *before, "only a public post changes anything: {context}");
    if name == "Dee" {
        check_own_gains(t, template, [before, &after], &context);
    }
    if after != *before && !template.contains("undo") && random.random_ratio(1, 4) {
        t.ok(&t.gm, &format!("/undo entry:{}", items(&after["history"]).last().unwrap()["entry"])).await;
        let undone = campaign(t).await;
        assert_eq!(state(&undone), state(before), "an undo did not restore: {context}");
        return undone;
    }
    after
}

/// A plain GM's own characters gain nothing by their acts but what a player's could, and a bounded reward.
fn check_own_gains(t: &Table, template: &str, [before, after]: [&Value; 2], context: &str) {
    let dee = t.guild.member("Dee").id().to_string();
    let history = items(&after["history"]);
    let is_players = |entry: &Value| {
        let kinds = "spent bought feat-taken learned rank-bought banked growth-chosen tallied struck status-set raised traded item-used";
        entry["actor"] == dee && kinds.split(' ').any(|kind| entry["event"]["kind"] == kind)
    };
    let newest = history.last().unwrap();
    let undoes_a_slip =
        history.iter().filter(|it| it["undone_by"] == newest["entry"]).exactly_one().is_ok_and(is_players);
    if undoes_a_slip || PLAYERS_OWN.iter().any(|command| template.starts_with(command)) {
        return;
    }
    for new in items(&after["characters"]).iter().filter(|it| it["player"] == dee) {
        let old = items(&before["characters"]).iter().find(|it| it["id"] == new["id"]).unwrap();
        assert!(old["player"] == dee && (new["status"] != "active" || old["status"] == "active"), "{context}");
        let number = |sheet: &Value, key: &str| sheet.pointer(key).and_then(Value::as_f64).unwrap_or(0.0);
        let gain = |key: &str| number(new, key) - number(old, key);
        if template.contains("gm-character") || template.starts_with("/session-amend") {
            let span = span_at(before, number(old, "/level") as usize);
            assert!(gain("/xp_total") <= span && gain("/gold") <= 10.0 * span, "{context}");
            continue;
        }
        // A gift between two of their own needs a currency that allows it.
        let currencies = if template.starts_with("/give") { &[][..] } else { &["/currencies/Renown"] };
        let keys = [
            "/xp_total",
            "/xp_unspent",
            "/gold",
            "/reputation",
            "/growth_rolls_owed",
            "/abilities/vitality",
            "/items/Rope",
        ];
        assert!(keys.iter().chain(currencies).all(|key| gain(key) <= 0.0), "{old} became {new}: {context}");
    }
}

/// No less than the XP from a level to the next, by the tables that these moves can set.
fn span_at(campaign: &Value, level: usize) -> f64 {
    match campaign["system"].as_str().unwrap() {
        "sword-world" => 3000.0,
        "rolemaster" => 10_000.0 * level.div_ceil(5) as f64,
        _ if campaign["settings"]["levels"] == "dnd5e" && level <= 2 => 300.0 * level as f64,
        _ => 50_000.0,
    }
}

/// Deletes a character, and has their player make another.
async fn replace_someone(t: &Table, campaign: &Value, sheet: &str, random: &mut StdRng) {
    let name = *names(campaign).choose(random).unwrap();
    let player = PLAYERS.choose(random).unwrap().0;
    t.play(&format!("Gm: /character delete character:{name}\nGm: [Delete]")).await;
    t.all_ok(&format!("{player}: /character create name:{name} {sheet}")).await;
}

fn names(campaign: &Value) -> Vec<&str> {
    items(&campaign["characters"]).iter().map(|it| it["name"].as_str().unwrap()).collect()
}

/// Whatever is stored can be exported and imported again.
async fn assert_comes_back(t: &Table, seed: u64) {
    let moved = t.elsewhere();
    moved.import(&moved.gm, t.export_file().await).await;
    assert_eq!(moved.export().await, t.export().await, "seed {seed}");
}

fn filled(template: &str, campaign: &Value, random: &mut StdRng) -> String {
    let names = names(campaign);
    let size = random.random_range(1..=3);
    let party: Vec<&str> = names.sample(random, size).copied().collect();
    template
        .replace('%', party[0])
        .replace('§', names.choose(random).unwrap())
        .replace('$', &party.join(", "))
        .replace('&', &random.random_range(1..=9).to_string())
}

/// None if the move has nothing to act on.
async fn act(
    t: &Table,
    name: &str,
    template: &str,
    campaign: &Value,
    set_up: i64,
    random: &mut StdRng,
) -> Option<Reply> {
    if template == "undo" {
        let stands = |entry: &&Value| {
            let is_lasting = ["undid", "created", "erased"].iter().any(|kind| entry["event"]["kind"] == *kind);
            entry["entry"].as_i64() > Some(set_up) && entry["undone_by"].is_null() && !is_lasting
        };
        let standing: Vec<&Value> = items(&campaign["history"]).iter().filter(stands).collect();
        let asked = t.run(&t.gm, &format!("/undo entry:{}", standing.choose(random)?["entry"])).await;
        let is_refused = asked.is_private() && asked.buttons().is_empty();
        let excuses = ["clashes with line", "Renown", "no longer in the campaign", "has that name"];
        assert!(!is_refused || excuses.iter().any(|why| asked.text().contains(why)), "{asked}");
        return Some(if asked.is_private() && !is_refused {
            t.press(&t.gm, &asked.button("Undo all")).await
        } else {
            asked
        });
    }
    if template == "post" {
        [&t.ann, &t.bob, &t.cy].choose(random)?.say(&t.channel, "A post");
        let due = |export: &Value| {
            items(&export["characters"]).iter().map(|it| it["posting_xp_due"].as_i64().unwrap()).sum::<i64>()
        };
        let total = |export: &Value| {
            items(&export["characters"]).iter().map(|it| it["xp_total"].as_i64().unwrap()).sum::<i64>()
        };
        let (before, reply, after) =
            (self::campaign(t).await, t.run(&t.gm, "/posting pay").await, self::campaign(t).await);
        assert_eq!((total(&after), due(&after)), (total(&before) + due(&before), 0), "{reply}");
        return Some(reply);
    }
    if template == "button" {
        let name = *names(campaign).choose(random).unwrap();
        let pending = t.run(&t.gm, &format!("/pending character:{name}")).await;
        let mut reply = t.gm.press(pending.buttons().choose(random)?).await.unwrap();
        // Loot and several pools of shards are listed first, and then it may ask who takes it, or how many.
        while reply.is_private() {
            reply = match (reply.options().choose(random), reply.buttons().choose(random)) {
                (Some(option), _) => t.gm.choose(option).await.unwrap(),
                (None, Some(button)) => t.gm.press(button).await.unwrap(),
                (None, None) => break,
            };
        }
        assert!(!reply.is_private(), "what a button offered was refused:\n{reply}");
        return Some(reply);
    }
    let who = t.guild.member(name);
    let line = filled(template, campaign, random);
    if line.starts_with("/import") {
        return Some(update(t, name, &line).await);
    }
    let Some(unfinished) = line.strip_suffix('?') else { return Some(t.run(&who, &line).await) };
    let reply = t.run(&who, &format!("{unfinished}{}", t.suggest(&who, unfinished).await.choose(random)?)).await;
    // Autocomplete for a foe is about the foe, and the character may be outside the party.
    assert!(
        name != "Gm"
            || !reply.is_private()
            || ["not in this party", "is retired"].iter().any(|why| reply.text().contains(why)),
        "{line} offered what it refuses:\n{reply}"
    );
    Some(reply)
}

/// Takes an update from its preview as far as it goes: a player's is then approved.
async fn update(t: &Table, name: &str, line: &str) -> Reply {
    let mut reply = t.play(&format!("{name}: {line}")).await.remove(0).1;
    for (who, label) in [(t.guild.member(name), "Update"), (t.gm.clone(), "Approve")] {
        if reply.buttons().iter().any(|button| button.label == label) {
            reply = t.press(&who, &reply.button(label)).await;
        }
    }
    reply
}

async fn campaign(t: &Table) -> Value {
    t.export().await["campaigns"][0].take()
}

/// All that an undo must restore: the sheets, shards, settings, and the open sessions with their standing lines.
fn state(campaign: &Value) -> Value {
    let open = items(&campaign["sessions"]).iter().filter(|session| session["state"] == "open").map(|session| {
        let lines: Vec<_> = items(&session["tally"]).iter().filter(|line| line["struck"] == false).collect();
        json!([session["session"], session["party"], lines])
    });
    json!([
        campaign["characters"],
        campaign["holdings"],
        campaign["settings"],
        campaign["requests"],
        campaign["loot"],
        open.collect::<Vec<_>>()
    ])
}

/// Each balance is the sum of the entries that stand, and equally of all entries. None is negative, and the XP
/// earned is what was spent plus what is left.
fn check_balances(campaign: &Value, context: &str) {
    // In hundredths.
    let number = |value: &Value| (value.as_f64().unwrap_or(0.0) * 100.0).round() as i64;
    let (mut all, mut standing) = (BTreeMap::<_, i64>::new(), BTreeMap::<_, i64>::new());
    for entry in items(&campaign["history"]) {
        let stands = entry["undone_by"].is_null() && entry["event"]["kind"] != "undid";
        for part in items(&entry["parts"]) {
            let id = number(&part["character"]);
            let moves = items(&part["changes"]).iter().filter_map(|it| {
                Some((it["balance"].as_str().or(it["item"].as_str())?, number(&it["to"]) - number(&it["from"])))
            });
            let spent = ("spent", items(&entry["event"]["prices"]).iter().map(number).sum());
            for (balance, amount) in moves.chain([spent]) {
                *all.entry((id, balance)).or_default() += amount;
                *standing.entry((id, balance)).or_default() += if stands { amount } else { 0 };
            }
        }
    }
    for character in items(&campaign["characters"]) {
        let sum =
            |sums: &BTreeMap<_, i64>, balance| sums.get(&(number(&character["id"]), balance)).copied().unwrap_or(0);
        let keys =
            [("xp-total", "xp_total"), ("xp-unspent", "xp_unspent"), ("gold", "gold"), ("reputation", "reputation")];
        let currencies = [
            ("currency:Renown", "currencies/Renown"),
            ("savings", "currencies/Savings"),
            ("debt", "currencies/Debt"),
            ("Wand", "items/Wand"),
        ];
        for (balance, key) in keys.into_iter().chain([("growth-rolls", "growth_rolls_owed")]).chain(currencies) {
            let has = character.pointer(&format!("/{key}")).map_or(0, number);
            assert!(has >= 0, "{key} is negative: {context}");
            assert_eq!([sum(&all, balance), sum(&standing, balance)], [has; 2], "{key} of {character}: {context}");
        }
        if campaign["system"] == "sword-world" {
            // Everyone starts as Fighter 2, which is worth 2,000.
            let spent = 200_000 + sum(&standing, "spent");
            assert_eq!(number(&character["xp_total"]), spent + number(&character["xp_unspent"]), "{context}");
        }
    }
}
