//! Attacks, blasts and suppression on a map.

use crate::maps::table;

#[test]
fn the_map_gives_each_modifier_and_what_is_typed_comes_first() {
    let mut table = table();
    table.say("/map paint hexes:N7 terrain:forest\n/map paint hexes:F7 terrain:hill\n/map paint hexes:F9 terrain:smoke\n/map place name:Marauder at:N7, F11, F7\nas Sam");
    for (options, modifiers) in [
        ("target:Marauder 1", "8 hexes · medium range −1 · aimed · high ground +1 · forest −1\n"),
        (
            "target:Marauder 1 range:long situation:shrubs",
            "8 hexes · long range −2 · aimed · high ground +1 · shrubs −1\n",
        ),
        ("target:Marauder 1 situation:open ground, clear line", "8 hexes · medium range −1 · aimed\n"),
        ("target:Marauder 2", "4 hexes · short range · aimed · high ground +1 · smoke −3\n"),
        ("target:Marauder 3", "Marauder 3\nshort range · aimed · same hex −2\n"),
        ("target:N7", "Kowalski → N7\n8 hexes · medium range −1 · aimed · high ground +1\n"),
        ("target:Marauder 1 dice:B C damage:2 class:rifle", "8 hexes · the weapon's range is not set · short range"),
    ] {
        table.say(&format!("/attack {options} aim:aimed")).has(modifiers);
    }
    table.say("/attack target:Marauder 1 cover:partial").has("Marauder 1: partial cover 2");
    table
        .say("attack")
        .has("Marauder 3 · same hex, short | Marauder 2 · 4 hexes, short | Marauder 1 · 8 hexes, medium −1");
    table.say("suggest /attack target:").has("Marauder 3 | Marauder 2 | Marauder 1");
    table
        .say("as Alex\n/map place name:Marauder 1 at:off\nas Kim\n/attack target:Marauder 1")
        .has("Marauder 1\nshort range · aimed\n");
}

#[test]
fn out_of_range_or_sight_says_so_and_a_referee_can_allow_it() {
    let mut table = table();
    table.say("/map paint hexes:J1-J14 terrain:foliage\nas Sam");
    table.say("/attack target:Marauder 1 weapon:unarmed").private().has("needs the same hex");
    table.say("/attack target:Marauder 3 weapon:frag as:Kowalski").private().has("Out of sight");
    table.say("/attack target:P7 weapon:frag range:short").private().has("10 hexes away, and the weapon reaches 8");
    table.say("attack\nchoose Marauder 1").has("Marauder 1 · 8 hexes, out of sight");
    table.say("attack anyway").private().has("sight ends at J7 (foliage)");
    table.say("ask a referee").has("pings Alex").has("who is out of sight");
    table.say("allow").private().has("referee");
    table.restart();
    table.say("as Alex\nallow").has("pings Sam");
    table.say("as Kim\nattack").private();
    table.say("as Sam\nfaces 2 3\nattack").has("Kowalski (Sam)").has("[🔄 Push]");
    table.say("again").private().has("Out of sight");

    table.say("as Alex\n/map paint hexes:all terrain:clear\n/init conditions light:darkness weather:rain");
    table.say("/attack target:Nowak as:Marauder 1").private().has("sight ends after 5 hexes");
    table.say("attack anyway").has("Marauder 1 → Nowak");
}

#[test]
fn friends_in_the_line_of_fire_check_and_a_miss_may_hit_one() {
    let mut table = table();
    table.say("/map place name:Nowak at:F5\n/map place name:Marauder 1 at:F3\nas Sam");
    table.say("attack\nchoose Marauder 1").has("In the line of fire: Nowak");
    table.say("faces 2 3\nfire\nnext").has("Next anyway");
    table
        .say("faces 6 6 1 4\nkeep")
        .has("6 · 6. It hits a friend")
        .has("Nowak · in the line of fire")
        .has("a leg for 3 damage");
    table.say("faces 7 2\n/attack target:Marauder 1\nfaces 3\nkeep").has("[Roll CUF]").lacks("Stray");
    table.say("faces 2 3\n/attack target:Marauder 1 situation:clear line\nkeep").lacks("line of fire").lacks("Stray");
}

#[test]
fn extra_hits_may_go_to_another_in_the_hex() {
    let mut table = table();
    table.say("/map place name:Marauder at:H7, H7, J9\nas Sam");
    table.say("faces 7 2 6\n/attack target:Marauder 1 ammo:1").has("extra hits: Marauder 1 | Marauder 2\n");
    table.say("as Kim\nchoose Marauder 2").private();
    table.say("as Sam\nchoose Marauder 2").has("Extra hits go to Marauder 2");
    table.say("faces 1 5\n1 extra").has("Marauder 1\n│ 🎯 Hit in a leg").has("Marauder 2\n│ 🎯 Hit in an arm");
}

