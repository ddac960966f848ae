//! The buttons that hand in Sword Shards.

use crate::discord::buttons::games::sword_world::{SwordWorldButton, SwordWorldView};
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::{OPTIONS, Reply};
use crate::discord::views::markdown::escape;
use crate::discord::views::names::names;
use crate::limits;
use crate::record::{Cast, ShardPool};
use crate::text::t;

/// How many of a character's pools get buttons, oldest first. The others take their place once those are claimed.
const CLAIM_BUTTONS: usize = 3;

/// The buttons that claim a character's pools. `leads` names the holders, where there are several pools to tell apart.
pub fn buttons(pools: &[&ShardPool], leads: &Cast) -> Vec<Labelled> {
    let label = |it: &ShardPool| match pools.len() {
        1 => t!(button_claim_shards),
        _ => t!(button_claim_shards_of, count = it.shards, who = holders(it, leads)),
    };
    let some_label = |it: &ShardPool| match pools.len() {
        1 => t!(button_claim_some),
        _ => t!(button_claim_some_of, count = it.shards, who = holders(it, leads)),
    };
    let shown = pools.iter().take(CLAIM_BUTTONS);
    let some = shown
        .clone()
        .filter(|it| it.shards > 1)
        .map(|it| (some_label(it), View::from(SwordWorldView::Shards(it.id(), it.since)).open()));
    shown.map(|it| (label(it), claim(it))).chain(some).collect()
}

pub fn claim(pool: &ShardPool) -> Button {
    SwordWorldButton::Claim(pool.id(), pool.since, pool.shards).into()
}

/// The menu of `Claim some`.
pub fn how_many(pool: &ShardPool, leads: &Cast) -> Reply {
    let option = |count: i64| {
        (t!(term_shards, count), SwordWorldButton::ClaimSome(pool.id(), pool.since, pool.shards, count).into())
    };
    let options = (1..=pool.shards.min(limits::CLAIM)).take(OPTIONS).map(option);
    Reply::new(t!(shards_how_many, count = pool.shards, who = escape(&holders(pool, leads))))
        .menu(t!(shards_pick), options)
}

fn holders(pool: &ShardPool, leads: &Cast) -> String {
    names(pool.holders.iter().copied(), leads)
}
