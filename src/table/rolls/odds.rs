//! What a typed roll would be, without making it.

use super::{RollRequest, help};
use crate::{
    limits::AMMO_DICE_PER_ROLL,
    rules::{
        notation::RollInput,
        options::Rules,
        roll::Check,
        sheet::{
            prepare::{DiceSource, PreparedRoll},
            weapon::most_ammo_dice,
        },
    },
    table::{Result, Tx, macros},
};

pub struct PlannedRoll {
    pub check: Check,
    pub rules: Rules,
    /// The most ammo dice that this shot could take.
    pub most_ammo: u8,
    /// The part of the modifier that helpers have offered.
    pub help: i32,
    pub sheet: Option<PlannedRollSheet>,
}

/// The sheet that the dice would come from.
pub struct PlannedRollSheet {
    pub name: String,
    /// Its figures are for referees alone.
    pub npc: bool,
    pub sources: Vec<DiceSource>,
}

impl PlannedRoll {
    pub fn typed(check: Check, rules: Rules) -> Self {
        Self { check, rules, most_ammo: AMMO_DICE_PER_ROLL, help: 0, sheet: None }
    }
}

/// Fails whenever making the roll would fail.
pub async fn plan_roll(tx: &Tx<'_>, dice: &str, character: Option<&str>, with: Option<&str>) -> Result<PlannedRoll> {
    let notation = &macros::read(tx, RollInput { dice, ..RollInput::default() }).await?;
    let rules = tx.settings.rules;
    let from_sheet = RollRequest { notation, character, with }.prepare(tx).await?;
    let helpers = help::waiting(tx, from_sheet.as_ref().map(|(character, _)| character.id), notation).await?;
    let mut prospect = match from_sheet {
        None => PlannedRoll::typed(notation.check()?, rules),
        Some((character, PreparedRoll { check, sources, item })) => {
            let rof = item.and_then(|item| character.sheet().gear.get(item.id)?.weapon.as_ref()?.rof);
            let most = most_ammo_dice(rof, check.shot.and_then(|shot| shot.loaded), rules.ammo_spent);
            PlannedRoll {
                most_ammo: u8::try_from(most).unwrap_or(AMMO_DICE_PER_ROLL),
                sheet: Some(PlannedRollSheet { npc: character.is_npc(), name: character.name.clone(), sources }),
                ..PlannedRoll::typed(check, rules)
            }
        }
    };
    prospect.help = helpers.len() as i32;
    prospect.check.modifier += prospect.help;
    Ok(prospect)
}
