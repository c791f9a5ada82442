//! A battle map, or a part of one, with its tokens. It is drawn to be read at half its width.

mod colours;
mod ground;
mod key;
mod tokens;

use std::{
    collections::{BTreeMap, HashMap, hash_map::Entry},
    hash::{Hash, Hasher},
    sync::Arc,
};

use itertools::Itertools;
use strum::VariantArray;

pub use self::key::MapSymbol;
use self::{
    colours::{HEX_LABEL, PAPER, WHITE},
    ground::{Border, HexShape},
    key::MapKey,
};
use super::{PictureError, canvas::Canvas};
use crate::rules::map::{
    BattleMap,
    hex::{Direction, MapHex, column_label},
    terrain::{Barrier, Terrain},
    token::{MapFrame, Token},
};

/// In pixels. A picture is wider only if its hexes would be too small to be read even when enlarged.
const WIDTH: i32 = 800;
const LEAST_QUARTER: i32 = 10;
const MOST_QUARTER: i32 = 28;
/// A hex with more lists them under the map.
const TOKENS_PER_HEX: usize = 2;

pub struct MapPicture {
    map: Arc<BattleMap>,
    frame: MapFrame,
    /// Those within the frame.
    tokens: Vec<Token>,
    /// Each symbol that it has, with its name.
    key: Vec<(MapSymbol, String)>,
}

/// Two pictures that hash alike are drawn alike, and what is outside the frame does not count.
impl Hash for MapPicture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.frame, &self.tokens, &self.key, self.borders()).hash(state);
        self.frame.hexes().for_each(|hex| self.map.cell(hex).hash(state));
    }
}

/// Where a frame's hexes are in the picture.
struct Layout {
    shape: HexShape,
    frame: MapFrame,
    /// The room for the letters above, and for the numbers to the left.
    margin: i32,
    width: i32,
    /// 1 at the usual width.
    scale: f32,
}

impl Layout {
    fn of(frame: MapFrame) -> Self {
        const MARGIN: i32 = 36;
        let quarters = 3 * frame.columns() + 1;
        let quarter = ((WIDTH - MARGIN - 4) / quarters).clamp(LEAST_QUARTER, MOST_QUARTER);
        let width = quarter * quarters + MARGIN + 4;
        Self {
            shape: HexShape::new(quarter),
            frame,
            margin: MARGIN,
            width,
            scale: (width as f32 / WIDTH as f32).max(1.0),
        }
    }

    fn height(&self) -> i32 {
        self.margin + self.shape.half_height * (2 * self.frame.rows() + 1)
    }

    fn center(&self, hex: MapHex) -> (i32, i32) {
        let x = self.margin
            + self.shape.radius() as i32
            + (hex.column() - self.frame.first.column()) * self.shape.column_step();
        (x, self.margin + self.shape.half_height * (2 * (hex.row() - self.frame.first.row()) + 1 + hex.column() % 2))
    }
}

/// What is drawn once, and then stamped wherever it is needed.
fn kept<K: Hash + Eq, V>(
    all: &mut HashMap<K, V>,
    key: K,
    draw: impl FnOnce() -> Result<V, PictureError>,
) -> Result<&V, PictureError> {
    Ok(match all.entry(key) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => new.insert(draw()?),
    })
}

impl MapPicture {
    pub fn new(
        map: Arc<BattleMap>,
        frame: MapFrame,
        mut tokens: Vec<Token>,
        name: impl Fn(MapSymbol) -> String,
    ) -> Self {
        tokens.retain(|token| frame.contains(token.hex));
        let picture = Self { map, frame, tokens, key: Vec::new() };
        Self { key: MapSymbol::shown(&picture).into_iter().map(|symbol| (symbol, name(symbol))).collect(), ..picture }
    }

    fn barriers(&self) -> impl Iterator<Item = (MapHex, Direction, Barrier)> {
        self.map.barriers().filter_map(|(side, barrier)| {
            let (hex, direction) = side.of_hex();
            let from_inside = [(hex, direction), (hex.neighbor(direction)?, direction.opposite())];
            from_inside
                .into_iter()
                .find(|&(hex, _)| self.frame.contains(hex))
                .map(|(hex, direction)| (hex, direction, barrier))
        })
    }

    fn borders(&self) -> Vec<(MapHex, Direction, Border)> {
        let mut borders = Vec::new();
        for hex in self.frame.hexes() {
            let cell = self.map.cell(hex);
            for &direction in Direction::VARIANTS.iter().filter(|_| cell.is_hill || cell.terrain == Terrain::Indoors) {
                let Some(next) = self.map.neighbor(hex, direction).map(|next| self.map.cell(next)) else { continue };
                borders.extend((cell.is_hill && !next.is_hill).then_some((hex, direction, Border::Hill)));
                let is_outer_wall = cell.terrain == Terrain::Indoors && next.terrain != Terrain::Indoors;
                borders.extend(is_outer_wall.then_some((hex, direction, Border::Building)));
            }
        }
        borders.extend(self.barriers().map(|(hex, direction, barrier)| (hex, direction, Border::Barrier(barrier))));
        borders
    }

