//! Showing and replacing a whole sheet, taking its open rolls into account.

use crate::{
    rules::{
        game::AnySheet,
        names::{is_numbered_copy, numbered, same},
        sheet::FourthEditionSheet,
    },
    table::{
        Result, Tx,
        characters::{self, AnyCharacter, CharacterListing},
        rolls::{self, costs},
    },
};

/// Another player's sheet comes without its notes. Waiting costs that the caller may see are included.
/// One that `is_public` has neither.
pub async fn show(tx: &Tx<'_>, name: Option<&str>, is_public: bool) -> Result<AnyCharacter> {
    let mut character = if let Some(name) = name {
        characters::find_any(tx, name).await?
    } else {
        characters::own_any(tx, None).await?
    };
    if is_public && !tx.is_solo() || !character.is_controlled_by(tx) {
        character.sheet_mut().clear_notes();
    }
    let Ok(fourth) = character.clone().of_game::<FourthEditionSheet>() else { return Ok(character) };
    let waiting = if is_public { Vec::new() } else { costs::waiting(tx, &fourth).await? };
    *character.sheet_mut() = costs::with_waiting_costs(fourth.sheet(), &waiting).into();
    Ok(character)
}

/// Replaces the sheet of the caller's own character of that name, and says whether it did. Otherwise it is as
/// [`characters::create`], but a taken name gets a number. A player's NPC becomes their character.
pub async fn import(tx: &mut Tx<'_>, name: &str, npc: bool, mut sheet: AnySheet) -> Result<(AnyCharacter, bool)> {
    let npc = npc && tx.is_referee();
    let others = characters::listed(tx, npc).await?;
    let is_own = |listed: &&CharacterListing| listed.owner.as_ref().is_none_or(|owner| owner.id == tx.caller.person.id);
    let own = || others.iter().filter(is_own);
    let earlier = own()
        .find(|listed| same(&listed.name, name))
        .or_else(|| own().find(|listed| is_numbered_copy(&listed.name, name)));
    if let Some(earlier) = earlier
        && let Some(earlier) = AnyCharacter::read(tx, earlier.id).await?
        && earlier.sheet().game() == sheet.game()
    {
        if let Ok(mut fourth) = earlier.clone().of_game::<FourthEditionSheet>() {
            for &weapon in earlier.shots.keys() {
                rolls::close_open_shot(tx, &mut fourth, weapon).await?;
            }
        }
        if let (AnySheet::Fourth(new), AnySheet::Fourth(old)) = (&mut sheet, earlier.sheet()) {
            // Rolls whose costs wait still find their items.
            new.gear.take_ids_from(&old.gear);
        }
        let character = earlier.with_sheet(sheet);
        tx.label_change(characters::CharacterChangeKind::Import, character.public_name());
        character.save(tx)?;
        return Ok((character, true));
    }
    let name = numbered(name, |name| others.iter().any(|listed| same(&listed.name, name)));
    Ok((characters::create(tx, &name, npc, sheet).await?, false))
}
