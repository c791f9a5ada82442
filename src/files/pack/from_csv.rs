//! A pack's entries from rows and columns, as spreadsheets save them and as books lay them out.

use super::{
    entry::{Entry, Kind, is_none},
    grid::{self, Row},
    header::{Column, Header, says_kilograms, split_unit},
    remarks::{Remark, Remarks},
    rolls,
};
use crate::{
    files::BadFile,
    rules::{
        location::Location,
        names::{MAX_NAME, fold},
        roll_table::TableDice,
        sheet::weapon::Class,
    },
};

/// How far down the first header may be.
const HEADER_WITHIN: usize = 100;
/// Folded endings of a heading between items.
const CATEGORIES: [&str; 9] =
    ["tools", "gear", "equipment", "supplies", "items", "weapons", "medical", "miscellaneous", "communications"];

type Values = Vec<(&'static str, String)>;

fn has_header(rows: impl Iterator<Item = Row>) -> bool {
    let rows = Vec::from_iter(rows.take(HEADER_WITHIN));
    rows.iter().enumerate().any(|(at, row)| Header::read(row, rows.get(at + 1)).is_some())
}

pub fn entries(text: &str, remarks: &mut Remarks) -> Result<Vec<Entry>, BadFile> {
    let rows: Box<dyn Iterator<Item = Row>> = if grid::has_markdown_table(text) && has_header(grid::markdown(text)) {
        Box::new(grid::markdown(text))
    } else if let Some(separator) = grid::SEPARATORS.into_iter().find(|&mark| has_header(grid::separated(text, mark))) {
        Box::new(grid::separated(text, separator))
    } else {
        return Err(BadFile(
            "No header row was found. One needs columns such as name and damage, or roll and result.".into(),
        ));
    };
    let mut reader = Reader { remarks, entries: Vec::new(), section: None, lone_rows: Vec::new(), has_table: false };
    let mut rows = rows.peekable();
    while let Some(row) = rows.next() {
        reader.take(row, rows.peek())?;
    }
    reader.settle_lone_rows(None)?;
    Ok(reader.entries)
}

/// A header and what the rows above and below it have said.
struct Section {
    header: Header,
    title: Option<Title>,
    /// From the title or the latest heading.
    class: Option<Class>,
    /// The roll of the table's first row.
    first_roll: Option<u32>,
    has_entries: bool,
}

struct Title {
    name: String,
    dice: Option<TableDice>,
}

impl Title {
    /// `None` for a sentence, a footnote or a spreadsheet's `sep=` line.
    fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(['#', ' ']).trim_end_matches(':');
        let (name, dice) = match split_unit(text) {
            (name, unit) if let Ok(dice) = unit.parse() => (name, Some(dice)),
            _ => (text, None),
        };
        let is_title = !name.starts_with(['*', '†']) && !name.starts_with("sep=") && !name.ends_with('.');
        let name = String::from_iter(name.chars().take(MAX_NAME)).trim_end().to_owned();
        (is_title && name.contains(char::is_alphanumeric)).then_some(Self { name, dice })
    }
}

struct Reader<'a> {
    remarks: &'a mut Remarks,
    entries: Vec<Entry>,
    section: Option<Section>,
    /// Rows of one cell. The row after them tells whether they are titles, headings or entries.
    lone_rows: Vec<Row>,
    has_table: bool,
}

