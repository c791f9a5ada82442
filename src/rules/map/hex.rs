//! Hexes, their labels and the directions between them. Hexes have flat tops, and columns B, D, F … sit half a hex lower.

use std::{fmt, str::FromStr};

use hexx::{EdgeDirection, Hex, HexOrientation, OffsetHexMode};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::MapError;
use crate::{
    limits::{MAP_COLUMNS, MAP_LEAST_SIDE, MAP_ROWS},
    rules::names::{fold, normalize},
};

const LETTERS: u8 = 26;

/// A hex of the largest map. Both numbers count from 0, at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MapHex {
    column: u8,
    row: u8,
}

impl MapHex {
    pub fn new(column: i32, row: i32) -> Option<Self> {
        let column = u8::try_from(column).ok().filter(|&column| column < MAP_COLUMNS)?;
        Some(Self { column, row: u8::try_from(row).ok().filter(|&row| row < MAP_ROWS)? })
    }

    pub fn of(hex: Hex) -> Option<Self> {
        let [column, row] = hex.to_offset_coordinates(OffsetHexMode::Odd, HexOrientation::Flat);
        Self::new(column, row)
    }

    /// Whether it is one or two letters and a number, though no map may have that hex.
    pub fn is_written_like(text: &str) -> bool {
        let letters = text.trim().trim_end_matches(|c: char| c.is_ascii_digit());
        letters.len() < text.trim().len()
            && (1..=2).contains(&letters.trim().len())
            && letters.trim().bytes().all(|byte| byte.is_ascii_alphabetic())
    }

    pub const fn column(self) -> i32 {
        self.column as i32
    }

    pub const fn row(self) -> i32 {
        self.row as i32
    }

    pub const fn axial(self) -> Hex {
        Hex::from_offset_coordinates([self.column(), self.row()], OffsetHexMode::Odd, HexOrientation::Flat)
    }

    pub const fn distance(self, other: Self) -> u32 {
        self.axial().unsigned_distance_to(other.axial())
    }

    /// The square of the distance between the centers, which tells apart hexes that are equally many steps away.
    pub fn squared_distance(self, other: Self) -> i32 {
        let step = other.axial() - self.axial();
        step.x * step.x + step.x * step.y + step.y * step.y
    }

    pub fn neighbor(self, direction: Direction) -> Option<Self> {
        Self::of(self.axial() + direction.step())
    }

    /// In degrees, from a bearing to the line from this hex to the other.
    fn angle_off(self, bearing: Bearing, other: Self) -> f32 {
        let [x, y] = (other.axial() - self.axial()).to_array_f32();
        let degrees = (1.5 * x).atan2(-(y + x / 2.0) * 3_f32.sqrt()).to_degrees();
        ((degrees - bearing.degrees() + 180.0).rem_euclid(360.0) - 180.0).abs()
    }

    /// Whether the other hex is this one, or within the arc of 60 degrees around a bearing.
    pub fn has_in_arc(self, bearing: Bearing, other: Self) -> bool {
        /// With a little more, so that rounding leaves the arc's sides in it.
        const HALF_ARC: f32 = 30.01;
        self == other || self.angle_off(bearing, other) <= HALF_ARC
    }

    pub fn bearing_to(self, other: Self) -> Option<Bearing> {
        let bearings = Bearing::VARIANTS.iter().copied().filter(|_| self != other);
        bearings.min_by(|&one, &next| self.angle_off(one, other).total_cmp(&self.angle_off(next, other)))
    }

    /// East and west keep to the row.
    pub fn step(self, bearing: Bearing) -> Option<Self> {
        match Direction::VARIANTS.iter().find(|&&direction| Bearing::from(direction) == bearing) {
            Some(&direction) => self.neighbor(direction),
            None => Self::new(self.column() + if bearing == Bearing::East { 1 } else { -1 }, self.row()),
        }
    }

    /// Of [`Self::lines_to`], the one that best stays between the rows of its ends.
    pub fn line_to(self, other: Self) -> Vec<Self> {
        let rows = self.row.min(other.row)..=self.row.max(other.row);
        let strays = |line: &Vec<Self>| line.iter().filter(|hex| !rows.contains(&hex.row)).count();
        self.lines_to(other).into_iter().min_by_key(strays).unwrap_or_default()
    }

    /// The straight line to another hex, with both ends. Where it runs along the sides of hexes, there are two.
    pub fn lines_to(self, other: Self) -> Vec<Vec<Self>> {
        /// Moves the line off the sides of hexes, and is too small to move it into another hex.
        const SHIFT: [f32; 2] = [0.001, 0.002];
        if other < self {
            return other.lines_to(self).into_iter().map(|line| line.into_iter().rev().collect()).collect();
        }
        let steps = self.distance(other);
        let [x, y] = (other.axial() - self.axial()).to_array_f32();
        let line = |side: f32| -> Option<Vec<Self>> {
            let hex = |step: u32| {
                let share = step as f32 / steps.max(1) as f32;
                Self::of(self.axial() + Hex::round([x * share + side * SHIFT[0], y * share + side * SHIFT[1]]))
            };
            (0..=steps).map(hex).collect()
        };
        let mut lines = Vec::from_iter([1.0, -1.0].into_iter().filter_map(line));
        lines.dedup();
        lines
    }
}

/// A to Z, then AA to AZ.
pub fn column_label(column: i32) -> String {
    let letter = char::from(b'A' + column.rem_euclid(LETTERS.into()) as u8);
    if column < LETTERS.into() { letter.to_string() } else { format!("A{letter}") }
}

impl fmt::Display for MapHex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_label(self.column()), self.row + 1)
    }
}

