//! Offering help with a roll.

use super::{
    CombatChangeKind, CombatRefusal,
    participants::{Combatants, Participant},
    shown::ParticipantName,
};
use crate::{
    rules::combat::MAX_HELP,
    table::{
        Person, Result, Tx,
        rolls::help::{Helper, OfferedHelp},
    },
};

pub struct AssistOutcome {
    pub helper: ParticipantName,
    pub helped: ParticipantName,
    /// From all helpers so far.
    pub bonus: usize,
    /// The helper or the one helped is hidden.
    pub is_private: bool,
}

pub async fn offer(
    tx: &mut Tx<'_>,
    helper: Option<&str>,
    name: Option<&str>,
    player: Option<&Person>,
) -> Result<AssistOutcome> {
    let combatants = Combatants::read(tx).await?;
    let helper = combatants.actor(tx, helper).await?;
    let helped = match (name, player) {
        (Some(name), _) => combatants.find_one(tx, name, false).await?,
        (None, Some(player)) => {
            Participant { name: player.name.clone(), owner: Some(player.clone()), ..Participant::default() }
        }
        (None, None) => return Err(CombatRefusal::NeedsTarget.into()),
    };
    offer_between(tx, &combatants, helper, helped).await
}

pub(super) async fn offer_between(
    tx: &mut Tx<'_>,
    combatants: &Combatants,
    helper: Participant,
    helped: Participant,
) -> Result<AssistOutcome> {
    let owner = |who: &Participant| who.owner.as_ref().map(|owner| owner.id.0);
    if helper == helped || helped.is_only_a_name() && owner(&helper) == owner(&helped) {
        return Err(CombatRefusal::HelpingSelf.into());
    }
    let key = format!("{}/{}", tx.caller.channel, helped.sheet.map(|id| id.0).or(owner(&helped)).unwrap_or(0));
    let OfferedHelp(mut helpers) = tx.get(&key).await?.unwrap_or_default();
    if helpers.len() >= MAX_HELP {
        return Err(CombatRefusal::TooManyHelpers.into());
    } else if helpers.iter().any(|earlier| **earlier == helper.name) {
        return Err(CombatRefusal::CountedTwice { name: helper.name }.into());
    }
    helpers.push(Helper::from(&helper));
    let bonus = helpers.len();
    tx.label_change(CombatChangeKind::Assist, None);
    tx.put(key, &OfferedHelp(helpers))?;
    let is_private = helper.is_hidden() || helped.is_hidden();
    Ok(AssistOutcome {
        helper: combatants.name_for_referee(tx, &helper).await?,
        helped: combatants.name_for_referee(tx, &helped).await?,
        bonus,
        is_private,
    })
}

impl From<&Participant> for Helper {
    fn from(who: &Participant) -> Self {
        match who.owner.as_ref().filter(|_| !who.npc) {
            Some(owner) => Self::Player(Person { id: owner.id, name: who.name.clone() }),
            None => Self::Named(who.name.clone()),
        }
    }
}
