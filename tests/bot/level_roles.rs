//! Roles that follow a player's highest level.

use playground::{EVERYDAY, Fault, MANAGE_ROLES, Member, Role};

use crate::process::DAY;
use crate::table::{Table, assert_says};

/// Ann's character, at level 1, and roles for levels 2 and 4.
async fn with_roles() -> (Table, [Role; 2]) {
    let t = Table::of("rolemaster").await;
    let roles = ["Novice", "Veteran"].map(|name| t.guild.role(name));
    t.gm.grant(MANAGE_ROLES).give(&t.guild.role("Staff"));
    t.all_ok(
        "Ann: /character create name:Eye
         Gm: /campaign level-role level:2 role:@Novice
         Gm: /campaign level-role level:4 role:@Veteran",
    )
    .await;
    (t, roles)
}

async fn wait_for(t: &Table, member: &Member, roles: &[Role; 2], held: [bool; 2]) {
    t.playground.wait_until(|| roles.each_ref().map(|role| member.has(role)) == held).await;
}

#[tokio::test]
async fn roles_follow_every_kind_of_change() {
    let (t, roles) = with_roles().await;
    let other = t.guild.role("Artist");
    t.ann.give(&other);
    let changes = [
        ("/award xp party:Eye amount:26000", [false, true]),
        ("/award xp party:Eye amount:-20000", [true, false]),
        ("/undo", [false, true]),
        ("/campaign set setting:levels value:standard", [true, false]),
        ("/character status character:Eye status:dead", [false, false]),
        ("/undo", [true, false]),
        ("/character status character:Eye status:retired", [false, false]),
        ("/undo", [true, false]),
        ("/character transfer character:Eye player:@Bob", [false, false]),
    ];
    for (line, held) in changes {
        t.confirmed(&t.gm, line).await;
        wait_for(&t, &t.ann, &roles, held).await;
    }
    wait_for(&t, &t.bob, &roles, [true, false]).await;
    t.import(&t.gm, format!("name,player,xp\nOwl,{},40000\n", t.cy.id())).await;
    wait_for(&t, &t.cy, &roles, [false, true]).await;
    t.ok(&t.gm, "/campaign level-role level:4").await;
    wait_for(&t, &t.cy, &roles, [true, false]).await;
    assert!(t.ann.has(&other));
}

#[tokio::test]
async fn a_role_comes_back_with_its_player() {
    let (t, roles) = with_roles().await;
    t.ok(&t.gm, "/award xp party:Eye amount:5000").await;
    wait_for(&t, &t.ann, &roles, [true, false]).await;
    t.ann.leave();
    t.ann.rejoin();
    t.run(&t.ann, "/sheet").await;
    wait_for(&t, &t.ann, &roles, [true, false]).await;
}

#[tokio::test]
async fn a_high_start_waits_for_approval_before_it_earns_a_role() {
    let (t, roles) = with_roles().await;
    let post = t.ok(&t.bob, "/character create name:Giant xp:30000").await;
    assert_says(&post, &["waits for approval"]);
    t.press(&t.gm, &post.button("Approve")).await;
    wait_for(&t, &t.bob, &roles, [false, true]).await;
}

#[tokio::test]
async fn nobody_hands_out_a_role_above_their_own() {
    let (t, _) = with_roles().await;
    t.guild.role("Admins");
    t.guild.role_above_bot("Owners");
    t.refused(&t.gm, "/campaign level-role level:9 role:@Admins", "below your own highest").await;
    t.refused(&t.gm, "/campaign level-role level:9 role:@Staff", "below your own highest").await;
    t.refused(&t.guild.owner(), "/campaign level-role level:9 role:@Owners", "drag Guildscribe's role above it").await;
    t.refused(&t.guild.owner(), "/campaign level-role level:9 role:@everyone", "everyone's").await;
}

