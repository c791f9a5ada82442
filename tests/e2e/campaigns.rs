use crate::harness::TestTable;

#[test]
fn rolls_follow_the_rules_that_they_were_made_under() {
    let mut table = TestTable::new();
    assert_eq!(table.say("/campaign rules").private().has("Rules: standard").text().matches("`: ").count(), 10);
    table.say("faces 7 2\n/roll C D +1").has("d8 7 · d8 2");
    table.say("/campaign rules preset:alpha").has("Rules: alpha");
    table.say("faces 6\npush").has("d8 7 · d8 2→6");
    table.say("faces 7 2\n/roll C D +1").has("d10 7 · d6 2").lacks("Push");
    table.say("/push").private().has("only a failed roll");
    table.say("/campaign rules option:Ammo Spent value:Sum plus one").has("`sum_plus_one`");
    table.say("/campaign rules option:jam").private().has("weapons never jam (now)");
    table.say("/campaign rules preset:standard option:jam value:never").private().has("`ammo_dice`");
    table.say("/campaign rules value:off").private().has("`stepping`");
    table.say("suggest /campaign rules option:jam value:").has("any_dice | ammo_dice | off");
    table.say("/campaign show").has("house rules");
    table.say("as Sam\n/campaign rules preset:standard").private().has("Only a referee");
}

#[test]
fn a_player_may_choose_the_dice_to_push() {
    let mut table = TestTable::new();
    table.say("/campaign rules option:reroll value:choose");
    table.say("faces 7 1 6 3\n/roll B C 2a").has("d10 showing 7 | Ammo die 1 showing 6 | Ammo die 2 showing 3\n");
    table.say("faces 10 5\nchoose d10, Ammo die 2").has("d10 7→10 · d8 1").has("Ammo 6 · 3→5");
    table.say("faces 7 1\n/roll B C").lacks("Push]");
    table.say("/push").private().has("pick the dice");
    table.say("faces 2\nchoose d10").has("7→2").has("Failure");
}

#[test]
fn channels_and_their_threads_play_their_own_campaign() {
    let mut table = TestTable::new();
    table.say("/campaign create Kalisz\nin #poland\n/campaign use kal\n/campaign rules preset:alpha\n/campaign referee user:@Sam");
    table.say("/campaign create KALISZ").private().has("already here");
    table.say("in #poland/side\n/campaign show").has("Kalisz").has("alpha").has("@Sam");
    table.say("faces 2 2\n/roll B C\nfaces 6 6\nreact").has("2→6");
    table.say("in #general\n/campaign show").has("Campaign: Main").has("standard").lacks("@Sam");
    table.say("in elsewhere#general\n/campaign use Kalisz").private().has("no campaign");
    table.say("in #poland\n/init start\n/campaign use Main").has("has a fight");
    table.say("in #general\nas Sam\n/campaign rules preset:alpha").private().has("Only a referee");
    table
        .say("in #poland/side\n/campaign use Main\n/campaign create X\n/campaign referee user:@Kim")
        .private()
        .lacks("Kim");
    table.say("in dm\n/campaign rules preset:alpha").has("Rules: alpha");
    table.say("/campaign create X").private().has("of its own");
    table.say("as Alex\nin guest\n/campaign rules preset:alpha");
    table.say("in guest#other\n/campaign show").has("standard");
}

#[test]
fn a_referee_decides_for_an_absent_player_while_they_hold_the_title() {
    let mut table = TestTable::new();
    table.say(
        "/campaign referee role:@GM\nas Sam\nfaces 2 2 2 2 2 2 2 2 6 6\n/roll B C\n/roll B C\n/roll B C\n/roll B C\nas Kim\nrole GM",
    );
    table.say("react").has("Pushed by Kim for Sam");
    table.say("faces 6 6\npush").has("Pushed by Kim for Sam");
    table.say("keep").has("Kept by Kim for Sam");
    table.say("as Alex\n/campaign referee role:@GM remove:true\nas Kim");
    table.say("push").private().has("Sam's roll");
    table.say("react #1").nothing();
}

#[test]
fn only_a_referee_reads_a_blind_roll() {
    let mut table = TestTable::new();
    table.say("as Sam\nfaces 2 3");
    let seen = table.say("/roll B C blind # Ambush\nread\nreveal\n/push\nreact\nas Alex\nread\nfaces 9 1\npush");
    seen.by("Sam").has("A blind roll was made").has("only a referee").lacks("d10").lacks("ush]");
    seen.by("Alex").has("d10 2→9");
    table.say("reveal").by("Sam").has("d10 2→9").has("Pushed by Alex for Sam").has("#1 · edited");

    table.say("as Sam\nfaces 2 3\n/roll B C visibility:blind\nas Alex\nreveal").has("edited").has("d10 2 ");
    table.say("as Sam\nfaces 9 1\nreact").has("2→9");
}

#[test]
fn the_reaction_is_offered_where_it_can_be_and_check_says_why_not() {
    let mut table = TestTable::new();
    table.say("faces 2\n/roll B").lacks("reacts");
    table.say("/campaign settings reaction:true\n/campaign check").has("every permission");
    table.say("faces 2\n/roll B").has("reacts with 🔄");
    table.say("faces 6 2\n/roll B\n/roll B secret").lacks("reacts");
    table.say("deny add reactions\nfaces 2\n/roll B").lacks("reacts");
    table.say("/campaign check").private().has("Add Reactions is missing: I can't offer").lacks("View Channel");
    table.say("in guest\n/campaign check").has("user-installed");
}
