//! Work that takes much time or memory shares one bounded queue.

use std::time::Duration;

use crate::harness::TestTable;

const BUSY: &str = "I am busy";

#[test]
fn heavy_work_defers_first() {
    let mut table = TestTable::new();
    table.say("/roll B C\n/pack template\n/character new Kim stats:str a\n/character export");
    for line in [
        "/odds B C",
        "/history show:csv",
        "/history show:luck",
        "/pack load pack.toml",
        "/character import kim.json",
        "/campaign export",
        "/campaign import campaign.json confirm:Main",
        "/mydata export",
        "/mydata erase confirm:erase",
        "/campaign erase confirm:Main",
    ] {
        table.requests();
        table.say(line).lacks(BUSY);
        assert_eq!(table.requests()[0].body["type"], 5, "{line}");
    }
}

#[test]
fn past_the_bound_it_is_refused_at_once_and_rolls_go_on() {
    let mut table = TestTable::new();
    table.say("/pack template");
    table.standin.slow_down("GET /attachments", Duration::from_secs(3600));
    let mut refused = |lines: Vec<String>| {
        lines.iter().for_each(|line| table.send(line));
        let asked = lines.iter().filter(|line| line.starts_with('/')).count();
        let mut shown = String::new();
        table.wait(async {
            while shown.matches("sees this").count() < asked {
                tokio::time::sleep(Duration::from_millis(5)).await;
                shown.extend(table.console.shown().iter().map(ToString::to_string));
            }
        });
        shown.matches(BUSY).count()
    };
    let load = || "/pack load pack.toml".to_owned();
    assert_eq!(refused(vec![load(), load(), load(), load()]), 1, "three for a user");
    let odds =
        |user: usize, server: &str| [format!("as User{user}"), format!("in {server}#general"), "/odds B C".into()];
    assert_eq!(refused((0..7).flat_map(|user| odds(user, "")).collect()), 2, "eight for a server");
    assert_eq!(refused((10..40).flat_map(|user| odds(user, &format!("server{user}"))).collect()), 6, "32 in all");
    let roll = table.console.send("/roll B C").unwrap().unwrap();
    assert!(table.wait(roll.answered()).is_some());
}
