//! The Mobility rolls of a move: to go further, and to leave an enemy's hex.

use super::Acting;
use crate::{
    rules::{
        combat::situation::Cover,
        map::{
            hex::MapHex,
            movement::{BACKPACK_MODIFIER, stop_for},
            terrain::Terrain,
        },
        notation::Notation,
        sheet::prepare::{DiceSource, RollTool},
        skill::{Skill, Stat},
    },
    table::{
        Result, RollId, Tx,
        fights::{
            links::{self, Combatant, CombatantRef},
            maps::{self, MapRefusal, Position},
        },
        rolls::{RollPurpose, RollRecord, sheet},
    },
};

impl Acting {
    /// One roll stands for all who act. `terrain` is that in which the move began.
    pub(super) async fn roll_mobility(
        &self,
        tx: &mut Tx<'_>,
        purpose: RollPurpose,
        terrain: Option<Terrain>,
    ) -> Result<RollId> {
        let character = self.need_sheet()?;
        let notation = Notation { stat: Some(Stat::Skill(Skill::Mobility)), ..Notation::default() };
        let mut prepared = sheet::prepare(tx, character, &notation, RollTool::Hands)?;
        let has_backpack = character.sheet().gear.items.iter().any(|item| item.packed && item.count > 0);
        let of_terrain = terrain.map(|terrain| (DiceSource::Terrain(terrain), terrain.mobility()));
        let modifiers = of_terrain.into_iter().chain(has_backpack.then_some((DiceSource::Backpack, BACKPACK_MODIFIER)));
        for (source, value) in modifiers.filter(|(_, value)| *value != 0) {
            prepared.check.modifier += value;
            prepared.sources.push(source);
        }
        let (rolled, _) =
            RollRecord { purpose, ..sheet::throw(tx, character, prepared, &notation).await? }.store_new(tx).await?;
        apply(tx, &rolled.record).await?;
        Ok(rolled.id)
    }
}

/// Takes each runner on to their stop, unless they have moved since they had `earlier` successes.
pub(super) async fn go_further(
    tx: &mut Tx<'_>,
    runners: &[(CombatantRef, Vec<MapHex>)],
    earlier: u32,
    successes: u32,
) -> Result<()> {
    let mut positions = Vec::new();
    for who in links::combatants(tx).await? {
        let Some((_, stops)) = runners.iter().find(|(runner, _)| *runner == who.combatant_ref) else { continue };
        let hex = stop_for(stops, successes);
        if who.position.hex == stop_for(stops, earlier) {
            if hex != who.position.hex {
                who.combatant_ref.mark_cover(tx, Cover::default()).await?;
            }
            let goal = who.position.goal.filter(|&goal| Some(goal) != hex);
            positions.push((who.combatant_ref, Position { hex, goal, stops: Vec::new(), ..who.position }));
        }
    }
    maps::set_positions(tx, positions).await
}

/// A move can't be lengthened by a push once the mover has done something else in that round.
pub(in crate::table) async fn before_push(tx: &Tx<'_>, record: &RollRecord) -> Result<()> {
    let (RollPurpose::Run(runners) | RollPurpose::Drive(_, runners)) = &record.purpose else { return Ok(()) };
    let has_acted = |who: &Combatant| {
        runners.iter().any(|(runner, _)| *runner == who.combatant_ref)
            && who.actions.last().is_some_and(|last| !last.can_go_further())
    };
    if record.check_open().is_ok() && links::combatants(tx).await?.iter().any(has_acted) {
        Err(MapRefusal::ActedSinceMove.into())
    } else {
        Ok(())
    }
}

/// Runs when the roll is made, and again when it is pushed.
pub(in crate::table::combat) async fn apply(tx: &mut Tx<'_>, record: &RollRecord) -> Result<()> {
    let successes = record.roll.successes();
    match &record.purpose {
        RollPurpose::Run(runners) => go_further(tx, runners, record.roll.successes_before_push(), successes).await,
        RollPurpose::Drive(vehicle, drivers) => {
            super::driving::set_stuck(tx, *vehicle, successes == 0).await?;
            go_further(tx, drivers, record.roll.successes_before_push(), successes).await
        }
        RollPurpose::FreeVehicle(vehicle) if successes > 0 => super::driving::set_stuck(tx, *vehicle, false).await,
        RollPurpose::Retreat { mover, enemies } if record.roll.pushed == (successes > 0) => {
            let free_blow = (successes == 0).then_some(((*mover).into(), links::round(tx).await?));
            let mut all = links::combatants(tx).await?;
            all.retain(|who| enemies.contains(&who.combatant_ref) && (successes == 0 || who.may_strike_freely(*mover)));
            maps::set_positions(
                tx,
                all.into_iter().map(|who| (who.combatant_ref, Position { free_blow, ..who.position })).collect(),
            )
            .await
        }
        _ => Ok(()),
    }
}
