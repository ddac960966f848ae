//! The buttons that hand in Sword Shards.

use crate::actions::games::sword_world::shards::HeldShards;
use crate::discord::buttons::games::sword_world::{SwordWorldButton, SwordWorldView};
use crate::discord::buttons::{Button, Labelled, View};
use crate::discord::reply::{OPTIONS, Reply};
use crate::discord::views::markdown::{bold, escape};
use crate::discord::views::names::names;
use crate::limits;
use crate::record::{Cast, CharacterId, ShardPool};
use crate::text::t;

/// The buttons for a character's pools. Several pools have one between them, which lists them.
pub fn buttons(holder: CharacterId, pools: &[&ShardPool]) -> Vec<Labelled> {
    let [pool] = pools else {
        return vec![(t!(button_claim_shards), View::from(SwordWorldView::Pools(holder)).open())];
    };
    let mut buttons = vec![(t!(button_claim_shards), claim(pool))];
    if pool.shards > 1 {
        buttons.push((t!(button_claim_some), claim_some(pool)));
    }
    buttons
}

/// A character's pools, oldest first, with the buttons that claim each.
pub fn listing(HeldShards { holder, pools, leads }: &HeldShards) -> Reply {
    let mut reply = Reply::new(t!(shards_which, name = bold(&holder.name), count = pools.items.len()));
    for pool in &pools.items {
        let who = holders(pool, leads);
        reply.lines.push(t!(explained, text = escape(&who), explanation = t!(term_shards, count = pool.shards)));
        reply.buttons.push((t!(button_claim_shards_of, count = pool.shards, who), claim(pool)));
        if pool.shards > 1 {
            reply.buttons.push((t!(button_claim_some_of, count = pool.shards, who), claim_some(pool)));
        }
    }
    reply.turning(pools.number, pools.has_next, View::from(SwordWorldView::Pools(holder.id)).pages())
}

fn claim_some(pool: &ShardPool) -> Button {
    View::from(SwordWorldView::Shards(pool.id(), pool.since)).open()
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
