//! The inbox's promises: no post is lost, a file never claims to have heard what it has not, and memory is bounded.

use std::time::Duration;

use futures::FutureExt;
use serde_json::json;
use tempfile::TempDir;

use super::server::Server;
use super::state::Inbox;
use crate::discord::wire::{self, ServerEvent};
use crate::posting::{Activity, COPY_WINDOW, Recent};
use crate::record::{ChannelId, GuildId, MessageId, Timestamp};
use crate::store::{Store, Watch};

const GUILD: GuildId = GuildId(1);
const TAVERN: ChannelId = ChannelId(10);
const SHARD: u32 = 0;

fn post(id: i64) -> ServerEvent {
    let message = json!({
        "id": id.to_string(), "channel_id": TAVERN.to_string(), "type": 0,
        "author": {"id": "7"}, "content": "Wolf waits",
    });
    ServerEvent::MessageCreated(wire::read(&message).unwrap())
}

/// The server as a new session lists it, with the newest message of its one channel.
fn listed(newest: i64) -> ServerEvent {
    let channel = json!({"id": TAVERN.to_string(), "type": 0, "last_message_id": newest.to_string()});
    ServerEvent::Listed(vec![wire::read(&channel).unwrap()])
}

/// Has a server hear an event, where every post earns.
fn hear(server: &mut Server, event: ServerEvent) -> bool {
    server.hear(&event, &Watch::everything(), true)
}

/// A server that has been read up to message 100.
fn caught_up() -> Server {
    let mut server = Server::new(SHARD, true);
    hear(&mut server, listed(100));
    let missed = server.missed().unwrap();
    server.close_gap(&missed, MessageId(0));
    server
}

fn write(server: &mut Server, count: usize) {
    server.backlog.as_mut().unwrap().written(count, Recent::default());
}

/// An inbox whose shard is connected and has listed the server, and an empty store.
fn connected() -> (Inbox, Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let store = Store::new(folder.path()).unwrap();
    let inbox = Inbox::new(true);
    inbox.set_connected(&store, SHARD, true);
    inbox.hear(&store, SHARD, GUILD, &listed(100));
    (inbox, store, folder)
}

fn catch_up(inbox: &Inbox, store: &Store) {
    assert_eq!(inbox.take_gap(|_| true), Some(GUILD));
    inbox.close_gap(store, GUILD, &inbox.missed(GUILD).unwrap(), MessageId(0));
}

#[test]
fn nothing_counts_as_heard_until_the_first_catch_up() {
    let mut server = Server::new(SHARD, true);
    assert!(hear(&mut server, listed(100)), "a listing asks for a catch-up");
    hear(&mut server, post(101));
    assert_eq!(server.heard_up_to_after(1), None);

    let missed = server.missed().unwrap();
    server.close_gap(&missed, MessageId(0));
    assert_eq!(server.heard_up_to_after(1), Some(MessageId(101)));
    assert!(server.missed().is_none());
}

#[test]
fn a_file_has_heard_up_to_a_post_only_with_the_batch_that_leaves_nothing_unwritten() {
    let mut server = caught_up();
    for id in [101, 102, 103] {
        assert!(!hear(&mut server, post(id)));
    }
    assert_eq!(server.heard_up_to_after(2), None);
    assert_eq!(server.heard_up_to_after(3), Some(MessageId(103)));

    write(&mut server, 2);
    assert_eq!(server.heard_up_to_after(0), None);
    assert_eq!(server.heard_up_to_after(1), Some(MessageId(103)));
}

#[test]
fn a_gap_lies_between_the_last_post_before_it_and_the_first_after_it() {
    let mut server = caught_up();
    hear(&mut server, post(101));
    server.open_gap();
    hear(&mut server, post(150));
    hear(&mut server, post(151));
    assert_eq!(server.heard_up_to_after(3), Some(MessageId(101)), "it stands still");

    let missed = server.missed().unwrap();
    assert_eq!(missed.after, MessageId(101));
    assert_eq!(missed.before, Some(MessageId(150)));
    server.close_gap(&missed, MessageId(0));
    assert_eq!(server.heard_up_to_after(3), Some(MessageId(151)));
    assert_eq!(server.doubted_up_to, MessageId(101), "it may have been edited meanwhile");
}

#[test]
fn only_the_first_post_after_a_gap_may_follow_one_that_was_never_seen() {
    let mut server = caught_up();
    hear(&mut server, post(101));
    server.open_gap();
    hear(&mut server, post(150));
    hear(&mut server, post(151));
    let unwritten = server.backlog.as_ref().unwrap().unwritten_activity();
    let follow_downtime: Vec<bool> = unwritten.map(|it| it.message().unwrap().follows_downtime).collect();
    assert_eq!(follow_downtime, [false, true, false]);
}

#[test]
fn a_catch_up_does_not_close_a_gap_that_opened_while_it_read() {
    let mut server = caught_up();
    hear(&mut server, listed(120));
    let first = server.missed().unwrap();
    hear(&mut server, listed(140));
    server.close_gap(&first, MessageId(0));
    assert_eq!(server.missed().unwrap().after, MessageId(100));
}

