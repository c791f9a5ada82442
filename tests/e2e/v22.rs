use crate::harness::{KOWALSKI, TestTable};

/// Sam plays Ski, who acts twice a turn.
const SKI: &str = "as Sam
/character new name:Ski stats:STR 7 AGL 8 CON 9, Small Arms (STR) 4, Tracking 2, initiative 6, military terms 3, \
military dice 3, other dice 1 game:v2.2";

#[test]
fn a_fight_counts_down_through_wounds_and_panic() {
    let mut table = TestTable::new();
    table.say("/init start system:v2.2").has("Initiative · version 2.2").has("[Begin]");
    table.say(&format!("{SKI}\njoin")).has("`6` Ski");
    table.say("as Kim\njoin").private().has("/init join initiative:4");
    table.say("/init join initiative:4 agility:7\nas Alex\n/init add name:Guards count:3").has("rating:Veteran");
    table.say("/init add name:Guards count:3 rating:vet\n/init add name:Dog rating:animal");
    table.say("/init add name:Sniper rating:elite hidden:true").by("Kim").lacks("Sniper");
    table.say("/init deal ambush:players").private().has("this fight has none");
    let begun = table.say("begin");
    begun.has("Turn 1, step 6: Ski").has("Ski ◀ · simultaneous").has("`3` Ski · second action").lacks("Sniper");
    table.say("as Sam\n/init swap with:Dog").private().has("this fight has none");
    table
        .say("faces 12\n/v22 check small difficulty:average direct_fire:true")
        .has("Outstanding success")
        .has("asset 11 needs 22");
    table.say("/init wound name:Guards 2 severity:serious").private().has("only a referee");
    table
        .say("as Alex\n/init wound name:Guards 2 severity:serious")
        .has("Guards ×2")
        .has("`1` Guards 2 · 🩸 serious wound");
    table.say("next\n/v22 panic as:Dog").has("animals never check");
    table.say("next").has("step 4: Kim").by("Alex").has("Sniper has yet to act in turn 1");
    table.say("/init wound name:Ski severity:slight").lacks("second action");
    table.say("/undo").has("`3` Ski · second action");
    table.say("/init wound name:Ski severity:slight").has("Kim ◀");

    table
        .say("as Kim\nfaces 6\n/v22 panic")
        .has("Frozen for 2 turns")
        .has("step 4: Guards")
        .has("frozen through turn 2");
    table.redeliver().nothing();
    table.restart();
    table.say("as Alex\nnext").has("step 1: Guards 2");
    table.say("next").has("Turn 2, step 6: Dog").has("may go prone");
    table.say("back").has("Turn 1, step 1: Guards 2");
    table.say("next\nnext").by("Sam").has("Turn 2, step 5: Ski").lacks("Ski · 🩸 slight wound · simultaneous");
    table.say("as Sam\n/character edit wound critical").by("Kim").has("step 4: Guards").has("`1` Ski");
    table.say("as Alex\nfaces 6\n/v22 panic as:Sniper").by("Kim").lacks("Sniper").lacks("Frozen");
    table.say("/init end\nas Sam\n/character sheet").has("critical wound: now 1");
    table.say("/history").has("Small Arms (STR)").has("Frozen for 2 turns").lacks("Frozen for 1");
}

#[test]
fn each_variant_reads_its_own_numbers() {
    let mut table = TestTable::new();
    table.say(&format!("{SKI}\n/character edit modifier 1, coolness 2\nas Alex"));
    let cases = [
        ("random per fight", "7 2", "`8` Ski ◀ · rolled 7", false, "coolness 2"),
        ("random per turn second_action:at 6 or more", "5 2", "step 6: Ski", true, "coolness 2"),
        ("agility second_action:at 8 or more coolness:military terms", "2", "step 9: Ski", true, "coolness 4"),
        ("military terms", "2", "step 4: Ski", false, "initiative 4"),
    ];
    for (start, faces, turn, twice, nerve) in cases {
        let begun = table.say(&format!("/init start system:v2.2 {start}\n/init add Ski\nfaces {faces}\nbegin"));
        assert_eq!(begun.has(turn).text().contains("second action"), twice);
        table.say("/v22 panic as:Ski\n/init end").has("No panic").has(nerve);
    }
    table.say("/init start system:v2.2 second_action:at 8 or more").private().has("variants");
    table.say("/init start system:fourth edition\n/init add name:Guard rating:elite").has("not for a fight with cards");
    table.say("/init wound name:Guard severity:slight").private().has("not for a fight with cards");
}

