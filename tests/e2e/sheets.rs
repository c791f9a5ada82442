use crate::harness::{KOWALSKI, TestTable};

fn set_up() -> TestTable {
    let mut table = TestTable::new();
    table.say(KOWALSKI);
    table
}

#[test]
fn a_roll_by_name_says_where_its_dice_came_from() {
    let mut table = set_up();
    table
        .say("faces 2 3\n/roll rec -1")
        .has("│ Kowalski (Sam)\n│ Recon\n")
        .has("INT C · Recon C · modifier −1\n│ C C −1 → d8 2 · d6 3");
    table.say("faces 1 6\npush").has("1 stress").has("Now stress 1/4");
    table.say("faces 2 2\n/roll recon agl\nfaces 1 1\npush").has("AGL A · Recon C").has("Now damage 2/6");
    table.say("/roll tech\n/roll str").has("INT C · Tech untrained").has("STR B\n");
    table
        .say("/character edit injury Shaken -1 cuf\nfaces 2\n/roll cuf")
        .has("CUF B · Shaken −1\n│ B −1 → d8 2")
        .lacks("Push]");
    table.say("as Alex\n/campaign morale C\nas Sam\n/roll cuf").has("unit morale C");
    table.say("/roll cuf alone").lacks("morale");
    table.say("suggest /roll r -1").has("r -1 | ranged combat -1 | recon -1");
    table.say("/roll B C ammo:3\n/character sheet").has("30/30");
    table.say("as Kim\n/roll recon").private().has("/character new");
}

#[test]
fn a_push_that_incapacitates_says_so() {
    let mut table = set_up();
    table.say("/character edit stress 3\nfaces 1 2 2\n/roll recon\npush").has("Kowalski is incapacitated by stress");
    table.say("/roll recon").private().has("makes no skill rolls");
    table.say("as Alex\n/roll recon as:Kowalski").has("Kowalski (Alex)");
}

#[test]
fn shots_spend_rounds_and_a_reload_keeps_the_rest() {
    let mut table = set_up();
    table.say("faces 7 7 2 4 6\n/roll ranged combat ammo:3").has("12 rounds · 18/30").has("[Reload]");
    table.restart();
    table.say("faces 5 3\npush").has("14 rounds · 16/30");
    table.say("reload").has("30/30, spare 16");
    table.say("reload").private().has("since that shot");
    table.say("/roll ranged ammo:6").private().has("at most 5 ammo dice, by its rate of fire");
    table.say("/gear ammo loaded:2\n/roll ranged ammo:3").private().has("at most 2 ammo dice, by the rounds loaded");
    table.say("faces 2 2 5 5\n/roll ranged ammo:2").has("2 rounds · 0/30");
    table.say("/roll ranged").private().has("empty. `/gear reload`");
    table.say("/gear reload").has("16/30, no spare").has("Closed: its weapon");
    table.say("/gear reload").private().has("/gear add items:2 magazines");
}

#[test]
fn a_jam_must_be_cleared_and_a_break_repaired() {
    let mut table = set_up();
    table.say("faces 1 2 1\n/roll ranged\npush").has("Jam").has("Now reliability 3/5");
    table.say("/roll ranged").private().has("jammed. `/gear unjam`");
    table.say("faces 2 2\n/gear unjam").has("still jammed");
    table.say("faces 6 2\npush").has("Rifle is cleared");
    table.say("faces 1 2 1 1\n/roll ranged ammo:1\npush").has("Rifle is broken");
    table.say("/roll ranged").private().has("broken. `/gear repair`");
    table
        .say("/gear repair points:2\n/gear unjam roll:false\nfaces 6 6\n/roll ranged")
        .has("reliability 2/5")
        .has("27/30");
}

#[test]
fn firing_again_or_giving_the_weapon_away_closes_its_roll() {
    let mut table = set_up();
    table.say("faces 2 2 2 2\n/roll ranged");
    let first = table.button_id("Push");
    table.say("/roll ranged").has("Closed");
    table.press_id(&first).lacks("pushed");
    table.say("/gear give Rifle to:stash").has("Closed");
    table.say("/push").has("Closed");
}

