//! A pack's entries from rows and columns, as spreadsheets save them and as books lay them out.

use super::entry::{OPTIONAL_COLUMNS, fits_optional};
use super::{
    Pack, PackError,
    entry::{PackEntry, PackEntryKind, is_none},
    grid::{self, GridRow},
    header::{HeaderRow, PackColumn, says_kilograms, split_unit},
    remarks::{PackRemark, PackRemarks},
    rolls,
    vehicles::VehicleHeader,
};
use crate::{
    files::FileError,
    limits::NAME_CHARS,
    rules::{location::HitLocation, names::fold, roll_table::TableDice, sheet::weapon::WeaponClass},
};

/// How far down the first header may be.
const HEADER_WITHIN: usize = 100;
/// Folded endings of a heading between items.
const CATEGORIES: [&str; 9] =
    ["tools", "gear", "equipment", "supplies", "items", "weapons", "medical", "miscellaneous", "communications"];

type FieldValues = Vec<(&'static str, String)>;

fn has_header(rows: impl Iterator<Item = GridRow>) -> bool {
    let rows = Vec::from_iter(rows.take(HEADER_WITHIN));
    rows.iter()
        .enumerate()
        .any(|(at, row)| HeaderRow::read(row, rows.get(at + 1)).is_some() || VehicleHeader::read(row).is_some())
}

/// Vehicles go straight into `pack`.
pub fn entries(text: &str, pack: &mut Pack, remarks: &mut PackRemarks) -> Result<Vec<PackEntry>, FileError> {
    let rows: Box<dyn Iterator<Item = GridRow>> = if grid::has_markdown_table(text) && has_header(grid::markdown(text))
    {
        Box::new(grid::markdown(text))
    } else if let Some(separator) = grid::SEPARATORS.into_iter().find(|&mark| has_header(grid::separated(text, mark))) {
        Box::new(grid::separated(text, separator))
    } else {
        return Err(PackError::NoHeader.into());
    };
    let mut reader = RowReader { remarks, entries: Vec::new(), section: None, lone_rows: Vec::new(), has_table: false };
    let mut rows = rows.peekable();
    let mut vehicles = None;
    while let Some(row) = rows.next() {
        if let Some(header) = VehicleHeader::read(&row) {
            header.remark_on(&row, reader.remarks);
            reader.take_title();
            reader.classify_lone_rows(None)?;
            reader.section = None;
            vehicles = Some(header);
            continue;
        }
        vehicles.take_if(|_| HeaderRow::read(&row, rows.peek()).is_some());
        match &vehicles {
            Some(header) if row.only_cell().is_none() => {
                reader.lone_rows.clear();
                header.add_row(&row, pack)?;
            }
            _ => reader.take(row, rows.peek())?,
        }
    }
    reader.classify_lone_rows(None)?;
    Ok(reader.entries)
}

/// A header and what the rows above and below it have said.
struct HeaderSection {
    header: HeaderRow,
    title: Option<SectionTitle>,
    /// From the title or the latest heading.
    class: Option<WeaponClass>,
    /// The roll of the table's first row.
    first_roll: Option<u32>,
    has_entries: bool,
}

struct SectionTitle {
    name: String,
    dice: Option<TableDice>,
}

impl SectionTitle {
    /// `None` for a sentence, a footnote or a spreadsheet's `sep=` line.
    fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(['#', ' ']).trim_end_matches(':');
        let (name, dice) = match split_unit(text) {
            (name, unit) if let Ok(dice) = unit.parse() => (name, Some(dice)),
            _ => (text, None),
        };
        let is_title = !name.starts_with(['*', '†']) && !name.starts_with("sep=") && !name.ends_with('.');
        let name = String::from_iter(name.chars().take(NAME_CHARS)).trim_end().to_owned();
        (is_title && name.contains(char::is_alphanumeric)).then_some(Self { name, dice })
    }
}

