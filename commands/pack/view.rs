//! Packs and their tables as text.

use crate::{
    commands::{character, gear},
    discord::{
        message::{Card, Reply},
        text::{bold, bold_entry, clip, dotted, escape, escape_entry, join, signed},
    },
    engine::Refusal,
    files::pack::{Pack, ParsedPack, TEMPLATES, remarks::PackRemark},
    i18n::t,
    language::entry_name,
    limits::{NAME_CHARS, TABLE_CALL_DEPTH, TABLE_CALLS_PER_ROLL},
    rules::{
        map::BattleMap,
        roll_table::{RollTable, RollTableRow, RowPick},
        table_calls::TableRoll,
    },
    table::packs::{LoadedPack, PackListing, PackOverview, PackPlacement, rolling::TableRefusal},
};

/// Of a row with the results of the tables that it called.
const RESULT_CHARS: usize = 3900;
const CALLED_CHARS: usize = 1000;

impl Refusal for TableRefusal {
    fn explain(&self) -> String {
        match self {
            Self::SecretForReferees => t!(pack_secret_for_referees),
            Self::ModifierWithCards => t!(pack_modifier_with_cards),
        }
    }
}

fn line(pack: &PackListing) -> String {
    let counted = |names: &[String], word: fn(usize) -> String| (!names.is_empty()).then(|| word(names.len()));
    let parts = [
        Some(bold_entry(&pack.name)),
        counted(&pack.weapons, |count| t!(pack_count_weapons, count)),
        counted(&pack.armor, |count| t!(pack_count_armor, count)),
        counted(&pack.items, |count| t!(pack_count_items, count)),
        counted(&pack.npcs, |count| t!(pack_count_npcs, count)),
        counted(&pack.tables, |count| t!(pack_count_tables, count)),
        counted(&pack.maps, |count| t!(pack_count_maps, count)),
        counted(&pack.vehicles, |count| t!(pack_count_vehicles, count)),
        counted(&pack.creation, |count| t!(pack_count_creation, count)),
        pack.v22.then(|| t!(pack_v22_tables)),
        pack.terrain.then(|| t!(pack_terrain_figures)),
        listed(&pack.hidden).map(|names| t!(pack_hidden_tables, names)),
    ];
    dotted(parts.into_iter().flatten())
}

/// The first few names, and how many more there are. `None` if there are no names.
fn listed(names: &[String]) -> Option<String> {
    const SHOWN: usize = 8;
    let more = names.len().checked_sub(SHOWN).filter(|&count| count > 0).map(|count| t!(pack_more_names, count));
    let shown = names.iter().take(SHOWN).map(|name| escape(&clip(name, NAME_CHARS))).chain(more);
    (!names.is_empty()).then(|| join(shown, ", "))
}

/// What the reader passed over or had to decide.
fn remarks(read: &ParsedPack) -> impl Iterator<Item = String> {
    read.remarks.0.iter().filter_map(|(remark, names)| {
        let names = listed(names)?;
        Some(match remark {
            PackRemark::IgnoredColumn => t!(pack_remark_ignored_column, names),
            PackRemark::UnusableCells => t!(pack_remark_unusable_cells, names),
            PackRemark::NotUsed => t!(pack_remark_not_used, names),
            PackRemark::Heading => t!(pack_remark_heading, names),
            PackRemark::OnlyAName => t!(pack_remark_only_a_name, names),
            PackRemark::UnknownType => t!(pack_remark_unknown_type, names),
            PackRemark::Melee => t!(pack_remark_melee, names),
            PackRemark::Kilograms => t!(pack_remark_kilograms, names),
            PackRemark::InferredDice => t!(pack_remark_inferred_dice, names),
            PackRemark::NeedsModifier => t!(pack_remark_needs_modifier, names),
            PackRemark::ModifierInWords => t!(pack_remark_modifier_in_words, names),
            PackRemark::UnknownCall => t!(pack_remark_unknown_call, names),
            PackRemark::LethalWithoutLimit => t!(pack_remark_lethal_without_limit, names),
        })
    })
}

pub fn summary(read: &ParsedPack) -> Vec<String> {
    [line(&PackListing::of(&read.pack))].into_iter().chain(remarks(read)).collect()
}

pub fn map_size(map: &BattleMap) -> String {
    t!(map_title, columns = map.size().columns(), rows = map.size().rows())
}

/// Every entry, for checking a pack.
pub fn contents(pack: &Pack) -> Vec<String> {
    let npcs = pack.npcs.iter().map(|npc| {
        let gear = npc.sheet.gear.items.iter().map(|item| escape_entry(&item.name));
        dotted(
            [t!(pack_contents_npc, name = bold_entry(&npc.name))]
                .into_iter()
                .chain(character::view::ratings(&npc.sheet))
                .chain(gear),
        )
    });
    let tables = pack.tables.iter().flat_map(|table| {
        let rows = table.rows.iter().map(|row| format!("  {}", row_of_table(table, row)));
        [t!(pack_contents_table, name = bold_entry(&table.name), dice = table.dice.to_string())].into_iter().chain(rows)
    });
    let creation = pack.creation.sections().map(|section| t!(pack_contents_creation, section = escape(section)));
    let v22 = pack.has_v22_tables().then(|| t!(pack_contents_v22));
    let vehicles = pack.vehicles.iter().map(crate::commands::shared::vehicle::model);
    let maps = pack.maps.iter().map(|named| dotted([bold(&named.name), map_size(&named.map)]));
    pack.gear
        .iter()
        .map(gear::view::item)
        .chain(npcs)
        .chain(tables)
        .chain(maps)
        .chain(vehicles)
        .chain(creation)
        .chain(v22)
        .collect()
}

