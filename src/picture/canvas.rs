//! Shapes and centred text, in a font that is compiled in.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::PictureError;

/// As `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Colour(pub u32);

pub type Point = (f32, f32);

pub struct Canvas {
    pixels: Pixmap,
    font: Face<'static>,
    /// Where (0, 0) is.
    pub origin: Point,
}

impl Colour {
    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.into());
        paint
    }
}

impl From<Colour> for Color {
    fn from(colour: Colour) -> Self {
        let [_, red, green, blue] = colour.0.to_be_bytes();
        Self::from_rgba8(red, green, blue, u8::MAX)
    }
}

/// A shape is `None` if it has no extent, and then nothing is drawn.
pub type Shape = Option<Path>;

pub fn polygon(corners: &[Point]) -> Shape {
    let ((x, y), rest) = corners.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(*x, *y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    path.close();
    path.finish()
}

pub fn rectangle((left, top): Point, width: f32, height: f32) -> Shape {
    Rect::from_xywh(left, top, width, height).filter(|_| height > 0.0).map(PathBuilder::from_rect)
}

pub fn circle((x, y): Point, radius: f32) -> Shape {
    PathBuilder::from_circle(x, y, radius)
}

impl Canvas {
    /// Without a background it is transparent.
    pub fn new(width: u32, height: u32, background: Option<Colour>) -> Result<Self, PictureError> {
        let mut pixels =
            Pixmap::new(width, height).ok_or_else(|| PictureError { cause: format!("{width} by {height}") })?;
        if let Some(colour) = background {
            pixels.fill(colour.into());
        }
        let font = Face::parse(dejavu::sans_condensed::bold(), 0)
            .map_err(|error| PictureError { cause: error.to_string() })?;
        Ok(Self { pixels, font, origin: (0.0, 0.0) })
    }

    fn shift(&self) -> Transform {
        Transform::from_translate(self.origin.0, self.origin.1)
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        if let Some(path) = shape {
            self.pixels.fill_path(path, &colour.paint(), FillRule::Winding, self.shift(), None);
        }
    }

    pub fn outline(&mut self, shape: &Shape, colour: Colour, width: f32) {
        if let Some(path) = shape {
            let stroke = Stroke { width, line_join: LineJoin::Round, line_cap: LineCap::Round, ..Stroke::default() };
            self.pixels.stroke_path(path, &colour.paint(), &stroke, self.shift(), None);
        }
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        let advances = text.chars().filter_map(|c| self.font.glyph_hor_advance(self.font.glyph_index(c)?));
        advances.map(f32::from).sum::<f32>() * size / f32::from(self.font.units_per_em())
    }

    /// Centres a line of digits or capitals on a point.
    pub fn text(&mut self, text: &str, (x, y): Point, size: f32, colour: Colour) {
        const CAPITAL_HEIGHT: f32 = 0.73;
        let mut pen = GlyphPen { path: PathBuilder::new(), x: 0.0 };
        for glyph in text.chars().filter_map(|c| self.font.glyph_index(c)) {
            self.font.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(self.font.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let scale = size / f32::from(self.font.units_per_em());
        let place =
            Transform::from_row(scale, 0.0, 0.0, -scale, x - pen.x * scale / 2.0, y + size * CAPITAL_HEIGHT / 2.0);
        self.fill(&pen.path.finish().and_then(|path| path.transform(place)), colour);
    }

    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        self.pixels.encode_png().map_err(|error| PictureError { cause: error.to_string() })
    }
}

/// Collects glyphs side by side, in the font's units.
struct GlyphPen {
    path: PathBuilder,
    x: f32,
}

impl OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
