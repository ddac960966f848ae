//! Buying items, and selling them.

use super::{held, typed_name};
use crate::actions::access::require_payable;
use crate::actions::ledger::Draft;
use crate::actions::money::currencies::CurrencyUse;
use crate::actions::money::requests;
use crate::actions::money::spending::TypedAmount;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::limits;
use crate::record::{Balance, Character, EntryNo, Event, ItemBuying, Lot, Trade, Wish};
use crate::refusal::{ItemRefusal, Refusal};

/// The options of `/item buy` and `/item sell`.
pub struct Order<'a> {
    pub item: &'a str,
    pub count: i64,
    /// The price of each piece.
    pub price: TypedAmount,
}

pub async fn buy(mut access: CampaignAccess, who: Who, order: Order<'_>) -> Result<Recorded> {
    let character = access.find_advancing(&who).await?;
    let lot = Lot { item: typed_name(order.item)?, count: order.count };
    let trade = priced(&access, &order, false)?;
    match access.campaign.settings.item_buying {
        ItemBuying::Off => Err(ItemRefusal::BuyingOff.into()),
        ItemBuying::Request => {
            let has = character.balances.left(&trade.balance);
            if has < trade.price {
                let name = character.name;
                return Err(Refusal::BelowZero { name, balance: trade.balance, has, wanted: trade.price }.into());
            }
            requests::ask_for(access, character, Wish::Trade { lot, trade }, None).await
        }
        ItemBuying::On => {
            let draft = access.draft().await?;
            make(access, draft, character, lot, trade, None).await
        }
    }
}

pub async fn sell(mut access: CampaignAccess, who: Who, order: Order<'_>) -> Result<Recorded> {
    let character = access.find_own(&who).await?;
    require_payable(&character)?;
    let lot = held(&character, order.item, order.count)?;
    let trade = priced(&access, &order, true)?;
    requests::ask_for(access, character, Wish::Trade { lot, trade }, None).await
}

/// Moves the items and the money. The ledger refuses it if either is not there.
pub async fn make(
    access: CampaignAccess,
    mut draft: Draft,
    character: Character,
    lot: Lot,
    trade: Trade,
    request: Option<EntryNo>,
) -> Result<Recorded> {
    let character = draft.character(character);
    if trade.sale {
        character.items.add(&lot.item, -lot.count);
        access.campaign.pay(character, &trade.balance, trade.price);
    } else {
        character.items.add(&lot.item, lot.count);
        character.spend(&trade.balance, trade.price);
    }
    access.record(draft, Event::Traded { trade, request }).await
}

fn priced(access: &CampaignAccess, order: &Order, sale: bool) -> Result<Trade> {
    let purpose = if sale { CurrencyUse::Request } else { CurrencyUse::Spend };
    let (balance, each) = order.price.read(access, purpose, Balance::Gold)?;
    let price = each.times(order.count);
    if price > limits::AMOUNT.into() {
        return Err(ItemRefusal::PriceTooHigh.into());
    }
    Ok(Trade { sale, balance: if sale { balance } else { access.campaign.to_spend(balance) }, price })
}
