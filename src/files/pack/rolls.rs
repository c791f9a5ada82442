//! The rolls of a table's rows, and the dice that they imply.

use super::entry::whole_number;
use crate::{
    limits::{DICE_PER_TABLE, TABLE_DICE_SUM},
    rules::{names::normalize, playing_cards::CardSet, roll_table::TableDice},
};

/// The sides of dice that people own.
const COMMON_SIDES: [u32; 9] = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/// `4`, `1-3`, `10+`, `2 or less`, or `00` for 100. An open end is 0 or the largest number.
pub fn range(text: &str) -> Option<(u32, u32)> {
    let text = normalize(text).to_lowercase();
    let number = |part: &str| if part.trim() == "00" { Some(100) } else { whole_number(part) };
    let without = |suffixes: &[&str], prefixes: &[&str]| {
        let by_suffix = suffixes.iter().find_map(|suffix| text.strip_suffix(suffix));
        by_suffix.or_else(|| prefixes.iter().find_map(|prefix| text.strip_prefix(prefix)))
    };
    let (from, to) = if let Some(from) = without(&["+", "or more", "or higher", "or above", "and up"], &["≥", ">="]) {
        (number(from)?, u32::MAX)
    } else if let Some(to) = without(&["-", "or less", "or lower", "or below", "or under"], &["≤", "<=", "up to"]) {
        (0, number(to)?)
    } else if let Some((from, to)) = text.split_once('-').or_else(|| text.split_once(" to ")) {
        (number(from)?, number(to)?)
    } else {
        (number(&text)?, number(&text)?)
    };
    (from <= to).then_some((from, to))
}

/// Also true of a roll that a spreadsheet has made a date, so that it can be refused by name.
pub fn looks_like_a_roll(text: &str) -> bool {
    range(text).is_some() || text.starts_with(|c: char| c.is_ascii_digit()) || is_only_a_card(text)
}

/// Whether it names cards, and can't be a roll of dice.
pub fn is_only_a_card(text: &str) -> bool {
    range(text).is_none() && text.parse::<CardSet>().is_ok()
}

/// The dice that give just these rolls, if only one kind is likely.
pub fn implied_dice(ranges: &[(u32, u32)]) -> Option<TableDice> {
    let &(lowest, first_end) = ranges.iter().min()?;
    let &(last_start, highest) = ranges.iter().max()?;
    let is_open = highest == u32::MAX;
    let top = if is_open { last_start } else { highest };
    let one_die = TableDice::Sum { count: 1, sides: top };
    let several = |count: u32| {
        let sides = top / count;
        (count <= DICE_PER_TABLE && top % count == 0 && sides >= 4 && COMMON_SIDES.contains(&sides))
            .then_some(TableDice::Sum { count, sides })
    };
    let dice = match (lowest, first_end) {
        // A 0 may be the 10 of a d10.
        (0, 0) => None,
        (0, 2..=3) if top == 6 * first_end => several(first_end),
        (0, 11..=16) if top == 66 => Some(TableDice::D66),
        (0, 2) if top == 20 => None,
        (0, _) => Some(one_die).filter(|_| COMMON_SIDES.contains(&top)),
        (1, _) => Some(one_die).filter(|_| !is_open || COMMON_SIDES.contains(&top)),
        (11, _) if top == 66 => Some(TableDice::D66),
        (count, _) => several(count),
    };
    dice.filter(|_| top <= TABLE_DICE_SUM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_follow_from_the_rolls_only_where_one_kind_is_likely() {
        for (rolls, dice) in [
            ("1-3, 4–7", Some("d7")),
            ("01-60, 61-00", Some("d100")),
            ("1-9, 10+", Some("d10")),
            ("2-12", Some("2d6")),
            ("2 or less, 3-11, 12 or more", Some("2d6")),
            ("≤2, 3-10", Some("d10")),
            ("3-17, 18", Some("3d6")),
            ("2-20", Some("2d10")),
            ("11-36, 41-66", Some("d66")),
            ("1-10, 11-12, 13+", None),
            ("1-9, 0", None),
            ("2 or less, 3-20", None),
            ("2-11", None),
            ("1-5000", None),
        ] {
            let ranges = Vec::from_iter(rolls.split(", ").map(|roll| range(roll).unwrap()));
            assert_eq!(implied_dice(&ranges).map(|dice| dice.to_string()).as_deref(), dice, "{rolls}");
        }
    }
}
