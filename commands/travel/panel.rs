//! The journey's panel, and a shift's entry.

use itertools::Itertools;

use super::{buttons::TravelAction, plan, refusals};
use crate::{
    commands::{
        character,
        shared::travel::{
            log::{self, ShownRoll},
            words,
        },
    },
    discord::{
        control::Control,
        message::{Button, Card, MENU_OPTIONS, Menu, Reply},
        text::{bold, clip, decimal, dotted, escape_entry, join, labelled, mention, signed},
    },
    i18n::t,
    limits::{CONVOY_VEHICLES, TRAVELERS},
    rules::{
        calendar::Shift,
        travel::{
            movement::Obstacle,
            tasks::{Activity, Task},
            upkeep::WARNING_DAYS,
        },
    },
    table::{
        CampaignId, CharacterId, UntypedId, UserId,
        journal::travel::TravelLog,
        travel::shown::{JourneyPhase, ShownConvoyVehicle, ShownJourney, ShownTraveler},
    },
};

/// In the value of the menu of deaths.
pub const SPARED: &str = "-";
const ROUTE_LINE_CHARS: usize = 300;
const TRAVELERS_CHARS: usize = 3800;
const TRAVELER_CHARS: usize = 500;
const STRAGGLERS_CHARS: usize = 300;

pub fn entry(entry: &TravelLog) -> Reply {
    let mut lines = log::lines(entry);
    lines.extend(lines.is_empty().then(|| t!(travel_quiet_shift)));
    let title = dotted([words::moment(entry.from), words::weather(entry.sky)]);
    Card::new(title, lines).into()
}

fn vehicle(ShownConvoyVehicle { name, sheet, carried }: &ShownConvoyVehicle) -> String {
    let fuel =
        sheet.fuel_kind().map(|_| t!(travel_tank, fuel = decimal(sheet.fuel), tank = decimal(sheet.tank()), carried));
    let worn = sheet.reliability < sheet.figures.reliability;
    let reliability = worn.then(|| t!(travel_reliability, now = sheet.reliability, most = sheet.figures.reliability));
    dotted([format!("🚚 {}", bold(name))].into_iter().chain(fuel).chain(reliability))
}

fn supplies(journey: &ShownJourney) -> Vec<String> {
    let days = |supply: &str, days: Option<u32>| {
        days.map(|days| t!(travel_supply_days, supply, days, is_low = days <= WARNING_DAYS))
    };
    let rations = dotted([days("food", journey.food), days("water", journey.water)].into_iter().flatten());
    let range = match journey.range {
        [Some(road), Some(off_road)] => Some(t!(travel_range, road, off_road)),
        [None, Some(off_road)] => Some(t!(travel_range_off_road, off_road)),
        _ => None,
    };
    let range = range.into_iter().chain(journey.fuel_shortage.map(|_| t!(travel_range_short)));
    let walks = (!journey.vehicles.is_empty() && !journey.can_ride).then(|| t!(travel_no_room_to_ride));
    [rations].into_iter().chain(journey.vehicles.iter().map(vehicle)).chain([dotted(range)]).chain(walks).collect()
}

