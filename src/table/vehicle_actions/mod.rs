//! What is done with vehicles. This file finds, shows and removes one.

pub mod figures;
pub mod fuel;
pub mod repair;
pub mod seats;

use crate::{
    rules::vehicle::{Place, figures::VehicleModel},
    table::{
        CampaignId, Result, Tx, VehicleId,
        fights::{acting, links},
        packs,
        vehicles::{Vehicle, VehicleChangeKind, VehicleListing},
    },
};

/// A vehicle as a command or a button names it.
#[derive(Clone, Copy)]
pub enum VehiclePick<'a> {
    /// With no name, the one that the caller's character is in, or the party's only one.
    Named(Option<&'a str>),
    Id(VehicleId),
}

impl VehiclePick<'_> {
    /// One whose figures the caller may see.
    async fn visible(self, tx: &Tx<'_>) -> Result<Vehicle> {
        let vehicle = match self {
            Self::Id(id) => Vehicle::load(tx, id).await?,
            Self::Named(None)
                if let Ok(own) = acting::any_character(tx, None).await
                    && let Some((vehicle, _)) = Vehicle::of(tx, &own).await? =>
            {
                vehicle
            }
            Self::Named(name) => Vehicle::find(tx, name).await?,
        };
        if vehicle.is_enemy { vehicle.controlled_by(tx).await } else { Ok(vehicle) }
    }

    async fn own(self, tx: &Tx<'_>) -> Result<Vehicle> {
        self.visible(tx).await?.controlled_by(tx).await
    }
}

pub struct ShownVehicle {
    pub campaign: CampaignId,
    pub vehicle: Vehicle,
    /// The party's sheet leaves out those who are hidden.
    pub occupants: Vec<(String, Place)>,
    /// The weapons of its model that no pack has.
    pub unknown_weapons: Vec<String>,
}

impl ShownVehicle {
    async fn of(tx: &Tx<'_>, vehicle: Vehicle) -> Result<Self> {
        let mut crew = vehicle.crew(tx).await?;
        if !vehicle.is_enemy && crew.iter().any(|(character, _)| character.is_npc()) {
            let hidden = links::hidden_sheets(tx).await?;
            crew.retain(|(character, _)| !hidden.contains(&character.id));
        }
        let occupants = crew.into_iter().map(|(character, place)| (character.name, place)).collect();
        Ok(Self { campaign: tx.campaign, vehicle, occupants, unknown_weapons: Vec::new() })
    }
}

pub async fn show(tx: &Tx<'_>, pick: VehiclePick<'_>) -> Result<ShownVehicle> {
    ShownVehicle::of(tx, pick.visible(tx).await?).await
}

pub async fn models(tx: &Tx<'_>) -> Result<Vec<VehicleModel>> {
    Ok(packs::vehicle_models(tx).await?.into_iter().map(|(model, _)| model).collect())
}

/// Its cargo goes with it, and those aboard are left on foot.
pub async fn remove(tx: &mut Tx<'_>, name: &str) -> Result<Vehicle> {
    let vehicle = VehiclePick::Named(Some(name)).own(tx).await?;
    vehicle.label_change(tx, VehicleChangeKind::RemoveVehicle);
    for (mut character, _) in vehicle.crew(tx).await? {
        seats::get_out(tx, &mut character).await?;
    }
    tx.delete::<Vehicle>(vehicle.id);
    tx.delete::<VehicleListing>(vehicle.id);
    Ok(vehicle)
}
