use crate::harness::{KOWALSKI, TestTable};

#[test]
fn an_undone_roll_gets_its_costs_back_and_stays_struck_out() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nfaces 1 2 4 1 6\n/roll ranged ammo:1\npush")).has("24/30");
    table
        .say("/undo")
        .by("Kim")
        .has("Sam undid Sam's push (Ranged Combat)")
        .has("Push undone")
        .has("26/30")
        .lacks("Push]");
    table.say("/push").has("pushed only once");
    table.say("/gear list").has("26/30").has("reliability 5/5").lacks("jammed");
    table.say("/undo").has("Struck out by Sam").has("d12 1 · d10 2");
    table.say("/gear list").has("30/30");
    table.say("as Kim\n/undo").private().has("no recent");
    table.say("/undo player:@Sam").private().has("Only a referee");
    table
        .say("/roll B secret # Plot\nas Alex\n/undo player:@Kim\nas Kim\n/undo")
        .private()
        .has("no recent")
        .has("Kim's roll.");
    table.say("/roll B blind\n/undo").has("It was undone");
    table.say("as Alex\n/npc add Guard\nin #ops\n/init start\n/init add Guard\nin #general\n/undo").has("in a fight");
}

#[test]
fn later_changes_are_listed_and_offered() {
    let mut table = TestTable::new();
    table.say(&format!(
        "/roll B\n{KOWALSKI}\nas Kim\n/character new Nowak stats:str c\nas Sam\n/gear give Rifle to:Nowak"
    ));
    table
        .say("as Kim\nfaces 6 6\n/roll ranged ammo:1\nas Sam\n/undo")
        .has("depend on Sam's handing over of gear")
        .has("• Kim's roll")
        .has("pings Alex");
    table.say("undo them all").private().has("Only a referee");
    table.say("as Kim\n/character edit xp 1\nas Alex\nundo them all").has("Type `/undo` again");
    table.say("/undo player:@Sam\nundo them all").has("• Kim's change to a sheet").has("Struck out");
    table.say("/gear list as:Kowalski").has("30/30");
    table.say("/gear list as:Nowak").lacks("Rifle");
    table.say("as Sam\n/character delete Kowalski\n/undo\n/roll recon").has("Kowalski (Sam)");
}

#[test]
fn undo_takes_back_the_end_of_a_fight_and_a_removal() {
    let mut table = TestTable::new();
    table
        .say("/npc add name:Guard stats:recon A\n/init start\n/init add Guard\nas Sam\njoin\nas Alex\nfaces 3 5\ndeal");
    table.say("/init remove Guard");
    table.say("/undo").has("removal from the fight").has("`3` Guard");
    table.say("/init end");
    table.say("/undo").has("ending of the fight").has("`3` Guard");
    table.say("/npc list").has("Guard");
    table.say("next").has("Round 1: Sam");
}

#[test]
fn an_undone_character_takes_its_unit_morale_along() {
    let mut table = TestTable::new();
    let morale = |table: &mut TestTable| {
        table.say("/campaign show").text().split("Unit morale: ").nth(1).unwrap()[..1].to_owned()
    };
    for made in 1..=200 {
        table.say("as Sam\n/create random");
        let raised = morale(&mut table) != "n";
        table.say("/undo").has("new character");
        assert_eq!(morale(&mut table), "n", "after {made}");
        if raised {
            return;
        }
    }
    panic!("no random character had Command");
}

#[test]
fn undo_reaches_back_500_rolls() {
    let mut table = TestTable::new();
    table.say("as Kim\n/roll A # Too old\nas Sam\n/roll A # Oldest\nas Lee");
    (1..500).for_each(|_| drop(table.say("/roll A")));
    table.say("as Kim\n/undo").has("no recent roll");
    table.say("as Sam\n/undo").has("Oldest");
}