struct RowReader<'a> {
    remarks: &'a mut PackRemarks,
    entries: Vec<PackEntry>,
    section: Option<HeaderSection>,
    /// Rows of one cell. The row after them tells whether they are titles, headings or entries.
    lone_rows: Vec<GridRow>,
    has_table: bool,
}

impl RowReader<'_> {
    fn take(&mut self, row: GridRow, next: Option<&GridRow>) -> Result<(), FileError> {
        if let Some(header) = HeaderRow::read(&row, next) {
            header.check(row.place(), self.remarks)?;
            let title = self.take_title();
            self.classify_lone_rows(None)?;
            let class = title.as_ref().and_then(|title| WeaponClass::described(&title.name));
            let title = title.or_else(|| self.title_by_heading(&header));
            self.has_table |= header.is_of_a_table();
            self.section = Some(HeaderSection { header, title, class, first_roll: None, has_entries: false });
        } else if self.section.is_none() || row.only_cell().is_some() {
            self.lone_rows.push(row);
        } else {
            self.classify_lone_rows(Some(&row))?;
            self.add(&row)?;
        }
        Ok(())
    }

    /// The first untitled table takes the file's name, and a later one the heading of its result column. A repeated
    /// header continues the same table.
    fn title_by_heading(&mut self, header: &HeaderRow) -> Option<SectionTitle> {
        match &mut self.section {
            Some(section) if section.header.headings == header.headings => section.title.take(),
            _ if self.has_table && header.is_of_a_table() => {
                SectionTitle::read(&header.headings[header.first_result_column()?])
            }
            _ => None,
        }
    }

    /// The nearest Markdown heading above a header, or else the nearest line that reads as a title.
    fn take_title(&mut self) -> Option<SectionTitle> {
        let is_first = self.section.is_none();
        // A comma in the first title is no separator.
        let text = |row: &GridRow| Vec::from_iter(row.filled().map(|(_, cell)| cell)).join(", ");
        let may_be = |row: &GridRow| {
            SectionTitle::read(&text(row)).is_some() && (is_first || rolls::range(&text(row)).is_none())
        };
        let heading = self.lone_rows.iter().rposition(|row| may_be(row) && text(row).starts_with('#'));
        let short = || self.lone_rows.iter().rposition(|row| may_be(row) && text(row).chars().count() <= NAME_CHARS);
        let at = heading.or_else(short).or_else(|| self.lone_rows.iter().rposition(may_be))?;
        let title = text(&self.lone_rows[at]);
        self.lone_rows.truncate(at);
        if self.section.as_ref().is_some_and(|section| section.lists_items()) && !is_heading(&title) {
            self.remarks.add(PackRemark::Heading, &title);
        }
        SectionTitle::read(&title)
    }

    /// `next` is the entry below them, if one is.
    fn classify_lone_rows(&mut self, next: Option<&GridRow>) -> Result<(), FileError> {
        for row in std::mem::take(&mut self.lone_rows) {
            let (Some(section), Some((at, text))) = (&mut self.section, row.only_cell()) else { continue };
            let header = &section.header;
            let next_roll = next.and_then(|next| rolls::range(next.cell(header.position("roll")?)));
            if row.is_prose && !text.starts_with('#') {
                continue;
            } else if header.position("roll") == Some(at) && rolls::range(text).is_some() {
                self.add(&row)?;
            } else if next_roll.is_some_and(|(from, _)| section.first_roll.is_none_or(|first| from <= first)) {
                section.title = SectionTitle::read(text).or(section.title.take());
                section.first_roll = None;
            } else if section.is_row_of_units(&row) {
                self.add(&row)?;
            } else if section.lists_items() && header.position("name") == Some(at) && !is_heading(text) {
                self.remarks.add(PackRemark::OnlyAName, text);
                self.add(&row)?;
            } else {
                row.check(header.columns.len())?;
                section.class =
                    if SectionTitle::read(text).is_some() { WeaponClass::described(text) } else { section.class };
                self.remarks.add(PackRemark::Heading, text);
            }
        }
        Ok(())
    }

    fn add(&mut self, row: &GridRow) -> Result<(), FileError> {
        let Some(section) = &mut self.section else { return Ok(()) };
        let header = &section.header;
        row.check(header.columns.len())?;
        let roll = header.position("roll").map(|at| row.cell(at)).filter(|roll| !roll.is_empty());
        if let Some(at) = header.position("weight").filter(|&at| says_kilograms(row.cell(at)) && roll.is_none()) {
            self.remarks.add(PackRemark::Kilograms, &header.headings[at]);
        }
        if section.is_row_of_units(row) {
            return Ok(());
        }
        if roll.is_some() || header.is_of_a_table() {
            for row in header.card_rows(row) {
                self.entries.push(PackEntry::new(row.place(), PackEntryKind::Row, section.table_row(&row))?);
            }
        } else {
            self.entries.push(section.named_entry(row, self.remarks)?);
        }
        section.first_roll = section.first_roll.or(roll.and_then(rolls::range).map(|(from, _)| from));
        section.has_entries = true;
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
        || text.chars().count() > NAME_CHARS
        || CATEGORIES.iter().any(|category| fold(text).ends_with(category))
}

