use crate::harness::TestTable;

#[test]
fn ordinary_dice_show_their_total_and_their_faces() {
    let mut table = TestTable::new();
    table.say("faces 3 4\n/dice 2d6+2 title:Fuel").has("│ Alex\n│ Fuel\n│ 9 ← 2d6 (3, 4) + 2\n");
    assert_eq!(table.requests().len(), 1);
    table.say("faces 3 5 100\n/dice D66, d%").has("│ 35 ← d66\n│ 100 ← d100\n");
    table.say("faces 1 6 2 5 4 4 4 4\n/dice 2x 4d6kh3").has("13 ← 4d6kh3 (1, 6, 2, 5)\n│ 12 ← 4d6kh3 (4, 4, 4, 4)");
    assert!(table.requests().pop().unwrap().body.to_string().contains("(~~1~~, 6, 2, 5)"));
    table.say("faces 1 2 6\n/dice 2d3 – d6*10").has("−57 ← 2d3 (1, 2) − d6 (6) × 10");
    table.redeliver().nothing();
}

#[test]
fn the_largest_throws_fit_a_message() {
    let mut table = TestTable::new();
    table.say("/dice 1000d1").has("1000 ← 1000d1\n").has("CSV");
    table.say(&format!("/dice 30x d1{}", "+1".repeat(140))).has(&["141"; 30].join(" · "));
    table.say("/dice 30x 4d1000000kh1*1000000").lacks("…");
}

#[test]
fn slips_are_private_and_roll_nothing() {
    let mut table = TestTable::new();
    table.say("/dice 1001d6").private().has("1000 dice");
    table.say("/dice 2d6x10").private().has("`10x 2d6`").has("`2d6*10`");
    table.say("/dice B C").private().has("`B`").has("/roll B C");
    table.say("/history").has("no rolls");
}

#[test]
fn a_secret_throw_is_revealed_once_by_its_roller() {
    let mut table = TestTable::new();
    table.say("as Sam\nfaces 77\n/dice d100 secret").private().has("77");
    let reveal = table.button_id("Reveal");
    table.say("as Alex\n/help");
    table.press_id(&reveal).private().lacks("77");
    table.restart();
    table.say("as Sam");
    table.send("reveal");
    assert_eq!(table.say("reveal").by("Kim").text().matches("77 ← d100").count(), 1);
}

#[test]
fn a_blind_throw_is_for_referees() {
    let mut table = TestTable::new();
    table.say("as Sam\nfaces 77\n/dice d100 visibility:blind").has("blind roll").lacks("77");
    table.say("read\nreveal").private().has("only a referee").lacks("77");
    table.say("as Alex\nread").private().has("77");
    table.say("reveal").by("Sam").has("#1 · edited").has("revealed").has("77");
}
