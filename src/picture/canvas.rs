//! Shapes and centred text, in a font that is compiled in.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::{PictureError, palette};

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

/// Lines that are not joined.
pub fn lines(ends: impl IntoIterator<Item = (Point, Point)>) -> Shape {
    let mut path = PathBuilder::new();
    for (from, to) in ends {
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
    }
    path.finish()
}

pub fn oval((x, y): Point, across: f32, down: f32) -> Shape {
    PathBuilder::from_oval(Rect::from_ltrb(x - across, y - down, x + across, y + down)?)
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
        let mut pixels = Pixmap::new(width, height).ok_or_else(|| PictureError::of(format!("{width} by {height}")))?;
        if let Some(colour) = background {
            pixels.fill(colour.into());
        }
        let font = Face::parse(dejavu::sans_condensed::bold(), 0).map_err(PictureError::of)?;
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

    /// Lays another canvas on this one, centred on a pixel. It is far quicker than drawing its shapes again.
    pub fn stamp(&mut self, other: &Self, (x, y): (i32, i32)) {
        let (width, own_width) = (other.pixels.width() as i32, self.pixels.width() as i32);
        let (left, top) = (x - width / 2, y - other.pixels.height() as i32 / 2);
        let Ok(skipped) = usize::try_from(-left.min(0)) else { return };
        let rows = other.pixels.data().as_chunks::<4>().0.chunks(width as usize).skip(-top.min(0) as usize);
        let own_rows =
            self.pixels.data_mut().as_chunks_mut::<4>().0.chunks_mut(own_width as usize).skip(top.max(0) as usize);
        for (row, own_row) in rows.zip(own_rows) {
            let (Some(row), Some(own_row)) = (row.get(skipped..), own_row.get_mut(left.max(0) as usize..)) else {
                return;
            };
            for (pixel, own) in row.iter().zip(own_row) {
                match pixel[3] {
                    0 => {}
                    u8::MAX => *own = *pixel,
                    alpha => {
                        let kept = |own: u8| (u32::from(own) * u32::from(u8::MAX - alpha) / 255) as u8;
                        *own = [0, 1, 2, 3].map(|channel| pixel[channel].saturating_add(kept(own[channel])));
                    }
                }
            }
        }
    }

    /// For a canvas with a background. It has 256 colours, these among them, and is far smaller and quicker to encode.
    pub fn png_with_palette(&self, exact: &[Colour]) -> Result<Vec<u8>, PictureError> {
        palette::encode(&self.pixels, exact).map_err(PictureError::of)
    }

    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        self.pixels.encode_png().map_err(PictureError::of)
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
