//! What a typed roll would be, without making it.

use super::{Request, help};
use crate::{
    rules::{
        notation::{MAX_AMMO_DICE, Typed},
        options::Rules,
        roll::Check,
        sheet::{
            prepare::{Prepared, Source},
            weapon::most_ammo_dice,
        },
    },
    table::{Result, Tx, macros},
};

pub struct Prospect {
    pub check: Check,
    pub rules: Rules,
    /// The most ammo dice that this shot could take.
    pub most_ammo: u8,
    /// The part of the modifier that helpers have offered.
    pub help: i32,
    pub sheet: Option<Drawn>,
}

/// The sheet that the dice would come from.
pub struct Drawn {
    pub name: String,
    /// Its figures are for referees alone.
    pub npc: bool,
    pub sources: Vec<Source>,
}

impl Prospect {
    pub fn typed(check: Check, rules: Rules) -> Self {
        Self { check, rules, most_ammo: MAX_AMMO_DICE, help: 0, sheet: None }
    }
}

/// It is refused whenever the roll itself would be.
pub async fn prospect(tx: &Tx<'_>, dice: &str, character: Option<&str>, with: Option<&str>) -> Result<Prospect> {
    let (notation, rules) = (&macros::read(tx, Typed { dice, ..Typed::default() }).await?, tx.settings.rules);
    let drawn = Request { notation, character, with }.prepare(tx).await?;
    let helpers = help::waiting(tx, drawn.as_ref().map(|(character, _)| character.id), notation).await?;
    let mut prospect = match drawn {
        None => Prospect::typed(notation.check()?, rules),
        Some((character, Prepared { check, sources, item })) => {
            let rof = item.and_then(|item| character.sheet().gear.get(item.id)?.weapon.as_ref()?.rof);
            let most = most_ammo_dice(rof, check.shot.and_then(|shot| shot.loaded), rules.ammo_spent);
            Prospect {
                most_ammo: u8::try_from(most).unwrap_or(MAX_AMMO_DICE),
                sheet: Some(Drawn { npc: character.is_npc(), name: character.name.clone(), sources }),
                ..Prospect::typed(check, rules)
            }
        }
    };
    prospect.help = helpers.len() as i32;
    prospect.check.modifier += prospect.help;
    Ok(prospect)
}
