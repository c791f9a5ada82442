//! Loading packs, and rolling on their tables.

use crate::harness::{KOWALSKI, Table};

#[track_caller]
fn load(t: &mut Table, name: &str, content: &str, options: &str) -> crate::harness::Seen {
    let file = t.file(name, content);
    t.say(&format!("/pack load {file} {options}"))
}

const GUNS: &str = "name,class,damage\nWren,pistol,1\nHeron,rifle,2\nStork,rifle,3";
const AMBUSHES: &str = "d4,text\n1-2,Snipers\n3,Mines\n4,Dogs";

#[test]
fn a_different_file_of_the_same_name_is_kept_beside_the_first() {
    let mut t = Table::new();
    load(&mut t, "Sheet1.csv", GUNS, "");
    load(&mut t, "Sheet1.csv", AMBUSHES, "").has("Loaded Sheet1 (2) · 1 table").has("Sheet1 stays");
    load(&mut t, "Sheet1.csv", "d2,text\n1,Rain\n2,Fog", "").has("Loaded Sheet1 (3)");
    load(&mut t, "Sheet1.csv", &AMBUSHES.replace("Dogs", "Wolves"), "").has("Replaced Sheet1 (2)");
    t.say("faces 4 1\n/table Sheet1 (2)\n/table Sheet1 (3)\n/pack list").has("Wolves").has("Rain").has("3 weapons");
    load(&mut t, "More.csv", "name,class,damage\nWren,pistol,2", "").has("in place of an older pack's: Wren");
}

#[test]
fn loading_replacing_and_removing_can_be_undone() {
    let mut t = Table::new();
    load(&mut t, "Sheet1.csv", GUNS, "");
    load(&mut t, "Sheet1.csv", &GUNS.replace("Stork", "Crane"), "").has("Replaced").has("No longer there: Stork");
    t.say("/undo").has("loading of a pack (Sheet1)");
    load(&mut t, "Sheet1.csv", AMBUSHES, "replace:true").has("No longer there: Wren, Heron, Stork");
    t.say("/undo\n/pack remove Sheet1\n/pack list").has("None yet");
    t.restart();
    t.say("as Sam\n/undo").private();
    t.say("as Alex\n/undo").has("removal of a pack (Sheet1)");
    t.say("/gear weapon Stork as:stash").has("damage 3");
    t.say("/undo\n/undo\n/pack list").has("None yet");
}

#[test]
fn only_referees_roll_a_table_in_secret() {
    let mut t = Table::new();
    load(&mut t, "Ambushes.csv", AMBUSHES, "");
    t.say("faces 3\n/table amb secret:true").private().has("Mines");
    t.say("as Sam\n/table amb secret:true").private().has("Only a referee").lacks("d4");
    t.say("faces 4\n/table amb").by("Kim").has("Dogs");
}

#[test]
fn a_hidden_table_is_the_referees_alone() {
    let mut t = Table::new();
    let unseen = |t: &mut Table| {
        let seen = t.say("as Sam\n/table amb\n/table x\nsuggest /table \nsuggest /pack reveal \nsuggest /pack remove \n/pack list\nas Alex");
        seen.lacks("Ambushes").lacks("d4");
    };
    load(&mut t, "Ambushes.csv", AMBUSHES, "");
    t.say("as Sam\n/pack hide amb").has("Only a referee");
    t.say("as Alex\n/pack hide amb\nfaces 3\n/table amb\n/pack list").private().has("Mines").has("hidden: Ambushes");
    unseen(&mut t);
    load(&mut t, "Ambushes.csv", &AMBUSHES.replace("Dogs", "Wolves"), "").has("Replaced");
    unseen(&mut t);
    t.say("/undo").by("Sam").has("loading of a pack").lacks("Ambushes");
    t.say("/campaign export\n/campaign import campaign.json confirm:Main").has("Imported");
    unseen(&mut t);
    t.say("/pack reveal amb\nas Sam\nfaces 1\n/table amb").has("Snipers");
}

#[test]
fn a_player_s_critical_hit_finds_a_hidden_table() {
    let mut t = Table::new();
    load(&mut t, "Critical torso.csv", "d10,text\n1-10,Winded", "hidden:true").has("hidden: Critical torso");
    t.say(&format!("{KOWALSKI}\nfaces 12 10 3 1 1\n/attack target:Guard")).has("Winded");
}