/// Fields that show what kind an entry is. The first that is present decides.
const KIND_BY_FIELD: [(&str, PackEntryKind); 5] = [
    ("text", PackEntryKind::Row),
    ("stats", PackEntryKind::Npc),
    ("rating", PackEntryKind::Armor),
    ("damage", PackEntryKind::Weapon),
    ("blast", PackEntryKind::Weapon),
];

impl HeaderSection {
    fn kind_by_columns(&self) -> PackEntryKind {
        let by_field = KIND_BY_FIELD.iter().find(|(field, _)| self.header.has(field)).map(|&(_, kind)| kind);
        let has_ratings =
            self.header.columns.iter().any(|column| matches!(column, PackColumn::Stat(_) | PackColumn::Skills));
        let others = [(has_ratings, PackEntryKind::Npc), (self.header.has("locations"), PackEntryKind::Armor)];
        by_field.or(others.into_iter().find_map(|(holds, kind)| holds.then_some(kind))).unwrap_or(PackEntryKind::Item)
    }

    fn lists_items(&self) -> bool {
        !self.header.has("roll") && self.kind_by_columns() == PackEntryKind::Item
    }

    /// Such as `,kg,$` just below the header.
    fn is_row_of_units(&self, row: &GridRow) -> bool {
        let Some(name) = self.header.position("name").filter(|_| !self.header.has("roll")) else { return false };
        let is_unit = |cell: &str| cell.starts_with(['(', '[']) || !cell.contains(|c: char| c.is_ascii_digit());
        let has_no_name = is_none(row.cell(name)) || ["unit", "units"].contains(&fold(row.cell(name)).as_str());
        !self.has_entries && has_no_name && row.filled().all(|(_, cell)| is_unit(cell))
    }

