//! Making a map, its picture, and moving on it.

use crate::harness::TestTable;

/// On a blank map, Kowalski is up in F7, with Nowak in F6. The marauders are in N7, N6 and N8.
pub fn fight(table: &mut TestTable) {
    table.say(
        "as Sam
        /character new name:Kowalski stats:STR B AGL B INT C EMP C, ranged combat B, mobility C, cuf B
        /gear add items:AKM, 2 frag grenades, smoke grenade
        as Kim
        /character new name:Nowak stats:STR B AGL B INT C EMP C, ranged combat B, cuf B
        /gear add items:AKM
        as Alex
        /map new
        /init add name:party
        /init add name:Marauder count:3
        /init deal surprise:Kowalski",
    );
}

pub fn table() -> TestTable {
    let mut table = TestTable::new();
    fight(&mut table);
    table
}

fn board(table: &TestTable) -> String {
    table.messages_with("[Private view]").swap_remove(0)
}

/// The picture that a player with no private message sees.
fn public_picture(table: &mut TestTable) -> Vec<u8> {
    table.say("as Visitor");
    let picture = table.console.file("map.png").unwrap();
    table.say("as Alex");
    picture
}

fn times_drawn(table: &TestTable) -> usize {
    table.log.lock().unwrap().matches("drew map.png").count()
}

#[test]
fn the_worked_example_plays_as_written() {
    assert!(TestTable::new().play_doc(include_str!("../../docs/map.md")) > 10);
}

#[test]
fn a_seed_repeats_a_scene_and_the_sides_begin_apart() {
    let mut table = table();
    let mut scene = |options: &str| {
        table.say(&format!("/map new {options}")).has("The sides begin");
        public_picture(&mut table)
    };
    let village = scene("scene:village seed:7");
    assert_ne!(scene("scene:village seed:8"), village);
    assert_eq!(scene("scene:Vill seed:7"), village);
    assert!(village.starts_with(b"\x89PNG") && village.len() < 150_000);
    table
        .say("/map new scene:forest road size:52 × 40 distance:30")
        .has("52 by 40")
        .has("30 hexes apart")
        .has("outside the picture");
    table.say("/init add name:Straggler").has("Not on the map: Straggler");
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let mut table = table();
    let before = (board(&table), public_picture(&mut table));
    for (line, cause) in [
        ("/map paint hexes:C4, Z4 terrain:forest", "Z4 is off the map, which runs from A1 to T14"),
        ("/map paint hexes:C4, 4C terrain:forest", "`4` is not a hex"),
        ("/map paint hexes:C4 terrain:lava", "`lava` is not a terrain"),
        ("/map paint hexes:C4 terrain:fo", "`forest`"),
        ("/map paint hexes:C4 terrain:door", "which side"),
        ("/map paint hexes:C1-F1 terrain:wall", "edge of the map"),
        ("/map paint hexes:C4 terrain:forest side:north", "Only a wall or a door"),
        ("/map place name:Nowak, Nobody at:A1", "Nobody"),
        ("/map place name:Nowak at:A15", "A15 is off the map"),
        ("/map new size:53x40", "`53x40` is not a size"),
        ("/map new scene:moon", "`moon`"),
        ("/map save name:Village", "generated scene"),
        ("/move to:U1 as:Nowak", "U1 is off the map"),
        ("/move to:F6 as:Nowak", "That is F6"),
        ("/move to:S 2 as:Nowak", "Type `S2` for the hex, or `south 2`"),
        ("/move to:cover as:Nowak", "No other hex"),
        ("/move to:yonder as:Nowak", "`yonder`"),
        ("/attack target:U1 as:Nowak", "U1 is off the map"),
    ] {
        table.say(line).private().has(cause);
    }
    assert_eq!((board(&table), public_picture(&mut table)), before);
}

#[test]
fn players_move_their_own_and_a_referee_puts_anyone_anywhere() {
    let mut table = table();
    for line in [
        "/map new",
        "/map remove",
        "/map paint hexes:A1 terrain:forest",
        "/map save name:Mine",
        "/map place name:Nowak at:A1",
        "/map place name:Marauder at:A1",
        "/map place name:Kowalski at:A1",
        "/move to:A1 as:Nowak",
    ] {
        table.say(&format!("as Sam\n{line}")).private();
    }
    table.say("as Kim\nmove").private().lacks("In a direction");
    assert!(board(&table).contains("Kowalski ◀ · F7"));
    table.say("as Alex\n/map paint hexes:A1 terrain:rock\n/map place name:Kowalski at:a1").has("Kowalski is at A1");
    table.say("/map place name:Marauder at:C4-C6").has("Marauder is at C4, C5, C6");
    table.say("/map place name:Nowak at:off").has("Not on the map: Nowak");
    table.say("as Kim\n/move to:B2").has("Nowak is at B2");
}

