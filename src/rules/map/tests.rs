use proptest::prelude::*;
use strum::VariantArray;

use super::{
    BattleMap, MapError,
    hex::{Bearing, Direction, MapHex, MapSize},
    movement::{self, stop_for},
    paint::{Paint, WallSide},
    scenes::MapScene,
    selection,
    sight::{SightConditions, SightObstacle, sight_limit},
    terrain::{Barrier, Terrain},
    token::{self, MapFrame, Token},
};
use crate::rules::{
    combat::{
        actions::CombatAction,
        situation::{Circumstance, RangeBand},
    },
    seeded,
};

fn hex(label: &str) -> MapHex {
    label.parse().unwrap()
}

fn labels(hexes: &[MapHex]) -> String {
    Vec::from_iter(hexes.iter().map(MapHex::to_string)).join(" ")
}

fn map_with(paints: &[(&str, &str, Option<WallSide>)]) -> BattleMap {
    paints.iter().fold(BattleMap::blank(MapSize::default(), 8), |map, &(hexes, paint, side)| {
        map.painted(&selection::read(hexes, map.size()).unwrap(), Paint::find(paint).unwrap(), side).unwrap().0
    })
}

#[test]
fn labels_distances_and_directions() {
    assert_eq!(
        [hex("A1").distance(hex("A6")), hex("A1").distance(hex("C2")), hex("a 1").distance(hex("AZ1"))],
        [5, 2, 51]
    );
    let around =
        |center| labels(&Vec::from_iter(Direction::VARIANTS.iter().filter_map(|&way| hex(center).neighbor(way))));
    assert_eq!(around("C3"), "C2 D2 D3 C4 B3 B2");
    assert_eq!(around("Z3"), "Z2 AA3 AA4 Z4 Y4 Y3");
    assert_eq!(Vec::from_iter((1..=6).map(Direction::of_d6)), Direction::VARIANTS);
    assert_eq!(
        ["G3", "C1", "A4"].map(|other| hex("C3").bearing_to(hex(other)).unwrap()),
        [Bearing::East, Bearing::North, Bearing::Southwest]
    );
    assert_eq!(
        ["G1", "G5", "G6", "C3"].map(|other| hex("C3").has_in_arc(Bearing::East, hex(other))),
        [true, true, false, true]
    );
    assert_eq!([Bearing::East, Bearing::West].map(|way| hex("D3").step(way)), [Some(hex("E3")), Some(hex("C3"))]);
    assert_eq!(
        [Direction::named("north-east"), Direction::named("Sw"), Direction::named("east")],
        [Some(Direction::Ne), Some(Direction::Sw), None]
    );
    for wrong in ["", "4", "C", "C0", "C41", "BA1", "C-4", "4C", "C4x", "Ä4"] {
        assert!(wrong.parse::<MapHex>().is_err(), "{wrong}");
    }
}

#[test]
fn a_list_reads_as_people_type_it() {
    let read = |typed| selection::read(typed, MapSize::default()).map(|groups| labels(&selection::hexes(&groups)));
    for typed in ["C4-F4, G7", "c4 – f4; g7", "C4 to F4 and G7.", " c 4-f 4 g7,", "C4—F4,,G7, D4"] {
        assert_eq!(read(typed).unwrap(), "C4 D4 E4 F4 G7", "{typed}");
    }
    assert_eq!(read("B1-E1").unwrap(), "B1 C1 D1 E1");
    assert_eq!(read("D2:C1"), read("C1..D2"));
    assert_eq!(read("D2:C1").unwrap(), "C1 C2 D1 D2");
    assert_eq!(read("C4 5"), Err(MapError::NotAHex { typed: "5".into() }));
    assert_eq!(read("C4-"), Err(MapError::NotAHex { typed: "C4-".into() }));
    assert_eq!(read("C4-U4"), Err(MapError::OffMap { hex: hex("U4"), last: hex("T14") }));
    assert_eq!(["52x40", "52 × 40", "52 by 40"].map(|size| size.parse().ok()), [MapSize::new(52, 40); 3]);
    assert!(["53x40", "20x41", "3x9", "20", "-5x5"].iter().all(|size| size.parse::<MapSize>().is_err()));
}

#[test]
fn range_bands_double() {
    use RangeBand::*;
    let bands = [0, 5, 6, 10, 11, 20, 21, 40, 41].map(|hexes| RangeBand::at(hexes, 5));
    let expected = [Short, Short, Medium, Medium, Long, Long, Extreme, Extreme].map(Some);
    assert_eq!((&bands[..8], bands[8]), (&expected[..], None));
}