impl FromStr for MapHex {
    type Err = MapError;

    fn from_str(typed: &str) -> Result<Self, MapError> {
        let read = || {
            let (letters, digits) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
            let column = match *letters.trim().to_ascii_uppercase().as_bytes() {
                [letter @ b'A'..=b'Z'] => letter - b'A',
                [b'A', letter @ b'A'..=b'Z'] => LETTERS + letter - b'A',
                _ => return None,
            };
            Self::new(column.into(), digits.trim().parse::<i32>().ok()? - 1)
        };
        read().ok_or_else(|| MapError::NotAHex { typed: typed.trim().to_owned() })
    }
}

impl TryFrom<String> for MapHex {
    type Error = MapError;

    fn try_from(text: String) -> Result<Self, MapError> {
        text.parse()
    }
}

impl From<MapHex> for String {
    fn from(hex: MapHex) -> Self {
        hex.to_string()
    }
}

/// The sides of a hex. Clockwise, as the faces of a d6 give them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display, VariantArray,
)]
pub enum Direction {
    N,
    #[strum(to_string = "NE")]
    Ne,
    #[strum(to_string = "SE")]
    Se,
    S,
    #[strum(to_string = "SW")]
    Sw,
    #[strum(to_string = "NW")]
    Nw,
}

impl Direction {
    const fn edge(self) -> EdgeDirection {
        EdgeDirection::FLAT_NORTH.rotate_cw(self as u8)
    }

    pub const fn step(self) -> Hex {
        self.edge().into_hex()
    }

    /// By so many sixths of a circle, clockwise.
    pub const fn turned(self, sixths: usize) -> Self {
        Self::VARIANTS[(self as usize + sixths) % Self::VARIANTS.len()]
    }

    pub const fn opposite(self) -> Self {
        self.turned(3)
    }

    pub const fn of_d6(face: u8) -> Self {
        Self::Nw.turned(face as usize)
    }

    /// By its letters, or in full.
    pub fn named(typed: &str) -> Option<Self> {
        let bearing = Bearing::named(typed)?;
        Self::VARIANTS.iter().copied().find(|&direction| Bearing::from(direction) == bearing)
    }
}

/// The six directions, and east and west between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Bearing {
    North,
    Northeast,
    East,
    Southeast,
    South,
    Southwest,
    West,
    Northwest,
}

impl Bearing {
    /// Clockwise from north.
    pub const fn degrees(self) -> f32 {
        [0.0, 60.0, 90.0, 120.0, 180.0, 240.0, 270.0, 300.0][self as usize]
    }

    /// By its letters, or in full.
    pub fn named(typed: &str) -> Option<Self> {
        let letters = |name: &str| {
            fold(name).replace("north", "n").replace("south", "s").replace("east", "e").replace("west", "w")
        };
        Self::VARIANTS.iter().copied().find(|&bearing| letters(bearing.into()) == letters(typed))
    }
}

impl From<Direction> for Bearing {
    fn from(direction: Direction) -> Self {
        [Self::North, Self::Northeast, Self::Southeast, Self::South, Self::Southwest, Self::Northwest]
            [direction as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapSize {
    columns: u8,
    rows: u8,
}

impl Default for MapSize {
    fn default() -> Self {
        Self { columns: 20, rows: 14 }
    }
}

impl MapSize {
    pub fn new(columns: usize, rows: usize) -> Option<Self> {
        let side =
            |count: usize, most: u8| u8::try_from(count).ok().filter(|count| (MAP_LEAST_SIDE..=most).contains(count));
        Some(Self { columns: side(columns, MAP_COLUMNS)?, rows: side(rows, MAP_ROWS)? })
    }

    pub const fn columns(self) -> i32 {
        self.columns as i32
    }

    pub const fn rows(self) -> i32 {
        self.rows as i32
    }

    pub const fn contains(self, hex: MapHex) -> bool {
        hex.column < self.columns && hex.row < self.rows
    }

    pub const fn last(self) -> MapHex {
        MapHex { column: self.columns - 1, row: self.rows - 1 }
    }

    /// The hex of the map that is nearest to this column and row.
    pub fn clamped(self, column: i32, row: i32) -> MapHex {
        MapHex { column: column.clamp(0, self.columns() - 1) as u8, row: row.clamp(0, self.rows() - 1) as u8 }
    }

    /// Column by column.
    pub fn hexes(self) -> impl Iterator<Item = MapHex> {
        area(MapHex::default(), self.last())
    }

    pub fn check(self, hex: MapHex) -> Result<MapHex, MapError> {
        if self.contains(hex) { Ok(hex) } else { Err(MapError::OffMap { hex, last: self.last() }) }
    }
}

/// The rectangle between two corners, column by column.
pub fn area(one: MapHex, other: MapHex) -> impl Iterator<Item = MapHex> {
    let columns = one.column.min(other.column)..=one.column.max(other.column);
    itertools::iproduct!(columns, one.row.min(other.row)..=one.row.max(other.row))
        .map(|(column, row)| MapHex { column, row })
}

impl FromStr for MapSize {
    type Err = MapError;

    /// Such as `20x14` or `20 by 14`.
    fn from_str(typed: &str) -> Result<Self, MapError> {
        let text = normalize(typed).to_lowercase().replace("by", " ");
        let numbers: Result<Vec<usize>, _> =
            text.split(['x', '×', '*', ',', ' ']).filter(|part| !part.is_empty()).map(str::parse).collect();
        let size = if let Ok(&[columns, rows]) = numbers.as_deref() { Self::new(columns, rows) } else { None };
        size.ok_or_else(|| MapError::NotASize { typed: typed.to_owned() })
    }
}
