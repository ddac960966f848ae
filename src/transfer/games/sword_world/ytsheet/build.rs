//! A sheet's race, abilities, growth, soulscars, classes and feats, and what its items add.

use rules::sword_world::{Ability, Build, Class, Classes, Edition, Feat, GrowthCount, MAX_LEVEL, Options, Race, Rank};

use super::SheetReader;
use crate::limits;
use crate::record::games::sword_world::read_race;
use crate::transfer::Result;
use crate::transfer::games::sword_world::{BadYtsheet, Extra, YtsheetNote};
use crate::words::shorten;

/// In the order of [`Ability::ALL`]: the key of the score, and the letter that other keys call the ability by.
pub const SCORES: [(&str, char); 6] =
    [("sttDex", 'A'), ("sttAgi", 'B'), ("sttStr", 'C'), ("sttVit", 'D'), ("sttInt", 'E'), ("sttMnd", 'F')];

/// Each class's id. Its level is under `lv` and the id.
#[rustfmt::skip]
const CLASS_IDS: [(&str, Class); 29] = [
    ("Fig", Class::Fighter),    ("Gra", Class::Grappler),       ("Fen", Class::Fencer),
    ("Sho", Class::Marksman),   ("Sor", Class::Sorcerer),       ("Con", Class::Conjurer),
    ("Pri", Class::Priest),     ("Fai", Class::FairyTamer),     ("Mag", Class::Artificer),
    ("Sco", Class::Scout),      ("Ran", Class::Ranger),         ("Sag", Class::Sage),
    ("Enh", Class::Enhancer),   ("Bar", Class::Bard),           ("Rid", Class::Rider),
    ("Alc", Class::Alchemist),  ("Dem", Class::Daemonologist),  ("Gri", Class::Bibliomancer),
    ("War", Class::Warlord),    ("Mys", Class::Mystic),         ("Phy", Class::PhysicalMaster),
    ("Art", Class::Artisan),    ("Ari", Class::Aristocrat),     ("Bat", Class::BattleDancer),
    ("Dru", Class::Druid),      ("Aby", Class::AbyssGazer),     ("Geo", Class::Geomancer),
    ("Dar", Class::DarkHunter), ("Bib", Class::Bibliomancer),
];

/// Other keys that start with `lv`: levels that follow from the classes, a track past the top, and general skills.
const NO_CLASSES: [&str; 5] = ["Wiz", "Caster", "Monster", "Seeker", "Common"];

/// The fields that, from level 5 of a class, hold its automatic feat or one that was taken in its place.
const EXCHANGES: [(&str, Class); 3] =
    [("combatFeatsExcSco5", Class::Scout), ("combatFeatsExcRan5", Class::Ranger), ("combatFeatsExcSag5", Class::Sage)];

