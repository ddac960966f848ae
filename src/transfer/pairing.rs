//! Which of a campaign's characters each description in a file means.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use rules::names::key;

use super::Importer;
use crate::limits;
use crate::record::{Character, Described, Status, UserId};
use crate::words::shorten;

/// Retired characters may share a name with each other and with one who is not retired, so a description first looks
/// among those who are as it says, oldest first.
pub fn by_name(described: &[Described], mut namesakes: Vec<Character>, importer: Importer) -> Vec<Option<Character>> {
    namesakes.sort_by_key(|character| std::cmp::Reverse(character.id));
    let mut left: HashMap<_, Vec<_>> = namesakes.into_iter().into_group_map_by(|it| (key(&it.name), it.holds_name()));
    let mut paired = vec![None; described.len()];
    for as_it_says in [true, false] {
        for (described, old) in described.iter().zip(&mut paired).filter(|(_, old)| old.is_none()) {
            let among = left.get_mut(&(key(described.name()), described.holds_name() == as_it_says));
            *old = among.and_then(|among| among.pop_if(|old| may_update(described, old, importer)));
        }
    }
    paired
}

fn may_update(described: &Described, old: &Character, importer: Importer) -> bool {
    match (described, importer) {
        // An export is a copy of the record as it once was, and would set the character back.
        (Described::Exported(_), _) => false,
        (_, Importer::Player(user)) => old.holds_name() && old.player == Some(user),
        (Described::Sheet(_), Importer::Gm) => old.holds_name(),
        // Another player's character may have taken up a retired one's name.
        (Described::Row(_, row), Importer::Gm) => old.holds_name() || row.player.is_none() || row.player == old.player,
    }
}

/// Where names repeat, a row means its player's character, who may have been given a number. It never means another
/// player's.
pub fn by_player(described: &[Described], present: &[Character]) -> Vec<Option<Character>> {
    let in_order = present.iter().sorted_by_key(|it| (!it.holds_name(), it.id));
    let plain = in_order.clone().into_group_map_by(|it| key(&it.name));
    let numbered = in_order.filter_map(|it| Some((key(without_number(&it.name)?), it))).into_group_map();
    let tries: [fn(Option<UserId>, &Character) -> bool; 2] = [
        |player, old| player == old.player,
        |player, old| old.holds_name() && (player.is_none() || old.player.is_none()),
    ];
    let mut paired = vec![None; described.len()];
    let mut claimed = HashSet::new();
    for (fits, is_numbered) in tries.into_iter().cartesian_product([false, true]) {
        for (described, old) in described.iter().zip(&mut paired).filter(|(_, old)| old.is_none()) {
            let Described::Row(_, row) = described else { continue };
            let among = if is_numbered { numbered.get(&key(&stem(&row.name))) } else { plain.get(&key(&row.name)) };
            // A retired character's name may have been taken since.
            let may_stay = |it: &Character| it.holds_name() || matches!(row.status, None | Some(Status::Retired));
            let mut among = among.into_iter().flatten().copied();
            *old = among.find(|it| fits(row.player, it) && may_stay(it) && claimed.insert(it.id)).cloned();
        }
    }
    paired
}

/// Calls a second Wolf `Wolf 2`, and returns the names that it gave.
pub fn number_namesakes(newcomers: &mut [Character], present: &[Character]) -> Vec<String> {
    let mut seen: HashSet<String> = present.iter().filter(|it| it.holds_name()).map(|it| key(&it.name)).collect();
    let mut taken: HashSet<String> = present.iter().chain(&*newcomers).map(|it| key(&it.name)).collect();
    let mut last = HashMap::new();
    let mut given = Vec::new();
    for namesake in newcomers.iter_mut().filter(|it| !seen.insert(key(&it.name))) {
        let stem = stem(&namesake.name);
        let number = last.entry(key(&stem)).or_insert(1);
        loop {
            *number += 1;
            namesake.name = format!("{stem} {number}");
            if taken.insert(key(&namesake.name)) {
                break;
            }
        }
        given.push(namesake.name.clone());
    }
    given
}

/// As much of a name as leaves room for a number.
fn stem(name: &str) -> String {
    shorten(name, usize::from(limits::NAME) - " 2000".len())
}

fn without_number(name: &str) -> Option<&str> {
    name.rsplit_once(' ').filter(|(_, number)| number.parse::<u16>().is_ok()).map(|(stem, _)| stem)
}
