//! A character sheet from ytsheet2 (ゆとシートⅡ), for Sword World 2.0 or 2.5.

mod amounts;
mod build;
mod extras;
mod fields;
mod lessons;

use rules::sword_world::Edition;

use self::fields::Fields;
use crate::record::games::sword_world::Adventurer;
use crate::record::{Campaign, Character, Described, Links, Sheet, System, checked_address, checked_name};
use crate::transfer::games::GameFileNote;
use crate::transfer::games::sword_world::{BadYtsheet, Extra, YtsheetNote};
use crate::transfer::{FileContents, Note, Result, Unreadable};
use crate::{limits, words};

struct SheetReader<'a> {
    fields: Fields<'a>,
    notes: Vec<YtsheetNote>,
}

pub fn read(text: &str, target: Option<&Campaign>) -> Result<(Campaign, FileContents)> {
    let mut reader = SheetReader { fields: Fields::parse(text)?, notes: Vec::new() };
    reader.check_kind()?;
    let edition = reader.edition();
    let campaign = target.cloned().unwrap_or_else(|| {
        let mut campaign = Campaign::stand_in(System::SwordWorld);
        campaign.settings.game.sword_world.edition = edition.unwrap_or_default();
        campaign
    });
    if campaign.system != System::SwordWorld {
        return Err(Unreadable::OtherSystem { found: System::SwordWorld, wanted: campaign.system });
    }
    let options = campaign.settings.sword_world();
    if let Some(edition) = edition
        && edition != options.edition
    {
        reader.notes.push(YtsheetNote::OtherEdition(edition));
    }
    let balances = reader.balances()?;
    let name = reader.name()?;
    let build = reader.build(options, edition.unwrap_or(options.edition))?;
    let adventurer = Adventurer { growth: reader.growth()?, soulscars: reader.soulscars(), ..Adventurer::new(build) };
    reader.name_extras();
    let mut character = Character::newcomer(name, balances, Sheet::SwordWorld(adventurer));
    character.links = Links { sheet: reader.address("sheetURL"), portrait: reader.address("imageURL") };
    let notes = reader.notes.into_iter().map(|note| Note::Game(GameFileNote::SwordWorld(note))).collect();
    Ok((campaign, FileContents { characters: vec![Described::Sheet(character)], notes, ..FileContents::default() }))
}

impl SheetReader<'_> {
    fn check_kind(&self) -> Result<()> {
        let fields = &self.fields;
        if fields.text("result").is_some_and(|result| result == "error") {
            Err(BadYtsheet::SheetError(fields.text("message").unwrap_or_default()).into())
        } else if fields.text("type").is_some_and(|kind| matches!(&*kind, "m" | "i" | "a")) {
            Err(BadYtsheet::NotACharacter.into())
        } else if build::SCORES.iter().any(|(key, _)| fields.has(key)) {
            Ok(())
        } else if fields.has("pc_name") || fields.has("shuzoku_name") {
            Err(BadYtsheet::Hokanjo.into())
        } else {
            Err(Unreadable::UnknownJson)
        }
    }

    /// The sheet's edition. Sheets from before April 2024 do not say, but some fields are of one edition only.
    fn edition(&self) -> Option<Edition> {
        match self.fields.text("gameVersion").as_deref() {
            Some("2.0") => Some(Edition::V2_0),
            Some("2.5") => Some(Edition::V2_5),
            _ if self.fields.has("packScoDex") || self.fields.has("honorMax") => Some(Edition::V2_0),
            _ => self.fields.has("packScoTec").then_some(Edition::V2_5),
        }
    }

    fn name(&mut self) -> Result<String> {
        const KEY: &str = "characterName";
        let full = self.fields.prose(KEY).or_else(|| self.fields.prose("aka"));
        let name = self.fitted(full.ok_or_else(|| BadYtsheet::MissingKey(KEY.to_owned()))?);
        checked_name(&name).map_err(|why| BadYtsheet::BadText { key: KEY.to_owned(), why }.into())
    }

    /// An address that the sheet gives. One that no link may have is left out, with a note.
    fn address(&mut self, key: &str) -> Option<String> {
        let given = self.fields.text(key)?.replace("&amp;", "&");
        let address = checked_address(&given).ok();
        if address.is_none() {
            self.leave_out(Extra::Address, vec![given]);
        }
        address
    }

    /// Shortens a text to the length that a name may have.
    fn fitted(&mut self, text: String) -> String {
        if text.chars().count() <= limits::NAME.into() {
            return text;
        }
        let short = words::shorten(&text, limits::NAME.into());
        self.notes.push(YtsheetNote::Shortened(short.clone()));
        short
    }
}
