//! A server adds the bot after its channels have played by user install.

use crate::harness::{KOWALSKI, TestTable};

const OFFER: &str = "before the server added me";

fn after_bot_is_added() -> TestTable {
    let mut table = TestTable::new();
    table.say(&format!("in guest#rolls\n/roll B C # Only rolled\nin guest\n{KOWALSKI}\n/init start\ninstall"));
    table
}

#[test]
fn its_campaign_is_offered_and_comes_back_whole() {
    let mut table = after_bot_is_added();
    table.say("/character sheet").private().has(OFFER).has("Someone with Manage Server").lacks("[Bring it in]");
    table.say("/help").lacks(OFFER);
    table.say("as Alex\n/help").has("[Bring it in]");
    let offer = table.button_id("Bring it in");
    table.say("as Sam\n/help");
    table.press_id(&offer).has("Manage Server");
    table.say("as Alex\n/init start\nbring it in").has("This channel has a fight");
    table.say("/init end\nbring it in").by("Sam").has("play their campaign from before again, as Earlier campaign");
    table.say("as Sam\n/character sheet\n/init show").has("Rifle").has("Sam adds NPCs").lacks(OFFER);
    table.say("as Alex");
    table.press_id(&offer).private().has("no earlier campaign");
    table.say("in guest#new\n/campaign use Earlier\n/character list").has("Kowalski");
}

#[test]
fn one_that_is_declined_or_has_only_rolls_is_offered_only_when_asked_for() {
    let mut table = after_bot_is_added();
    table.say("as Alex\n/help\nleave it").has("It stays stored");
    table.restart();
    table.say("/help\nin guest#rolls\n/roll B C").lacks(OFFER);
    table.say("/campaign show").has("[Bring it in]").has("#general");
    table.say("bring it in\n/history").has("Only rolled");
    table.say("in guest#general\n/campaign show\nbring it in").has("as Earlier campaign 2");
    table.say("in #general\n/campaign show").lacks(OFFER);
}
