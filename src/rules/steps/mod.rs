//! Leading a player through a procedure of choices and rolls, for any game.
//!
//! A [`Procedure`] is written straight down, as a book gives it. Its only state is a [`Log`] of answers and faces:
//! it runs again from the top for every step, and stops at the first thing that the log can't tell it.

mod walk;

use serde::{Deserialize, Serialize};
pub use walk::{Step, Walk};

use self::walk::Source;
use super::{
    dice::Dice,
    names::{self, MAX_NAME},
    older::line::LineSlip,
};

/// Stored logs are replayed through it. A change to its questions or dice comes with a migration of those logs, which
/// keeps every answer that still applies.
pub trait Procedure: Sized {
    /// What it has made so far.
    type Draft: Default;
    type Question;
    /// An option. Logs store these.
    type Pick: Clone + PartialEq;

    fn follow(&self, draft: &mut Self::Draft, walk: &mut Walk<'_, Self>) -> Step<(), Self>;
}

pub type LineCheck = Box<dyn Fn(&str) -> Result<(), LineSlip> + Send + Sync>;

/// What a procedure is waiting for.
pub struct Ask<P: Procedure> {
    pub question: P::Question,
    /// All legal. With none, and nothing to type, it waits for leave to roll.
    pub options: Vec<P::Pick>,
    /// How many different options to pick.
    pub picks: usize,
    /// A name may be typed instead, other than these.
    pub typed: Option<Vec<String>>,
    /// A whole line may be typed, if this accepts it.
    pub line: Option<LineCheck>,
    /// Looks for mistyped names in a new answer. A logged one is past that, since refusing it would drop later rolls.
    pub spelling: Option<LineCheck>,
    pub skippable: bool,
    /// Answering rolls dice, so it can't be taken back.
    pub rolls: bool,
}

impl<P: Procedure> Ask<P> {
    pub fn new(question: P::Question, options: impl IntoIterator<Item = impl Into<P::Pick>>) -> Self {
        let options = options.into_iter().map(Into::into).collect();
        Self { question, options, picks: 1, typed: None, line: None, spelling: None, skippable: false, rolls: false }
    }

    pub fn wants_roll(&self) -> bool {
        self.picks == 0
    }

    fn allows(&self, answer: &Answer<P::Pick>) -> Result<(), Illegal> {
        match (answer, &self.typed) {
            (Answer::Picked(picks), _) => {
                let different = self.options.iter().filter(|option| picks.contains(option)).count();
                match different == self.picks && picks.len() == self.picks {
                    true => Ok(()),
                    false => Err(Illegal::Picks(self.picks)),
                }
            }
            (Answer::Typed(name), Some(taken)) => match taken.iter().find(|other| names::same(other, name)) {
                Some(other) => Err(Illegal::Taken(other.clone())),
                None if (1..=MAX_NAME).contains(&name.chars().count()) => Ok(()),
                None => Err(Illegal::Length),
            },
            (Answer::Typed(line), None) if let Some(check) = &self.line => check(line).map_err(Illegal::Line),
            (Answer::Skipped, _) if self.skippable => Ok(()),
            _ => Err(Illegal::NotNow),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer<T> {
    Picked(Vec<T>),
    Typed(String),
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry<T> {
    /// Its sides and its face.
    Die(u8, u8),
    #[serde(untagged)]
    Answer(Answer<T>),
}

/// What a player does at one step.
#[derive(Clone, Debug)]
pub enum Input {
    /// By their places among the options.
    Pick(Vec<usize>),
    Type(String),
    Skip,
    Roll,
    Back,
}

/// Why an input changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    /// This step takes so many different ones of its options.
    Picks(usize),
    Taken(String),
    Length,
    Line(LineSlip),
    /// This step takes no input of that kind.
    NotNow,
    RollsAreFinal,
}

/// Where a log leads.
pub struct Position<P: Procedure> {
    pub draft: P::Draft,
    /// `None` at the end.
    pub ask: Option<Box<Ask<P>>>,
    pub can_go_back: bool,
}

/// Every answer and face so far, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log<T>(Vec<Entry<T>>);

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> Log<T> {
    pub fn position<P: Procedure<Pick = T>>(&self, procedure: &P) -> Position<P> {
        self.clone().run(procedure, Source::Log)
    }

    /// Takes one input. Once dice are allowed, they roll until there is something to choose.
    pub fn advance<P: Procedure<Pick = T>>(
        &mut self,
        procedure: &P,
        input: &Input,
        dice: &mut dyn Dice,
    ) -> Result<Position<P>, Illegal> {
        let now = self.run(procedure, Source::Log);
        let (ask, answer) = match (input, now.ask) {
            (Input::Back, _) if now.can_go_back => {
                self.0.pop();
                return Ok(self.run(procedure, Source::Log));
            }
            (Input::Back, _) => return Err(Illegal::RollsAreFinal),
            (Input::Roll, Some(ask)) if ask.wants_roll() => return Ok(self.run(procedure, Source::Dice(dice))),
            (Input::Pick(places), Some(ask)) if !ask.wants_roll() => {
                let picks: Option<_> = places.iter().map(|&at| ask.options.get(at).cloned()).collect();
                let picks = picks.ok_or(Illegal::Picks(ask.picks))?;
                (ask, Answer::Picked(picks))
            }
            (Input::Type(text), Some(ask)) => (ask, Answer::Typed(names::tidy(text))),
            (Input::Skip, Some(ask)) => (ask, Answer::Skipped),
            _ => return Err(Illegal::NotNow),
        };
        ask.allows(&answer)?;
        if let (Answer::Typed(text), Some(check)) = (&answer, &ask.spelling) {
            check(text).map_err(Illegal::Line)?;
        }
        self.0.push(Entry::Answer(answer));
        Ok(self.run(procedure, if ask.rolls { Source::Dice(dice) } else { Source::Log }))
    }

    /// Goes on to the end, with every legal option as likely as the next, and types nothing.
    pub fn finish_at_random<P: Procedure<Pick = T>>(&mut self, procedure: &P, dice: &mut dyn Dice) -> Position<P> {
        self.run(procedure, Source::Chance(dice))
    }

    fn run<P: Procedure<Pick = T>>(&mut self, procedure: &P, source: Source<'_>) -> Position<P> {
        let mut draft = P::Draft::default();
        let ask = procedure.follow(&mut draft, &mut Walk::new(&mut self.0, source.reborrow())).err();
        Position { draft, ask, can_go_back: matches!(self.0.last(), Some(Entry::Answer(_))) }
    }
}

#[cfg(test)]
mod tests;
