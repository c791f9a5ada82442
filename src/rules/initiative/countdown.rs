//! The older games' initiative: each turn counts down, and everyone acts at their step.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    Actor, Moment, Note, Place, TurnOrder,
    setup::{Profile, Setup, System},
};
use crate::rules::{
    dice::Dice,
    names::same,
    older::d,
    options::Rules,
    v22::initiative::{Nerve, Wound},
};

/// How many actions and turns can be taken back.
const HISTORY: usize = 120;
/// Above every step, so that beats rise as steps fall.
const TOP: u32 = 100;
/// Freezes and low rolls can leave turns with no action. So many are passed over at once, at most.
const EMPTY_TURNS: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Countdown {
    pub setup: Setup,
    fighters: BTreeMap<Actor, Fighter>,
    round: u32,
    acting: Option<Actor>,
    /// By round and team; a roll for the whole fight is round 0's. They outlast Back, so nothing is rolled twice.
    rolls: BTreeMap<u32, BTreeMap<String, i32>>,
    history: Vec<Past>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Fighter {
    profile: Profile,
    /// Those who share a roll: a side, or one kind of enemy.
    team: String,
    /// A latecomer has none until the next turn.
    share: Option<Share>,
    freeze: Option<Freeze>,
}

/// A fighter's part in one turn. Only a wound changes it before the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Share {
    /// Before wounds.
    initiative: i32,
    face: Option<i32>,
    agility: Option<i32>,
    wound: Wound,
    /// The steps at which they have acted.
    taken: Vec<i32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Freeze {
    /// The turn of the panic, whose remaining actions are lost.
    since: u32,
    /// The turns that count.
    first: u32,
    last: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Past {
    /// More than one where a group has since been split.
    Acted(Vec<Actor>),
    /// A turn that ended, and the shares that the next replaced.
    Turn(u32, BTreeMap<Actor, Share>),
}

/// One action of this turn.
#[derive(Clone, Copy)]
struct Slot {
    actor: Actor,
    step: i32,
    agility: Option<i32>,
    second: bool,
    taken: bool,
}

/// The steps at which a current initiative acts. `second` is the least that acts twice.
pub fn steps(current: i32, second: Option<i32>) -> Vec<i32> {
    let again = second.is_some_and(|least| current >= least).then_some(current / 2);
    [current].into_iter().chain(again).filter(|&step| step > 0).collect()
}

impl Freeze {
    pub const fn turns(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }
}

impl Fighter {
    fn freeze_in(&self, round: u32) -> Option<Freeze> {
        self.freeze.filter(|it| (it.since..=it.last).contains(&round))
    }

    /// Healing counts from the next turn.
    fn wound(&self) -> Wound {
        self.share.as_ref().map_or(self.profile.wound, |share| share.wound)
    }

    fn feel_wound(&mut self) {
        self.share.iter_mut().for_each(|share| share.wound = share.wound.max(self.profile.wound));
    }
}

impl Countdown {
    pub const fn new(setup: Setup) -> Self {
        Self { setup, fighters: BTreeMap::new(), round: 0, acting: None, rolls: BTreeMap::new(), history: Vec::new() }
    }

    /// Comes before [`TurnOrder::join`], or changes someone's figures or side from the next turn.
    pub fn enlist(&mut self, actor: Actor, profile: Profile, side: Option<&str>) {
        let mut teams = self.fighters.values().map(|it| &*it.team);
        let side = side.map(|side| teams.find(|team| same(team, side)).unwrap_or(side).to_owned());
        let new = Fighter { profile, team: actor.0.to_string(), share: None, freeze: None };
        let fighter = self.fighters.entry(actor).or_insert(new);
        fighter.profile = profile;
        fighter.feel_wound();
        if let Some(side) = side {
            fighter.team = side;
        }
    }

    pub fn profile(&self, actor: Actor) -> Option<Profile> {
        Some(self.fighters.get(&actor)?.profile)
    }

    /// Gives one of a group a place of their own, just as the group's stands.
    pub fn split(&mut self, group: Actor, one: Actor) {
        self.fighters.extend(self.fighters.get(&group).cloned().map(|fighter| (one, fighter)));
        for past in &mut self.history {
            match past {
                Past::Acted(actors) => actors.extend(actors.contains(&group).then_some(one)),
                Past::Turn(_, shares) => shares.extend(shares.get(&group).cloned().map(|share| (one, share))),
            }
        }
    }

    /// A worse wound applies at once, and a lesser one only if it puts a mistake right. Says whether it applied.
    pub fn wound(&mut self, actor: Actor, wound: Wound, mistake: bool) -> bool {
        let Some(fighter) = self.fighters.get_mut(&actor) else { return false };
        let wrong = fighter.wound();
        fighter.profile.wound = wound;
        fighter.feel_wound();
        if !mistake {
            return fighter.wound() == wound;
        }
        let earlier = self.history.iter_mut().rev().filter_map(|past| match past {
            Past::Turn(_, shares) => shares.get_mut(&actor),
            Past::Acted(_) => None,
        });
        let shares = fighter.share.iter_mut().chain(earlier.take_while(|share| share.wound == wrong));
        shares.for_each(|share| share.wound = wound);
        self.reopen(actor);
        true
    }

    /// Returns to a turn that ended before this fighter's action, unless someone has acted since.
    fn reopen(&mut self, actor: Actor) {
        let mut earlier = self.clone();
        while let Some(Past::Turn(round, shares)) = earlier.history.pop() {
            earlier.resume(round, shares);
            if earlier.slots().iter().any(|slot| slot.actor == actor && !slot.taken) {
                earlier.acting = None;
                earlier.call_next();
                self.clone_from(&earlier);
            }
        }
    }

    fn resume(&mut self, round: u32, mut shares: BTreeMap<Actor, Share>) {
        self.round = round;
        for (actor, fighter) in &mut self.fighters {
            fighter.share = shares.remove(actor);
            fighter.feel_wound();
        }
    }

    /// Their figure of that kind as it stands, if it is known.
    pub fn nerve(&self, actor: Actor, nerve: Nerve) -> Option<i32> {
        let fighter = self.fighters.get(&actor)?;
        let rating = match nerve {
            Nerve::Level => return fighter.profile.level,
            Nerve::Coolness => fighter.profile.coolness?,
            Nerve::Initiative if self.setup.system.die().is_some() => return None,
            Nerve::Initiative => fighter.share.as_ref().map_or(fighter.profile.rating, |share| share.initiative),
        };
        Some(rating - fighter.wound().penalty())
    }

    /// The freeze that a panic of so many turns would bring now.
    pub fn panic(&self, actor: Actor, turns: u32) -> Option<Freeze> {
        let fighter = self.fighters.get(&actor).filter(|_| turns > 0)?;
        let first = self.round + u32::from(fighter.share.as_ref().is_none_or(|share| !share.taken.is_empty()));
        Some(Freeze { since: self.round, first, last: first + turns - 1 })
    }

    /// Returns the turns that they are now frozen in. Of two freezes, the later end holds.
    pub fn freeze(&mut self, actor: Actor, new: Freeze) -> Option<RangeInclusive<u32>> {
        let fighter = self.fighters.get_mut(&actor)?;
        let freeze = fighter.freeze_in(self.round).map_or(new, |old| Freeze { last: old.last.max(new.last), ..old });
        fighter.freeze = Some(freeze);
        Some(freeze.turns())
    }

    /// Brings back someone who has left, as they were `earlier`. In a later turn they are a latecomer.
    pub fn readmit(&mut self, actor: Actor, earlier: &Self, dice: &mut dyn Dice) {
        if let Some(mut fighter) = earlier.fighters.get(&actor).cloned() {
            fighter.share.take_if(|_| earlier.round != self.round);
            self.fighters.insert(actor, fighter);
        }
        self.settle(dice);
    }

    pub fn freeze_of(&self, actor: Actor) -> Option<Freeze> {
        self.fighters.get(&actor)?.freeze
    }

    /// Takes a panic back, given the freeze that they had before it.
    pub fn thaw(&mut self, actor: Actor, before: Option<Freeze>) {
        self.fighters.entry(actor).and_modify(|fighter| fighter.freeze = before);
        self.reopen(actor);
    }

    /// Whether they will have an action sooner or later, as they are now.
    pub fn is_able(&self, actor: Actor) -> bool {
        let best_roll = self.setup.system.die().map_or(0, i32::from);
        self.profile(actor).is_some_and(|profile| !profile.down && profile.rating + best_roll > profile.wound.penalty())
    }

    /// Finds who acts after a change, in a later turn if this one has no action left.
    pub fn settle(&mut self, dice: &mut dyn Dice) {
        for _ in 0..EMPTY_TURNS {
            self.call_next();
            if self.round == 0 || self.acting.is_some() || !self.fighters.keys().any(|&actor| self.is_able(actor)) {
                break;
            }
            self.begin_turn(dice);
        }
    }

    /// Whoever is acting keeps the turn for as long as their step is the highest left.
    fn call_next(&mut self) {
        let waiting = Vec::from_iter(self.slots().into_iter().filter(|slot| !slot.taken));
        let mut now = waiting.iter().take_while(|slot| slot.step == waiting[0].step);
        self.acting = now.find(|slot| Some(slot.actor) == self.acting).or(waiting.first()).map(|slot| slot.actor);
    }

    fn begin_turn(&mut self, dice: &mut dyn Dice) {
        if self.round > 0 {
            let shares = self.fighters.iter().filter_map(|(&actor, it)| Some((actor, it.share.clone()?)));
            self.remember(Past::Turn(self.round, shares.collect()));
        }
        self.round += 1;
        let earlier =
            self.history.iter().find_map(|it| if let Past::Turn(round, _) = it { Some(*round) } else { None });
        self.rolls.retain(|&round, _| round == 0 || round > earlier.unwrap_or(0));
        let system = self.setup.system;
        let rolls = self.rolls.entry(if system == System::PerFight { 0 } else { self.round }).or_default();
        rolls.retain(|team, _| self.fighters.values().any(|it| it.team == *team));
        for fighter in self.fighters.values_mut() {
            let Profile { rating, agility, wound, .. } = fighter.profile;
            let face = system.die().map(|sides| *rolls.entry(fighter.team.clone()).or_insert_with(|| d(dice, sides)));
            fighter.share =
                Some(Share { initiative: rating + face.unwrap_or(0), face, agility, wound, taken: Vec::new() });
        }
        self.rolls.retain(|_, rolls| !rolls.is_empty());
    }

    fn remember(&mut self, past: Past) {
        self.history.push(past);
        self.history.drain(..self.history.len().saturating_sub(HISTORY));
    }

    /// This turn's actions, in order.
    fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for (&actor, fighter) in &self.fighters {
            let Some(Share { initiative, agility, wound, taken, .. }) = &fighter.share else { continue };
            let second = self.setup.second.filter(|_| !fighter.profile.animal);
            let able = !fighter.profile.down && fighter.freeze_in(self.round).is_none();
            let to_come = steps(initiative - wound.penalty(), second).into_iter().skip(taken.len()).filter(|_| able);
            let slot = |(at, step)| Slot { actor, step, agility: *agility, second: at > 0, taken: at < taken.len() };
            slots.extend(taken.iter().copied().chain(to_come).enumerate().map(slot));
        }
        let first_of_side = |actor| {
            let side = self.side(actor)?;
            self.fighters.iter().find(|(_, it)| it.team == side).map(|(&first, _)| first)
        };
        slots.sort_by_cached_key(|slot| (Reverse(slot.step), first_of_side(slot.actor), slot.actor));
        // Those whose AGL is unknown keep their places in the order of joining, and the rest sort around them.
        for step in slots.chunk_by_mut(|a, b| a.step == b.step) {
            let mut known = Vec::from_iter(step.iter().copied().filter(|slot| slot.agility.is_some()));
            known.sort_by_key(|slot| Reverse(slot.agility));
            step.iter_mut().filter(|slot| slot.agility.is_some()).zip(known).for_each(|(place, slot)| *place = slot);
        }
        slots
    }

    fn side(&self, actor: Actor) -> Option<&str> {
        Some(&*self.fighters.get(&actor)?.team).filter(|_| self.setup.system == System::Sides)
    }

    fn step(&self) -> Option<i32> {
        self.slots().iter().find(|slot| !slot.taken && Some(slot.actor) == self.acting).map(|slot| slot.step)
    }

    fn is_simultaneous(&self, one: &Slot, other: &Slot) -> bool {
        one.step == other.step
            && one.actor != other.actor
            && match self.side(one.actor) {
                Some(side) => self.side(other.actor) != Some(side),
                None => one.agility.zip(other.agility).is_none_or(|(one, other)| one == other),
            }
    }

    fn notes(&self, actor: Actor) -> Vec<Note> {
        let Some(fighter) = self.fighters.get(&actor) else { return Vec::new() };
        let side = self.side(actor).map(|side| Note::Side(side.to_owned()));
        let face = fighter.share.as_ref().and_then(|share| share.face).map(Note::Rolled);
        let frozen = |it: Freeze| Note::Frozen { through: it.last, may_go_prone: self.round > it.first };
        let notes = [
            side.or(face),
            (fighter.wound() != Wound::None).then_some(Note::Wounded(fighter.wound())),
            fighter.freeze_in(self.round).map(frozen),
            fighter.profile.down.then_some(Note::Down),
            (self.round > 0 && fighter.share.is_none()).then_some(Note::Latecomer),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl TurnOrder for Countdown {
    fn now(&self) -> Moment {
        Moment { round: self.round, beat: self.step().map_or(0, |step| TOP.saturating_sub(step.unsigned_abs())) }
    }

    fn acting(&self) -> Option<Actor> {
        self.acting
    }

    fn places(&self) -> Vec<Place> {
        let slots = self.slots();
        let acting = slots.iter().position(|slot| !slot.taken && Some(slot.actor) == self.acting);
        let place = |(at, slot): (usize, &Slot)| {
            let with = slots.iter().filter(|other| self.is_simultaneous(slot, other)).map(|other| other.actor);
            let mut notes = if slot.second { vec![Note::Second] } else { self.notes(slot.actor) };
            notes.push(Note::Simultaneous(with.collect()));
            Place { actor: slot.actor, number: Some(slot.step.unsigned_abs()), acting: Some(at) == acting, notes }
        };
        let idle = |(&actor, fighter): (&Actor, &Fighter)| {
            // Before the fight, ratings already say what the order will be.
            let current = fighter.profile.rating - fighter.wound().penalty();
            let known = self.round == 0 && self.setup.system.die().is_none() && current > 0;
            Place { actor, number: known.then_some(current.unsigned_abs()), acting: false, notes: self.notes(actor) }
        };
        let without = self.fighters.iter().filter(|(actor, _)| slots.iter().all(|slot| slot.actor != **actor));
        let mut places = Vec::from_iter(slots.iter().enumerate().map(place).chain(without.map(idle)));
        places.sort_by_key(|place| Reverse(place.number));
        places
    }

    fn join(&mut self, _: Actor, dice: &mut dyn Dice) {
        self.settle(dice);
    }

    fn leave(&mut self, actor: Actor, _: Rules, dice: &mut dyn Dice) {
        self.fighters.remove(&actor);
        self.settle(dice);
    }

    fn advance(&mut self, _: Rules, dice: &mut dyn Dice) {
        if self.round == 0 {
            self.begin_turn(dice);
        } else if let Some((step, actor)) = self.step().zip(self.acting.take()) {
            self.fighters.get_mut(&actor).into_iter().flat_map(|it| &mut it.share).for_each(|it| it.taken.push(step));
            self.remember(Past::Acted(vec![actor]));
        }
        self.settle(dice);
    }

    fn back(&mut self, _: &mut dyn Dice) -> bool {
        let mut earlier = self.clone();
        while let Some(past) = earlier.history.pop() {
            match past {
                Past::Turn(round, shares) => earlier.resume(round, shares),
                Past::Acted(actors) => {
                    let fighters = earlier.fighters.iter_mut().filter(|(actor, _)| actors.contains(actor));
                    fighters.flat_map(|(_, it)| &mut it.share).for_each(|share| _ = share.taken.pop());
                    earlier.acting = actors.first().copied();
                    earlier.call_next();
                    if earlier.acting.is_some() && (earlier.now(), earlier.acting) != (self.now(), self.acting) {
                        *self = earlier;
                        return true;
                    }
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests;
