//! Answering a blow in close combat without asking the target.

use crate::{
    rules::combat::{
        StandingBlock,
        actions::{ActionsLeft, CombatAction},
    },
    table::{
        Result, Tx,
        characters::{self, Character},
        combat::{
            CombatChangeKind,
            participants::{Combatants, Participant},
        },
        fights::people,
    },
};

/// Whether the target blocks. `None` if they are to be asked.
pub(super) async fn answer(tx: &Tx<'_>, combatants: &Combatants, target: &Participant) -> Result<Option<bool>> {
    // Asking the one who is at the table costs no time.
    let is_present = !target.npc && target.owner.as_ref().is_some_and(|owner| owner.id == tx.caller.person.id);
    let usual = if tx.applies_at_once() && !is_present { StandingBlock::WithAction } else { StandingBlock::Ask };
    let Some(character) = target.character(tx).await? else {
        // There are no dice to block with.
        return Ok((usual != StandingBlock::Ask).then_some(false));
    };
    let in_fight = combatants.get(target);
    let is_standing = character.sheet().down().is_none() && in_fight.is_none_or(|own| !own.down);
    let has_action = in_fight.is_none_or(|own| {
        let after = ActionsLeft::after(&[&own.actions[..], &[CombatAction::Block]].concat());
        !own.suppressed && (!own.counts_actions || after != ActionsLeft::Exceeded)
    });
    Ok(match character.block.unwrap_or(usual) {
        StandingBlock::Ask => None,
        StandingBlock::Always => Some(is_standing),
        StandingBlock::WithAction => Some(is_standing && has_action),
        StandingBlock::Never => Some(false),
    })
}

/// Returns the characters for whom it was set.
pub async fn set(tx: &mut Tx<'_>, names: Option<&str>, answer: StandingBlock) -> Result<Vec<Character>> {
    let mut changed = Vec::new();
    for name in people::sheets(tx, names).await? {
        let mut character: Character = characters::own_any(tx, name.as_deref()).await?.of_game()?;
        character.block = Some(answer);
        character.save(tx)?;
        changed.push(character);
    }
    tx.label_change(CombatChangeKind::StandingBlock, None);
    tx.journal.private = true;
    Ok(changed)
}
