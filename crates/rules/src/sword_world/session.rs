//! What a session pays.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;
use std::slice;

use serde::{Deserialize, Serialize};

use crate::CharacterId;
use crate::shares::split;

pub const GOAL_MET_XP: i64 = 1_000;
pub const GOAL_MISSED_XP: i64 = 500;
/// The XP for each automatic failure, to the character who rolled it.
pub const FUMBLE_XP: i64 = 50;
/// The XP for each level of each section of a monster, to everyone there.
pub const MONSTER_XP: i64 = 10;

/// What a session's deeds have brought in.
#[derive(Clone, Debug, Default)]
pub struct Takings {
    xp: OrderedMap<CharacterId, BTreeMap<XpSource, i64>>,
    hoards: OrderedMap<BTreeSet<CharacterId>, Hoard>,
}

impl Takings {
    pub fn add(&mut self, deed: &Deed) {
        for &character in deed.characters() {
            let xp = self.xp.entry(character);
            if let Some(source) = deed.source() {
                add(xp.entry(source).or_default(), deed.xp());
            }
        }
        if let Deed::Loot { value, shards, abyss_shards, party, .. } = deed {
            let hoard = self.hoards.found_by(party);
            add(&mut hoard.value, *value);
            add(&mut hoard.shards, (*shards).into());
            add(&mut hoard.abyss_shards, (*abyss_shards).into());
        }
    }

    /// Works out what each character is paid. Someone named in a deed but not in the ending's party has left: they get
    /// their deeds and nothing else.
    pub fn pay(&self, ending: Option<&Ending>) -> Payout {
        let mut earnings = OrderedMap::<CharacterId, Earnings>::default();
        let mut hoards = self.hoards.clone();
        if let Some(ending) = ending {
            let fallen: BTreeSet<_> = ending.fallen.iter().collect();
            for character in &ending.party {
                let goal = if ending.goal { GOAL_MET_XP } else { GOAL_MISSED_XP };
                let xp = BTreeMap::from([(XpSource::Goal, goal)]);
                *earnings.entry(*character) =
                    Earnings { xp, growth_roll: !fallen.contains(character), ..Earnings::default() };
            }
            add(&mut hoards.found_by(&ending.party).shards, ending.shards.into());
        }
        for (character, xp) in &self.xp.entries {
            earnings.entry(*character).xp.extend(xp.iter().filter(|&(_, &xp)| xp != 0));
        }

        // Loot is pooled before it is split, or the odd coin of every find would go to the same character.
        for (_, hoard) in &hoards.entries {
            let equal_weights = vec![1; hoard.party.len()];
            let gold = split(hoard.value, &equal_weights);
            let abyss_shards = split(hoard.abyss_shards, &equal_weights);
            for (place, &character) in hoard.party.iter().enumerate() {
                let earned = earnings.entry(character);
                add(&mut earned.gold, gold[place]);
                add(&mut earned.abyss_shards, abyss_shards[place]);
            }
        }
        let shards = hoards.entries.into_iter().map(|(holders, hoard)| (holders, hoard.shards));
        let shards = shards.filter(|(holders, count)| *count > 0 && !holders.is_empty()).collect();
        Payout { earnings: earnings.entries, shards }
    }
}

/// A line of a session's tally. Its `party` is those who were there when it was noted, each named once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Deed {
    /// Automatic failures: double ones.
    Fumble {
        character: CharacterId,
        count: u32,
    },
    Monster {
        level: u32,
        sections: u32,
        count: u32,
        name: Option<String>,
        party: Vec<CharacterId>,
    },
    /// A find. Its `value` in gold and its Abyss Shards are shared, and its Sword Shards are held jointly.
    Loot {
        value: i64,
        shards: u32,
        #[serde(default, skip_serializing_if = "is_zero")]
        abyss_shards: u32,
        name: Option<String>,
        party: Vec<CharacterId>,
    },
}

impl Deed {
    /// What each of its characters gets. XP is never divided.
    pub fn xp(&self) -> i64 {
        match *self {
            Self::Fumble { count, .. } => FUMBLE_XP * i64::from(count),
            Self::Monster { level, sections, count, .. } => {
                [level, sections, count].into_iter().map(i64::from).fold(MONSTER_XP, i64::saturating_mul)
            }
            Self::Loot { .. } => 0,
        }
    }

    pub fn characters(&self) -> &[CharacterId] {
        match self {
            Self::Fumble { character, .. } => slice::from_ref(character),
            Self::Monster { party, .. } | Self::Loot { party, .. } => party,
        }
    }

    fn source(&self) -> Option<XpSource> {
        match self {
            Self::Fumble { .. } => Some(XpSource::Fumbles),
            Self::Monster { .. } => Some(XpSource::Monsters),
            Self::Loot { .. } => None,
        }
    }
}

/// What the GM declares when a session ends, beside the XP and gold that they may name in any game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// Whether the goal was met.
    pub goal: bool,
    /// Sword Shards for the party together.
    pub shards: u32,
    pub party: Vec<CharacterId>,
    /// Those of the party who died. They are paid like the others, but do not grow.
    pub fallen: Vec<CharacterId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payout {
    /// The party in its order, then those who left.
    pub earnings: Vec<(CharacterId, Earnings)>,
    /// Sword Shards, by the characters who hold them together.
    pub shards: Vec<(BTreeSet<CharacterId>, i64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    /// The XP by its source, with only the sources that paid something.
    pub xp: BTreeMap<XpSource, i64>,
    pub gold: i64,
    pub abyss_shards: i64,
    pub growth_roll: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum XpSource {
    Goal,
    Monsters,
    Fumbles,
}

/// All that one set of characters found together.
#[derive(Clone, Debug, Default)]
struct Hoard {
    /// The finders as first named, which decides who gets the odd coins.
    party: Vec<CharacterId>,
    value: i64,
    shards: i64,
    abyss_shards: i64,
}

/// A map that remembers the order in which its keys came.
#[derive(Clone, Debug)]
struct OrderedMap<K, V> {
    entries: Vec<(K, V)>,
    index: HashMap<K, usize>,
}

impl<K, V> Default for OrderedMap<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), index: HashMap::new() }
    }
}

impl<K: Clone + Eq + Hash, V: Default> OrderedMap<K, V> {
    fn entry(&mut self, key: K) -> &mut V {
        let index = *self.index.entry(key).or_insert_with_key(|key| {
            self.entries.push((key.clone(), V::default()));
            self.entries.len() - 1
        });
        &mut self.entries[index].1
    }
}

impl OrderedMap<BTreeSet<CharacterId>, Hoard> {
    fn found_by(&mut self, party: &[CharacterId]) -> &mut Hoard {
        let hoard = self.entry(party.iter().copied().collect());
        if hoard.party.is_empty() {
            hoard.party = party.to_vec();
        }
        hoard
    }
}

fn add(total: &mut i64, amount: i64) {
    *total = total.saturating_add(amount);
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
