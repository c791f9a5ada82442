//! Worked examples of the rules. The faces are those of each example, and a 3 leaves the weather as it is.

use super::{
    events::{PersonNote, TravelEvent},
    rolls::RollKind,
    settings::{CampEncounterRate, EncounterRate, UpkeepPart},
    supplies::Supply,
    tasks::RollMode,
    terrain::TravelTerrain,
    *,
};
use crate::rules::{
    calendar::{Shift, Weather},
    dice::ScriptedDice,
    map::hex::Direction,
    sheet::{
        condition::Condition,
        gear::{Item, Reliability},
        hardship::{Hardship, Infection},
    },
    vehicle::figures::{FuelKind, Liters, Speed, VehicleFigures},
};

/// One traveler for each line of stats, with no encounters, and nothing counted but `parts`.
fn party(stats: &[&str], parts: &[UpkeepPart]) -> Expedition {
    let mut world = Expedition::default();
    (world.settings.encounters, world.settings.camp_encounters) = (EncounterRate::Off, CampEncounterRate::Off);
    world.settings.turned_off = UpkeepPart::VARIANTS.iter().copied().filter(|part| !parts.contains(part)).collect();
    for line in stats {
        world.party.travelers.push_mut(Traveler::default()).sheet.edit(line).unwrap();
    }
    world
}

fn with_truck(mut world: Expedition) -> Expedition {
    let figures = VehicleFigures {
        travel_speed: Speed { on_road: 9, off_road: 5 },
        fuel: Some(FuelKind::Diesel),
        tank: Liters(100_000),
        fuel_use: Liters(2000),
        passengers: 4,
        ..VehicleFigures::default()
    };
    world.party.vehicles.push(PartyVehicle {
        name: "Truck".into(),
        sheet: VehicleSheet::new(figures),
        week: VehicleWeek::Unused,
    });
    world
}

