//! A character as a file describes them, who may be new or may exist already.

use serde::{Deserialize, Serialize};

use super::{Arrival, Campaign, Character, Invalid, Links, Status};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Described {
    /// A roster's row, by its number.
    Row(usize, Arrival),
    /// A file of one whole character, from a game's own sheet site.
    Sheet(Character),
    /// A character from a player's export.
    Exported(Character),
}

impl Described {
    pub fn name(&self) -> &str {
        match self {
            Self::Row(_, row) => &row.name,
            Self::Sheet(character) | Self::Exported(character) => &character.name,
        }
    }

    /// The number of its row. A file with no rows counts as one.
    pub fn row(&self) -> usize {
        if let Self::Row(number, _) = self { *number } else { 1 }
    }

    /// Whether no other character may have this name.
    pub fn holds_name(&self) -> bool {
        match self {
            Self::Row(_, row) => row.status != Some(Status::Retired),
            Self::Sheet(character) | Self::Exported(character) => character.holds_name(),
        }
    }

    pub fn create(&self, campaign: &Campaign) -> Result<Character, Invalid> {
        match self {
            Self::Row(_, row) => row.clone().into_character(campaign),
            Self::Sheet(character) | Self::Exported(character) => Ok(character.clone()),
        }
    }

    /// `old`, changed in whatever the file gives.
    pub fn update(&self, old: &Character, campaign: &Campaign) -> Result<Character, Invalid> {
        let mut new = old.clone();
        match self {
            Self::Row(_, row) => {
                new.player = row.player.or(old.player);
                new.status = row.status.unwrap_or(old.status);
                new.links = Links {
                    sheet: row.links.sheet.clone().or(old.links.sheet.clone()),
                    portrait: row.links.portrait.clone().or(old.links.portrait.clone()),
                };
                new.follow_row(row, campaign)?;
                row.set_amounts(&mut new.balances, campaign)?;
                campaign.give_traits(&mut new, &row.traits)?;
                if let Some(lots) = &row.items {
                    new.items = old.items.replaced_by(lots);
                }
            }
            Self::Sheet(given) => new.follow_sheet(given, campaign),
            Self::Exported(given) => {
                new.follow_sheet(given, campaign);
                new.items = old.items.replaced_by(&given.items.lots());
                for held in campaign.traits_of(old).iter().chain(&campaign.traits_of(given)) {
                    let given = campaign.trait_of(given, &held.name);
                    let own = campaign.trait_of(&new, &held.name).unwrap_or_else(|| held.clone());
                    campaign.set_rating(&mut new, &own, given.map_or(0, |it| it.rating));
                }
            }
        }
        Ok(new)
    }

    /// Updates a character from a player's file, which has no say in who plays the character or whether they do.
    pub fn update_as_asked(&self, old: &Character, campaign: &Campaign) -> Result<Character, Invalid> {
        Ok(Character { player: old.player, status: old.status, ..self.update(old, campaign)? })
    }
}
