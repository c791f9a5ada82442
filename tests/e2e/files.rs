use std::time::Duration;

use crate::{
    cli::run,
    harness::{KOWALSKI, Table},
};

#[test]
fn an_export_comes_back_whole() {
    let mut t = Table::new();
    t.say(&format!("{KOWALSKI}\n/gear armor Vest rating:1 locations:all weight:0,5\n/roll ranged ammo:2"));
    t.say("/character edit xp 3, specialty Sniper, injury Knee -1 mobility -2 lethal shift, note Zażółć\n/character export");
    let first = t.console.file("kowalski.json").unwrap();
    t.say("in dm\n/character import kowalski.json\n/character export").lacks("Left out");
    assert_eq!(t.console.file("kowalski.json").unwrap(), first);

    let text = String::from_utf8(first).unwrap();
    for (from, to, said) in [
        ("\"version\": 1", "\"version\": 2", "newer"),
        ("\"capacity\": 30", "\"capacity\": 3", "limit"),
        ("{", "", "not JSON"),
    ] {
        let file = t.file("bad.json", text.replace(from, to));
        t.say(&format!("/character import {file}")).private().has(said);
    }
    t.say("/character list").lacks("(2)");
}

#[test]
fn a_foundry_actor_is_read_in_both_layouts() {
    let mut t = Table::new();
    let actor = include_str!("../fixtures/foundry.json");
    for text in [actor.to_owned(), actor.replace("\"system\"", "\"data\"")] {
        let file = t.file("fvtt-Actor-marta.json", text);
        t.say(&format!("/character import {file}\n/character sheet full:true"))
            .has("STR B · AGL A · INT C · EMP D · CUF B\n│ Ranged Combat B · Medical Aid D\n│ Steady\n│ Damage 2/7 · Stress 1/4")
            .has("Sore (−1 CUF, lethal each shift)")
            .has("✋ Heron · 18/30, spare 2×30 · assault rifle · RoF 4 · damage 3 · crit 4 · armor −1 · reliability 4/5")
            .has("Wren · 0/9")
            .has("Spoon · melee · damage 1 · reliability 3/5")
            .has("Vest · armor 1 on torso · in backpack")
            .has("Odd shells ×7")
            .has("Appearance: Tall & tired")
            .has("Steady: type +1 yourself")
            .has("Sore: -2 to travel.march");
    }
}

#[test]
fn packs_supply_gear_and_tables_to_their_campaign() {
    let mut t = Table::new();
    t.say("/pack template\n/pack load weapons.csv\n/pack load encounters.csv").private().has("3 weapons");
    t.say(&format!("{KOWALSKI}\n/pack load pack.toml")).has("Only a referee");
    t.say("suggest /gear weapon wr\n/gear weapon wren pistol mag:12")
        .has("Suggestions: Wren pistol")
        .has("9/12")
        .has("RoF 2");
    t.say("faces 6 4\n/table back").has("2d6 → 10\n│ A postman");
    t.say("in dm\n/table back").private().has("no table");

    let bad = t.file("weapons.csv", "name;damage\nFine;1\nBad;lots");
    let huge = t.file("huge.csv", " ".repeat(2_000_001));
    t.say(&format!("/pack load {bad}\n/pack load {huge}\n/pack list"))
        .has("Row 3: damage \"lots\"")
        .has("2 MB")
        .has("None yet");
    assert!(run(&format!("pack check {bad}")).unwrap_err().contains("Row 3"));
    assert!(run("pack check data/pack.toml").unwrap().contains("Table Critical torso · d10"));
}

#[test]
fn a_slow_download_is_deferred() {
    let mut t = Table::new();
    t.standin.slow_downloads(Duration::from_millis(3100));
    t.say("/pack template\n/pack load pack.toml").private().has("thinking").has("Loaded Example");
}