#[track_caller]
fn with_faces(world: &mut Expedition, faces: &[u32], play: impl FnOnce(&mut ShiftRun<'_>)) -> Vec<TravelEvent> {
    let (tables, mut dice) = (TravelTables::default(), ScriptedDice::new(faces.iter().copied()));
    let mut run = ShiftRun::new(world, &tables, &mut dice);
    play(&mut run);
    let events = run.log.0;
    assert_eq!(dice.finish(), Ok(()), "{events:?}");
    events
}

#[track_caller]
fn shift(world: &mut Expedition, activity: Activity, faces: &[u32]) -> Vec<TravelEvent> {
    with_faces(world, faces, |run| {
        for who in run.world.everyone() {
            run.world.roll_for(who, activity, RollMode::Automatic, run.dice);
        }
        run.run(activity);
    })
}

#[track_caller]
fn go(world: &mut Expedition, route: &str, faces: &[u32]) -> Vec<TravelEvent> {
    world.state.route.replace(route.parse().unwrap());
    shift(world, Activity::Moving, faces)
}

#[track_caller]
fn work(world: &mut Expedition, task: Task, faces: &[u32]) -> Vec<TravelEvent> {
    world.party.travelers[0].plan.tasks = [Some(task); 4];
    shift(world, Activity::Camp, faces)
}

/// Shows 3 on every die.
struct Threes;

impl Dice for Threes {
    fn number(&mut self, sides: u32) -> u32 {
        sides.min(3)
    }
}

fn pass_days(world: &mut Expedition, days: u32, rests: bool) {
    let tables = TravelTables::default();
    let mut dice = Threes;
    let mut run = ShiftRun::new(world, &tables, &mut dice);
    (0..4 * days).for_each(|_| run.pass_shift(rests));
}

fn sheet(world: &mut Expedition) -> &mut FourthEditionSheet {
    &mut world.party.travelers[0].sheet
}

fn dice_of(events: &[TravelEvent], wanted: RollKind) -> Vec<u8> {
    let rolls = events.iter().filter_map(|event| match event {
        TravelEvent::Rolled { kind, dice, .. } if *kind == wanted => Some(dice),
        _ => None,
    });
    rolls.flatten().map(|die| die.sides).collect()
}

#[test]
fn an_unfinished_hex_carries_over() {
    let mut world = party(&["int c"], &[]);
    go(&mut world, "road, woods, road", &[3]);
    assert_eq!((world.state.hexes, world.state.route.progress), (1, route::PARTS / 2));
    let events = shift(&mut world, Activity::Moving, &[6, 3]);
    assert_eq!((world.state.hexes, world.state.route.hexes()), (3, 0));
    assert!(events.contains(&TravelEvent::Party(PartyNote::Arrived)));
}

#[test]
fn the_third_and_fourth_shifts_are_forced_marches() {
    let mut world = party(&["str b, stamina c", "str a, stamina a"], &[UpkeepPart::Sleep]);
    go(&mut world, "20 road", &[3]);
    shift(&mut world, Activity::Moving, &[3]);
    let third = shift(&mut world, Activity::Moving, &[6, 2, 9, 9, 3]);
    assert_eq!(dice_of(&third, RollKind::ForcedMarch), [10, 8, 12, 12]);
    let fourth = shift(&mut world, Activity::Moving, &[5, 3, 9, 9, 3]);
    assert_eq!(dice_of(&fourth, RollKind::ForcedMarch), [8, 6, 10, 10]);
    assert!(fourth.contains(&TravelEvent::Person { who: 0, note: PersonNote::LeftBehind }));
    let marcher = &world.party.travelers[1].sheet;
    assert_eq!((world.state.hexes, marcher.hardships.has(Hardship::SleepDeprived), marcher.stress), (8, true, 0));
}

#[test]
fn rain_costs_a_hex_and_darkness_the_way_off_the_road() {
    let marched = |route: &str, weather: Weather, now: Shift, faces: &[u32]| {
        let mut world = party(&["str c int c"], &[]);
        (world.calendar.weather, world.calendar.shift) = (weather, now);
        go(&mut world, route, faces);
        world.state.hexes
    };
    assert_eq!(marched("3 road", Weather::Rain, Shift::Day, &[6]), 2);
    assert_eq!(marched("3 road", Weather::Rain, Shift::Day, &[2]), 1);
    assert_eq!(marched("1 road", Weather::Rain, Shift::Day, &[2]), 1);
    assert_eq!(marched("2 woods", Weather::Rain, Shift::Day, &[2]), 0);
    assert_eq!(marched("2 road", Weather::Fair, Shift::Evening, &[3]), 2);
    assert_eq!(marched("road, open", Weather::Fair, Shift::Evening, &[2, 3]), 1);
    assert_eq!(marched("road, open", Weather::Fair, Shift::Evening, &[6, 6, 3]), 2);
}

#[test]
fn a_vehicle_s_speed_follows_terrain_and_light() {
    use TravelTerrain::*;
    let mut world = with_truck(party(&["agl c"], &[]));
    let rates =
        |world: &Expedition| [Road, Open, Woods, Mountains, Swamp].map(|terrain| world.rate(Ground::of(terrain), true));
    assert_eq!(rates(&world), [9, 5, 3, 2, 2]);
    world.calendar.shift = Shift::Night;
    assert_eq!(rates(&world), [5, 3, 2, 1, 1]);
    for (route, faces, hexes) in [("20 road", &[6, 6, 3][..], 9), ("7 road, 5 open", &[6, 6, 6, 6, 6, 3], 8)] {
        let mut world = with_truck(party(&["agl c"], &[]));
        go(&mut world, route, faces);
        assert_eq!(world.state.hexes, hexes, "{route}");
    }
}

#[test]
fn a_mishap_comes_after_half_the_distance() {
    let mut world = with_truck(party(&["agl c, driving d"], &[UpkeepPart::Fuel]));
    world.calendar.weather = Weather::Rain;
    let events = go(&mut world, "5 woods", &[4, 6, 6, 3, 4]);
    assert_eq!((dice_of(&events, RollKind::Drive), world.state.hexes), (vec![6], 2));
    assert!(events.contains(&TravelEvent::TableRow {
        table: TravelTable::DrivingMishaps,
        pick: "7".into(),
        text: None
    }));
    assert_eq!(world.party.vehicles[0].sheet.fuel, Liters(92_000));
}

#[test]
fn a_vehicle_is_refueled_from_cans_and_stops_before_a_hex_it_cannot_pay_for() {
    let mut world = with_truck(party(&["agl c"], &[UpkeepPart::Fuel]));
    world.party.vehicles[0].sheet.fuel = Liters(2500);
    world.party.stash.add(Supply::Diesel.item(4));
    let events = go(&mut world, "9 road", &[6, 6, 3]);
    assert!(events.contains(&TravelEvent::Party(PartyNote::OutOfFuel)));
    assert_eq!(
        (world.state.hexes, world.party.vehicles[0].sheet.fuel, world.party.count(Supply::Diesel)),
        (3, Liters(500), 0)
    );
    assert!(world.obstacle().is_some_and(|obstacle| obstacle.is_of_vehicles()));
}

#[test]
fn a_failed_navigator_enters_the_hex_beside_the_one_intended() {
    for (face, into) in [(3, Direction::Nw), (4, Direction::Ne)] {
        let mut world = party(&["int c"], &[]);
        let events = go(&mut world, "N 2 woods", &[2, face, 3]);
        assert!(events.contains(&TravelEvent::Strayed { is_left: face == 3, into: Some(into) }));
        assert_eq!(world.state.position, (into.step().x, into.step().y));
    }
    let mut world = party(&["int c, survival d"], &[]);
    world.party.stash.add(Item::new("compass".into()));
    assert_eq!(dice_of(&go(&mut world, "woods", &[6, 6, 3]), RollKind::Navigate), [10, 8]);
}

#[test]
fn an_encounter_s_distance_is_capped_by_sight() {
    for (weather, now, hexes) in
        [(Weather::Fair, Shift::Day, 22), (Weather::Cloudy, Shift::Night, 5), (Weather::Rain, Shift::Day, 20)]
    {
        let mut world = party(&[], &[]);
        (world.calendar.weather, world.calendar.shift) = (weather, now);
        with_faces(&mut world, &[4, 7], |run| assert_eq!(run.distance(Ground::of(TravelTerrain::Hills)), hexes));
    }
}

#[test]
fn foraging_counts_terrain_season_and_earlier_tries() {
    let mut world = party(&["int b, survival c"], &[]);
    world.calendar.date = world.calendar.date.read("1 October").unwrap();
    world.state.ground = Ground::of(TravelTerrain::Woods);
    assert_eq!(dice_of(&work(&mut world, Task::Forage, &[2, 2, 3]), RollKind::Forage), [12, 10]);
    assert_eq!(dice_of(&work(&mut world, Task::Forage, &[10, 6, 3]), RollKind::Forage), [10, 10]);
    assert_eq!(world.party.count(Supply::RawFood), 3);
    pass_days(&mut world, 8, true);
    assert_eq!(dice_of(&work(&mut world, Task::Forage, &[2, 2, 3]), RollKind::Forage), [12, 10]);
    work(&mut world, Task::Cook, &[6, 2, 3]);
    assert_eq!([Supply::RawFood, Supply::Food].map(|supply| world.party.count(supply)), [0, 3]);
}

#[test]
fn a_small_still_makes_five_liters_a_shift() {
    let mut world = party(&["int c"], &[]);
    world.party.stash.add(Supply::SmallStill.item(1));
    world.party.stash.add(Supply::PlantMatter.item(12));
    let liters = [(); 3].map(|()| {
        work(&mut world, Task::Distill, &[6, 3]);
        world.party.count(Supply::Alcohol)
    });
    assert_eq!(liters, [5, 10, 12]);
    work(&mut world, Task::Gather, &[6, 3]);
    work(&mut world, Task::Distill, &[2, 3]);
    assert_eq!([Supply::PlantMatter, Supply::Alcohol].map(|supply| world.party.count(supply)), [5, 12]);
}

#[test]
fn a_rifle_that_is_not_maintained_breaks_and_a_part_mends_it() {
    let mut world = party(&["int a, tech a"], &[UpkeepPart::Maintenance]);
    let rifle = sheet(&mut world)
        .gear
        .add(Item { reliability: Some(Reliability { now: 1, max: 5 }), ..Item::new("Rifle".into()) })
        .id;
    world.party.travelers[0].fired.insert(rifle);
    let reliability = |world: &mut Expedition| sheet(world).gear.get(rifle).unwrap().reliability.unwrap().now;
    pass_days(&mut world, 6, true);
    assert_eq!(reliability(&mut world), 1);
    pass_days(&mut world, 1, true);
    assert_eq!(reliability(&mut world), 0);
    assert!(
        work(&mut world, Task::Repair, &[3]).contains(&TravelEvent::Person { who: 0, note: PersonNote::NoSparePart })
    );
    world.party.stash.add(Supply::SpareParts.item(2));
    work(&mut world, Task::Repair, &[2, 2, 3]);
    work(&mut world, Task::Repair, &[6, 7, 3]);
    assert_eq!((reliability(&mut world), world.party.count(Supply::SpareParts)), (2, 1));
}

#[test]
fn thirst_incapacitates_as_day_five_ends_and_offers_death_a_day_later() {
    let mut world = party(&["str c agl c"], &[UpkeepPart::Water, UpkeepPart::Recovery]);
    let days = [(); 6].map(|()| {
        pass_days(&mut world, 1, true);
        let sheet = sheet(&mut world);
        (sheet.hardships.has(Hardship::Dehydrated), sheet.damage, sheet.hardships.fatal.is_some(), sheet.dead)
    });
    assert_eq!(days, [0, 1, 2, 3, 4, 5].map(|day| (true, day.min(4), day == 5, false)));
    world.party.stash.add(Supply::Water.item(2));
    with_faces(&mut world, &[3], |run| run.pass_shift(true));
    assert_eq!((sheet(&mut world).hardships.clone(), sheet(&mut world).damage), (Default::default(), 3));
    // That was the day's ration.
    with_faces(&mut world, &[3; 3], |run| (0..3).for_each(|_| run.pass_shift(true)));
    assert_eq!(world.party.count(Supply::Water), 1);
}

#[test]
fn hunger_costs_a_point_a_week_and_kills_a_week_after_the_last() {
    let mut world = party(&["str d agl d"], &[UpkeepPart::Food]);
    let after = [1, 6, 1, 14, 6, 1].map(|days| {
        pass_days(&mut world, days, true);
        (sheet(&mut world).damage, sheet(&mut world).hardships.fatal.is_some())
    });
    assert_eq!(after, [(0, false), (0, false), (1, false), (3, false), (3, false), (3, true)]);
}

#[test]
fn someone_who_is_starving_recovers_only_stress() {
    let mut world = party(&["str a agl a, damage 3, stress 2"], &[UpkeepPart::Food, UpkeepPart::Recovery]);
    sheet(&mut world).hardships.begin(Hardship::Starving);
    (0..2).for_each(|_| drop(work(&mut world, Task::Rest, &[3])));
    assert_eq!((sheet(&mut world).damage, sheet(&mut world).stress), (3, 0));
}

#[test]
fn lack_of_sleep_costs_stress_until_they_collapse() {
    let mut world = party(&["int d emp d"], &[UpkeepPart::Sleep]);
    pass_days(&mut world, 4, false);
    assert_eq!(sheet(&mut world).stress, 3);
    assert_eq!(world.assign(Activity::Camp).tasks, [Task::Sleep]);
    work(&mut world, Task::Forage, &[3]);
    assert!(!sheet(&mut world).hardships.has(Hardship::SleepDeprived));
}

#[test]
fn the_cold_takes_the_unprotected_until_they_are_warm() {
    let mut world = party(&["str d agl d", "str d"], &[UpkeepPart::Cold]);
    world.party.travelers[1].sheet.gear.add(Item::new("Parka".into()));
    world.calendar.date = world.calendar.date.read("1 January").unwrap();
    with_faces(&mut world, &[6, 3, 2, 3, 2, 3, 2, 3, 3], |run| (0..5).for_each(|_| run.pass_shift(false)));
    let frozen = sheet(&mut world).clone();
    assert_eq!((frozen.damage, frozen.stress, frozen.hardships.fatal), (3, 3, Some(Hardship::Hypothermic)));
    with_faces(&mut world, &[3], |run| run.pass_shift(true));
    assert_eq!(sheet(&mut world).hardships, Default::default());
}

#[test]
fn each_new_rad_calls_for_a_roll_at_four_less_all_rads() {
    for (line, modifier, faces) in [("str b, stamina c, permanent rads 4", -1, [2, 2]), ("str b, stamina c", 3, [6, 2])]
    {
        let mut world = party(&[line], &[UpkeepPart::Rads]);
        with_faces(&mut world, &faces, |run| {
            run.expose(0, 1);
            assert_eq!(run.rolls[0].roll.check.modifier, modifier);
        });
        assert_eq!((sheet(&mut world).rads, sheet(&mut world).damage), (1, u32::from(modifier < 0)));
    }
    let mut world = party(&["rads 2"], &[UpkeepPart::Rads]);
    with_faces(&mut world, &[3, 3, 3, 1, 3, 3, 3, 3, 2, 3], |run| (0..8).for_each(|_| run.pass_shift(true)));
    assert_eq!((sheet(&mut world).rads, sheet(&mut world).permanent_rads), (0, 1));
}

#[test]
fn a_disease_is_rolled_daily_and_antibiotics_help_the_sick() {
    let mut world = party(&["str c"], &[UpkeepPart::Disease, UpkeepPart::Recovery]);
    sheet(&mut world).hardships.infection = Some(Infection { virulence: 0, incubation: 2, is_virus: false });
    world.party.stash.add(Supply::Antibiotics.item(3));
    pass_days(&mut world, 1, true);
    assert_eq!(sheet(&mut world).damage, 0);
    pass_days(&mut world, 1, true);
    assert_eq!((sheet(&mut world).damage, world.party.count(Supply::Antibiotics)), (1, 3));
    let events = with_faces(&mut world, &[3, 3, 3, 6, 2, 3], |run| (0..4).for_each(|_| run.pass_shift(true)));
    assert_eq!((dice_of(&events, RollKind::Disease), world.party.count(Supply::Antibiotics)), (vec![10, 8], 2));
    assert_eq!((sheet(&mut world).damage, sheet(&mut world).hardships.clone()), (1, Default::default()));
}

#[test]
fn a_healing_time_is_rolled_once_and_a_day_under_care_counts_as_two() {
    let mut world = party(&["str c", "emp c"], &[UpkeepPart::Injuries]);
    for (text, time) in [("Rib", "2D6 days"), ("Scar", "Permanent"), ("Leak lethal shift", "1")] {
        let mut injury = Condition::read(text, true).unwrap();
        injury.effect.heal_time = time.into();
        sheet(&mut world).injure(injury);
    }
    let times = |world: &mut Expedition| {
        Vec::from_iter(sheet(world).conditions.iter().map(|injury| injury.effect.heal_time.clone()))
    };
    pass_days(&mut world, 2, true);
    assert_eq!(times(&mut world), ["4", "Permanent", "1"]);
    world.party.travelers[1].plan.tasks[1] = Some(Task::Care);
    pass_days(&mut world, 2, true);
    assert_eq!(times(&mut world), ["Permanent", "1"]);
}

#[test]
fn the_usual_tasks_make_camp_keep_watch_and_let_everyone_sleep() {
    use Task::*;
    let mut world = party(&["int a, survival a", "int b, recon a", "int c", "int d"], &[UpkeepPart::Sleep]);
    world.calendar.shift = Shift::Evening;
    assert_eq!(world.assign(Activity::Camp).tasks, [MakeCamp, Sleep, Watch, Rest]);
    shift(&mut world, Activity::Camp, &[6, 6, 6, 3]);
    assert_eq!(world.assign(Activity::Camp).tasks, [Sleep, Watch, Sleep, Sleep]);
    shift(&mut world, Activity::Camp, &[3]);
    assert!(world.party.travelers.iter().all(|traveler| traveler.sheet.hardships.days.is_empty()));
    world.state.route = "woods".parse().unwrap();
    assert_eq!(world.assign(Activity::Moving).tasks, [Navigate, Watch, March, March]);
    world.party.travelers[3].seat = Some(0);
    assert_eq!(with_truck(world).assign(Activity::Moving).tasks, [Navigate, Watch, Rest, Drive]);
}

#[test]
fn a_stuck_vehicle_costs_a_roll_or_the_shift() {
    for (faces, hexes) in [(&[6, 6, 6, 3][..], 3), (&[2, 3], 0)] {
        let mut world = with_truck(party(&["agl c"], &[]));
        world.party.vehicles[0].sheet.is_stuck = true;
        go(&mut world, "3 road", faces);
        assert_eq!((world.state.hexes, world.party.vehicles[0].sheet.is_stuck), (hexes, false));
    }
}
