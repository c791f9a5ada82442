use std::time::Duration;

use crate::harness::TestTable;

/// B B B C with Stamina D, about to choose a first career.
const YOUTH: &str = "faces 1 2 3 2
from elsewhere\nroll\nlower none\nSTR\nAGL\nINT\nroll\nchoose Stamina\nroll\nlater";

/// A Grunt with no pack, up to the last step.
pub const GRUNT: &str = "choose Grunt\nEMP to D\nSTR\nSTR\nAGL\nAGL
choose Ranged Combat\nchoose Recon, Command\nchoose Stamina, Driving, Tech\nlater\nCUF B\nfaces 2 3 4\nroll";

const TEMPLATE: &str = "/pack template\n/pack load creation.toml";

#[test]
fn a_soldier_turned_farmer_is_drafted_and_rolls_from_the_sheet() {
    let mut table = TestTable::without_starter();
    table.say("as Sam\n/create lifepath").private();
    table.say(YOUTH).private().has("Look up 2 in your childhood's").lacks("🔒");
    table.say("closed careers").private().has("🔒 Doctor needs EMP B+, 2 terms in Sciences");
    assert!(table.console.send("choose Doctor").is_err());
    table.say("choose Combat Arms\nchoose Ranged Combat").has("Roll Ranged Combat (69%)");
    table.say("faces 7 2 4\nroll").has("d10 7 and d8 2: promoted").has("CUF C").has("Look up 4 in the Combat Arms");
    table
        .say("type\nfill Sidearms\nfaces 4 1 1\nroll")
        .has("age 22")
        .has("War d8 1: not yet")
        .has("Special Operations ·");
    table.say("choose Farmer\nchoose Survival\nchoose Stamina\nfaces 5 5 6 1\nroll Survival").has("no promotion");
    table.say("INT\nfaces 1\nroll").has("it breaks out").has("Drafted");
    assert!(table.console.send("choose Recon").is_err());
    table.say("choose Recon, Driving\nfaces 5\nroll").has("Look up 5 in the Military column");
    table.say("type\nfill  side-arms").private().has("already have Sidearms");
    table.say("later\nfaces 2 3 4 6\nroll").has("gear under Combat Arms").lacks("[Finish]");
    table.say("name\nfill Kowalski | Ski | Polish\nstory\nfill Never steal\ngear\nfill Knife, Flare x3");
    table.say("specialties\nfill Brawler | SIDEARMS").has("already have Sidearms").lacks("edited");
    table.say("specialties\nfill Brawler").has("Brawler, Sidearms, unnamed (At War Military 5)");

    let finished = table.say("finish");
    finished.by("Sam").has("#2 · edited").has("You now play Kowalski").has("Damage 0/5 · Stress 0/4");
    let public = finished.by("Kim");
    public.has("Sam's new character").has("Age 28 · Polish").has("STR B · AGL B · INT C · EMP C · CUF C");
    public.has("Stamina C · Driving D · Ranged Combat C · Recon D · Survival D").lacks("Never steal");

    table.say("set up a weapon\nfill AKM | laser").private().has("not a class");
    table.say("set up a weapon\nfill AKM | rifle | 5 2").private().has("`5 2 3 0`");
    table
        .say("set up a weapon\nfill AKM | Assault Rifle | 5, 2, 3, –1 | 30 | 2")
        .has("30/30, spare 2×30")
        .has("armor −1");
    table.say("set up armor\nfill Vest | 1 | torso").has("armor 1 on torso");
    let sheet = table.say("/character sheet full:true");
    sheet.has("Permanent rads 6").has("Flare ×3").has("Water ration ×3").has("Moral code: Never steal");
    sheet.has("Term 2, Farmer: Survival D · Stamina C").has("left open at creation: At War Military 5");
    table.say("faces 7 3 4\n/roll ranged combat ammo:1").has("d10 7 · d8 3").has("26/30");
    table.say("/character export\n/character import kowalski.json\n/character sheet full:true").has("Term 2, Farmer");
}

#[test]
fn choices_go_back_to_the_latest_roll_and_an_old_button_does_nothing() {
    let mut table = TestTable::without_starter();
    table.say("/create lifepath\nlocal").has("Age 18 · local");
    table.say("back").lacks("· local").lacks("[Back]");
    table.say("local");
    let roll = table.button_id("Roll 2d3");
    table.say("back\nlocal");
    table.press_id(&roll).has("earlier step").has("Roll for your attribute increases");
    table.say("faces 3 3\nroll").has("6 increases").lacks("to D").lacks("[Back]");
    table.say("STR\nSTR").has("STR A");
    table.redeliver().nothing();
    table.say("back\nback").has("6 to go");

    let raise = table.button_id("STR to B");
    table.press_id(&raise.replace("step-pick", "step-back")).private().has("Rolls are final");
    table.press_id(&raise.replace("step-pick", "step-roll")).private().has("not what this step asks");
    table.press_id(&raise.replace("step-pick", "create-finish")).private().has("not what this step asks");
    table.press_id(&raise).has("5 to go");
    table.press_id(&raise).has("earlier step").has("5 to go");
}

