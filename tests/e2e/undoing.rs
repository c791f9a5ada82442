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
        .has("no recent")
        .by("Sam")
        .has("Kim's roll.")
        .lacks("Plot");
    t.say("/roll B blind\n/undo").has("It was undone");
    t.say("as Alex\n/npc add Guard\n/init start\n/init add Guard\n/undo").has("in a fight");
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