#[test]
fn a_grenade_strays_and_finds_its_victims() {
    let mut table = table();
    table.say("/map place name:Marauder at:F3, F1, F2\n/init add name:Sniper hidden:true\n/map place name:Sniper at:F1\n/map place name:Nowak at:A1\nas Sam");
    table.say("faces 2 3\n/attack weapon:frag target:Marauder 1");
    // It strays 5 hexes north, but half of the 4 hexes is all that it can.
    let landed = table.say("faces 5 1 7 2 1 2 2 7 2 1 2\nkeep");
    landed
        .has("It strays, and lands in F1")
        .has("Marauder 2 · center\n│ 🎯 Hit in a leg for 2")
        .has("Marauder 3 · 1 hex · not hit");
    landed.lacks("Marauder 1 ·").lacks("Sniper").lacks("unseen").lacks("Who is near");
    table.say("details").lacks("Sniper").lacks("unseen");
    table.say("as Alex\ndetails").has("Sniper · center");
    table.say("private view").has("Sniper · F1 · hidden · prone · suppressed · damage 2");
    table.say("/correct of:Marauder 2 damage:1").has("a leg for 1");
    table.say("apply").has("Marauder 2: prone");

    table.say("as Sam\nfaces 7 1\n/attack weapon:smoke target:F5").has("It lands in F5. Smoke fills the hex");
    table.say("/map show\nnext page").has("smoke: F5");
    table.say("/undo\n/map show\nnext page").lacks("smoke: F5");
    table.say("/blast power:A at:F3").private().has("referee");
    table.say("as Alex\n/blast power:D at:T1").private().has("reaches nobody");
    let blast = table.say("/blast power:A at:F4");
    blast.by("Sam").has("Marauder 1 · 1 hex").has("Kowalski · 3 hexes").lacks("Nowak · 3").lacks("Sniper");
}

#[test]
fn suppression_spreads_within_a_hex_and_morale_needs_an_ally_in_sight() {
    let mut table = table();
    table.say("/campaign morale B\n/map place name:Marauder at:N7, N7, N8");
    table.say("faces 2 2\n/cuf as:Marauder 1").has("Marauder 2 is suppressed").lacks("Marauder 3 is").lacks("Same hex");
    table.say("as Sam\nfaces 7 2\n/cuf\ndetails").has("morale B");
    table.say("as Alex\n/map paint hexes:F7 terrain:wall\nas Sam\nfaces 7\n/cuf\ndetails").lacks("morale B");
    table.say("as Alex\n/map place name:Nowak at:F7\nas Sam\nfaces 2 2\n/cuf").has("pings Kim").has("[Roll CUF]");
}

#[test]
fn overwatch_covers_a_direction() {
    let mut table = table();
    table.say("as Sam\nmore\nchoose Overwatch (fast)").has("overwatch to the east");
    table.say("choose north").has("overwatch to the north").has("Left: a slow or a fast action");
    let mut shown = table.say("as Alex\nnext").text();
    if !shown.contains("Marauder ×3 ◀") {
        shown = table.say("next").text();
    }
    assert!(shown.contains("Marauder ×3 ◀") && !shown.contains("[Overwatch: Kowalski]"));
    table.say("/map place name:Marauder 1 at:G2").has("[Overwatch: Kowalski]");
    table.say("as Sam\noverwatch\nchoose Marauder 1").has("· aimed");
    table.say("choose Marauder 2").has("not aimed −2");
    table.say("as Alex\n/map paint hexes:A4-M4 terrain:wall");
    assert!(table.messages_with("[Overwatch: Kowalski]").is_empty());
    table.say("/act action:overwatch direction:southwest as:Nowak").has("overwatch to the southwest");
}

#[test]
fn an_attack_by_or_on_someone_hidden_gives_no_distance() {
    let mut table = table();
    table.say("/init add name:Sniper hidden:true\n/map place name:Sniper at:T14\n/map paint hexes:T14 terrain:shrubs");
    for options in ["as:Sniper target:Kowalski", "as:Nowak target:Sniper"] {
        let seen = table.say(&format!("/attack {options}")).by("Sam");
        seen.has("position −").lacks(" range").lacks("shrubs").lacks("T14").lacks("14 hexes").lacks("Sniper");
    }
}

#[test]
fn a_target_that_is_written_like_a_hex_must_be_one() {
    table().say("as Sam\n/attack weapon:frag target:F55").has("`F55` is not a hex").lacks("Kowalski →");
}

#[test]
fn no_friend_in_the_line_of_fire_tells_where_someone_hidden_is() {
    let mut table = table();
    table.say("/init add name:Sniper hidden:true\n/map place name:Sniper at:P7");
    table.say("faces 2 2\n/attack as:Sniper target:Kowalski").has("Someone unseen → Kowalski").lacks("line of fire");
}

#[test]
fn a_stray_grenade_lands_in_the_same_hex_after_an_undo() {
    let mut table = table();
    table.say("as Sam\nfaces 2 2\n/attack weapon:frag target:J2");
    table.say("faces 1 1\nKeep").has("J1");
    table.say("/undo\nKeep").has("J1");
}

#[test]
fn a_group_rolls_to_leave_each_enemy_s_hex() {
    let mut table = table();
    table.say("/map place name:Marauder at:F7,F6,N8");
    table.say("faces 2 2\n/move as:Marauder to:east").has("Free blow: Kowalski").has("Free blow: Nowak");
}

#[test]
fn a_move_goes_no_further_once_something_else_has_happened() {
    let mut table = table();
    table.say("as Sam\nfaces 2 2\n/move to:F14 roll:true\n/act action:aim");
    table.say("push").has("Another action has followed that move");
    table.say("/move to:F1\nas Alex\n/map paint hexes:A6:T6 terrain:blocked\nas Sam");
    table.say("Roll Mobility").lacks("gets to").lacks("Mobility C");
}