#[tokio::test]
async fn a_payout_stands_when_its_role_cannot_be_given_and_the_gm_is_told_why() {
    let (t, roles) = with_roles().await;
    t.guild.set_bot_permissions(EVERYDAY);
    t.ok(&t.gm, "/award xp party:Eye amount:5000").await;
    t.channel.wait_for(|it| it.text().contains("**Manage Roles**")).await;

    t.guild.set_bot_permissions(EVERYDAY | MANAGE_ROLES);
    t.playground.fault(Fault::on("PUT .*/roles/").server_error().times(2));
    t.ok(&t.gm, "/award xp party:Eye amount:20000").await;
    wait_for(&t, &t.ann, &roles, [false, true]).await;
}

#[tokio::test]
async fn managing_one_channels_permissions_is_not_managing_roles() {
    let (t, _) = with_roles().await;
    // The permission is in the interaction, and in none of the member's roles.
    t.cy.grant(MANAGE_ROLES).give(&t.guild.role("Hosts"));
    t.refused(&t.cy, "/campaign level-role level:1 role:@Veteran", "Manage Roles").await;
    t.refused(&t.cy, "/campaign level-role level:4", "Manage Roles").await;
}

#[tokio::test]
async fn a_deleted_role_is_reported_and_not_tried_at_every_command() {
    let (t, [novice, _]) = with_roles().await;
    novice.delete();
    t.ok(&t.gm, "/award xp party:Eye amount:5000").await;
    t.channel.wait_for(|it| it.text().contains("has been deleted")).await;
    let calls = t.playground.request_count();
    for _ in 0..5 {
        t.run(&t.ann, "/sheet").await;
    }
    assert_eq!(t.playground.request_count() - calls, 5);
}

#[tokio::test]
async fn a_level_role_from_before_the_bot_is_taken_from_players_alone() {
    let (t, roles) = with_roles().await;
    t.bob.give(&roles[1]);
    t.cy.give(&roles[1]);
    t.run(&t.cy, "/party").await;
    t.ok(&t.gm, "/character create name:Owl player:@Bob xp:5000").await;
    wait_for(&t, &t.bob, &roles, [true, false]).await;
    assert!(t.cy.has(&roles[1]));
}

#[tokio::test]
async fn roles_go_with_a_deleted_character_a_deleted_campaign_and_an_erased_player() {
    for (line, label) in [
        ("Gm: /character delete character:Eye", "Gm: [Delete]"),
        ("Gm: /campaign delete", "Gm: [Delete]"),
        ("Ann: /forget-me", "Ann: [Erase]"),
    ] {
        let (t, roles) = with_roles().await;
        t.ok(&t.gm, "/award xp party:Eye amount:5000").await;
        wait_for(&t, &t.ann, &roles, [true, false]).await;
        t.play(&format!("{line}\n{label}")).await;
        wait_for(&t, &t.ann, &roles, [false, false]).await;
    }
}

#[tokio::test]
async fn roles_catch_up_after_a_kill() {
    let (t, process) = Table::with_process().await;
    let veteran = t.guild.role("Veteran");
    t.playground.fault(Fault::on("/roles/").server_error().times(usize::MAX));
    t.ok(&t.guild.owner(), "/campaign level-role level:2 role:@Veteran").await;
    process.kill().await;
    t.playground.clear_faults();
    let _process = t.start().await;
    t.playground.wait_until(|| t.ann.has(&veteran) && t.bob.has(&veteran)).await;
}

#[tokio::test]
async fn a_role_that_is_refused_is_tried_and_reported_once_for_a_whole_party() {
    let (t, _) = with_roles().await;
    t.all_ok("Bob: /character create name:Owl\nCy: /character create name:Fox").await;
    t.guild.set_bot_permissions(EVERYDAY);
    t.ok(&t.gm, "/award xp party:all amount:5000").await;
    t.channel.wait_for(|it| it.text().contains("**Manage Roles**")).await;
    t.later(DAY).await;
    assert_eq!(t.playground.requests().iter().filter(|it| it.status == Some(403)).count(), 1);
}