#[test]
fn sight_ends_where_terrain_a_wall_or_the_dark_ends_it() {
    let map = map_with(&[
        ("A1-A6", "forest", None),
        ("C3", "foliage", None),
        ("E3", "wall", Some(WallSide::South)),
        ("G3", "low wall", Some(WallSide::South)),
        ("L4", "rock", None),
        ("L3", "smoke", None),
    ]);
    let obstacle = |from, to, is_low| map.obstacle(hex(from), hex(to), SightConditions { limit: None, is_low });
    assert_eq!(obstacle("A1", "A4", false), None);
    assert_eq!(obstacle("A1", "A5", false), Some(SightObstacle::Terrain(Terrain::Forest, hex("A4"))));
    assert_eq!([obstacle("C1", "C3", false), obstacle("C3", "C9", false)], [None; 2]);
    assert_eq!(obstacle("C1", "C4", false), Some(SightObstacle::Terrain(Terrain::Foliage, hex("C3"))));
    assert_eq!(obstacle("E1", "E4", false), Some(SightObstacle::Barrier(Barrier::Wall, hex("E3"))));
    assert_eq!([obstacle("G1", "G6", false).is_some(), obstacle("G1", "G6", true).is_some()], [false, true]);
    // The line from K4 to M4 runs between the rock and the smoke.
    let along_an_edge = map.sight_line(hex("K4"), hex("M4"), SightConditions::default(), &[]);
    assert_eq!((along_an_edge.obstacle, along_an_edge.has_smoke), (None, true));

    let night = SightConditions { limit: sight_limit(Some(Circumstance::Darkness), None, None), is_low: false };
    assert_eq!(
        [11, 12].map(|row| map.obstacle(hex("T1"), hex(&format!("T{row}")), night)),
        [None, Some(SightObstacle::Limit(10))]
    );
    assert_eq!(
        [Some(Circumstance::Darkness), None].map(|light| sight_limit(light, Some(Circumstance::Rain), None)),
        [Some(5), Some(20)]
    );
}

#[test]
fn a_move_goes_as_far_as_pace_ground_and_successes_allow() {
    let map = map_with(&[
        ("A1-A9", "forest", None),
        ("C2-C9", "hill", None),
        ("E3-E9", "swamp", None),
        ("G2", "wall", Some(WallSide::South)),
    ]);
    let plan = |from, is_prone, enemies: &[MapHex]| {
        let planned = map.plan_move(&map.route_in_direction(hex(from), Bearing::South, 8), is_prone, enemies).unwrap();
        (planned.action, labels(&planned.stops))
    };
    assert_eq!(plan("A1", false, &[]), (CombatAction::Run, "A3 A4 A5 A6 A7".into()));
    assert_eq!(plan("A1", true, &[]), (CombatAction::Crawl, "A2 A3".into()));
    assert_eq!(plan("C1", false, &[]), (CombatAction::Run, "C2 C3 C4 C5 C6".into()));
    assert_eq!(plan("C1", true, &[]), (CombatAction::Crawl, "C1 C2".into()));
    assert_eq!(plan("E1", false, &[]), (CombatAction::Run, "E2 E3".into()));
    assert_eq!(plan("E3", false, &[]), (CombatAction::Wade, "E4 E5".into()));
    assert_eq!(plan("G1", false, &[]), (CombatAction::Run, "G2".into()));
    assert_eq!(plan("G2", false, &[]), (CombatAction::Climb, "G3".into()));
    assert_eq!(plan("I1", false, &[hex("I1"), hex("I4")]), (CombatAction::Run, "I3 I4".into()));
    assert_eq!(stop_for(&[hex("A2"), hex("A3")], 2), Some(hex("A3")));
    assert_eq!(labels(&map.route(hex("G2"), hex("G3"), &[]).unwrap()).split(' ').count(), 3);
    assert_eq!(map.route_to_cover(hex("B5"), &[hex("A5")]).unwrap().last(), Some(&hex("A6")));
}

#[test]
fn a_miss_strays_by_at_most_half_the_distance() {
    let lands = |to, dice| MapHex::of(movement::landing(hex("C1"), hex(to), dice)).map(|hex| hex.to_string());
    assert_eq!(
        [lands("C9", (2, 1)), lands("C9", (6, 4)), lands("C2", (6, 3)), lands("C1", (6, 3))].map(Option::unwrap),
        ["C7", "C13", "D2", "C1"]
    );
    assert_eq!(lands("C9", (4, 5)), None);
}

