//! The presets, played through: the alpha's creation, and each worked example of the primer.

use crate::harness::TestTable;

#[test]
fn the_alpha_makes_its_own_characters_and_one_underway_keeps_its_rules() {
    let mut table = TestTable::new();
    table.say("/campaign rules preset:alpha").has("creation `alpha`");
    table.say("/create archetype name:Ola\nchoose Grunt\nchoose American");
    table.say("/campaign rules preset:standard\n/create resume");
    table.say("infantry\nfaces 1\nroll d6").has("You have 2 attribute increases");
}

/// Sam plays the Player, with these ratings.
fn primer(stats: &str) -> TestTable {
    let mut table = TestTable::new();
    table.say("/campaign rules preset:primer").has("primer");
    table.say(&format!("as Sam\n/character new Player stats:{stats}"));
    table
}

#[test]
fn the_primer_s_dice_and_modifiers() {
    let mut table = primer("STR C AGL B INT A EMP C, ranged combat C, recon C");
    table.say("faces 2 2\n/roll ranged combat").has("d10 2 · d8 2");
    table.say("faces 2\n/roll first aid").has("→ d8 2\n");
    for (modifiers, die) in [("+1", "d10"), ("-1", "d6"), ("+1 -1", "d8")] {
        table.say(&format!("faces 2\n/roll C {modifiers}")).has(&format!("→ {die} 2\n"));
    }
    table.say("faces 1 1\n/roll A A +3").has("→ d12 1 · d12 1\n").lacks("Mishap");
    table.say("faces 2\n/roll D D -5").has("→ d6 2\n");

    table.say("/gear weapon Sidearm class:pistol damage:1 bonus:1\nfaces 2 2");
    table.say("/attack target:Enemy range:medium situation:prone").has("B C −1 → d8 2 · d8 2");
    table.say("/character edit AGL C\nas Alex\n/npc add Sentinel stats:AGL D, recon C\nas Sam\nfaces 2 2 3 3");
    table.say("/opposed recon agl +1 +1 against:Sentinel theirs:recon agl +1").has("C C +2 → d10 2 · d10 2");
    table.say("as Alex\n/history").has("d8 3 · d8 3");
}

#[test]
fn the_primer_s_opposed_rolls_and_pushes() {
    let mut table = primer("STR B AGL C INT C EMP C, close combat C, recon C, persuasion D");
    table.say("as Alex\n/npc add Farmer stats:EMP D\nas Sam");
    table.say("faces 7 2 6\n/opposed persuasion against:Farmer").has("d8 7 · d6 2").has("Player loses: a tie");

    table.say("faces 3 1\n/attack weapon:unarmed target:Foe").has("d10 3 · d8 1");
    table.say("faces 7 3\npush").has("d10 3→7 · d8 1").has("The push costs 1 damage").has("Hit in the torso");

    table.say("faces 2 8 7 4\n/opposed recon agl +2 theirs:C C").has("Player loses: a tie");
    table.say("faces 1\npush").has("d10 2→1 · d10 8").has("The push costs 1 damage").has("Player loses: a tie");

    table.say("faces 4 2 5 5\n/opposed persuasion +2 theirs:C D").has("d10 4 · d8 2").has("Player loses");
    table.say("faces 9 1\npush").has("The push costs 1 stress").has("Player wins");
    table.say("/character sheet").has("Damage 2/5 · Stress 1/4");
}

#[test]
fn the_primer_s_firefight() {
    let mut table = primer("STR B AGL B INT C EMP C, ranged combat C, cuf C");
    table.say(
        "/gear weapon Gun class:rifle rof:5 damage:1\nas Alex\n/campaign morale C\n/npc add Scout stats:AGL C, ranged combat D\n\
         /gear weapon AK-74 rof:5 damage:2 crit:9 as:Scout",
    );
    table
        .say("faces 6 2 6 3 2\n/attack as:Scout target:Player ammo:3")
        .has("d8 6 · d6 2")
        .has("11 rounds")
        .lacks("Push]");
    table.say("faces 3\n+1 damage").has("for 3 damage");
    table.say("as Sam\nfaces 7 5\napply + cuf\ndetails").has("Player keeps cool").has("d8 7 · d8 5");

    // An NPC is suppressed with no roll, and only ammo dice jam a weapon.
    table.say("faces 1 2 6 1 2\n/attack target:Scout ammo:3\nfaces 2 3\npush").has("reliability −2").lacks("Jam");
    table.say("as Alex\napply").has("Scout is suppressed");
    table.say("as Sam\nfaces 2 2 1 1\n/attack target:Scout ammo:2\nfaces 2 2\npush").has("Jam");
}
