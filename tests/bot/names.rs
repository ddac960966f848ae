//! Which character is meant, and that what users type stays text.

use serde_json::json;

use crate::table::{SCORES, Table, assert_says};

#[tokio::test]
async fn a_name_is_matched_whole_however_it_is_typed() {
    let t = Table::sword_world().await;
    for name in ["D'Arcy", "Wolfgang", "ウォルフ"] {
        t.fighter(&t.cy, name).await;
    }
    t.ok(&t.gm, "/award xp party:ｄ’ａｒｃｙ, WOLF,wolf、ｳｫﾙﾌ, amount:10").await;
    for (name, xp) in [("D'Arcy", 10), ("Wolf", 10), ("ウォルフ", 10), ("Wolfgang", 0)] {
        t.expect(name, json!({"xp_unspent": xp})).await;
    }
    t.refused(&t.gm, "/award xp party:Mira, Wol amount:10", "Did you mean Wolf or Wolfgang?").await;
    t.refused(&t.gm, "/award xp party:Mira, Nobody amount:10", "No character is called “Nobody”").await;
    t.refused(&t.cy, &format!("/character create name:W O L F {SCORES}"), "already has a character called Wolf").await;
    t.refused(&t.cy, &format!("/character create name:All {SCORES}"), "“all”").await;
}

#[tokio::test]
async fn a_list_with_commas_in_its_names_must_read_one_way() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, "Bran, the Bold").await;
    t.fighter(&t.cy, "Bran").await;
    t.ok(&t.gm, "/award xp party:Wolf, Bran, the Bold, Mira amount:10").await;
    t.expect("Bran, the Bold", json!({"xp_unspent": 10})).await;
    t.expect("Bran", json!({"xp_unspent": 0})).await;
    t.fighter(&t.cy, "the Bold").await;
    t.refused(&t.gm, "/award xp party:Bran, the Bold amount:10", "two ways").await;
}

#[tokio::test]
async fn the_usual_character_is_never_guessed() {
    let t = Table::sword_world().await;
    t.fighter(&t.ann, "Fox").await;
    t.refused(&t.ann, "/sheet", "You have Wolf and Fox").await;
    t.refused(&t.gm, "/award xp party:@Ann amount:5", "has Wolf and Fox").await;
    t.ok(&t.ann, "/character use character:Fox").await;
    assert_says(&t.ok(&t.gm, "/award xp party:@Ann @Bob amount:5").await, &["Fox and Mira"]);
    t.ok(&t.gm, "/session-start party:Wolf").await;
    assert_says(&t.run(&t.ann, "/sheet").await, &["**Wolf**"]);
}

#[tokio::test]
async fn a_name_cannot_catch_what_is_meant_for_a_mention() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, &t.bob.mention()).await;
    t.refused(&t.gm, "/award xp party:@Bob amount:5", "two ways").await;
}

#[tokio::test]
async fn names_and_reasons_neither_ping_nor_format() {
    let t = Table::sword_world().await;
    assert!(t.fighter(&t.cy, "@everyone").await.pinged().is_empty());
    let paid =
        t.ok(&t.gm, "/award xp party:@everyone amount:5 reason:@Bob @here **loud** [x](https://x.example)").await;
    assert_eq!(paid.pinged(), ["Cy"]);

    for reply in [paid, t.run(&t.gm, "/history").await] {
        let text = reply.text();
        assert!(!["**loud**", "https://", "@everyone", "@here"].iter().any(|it| text.contains(it)), "{text}");
    }
}

#[tokio::test]
async fn autocomplete_puts_ones_own_and_the_sessions_characters_first() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, "Aldo").await;
    t.ok(&t.gm, "/session-start party:Mira").await;
    assert_eq!(t.suggest(&t.ann, "/sheet character:").await, ["Wolf", "Mira", "Aldo"]);
    assert_eq!(t.suggest(&t.ann, "/levelup character:").await, ["Wolf"]);
    assert_eq!(t.suggest(&t.gm, "/award xp party:Mira, l").await, ["Mira, Aldo", "Mira, Wolf"]);
}

#[tokio::test]
async fn autocomplete_offers_only_the_lists_that_an_option_takes() {
    let t = Table::sword_world().await;
    t.fighter(&t.cy, "Bran, the Bold").await;
    t.within(&t.guild.channel("caves")).ok(&t.gm, "/session-start party:Mira title:Caves").await;
    let offers: [(&str, &[&str]); 7] = [
        ("/award xp party:Wolf, Bran, t", &["Wolf, Bran, the Bold"]),
        ("/award xp party:all, ", &[]),
        ("/session-end party:", &["Bran, the Bold", "Wolf"]),
        ("/session-end party:Wolf fallen:", &["Wolf"]),
        ("/session-end session:Caves fallen:", &["Mira"]),
        ("/session-party session:Caves remove:", &["Mira"]),
        ("/session-party session:Caves add:", &["Bran, the Bold", "Wolf"]),
    ];
    for (typed, offered) in offers {
        assert_eq!(t.suggest(&t.gm, typed).await, offered, "{typed}");
    }
}

#[tokio::test]
async fn a_reason_or_a_title_points_into_this_server() {
    let t = Table::sword_world().await;
    let link = format!("https://discord.com/channels/{}/{}/5", t.guild.id(), t.channel.id());
    let pointers = format!("<#{}> {} {link}", t.channel.id(), t.cy.mention());
    for line in ["/award xp party:Wolf amount:5 reason:", "/session-end goal:true party:Wolf title:"] {
        let paid = t.ok(&t.gm, &format!("{line}{pointers} https://discord.com/channels/1/2/3")).await;
        assert!(paid.text().contains(&pointers) && !paid.text().contains("https://discord.com/channels/1/"), "{paid}");
        assert_eq!(paid.pinged(), ["Ann"]);
    }
}

#[tokio::test]
async fn a_name_has_no_invisible_double_and_a_slip_is_only_suggested() {
    let t = Table::level_table().await;
    t.refused(&t.cy, "/character create name:Wo\u{200d}lf\u{3164}", "already has a character called Wolf").await;
    t.refused(&t.cy, "/character create name:\u{3164}\u{200b}", "blank").await;
    t.ok(&t.cy, "/character create name:Éowyn").await;
    assert_eq!(t.suggest(&t.gm, "/sheet character:Eo").await, ["Éowyn"]);
    t.refused(&t.gm, "/award xp party:Wolf and Mria amount:5", "Did you mean Mira?").await;
    t.refused(
        &t.gm,
        &format!("/award xp party:<@&{}> amount:5", t.guild.role("Players").id()),
        "A role cannot be a party",
    )
    .await;
}

#[tokio::test]
async fn a_sheet_shows_its_links() {
    let t = Table::level_table().await;
    for address in ["http://example.org/wolf", "javascript:alert(1)", "https://localhost/x"] {
        t.refused(&t.ann, &format!("/character link character:Wolf sheet:{address}"), "not an https address").await;
    }
    t.ok(&t.ann, "/character link character:Wolf sheet:https://example.org/wolf portrait:https://example.org/w.png")
        .await;
    let sheet = t.run(&t.ann, "/sheet").await;
    assert_eq!(
        (&*sheet.links()[0].url, &*sheet.thumbnails()[0]),
        ("https://example.org/wolf", "https://example.org/w.png")
    );
    t.ok(&t.ann, "/character link character:Wolf sheet:none").await;
    assert!(t.run(&t.ann, "/sheet").await.links().is_empty());
}
