//! A firefight played with the board's buttons: how many taps, messages and pings it takes.

use std::time::Duration;

use crate::harness::{Observed, TestTable};

pub const PLAYERS: [(&str, &str); 3] = [("Sam", "Kowalski"), ("Kim", "Nowak"), ("Lee", "Diaz")];
const STATS: &str = "STR A AGL A INT A EMP A, ranged combat B, cuf B";
const GUN: &str = "class:rifle rof:5 damage:1 mag:30";

/// The three characters hold cards 1 to 3, four Raiders card 4, and their Leader card 5.
pub fn three_against_five(place: &str) -> TestTable {
    let mut table = TestTable::new();
    table.tolerated.push("Missing Access");
    table.say(&format!("{place}\n/init start"));
    for (player, name) in PLAYERS {
        table.say(&format!("as {player}\n/character new {name} stats:{STATS}\n/gear weapon Gun {GUN}\njoin"));
    }
    table.say("as Alex");
    for name in ["Raider", "Leader"] {
        table.say(&format!("/npc add {name} stats:{STATS}\n/gear weapon Gun {GUN} as:{name}"));
    }
    table.say("/init add Raider count:4\n/init add Leader\nfaces 1 1 1 1 1\ndeal");
    table
}

struct Play {
    table: TestTable,
    pinged: Vec<String>,
}

impl Play {
    /// Makes the presses and picks, and returns how many they were and what they showed. Nothing may be typed.
    #[track_caller]
    fn tap(&mut self, lines: &str) -> (usize, Observed) {
        let mut taps = 0;
        let mut seen = Observed(Vec::new());
        for line in lines.lines() {
            assert!(!line.starts_with('/') && !line.starts_with("fill"));
            taps += usize::from(!line.starts_with("as ") && !line.starts_with("faces "));
            let shown = self.table.say(line);
            let presser = self.table.console.whereabouts();
            for names in shown.0.iter().filter_map(|shown| shown.text.lines().next()?.split_once("pings ")) {
                assert!(!names.1.split(", ").any(|name| presser.starts_with(name)), "{line}:\n{}", shown.text());
                self.pinged.push(names.1.to_owned());
            }
            seen.0.extend(shown.0);
        }
        (taps, seen)
    }

    /// Newest first.
    fn public_messages(&self) -> Vec<String> {
        let shown = self.table.console.channel_now().into_iter();
        shown.filter(|shown| shown.only_for.is_none()).map(|shown| shown.text).collect()
    }

    #[track_caller]
    fn assert_board_is_last(&self, heading: &str) {
        let messages = self.public_messages();
        assert!(messages[0].contains(heading) && messages[0].contains("[Join]"), "{messages:#?}");
        assert_eq!(messages.iter().filter(|text| text.contains("[Join]")).count(), 1, "{messages:#?}");
    }

    fn round(&mut self, round: usize) {
        let is_first = round == 1;
        for (number, (player, name)) in (1..).zip(PLAYERS) {
            self.assert_board_is_last(&format!("Round {round}: {name}"));
            let shot = if is_first {
                format!("attack\nchoose Raider {number}\nchoose 2 ammo dice\nfire")
            } else {
                "again".to_owned()
            };
            let (taps, seen) = self.tap(&format!("as {player}\nfaces 7 2 2 3\n{shot}"));
            seen.has(&format!("{name} → Raider {number}\nshort range · aimed\n")).has("Ammo 2 · 3");
            assert_eq!(taps, if is_first { 4 } else { 1 });
            self.tap("faces 3\nkeep\nas Alex\nfaces 8\napply + next").1.has(&format!("Raider {number} keeps cool"));
        }

        self.assert_board_is_last(&format!("Round {round}: Raider"));
        for number in 1..=4 {
            let shot = if is_first && number == 1 { "attack\nchoose Kowalski\nfire" } else { "again" };
            self.tap(&format!("faces 2 2\n{shot}\nkeep")).1.has(&format!("Raider {number} → Kowalski"));
        }
        self.tap("next");

        self.assert_board_is_last(&format!("Round {round}: Leader"));
        let shot = if is_first { "attack\nchoose Nowak\nfire" } else { "again" };
        // Either the referee or the player applies the hit.
        let rest = if round == 2 {
            "as Kim\nfaces 8\napply + cuf\nas Alex\nnext"
        } else {
            "apply + next\nas Kim\nfaces 8\nroll cuf"
        };
        let (taps, seen) = self.tap(&format!("faces 7 2\n{shot}\nfaces 3\nkeep\n{rest}"));
        seen.has("Hit in the torso for 1 damage").has("Nowak keeps cool");
        assert_eq!(taps, if is_first { 6 } else { 4 });
    }
}

