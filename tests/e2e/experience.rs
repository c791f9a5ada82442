//! Earning and spending experience.

use crate::{harness::TestTable, starter::PARTY};

#[test]
fn players_answer_and_a_referee_confirms_what_they_saw() {
    let mut table = TestTable::new();
    table.say(&format!("{PARTY}\n/character edit stats:cuf C, EMP B\n/xp award")).has("referee");
    table.say("as Alex\n/xp award").has("pings");
    table.say("confirm").private().has("Nobody has answered");
    table.say("as Eve\nchoose Took part").private().has("None of your characters");
    table.say("as Sam\nchoose Took part, Entered, Passed").has("Kowalski · 2 XP");
    table.say("confirm").private().has("referee");
    let earlier = table.button_id("Confirm");
    table.say("as Kim\nchoose Took part\nas Alex");
    table.press_id(&earlier).has("has just changed");
    let confirm = table.button_id("Confirm");
    table
        .say("faces 1 7\nconfirm")
        .has("Kowalski gains 2 XP, and has 2")
        .has("CUF is now B")
        .has("d10 shows 7: EMP is now C");
    table.press_id(&confirm).has("and has 2");
    table.say("/character sheet Kowalski").has("EMP C · CUF B").has("Stress 0/4").has("XP 2");
    table.say("/undo\n/character sheet Kowalski").has("EMP B · CUF C").lacks("XP 2");
}

#[test]
fn spending_charges_the_cost_or_names_it() {
    let mut table = TestTable::new();
    table.say(&format!("{PARTY}\nas Alex\n/xp award who:Kowalski amount:29\nas Sam"));
    table.say("/xp spend tech to:B").private().has("Tech B costs 30 XP, and the sheet has 29");
    table.say("/xp spend recon").has("spends 15 XP on Recon B, and has 14 left");
    table.say("/xp spend recon").private().has("Recon A costs 20");
    table
        .say("/xp spend str\n/xp spend cuf\n/xp spend recn\n/xp spend recon to:C")
        .private()
        .has("no attribute")
        .has("`recon`")
        .has("has Recon B already");
    table
        .say("/xp spend sidearms\n/gear add M9\nfaces 2 2\n/roll ranged combat")
        .has("10 XP on Sidearms, and has 4")
        .has("Sidearms +1");
    table.say("/xp spend specialty Climber").has("costs 10 XP");
    table.say("as Kim\n/xp spend tech as:Kowalski").private().lacks("costs");
}
