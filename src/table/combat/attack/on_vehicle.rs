//! What vehicles add to an attack: the one that is attacked, and the one that the attacker is in.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::prepare::AttackRequest;
use crate::{
    rules::{
        combat::{
            mark::MarkLabel,
            situation::{AttackModifierReason, Circumstance},
        },
        sheet::{gear::Item, weapon::Weapon},
        skill::Skill,
        vehicle::{
            Component,
            figures::{Facing, VehicleFeature},
            hit::VehiclePart,
        },
    },
    table::{
        Result, Tx, VehicleId,
        characters::Character,
        combat::participants::Participant,
        vehicles::{Vehicle, VehicleRefusal},
    },
};

#[derive(Default)]
pub(super) struct VehicleReading {
    /// These apply to a ranged attack.
    pub circumstances: Vec<Circumstance>,
    /// Every range counts as short.
    pub has_fire_control: bool,
    /// Of a vehicle that is attacked. `None` if that must be asked.
    pub facing: Option<Facing>,
}

impl VehicleReading {
    /// `typed` is the attack's situation.
    pub async fn of(
        tx: &Tx<'_>,
        request: &AttackRequest<'_>,
        (shooter, item, weapon): (Option<&Character>, Option<&Item>, &Weapon),
        target: &Participant,
        typed: &BTreeSet<Circumstance>,
    ) -> Result<Self> {
        let AttackRequest { order, combatants, attacker, .. } = *request;
        let mut reading = Self::default();
        let is_moving = |id: VehicleId| {
            combatants
                .vehicle(id)
                .is_some_and(|vehicle| vehicle.marks.contains(&MarkLabel::Circumstance(Circumstance::Moving)))
        };
        if let Some(shooter) = shooter
            && let Some((own, _)) = Vehicle::of(tx, shooter).await?
        {
            let is_mounted = item.is_some_and(|item| shooter.mounted.contains(&item.id));
            let is_main = is_mounted && own.sheet.weapons().next().map(|main| main.id) == item.map(|item| item.id);
            reading.has_fire_control = is_main && own.sheet.works(Component::FireControl);
            let is_steady = reading.has_fire_control || is_main && own.sheet.has(VehicleFeature::Stabilizer);
            reading.circumstances.extend(is_mounted.then_some(Circumstance::Mounted));
            reading.circumstances.extend((is_moving(own.id) && !is_steady).then_some(Circumstance::FromVehicle));
        }
        let rides =
            combatants.get(target).and_then(|target| target.aboard).is_some_and(|aboard| is_moving(aboard.vehicle));
        reading.circumstances.extend(rides.then_some(Circumstance::Moving));
        let facings = Circumstance::FACINGS.into_iter().filter(|(word, _)| typed.contains(word));
        let said = facings.map(|(_, facing)| facing).at_most_one().map_err(|_| VehicleRefusal::OneFacing)?;
        let Some(id) = target.vehicle else {
            let is_wrong = said.is_some() || order.called_part.is_some();
            return if is_wrong {
                Err(VehicleRefusal::WrongKindOfTarget { is_vehicle: false }.into())
            } else {
                Ok(reading)
            };
        };
        if order.called.is_some() || order.kill || order.target_armor.is_some() {
            return Err(VehicleRefusal::WrongKindOfTarget { is_vehicle: true }.into());
        }
        let sheet = Vehicle::load(tx, id).await?.sheet;
        let is_large = !sheet.has(VehicleFeature::Small) && weapon.skill == Skill::RangedCombat;
        reading.circumstances.extend(is_large.then_some(Circumstance::Large));
        let on_map = combatants
            .get(attacker)
            .zip(combatants.get(target))
            .and_then(|(own, other)| Facing::toward(own.position.hex?, other.position.hex?, other.position.faces?));
        let is_at_wheels = order.called_part == Some(VehiclePart::Wheels);
        let is_of_no_account = sheet.armor == [0; 3] || weapon.damage.is_none_or(|damage| damage == 0);
        reading.facing = said.or(on_map).or((is_at_wheels || is_of_no_account).then_some(Facing::Side));
        if is_at_wheels && reading.facing != Some(Facing::Side) {
            return Err(VehicleRefusal::WheelsNeedSide.into());
        }
        Ok(reading)
    }

    pub fn modifiers(&self, called: Option<VehiclePart>) -> impl Iterator<Item = (AttackModifierReason, i32)> + use<> {
        let facing = self.facing.map(|facing| (AttackModifierReason::Facing(facing), 0));
        facing.into_iter().chain(called.map(|part| (AttackModifierReason::CalledPart(part), -2)))
    }
}
