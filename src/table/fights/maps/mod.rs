//! A fight's map, and where each combatant is on it.

pub mod setup;
pub mod view;

use std::{collections::BTreeMap, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    EntryMember, Fight, FightEntry,
    effects::FightEffect,
    links::{Combatant, CombatantRef},
    panels::MemberRef,
};
use crate::{
    rules::{
        initiative::{ActorNumber, FightMoment},
        map::{
            BattleMap, MapError,
            hex::{Bearing, MapHex},
            sight::{SightConditions, SightObstacle, sight_limit},
            terrain::Terrain,
        },
        options::is_default,
    },
    table::{ChannelId, FightId, Result, Tx},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::table) struct FightMap {
    layout: Arc<BattleMap>,
    /// Running the fight gives no power over a referee's map.
    is_referees: bool,
}

/// What the map knows of one combatant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    /// `None` for someone who is not on the map.
    #[serde(skip_serializing_if = "is_default")]
    pub hex: Option<MapHex>,
    /// It counts only while they are in overwatch.
    #[serde(skip_serializing_if = "is_default")]
    pub watches: Option<Bearing>,
    /// Where their last move was going, if it fell short.
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Option<MapHex>,
    /// Where their last move ends with no success, with one, and so on, until Mobility is rolled for it.
    #[serde(skip_serializing_if = "is_default")]
    pub stops: Vec<MapHex>,
    /// The terrain in which that move began.
    #[serde(skip_serializing_if = "is_default")]
    pub began_in: Option<Terrain>,
    /// Whom they may strike for leaving their hex, and the round of that.
    #[serde(skip_serializing_if = "is_default")]
    pub free_blow: Option<(MemberRef, u32)>,
    /// These two are a vehicle's: the way that it faces, and when it was last driven.
    #[serde(skip_serializing_if = "is_default")]
    pub faces: Option<Bearing>,
    #[serde(skip_serializing_if = "is_default")]
    pub driven: Option<FightMoment>,
}

impl Position {
    pub(in crate::table) fn at(hex: Option<MapHex>) -> Self {
        Self { hex, ..Self::default() }
    }

    /// Whether their overwatch covers a hex. With no direction, it covers all.
    pub fn covers(&self, hex: MapHex) -> bool {
        self.hex.zip(self.watches).is_none_or(|(own, watched)| own.has_in_arc(watched, hex))
    }
}

#[derive(Debug)]
pub enum MapRefusal {
    NoMap,
    RefereesMap,
    Invalid(MapError),
    UnknownScene {
        typed: String,
        options: Vec<String>,
    },
    /// The option shapes a generated scene, and the map is a saved one.
    NotForSavedMap {
        option: &'static str,
    },
    NameOfScene {
        name: String,
    },
    /// A player may not put their character elsewhere once the fight is under way.
    MustMove {
        name: String,
    },
    NotPlaced {
        name: String,
    },
    /// The fight is of an older game, or has not begun.
    NeedsHex,
    UnknownGoal {
        typed: String,
    },
    /// Such as `N 2`.
    HexOrDirection {
        hex: MapHex,
        direction: Bearing,
    },
    AlreadyThere {
        hex: MapHex,
    },
    Blocked {
        hex: MapHex,
    },
    NoRoute {
        hex: MapHex,
    },
    NoStep,
    NoCover,
    ActedSinceMove,
    RollAndSuccesses,
    DirectionWithoutOverwatch,
    HexAndNames,
}

impl From<MapError> for crate::table::Error {
    fn from(error: MapError) -> Self {
        MapRefusal::Invalid(error).into()
    }
}

/// The map in the fight's light and weather.
#[derive(Clone, Debug)]
pub struct Battlefield {
    pub map: Arc<BattleMap>,
    sight_limit: Option<u32>,
}

impl Battlefield {
    pub const fn sight(&self, is_low: bool) -> SightConditions {
        SightConditions { limit: self.sight_limit, is_low }
    }

    /// `None` also if either is not on the map.
    pub fn obstacle(&self, one: &Combatant, other: &Combatant) -> Option<SightObstacle> {
        self.map.obstacle(one.position.hex?, other.position.hex?, self.sight(one.prone || other.prone))
    }
}

impl Fight {
    pub(super) fn battlefield(&self) -> Option<Battlefield> {
        let map = Arc::clone(&self.map.as_ref()?.layout);
        Some(Battlefield {
            map,
            sight_limit: sight_limit(self.conditions.light, self.conditions.weather, self.conditions.night_sight),
        })
    }

    /// Without what is left over from another map, or from an earlier round.
    pub(super) fn position_of(&self, member: &EntryMember) -> Position {
        let mut position = member.position.clone();
        if !self.map.as_ref().zip(position.hex).is_some_and(|(map, hex)| map.layout.size().contains(hex)) {
            return Position::default();
        }
        position.free_blow.take_if(|(_, round)| self.turn().0.round > *round + 1);
        position
    }

