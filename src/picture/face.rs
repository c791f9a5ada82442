//! Die faces. Each kind of die has a shape. A success is light with a star for each, a blank is dark,
//! and a bane is dark and shows a cross, so colour only repeats what is drawn.

use std::f32::consts::PI;

use crate::{
    picture::{
        PictureError,
        canvas::{Canvas, Colour, Point, Shape, circle, polygon},
    },
    rules::roll::{Die, RollResult},
};

/// Discord's size for an emoji, in pixels.
const SIZE: u32 = 128;
const INK: Colour = Colour(0x14_16_12);
const CHALK: Colour = Colour(0xf7_f5_ec);
const SUCCESS: Colour = Colour(0xf5_d2_5a);
const BLANK: Colour = Colour(0x4d_55_43);
const BANE: Colour = Colour(0x9c_16_1a);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum DieKind {
    D6,
    D8,
    D10,
    D12,
    Ammo,
    Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DieFace {
    kind: DieKind,
    number: u8,
}

impl DieKind {
    const fn sides(self) -> u8 {
        match self {
            Self::D6 | Self::Ammo | Self::Location => 6,
            Self::D8 => 8,
            Self::D10 => 10,
            Self::D12 => 12,
        }
    }

    /// The die's outline, and the y of the centre of the space inside it.
    fn shape(self) -> (Shape, f32) {
        match self {
            Self::D6 => (polygon(&[(13., 13.), (115., 13.), (115., 115.), (13., 115.)]), 64.),
            Self::D8 => (polygon(&[(64., 6.), (122., 121.), (6., 121.)]), 80.),
            Self::D10 => (polygon(&[(64., 6.), (122., 64.), (64., 122.), (6., 64.)]), 63.),
            Self::D12 => (polygon(&[(64., 7.), (122., 50.), (100., 120.), (28., 120.), (6., 50.)]), 71.),
            Self::Ammo => {
                let side = [(71., 9.), (83., 21.), (93., 38.), (98., 58.), (98., 108.), (104., 112.), (104., 121.)];
                let other = side.iter().rev().map(|&(x, y)| (128. - x, y));
                (polygon(&[(64., 6.)].into_iter().chain(side).chain(other).collect::<Vec<_>>()), 72.)
            }
            Self::Location => (circle((64., 64.), 56.), 64.),
        }
    }
}

impl DieFace {
    pub fn all() -> impl Iterator<Item = Self> {
        let kinds = <DieKind as strum::VariantArray>::VARIANTS.iter();
        kinds.flat_map(|&kind| (1..=kind.sides()).map(move |number| Self { kind, number }))
    }

    /// A roll's faces in order: base dice, ammo dice, the location die.
    pub fn of(roll: &RollResult) -> Vec<Self> {
        let base = roll.base.iter().map(|die| match die.sides {
            ..=6 => (DieKind::D6, die.face),
            7..=8 => (DieKind::D8, die.face),
            9..=10 => (DieKind::D10, die.face),
            11.. => (DieKind::D12, die.face),
        });
        let ammo = roll.ammo.iter().map(|die| (DieKind::Ammo, die.face));
        let location = roll.location.map(|face| (DieKind::Location, face));
        base.chain(ammo).chain(location).map(|(kind, number)| Self { kind, number }).collect()
    }

    /// Such as `d10_7`. A face is uploaded only if its name is free, so a new drawing needs a new name.
    pub fn name(self) -> String {
        format!("{}_{}", self.kind, self.number)
    }

    pub fn png(self) -> Result<Vec<u8>, PictureError> {
        let mut canvas = Canvas::new(SIZE, SIZE, None)?;
        self.draw(&mut canvas);
        canvas.png()
    }

    fn draw(self, canvas: &mut Canvas) {
        let die = Die { sides: self.kind.sides(), face: self.number, was: None };
        let (stars, bane) = if self.kind == DieKind::Location { (0, false) } else { (die.successes(), die.is_bane()) };
        let (fill, ink) = match (stars, bane) {
            (0, true) => (BANE, CHALK),
            (0, false) => (BLANK, CHALK),
            _ => (SUCCESS, INK),
        };
        // A dark edge and a light one, so that one of them shows in either theme.
        let (shape, middle) = self.kind.shape();
        canvas.outline(&shape, INK, 11.);
        canvas.fill(&shape, fill);
        canvas.outline(&shape, CHALK, 4.);

        let number = self.number.to_string();
        if stars == 0 && !bane {
            return canvas.text(&number, (64., middle + 2.), 72., ink);
        }
        canvas.text(&number, (64., middle - 11.), if self.number < 10 { 62. } else { 54. }, ink);
        let y = middle + 27.;
        for at in 0..stars {
            canvas.fill(&star((64. + 24. * at as f32 - 12. * (stars - 1) as f32, y), 13.), ink);
        }
        if bane {
            for lean in [-8., 8.] {
                canvas.outline(&polygon(&[(64. - lean, y - 8.), (64. + lean, y + 8.)]), ink, 6.);
            }
        }
    }
}

fn star((x, y): Point, radius: f32) -> Shape {
    let corners: [Point; 10] = std::array::from_fn(|at| {
        let reach = if at % 2 == 0 { radius } else { radius * 0.48 };
        let (sin, cos) = (at as f32 * PI / 5.).sin_cos();
        (x + reach * sin, y - reach * cos)
    });
    polygon(&corners)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tiny_skia::Pixmap;

    use super::*;

    #[test]
    fn every_face_has_its_own_name_and_picture_and_every_kind_its_own_outline() {
        let drawn: Vec<_> = DieFace::all().map(|face| (face.name(), face.png().unwrap())).collect();
        assert_eq!(drawn.iter().map(|(name, _)| name).collect::<HashSet<_>>().len(), 48);
        assert_eq!(drawn.iter().map(|(_, png)| png).collect::<HashSet<_>>().len(), 48);
        let outline = |png: &[u8]| {
            Vec::from_iter(Pixmap::decode_png(png).unwrap().pixels().iter().map(|pixel| pixel.alpha() > 0))
        };
        assert_eq!(drawn.iter().map(|(_, png)| outline(png)).collect::<HashSet<_>>().len(), 6);
    }

    #[test]
    #[ignore = "rewrites the picture in the README"]
    fn draw_the_readme_picture() {
        use DieKind::*;
        let shown = [
            (D6, 4),
            (D8, 1),
            (D8, 6),
            (D10, 3),
            (D10, 10),
            (D12, 7),
            (D12, 12),
            (Ammo, 1),
            (Ammo, 4),
            (Ammo, 6),
            (Location, 5),
        ];
        let mut canvas = Canvas::new(140 * shown.len() as u32, SIZE, None).unwrap();
        for (at, (kind, number)) in shown.into_iter().enumerate() {
            canvas.origin = (140. * at as f32 + 6., 0.);
            DieFace { kind, number }.draw(&mut canvas);
        }
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/dice.png"), canvas.png().unwrap()).unwrap();
    }
}
