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
    table.say_in_each_language("/dice 1000d1\n/dice 30x 4d1000000kh1*1000000");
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

#[test]
fn what_other_bots_users_type_is_rolled() {
    let mut table = TestTable::new();
    for (faces, typed, shown) in [
        ("2 5", "(2d6+3)*2", "20 ← (2d6 (2, 5) + 3) × 2"),
        ("2 5 4", "3d6/2", "5 ← 3d6 (2, 5, 4) ÷ 2"),
        ("5", "d6/2*3", "6 ← (d6 (5) ÷ 2) × 3"),
        ("5", "10 - d6*3/2", "3 ← 10 − d6 (5) × 3 ÷ 2"),
        ("1", "(d6-4)/2", "−2 ← (d6 (1) − 4) ÷ 2"),
        ("3 7", "d6*d10", "21 ← d6 (3) × (d10 (7))"),
        ("6 6 2", "d6!", "14 ← d6! (6, 6, 2)"),
        ("1 1 3", "2d6r1", "4 ← 2d6ro1 (1→1, 3)"),
        ("2 1 6", "2d6rr<=2", "9 ← 2d6rr<=2 (2→3, 6)"),
        ("5 4 6", "3d6 >= 5", "2 ← 3d6>=5 (5, 4, 6)"),
        ("6 5 2", "2d6≥5!", "2 ← 2d6>=5! (6, 5, 2)"),
        ("1 2 3 3", "4dF+1", "2 ← 4dF (−1, 0, +1, +1) + 1"),
        ("9", "d20+5 Kim's shot at T-72.", "│ Kim's shot at T-72.\n│ 14 ←"),
        ("9", "d20 secret # loot", "only Alex sees this\n│ Alex\n│ loot · secret"),
        ("2 2 2 2 2 2 2 2 2 2", "d2!", "explodes at most 9 times"),
    ] {
        table.say(&format!("faces {faces}\n/dice {typed}")).has(shown);
    }
    table.restart();
    table.say("/history").has("4dF");
}

#[test]
fn what_bots_read_in_two_ways_is_refused_with_both() {
    let mut table = TestTable::new();
    for (typed, shown) in [
        ("6d6>5", "`>=5` or with `>=6`"),
        ("6d6<3", "`<=3` or with `<=2`"),
        ("4d6r2", "`r=2` or with `r<=2`"),
        ("4d6ro<3", "`ro<=3` or with `ro<=2`"),
        ("6d6!>=5", "explode, or that they are counted"),
        ("d20 find the secret", "part of the title"),
        ("3d6<=10", "not the total"),
        ("d6 secret door", "`d6 secret # door`"),
        ("d20 attack, 2d8 damage", "`2d8` is part of the title"),
        ("d20 to hit +5", "`+5` is part of the title"),
        ("d20 adv", "can't read `adv`"),
        ("d20 with advantage", "`2d20kh1`"),
        ("4d6 drop lowest", "can't read `drop`"),
        ("d20+5>=15", "can't read"),
        ("2d6>=8", "a face that the die lacks"),
        ("d1!", "never stop"),
        ("d6rr<=6", "never stop"),
        ("2d6/0", "divided by 0"),
        ("12/d6", "can't read"),
        ("(2d6+3", "not closed"),
        ("101d6!", "at most 100 dice"),
        ("(((((((((d6)))))))))", "8 deep"),
        ("d999999*d999999*d999999", "15 digits"),
    ] {
        table.say(&format!("/dice {typed}")).private().has(shown);
    }
}