#[test]
fn after_a_restart_the_posts_that_the_file_has_are_in_doubt() {
    let mut server = Server::new(SHARD, true);
    hear(&mut server, listed(100));
    let missed = server.missed().unwrap();
    server.close_gap(&missed, MessageId(80));
    assert_eq!(server.doubted_up_to, MessageId(80));
    assert_eq!(server.heard_up_to_after(0), Some(MessageId(100)));
}

#[test]
fn a_full_backlog_takes_no_more_and_leaves_the_rest_to_a_catch_up() {
    let mut server = caught_up();
    for id in 101..=20_100 {
        assert!(!hear(&mut server, post(id)));
    }
    assert!(hear(&mut server, post(20_101)));
    assert_eq!(server.unwritten(), 20_000);
    let missed = server.missed().unwrap();
    assert_eq!(missed.after, MessageId(20_100));
    assert_eq!(missed.before, None);
}

#[test]
fn a_post_where_nothing_is_watched_is_heard_and_not_kept() {
    let mut server = caught_up();
    server.hear(&post(101), &Watch::default(), true);
    assert!(server.backlog.is_none());
    assert_eq!(server.heard_up_to_after(0), Some(MessageId(101)));
}

#[test]
fn every_post_is_kept_until_it_is_known_what_is_watched() {
    let mut server = Server::new(SHARD, false);
    server.hear(&post(101), &Watch::default(), true);
    assert_eq!(server.unwritten(), 1);
}

#[test]
fn the_latest_64_bystanders_are_written_with_the_next_post_that_matters_and_push_none_out() {
    let mut server = caught_up();
    hear(&mut server, post(101));
    let backlog = server.backlog.as_mut().unwrap();
    for id in 201..=300 {
        backlog.add(Activity::Deleted(MessageId(id)), false);
    }
    assert_eq!(backlog.unwritten(), 1);

    hear(&mut server, post(301));
    let unwritten: Vec<_> = server.backlog.as_ref().unwrap().unwritten_activity().collect();
    assert_eq!(unwritten.len(), 1 + 64);
    assert_eq!(unwritten[0].message().unwrap().id, MessageId(101));
    assert!(matches!(unwritten[63], Activity::Deleted(MessageId(300))));
}

#[test]
fn a_server_has_one_turn_at_a_time_and_another_only_if_more_has_come() {
    let mut server = caught_up();
    hear(&mut server, post(101));
    assert!(server.backlog.as_mut().unwrap().join_queue());
    hear(&mut server, post(102));
    assert!(!server.backlog.as_mut().unwrap().join_queue());
    write(&mut server, 1);
    assert!(server.backlog.as_mut().unwrap().rejoin_queue());
    write(&mut server, 1);
    assert!(!server.backlog.as_mut().unwrap().rejoin_queue());
}

#[tokio::test(start_paused = true)]
async fn a_backlog_is_forgotten_once_it_is_written_and_no_copy_can_follow() {
    let mut server = caught_up();
    hear(&mut server, post(101));
    tokio::time::advance(Duration::from_hours(1)).await;
    server.tidy();
    assert_eq!(server.unwritten(), 1);

    hear(&mut server, post(102));
    write(&mut server, 2);
    tokio::time::advance(COPY_WINDOW.unsigned_abs()).await;
    server.tidy();
    assert!(server.backlog.is_some());
    tokio::time::advance(Duration::from_hours(1)).await;
    server.tidy();
    assert!(server.backlog.is_none());
}

#[tokio::test]
async fn a_job_that_a_gap_holds_is_woken_when_it_closes() {
    let (inbox, store, _folder) = connected();
    assert!(!inbox.is_current_or_hold(GUILD));
    assert!(!inbox.is_idle());
    assert_eq!(store.schedule().next_time(), None);

    catch_up(&inbox, &store);
    assert_eq!(store.schedule().take_due(Timestamp(1), |_| true), Some(GUILD));
    assert!(inbox.is_current_or_hold(GUILD));
    assert!(inbox.is_idle());
}

#[tokio::test]
async fn a_resumed_session_misses_nothing_and_a_new_one_opens_a_gap_in_its_own_shard() {
    let (inbox, store, _folder) = connected();
    catch_up(&inbox, &store);
    inbox.set_connected(&store, SHARD, false);
    assert!(!inbox.is_current_or_hold(GUILD));
    inbox.set_connected(&store, SHARD, true);
    assert!(inbox.is_current_or_hold(GUILD));

    inbox.begin_session(SHARD + 1);
    assert!(inbox.is_current_or_hold(GUILD));
    inbox.begin_session(SHARD);
    assert!(!inbox.is_current_or_hold(GUILD));
    assert_eq!(inbox.doubted_up_to(GUILD), MessageId(i64::MAX));
}

#[tokio::test]
async fn an_inbox_that_is_switched_off_hears_nothing_and_holds_no_job() {
    let (_, store, _folder) = connected();
    let inbox = Inbox::new(false);
    inbox.hear(&store, SHARD, GUILD, &listed(100));
    inbox.hear(&store, SHARD, GUILD, &post(101));
    assert!(inbox.is_current_or_hold(GUILD));
    assert_eq!(inbox.take_gap(|_| true), None);
    assert!(inbox.next_with_backlog().now_or_never().is_none());
}
