use crate::harness::{KOWALSKI, Table};

#[test]
fn an_undone_roll_gets_its_costs_back_and_stays_struck_out() {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\nfaces 1 2 4 1 6\n/roll ranged ammo:1\npush")).has("24/30");
    t.say("/undo").by("Kim").has("Sam undid Sam's push (Ranged Combat)").has("Push undone").has("26/30").lacks("Push]");
    t.say("/push").has("pushed only once");
    t.say("/gear list").has("26/30").has("reliability 5/5").lacks("jammed");
    t.say("/undo").has("Struck out by Sam").has("d12 1 · d10 2");
    t.say("/gear list").has("30/30");
    t.say("as Kim\n/undo").private().has("no recent");
    t.say("/undo player:@Sam").private().has("Only a referee");
    t.say("/roll B secret # Plot\nas Alex\n/undo player:@Kim\nas Kim\n/undo")
        .private()
        .has("no recent")
        .has("Kim's roll.");
    t.say("/roll B blind\n/undo").has("It was undone");
    t.say("as Alex\n/npc add Guard\nin #ops\n/init start\n/init add Guard\nin #general\n/undo").has("in a fight");
}

#[test]
fn later_changes_are_listed_and_offered() {
    let mut t = Table::new();
    t.say(&format!("/roll B\n{KOWALSKI}\nas Kim\n/character new Nowak stats:str c\nas Sam\n/gear give Rifle to:Nowak"));
    t.say("as Kim\nfaces 6 6\n/roll ranged ammo:1\nas Sam\n/undo")
        .has("depend on Sam's handing over of gear")
        .has("• Kim's roll")
        .has("pings Alex");
    t.say("undo them all").private().has("Only a referee");
    t.say("as Kim\n/character edit xp 1\nas Alex\nundo them all").has("Type `/undo` again");
    t.say("/undo player:@Sam\nundo them all").has("• Kim's change to a sheet").has("Struck out");
    t.say("/gear list as:Kowalski").has("30/30");
    t.say("/gear list as:Nowak").lacks("Rifle");
    t.say("as Sam\n/character delete Kowalski\n/undo\n/roll recon").has("Kowalski (Sam)");
}

#[test]
fn undo_takes_back_the_end_of_a_fight_and_a_removal() {
    let mut t = Table::new();
    t.say("/npc add name:Guard stats:recon A\n/init start\n/init add Guard\nas Sam\njoin\nas Alex\nfaces 3 5\ndeal");
    t.say("/init remove Guard");
    t.say("/undo").has("removal from the fight").has("`3` Guard");
    t.say("/init end");
    t.say("/undo").has("ending of the fight").has("`3` Guard");
    t.say("/npc list").has("Guard");
    t.say("next").has("Round 1: Sam");
}

#[test]
fn an_undone_character_takes_its_unit_morale_along() {
    let mut t = Table::new();
    let morale = |t: &mut Table| t.say("/campaign show").text().split("Unit morale: ").nth(1).unwrap()[..1].to_owned();
    for made in 1..=200 {
        t.say("as Sam\n/create random");
        let raised = morale(&mut t) != "n";
        t.say("/undo").has("new character");
        assert_eq!(morale(&mut t), "n", "after {made}");
        if raised {
            return;
        }
    }
    panic!("no random character had Command");
}

#[test]
fn undo_reaches_back_500_rolls() {
    let mut t = Table::new();
    t.say("as Kim\n/roll A # Too old\nas Sam\n/roll A # Oldest\nas Lee");
    (1..500).for_each(|_| drop(t.say("/roll A")));
    t.say("as Kim\n/undo").has("no recent roll");
    t.say("as Sam\n/undo").has("Oldest");
}
