//! Which posts count, and for how much. It is worked out afresh each time, so a deletion or an answer makes room for
//! another post.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use jiff::civil::Date;
use rules::dice::Operator;
use rules::formula::{Number, Variable};

use super::{Payee, Post, posts_of};
use crate::limits;
use crate::record::{
    Amount, Campaign, CarriedPost, Cast, Character, CharacterId, CountedMessage, FormulaFailure, MessageId, Poster,
    Settings, UserId,
};

/// How many of a player's messages are kept beyond the daily limit, in case one is edited or another deleted.
pub const SPARE: usize = 30;

/// Whether a post counts, and why not. The variants are in the order in which a player's posts are worth keeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    Paid,
    Counts,
    PastLimit,
    ForNobody,
    TooShort,
    Repeated,
}

/// What posts have paid, by character and by the Monday of the week that they were made in.
pub type ByWeek = HashMap<(CharacterId, Date), Amount>;

pub type Posters = HashMap<UserId, Poster>;

/// One player's posts of one day, the best first.
pub struct PlayersDay {
    pub monday: Date,
    pub posts: Vec<(Post, Verdict)>,
}

/// A post that earns something.
pub struct Earning<'a> {
    pub post: &'a Post,
    pub monday: Date,
    /// The amount for each character, which is above zero.
    pub shares: Vec<(CharacterId, Amount)>,
}

/// Gives a verdict on each post of a campaign's messages, which come oldest first. The days are in that order too.
pub fn judge(mut messages: &[CountedMessage], posters: &Posters, settings: &Settings) -> Vec<PlayersDay> {
    let mut days = Vec::new();
    while let Some(first) = messages.first() {
        let end = settings.end_of_day(first.id.time());
        let monday = settings.monday_at(first.id.time());
        let (day, later) = messages.split_at(messages.partition_point(|it| it.id.time() < end).max(1));
        let posts = day.iter().flat_map(|message| posts_of(message, posters.get(&message.author)));
        for (_, own) in posts.into_group_map_by(|post| post.author).into_iter().sorted_by_key(|(author, _)| *author) {
            days.push(PlayersDay { monday, posts: judge_day(own, settings) });
        }
        messages = later;
    }
    days
}

/// Gives a verdict on each of one player's posts of one day. Those that are paid keep their places. A post whose author
/// is only inferred takes no other's, and a held one takes only that of a lesser one.
fn judge_day(mut posts: Vec<Post>, settings: &Settings) -> Vec<(Post, Verdict)> {
    let is_held = |post: &Post| matches!(post.payee, Payee::Held(_));
    posts.sort_by_key(|post| (!post.is_paid, post.is_inferred, Reverse(post.worth), is_held(post), post.message));
    let mut places = settings.posting.most_posts();
    let mut texts = HashSet::new();
    let mut verdict_on = |post: &Post| {
        if post.payee == Payee::Nobody && !post.is_paid {
            return Verdict::ForNobody;
        }
        let is_short = post.measure.is_some_and(|it| it.half_words < (2 * settings.posting.min_words).max(1));
        let is_repeat = !is_short && post.measure.is_some_and(|it| !texts.insert(it.digest));
        if !post.is_paid {
            if is_short {
                return Verdict::TooShort;
            }
            if is_repeat {
                return Verdict::Repeated;
            }
            if places == 0 {
                return Verdict::PastLimit;
            }
        }
        places = places.saturating_sub(1);
        if post.is_paid { Verdict::Paid } else { Verdict::Counts }
    };
    let verdicts = posts.iter().map(&mut verdict_on).collect_vec();
    posts.into_iter().zip(verdicts).collect()
}

/// What the posts that count would pay the characters of `cast`, within the weekly cap. `earned` is what has been paid,
/// and gains what they would pay.
pub fn earnings<'a>(
    days: &'a [PlayersDay],
    campaign: &Campaign,
    cast: &Cast,
    earned: &mut ByWeek,
) -> Result<Vec<Earning<'a>>, FormulaFailure> {
    let pay = PostPay::of(campaign);
    let mut caps = HashMap::new();
    for character in cast.values() {
        caps.insert(character.id, pay.weekly_cap(character)?);
    }
    let mut earnings = Vec::new();
    for day in days {
        // The points that do not divide go round, so that a day's shares differ by at most one.
        let mut odd_points = 0;
        for post in day.counting() {
            let Payee::Characters(characters) = &post.payee else { continue };
            let count = characters.len() as i64;
            let words = post.measure.map_or(0, |it| it.half_words / 2);
            let mut shares = Vec::new();
            let mut left_over = 0;
            for (character, place) in characters.iter().zip(0_i64..) {
                let Some(character) = cast.get(character) else { continue };
                let points = pay.for_post(character, post.worth, words, post.percent)?.hundredths() / pay.point;
                left_over = points % count;
                let has_odd_point = (place - odd_points).rem_euclid(count) < left_over;
                let share = Amount::from_hundredths((points / count + i64::from(has_odd_point)) * pay.point);
                let earned = earned.entry((character.id, day.monday)).or_default();
                let amount = caps[&character.id].map_or(share, |cap| (cap - *earned).clamp(Amount::ZERO, share));
                *earned += amount;
                if amount.is_positive() {
                    shares.push((character.id, amount));
                }
            }
            odd_points += left_over;
            if !shares.is_empty() {
                earnings.push(Earning { post, monday: day.monday, shares });
            }
        }
    }
    Ok(earnings)
}