#[test]
fn a_move_counts_its_action_and_offers_the_roll_that_it_needs() {
    let mut table = table();
    table.say("/map paint hexes:F7 terrain:forest\nas Sam\n/gear item name:Tent backpack:true");
    table.say("/move to:L7").has("runs to H7, field. That is 4 hexes short of L7").has("Left: a slow or a fast action");
    // AGL B and Mobility C, in forest and with a backpack, leave two d6s. Two successes make 4 hexes.
    table.say("faces 6 6\nroll mobility").has("forest −1 · backpack −2").has("d6 6 · d6 6").has("goes on to J7");
    table.restart();
    table.say("move on").has("runs to L7").has("No actions left");
    table.say("/undo\n/undo");
    assert!(board(&table).contains("Kowalski ◀ · H7"));
    table.say("/undo\n/act action:drop prone");
    table.say("faces 6 6\n/move to:east roll:true").has("crawls to H7");
    table.say("/undo\nfaces 2 3\n/move to:east roll:true").has("crawls to G7").has("goes no further");
    table.say("faces 6 2\npush").has("goes on to H7").has("Kowalski ◀ · H7");
}

#[test]
fn the_move_button_needs_nothing_typed() {
    let mut table = table();
    table.say("/map paint hexes:G8 terrain:debris\n/map paint hexes:G8 terrain:wall side:south\nas Sam");
    table.say("move").private().has("Toward Marauder 1 · 8 hexes").has("Away from Marauder 1");
    table.say("choose Nearest cover").has("runs to G8, debris");
    table.say("take cover").has("Kowalski ◀ · G8 · partial cover 3");
    table.say("move\nchoose south 1").has("climbs the wall to G9").has("Kowalski ◀ · G9 · ⚠");
    table.say("move\nchoose Away from Marauder 1").has("Kowalski ◀ · E10");
    table.say("as Alex\n/move to:toward Nowak as:Marauder").has("Marauder ×3 · L7, L6, L8");
}

#[test]
fn a_table_with_no_sheets_moves_too() {
    let mut table = TestTable::without_starter();
    table.say("/map new\n/init add name:Guard\n/init deal");
    table.say("move\nchoose west 2").has("runs to L7").has("2 successes → J7");
    table.say("choose 2 successes").has("gets to J7");
    table.say("/move to:north successes:1").has("runs to J4");
    table.say("/init end\n/init start system:white box\n/map new\n/init add name:Guard");
    table.say("/move to:B2 as:Guard").has("Guard is at B2");
}

#[test]
fn failing_to_leave_an_enemys_hex_gives_a_free_blow() {
    let mut table = table();
    table.say("/map place name:Marauder 1 at:F7\nas Sam");
    table.say("faces 2 3\n/move to:D7").has("runs to D7").has("[Free blow: Marauder 1]");
    table.say("faces 7 3\npush").has("Gets away");
    assert!(!board(&table).contains("Free blow"));
    table.say("/undo\nas Alex\nfree blow").has("Marauder 1 → Kowalski").has("takes no action");
    table.say("faces 2 2\nstrike").has("Close Combat").lacks("[Block]");
    assert!(!board(&table).contains("Free blow"));
    table.say("/act action:aim as:Marauder 1").has("Left: a slow or a fast action");
}

#[test]
fn the_hidden_change_nothing_that_players_see() {
    let play = |has_sniper: bool| {
        let mut table = TestTable::new();
        table.say("/map new scene:village seed:3");
        // Its name and its hex would go to the others, if they made way for it.
        let sniper = |table: &mut TestTable, lines: &str| {
            if has_sniper {
                assert_eq!(table.say(lines).by("Sam").text().matches("Major").count(), 0);
            }
        };
        sniper(&mut table, "/init add name:Major hidden:true");
        table.say("/init add name:Marauder count:2\nas Sam\n/character new name:Kowalski stats:STR B AGL B INT C EMP C\n/gear add items:AKM\njoin\nas Alex\n/init deal surprise:Kowalski");
        let mut seen = vec![public_picture(&mut table)];
        for hex in ["A1", "F7", "H7"] {
            sniper(&mut table, &format!("/map place name:Major at:{hex}"));
            table.say("/init show");
            seen.push(public_picture(&mut table));
            let shown = table.say(
                "as Sam\n/map show\nmove\nattack\nsuggest /move to:\nsuggest /attack target:\n/move to:toward Major",
            );
            let lines = shown.by("Sam").text();
            seen.push(Vec::from_iter(lines.lines().filter(|line| !line.starts_with('#'))).concat().into());
            seen.push(table.console.file("map.png").unwrap());
            table.say("as Alex");
        }
        sniper(&mut table, "/map place name:Major at:F7");
        table.say("as Sam\n/move to:J7").has("runs to H7").lacks("Mobility\n").lacks("Free blow");
        (table, seen)
    };
    let (mut table, seen) = play(true);
    assert_eq!(seen, play(false).1);
    table.say("as Alex\n/map show").private().has("Major · F7, pavement · 2 hexes west · hidden");
    assert_ne!(table.console.file("map.png").unwrap(), seen[3]);
    table.say("private view").has("Major (Mj): F7");
    table.say("/move to:north as:Major").private().has("Major runs to");
    table.say("/undo").private();
    table.say("/move to:toward Major as:Marauder 1").by("Sam").lacks("Major").lacks("runs to");
}

