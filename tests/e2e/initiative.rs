use std::time::Duration;

use crate::harness::TestTable;

/// Sam, Kim and Alex's Soldiers hold cards 1, 2 and 3.
pub const TRIO: &str =
    "/init start\nas Sam\njoin\nas Kim\njoin\nas Alex\n/init add Soldiers count:3\nfaces 1 1 1\ndeal";

#[test]
fn three_rounds_of_five_players_and_twelve_npcs_with_a_kill() {
    let mut table = TestTable::new();
    table.say("/init start");
    for player in ["Ann", "Ben", "Cy", "Di", "Ed"] {
        table.say(&format!("as {player}\njoin")).has(&format!("`–` {player}"));
    }
    table.say("as Alex\n/init add Riflemen count:6\n/init add Dogs count:4\n/init add Snipers count:2 hidden:true");
    table.say("faces 9 1 7 2 3 1 3 1\ndeal").has("`1` Ben ◀\n│ `2` Riflemen ×6\n│ `3` Di\n│ `5` Ed").lacks("Snipers");
    let board = table.say("private view").private().text();
    let mut order: Vec<&str> = board.lines().filter_map(|line| line.split("` ").nth(1)?.split(' ').next()).collect();
    assert_eq!(order.len(), 8, "{board}");
    order.retain(|&name| name != "Snipers");

    let player = |name: &'_ str| if name.len() > 3 { "Alex".to_owned() } else { name.to_owned() };
    for turn in 0..21 {
        if turn == 11 {
            table.restart();
            table.standin.wait(Duration::from_secs(30 * 24 * 3600));
        }
        let acting = order[turn % 7];
        let next = order[(turn + 1) % 7];
        let seen = table.say(&format!("as {}\nnext", player(acting)));
        let is_pinged = player(next) != player(acting);
        let ping = if is_pinged { format!("pings {}", player(next)) } else { String::new() };
        seen.has(&format!("{ping}\n▶ Round {}: {next}", (turn + 1) / 7 + 1))
            .has("· deleted")
            .by("Ann")
            .lacks("Snipers");
        assert_eq!(seen.text().matches("pings").count(), usize::from(is_pinged));
        assert_eq!(table.messages_with("[Join]").len(), 1);
    }
    table.say("as Alex\n/init end").has("over").lacks("Snipers");
    table.say("/init next").private().has("no fight");
}

#[test]
fn two_presses_move_one_turn_and_back_undoes_it() {
    let mut table = TestTable::new();
    table.say(TRIO);
    table.say("as Kim\nnext").private().has("Sam's turn");
    table.say("as Sam");
    table.standin.hold_events();
    table.send("next");
    table.send("as Alex");
    table.send("next");
    table.standin.release_events();
    table.settle().has("already moved on").has("Round 1: Kim").lacks("Round 1: Soldiers");
    table.say("/init back").has("pings Sam");
    table.say("back").private().has("no earlier turn");
    table.say("as Sam\nnext\nback").has("Round 1: Sam").lacks("pings Sam");
}

#[test]
fn hidden_npcs_leak_nowhere() {
    let mut table = TestTable::new();
    let seen = table.say(
        "/init start\n/init add Spetsnaz hidden:true\nas Sam\njoin\nas Alex\n/init deal surprise:spets\n\
         /init mark Spetsnaz mark:prone\n/init show\n/init swap Sam\nas Sam\nnext\nprivate view\nsuggest /init mark name:\n\
         /init remove Spe\n/init reveal Spetznaz\n/init mark name:S mark:x\n/init swap Sp",
    );
    seen.by("Sam").lacks("referee's turn").has("Suggestions: Sam\n").lacks("Spetsnaz").lacks("`1`").lacks("prone");
    seen.by("Alex").has("`1` Spetsnaz · hidden · prone");
    table.say("as Kim\n/init join spetsnaz").has("is in the fight");
    table.say("as Alex\n/init reveal Spetsnaz (2)").by("Sam").has("`1` Spetsnaz (2) · prone");
}

#[test]
fn whoever_starts_a_fight_runs_it_and_sees_no_more() {
    let mut table = TestTable::new();
    table.say("as Sam\n/init start\n/init add Mine hidden:true\nas Alex\n/init add Theirs hidden:true\nas Kim\njoin");
    table.say("deal\n/init add X\n/init end").private().has("Only Sam");
    table.say("as Sam\ndeal\nprivate view").by("Sam").has("Mine").lacks("Theirs");
}

