//! One pass through a procedure.

use super::{Answer, Ask, Entry, Procedure};
use crate::rules::dice::Dice;

/// A step's result, or what it is waiting for. `?` pauses the procedure.
pub type Step<T, P> = Result<T, Box<Ask<P>>>;

/// What takes over where the log ends.
pub(super) enum Source<'a> {
    Log,
    Dice(&'a mut dyn Dice),
    /// Dice, which make the choices too.
    Chance(&'a mut dyn Dice),
}

impl<'a> Source<'a> {
    /// `dyn` behind `&mut` keeps a lifetime from shrinking by itself.
    pub(super) fn reborrow<'b>(self) -> Source<'b>
    where
        'a: 'b,
    {
        match self {
            Self::Log => Source::Log,
            Self::Dice(dice) => Source::Dice(dice),
            Self::Chance(dice) => Source::Chance(dice),
        }
    }
}

/// Hands a procedure its answers and faces. A log that stops fitting is cut off there, so it always opens.
pub struct Walk<'a, P: Procedure> {
    log: &'a mut Vec<Entry<P::Pick>>,
    at: usize,
    source: Source<'a>,
}

impl<'a, P: Procedure> Walk<'a, P> {
    pub(super) fn new(log: &'a mut Vec<Entry<P::Pick>>, source: Source<'a>) -> Self {
        Self { log, at: 0, source }
    }

    /// A die. After a choice it first asks `leave`, so that the choice can still be taken back.
    pub fn roll(&mut self, leave: P::Question, sides: u8) -> Step<u8, P> {
        let face = match self.log.get(self.at) {
            Some(&Entry::Die(rolled, face)) if rolled == sides && (1..=sides).contains(&face) => face,
            _ => {
                self.log.truncate(self.at);
                let (Source::Dice(dice) | Source::Chance(dice)) = &mut self.source else {
                    return Err(Box::new(Ask { picks: 0, rolls: true, ..Ask::new(leave, None::<P::Pick>) }));
                };
                let face = dice.roll(sides);
                self.log.push(Entry::Die(sides, face));
                face
            }
        };
        self.at += 1;
        Ok(face)
    }

    pub fn ask(&mut self, ask: Ask<P>) -> Step<Answer<P::Pick>, P> {
        let answer = match self.log.get(self.at) {
            Some(Entry::Answer(answer)) if ask.allows(answer).is_ok() => answer.clone(),
            _ => {
                self.log.truncate(self.at);
                let Source::Chance(dice) = &mut self.source else { return Err(Box::new(ask)) };
                let Some(answer) = by_chance(&ask, *dice) else { return Err(Box::new(ask)) };
                self.log.push(Entry::Answer(answer.clone()));
                answer
            }
        };
        self.at += 1;
        Ok(answer)
    }

    /// Those of `options` that were picked, where `shape` makes the plain question what it should be.
    pub fn pick<T: Clone + Into<P::Pick>>(
        &mut self,
        question: P::Question,
        options: &[T],
        shape: impl FnOnce(Ask<P>) -> Ask<P>,
    ) -> Step<Vec<T>, P> {
        let Answer::Picked(picks) = self.ask(shape(Ask::new(question, options.iter().cloned())))? else {
            return Ok(Vec::new());
        };
        Ok(options.iter().filter(|&option| picks.contains(&option.clone().into())).cloned().collect())
    }

    /// One of `options`, or `None`, unasked, if there are none.
    pub fn one<T: Clone + Into<P::Pick>>(&mut self, question: P::Question, options: &[T]) -> Step<Option<T>, P> {
        self.one_shaped(question, options, |ask| ask)
    }

    /// As [`Self::one`], for a choice that says what to roll.
    pub fn one_to_roll<T: Clone + Into<P::Pick>>(
        &mut self,
        question: P::Question,
        options: &[T],
    ) -> Step<Option<T>, P> {
        self.one_shaped(question, options, |ask| Ask { rolls: true, ..ask })
    }

    fn one_shaped<T: Clone + Into<P::Pick>>(
        &mut self,
        question: P::Question,
        options: &[T],
        shape: impl FnOnce(Ask<P>) -> Ask<P>,
    ) -> Step<Option<T>, P> {
        if options.is_empty() { Ok(None) } else { Ok(self.pick(question, options, shape)?.pop()) }
    }
}

fn by_chance<P: Procedure>(ask: &Ask<P>, dice: &mut dyn Dice) -> Option<Answer<P::Pick>> {
    if ask.options.len() < ask.picks {
        return ask.skippable.then_some(Answer::Skipped);
    }
    let mut left = ask.options.clone();
    let draw = |_| left.swap_remove(dice.number(left.len() as u32) as usize - 1);
    Some(Answer::Picked((0..ask.picks).map(draw).collect()))
}
