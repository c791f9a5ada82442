//! Steps that both older games take in making a character.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::rules::steps::{Answer, Ask, Procedure, Step, Walk};

/// Logs store these, so renaming one takes a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Yes,
    No,
    Number(i32),
    Name(String),
}

impl From<i32> for Pick {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl<P: Procedure<Pick = Pick>> Walk<'_, P> {
    pub fn d(&mut self, leave: P::Question, sides: u8) -> Step<i32, P> {
        self.roll(leave, sides).map(Into::into)
    }

    pub fn yes(&mut self, question: P::Question) -> Step<bool, P> {
        Ok(self.one(question, &[Pick::Yes, Pick::No])? == Some(Pick::Yes))
    }

    /// One of `options`, by its name. A lone one is taken unasked.
    pub fn named<T: Clone + Display>(&mut self, question: P::Question, options: &[T]) -> Step<Option<T>, P> {
        if options.len() < 2 { Ok(options.first().cloned()) } else { self.always_named(question, options) }
    }

    /// As [`Self::named`], where the question is worth seeing even with one answer.
    pub fn always_named<T: Clone + Display>(&mut self, question: P::Question, options: &[T]) -> Step<Option<T>, P> {
        let names = Vec::from_iter(options.iter().map(|it| Pick::Name(it.to_string())));
        let picked = self.one(question, &names)?;
        Ok(options.iter().zip(names).find(|(_, name)| Some(name) == picked.as_ref()).map(|(it, _)| it.clone()))
    }

    /// A name that was picked or typed, unless the step was skipped.
    pub fn text(&mut self, ask: Ask<P>) -> Step<Option<String>, P> {
        Ok(match self.ask(ask)? {
            Answer::Typed(text) => Some(text),
            Answer::Picked(picks) => {
                picks.into_iter().find_map(|it| if let Pick::Name(name) = it { Some(name) } else { None })
            }
            Answer::Skipped => None,
        })
    }

    /// Adds `points` to the scores, or as many as `most` leaves room for. It asks for each score in turn,
    /// offering only those that let the rest be spent. `question` takes its place and the points left.
    pub fn share_out(
        &mut self,
        scores: &mut [i32; 6],
        most: [i32; 6],
        points: i32,
        question: impl Fn(usize, i32) -> P::Question,
    ) -> Step<(), P> {
        let room: [i32; 6] = std::array::from_fn(|at| most[at] - scores[at]);
        let mut left = points.min(room.iter().sum());
        for (at, score) in scores.iter_mut().enumerate() {
            let least = *score + (left - room[at + 1..].iter().sum::<i32>()).max(0);
            let options = Vec::from_iter(least..=*score + left.min(room[at]));
            let picked = if options.len() > 1 { self.one(question(at, left), &options)? } else { None };
            left -= picked.unwrap_or(least) - *score;
            *score = picked.unwrap_or(least);
        }
        Ok(())
    }
}

/// Where these faces and answers lead. Answers are parted by `|`: an option's name, `skip`, or else typed text.
/// Whatever asks to be rolled is rolled.
#[cfg(test)]
#[track_caller]
pub fn play<P: Procedure<Pick = Pick>>(recipe: &P, faces: &[u32], answers: &str) -> crate::rules::steps::Position<P> {
    use crate::rules::steps::{Input, Log};
    let (mut log, mut dice) = (Log::default(), crate::rules::dice::Scripted::new(faces.iter().copied()));
    let (mut position, mut answers) = (log.position(recipe), answers.split('|').map(str::trim));
    while let Some(ask) = &position.ask {
        let input = match if ask.wants_roll() { None } else { Some(answers.next()) } {
            None => Input::Roll,
            Some(None) => break,
            Some(Some("skip")) => Input::Skip,
            Some(Some(text)) => {
                let pick = match text {
                    "yes" => Pick::Yes,
                    "no" => Pick::No,
                    _ => text.parse().map_or(Pick::Name(text.to_owned()), Pick::Number),
                };
                let at = ask.options.iter().position(|it| *it == pick || *it == Pick::Name(text.to_owned()));
                at.map_or(Input::Type(text.to_owned()), |at| Input::Pick(vec![at]))
            }
        };
        position = log.advance(recipe, &input, &mut dice).unwrap_or_else(|why| panic!("{input:?}: {why:?}"));
    }
    assert_eq!((answers.next(), dice.finish()), (None, Ok(())));
    position
}
