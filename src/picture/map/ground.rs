//! One hex of each terrain, smoke, and the lines that run between hexes.

use strum::VariantArray;

use super::colours::{self, BUILDING, DOWN, GRID, HILL, INK, SMOKE, WHITE};
use crate::{
    picture::{
        PictureError,
        canvas::{self, Canvas, Point},
    },
    rules::map::{
        hex::Direction,
        terrain::{Barrier, Terrain},
    },
};

/// The measures of a hex, in whole pixels, so that one drawing of it fits every place.
#[derive(Clone, Copy)]
pub struct HexShape {
    /// Half of a side.
    quarter: i32,
    pub half_height: i32,
}

impl HexShape {
    pub fn new(quarter: i32) -> Self {
        Self { quarter, half_height: (quarter as f32 * 3_f32.sqrt()).round() as i32 }
    }

    pub const fn column_step(self) -> i32 {
        3 * self.quarter
    }

    pub const fn radius(self) -> f32 {
        (2 * self.quarter) as f32
    }

    /// The two ends of a side, clockwise, for a hex with this center.
    pub fn side(self, (x, y): Point, direction: Direction) -> (Point, Point) {
        const CORNERS: [(i32, i32); 6] = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)];
        let corner = |direction: Direction| {
            let (across, down) = CORNERS[direction as usize];
            (x + (across * self.quarter) as f32, y + (down * self.half_height) as f32)
        };
        (corner(direction), corner(direction.turned(1)))
    }

    /// A transparent canvas with room for one hex, and (0, 0) in its center.
    fn canvas(self) -> Result<Canvas, PictureError> {
        let (across, down) = (2 * self.quarter + 1, self.half_height + 1);
        let mut canvas = Canvas::new(2 * across.unsigned_abs(), 2 * down.unsigned_abs(), None)?;
        canvas.origin = (across as f32, down as f32);
        Ok(canvas)
    }

    /// The pattern keeps clear of the top, where the label is.
    pub fn tile(self, terrain: Terrain) -> Result<Canvas, PictureError> {
        let mut tile = self.canvas()?;
        let (ground, pattern) = colours::of_terrain(terrain);
        let outline =
            canvas::polygon(&Vec::from_iter(Direction::VARIANTS.iter().map(|&side| self.side((0.0, 0.0), side).0)));
        tile.fill(&outline, ground);
        let unit = self.radius() / 10.0;
        let at = |x: f32, y: f32| (x * unit, y * unit);
        let mut strokes: Vec<[f32; 4]> = Vec::new();
        let mut fill = |corners: &[Point]| tile.fill(&canvas::polygon(corners), pattern);
        match terrain {
            Terrain::Field => {}
            Terrain::Pavement => strokes.push([-2.5, 2.0, 2.5, 2.0]),
            Terrain::Shrubs => {
                for (x, y) in [(-4.5, 0.5), (4.5, 0.5), (0.0, 4.8)] {
                    tile.fill(&canvas::circle(at(x, y), 1.6 * unit), pattern);
                }
            }
            Terrain::Debris => {
                fill(&[at(-7.0, 0.0), at(-3.5, -1.5), at(-2.5, 1.5), at(-5.5, 2.8)]);
                fill(&[at(2.5, -0.5), at(6.8, 0.0), at(6.0, 2.4), at(2.0, 1.8)]);
                fill(&[at(-2.5, 4.5), at(1.0, 3.2), at(2.6, 6.6), at(-1.4, 7.2)]);
            }
            Terrain::Forest => {
                for (x, y) in [(-4.6, 0.6), (4.6, 0.6), (0.0, 4.6)] {
                    fill(&[at(x, y - 3.0), at(x + 2.3, y + 2.4), at(x - 2.3, y + 2.4)]);
                }
            }
            Terrain::Foliage => {
                for (x, y) in [(-5.2, 0.2), (0.0, 0.2), (5.2, 0.2), (-2.6, 4.8), (2.6, 4.8)] {
                    strokes.extend([[x - 1.7, y - 1.7, x + 1.7, y + 1.7], [x - 1.7, y + 1.7, x + 1.7, y - 1.7]]);
                }
            }
            Terrain::Swamp => {
                for (x, y) in [(-4.0, 1.8), (4.0, 1.8), (0.0, 6.4)] {
                    strokes.extend([
                        [x - 2.4, y, x + 2.4, y],
                        [x - 0.8, y, x - 1.3, y - 2.6],
                        [x + 0.8, y, x + 1.3, y - 2.6],
                    ]);
                }
            }
            Terrain::Shallows => {
                for (x, y) in [(-6.0, 1.0), (-2.0, 1.0), (2.0, 1.0), (-4.0, 5.0), (0.0, 5.0)] {
                    strokes.extend([[x, y, x + 2.0, y - 1.3], [x + 2.0, y - 1.3, x + 4.0, y]]);
                }
            }
            Terrain::Indoors => strokes.extend([[-8.4, -0.5, 8.4, -0.5], [-7.2, 2.6, 7.2, 2.6], [-5.4, 5.7, 5.4, 5.7]]),
            Terrain::Blocked => strokes.extend([[-8.0, 1.5, 0.0, -7.0], [-5.0, 6.5, 5.0, -6.5], [0.0, 7.0, 8.0, -1.5]]),
        }
        let strokes = canvas::lines(strokes.into_iter().map(|[x1, y1, x2, y2]| (at(x1, y1), at(x2, y2))));
        tile.outline(&strokes, pattern, 0.8 * unit);
        tile.outline(&outline, GRID, 1.5);
        Ok(tile)
    }

    pub fn smoke(self) -> Result<Canvas, PictureError> {
        let mut cloud = self.canvas()?;
        let unit = self.radius() / 10.0;
        let puffs = [(-4.8, 1.5, 3.8), (0.0, -2.2, 5.2), (4.8, 1.5, 3.8), (0.0, 3.0, 4.4)];
        let puffs = puffs.map(|(x, y, radius)| canvas::circle((x * unit, y * unit), radius * unit));
        puffs.iter().for_each(|puff| cloud.outline(puff, DOWN, 1.2 * unit));
        puffs.iter().for_each(|puff| cloud.fill(puff, SMOKE));
        Ok(cloud)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Border {
    Building,
    /// Its ticks point downhill.
    Hill,
    Barrier(Barrier),
}

impl Border {
    /// The side runs clockwise round the hex that it belongs to.
    pub fn draw(self, canvas: &mut Canvas, (from, to): (Point, Point), radius: f32) {
        let along = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
        let whole = canvas::lines([(from, to)]);
        let width = radius / 5.0;
        match self {
            Self::Building => canvas.outline(&whole, BUILDING, width * 0.6),
            Self::Hill => {
                let outward = ((to.1 - from.1) / 5.0, (from.0 - to.0) / 5.0);
                let ticks = [0.25, 0.75].map(along).map(|(x, y)| ((x, y), (x + outward.0, y + outward.1)));
                canvas.outline(&canvas::lines(ticks.into_iter().chain([(from, to)])), HILL, width * 0.45);
            }
            Self::Barrier(Barrier::Wall) => canvas.outline(&whole, INK, width * 1.2),
            Self::Barrier(Barrier::LowWall) => {
                canvas.outline(
                    &canvas::lines([0.1, 0.6].map(|start| (along(start), along(start + 0.3)))),
                    INK,
                    width * 0.6,
                );
            }
            Self::Barrier(Barrier::Door) => {
                canvas.outline(&whole, INK, width * 1.2);
                canvas.outline(&canvas::lines([(along(0.25), along(0.75))]), WHITE, width * 0.7);
            }
        }
    }

    /// One side of a hex, on a transparent canvas that is centred on the side's middle, and that middle for a hex at (0, 0).
    pub fn stamp(self, shape: HexShape, direction: Direction) -> Result<(Canvas, (i32, i32)), PictureError> {
        let (from, to) = shape.side((0.0, 0.0), direction);
        let middle = (from.0.midpoint(to.0).round(), from.1.midpoint(to.1).round());
        let half = (shape.radius() * 0.7).ceil();
        let mut canvas = Canvas::new(2 * half as u32, 2 * half as u32, None)?;
        canvas.origin = (half - middle.0, half - middle.1);
        self.draw(&mut canvas, (from, to), shape.radius());
        Ok((canvas, (middle.0 as i32, middle.1 as i32)))
    }
}
