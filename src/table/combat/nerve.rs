//! Suppression checks.

use serde::{Deserialize, Serialize};

use super::{
    ChangeKind, CombatRefusal, Kind, Scene, Shown,
    blows::Blow,
    who::{Field, Who},
};
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::Bounds,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        combat::mark::CombatantState,
        notation::Notation,
        pool::Pool,
        roll::Roll,
        sheet::prepare::{Source, Tool},
        skill::Stat,
    },
    table::{Id, Result, Tx, rolls::sheet::is_simple_npc},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Nerve {
    Due,
    Checked {
        held: bool,
        /// `None` for an NPC who fails without rolling.
        roll: Option<Box<Roll>>,
        sources: Vec<Source>,
        stress: bool,
        /// The stress incapacitated them.
        broke: bool,
    },
}

impl Blow {
    pub fn awaits_check(&self) -> bool {
        matches!(self.nerve, Some(Nerve::Due))
    }
}

/// Under a user's id: their checks are rolled without asking.
#[derive(Serialize, Deserialize)]
pub(in crate::table) struct Automatic;

impl Record for Automatic {
    const KIND: &'static str = "automatic-cuf";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Automatic);

pub async fn automate(tx: &mut Tx<'_>, on: bool) -> Result<()> {
    if on {
        tx.put(tx.seat.who.id, &Automatic)?
    } else {
        tx.delete::<Automatic>(tx.seat.who.id)
    }
    Ok(())
}

/// Rolls at once for an NPC and for a player who has asked for that; otherwise it is offered.
pub(super) async fn call_for(tx: &mut Tx<'_>, who: &Who) -> Result<Nerve> {
    let now = match who.character(tx).await?.map(|it| it.owner) {
        Some(Some(owner)) => tx.get::<Automatic>(owner.id).await?.is_some(),
        Some(None) => true,
        None => is_simple_npc(tx, who.npc),
    };
    if now { check(tx, who, &Notation::default(), None).await } else { Ok(Nerve::Due) }
}

async fn check(tx: &mut Tx<'_>, who: &Who, typed: &Notation, picked: Option<&Pool>) -> Result<Nerve> {
    let (mut roll, mut sources) = (None, Vec::new());
    if !is_simple_npc(tx, who.npc) {
        // The unit's morale helps only while someone else in it stands unsuppressed.
        let field = Field::read(tx).await?;
        let others = Vec::from_iter(field.0.iter().filter(|it| !it.npc && Some(it.spot) != who.spot));
        let alone =
            typed.alone || who.spot.is_some() && !others.is_empty() && others.iter().all(|it| it.suppressed || it.down);
        let notation = Notation { stat: Some(Stat::Cuf), alone, unpushable: true, ..typed.clone() };
        let (prepared, _) = who.prepare(tx, &notation, picked, Tool::Hands).await?;
        (roll, sources) = (Some(Box::new(prepared.check.roll(tx.settings.rules, &mut *tx.dice))), prepared.sources);
    }
    let held = roll.as_ref().is_some_and(|roll| roll.successes() > 0);
    let (stress, mut broke) = (!held && roll.is_some(), false);
    if let Some(spot) = who.spot.filter(|_| !held) {
        spot.mark(tx, CombatantState::Prone).await?;
        spot.mark(tx, CombatantState::Suppressed).await?;
    }
    if let Some(mut character) = who.character(tx).await?.filter(|_| stress) {
        let standing = character.sheet().down().is_none();
        character.sheet_mut().suffer(0, 1);
        broke = standing && character.sheet().down().is_some();
        character.save(tx)?;
    }
    Ok(Nerve::Checked { held, roll, sources, stress, broke })
}

/// Rolls the seat's own first check that is due, or for a referee who has none, anyone's.
pub async fn answer(tx: &mut Tx<'_>, id: Id, alone: bool, picked: Option<&Pool>) -> Result<Shown> {
    let mut scene = Scene::load(tx, id).await?;
    let mut chosen = None;
    for (at, blow) in Vec::from_iter(scene.blows.iter().enumerate().filter(|(_, blow)| blow.awaits_check())) {
        if blow.target.is_played_by(tx).await? {
            chosen = Some(at);
            break;
        }
        chosen.get_or_insert(at);
    }
    let blow = &mut scene.blows[chosen.ok_or(CombatRefusal::Outdated)?];
    blow.target.need_control(tx).await?;
    blow.nerve = Some(check(tx, &blow.target, &Notation { alone, ..Notation::default() }, picked).await?);
    scene.save(tx, ChangeKind::Suppression).await
}

/// A check on its own, or the one that is waiting for that combatant.
pub async fn direct(tx: &mut Tx<'_>, name: Option<&str>, notation: &Notation) -> Result<Shown> {
    let who = Field::read(tx).await?.actor(tx, name).await?;
    let nerve = Some(check(tx, &who, notation, None).await?);
    for mut scene in Scene::recent(tx).await? {
        if let Some(blow) = scene.blows.iter_mut().find(|blow| blow.awaits_check() && blow.target.key() == who.key()) {
            blow.nerve = nerve;
            return scene.save(tx, ChangeKind::Suppression).await;
        }
    }
    let blow = Blow { target: who, applied: true, nerve, ..Blow::default() };
    Scene::begin(tx, Kind::Suppression, vec![blow]).await?.save(tx, ChangeKind::Suppression).await
}