#[test]
fn combat_awareness_may_keep_the_later_card_and_never_stalls() {
    let mut table = TestTable::new();
    table.say("/campaign rules option:initiative value:each_round\n/init start\n/init add Guard\nas Sam\n/init join awareness:true");
    table.say("as Alex\nfaces 2 6 2\ndeal").has("pings Sam").has("[Card 2] [Card 7]");
    table.say("as Kim\ncard 2\n/init next").private();
    table.say("as Sam\ncard 7").has("`2` Guard ◀\n│ `7` Sam");
    table.say("as Alex\nnext\nfaces 4 4 9\nnext").has("[Card 4] [Card 5]");
    table.say("/init next").has("keeps card 4 (Alex answered)").has("Round 2: Sam").has("`10` Guard");
    table.say("as Sam\nback").private().has("Only Alex");
    table.say("as Alex\n/init back").has("`2` Guard\n│ `7` Sam ◀");
}

#[test]
fn ambushers_take_the_lowest_cards() {
    let mut table = TestTable::new();
    table.say("/init start\n/init add Guard\nas Sam\njoin\nas Kim\njoin\nas Alex");
    table.say("/init deal ambush:Sam, Kym").private().has("Try `Kim`");
    table
        .say("faces 2 1 1\n/init deal ambush:players")
        .has("`1` Kim ◀ · ambushing (1 round)\n│ `2` Sam · ambushing (1 round)\n│ `3` Guard");
    table.say("next\nnext");
    table.say("next").lacks("ambushing");
}

#[test]
fn an_exchange_takes_the_other_side_s_consent() {
    let mut table = TestTable::new();
    table.say(TRIO);
    table.say("as Sam\n/init swap Kim").has("pings Kim");
    table.say("agree").private();
    table.say("as Kim\ndecline").has("declines").has("`1` Sam ◀");
    table.say("as Sam\n/init swap Kim\nas Alex\nagree").has("(Alex answered)").has("`1` Kim ◀\n│ `2` Sam");
    table.say("next\nas Sam\n/init swap Kim").has("no turn still to come");
    table.say("/init swap Soldiers\n/init next\nas Alex\nagree").has("no longer on offer");
}

#[test]
fn marks_end_and_removal_passes_the_turn() {
    let mut table = TestTable::new();
    table.say(TRIO);
    table
        .say("/init mark Soldiers 2 mark:prone\n/init mark Sam mark:overwatch rounds:1")
        .has("Soldiers ×3\n│ ↳ Soldiers 2: prone");
    table.say("as Kim\n/init mark Sam mark:dead\n/init remove Soldiers\nas Alex").private();
    table.say("next\n/init remove Kim").has("Round 1: Soldiers").has("overwatch (1 round)");
    table.say("next").has("Round 2: Sam").lacks("overwatch");
    table.say("back").has("overwatch");
    table.say("/init mark sold mark:PRONE remove:true\n/init remove Soldiers 1").has("Soldiers ×2 ◀");
    table.say("faces 1\n/init add Late").has("on card 2");
    table.say("next\nnext").has("Round 2: Late");
}

#[test]
fn a_fight_outlives_its_board_and_needs_no_permission() {
    let mut table = TestTable::new();
    table.tolerated.extend(["Unknown Message", "Missing Access"]);
    table.say(&format!("{TRIO}\ndelete #3"));
    table.say("/init next").has("`2` Kim ◀");
    table.say("/init show").has("deleted");
    table.say("in #general/thread\n/init next").has("`3` Soldiers ×3 ◀");
    table.say("in #other\n/init next").has("no fight");
    for place in ["#locked", "guest"] {
        table.say(&format!("in {place}\ndeny all\n{TRIO}"));
        table.say("next").has("`2` Kim ◀");
        table.restart();
        table.say("next").has("`3` Soldiers ×3 ◀");
    }
}

#[test]
fn a_hundred_long_entries_fit() {
    let mut table = TestTable::new();
    table.say("/init start");
    for n in 0..100 {
        table.say(&format!("/init add {n:02}{} count:5", "*".repeat(37) + "x"));
    }
    table.say("/init add More").private().has("100 entries");
    table.say("deal").has("Page 1 of 2");
    assert_eq!(table.say("private view\nmore").text().matches("×5").count(), 100);
    table.say_in_each_language("/init show\n/status");
}

#[test]
fn a_push_from_a_sheet_edits_the_board_only_if_that_changes_it() {
    let mut table = crate::attacks::fight();
    table.say("faces 2\n/roll stamina\nkeep").lacks("Round 1");
    table.say("faces 2 3\n/roll stamina\npush").lacks("Round 1");
    table.say("faces 2 1\n/roll stamina\npush").has("Kowalski ◀ · damage 1");
    table.say("/undo").has("Round 1").lacks("damage 1");
}
