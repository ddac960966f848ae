//! What the record keeps of Rolemaster: one setting, and a tally in which lines depend on each other.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rules::dice::Style;
use rules::rolemaster::{Category, Deed, Foes, Reckoner, SpellPoints, Worked};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::GameSetting;
use crate::record::settings::{slugs, variant};
use crate::record::{Book, EntryNo, Mention, Rules, Setting, Settings, Share, Source, TallyPay};

/// How each line of a tally works out, by the line's number.
pub type Workings = BTreeMap<EntryNo, Worked>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RolemasterSettings {
    pub spell_points: SpellPoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RolemasterSetting {
    SpellPoints,
}

#[derive(Clone, Debug)]
pub(super) struct RolemasterTally {
    spell_points: SpellPoints,
    foes: Foes,
    reckoner: Reckoner,
    /// The lines that the reckoner has had, in order.
    lines: Vec<EntryNo>,
}

pub(super) fn rules(settings: &Settings) -> Rules {
    Rules {
        declared_xp: Source::Extra,
        rewards_by_average: true,
        dice: Style::Rolemaster,
        ..Rules::of_level_table(settings)
    }
}

/// Visits the typed text of a deed. The rules crate knows no users, so a deed can name one nowhere else.
pub(super) fn mentions_in(deed: &mut Deed, visit: &mut dyn FnMut(Mention)) {
    match deed {
        Deed::Critical { foe, .. } | Deed::Kill { foe, .. } => visit(Mention::Name(&mut foe.name)),
        Deed::Foes { foes } => {
            for foe in foes {
                visit(Mention::Name(&mut foe.name));
            }
        }
        Deed::HitPoints { .. } | Deed::CriticalTaken { .. } | Deed::Spell { .. } | Deed::Maneuver { .. } => {}
        Deed::Travel { .. } | Deed::Money { .. } | Deed::Idea { .. } => {}
    }
}

impl Settings {
    pub fn spell_points(&self) -> SpellPoints {
        self.game.rolemaster.spell_points
    }
}

impl RolemasterSettings {
    pub(super) fn get(&self, setting: RolemasterSetting) -> &'static str {
        match setting {
            RolemasterSetting::SpellPoints => self.spell_points.into(),
        }
    }

    pub(super) fn set(&mut self, setting: RolemasterSetting, typed: &str) -> Option<()> {
        match setting {
            RolemasterSetting::SpellPoints => self.spell_points = variant(typed)?,
        }
        Some(())
    }
}

impl RolemasterSetting {
    pub(super) fn values(self) -> Vec<&'static str> {
        match self {
            Self::SpellPoints => slugs::<SpellPoints>(),
        }
    }
}

impl From<RolemasterSetting> for Setting {
    fn from(setting: RolemasterSetting) -> Self {
        Self::Game(GameSetting::Rolemaster(setting))
    }
}

impl RolemasterTally {
    pub fn new(spell_points: SpellPoints) -> Self {
        Self { spell_points, foes: Foes::default(), reckoner: Reckoner::new(spell_points), lines: Vec::new() }
    }

    pub fn add(&mut self, line: EntryNo, deed: &Deed) {
        self.reckoner.add(deed);
        self.foes.take_in(deed);
        self.lines.push(line);
    }

    pub fn xp_of(&self, line: EntryNo) -> i64 {
        self.working(line).and_then(|worked| Some(worked.points.first()?.1)).unwrap_or(0)
    }

    pub fn pay(&self) -> TallyPay {
        let shares = self.reckoner.totals().into_iter().map(|(id, xp)| (id, Share::of_xp(xp)));
        TallyPay { shares: shares.collect(), shards: Vec::new() }
    }

    fn working(&self, line: EntryNo) -> Option<Cow<'_, Worked>> {
        self.lines.binary_search(&line).ok().map(|place| self.reckoner.line(place))
    }
}

impl Book {
    pub fn foes(&self) -> &Foes {
        &self.game().rolemaster.foes
    }

    pub fn spell_points(&self) -> SpellPoints {
        self.game().rolemaster.spell_points
    }

    /// How each line works out, of those that have working to show.
    pub fn workings(&self) -> Workings {
        let tally = &self.game().rolemaster;
        tally.lines.iter().copied().zip(tally.reckoner.reckoning().lines).collect()
    }

    pub fn working(&self, line: EntryNo) -> Option<Cow<'_, Worked>> {
        self.game().rolemaster.working(line)
    }
}

impl From<Category> for Source {
    fn from(category: Category) -> Self {
        match category {
            Category::HitPoints => Self::HitPoints,
            Category::Criticals => Self::Criticals,
            Category::Kills => Self::Kills,
            Category::Spells => Self::Spells,
            Category::Maneuvers => Self::Maneuvers,
            Category::Travel => Self::Travel,
            Category::Misc => Self::Misc,
            Category::Ideas => Self::Ideas,
        }
    }
}
