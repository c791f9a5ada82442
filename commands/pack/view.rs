//! Packs and their tables as text.

use crate::{
    commands::{
        character, gear,
        message::{Card, Reply},
        text::{bold, clip, count, dotted, escape, join},
    },
    files::{
        BadFile,
        pack::{Pack, Read, TEMPLATES},
    },
    rules::roll_table::{RollTable, Row},
    table::packs::Listing,
};

const V22: &str = "tables for version 2.2";

fn line(pack: &Listing) -> String {
    let kinds = [
        (&pack.weapons, "weapon", "weapons"),
        (&pack.armor, "piece of armor", "pieces of armor"),
        (&pack.items, "item", "items"),
        (&pack.npcs, "NPC", "NPCs"),
        (&pack.tables, "table", "tables"),
        (&pack.creation, "section of creation tables", "sections of creation tables"),
    ];
    let counts = kinds
        .iter()
        .filter(|(names, ..)| !names.is_empty())
        .map(|(names, one, many)| count(names.len() as u32, one, many));
    dotted([bold(&pack.name)].into_iter().chain(counts).chain(pack.v22.then(|| V22.to_owned())))
}

pub fn summary(read: &Read) -> Vec<String> {
    let ignored = clip(&join(read.ignored.iter().map(|name| escape(name)), ", "), 1000);
    [line(&Listing::of(&read.pack))]
        .into_iter()
        .chain((!ignored.is_empty()).then(|| format!("Ignored columns: {ignored}")))
        .collect()
}

/// Every entry, for checking a pack.
pub fn contents(pack: &Pack) -> Vec<String> {
    let npcs = pack.npcs.iter().map(|npc| format!("NPC {}", bold(&npc.name)));
    let tables = pack.tables.iter().flat_map(|table| {
        let rows = table.rows.iter().map(|row| match row.to {
            u32::MAX => format!("  {}+ {}", row.from, text(row)),
            to => format!("  {}-{to} {}", row.from, text(row)),
        });
        [format!("Table {} · {}", bold(&table.name), table.dice)].into_iter().chain(rows)
    });
    let creation = pack.creation.sections().map(|section| format!("Creation tables: {}", escape(section)));
    let v22 = Listing::of(pack).v22.then(|| format!("Creation {V22}"));
    pack.gear.iter().map(gear::view::item).chain(npcs).chain(tables).chain(creation).chain(v22).collect()
}

pub fn loaded(read: &Read, replaced: bool) -> Reply {
    Reply::private(format!("{} {}", if replaced { "Replaced" } else { "Loaded" }, summary(read).join("\n")))
}

pub fn list(packs: &[Listing]) -> Card {
    let none = packs
        .is_empty()
        .then(|| "None yet. `/pack template` gives files to fill in, and `/pack load` loads one.".to_owned());
    Card::new("Packs", packs.iter().map(line).chain(none).collect())
}

pub fn removed(name: &str) -> Reply {
    Reply::private(format!("Removed the pack {}.", bold(name)))
}

pub fn templates() -> Vec<Reply> {
    let mut replies = Vec::from(
        TEMPLATES.map(|(name, text)| Reply { file: Some((name.to_owned(), text.into())), ..Reply::private("") }),
    );
    replies[0].content =
        "These entries are invented. Put in your own, then use `/pack load`. The CSV files open in a spreadsheet."
            .into();
    replies
}

pub fn text(row: &Row) -> String {
    dotted([escape(&row.text)].into_iter().chain(character::view::effect(&row.effect)))
}

pub fn rolled(table: &RollTable, result: u32, row: Option<&Row>) -> Reply {
    Card::new(
        escape(&table.name),
        [format!("{} → **{result}**", table.dice)].into_iter().chain(row.map(text)).collect(),
    )
    .into()
}

pub fn bad_file(BadFile(what): &BadFile) -> String {
    format!(
        "{}\nNothing was loaded. `/pack template`, `/character export` and `/campaign export` give files that work.",
        escape(&clip(what, 700))
    )
}
