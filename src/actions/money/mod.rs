//! Balances that move outside any session: awards, spending, gifts, requests, and a campaign's own currencies.

pub mod awards;
pub mod currencies;
pub mod payouts;
pub mod requests;
pub mod rewards;
pub mod spending;
pub mod weekly;