    /// Each hex's tokens. Whoever is up is first, and those who are down last.
    fn stacks(&self) -> BTreeMap<MapHex, Vec<&Token>> {
        let mut stacks: BTreeMap<MapHex, Vec<&Token>> = BTreeMap::new();
        self.tokens.iter().for_each(|token| stacks.entry(token.hex).or_default().push(token));
        stacks.values_mut().for_each(|stack| stack.sort_by_key(|token| (!token.is_up, token.is_down)));
        stacks
    }

    fn draw_ground(&self, canvas: &mut Canvas, layout: &Layout) -> Result<(), PictureError> {
        let shape = layout.shape;
        let smoke = shape.smoke()?;
        let mut tiles = HashMap::new();
        for hex in self.frame.hexes() {
            let cell = self.map.cell(hex);
            canvas.stamp(kept(&mut tiles, cell.terrain, || shape.tile(cell.terrain))?, layout.center(hex));
            if cell.has_smoke {
                canvas.stamp(&smoke, layout.center(hex));
            }
        }
        let mut sides = HashMap::new();
        for (hex, direction, border) in self.borders() {
            let (side, (across, down)) = kept(&mut sides, (border, direction), || border.stamp(shape, direction))?;
            let (x, y) = layout.center(hex);
            canvas.stamp(side, (x + across, y + down));
        }
        Ok(())
    }

    /// In each hex, and along the top and the left.
    fn draw_labels(&self, canvas: &mut Canvas, layout: &Layout) -> Result<(), PictureError> {
        let size = (layout.shape.radius() * 0.5).clamp(12.0, 21.0);
        let part = |text: String| {
            let width = canvas.width(&text, size).round() as i32;
            let mut part = Canvas::new(2 * (width / 2 + 2).unsigned_abs(), 2 * size as u32, None)?;
            part.text(&text, ((width / 2 + 2) as f32, size), size, HEX_LABEL);
            Ok((part, width))
        };
        let (first, last) = (self.frame.first, self.frame.last);
        let letters = (first.column()..=last.column())
            .map(|column| part(column_label(column)))
            .collect::<Result<Vec<_>, PictureError>>()?;
        let numbers = (first.row()..=last.row())
            .map(|row| part((row + 1).to_string()))
            .collect::<Result<Vec<_>, PictureError>>()?;
        let ruler_size = (layout.shape.radius() * 0.95).min(26.0);
        let middle = layout.margin as f32 / 2.0;
        for (hex, ((letter, letter_width), (number, number_width))) in
            self.frame.hexes().zip(itertools::iproduct!(&letters, &numbers))
        {
            let (x, y) = layout.center(hex);
            if self.map.terrain(hex) != Terrain::Blocked {
                let y = y - layout.shape.half_height * 3 / 5;
                canvas.stamp(letter, (x - number_width / 2, y));
                canvas.stamp(number, (x + (letter_width + 1) / 2, y));
            }
            if hex.row() == first.row() {
                canvas.text(&column_label(hex.column()), (x as f32, middle), ruler_size, WHITE);
            }
            if hex.column() == first.column() {
                canvas.text(&(hex.row() + 1).to_string(), (middle, y as f32), ruler_size, WHITE);
            }
        }
        Ok(())
    }

    fn draw_tokens(&self, canvas: &mut Canvas, layout: &Layout) {
        let radius = layout.shape.radius();
        let mut stacks = Vec::from_iter(self.stacks());
        stacks.sort_by_key(|(_, stack)| stack[0].is_up);
        for (hex, stack) in stacks {
            let (x, y) = layout.center(hex);
            let at = |across: f32, down: f32| (x as f32 + across * radius, y as f32 + down * radius);
            let first = stack[0];
            // Both sides show, if both are there.
            match stack
                .iter()
                .find(|token| token.is_npc != first.is_npc)
                .or(stack.get(1).filter(|_| stack.len() == TOKENS_PER_HEX))
            {
                Some(second) => {
                    tokens::draw(canvas, second, at(0.36, 0.5), radius * 0.56);
                    tokens::draw(canvas, first, at(-0.36, -0.5), radius * 0.56);
                }
                None => tokens::draw(canvas, first, at(0.0, 0.0), radius * 0.7),
            }
            if stack.len() > TOKENS_PER_HEX {
                tokens::badge(canvas, &format!("×{}", stack.len()), at(0.68, -0.6), radius * 0.4);
            }
        }
        for (hex, bearing) in
            self.tokens.iter().filter_map(|token| Some((token.hex, token.watches.or(token.faces)?))).unique()
        {
            let (x, y) = layout.center(hex);
            tokens::arrow(canvas, bearing, (x as f32, y as f32), radius * 0.7);
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        let layout = Layout::of(self.frame);
        let key = MapKey::lay_out(self, layout.width as f32, layout.scale)?;
        let height = layout.height() + key.height() as i32;
        let mut canvas = Canvas::new(layout.width.unsigned_abs(), height.unsigned_abs(), Some(PAPER))?;
        self.draw_ground(&mut canvas, &layout)?;
        self.draw_labels(&mut canvas, &layout)?;
        self.draw_tokens(&mut canvas, &layout);
        key.draw(&mut canvas, layout.height() as f32)?;
        canvas.png_with_palette(&colours::all())
    }
}