#[test]
fn a_picture_is_drawn_once_and_uploaded_only_when_it_differs() {
    let mut table = table();
    let (picture, drawn) = (public_picture(&mut table), times_drawn(&table));
    assert!(drawn > 0);
    table.requests();
    table.say("/init mark name:Nowak mark:hungry").has("hungry").has("📎 map.png");
    let edit = table.requests().into_iter().rfind(|request| request.method == "PATCH").unwrap();
    assert_eq!(edit.body.get("attachments"), None);

    table.say("/init show");
    let requests = table.requests();
    assert_eq!(requests[0].body["type"], 5, "it acknowledges first");
    assert!(requests.iter().any(|request| request.body["attachments"][0]["description"].is_string()));
    assert_eq!((public_picture(&mut table), times_drawn(&table)), (picture.clone(), drawn));

    table.say("/init mark name:Nowak mark:prone");
    assert_ne!(public_picture(&mut table), picture);
    assert_eq!(times_drawn(&table), drawn + 1);
    table.say("/map remove").lacks("📎");
    table.say("/undo").has("📎 map.png");
}

#[test]
fn without_permission_to_attach_files_the_text_serves() {
    let mut table = table();
    table.say("deny attach files\n/init show").lacks("📎").has("Marauder 1 · N7, field · 8 hexes east");
    table.say("whole map").lacks("📎").has("`Ma1` Marauder 1 · N7");
    table.say("next page").has("All that is not listed is field");
    // A reaction does not say what the bot may do.
    table.tolerated.push("Missing Permissions");
    table.say("as Sam\nfaces 2 3\n/move to:L7 roll:true");
    let roll = table.messages_with("[🔄 Push]").swap_remove(0);
    table.restart();
    table.say(&format!("faces 7 3\nreact {}", roll.lines().next().unwrap())).has("Kowalski ◀ · I7").lacks("📎");
}

#[test]
fn a_saved_map_is_used_again_and_travels_in_the_house_pack() {
    let mut table = table();
    table.say("/map new scene:ruins seed:5\n/map paint hexes:C3:D4 terrain:hill\n/map paint hexes:J7 terrain:smoke\n/map paint hexes:F7 terrain:door side:north");
    let picture = public_picture(&mut table);
    table.say("/map save name:Toll bridge").private();
    table.say("as Sam\nsuggest /map new scene:\n/pack list\n/pack show name:Toll").lacks("Toll bridge");
    table.say("as Alex\n/map new\n/map new scene:toll bridge").has("Toll bridge, 20 by 14");
    assert_eq!(public_picture(&mut table), picture);
    table.say("/pack export");
    let text = String::from_utf8(table.console.file("house.toml").unwrap()).unwrap();

    let mut other = self::table();
    other.say(&format!("/pack load {}", other.file("maps.toml", &text))).has("1 map");
    other.say("/map new scene:Toll bridge");
    assert_eq!(public_picture(&mut other), picture);
    let broken =
        other.file("broken.toml", "[[maps]]\nname = \"Yard\"\nrows = [\"oooo\", \"ooqo\", \"oooo\", \"oooo\"]");
    other.say(&format!("/pack load {broken}")).private().has("Yard").has("\"q\" stands for no terrain");
}

#[test]
fn a_full_map_fits_discords_limits() {
    let mut table = TestTable::new();
    table.say("/map new scene:ruins size:52x40 seed:1");
    for group in 0..16 {
        table.say(&format!("/init add name:{group}{} count:30", "_*".repeat(18)));
    }
    table.say("/init deal").has("more.");
    table.say("move").has("More (page 2");
    let mut pages = table.say("whole map").text();
    while !pages.contains("wall:") {
        pages = table.say("next page").text();
    }
    table.say("deny attach files\n/init show").has("more.");
    table.say_in_each_language("/init show\n/map show");
}
