use std::time::Duration;

use crate::harness::{KOWALSKI, TestTable};

/// Kowalski holds card 1, and the Guard, who has a vest and a rifle, card 2.
pub fn fight() -> TestTable {
    let mut table = TestTable::new();
    table.say(&format!(
        "/npc add Guard stats:STR C AGL C, ranged combat C, close combat C, cuf C\n/gear armor Vest rating:1 locations:torso as:Guard\n\
         /gear weapon Gun class:rifle damage:2 crit:3 as:Guard\n/init start\n{KOWALSKI}\njoin\nas Alex\n/init add Guard\nfaces 1 1\ndeal\nas Sam"
    ));
    table
}

#[test]
fn the_worked_firefight_is_true() {
    assert!(TestTable::new().play_doc(include_str!("../../docs/firefight.md")) > 25);
}

#[test]
fn a_burst_is_one_message_and_three_taps() {
    let mut table = fight();
    table
        .say("faces 2 3 6 4\n/attack target:Guard ammo:2 range:medium situation:dim")
        .has("pings Alex\nKowalski → Guard\nmedium range −1 · aimed · dim −1")
        .has("d10 2 · d8 3");
    table.restart();
    table.say("faces 10 2 6\nreact").has("[+2 damage] [+1 damage, 1 extra hit] [2 extra hits]");
    table
        .say("faces 6 1 4\n+1 damage")
        .has("Hit in the head for 4 damage")
        .has("head 4")
        .has("Hit in a leg for 2 damage")
        .lacks("pings");
    table.say("details").private().has("Head · 2+2 → 4 damage").has("Legs → 2 damage");
    table.say("apply").private().has("a referee");
    table.restart();
    table.say("as Alex\napply + next").has("Guard is incapacitated").has("Skipped: Guard is incapacitated");
    table
        .say("/character sheet Guard")
        .has("Damage 6/4")
        .has("Burst eardrum (−2 Recon, heals in 2d6 days, starter table, roll 4)");
}

#[test]
fn range_aim_and_cover_are_remembered_and_prone_is_known() {
    let mut table = fight();
    table.say("as Alex\n/campaign settings actions:false\nas Sam");
    table.say("/attack target:Guard cover:full").private().has("cover_rating");
    table.say("/attack target:Gaurd").private().has("Try `Guard`");
    table.say("/attack target:Guard aim:scope ammo:1").private().has("no ammo dice");
    table.say("faces 2\n/attack target:Guard range:long aim:none cover:full cover_rating:2\nas Alex\n/init mark Guard mark:prone\nas Sam");
    table.say("/attack target:gua").has("long range −2 · not aimed −2 · full cover −3 · prone −1");
}

#[test]
fn a_result_is_corrected_without_new_dice_applied_once_and_undone() {
    let mut table = fight();
    table
        .say("/gear armor Vest rating:1 locations:torso\nas Alex\nnext\nfaces 6 6 3 1\n/attack target:Kowalski")
        .has("Hit in the torso for 2 damage. The armor stopped 1. The armor is ruined.")
        .lacks("ablation");
    let stale = table.button_id("Apply");
    table.say("details").private().has("Torso · 2+1 · armor 1→0 (ablation die 1) → 2 damage");
    table
        .say("faces 4\n/correct cover_rating:1\ndetails")
        .has("for 1 damage. Armor and cover stopped 2.")
        .has("armor 1→0 (ablation die 1) · cover 1 (ablation die 4) → 1 damage");
    table.say("as Kim\n/correct damage:9").private().has("Only the player");
    table.say("as Sam");
    table.press_id(&stale).lacks("Applied");
    table.send("apply");
    table.say("apply").has("Applied by Sam").has("[Roll CUF]");
    table.say("/status").has("Damage 1/6").has("Sam to roll CUF");
    table
        .say("faces 2\nroll cuf")
        .has("Kowalski is suppressed")
        .has("`1` Kowalski · partial cover 1 · prone · suppressed");
    table.say("/undo\n/undo").has("[Apply]").has("`1` Kowalski · partial cover 1\n");
    table.say("/character sheet").has("Damage 0/6 · Stress 0/4").has("armor 1 on torso");
    table
        .say("as Alex\nfaces 7\n/correct target:Bystander\n/correct successes:0")
        .has("Bystander")
        .has("counts as 0 successes");
}

