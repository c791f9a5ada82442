//! A server adds the bot after its channels have played by user install.

use crate::harness::{KOWALSKI, Table};

const OFFER: &str = "before the server added me";

fn added() -> Table {
    let mut t = Table::new();
    t.say(&format!("in guest#rolls\n/roll B C # Only rolled\nin guest\n{KOWALSKI}\n/init start\ninstall"));
    t
}

#[test]
fn its_campaign_is_offered_and_comes_back_whole() {
    let mut t = added();
    t.say("/character sheet").private().has(OFFER).has("Someone with Manage Server").lacks("[Bring it in]");
    t.say("/help").lacks(OFFER);
    t.say("as Alex\n/help").has("[Bring it in]");
    let offer = t.button_id("Bring it in");
    t.say("as Sam\n/help");
    t.press_id(&offer).has("Manage Server");
    t.say("as Alex\n/init start\nbring it in").has("This channel has a fight");
    t.say("/init end\nbring it in").by("Sam").has("play their campaign from before again, as Earlier campaign");
    t.say("as Sam\n/character sheet\n/init show").has("Rifle").has("Sam adds NPCs").lacks(OFFER);
    t.say("as Alex");
    t.press_id(&offer).private().has("no earlier campaign");
    t.say("in guest#new\n/campaign use Earlier\n/character list").has("Kowalski");
}

#[test]
fn one_that_is_declined_or_has_only_rolls_is_offered_only_when_asked_for() {
    let mut t = added();
    t.say("as Alex\n/help\nleave it").has("It stays stored");
    t.restart();
    t.say("/help\nin guest#rolls\n/roll B C").lacks(OFFER);
    t.say("/campaign show").has("[Bring it in]").has("#general");
    t.say("bring it in\n/history").has("Only rolled");
    t.say("in guest#general\n/campaign show\nbring it in").has("as Earlier campaign 2");
    t.say("in #general\n/campaign show").lacks(OFFER);
}
