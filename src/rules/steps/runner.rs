//! One pass through a procedure.

use super::{PendingQuestion, Procedure, StepAnswer, StepLogEntry};
use crate::rules::dice::Dice;

/// A step's result, or what it is waiting for. `?` pauses the procedure.
pub type StepResult<T, P> = Result<T, Box<PendingQuestion<P>>>;

/// Where dice and answers come from once the log is used up.
pub(super) enum InputSource<'a> {
    Log,
    Dice(&'a mut dyn Dice),
    /// Dice, which make the choices too.
    Chance(&'a mut dyn Dice),
}

impl<'a> InputSource<'a> {
    /// Shortens the lifetime, which is invariant because of the `dyn` behind `&mut`.
    pub(super) fn reborrow<'b>(self) -> InputSource<'b>
    where
        'a: 'b,
    {
        match self {
            Self::Log => InputSource::Log,
            Self::Dice(dice) => InputSource::Dice(dice),
            Self::Chance(dice) => InputSource::Chance(dice),
        }
    }
}

/// Hands a procedure its answers and faces. The log is cut off at the first entry that does not fit,
/// so replaying never fails.
pub struct ProcedureRunner<'a, P: Procedure> {
    log: &'a mut Vec<StepLogEntry<P::Pick>>,
    next_entry: usize,
    source: InputSource<'a>,
}

impl<'a, P: Procedure> ProcedureRunner<'a, P> {
    pub(super) fn new(log: &'a mut Vec<StepLogEntry<P::Pick>>, source: InputSource<'a>) -> Self {
        Self { log, next_entry: 0, source }
    }

    /// Rolls a die. After a choice it first asks `confirmation`, so that the choice can still be taken back.
    pub fn roll(&mut self, confirmation: P::Question, sides: u8) -> StepResult<u8, P> {
        let face = match self.log.get(self.next_entry) {
            Some(&StepLogEntry::Die(rolled, face)) if rolled == sides && (1..=sides).contains(&face) => face,
            _ => {
                self.log.truncate(self.next_entry);
                let (InputSource::Dice(dice) | InputSource::Chance(dice)) = &mut self.source else {
                    return Err(Box::new(PendingQuestion {
                        picks: 0,
                        rolls: true,
                        ..PendingQuestion::new(confirmation, None::<P::Pick>)
                    }));
                };
                let face = dice.roll(sides);
                self.log.push(StepLogEntry::Die(sides, face));
                face
            }
        };
        self.next_entry += 1;
        Ok(face)
    }

    pub fn ask(&mut self, ask: PendingQuestion<P>) -> StepResult<StepAnswer<P::Pick>, P> {
        let answer = match self.log.get(self.next_entry) {
            Some(StepLogEntry::Answer(answer)) if ask.allows(answer).is_ok() => answer.clone(),
            _ => {
                self.log.truncate(self.next_entry);
                let InputSource::Chance(dice) = &mut self.source else { return Err(Box::new(ask)) };
                let Some(answer) = random_answer(&ask, *dice) else { return Err(Box::new(ask)) };
                self.log.push(StepLogEntry::Answer(answer.clone()));
                answer
            }
        };
        self.next_entry += 1;
        Ok(answer)
    }

    /// Returns the picked `options`. `adjust` changes the default [`PendingQuestion`], such as its number of picks.
    pub fn pick<T: Clone + Into<P::Pick>>(
        &mut self,
        question: P::Question,
        options: &[T],
        adjust: impl FnOnce(PendingQuestion<P>) -> PendingQuestion<P>,
    ) -> StepResult<Vec<T>, P> {
        let StepAnswer::Picked(picks) = self.ask(adjust(PendingQuestion::new(question, options.iter().cloned())))?
        else {
            return Ok(Vec::new());
        };
        Ok(options.iter().filter(|&option| picks.contains(&option.clone().into())).cloned().collect())
    }

    /// Asks for one of `options`. If there are none, returns `None` without asking.
    pub fn pick_one<T: Clone + Into<P::Pick>>(
        &mut self,
        question: P::Question,
        options: &[T],
    ) -> StepResult<Option<T>, P> {
        self.one_adjusted(question, options, |ask| ask)
    }

    /// As [`Self::pick_one`], for a choice that says what to roll.
    pub fn pick_one_and_roll<T: Clone + Into<P::Pick>>(
        &mut self,
        question: P::Question,
        options: &[T],
    ) -> StepResult<Option<T>, P> {
        self.one_adjusted(question, options, |ask| PendingQuestion { rolls: true, ..ask })
    }

    fn one_adjusted<T: Clone + Into<P::Pick>>(
        &mut self,
        question: P::Question,
        options: &[T],
        adjust: impl FnOnce(PendingQuestion<P>) -> PendingQuestion<P>,
    ) -> StepResult<Option<T>, P> {
        if options.is_empty() { Ok(None) } else { Ok(self.pick(question, options, adjust)?.pop()) }
    }
}

fn random_answer<P: Procedure>(ask: &PendingQuestion<P>, dice: &mut dyn Dice) -> Option<StepAnswer<P::Pick>> {
    if ask.options.len() < ask.picks {
        return ask.skippable.then_some(StepAnswer::Skipped);
    }
    let mut left = ask.options.clone();
    let draw = |_| left.swap_remove(dice.number(left.len() as u32) as usize - 1);
    Some(StepAnswer::Picked((0..ask.picks).map(draw).collect()))
}
