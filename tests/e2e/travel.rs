//! The calendar, a journey's shifts, its encounters and its upkeep.

use itertools::Itertools;

use crate::harness::TestTable;

const PANEL: &str = "[Tasks…]";

/// Sam's Kowalski drives well and has the supplies, and Kim's Nowak knows the land. No cards are drawn.
fn journey() -> TestTable {
    let mut table = TestTable::new();
    table.say(
        "as Sam
        /character new name:Kowalski stats:STR C AGL C INT C EMP C, driving C
        /gear add items:10 rations, 10 water, AKM
        as Kim
        /character new name:Nowak stats:STR C AGL C INT B EMP C, survival B
        as Alex
        /travel settings encounters:off camp_encounters:off
        /travel start date:18 July 2000",
    );
    table
}

#[test]
fn the_worked_journey_plays_as_written_and_takes_the_taps_that_it_says() {
    let doc = include_str!("../../docs/travel.md");
    assert!(TestTable::new().play_doc(doc) > 20);
    let typed = doc.lines().filter_map(|line| line.strip_prefix("> ")).skip_while(|line| !line.starts_with("/travel"));
    let acts = typed.filter(|line| !["as ", "faces ", "/journal"].iter().any(|start| line.starts_with(start)));
    let counts = acts.counts_by(|line| line.starts_with('/'));
    assert!(doc.contains(&format!("{} commands and {} taps", counts[&true], counts[&false])), "{counts:?}");
}

#[test]
fn the_clock_has_a_date_and_starves_nobody_before_a_journey() {
    let mut table = TestTable::new();
    table.say("as Sam\n/character new name:Kowalski stats:STR B, damage 2\n/time days:1").private().has("referee");
    table.say("as Alex\n/time stretches:40").has("18 April 2000, day, 4 stretches in");
    table.say("/time days:365").has("18 April 2001, day");
    table.say("/status").has("Damage 2/5").lacks("starving");
    table.say("/time days:365 shifts:1").private().has("365 days");
    table.say("/time days:1 shift:night").private().has("Either set");
    table.say("/time date:4/5/2000").private().has("either number");
    table.say("/time date:3 jan 2001 shift:night weather:rain").has("3 January 2001, night · 🌨 Heavy snow · dark");
    table.say("/init start").has("darkness").has("snow");
    table.say("/init end\n/undo\n/undo\n/undo\n/time").has("18 April 2001");
}

#[test]
fn a_waiting_shift_survives_a_restart_and_is_applied_once() {
    let mut table = journey();
    table.say("/travel go route:1 woods").has("pings Kim");
    let roll = table.button_id("Roll");
    table.restart();
    table.say("as Sam\nRoll").private().has("nothing for you to roll");
    table.say("Referee").private().has("referee");
    table.say("as Kim\nfaces 8 8 3");
    (0..3).for_each(|_| table.send("Roll"));
    assert_eq!(table.settle().text().matches("Marched 1 woods").count(), 1);
    table.press_id(&roll).private().has("moved on");
    assert_eq!(table.messages_with(PANEL).len(), 1);
    table.say("/history").has("Survival");
}

#[test]
fn a_double_tap_pushes_one_roll() {
    let mut table = journey();
    table.say("/travel go route:2 open\nas Kim\nfaces 2 2\nRoll").has("push or keep?");
    let push = table.button_id("Push");
    table.say("faces 6 1 3 3\nPush").has("d10 2→6").has("push or keep?");
    table.press_id(&push).private().has("no roll that waits");
    table.say("choose Rest").private().has("stands for this shift");
    table.say("faces 4 3\nKeep").has("right of the one intended").has("1 stress from pushing");
}

#[test]
fn an_undo_takes_back_one_whole_shift_and_only_for_a_referee() {
    let mut table = journey();
    table
        .say("/time shift:evening\n/damage 2 target:Nowak\n/travel camp\nas Kim\nfaces 7 7 7 3 3\nRoll")
        .has("Food ration ×2")
        .has("heals 1 damage");
    table.say("/journal show").has("18 July 2000").has("Camp is made");
    table.say("/undo").lacks("undid");
    table
        .say("as Alex\n/undo")
        .has("undid a shift")
        .has("18 July 2000, night")
        .has("Food for 5 days")
        .has("Damage 2/4");
    table.say("/journal show").has("empty");
    table.say("/undo").has("18 July 2000, evening").has("📍 road\n");
    table.say("Camp").has("⏳ making camp");
}

