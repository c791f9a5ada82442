//! Rolling a table whose rows call other tables, as in `A patrol that wants [[Want]]`.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    brackets,
    dice::Dice,
    names::fold,
    plain_dice::in_text,
    playing_cards::Deck,
    roll_table::{RollTable, RollTableRow, RowPick},
};
use crate::{
    language::{LanguagePair, entry_in},
    limits::{TABLE_CALL_DEPTH, TABLE_CALLS_PER_ROLL},
};

/// By folded name.
pub type TablesByName = BTreeMap<String, RollTable>;

/// What the table's rows have in double brackets.
pub fn called_names(table: &RollTable) -> impl Iterator<Item = &str> {
    table.rows.iter().flat_map(|row| brackets::contents(&row.text))
}

/// Tables that each call the next.
#[derive(Debug, PartialEq, Eq)]
pub enum BadCalls {
    /// The last is one of those before it.
    Loop(Vec<String>),
    TooDeep(Vec<String>),
}

/// The longest chain of calls from a table, which is its first. `known` spares visiting a table twice.
fn longest_chain<'t>(
    table: &'t RollTable,
    all: &'t BTreeMap<String, &'t RollTable>,
    callers: &mut Vec<&'t str>,
    known: &mut BTreeMap<&'t str, Vec<&'t str>>,
) -> Result<Vec<&'t str>, BadCalls> {
    let chain = known.get(table.name.as_str()).cloned().unwrap_or_else(|| vec![&table.name]);
    let whole = || callers.iter().chain(&chain).map(|&name| name.to_owned()).collect();
    if callers.contains(&table.name.as_str()) {
        return Err(BadCalls::Loop(whole()));
    } else if callers.len() + chain.len() > TABLE_CALL_DEPTH + 1 {
        return Err(BadCalls::TooDeep(whole()));
    } else if known.contains_key(table.name.as_str()) {
        return Ok(chain);
    }
    callers.push(&table.name);
    let mut longest = Vec::new();
    for called in BTreeSet::from_iter(called_names(table).map(fold)).iter().filter_map(|name| all.get(name)) {
        longest = std::cmp::max_by_key(longest, longest_chain(called, all, callers, known)?, Vec::len);
    }
    callers.pop();
    longest.insert(0, &table.name);
    known.insert(&table.name, longest.clone());
    Ok(longest)
}

/// Checks the calls that `tables` make. They take the place of `others` of the same name.
pub fn check<'t>(tables: &'t [RollTable], others: impl Iterator<Item = &'t RollTable>) -> Result<(), BadCalls> {
    let all = BTreeMap::from_iter(others.chain(tables).map(|table| (fold(&table.name), table)));
    let mut known = BTreeMap::new();
    tables.iter().try_for_each(|table| longest_chain(table, &all, &mut Vec::new(), &mut known).map(drop))
}

pub struct TableRoll {
    pub table: String,
    /// It or a table that it called is for referees only.
    pub hidden: bool,
    /// Some of its text is from the starter pack.
    pub is_starter: bool,
    /// The row has its dice rolled, and each call replaced by its result.
    pub result: Option<(RowPick, RollTableRow)>,
    pub called: Vec<(String, RowPick)>,
    /// A call was left as it is written, since it went round in a loop or past a limit.
    pub is_cut_short: bool,
}

impl TableRoll {
    pub fn text(&self) -> Option<&str> {
        self.result.as_ref().map(|(_, row)| row.text.as_str())
    }
}

pub struct TableRoller<'a> {
    pub callable: &'a TablesByName,
    pub deck: &'a mut Deck,
    pub dice: &'a mut dyn Dice,
}

/// A starter table's result is in the campaign's language. An injury keeps its name, which goes on a sheet.
fn text_of<'r>(table: &RollTable, row: &'r RollTableRow) -> &'r str {
    let is_translated = row.effect.starter_roll.is_some() && table.critical.is_empty();
    if is_translated { entry_in(LanguagePair::current().campaign, &row.text) } else { &row.text }
}

