//! The pack that every campaign starts with. Its figures are our own.

use std::sync::LazyLock;

use super::{Pack, remarks::PackRemarks};
use crate::files::FileError;

/// Each file's extension and text. A TOML file replaces the creation tables of those before it, so they come last.
const FILES: [(&str, &str); 9] = [
    ("csv", include_str!("../../../data/starter/weapons.csv")),
    ("csv", include_str!("../../../data/starter/armor.csv")),
    ("csv", include_str!("../../../data/starter/items.csv")),
    ("csv", include_str!("../../../data/starter/injuries.csv")),
    ("csv", include_str!("../../../data/starter/vehicles.csv")),
    ("toml", include_str!("../../../data/starter/npcs.toml")),
    ("toml", include_str!("../../../data/starter/tables.toml")),
    ("toml", include_str!("../../../data/starter/travel.toml")),
    ("toml", include_str!("../../../data/starter/creation.toml")),
];

pub static STARTER: LazyLock<Pack> = LazyLock::new(|| {
    read().inspect_err(|error| tracing::error!("the starter pack can't be read: {error:?}")).unwrap_or_default()
});

fn read() -> Result<Pack, FileError> {
    let mut pack = Pack { name: "Starter".to_owned(), ..Pack::default() };
    let mut remarks = PackRemarks::default();
    let mut entries = Vec::new();
    for (extension, text) in FILES {
        entries.extend(super::entries(text, extension, &mut pack, &mut remarks)?);
    }
    pack.fill(&entries, &mut remarks)?;
    pack.npcs.iter_mut().for_each(|npc| npc.sheet.starter = true);
    let carried = pack.npcs.iter_mut().flat_map(|npc| &mut npc.sheet.gear.items);
    pack.gear.iter_mut().chain(carried).for_each(|item| item.starter = true);
    pack.tables.iter_mut().flat_map(|table| &mut table.rows).for_each(|row| row.effect.starter_roll = Some(row.from));
    Ok(pack)
}

#[cfg(test)]
mod tests;
