//! Telling a log, which has a row for each award or session, from a roster.

use itertools::Itertools;

use super::columns::Column;
use super::headings::Headings;

// Headings, as `letters` gives them.
const DATES: &str = "date day when sessiondate dateplayed 日付 日時 日程 開催日 実施日";
/// A form's answers begin with one of these, and may well be a roster.
const TIMESTAMPS: &str = "timestamp タイムスタンプ";
const SESSIONS: &str = "session sessionno sessionnumber sessionname sessiontitle quest mission adventure scenario \
                        episode セッション セッション名 シナリオ シナリオ名 回";
const REASONS: &str = "reason award source event 理由 内容";
const GMS: &str = "gm dm gamemaster dungeonmaster awardedby";
const PARTIES: &str = "players characters pcs participants attendees present 参加者 参加pc";

/// Whether a heading is that of a day, whose cells are no amounts.
pub fn is_date(word: &str) -> bool {
    is_in(DATES, word) || is_in(TIMESTAMPS, word)
}

/// Whether a heading is that of one session, such as `Session 3`.
pub fn is_one_session(word: &str) -> bool {
    let bare = word.trim_end_matches(char::is_numeric);
    bare != word && is_in(SESSIONS, bare)
}

/// Whether some column says when a row happened, or why.
pub fn is_by_occasion(headings: &Headings) -> bool {
    let says_so = |word: &str| is_date(word) || is_in(SESSIONS, word) || is_in(REASONS, word);
    headings.cells.iter().any(|heading| says_so(&heading.word))
}

/// The headings that show a table to be a log, if they do. A roster may have a date or a GM for each character, so it
/// takes more of them where a table gives levels, and fewer where it begins with the date.
pub fn signs(headings: &Headings) -> Option<Vec<String>> {
    let found = |list: &str| headings.cells.iter().find(|heading| is_in(list, &heading.word));
    let signs = [DATES, SESSIONS, REASONS, GMS, PARTIES].into_iter().filter_map(found).collect_vec();
    let has_levels = headings.cells.iter().any(|heading| heading.column().is_some_and(Column::gives_level_or_score));
    let first = headings.cells.iter().find(|heading| !heading.word.is_empty())?;
    let enough = if has_levels {
        3
    } else if is_in(DATES, &first.word) || is_in(SESSIONS, &first.word) || !headings.has_name() {
        1
    } else {
        2
    };
    let is_log = is_by_occasion(headings) && signs.len() >= enough;
    is_log.then(|| signs.iter().map(|heading| heading.text.clone()).collect())
}

/// Whether so many of its rows repeat an earlier name that it is a log, and no roster with a slip in it.
pub fn repeats_too_often(repeats: usize, rows: usize, is_by_occasion: bool) -> bool {
    if is_by_occasion { repeats > 0 && 5 * repeats >= rows } else { repeats > 1 && 3 * repeats >= rows }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