    /// Every column that is no field of a row is part of its text.
    fn table_row(&self, row: &GridRow) -> FieldValues {
        let header = &self.header;
        let mut values = FieldValues::new();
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
                PackColumn::Field("text") if header.position("text") == Some(at) => parts.insert(0, (at, cell)),
                PackColumn::Field(field)
                    if PackEntryKind::Row.fields().contains(&field) && header.position(field) == Some(at) =>
                {
                    values.push((field, cell.to_owned()));
                }
                PackColumn::Type if PackEntryKind::named(cell) == Some(PackEntryKind::Row) => {}
                // One list may hold the injuries of every location, each with its own rolls.
                PackColumn::Field("locations")
                    if header.position("roll") > Some(at)
                        && let Ok(part) = cell.parse::<HitLocation>() =>
                {
                    values.push(("table", format!("Critical {}", part.to_string().to_lowercase())));
                }
                _ => parts.push((at, cell)),
            }
        }
        let lead = header.first_result_column();
        let suits = header.suit_columns();
        let shown = parts.iter().filter(|&&(at, cell)| Some(at) == lead || !is_none(cell)).map(|&(at, cell)| {
            match header.headings[at].as_str() {
                heading if heading.is_empty() || Some(at) == lead || suits.contains(&at) => cell.to_owned(),
                heading => format!("{heading}: {cell}"),
            }
        });
        values.push(("text", Vec::from_iter(shown).join(" · ")));
        values
    }

    /// A weapon, armor, an item or an NPC.
    fn named_entry(&self, row: &GridRow, remarks: &mut PackRemarks) -> Result<PackEntry, FileError> {
        let mut values = FieldValues::new();
        let mut said_type = None;
        let mut stats: Vec<String> = Vec::new();
        let mut specialties = None;
        let mut gear: Vec<&str> = Vec::new();
        for (at, cell) in row.filled().filter(|&(at, cell)| !is_none(cell) || self.header.position("name") == Some(at))
        {
            match self.header.columns[at] {
                PackColumn::Field("stats") | PackColumn::Skills => stats.push(cell.to_owned()),
                PackColumn::Field("gear") => gear.push(cell),
                PackColumn::Field(field) => values.push((field, cell.to_owned())),
                PackColumn::Type => said_type = Some(cell),
                PackColumn::Stat(stat) => stats.insert(0, format!("{stat} {cell}")),
                PackColumn::Specialties => specialties = Some(format!("specialties {cell}")),
                PackColumn::Other => {}
            }
        }
        stats.extend(specialties);
        values.extend([("stats", stats.join(", ")), ("gear", gear.join(", "))]);
        values.retain(|(_, value)| !value.is_empty());
        let has = |values: &FieldValues, field: &str| values.iter().any(|(given, _)| *given == field);
        // Beside locations, a column called armor is the rating.
        if has(&values, "locations") && !has(&values, "rating") {
            values.iter_mut().filter(|(field, _)| *field == "armor").for_each(|(field, _)| *field = "rating");
        }
        let by_cell = KIND_BY_FIELD.iter().find(|(field, _)| has(&values, field)).map(|&(_, kind)| kind);
        let kind = said_type.and_then(PackEntryKind::named).or(by_cell).unwrap_or_else(|| self.kind_by_columns());
        let is_unusable = |(field, cell): &mut (&'static str, String)| {
            OPTIONAL_COLUMNS.contains(field) && !(kind.fields().contains(field) && fits_optional(field, cell))
        };
        for (field, _) in values.extract_if(.., is_unusable) {
            remarks.add(
                PackRemark::UnusableCells,
                self.header.position(field).map_or(field, |at| &self.header.headings[at]),
            );
        }
        if kind == PackEntryKind::Weapon && !has(&values, "class") {
            let is_plain = !has(&values, "skill") && !has(&values, "blast") && has(&values, "damage");
            let class =
                self.class_of(row, said_type.filter(|said| PackEntryKind::named(said).is_none()), is_plain, remarks);
            values.extend(class.map(|class| ("class", class.to_string())));
        }
        PackEntry::new(row.place(), kind, values)
    }

    /// `is_plain`: the weapon has a damage, and neither a skill nor a blast to tell its class by.
    fn class_of(
        &self,
        row: &GridRow,
        said_type: Option<&str>,
        is_plain: bool,
        remarks: &mut PackRemarks,
    ) -> Option<WeaponClass> {
        let name = self.header.position("name").map_or("", |at| row.cell(at));
        let by_type = said_type.and_then(|said| {
            WeaponClass::described(said).or_else(|| WeaponClass::find(said).ok().filter(|_| said.chars().count() >= 3))
        });
        if let Some(class) = by_type.or(self.class).or_else(|| WeaponClass::described(name)) {
            return Some(class);
        } else if is_plain && self.header.says_melee(row) {
            remarks.add(PackRemark::Melee, name);
            return Some(WeaponClass::Melee);
        }
        said_type.into_iter().for_each(|said| remarks.add(PackRemark::UnknownType, said));
        None
    }
}