#[test]
fn a_wall_along_a_line_has_no_gap() {
    let map = map_with(&[("A5-T5", "wall", None)]);
    for (north, south) in itertools::iproduct!(["A1", "H4", "T2"], ["A5", "K5", "L5", "T14"]) {
        assert!(map.obstacle(hex(north), hex(south), SightConditions::default()).is_some(), "{north} {south}");
    }
    assert_eq!(map_with(&[("A5-T5", "wall", None), ("A5-T5", "no walls", None)]), map_with(&[]));
}

#[test]
fn tokens_get_different_letters() {
    let mut taken = Vec::new();
    for name in ["Kowalski", "Kovacs", "Marauder", "Guard 2", "Q", "T-55", "李", "王"] {
        taken.push(token::letters(name, &taken));
    }
    assert_eq!(taken, ["Ko", "Kv", "Ma", "Gu2", "Q", "T", "?", "?(2)"]);
}

fn any_hex() -> impl Strategy<Value = MapHex> {
    (0..52, 0..40).prop_map(|(column, row)| MapHex::new(column, row).unwrap())
}

fn any_map() -> impl Strategy<Value = BattleMap> {
    (prop::sample::select(MapScene::VARIANTS), 4..=52_usize, 4..=40_usize, any::<u32>(), prop::option::of(0..60_u32))
        .prop_map(|(scene, columns, rows, seed, distance)| {
            scene.generate(MapSize::new(columns, rows).unwrap(), seed, distance)
        })
}

fn onto(map: &BattleMap, hex: MapHex) -> MapHex {
    map.size().clamped(hex.column() % map.size().columns(), hex.row() % map.size().rows())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn distance_is_symmetric_and_no_detour_is_shorter(a in any_hex(), b in any_hex(), c in any_hex()) {
        prop_assert_eq!(a.to_string().parse(), Ok(a));
        prop_assert_eq!(a.distance(b), b.distance(a));
        prop_assert_eq!(a.distance(b) == 0, a == b);
        prop_assert!(a.distance(c) <= a.distance(b) + b.distance(c));
        prop_assert!(!a.lines_to(b).is_empty());
        for line in a.lines_to(b) {
            prop_assert_eq!((line[0], line[line.len() - 1], line.len() as u32), (a, b, a.distance(b) + 1));
            prop_assert!(line.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whoever_sees_is_seen(map in any_map(), pairs in prop::collection::vec((any_hex(), any_hex(), any::<bool>()), 100)) {
        for (a, b, is_low) in pairs {
            let (a, b) = (onto(&map, a), onto(&map, b));
            let conditions = SightConditions { limit: Some(20), is_low };
            prop_assert_eq!(map.obstacle(a, b, conditions).is_none(), map.obstacle(b, a, conditions).is_none(), "{} {}", a, b);
        }
    }

    #[test]
    fn a_scene_is_stored_whole_and_its_sides_can_see_and_reach_each_other(map in any_map()) {
        prop_assert_eq!(&serde_json::from_str::<BattleMap>(&serde_json::to_string(&map).unwrap()).unwrap(), &map);
        let (party, enemies) = (map.start(false), map.start(true));
        prop_assert_eq!(map.obstacle(party, enemies, SightConditions::default()), None);
        let route = map.route(party, enemies, &[]).unwrap();
        prop_assert!(route.iter().all(|&hex| map.terrain(hex) != Terrain::Blocked));
        prop_assert_eq!(map.starting_hexes(true)[0], enemies);
    }

    #[test]
    fn a_frame_is_on_the_map_and_has_whoever_is_up(map in any_map(), hexes in prop::collection::vec(any_hex(), 1..9)) {
        let token = |(at, &hex)| Token { hex: onto(&map, hex), is_up: at == 0, is_npc: at % 2 == 1, ..Token::default() };
        let tokens = Vec::from_iter(hexes.iter().enumerate().map(token));
        let frame = MapFrame::of_action(map.size(), &tokens);
        prop_assert!(frame.contains(tokens[0].hex) && map.size().contains(frame.last) && frame.columns() <= 17);
    }
}

#[test]
fn a_seed_repeats_a_scene() {
    let village = |seed| MapScene::Village.generate(MapSize::default(), seed, None);
    assert_eq!(village(7), village(7));
    assert_ne!(village(7), village(8));
}
