//! What happened in a shift, a day or a jump in time, with the names of those it happened to.

use serde::{Deserialize, Serialize};

use crate::{
    engine::erasure::ErasedUser,
    limits::{CHARACTERS_PER_CAMPAIGN, EVENTS_PER_DAY},
    rules::{
        calendar::{Calendar, Sky},
        travel::{events::EventLog, tasks::Activity},
    },
    table::{CharacterId, UserId},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoggedTraveler {
    pub id: CharacterId,
    pub name: String,
    pub player: UserId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TravelLog {
    /// When it began, and under what sky.
    pub from: Calendar,
    pub sky: Sky,
    pub shifts: u32,
    /// `None` unless it is one shift of travel or camp.
    pub activity: Option<Activity>,
    /// The events name them by their place in this list.
    pub people: Vec<LoggedTraveler>,
    pub events: EventLog,
}

impl TravelLog {
    pub(in crate::table) fn is_valid(&self) -> bool {
        self.people.len() <= CHARACTERS_PER_CAMPAIGN
            && self.events.0.iter().all(|event| event.who().is_none_or(|who| who < self.people.len()))
    }

    /// Says whether it told of any of that user's characters.
    pub(in crate::table) fn erase(&mut self, user: &ErasedUser) -> bool {
        let people = &self.people;
        let is_theirs = |who: usize| people.get(who).is_some_and(|person| person.player == user.id);
        self.events.0.retain(|event| !event.who().is_some_and(is_theirs));
        let theirs = self.people.iter_mut().filter(|person| person.player == user.id);
        theirs.map(|person| (person.name, person.player) = (String::new(), UserId::default())).count() > 0
    }

    /// Makes this a summary of itself and of what followed it.
    pub(in crate::table) fn extend(&mut self, later: &Self) {
        for mut event in later.events.0.iter().cloned() {
            if let Some(who) = event.who_mut()
                && let Some(person) = later.people.get(*who)
            {
                let known = self.people.iter().position(|other| other.id == person.id);
                *who = known.unwrap_or(self.people.len());
                self.people.extend(known.is_none().then(|| person.clone()));
            }
            self.events.add(event);
        }
        self.events.summarize();
        self.events.0.truncate(EVENTS_PER_DAY);
        self.shifts = self.shifts.saturating_add(later.shifts);
    }

    /// A summary with nothing in it yet, that begins when this does.
    pub(in crate::table) fn emptied(&self) -> Self {
        Self {
            from: self.from,
            sky: self.sky,
            shifts: 0,
            activity: None,
            people: Vec::new(),
            events: EventLog::default(),
        }
    }
}
