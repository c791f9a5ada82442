//! Play by post: results that apply by themselves, and how often the person who must act changes.

use itertools::Itertools;

use crate::{
    harness::TestTable,
    thumb::{PLAYERS, three_against_five},
};

pub fn by_post() -> TestTable {
    let mut table = three_against_five("in #general");
    table.say("/campaign settings pace:post").has("Pace: by post");
    table
}

/// Takes every step that the fight is waiting for, as the person whom it asks. Returns who made each tap.
fn play_round(table: &mut TestTable, round: usize) -> Vec<&'static str> {
    let mut people = Vec::new();
    let mut tap = |table: &mut TestTable, who: &'static str, lines: &str| {
        people.push(who);
        table.say(&format!("as {who}\n{lines}"))
    };
    // Every attack hits the torso for 1, and every check succeeds.
    let mut attack = |table: &mut TestTable, who: &'static str, target: &str, owner: &'static str, is_last: bool| {
        tap(table, who, &format!("attack\nchoose {target}\nfaces 7 2\nfire\nfaces 3 8"));
        let kept = tap(table, who, "keep");
        if kept.text().contains("[Apply]") {
            tap(table, owner, if owner == "Alex" { "apply" } else { "apply + cuf" })
        } else {
            kept
        }
        .has(&format!("{target} keeps cool"));
        if is_last {
            tap(table, who, "next");
        }
    };
    for (number, (player, name)) in (1..).zip(PLAYERS) {
        assert!(table.messages_with("[Join]")[0].contains(&format!("Round {round}: {name}")));
        attack(table, player, &format!("Raider {number}"), "Alex", true);
    }
    for (number, (owner, name)) in (1..=5).zip(PLAYERS.into_iter().cycle().skip(round)) {
        attack(table, "Alex", name, owner, number >= 4);
    }
    people
}

#[test]
fn three_characters_fight_five_enemies_with_one_change_of_person_a_turn() {
    let changes = |mut table: TestTable| {
        let people = Vec::from_iter((1..=3).flat_map(|round| play_round(&mut table, round)).dedup());
        table.say("/status").has("Round 4: Kowalski").has("Kowalski · Damage 5/6").lacks("⏳");
        people
    };
    // The referee takes the turns of the Raiders and their Leader in one go.
    assert_eq!(changes(by_post()), ["Sam", "Kim", "Lee", "Alex"].repeat(3));
    assert_eq!(changes(three_against_five("in #general")).len(), 60);
}

#[test]
fn only_a_player_is_pinged_for_being_hit() {
    let mut table = by_post();
    table
        .say("as Sam\nfaces 7 2\n/attack target:Leader\nfaces 3 8\nkeep")
        .has("Applied.")
        .lacks("pings")
        .lacks("[Apply");
    table.say("as Alex\nfaces 7 7 3 8\n/attack as:Leader target:Nowak").has("pings Kim").has("Nowak keeps cool");
}

#[test]
fn a_correction_takes_an_applied_result_back_and_leaves_what_came_after() {
    let mut table = by_post();
    table.say("as Kim\n/gear armor Vest rating:1 locations:torso\nas Alex");
    table
        .say("faces 7 7 3 1 4 2\n/attack as:Leader target:Nowak damage:3 crit:3")
        .has("ruined")
        .has("torso 4")
        .has("Nowak is suppressed");
    table.say("faces 7 7 1 8\n/attack as:Leader target:Diaz\n/damage 1 target:Nowak");
    table.say("as Sam\n/correct of:Nowak damage:0").private().has("Nowak");
    table.say("as Kim\n/correct of:Nowak damage:0").has("Corrected by Kim").has("Nowak is suppressed");
    table.say("/character sheet").has("Damage 1/6 · Stress 1/6").has("armor 1").lacks("🩸");
    table.say("/correct of:Nowak suppression:false");
    table.say("/status").has("Nowak · Damage 1/6 · Stress 0/6 · Gun").has("Diaz · Damage 2/6");
    assert!(!table.messages_with("[Join]")[0].contains("prone"));

    table.say("as Alex\nfaces 2\n/correct target:Kowalski").has("Kowalski is suppressed");
    table.say("/status").has("Diaz · Damage 0/6").has("Kowalski · Damage 2/6 · Stress 1/6");
    table.say("/undo");
    table.say("/status").has("Diaz · Damage 2/6").has("Kowalski · Damage 0/6 · Stress 0/6");
}