#[test]
fn checks_read_a_number_or_a_sheet_and_may_be_hidden() {
    let mut table = TestTable::new();
    table.say("/v22 check asset:STR difficulty:easy").private().has("asset:11");
    table.say("/v22 check asset:41 difficulty:easy").private().has("0 to 40");
    table
        .say("faces 15\n/v22 check asset:7 + 4 difficulty:formidable title:Jump")
        .has("Jump")
        .has("Catastrophic failure");
    table.say("faces 17\n/v22 check asset:11 difficulty:easy direct_fire:true").has("always misses");
    table.say(&format!("{SKI}\nsuggest /v22 check tr")).has("Tracking");
    table.say("/v22 check asset:tracking difficulty:easy").private().has("which attribute");
    table
        .say("/character edit Tracking (INT) +0\nfaces 7\n/v22 check asset:tracking difficulty:difficult")
        .has("needs 7");
    table.say("/v22 check asset:Trackng difficulty:easy attribute:INT").private().has("Try `Tracking`");
    table.say("faces 9\n/v22 check asset:Swimming difficulty:difficult attribute:CON visibility:secret").private();
    table.say("reveal").by("Kim").has("Ski (Sam)").has("Success");
    table.say("faces 1\n/v22 check asset:agility difficulty:impossible visibility:blind").lacks("Success");
    table.say("as Kim\n/v22 check asset:STR difficulty:easy as:Ski").private().has("not your character");
    table.say("as Alex\nread").private().has("asset 8 needs 2");
    table.say("/history show:csv");
    let csv = String::from_utf8(table.console.file("rolls.csv").unwrap()).unwrap();
    assert!(csv.contains(",Jump,public,d20,,15,") && csv.contains("Catastrophic failure"), "{csv}");
}

#[test]
fn ratings_the_war_and_equipment() {
    let mut table = TestTable::new();
    table.say("faces 1 5\n/v22 initiative status:draftee bonus:true").has("Initiative 3").has("1, rerolled 5");
    table.say("faces 2 2\n/v22 war").has("War after term 2");
    table.say("faces 4\n/v22 war after_term:3").has("No war after term 3");
    table.say("faces 51\n/v22 war outbreak:revised d100").has("after term 4");
    table.say("faces 3\n/v22 war terms:3 to 5").has("after term 5");
    table.say("/v22 war outbreak:modern").private().has("terms:3-5");
    table.say("/v22 pool agent_terms:3").has("0 military and 2 other dice");
    table.say("faces 4 77\n/v22 equipment civilian ammunition").has("400 rounds").has("d100 77").lacks("Left");

    table.say(&format!("/pack template\n/pack load v22.toml\n{SKI}")).has("tables for version 2.2");
    table.say("/v22 equipment food dice:2").private().has("at most 1 die");
    table.say("/v22 pool give_military:2").has("The party: 2 military").has("Ski: 1 military and 1 other die");
    table.say("/v22 equipment support weapons dice:2").private().has("only military dice");
    table
        .say("faces 3 4 60\n/v22 equipment fuel dice:2")
        .has("A bathtub")
        .has("Chip fat")
        .has("Left: 0 military and 0");
    table
        .say("as Kim\nfaces 6 6 1 20\n/v22 equipment military vehicles dice:2 as:party")
        .has("wear 4")
        .has("Weapon d20 20");
    table.say("/v22 equipment tools as:party").private().has("0 military").lacks("only military");
    table.say("/undo\n/v22 pool").has("The party: 2 military");
    table.say("faces 2 5\n/v22 vehicles characters:4").has("A tandem").has("An ice cream van");
}

