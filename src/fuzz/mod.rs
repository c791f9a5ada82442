//! Generated inputs for every parser of text and files, and the tests of the parsers that are visible here.

mod console;
mod files;
mod lines;

pub use console::register;
pub use files::{character_files, pack_files};
pub use lines::{dice_lines, roll_lines, stats_lines};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

/// What parsers trip over: the limits of number types, and characters that change length or kind when normalized.
#[rustfmt::skip]
pub const TRAPS: &[&str] = &[
    "", "0", "1", "-1", "00", "255", "256", "999", "1000", "65536", "2147483647", "-2147483648", "4294967295",
    "4294967296", "9223372036854775807", "18446744073709551615", "99999999999999999999999", "1e308", "NaN", "inf",
    "0.5", "1/0", "½", "٣", "１", "²", " ", "\n", "\r\n", "\t", "\0", ",", ";", ":", "=", "#", "+", "-", "−", ".", "/",
    "\"", "'", "`", "\\", "(", ")", "[", "]", "{", "}", "<", ">", "|", "@", "*", "İ", "ß", "ẞ", "é", "\u{301}", "ﷺ",
    "ﬃ", "¨", "🎲", "\u{200b}", "\u{202e}", "\u{feff}", "\u{2028}",
];

/// Words, numbers and single marks.
fn pieces(text: &str) -> Vec<&str> {
    let starts = text.match_indices(|c: char| !c.is_alphanumeric()).flat_map(|(at, mark)| [at, at + mark.len()]);
    let cuts: Vec<usize> = [0].into_iter().chain(starts).chain([text.len()]).collect();
    cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]).filter(|piece| !piece.is_empty()).collect()
}

/// A valid text with a few of its words or lines dropped, repeated, moved, or replaced by a trap.
pub fn damaged(valid: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let edit = (0..9u8, any::<Index>(), any::<Index>(), select(TRAPS));
    (valid, vec(edit, 1..4)).prop_map(|(mut text, edits)| {
        for (kind, at, other, trap) in edits {
            let mut parts = if kind < 7 { pieces(&text) } else { text.split_inclusive('\n').collect() };
            parts.push("");
            let numbers = Vec::from_iter((0..parts.len()).filter(|&at| parts[at].parse::<u64>().is_ok()));
            let number = numbers.get(at.index(numbers.len().max(1)));
            let at = at.index(parts.len());
            let other = other.index(parts.len());
            match kind {
                0 | 1 => parts[*number.unwrap_or(&at)] = trap,
                2 => parts[at] = trap,
                3 => parts.insert(at, trap),
                4 | 7 => parts.insert(at, parts[other]),
                5 => parts.swap(at, other),
                _ => drop(parts.remove(at)),
            }
            text = parts.concat();
        }
        text
    })
}

/// Valid texts, damaged ones, their words in any order, and noise.
pub fn variations_of(valid: impl Strategy<Value = String> + 'static) -> BoxedStrategy<String> {
    let valid = valid.boxed();
    let jumbled = (valid.clone(), valid.clone(), vec(any::<Index>(), 0..16)).prop_map(|(one, other, picks)| {
        let pieces = [pieces(&one), pieces(&other), vec![" "]].concat();
        picks.iter().map(|pick| *pick.get(&pieces)).collect()
    });
    prop_oneof![
        2 => valid.clone(),
        6 => damaged(valid),
        2 => jumbled,
        1 => vec(select(TRAPS), 0..12).prop_map(|traps| traps.concat()),
        1 => vec(any::<char>(), 0..40).prop_map(String::from_iter),
    ]
    .boxed()
}

/// As [`around`], from examples.
pub fn variations_of_examples(examples: &'static [&'static str]) -> BoxedStrategy<String> {
    variations_of(select(examples).prop_map(str::to_owned))
}

/// The other tests mostly check accepted inputs, so the generators must produce enough of those.
#[test]
fn many_inputs_are_accepted_and_many_refused() {
    use proptest::{strategy::ValueTree, test_runner::TestRunner};

    use crate::rules::{notation::Notation, plain_dice::PlainDiceRequest, sheet::FourthEditionSheet};

    fn check<S: Strategy>(inputs: S, accepts: impl Fn(S::Value) -> bool) {
        let mut runner = TestRunner::new(crate::rules::seeded(1));
        let accepted = (0..200).filter(|_| accepts(inputs.new_tree(&mut runner).unwrap().current())).count();
        assert!((20..=180).contains(&accepted), "{accepted} of 200 for {}", std::any::type_name_of_val(&accepts));
    }
    check(roll_lines(), |line| line.parse::<Notation>().is_ok());
    check(dice_lines(), |line| PlainDiceRequest::read(&line, None, None).is_ok());
    check(stats_lines(), |line| FourthEditionSheet::default().edit(&line).is_ok());
    check(pack_files(), |(name, text)| crate::files::pack::read(name, text.as_bytes()).is_ok());
    check(character_files(), |text| crate::files::character::read(text.as_bytes()).is_ok());
}