#[test]
fn an_undo_takes_back_the_tap_that_applied_a_result() {
    let mut table = by_post();
    table.say("faces 7 2\n/attack as:Leader target:Nowak\nfaces 3 2\nkeep").has("Nowak is suppressed");
    table.say("/undo").has("[Keep]");
    table.say("/status").has("Nowak · Damage 0/6 · Stress 0/6 · Gun");
}

#[test]
fn a_blow_is_answered_by_the_standing_answer() {
    let mut table = by_post();
    let blow = |table: &mut TestTable, faces: &str| {
        table.say(&format!("as Alex\nfaces {faces}\n/attack as:Leader weapon:unarmed target:Nowak"))
    };
    for _ in 0..2 {
        blow(&mut table, "7 8").has("Nowak blocks, by a standing answer").has("Blocked").lacks("Push]");
    }
    blow(&mut table, "7 3").lacks("blocks").has("Hit in the torso");
    table.say("as Kim\n/block always").private().has("always block");
    blow(&mut table, "7 2 3").has("Nowak blocks").has("Hit in the torso").lacks("Push]");
    table.say("as Kim\n/block ask");
    blow(&mut table, "2").has("[No block]").has("pings Kim");
    table.say("as Sam\n/block never as:Nowak").private().lacks("Standing answer");
    table.say("as Kim\n/block never\nas Alex\n/campaign settings pace:live");
    blow(&mut table, "7 3").lacks("[No block]").has("[Apply]");
}

#[test]
fn a_blast_and_an_opposed_roll_wait_for_no_one() {
    let mut table = by_post();
    table
        .say("faces 6 2 3 2 2 8 2\n/blast power:D center:Nowak, Diaz")
        .has("Nowak keeps cool")
        .has("Diaz is suppressed");
    table.say("faces 7 2\n/opposed dice:str as:Leader against:Kowalski").has("Leader wins").lacks("pings");
    table.say("/status").has("Nowak · Damage 1/6").lacks("⏳");
}

#[test]
fn death_rolls_are_made_at_once_and_a_failed_one_is_its_player_s_to_push() {
    let mut table = by_post();
    table.say("/damage target:Nowak, Diaz injury:Bleeding lethal round\nnext\nnext\nnext\nnext");
    table.say("faces 8 3\nnext").has("Nowak: ✅").has("d12 8").has("pings Lee").has("Round 2: Kowalski");
    assert_eq!(table.messages_with("Push]").len(), 1);
    table.say("as Lee\nfaces 4\npush");
    assert!(table.messages_with("[Join]")[0].contains("Diaz · dead"));
}

#[test]
fn someone_with_no_sheet_holds_nothing_up() {
    let mut table = by_post();
    table.say("/init add Thug\nas Sam\nfaces 7 7 3\n/attack target:Thug").has("[Roll CUF]");
    table.say("faces 7 3\n/attack weapon:unarmed target:Thug").lacks("[No block]");
    table.say("/init next").has("▶ Round 1").lacks("Next anyway");
}

#[test]
fn a_white_box_hit_is_applied_with_its_roll() {
    let mut table = TestTable::new();
    table.say("/campaign settings pace:post\n/init start system:White Box\n/init add Guard\nas Sam");
    table.say("faces 18 4\n/owb attack ac:10 bonus:0 damage:1d6 target:Guard").lacks("[Apply]");
    table.say("as Alex\nprivate view").has("damage 4");
}

#[test]
fn a_fight_is_played_from_another_channel_than_its_board_s() {
    let mut table = TestTable::new();
    table.say("in #story\nas Sam\n/init board channel:#tracker").private();
    table
        .say("as Alex\n/campaign settings pace:post\n/init board channel:#tracker")
        .has("keep their board in #tracker");
    table.say("/init start").has("board is in #tracker");
    table.say(&format!("{}\n/init join\nas Alex\n/init add Marauder", crate::harness::KOWALSKI));
    table.say("/init deal surprise:Kowalski").has("pings Sam\n▶ Round 1: Kowalski").has("The board is in #tracker");
    table.restart();
    table.say("as Sam\nattack\nfaces 2 2\nfire\nkeep").has("Kowalski → Marauder");
    table.say("next").has("pings Alex");
    table.say("as Alex\n/init board").private().has("End it with");
    assert_eq!(table.messages_with("[Join]"), [""; 0]);
    table.say("in #tracker");
    let boards = table.console.channel_now();
    assert!(boards.len() == 1 && boards[0].text.contains("Round 1: Marauder"), "{boards:?}");
    table.say("as Alex\nnext").has("Round 2: Kowalski");
    table.say("in #story\n/init end").has("It ended in round 2");
    table.say("/undo\nin #tracker");
    assert_eq!(table.messages_with("[Join]").len(), 1);
}

