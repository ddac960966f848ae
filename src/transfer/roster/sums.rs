//! Telling the rows that add up others, by their label.

use std::sync::LazyLock;

use regex::Regex;

use crate::words::narrow;

/// A row's label has one of these words, and no others but counts and those of [`BESIDE_SUMS`].
const SUMS: &str = "total totals subtotal subtotals grandtotal sum sums sumtotal average averages avg mean median apl \
                    合計 合計値 合計点 合計額 総計 総計値 総額 総和 累計 小計 総合計 トータル 平均 平均値 平均点 中央値 計";
const BESIDE_SUMS: &str = "party group grand sub overall all of the per for player players pc pcs character characters \
                           chars members active xp exp experience level levels gold gp \
                           パーティー パーティ 全体 全員 経験点 レベル 所持金 の";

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
