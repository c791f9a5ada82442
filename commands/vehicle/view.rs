//! A vehicle's sheet, and what is said when it changes.

use itertools::Itertools;
use strum::VariantArray;

use super::VehicleAction;
use crate::{
    commands::{
        base::Response,
        gear,
        shared::{turn, vehicle as words},
    },
    discord::{
        control::Control,
        message::{Button, Card, MENU_OPTIONS, Menu, Reply},
        text::{bold, bold_entry, clip, decimal, dotted, escape, join, labelled},
    },
    i18n::t,
    language::entry_name,
    rules::{
        sheet::gear::{Item, Weight},
        vehicle::{
            Place, Seat, VehicleSheet,
            figures::{Facing, VehicleModel},
            repair::RepairJob,
        },
    },
    table::{
        CampaignId, VehicleId,
        combat::turn::driving::Drove,
        vehicle_actions::{ShownVehicle, seats::SeatChange},
        vehicles::Vehicle,
    },
};

pub const EXPOSED: &str = "exposed";
pub const SHIELDED: &str = "shielded";
/// `/gear list` has the whole cargo.
const CARGO_CHARS: usize = 600;

fn fuel(sheet: &VehicleSheet) -> Option<String> {
    let kind = words::fuel(sheet.fuel_kind()?);
    let left = sheet.hexes_left().map(|(on_road, off_road)| t!(vehicle_hexes_left, on_road, off_road));
    Some(dotted(
        [t!(vehicle_fuel, fuel = decimal(sheet.fuel), tank = decimal(sheet.tank()), kind)].into_iter().chain(left),
    ))
}

fn place(place: Place) -> String {
    join([words::seat(place.seat)].into_iter().chain(place.is_exposed.then(|| t!(vehicle_exposed))), ", ")
}

fn armor(sheet: &VehicleSheet) -> String {
    let side = |&facing: &Facing| match (sheet.armor_at(facing), sheet.figures.armor[facing as usize]) {
        (now, most) if now < most => format!("{} {now}/{most}", words::facing(facing)),
        (now, _) => format!("{} {now}", words::facing(facing)),
    };
    t!(vehicle_armor, sides = dotted(Facing::VARIANTS.iter().map(side)))
}

fn cargo(shown: &ShownVehicle) -> Vec<String> {
    let sheet = &shown.vehicle.sheet;
    let (load, capacity) = sheet.load(&Vec::from_iter(shown.occupants.iter().map(|(_, place)| place.seat)));
    let item = |item: &Item| {
        let name = gear::view::name_and_count(item);
        if sheet.outside.contains(&item.id) { t!(vehicle_outside, name) } else { name }
    };
    let is_overloaded = load > Weight(u64::from(capacity) * 1000);
    let items = Some(clip(&join(sheet.cargo().map(item), ", "), CARGO_CHARS)).filter(|items| !items.is_empty());
    [t!(vehicle_cargo, load = decimal(load), capacity, is_overloaded)].into_iter().chain(items).collect()
}

fn card(shown: &ShownVehicle) -> Card {
    let Vehicle { name, sheet, is_starter, is_enemy, .. } = &shown.vehicle;
    let reliability = t!(vehicle_reliability, now = sheet.reliability, most = sheet.figures.reliability);
    let mut lines = vec![
        dotted([reliability].into_iter().chain(sheet.stopped().map(|cause| format!("⚠ {}", words::stopped(cause))))),
        armor(sheet),
    ];
    lines.extend(fuel(sheet));
    lines.push(words::speeds(&sheet.figures));
    let parts = sheet.repairs().into_iter().filter(|job| matches!(job, RepairJob::Tank | RepairJob::Component(_)));
    lines.extend(
        Some(parts.map(words::job).join(", "))
            .filter(|parts| !parts.is_empty())
            .map(|parts| t!(vehicle_damaged, parts)),
    );
    lines.extend(sheet.weapons().map(|weapon| {
        let worn = weapon
            .reliability
            .filter(|own| own.now < own.max)
            .map(|own| t!(gear_reliability, now = own.now, best = own.max));
        let jammed = weapon.weapon.as_ref().is_some_and(|weapon| weapon.jammed).then(|| t!(gear_jammed));
        dotted(
            [format!("🔫 {}", bold_entry(&weapon.name))]
                .into_iter()
                .chain(weapon.magazine().map(gear::view::rounds))
                .chain(worn)
                .chain(jammed),
        )
    }));
    lines.extend(cargo(shown));
    let seated = shown.occupants.iter().filter(|(_, place)| place.seat != Seat::Cargo).count();
    lines.push(t!(vehicle_seats, seated, seats = sheet.figures.seats()));
    lines.extend(shown.occupants.iter().map(|(name, own)| format!("• {}", labelled(escape(name), place(*own)))));
    lines.extend(shown.unknown_weapons.iter().map(|name| t!(vehicle_unknown_weapon_left_off, name = bold(name))));
    let marks = [is_enemy.then(|| t!(vehicle_enemys)), is_starter.then(|| t!(vehicle_starter))];
    Card {
        footer: dotted(words::features(&sheet.figures).chain(marks.into_iter().flatten())),
        ..Card::new(escape(name), lines)
    }
}