#[test]
fn a_life_is_led_resumed_and_finished() {
    let mut table = TestTable::new();
    table.say("as Sam\n/v22 create\nmale\namerican\nnone\nfaces 4 5 3 4 5 6 4 5 4 5 4 4\nroll").private().has("STR 7");
    table.say("type\nfill Swimming, Riding").private().has("Type 4 different skills");
    table.say("type\nfill Swimming, Riding, Tracking, Unarmed Martial Arts (STR)").has("Riding 2");
    table.say("choose Army\nclosed careers").has("🔒 Special Forces Enlisted needs a foreign Language 2+");
    table.say("choose Infantry Officer\ntype\nfill Riding 9").has("0 to 10");
    table.say("type\nfill Riding").private().has("Small Arms (STR) 2").lacks("rads");
    table.say("type\nfill Trackng 1").private().has("Did you mean `Tracking`?");
    table.say("type\nfill Unarmed Martial Arts 3\nback").has("type your basic training");
    table.restart();
    table.say("/create lifepath").has("already have this one underway").has("Infantry Officer");
    table.say("/create resume\ntype\nfill Unarmed Martial Arts 3, Small Arms (STR) 2\nlater").has("d10 +1, needing 6");
    table.say("faces 5\nroll\ntype\nfill CON").private().has("not a skill");
    table.say("type\nfill Small Arms\nlater\nfaces 2\nroll\nno").has("no war yet");
    table.say("choose Army\nchoose Armor Officer\nlater").has("d10 +3");
    table.say("faces 2\nroll\nlater\nfaces 2\nroll").has("war breaks out");
    table.say("army\nchoose Armor Officer\nlater\nlater\nfaces 1 3 4\nroll").has("Give the character a name");
    let public = table.say("name\nfill Miller\nfinish").by("Kim");
    public
        .has("Sam's new character")
        .has("Male, 29")
        .has("2 promotions")
        .has("head 18 · chest 48 · abdomen and each limb 32");
    public.has("Load 48 kg").has("Weight 88 kg · Throw 28 m · Unarmed damage 3").has("Rads 7 · $30,000");
    table.say("/undo\n/create resume\nfinish").has("You now play Miller");
    table.say("faces 10\n/v22 check asset:small arms difficulty:difficult").has("asset 10").has("Success");
    table.say("/character sheet full:true").has("to add: secondary activity");
    table
        .say("as Alex\n/pack template\n/pack load v22.toml\n/v22 random npc:true name:Boris terms:10")
        .private()
        .has("11 terms");
    table.say("/v22 check asset:STR difficulty:easy as:Boris").has("Boris (Alex)").lacks("asset");
    table.say("/npc list").has("Boris · version 2.2");
}

#[test]
fn a_sheet_is_kept_like_any_other_and_the_fourth_edition_s_rolls_refuse_it() {
    let mut table = TestTable::new();
    table.say(&format!("{}\n{SKI}", KOWALSKI.replace("as Sam", "as Kim")));
    for command in
        ["/roll recon", "/attack target:Kowalski", "/odds recon", "as Alex\n/damage target:Kowalski, Ski damage:1"]
    {
        table.say(command).private().has("Ski has a version 2.2 sheet");
    }
    table.say("/v22 check asset:STR difficulty:easy as:Kowalski").private().has("fourth edition sheet");
    table
        .say("/init start\nas Sam\njoin\n/roll B C\nas Alex\ndeal\nnext\n/time shifts:1\n/status")
        .has("Kowalski")
        .has("Ski · unhurt");

    table.say("as Sam\n/character edit STR 11").private().has("1 to 10");
    table.say("/character edit STR +1, remove track, note Owes Kim rename:Skipper").has("STR 8").lacks("Tracking");
    table.say("as Kim\n/character sheet Skipper").has("Small Arms").lacks("Owes Kim");
    table.say("as Sam\n/character export\n/character import skipper.json").has("Imported Skipper over").has("Owes Kim");
    let export = String::from_utf8(table.console.file("skipper.json").unwrap()).unwrap();
    let damaged = table.file("bad.json", export.replace("\"initiative\": 6", "\"initiative\": 2147483647"));
    table.say(&format!("/character import {damaged}")).private().has("initiative takes 1 to 20");
    table
        .say("/character use Skipper\n/character delete Skipper\n/undo\n/character list")
        .has("Skipper · Sam · active");
    table.say("as Alex\n/character assign name:Skipper user:Kim").has("now belongs to");
}