#[test]
fn rolls_are_made_for_those_who_ask_or_are_away() {
    let mut table = journey();
    table.say("/travel go route:3 woods");
    table.say("as Kim\nTasks").private().has("The tasks of Nowak");
    table.say("faces 2 2 6 2 3 7 7 3\nRoll and push for me").has("d10 2→6").has("18 July 2000, evening");
    table
        .say("I tap to roll\n/away\nas Alex\nfaces 2 2 2 5 3 3\nCamp")
        .has("Mishap in camp (5)")
        .has("19 July 2000, morning");
    table
        .say("/travel roll as:Nowak successes:1\nfaces 3\nGo on")
        .has("by the referee's ruling")
        .has("The end of the route");
}

#[test]
fn a_failed_forced_march_waits_for_the_referee() {
    let mut table = journey();
    table.say("faces 3 3\n/travel go route:20 road").has("forced march");
    table
        .say("Go on\nas Sam\nfaces 7\nRoll\nas Kim\nfaces 2\nRoll and keep")
        .has("Nowak can't march on")
        .has("pings Alex");
    table.say("Leave them").private();
    table.say("as Alex\nfaces 3\nLeave them").has("stays behind").has("Marched 2 road").lacks("Nowak: sleeps");
    table.say("/undo\nGo on\nfaces 7 2\nReferee\nAll stop").has("⏳ making camp");
}

#[test]
fn a_drive_pays_for_its_fuel_and_stops_where_it_runs_out() {
    let mut table = journey();
    table.say("/vehicle add name:UAZ-469\n/vehicle fuel liters:=5").has("Range: 3 hexes of road, or 1 off it");
    table.say("/travel go route:6 road").has("not enough for the route").has("Kowalski: drives · ⏳ Driving +3");
    table
        .say("as Sam\nfaces 1 2\nRoll\nfaces 9 3\nPush")
        .has("Drove 3 road")
        .has("burns 4.8 l")
        .has("loses 1 reliability");
    table.say("as Alex\n/travel go").private().has("no fuel for the next hex");
    table.say("faces 3\nGo on foot").has("Marched 2 road").lacks("⛽");
    table.say("/travel go route:water").private().has("amphibious");
}

#[test]
fn an_encounter_is_the_referee_s_until_one_tap_starts_its_fight() {
    let mut table = journey();
    table.say("/travel settings encounters:shift\n/vehicle add name:UAZ-469\n/time shift:day\n/travel go route:2 road through woods");
    let seen = table.say("as Sam\nfaces 9 9 1 1 4 3 2 3\nRoll");
    seen.has("pings Alex").has("An encounter").lacks("A♠").lacks("warlord").lacks("Marauder");
    table.say("Encounter").private().lacks("warlord");
    table.say("/history\n/journal show\n/table Encounters").lacks("warlord").lacks("Recon ·");
    table
        .say("as Alex\nEncounter")
        .private()
        .has("A♠")
        .has("Marauder ×3")
        .has("14 hexes away")
        .has("The lookout misses it");
    let fight = table.say("Fight on a map");
    fight
        .has("A forest road")
        .has("14 hexes apart")
        .has("Marauder ×3")
        .has("Marauder boss")
        .has("Kowalski (driver), Nowak");
    // The clock has reached the evening, and the encounter was by day.
    fight.lacks("darkness");
    table.say("Fight on a map").private().has("moved on");
    table.say("/init end");
    table.say("faces 1 2 2 2 2\n/travel encounter action:draw").by("Alex").has("2♠");
}

#[test]
fn without_tables_the_card_and_the_roll_are_shown() {
    let mut table = journey();
    table.say("/campaign settings starter:gear\n/travel settings encounters:hex");
    table
        .say("faces 52 1 1 7 1 2 2 7 3\n/travel go route:2 road")
        .has("K♣")
        .has("look this card up")
        .has("1 more waits");
    table.say("No fight").private().has("A♠");
}

