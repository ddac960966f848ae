//! Which column has the names, and which the XP. Where that is unsure, it is asked.

use itertools::Itertools;
use rules::rulebook::is_reserved_for_trait;

use super::columns::{Column, is_plain_name};
use super::formulas::unguard;
use super::grid::{Grid, TOP};
use super::headings::Heading;
use super::{cells, logs, numbers, statuses};
use crate::record::Balance;
use crate::transfer::{Choice, MAX_CHOICES, Pick, Result, Unreadable};

/// In bytes. A longer cell is prose, whatever numbers it mentions.
const LONGEST_NUMBERS: usize = 80;
/// A heading that is one of these could be the XP, even beside a column that is called so.
const TOTALS: &str = "total totals sum grandtotal runningtotal cumulative overall 合計 総計 累計 計 トータル";
/// A heading with one of these in it could be the XP, where no column is called so.
const LIKE_XP: &str = "xp exp total score point pts progress 経験 合計 総計 累計 点";
/// What stands over the headings of a sheet that has a column for each character.
const CORNERS: &str = "stat stats field attribute property 項目";
/// Beside a level, a column that reaches this could be the XP. Scores, armor and hit points stay below it.
const MUCH: f64 = 300.0;

pub enum Choosing {
    Chosen,
    Unsure(Vec<Choice>),
}

/// Leaves one heading that stands for the name.
pub fn name(grid: &mut Grid, answer: Option<&Pick>) -> Result<Choosing> {
    let headed = grid.rivals(grid.headings.positions(&Column::Name));
    let (plain, explicit): (Vec<usize>, Vec<usize>) =
        headed.iter().partition(|&&it| is_plain_name(&grid.headings.cells[it].word));
    let mut person = None;
    let chosen = match (answer, &explicit[..], &plain[..]) {
        (Some(answer), ..) => answer.among(&grid.labels())?,
        (None, &[only], []) | (None, [], &[only]) => only,
        (None, &[character], &[name]) if !grid.headings.has(&Column::Player) && holds_words(grid, character) => {
            person = Some(name);
            character
        }
        (None, [], []) => match &unheaded_names(grid)[..] {
            [] => return Err(Unreadable::NoHeader),
            &[first, ..] if is_the_corner(grid, first) => first,
            several => return Ok(unsure(grid, several, None)),
        },
        (None, ..) => return Ok(unsure(grid, &headed, None)),
    };
    reassign(grid, &[Column::Name], Some((chosen, Column::Name)));
    if let Some(person) = person {
        grid.headings.cells[person].meaning = Some((Column::Player, 0));
    }
    Ok(Choosing::Chosen)
}

/// The columns that could hold the names, where none is headed so.
pub fn unheaded_names(grid: &Grid) -> Vec<usize> {
    let could_be = |&it: &usize| matches!(column_at(grid, it), None | Some(Column::Player)) && holds_words(grid, it);
    (0..grid.width()).filter(could_be).collect()
}

/// Leaves at most one heading for each kind of XP. `electrum` is an `EP` that is a coin unless it is the XP.
pub fn xp(grid: &mut Grid, answer: Option<&Pick>, electrum: Option<usize>) -> Result<Choosing> {
    let kinds = [Column::Amount(Balance::XpUnspent), Column::Amount(Balance::XpTotal)];
    if let Some(answer) = answer {
        let position = if *answer == Pick::Nothing { None } else { Some(answer.among(&grid.labels())?) };
        let chosen = position.map(|position| (position, kind_of_xp(grid, position, &kinds)));
        reassign(grid, &kinds, chosen);
        return Ok(Choosing::Chosen);
    }
    let by_kind = kinds.clone().map(|kind| grid.rivals(grid.headings.positions(&kind)));
    let headed = by_kind.concat().into_iter().filter(|&it| grid.column(it).next().is_some()).collect_vec();
    if headed.is_empty() {
        let mut candidates = Vec::from_iter(electrum);
        candidates.extend(unheaded_xp(grid));
        if !candidates.is_empty() {
            let nothing = Choice { pick: Pick::Nothing, label: String::new(), samples: Vec::new() };
            return Ok(unsure(grid, &candidates, Some(nothing)));
        }
    } else {
        let candidates = [headed.clone(), totals_beside(grid, &headed)].concat();
        if candidates.len() > headed.len() || by_kind.iter().any(|rivals| rivals.len() > 1) {
            return Ok(unsure(grid, &candidates, None));
        }
    }
    for (kind, only) in kinds.into_iter().zip(by_kind) {
        reassign(grid, std::slice::from_ref(&kind), only.first().map(|&position| (position, kind.clone())));
    }
    Ok(Choosing::Chosen)
}

/// Takes each unknown column of whole numbers for a trait, where players name their own in only one group that has ratings.
pub fn traits(grid: &mut Grid) {
    let open = grid.headings.campaign.settings.rulebook.groups.iter().filter(|group| group.is_open());
    let Some(group) = open.exactly_one().ok().filter(|group| group.top != Some(1)).map(|it| it.name.clone()) else {
        return;
    };
    for position in unused_numbers(grid) {
        let heading = &grid.headings.cells[position];
        let is_whole = first_cells(grid, position).all(|text| numbers::is_dash(text) || cells::rating(text).is_ok());
        if is_whole && may_head_a_trait(heading) {
            let column = Column::Trait(unguard(&heading.text).to_string(), Some(group.clone()));
            grid.headings.cells[position].meaning = Some((column, 0));
        }
    }
}

/// Whether a heading is short enough to be whole, and could mean nothing else than a trait.
pub fn may_head_a_trait(Heading { text, word, meaning }: &Heading) -> bool {
    let is_a_total = TOTALS.split(' ').any(|total| total == word) || word.ends_with("xp");
    let is_other = meaning.is_some() || is_a_total || logs::is_date(word) || is_reserved_for_trait(text);
    !is_other && !word.is_empty() && !text.ends_with('…')
}

