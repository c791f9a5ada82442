//! A map in words: its alt text, a summary for a board with no picture, and the whole of it.

use itertools::Itertools;
use strum::VariantArray;

use super::words;
use crate::{
    discord::{
        picture::ALT_TEXT,
        text::{bold, clip, dotted, escape, join, labelled, signed, width},
    },
    i18n::t,
    picture::map::MapSymbol,
    rules::map::{
        BattleMap,
        terrain::{Barrier, Terrain},
        token::{MapFrame, Token},
    },
    table::fights::maps::view::{ShownMap, ShownToken},
};

/// What a summary takes of a board's message at most.
pub const SUMMARY_CHARS: usize = 1000;
const UNPLACED_CHARS: usize = 200;
/// A list of hexes runs on into another line after so many parts.
const PARTS_IN_LINE: usize = 40;

/// Whose distances are given: the reader's own character, or else whoever is up.
fn point_of_view(shown: &ShownMap) -> Option<&ShownToken> {
    let candidates = shown.tokens.iter().filter(|shown| shown.is_own || shown.token.is_up);
    candidates.min_by_key(|shown| (!shown.is_own, !shown.token.is_up))
}

/// The point of view, and then the others from the nearest.
fn by_distance(shown: &ShownMap) -> Vec<&ShownToken> {
    let center = point_of_view(shown);
    let rank = |other: &&ShownToken| {
        center.map(|center| (center.name != other.name, center.token.hex.distance(other.token.hex)))
    };
    shown.tokens.iter().sorted_by_key(rank).collect()
}

fn states(token: &Token) -> impl Iterator<Item = String> + use<> {
    let watched = token.watches.map(|direction| t!(map_watches, direction = words::direction(direction)));
    let faced = token.faces.map(|direction| t!(vehicle_faces, direction = words::direction(direction)));
    let plain = MapSymbol::of_token(token).filter(|symbol| !matches!(symbol, MapSymbol::Overwatch | MapSymbol::Facing));
    plain.map(words::symbol).chain(watched).chain(faced)
}

/// Its hex, its distance and sight from the point of view, and its states.
fn details(shown: &ShownMap, other: &ShownToken) -> Vec<String> {
    let Token { hex, is_prone, .. } = other.token;
    let map = &shown.battlefield.map;
    let cell = map.cell(hex);
    let layers = [cell.is_hill.then_some(MapSymbol::Hill), cell.has_smoke.then_some(MapSymbol::Smoke)];
    let mut parts = vec![join(
        [words::place((hex, cell.terrain))].into_iter().chain(layers.into_iter().flatten().map(words::symbol)),
        ", ",
    )];
    if let Some(center) = point_of_view(shown).filter(|center| center.name != other.name).map(|center| &center.token) {
        let bearing = center.hex.bearing_to(hex).map(words::direction);
        parts.push(join([words::distance(center.hex.distance(hex))].into_iter().chain(bearing), " "));
        let obstacle = map.obstacle(center.hex, hex, shown.battlefield.sight(center.is_prone || is_prone));
        parts.extend(obstacle.map(|_| t!(map_brief_out_of_sight)));
    }
    parts.extend(states(&other.token));
    parts
}

/// As many lines as fit, and then how many are left out.
fn within(lines: impl Iterator<Item = String>, count: usize, room: usize) -> Vec<String> {
    /// For the last line.
    const RESERVED: usize = 50;
    let mut used = RESERVED;
    let mut kept = Vec::from_iter(lines.take_while(|line| {
        used += width(line) + 1;
        used <= room
    }));
    kept.extend(count.checked_sub(kept.len()).filter(|&more| more > 0).map(|more| t!(map_more, more)));
    kept
}

