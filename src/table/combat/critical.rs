//! A critical injury outside an attack.

use super::{CombatChangeKind, CombatRefusal, participants::Combatants, shown::ParticipantName};
use crate::{
    rules::{location::HitLocation, roll_table::RollTableRow},
    table::{CampaignId, Result, Tx, packs},
};

pub struct RolledInjury {
    pub campaign: CampaignId,
    pub location: HitLocation,
    /// The d10s, of which the highest counts.
    pub faces: Vec<u8>,
    pub result: u8,
    /// `None` if no pack describes it.
    pub row: Option<RollTableRow>,
    /// Whose sheet it went on.
    pub target: Option<ParticipantName>,
    pub is_private: bool,
}

/// Rolls the location too, unless it is given. With a `target`, the injury goes on their sheet.
pub async fn roll(
    tx: &mut Tx<'_>,
    target: Option<&str>,
    location: Option<HitLocation>,
    dice: u32,
) -> Result<RolledInjury> {
    let location = location.unwrap_or_else(|| HitLocation::of_d6(tx.dice.roll(6)));
    let faces = Vec::from_iter((0..dice).map(|_| tx.dice.roll(10)));
    let result = faces.iter().copied().max().unwrap_or(1);
    let is_hidden_table = packs::critical_table(tx, location).await?.hidden;
    if is_hidden_table {
        tx.require_referee()?;
    }
    let row = packs::critical_injury(tx, location, result.into()).await?;
    let mut injury =
        RolledInjury { campaign: tx.campaign, location, faces, result, row, target: None, is_private: is_hidden_table };
    let Some(target) = target else { return Ok(injury) };
    let combatants = Combatants::read(tx).await?;
    let who = combatants.find_one(tx, target, false).await?;
    who.need_control(tx).await?;
    let mut character = who.character(tx).await?.ok_or_else(|| CombatRefusal::NeedsSheet { name: who.name.clone() })?;
    injury.target = Some(combatants.name_for_referee(tx, &who).await?);
    // The table may not know of an NPC who is in no fight.
    injury.is_private |= who.is_hidden() || who.npc && who.combatant_ref.is_none() && !tx.is_solo();
    tx.label_change(CombatChangeKind::Injury, character.public_name());
    tx.journal.private = injury.is_private;
    character.sheet_mut().injure(RollTableRow::injury(location, result, injury.row.as_ref()));
    character.save(tx)?;
    Ok(injury)
}
