//! Where a move is to go: as it is typed, as a menu offers it, and as a route.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Acting, movement::MoveOffer};
use crate::{
    rules::{
        map::{
            BattleMap,
            hex::{Bearing, MapHex},
            movement::{MOST_SUCCESSES, RUN_HEXES},
            terrain::Terrain,
        },
        names::{normalize, same},
        vehicle::figures::Speed,
    },
    table::{
        NameRefusal, Result, Tx,
        combat::CombatRefusal,
        fights::{FightRefusal, links::Combatant, maps::MapRefusal, panels::MemberRef},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveGoal {
    Hex(MapHex),
    Toward(MemberRef),
    Away(MemberRef),
    Cover,
    /// So many hexes, or as far as the move goes.
    Direction(Bearing, Option<u8>),
    /// To where the last move fell short of.
    Onward,
}

/// What follows one of these words at the start of the text.
fn after_word<'t>(text: &'t str, words: &[&str]) -> Option<&'t str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        rest.strip_prefix(' ').filter(|_| start.eq_ignore_ascii_case(word))
    })
}

/// Such as `north`, `NE 2` or `2 hexes south`.
fn read_direction(text: &str) -> Option<MoveGoal> {
    let (digits, words): (String, String) = text.to_lowercase().chars().partition(char::is_ascii_digit);
    let hexes = if digits.is_empty() { None } else { Some(digits.parse().ok().filter(|&hexes| hexes > 0)?) };
    Some(MoveGoal::Direction(Bearing::named(&words.replace("hexes", "").replace("hex", ""))?, hexes))
}

impl Acting {
    pub(super) fn need_place(&self) -> Result<(&BattleMap, MapHex)> {
        let battlefield = self.combatants.battlefield.as_ref().ok_or(MapRefusal::NoMap)?;
        Ok((
            &battlefield.map,
            self.own.position.hex.ok_or_else(|| MapRefusal::NotPlaced { name: self.own.name.clone() })?,
        ))
    }

    /// Of a group, the nearest who stands.
    async fn read_person(&self, tx: &Tx<'_>, typed: &str) -> Result<MemberRef> {
        let vehicles =
            self.combatants.vehicles.iter().filter(|vehicle| vehicle.seen).map(|vehicle| (&vehicle.name, vehicle));
        let found = self.combatants.find(tx, typed, false).await.or_else(|unknown| {
            crate::rules::names::find(typed, vehicles).map(|vehicle| vec![vehicle.into()]).map_err(|_| unknown)
        })?;
        let members = found.iter().filter_map(|who| self.combatants.get(who));
        let nearest = members.min_by_key(|member| (member.down, self.own.distance_to(member).unwrap_or(u32::MAX)));
        Ok(nearest.ok_or_else(|| CombatRefusal::NotInFight { name: typed.to_owned() })?.combatant_ref.into())
    }

    pub(super) async fn read_goal(&self, tx: &Tx<'_>, typed: &str) -> Result<MoveGoal> {
        let text = normalize(typed);
        let is_any = |words: &[&str]| words.iter().any(|word| same(word, &text));
        let direction = read_direction(&text);
        match (self.combatants.typed_hex(&text)?, direction) {
            (Some(hex), Some(MoveGoal::Direction(direction, _))) if text.contains(' ') => {
                return Err(MapRefusal::HexOrDirection { hex, direction }.into());
            }
            (Some(hex), _) => return Ok(MoveGoal::Hex(hex)),
            (None, Some(direction)) => return Ok(direction),
            _ if is_any(&["cover", "nearest cover", "to cover"]) => return Ok(MoveGoal::Cover),
            _ if is_any(&["on", "onward", "go on"]) => return Ok(MoveGoal::Onward),
            _ => {}
        }
        if let Some(name) = after_word(&text, &["away from", "away", "from"]) {
            return Ok(MoveGoal::Away(self.read_person(tx, name).await?));
        } else if let Some(name) = after_word(&text, &["towards", "toward", "to"]) {
            return Ok(match self.combatants.typed_hex(name)? {
                Some(hex) => MoveGoal::Hex(hex),
                None => MoveGoal::Toward(self.read_person(tx, name).await?),
            });
        }
        // A lone letter is more likely a mistyped hex or direction than the start of a name.
        let person = if text.chars().count() > 1 { Some(self.read_person(tx, &text).await) } else { None };
        match person {
            Some(Err(error)) if !matches!(error.refusal(), Some(NameRefusal::Unmatched { unmatched, .. }) if !unmatched.ambiguous) => {
                Err(error)
            }
            Some(Ok(member)) => Ok(MoveGoal::Toward(member)),
            _ => Err(MapRefusal::UnknownGoal { typed: text }.into()),
        }
    }

