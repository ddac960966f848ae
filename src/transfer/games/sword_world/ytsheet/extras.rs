//! What a sheet holds and Guildscribe does not, so that the preview can name it.

use itertools::Itertools;
use rules::sword_world::Class;

use super::SheetReader;
use super::build::class_of;
use crate::limits;
use crate::transfer::games::sword_world::{Extra, YtsheetNote};
use crate::words::shorten;

/// The most rows of one list that are looked at.
const ROWS: u32 = 200;
/// How many names one note holds.
const NAMES_IN_A_NOTE: usize = 10;
const LONGEST_BONUS: usize = 8;

/// Single fields. Those that end in `Equip` are what the notes on equipment add up to.
#[rustfmt::skip]
const FIELDS: [(&[&str], Extra); 14] = [
    (&["honorBarbaros"],                      Extra::BarbarousReputation),
    (&["honorDragon"],                        Extra::DragonReputation),
    (&["dishonor"],                           Extra::Dishonor),
    (&["dishonorBarbaros"],                   Extra::BarbarousDishonor),
    (&["rankBarbaros"],                       Extra::BarbarousRank),
    (&["vitResistAdd", "vResistEquip"],       Extra::Fortitude),
    (&["mndResistAdd", "mResistEquip"],       Extra::Willpower),
    (&["mobilityAdd", "mobilityEquip"],       Extra::Movement),
    (&["magicPowerAdd", "magicPowerEquip"],   Extra::MagicPower),
    (&["magicCastAdd", "magicCastEquip"],     Extra::Casting),
    (&["magicDamageAdd", "magicDamageEquip"], Extra::MagicDamage),
    (&["initiativeAdd"],                      Extra::Initiative),
    (&["monsterLoreAdd"],                     Extra::MonsterKnowledge),
    (&["lvSeeker"],                           Extra::Seeker),
];

/// Fields that each class has, with its id after this start of the key.
#[rustfmt::skip]
const BY_CLASS: [(&str, Extra); 5] = [
    ("magicPowerOwn",  Extra::Focus),
    ("magicPowerAdd",  Extra::MagicPower),
    ("magicCastAdd",   Extra::Casting),
    ("magicDamageAdd", Extra::MagicDamage),
    ("pack",           Extra::Packages),
];

/// Lists, with each row's number between these two parts of the key.
#[rustfmt::skip]
const LISTS: [(&str, &str, Extra); 8] = [
    ("honorItem",         "",     Extra::HonorItems),
    ("dishonorItem",      "",     Extra::DishonorItems),
    ("commonClass",       "",     Extra::GeneralSkills),
    ("mysticArts",        "",     Extra::Secrets),
    ("mysticMagic",       "",     Extra::Secrets),
    ("raceAbilitySelect", "",     Extra::RacialChoices),
    ("part",              "Name", Extra::BodyParts),
    ("effect",            "Name", Extra::Effects),
];

impl SheetReader<'_> {
    pub(super) fn name_extras(&mut self) {
        for (keys, extra) in FIELDS {
            let values = keys.iter().filter(|key| self.fields.is_set(key)).filter_map(|key| self.fields.prose(key));
            self.leave_out(extra, values.collect());
        }
        self.leave_out(Extra::Faith, Vec::from_iter(self.faith()));
        for (start, extra) in BY_CLASS {
            let classes = self.by_class(start, extra);
            if !classes.is_empty() {
                self.notes.push(YtsheetNote::LeftOutFor(extra, classes));
            }
        }
        for (start, end, extra) in LISTS {
            let names = (1..=ROWS).filter_map(|row| self.fields.prose(&format!("{start}{row}{end}")));
            self.leave_out(extra, names.collect());
        }
        let is_only_heard = |row: u32| self.fields.text(&format!("language{row}Talk")).is_some_and(|it| it == "listen");
        let heard = self.fields.rows("language", ROWS).into_iter().filter(|&(row, _)| is_only_heard(row));
        self.leave_out(Extra::Listening, heard.map(|(_, name)| name).collect());
    }

    /// The character's god. One that the sheet's menu lacks is typed into a field of its own.
    fn faith(&self) -> Option<String> {
        match self.fields.prose("faith") {
            Some(faith) if faith == "なし" => None,
            Some(faith) if faith != "その他の信仰" => Some(faith),
            other => self.fields.prose("faithOther").or(other),
        }
    }

    /// Each class that has such a field set, with the bonus unless the field is a tick box.
    fn by_class(&self, start: &'static str, extra: Extra) -> Vec<(Class, Option<String>)> {
        let is_typed = |rest: &&str| extra != Extra::Packages || rest.ends_with("Add");
        let named = |rest: &str| {
            let key = format!("{start}{rest}");
            let class = class_of(rest.get(..3)?).filter(|_| self.fields.is_set(&key))?;
            let bonus = self.fields.prose(&key).filter(|_| extra != Extra::Focus);
            Some((class, bonus.map(|bonus| shorten(&bonus, LONGEST_BONUS))))
        };
        self.fields.keys_after(start).filter(is_typed).filter_map(named).take(Class::ALL.len()).collect()
    }

    pub(super) fn leave_out(&mut self, extra: Extra, names: Vec<String>) {
        for names in names.chunks(NAMES_IN_A_NOTE) {
            let names = names.iter().map(|name| shorten(name, limits::NAME.into())).join(" / ");
            self.notes.push(YtsheetNote::LeftOut(extra, names));
        }
    }
}