pub fn sheet(shown: &ShownVehicle) -> Reply {
    let Vehicle { id, sheet, is_enemy, .. } = &shown.vehicle;
    let control = |action: VehicleAction| Control::new(action, shown.campaign, *id, 0);
    let seats = Seat::VARIANTS
        .iter()
        .filter(|&&seat| sheet.is_free(seat, &[]))
        .map(|&seat| (t!(vehicle_choice_seat, seat = <&str>::from(seat)), <&str>::from(seat).to_owned()));
    let hatch = [(t!(vehicle_choice_exposed), EXPOSED.to_owned()), (t!(vehicle_choice_shielded), SHIELDED.to_owned())];
    let options = seats.chain(hatch.into_iter().filter(|_| !sheet.exposes(Seat::Driver))).collect();
    let menu =
        Menu { control: control(VehicleAction::PickSeat), placeholder: t!(vehicle_pick_seat), options, picks: 1..=1 };
    let mut buttons = vec![
        Button::new(t!(vehicle_button_in), control(VehicleAction::GetIn)),
        Button::new(t!(vehicle_button_out), control(VehicleAction::GetOut)),
    ];
    buttons.extend(sheet.figures.fuel.map(|_| Button::new(t!(vehicle_button_refuel), control(VehicleAction::Refuel))));
    Reply { buttons, menus: vec![menu], ..Reply::from(card(shown)) }.privately(*is_enemy)
}

pub fn seat_change(change: &SeatChange) -> Reply {
    let vehicle = bold(&change.vehicle.vehicle.name);
    let line = |(name, own): &(String, Option<Place>)| match own {
        Some(own) => t!(vehicle_seated, name = bold(name), vehicle = &vehicle, place = place(*own)),
        None => t!(vehicle_got_out, name = bold(name), vehicle = &vehicle),
    };
    let left = change.left.filter(|_| change.people.len() == 1).map(turn::actions_left);
    Reply::public(clip(&join(change.people.iter().map(line).chain(left), "\n"), 1900)).privately(change.is_secret)
}

/// The sheet shows the change. In a fight, where it takes an action, a line says so too.
pub fn after_press(change: &SeatChange) -> Response {
    Response::update(sheet(&change.vehicle)).and(change.left.map(|_| seat_change(change)))
}

pub fn fuelled(vehicle: &Vehicle) -> Reply {
    Reply::public(dotted([bold(&vehicle.name)].into_iter().chain(fuel(&vehicle.sheet)))).privately(vehicle.is_enemy)
}

pub fn drove(Drove { campaign, driver, vehicle, left, is_secret }: &Drove) -> Reply {
    let speed = vehicle.sheet.figures.combat_speed;
    let text = t!(
        vehicle_drives,
        name = bold(driver),
        vehicle = bold(&vehicle.name),
        on_road = speed.on_road,
        off_road = speed.off_road
    );
    let roll = Button::new(
        t!(vehicle_button_roll_driving),
        Control::new(VehicleAction::RollDriving, *campaign, vehicle.id, 0),
    );
    Reply { buttons: vec![roll], ..Reply::public(join([text].into_iter().chain(left.map(turn::actions_left)), "\n")) }
        .privately(*is_secret)
}

pub fn picker(campaign: CampaignId, models: &[VehicleModel]) -> Reply {
    let control = |action: VehicleAction| Control::new(action, campaign, VehicleId(0), 0);
    let option = |model: &VehicleModel| {
        (t!(vehicle_choice_model, name = entry_name(&model.name), seats = model.figures.seats()), model.name.clone())
    };
    let options = Vec::from_iter(models.iter().take(MENU_OPTIONS).map(option));
    if options.is_empty() {
        return Reply::private(t!(vehicle_no_models));
    }
    Reply {
        menus: vec![Menu {
            control: control(VehicleAction::PickVehicle),
            placeholder: t!(vehicle_pick_model),
            options,
            picks: 1..=1,
        }],
        buttons: vec![Button::new(t!(vehicle_button_roll), control(VehicleAction::RollVehicle)).primary()],
        ..Reply::private(t!(vehicle_pick_or_roll, has_more = models.len() > MENU_OPTIONS))
    }
}