fn traveler(own: &ShownTraveler, shift: Shift) -> String {
    let sheet = &own.sheet;
    let picked = own.plan.task(shift).filter(|&picked| picked != own.task && sheet.down().is_none());
    let task = match picked {
        Some(picked) => t!(travel_task_instead, task = words::task(own.task), picked = words::task(picked)),
        None => words::task(own.task),
    };
    let is_hurt = sheet.damage + sheet.stress > 0 || sheet.down().is_some();
    let health = if is_hurt { vec![character::view::health(sheet)] } else { words::hardships(sheet) };
    let injuries = sheet
        .conditions
        .iter()
        .map(|condition| format!("{} {}", if condition.injury { "🩸" } else { "⚠" }, escape_entry(&condition.name)));
    let made = own.rolls.iter().map(|made| ShownRoll {
        kind: made.key.kind,
        dice: &made.roll.base,
        successes: made.roll.successes(),
    });
    let missing = own.missing.iter().dedup_with_count().map(|(count, &(kind, modifier))| {
        let roll = join([words::roll(kind)].into_iter().chain((modifier != 0).then(|| signed(modifier))), " ");
        if count > 1 { format!("{roll} ×{count}") } else { roll }
    });
    let awaited = match join(missing, ", ") {
        _ if own.has_open_roll => Some(t!(travel_push_or_keep)),
        rolls => (!rolls.is_empty()).then(|| format!("⏳ {rolls}")),
    };
    let parts = [labelled(bold(&own.name), task)]
        .into_iter()
        .chain(sheet.hardships.fatal.map(|_| t!(travel_is_dying)))
        // The lookout's roll is secret.
        .chain(own.ruled.filter(|_| own.task != Task::Watch).map(|successes| t!(travel_roll_ruled, successes)))
        .chain(log::rolls(made))
        .chain(awaited)
        .chain(health)
        .chain((sheet.rads > 0).then(|| t!(character_rads, count = sheet.rads)))
        .chain(injuries);
    dotted(parts)
}

fn next_step(journey: &ShownJourney) -> String {
    match &journey.phase {
        JourneyPhase::Rolling(activity) => {
            t!(travel_phase_rolling, activity = <&str>::from(activity), is_stalled = journey.awaited().next().is_none())
        }
        JourneyPhase::Stragglers(all) => {
            let names = join(all.iter().filter_map(|&who| journey.travelers.get(who)).map(|own| bold(&own.name)), ", ");
            t!(travel_phase_stragglers, names = clip(&names, STRAGGLERS_CHARS))
        }
        JourneyPhase::Halted { has_encounter: true, .. } => t!(travel_phase_encounter),
        JourneyPhase::Halted { obstacle: Some(obstacle), .. } if *obstacle != Obstacle::NoRoute => {
            refusals::obstacle(obstacle)
        }
        JourneyPhase::Halted { obstacle, .. } => {
            t!(travel_phase_halted, has_route = obstacle.is_none(), is_forced = journey.is_march_forced)
        }
    }
}

fn card(journey: &ShownJourney) -> Card {
    let calendar = journey.time.calendar;
    let here = [
        journey.place.as_deref().map(bold),
        Some(words::ground(journey.ground)),
        journey.camp.map(|camp| t!(travel_camp, camp = <&str>::from(camp))),
        journey.hotspot.map(|hotspot| t!(travel_hotspot, hotspot = <&str>::from(hotspot))),
        (journey.hexes > 0).then(|| t!(travel_gone, hexes = journey.hexes)),
    ];
    let route = &journey.route;
    let ahead = (!route.legs.is_empty()).then(|| {
        t!(travel_ahead, legs = clip(&words::legs(&route.legs), ROUTE_LINE_CHARS), is_begun = route.is_begun())
    });
    let mut lines = vec![words::sky(journey.time.sky), format!("📍 {}", dotted(here.into_iter().flatten()))];
    lines.extend(ahead.into_iter().chain(supplies(journey)).filter(|line| !line.is_empty()));
    lines.push(String::new());
    let room = (TRAVELERS_CHARS / journey.travelers.len().max(1)).min(TRAVELER_CHARS);
    lines.extend(journey.travelers.iter().map(|own| clip(&traveler(own, calendar.shift), room)));
    lines.extend(journey.is_over_limit.then(|| t!(travel_over_limit, people = TRAVELERS, vehicles = CONVOY_VEHICLES)));
    lines.extend([String::new(), next_step(journey)]);
    Card::new(format!("🧭 {}", words::moment(calendar)), lines)
}

