//! Telling the rows that add up others: by their label, or with none by their amounts.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use super::columns::Column;
use super::header::Header;
use super::numbers;
use super::rows::Row;
use crate::record::Amount;
use crate::words::narrow;

/// A row's label has one of these words, and no others but counts and those of [`BESIDE_SUMS`].
const SUMS: &str = "total totals subtotal subtotals grandtotal sum sums sumtotal average averages avg mean median apl \
                    合計 合計値 合計点 合計額 総計 総計値 総額 総和 累計 小計 総合計 トータル 平均 平均値 平均点 中央値 計";
const BESIDE_SUMS: &str = "party group grand sub overall all of the per for player players pc pcs character characters \
                           chars members active xp exp experience level levels gold gp \
                           パーティー パーティ 全体 全員 経験点 レベル 所持金 の";

/// By position, what each column of amounts has come to.
#[derive(Default)]
pub struct Totals {
    all: HashMap<usize, f64>,
    /// Since the last row of sums.
    lately: HashMap<usize, f64>,
    rows: usize,
}

impl Totals {
    pub fn add(&mut self, header: &Header, row: &Row) {
        self.rows += 1;
        for (position, amount) in amounts(header, row) {
            *self.all.entry(position).or_default() += amount.unwrap_or(0.0);
            *self.lately.entry(position).or_default() += amount.unwrap_or(0.0);
        }
    }

    pub fn start_group(&mut self) {
        self.lately.clear();
    }

    /// Whether each amount that the row gives is the sum of those above it, which may be shown rounded.
    pub fn are_in(&self, header: &Header, row: &Row) -> bool {
        let agree = |sums: &HashMap<usize, f64>| {
            let is_sum = |position, amount: f64| (amount - sums.get(&position).unwrap_or(&0.0)).abs() < 1.0;
            amounts(header, row).all(|(position, amount)| amount.is_some_and(|amount| is_sum(position, amount)))
        };
        let says_any = amounts(header, row).any(|(_, amount)| amount > Some(0.0));
        self.rows > 1 && says_any && (agree(&self.all) || agree(&self.lately))
    }
}

/// Such as `Party Total`, `Totals (4 PCs)`, `Average:` or `パーティー平均`.
pub fn labels_a_sum(text: &str) -> bool {
    static COUNT: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+ ?[人名]?分?").expect("the pattern is valid"));
    if text.len() > 60 {
        return false;
    }
    // Japanese has no spaces, so its words are parted here.
    let japanese = BESIDE_SUMS.split(' ').filter(|word| !word.is_ascii() && text.contains(word));
    let text = COUNT.replace_all(&narrow(text), " ").to_lowercase();
    let text = japanese.fold(text, |text, word| text.replace(word, " "));
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let own: String = words.filter(|word| !is_in(BESIDE_SUMS, word)).collect();
    is_in(SUMS, &own)
}

/// The row's cells under the columns of amounts, by position. None for one that is no number.
fn amounts(header: &Header, row: &Row) -> impl Iterator<Item = (usize, Option<f64>)> {
    let read = |text: &str| numbers::amount(text).map(Amount::to_f64).ok().or_else(|| text.parse().ok());
    let cells =
        row.filled().filter(|&(position, _)| matches!(header.columns.get(position), Some(Some(Column::Amount(_)))));
    cells.map(move |(position, text)| (position, Some(text).filter(|it| it.len() < 30).and_then(read)))
}
