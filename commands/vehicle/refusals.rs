//! Why something can't be done with a vehicle.

use crate::{
    commands::shared::vehicle as words,
    discord::text::{bold, clip, code, decimal, join},
    engine::Refusal,
    files::pack::vehicles::BadFigure,
    i18n::t,
    limits::VEHICLE_OCCUPANTS,
    table::vehicles::VehicleRefusal,
};

fn listed(names: &[String]) -> String {
    clip(&join(names.iter().map(|name| bold(name)), ", "), 600)
}

impl Refusal for VehicleRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Gone => t!(vehicle_gone),
            Self::Which { names } if names.is_empty() => t!(vehicle_none_yet),
            Self::Which { names } => t!(vehicle_which, names = listed(names)),
            Self::NeedsCharacter => t!(vehicle_needs_character),
            Self::UnknownModel { typed, options } => t!(
                vehicle_unknown_model,
                typed = code(typed),
                has_options = !options.is_empty(),
                options = listed(options)
            ),
            Self::NoModels => t!(vehicle_no_models),
            Self::Figure(BadFigure { field: Some((field, example)), typed }) => {
                t!(vehicle_bad_figure, field, example, typed = code(typed))
            }
            Self::Figure(BadFigure { field: None, typed }) => t!(vehicle_unknown_figure, typed = code(typed)),
            Self::MissingFigure { field } => t!(vehicle_missing_figure, field),
            Self::UnknownWeapon { name } => t!(vehicle_unknown_weapon, name = code(name)),
            Self::TooManyWeapons { limit } => t!(vehicle_too_many_weapons, limit),
            Self::EmptyEdit => t!(vehicle_empty_edit),
            Self::SeatTaken { vehicle, seat } => {
                t!(vehicle_seat_taken, vehicle = bold(vehicle), seat = <&str>::from(*seat))
            }
            Self::TooFewSeats { vehicle } => t!(vehicle_too_few_seats, vehicle = bold(vehicle)),
            Self::Full { vehicle } => t!(vehicle_full, vehicle = bold(vehicle), limit = VEHICLE_OCCUPANTS),
            Self::TooManyInFight { limit } => t!(vehicle_too_many_in_fight, limit),
            Self::NotAboard { name } => t!(vehicle_not_aboard, name = bold(name)),
            Self::TooFarToBoard { name, vehicle } => t!(vehicle_too_far, name = bold(name), vehicle = bold(vehicle)),
            Self::NotDriver { name, vehicle } => t!(vehicle_not_driver, name = bold(name), vehicle = bold(vehicle)),
            Self::NoDriver { vehicle } => t!(vehicle_no_driver, vehicle = bold(vehicle)),
            Self::Stopped { vehicle, cause } => {
                t!(vehicle_does_not_run, vehicle = bold(vehicle), cause = <&str>::from(*cause))
            }
            Self::HiddenAsCrew => t!(vehicle_hidden_as_crew),
            Self::BetweenPersonAndVehicle => t!(vehicle_between_targets),
            Self::GunnerReadies { name } => t!(vehicle_gunner_readies, name = bold(name)),
            Self::MustMove => t!(vehicle_must_move),
            Self::AlreadyRolled => t!(vehicle_already_rolled),
            Self::NotEmpty { vehicle } => t!(vehicle_not_empty, vehicle = bold(vehicle)),
            Self::AboveReliability { most } => t!(vehicle_above_reliability, most),
            Self::NoWayToDrive => t!(vehicle_no_way),
            Self::NotOnMap { vehicle } => t!(vehicle_not_on_map, vehicle = bold(vehicle)),
            Self::NoTank { vehicle } => t!(vehicle_no_tank, vehicle = bold(vehicle)),
            Self::NotLiters { typed } => t!(vehicle_not_liters, typed = code(typed)),
            Self::TankRoom { vehicle, fuel, tank } => {
                t!(vehicle_tank_room, vehicle = bold(vehicle), fuel = decimal(fuel), tank = decimal(tank))
            }
            Self::NoFuelAtHand { vehicle, kind } => {
                t!(vehicle_no_fuel_at_hand, vehicle = bold(vehicle), kind = words::fuel(*kind))
            }
            Self::NothingToRepair { vehicle, job: None } => t!(vehicle_nothing_to_repair, vehicle = bold(vehicle)),
            Self::NothingToRepair { vehicle, job: Some(job) } => {
                t!(vehicle_needs_no_job, vehicle = bold(vehicle), job = words::job(*job))
            }
            Self::NeedsPart => t!(vehicle_needs_part),
            Self::Shielded { name, vehicle } => t!(vehicle_shielded, name = bold(name), vehicle = bold(vehicle)),
            Self::WrongKindOfTarget { is_vehicle } => t!(vehicle_wrong_target, is_vehicle),
            Self::OneFacing => t!(vehicle_one_facing),
            Self::WheelsNeedSide => t!(vehicle_wheels_need_side),
        }
    }
}
