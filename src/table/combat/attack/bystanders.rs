//! Whom an attack on a map reaches besides its target: friends in the line of fire, and those within its blast.

use serde::{Deserialize, Serialize};

use super::SceneAttack;
use crate::{
    limits::TARGETS_PER_BLAST,
    rules::{
        combat::hit::Hit,
        map::{hex::MapHex, movement},
        options::is_default,
    },
    table::{
        Result, Tx,
        combat::{
            blast,
            outcomes::{self, TargetOutcome},
            participants::{Combatants, Participant},
        },
        fights::{maps, panels::MemberRef},
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::table::combat) struct MapShot {
    pub from: MapHex,
    pub to: MapHex,
    #[serde(skip_serializing_if = "is_default")]
    pub leaves_smoke: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub landing: Option<Landing>,
    /// The two d6s of a miss past friends, and which of them it may hit.
    #[serde(skip_serializing_if = "is_default")]
    pub stray: Option<([u8; 2], usize)>,
    /// The hidden whom its blast reached. Their results are applied at once, so that the table waits for nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<TargetOutcome>,
}

/// Where an explosive or smoke came down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    At(MapHex),
    OffMap,
}

/// Each friend checks for suppression. On a miss, one 6 of two d6s hits one of them, and a second adds 1 damage.
pub(super) async fn fire_past_friends(
    tx: &mut Tx<'_>,
    shot: &mut MapShot,
    friends: &mut [TargetOutcome],
    has_missed: bool,
) -> Result<()> {
    if has_missed && shot.stray.is_none() && !friends.is_empty() {
        let faces = [tx.dice.roll(6), tx.dice.roll(6)];
        let needs_pick = faces.contains(&6) && friends.len() > 1;
        shot.stray = Some((faces, if needs_pick { tx.dice.number(friends.len() as u32) as usize - 1 } else { 0 }));
    }
    for (at, friend) in friends.iter_mut().enumerate() {
        let faces = shot.stray.filter(|&(_, victim)| has_missed && victim == at).map(|(faces, _)| faces);
        match faces.into_iter().flatten().filter(|&face| face == 6).count().checked_sub(1) {
            Some(bonus) if friend.hits.is_empty() => friend.hits.push(Hit::new(None, bonus as u32, &mut *tx.dice)),
            Some(_) => {}
            None => friend.hits.clear(),
        }
        friend.suppresses = true;
        friend.work_out(tx).await?;
    }
    Ok(())
}

/// Lands an explosive or smoke, once, and adds the blast's victims to the `targets`.
pub(super) async fn land(tx: &mut Tx<'_>, attack: &mut SceneAttack, targets: &mut Vec<TargetOutcome>) -> Result<()> {
    let combatants = Combatants::read(tx).await?;
    let is_same_fight = combatants.get(&attack.attacker).is_some();
    let (Some(shot), Some(battlefield)) = (&mut attack.shot, &combatants.battlefield) else { return Ok(()) };
    if shot.landing.is_some() || !is_same_fight {
        return Ok(());
    }
    let center = attack.scatter.map_or(shot.to.axial(), |dice| movement::landing(shot.from, shot.to, dice));
    let hex = MapHex::of(center).filter(|&hex| battlefield.map.size().contains(hex));
    shot.landing = Some(hex.map_or(Landing::OffMap, Landing::At));
    if let Some(hex) = hex.filter(|_| shot.leaves_smoke) {
        maps::add_smoke(tx, hex).await?;
    }
    let Some(power) = attack.blast else { return Ok(()) };
    let mut reached = blast::reached(&combatants, center, power);
    // What explodes inside a vehicle has reached it and those aboard already.
    for entered in
        targets.iter().filter(|outcome| outcome.has_penetrated()).filter_map(|outcome| outcome.target.vehicle)
    {
        let is_aboard = |who: &Participant| {
            combatants.get(who).and_then(|who| who.aboard).is_some_and(|aboard| aboard.vehicle == entered)
        };
        reached.retain(|(who, _)| who.vehicle != Some(entered) && !is_aboard(who));
    }
    let (hidden, mut in_sight): (Vec<_>, Vec<_>) = reached.into_iter().partition(|(who, _)| who.is_hidden());
    let room = TARGETS_PER_BLAST.saturating_sub(targets.len() - 1);
    attack.awaits_blast = in_sight.len() > room;
    in_sight.truncate(room);
    attack.blasted.extend(in_sight.iter().chain(&hidden).filter_map(|(who, _)| who.combatant_ref).map(MemberRef::from));
    for (who, hexes) in in_sight.into_iter().chain(hidden) {
        let mut outcome = blast::roll_against(tx, &combatants, power, who, hexes, (None, None)).await?;
        // Nobody checks twice for one attack.
        for earlier in targets.iter_mut().filter(|earlier| earlier.target == outcome.target && earlier.suppresses) {
            earlier.suppresses = !outcome.suppresses || outcome.target.is_hidden();
            outcome.suppresses &= !earlier.suppresses;
        }
        if !outcome.target.is_hidden() {
            targets.push(outcome);
            continue;
        } else if outcome.has_effect() {
            outcomes::apply_to_target(tx, &mut outcome, None).await?;
        }
        shot.unseen.push(outcome);
    }
    Ok(())
}