pub fn loaded(read: &ParsedPack, loaded: &LoadedPack) -> Reply {
    let pack = line(&loaded.listing);
    let mut lines = match &loaded.placement {
        PackPlacement::New => vec![t!(pack_loaded, pack)],
        PackPlacement::Added => vec![t!(pack_added_to, pack)],
        PackPlacement::Replaced { dropped, dropped_v22 } => {
            let dropped = Vec::from_iter(dropped.iter().cloned().chain(dropped_v22.then(|| t!(pack_v22_tables))));
            let dropped = listed(&dropped).map(|names| t!(pack_dropped, names));
            let undo = t!(pack_replaced_undo);
            [t!(pack_replaced, pack)].into_iter().chain(dropped).chain([undo]).collect()
        }
        PackPlacement::Beside { other } => vec![t!(pack_loaded, pack), t!(pack_loaded_beside, other = bold(other))],
    };
    lines.extend(listed(&loaded.overrides).map(|names| t!(pack_overrides, names)));
    let remarks = Vec::from_iter(remarks(read));
    let card = (!remarks.is_empty()).then(|| Reply::from(Card::new(t!(pack_remarks_title), remarks)));
    Reply { content: lines.join("\n"), private: true, ..card.unwrap_or_default() }
}

pub fn list(PackOverview { house_entries, loaded, starter }: &PackOverview) -> Card {
    let house = (*house_entries > 0).then(|| t!(pack_list_house, count = house_entries));
    let starter = starter.as_ref().map(|starter| t!(pack_list_starter, pack = line(starter)));
    let none = loaded.is_empty().then(|| t!(pack_list_empty));
    Card::new(
        t!(pack_list_title),
        house.into_iter().chain(loaded.iter().map(line)).chain(starter).chain(none).collect(),
    )
}

pub fn removed(name: &str) -> Reply {
    Reply::private(t!(pack_removed, name = bold(name)))
}

pub fn hidden(table: &str) -> Reply {
    Reply::private(t!(pack_table_hidden, table = bold_entry(table)))
}

pub fn revealed(table: &str) -> Reply {
    Reply::private(t!(pack_table_revealed, table = bold_entry(table)))
}

pub fn templates() -> Vec<Reply> {
    let mut replies = Vec::from(
        TEMPLATES.map(|(name, text)| Reply { file: Some((name.to_owned(), text.into())), ..Reply::private("") }),
    );
    replies[0].content = t!(pack_templates);
    replies
}

/// Only an injury says in each row that it is ours.
pub fn row_of_table(table: &RollTable, row: &RollTableRow) -> String {
    let mut row = row.clone();
    row.effect.starter_roll.take_if(|_| table.critical.is_empty());
    numbered_row(&row)
}

pub fn numbered_row(row: &RollTableRow) -> String {
    match row.to {
        _ if let Some(cards) = row.cards => format!("{cards} {}", text(row)),
        u32::MAX => format!("{}+ {}", row.from, text(row)),
        to if row.from == 0 => format!("{} {}", t!(pack_contents_or_less, to), text(row)),
        to if row.from == to => format!("{to} {}", text(row)),
        to => format!("{}-{to} {}", row.from, text(row)),
    }
}

pub fn text(row: &RollTableRow) -> String {
    dotted([escape_entry(&row.text)].into_iter().chain(character::view::effect(&row.effect)))
}

pub fn pick(pick: RowPick) -> String {
    match pick {
        RowPick::Dice { dice, rolled, modifier: 0 } => format!("{dice} → **{rolled}**"),
        RowPick::Dice { dice, rolled, modifier } => {
            format!("{dice} → {rolled} {} = **{}**", signed(modifier), i64::from(rolled) + i64::from(modifier))
        }
        RowPick::Card(card) => t!(pack_card_drawn, card = card.to_string()),
    }
}

pub fn rolled(roll: &TableRoll) -> Reply {
    let lines = roll.result.iter().flat_map(|(picked, row)| [pick(*picked), clip(&text(row), RESULT_CHARS)]);
    let called = roll.called.iter().map(|(table, picked)| match picked {
        RowPick::Dice { rolled, .. } => format!("{} {rolled}", entry_name(table)),
        RowPick::Card(card) => format!("{} {card}", entry_name(table)),
    });
    let footer = [
        (!roll.called.is_empty()).then(|| t!(pack_also_rolled, tables = clip(&dotted(called), CALLED_CHARS))),
        roll.is_cut_short.then(|| t!(pack_calls_cut_short, depth = TABLE_CALL_DEPTH, calls = TABLE_CALLS_PER_ROLL)),
        roll.is_starter.then(|| t!(pack_table_is_ours)),
    ];
    Card { footer: join(footer.into_iter().flatten(), "\n"), ..Card::new(escape_entry(&roll.table), lines.collect()) }
        .into()
}