#[test]
fn a_board_stays_out_of_channels_where_it_may_not_be() {
    let mut table = TestTable::new();
    table.tolerated.push("Missing Permissions");
    table.say(
        "/campaign create Other\nin #other\n/campaign use Other\nin #staff\nonly Kim\nin #mute\ndeny send messages",
    );
    table.say("in #story\n/init board channel:#other").private().has("another campaign");
    table.say("/init board channel:#staff").private().has("can't open");
    table.say("/init board channel:#mute\n/init start\n/init add Guard\n/init deal");
    assert_eq!(table.messages_with("[Join]").len(), 1);
    table.say("in #mute\n/init board channel:#general").private().has("can't both");
    table.say("in #general\n/init start\n/init board channel:#tracker").has("A fight is running");
}

/// Nowak takes a hit that is lethal each round, and the round ends with this face on his death roll.
fn nowak_makes_a_death_roll(face: u8) -> TestTable {
    let mut table = by_post();
    table.say("faces 7 7 3 10 6\n/attack as:Leader target:Nowak damage:2 crit:3").has("lethal each round");
    table.say(&format!("next\nnext\nnext\nnext\nfaces {face}\nnext"));
    table
}

#[test]
fn a_failed_death_roll_goes_with_the_injury_that_a_correction_removes() {
    for face in [3, 1] {
        let mut table = nowak_makes_a_death_roll(face);
        table.say("/correct damage:1").lacks("Dead");
        assert_eq!(table.messages_with("Push]"), [""; 0]);
        table.say("/status").has("Nowak · Damage 1/6").lacks("⏳");
        table.say("/undo");
        assert_eq!(table.messages_with("[Join]")[0].contains("Nowak · dead"), face == 1);
        assert_eq!(table.messages_with("Push]").len(), usize::from(face == 3));
    }
}

#[test]
fn a_player_who_ends_the_round_can_t_undo_another_s_death() {
    let mut table = TestTable::new();
    table.say(&format!("/campaign settings pace:post\n/init start\n{}\n/init join", crate::harness::KOWALSKI));
    table.say("as Kim\n/character new name:Nowak stats:str C\n/init join\n/damage injury:Bleeding lethal round");
    table.say("as Alex\n/init deal surprise:Nowak\nnext\nas Sam\nfaces 1\nnext").has("dead");
    table.say("/undo").private().has("referee");
    table.say("as Alex\n/undo").lacks("💀");
}

#[test]
fn a_correction_leaves_healing_and_treatment() {
    let mut table = nowak_makes_a_death_roll(6);
    table.say("as Sam\nfaces 6\n/heal target:Nowak aid:true\nas Alex\n/heal target:Nowak damage:2");
    table
        .say("faces 2 2\n/attack as:Leader target:Diaz\nkeep\nas Kim\n/correct location:torso")
        .has("Corrected by Kim");
    table.say("/status").has("Nowak · Damage 1/6").has("lethal each stretch");
    table.say("as Alex\n/init end\nas Kim\n/correct damage:0");
    table.say("/status").has("Nowak · Damage 0/6").lacks("lethal");
}

#[test]
fn only_a_referee_has_a_check_rolled_again_and_a_new_target_is_pinged() {
    let mut table = by_post();
    table.say("as Sam\nfaces 7 2\n/attack target:Leader\nfaces 3 8\nkeep");
    for correction in ["target:Nowak", "suppression:true", "cover:full cover_rating:3"] {
        table.say(&format!("/correct {correction}")).private().has("referee");
    }
    table.say("as Alex\nfaces 8\n/correct target:Nowak").has("pings Kim");
}

#[test]
fn a_referee_is_pinged_for_the_turn_of_a_player_who_goes_away() {
    let mut table = by_post();
    table.say("as Sam\n/away turns:referee").has("pings Alex").has("to take Kowalski's turn");
    table.say("as Kim\n/away").lacks("pings");
    table.say("in dm\n/away").private().has("play alone");
}