/// The unused columns that hold numbers.
pub fn unused_numbers(grid: &Grid) -> Vec<usize> {
    // Classes give a level, so beside them a note such as `owes 5 G` is only a note.
    let is_class = |it: &Heading| it.column().is_some_and(Column::gives_classes);
    let has_classes = grid.headings.cells.iter().any(is_class);
    let holds_number = |text: &str| {
        let may_be_level = !has_classes || !text.contains(char::is_alphabetic);
        text.len() <= LONGEST_NUMBERS
            && text.contains(char::is_numeric)
            && (numbers::is_number(text) || (may_be_level && numbers::has_number(text)))
    };
    let is_unused = |&it: &usize| column_at(grid, it).is_none() && !logs::is_date(word_at(grid, it));
    (0..grid.width()).filter(is_unused).filter(|&it| first_cells(grid, it).any(holds_number)).collect()
}

/// The columns that could be the XP where none is headed so, the likeliest first. A level stands for XP, so beside one
/// they are none unless one of them looks like XP.
fn unheaded_xp(grid: &Grid) -> Vec<usize> {
    let campaign = &grid.headings.campaign;
    let is_headed_like_xp = |it: usize| LIKE_XP.split(' ').any(|word| word_at(grid, it).contains(word));
    let much = campaign.settings.levels.threshold(2).map_or(MUCH, |second| MUCH.min(second as f64));
    let reaches_much =
        |it: usize| first_cells(grid, it).any(|text| numbers::leading(text).is_some_and(|it| it >= much));
    let is_points_of_another_kind =
        |it: usize| ["hit", "hp", "hero", "spell"].iter().any(|start| word_at(grid, it).starts_with(start));
    let looks_like_xp = |it: usize| (is_headed_like_xp(it) && !is_points_of_another_kind(it)) || reaches_much(it);
    let mut columns = unused_numbers(grid);
    let has_levels =
        !campaign.buys_levels() && grid.headings.positions(&Column::Level).any(|it| grid.column(it).next().is_some());
    if has_levels && !columns.iter().any(|&it| looks_like_xp(it)) {
        return Vec::new();
    }
    columns.sort_by_cached_key(|&it| !is_headed_like_xp(it));
    columns
}

/// The columns called `Total` beside an XP column that does not say that it is the total.
fn totals_beside(grid: &Grid, headed: &[usize]) -> Vec<usize> {
    if grid.headings.campaign.spends_xp() || headed.iter().any(|&it| says_total(grid, it)) {
        return Vec::new();
    }
    let is_total =
        |&it: &usize| column_at(grid, it).is_none() && TOTALS.split(' ').any(|word| word == word_at(grid, it));
    let totals =
        (0..grid.headings.cells.len()).filter(is_total).filter(|&it| first_cells(grid, it).any(numbers::is_number));
    let mut rivals = grid.rivals(headed.iter().copied().chain(totals));
    rivals.retain(|it| !headed.contains(it));
    rivals
}

/// What a column that is said to be the XP holds: what its heading says, or else what a plain `XP` would.
fn kind_of_xp(grid: &Grid, position: usize, kinds: &[Column]) -> Column {
    match column_at(grid, position) {
        Some(column) if kinds.contains(column) => column.clone(),
        _ if says_total(grid, position) => Column::Amount(Balance::XpTotal),
        _ => Column::xp(&grid.headings.campaign),
    }
}

fn says_total(grid: &Grid, position: usize) -> bool {
    TOTALS.split(' ').any(|word| word_at(grid, position).contains(word))
}

/// Takes these meanings from every heading, and gives one to the chosen column.
fn reassign(grid: &mut Grid, meanings: &[Column], chosen: Option<(usize, Column)>) {
    let cells = &mut grid.headings.cells;
    for heading in cells.iter_mut() {
        heading.meaning.take_if(|(column, _)| meanings.contains(column));
    }
    if let Some((position, column)) = chosen {
        cells.resize(cells.len().max(position + 1), Heading::default());
        cells[position].meaning = Some((column, 0));
    }
}

fn unsure(grid: &Grid, positions: &[usize], last: Option<Choice>) -> Choosing {
    let mut choices = grid.choices(positions.iter().copied().take(MAX_CHOICES - 1));
    choices.extend(last);
    Choosing::Unsure(choices)
}

/// Whether a column is headed by the table's corner: an empty cell just before the first heading, or in a sheet that
/// was turned round a word for the headings under it.
fn is_the_corner(grid: &Grid, position: usize) -> bool {
    let first_heading = grid.headings.cells.iter().position(|heading| !heading.text.is_empty());
    let heads_the_headings = grid.is_turned && CORNERS.split(' ').any(|word| word == word_at(grid, position));
    heads_the_headings || first_heading == Some(position + 1)
}

fn holds_words(grid: &Grid, position: usize) -> bool {
    let is_word = |text: &str| !numbers::is_figure(text) && statuses::tick(text).is_err();
    first_cells(grid, position).any(|text| text.contains(char::is_alphabetic) && is_word(text))
}

/// Enough of a column's cells to tell what it holds.
fn first_cells(grid: &Grid, position: usize) -> impl Iterator<Item = &str> {
    grid.column(position).filter(|&text| text != "0").take(TOP)
}

fn column_at(grid: &Grid, position: usize) -> Option<&Column> {
    grid.headings.cells.get(position)?.column()
}

fn word_at(grid: &Grid, position: usize) -> &str {
    grid.headings.cells.get(position).map_or("", |heading| &heading.word)
}
