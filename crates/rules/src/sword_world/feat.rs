//! Combat feats as players name them: the rows of `feat_table`.

use std::iter::successors;
use std::sync::LazyLock;

use super::catalog::{Catalog, Catalogs};
use super::feat_table::{Gained, v2_0, v2_5};
use super::row::{LearnableRow, Requires};
use super::suits::Suits;
use super::{DANCER_SLOT, Edition, FeatRules, Learnable, NotFound, Options};

pub type Feat = Learnable<FeatKind>;

#[derive(Debug, PartialEq, Eq)]
pub struct FeatKind {
    pub origin: Origin,
    pub(super) gained: Gained,
    pub(super) suits: Suits,
    edition: Edition,
    replaces: Option<&'static str>,
    /// Whether Battle Dancer's extra slot may hold it.
    for_dancers: bool,
}

/// Whether a feat is an option that a group may not be using. Such a feat can be taken, and is shown with a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Standard,
    /// From the Outlaw Profile Book.
    Vagrant,
    /// A 2.0 feat, in a 2.5 campaign.
    Borrowed,
}

static FEATS: Catalogs<FeatKind> = Catalogs([
    LazyLock::new(|| catalog(Edition::V2_0, v2_0::TABLES)),
    LazyLock::new(|| catalog(Edition::V2_5, v2_5::TABLES)),
]);

impl Feat {
    /// The feat that goes by `name`, whether chosen or automatic.
    ///
    /// ```
    /// use guildscribe_rules::sword_world::{Edition, Feat, Named};
    ///
    /// let find = |name| Feat::find(name, Edition::V2_0);
    /// assert_eq!(find("武器習熟Ａ／ソード").unwrap().name, "Weapon Proficiency/Sword");
    /// assert_eq!(find("power strike I").unwrap().names().japanese, "全力攻撃Ⅰ");
    /// assert_eq!(find("Power"), None);
    /// ```
    pub fn find(name: &str, edition: Edition) -> Option<&'static Self> {
        FEATS.find(name, edition)
    }

    /// Every feat of an edition, those of the core books first.
    pub fn all(edition: Edition) -> &'static [Self] {
        FEATS.all(edition)
    }

    /// Every feat that can be chosen, in the same order.
    pub fn selectable(edition: Edition) -> impl Iterator<Item = &'static Self> {
        Self::all(edition).iter().filter(|feat| !feat.is_automatic())
    }

    /// Every feat that comes with a class level under these options.
    pub fn automatic(options: Options) -> impl Iterator<Item = &'static Self> {
        // They are at the end of the list, which spares every sheet a walk through the rest.
        let all = Self::all(options.edition);
        let first = all.iter().rposition(|feat| !feat.is_automatic()).map_or(0, |last| last + 1);
        all[first..].iter().filter(move |feat| feat.exists_under(options))
    }

    pub fn is_automatic(&self) -> bool {
        matches!(self.kind.gained, Gained::Automatically | Gained::AutomaticallyIfRevised)
    }

    /// The feat whose slot this one may take over, under the revised rules.
    pub fn predecessor(&self) -> Option<&'static Self> {
        Self::find(self.kind.replaces?, self.kind.edition)
    }

    /// The feats that an unknown name could be a slip for, closest first.
    pub fn near_misses(name: &str, edition: Edition) -> Vec<String> {
        FEATS.near_misses(name, edition)
    }

    pub(super) fn why_not(name: &str, edition: Edition) -> NotFound {
        FEATS.why_not(name, edition, |feat| !feat.is_automatic())
    }

    pub(super) fn exists_under(&self, options: Options) -> bool {
        self.kind.gained != Gained::AutomaticallyIfRevised || options.feat_rules_in_force() == FeatRules::Revised
    }

    pub(super) fn takes_a_slot(&self) -> bool {
        self.kind.gained == Gained::ByChoice
    }

    pub(super) fn suits_dancer_slot(&self) -> bool {
        self.kind.for_dancers
    }

    /// Whether this feat can be in `slot`, which was `first` filled by it or by a feat that it replaced.
    pub(super) fn fits(&self, slot: u8, first: &Self) -> bool {
        if slot == DANCER_SLOT { self.kind.for_dancers && first.kind.replaces.is_none() } else { slot >= first.level }
    }

    /// How many slots must have opened after the one that this feat takes over: in 2.5, two for a III.
    pub(super) fn later_slots(&self) -> u8 {
        if self.kind.edition == Edition::V2_5 && self.name.ends_with(" III") { 2 } else { 1 }
    }

    /// The level from which this feat may take over `slot`.
    pub(super) fn level_to_take_over(&self, slot: Option<u8>) -> u8 {
        self.level.max(slot.map_or(0, |slot| slot.max(1).saturating_add(2 * self.later_slots())))
    }

    /// This feat and those before it in its series, such as Cover III, Cover II, Cover.
    pub(super) fn and_predecessors(&'static self) -> impl Iterator<Item = &'static Self> {
        successors(Some(self), |feat| feat.predecessor())
    }
}

fn catalog(edition: Edition, tables: &[(&[LearnableRow], Gained, Origin)]) -> Catalog<FeatKind> {
    let feats = |row: &LearnableRow, gained, origin| {
        let series = row.name.trim_end_matches('I').trim_end();
        Feat::spell_out(row, |variant| FeatKind {
            origin,
            gained,
            suits: Suits::of(row, series, variant),
            edition,
            replaces: row.requires.iter().find_map(|requires| match requires {
                Requires::Replaces(name) => Some(*name),
                _ => None,
            }),
            for_dancers: v2_5::DANCER_FEATS.contains(&series) && row.name != v2_5::NOT_FOR_DANCERS,
        })
    };
    let rows = tables.iter().flat_map(|&(rows, gained, origin)| rows.iter().map(move |row| (row, gained, origin)));
    Catalog::new(rows.flat_map(|(row, gained, origin)| feats(row, gained, origin)).collect())
}
