//! A line of prose with an action, and the rolls in a post.

use crate::{
    by_post::by_post,
    harness::{KOWALSKI, TestTable},
};

#[test]
fn an_action_s_prose_is_shown_once_with_its_result_and_stays_there() {
    let mut table = by_post();
    table.say("as Sam");
    for line in [
        "/roll recon",
        "/roll B C blind",
        "/dice d6",
        "/attack target:Leader",
        "/act action:drop prone",
        "/cuf",
        "/opposed dice:str against:Leader",
        "/assist target:Nowak",
        "/damage 1",
        "/heal target:Nowak aid:true",
        "/crit",
        "/v22 check asset:9 difficulty:average",
    ] {
        let seen = table.say(&format!("{line} say:I *mean* it, @everyone.")).by("").text();
        assert_eq!(seen.matches("💬 I *mean* it, @everyone.").count(), 1, "{line}:\n{seen}");
    }
    table.say("faces 2 2\n/roll B C say:Once more.");
    table.restart();
    table.say("push").has("💬 Once more.");
    table.say("/roll B C secret say:Hush.").private().has("Hush");
    table.say("/roll Q say:Oops.").private().lacks("Oops");
}

#[test]
fn a_panel_takes_prose_for_the_next_action_only() {
    let mut table = by_post();
    table.say("as Sam\nmore\nsay\nfill I hit the dirt.").private().has("💬 I hit the dirt.");
    table.say("choose Drop prone").by("").has("💬 I hit the dirt.\nKowalski drops prone");
    table.say("attack\nchoose Leader\nfaces 2 2\nfire\nkeep").lacks("💬");
    table.say("more\nsay\nfill Unsaid.\nas Alex\n/init next\n/init back\nas Sam");
    table.say("again").lacks("💬");
}

#[test]
fn a_post_s_rolls_are_made_once_and_only_for_its_writer() {
    let mut table = TestTable::new();
    table.say(&format!(
        "{KOWALSKI}\npost I creep up [[Recon –1]], fire [[/roll B C ammo:1 # burst]] and count [[dice 2d6]]."
    ));
    table.say("as Alex\nroll this").private().has("a post of your own");
    let seen = table.say("as Sam\nfaces 2 2 3 3 4 5 6\nroll this");
    seen.has("C C −1 → d8 2 · d6 2").has("burst").has("11 ← 2d6");
    assert_eq!(seen.0.len(), 3);
    table.restart();
    table.say("roll this").private().has("rolled only once");
    table.say("push").has("burst · pushed");
    table.say("post I count [[2d6]].");
    table.say("roll this").private().has("a sum or a skill roll");
}

#[test]
fn a_post_with_a_mistake_rolls_nothing() {
    let mut table = TestTable::new();
    table.say("in guest\npost Hello.\nroll this").has("no roll");
    table.say("post [[B C]] [[2d6+2]]\nroll this").has("Nothing was rolled, because of `2d6+2`");
    table.say(&format!("post {}\nroll this", "[[B]]".repeat(6))).has("up to 5 rolls");
    table.say("/history").lacks("d10");
    table.say(&format!("post {}", "[[B]]".repeat(5)));
    assert_eq!(table.say("roll this").by("").0.len(), 5);
}

#[test]
fn a_posted_sheet_and_status_leave_out_what_is_private() {
    let mut table = TestTable::new();
    table.say(&format!(
        "{KOWALSKI}\n/character edit stats:note I am the spy\nfaces 1 2\n/roll recon secret\nfaces 2\npush"
    ));
    table.say("/character sheet").private().has("spy").has("Stress 1/4");
    table.say("/character sheet public:true full:true").by("").has("Stress 0/4").lacks("spy");
    table.say("/status public:true").by("").has("Stress 0/4").lacks("Not yet");
}
