//! Packs and their tables as text.

use crate::{
    commands::{character, gear},
    discord::{
        message::{Card, Reply},
        text::{bold, clip, count, dotted, escape, join, signed},
    },
    engine::Refusal,
    files::{
        BadFile,
        pack::{Pack, Read, TEMPLATES, remarks::Remark},
    },
    rules::{
        names::MAX_NAME,
        roll_table::{Row, TableRoll},
    },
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
    read.remarks.0.iter().filter_map(|(remark, names)| {
        let heading = match remark {
            Remark::IgnoredColumn => "Ignored columns",
            Remark::Heading => "Read as headings or notes, and not as entries",
            Remark::OnlyAName => "Read as items, though they have only a name",
            Remark::UnknownType => "Types that name no class, so the bot will ask for one",
            Remark::Melee => "Read as melee weapons, since they have no RoF, magazine or range",
            Remark::Kilograms => "In kg, but loaded as encumbrance units. A unit is about 3 kg",
            Remark::InferredDice => "Dice taken from the rolls",
            Remark::NeedsModifier => "Tables with rows that only a modifier reaches",
            Remark::ModifierInWords => "Modifiers that are shown but not applied, so type them when they count",
            Remark::LethalWithoutLimit => "Lethal with no time limit, so the bot calls for no death rolls",
        };
        listed(heading, names)
    })
}

pub fn summary(read: &Read) -> Vec<String> {
    [line(&Listing::of(&read.pack))].into_iter().chain(remarks(read)).collect()
}

/// Every entry, for checking a pack.
pub fn contents(pack: &Pack) -> Vec<String> {
    let npcs = pack.npcs.iter().map(|npc| {
        let gear = npc.sheet.gear.items.iter().map(|item| escape(&item.name));
        dotted([format!("NPC {}", bold(&npc.name))].into_iter().chain(character::view::ratings(&npc.sheet)).chain(gear))
    });
    let tables = pack.tables.iter().flat_map(|table| {
        let rows = table.rows.iter().map(|row| match row.to {
            u32::MAX => format!("  {}+ {}", row.from, text(row)),
            to if row.from == 0 => format!("  {to} or less {}", text(row)),
            to if row.from == to => format!("  {to} {}", text(row)),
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

impl Refusal for BadFile {
    fn explain(&self) -> String {
        let BadFile(what) = self;
        format!(
            "{}\nNothing was loaded. `/pack template`, `/character export` and `/campaign export` give files that work.",
            escape(&clip(what, 700))
        )
    }
}
