//! Playing alone: the oracle, cards, tables that call others, strangers, injuries and the journal.

use std::collections::BTreeSet;

use crate::harness::{KOWALSKI, TestTable};

fn load(table: &mut TestTable, name: &str, content: &str) -> crate::harness::Observed {
    let file = table.file(name, content);
    table.say(&format!("/pack load {file}"))
}

#[test]
fn the_worked_evening_is_true() {
    let mut table = TestTable::new();
    assert!(table.play_doc(include_str!("../../docs/solo.md")) > 25);
    let unwanted = table.transcript.lines().find(|line| ["pings", "[Apply"].iter().any(|word| line.contains(word)));
    assert_eq!(unwanted, None);
    let file = String::from_utf8(table.console.file("journal.md").unwrap()).unwrap();
    let places = ["# Journal", "Is he alone?", "Sowa has a dog", "Does he shoot?", "A fight of 1 round"];
    assert!(places.map(|part| file.find(part).unwrap()).is_sorted(), "{file}");
}

#[test]
fn only_a_dm_with_the_bot_is_solo_play() {
    for (place, is_solo) in [("dm", true), ("group", false), ("#general", false)] {
        let mut table = TestTable::new();
        table.say(&format!("in {place}\n/npc list\n/character new Ann stats:str a\n/character new Bo stats:str d"));
        let joined = table.say("/init start\njoin").text();
        assert_eq!(joined.contains("Ann"), is_solo, "{joined}");
        table.say("/init add Commando\n/init add Sniper hidden:true\n/init deal surprise:Bo");
        let hit = table.say("faces 8 8 3 2 8 8\n/attack dice:B C damage:4 target:Commando").by("").text();
        assert_eq!([hit.contains("Applied."), hit.contains("for 3 damage")], [is_solo; 2], "{hit}");
        table.loose_faces = true;
        table.say("/init show").by("").lacks("Sniper");
    }
}

#[test]
fn alone_a_roll_is_for_whoever_is_up() {
    let mut table = TestTable::new();
    table.say("in dm\n/character new Ann stats:str a\n/character new Bo stats:str d\n/init start\njoin\n/init deal surprise:Ann");
    table.say("/roll str").has("Ann (Alex)");
    table.say("/init next\n/roll str").has("Bo (Alex)");
}

#[test]
fn the_deck_remembers_its_cards_until_it_is_shuffled_or_runs_out() {
    let mut table = TestTable::new();
    let mut seen = BTreeSet::new();
    for _ in 0..5 {
        seen.extend(table.say("/draw 10").text().lines().nth(1).unwrap().split(" · ").map(str::to_owned));
        table.restart();
    }
    assert_eq!(seen.len(), 50);
    table.say("/draw 11").private().has("up to 10 cards");
    table.say("/draw 3").has("ran out").has("49 cards are left");
    table.say("as Sam\n/draw secret:true").private().lacks("left");
    table.say("/draw shuffle:true").has("52 cards are left");
    table.say("in dm\nfaces 1 1\n/draw 2").has("A♠ · 2♠");
}

#[test]
fn a_table_of_cards_draws_from_the_deck_and_keeps_its_keys_when_edited() {
    let mut table = TestTable::new();
    let mood = "Card,Result\nAS,Grim\n2-K of spades,Tense\nhearts,Kind\n\"♦, ♣\",Wary [[Size]]\n\nSize\nRank,Result\nA-6,few\n7-10,some\nJ-K,many";
    load(&mut table, "Mood.csv", mood).has("2 tables");
    table.say("faces 1\n/table Mood").has("Card → A♠").has("Grim");
    table.say("faces 26 7\n/table Mood").has("Card → A♦").has("Wary some").has("Size 8♠");
    table.say("faces 1\n/draw").has("2♠").has("48 cards");
    table.say("/table Mood modifier:1").private().has("no `modifier`");
    table.say("/pack show Mood\nchoose ♥ Kind\nfill Generous\n/pack export");
    table.say("in dm\n/pack load house.toml\nfaces 14\n/table Mood").has("A♥").has("Generous");
    for layout in [
        "Card,Clubs,Diamonds,Hearts,Spades\n2-10,a,b,c,[[2d6]] rounds\nJ-A,e,f,g,h",
        "Rank,Suit,Result\n2-10,Spades,[[2d6]] rounds\nJ-A,Spades,h\n2-A,red,c\n2-A,♣,a",
    ] {
        load(&mut table, "Grid.csv", layout);
        table.say("/draw shuffle:true\nfaces 6 3 4\n/table Grid").has("6♠").has("│ 2d6 (7) rounds").lacks("Hearts");
    }
    load(&mut table, "a.csv", "Suit,Result\nhearts,a\nclubs,b\nspades,c").has("no row for the card A♦");
    load(&mut table, "a.csv", "Card,Result\nred,a\nblack,b\nJoker,c").has("without jokers");
    load(&mut table, "a.csv", "Card,Result\nred,a\nblack,b\nAH,c").has("overlaps");
}