    pub(super) fn is_placed(&self, entry: &FightEntry) -> bool {
        entry.members.iter().any(|member| self.position_of(member).hex.is_some())
    }

    /// The rating of the cover that the hex of each of these members offers, if that is the same for all.
    pub(super) fn terrain_cover(&self, members: &[EntryMember]) -> Option<u32> {
        let cover = |member: &EntryMember| self.map.as_ref()?.layout.terrain(self.position_of(member).hex?).cover();
        members.iter().map(cover).all_equal_value().ok()?
    }

    /// Puts those members of the chosen entries who are not on the map with their side, one to a hex as far as that
    /// goes. Nobody in sight makes way for someone hidden.
    fn set_up(&mut self, is_chosen: impl Fn(&FightEntry) -> bool) {
        let Some(map) = self.map.as_ref().map(|map| Arc::clone(&map.layout)) else { return };
        let hexes = [false, true].map(|for_npcs| map.starting_hexes(for_npcs));
        let mut crowds: BTreeMap<MapHex, usize> = BTreeMap::new();
        for hidden in [false, true] {
            let alike = self.entries.iter().filter(|entry| entry.hidden == hidden);
            alike
                .flat_map(|entry| &entry.members)
                .filter_map(|member| member.position.hex)
                .for_each(|hex| *crowds.entry(hex).or_default() += 1);
            for entry in self.entries.iter_mut().filter(|entry| entry.hidden == hidden && is_chosen(entry)) {
                for member in entry.members.iter_mut().filter(|member| member.position.hex.is_none()) {
                    let emptiest = hexes[usize::from(entry.npc)].iter().min_by_key(|hex| crowds.get(hex));
                    let hex = emptiest.copied().unwrap_or(map.start(entry.npc));
                    *crowds.entry(hex).or_default() += 1;
                    member.position = Position::at(Some(hex));
                }
            }
        }
    }

    /// Whoever comes before the first round begins with their side. Later, someone must say where they are.
    pub(super) fn set_up_newcomer(&mut self, actor: ActorNumber) {
        if self.turn().0.round == 0 {
            self.set_up(|entry| entry.actor == actor);
        }
    }

    /// Returns the positions that they had.
    fn put_positions(&mut self, positions: Vec<(CombatantRef, Position)>) -> Vec<(CombatantRef, Position)> {
        let put = |(who, position): (CombatantRef, Position)| {
            Some((who, std::mem::replace(&mut who.member_in(self)?.position, position)))
        };
        positions.into_iter().filter_map(put).collect()
    }

    /// The change is journalled, so it can be undone.
    fn replace_map(&mut self, tx: &mut Tx<'_>, map: Option<FightMap>) {
        let old = std::mem::replace(&mut self.map, map);
        let effect = FightEffect::Mapped(tx.fight_channel, self.id, old);
        tx.journal.record_effect(&effect);
    }

    pub(super) fn store_changed(self, tx: &mut Tx<'_>) -> Result<()> {
        Ok(tx.put(tx.fight_channel, &Self { version: self.version + 1, ..self })?)
    }
}

/// For combatants of one fight.
pub(super) async fn restore_positions(tx: &mut Tx<'_>, positions: Vec<(CombatantRef, Position)>) -> Result<()> {
    let Some(&(first, _)) = positions.first() else { return Ok(()) };
    let Some(mut fight) = first.load_fight(tx).await? else { return Ok(()) };
    fight.put_positions(positions);
    first.store_fight(tx, fight)
}

/// For this channel's fight. A vehicle and those aboard move together. The change is journalled, so it can be undone.
pub(in crate::table) async fn set_positions(tx: &mut Tx<'_>, positions: Vec<(CombatantRef, Position)>) -> Result<()> {
    let is_meant = |fight: &Fight| positions.first().is_some_and(|(who, _)| who.fight == fight.id);
    let Some(mut fight) = Fight::here(tx).await?.filter(is_meant) else { return Ok(()) };
    let old = fight.put_positions(fight.with_vehicles(tx, positions));
    fight.store_changed(tx)?;
    if !old.is_empty() {
        tx.journal.record_effect(&FightEffect::Placed(old));
    }
    Ok(())
}

/// Does nothing if the fight is over.
pub(super) async fn restore_map(tx: &mut Tx<'_>, channel: ChannelId, id: FightId, map: Option<FightMap>) -> Result<()> {
    let Some(fight) = tx.get::<Fight>(channel).await?.filter(|fight| fight.id == id) else { return Ok(()) };
    Ok(tx.put(channel, &Fight { map, version: fight.version + 1, ..fight })?)
}

pub(in crate::table) async fn add_smoke(tx: &mut Tx<'_>, hex: MapHex) -> Result<()> {
    let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await? else { return Ok(()) };
    let Some(mut map) = fight.map.clone() else { return Ok(()) };
    Arc::make_mut(&mut map.layout).add_smoke(hex);
    fight.replace_map(tx, Some(map));
    fight.store_changed(tx)
}