impl Reader<'_> {
    fn take(&mut self, row: Row, next: Option<&Row>) -> Result<(), BadFile> {
        if let Some(header) = Header::read(&row, next) {
            header.check(&row.place(), self.remarks)?;
            let title = self.take_title();
            self.settle_lone_rows(None)?;
            let class = title.as_ref().and_then(|title| Class::described(&title.name));
            let title = title.or_else(|| self.title_by_heading(&header));
            self.has_table |= header.is_of_a_table();
            self.section = Some(Section { header, title, class, first_roll: None, has_entries: false });
        } else if self.section.is_none() || row.lone().is_some() {
            self.lone_rows.push(row);
        } else {
            self.settle_lone_rows(Some(&row))?;
            self.add(&row)?;
        }
        Ok(())
    }

    /// The first table with no title takes the file's name, and a later one that of its result. A header that is
    /// only repeated goes on with its table.
    fn title_by_heading(&mut self, header: &Header) -> Option<Title> {
        match &mut self.section {
            Some(section) if section.header.headings == header.headings => section.title.take(),
            _ if self.has_table && header.is_of_a_table() => Title::read(&header.headings[header.lead()?]),
            _ => None,
        }
    }

    /// The nearest Markdown heading above a header, or else the nearest line that reads as a title.
    fn take_title(&mut self) -> Option<Title> {
        let is_first = self.section.is_none();
        // A comma in the first title is no separator.
        let text = |row: &Row| Vec::from_iter(row.filled().map(|(_, cell)| cell)).join(", ");
        let may_be = |row: &Row| Title::read(&text(row)).is_some() && (is_first || rolls::range(&text(row)).is_none());
        let heading = self.lone_rows.iter().rposition(|row| may_be(row) && text(row).starts_with('#'));
        let short = || self.lone_rows.iter().rposition(|row| may_be(row) && text(row).chars().count() <= MAX_NAME);
        let at = heading.or_else(short).or_else(|| self.lone_rows.iter().rposition(may_be))?;
        let title = text(&self.lone_rows[at]);
        self.lone_rows.truncate(at);
        if self.section.as_ref().is_some_and(|section| section.lists_items()) && !is_heading(&title) {
            self.remarks.add(Remark::Heading, &title);
        }
        Title::read(&title)
    }

    /// `next` is the entry below them, if one is.
    fn settle_lone_rows(&mut self, next: Option<&Row>) -> Result<(), BadFile> {
        for row in std::mem::take(&mut self.lone_rows) {
            let (Some(section), Some((at, text))) = (&mut self.section, row.lone()) else { continue };
            let header = &section.header;
            let next_roll = next.and_then(|next| rolls::range(next.cell(header.position("roll")?)));
            if row.is_prose && !text.starts_with('#') {
                continue;
            } else if header.position("roll") == Some(at) && rolls::range(text).is_some() {
                self.add(&row)?;
            } else if next_roll.is_some_and(|(from, _)| section.first_roll.is_none_or(|first| from <= first)) {
                section.title = Title::read(text).or(section.title.take());
                section.first_roll = None;
            } else if section.is_row_of_units(&row) {
                self.add(&row)?;
            } else if section.lists_items() && header.position("name") == Some(at) && !is_heading(text) {
                self.remarks.add(Remark::OnlyAName, text);
                self.add(&row)?;
            } else {
                row.check(header.columns.len())?;
                section.class = if Title::read(text).is_some() { Class::described(text) } else { section.class };
                self.remarks.add(Remark::Heading, text);
            }
        }
        Ok(())
    }

    fn add(&mut self, row: &Row) -> Result<(), BadFile> {
        let Some(section) = &mut self.section else { return Ok(()) };
        let header = &section.header;
        row.check(header.columns.len())?;
        let roll = header.position("roll").map(|at| row.cell(at)).filter(|roll| !roll.is_empty());
        if let Some(at) = header.position("weight").filter(|&at| says_kilograms(row.cell(at)) && roll.is_none()) {
            self.remarks.add(Remark::Kilograms, &header.headings[at]);
        }
        if section.is_row_of_units(row) {
            return Ok(());
        }
        let entry = match roll.is_some() || header.is_of_a_table() {
            true => Entry::new(row.place(), Kind::Row, section.table_row(row)),
            false => section.named_entry(row, self.remarks),
        };
        section.first_roll = section.first_roll.or(roll.and_then(rolls::range).map(|(from, _)| from));
        section.has_entries = true;
        self.entries.push(entry?);
        Ok(())
    }
}

/// Whether a lone cell among items is no item.
fn is_heading(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let in_capitals = letters > 3 && !text.contains(|c: char| c.is_lowercase() || c.is_ascii_digit());
    in_capitals
        || text.starts_with(['#', '*', '†'])
        || text.ends_with([':', '.'])
        || text.chars().count() > MAX_NAME
        || CATEGORIES.iter().any(|category| fold(text).ends_with(category))
}

/// The kind of entry that has this field, the most telling first.
const TELLING: [(&str, Kind); 5] = [
    ("text", Kind::Row),
    ("stats", Kind::Npc),
    ("rating", Kind::Armor),
    ("damage", Kind::Weapon),
    ("blast", Kind::Weapon),
];

impl Section {
    fn kind_by_columns(&self) -> Kind {
        let by_field = TELLING.iter().find(|(field, _)| self.header.has(field)).map(|&(_, kind)| kind);
        let has_ratings = self.header.columns.iter().any(|column| matches!(column, Column::Stat(_) | Column::Skills));
        let others = [(has_ratings, Kind::Npc), (self.header.has("locations"), Kind::Armor)];
        by_field.or(others.into_iter().find_map(|(holds, kind)| holds.then_some(kind))).unwrap_or(Kind::Item)
    }

    fn lists_items(&self) -> bool {
        !self.header.has("roll") && self.kind_by_columns() == Kind::Item
    }

    /// Such as `,kg,$` just below the header.
    fn is_row_of_units(&self, row: &Row) -> bool {
        let Some(name) = self.header.position("name").filter(|_| !self.header.has("roll")) else { return false };
        let is_unit = |cell: &str| cell.starts_with(['(', '[']) || !cell.contains(|c: char| c.is_ascii_digit());
        let has_no_name = is_none(row.cell(name)) || ["unit", "units"].contains(&fold(row.cell(name)).as_str());
        !self.has_entries && has_no_name && row.filled().all(|(_, cell)| is_unit(cell))
    }

