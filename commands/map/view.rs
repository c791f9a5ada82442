//! The answers of `/map`.

use crate::{
    commands::shared::map::{self, MapAction, text, words},
    discord::{
        message::{Card, Reply, split_lines},
        text::{bold, clip, join},
    },
    i18n::t,
    picture::map::MapSymbol,
    rules::map::{paint::Paint, scenes::MapScene},
    table::fights::maps::{
        setup::{MapSource, NewMap, Painted, Placed},
        view::ShownMap,
    },
};

/// About a phone's screen.
const PAGE_CHARS: usize = 1500;
const PLACED_CHARS: usize = 1900;

pub fn made(made: &NewMap) -> Reply {
    let (columns, rows) = (made.size.columns(), made.size.rows());
    let what = match &made.source {
        MapSource::Generated { scene: MapScene::Blank, .. } => t!(map_made_blank, columns, rows),
        MapSource::Generated { scene, seed } => {
            t!(map_made_scene, scene = <&str>::from(scene).replace(' ', "_"), columns, rows, seed = seed.to_string())
        }
        MapSource::Saved { name } => t!(map_made_saved, name = bold(name), columns, rows),
    };
    let sentences = [what, t!(map_sides_apart, hexes = made.distance)];
    Reply::public(join(sentences.into_iter().chain(made.replaced_one.then(|| t!(map_replaced))), " "))
}

pub fn painted(painted: &Painted, shown: &ShownMap) -> Reply {
    let hexes = painted.hexes;
    let sides = join(painted.sides.iter().map(|side| t!(map_wall_side, side = <&str>::from(side))), ", ");
    let added = |what: String| t!(map_painted, hexes, what);
    let removed = |what: String| t!(map_unpainted, hexes, what);
    let text = match painted.paint {
        Paint::Terrain(terrain) => added(words::terrain(terrain)),
        Paint::Hill(true) => added(words::symbol(MapSymbol::Hill)),
        Paint::Smoke(true) => added(words::symbol(MapSymbol::Smoke)),
        Paint::Hill(false) => removed(words::symbol(MapSymbol::Hill)),
        Paint::Smoke(false) => removed(words::symbol(MapSymbol::Smoke)),
        Paint::Barrier(Some(barrier)) => t!(map_built, hexes, what = words::barrier(barrier), sides),
        Paint::Barrier(None) => t!(map_walls_removed, hexes, sides),
        Paint::Clear => t!(map_cleared, hexes),
    };
    Reply { picture: Some(map::whole_picture(shown)), ..Reply::private(text) }
}

pub fn placed(placed: &Placed) -> Reply {
    let line = |(name, hexes): &(String, Vec<_>)| match &hexes[..] {
        [] => t!(map_taken_off, name = bold(name)),
        hexes => t!(map_placed, name = bold(name), hexes = words::hexes(hexes)),
    };
    Reply::public(clip(&join(placed.names.iter().map(line), "\n"), PLACED_CHARS)).privately(placed.is_secret)
}

/// The whole map, and one page of its text: first the positions, then the ground.
pub fn whole(shown: &ShownMap, page: usize) -> Reply {
    let layout = &shown.battlefield.map;
    let (positions, ground) = (text::positions(shown), text::ground(layout));
    let mut pages = [split_lines(&positions, PAGE_CHARS), split_lines(&ground, PAGE_CHARS)].concat();
    pages.retain(|lines| !lines.is_empty());
    let page = page % pages.len().max(1);
    let has_several = pages.len() > 1;
    let footer = if has_several { t!(map_page, page = page + 1, pages = pages.len()) } else { String::new() };
    let title = t!(map_title, columns = layout.size().columns(), rows = layout.size().rows());
    let card = Card { footer, ..Card::new(title, pages.get(page).map(|lines| lines.to_vec()).unwrap_or_default()) };
    let next = has_several
        .then(|| MapAction::MapPage.button(t!(map_button_next_page), shown, ((page + 1) % pages.len()) as u64));
    Reply { picture: Some(map::whole_picture(shown)), buttons: Vec::from_iter(next), private: true, ..card.into() }
}