#[test]
fn a_loop_of_calls_is_refused_within_a_pack_and_across_packs() {
    let mut table = TestTable::new();
    load(&mut table, "Self.csv", "roll,text\n1,Twice: [[self]]").has("in a loop: Self → Self");
    load(&mut table, "Ping.csv", "roll,text\n1,ping [[Pong]]").has("no table of this pack");
    load(&mut table, "Pong.csv", "roll,text\n1,pong [[Ping]]").has("in a loop: Pong → Ping → Pong");
    load(&mut table, "Who.csv", "roll,text\n1,[[Meeting]]").has("in a loop");
    load(&mut table, "Pong.csv", "roll,text\n1,hush");
    table.say("as Sam\n/table Ping").has("ping hush");
    table.say("as Alex\n/pack hide Pong\n/table Ping").private().has("ping hush");
    table.say("as Sam\n/table Ping").lacks("hush");
}

#[test]
fn a_pack_replaces_the_oracle_and_what_a_stranger_is_made_of() {
    let mut table = TestTable::new();
    table.say("/campaign settings starter:gear\nfaces 5 3 1 8\n/oracle Rain?").has("No.").has("not who they claim");
    table.say("/campaign settings starter:off\nfaces 6 3 1\n/oracle Rain?").has("Yes.").has("did not ask about");
    table.say("/npc random").private().has("No pack here has an NPC");
    let pack = r#"npcs = [{ name = "Ferryman", stats = "STR B" }]
tables = [
  { name = "Oracle", rows = [{ roll = "red", text = "Aye" }, { roll = "black", text = "Nay" }] },
  { name = "Oracle very likely", rows = ["Surely"] },
  { name = "Surname", rows = ["Charon"] },
  { name = "Want", rows = ["A coin"] },
]"#;
    load(&mut table, "book.toml", pack);
    table.say("faces 1\n/oracle Rain?").has("Nay").has("A♠").lacks("our own").lacks("not used");
    table.say("/oracle Rain? odds:likely").has("odds were not used");
    table.say("/oracle Rain? odds:very likely").has("Surely");
    table.say("/npc random").private().has("Charon · Ferryman\nWants: A coin");
    table.say("/npc random").has("Charon 1");
    table.say("as Sam\n/npc random").private().lacks("Charon");
}

#[test]
fn every_random_stranger_is_named_armed_and_has_a_motive() {
    let mut table = TestTable::new();
    for kind in 1..=10 {
        table
            .say(&format!("faces {kind} {kind} 1 1\n/npc random"))
            .private()
            .has(" Bielak · ")
            .has("✋")
            .has("Wants: Food");
    }
}

#[test]
fn a_critical_injury_goes_only_on_a_sheet_that_the_caller_may_change() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nfaces 6 2 4\n/crit dice:2")).has("head 4: Burst eardrum").has("on no sheet");
    table.say("as Kim\n/crit Kowalski").private().lacks("Critical injury");
    table.say("as Sam\nfaces 1\n/crit Kowalski location:head").has("on Kowalski's sheet");
    table.say("/status").has("Ringing head");
    table.say("/undo\n/status").has("critical injury").lacks("Ringing head (");
    table.say("as Alex\n/init start\n/init add Sniper hidden:true");
    table.say("/crit Sniper").private().has("Sniper's sheet");
}

#[test]
fn the_journal_shows_each_reader_only_what_they_may_know() {
    let mut table = TestTable::new();
    table.say("/journal add The mayor lies. secret:true\n/oracle Is he armed? secret:true").private();
    table.say("in #staff\nonly Alex\n/oracle Is there a trap?\nin #general\nas Sam\n/journal add We met the mayor.");
    table.say("/journal add Mine. secret:true").private().lacks("Kept");
    table.say("/journal show").private().has("We met").lacks("lies").lacks("armed").lacks("trap");
    table.say("export");
    let file = String::from_utf8(table.console.file("journal.md").unwrap()).unwrap();
    assert_eq!(file.matches("## ").count(), 1, "{file}");
    table.say("as Kim\n/journal show").lacks("Remove");
    table.say("as Alex\n/journal show").has("lies").has("armed").has("trap").has("for referees");
    table.say("choose We met").has("removed").lacks("We met");
    table.say("/undo\n/journal show").has("We met");
    table.say("in elsewhere#general\n/journal show").has("empty");
}

#[test]
fn the_journal_takes_notes_up_to_their_limit_and_pages_through_all() {
    let mut table = TestTable::new();
    table.say(&format!("/journal add {}", "*".repeat(2001))).private().has("this one has 2001");
    table.say(&format!("/journal add {}", "*".repeat(2000))).has("Kept");
    (1..=25).for_each(|number| drop(table.say(&format!("/journal add Day {number}."))));
    table.say("/journal show").has("Day 16.").has("Day 25.").lacks("Day 15.").lacks("[Newer]");
    table.say("older").has("Day 6.").has("Day 15.").lacks("Day 16.");
    table.say("older").has("Day 1.").lacks("***");
    table.say("older").has("***").lacks("[Older]");
    table.say("newer").has("Day 1.").has("Day 10.").has("[Newer]");
}
