//! The classic games' initiative: each turn counts down, and everyone acts at their step.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    ActorNumber, FightMoment, TurnOrder, TurnOrderNote, TurnOrderPlace,
    setup::{InitiativeProfile, InitiativeSetup, InitiativeSystem},
};
use crate::{
    limits::FIGHT_TURNS_BACK,
    rules::{
        classic::roll_die,
        dice::Dice,
        names::same,
        options::Rules,
        v22::initiative::{PanicStat, WoundLevel},
    },
};

/// Above every step, so that beats rise as steps fall.
const ABOVE_ALL_STEPS: u32 = 100;
/// Freezes and low rolls can leave turns with no action. At most this many are skipped at once.
const MAX_EMPTY_TURNS: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CountdownOrder {
    pub setup: InitiativeSetup,
    fighters: BTreeMap<ActorNumber, CountdownFighter>,
    round: u32,
    acting: Option<ActorNumber>,
    /// By round and team; a roll for the whole fight is round 0's. They outlast Back, so nothing is rolled twice.
    rolls: BTreeMap<u32, BTreeMap<String, i32>>,
    history: Vec<CountdownEvent>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct CountdownFighter {
    profile: InitiativeProfile,
    /// Those who share a roll: a side, or one kind of enemy.
    team: String,
    /// A latecomer has none until the next turn.
    share: Option<FighterTurnState>,
    freeze: Option<PanicFreeze>,
}

/// A fighter's part in one turn. Only a wound changes it before the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct FighterTurnState {
    /// Before wounds.
    initiative: i32,
    face: Option<i32>,
    agility: Option<i32>,
    wound: WoundLevel,
    /// The steps at which they have acted.
    taken: Vec<i32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PanicFreeze {
    /// The turn of the panic, whose remaining actions are lost.
    since: u32,
    /// The turns that count.
    first: u32,
    last: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum CountdownEvent {
    /// More than one where a group has since been split.
    Acted(Vec<ActorNumber>),
    /// A turn that ended, and the shares that the next replaced.
    Turn(u32, BTreeMap<ActorNumber, FighterTurnState>),
}

/// One action of this turn.
#[derive(Clone, Copy)]
struct ActionSlot {
    actor: ActorNumber,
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

impl PanicFreeze {
    pub const fn turns(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }
}

impl CountdownFighter {
    fn freeze_in(&self, round: u32) -> Option<PanicFreeze> {
        self.freeze.filter(|freeze| (freeze.since..=freeze.last).contains(&round))
    }

    /// Healing counts from the next turn.
    fn wound(&self) -> WoundLevel {
        self.share.as_ref().map_or(self.profile.wound, |share| share.wound)
    }

    fn apply_worse_wound(&mut self) {
        self.share.iter_mut().for_each(|share| share.wound = share.wound.max(self.profile.wound));
    }
}

impl CountdownOrder {
    pub const fn new(setup: InitiativeSetup) -> Self {
        Self { setup, fighters: BTreeMap::new(), round: 0, acting: None, rolls: BTreeMap::new(), history: Vec::new() }
    }

    /// Adds a fighter, before [`TurnOrder::join`]. For a known fighter, changes the profile or side from the next turn.
    pub fn set_fighter(&mut self, actor: ActorNumber, profile: InitiativeProfile, side: Option<&str>) {
        let mut teams = self.fighters.values().map(|fighter| &*fighter.team);
        let side = side.map(|side| teams.find(|team| same(team, side)).unwrap_or(side).to_owned());
        let new = CountdownFighter { profile, team: actor.0.to_string(), share: None, freeze: None };
        let fighter = self.fighters.entry(actor).or_insert(new);
        fighter.profile = profile;
        fighter.apply_worse_wound();
        if let Some(side) = side {
            fighter.team = side;
        }
    }

    pub fn profile(&self, actor: ActorNumber) -> Option<InitiativeProfile> {
        Some(self.fighters.get(&actor)?.profile)
    }

    /// Gives a group's member a place of their own, as a copy of the group's.
    pub fn split(&mut self, group: ActorNumber, one: ActorNumber) {
        self.fighters.extend(self.fighters.get(&group).cloned().map(|fighter| (one, fighter)));
        for past in &mut self.history {
            match past {
                CountdownEvent::Acted(actors) => actors.extend(actors.contains(&group).then_some(one)),
                CountdownEvent::Turn(_, shares) => shares.extend(shares.get(&group).cloned().map(|share| (one, share))),
            }
        }
    }

    /// A worse wound applies at once, and a lesser one only if it puts a mistake right. Returns whether it applied.
    pub fn wound(&mut self, actor: ActorNumber, wound: WoundLevel, mistake: bool) -> bool {
        let Some(fighter) = self.fighters.get_mut(&actor) else { return false };
        let wrong = fighter.wound();
        fighter.profile.wound = wound;
        fighter.apply_worse_wound();
        if !mistake {
            return fighter.wound() == wound;
        }
        let earlier = self.history.iter_mut().rev().filter_map(|past| match past {
            CountdownEvent::Turn(_, shares) => shares.get_mut(&actor),
            CountdownEvent::Acted(_) => None,
        });
        let shares = fighter.share.iter_mut().chain(earlier.take_while(|share| share.wound == wrong));
        shares.for_each(|share| share.wound = wound);
        self.reopen(actor);
        true
    }

    /// Returns to a turn that ended before this fighter's action, unless someone has acted since.
    fn reopen(&mut self, actor: ActorNumber) {
        let mut earlier = self.clone();
        while let Some(CountdownEvent::Turn(round, shares)) = earlier.history.pop() {
            earlier.resume(round, shares);
            if earlier.slots().iter().any(|slot| slot.actor == actor && !slot.taken) {
                earlier.acting = None;
                earlier.choose_acting();
                self.clone_from(&earlier);
            }
        }
    }

    fn resume(&mut self, round: u32, mut shares: BTreeMap<ActorNumber, FighterTurnState>) {
        self.round = round;
        for (actor, fighter) in &mut self.fighters {
            fighter.share = shares.remove(actor);
            fighter.apply_worse_wound();
        }
    }

    /// The fighter's current value to check panic against, if it is known.
    pub fn panic_threshold(&self, actor: ActorNumber, stat: PanicStat) -> Option<i32> {
        let fighter = self.fighters.get(&actor)?;
        let rating = match stat {
            PanicStat::Level => return fighter.profile.level,
            PanicStat::Coolness => fighter.profile.coolness?,
            PanicStat::Initiative if self.setup.system.die().is_some() => return None,
            PanicStat::Initiative => fighter.share.as_ref().map_or(fighter.profile.rating, |share| share.initiative),
        };
        Some(rating - fighter.wound().penalty())
    }

    /// The freeze that a panic of so many turns would bring now.
    pub fn panic(&self, actor: ActorNumber, turns: u32) -> Option<PanicFreeze> {
        let fighter = self.fighters.get(&actor).filter(|_| turns > 0)?;
        let first = self.round + u32::from(fighter.share.as_ref().is_none_or(|share| !share.taken.is_empty()));
        Some(PanicFreeze { since: self.round, first, last: first + turns - 1 })
    }

    /// Returns the turns that they are now frozen in. Of two freezes, the later end holds.
    pub fn freeze(&mut self, actor: ActorNumber, new: PanicFreeze) -> Option<RangeInclusive<u32>> {
        let fighter = self.fighters.get_mut(&actor)?;
        let freeze =
            fighter.freeze_in(self.round).map_or(new, |old| PanicFreeze { last: old.last.max(new.last), ..old });
        fighter.freeze = Some(freeze);
        Some(freeze.turns())
    }

    /// Brings back someone who has left, as they were `earlier`. In a later turn they are a latecomer.
    pub fn readmit(&mut self, actor: ActorNumber, earlier: &Self, dice: &mut dyn Dice) {
        if let Some(mut fighter) = earlier.fighters.get(&actor).cloned() {
            fighter.share.take_if(|_| earlier.round != self.round);
            self.fighters.insert(actor, fighter);
        }
        self.find_next_to_act(dice);
    }

    pub fn freeze_of(&self, actor: ActorNumber) -> Option<PanicFreeze> {
        self.fighters.get(&actor)?.freeze
    }

    /// Takes a panic back, given the freeze that they had before it.
    pub fn undo_freeze(&mut self, actor: ActorNumber, before: Option<PanicFreeze>) {
        self.fighters.entry(actor).and_modify(|fighter| fighter.freeze = before);
        self.reopen(actor);
    }

    /// Whether they will have an action sooner or later, as they are now.
    pub fn is_able(&self, actor: ActorNumber) -> bool {
        let best_roll = self.setup.system.die().map_or(0, i32::from);
        self.profile(actor).is_some_and(|profile| !profile.down && profile.rating + best_roll > profile.wound.penalty())
    }

    /// Finds who acts after a change, in a later turn if this one has no action left.
    pub fn find_next_to_act(&mut self, dice: &mut dyn Dice) {
        for _ in 0..MAX_EMPTY_TURNS {
            self.choose_acting();
            if self.round == 0 || self.acting.is_some() || !self.fighters.keys().any(|&actor| self.is_able(actor)) {
                break;
            }
            self.begin_turn(dice);
        }
    }

    /// Whoever is acting keeps the turn for as long as their step is the highest left.
    fn choose_acting(&mut self) {
        let waiting = Vec::from_iter(self.slots().into_iter().filter(|slot| !slot.taken));
        let mut now = waiting.iter().take_while(|slot| slot.step == waiting[0].step);
        self.acting = now.find(|slot| Some(slot.actor) == self.acting).or(waiting.first()).map(|slot| slot.actor);
    }

    fn begin_turn(&mut self, dice: &mut dyn Dice) {
        if self.round > 0 {
            let shares = self.fighters.iter().filter_map(|(&actor, fighter)| Some((actor, fighter.share.clone()?)));
            self.remember(CountdownEvent::Turn(self.round, shares.collect()));
        }
        self.round += 1;
        let earlier = self
            .history
            .iter()
            .find_map(|past| if let CountdownEvent::Turn(round, _) = past { Some(*round) } else { None });
        self.rolls.retain(|&round, _| round == 0 || round > earlier.unwrap_or(0));
        let system = self.setup.system;
        let rolls = self.rolls.entry(if system == InitiativeSystem::PerFight { 0 } else { self.round }).or_default();
        rolls.retain(|team, _| self.fighters.values().any(|fighter| fighter.team == *team));
        for fighter in self.fighters.values_mut() {
            let InitiativeProfile { rating, agility, wound, .. } = fighter.profile;
            let face =
                system.die().map(|sides| *rolls.entry(fighter.team.clone()).or_insert_with(|| roll_die(dice, sides)));
            fighter.share = Some(FighterTurnState {
                initiative: rating + face.unwrap_or(0),
                face,
                agility,
                wound,
                taken: Vec::new(),
            });
        }
        self.rolls.retain(|_, rolls| !rolls.is_empty());
    }

    fn remember(&mut self, past: CountdownEvent) {
        self.history.push(past);
        self.history.drain(..self.history.len().saturating_sub(FIGHT_TURNS_BACK));
    }

    /// This turn's actions, in order.
    fn slots(&self) -> Vec<ActionSlot> {
        let mut slots = Vec::new();
        for (&actor, fighter) in &self.fighters {
            let Some(FighterTurnState { initiative, agility, wound, taken, .. }) = &fighter.share else { continue };
            let second = self.setup.second.filter(|_| !fighter.profile.animal);
            let able = !fighter.profile.down && fighter.freeze_in(self.round).is_none();
            let to_come = steps(initiative - wound.penalty(), second).into_iter().skip(taken.len()).filter(|_| able);
            let slot =
                |(at, step)| ActionSlot { actor, step, agility: *agility, second: at > 0, taken: at < taken.len() };
            slots.extend(taken.iter().copied().chain(to_come).enumerate().map(slot));
        }
        let first_of_side = |actor| {
            let side = self.side(actor)?;
            self.fighters.iter().find(|(_, fighter)| fighter.team == side).map(|(&first, _)| first)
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

    fn side(&self, actor: ActorNumber) -> Option<&str> {
        Some(&*self.fighters.get(&actor)?.team).filter(|_| self.setup.system == InitiativeSystem::Sides)
    }

    fn step(&self) -> Option<i32> {
        self.slots().iter().find(|slot| !slot.taken && Some(slot.actor) == self.acting).map(|slot| slot.step)
    }

    fn is_simultaneous(&self, one: &ActionSlot, other: &ActionSlot) -> bool {
        one.step == other.step
            && one.actor != other.actor
            && match self.side(one.actor) {
                Some(side) => self.side(other.actor) != Some(side),
                None => one.agility.zip(other.agility).is_none_or(|(one, other)| one == other),
            }
    }

    fn notes(&self, actor: ActorNumber) -> Vec<TurnOrderNote> {
        let Some(fighter) = self.fighters.get(&actor) else { return Vec::new() };
        let side = self.side(actor).map(|side| TurnOrderNote::Side { name: side.to_owned() });
        let face = fighter.share.as_ref().and_then(|share| share.face).map(|face| TurnOrderNote::Rolled { face });
        let frozen = |freeze: PanicFreeze| TurnOrderNote::Frozen {
            through: freeze.last,
            may_go_prone: self.round > freeze.first,
        };
        let notes = [
            side.or(face),
            (fighter.wound() != WoundLevel::None).then_some(TurnOrderNote::Wounded(fighter.wound())),
            fighter.freeze_in(self.round).map(frozen),
            fighter.profile.down.then_some(TurnOrderNote::Down),
            (self.round > 0 && fighter.share.is_none()).then_some(TurnOrderNote::Latecomer),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl TurnOrder for CountdownOrder {
    fn now(&self) -> FightMoment {
        FightMoment {
            round: self.round,
            beat: self.step().map_or(0, |step| ABOVE_ALL_STEPS.saturating_sub(step.unsigned_abs())),
        }
    }

    fn acting(&self) -> Option<ActorNumber> {
        self.acting
    }

    fn places(&self) -> Vec<TurnOrderPlace> {
        let slots = self.slots();
        let acting = slots.iter().position(|slot| !slot.taken && Some(slot.actor) == self.acting);
        let place = |(at, slot): (usize, &ActionSlot)| {
            let with = slots.iter().filter(|other| self.is_simultaneous(slot, other)).map(|other| other.actor);
            let mut notes = if slot.second { vec![TurnOrderNote::SecondAction] } else { self.notes(slot.actor) };
            notes.push(TurnOrderNote::Simultaneous { with: with.collect() });
            TurnOrderPlace {
                actor: slot.actor,
                number: Some(slot.step.unsigned_abs()),
                acting: Some(at) == acting,
                notes,
            }
        };
        let idle = |(&actor, fighter): (&ActorNumber, &CountdownFighter)| {
            // Before the fight, ratings already say what the order will be.
            let current = fighter.profile.rating - fighter.wound().penalty();
            let known = self.round == 0 && self.setup.system.die().is_none() && current > 0;
            TurnOrderPlace {
                actor,
                number: known.then_some(current.unsigned_abs()),
                acting: false,
                notes: self.notes(actor),
            }
        };
        let without = self.fighters.iter().filter(|(actor, _)| slots.iter().all(|slot| slot.actor != **actor));
        let mut places = Vec::from_iter(slots.iter().enumerate().map(place).chain(without.map(idle)));
        places.sort_by_key(|place| Reverse(place.number));
        places
    }

    fn join(&mut self, _: ActorNumber, dice: &mut dyn Dice) {
        self.find_next_to_act(dice);
    }

    fn leave(&mut self, actor: ActorNumber, _: Rules, dice: &mut dyn Dice) {
        self.fighters.remove(&actor);
        self.find_next_to_act(dice);
    }

    fn advance(&mut self, _: Rules, dice: &mut dyn Dice) {
        if self.round == 0 {
            self.begin_turn(dice);
        } else if let Some((step, actor)) = self.step().zip(self.acting.take()) {
            self.fighters
                .get_mut(&actor)
                .into_iter()
                .flat_map(|fighter| &mut fighter.share)
                .for_each(|share| share.taken.push(step));
            self.remember(CountdownEvent::Acted(vec![actor]));
        }
        self.find_next_to_act(dice);
    }

    fn back(&mut self, _: &mut dyn Dice) -> bool {
        let mut earlier = self.clone();
        while let Some(past) = earlier.history.pop() {
            match past {
                CountdownEvent::Turn(round, shares) => earlier.resume(round, shares),
                CountdownEvent::Acted(actors) => {
                    let fighters = earlier.fighters.iter_mut().filter(|(actor, _)| actors.contains(actor));
                    fighters.flat_map(|(_, fighter)| &mut fighter.share).for_each(|share| _ = share.taken.pop());
                    earlier.acting = actors.first().copied();
                    earlier.choose_acting();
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
