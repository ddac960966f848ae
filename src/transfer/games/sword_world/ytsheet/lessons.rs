//! A sheet's techniques and languages.

use rules::sword_world::{Build, Class, Options, Skill, Technique};

use super::SheetReader;
use crate::limits;
use crate::transfer::games::sword_world::YtsheetNote;

/// Each class's list, and the field that counts the slots that its feats add.
const CRAFTS: [(&str, &str, Class); 11] = [
    ("craftEnhance", "enhanceAddition", Class::Enhancer),
    ("craftSong", "songAddition", Class::Bard),
    ("craftRiding", "ridingAddition", Class::Rider),
    ("craftAlchemy", "alchemyAddition", Class::Alchemist),
    ("craftGeomancy", "geomancyAddition", Class::Geomancer),
    ("craftCommand", "commandAddition", Class::Warlord),
    ("craftPsychokinesis", "psychokinesisAddition", Class::DarkHunter),
    ("craftPotential", "potentialAddition", Class::PhysicalMaster),
    ("craftDivination", "divinationAddition", Class::Mystic),
    ("craftSeal", "sealAddition", Class::Artisan),
    ("craftDignity", "dignityAddition", Class::Aristocrat),
];

/// The most rows of one class's list: those of level 15, with the feats that add some.
const CRAFT_ROWS: u32 = 18;
/// The most rows of languages. A row holds up to two: one spoken, and one read.
const LANGUAGE_ROWS: u32 = limits::LESSONS as u32 / 2;
const _: () = assert!(CRAFTS.len() * CRAFT_ROWS as usize <= limits::LESSONS);

impl SheetReader<'_> {
    /// Gives techniques and languages to a build that has its race and classes.
    pub(super) fn lessons(&mut self, build: &mut Build, options: Options) {
        let techniques = self.techniques(build, options);
        build.arrive_with_techniques(techniques.iter().map(|(name, class)| (name.as_str(), Some(*class))), options);
        let languages = self.languages();
        build.arrive_with_languages(languages.iter().map(|(name, skill)| (name.as_str(), *skill)));
    }

    /// Reads the techniques. Like the sheet itself, this ignores a row past the class's level.
    fn techniques(&mut self, build: &Build, options: Options) -> Vec<(String, Class)> {
        let mut techniques = Vec::new();
        for (list, addition, class) in CRAFTS {
            let added = self.fields.number(addition, 0..=CRAFT_ROWS.into()).ok().flatten().unwrap_or(0) as u32;
            let slots = build.classes.get(&class).map_or(0, |&level| u32::from(level) + added);
            for (row, name) in self.fields.rows(list, CRAFT_ROWS) {
                let name =
                    Technique::find(&name, options.edition).map_or_else(|| self.fitted(name), |it| it.name.to_owned());
                if row <= slots {
                    techniques.push((name, class));
                } else {
                    self.notes.push(YtsheetNote::SlotNotOpen(name));
                }
            }
        }
        techniques
    }

    /// Reads the languages. Each row has a field for speaking and one for reading, where `listen` is understanding
    /// without speaking.
    fn languages(&mut self) -> Vec<(String, Skill)> {
        let mut languages = Vec::new();
        for (row, name) in self.fields.rows("language", LANGUAGE_ROWS) {
            let name = self.fitted(name);
            for (field, skill) in [("Talk", Skill::Speak), ("Read", Skill::Read)] {
                let how = self.fields.text(&format!("language{row}{field}"));
                if how.is_some_and(|how| !matches!(&*how, "0" | "listen")) {
                    languages.push((name.clone(), skill));
                }
            }
        }
        languages
    }
}