#[test]
fn three_characters_fight_five_enemies_for_three_rounds() {
    for place in ["in #general", "in #locked\ndeny all", "in guest"] {
        let mut play = Play { table: three_against_five(place), pinged: Vec::new() };
        let before = play.public_messages().len();
        for round in 1..=3 {
            play.round(round);
            assert_eq!(play.public_messages().len(), before + 8 * round, "{place}: a message for each attack");
            // The referee for each hit to apply, each player for their turn, and Kim for being hit.
            let pinged = std::mem::take(&mut play.pinged);
            assert_eq!(pinged, ["Alex", "Kim", "Alex", "Lee", "Alex", "Kim", "Sam"], "{place}");
            if round == 2 {
                play.table.standin.wait(Duration::from_secs(3 * 24 * 3600));
                play.table.restart();
            }
        }
        play.assert_board_is_last("Round 4: Kowalski");
        play.table
            .say("as Alex\n/init end")
            .has("It ended in round 4\n│ Kowalski · unhurt · fired 15 rounds\n│ Nowak · Damage 3/6 · Stress 0/6 · fired 15 rounds")
            .has("Raider ×4 · fired 12 rounds")
            .has("· deleted");
        assert_eq!(play.table.messages_with("[Join]"), [""; 0]);
    }
}

#[test]
fn a_board_that_a_typed_command_cannot_reach_goes_when_it_is_pressed() {
    let mut table = three_against_five("in guest");
    let old = table.messages_with("[Join]")[0].lines().next().unwrap().to_owned();
    table.restart();
    table.say("/init next").has("pings Kim").lacks("deleted");
    table.say(&format!("as Sam\nattack {old}")).has(&format!("{old} · deleted")).has("out of date");
    table.say("as Alex\n/init next").has("pings Lee").has("deleted");
    assert_eq!(table.messages_with("[Join]").len(), 1);
}

#[test]
fn the_board_follows_play_into_a_thread_unless_that_is_private() {
    let mut table = three_against_five("in #general");
    table.say("in #general/secret\nonly Alex, t2kbot\n/init next").has("pings Kim");
    assert!(table.messages_with("[Join]").iter().all(|board| board.contains("only Alex")));
    table.say("in #general");
    assert!(table.messages_with("[Join]")[0].contains("Round 1: Nowak"));
    table.say("in #general/open\n/init next").has("pings Lee");
    assert_eq!(table.messages_with("[Join]").len(), 1);
    table.say("in #general");
    assert_eq!(table.messages_with("[Join]"), [""; 0]);
}

#[test]
fn a_miss_that_is_pushed_into_a_hit_pings_through_the_board() {
    let mut table = three_against_five("in #general");
    table.say("as Sam\nfaces 2 2\n/attack target:Leader").lacks("pings");
    table
        .say("faces 7 2 3\npush")
        .has("pings Alex\n▶ Round 1: Kowalski · @Sam\n⏳ Waiting for @Alex to apply a result");
    assert_eq!(table.messages_with("Waiting for").len(), 1);
}

#[test]
fn a_table_with_no_sheets_is_shown_no_button_that_needs_one() {
    let mut table = TestTable::new();
    // The starter pack gives the soldiers sheets.
    let seen = table.say(&format!(
        "{}\n/init add Sniper hidden:true\n/init mark Soldiers mark:overwatch\nnext\nnext\nprivate view\nnext\n/init end",
        crate::initiative::TRIO
    ));
    seen.has("[Next] [Back] [Join] [Private view]\n");
    for sheet_word in ["[Attack", "[Cover", "[More", "[Overwatch", "[Act", "Left:", "fired", "unhurt"] {
        seen.lacks(sheet_word);
    }
}
