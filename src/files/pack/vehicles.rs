//! A vehicle's figures from a row of a table, from TOML, or as they are typed.

use itertools::Itertools;
use strum::VariantArray;

use super::{
    FieldProblem, Pack, PackError, PackPosition,
    entry::is_none,
    grid::GridRow,
    header::split_unit,
    remarks::{PackRemark, PackRemarks},
};
use crate::{
    files::FileError,
    limits::{COLUMNS_PER_PACK_FILE, NAME_CHARS, VEHICLE_WEAPONS, VEHICLES_PER_PACK},
    rules::{
        names::{fold, normalize, same},
        vehicle::figures::{FuelKind, Liters, Speed, VehicleFeature, VehicleFigures, VehicleModel},
        vocabulary::{self, WordKind},
    },
};

/// Each field, an example of its value, and its other folded spellings.
const FIELDS: [(&str, &str, &str); 16] = [
    ("name", "UAZ-469", "vehicle model"),
    ("type", "truck", "kind class"),
    ("reliability", "5", "rel"),
    ("speed", "3/2", "combatspeed cspeed"),
    ("travel", "8/2", "travelspeed tspeed"),
    ("armor", "4/3/2", "armour"),
    ("front armor", "4", "front frontarmour armorfront armourfront"),
    ("side armor", "3", "side sidearmour armorside armourside"),
    ("rear armor", "2", "rear reararmour armorrear armourrear"),
    ("fuel", "diesel", "fueltype"),
    ("tank", "80", "fuelcap fuelcapacity fueltank"),
    ("use", "2.5", "fueluse fuelcons fuelconsumption consumption"),
    ("cargo", "200", "cargocapacity"),
    ("seats", "1+6", "crew"),
    ("weapons", "PKM", "weapon mainweapon secondaryweapon mainweapons secondaryweapons armament"),
    ("features", "tracks, radio", "feature"),
];

pub(super) fn field(heading: &str) -> Option<&'static str> {
    let heading = split_unit(heading).0;
    vocabulary::meaning(WordKind::VehicleColumns, heading, |word| english_field(word).is_some())
        .map_or_else(|| english_field(heading), english_field)
}

fn english_field(heading: &str) -> Option<&'static str> {
    let heading = fold(heading);
    let is_named = |(name, _, others): &&(&str, &str, &str)| {
        fold(name) == heading || others.split(' ').any(|other| other == heading)
    };
    FIELDS.iter().find(is_named).map(|(name, ..)| *name)
}

/// A value that a field does not take.
#[derive(Debug)]
pub struct BadFigure {
    /// With an example of its value. `None` if the text names no field.
    pub field: Option<(&'static str, &'static str)>,
    pub typed: String,
}

fn feature(word: &str) -> Option<VehicleFeature> {
    match fold(word).as_str() {
        "t" | "tracked" | "track" => Some(VehicleFeature::Tracks),
        "fcs" | "firecontrolsystem" => Some(VehicleFeature::FireControl),
        "stabilized" | "stabilised" | "stabiliser" => Some(VehicleFeature::Stabilizer),
        _ => VehicleFeature::VARIANTS.iter().copied().find(|&feature| same(feature.into(), word)),
    }
}

fn fuel_kind(word: &str) -> Option<FuelKind> {
    match fold(word).as_str() {
        "g" | "gas" | "petrol" => Some(FuelKind::Gasoline),
        "d" => Some(FuelKind::Diesel),
        "a" => Some(FuelKind::Alcohol),
        _ => FuelKind::VARIANTS.iter().copied().find(|&kind| same(kind.into(), word)),
    }
}

/// A spreadsheet may write 4 as `4.0`.
fn whole_number(text: &str) -> Option<u32> {
    [".0", ",0", ".00", ",00"].into_iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text).parse().ok()
}

/// Such as `4/3/2` or `1+6`. A dash stands for 0.
fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split(['/', '+']).map(|part| if is_none(part.trim()) { Some(0) } else { whole_number(part.trim()) }).collect()
}

fn one_number(text: &str) -> Option<u32> {
    numbers(text)?.into_iter().exactly_one().ok()
}

/// Such as `3/2`, `3/2 W` or `4/3 (T)`.
fn speed(text: &str, figures: &mut VehicleFigures) -> Option<Speed> {
    let digits = text.trim_end_matches(|c: char| c.is_alphabetic() || " ()".contains(c));
    match fold(&text[digits.len()..]).as_str() {
        "" | "w" | "wheels" | "wheeled" => {}
        word => figures.features.extend([feature(word).filter(|&feature| feature == VehicleFeature::Tracks)?]),
    }
    let (on_road, off_road) = numbers(digits)?.into_iter().collect_tuple()?;
    Some(Speed { on_road, off_road })
}

