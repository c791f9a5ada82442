//! What an attack or a blast does to one target, and applying it.

use serde::{Deserialize, Serialize};

use super::{
    ChangeKind, CombatRefusal, Kind, Scene, Shown,
    attack::Stance,
    nerve::{self, Nerve},
    who::Who,
};
use crate::{
    rules::{
        combat::{
            hit::{Force, Hit},
            mark::CombatantState,
            situation::Cover,
        },
        location::Location,
        names::MAX_NAME,
        rating::Rating,
        roll_table::Row,
        sheet::{Down, MAX_CONDITIONS, condition::Condition, gear::Kit},
    },
    table::{Id, Person, Result, Tx, packs},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Blow {
    pub target: Who,
    pub force: Force,
    pub cover: Cover,
    /// All over, for a target with no sheet.
    pub armor: u32,
    pub blast: Option<Reach>,
    pub hits: Vec<Hit>,
    /// Each hit's critical injury, where a pack has it.
    pub injuries: Vec<Option<Row>>,
    pub kills: bool,
    pub suppresses: bool,
    pub corrected_by: Option<Person>,
    /// Someone has set its damage, location or suppression by hand.
    pub(super) overridden: bool,
    pub applied: bool,
    pub applied_by: Option<Person>,
    pub nerve: Option<Nerve>,
    /// What it left the target as.
    pub down: Option<Down>,
}

/// A blast at one target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reach {
    pub hexes: u32,
    pub prone: bool,
    /// `None` if it has faded out.
    pub power: Option<Rating>,
    pub faces: Vec<u8>,
}

async fn injury(tx: &Tx<'_>, location: Location, result: u8) -> Result<Option<Row>> {
    Ok(packs::critical_table(tx, location).await?.and_then(|table| table.row(result.into()).cloned()))
}

impl Blow {
    pub(super) fn new(target: Who, force: Force, cover: Cover, armor: u32) -> Self {
        Self { target, force, cover, armor, ..Self::default() }
    }

    pub fn has_effect(&self) -> bool {
        !self.hits.is_empty() || self.kills || self.suppresses
    }

    pub fn awaits_applying(&self) -> bool {
        self.has_effect() && !self.applied && !self.target.is_stranger()
    }

    /// Works the hits out in turn against the armor as it is now, and returns the gear, cover and
    /// sheetless armor that they leave.
    pub(super) async fn work_out(&mut self, tx: &mut Tx<'_>) -> Result<(Option<Kit>, Cover, u32)> {
        let mut kit = self.target.character(tx).await?.map(|it| it.sheet().gear.clone());
        let (mut cover, mut plain) = (self.cover, self.armor);
        self.injuries.clear();
        for hit in &mut self.hits {
            let mut none = 0;
            let armor = match &mut kit {
                Some(kit) => kit.armor_at(hit.location).map_or(&mut none, |armor| &mut armor.rating),
                None => &mut plain,
            };
            hit.work_out(self.force, *armor, cover.at(hit.location), tx.settings.rules.ablation, &mut *tx.dice);
            *armor -= u32::from(hit.outcome.armor.ablated);
            cover.rating -= u32::from(hit.outcome.cover.ablated);
            self.injuries.push(match hit.outcome.crit.iter().max() {
                Some(&result) => injury(tx, hit.location, result).await?,
                None => None,
            });
        }
        Ok((kit, cover, plain))
    }

    fn conditions(&self) -> impl Iterator<Item = Condition> {
        self.hits.iter().zip(&self.injuries).filter_map(|(hit, row)| {
            let result = hit.outcome.crit.iter().max()?;
            let named = row
                .as_ref()
                .and_then(|row| row.text.split(['.', ':', '·']).map(str::trim).find(|part| !part.is_empty()));
            let name = named.map_or_else(
                || format!("Critical {} {result}", hit.location),
                |name| name.chars().take(MAX_NAME).collect(),
            );
            Some(Condition {
                name,
                injury: true,
                effect: row.as_ref().map(|row| row.effect.clone()).unwrap_or_default(),
            })
        })
    }
}

/// Puts a blow on its target's sheet and on the board, and calls for the check that follows.
pub(super) async fn land(tx: &mut Tx<'_>, blow: &mut Blow, by: Option<Person>) -> Result<()> {
    let (kit, cover, armor) = blow.work_out(tx).await?;
    let damage: u32 = blow.hits.iter().map(|hit| hit.outcome.damage).sum();
    match (blow.target.character(tx).await?.zip(kit), blow.target.spot) {
        (Some((mut character, kit)), _) => {
            let sheet = character.sheet_mut();
            (sheet.gear, sheet.dead) = (kit, sheet.dead || blow.kills);
            sheet.suffer(damage, 0);
            let room = MAX_CONDITIONS.saturating_sub(sheet.conditions.len());
            blow.conditions().take(room).for_each(|injury| sheet.injure(injury));
            blow.down = sheet.down();
            character.save(tx)?;
        }
        (None, Some(spot)) if blow.kills => {
            blow.down = Some(Down::Dead);
            spot.mark(tx, CombatantState::Dead).await?;
        }
        (None, Some(spot)) => spot.hurt(tx, damage as i32).await?,
        (None, None) => {}
    }
    let mut stance = Stance::of(tx, &blow.target).await?;
    (stance.cover, stance.armor) = (if cover == blow.cover { stance.cover } else { cover }, armor);
    stance.keep(tx, &blow.target).await?;
    if let Some(spot) = blow.target.spot.filter(|_| blow.blast.is_some() && blow.suppresses) {
        spot.mark(tx, CombatantState::Prone).await?;
    }
    (blow.applied, blow.applied_by) = (true, by);
    if blow.suppresses && blow.down.is_none() {
        blow.nerve = Some(nerve::call_for(tx, &blow.target).await?);
    }
    Ok(())
}

/// Applies all that the seat may. `step` is the scene as the presser saw it.
pub async fn apply(tx: &mut Tx<'_>, id: Id, step: u64) -> Result<Shown> {
    let mut scene = Scene::load(tx, id).await?;
    let (mut refusal, mut killed) = (Some(CombatRefusal::Outdated), false);
    tx.call_it(ChangeKind::Apply, None);
    for blow in Vec::from_iter(scene.blows.iter_mut().filter(|blow| blow.awaits_applying() && scene.step == step)) {
        if tx.is_referee() || blow.target.is_played_by(tx).await? {
            land(tx, blow, Some(tx.seat.who.clone())).await?;
            (refusal, killed) = (None, killed || blow.kills);
        } else {
            refusal = refusal.map(|_| CombatRefusal::NotYours(blow.target.name.clone()));
        }
    }
    refusal.map_or(Ok(()), Err)?;
    if let (Kind::Attack(attack), true) = (&scene.kind, killed)
        && let Some(mut killer) = attack.attacker.character(tx).await?
    {
        killer.sheet_mut().suffer(0, 1);
        killer.save(tx)?;
    }
    scene.save(tx, ChangeKind::Apply).await
}
