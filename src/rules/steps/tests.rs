use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    limits::NAME_CHARS,
    rules::dice::{FairDice, ScriptedDice},
};

/// Two of three letters, two d6, and a name that is not Ada.
struct Toy;

impl Procedure for Toy {
    type Draft = String;
    type Question = &'static str;
    type Pick = char;

    fn run(&self, made: &mut String, runner: &mut ProcedureRunner<'_, Self>) -> StepResult<(), Self> {
        made.extend(runner.pick("letters", &['a', 'b', 'c'], |ask| PendingQuestion { picks: 2, ..ask })?);
        for _ in 0..2 {
            *made += &runner.roll("roll", 6)?.to_string();
        }
        let ask = PendingQuestion {
            taken_names: Some(vec!["Ada".into()]),
            skippable: true,
            ..PendingQuestion::new("name", None::<char>)
        };
        if let StepAnswer::Typed(name) = runner.ask(ask)? {
            *made += &name;
        }
        Ok(())
    }
}

fn advance(log: &mut StepLog<char>, input: StepInput) -> Result<(String, Option<&'static str>), StepInputError> {
    let before = log.clone();
    let position =
        log.advance(&Toy, &input, &mut ScriptedDice::new([4, 5])).inspect_err(|_| assert_eq!(*log, before))?;
    Ok((position.draft, position.ask.map(|ask| ask.question)))
}

#[test]
fn choices_go_back_as_far_as_the_latest_roll() {
    let log = &mut StepLog::default();
    assert_eq!(advance(log, StepInput::Pick(vec![0, 1])), Ok(("ab".into(), Some("roll"))));
    assert_eq!(advance(log, StepInput::Back), Ok((String::new(), Some("letters"))));
    advance(log, StepInput::Pick(vec![2, 0])).unwrap();
    assert_eq!(advance(log, StepInput::Roll), Ok(("ac45".into(), Some("name"))));
    assert_eq!(advance(log, StepInput::Type(" O’Neil  ".into())), Ok(("ac45O'Neil".into(), None)));
    assert_eq!(advance(log, StepInput::Back), Ok(("ac45".into(), Some("name"))));
    assert_eq!(advance(log, StepInput::Back), Err(StepInputError::RollsAreFinal));
}

#[test]
fn an_illegal_input_says_why_and_changes_nothing() {
    let log = &mut StepLog::default();
    for indexes in [vec![0], vec![0, 0], vec![0, 3], vec![0, 1, 2], vec![0, 1, 1]] {
        assert_eq!(advance(log, StepInput::Pick(indexes)), Err(StepInputError::WrongPickCount { count: 2 }));
    }
    for input in [StepInput::Roll, StepInput::Skip, StepInput::Type("a".into())] {
        assert_eq!(advance(log, input), Err(StepInputError::WrongStep));
    }
    advance(log, StepInput::Pick(vec![0, 1])).unwrap();
    assert_eq!(advance(log, StepInput::Pick(vec![])), Err(StepInputError::WrongStep));
    advance(log, StepInput::Roll).unwrap();
    assert_eq!(advance(log, StepInput::Type("ADA".into())), Err(StepInputError::NameTaken { name: "Ada".into() }));
    assert_eq!(advance(log, StepInput::Type(" ".into())), Err(StepInputError::NameLength));
    assert_eq!(advance(log, StepInput::Type("x".repeat(NAME_CHARS + 1))), Err(StepInputError::NameLength));
    advance(log, StepInput::Type("x".repeat(NAME_CHARS))).unwrap();
    assert_eq!(advance(log, StepInput::Skip), Err(StepInputError::WrongStep));
}

#[test]
fn a_log_that_stops_fitting_opens_where_it_last_did() {
    let log: StepLog<char> =
        serde_json::from_str(r#"[{"picked":["a","b"]},{"die":[6,2]},{"die":[8,7]},"skipped"]"#).unwrap();
    let position = log.replay(&Toy);
    assert_eq!((position.draft.as_str(), position.ask.unwrap().question), ("ab2", "roll"));
}

#[test]
fn chance_favours_no_option() {
    let mut dice = FairDice(StdRng::seed_from_u64(2000));
    let made: Vec<String> = (0..3000).map(|_| StepLog::default().finish_at_random(&Toy, &mut dice).draft).collect();
    for pair in ["ab", "ac", "bc"] {
        assert!((900..1100).contains(&made.iter().filter(|made| made.starts_with(pair)).count()), "{pair}");
    }
}
