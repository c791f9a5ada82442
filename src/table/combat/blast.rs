//! An explosion against several targets.

use super::{
    ChangeKind, CombatRefusal, Kind, Scene, Shown,
    attack::{Stance, stance},
    blows::{Blow, Reach},
    who::Field,
};
use crate::{
    rules::{
        combat::{
            blast_power,
            hit::{Force, Hit},
            situation::{Cover, Extent},
        },
        pool::Pool,
        rating::Rating,
        roll::Check,
    },
    table::{Result, Tx},
};

const MAX_TARGETS: usize = 20;

/// Cover is no help in the center hex. Elsewhere, cover that the blast can't pierce spares the check.
pub(super) fn shelter(blow: &mut Blow) {
    let Some(reach) = &blow.blast else { return };
    if reach.hexes == 0 {
        blow.cover = Cover::default();
    }
    blow.suppresses = reach.power.is_some() && !blow.force.is_stopped_by(blow.cover.rating);
}

/// `rings` lists the names at each distance in hexes. With no `power`, it is the last explosive's here.
pub async fn begin(
    tx: &mut Tx<'_>,
    power: Option<Rating>,
    rings: [Option<&str>; 4],
    cover: (Option<Extent>, Option<u32>),
) -> Result<Shown> {
    let thrown = Scene::recent(tx).await?.into_iter().find_map(|scene| match scene.kind {
        Kind::Attack(attack) if attack.blast.is_some() || attack.blast_only => Some(attack.blast),
        _ => None,
    });
    let (power, field) = (power.or(thrown.flatten()).ok_or(CombatRefusal::NeedsPower)?, Field::read(tx).await?);
    let mut blows: Vec<Blow> = Vec::new();
    for (names, hexes) in rings.into_iter().zip(0..) {
        for target in field.list(tx, names.unwrap_or_default(), true).await? {
            target.need_no_gear(tx).await?;
            if blows.iter().any(|blow| blow.target == target) {
                return Err(CombatRefusal::Twice(target.name).into());
            } else if blows.len() == MAX_TARGETS {
                return Err(CombatRefusal::TooManyTargets(MAX_TARGETS).into());
            }
            let (stance, prone) = (Stance::of(tx, &target).await?, field.get(&target).is_some_and(|it| it.prone));
            let power = blast_power(power, hexes, prone);
            let roll =
                power.map(|power| Check::new(Pool::new(power, Some(power))).roll(tx.settings.rules, &mut *tx.dice));
            let bonus = roll.as_ref().and_then(|roll| roll.successes().checked_sub(1));
            let force = power.map(Force::of_blast).unwrap_or_default();
            let mut blow = Blow::new(target, force, stance::amended(stance.cover, cover.0, cover.1)?, stance.armor);
            blow.blast = Some(Reach {
                hexes,
                prone,
                power,
                faces: roll.iter().flat_map(|it| it.dice()).map(|die| die.face).collect(),
            });
            blow.hits.extend(bonus.map(|bonus| Hit::new(None, bonus, &mut *tx.dice)));
            shelter(&mut blow);
            blow.work_out(tx).await?;
            blows.push(blow);
        }
    }
    if blows.is_empty() {
        return Err(CombatRefusal::NeedsTarget.into());
    }
    Scene::begin(tx, Kind::Blast(power), blows).await?.save(tx, ChangeKind::Attack).await
}
