use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::{
    clock::TimeJump,
    open::OpenJourney,
    setup::{PlanChange, TravelerPick},
    shift::{OrderRequest, RollChoice, RollersPick, ShiftInput, ShiftProgress},
    *,
};
use crate::{
    engine::{Engine, Scope},
    rules::{
        dice::FairDice,
        sheet::{FourthEditionSheet, gear::Item},
        travel::{
            events::{StockChange, TravelEvent},
            supplies::Supply,
        },
        vehicle::{
            VehicleSheet,
            figures::{FuelKind, Liters, Speed, VehicleFigures},
        },
    },
    store::SledStore,
    table::{
        Caller, DiceFactory, Error, MemberRights, Person, Result, Table, Tx, characters, dispatch,
        time::ElapsedTime,
        undo::{self, UndoOutcome},
        vehicles::Vehicle,
    },
};

/// How much there is of each item, and of the fuel in the tank.
type Stock = BTreeMap<String, i64>;
const TANK: &str = "in the tank";

async fn set_up(tx: &mut Tx<'_>) -> Result<()> {
    for (name, rations) in [("Ann", 1), ("Bo", 4)] {
        let mut sheet = FourthEditionSheet::default();
        for supply in
            [Supply::Food, Supply::Water, Supply::RawFood, Supply::PlantMatter, Supply::SpareParts, Supply::Diesel]
        {
            sheet.gear.add(supply.item(rations));
        }
        sheet.gear.add(Item::new("Fishing gear".into()));
        sheet.gear.add(Supply::SmallStill.item(1));
        characters::create(tx, name, false, sheet).await?;
    }
    let travel_speed = Speed { on_road: 3, off_road: 2 };
    let figures = VehicleFigures {
        travel_speed,
        fuel: Some(FuelKind::Diesel),
        tank: Liters(12_000),
        fuel_use: Liters(750),
        passengers: 2,
        ..Default::default()
    };
    let mut vehicle = Vehicle {
        id: tx.new_id().await?,
        name: "Van".into(),
        is_enemy: false,
        is_starter: false,
        sheet: VehicleSheet::new(figures),
        occupants: Vec::new(),
        offers_roll: false,
    };
    vehicle.sheet.gear.add(Supply::Water.item(3));
    vehicle.save_and_index(tx)
}

/// With the shifts that have passed.
async fn stock(tx: &Tx<'_>) -> Result<(u32, Stock)> {
    // Those who were left behind still have their packs.
    let world = OpenJourney::of(tx, Journey::default()).await?.world;
    let mut stock = Stock::from([(TANK.to_owned(), world.party.vehicles[0].sheet.fuel.0.cast_signed())]);
    for item in world.party.kits().flat_map(|kit| &kit.items) {
        *stock.entry(item.name.clone()).or_default() += i64::from(item.count);
    }
    stock.retain(|_, count| *count != 0);
    Ok((4 * world.calendar.days + world.calendar.shift as u32, stock))
}

/// Returns the events, if time passed.
async fn act(tx: &mut Tx<'_>, action: u8, n: usize) -> Result<Option<Vec<TravelEvent>>> {
    let tap = |rollers, choice| ShiftInput::Tap { rollers, choice, seen: None };
    let input = match action {
        0..=1 => {
            let route = &["4 road", "road, 2 woods", "NE 3 open"][n % 3].parse()?;
            let request = OrderRequest {
                route: Some(route),
                on_foot: n == 0,
                leaves_stragglers: n == 1,
                ..OrderRequest::of(Activity::Moving)
            };
            return shift::order(tx, None, request).await.map(|_| None);
        }
        2..=3 => return shift::order(tx, None, OrderRequest::of(Activity::Camp)).await.map(|_| None),
        4..=5 => {
            let change = PlanChange { task: Some(Some(Task::VARIANTS[n])), ..PlanChange::default() };
            return setup::change_plan(tx, None, TravelerPick::Named(Some(["Ann", "Bo"][n % 2])), change)
                .await
                .map(|_| None);
        }
        6 => {
            let jump =
                TimeJump { elapsed: ElapsedTime { shifts: 1 + n as u32, ..ElapsedTime::default() }, rests: true };
            return Ok(dispatch::pass_time(tx, jump).await?.0.log.map(|log| log.events.0));
        }
        7..=8 => {
            if let UndoOutcome::Offered { chain, .. } = undo::latest(tx, None).await? {
                undo::all(tx, chain).await?;
            }
            return Ok(None);
        }
        9 => tap(RollersPick::Own, RollChoice::Roll),
        10 => tap(RollersPick::Own, RollChoice::Push),
        _ => tap(RollersPick::Everyone, RollChoice::RollAndKeep),
    };
    Ok(match dispatch::advance_shift(tx, None, input).await?.0 {
        ShiftProgress::Ended(ended) => Some(ended.entry.events.0),
        ShiftProgress::Waiting { .. } => None,
    })
}

fn after(mut stock: Stock, events: &[TravelEvent]) -> Stock {
    for event in events {
        let (change, name, amount) = match event {
            TravelEvent::Stock { change, item, count } => (change, item.as_str(), i64::from(*count)),
            TravelEvent::Fuel { change, liters, .. } => (change, TANK, liters.0.cast_signed()),
            _ => continue,
        };
        *stock.entry(name.to_owned()).or_default() += if *change == StockChange::Gained { amount } else { -amount };
    }
    stock.retain(|_, count| *count != 0);
    stock
}

proptest! {
    #![proptest_config(crate::rules::seeded(30))]

    /// What the party has is what it began with, changed by just what the entries that were not undone say.
    #[test]
    fn supplies_add_up_over_shifts_and_undos(seed: u64, actions in prop::collection::vec((0..16u8, 0..Task::VARIANTS.len()), 40..70)) {
        let folder = tempfile::tempdir().unwrap();
        let seeds = AtomicU64::new(seed);
        let dice: DiceFactory = Arc::new(move || Box::new(FairDice(StdRng::seed_from_u64(seeds.fetch_add(1, Ordering::Relaxed)))));
        let table = Table::new(Engine::new(Arc::new(SledStore::open(folder.path()).unwrap()), Default::default()), dice);
        let rights = Some(MemberRights { manages_server: true, ..MemberRights::default() });
        let person = Person { id: UserId(1), name: "Ann".into() };
        let caller = Caller { person, rights, scope: Scope::Server(1), channel: ChannelId(1), parent: None, guest: false, campaign: None, event: None, prose: None };
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            // In another channel, out of the reach of undo.
            let elsewhere = Caller { channel: ChannelId(2), ..caller.clone() };
            table.act(&elsewhere, |tx| Box::pin(set_up(tx))).await.unwrap();
            table.act(&elsewhere, |tx| Box::pin(setup::start(tx, Some("1 July"), None))).await.unwrap();
            let mut expected = BTreeMap::from([table.act(&caller, |tx| Box::pin(stock(tx))).await.unwrap()]);
            let mut shifts_run = 0;
            for (action, n) in actions {
                let events = table.act(&caller, |tx| Box::pin(act(tx, action, n))).await.unwrap_or_else(|error| {
                    assert!(matches!(error, Error::Refused(_)), "{error}");
                    None
                });
                let (now, found) = table.act(&caller, |tx| Box::pin(stock(tx))).await.unwrap();
                if let Some(events) = events {
                    expected.insert(now, after(expected.last_key_value().unwrap().1.clone(), &events));
                    shifts_run += 1;
                }
                expected.retain(|&time, _| time <= now);
                assert_eq!(expected.get(&now), Some(&found));
            }
            assert!(shifts_run > 0);
        });
    }
}
