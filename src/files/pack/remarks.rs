//! What the reader of a pack passed over or had to decide, for the referee to check.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PackRemark {
    IgnoredColumn,
    /// A column of which some cells were passed over.
    UnusableCells,
    /// A row that is no entry.
    Heading,
    /// An item that could also be a heading.
    OnlyAName,
    UnknownType,
    /// A weapon with no rate of fire, magazine or range.
    Melee,
    /// A weight column that says so.
    Kilograms,
    /// A table that does not say its dice, where its rolls leave a doubt.
    InferredDice,
    /// A table with rows that its dice alone can't give.
    NeedsModifier,
    /// An injury with a modifier that the bot can't apply.
    ModifierInWords,
    LethalWithoutLimit,
    /// A name in double brackets that is no table of the pack or the starter pack.
    UnknownCall,
    /// Something from Foundry that a pack has no place for.
    NotUsed,
}

/// The names of the columns, rows or tables that each remark is about, in the file's order.
#[derive(Debug, Default)]
pub struct PackRemarks(pub BTreeMap<PackRemark, Vec<String>>);

impl PackRemarks {
    pub fn add(&mut self, remark: PackRemark, name: impl Into<String>) {
        /// Repeats come from repeated headers and types, and so are among the latest.
        const COMPARED: usize = 50;
        let name = name.into();
        let names = self.0.entry(remark).or_default();
        if !names.iter().rev().take(COMPARED).any(|earlier| *earlier == name) {
            names.push(name);
        }
    }
}
