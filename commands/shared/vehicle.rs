//! The words and buttons for vehicles that several features use.

use crate::{
    commands::shared::map::words,
    discord::text::{bold, bold_entry, decimal, dotted, escape, escape_entry, join},
    i18n::t,
    rules::vehicle::{
        Seat, Stopped,
        figures::{Facing, FuelKind, VehicleFeature, VehicleFigures, VehicleModel},
        hit::VehiclePart,
        repair::RepairJob,
    },
    table::fights::vehicles::BoardVehicle,
};

/// The record is the vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum VehicleAction {
    GetIn,
    GetOut,
    /// On the board, for whoever is up.
    BailOut,
    /// A value is a seat, `exposed` or `shielded`.
    PickSeat,
    Refuel,
    RollDriving,
    /// These two have the record 0. A value is a pack's vehicle.
    PickVehicle,
    RollVehicle,
}

pub fn seat(seat: Seat) -> String {
    t!(vehicle_seat, seat = <&str>::from(seat))
}

pub fn facing(facing: Facing) -> String {
    t!(vehicle_facing, facing = <&str>::from(facing))
}

pub fn part(part: VehiclePart) -> String {
    t!(vehicle_part, part = <&str>::from(part))
}

pub fn fuel(kind: FuelKind) -> String {
    t!(vehicle_fuel_kind, kind = <&str>::from(kind))
}

pub fn stopped(cause: Stopped) -> String {
    t!(vehicle_stopped, cause = <&str>::from(cause))
}

pub fn features(figures: &VehicleFigures) -> impl Iterator<Item = String> {
    let wheels = (!figures.features.contains(&VehicleFeature::Tracks)).then_some("wheels");
    wheels.into_iter().chain(figures.features.iter().map(<&str>::from)).map(|feature| t!(vehicle_feature, feature))
}

pub fn speeds(figures: &VehicleFigures) -> String {
    let [combat, travel] =
        [figures.combat_speed, figures.travel_speed].map(|speed| format!("{}/{}", speed.on_road, speed.off_road));
    t!(vehicle_speeds, combat, travel)
}

pub fn model(VehicleModel { name, figures, weapons }: &VehicleModel) -> String {
    let tank = figures.fuel.map(|kind| {
        t!(vehicle_model_fuel, kind = fuel(kind), tank = decimal(figures.tank), liters = decimal(figures.fuel_use))
    });
    let rest = t!(
        vehicle_model_figures,
        reliability = figures.reliability,
        armor = join(figures.armor, "/"),
        cargo = figures.cargo,
        seats = figures.seats()
    );
    dotted(
        [bold_entry(name), rest, speeds(figures)]
            .into_iter()
            .chain(tank)
            .chain(weapons.iter().map(|name| escape_entry(name)))
            .chain(features(figures)),
    )
}

pub fn board_line(vehicle: &BoardVehicle) -> String {
    let place =
        vehicle.hex.map(|(hex, faces)| format!("{hex}, {}", t!(vehicle_faces, direction = words::direction(faces))));
    let people = vehicle.occupants.iter().map(|(name, own)| match own {
        Seat::Passenger | Seat::Cargo => escape(name),
        _ => format!("{} ({})", escape(name), seat(*own)),
    });
    let parts = [
        Some(format!("🚙 {}", bold(&vehicle.name))),
        vehicle.is_hidden.then(|| t!(fight_note_hidden)),
        place,
        vehicle.stopped.map(stopped),
        Some(join(people, ", ")).filter(|people| !people.is_empty()),
    ];
    dotted(parts.into_iter().flatten())
}

pub fn job(job: RepairJob) -> String {
    match job {
        RepairJob::Reliability => t!(vehicle_job, job = "reliability"),
        RepairJob::Armor(side) => t!(vehicle_armor_of, facing = facing(side)),
        RepairJob::Tank => t!(vehicle_job, job = "tank"),
        RepairJob::Component(component) => t!(vehicle_part, part = <&str>::from(component)),
        RepairJob::ConvertToAlcohol => t!(vehicle_job, job = "convert"),
        RepairJob::Strip => t!(vehicle_job, job = "strip"),
    }
}

pub fn repair_result(done: RepairJob, successes: u32) -> String {
    let kind = match done {
        _ if successes == 0 => "failed",
        RepairJob::Reliability | RepairJob::Armor(_) => "points",
        RepairJob::Tank | RepairJob::Component(_) => "works",
        RepairJob::ConvertToAlcohol => "converted",
        RepairJob::Strip => "stripped",
    };
    t!(vehicle_repair_result, kind, job = job(done), successes)
}