#[test]
fn a_hidden_groups_rolls_are_secret_in_either_edition() {
    let mut table = TestTable::new();
    table.say("/v22 random name:Ambusher npc:true").has("Small Arms (STR) 3 name:Ambusher`");
    table.say("/init start system:v2.2\n/init add name:Ambusher count:3 hidden:true");
    table.say("/v22 check asset:STR difficulty:easy as:Ambusher").private().lacks("Ambusher");
    table.say("begin\nfaces 1\n/v22 check asset:STR difficulty:easy").by("Kim").lacks("Ambusher").lacks("d20");
    table.say("/init reveal Ambusher\n/v22 check asset:STR difficulty:easy").by("Kim").has("Ambusher (Alex)");

    table.say("/init end\n/npc add name:Lurker stats:str b\n/init start\n/init add name:Lurker count:3 hidden:true");
    table.say("/roll str as:Lurker").private().lacks("Lurker");
}

#[test]
fn a_referees_bare_panic_is_the_acting_npcs_and_undo_lifts_it() {
    let mut table = TestTable::new();
    table.say("/v22 random name:Spy npc:true\n/character edit stats:initiative 4 name:Spy");
    table.say("/init start system:v2.2\n/init add Spy\n/init join initiative:2\nbegin").has("step 4: Spy");
    table.say("faces 6\n/v22 panic").has("Spy · frozen through turn 2").has("`/undo` lifts").has("step 2: Alex");
    table.restart();
    table.say("/undo").has("freeze from a panic (Spy)").has("Turn 1, step 4: Spy").lacks("frozen");
    table.say("/init end\n/init start system:v2.2 agility\n/init add Spy");
    table.say("/v22 panic as:Spy coolness:2 initiative:2").private().has("not both");
    table.say("/init join initiative:7 coolness:4\n/v22 panic initiative:2").has("initiative 2").lacks("coolness 2");
}

#[test]
fn an_undone_wound_costs_nothing() {
    let mut table = TestTable::new();
    table.say(&format!("/init start system:v2.2\n{SKI}\njoin\nas Alex\n/init add name:Guards count:3 rating:veteran"));
    table.say("begin\nnext\nnext").has("Turn 1, step 3: Ski");
    table.say("/init wound name:Ski severity:serious").has("Turn 2");
    table.say("/undo").has("entry of a wound (Ski)").has("Turn 1, step 3: Ski").lacks("🩸");
    table.say("next\nback").has("Turn 1, step 3: Ski").lacks("🩸");

    table.say("/init wound name:Guards severity:slight\n/init wound name:Guards 2 severity:serious").has("Guards ×2");
    table.say("/undo").has("(Guards 2)").has("Guards ×3").has("slight wound").lacks("serious");
    table.say("/undo").has("Guards ×3").lacks("🩸");
}

#[test]
fn a_slip_makes_no_skill() {
    let mut table = TestTable::new();
    table.say(&format!("/pack template\n/pack load v22.toml\n{SKI}"));
    table.say("/character edit smal arms 3").private().has("Did you mean `Small Arms`?").has("`new skill smal arms`");
    table.say("/character edit Smal Arms (STR) 5").private().has("Did you mean `Small Arms`?").lacks("Changed");
    table.say("/character edit hp 3").private().has("has no `hp`");
    table.say("/character edit age 33").private().has("worked out from `terms`");
    table.say("/character edit Rowng 1").private().has("Did you mean `Rowing`?");
    table.say("/character edit new skill Trucking (AGL) 2, terms +1").has("Added the skill Trucking").has("$5,000");
    table.say("/character new name:Bo stats:Rowng 1 game:v2.2").private().has("Did you mean `Rowing`?");
}