#[test]
fn players_learn_no_figure_of_an_npc() {
    let mut table = fight();
    let seen = table.say("faces 6 6 3 1\n/attack target:Guard\ndetails\nas Alex\ndetails\nfaces 7\napply\n/damage 1 target:Guard\nas Sam\n/status\nprivate view");
    seen.by("Sam").has("Torso · 2+1 · armor → it goes through").has("keeps cool");
    for figure in ["armor 1", "2 damage", "d8", "3/4", "damage 3", "ablation"] {
        seen.by("Sam").lacks(figure);
    }
    seen.by("Alex").has("armor 1→0 (ablation die 1) → 2 damage").has("Damage 3/4");

    let seen = table.say("as Alex\n/npc add Ghost stats:ranged A\n/init add Ghost hidden:true\n/attack as:Ghost damage:1 target:Kowalski\n/status\nas Sam\nsuggest /attack target:\n/status");
    seen.by("Sam").has("Someone unseen → Kowalski").lacks("Ghost");
}

#[test]
fn suppression_costs_one_turn_and_the_dead_are_skipped() {
    let mut table = fight();
    table.say("faces 2 2 6\n/attack target:Guard ammo:1\nkeep\nas Alex\nfaces 2");
    table.say("apply + next").has("Guard is suppressed").has("Skipped: Guard is suppressed.\n▶ Round 2: Kowalski");
    table.say("back").has("Round 1: Kowalski");
    table.say("/init next\n/init next").has("`2` Guard ◀ · prone\n");
    table
        .say("as Sam\n/cuf auto:true\nas Alex\nfaces 1 1 6 9\n/attack target:Kowalski ammo:1")
        .has("Kowalski keeps cool");

    table
        .say("/campaign rules option:npcs value:simple\n/cuf as:Guard")
        .has("suppressed: drops prone and loses the next turn");
    table.say("/character edit dead name:Guard\n/init next\n/init next").has("Skipped: Guard is dead");
}

#[test]
fn it_works_with_no_sheets_and_a_group_attacks_as_one() {
    let mut table = TestTable::new();
    table.say("/attack").private().has("dice:B C damage:2");
    table
        .say("faces 10 1 2 5 8\n/attack dice:B C damage:2 crit:3 target_armor:1 armor:-1\ndetails")
        .has("Torso · 2+1 · armor 1 (ablation die 5) · weapon −1 → 3 damage")
        .has("torso 8")
        .lacks("[Apply");

    table.say("/init start\n/init add Thugs count:5\nas Sam\njoin\nas Alex\nfaces 1 1\ndeal");
    table
        .say("faces 6 6 1\n/attack as:Thugs dice:D D damage:1 target:Sam")
        .has("4 more of the group +3")
        .has("d10 6 · d8 6");
    table.say("as Sam\napply").has("Sam · damage 2");
    table
        .say("as Alex\n/init mark Thugs 1 mark:suppressed\nfaces 1 1\n/attack as:Thugs dice:D D damage:1\nas Sam")
        .has("Thugs → The target")
        .has("3 more of the group");
    table.say("roll cuf").private().has("pick the dice");
    table.say("faces 2 2\nchoose C D\ndetails").has("d8 2 · d6 2").has("Sam is suppressed");
}