impl SheetReader<'_> {
    /// Reads the build for a campaign with these options, from a sheet of this edition.
    pub(super) fn build(&mut self, options: Options, edition: Edition) -> Result<Build> {
        let mut build = Build { classes: self.classes()?, race: self.race()?, rank: self.rank()?, ..Build::default() };
        for (ability, (key, letter)) in Ability::ALL.into_iter().zip(SCORES) {
            let score = self.fields.number(key, 1..=limits::SCORE)?;
            build.abilities[ability] = score.ok_or_else(|| BadYtsheet::MissingKey(key.to_owned()))? as i32;
            let added = self.bonus(&format!("sttAdd{letter}"))? + self.bonus(&format!("sttEquip{letter}"))?;
            build.item_bonuses[ability] = within_limits(added);
        }
        let feats = self.feats(&build, options.edition);
        self.lessons(&mut build, options);
        // The sheet's HP and MP follow its own edition, so only what is over those is from items.
        let own = Options { edition, ..options };
        build.arrive_with(&feats, own);
        self.hp_and_mp(&mut build, own)?;
        build.arrive_with(&feats, options);
        Ok(build)
    }

    /// Reads the growth of each ability. The sheet's own total counts where it is the higher.
    pub(super) fn growth(&self) -> Result<GrowthCount> {
        let most = limits::SCORE / Ability::ALL.len() as i64;
        let mut growth = GrowthCount::default();
        for (ability, (_, letter)) in Ability::ALL.into_iter().zip(SCORES) {
            growth.add(ability, self.fields.number(&format!("sttGrow{letter}"), 0..=most)?.unwrap_or(0) as i32);
        }
        let total = self.fields.number("historyGrowTotal", 0..=limits::SCORE)?.unwrap_or(0) as i32;
        growth.set_total(total.max(growth.total));
        Ok(growth)
    }

    pub(super) fn soulscars(&mut self) -> i32 {
        match self.fields.number("sin", 0..=limits::SCORE) {
            Ok(soulscars) => soulscars.unwrap_or(0) as i32,
            Err(_) => {
                let typed = self.fields.prose("sin").unwrap_or_default();
                self.notes.push(YtsheetNote::LeftOut(Extra::Soulscars, shorten(&typed, 70)));
                0
            }
        }
    }

    fn classes(&mut self) -> Result<Classes> {
        let mut classes = Classes::new();
        let ids = self.fields.keys_after("lv").filter(|id| !NO_CLASSES.iter().any(|other| id.starts_with(other)));
        for (count, id) in ids.enumerate() {
            if count > 2 * CLASS_IDS.len() {
                return Err(BadYtsheet::SheetTooLarge.into());
            }
            let class = class_of(id);
            let key = format!("lv{id}");
            match (class, self.fields.number(&key, 0..=limits::COUNT)) {
                (_, Ok(None | Some(0))) | (None, Err(_)) => {}
                (None, Ok(Some(level))) => self.notes.push(YtsheetNote::UnknownClass { key: shorten(&key, 70), level }),
                (Some(_), Err(why)) => return Err(why),
                (Some(_), Ok(Some(level))) if level > MAX_LEVEL.into() => {
                    return Err(BadYtsheet::PastTopLevel { key, level }.into());
                }
                (Some(class), Ok(Some(level))) => {
                    let held = classes.entry(class).or_default();
                    *held = (level as u8).max(*held);
                }
            }
        }
        Ok(classes)
    }

    fn race(&mut self) -> Result<Option<String>> {
        let Some(race) = self.fields.prose("race").map(|race| self.fitted(race)) else { return Ok(None) };
        if Race::recognize(&race).is_none() {
            self.notes.push(YtsheetNote::UnknownRace(race.clone()));
        }
        read_race(&race).map(Some).map_err(|why| BadYtsheet::BadText { key: "race".to_owned(), why }.into())
    }

    /// Reads the rank. The highest ends in a star, and the number of stars is a field of its own.
    fn rank(&mut self) -> Result<Option<Rank>> {
        let Some(mut name) = self.fields.prose("rank") else { return Ok(None) };
        if name.ends_with('★')
            && let Some(stars @ 2..) = self.fields.number("rankStar", 0..=limits::COUNT)?
        {
            name += &stars.to_string();
        }
        let rank = Rank::find(&name);
        if rank.is_none() {
            self.notes.push(YtsheetNote::LeftOut(Extra::UnknownRank, shorten(&name, 70)));
        }
        Ok(rank)
    }

    /// Reads the feats. Like the sheet itself, this ignores a feat in a slot that has not opened.
    fn feats(&mut self, build: &Build, edition: Edition) -> Vec<String> {
        let find = |name: &str| Feat::find(name, edition).or_else(|| Feat::find(name, edition.other()));
        let slots = (1..=MAX_LEVEL).step_by(2).map(|level| (format!("combatFeatsLv{level}"), level <= build.level()));
        let dancers = ("combatFeatsLv1bat".to_owned(), build.classes.contains_key(&Class::BattleDancer));
        let exchanged = EXCHANGES.into_iter().filter(|&(key, class)| {
            build.class_level(class) >= 5
                && !self.fields.prose(key).and_then(|it| find(&it)).is_some_and(Feat::is_automatic)
        });
        let slots: Vec<_> = slots.chain([dancers]).chain(exchanged.map(|(key, _)| (key.to_owned(), true))).collect();
        let mut feats = Vec::new();
        for (key, is_open) in slots {
            let Some(text) = self.fields.prose(&key) else { continue };
            let known = find(&text).map(|feat| feat.name.to_owned());
            let name = known.clone().unwrap_or_else(|| self.fitted(text));
            if !is_open {
                self.notes.push(YtsheetNote::SlotNotOpen(name));
                continue;
            }
            if known.is_none() {
                self.notes.push(YtsheetNote::UnknownFeat(name.clone()));
            }
            feats.push(name);
        }
        feats
    }

    /// Sets the bonuses to HP and MP. What the sheet has over the rules' numbers is from items, unless it is from a
    /// class that was left out. Then only what was typed as a bonus counts.
    fn hp_and_mp(&mut self, build: &mut Build, options: Options) -> Result<()> {
        let is_whole = !self.notes.iter().any(|note| matches!(note, YtsheetNote::UnknownClass { .. }));
        let over = |total, added, rules: i32| match self.fields.number(total, 0..=limits::SCORE)? {
            Some(sheet) if is_whole => Ok(within_limits(sheet as i32 - rules)),
            _ => self.bonus(added),
        };
        let bare = build.numbers(options);
        build.hp_bonus = over("hpTotal", "hpAdd", bare.max_hp)?;
        build.mp_bonus = over("mpTotal", "mpAdd", bare.max_mp)?;
        let with = build.numbers(options);
        if build.hp_bonus != 0 {
            self.notes.push(YtsheetNote::HpBonus { sheet: with.max_hp, rules: bare.max_hp });
        }
        if with.max_mp != bare.max_mp {
            self.notes.push(YtsheetNote::MpBonus { sheet: with.max_mp, rules: bare.max_mp });
        } else if std::mem::take(&mut build.mp_bonus) != 0 {
            self.notes.push(YtsheetNote::NoMp);
        }
        Ok(())
    }

    fn bonus(&self, key: &str) -> Result<i32> {
        Ok(self.fields.number(key, -limits::SCORE..=limits::SCORE)?.unwrap_or(0) as i32)
    }
}

pub fn class_of(id: &str) -> Option<Class> {
    CLASS_IDS.iter().find(|&&(known, _)| known == id).map(|&(_, class)| class)
}

fn within_limits(bonus: i32) -> i32 {
    bonus.clamp(-limits::SCORE as i32, limits::SCORE as i32)
}
