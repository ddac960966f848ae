//! The names that a currency or a trait cannot have.

use crate::names::key;

/// What the balances and the roster's columns of every game go by.
const COMMON: &str = "xp exp experience experiencepoints totalxp xptotal xpunspent unspentxp gold g gp 経験点 \
                      name character player status level lastplayed sheet portrait";
/// What Sword World's go by. Its campaigns have currencies, and no traits.
const OF_SWORD_WORLD: &str = "reputation growth growthroll growthrolls shard shards swordshard swordshards ガメル 名誉点 \
                              剣のかけら savings debt abyssshard abyssshards reputationspent 預金 借金 アビスシャード race \
                              classes feats dexterity agility strength vitality intelligence spirit";
/// The columns that came after campaigns could name their own currencies.
const LATER: &str = "items magicitems inventory traits";

pub fn is_reserved_for_currency(name: &str) -> bool {
    is_among(name, COMMON) || is_among(name, OF_SWORD_WORLD)
}

pub fn is_reserved_for_trait(name: &str) -> bool {
    is_among(name, COMMON) || is_among(name, LATER)
}

fn is_among(name: &str, words: &str) -> bool {
    let letters = key(name).replace(|c: char| !c.is_alphanumeric(), "");
    words.split(' ').any(|word| word == letters)
}
