use crate::harness::TestTable;

/// Sam plays Hawk.
const HAWK: &str = "as Sam
/character new name:Hawk stats:Str 14 Dex 10 Con 11, class Sniper, level 2, hp 9, save 14, attack +1 game:white box";

#[test]
fn sides_roll_each_round_and_a_grenade_ends_it() {
    let mut table = TestTable::new();
    table.say(&format!("/init start system:white box\n{HAWK}\njoin\nas Kim\njoin\nas Alex"));
    table.say("/init add name:Guards count:4\n/init add name:Farmers side:Militia");
    table.say("faces 2 5 2\nbegin").has("Guards ×4 ◀ · Enemies").has("`2` Farmers · Militia · simultaneous");
    table.say("faces 12 4\n/owb attack ac:12").has("Hit · 4 damage");
    table.say("/init wound name:Hawk severity:slight").private().has("hp -3");
    table
        .say("as Sam\nfaces 4 3\n/owb panic allow_save:true")
        .has("Frozen for 2 rounds")
        .has("until round 2")
        .has("frozen through round 2");
    table.say("as Alex\nnext").has("Round 1: Kim");
    table.say("as Kim\n/owb panic").private().has("level:3");
    table.say("next\nas Alex\nfaces 6 1 3\nnext").has("Round 2: Kim").has("`3` Farmers");
    table.say("back\nnext").has("Round 2: Kim").has("`3` Farmers");
    table.say("next\nnext\nfaces 6 1 1\nnext").has("Round 3: Hawk");
    table
        .say("as Sam\nfaces 20 3 3 2\n/owb attack ac:30 damage:2d6+1 naturals:true melee:Kim, Guards 1")
        .has("Hit · 7 damage")
        .has("strikes Guards 1")
        .has("double damage");
    table.say("faces 6 6 12\n/owb explosion helmet:true").has("14 damage · the save failed").has("makes 13");
    table.say("/character edit hp -14").has("Dead, or first unconscious").has("Round 3: Kim").has("0 hit points");
    table
        .say("as Alex\n/init end\nfaces 3 2\n/owb xp mission:true side_missions:1 opponents:30 vehicle:90")
        .has("290 XP");
}

#[test]
fn individual_initiative_acts_twice_at_5() {
    let mut table = TestTable::new();
    table.say(&format!("/init start system:white box individual\n{HAWK}\njoin")).has("has no initiative");
    table.say("faces 2\n/owb initiative regular").has("Initiative 5");
    table.say("/character edit initiative 5\n/init join initiative:9").has("come from the sheet");
    table.say("join\nas Alex\n/init add name:Captain rating:expert level:1");
    table.say("begin").has("Round 1, step 5: Hawk").has("`4` Captain").has("`2` Hawk · second action");
    table.say("faces 4\n/owb panic as:Captain by_initiative:true").has("No panic");
    table.say("faces 2\n/owb panic as:Captain\nnext").has("Frozen for 1").has("step 2: Hawk");
}

#[test]
fn rolls_take_typed_figures_or_a_sheets() {
    let mut table = TestTable::new();
    table.say("/owb save").private().has("save:14");
    table.say("faces 12\n/owb save save:14 modifier:2").has("Saved");
    table.say("faces 13\n/owb save save:14 against:destroyed vehicle").has("Killed");
    table.say("faces 1\n/owb gut level:1").has("Failure").has("no die can");
    table.say("faces 3 4\n/owb explosion").has("9 damage · 4 with a save");
    table.say("faces 1\n/owb ammo").has("Out of ammunition");
    table.say("faces 2\n/owb search chance:2 visibility:blind").lacks("Finds");
    table.say("faces 2\n/owb melee Kim; Guard").has("strikes Guard");
    for bad in ["/owb melee Kim, kim", "/owb attack ac:9 damage:21d6", "/owb attack ac:9 damage:lots", "/owb xp"] {
        table.say(bad).private();
    }
    table.say(&format!("{HAWK}\nfaces 1\n/owb gut")).has("Hawk (Sam)").has("Success");
    table.say("faces 10\n/owb attack ac:12").has("Miss").has("makes 11");
    table.say("faces 4\n/owb ageing").has("Loses 1 Dexterity");
    table.say("/character edit xp bonus 10\nfaces 5\n/owb xp abilities:1").has("Hawk +10%: 55 XP");
    table.say("faces 6\n/owb vehicles").has("d6 6");
    table.say("/history").has("Gut check").has("Miss").lacks("Search");
}

#[test]
fn a_sniper_is_made_step_by_step_and_others_at_random() {
    let mut table = TestTable::new();
    table.say("as Sam\n/owb create name:Hawk level:2 individual_initiative:true");
    table.say("faces 6 6 3 3 3 3 3 3 3 3 3 3 5 4 3 3 4 4 3 3 3 3 3 3\nroll").private().has("Add 1 point");
    table.say("no\nwestern\nchoose Sniper\nfaces 5 4 3\nyes\nregular\nfaces 2 3\nroll");
    let public = table.say("finish").by("Kim");
    public.has("Level 2 Sniper").has("HP 7/7").has("Initiative 5").has("Rads 30 · $10,000");
    public.has("Weight 88 kg · Throw 28 m").has("Load 37.5 kg");
    table.say("/character export\n/character import hawk.json").has("Imported Hawk over").has("Initiative 5");
    table
        .say("/character edit level 1\nas Kim\n/owb random level:4 abilities:64 points")
        .has("within two")
        .has("Level 4");
    table.say("/owb random npc:true").private().has("referee");
    table.say("/owb create abilities:3d6 arranged\ndiscard\ndiscard for good").has("Discarded");
}

#[test]
fn on_an_npcs_turn_the_referee_panics_as_them_but_an_explosion_is_not_theirs() {
    let mut table = TestTable::new();
    table.say(&HAWK.replace("as Sam", "as Alex"));
    table.say("/owb random name:Spy npc:true").has("xp bonus 5 name:Spy`");
    table.say("/character edit stats:save 10 name:Spy\n/init start system:white box\njoin\n/init add Spy");
    table.say("faces 1 6\nbegin").has("Round 1: Spy");
    table.say("faces 12\n/owb save").has("Spy (Alex)");
    table.say("faces 3 4 12\n/owb explosion").has("Hawk (Alex)").lacks("Spy");
    table.say("faces 1\n/owb ageing dexterity:9 as:Spy").has("dex -1 name:Spy`");
    table.say("/owb panic level:2 initiative:3").private().has("not both");
    table.say("/owb panic level:2 by_initiative:true").private().has("not both");
    table
        .say("faces 3\n/owb panic")
        .has("Spy (Alex)")
        .has("Spy · Enemies · frozen through round 2")
        .has("Round 1: Hawk");
}

#[test]
fn an_edit_changes_only_figures_that_are_there_and_a_level_brings_no_money() {
    let mut table = TestTable::new();
    table.say(HAWK).has("$10,000");
    table.say("/character edit ac +1").private().has("has no `ac` yet").has("stats:ac 11`");
    table.say("/character edit hp 10").private().has("`hp` must come to 0 to 9");
    table.say("/character edit level +1").has("Level 3").has("$10,000");
}
