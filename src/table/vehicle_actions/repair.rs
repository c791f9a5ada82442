//! The Tech roll that repairs, converts or strips a vehicle.

use super::{VehiclePick, fuel};
use crate::{
    rules::{
        notation::RollInput,
        sheet::{
            gear::{Item, Weight},
            prepare::RollTool,
        },
        vehicle::{figures::Liters, repair::RepairJob},
    },
    table::{
        CharacterId, Result, RollId, Tx,
        characters::{Character, kit::Stash},
        fights::acting,
        macros,
        rolls::{RollPurpose, RollRecord, sheet},
        vehicles::{Vehicle, VehicleChangeKind, VehicleRefusal},
    },
};

const SPARE_PARTS: &str = "Spare parts";
/// What a spare part and a liter of fuel weigh, as in the starter pack.
const PART_WEIGHT: Weight = Weight(1000);
const LITER_WEIGHT: Weight = Weight(250);

#[derive(Clone, Copy)]
pub struct RepairRequest<'a> {
    /// `None` for the most urgent.
    pub job: Option<RepairJob>,
    pub character: Option<&'a str>,
    pub modifier: Option<&'a str>,
    /// The tools, which take the wear.
    pub with: Option<&'a str>,
}

pub async fn begin(tx: &mut Tx<'_>, pick: VehiclePick<'_>, request: RepairRequest<'_>) -> Result<RollId> {
    let vehicle = pick.own(tx).await?;
    let mechanic = acting::character(tx, request.character).await?;
    let job = request.job.or(vehicle.sheet.repairs().first().copied()).filter(|&job| vehicle.sheet.allows(job));
    let job = job.ok_or_else(|| VehicleRefusal::NothingToRepair { vehicle: vehicle.name.clone(), job: request.job })?;
    let Stash(stash) = if vehicle.is_enemy { Stash::default() } else { Stash::load(tx).await? };
    let kits = [&vehicle.sheet.gear, &stash, &mechanic.sheet().gear];
    if vehicle.sheet.needs_part(job)
        && kits.iter().all(|kit| kit.named(SPARE_PARTS).is_none_or(|parts| parts.count == 0))
    {
        return Err(VehicleRefusal::NeedsPart.into());
    }
    let typed = RollInput { dice: "tech", modifier: request.modifier, ..RollInput::default() };
    let notation = macros::read(tx, typed).await?;
    let tool = if let Some(name) = request.with { Some(sheet::tool(tx, &mechanic, name).await?) } else { None };
    let prepared = sheet::prepare(tx, &mechanic, &notation, tool.as_ref().map_or(RollTool::Hands, RollTool::Named))?;
    let thrown = sheet::throw(tx, &mechanic, prepared, &notation).await?;
    let (rolled, _) =
        RollRecord { purpose: RollPurpose::RepairVehicle(vehicle.id, job), ..thrown }.store_new(tx).await?;
    apply(tx, &rolled.record).await?;
    Ok(rolled.id)
}

pub(in crate::table) async fn after_decision(tx: &mut Tx<'_>, record: &RollRecord) -> Result<()> {
    if record.roll.pushed { apply(tx, record).await } else { Ok(()) }
}

async fn use_part(tx: &mut Tx<'_>, vehicle: &mut Vehicle, mechanic: Option<CharacterId>) -> Result<()> {
    if fuel::take_supplies(tx, vehicle, SPARE_PARTS, 1).await? > 0 {
        return Ok(());
    }
    let mechanic = if let Some(id) = mechanic { Character::load(tx, id).await? } else { None };
    let mut mechanic = mechanic.ok_or(VehicleRefusal::NeedsPart)?;
    match fuel::take(&mut mechanic.sheet_mut().gear, SPARE_PARTS, 1) {
        0 => Err(VehicleRefusal::NeedsPart.into()),
        _ => mechanic.save(tx),
    }
}

/// Runs when the roll is made, and again when it is pushed, for the successes that are new.
async fn apply(tx: &mut Tx<'_>, record: &RollRecord) -> Result<()> {
    let RollPurpose::RepairVehicle(id, job) = record.purpose else { return Ok(()) };
    let earlier = record.roll.successes_before_push();
    let gained = record.roll.successes().saturating_sub(earlier);
    let found = tx.get::<Vehicle>(id).await?.filter(|vehicle| gained > 0 && (earlier > 0 || vehicle.sheet.allows(job)));
    let Some(mut vehicle) = found else { return Ok(()) };
    vehicle.label_change(tx, VehicleChangeKind::RepairVehicle);
    if earlier == 0 && vehicle.sheet.needs_part(job) {
        use_part(tx, &mut vehicle, record.sheet.as_ref().map(|used| used.character)).await?;
    }
    let old_fuel = vehicle.sheet.fuel_kind();
    let drained = u32::try_from(vehicle.sheet.repair(job, gained).0 / Liters::ONE.0).unwrap_or(0);
    let parts = (job == RepairJob::Strip).then(|| (SPARE_PARTS.to_owned(), gained, PART_WEIGHT));
    let cans = old_fuel.filter(|_| drained > 0).map(|kind| (format!("{kind:?}"), drained, LITER_WEIGHT));
    for (name, count, weight) in parts.into_iter().chain(cans) {
        vehicle.sheet.gear.add(Item { count, weight, ..Item::new(name) });
    }
    vehicle.save(tx)
}