impl TableRoller<'_> {
    pub fn roll(&mut self, table: &RollTable, modifier: i32) -> TableRoll {
        let mut roll = TableRoll {
            table: table.name.clone(),
            hidden: table.hidden,
            is_starter: false,
            result: None,
            called: Vec::new(),
            is_cut_short: false,
        };
        if let Some((pick, row)) = table.pick(modifier, self.deck, self.dice) {
            let mut row = row.clone();
            row.text = self.fill_in(text_of(table, &row), &mut vec![fold(&table.name)], &mut roll);
            row.effect.note = in_text::with_totals(&row.effect.note, self.dice);
            // An injury says by itself that it is ours.
            roll.is_starter |= row.effect.starter_roll.take_if(|_| table.critical.is_empty()).is_some();
            roll.result = Some((pick, row));
        }
        roll
    }

    fn fill_in(&mut self, text: &str, callers: &mut Vec<String>, roll: &mut TableRoll) -> String {
        let mut filled = String::new();
        for (plain, inside) in brackets::split(text) {
            filled += &in_text::with_totals(plain, self.dice);
            if let Some(inside) = inside {
                let result = self.call(fold(inside), callers, roll);
                filled += &result.unwrap_or_else(|| match in_text::is_one_sum(inside.trim()) {
                    true => in_text::with_totals(inside.trim(), self.dice),
                    false => format!("[[{}]]", in_text::with_totals(inside, self.dice)),
                });
            }
        }
        filled
    }

    fn call(&mut self, name: String, callers: &mut Vec<String>, roll: &mut TableRoll) -> Option<String> {
        let table = self.callable.get(&name)?;
        if callers.contains(&name) || callers.len() > TABLE_CALL_DEPTH || roll.called.len() == TABLE_CALLS_PER_ROLL {
            roll.is_cut_short = true;
            return None;
        }
        let (pick, row) = table.pick(0, self.deck, self.dice)?;
        roll.called.push((table.name.clone(), pick));
        roll.hidden |= table.hidden;
        roll.is_starter |= row.effect.starter_roll.is_some();
        callers.push(name);
        let text = self.fill_in(text_of(table, row), callers, roll);
        callers.pop();
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{dice::ScriptedDice, roll_table::TableDice};

    fn table(name: impl ToString, text: impl ToString) -> RollTable {
        let row = RollTableRow {
            from: 1,
            to: 1,
            cards: None,
            text: text.to_string(),
            effect: Default::default(),
            play: Default::default(),
        };
        let dice = TableDice::Sum { count: 1, sides: 1 };
        RollTable { name: name.to_string(), dice, rows: vec![row], hidden: false, critical: BTreeSet::new() }
    }

    fn chain(calls: usize, times: usize) -> Vec<RollTable> {
        let mut tables = Vec::from_iter((0..calls).map(|at| table(at, format!("[[{}]]", at + 1).repeat(times))));
        tables.push(table(calls, "end"));
        tables
    }

    fn roll(tables: &[RollTable]) -> TableRoll {
        let callable = &tables.iter().map(|table| (fold(&table.name), table.clone())).collect();
        TableRoller { callable, deck: &mut Deck::default(), dice: &mut ScriptedDice::new([]) }.roll(&tables[0], 0)
    }

    #[test]
    fn calls_go_to_the_stated_depth_and_no_further() {
        let mut tables = chain(TABLE_CALL_DEPTH, 1);
        assert_eq!(check(&tables, [].iter()), Ok(()));
        assert_eq!(roll(&tables).result.unwrap().1.text, "end");
        tables = chain(TABLE_CALL_DEPTH + 1, 1);
        assert!(roll(&tables).is_cut_short);
        for _ in 0..2 {
            assert!(matches!(check(&tables, [].iter()), Err(BadCalls::TooDeep(names)) if names.len() == tables.len()));
            tables.reverse();
        }
    }

    #[test]
    fn a_loop_is_found_and_a_stored_one_ends() {
        let tables = [table("A", "a [[ b ]]"), table("B", "b [[A]] [[1d1]]")];
        assert_eq!(
            check(&tables[..1], tables[1..].iter()),
            Err(BadCalls::Loop(["A", "B", "A"].map(String::from).into()))
        );
        assert_eq!(roll(&tables).result.unwrap().1.text, "a b [[A]] [[1d1]]");
    }

    #[test]
    fn one_roll_calls_only_so_many_tables() {
        let rolled = roll(&chain(TABLE_CALL_DEPTH, 100));
        assert!(rolled.is_cut_short && rolled.called.len() == TABLE_CALLS_PER_ROLL);
    }
}