#[test]
fn several_players_create_at_once_and_go_on_after_a_restart() {
    let mut table = TestTable::without_starter();
    table.say("/create resume").private().has("no character underway");
    table.say(&format!("as Sam\n/create lifepath name:Ola\n{YOUTH}\nchoose Farmer"));
    let back = table.button_id("Back");
    table.say("as Kim\n/create archetype\nchoose Medic").by("Sam").nothing();
    table.press_id(&back).private().has("finished or discarded");
    table.restart();
    table.standin.wait(Duration::from_secs(7 * 24 * 3600));
    table.say("lower none").has("Medic").has("3 to go");
    table.say("as Sam\nin elsewhere#general\n/create resume").has("no character underway");
    table.say("in #other\n/create resume").private().has("Ola · Life path").has("Term 1, Farmer");
    table.say("/create archetype").has("already have this one underway").has("Term 1, Farmer");
    table.say("/create random\n/create resume").has("Term 1, Farmer");
    table.say("discard\ngo on").has("Term 1, Farmer");
    table.say("discard\ndiscard for good").has("Discarded");
    table.say("/create archetype").has("Choose an archetype");
    table.say("in #general").nothing();
    table.press_id(&back).has("finished or discarded");
}

#[test]
fn an_archetype_needs_no_pack_and_no_bot_in_the_server() {
    let mut table = TestTable::without_starter();
    table.say("in guest\n/campaign settings starter:off\n/character new name:Taken stats:STR B\n/create archetype name:taken").has("already here");
    table.say("/create archetype").has("Kid");
    table.say(GRUNT).has("STR A · AGL A · INT C · EMP D · CUF B").has("2 food rations").has("gear under Grunt");
    table.say("name\nfill Taken").has("already here");
    table.say("name\nfill Reyes | | | xx").has("Age takes a whole number").lacks("edited");
    table.say(&format!("gear\nfill {}", "x".repeat(41))).has("up to 40 characters");
    table.say("name\nfill Reyes | | | 24\nrank\nfill Army | Private\ngear\nfill | 0 | 9");
    let finished = table.say("finish");
    finished.by("Kim").has("Grunt · Age 24 · Army · Private").has("Ranged Combat B · Recon C · Tech D · Command C");
    finished.has("Water ration ×9").lacks("Food ration");
}

#[test]
fn a_finish_makes_one_character_and_can_be_undone() {
    let mut table = TestTable::without_starter();
    table.say(&format!("as Sam\n/create archetype name:Reyes\n{GRUNT}"));
    let finish = table.button_id("Finish");
    table.tolerated.push("500");
    table.standin.fail("callback", 500, 2);
    table.say("finish").by("Kim").has("Delayed answer to Sam").has("Sam's new character");
    table.standin.wait(Duration::from_secs(60));
    table.press_id(&finish).has("You now play Reyes");
    assert_eq!(table.say("/character list").text().matches("Reyes").count(), 1);
    table.say("/create resume").has("no character underway");
    table.say("/undo\n/create resume").has("Reyes · Archetype").has("[Finish]");
    table.console.press_id(&finish);
    assert_eq!(table.press_id(&finish).has("You now play Reyes").text().matches("Sam's new character").count(), 1);
    let weapon = table.button_id("Set up a weapon");
    table.say("as Kim");
    table.console.fill_id(&weapon, &[("name", "Pike")]);
    table.settle().private().has("not your character");
}

#[test]
fn morale_starts_at_the_best_command_until_a_referee_sets_it() {
    let mut table = TestTable::without_starter();
    let commander = GRUNT.replace("Ranged Combat\nchoose Recon, Command", "Command\nchoose Recon, Mobility");
    table.say(&format!("/create archetype name:One\n{GRUNT}\nfinish")).has("morale starts at C");
    table.say(&format!("/create archetype name:Spy npc:true\n{commander}\nfinish")).private().lacks("morale");
    table.say(&format!("/create archetype name:Two\n{commander}\nfinish")).has("morale starts at B");
    table.say(&format!("/campaign morale D\n/create archetype name:Three\n{commander}\nfinish")).lacks("morale starts");
    table.say("/campaign show").has("Unit morale: D");
}

