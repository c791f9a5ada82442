//! Cuts CSV or a Markdown table into rows of cells.

use super::{PackError, PackPosition};

use crate::{files::FileError, rules::names::one_line};

pub const SEPARATORS: [u8; 4] = *b",;\t|";

/// A row with something in it.
#[derive(Clone)]
pub struct GridRow {
    pub line: usize,
    pub cells: Vec<String>,
    /// A line of a Markdown file that is outside its tables.
    pub is_prose: bool,
    /// A quote in it is not closed, so that a cell holds the rows after it.
    has_unclosed_quote: bool,
    /// The most separators in a cell of several lines.
    separators_in_cell: usize,
}

impl GridRow {
    pub fn place(&self) -> PackPosition {
        PackPosition::Row { line: self.line }
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Its only cell, and where that is.
    pub fn only_cell(&self) -> Option<(usize, &str)> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }

    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }

    /// Accepts a cell of several lines if its quotes match and its lines do not look like whole rows.
    pub fn check(&self, columns: usize) -> Result<(), FileError> {
        if self.has_unclosed_quote || columns > 2 && self.separators_in_cell >= 2 * columns - 2 {
            Err(PackError::UnclosedQuote { place: self.place() }.into())
        } else if self.filled().any(|(at, _)| at >= columns) {
            Err(PackError::TooManyCells { place: self.place() }.into())
        } else {
            Ok(())
        }
    }
}

fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

fn is_divider(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.chars().all(|c| "|-:+".contains(c) || c.is_whitespace())
}

pub fn starts_with_fence(text: &str) -> bool {
    text.lines().find(|line| !line.trim().is_empty()).is_some_and(is_fence)
}

pub fn has_markdown_table(text: &str) -> bool {
    text.lines().any(is_divider)
}

/// What stands in the text's code fences, with the headings between them. Lines keep their numbers.
pub fn unfenced(text: &str) -> String {
    if has_markdown_table(text) || !text.lines().any(is_fence) {
        return text.to_owned();
    }
    let mut inside = false;
    let kept = text.lines().map(|line| {
        inside ^= is_fence(line);
        if !is_fence(line) && (inside || line.starts_with('#')) { line } else { "" }
    });
    Vec::from_iter(kept).join("\n")
}

pub fn markdown(text: &str) -> impl Iterator<Item = GridRow> {
    let mut in_fence = false;
    let rows = text.lines().zip(1..).filter(|(line, _)| !is_divider(line)).filter_map(move |(text, line)| {
        if is_fence(text) {
            in_fence = !in_fence;
            return None;
        } else if in_fence && !text.contains('|') {
            let separator = SEPARATORS.into_iter().max_by_key(|&mark| text.matches(char::from(mark)).count())?;
            let row = separated(text, separator).next()?;
            return Some(GridRow { line, is_prose: row.only_cell().is_some(), ..row });
        }
        // A control character stands in for an escaped bar while the line is cut.
        let text = text.trim().replace("\\|", "\0");
        let inner = text.strip_prefix('|').unwrap_or(&text);
        let plain = |cell: &str| one_line(&cell.replace('\0', "|").replace("<br>", " ").replace("**", ""));
        let cells = inner.strip_suffix('|').unwrap_or(inner).split('|').map(plain).collect();
        Some(GridRow { line, cells, is_prose: !text.contains('|'), has_unclosed_quote: false, separators_in_cell: 0 })
    });
    rows.filter(|row| row.filled().next().is_some())
}

pub fn separated(text: &str, separator: u8) -> impl Iterator<Item = GridRow> {
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All).from_reader(text.as_bytes());
    let mut line = 1;
    let mut counted = 0;
    let rows = reader.into_records().flatten().map(move |record| {
        // The reader's own line number is that of any blank lines before the row.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let start = start + text.bytes().skip(start).take_while(|byte| b"\r\n".contains(byte)).count();
        line += text.bytes().take(start).skip(counted).filter(|&byte| byte == b'\n').count();
        counted = start;
        let long_cells = || record.iter().filter(|cell| cell.contains('\n'));
        let rest = text.get(start..).unwrap_or_default();
        GridRow {
            line,
            cells: record.iter().map(one_line).collect(),
            is_prose: false,
            has_unclosed_quote: long_cells().any(|cell| is_closed(cell, rest, separator.into()) != Some(true)),
            separators_in_cell: long_cells().map(|cell| cell.matches(char::from(separator)).count()).max().unwrap_or(0),
        }
    });
    rows.filter(|row| row.filled().next().is_some())
}

/// Whether a quote and then the end of a cell follow the cell. `rest` starts at its row.
fn is_closed(cell: &str, rest: &str, separator: char) -> Option<bool> {
    let after = rest.split_once(&cell.replace('"', "\"\""))?.1.trim_start().strip_prefix('"')?;
    Some(after.trim_start_matches(' ').chars().next().is_none_or(|next| [separator, '\r', '\n'].contains(&next)))
}
