use futures::FutureExt;

use super::*;
use crate::record::{CampaignId, EntryNo, UserId};
use crate::store::{Announcement, Job, Place, Topic};

const ONE: GuildId = GuildId(1);
const OTHER: GuildId = GuildId(2);

/// An announcement that falls due at this time, and is the answer to `interaction` if there is one.
fn announcement(due: i64, interaction: Option<InteractionId>) -> Queued {
    let announcement = Announcement {
        campaign: CampaignId(1),
        topic: Topic::Entry(EntryNo(1)),
        place: Place { interaction, channels: Vec::new() },
        at: Timestamp(0),
        copy_to: None,
    };
    Queued { id: JobId::next(), due: Timestamp(due), job: Job::Announcement(announcement) }
}

fn commit(schedule: &Schedule, added: &[&Queued]) {
    schedule.committed(ONE, &schedule.unwritten(ONE), added.iter().copied().cloned().collect());
}

#[test]
fn a_server_is_due_once_at_the_earliest_time_that_was_asked_for() {
    let schedule = Schedule::default();
    for at in [30, 10, 20] {
        schedule.wake(ONE, Timestamp(at));
    }
    assert_eq!(schedule.next_time(), Some(Timestamp(10)));
    assert_eq!(schedule.take_due(Timestamp(9), |_| true), None);
    assert_eq!(schedule.take_due(Timestamp(10), |_| true), Some(ONE));
    assert_eq!(schedule.next_time(), None);

    schedule.wake(ONE, Timestamp(40));
    assert_eq!(schedule.next_time(), Some(Timestamp(40)));
}

#[test]
fn the_server_that_has_waited_longest_goes_first_unless_it_is_busy() {
    let schedule = Schedule::default();
    schedule.wake(ONE, Timestamp(30));
    schedule.wake(OTHER, Timestamp(10));
    schedule.wake(GuildId(3), Timestamp(20));
    assert_eq!(schedule.take_due(Timestamp(30), |guild| guild != OTHER), Some(GuildId(3)));
    assert_eq!(schedule.take_due(Timestamp(30), |_| true), Some(OTHER));
    assert_eq!(schedule.take_due(Timestamp(30), |_| true), Some(ONE));
}

#[test]
fn the_worker_hears_of_a_change_that_was_made_while_it_was_not_waiting() {
    let schedule = Schedule::default();
    assert!(schedule.changed().now_or_never().is_none());
    schedule.wake(ONE, Timestamp(10));
    assert!(schedule.changed().now_or_never().is_some());
    assert!(schedule.changed().now_or_never().is_none());
    schedule.look_again();
    assert!(schedule.changed().now_or_never().is_some());
}

#[test]
fn an_answer_is_kept_from_the_worker_until_it_is_handed_over() {
    let schedule = Schedule::default();
    let answer = announcement(4, Some(InteractionId(7)));
    commit(&schedule, &[&answer]);
    assert_eq!(schedule.answered_by(ONE, InteractionId(7)).len(), 1);
    assert!(schedule.answered_by(ONE, InteractionId(8)).is_empty());
    assert_eq!(schedule.taken(ONE), [answer.id].into());
    assert_eq!(schedule.next_time(), None);

    schedule.hand_over(ONE, &answer);
    assert!(schedule.taken(ONE).is_empty());
    assert_eq!(schedule.next_time(), Some(Timestamp(4)));
    assert!(!schedule.begin(ONE, answer.id), "the answer may have arrived");
}

#[test]
fn a_finished_job_is_remembered_until_a_commit_has_deleted_it() {
    let schedule = Schedule::default();
    let answer = announcement(4, Some(InteractionId(7)));
    commit(&schedule, &[&answer]);
    schedule.finish(ONE, answer.id);
    assert!(schedule.answered_by(ONE, InteractionId(7)).is_empty());
    assert_eq!(schedule.taken(ONE), [answer.id].into());
    assert_eq!(schedule.servers_with_unwritten(), [ONE]);

    commit(&schedule, &[]);
    assert!(schedule.servers.lock().is_empty());
}

#[test]
fn a_job_is_certainly_new_only_at_its_first_try() {
    let schedule = Schedule::default();
    let first = announcement(20, None);
    let second = announcement(10, None);
    let keyed = Queued { id: JobId::next(), due: Timestamp(30), job: Job::Scrub };
    commit(&schedule, &[&first, &second, &keyed]);
    assert_eq!(schedule.next_time(), Some(Timestamp(10)));
    assert!(!schedule.is_untried(ONE, keyed.id), "it may have taken the place of one that was begun");
    assert!(!schedule.is_untried(OTHER, first.id));
    assert!(schedule.begin(ONE, first.id));
    assert!(!schedule.begin(ONE, first.id));

    schedule.forget_untried(ONE);
    assert!(!schedule.begin(ONE, second.id));
}

#[test]
fn what_comes_during_a_commit_waits_for_the_next() {
    let schedule = Schedule::default();
    schedule.saw(ONE, &[(UserId(1), "Ann".to_owned()), (UserId(2), "Bob".to_owned())].into());
    schedule.finish(ONE, JobId(1));
    schedule.refuse(ONE, InteractionId(1));
    let written = schedule.unwritten(ONE);
    schedule.saw(ONE, &[(UserId(1), "Anna".to_owned())].into());
    schedule.finish(ONE, JobId(2));
    schedule.refuse(ONE, InteractionId(2));
    schedule.committed(ONE, &written, Vec::new());

    let left = schedule.unwritten(ONE);
    assert_eq!(left.names, [(UserId(1), "Anna".to_owned())].into());
    assert_eq!(left.finished, [JobId(2)].into());
    assert_eq!(left.refused, [InteractionId(2)].into());
}

#[test]
fn only_the_newest_thousand_refusals_are_kept() {
    let schedule = Schedule::default();
    for id in 1..=1001 {
        schedule.refuse(ONE, InteractionId(id));
    }
    assert!(!schedule.was_refused(ONE, InteractionId(1)));
    assert!(schedule.was_refused(ONE, InteractionId(2)));
    assert!(schedule.was_refused(ONE, InteractionId(1001)));
    assert!(!schedule.was_refused(OTHER, InteractionId(2)));
}