pub fn alt_text(shown: &ShownMap, frame: MapFrame) -> String {
    let heading = t!(map_alt_heading, first = frame.first.to_string(), last = frame.last.to_string());
    let line = |other: &ShownToken| {
        let outside = (!frame.contains(other.token.hex)).then(|| t!(map_outside_picture));
        format!(
            "{} ({}): {}.",
            other.name,
            other.token.label,
            join(details(shown, other).into_iter().chain(outside), ", ")
        )
    };
    let lines = within(by_distance(shown).into_iter().map(line), shown.tokens.len(), ALT_TEXT - width(&heading) - 1);
    join([heading].into_iter().chain(lines), "\n")
}

fn token_line(shown: &ShownMap, other: &ShownToken) -> String {
    dotted([bold(&other.name)].into_iter().chain(details(shown, other)))
}

pub fn summary(shown: &ShownMap) -> Vec<String> {
    within(by_distance(shown).into_iter().map(|other| token_line(shown, other)), shown.tokens.len(), SUMMARY_CHARS)
}

pub fn unplaced(shown: &ShownMap) -> Option<String> {
    let names = clip(&join(shown.unplaced.iter().map(|name| escape(name)), ", "), UNPLACED_CHARS);
    (!names.is_empty()).then(|| t!(map_unplaced, names))
}

/// What a terrain does, in a few words.
fn effects(terrain: Terrain) -> String {
    let fire = terrain
        .circumstance()
        .map(|_| t!(map_effect_fire, value = signed(if terrain == Terrain::Foliage { -2 } else { -1 })));
    let effects = [
        fire,
        (terrain.mobility() != 0).then(|| t!(map_effect_mobility, value = signed(terrain.mobility()))),
        terrain.is_wet().then(|| t!(map_effect_wading)),
        terrain.cover().map(|rating| t!(map_effect_cover, rating)),
        terrain.sight().map(|hexes| t!(map_effect_sight, hexes)),
        (terrain.stealth() != 0).then(|| t!(map_effect_stealth, value = signed(terrain.stealth()))),
        (terrain == Terrain::Blocked).then(|| t!(map_effect_impassable)),
    ];
    join(effects.into_iter().flatten(), ", ")
}

/// Where each terrain, hill, cloud of smoke and wall is.
pub fn ground(map: &BattleMap) -> Vec<String> {
    let heading = |terrain: Terrain| format!("**{}** ({})", words::terrain(terrain), effects(terrain));
    let count = |terrain: Terrain| map.size().hexes().filter(|&hex| map.terrain(hex) == terrain).count();
    let usual = Terrain::VARIANTS.iter().copied().max_by_key(|&terrain| count(terrain)).unwrap_or_default();
    let others = Terrain::VARIANTS.iter().filter(|&&terrain| terrain != usual);
    let named = |symbol: MapSymbol| format!("**{}**", words::symbol(symbol));
    let layers = [
        (named(MapSymbol::Hill), map.hexes_where(|cell| cell.is_hill)),
        (named(MapSymbol::Smoke), map.hexes_where(|cell| cell.has_smoke)),
    ];
    let lists =
        others.map(|&terrain| (heading(terrain), map.hexes_where(|cell| cell.terrain == terrain))).chain(layers).chain(
            Barrier::VARIANTS
                .iter()
                .map(|&barrier| (named(MapSymbol::Barrier(barrier)), map.sides_with(barrier).collect())),
        );
    let lines = lists.flat_map(|(heading, parts): (String, Vec<String>)| {
        Vec::from_iter(parts.chunks(PARTS_IN_LINE).map(|parts| labelled(&heading, parts.join(", "))))
    });
    [t!(map_mostly, terrain = heading(usual))].into_iter().chain(lines).collect()
}

/// Everyone, with the letters of their token.
pub fn positions(shown: &ShownMap) -> Vec<String> {
    let from = point_of_view(shown).map(|center| t!(map_distances_from, name = bold(&center.name)));
    let lines =
        by_distance(shown).into_iter().map(|other| format!("`{}` {}", other.token.label, token_line(shown, other)));
    from.into_iter().chain(lines).chain(unplaced(shown)).collect()
}
