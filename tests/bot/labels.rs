//! Discord sometimes sends a suggestion's label in place of its value. Every option that completes must take either.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::table::{OWN_RULES, SCORES, Table, items};

/// Each line ends in an option that completes. The others of its command are tried by other lines.
const SWORD_WORLD: &str = "
    /campaign use name:
    /campaign set setting:feat-rules value:r
    /campaign set setting:time-zone value:tokyo
    /campaign currency weekly:3 name:
    /character create name:New dexterity:9 agility:9 strength:9 vitality:9 intelligence:9 spirit:9 race:
    /character roll name:New race:
    /character roll name:New race:Human background:
    /character roll name:New race:Human class:
    /character rename name:Fox character:
    /character use character:
    /character link sheet:https://example.org character:
    /character transfer player:@Cy character:
    /character status status:dead character:
    /character edit field:spirit value:9 reason:Slip character:
    /character approve character:
    /character decline character:
    /character delete character:
    /sheet character:
    /pending character:
    /posting name name:Innkeeper character:
    /posting name forget:true name:
    /history character:
    /chart character:
    /undo entry:
    /rules topic:
    /roll character:Wolf check:
    /roll character:
    /session-party add:
    /session-party remove:
    /session-party add:Mira session:
    /session-move session:
    /session-cancel session:
    /session-end goal:true session:
    /session-end goal:true fallen:
    /session-end goal:true gm-character:
    /session-amend xp:9000 entry:
    /tally show session:
    /waiting session:
    /tally remove line:
    /tally fumble character:
    /tally misc amount:5 reason:Riddle party:
    /tally roleplay amount:5 party:
    /award xp amount:5 party:W
    /award gold amount:5 party:W
    /award reputation amount:5 party:W
    /award shards amount:5 party:W
    /award growth amount:5 party:W
    /award currency amount:5 currency:Renown party:W
    /award currency amount:5 party:Wolf currency:
    /spend amount:5 reason:Ale character:W
    /spend amount:5 reason:Ale character:Wolf currency:
    /give amount:5 character:Wolf to:M
    /give amount:5 to:Mira character:W
    /give amount:5 to:Mira character:Wolf currency:
    /request amount:5 reason:Ale character:
    /request amount:5 reason:Ale character:Wolf currency:
    /approve request:
    /decline request:
    /levelup character:Wolf class:
    /levelup class:Scout character:W
    /feat character:Wolf name:
    /feat name:Block character:W
    /feat character:Wolf name:Power Strike II replaces:
    /learn character:Wolf name:
    /learn name:Elven character:W
    /grow character:W
    /claim-shards character:W
    /claim-shards character:Wolf holding:
    /rank character:Wolf to:
    /rank to:Dagger character:W
    /bank deposit amount:1 character:W
    /bank withdraw amount:1 character:W
    /bank repay amount:1 character:W
    /bank lend amount:1 character:W";

const ROLEMASTER: &str = "
    /session-start party:M
    /session-end party:M
    /award level party:W
    /tally hit-points amount:5 character:
    /tally critical severity:A character:Wolf foe:
    /tally critical severity:A foe:Orc character:
    /tally critical-taken severity:A character:
    /tally kill character:Wolf level:4 foe:
    /tally kill foe:Orc character:
    /tally spell level:1 character:
    /tally maneuver difficulty:hard result:100 character:
    /tally travel miles:5 party:
    /tally money gold:5 party:
    /tally idea character:
    /tally idea character:Wolf supporters:";

const LEVEL_TABLE: &str = "
    /award item item:Rope party:W
    /award item party:Wolf item:
    /item buy price:1 character:Wolf item:
    /item buy price:1 item:Rope character:Wolf currency:
    /item buy price:1 item:Rope character:W
    /item sell price:1 character:Wolf item:
    /item sell price:1 item:Rope character:Wolf currency:
    /item sell price:1 item:Rope character:W
    /item use character:Wolf item:
    /item use item:Rope character:W
    /item give item:Rope character:Wolf to:M
    /item give to:Mira character:Wolf item:
    /item give to:Mira item:Rope character:W
    /item take character:Wolf item:
    /item take item:Wand character:W
    /item find item:
    /reward party:Wolf count:1 name:Q
    /reward name:Quest count:1 party:W
    /reward name:Quest count:1 party:Wolf gm-character:
    /session-end party:Wolf count:1 reward:Q
    /raise character:Wolf trait:
    /raise character:Wolf trait:Swim group:
    /raise trait:Might character:W
    /mark character:Wolf trait:
    /mark trait:Climb character:W
    /character trait trait:Might rating:3 reason:Slip character:
    /character trait character:Wolf rating:3 reason:Slip trait:
    /character trait character:Wolf trait:Swim rating:3 reason:Slip group:";