fn buttons(journey: &ShownJourney) -> Vec<Button> {
    let rolls: usize = journey.travelers.iter().map(|own| own.rolls.len()).sum();
    let at_step = |label: String, action: TravelAction, step: usize| {
        Button::new(label, Control::new(action, journey.campaign, journey.shift, step as u64))
    };
    let button = |label: String, action: TravelAction| at_step(label, action, 0);
    let camp = button(t!(travel_button_camp), TravelAction::TravelCamp);
    let route = button(t!(travel_button_route), TravelAction::TravelRoute);
    let mut all = Vec::new();
    match &journey.phase {
        JourneyPhase::Rolling(activity) if journey.awaited().next().is_none() => {
            let action = if *activity == Activity::Camp { TravelAction::TravelCamp } else { TravelAction::TravelGo };
            all.push(button(t!(travel_button_go), action).primary());
        }
        JourneyPhase::Rolling(_) => {
            if journey.awaited().any(|own| !own.has_open_roll) {
                all.push(at_step(t!(travel_button_roll), TravelAction::TravelRoll, rolls).primary());
                all.push(at_step(t!(travel_button_roll_and_keep), TravelAction::TravelRollKeep, rolls));
            }
            if journey.awaited().any(|own| own.has_open_roll) {
                all.push(at_step(t!(travel_button_push), TravelAction::TravelPush, rolls).emoji("🔄"));
                all.push(at_step(t!(travel_button_keep), TravelAction::TravelKeep, rolls));
            }
            all.push(button(t!(travel_button_roll_all), TravelAction::TravelRollAll));
        }
        JourneyPhase::Stragglers(_) => {
            all.push(button(t!(travel_button_all_stop), TravelAction::TravelCamp).primary());
            all.push(button(t!(travel_button_leave), TravelAction::TravelLeave));
        }
        JourneyPhase::Halted { obstacle, has_encounter } => {
            let go = match obstacle {
                None => Some(button(t!(travel_button_go), TravelAction::TravelGo)),
                Some(obstacle) => {
                    obstacle.is_of_vehicles().then(|| button(t!(travel_button_on_foot), TravelAction::TravelOnFoot))
                }
            };
            all.extend(has_encounter.then(|| button(t!(travel_button_encounter), TravelAction::TravelEncounter)));
            match journey.time.calendar.shift < Shift::Evening {
                true => all.extend(go.into_iter().chain([route, camp])),
                false => all.extend([camp].into_iter().chain(go).chain([route])),
            }
            all[0] = all[0].clone().primary();
        }
    }
    all.push(button(t!(travel_button_tasks), TravelAction::TravelPlan));
    all
}

/// For a referee to say who dies. It is left out if nobody would.
pub fn death_menu<'a>(campaign: CampaignId, dying: impl Iterator<Item = (CharacterId, &'a str)>) -> Menu {
    let options = |(id, name): (CharacterId, &str)| {
        [(t!(travel_option_dies, name), id.to_string()), (t!(travel_option_spared, name), format!("{SPARED}{id}"))]
    };
    Menu {
        control: Control::new(TravelAction::TravelDeath, campaign, UntypedId(0), 0),
        placeholder: t!(travel_menu_deaths),
        options: dying.take(MENU_OPTIONS / 2).flat_map(options).collect(),
        picks: 1..=1,
    }
}

pub fn public(journey: &ShownJourney) -> Reply {
    let referee = journey.needs_referee().then_some(journey.referee);
    let called = journey.awaited().map(|own| own.player).chain(referee);
    let pings = Vec::from_iter(called.filter(|&user| user != UserId::default()).unique());
    let shift = journey.time.calendar.shift;
    let control = Control::new(TravelAction::TravelTask, journey.campaign, journey.shift, 0);
    let tasks = plan::task_menu(control, t!(travel_menu_task, shift = <&str>::from(shift)));
    let dying = journey.travelers.iter().filter(|own| own.sheet.hardships.fatal.is_some());
    Reply {
        content: join(pings.iter().copied().map(mention), " "),
        pings,
        menus: vec![death_menu(journey.campaign, dying.map(|own| (own.id, own.name.as_str()))), tasks],
        buttons: buttons(journey),
        ..card(journey).into()
    }
}

pub fn private_copy(journey: &ShownJourney) -> Reply {
    Reply::from(card(journey)).privately(true)
}
