use serde_json::{Value, json};

use crate::{
    cli::run,
    harness::{KOWALSKI, TestTable},
};

#[test]
fn a_pushable_roll_gives_the_odds_of_its_own_faces() {
    let mut table = TestTable::new();
    table.say("faces 3 4\n/roll B C").has("If pushed: success 69% · cost 21%\n");
    table.say("faces 3 1 6 4 2\n/roll B C +1 ammo:3").has("If pushed: success 50% · cost 100% · jam 38%\n");
    table.say("faces 7 4\n/roll B C").has("If pushed: more successes 38% · cost 13%\n");
    table.say("faces 7 7 3\n/roll B C 1a").has("more successes 0% · new ammo six 17% · cost 17% · jam 0%\n");
    table.say("keep").lacks("%");
    table.say("faces 6 6\n/roll B C\n/roll B C blind").lacks("%");
    table.say("/campaign rules option:reroll value:choose\nfaces 6 6\n/roll B C").has("If all are pushed: success 69%");
}

#[test]
fn a_referee_can_turn_the_line_off() {
    let mut table = TestTable::new();
    table.say("as Sam\n/campaign settings odds:false").private().has("Only a referee");
    table.say("as Alex\n/campaign settings odds:false").has("Odds under rolls: off");
    table.say("faces 3 4\n/roll B C").has("Push").lacks("%");
    table.say("/campaign settings odds:true\nfaces 3 4\n/roll B C").has("69%");
}

#[test]
fn odds_come_as_text_and_a_chart_under_the_campaigns_rules() {
    let mut table = TestTable::new();
    table.say("/odds B C +1 ammo:3").private().has("B C +1 ammo:3 → d10 d10").has("75.0% to hit, 91.0% with a push");
    assert!(table.console.file("odds.png").unwrap().starts_with(b"\x89PNG"));
    table.say("/campaign rules preset:alpha\n/odds C D +1 share:true").by("Sam").has("→ d10 d6").lacks("Jam");
    table.say("/odds A A +20 ammo:20").has("d12 d12 d6").has("5 or more");
    table.say("/odds B C amo:3").private().has("Did you mean `ammo:3`");
    table.say("/push").has("no roll to push");
}

#[test]
fn odds_read_a_sheet_and_change_nothing_on_it() {
    let mut table = TestTable::new();
    table.say(KOWALSKI);
    table.say("/odds rec -1").has("│ Kowalski\n").has("C C −1 → d8 d6").has("47.9% to succeed").has("INT C · Recon C");
    table.say("/odds cuf").has("can't be pushed");
    table.say("/odds ranged combat ammo:3").has("A B ammo:3").has("\n│ 5 ").lacks("\n│ 6 ");
    table.say("/character sheet").has("30/30");
    table.say("faces 6 6 6 6 6 6 4\n/roll ranged combat ammo:5").has("2/30");
    table.say("/odds ranged combat ammo:1").has("Rounds      1.8").has("5.5%    2.0\n│ Chances");
    table.say("as Kim\n/odds recon").private().has("/character new");
}

#[test]
fn waiting_help_counts_and_is_not_used_up() {
    let mut table = TestTable::new();
    table.say(KOWALSKI);
    table.say("as Kim\n/assist Kowalski\nas Sam");
    table.say("/odds recon").has("C C +1 → d10 d8").has("assisted +1");
    table.say("/roll recon").has("Assisted by Kim +1");
}

#[test]
fn an_npcs_odds_stay_with_the_referees() {
    let mut table = TestTable::new();
    table.say("/npc add name:Sniper stats:INT A, recon B");
    table.say("/odds recon as:Sniper share:true").private().has("d12 d10").has("NPC's ratings");
    table.say("/campaign rules option:npcs value:simple\n/odds recon as:Sniper").has("can't be pushed");
    table.say("as Sam\n/odds recon as:Sniper").private().lacks("d12");
}

#[test]
fn the_command_line_gives_exact_fractions() {
    for (args, expected) in [
        ("B C", json!({ "dice": [10, 8], "success": "11/16", "jam": "0/1", "rounds": "0/1" })),
        ("B ammo:2", json!({ "success_pushed": "7/10", "jam": "19/405", "jam_always_push": "1/9", "rounds": "7/1" })),
        ("B ammo:2 --rule jam=ammo_dice", json!({ "jam": "5/162" })),
        ("B C -1 --preset alpha", json!({ "dice": [8, 8], "at_least": ["39/64", "9/64", "0/1", "0/1"] })),
    ] {
        let found: Value = serde_json::from_str(&run(&format!("odds {args} --json")).unwrap()).unwrap();
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&found[field], value, "{field} of {args}");
        }
    }
    assert!(run("odds B C").unwrap().contains("68.8% to succeed"));
    assert!(run("odds B X").unwrap_err().contains("`X`"));
}