#[test]
fn gear_moves_between_sheets_and_the_stash() {
    let mut table = set_up();
    table
        .say("/gear item Rations count:6 weight:1/4\n/gear item Anvil weight:9")
        .has("Carried 10.75/10 ⚠ over the limit");
    table
        .say("/gear item Truck reliability:2 as:stash\nfaces 1 2\n/roll driving +1 with:truck\nfaces 2\npush")
        .has("Now reliability 1/2");
    table.say("/gear repair Truck as:stash\n/gear give Truck from:stash\nfaces 2\n/roll driving with:truck\n/gear item Truck weight:0 reliability:1").has("Closed");
    table.say("/gear repair Truck\n/gear item Truk count:+1").has("Did you mean Truck");
    table.say("/gear weapon Frag blast:C\n/roll mobility with:Frag\n/roll mobility with:Frag").has("No Frag is left");
    table.say("faces 1 2\n/roll driving +1 with:truck\nfaces 2\npush").has("Now reliability 1/2");
    table.say("as Kim\n/character new Nowak stats:str c\n/gear give Rations from:Kowalski").has("not your character");
    table.say("/gear give Rifle from:Kowalski copy:true\nas Sam\n/gear give Rations to:now count:2\n/gear give Rifle to:Nowak mags:1");
    table.say("/gear list as:Nowak").has("30/30, spare 2×30").has("Food ration ×2");
    table.say("/gear list").has("30/30, no spare").has("Food ration ×4");
    table.say("/gear item Rations count:−5").private().has("too few");
    table.say("/gear armor Vest rating:1 locations:Torso and arms").has("armor 1 on arms, torso");
    table.say("/gear weapon Knife class:melee damage:1\n/gear ready knife\n/roll ranged").has("Rifle is not in hand");
}

#[test]
fn only_the_owner_and_referees_change_a_sheet() {
    let mut table = set_up();
    table.say("/character edit note A secret\nfaces 2 2\n/roll recon\nas Kim");
    table.say("/character sheet Kowalski").has("AGL A").lacks("secret");
    for line in [
        "/character edit xp 9 name:Kowalski",
        "/character delete Kowalski",
        "/roll recon as:Kowalski",
        "/character export Kowalski",
    ] {
        table.say(line).private().has("not your character");
    }
    table.say("as Alex\n/character assign Kowalski user:@Kim\nas Sam\npush").has("no longer yours");
    table.say("as Kim\n/character new Second stats:recon A\n/roll recon").has("Second (Kim)");
    table.say("/character use kow\n/roll recon").has("Kowalski (Kim)");
    table.say("in elsewhere#general\n/character list").lacks("Kowalski");
}

#[test]
fn npcs_are_the_referees_and_join_fights_by_their_sheets() {
    let mut table = set_up();
    let pack = table.file("pack.toml", include_str!("../../data/pack.toml"));
    table
        .say(&format!("as Alex\n/pack load {pack}\n/npc add toll keeper count:3"))
        .private()
        .has("Toll keeper 1 to Toll keeper 3");
    table.say("as Sam\n/npc list\n/character sheet Toll\nsuggest /roll B as:\nsuggest /init add \n/gear list as:To\n/pack list").lacks("keeper").lacks("NPC");

    table
        .say("as Alex\n/init start\n/init add Toll keeper\nas Sam\n/character edit specialty combat awareness\njoin")
        .has("Toll keeper ×3")
        .has("Kowalski");
    table.say("as Alex\nfaces 8 8 1\ndeal\ncard 8");
    table
        .say("faces 2 2 5 5\n/roll ranged ammo:2")
        .has("Toll keeper 1 (Alex)")
        .has("│ d8 2 · d8 2")
        .lacks("/30")
        .lacks("AGL");
    table
        .say("faces 2 2 2 2\npush\n/character edit damage 2 name:Toll keeper 2\n/character sheet Toll keeper 1")
        .has("Damage 0/5")
        .has("30/30");
    table.say("/npc list").has("Toll keeper 2 · Damage 2/5");
    table.say("/campaign rules option:npcs value:simple\nfaces 2 2\n/roll ranged").lacks("Push]");

    table.say("/npc add Ghost stats:recon A\n/init add Ghost hidden:true\nin #general/side\n/roll recon as:Ghost\nreveal\n/attack as:Ghost damage:1")
        .by("Sam")
        .has("Recon")
        .lacks("Ghost");
    table.say("/npc remove toll keeper\n/npc list").has("│ NPCs\n│ Ghost\n");
}
