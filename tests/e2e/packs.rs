//! Loading packs, and rolling on their tables.

use crate::harness::{KOWALSKI, TestTable};

#[track_caller]
fn load(table: &mut TestTable, name: &str, content: &str, options: &str) -> crate::harness::Observed {
    let file = table.file(name, content);
    table.say(&format!("/pack load {file} {options}"))
}

const GUNS: &str = "name,class,damage\nWren,pistol,1\nHeron,rifle,2\nStork,rifle,3";
const AMBUSHES: &str = "d4,text\n1-2,Snipers\n3,Mines\n4,Dogs";

#[test]
fn a_different_file_of_the_same_name_is_kept_beside_the_first() {
    let mut table = TestTable::new();
    load(&mut table, "Sheet1.csv", GUNS, "");
    load(&mut table, "Sheet1.csv", AMBUSHES, "").has("Loaded Sheet1 (2) · 1 table").has("Sheet1 stays");
    load(&mut table, "Sheet1.csv", "d2,text\n1,Rain\n2,Fog", "").has("Loaded Sheet1 (3)");
    load(&mut table, "Sheet1.csv", &AMBUSHES.replace("Dogs", "Wolves"), "").has("Replaced Sheet1 (2)");
    table.say("faces 4 1\n/table Sheet1 (2)\n/table Sheet1 (3)\n/pack list").has("Wolves").has("Rain").has("3 weapons");
    load(&mut table, "More.csv", "name,class,damage\nWren,pistol,2", "").has("in place of an older pack's: Wren");
}

#[test]
fn loading_replacing_and_removing_can_be_undone() {
    let mut table = TestTable::new();
    load(&mut table, "Sheet1.csv", GUNS, "");
    load(&mut table, "Sheet1.csv", &GUNS.replace("Stork", "Crane"), "").has("Replaced").has("No longer there: Stork");
    table.say("/undo").has("loading of a pack (Sheet1)");
    load(&mut table, "Sheet1.csv", AMBUSHES, "replace:true").has("No longer there: Wren, Heron, Stork");
    table.say("/undo\n/pack remove Sheet1\n/pack list").has("No file is loaded yet");
    table.restart();
    table.say("as Sam\n/undo").private();
    table.say("as Alex\n/undo").has("removal of a pack (Sheet1)");
    table.say("/gear weapon Stork as:stash").has("damage 3");
    table.say("/undo\n/undo\n/pack list").has("No file is loaded yet");
}

#[test]
fn only_referees_roll_a_table_in_secret() {
    let mut table = TestTable::new();
    load(&mut table, "Ambushes.csv", AMBUSHES, "");
    table.say("faces 3\n/table amb secret:true").private().has("Mines");
    table.say("as Sam\n/table amb secret:true").private().has("Only a referee").lacks("d4");
    table.say("faces 4\n/table amb").by("Kim").has("Dogs");
}

#[test]
fn a_hidden_table_is_the_referees_alone() {
    let mut table = TestTable::new();
    let unseen = |table: &mut TestTable| {
        let seen = table.say("as Sam\n/table amb\n/table x\nsuggest /table \nsuggest /pack reveal \nsuggest /pack remove \n/pack list\nas Alex");
        seen.lacks("Ambushes").lacks("d4");
    };
    load(&mut table, "Ambushes.csv", AMBUSHES, "");
    table.say("as Sam\n/pack hide amb").has("Only a referee");
    table
        .say("as Alex\n/pack hide amb\nfaces 3\n/table amb\n/pack list")
        .private()
        .has("Mines")
        .has("hidden: Ambushes");
    unseen(&mut table);
    load(&mut table, "Ambushes.csv", &AMBUSHES.replace("Dogs", "Wolves"), "").has("Replaced");
    unseen(&mut table);
    table.say("/undo").by("Sam").has("loading of a pack").lacks("Ambushes");
    table.say("/campaign export\n/campaign import campaign.json confirm:Main").has("Imported");
    unseen(&mut table);
    table.say("/pack reveal amb\nas Sam\nfaces 1\n/table amb").has("Snipers");
}

#[test]
fn a_player_s_critical_hit_finds_a_hidden_table() {
    let mut table = TestTable::new();
    load(&mut table, "Critical torso.csv", "d10,text\n1-10,Winded", "hidden:true").has("hidden: Critical torso");
    table.say(&format!("{KOWALSKI}\nfaces 12 10 3 1 1\n/attack target:Guard")).has("Winded");
}
