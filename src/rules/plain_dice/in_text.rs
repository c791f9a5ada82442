//! Dice that are written in a text, as in `2d6 refugees`.

use winnow::{
    Parser,
    ascii::{digit0, digit1},
    combinator::{not, opt},
    error::EmptyError,
    token::one_of,
};

use super::{DiceSum, PlainDiceRequest};
use crate::{
    limits::ROLLS_PER_TEXT,
    rules::{dice::Dice, notation::lexer::DIE_LETTERS},
};

/// With any other number the word is a name, such as `T72` or `D30`.
const SIDES: [&str; 11] = ["2", "3", "4", "6", "8", "10", "12", "20", "66", "100", "666"];

/// The text with each roll's total after it: `2d6 (7) refugees`.
pub fn with_totals(text: &str, dice: &mut dyn Dice) -> String {
    let mut written = String::new();
    let mut rest = text.chars();
    let mut rolls = 0;
    loop {
        let starts_word = !written.ends_with(char::is_alphanumeric);
        if let Some((typed, sum)) = leading_sum(rest.as_str()).filter(|_| starts_word && rolls < ROLLS_PER_TEXT) {
            written += &format!("{typed} ({})", sum.roll(dice).total());
            rest = rest.as_str()[typed.len()..].chars();
            rolls += 1;
        } else if let Some(next) = rest.next() {
            written.push(next);
        } else {
            return written;
        }
    }
}

pub fn is_one_sum(text: &str) -> bool {
    leading_sum(text).is_some_and(|(typed, _)| typed == text)
}

/// `2d6`, `D6+1` or `2D6x10` at the start of a text, as it is written and as a sum.
fn leading_sum(mut text: &str) -> Option<(&str, DiceSum)> {
    let word_ends = || not(one_of::<_, _, EmptyError>(char::is_alphanumeric));
    let letter = one_of(|c: char| DIE_LETTERS.contains(&c.to_ascii_lowercase()));
    let sides = digit1.verify(|sides: &str| SIDES.contains(&sides));
    let adjustment = (one_of(['+', '-', '−', '–', 'x', 'X', '×', '*']), digit1, word_ends());
    let typed = (digit0, letter, sides, opt(adjustment), word_ends()).take().parse_next(&mut text).ok()?;
    // These are names of helicopters and tanks.
    if ["W2", "W3", "T2", "T3", "T4"].contains(&typed) {
        return None;
    }
    Some((typed, PlainDiceRequest::read(&typed.replace(['x', 'X'], "*"), None, None).ok()?.sums.pop()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::ScriptedDice;

    #[test]
    fn dice_get_their_totals_and_names_stay_names() {
        for (text, faces, shown) in [
            ("2d6 refugees", &[3, 4][..], "2d6 (7) refugees"),
            (
                "D6+1 men (W6–1 hurt), 2D6x10 liters.",
                &[2, 5, 1, 2],
                "D6+1 (3) men (W6–1 (4) hurt), 2D6x10 (30) liters.",
            ),
            ("d6+2d4 żubry", &[6, 1, 1], "d6 (6)+2d4 (2) żubry"),
            ("An M2D6, a T72, a W3, a D30 and a D6B", &[], "An M2D6, a T72, a W3, a D30 and a D6B"),
        ] {
            let mut dice = ScriptedDice::new(faces.iter().copied());
            assert_eq!(with_totals(text, &mut dice), shown);
            assert_eq!(dice.finish(), Ok(()), "{text}");
        }
    }
}
