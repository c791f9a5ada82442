//! The strip under a map: who is in each crowded hex, and what the patterns and marks mean.

use itertools::Itertools;
use strum::VariantArray;

use super::{
    MapPicture,
    colours::{self, WHITE},
    ground::{Border, HexShape},
    tokens,
};
use crate::{
    picture::{
        PictureError,
        canvas::{self, Canvas},
    },
    rules::{
        combat::situation::CoverExtent,
        map::{
            hex::Bearing,
            terrain::{Barrier, Terrain},
            token::Token,
        },
    },
};

const CROWDS_LISTED: usize = 6;
const TOKENS_LISTED: usize = 12;
/// In pixels of a picture that is 800 wide.
const LINE_HEIGHT: f32 = 48.0;
const TEXT_SIZE: f32 = 23.0;
const SYMBOL_WIDTH: f32 = 42.0;
const TOKEN_WIDTH: f32 = 56.0;
const GAP: f32 = 14.0;

/// Something that the key explains.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum MapSymbol {
    Terrain(Terrain),
    Barrier(Barrier),
    Hill,
    Smoke,
    Up,
    Prone,
    PartialCover,
    FullCover,
    Suppressed,
    Overwatch,
    /// The way that a vehicle faces.
    Facing,
    Down,
    Hidden,
}

impl MapSymbol {
    pub fn of_token(token: &Token) -> impl Iterator<Item = Self> + use<> {
        let states = [
            (token.is_up, Self::Up),
            (token.is_prone, Self::Prone),
            (token.cover == CoverExtent::Partial, Self::PartialCover),
            (token.cover == CoverExtent::Full, Self::FullCover),
            (token.is_suppressed, Self::Suppressed),
            (token.watches.is_some(), Self::Overwatch),
            (token.faces.is_some(), Self::Facing),
            (token.is_down, Self::Down),
            (token.is_hidden, Self::Hidden),
        ];
        states.into_iter().filter_map(|(holds, symbol)| holds.then_some(symbol))
    }

    /// Those that are in the picture.
    pub(super) fn shown(picture: &MapPicture) -> Vec<Self> {
        let cells = Vec::from_iter(picture.frame.hexes().map(|hex| picture.map.cell(hex)).unique());
        let terrains = Terrain::VARIANTS.iter().filter(|&&terrain| cells.iter().any(|cell| cell.terrain == terrain));
        let layers = [
            cells.iter().any(|cell| cell.is_hill).then_some(Self::Hill),
            cells.iter().any(|cell| cell.has_smoke).then_some(Self::Smoke),
        ];
        let barriers = picture.barriers().map(|(_, _, barrier)| Self::Barrier(barrier));
        let ground = terrains.copied().map(Self::Terrain).chain(layers.into_iter().flatten()).chain(barriers);
        ground.chain(picture.tokens.iter().flat_map(Self::of_token)).unique().collect()
    }

    fn draw(self, canvas: &mut Canvas, (x, y): (f32, f32), scale: f32) -> Result<(), PictureError> {
        let shape = HexShape::new((9.0 * scale) as i32);
        let radius = shape.radius();
        let pixel = (x as i32, y as i32);
        let border = match self {
            Self::Terrain(terrain) => return shape.tile(terrain).map(|tile| canvas.stamp(&tile, pixel)),
            Self::Smoke => return shape.smoke().map(|cloud| canvas.stamp(&cloud, pixel)),
            Self::Hill => Some(Border::Hill),
            Self::Barrier(barrier) => Some(Border::Barrier(barrier)),
            _ => None,
        };
        canvas.fill(
            &canvas::rectangle((x - radius, y - radius), 2.0 * radius, 2.0 * radius),
            colours::of_terrain(Terrain::Field).0,
        );
        if let Some(border) = border {
            border.draw(canvas, ((x - radius * 0.7, y), (x + radius * 0.7, y)), radius * 1.6);
            return Ok(());
        }
        let cover = match self {
            Self::PartialCover => CoverExtent::Partial,
            Self::FullCover => CoverExtent::Full,
            _ => CoverExtent::None,
        };
        let sample = Token {
            is_npc: self == Self::Hidden,
            is_hidden: self == Self::Hidden,
            is_up: self == Self::Up,
            is_prone: self == Self::Prone,
            is_suppressed: self == Self::Suppressed,
            is_down: self == Self::Down,
            cover,
            ..Token::default()
        };
        if matches!(self, Self::Overwatch | Self::Facing) {
            tokens::arrow(canvas, Bearing::East, (x - radius * 1.8, y), radius * 1.2);
        } else {
            tokens::draw(canvas, &sample, (x, y), radius * 0.65);
        }
        Ok(())
    }
}