#[test]
fn a_pack_looks_the_dice_up_and_a_creation_keeps_the_one_it_began_with() {
    let mut table = TestTable::without_starter();
    table.say(TEMPLATE).has("7 sections of creation tables");
    let guns = table.file("guns.csv", "name,damage,mag\nDrill rifle,2,5\nPike,1,");
    table.say(&format!("/pack load {guns}\nas Sam\n/create lifepath name:Ola\nas Alex\n/pack remove Creation\nas Sam"));
    table.say("local\ncoastlander\nfaces 3 3 1 1\nroll\nSTR\nSTR\nAGL\nAGL\nINT\nINT\nroll").has("Lighthouse");
    table.say("recon\nroll").has("Specialty d6 1: Night Owl");
    table.say("choose Combat Arms").has("Rank: Deckhand").lacks("Command to");
    table.say("choose Survival\nfaces 6 1 5\nroll Survival").has("You already have Night Owl").has("Old Hand");
    table.say("choose Doorman\nfaces 1 8 8\nroll\nchoose Combat Arms\ndriving\ndriving");
    table.say("faces 1 1 1 8 1\nroll\nchoose Tech, Recon\nfaces 1\nroll").has("Tube Crew");
    table.say("drill rifle\nfaces 3 4 1 1 1 1\nroll").has("Tent peg ×7 (rolled 3 + 4)").lacks("[Specialties]");
    table.say("finish").has("✋ Drill rifle · 5/5").has("Languages: Coastal").has("Doorman: +1 when");
    table.say("set up a weapon\nfill pike").has("Pike · no class yet · damage 1");
    table.say("choose melee").has("Pike · melee · damage 1");

    let bad = table.file("bad.toml", "[[careers]]\nname = 'Farmer'\nskills = ['Rekon']");
    table
        .say(&format!("as Alex\n/pack load {bad}"))
        .private()
        .has("careers, skills: unknown name \"Rekon\", expected Recon");
}

#[test]
fn a_random_character_is_whole_in_one_step() {
    let mut table = TestTable::without_starter();
    table.say("as Sam\n/create random npc:true").private().has("Only a referee");
    let made = table.say("/create random method:lifepath name:Ola");
    made.by("Sam").lacks("Term 2, ").has("[Set up a weapon]");
    table.say("/character sheet full:true").has("Term 2, ").has("At War: ");
    made.by("Kim").has("Sam's new character").has("Careers: ");
    table.say("/roll recon").has("Ola (Sam)");
    table.say("/create random name:OLA").private().has("already here");
    table.say(&format!("as Alex\n{TEMPLATE}"));
    table.say("/create random method:archetype name:Guard npc:true").private().lacks("Term 1").lacks("not named");
    table.say("/roll recon as:Guard").has("Guard");
    table.say("as Sam\n/character sheet Guard").has("no character");
    table.say(&"/create random\n".repeat(30));
    assert_eq!(table.say("/character list").text().matches(" · Sam").count(), 31);
}

#[test]
fn the_largest_pack_and_the_wildest_text_fit_discord() {
    let mut table = TestTable::without_starter();
    let name = |kind: &str, n: usize| format!("{kind}{n:03} @everyone {}", "*".repeat(25));
    let list = |count: usize, item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<Vec<_>>().join(",");
    let gear = list(15, &|n| format!("[{{ name = '{}', quantity = '10d100+1000' }}]", name("g", n)));
    let specialties = list(100, &|n| format!("{{ name = '{}', note = '{}' }}", name("s", n), "_".repeat(200)));
    let archetypes = list(50, &|n| format!("{{ name = '{}', gear = [{gear}] }}", name("a", n)));
    let pack = table.file("big.toml", format!("specialties = [{specialties}]\narchetypes = [{archetypes}]"));
    table.say(&format!("/pack load {pack}\n/create archetype")).has("Loaded").has("Spook");
    let steps = GRUNT.replace("Grunt", "a049").replace("later", "choose s099");
    table.say(&steps).has("▶ Give the character a name");
    let short = "*".repeat(40);
    let long = "_".repeat(200);
    table.say(&format!("name\nfill {short}|{short}|{short}|99|{long}\nstory\nfill {long}|{long}|{short}|{long}"));
    table.say(&format!("gear\nfill {}", list(20, &|n| format!(" {}", name("x", n))))).has("▶ Add what you like");
    table.say("finish\n/character sheet full:true").has("Alex's new character").has("x019").lacks("pings");
    table.say_in_each_language("/character sheet full:true\n/gear list\n/pack list");
}

#[test]
fn undoing_a_finish_never_loses_the_creation() {
    let mut table = TestTable::without_starter();
    table.say(&format!("/create archetype name:Zed\n{GRUNT}\nfinish\n/create lifepath name:Two"));
    table.say("/undo\n/character list").has("start on another character").has("Zed");
    table.say("/undo\n/create resume").has("Zed").has("[Finish]");
}

#[test]
fn the_hint_for_an_npc_tells_it_from_a_player_character_of_its_name() {
    let mut table = TestTable::without_starter();
    table.say("/create random name:Berg npc:true").has("`/roll recon as:Berg`");
    table.say("/character new Holm stats:str a\n/create random name:Holm npc:true").has("`/roll recon as:Holm (NPC)`");
}

#[test]
fn a_mistyped_specialty_or_skill_is_refused_until_the_player_insists() {
    let mut table = TestTable::without_starter();
    table.say("/pack template\n/pack load creation.toml");
    table.say("/character new Ola stats:specialty Nite Owl, specialty Dorman").private().has("Did you mean `Doorman`?");
    table.say("/character new Ola stats:str a\n/character edit specialty Pak Mule").has("Did you mean `Pack Mule`?");
    table.say("/character edit new specialty Pak Mule").has("Added the specialty Pak Mule");
}
