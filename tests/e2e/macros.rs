use crate::harness::{KOWALSKI, TestTable};

#[test]
fn a_macro_is_rolled_with_further_modifiers() {
    let mut table = TestTable::new();
    table.say("/macro save name:Burst dice:B C +1 ammo:3").private().has("`/roll Burst -1`");
    table.restart();
    table.say("faces 7 2 1 2 3\n/roll burst").has("│ Burst\n").has("B C +1 → d10 7 · d10 2\n│ Ammo 1 · 2 · 3 →");
    table.say("faces 7 2 5\n/roll burst -2 ammo:1 title:Snap").has("│ Snap\n").has("B C −1 → d8 7 · d8 2\n│ Ammo 5 →");
    table.say("/odds burst +1").has("B C +2 ammo:3");
    table.say("suggest /roll bu").has("Burst");
    table.say("/roll brust").private().has("Did you mean `Burst`");

    table.say("/macro save name:burst dice:A secret").has("in place of `B C +1 ammo:3`");
    table.say("/roll burst").private().has("A → d12");
    table.say("/macro list").private().has("burst A secret").lacks("ammo");
    table.say("/macro delete name:bur").has("Deleted burst");
    table.say("/roll burst").private().has("I don't know `burst`");
}

#[test]
fn a_macro_reads_the_sheet_as_it_is_now() {
    let mut table = TestTable::new();
    table.say(KOWALSKI);
    table.say("/macro save name:Long burst dice:ranged combat -1 ammo:2\n/character edit ranged combat A");
    table.say("faces 6 6 2 3\n/roll long burst -1").has("│ Long burst\n").has("A A −2").has("25/30");
    table.say("suggest /odds lo +1").has("lo +1 | Long burst +1");
}

#[test]
fn macros_belong_to_one_player_in_one_campaign() {
    let mut table = TestTable::new();
    table.say("as Sam\n/macro save name:sneak dice:B C");
    for other in ["as Alex", "as Sam\nin other#general"] {
        table
            .say(&format!("{other}\n/roll sneak\n/macro list\nsuggest /macro delete name:"))
            .private()
            .has("I don't know `sneak`")
            .has("no macros")
            .has("Suggestions: none");
    }
}

#[test]
fn a_macro_that_could_not_be_rolled_is_refused() {
    let mut table = TestTable::new();
    table.say("/macro save name:bc dice:A A").has("read as part of a roll");
    table.say("/macro save name:recon dice:A A").has("read as part of a roll");
    table.say("/macro save name:x dice:B X").has("I don't know `X`");
    table.say("/macro save name:x dice:+1").has("no dice");
    table.say("/macro save name:x dice:recon +21").has("limit is ±20");
    table.say("/macro list").has("no macros");
}

#[test]
fn fifty_long_macros_are_all_listed_and_no_more_are_taken() {
    let mut table = TestTable::new();
    for n in 0..50 {
        table.say(&format!("/macro save name:{}x{n} dice:B C # {}", "*".repeat(37), "_".repeat(290))).has("Saved");
    }
    table.say("/macro save name:more dice:B").has("limit of 50");
    assert_eq!(table.say("/macro list").text().matches("B C").count(), 50);
}

#[test]
fn a_macro_says_what_it_is_and_serves_attacks() {
    let mut table = TestTable::new();
    table.say("/macro save name:shot dice:2d6 ammo:1").has("the skill check `D D`");
    table.say("faces 2 3 4\n/attack dice:shot damage:1").has("d6 2 · d6 3").has("Ammo 4");
    table.say("faces 5 4 3\n/opposed shot theirs:D").has("d6 5 · d6 4");
}
