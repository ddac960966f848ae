//! Which posts count, and for how much. It is worked out afresh each time, so a deletion makes room for a later post.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use crate::record::{CharacterId, CountedPost, MessageId, Settings, UserId};

/// Beyond the daily limit, this many of a player's posts are kept, in case one is edited or another deleted.
const SPARE: usize = 30;

/// In the order in which a player's posts are worth keeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    Paid,
    Counts,
    PastLimit,
    TooShort,
    Repeated,
}

/// XP from posts, by character and by the Monday of the week that they were made in.
pub type ByWeek = HashMap<(CharacterId, Date), i64>;

/// A campaign's posts, oldest first, by the campaign's day.
pub fn by_day<'a>(mut posts: &'a [CountedPost], settings: &Settings) -> impl Iterator<Item = &'a [CountedPost]> {
    std::iter::from_fn(move || {
        let end = settings.end_of_day(posts.first()?.id.time());
        posts.split_off(..posts.partition_point(|post| post.id.time() < end).max(1))
    })
}

/// A verdict on each of one day's posts. Those that are paid stand, and so come first.
pub fn judge(day: &[CountedPost], settings: &Settings) -> Vec<Verdict> {
    let (mut counted, mut texts) = (HashMap::<UserId, u32>::new(), HashSet::new());
    for post in day.iter().filter(|post| post.is_paid) {
        *counted.entry(post.author).or_default() += 1;
        texts.extend(post.measure.map(|it| (post.author, it.digest)));
    }
    let verdict = |post: &CountedPost| match (post.measure, counted.entry(post.author).or_default()) {
        _ if post.is_paid => Verdict::Paid,
        (Some(it), _) if it.half_words < (2 * settings.posting.min_words).max(1) => Verdict::TooShort,
        (Some(it), _) if !texts.insert((post.author, it.digest)) => Verdict::Repeated,
        (_, count) if *count >= settings.posting.daily_posts => Verdict::PastLimit,
        (_, count) => {
            *count += 1;
            Verdict::Counts
        }
    };
    day.iter().map(verdict).collect()
}

/// The posts that earn something, each with its week and its XP. `earned` is what has been paid.
pub fn due<'a>(posts: &'a [CountedPost], settings: &Settings, mut earned: ByWeek) -> Vec<(&'a CountedPost, Date, i64)> {
    let mut due = Vec::new();
    for day in by_day(posts, settings) {
        let monday = settings.monday_at(day[0].id.time());
        for (post, _) in day.iter().zip(judge(day, settings)).filter(|(_, verdict)| *verdict == Verdict::Counts) {
            let earned = earned.entry((post.character, monday)).or_default();
            let xp = settings.posting.weekly_cap.map_or(i64::MAX, |cap| cap - *earned).clamp(0, post.worth());
            *earned += xp;
            due.extend((xp > 0).then_some((post, monday, xp)));
        }
    }
    due
}

/// The posts that are too many to keep.
pub fn surplus(posts: &[CountedPost], settings: &Settings) -> Vec<MessageId> {
    let (most, mut surplus) = (settings.posting.daily_posts as usize + SPARE, Vec::new());
    for day in by_day(posts, settings).filter(|day| day.len() > most) {
        let mut by_author = HashMap::<UserId, Vec<_>>::new();
        for (post, verdict) in day.iter().zip(judge(day, settings)) {
            // Of those that do not count as they are, the newest are the likeliest to be edited.
            let order = if verdict <= Verdict::PastLimit { post.id.0 } else { -post.id.0 };
            by_author.entry(post.author).or_default().push((verdict, order, post.id));
        }
        for mut own in by_author.into_values() {
            own.sort_unstable();
            surplus.extend(own.into_iter().skip(most).filter(|it| it.0 != Verdict::Paid).map(|(.., id)| id));
        }
    }
    surplus
}