/// A weapon may have marks in brackets, such as `(FCS)`. The first has a turret unless it is marked `(P)`, for a pintle.
fn add_weapons(model: &mut VehicleModel, text: &str, is_from_book: bool) -> Option<()> {
    for weapon in text.split([',', ';']).map(str::trim).filter(|weapon| !weapon.is_empty()) {
        let (name, marks) = split_unit(weapon);
        let marks = Vec::from_iter(marks.split(|c: char| !c.is_alphabetic()));
        let has_turret = is_from_book && model.weapons.is_empty() && !marks.iter().any(|mark| same(mark, "p"));
        let marked = marks.into_iter().filter_map(feature).filter(|&feature| feature != VehicleFeature::Tracks);
        model.figures.features.extend(marked.chain(has_turret.then_some(VehicleFeature::Turret)));
        model.weapons.push(Some(name).filter(|name| name.chars().count() <= NAME_CHARS)?.to_owned());
    }
    (model.weapons.len() <= VEHICLE_WEAPONS).then_some(())
}

/// A feature, or `no` and a feature.
fn set_feature(figures: &mut VehicleFigures, word: &str) -> Option<()> {
    match word.split_once(' ').filter(|(first, _)| same(first, "no") || same(first, "not")) {
        Some((_, rest)) => figures.features.remove(&feature(rest)?),
        None if same(word, "wheels") || same(word, "wheeled") => figures.features.remove(&VehicleFeature::Tracks),
        None => figures.features.insert(feature(word)?),
    };
    Some(())
}

fn read_value(model: &mut VehicleModel, field: &str, text: &str, is_from_book: bool) -> Option<()> {
    let figures = &mut model.figures;
    match field {
        "name" => model.name = Some(text.to_owned()).filter(|name| name.chars().count() <= NAME_CHARS)?,
        "type" if ["motorcycle", "motorbike", "bicycle", "bike"].iter().any(|word| fold(text).contains(word)) => {
            figures.features.extend([VehicleFeature::Small, VehicleFeature::Open]);
        }
        "type" => {}
        "reliability" => figures.reliability = one_number(text).filter(|&points| points > 0)?,
        "speed" => figures.combat_speed = speed(text, figures)?,
        "travel" => figures.travel_speed = speed(text, figures)?,
        "armor" => figures.armor = one_number(text).map(|all| [all; 3]).or_else(|| numbers(text)?.try_into().ok())?,
        "front armor" => figures.armor[0] = one_number(text)?,
        "side armor" => figures.armor[1] = one_number(text)?,
        "rear armor" => figures.armor[2] = one_number(text)?,
        "fuel" if same(text, "none") => figures.fuel = None,
        "fuel" => figures.fuel = Some(fuel_kind(text.split(['/', ',']).next()?)?),
        "tank" => figures.tank = Liters::read(text)?,
        "use" => figures.fuel_use = Liters::read(text)?,
        "cargo" => figures.cargo = one_number(text).or_else(|| without_thousands_comma(text))?,
        "seats" => {
            (figures.crew, figures.passengers) =
                one_number(text).map(|crew| (crew, 0)).or_else(|| numbers(text)?.into_iter().collect_tuple())?
        }
        "weapons" => add_weapons(model, text, is_from_book)?,
        _ => text
            .split([',', ';'])
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .try_for_each(|word| set_feature(figures, word))?,
    }
    model.figures.is_valid().then_some(())
}

/// For a figure that has no fractions.
fn without_thousands_comma(text: &str) -> Option<u32> {
    let (thousands, rest) = text.split_once([',', ' ']).filter(|(_, rest)| rest.len() == 3)?;
    format!("{thousands}{rest}").parse().ok()
}

fn set(model: &mut VehicleModel, field: &'static str, text: &str, is_from_book: bool) -> Result<(), BadFigure> {
    let text = normalize(text);
    // A tank is never given to the thousandth of a liter.
    let whole = without_thousands_comma(&text).filter(|_| field == "tank").map(|liters| liters.to_string());
    read_value(model, field, whole.as_deref().unwrap_or(&text), is_from_book).ok_or_else(|| BadFigure {
        field: FIELDS.iter().find(|(name, ..)| *name == field).map(|&(name, example, _)| (name, example)),
        typed: text.chars().take(NAME_CHARS).collect(),
    })
}

