use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::dice::{Fair, Scripted};

/// Two of three letters, two d6, and a name that is not Ada.
struct Toy;

impl Procedure for Toy {
    type Draft = String;
    type Question = &'static str;
    type Pick = char;

    fn follow(&self, made: &mut String, walk: &mut Walk<'_, Self>) -> Step<(), Self> {
        made.extend(walk.pick("letters", &['a', 'b', 'c'], |ask| Ask { picks: 2, ..ask })?);
        for _ in 0..2 {
            *made += &walk.roll("roll", 6)?.to_string();
        }
        let ask = Ask { typed: Some(vec!["Ada".into()]), skippable: true, ..Ask::new("name", None::<char>) };
        if let Answer::Typed(name) = walk.ask(ask)? {
            *made += &name;
        }
        Ok(())
    }
}

fn advance(log: &mut Log<char>, input: Input) -> Result<(String, Option<&'static str>), Illegal> {
    let before = log.clone();
    let position = log.advance(&Toy, &input, &mut Scripted::new([4, 5])).inspect_err(|_| assert_eq!(*log, before))?;
    Ok((position.draft, position.ask.map(|ask| ask.question)))
}

#[test]
fn choices_go_back_as_far_as_the_latest_roll() {
    let log = &mut Log::default();
    assert_eq!(advance(log, Input::Pick(vec![0, 1])), Ok(("ab".into(), Some("roll"))));
    assert_eq!(advance(log, Input::Back), Ok((String::new(), Some("letters"))));
    advance(log, Input::Pick(vec![2, 0])).unwrap();
    assert_eq!(advance(log, Input::Roll), Ok(("ac45".into(), Some("name"))));
    assert_eq!(advance(log, Input::Type(" O’Neil  ".into())), Ok(("ac45O'Neil".into(), None)));
    assert_eq!(advance(log, Input::Back), Ok(("ac45".into(), Some("name"))));
    assert_eq!(advance(log, Input::Back), Err(Illegal::RollsAreFinal));
}

#[test]
fn an_illegal_input_says_why_and_changes_nothing() {
    let log = &mut Log::default();
    for places in [vec![0], vec![0, 0], vec![0, 3], vec![0, 1, 2], vec![0, 1, 1]] {
        assert_eq!(advance(log, Input::Pick(places)), Err(Illegal::Picks(2)));
    }
    for input in [Input::Roll, Input::Skip, Input::Type("a".into())] {
        assert_eq!(advance(log, input), Err(Illegal::NotNow));
    }
    advance(log, Input::Pick(vec![0, 1])).unwrap();
    assert_eq!(advance(log, Input::Pick(vec![])), Err(Illegal::NotNow));
    advance(log, Input::Roll).unwrap();
    assert_eq!(advance(log, Input::Type("ADA".into())), Err(Illegal::Taken("Ada".into())));
    assert_eq!(advance(log, Input::Type(" ".into())), Err(Illegal::Length));
    assert_eq!(advance(log, Input::Type("x".repeat(MAX_NAME + 1))), Err(Illegal::Length));
    advance(log, Input::Type("x".repeat(MAX_NAME))).unwrap();
    assert_eq!(advance(log, Input::Skip), Err(Illegal::NotNow));
}

#[test]
fn a_log_that_stops_fitting_opens_where_it_last_did() {
    let log: Log<char> =
        serde_json::from_str(r#"[{"picked":["a","b"]},{"die":[6,2]},{"die":[8,7]},"skipped"]"#).unwrap();
    let position = log.position(&Toy);
    assert_eq!((position.draft.as_str(), position.ask.unwrap().question), ("ab2", "roll"));
}

#[test]
fn chance_favours_no_option() {
    let mut dice = Fair(StdRng::seed_from_u64(2000));
    let made: Vec<String> = (0..3000).map(|_| Log::default().finish_at_random(&Toy, &mut dice).draft).collect();
    for pair in ["ab", "ac", "bc"] {
        assert!((900..1100).contains(&made.iter().filter(|made| made.starts_with(pair)).count()), "{pair}");
    }
}
