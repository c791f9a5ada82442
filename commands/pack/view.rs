//! Packs and their tables as text.

use crate::{
    commands::{
        character, gear,
        message::{Card, Reply},
        text::{bold, clip, count, dotted, escape, join, signed},
    },
    files::{
        BadFile,
        pack::{Pack, Read, TEMPLATES},
    },
    rules::names::MAX_NAME,
    rules::roll_table::{Row, TableRoll},
    table::packs::{Listing, Loaded, Placement},
};

pub const SECRET_FOR_REFEREES: &str =
    "Only a referee can roll a table in secret. Leave out `secret`, and everyone here sees the result.";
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
    let others = pack.v22.then(|| V22.to_owned()).into_iter().chain(listed("hidden", &pack.hidden));
    dotted([bold(&pack.name)].into_iter().chain(counts).chain(others))
}

/// `None` if there are no names.
fn listed<'a>(heading: &str, names: impl IntoIterator<Item = &'a String>) -> Option<String> {
    const SHOWN: usize = 8;
    let names = Vec::from_iter(names);
    let more = names.len().checked_sub(SHOWN).filter(|&more| more > 0).map(|more| format!("and {more} more"));
    let shown = names.iter().take(SHOWN).map(|name| escape(&clip(name, MAX_NAME))).chain(more);
    (!names.is_empty()).then(|| format!("{heading}: {}", join(shown, ", ")))
}

/// What the reader passed over or had to decide.
fn remarks(read: &Read) -> impl Iterator<Item = String> {
    listed("Ignored columns", &read.ignored).into_iter()
}

pub fn summary(read: &Read) -> Vec<String> {
    [line(&Listing::of(&read.pack))].into_iter().chain(remarks(read)).collect()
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

pub fn loaded(read: &Read, loaded: &Loaded) -> Reply {
    let pack = line(&loaded.listing);
    let mut lines = match &loaded.placement {
        Placement::New => vec![format!("Loaded {pack}")],
        Placement::Replaced { dropped } => {
            let undo = "`/undo` brings the older version back.".to_owned();
            [format!("Replaced {pack}")].into_iter().chain(listed("No longer there", dropped)).chain([undo]).collect()
        }
        Placement::Beside(other) => vec![
            format!("Loaded {pack}"),
            format!(
                "The pack {} stays. To replace it instead, `/undo` this and load the file with `replace:true`.",
                bold(other)
            ),
        ],
    };
    lines.extend(listed("Used in place of an older pack's", &loaded.overrides));
    let remarks = Vec::from_iter(remarks(read));
    let card = (!remarks.is_empty()).then(|| Reply::from(Card::new("Check these", remarks)));
    Reply { content: lines.join("\n"), private: true, ..card.unwrap_or_default() }
}

pub fn list(packs: &[Listing]) -> Card {
    let none = packs
        .is_empty()
        .then(|| "None yet. `/pack template` gives files to fill in, and `/pack load` loads one.".to_owned());
    Card::new("Packs", packs.iter().map(line).chain(none).collect())
}

pub fn removed(name: &str) -> Reply {
    Reply::private(format!("Removed the pack {}. `/undo` brings it back.", bold(name)))
}

pub fn hidden(table: &str) -> Reply {
    Reply::private(format!("Only referees can now roll or see {}, and its rolls are secret.", bold(table)))
}

pub fn revealed(table: &str) -> Reply {
    Reply::private(format!("Everyone can now roll {}.", bold(table)))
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

pub fn rolled(roll: &TableRoll) -> Reply {
    let TableRoll { dice, rolled, modifier, .. } = *roll;
    let result = match modifier {
        0 => format!("{dice} → **{rolled}**"),
        _ => format!("{dice} → {rolled} {} = **{}**", signed(modifier), i64::from(rolled) + i64::from(modifier)),
    };
    Card::new(escape(&roll.table), [result].into_iter().chain(roll.row.as_ref().map(text)).collect()).into()
}

pub fn bad_file(BadFile(what): &BadFile) -> String {
    format!(
        "{}\nNothing was loaded. `/pack template`, `/character export` and `/campaign export` give files that work.",
        escape(&clip(what, 700))
    )
}
