//! What the map says of an attack, if the attacker and the target are both on it.

use std::collections::BTreeSet;

use crate::{
    limits::TARGETS_PER_BLAST,
    rules::{
        combat::situation::{AttackModifierReason, Circumstance, RangeBand},
        map::{
            hex::MapHex,
            sight::{SightLine, SightObstacle},
            terrain::Terrain,
        },
        sheet::weapon::{Weapon, WeaponClass},
    },
    table::{
        combat::participants::{Combatants, Participant},
        fights::links::Combatant,
    },
};

/// Why the map allows no attack.
#[derive(Clone, Copy, Debug)]
pub enum OutOfReach {
    Sight(SightObstacle),
    Range {
        hexes: u32,
        most: u32,
    },
    /// Close combat needs the same hex.
    Melee {
        hexes: u32,
    },
}

pub(in crate::table::combat) struct MapReading {
    pub from: MapHex,
    pub to: MapHex,
    line: SightLine,
    pub terrain: Terrain,
    is_downhill: bool,
    /// The target is a hex, or the weapon is one that is aimed at the target's hex.
    is_at_hex: bool,
    /// The end of the weapon's short range.
    range: Option<u32>,
    /// The attacker's own side, in the hexes that the shot crosses.
    pub friends: Vec<Participant>,
}

impl MapReading {
    pub fn of(combatants: &Combatants, attacker: &Participant, target: &Participant, weapon: &Weapon) -> Option<Self> {
        let battlefield = combatants.battlefield.as_ref()?;
        let map = &battlefield.map;
        let own = combatants.get(attacker)?;
        let other = combatants.get(target);
        let from = own.position.hex?;
        let to = match other {
            Some(other) => other.position.hex?,
            None => target.name.parse().ok().filter(|&hex| target.is_only_a_name() && map.size().contains(hex))?,
        };
        let is_friend =
            |friend: &&Combatant| friend.npc == own.npc && !friend.hidden && !friend.dead && !friend.is_shielded();
        let friends = Vec::from_iter(
            combatants.in_fight.iter().filter(is_friend).filter_map(|friend| Some((friend.position.hex?, friend))),
        );
        let sight = battlefield.sight(own.prone || other.is_some_and(|other| other.prone));
        let line = map.sight_line(from, to, sight, &Vec::from_iter(friends.iter().map(|(hex, _)| *hex)));
        let in_line = friends.into_iter().filter(|(hex, _)| line.crossed.contains(hex)).take(TARGETS_PER_BLAST / 2);
        Some(Self {
            from,
            to,
            terrain: map.terrain(to),
            is_downhill: map.cell(from).is_hill && !map.cell(to).is_hill,
            is_at_hex: other.is_none() || weapon.class == Some(WeaponClass::Grenade) || weapon.only_explodes(),
            range: weapon.range.filter(|&range| range > 0),
            friends: in_line.map(|(_, friend)| friend.into()).collect(),
            line,
        })
    }

    pub const fn hexes(&self) -> u32 {
        self.from.distance(self.to)
    }

    /// `None` if the weapon's range is not known. A shot that is allowed beyond extreme range counts as extreme.
    pub fn band(&self) -> Option<RangeBand> {
        Some(RangeBand::at(self.hexes(), self.range?).unwrap_or(RangeBand::Extreme))
    }

    pub fn is_same_hex(&self) -> bool {
        self.from == self.to && !self.is_at_hex
    }

    /// What it adds to a ranged attack, apart from the same hex. What is `known` already takes its place.
    pub fn circumstances(&self, known: &BTreeSet<Circumstance>) -> Vec<Circumstance> {
        let has_terrain = self.is_at_hex || Circumstance::TERRAIN.iter().any(|terrain| known.contains(terrain));
        let of_line =
            [self.line.has_smoke.then_some(Circumstance::Smoke), self.is_downhill.then_some(Circumstance::HighGround)];
        let of_line = of_line.into_iter().flatten().filter(|_| !known.contains(&Circumstance::ClearLine));
        self.terrain.circumstance().filter(|_| !has_terrain).into_iter().chain(of_line).collect()
    }

    pub fn out_of_reach(&self, class: WeaponClass) -> Option<OutOfReach> {
        let hexes = self.hexes();
        if class == WeaponClass::Melee {
            return (hexes > 0).then_some(OutOfReach::Melee { hexes });
        }
        let most = self.range.map(|range| RangeBand::Extreme.end(range)).filter(|&most| hexes > most);
        most.map(|most| OutOfReach::Range { hexes, most }).or(self.line.obstacle.map(OutOfReach::Sight))
    }

    /// What goes before a ranged attack's modifiers.
    pub fn notes(&self, is_range_typed: bool) -> impl Iterator<Item = (AttackModifierReason, i32)> + use<> {
        let unknown = (self.range.is_none() && !is_range_typed).then_some(AttackModifierReason::UnknownRange);
        Some(self.hexes())
            .filter(|&hexes| hexes > 0)
            .map(AttackModifierReason::Distance)
            .into_iter()
            .chain(unknown)
            .map(|reason| (reason, 0))
    }
}

/// For an attack by or on someone hidden: the modifiers that could tell where they are become one.
pub(super) fn hide_position(modifiers: &mut Vec<(AttackModifierReason, i32)>) {
    use AttackModifierReason as R;
    let tells = |(reason, _): &mut (R, i32)| match reason {
        R::Range(_) | R::Distance(_) | R::UnknownRange | R::Facing(_) => true,
        R::Other(Circumstance::SameHex | Circumstance::Smoke | Circumstance::HighGround) => true,
        R::Other(other) => Circumstance::TERRAIN.contains(other),
        _ => false,
    };
    let sum: i32 = modifiers.extract_if(.., tells).map(|(_, value)| value).sum();
    modifiers.splice(..0, (sum != 0).then_some((R::Position, sum)));
}