#[test]
fn a_block_is_declared_first_and_pushed_last() {
    let mut table = fight();
    table
        .say("as Alex\nfaces 6 2\n/attack as:Guard weapon:unarmed target:Kowalski")
        .has("pings Sam")
        .has("[Block] [No block]")
        .lacks("d8");
    table.restart();
    table.say("as Sam\nblock").has("d8 6 · d8 2");
    table.standin.wait(Duration::from_secs(3600));
    table
        .say("as Alex\nfaces 3\nkeep")
        .has("│ Block\n")
        .lacks("[Keep] [Keep]")
        .has("pings Sam\n▶ Round 1: Kowalski · @Sam\n⏳ Waiting for @Sam to push or keep");
    assert_eq!(table.messages_with("Waiting for").len(), 1);
    table.say("as Sam\nfaces 7\npush").has("Blocked").lacks("[Apply");
}

#[test]
fn a_killing_blow_takes_a_failed_empathy_roll() {
    let mut table = fight();
    table.say("/attack target:Guard kill:true").private().has("incapacitated target");
    table
        .say("as Alex\n/damage 4 target:Guard\nas Sam\nfaces 6\n/attack target:Guard kill:true")
        .has("can't go through with it")
        .lacks("[Apply");
    table
        .say("faces 2\n/attack target:Guard kill:true\nas Alex\napply\n/character sheet Kowalski")
        .has("Guard is dead")
        .has("Stress 1/4");
}

#[test]
fn a_blast_fades_and_each_side_applies_its_own() {
    let mut table = fight();
    table.say("/blast center:Guard").private().has("power");
    table
        .say("faces 10 6 6 5 2 3\n/blast B center:Guard one:Kowalski three:Cow")
        .has("Guard · center\n│ 🎯 Hit in the head for 5 damage")
        .has("Cow · 3 hexes · out of reach");
    table.say("apply").has("`1` Kowalski ◀ · prone").has("[Apply] [Roll CUF]");
    table.say("as Alex\nskip").has("Closed by Alex").lacks("[Apply").lacks("@Alex");
    table.say("faces 6 6 3\n/blast C one:Guard cover:full cover_rating:2").has("stopped").lacks("suppression");
}

#[test]
fn the_largest_results_fit_a_message() {
    let mut table = TestTable::new();
    let attack = format!("faces 12 12{}\n/attack dice:A A ammo:20 damage:999 crit:1 target:X", " 6".repeat(20));
    table.say_in_each_language(&format!("{attack}\nchoose 20"));
    table.say(&attack);
    assert_eq!(table.say("choose 20 extra hits").text().matches("🎯").count(), 21, "every hit is shown");
    table.say(&format!("/init start\n/init add {} count:20", "*".repeat(35)));
    let blast = format!("faces{}\n/blast A center:**", " 12 12 6 1 1 1".repeat(20));
    table.say_in_each_language(&blast);
    let blast = table.say(&blast);
    for number in 1..=20 {
        blast.has(&format!("* {number} · center"));
    }
    table.say("apply").has("Applied by Alex").lacks("went wrong");
}

#[test]
fn corrections_reach_only_the_latest_attack_and_only_as_allowed() {
    let mut table = fight();
    table.say(
        "faces 2 2\n/attack target:Guard\nkeep\nas Alex\nfaces 2 2 6\n/attack as:Guard target:Kowalski ammo:1\nkeep",
    );
    table.say("as Sam\n/correct target:Nobody").private().has("Only a referee");
    table
        .say("as Alex\nfaces 1\n/correct successes:1")
        .has("Guard → Kowalski")
        .has("in a leg")
        .lacks("Kowalski → Guard");
    table.say("faces 6 2 3\n/blast C one:Kowalski\n/correct suppression:false");
    table.say("/correct damage:1").lacks("Falls prone");

    table.say("as Sam\nfaces 7 3 6 2\n/attack target:Guard ammo:2\nfaces 1\n+1 damage\n/undo");
    table.say("faces 6\n+1 damage").has("in a leg").lacks("head");
    table.say("/correct cover_rating:1").private().has("a referee");
    table.say("/correct target:Kowalski\n/correct damage:9\n/correct target:Guard").has("Only a referee");
}
