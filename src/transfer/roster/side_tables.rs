//! Other tables that stand beside a roster, past an empty column: the party's loot, or the XP for each level.

use std::ops::Range;

use itertools::Itertools;

use super::columns::Column;
use super::grid::Grid;
use super::numbers;
use super::row::Row;

/// Takes their meaning from the headings of side tables, and returns their positions. An empty column may also be mere
/// spacing, so what is past it is another table only if it repeats a column of the roster or has rows of its own.
pub fn set_aside(grid: &mut Grid) -> Vec<usize> {
    let blocks = blocks(grid);
    let name = grid.headings.positions(&Column::Name).next();
    let Some(roster) = blocks.iter().find(|block| name.is_some_and(|name| block.contains(&name))) else {
        return Vec::new();
    };
    let cells = &grid.headings.cells;
    let is_aside = |block: &&Range<usize>| {
        let repeats = (*block)
            .clone()
            .filter_map(|it| cells[it].column())
            .any(|column| *column != Column::Player && roster.clone().any(|it| cells[it].column() == Some(column)));
        let is_its_own = |row: &&Row| {
            let says_anything = |text: &str| !text.is_empty() && !numbers::is_nothing(text);
            roster.clone().all(|it| row.cell(it).is_empty()) && (*block).clone().any(|it| says_anything(row.cell(it)))
        };
        // One such row may be the roster's sums, and formulas that were filled down give the same row over and over.
        let own_rows =
            grid.rows.iter().filter(is_its_own).map(|row| (*block).clone().map(|it| row.cell(it)).collect_vec());
        repeats || own_rows.unique().nth(1).is_some()
    };
    let aside = blocks.iter().filter(|block| *block != roster).filter(is_aside).cloned().flatten().collect_vec();
    for &position in &aside {
        grid.headings.cells[position].meaning = None;
    }
    aside
}

/// The runs of columns between the empty ones.
fn blocks(grid: &Grid) -> Vec<Range<usize>> {
    let cells = &grid.headings.cells;
    let has_own_cells = |position| grid.rows.iter().any(|row| row.has_own(position));
    let gaps = (0..cells.len()).filter(|&it| cells[it].text.is_empty() && !has_own_cells(it));
    let mut blocks = Vec::new();
    let mut start = 0;
    for gap in gaps.chain([cells.len()]) {
        if start < gap {
            blocks.push(start..gap);
        }
        start = gap + 1;
    }
    blocks
}
