//! Steps that both classic games take in making a character.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::rules::steps::{PendingQuestion, Procedure, ProcedureRunner, StepAnswer, StepResult};

/// Logs store these, so renaming one takes a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassicChoice {
    Yes,
    No,
    Number(i32),
    Name(String),
}

impl From<i32> for ClassicChoice {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl<P: Procedure<Pick = ClassicChoice>> ProcedureRunner<'_, P> {
    pub fn roll_die(&mut self, question: P::Question, sides: u8) -> StepResult<i32, P> {
        self.roll(question, sides).map(Into::into)
    }

    pub fn ask_yes_no(&mut self, question: P::Question) -> StepResult<bool, P> {
        Ok(self.pick_one(question, &[ClassicChoice::Yes, ClassicChoice::No])? == Some(ClassicChoice::Yes))
    }

    /// One of `options`, by its name. If there is only one, it is taken without asking.
    pub fn pick_by_name<T: Clone + Display>(
        &mut self,
        question: P::Question,
        options: &[T],
    ) -> StepResult<Option<T>, P> {
        if options.len() < 2 { Ok(options.first().cloned()) } else { self.always_pick_by_name(question, options) }
    }

    /// As [`Self::named`], where the question is worth seeing even with one answer.
    pub fn always_pick_by_name<T: Clone + Display>(
        &mut self,
        question: P::Question,
        options: &[T],
    ) -> StepResult<Option<T>, P> {
        let names = Vec::from_iter(options.iter().map(|option| ClassicChoice::Name(option.to_string())));
        let picked = self.pick_one(question, &names)?;
        Ok(options.iter().zip(names).find(|(_, name)| Some(name) == picked.as_ref()).map(|(option, _)| option.clone()))
    }

    /// A name that was picked or typed, unless the step was skipped.
    pub fn text(&mut self, ask: PendingQuestion<P>) -> StepResult<Option<String>, P> {
        Ok(match self.ask(ask)? {
            StepAnswer::Typed(text) => Some(text),
            StepAnswer::Picked(picks) => {
                picks.into_iter().find_map(|pick| if let ClassicChoice::Name(name) = pick { Some(name) } else { None })
            }
            StepAnswer::Skipped => None,
        })
    }

    /// Adds `points` to the scores, or as many as `most` leaves room for. It asks for each score in turn,
    /// offering only those that let the rest be spent. `question` takes the score's index and the points left.
    pub fn distribute_points(
        &mut self,
        scores: &mut [i32; 6],
        most: [i32; 6],
        points: i32,
        question: impl Fn(usize, i32) -> P::Question,
    ) -> StepResult<(), P> {
        let room: [i32; 6] = std::array::from_fn(|at| most[at] - scores[at]);
        let mut left = points.min(room.iter().sum());
        for (at, score) in scores.iter_mut().enumerate() {
            let least = *score + (left - room[at + 1..].iter().sum::<i32>()).max(0);
            let options = Vec::from_iter(least..=*score + left.min(room[at]));
            let picked = if options.len() > 1 { self.pick_one(question(at, left), &options)? } else { None };
            left -= picked.unwrap_or(least) - *score;
            *score = picked.unwrap_or(least);
        }
        Ok(())
    }
}

/// Where these faces and answers lead. Answers are separated by `|`: an option's name, `skip`, or else typed text.
/// Whatever asks to be rolled is rolled.
#[cfg(test)]
#[track_caller]
pub fn play<P: Procedure<Pick = ClassicChoice>>(
    procedure: &P,
    faces: &[u32],
    answers: &str,
) -> crate::rules::steps::ProcedureState<P> {
    use crate::rules::steps::{StepInput, StepLog};
    let mut log = StepLog::default();
    let mut dice = crate::rules::dice::ScriptedDice::new(faces.iter().copied());
    let mut position = log.replay(procedure);
    let mut answers = answers.split('|').map(str::trim);
    while let Some(ask) = &position.ask {
        let input = match if ask.wants_roll() { None } else { Some(answers.next()) } {
            None => StepInput::Roll,
            Some(None) => break,
            Some(Some("skip")) => StepInput::Skip,
            Some(Some(text)) => {
                let pick = match text {
                    "yes" => ClassicChoice::Yes,
                    "no" => ClassicChoice::No,
                    _ => text.parse().map_or(ClassicChoice::Name(text.to_owned()), ClassicChoice::Number),
                };
                let at = ask
                    .options
                    .iter()
                    .position(|option| *option == pick || *option == ClassicChoice::Name(text.to_owned()));
                at.map_or(StepInput::Type(text.to_owned()), |at| StepInput::Pick(vec![at]))
            }
        };
        position = log.advance(procedure, &input, &mut dice).unwrap_or_else(|why| panic!("{input:?}: {why:?}"));
    }
    assert_eq!((answers.next(), dice.finish()), (None, Ok(())));
    position
}