/// Changes a model by text such as `armor 1, speed 3/2, diesel, tank 80, open`.
pub fn read_typed(model: &mut VehicleModel, typed: &str) -> Result<(), BadFigure> {
    let typed = normalize(typed).replace([':', '='], " ");
    // A comma between two digits is part of a number.
    let parts = typed.split([',', ';']).map(str::to_owned).coalesce(|before, after| {
        let is_digit = |c: char| c.is_ascii_digit();
        if before.ends_with(is_digit) && after.starts_with(is_digit) {
            Ok(format!("{before},{after}"))
        } else {
            Err((before, after))
        }
    });
    for part in parts.filter(|part| !part.trim().is_empty()) {
        let part = part.trim();
        let cuts = part.rmatch_indices(|c: char| c == ' ' || c.is_ascii_digit()).map(|(at, _)| part.split_at(at));
        let named = cuts
            .filter(|(name, _)| !name.contains(|c: char| c.is_ascii_digit()))
            .find_map(|(name, value)| Some((field(name.trim())?, value)));
        match named.filter(|(field, _)| !["name", "weapons"].contains(field)) {
            Some((field, value)) => set(model, field, value, false)?,
            None if let Some(kind) = fuel_kind(part) => model.figures.fuel = Some(kind),
            None => set_feature(&mut model.figures, part)
                .ok_or_else(|| BadFigure { field: None, typed: part.to_owned() })?,
        }
    }
    Ok(())
}

/// The field that a model can't do without, if it lacks one.
pub fn missing(figures: &VehicleFigures) -> Option<&'static str> {
    let has_tank = figures.tank.0 > 0;
    let lacks = [
        (figures.combat_speed == Speed::default(), "speed"),
        (figures.fuel.is_none() && has_tank, "fuel"),
        (figures.fuel.is_some() && !has_tank, "tank"),
        (has_tank && figures.fuel_use.0 == 0, "use"),
    ];
    lacks.into_iter().find_map(|(is_lacking, field)| is_lacking.then_some(field))
}

/// Adds a vehicle to a pack. `is_from_book`: its weapons are marked as in a book's table.
pub(super) fn add<'v>(
    pack: &mut Pack,
    place: PackPosition,
    values: impl Iterator<Item = (&'static str, &'v str)>,
    is_from_book: bool,
) -> Result<(), PackError> {
    let error = |field: &'static str, value: Option<String>, problem: FieldProblem| PackError::Field {
        place: place.clone(),
        field,
        value,
        problem,
    };
    let mut model = VehicleModel::default();
    for (field, text) in values.filter(|(_, text)| !is_none(text)) {
        set(&mut model, field, text, is_from_book).map_err(|bad| {
            let example = bad.field.map_or("", |(_, example)| example);
            error(field, Some(bad.typed), FieldProblem::NotLike { example })
        })?;
    }
    if let Some(field) = model.name.is_empty().then_some("name").or(missing(&model.figures)) {
        return Err(error(field, None, FieldProblem::Missing));
    } else if pack.vehicles.len() >= VEHICLES_PER_PACK {
        return Err(PackError::TooManyVehicles { limit: VEHICLES_PER_PACK });
    } else if pack.vehicles.iter().any(|other| same(&other.name, &model.name)) {
        return Err(error("name", Some(model.name), FieldProblem::UsedTwice));
    }
    pack.vehicles.push(model);
    Ok(())
}

/// The header of a table of vehicles, which is known by a column for combat or travel speed.
pub(super) struct VehicleHeader {
    fields: Vec<Option<&'static str>>,
    has_features: bool,
}

impl VehicleHeader {
    pub fn read(row: &GridRow) -> Option<Self> {
        let headings = || row.cells.iter().take(COLUMNS_PER_PACK_FILE);
        headings().find(|heading| {
            field(heading).is_some_and(|field| field == "travel" || field == "speed" && !same(heading, "speed"))
        })?;
        let fields = Vec::from_iter(headings().map(|heading| field(heading)));
        fields.contains(&Some("name")).then(|| Self { has_features: fields.contains(&Some("features")), fields })
    }

    pub fn remark_on(&self, row: &GridRow, remarks: &mut PackRemarks) {
        let ignored = row.filled().filter(|&(at, _)| self.fields.get(at).is_none_or(Option::is_none));
        ignored.take(COLUMNS_PER_PACK_FILE).for_each(|(_, heading)| remarks.add(PackRemark::IgnoredColumn, heading));
    }

    pub fn add_row(&self, row: &GridRow, pack: &mut Pack) -> Result<(), FileError> {
        row.check(self.fields.len())?;
        let values = Vec::from_iter(row.filled().filter_map(|(at, cell)| Some((self.fields[at]?, cell))));
        let is_of_units =
            values.iter().all(|&(field, cell)| field != "name" && !cell.contains(|c: char| c.is_ascii_digit()));
        if is_of_units {
            return Ok(());
        }
        Ok(add(pack, row.place(), values.into_iter(), !self.has_features)?)
    }
}
