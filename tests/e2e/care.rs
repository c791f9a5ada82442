//! Healing, and rolls that someone asks for or opposes.

use crate::{
    attacks::fight,
    harness::{KOWALSKI, TestTable},
};

fn with_a_medic() -> TestTable {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nas Kim\n/character new Doc stats:EMP A, medical aid A\nas Alex"));
    table
}

#[test]
fn healing_counts_from_capacity() {
    let mut table = with_a_medic();
    table.say("/damage 7 target:Doc\n/heal damage:1 target:Doc\n/character sheet Doc").has("Damage 3/4");
}

#[test]
fn a_roll_of_medical_aid_gives_one_step_however_good() {
    let mut table = with_a_medic();
    table.say("/character edit injury Artery lethal round name:Kowalski\nas Kim");
    table.say("faces 12 12\n/heal aid:true target:Kowalski modifier:1").has("4 successes").has("+1");
    table.say("as Sam\n/character sheet").has("Artery (lethal each stretch)");
}

#[test]
fn medical_aid_does_not_treat_stress() {
    let mut table = with_a_medic();
    table.say("/damage stress:4 target:Kowalski\nas Kim");
    table.say("/heal aid:true target:Kowalski").private().has("incapacitated by stress");
}

#[test]
fn a_requested_roll_wears_the_gear_that_it_names() {
    let mut table = with_a_medic();
    table.say("/gear item Truck reliability:3 as:stash");
    table.say("/request dice:driving who:Kowalski with:Truck").has("with Truck");
    table.say("as Sam\nfaces 2\nroll\nfaces 1\npush");
    table.say("/character sheet\n/gear list as:stash").has("Damage 0/6").has("reliability 2/3");
    table.say("/attack target:Truck").private().has("Truck");
}

#[test]
fn a_grenade_with_no_damage_is_used_up_and_hurts_no_one() {
    let mut table = fight();
    table.say("/gear weapon Smoke class:grenade damage:0");
    table.say("faces 12\n/attack weapon:Smoke target:Guard").has("2 successes").lacks("damage").lacks("[Apply");
    table.say("/attack weapon:Smoke target:Guard").private().has("Smoke");
}

#[test]
fn an_opposed_roll_that_lost_is_no_success() {
    let mut table = fight();
    table.say("faces 7 2 6\n/opposed recon against:Guard").has("Failure · 1 success against 1").lacks("Success");
    table.say("faces 6\npush").has("Success · 2 successes");
}