/// What a post that came with an import would pay a character, as [`earnings`] works out the others.
pub fn carried_earning(
    post: &CarriedPost,
    campaign: &Campaign,
    character: &Character,
    earned: &mut ByWeek,
) -> Result<Amount, FormulaFailure> {
    let pay = PostPay::of(campaign);
    let points = pay.for_post(character, post.rate, post.words, post.percent)?.hundredths() / pay.point;
    let share = Amount::from_hundredths(points / i64::from(post.shares) * pay.point);
    let earned = earned.entry((character.id, post.monday)).or_default();
    let amount = pay.weekly_cap(character)?.map_or(share, |cap| (cap - *earned).clamp(Amount::ZERO, share));
    *earned += amount;
    Ok(amount)
}

/// What a campaign's rulebook has posts pay.
pub struct PostPay<'a> {
    campaign: &'a Campaign,
    /// The least amount that they can pay, in hundredths.
    point: i64,
}

impl<'a> PostPay<'a> {
    pub fn of(campaign: &'a Campaign) -> Self {
        let has_fractions = campaign.rules().has_fractions_of(&campaign.settings.rulebook.posting.into);
        Self { campaign, point: if has_fractions { 1 } else { 100 } }
    }

    /// What one post earns a character, where its place's rate gives `rate`. A post never takes anything.
    pub fn for_post(
        &self,
        character: &Character,
        rate: i64,
        words: u32,
        percent: u32,
    ) -> Result<Amount, FormulaFailure> {
        self.campaign.work_out(&self.campaign.settings.rulebook.posting.pays, character, |pays, scope| {
            let plain = pays.value(&scope.with(Variable::Rate, rate).with(Variable::Words, words))?;
            let exact = plain.apply(Operator::Multiply, Number::hundredths(percent.into()))?;
            exact.clamp(Number::ZERO, limits::AMOUNT.into()).gained(self.point == 1)
        })
    }

    pub fn weekly_cap(&self, character: &Character) -> Result<Option<Amount>, FormulaFailure> {
        let Some(cap) = &self.campaign.settings.rulebook.posting.weekly_cap else { return Ok(None) };
        self.campaign.work_out(cap, character, |cap, scope| {
            cap.value(&scope)?.clamp(Number::ZERO, limits::AMOUNT.into()).gained(self.point == 1).map(Some)
        })
    }
}

impl PlayersDay {
    /// The posts that count and are not paid yet, held or not.
    pub fn counting(&self) -> impl Iterator<Item = &Post> {
        self.posts.iter().filter(|(_, verdict)| *verdict == Verdict::Counts).map(|(post, _)| post)
    }

    /// What an export keeps of one of its posts, which so many characters share.
    pub fn carried(&self, post: &Post, shares: usize) -> CarriedPost {
        let words = post.measure.map_or(0, |it| it.half_words / 2);
        CarriedPost { monday: self.monday, rate: post.worth, words, percent: post.percent, shares: shares as u32 }
    }

    /// Whether some of its XP waits for an answer.
    pub fn is_held(&self) -> bool {
        self.counting().any(|post| matches!(post.payee, Payee::Held(_)) && post.is_worth_anything())
    }

    /// The messages that are too many to keep.
    pub fn surplus(&self, settings: &Settings) -> Vec<MessageId> {
        // Of those that do not count as they are, the newest are the likeliest to be edited.
        let order = |(post, verdict): &&(Post, Verdict)| match verdict {
            Verdict::Paid | Verdict::Counts | Verdict::PastLimit => (*verdict, None),
            Verdict::ForNobody | Verdict::TooShort | Verdict::Repeated => {
                (Verdict::ForNobody, Some(Reverse(post.message)))
            }
        };
        let messages = self.posts.iter().sorted_by_key(order).unique_by(|(post, _)| post.message);
        let surplus = messages.skip(settings.posting.most_posts() + SPARE);
        surplus.filter(|(post, _)| !post.is_paid).map(|(post, _)| post.message).collect()
    }
}
