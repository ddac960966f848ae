//! One row of a sheet, however the sheet was saved.

/// Its cells share one text, so a sheet in memory is little larger than its file.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Its number, as a spreadsheet shows it.
    pub number: usize,
    text: String,
    /// Where each cell ends in the text.
    ends: Vec<u32>,
    origins: Vec<Origin>,
    /// It is a line of a CSV, where a comma too many moves the cells after it.
    pub from_text: bool,
    /// The row runs to the very end of the file, with no line break after it.
    pub unfinished: bool,
    /// A quotation mark was opened and never closed, so the row has swallowed those after it.
    pub unclosed: bool,
}

/// Where a cell has its text from. A merged cell's text is in every cell that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Own,
    Above,
    Left,
    AboveLeft,
}

impl Row {
    pub fn numbered(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    /// The same row with other cells.
    pub fn with_cells<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self { text: String::new(), ends: Vec::new(), origins: Vec::new(), ..*self };
        for cell in cells {
            row.push(cell, Origin::Own);
        }
        row
    }

    /// The same row with another text in one cell.
    pub fn with_cell(&self, position: usize, text: &str) -> Self {
        let mut row = self.with_cells([]);
        for at in 0..self.width().max(position + 1) {
            row.push(if at == position { text } else { self.untrimmed(at) }, self.origin(at));
        }
        row
    }

    pub fn push(&mut self, cell: &str, origin: Origin) {
        self.text.push_str(cell);
        self.ends.push(self.text.len() as u32);
        self.origins.push(origin);
    }

    /// How many cells it has, empty ones included.
    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// A cell with any spaces around it. Empty past the row's end.
    pub fn untrimmed(&self, position: usize) -> &str {
        let Some(&end) = self.ends.get(position) else { return "" };
        let start = if position == 0 { 0 } else { self.ends[position - 1] };
        &self.text[start as usize..end as usize]
    }

    pub fn cell(&self, position: usize) -> &str {
        self.untrimmed(position).trim()
    }

    pub fn origin(&self, position: usize) -> Origin {
        self.origins.get(position).copied().unwrap_or_default()
    }

    /// The cells that hold anything, by position.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.width()).map(|position| (position, self.cell(position))).filter(|(_, cell)| !cell.is_empty())
    }

    /// As [`Self::filled`], with a cell that is merged across several columns only in its first.
    pub fn distinct(&self) -> impl Iterator<Item = (usize, &str)> {
        self.filled().filter(|&(position, _)| matches!(self.origin(position), Origin::Own | Origin::Above))
    }

    /// Whether a cell holds a text of its own, and not that of a merged one.
    pub fn has_own(&self, position: usize) -> bool {
        self.origin(position) == Origin::Own && !self.cell(position).is_empty()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

impl Origin {
    /// The origin once rows are columns.
    pub fn turned(self) -> Self {
        match self {
            Self::Above => Self::Left,
            Self::Left => Self::Above,
            Self::Own | Self::AboveLeft => self,
        }
    }
}

/// The letters by which a spreadsheet calls the column at this position, from 0.
pub fn column_letters(position: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    (position / 26).checked_sub(1).map(letter).into_iter().chain([letter(position)]).collect()
}