enum KeyItem<'p> {
    /// A hex's label, some of its tokens, and how many more it has.
    Crowd(String, Vec<&'p Token>, usize),
    Symbol(MapSymbol, &'p str),
}

/// Each item with its left end and its line.
pub struct MapKey<'p> {
    items: Vec<(KeyItem<'p>, f32, usize)>,
    scale: f32,
}

impl<'p> MapKey<'p> {
    pub fn lay_out(picture: &'p MapPicture, width: f32, scale: f32) -> Result<Self, PictureError> {
        let measure = Canvas::new(1, 1, None)?;
        let crowds = picture.stacks().into_iter().filter(|(_, stack)| stack.len() > super::TOKENS_PER_HEX);
        let crowds = crowds.sorted_by_key(|(_, stack)| !stack[0].is_up).take(CROWDS_LISTED).map(|(hex, mut stack)| {
            let more = stack.len().saturating_sub(TOKENS_LISTED);
            stack.truncate(TOKENS_LISTED);
            KeyItem::Crowd(format!("{hex}:"), stack, more)
        });
        let symbols = picture.key.iter().map(|(symbol, words)| KeyItem::Symbol(*symbol, words));
        let mut items: Vec<(KeyItem<'p>, f32, usize)> = Vec::new();
        let (mut left, mut line) = (GAP * scale, 0);
        for item in crowds.chain(symbols) {
            let own = scale
                * match &item {
                    KeyItem::Crowd(_, stack, more) => TOKEN_WIDTH * (1 + stack.len() + usize::from(*more > 0)) as f32,
                    KeyItem::Symbol(_, words) => SYMBOL_WIDTH + measure.width(words, TEXT_SIZE),
                };
            let ends_crowds = matches!((items.last(), &item), (Some((KeyItem::Crowd(..), ..)), KeyItem::Symbol(..)));
            if !items.is_empty() && (left + own > width || ends_crowds) {
                (left, line) = (GAP * scale, line + 1);
            }
            items.push((item, left, line));
            left += own + GAP * scale;
        }
        Ok(Self { items, scale })
    }

    pub fn height(&self) -> f32 {
        self.items.last().map_or(0.0, |(_, _, line)| (LINE_HEIGHT * (line + 1) as f32 + GAP) * self.scale)
    }

    pub fn draw(&self, canvas: &mut Canvas, top: f32) -> Result<(), PictureError> {
        let scale = self.scale;
        let size = TEXT_SIZE * scale;
        for (item, left, line) in &self.items {
            let y = top + (GAP / 2.0 + LINE_HEIGHT * (*line as f32 + 0.5)) * scale;
            match item {
                KeyItem::Crowd(hex, stack, more) => {
                    let slot = |at: usize| (left + TOKEN_WIDTH * scale * (at as f32 + 0.5), y);
                    canvas.text(hex, slot(0), size, WHITE);
                    (1..).zip(stack).for_each(|(at, token)| tokens::draw(canvas, token, slot(at), 20.0 * scale));
                    if *more > 0 {
                        canvas.text(&format!("+{more}"), slot(stack.len() + 1), size, WHITE);
                    }
                }
                KeyItem::Symbol(symbol, words) => {
                    symbol.draw(canvas, (left + 18.0 * scale, y), scale)?;
                    canvas.text(words, (left + SYMBOL_WIDTH * scale + canvas.width(words, size) / 2.0, y), size, WHITE);
                }
            }
        }
        Ok(())
    }
}
