//! What the ledger holds all items to, whichever action moved them.

use itertools::Itertools;
use rules::names::key;

use super::Ledger;
use super::draft::DraftedCharacter;
use crate::actions::Result;
use crate::limits;
use crate::record::{Character, Items};
use crate::refusal::ItemRefusal;
use crate::store::NameKind;

impl Ledger<'_> {
    /// Gives each item that is new to a character the spelling that the campaign first gave it.
    pub(super) async fn spell_items(&mut self, characters: &mut [DraftedCharacter]) -> Result<()> {
        let none = Items::default();
        let mut arrivals = Vec::new();
        for (place, DraftedCharacter { stored, new, .. }) in characters.iter().enumerate() {
            let old = stored.as_ref().map_or(&none, |it| &it.items);
            arrivals.extend(new.items.new_since(old).map(|name| (place, key(name), name.to_owned())));
        }
        if arrivals.is_empty() {
            return Ok(());
        }
        let keys = arrivals.iter().map(|(_, key, _)| key).unique().cloned().collect_vec();
        let mut spellings = self.db.spellings(self.campaign.id, NameKind::Item, &keys).await?;
        for (place, key, name) in arrivals {
            let spelling = spellings.entry(key).or_insert_with(|| name.clone());
            characters[place].new.items.respell(&name, spelling);
        }
        Ok(())
    }
}

/// Refuses a count that is out of its bounds, and too many kinds.
pub(super) fn check_items(old: &Character, new: &Character) -> Result<()> {
    for (item, has, left) in old.items.differences(&new.items) {
        if left < 0 {
            let name = new.name.clone();
            return Err(ItemRefusal::TooFew { name, item: item.to_owned(), has, wanted: has - left }.into());
        }
        if left > limits::AMOUNT {
            return Err(ItemRefusal::TooManyPieces { name: new.name.clone(), item: item.to_owned() }.into());
        }
    }
    if new.items.kinds() > limits::ITEMS { Err(ItemRefusal::TooManyKinds(new.name.clone()).into()) } else { Ok(()) }
}
