//! Typed lists of hexes: `C4, D5`, the line `C4-F4`, the area `C4:F8`, or `all`.

use itertools::Itertools;

use super::{
    MapError,
    hex::{MapHex, MapSize, area},
};
use crate::rules::names::{normalize, same};

/// One part of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HexGroup {
    pub hexes: Vec<MapHex>,
    pub is_line: bool,
}

/// Takes one hex off the start of the text.
fn first_hex(text: &str, size: MapSize) -> Result<(MapHex, &str), MapError> {
    let digits = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
    let end = text[digits..].find(|c: char| !c.is_ascii_digit()).map_or(text.len(), |length| digits + length);
    Ok((size.check(text[..end].parse()?)?, text[end..].trim_start()))
}

/// Never empty.
pub fn read(typed: &str, size: MapSize) -> Result<Vec<HexGroup>, MapError> {
    if same(typed, "all") {
        return Ok(vec![HexGroup { hexes: size.hexes().collect(), is_line: false }]);
    }
    let text = normalize(typed).to_uppercase().replace(" TO ", "-").replace(" AND ", ",").replace("..", ":");
    let mut groups = Vec::new();
    for mut rest in text.split([',', ';', '/']).map(|part| part.trim().trim_end_matches('.')) {
        let part = rest;
        while !rest.is_empty() {
            let (from, after) = first_hex(rest, size)?;
            rest = after;
            let mut group = HexGroup { hexes: vec![from], is_line: false };
            if let Some(end) = after.strip_prefix(['-', ':']) {
                if end.trim().is_empty() {
                    return Err(MapError::NotAHex { typed: part.to_owned() });
                }
                let to;
                (to, rest) = first_hex(end, size)?;
                group.is_line = after.starts_with('-');
                group.hexes = if group.is_line { from.line_to(to) } else { area(from, to).collect() };
            }
            group.hexes.retain(|&hex| size.contains(hex));
            groups.push(group);
        }
    }
    if groups.is_empty() { Err(MapError::NotAHex { typed: typed.trim().to_owned() }) } else { Ok(groups) }
}

/// Each hex once, in the order of the list.
pub fn hexes(groups: &[HexGroup]) -> Vec<MapHex> {
    groups.iter().flat_map(|group| &group.hexes).copied().unique().collect()
}

/// Hexes in the order of their columns, as a list that [`read`] takes.
pub fn write(hexes: impl IntoIterator<Item = MapHex>) -> Vec<String> {
    let runs = hexes.into_iter().map(|hex| (hex, hex)).coalesce(|(first, last), (next, _)| {
        let follows = next.column() == last.column() && next.row() == last.row() + 1;
        if follows { Ok((first, next)) } else { Err(((first, last), (next, next))) }
    });
    runs.map(|(first, last)| if first == last { first.to_string() } else { format!("{first}-{last}") }).collect()
}
