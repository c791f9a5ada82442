//! A journey as everyone may see it. It has no field for what an encounter is.

use super::{
    Journey,
    open::OpenJourney,
    panel::{self, JourneyPanel},
};
use crate::{
    limits::ROUTE_HEXES,
    rules::{
        calendar::Shift,
        sheet::FourthEditionSheet,
        travel::{
            Camp, Hotspot, PartyVehicle, TravelerIndex,
            movement::Obstacle,
            rolls::{MadeRoll, RollKind},
            route::Route,
            settings::UpkeepPart,
            supplies::Supply,
            tasks::{Activity, Task, TaskPlan},
            terrain::{Ground, TravelTerrain},
        },
        vehicle::VehicleSheet,
    },
    table::{CampaignId, ChannelId, CharacterId, MessageId, Result, ShiftId, Tx, UserId, time::ShownTime},
};

pub struct ShownTraveler {
    pub id: CharacterId,
    pub name: String,
    pub player: UserId,
    pub sheet: FourthEditionSheet,
    /// In this shift, if the party does what is ordered or usual for it.
    pub task: Task,
    pub plan: TaskPlan,
    pub rolls: Vec<MadeRoll>,
    /// The rolls that they have yet to make, each with its net modifier.
    pub missing: Vec<(RollKind, i32)>,
    pub has_open_roll: bool,
    pub ruled: Option<u32>,
}

pub struct ShownConvoyVehicle {
    pub name: String,
    pub sheet: VehicleSheet,
    /// The liters of its fuel that the party carries besides.
    pub carried: u32,
}

pub enum JourneyPhase {
    /// It waits for an order. The obstacle is to moving on.
    Halted {
        obstacle: Option<Obstacle>,
        has_encounter: bool,
    },
    Rolling(Activity),
    Stragglers(Vec<TravelerIndex>),
}

pub struct ShownJourney {
    pub campaign: CampaignId,
    pub shift: ShiftId,
    pub time: ShownTime,
    pub place: Option<String>,
    pub ground: Ground,
    pub camp: Option<Camp>,
    pub hotspot: Option<Hotspot>,
    pub hexes: u32,
    pub route: Route,
    /// For how many days they last, if the campaign counts them.
    pub food: Option<u32>,
    pub water: Option<u32>,
    pub vehicles: Vec<ShownConvoyVehicle>,
    pub can_ride: bool,
    pub is_march_forced: bool,
    /// The hexes of road and off it that the fuel lasts, if fewer than a route can have.
    pub range: [Option<usize>; 2],
    /// How many hexes of the route it lasts, if not all.
    pub fuel_shortage: Option<usize>,
    pub travelers: Vec<ShownTraveler>,
    pub is_over_limit: bool,
    pub phase: JourneyPhase,
    pub referee: UserId,
    pub panel: Option<(ChannelId, JourneyPanel)>,
}

