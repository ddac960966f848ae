//! Sword World's tally lines in plain text.

use rules::sword_world::{Deed, FUMBLE_XP, MONSTER_XP};

use crate::record::Balance;
use crate::text::{all_of, t, terms, times};

pub fn title(deed: &Deed) -> String {
    use Deed::*;
    match deed {
        Fumble { count, .. } => t!(deed_failures, count),
        Monster { name: Some(name), count, .. } => format!("{name}{}", times(*count)),
        Monster { level, count, .. } => t!(deed_monsters, level, count),
        Loot { name, .. } => name.clone().unwrap_or_else(|| t!(deed_loot)),
    }
}

pub fn working(deed: &Deed, each: bool) -> String {
    use Deed::*;
    let xp = t!(deed_xp, xp = deed.xp(), each);
    match *deed {
        Fumble { count: 1, .. } => xp,
        Fumble { count, .. } => format!("{FUMBLE_XP} × {count} = {xp}"),
        Monster { level, sections, count, .. } => {
            let sections = if sections > 1 { format!(" × {}", t!(deed_sections, sections)) } else { String::new() };
            format!("{MONSTER_XP} × {}{sections}{} = {xp}", t!(deed_level, level), times(count))
        }
        Loot { value, shards, abyss_shards, .. } => {
            let mut loot = Vec::new();
            for (balance, amount) in [(Balance::Gold, value), (Balance::AbyssShards, abyss_shards.into())] {
                if amount > 0 {
                    loot.push(t!(deed_to_share, amount = terms::amount(&balance, amount)));
                }
            }
            if shards > 0 {
                loot.push(t!(term_shards, count = shards));
            }
            all_of(loot)
        }
    }
}
