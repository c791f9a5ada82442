//! Leading a player through a procedure of choices and rolls, for any game.
//!
//! A [`Procedure`] is one function that follows the book's order. Its only state is a [`StepLog`] of answers and faces:
//! it runs again from the top for every step, and stops at the first answer or die that the log lacks.

mod runner;

pub use runner::{ProcedureRunner, StepResult};

use serde::{Deserialize, Serialize};

use self::runner::InputSource;
use crate::{
    limits::NAME_CHARS,
    rules::{classic::line::EditLineParseError, dice::Dice, names},
};

/// Stored logs are replayed through it. A change to its questions or dice comes with a migration of those logs, which
/// keeps every answer that still applies.
pub trait Procedure: Sized {
    /// What the procedure has built so far.
    type Draft: Default;
    type Question;
    /// An option. Logs store these.
    type Pick: Clone + PartialEq;

    fn run(&self, draft: &mut Self::Draft, runner: &mut ProcedureRunner<'_, Self>) -> StepResult<(), Self>;
}

pub type LineCheck = Box<dyn Fn(&str) -> Result<(), EditLineParseError> + Send + Sync>;

/// What a procedure is waiting for.
pub struct PendingQuestion<P: Procedure> {
    pub question: P::Question,
    /// The legal options. If there are none and nothing can be typed, the player is asked to roll.
    pub options: Vec<P::Pick>,
    /// How many different options to pick.
    pub picks: usize,
    /// If set, a name may be typed instead. Holds the names that are taken.
    pub taken_names: Option<Vec<String>>,
    /// A whole line may be typed, if this accepts it.
    pub line_check: Option<LineCheck>,
    /// Looks for mistyped names in a new answer. Logged answers are not checked: refusing one would drop later rolls.
    pub spelling_check: Option<LineCheck>,
    pub skippable: bool,
    /// Answering rolls dice, so it can't be taken back.
    pub rolls: bool,
}

impl<P: Procedure> PendingQuestion<P> {
    pub fn new(question: P::Question, options: impl IntoIterator<Item = impl Into<P::Pick>>) -> Self {
        let options = options.into_iter().map(Into::into).collect();
        Self {
            question,
            options,
            picks: 1,
            taken_names: None,
            line_check: None,
            spelling_check: None,
            skippable: false,
            rolls: false,
        }
    }

    pub fn wants_roll(&self) -> bool {
        self.picks == 0
    }

    fn allows(&self, answer: &StepAnswer<P::Pick>) -> Result<(), StepInputError> {
        match (answer, &self.taken_names) {
            (StepAnswer::Picked(picks), _) => {
                let different = self.options.iter().filter(|option| picks.contains(option)).count();
                match different == self.picks && picks.len() == self.picks {
                    true => Ok(()),
                    false => Err(StepInputError::WrongPickCount { count: self.picks }),
                }
            }
            (StepAnswer::Typed(name), Some(taken)) => match taken.iter().find(|other| names::same(other, name)) {
                Some(other) => Err(StepInputError::NameTaken { name: other.clone() }),
                None if (1..=NAME_CHARS).contains(&name.chars().count()) => Ok(()),
                None => Err(StepInputError::NameLength),
            },
            (StepAnswer::Typed(line), None) if let Some(check) = &self.line_check => {
                check(line).map_err(StepInputError::Line)
            }
            (StepAnswer::Skipped, _) if self.skippable => Ok(()),
            _ => Err(StepInputError::WrongStep),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepAnswer<T> {
    Picked(Vec<T>),
    Typed(String),
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StepLogEntry<T> {
    /// Its sides and its face.
    Die(u8, u8),
    #[serde(untagged)]
    Answer(StepAnswer<T>),
}

/// What a player does at one step.
#[derive(Clone, Debug)]
pub enum StepInput {
    /// Indexes into the options.
    Pick(Vec<usize>),
    Type(String),
    Skip,
    Roll,
    Back,
}

/// Why an input changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub enum StepInputError {
    /// This step takes exactly `count` different options.
    WrongPickCount {
        count: usize,
    },
    NameTaken {
        name: String,
    },
    NameLength,
    Line(EditLineParseError),
    /// This step takes no input of that kind.
    WrongStep,
    RollsAreFinal,
}

/// The state of a procedure after its log is replayed.
pub struct ProcedureState<P: Procedure> {
    pub draft: P::Draft,
    /// `None` at the end.
    pub ask: Option<Box<PendingQuestion<P>>>,
    pub can_go_back: bool,
}

/// Every answer and face so far, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepLog<T>(Vec<StepLogEntry<T>>);

impl<T> Default for StepLog<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> StepLog<T> {
    pub fn replay<P: Procedure<Pick = T>>(&self, procedure: &P) -> ProcedureState<P> {
        self.clone().run(procedure, InputSource::Log)
    }

    /// Takes one input. Once dice are allowed, they roll until there is something to choose.
    pub fn advance<P: Procedure<Pick = T>>(
        &mut self,
        procedure: &P,
        input: &StepInput,
        dice: &mut dyn Dice,
    ) -> Result<ProcedureState<P>, StepInputError> {
        let now = self.run(procedure, InputSource::Log);
        let (ask, answer) = match (input, now.ask) {
            (StepInput::Back, _) if now.can_go_back => {
                self.0.pop();
                return Ok(self.run(procedure, InputSource::Log));
            }
            (StepInput::Back, _) => return Err(StepInputError::RollsAreFinal),
            (StepInput::Roll, Some(ask)) if ask.wants_roll() => return Ok(self.run(procedure, InputSource::Dice(dice))),
            (StepInput::Pick(indexes), Some(ask)) if !ask.wants_roll() => {
                let picks: Option<_> = indexes.iter().map(|&index| ask.options.get(index).cloned()).collect();
                let picks = picks.ok_or(StepInputError::WrongPickCount { count: ask.picks })?;
                (ask, StepAnswer::Picked(picks))
            }
            (StepInput::Type(text), Some(ask)) => (ask, StepAnswer::Typed(names::normalize(text))),
            (StepInput::Skip, Some(ask)) => (ask, StepAnswer::Skipped),
            _ => return Err(StepInputError::WrongStep),
        };
        ask.allows(&answer)?;
        if let (StepAnswer::Typed(text), Some(check)) = (&answer, &ask.spelling_check) {
            check(text).map_err(StepInputError::Line)?;
        }
        self.0.push(StepLogEntry::Answer(answer));
        Ok(self.run(procedure, if ask.rolls { InputSource::Dice(dice) } else { InputSource::Log }))
    }

    /// Goes on to the end, with every legal option as likely as the next, and types nothing.
    pub fn finish_at_random<P: Procedure<Pick = T>>(
        &mut self,
        procedure: &P,
        dice: &mut dyn Dice,
    ) -> ProcedureState<P> {
        self.run(procedure, InputSource::Chance(dice))
    }

    fn run<P: Procedure<Pick = T>>(&mut self, procedure: &P, source: InputSource<'_>) -> ProcedureState<P> {
        let mut draft = P::Draft::default();
        let ask = procedure.run(&mut draft, &mut ProcedureRunner::new(&mut self.0, source.reborrow())).err();
        ProcedureState { draft, ask, can_go_back: matches!(self.0.last(), Some(StepLogEntry::Answer(_))) }
    }
}

#[cfg(test)]
mod tests;