    /// Every column that is no field of a row is part of its text.
    fn table_row(&self, row: &Row) -> Values {
        let header = &self.header;
        let mut values = Values::new();
        let names_its_table = header.has("table")
            || header.has("locations")
                && header.position("locations") < header.position("roll")
                && self.first_roll.is_some();
        if let Some(title) = self.title.as_ref().filter(|_| !names_its_table) {
            values.push(("table", title.name.clone()));
        }
        let dice = header.dice.or(self.title.as_ref().and_then(|title| title.dice));
        values.extend(dice.map(|dice| ("dice", dice.to_string())));
        let mut parts: Vec<(usize, &str)> = Vec::new();
        for (at, cell) in row.filled() {
            match header.columns[at] {
                Column::Field("text") if header.position("text") == Some(at) => parts.insert(0, (at, cell)),
                Column::Field(field) if Kind::Row.fields().contains(&field) && header.position(field) == Some(at) => {
                    values.push((field, cell.to_owned()));
                }
                Column::Type if Kind::named(cell) == Some(Kind::Row) => {}
                // One list may hold the injuries of every location, each with its own rolls.
                Column::Field("locations")
                    if header.position("roll") > Some(at)
                        && let Ok(part) = cell.parse::<Location>() =>
                {
                    values.push(("table", format!("Critical {}", part.to_string().to_lowercase())));
                }
                _ => parts.push((at, cell)),
            }
        }
        let lead = header.lead();
        let shown = parts.iter().filter(|&&(at, cell)| Some(at) == lead || !is_none(cell)).map(|&(at, cell)| {
            match header.headings[at].as_str() {
                heading if heading.is_empty() || Some(at) == lead => cell.to_owned(),
                heading => format!("{heading}: {cell}"),
            }
        });
        values.push(("text", Vec::from_iter(shown).join(" · ")));
        values
    }

    /// A weapon, armor, an item or an NPC.
    fn named_entry(&self, row: &Row, remarks: &mut Remarks) -> Result<Entry, BadFile> {
        let mut values = Values::new();
        let mut said_type = None;
        let mut stats: Vec<String> = Vec::new();
        let mut specialties = None;
        let mut gear: Vec<&str> = Vec::new();
        for (at, cell) in row.filled().filter(|&(at, cell)| !is_none(cell) || self.header.position("name") == Some(at))
        {
            match self.header.columns[at] {
                Column::Field("stats") | Column::Skills => stats.push(cell.to_owned()),
                Column::Field("gear") => gear.push(cell),
                Column::Field(field) => values.push((field, cell.to_owned())),
                Column::Type => said_type = Some(cell),
                Column::Stat(stat) => stats.insert(0, format!("{stat} {cell}")),
                Column::Specialties => specialties = Some(format!("specialties {cell}")),
                Column::Other => {}
            }
        }
        stats.extend(specialties);
        values.extend([("stats", stats.join(", ")), ("gear", gear.join(", "))]);
        values.retain(|(_, value)| !value.is_empty());
        let has = |values: &Values, field: &str| values.iter().any(|(given, _)| *given == field);
        // Beside locations, a column called armor is the rating.
        if has(&values, "locations") && !has(&values, "rating") {
            values.iter_mut().filter(|(field, _)| *field == "armor").for_each(|(field, _)| *field = "rating");
        }
        let by_cell = TELLING.iter().find(|(field, _)| has(&values, field)).map(|&(_, kind)| kind);
        let kind = said_type.and_then(Kind::named).or(by_cell).unwrap_or_else(|| self.kind_by_columns());
        if kind == Kind::Weapon && !has(&values, "class") {
            let is_plain = !has(&values, "skill") && !has(&values, "blast") && has(&values, "damage");
            let class = self.class_of(row, said_type.filter(|said| Kind::named(said).is_none()), is_plain, remarks);
            values.extend(class.map(|class| ("class", class.to_string())));
        }
        Entry::new(row.place(), kind, values)
    }

    /// `is_plain`: the weapon has a damage, and neither a skill nor a blast to tell its class by.
    fn class_of(&self, row: &Row, said_type: Option<&str>, is_plain: bool, remarks: &mut Remarks) -> Option<Class> {
        let name = self.header.position("name").map_or("", |at| row.cell(at));
        let by_type = said_type.and_then(|said| {
            Class::described(said).or_else(|| Class::find(said).ok().filter(|_| said.chars().count() >= 3))
        });
        if let Some(class) = by_type.or(self.class).or_else(|| Class::described(name)) {
            return Some(class);
        } else if is_plain && self.header.says_melee(row) {
            remarks.add(Remark::Melee, name);
            return Some(Class::Melee);
        }
        said_type.into_iter().for_each(|said| remarks.add(Remark::UnknownType, said));
        None
    }
}
