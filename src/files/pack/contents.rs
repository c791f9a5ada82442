//! Comparing what two packs hold.

use std::collections::BTreeSet;

use super::Pack;
use crate::rules::{
    names::{fold, same},
    options::is_default,
};

impl Pack {
    /// The names of its gear, NPCs, roll tables, maps and vehicles.
    pub fn entry_names(&self) -> impl Iterator<Item = &String> {
        let gear = self.gear.iter().map(|item| &item.name);
        gear.chain(self.npcs.iter().map(|npc| &npc.name))
            .chain(self.tables.iter().map(|table| &table.name))
            .chain(self.maps.iter().map(|map| &map.name))
            .chain(self.vehicles.iter().map(|model| &model.name))
    }

    /// As [`Self::entry_names`], and what it has for creating characters.
    fn all_names(&self) -> impl Iterator<Item = String> {
        let archetypes = self.creation.archetypes.iter().map(|archetype| &archetype.name);
        let careers = self.creation.careers.iter().map(|career| career.name.0.to_string());
        let sections = self.creation.sections().map(str::to_owned);
        self.entry_names().chain(archetypes).cloned().chain(careers).chain(sections)
    }

    pub fn has_v22_tables(&self) -> bool {
        !is_default(&self.v22)
    }

    /// The folded names by which two packs are compared. A table named after its file counts by its rows instead.
    fn fingerprint(&self) -> BTreeSet<String> {
        let unnamed = self.tables.iter().find(|table| same(&table.name, &self.name));
        let rows = unnamed.into_iter().flat_map(|table| &table.rows).map(|row| row.text.clone());
        self.all_names()
            .filter(|name| unnamed.is_none() || !same(name, &self.name))
            .chain(rows)
            .chain(self.has_v22_tables().then(|| "[v22]".to_owned()))
            .chain((!is_default(&self.terrain)).then(|| "[terrain]".to_owned()))
            .map(|name| fold(&name))
            .collect()
    }

    /// Whether this pack has most of what `old` had, and so is a later version of the same file.
    pub fn is_revision_of(&self, old: &Self) -> bool {
        let old = old.fingerprint();
        2 * self.fingerprint().intersection(&old).count() > old.len()
    }

    /// The names that `old` has and this pack lacks.
    pub fn dropped_from(&self, old: &Self) -> Vec<String> {
        let kept = BTreeSet::from_iter(self.all_names().map(|name| fold(&name)));
        old.all_names().filter(|name| !kept.contains(&fold(name))).collect()
    }

    /// Keeps the gear, NPCs, roll tables, maps, vehicles and specialties of an older version, unless it has new ones of their names.
    pub fn keep_from(&mut self, old: &Self) {
        fn keep<T: Clone>(own: &mut Vec<T>, old: &[T], name: fn(&T) -> &str) {
            let names = BTreeSet::from_iter(own.iter().map(|entry| fold(name(entry))));
            own.extend(old.iter().filter(|entry| !names.contains(&fold(name(entry)))).cloned());
        }
        keep(&mut self.gear, &old.gear, |item| &item.name);
        keep(&mut self.npcs, &old.npcs, |npc| &npc.name);
        keep(&mut self.tables, &old.tables, |table| &table.name);
        keep(&mut self.maps, &old.maps, |map| &map.name);
        keep(&mut self.vehicles, &old.vehicles, |model| &model.name);
        self.aliases.extend(old.aliases.clone());
        self.hidden_gear.extend(old.hidden_gear.clone());
        self.creation = std::mem::take(&mut self.creation).merged_with(old.creation.clone());
        self.v22 = std::mem::take(&mut self.v22).with_fallback(old.v22.clone());
        self.terrain = std::mem::take(&mut self.terrain).with_fallback(old.terrain.clone());
    }

    /// A table that has the pack's name gets the new one too.
    pub fn rename(&mut self, name: String) {
        let namesake = self.tables.iter_mut().find(|table| same(&table.name, &self.name));
        namesake.into_iter().for_each(|table| table.name.clone_from(&name));
        self.name = name;
    }
}