impl ShownJourney {
    pub(super) async fn of(tx: &Tx<'_>, open: &OpenJourney) -> Result<Self> {
        let world = &open.world;
        let order = open.running_order();
        let usual = if world.calendar.shift < Shift::Evening { Activity::Moving } else { Activity::Camp };
        let assignment = world.assign(order.map_or(usual, |order| order.activity));
        let missing = if order.is_some() { world.missing_rolls(&assignment) } else { Vec::new() };
        let traveler = |who: TravelerIndex| {
            let own = &world.party.travelers[who];
            ShownTraveler {
                id: open.characters[who].id,
                name: open.characters[who].name.clone(),
                player: open.player(who),
                sheet: own.sheet.clone(),
                task: assignment.tasks[who],
                plan: own.plan.clone(),
                rolls: own.rolls.clone(),
                missing: missing
                    .iter()
                    .filter(|wanted| wanted.who == who)
                    .map(|&wanted| (wanted.key.kind, world.check(wanted).modifier))
                    .collect(),
                has_open_roll: order.is_some() && own.open_roll().is_some(),
                ruled: own.ruled,
            }
        };
        let vehicle = |vehicle: &PartyVehicle| ShownConvoyVehicle {
            name: vehicle.name.clone(),
            sheet: vehicle.sheet.clone(),
            carried: vehicle.sheet.fuel_kind().map_or(0, |kind| world.carried_fuel(kind)),
        };
        let days = |part: UpkeepPart, supply: Supply| world.settings.counts(part).then(|| world.party.days_of(supply));
        let range = |terrain: TravelTerrain| {
            world.fuel_reach(std::iter::repeat_n(Ground::of(terrain), ROUTE_HEXES as usize + 1)).map(|(hexes, _)| hexes)
        };
        let phase = match order.map(|order| (order, open.undecided_stragglers(order))) {
            Some((order, stragglers)) if stragglers.is_empty() => JourneyPhase::Rolling(order.activity),
            Some((_, stragglers)) => JourneyPhase::Stragglers(stragglers),
            None => {
                JourneyPhase::Halted { obstacle: world.obstacle(), has_encounter: !world.state.encounters.is_empty() }
            }
        };
        Ok(Self {
            campaign: tx.campaign,
            shift: open.journey.shift,
            time: ShownTime::of(tx, world.calendar),
            place: open.journey.place.clone(),
            ground: world.state.ground,
            camp: world.state.camp,
            hotspot: world.state.hotspot,
            hexes: world.state.hexes,
            route: world.state.route.clone(),
            food: days(UpkeepPart::Food, Supply::Food),
            water: days(UpkeepPart::Water, Supply::Water),
            vehicles: world.party.vehicles.iter().map(vehicle).collect(),
            can_ride: world.can_ride(),
            is_march_forced: world.is_march_forced(),
            range: [TravelTerrain::Road, TravelTerrain::Open].map(range),
            fuel_shortage: world.fuel_shortage().map(|(hexes, _)| hexes),
            travelers: (0..open.characters.len()).map(traveler).collect(),
            is_over_limit: open.need_within_limits().is_err(),
            phase,
            referee: open.plans.referee,
            panel: panel::find(tx).await?,
        })
    }

    pub fn posted(&self) -> Option<(ChannelId, MessageId)> {
        self.panel.as_ref().and_then(|(channel, panel)| Some((*channel, panel.message?)))
    }

    /// Those who have a roll to make, push or keep.
    pub fn awaited(&self) -> impl Iterator<Item = &ShownTraveler> {
        self.travelers.iter().filter(|traveler| traveler.has_open_roll || !traveler.missing.is_empty())
    }

    /// Whether something waits that only a referee can settle.
    pub fn needs_referee(&self) -> bool {
        matches!(self.phase, JourneyPhase::Stragglers(_) | JourneyPhase::Halted { has_encounter: true, .. })
            || self.travelers.iter().any(|traveler| traveler.sheet.hardships.fatal.is_some())
    }
}

/// `None` if no journey is under way.
pub async fn read(tx: &Tx<'_>) -> Result<Option<ShownJourney>> {
    match tx.get::<Journey>("").await?.filter(|journey| !journey.state.is_over) {
        Some(journey) => ShownJourney::of(tx, &OpenJourney::of(tx, journey).await?).await.map(Some),
        None => Ok(None),
    }
}

pub enum PanelShowing {
    /// It is posted anew here. This one was in another channel.
    Here {
        old_panel: Option<(ChannelId, MessageId)>,
    },
    PrivateCopy(Box<ShownJourney>),
}

/// Only a referee moves the panel to another channel.
pub async fn show(tx: &mut Tx<'_>) -> Result<PanelShowing> {
    let open = OpenJourney::load(tx, None).await?;
    Ok(match panel::need_here(tx).await {
        Ok(()) => PanelShowing::Here { old_panel: panel::call_for_new(tx, None).await? },
        Err(_) => PanelShowing::PrivateCopy(Box::new(ShownJourney::of(tx, &open).await?)),
    })
}
