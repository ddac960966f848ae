//! A sheet's XP, money and reputation.

use rules::names::key;

use super::SheetReader;
use crate::record::{Balance, Balances};
use crate::transfer::Result;
use crate::transfer::games::sword_world::{BadYtsheet, YtsheetNote};
use crate::{limits, words};

impl SheetReader<'_> {
    pub(super) fn balances(&mut self) -> Result<Balances> {
        let unspent = self.total("expRest", Balance::XpUnspent)?.unwrap_or(0);
        if unspent < 0 {
            return Err(BadYtsheet::Overspent(-unspent).into());
        }
        let total = self.total("expTotal", Balance::XpTotal)?;
        let total = total.ok_or_else(|| BadYtsheet::MissingKey("expTotal".to_owned()))?;
        if total < unspent {
            let key = "expTotal".to_owned();
            let typed = total.to_string();
            return Err(BadYtsheet::BadNumber { key, typed, least: unspent, most: limits::AMOUNT }.into());
        }
        let honor = self.total("honor", Balance::Reputation)?.unwrap_or(0);
        let reputation = self.total("historyHonorTotal", Balance::Reputation)?.unwrap_or(0).max(honor);
        if honor < 0 {
            self.notes.push(YtsheetNote::ReputationOverspent(-honor));
        }
        let mut amounts = vec![
            (Balance::XpUnspent, unspent),
            (Balance::XpTotal, total),
            (Balance::ReputationSpent, reputation.max(0) - honor.max(0)),
            (Balance::Reputation, reputation),
        ];
        amounts.extend(self.money("money", &[("moneyTotal", Balance::Gold)])?);
        amounts.extend(self.money("deposit", &[("depositTotal", Balance::Savings), ("debtTotal", Balance::Debt)])?);
        for (balance, amount) in amounts.iter().filter(|&&(_, amount)| amount < 0) {
            self.notes.push(YtsheetNote::BelowZero { balance: balance.clone(), amount: (*amount).into() });
        }
        Ok(amounts.into_iter().map(|(balance, amount)| (balance, amount.max(0).into())).collect())
    }

    /// What the player typed into a field, or else the `totals` that the sheet counts for it. Savings and debt share a
    /// field, with a slash between them.
    fn money(&mut self, field: &str, totals: &[(&str, Balance)]) -> Result<Vec<(Balance, i64)>> {
        let is_counted = |typed: &String| matches!(&*key(typed), "自動" | "auto");
        let typed =
            self.fields.prose(field).filter(|it| !self.fields.is_set(&format!("{field}Auto")) && !is_counted(it));
        let plain = |part: &str| {
            let number = words::whole_number(part.trim_end_matches("ガメル").trim_end_matches('g'));
            number.filter(|number| number.unsigned_abs() <= limits::AMOUNT as u64)
        };
        let parts = typed.as_ref().and_then(|typed| key(typed).split('/').map(plain).collect::<Option<Vec<i64>>>());
        let parts = parts.filter(|parts| parts.len() <= totals.len());
        let mut amounts = Vec::new();
        for (index, (key, balance)) in totals.iter().enumerate() {
            let amount = match parts.as_ref().and_then(|parts| parts.get(index)) {
                Some(&typed) => typed,
                None => self.total(key, balance.clone())?.unwrap_or(0),
            };
            amounts.push((balance.clone(), amount));
        }
        if let Some(typed) = typed.filter(|_| parts.is_none()) {
            let (balance, used) = amounts[0].clone();
            self.notes.push(YtsheetNote::Prose {
                balance,
                typed: words::shorten(&typed, 70),
                used: used.max(0).into(),
            });
        }
        Ok(amounts)
    }

    /// A sum of the sheet's history, where loot shared as `10000/3` leaves a fraction.
    fn total(&mut self, key: &str, balance: Balance) -> Result<Option<i64>> {
        let exact = self.fields.text(key).and_then(|text| text.parse::<f64>().ok());
        let Some(exact) = exact.filter(|it| it.abs() <= limits::AMOUNT as f64 && it.fract() != 0.0) else {
            return self.fields.number(key, -limits::AMOUNT..=limits::AMOUNT);
        };
        let whole = exact.floor() as i64;
        self.notes.push(YtsheetNote::RoundedDown { balance, to: whole.into() });
        Ok(Some(whole))
    }
}