#[test]
fn a_pack_replaces_the_tables_and_a_terrain_s_figures() {
    let mut table = journey();
    let scrap = table.file("scrap.csv", "Scrap\nRoll;Find;Gives\n1-6;A cache;2 rope\n");
    let land = table.file("land.toml", "[terrain.Road]\nScrounge = \"4\"\n");
    table.say(&format!("/pack load {scrap}\n/pack load {land}")).has("figures for travel terrain");
    table
        .say("/travel set camp:made\n/travel task as:Nowak task:scrounge\n/travel camp shifts:1")
        .has("scrounging (Survival) +4");
    table.say("faces 7 2 1 3\nReferee").has("A cache").has("Into the stash: Rope ×2");
    let bad =
        table.file("bad.toml", "[[tables]]\nname = \"Prey\"\nrows = [{ roll = 1, text = \"x\", when = \"often\" }]");
    table.say(&format!("/pack load {bad}")).private().has("\"often\" must list");
}

#[test]
fn thirst_kills_only_with_a_referee_s_tap_as_day_six_ends() {
    let mut table = journey();
    table.say("/gear remove item:water as:Kowalski\n/time days:5").has("4 damage from thirst").lacks("dies");
    table.say("/time days:30").has("until a life is at stake. 24 July 2000, morning");
    table.say("as Sam\nchoose Nowak dies").private();
    table.say("as Alex\n/status").has("Kowalski").has("Nowak");
    table.say("choose Nowak holds on\nchoose Kowalski dies").has("Kowalski dies of thirst");
    table.say("/travel end\n/time days:2\n/status").has("Nowak · Damage 0/4").lacks("Kowalski");
    assert_eq!(table.messages_with(PANEL), [""; 0]);
}

#[test]
fn each_part_of_upkeep_can_be_turned_off_or_on() {
    let mut table = journey();
    table.say("/travel condition who:Nowak add:disease").private().has("/travel settings disease:true");
    table.say("/travel settings food:false water:false maintenance:true").has("Turned off: `food`, `water`, `disease`");
    table.say("as Sam\nfaces 2\n/roll ranged combat\nas Alex\n/damage injury:Bad knee target:Nowak");
    table.say("/travel condition who:Nowak injury:knee days:3").has("heals in 3 days");
    table
        .say("/travel roll as:Kowalski successes:0\n/time days:6")
        .has("Bad knee has healed")
        .lacks("ration")
        .lacks("AKM");
    table
        .say("/time shifts:3\n/travel roll as:Kowalski successes:0\n/time shifts:1")
        .has("AKM loses 1 reliability for lack of maintenance");
}

#[test]
fn a_lethal_injury_stops_the_journey_for_its_death_roll() {
    let mut table = journey();
    table
        .say("/damage injury:Leak lethal shift target:Nowak\nfaces 3\n/travel go route:6 road")
        .has("Death rolls")
        .has("18 July 2000, day")
        .lacks("evening");
    table.say("/time days:30").private().has("death rolls");
}

#[test]
fn a_shift_that_a_crash_left_unshown_is_posted_at_the_next_start() {
    let mut table = journey();
    table.say("/travel go route:1 woods\nas Kim\nfaces 8 8 3");
    table.standin.fail("/webhooks", 500, 100);
    table.standin.fail("/channels", 500, 100);
    table.say("Roll").lacks("Marched");
    table.kill();
    table.standin.stop_failing();
    table.start();
    table.caught_up.has("Marched 1 woods").has("18 July 2000, day");
    assert_eq!(table.messages_with(PANEL).len(), 1);
}

#[test]
fn a_player_rolls_where_the_journey_is_and_a_referee_moves_it() {
    let mut table = journey();
    table.say("/travel go route:1 woods");
    table.say("in #side\nas Kim\n/travel roll").private().has("#general");
    table.say("/travel show").private().has("navigates");
    table.say("as Alex\n/travel show").has(PANEL);
    table.say("in #general");
    assert_eq!(table.messages_with(PANEL), [""; 0]);
}

#[test]
fn fire_and_falls_go_through_damage() {
    let mut table = journey();
    table.say("as Sam\nfaces 6 2\n/damage fire:C").has("takes 1 damage").has("burning (C)");
    let burn = table.button_id("Burn on");
    table.say("faces 7 3\nBurn on").has("burning (B)");
    table.press_id(&burn).private();
    table.say("as Kim\nPut out").private();
    table.say("as Sam\nPut out").has("put out").lacks("burning");
    table.say("as Kim\n/damage fall:7 jump:1").has("takes 2 damage").lacks("🩸");
    table.say("/undo\nfaces 3 2\n/damage fall:7").has("takes 3 damage").has("🩸");
    table.say("/damage 1 fall:7").private().has("one of");
}