#[tokio::test]
async fn every_option_takes_its_own_labels_in_every_language() {
    let (bot, mut tried) = (Table::empty().await, BTreeSet::new());
    bot.seed_dice(1);
    for (system, lines) in [("sword-world", SWORD_WORLD), ("rolemaster", ROLEMASTER), ("level-table", LEVEL_TABLE)] {
        let file = prepare(&bot, system).await;
        for line in lines.lines().skip(1).map(str::trim) {
            let (start, _) = line.rsplit_once(':').unwrap();
            let command = start.split(' ').take_while(|word| !word.contains(':')).collect::<Vec<_>>();
            tried.insert(format!(
                "{} {}",
                command[..command.len() - usize::from(!start.contains(':'))].join(" "),
                start.rsplit(' ').next().unwrap()
            ));
            for locale in ["en-US", "ja"] {
                let t = file.copy_for(line).await;
                let reply =
                    t.gm.set_locale(locale)
                        .run_with_label(&t.channel, line)
                        .await
                        .unwrap_or_else(|why| panic!("{line} {why}"));
                let is_answer = !reply.is_private() || !reply.messages()[0].embeds().is_empty();
                assert!(is_answer && !reply.text().contains("Orc ·"), "{line}\n{reply}");
            }
        }
    }
    let mut completed = BTreeSet::new();
    crate::table::all_commands().iter().for_each(|command| completing(command, "/", &mut completed));
    assert_eq!(completed.difference(&tried).collect::<Vec<_>>(), Vec::<&String>::new(), "no line tries these");
}

/// A campaign in which every line has something to offer.
struct Prepared<'a> {
    bot: &'a Table,
    export: Vec<u8>,
}

async fn prepare<'a>(bot: &'a Table, system: &str) -> Prepared<'a> {
    let t = bot.elsewhere();
    t.gm.set_locale("en-US");
    let script = match system {
        "sword-world" => format!(
            "Gm: /campaign create name:Raxia system:sword-world edition:2.5
             Gm: /campaign currency name:Renown
             Ann: /character create name:Wolf {SCORES} classes:Fighter 9, Sage 1 feats:Power Strike reputation:50
             Bob: /character create name:Mira {SCORES}
             Gm: /session-end goal:true party:Wolf xp:5000 shards:2
             Gm: /bank lend amount:100 character:Wolf
             Ann: /bank deposit amount:5
             Ann: /request amount:5 reason:A song
             Gm: /campaign set setting:approval value:on
             Cy: /character create name:Cub {SCORES}
             Gm: /session-start party:Wolf title:Caves
             Ann: /tally fumble"
        ),
        "level-table" => format!(
            "Gm: /campaign create name:Marches system:level-table
             {OWN_RULES}
             Ann: /character create name:Wolf xp:90 gold:9 traits:Skill: Climb 1
             Bob: /character create name:Mira
             Gm: /award item party:Wolf item:Rope count:2
             Gm: /session-end party:Wolf loot:Wand x2"
        ),
        _ => "Gm: /campaign create name:Kemen system:rolemaster
              Ann: /character create name:Wolf
              Bob: /character create name:Odo
              Cy: /character create name:Mira
              Gm: /session-start party:Wolf, Odo
              Gm: /tally foe name:Orc level:4"
            .to_owned(),
    };
    t.play(&script).await;
    Prepared { bot, export: t.export_file().await }
}

impl Prepared<'_> {
    async fn copy_for(&self, line: &str) -> Table {
        let t = self.bot.elsewhere();
        t.import(&t.gm.clone().set_locale("en-US"), self.export.clone()).await;
        if line.ends_with("gm-character:") || line.starts_with("/posting name") {
            t.all_ok("Gm: /character transfer character:Mira player:@Gm\nGm: /posting name name:Innkeeper").await;
        }
        let elsewhere = ["/campaign use", "/session-move", "/session-start", "/session-end party"];
        if elsewhere.iter().any(|it| line.starts_with(it)) { t.within(&t.guild.channel("other")) } else { t }
    }
}

fn completing(node: &Value, path: &str, found: &mut BTreeSet<String>) {
    let path = format!("{path}{}", node["name"].as_str().unwrap());
    found.extend((node["autocomplete"] == true).then(|| path.clone()));
    items(&node["options"]).iter().for_each(|option| completing(option, &format!("{path} "), found));
}