    /// The combatant that a goal names, if any.
    pub(super) fn named_by(&self, goal: MoveGoal) -> Result<Option<&Combatant>> {
        let (MoveGoal::Toward(member) | MoveGoal::Away(member)) = goal else { return Ok(None) };
        Ok(Some(self.combatants.seen(member).ok_or(FightRefusal::PanelOutdated)?))
    }

    /// Those who can act against the mover. The hidden hinder nobody, and nobody hinders them.
    pub(super) fn active_enemies(&self) -> impl Iterator<Item = &Combatant> {
        self.others().filter(|other| {
            other.npc != self.own.npc && other.is_able() && other.aboard.is_none() && !other.hidden && !self.own.hidden
        })
    }

    /// With both ends.
    pub(super) fn route(
        &self,
        who: &Combatant,
        from: MapHex,
        goal: MoveGoal,
        enemies: &[MapHex],
    ) -> Result<Vec<MapHex>> {
        let (map, _) = self.need_place()?;
        let other = self
            .named_by(goal)?
            .map(|other| other.position.hex.ok_or_else(|| MapRefusal::NotPlaced { name: other.name.clone() }));
        let to = match (goal, other.transpose()?) {
            (MoveGoal::Cover, _) => return Ok(map.route_to_cover(from, enemies).ok_or(MapRefusal::NoCover)?),
            (MoveGoal::Away(_), Some(threat)) => return Ok(map.route_away(from, threat, enemies)),
            (MoveGoal::Direction(direction, hexes), _) => {
                return Ok(map.route_in_direction(
                    from,
                    direction,
                    hexes.map_or(RUN_HEXES + MOST_SUCCESSES, u32::from),
                ));
            }
            (MoveGoal::Hex(hex), _) => map.size().check(hex)?,
            (_, other) => other.or(who.position.goal).unwrap_or(from),
        };
        match map.route(from, to, enemies) {
            _ if from == to => Err(MapRefusal::AlreadyThere { hex: to }.into()),
            Some(route) => Ok(route),
            None if map.terrain(to) == Terrain::Blocked => Err(MapRefusal::Blocked { hex: to }.into()),
            None => Err(MapRefusal::NoRoute { hex: to }.into()),
        }
    }

    /// Enemies come first, and the nearest of them. `speed` is that of a vehicle that is driven.
    pub(super) fn move_offers(&self, speed: Option<Speed>) -> Result<Vec<MoveOffer>> {
        let (map, from) = self.need_place()?;
        let enemies = Vec::from_iter(self.active_enemies().filter_map(|enemy| enemy.position.hex));
        let offer = |goal: MoveGoal, hex: MapHex, other: Option<&Combatant>| MoveOffer {
            goal,
            name: other.map(|other| other.name.clone()).unwrap_or_default(),
            is_hidden: other.is_some_and(|other| other.hidden),
            hex,
            terrain: map.terrain(hex),
            hexes: from.distance(hex),
        };
        let mut offers = Vec::from_iter(self.own.position.goal.map(|hex| offer(MoveGoal::Onward, hex, None)));
        offers.extend(
            map.route_to_cover(from, &enemies)
                .filter(|_| speed.is_none())
                .and_then(|mut route| route.pop())
                .map(|hex| offer(MoveGoal::Cover, hex, None)),
        );
        let movers = self.all();
        let others =
            self.targets().filter(|other| movers.iter().all(|mover| mover.combatant_ref != other.combatant_ref));
        let placed = others.filter_map(|other| Some((other, other.position.hex?)));
        for (other, hex) in
            placed.sorted_by_key(|&(other, hex)| (other.npc == self.own.npc, other.down, from.distance(hex)))
        {
            let member = other.combatant_ref.into();
            offers.extend((hex != from).then(|| offer(MoveGoal::Toward(member), hex, Some(other))));
            offers.extend(
                (other.npc != self.own.npc && !other.down).then(|| offer(MoveGoal::Away(member), hex, Some(other))),
            );
        }
        for &direction in Bearing::VARIANTS {
            let route = map.route_in_direction(from, direction, RUN_HEXES + MOST_SUCCESSES);
            let planned = match speed {
                Some(speed) => {
                    self.plan_drive(MoveGoal::Direction(direction, None), speed).ok().map(|(planned, _)| planned)
                }
                None => map.plan_move(&route, self.own.prone, &enemies),
            };
            let Some(planned) = planned else { continue };
            let usual = planned.stops.first().copied().filter(|&hex| hex != from).unwrap_or(route[1]);
            offers.push(offer(MoveGoal::Direction(direction, None), usual, None));
            offers.extend((usual != route[1]).then(|| offer(MoveGoal::Direction(direction, Some(1)), route[1], None)));
        }
        Ok(offers)
    }
}
