use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    limits::DICE_PER_COMMAND,
    rules::{
        dice::{FairDice, ScriptedDice},
        notation::Visibility,
    },
};

fn read(line: &str) -> Result<PlainDiceRequest, DiceParseError> {
    PlainDiceRequest::read(line, None, None)
}

#[test]
fn sums_add_up() {
    for (line, faces, totals) in [
        ("2d6+2", &[3, 4][..], &[9][..]),
        ("2 D6 – 1.", &[3, 4], &[6]),
        ("d66", &[3, 5], &[35]),
        ("2d66 + d666", &[1, 2, 6, 6, 1, 2, 3], &[201]),
        ("d100, d%; 2d3", &[100, 1, 3, 2], &[100, 1, 5]),
        ("4d6kh3", &[2, 6, 2, 5], &[13]),
        ("4d6dl1", &[1, 6, 2, 5], &[13]),
        ("2d20kl", &[17, 4], &[4]),
        ("3d6dh2", &[4, 2, 6], &[2]),
        ("-d4+d8-2d6+10", &[4, 8, 1, 2], &[11]),
        ("2d6*10+5", &[1, 2], &[35]),
        ("2×d6", &[4, 5], &[4, 5]),
        ("3*d6 - d4×2", &[5, 4], &[7]),
        ("3x 2d6+1", &[1, 1, 2, 2, 3, 3], &[3, 5, 7]),
        ("2xd20", &[20, 1], &[20, 1]),
        ("`2d6+0`", &[6, 6], &[12]),
    ] {
        let mut dice = ScriptedDice::new(faces.iter().copied());
        let sums = read(line).unwrap().sums;
        assert_eq!(sums.into_iter().map(|sum| sum.roll(&mut dice).total()).collect::<Vec<_>>(), totals, "{line}");
        assert_eq!(dice.finish(), Ok(()), "{line}");
    }
}

#[test]
fn a_title_and_an_audience_are_written_as_in_a_check() {
    let request = read("2d6 Secret # Fuel, in cans").unwrap();
    assert_eq!((request.title.as_deref(), request.visibility), (Some("Fuel, in cans"), Visibility::Secret));
    assert_eq!(read("d6 # a blind alley").unwrap().visibility, Visibility::Public);
    assert_eq!(PlainDiceRequest::read("d6 blind", None, Some(Visibility::Secret)), Err(DiceParseError::TwoAudiences));
    assert_eq!(PlainDiceRequest::read("d6 # a", Some("b"), None), Err(DiceParseError::TwoTitles));
}

#[test]
fn nothing_else_is_guessed_at() {
    use DiceParseError::*;
    for (line, error) in [
        ("", NoDice),
        ("2+2", NoDice),
        ("2d6 2", Unexpected { word: "2".into() }),
        ("d6 d8", Unexpected { word: "d8".into() }),
        ("1.5d6", Unexpected { word: "1.5d6".into() }),
        ("2d", Unfinished { word: "2d".into() }),
        ("2d6 +", Unfinished { word: "+".into() }),
        ("2d6x10", RepeatOrTimes { word: "2d6x10".into(), times: 10 }),
        ("d0", Zero { word: "d0".into() }),
        ("0d6", Zero { word: "0d6".into() }),
        ("4d6kh5", BadKeep { word: "4d6kh5".into() }),
        ("4d6dl4", BadKeep { word: "4d6dl4".into() }),
    ] {
        assert_eq!(read(line), Err(error), "{line}");
    }
}

#[test]
fn each_limit_holds_and_one_more_is_refused() {
    use DiceParseError::*;
    for (fits, over, error) in [
        ("1000d6", "1001d6", TooManyDice),
        ("500d6+500d8", "500d6+500d8, d4", TooManyDice),
        ("10x 100d6", "99999999999999999999x 99999999999999999999d6", TooManyDice),
        ("30x d6", "31x d6", TooManySums),
        ("d1000000", "d1000001", NumberTooLarge { word: "d1000001".into() }),
        ("d6*1000*1000", "d6*1000*1001", NumberTooLarge { word: "d6*1000*1001".into() }),
    ] {
        assert!(read(fits).is_ok(), "{fits}");
        assert_eq!(read(over), Err(error), "{over}");
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(3000))]
    #[test]
    fn whatever_is_read_rolls_within_the_limits(line in "([0-9]{0,4}(d|xd|x |\\*|kh|dl|\\+|-|,)[0-9]{1,7}){1,3}") {
        if let Ok(request) = read(&line) {
            let mut dice = FairDice(StdRng::seed_from_u64(2000));
            let sums: Vec<DiceSum> = request.sums.into_iter().map(|sum| sum.roll(&mut dice)).collect();
            let thrown: usize = sums.iter().flat_map(|sum| &sum.0).map(|term| term.faces.len()).sum();
            prop_assert!((1..=DICE_PER_COMMAND as usize).contains(&thrown));
            prop_assert!(sums.iter().all(|sum| sum.total().abs() < 1 << 53));
        }
    }
}
