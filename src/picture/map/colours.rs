//! The colours of a map. Each thing also has a shape or a pattern of its own.

use strum::VariantArray;

use crate::{picture::canvas::Colour, rules::map::terrain::Terrain};

pub const PAPER: Colour = Colour(0x2b2d31);
pub const INK: Colour = Colour(0x16181a);
pub const WHITE: Colour = Colour(0xffffff);
pub const GRID: Colour = Colour(0x85886f);
pub const HEX_LABEL: Colour = Colour(0x3d4234);
pub const HILL: Colour = Colour(0x9a5b1e);
pub const BUILDING: Colour = Colour(0x6e4630);
pub const SMOKE: Colour = Colour(0xf2f2f2);
pub const PARTY: Colour = Colour(0x1456c4);
pub const NPC: Colour = Colour(0xc21d25);
pub const HIDDEN: Colour = Colour(0x7a2fb0);
pub const DOWN: Colour = Colour(0x62666c);
pub const HIGHLIGHT: Colour = Colour(0xffd21f);

/// Of the ground, and of its pattern.
pub const fn of_terrain(terrain: Terrain) -> (Colour, Colour) {
    let (ground, pattern) = match terrain {
        Terrain::Field => (0xe4e6b8, 0xe4e6b8),
        Terrain::Pavement => (0xb9b9b6, 0xf2f2f2),
        Terrain::Shrubs => (0xc6db98, 0x5f8f3c),
        Terrain::Debris => (0xcdbda4, 0x75624c),
        Terrain::Forest => (0x92c27c, 0x2b6433),
        Terrain::Foliage => (0x69a868, 0x2b6433),
        Terrain::Swamp => (0xa5c4ad, 0x3a6b66),
        Terrain::Shallows => (0xa6d3ee, 0x3d85c0),
        Terrain::Indoors => (0xebbf9b, 0xc48f68),
        Terrain::Blocked => (0x55524f, 0x16181a),
    };
    (Colour(ground), Colour(pattern))
}

pub fn all() -> Vec<Colour> {
    let of_terrains = Terrain::VARIANTS.iter().flat_map(|&terrain| <[Colour; 2]>::from(of_terrain(terrain)));
    let others = [PAPER, INK, WHITE, GRID, HEX_LABEL, HILL, BUILDING, SMOKE, PARTY, NPC, HIDDEN, DOWN, HIGHLIGHT];
    of_terrains.chain(others).collect()
}