#[test]
fn an_undo_takes_back_a_ruling_and_an_order_before_the_last_shift() {
    let mut table = journey();
    table.say("/travel go route:8 road\nCamp\n/travel roll as:Kowalski successes:1");
    table.say("/undo").has("rulings").lacks("by the referee's ruling");
    table.say("/undo").has("took back the order").has("[Camp]");
    table.say("/time").has("evening");
    table.say("/undo\n/time").has("2000, day");
}

#[test]
fn a_shift_s_rolls_are_not_lost_to_another_order_or_to_the_clock() {
    let mut table = journey();
    table.say("/travel task as:Kowalski task:scrounge\n/travel camp\nas Sam\nfaces 7\nRoll\nas Alex");
    for line in ["/travel go route:4 road", "/time shifts:1", "/time shift:night"] {
        table.say(line).private().has("rolls that would be lost");
    }
}

#[test]
fn a_party_on_foot_takes_its_rations_and_leaves_its_vehicle() {
    let mut table = journey();
    table.say("/vehicle add name:UAZ-469\n/gear add items:30 rations, rope as:UAZ-469\nas Sam\nGet in\nas Alex");
    table
        .say("/travel go route:2 road on_foot:true")
        .has("Left behind, with any cargo: UAZ-469")
        .has("Food for 20 days");
    table.say("/gear list as:UAZ-469").has("Rope").lacks("ration");
    table.say("/init start\n/init add name:Kowalski").lacks("UAZ");
}

#[test]
fn a_new_date_forgets_the_day_s_marches() {
    let mut table = journey();
    table.say("/travel go route:12 road\n/time date:19 July 2000 shift:morning");
    table.say("Go on").has("19 July 2000, evening").lacks("⏳");
}

#[test]
fn the_cold_is_met_with_a_camp_spare_coats_or_a_closed_vehicle() {
    let mut table = journey();
    table.say("/time date:10 January 2001 shift:night");
    table.say("/travel camp").has("Nowak: makes camp");
    table.say("/undo\n/gear add items:2 winter coats as:stash");
    table.say("/travel camp").lacks("makes camp");
    table.say("Referee").has("11 January").lacks("the cold");
    table.say("/gear remove item:winter coat as:stash\n/vehicle add name:M113\n/time shift:night\n/travel camp");
    table.say("Referee").has("12 January").lacks("the cold");
}

#[test]
fn a_small_party_keeps_watch_and_looks_for_water() {
    let mut table = journey();
    table.say("/gear remove item:water as:Kowalski\n/time shift:evening\n/travel set terrain:woods");
    table.say("/travel camp").has("Kowalski: looks for water");
    table.say("/undo\n/travel party remove:Kowalski\n/time shift:morning");
    table.say("/travel go route:8 road, 1 woods shifts:1").has("Nowak: keeps watch");
}

#[test]
fn a_card_s_buttons_are_for_that_card_and_a_dismissed_one_leaves_no_light() {
    let mut table = journey();
    table.loose_faces = true;
    let cards = table.file("cards.toml", "[[tables]]\nname = \"Encounters\"\ndice = \"d2\"\nrows = [{ roll = 1, text = \"One\" }, { roll = 2, text = \"Two\" }]");
    table.say(&format!("/pack load {cards}"));
    let first = table.say("faces 1 1 1 1 1\n/travel encounter action:draw").by("Alex").text();
    let number = first.split(' ').next().unwrap();
    table.say("faces 2 2 2 2 2 2\n/travel encounter action:draw");
    table.say(&format!("Fight {number}")).private().has("moved on");
    table.say("/travel settings encounters:shift\n/time shift:day\n/travel go route:2 road\nNo fight\n/init start");
    table.say("/init conditions").lacks("daylight");
}

#[test]
fn the_largest_party_fits_in_each_language() {
    let mut table = TestTable::new();
    for n in 0..20 {
        table.say(&format!(
            "as P{n}\n/character new name:{n:02}{}x stats:str a, damage 1, stress 1, injury Cut -1",
            "*".repeat(37)
        ));
    }
    table.say("as Alex\n/travel start date:10 January 2001");
    table.say_in_each_language("/travel go route:9 woods\n/travel show\n/time days:2\n/journal show\n/undo");
}
