use std::{
    fs,
    io::read_to_string,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

use crate::harness::TestTable;

#[track_caller]
pub fn assert_fails(command: &mut Command, advice: &str) -> String {
    let mut program = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    // A bot that starts after all would run for ever.
    let deadline = Instant::now() + Duration::from_secs(120);
    while program.try_wait().unwrap().is_none() && Instant::now() < deadline {
        sleep(Duration::from_millis(5));
    }
    program.kill().unwrap();
    let output = program.wait_with_output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.contains(advice), "{:?}: {said}", output.status);
    said
}

#[test]
fn it_prints_the_invite_and_stops_on_sigterm() {
    let mut table = TestTable::new();
    table.say("/roll B C");
    let mut bot = table.bot.take().unwrap();
    kill(Pid::from_raw(bot.id() as i32), Signal::SIGTERM).unwrap();
    assert!(bot.wait().unwrap().success());
    let said = read_to_string(bot.stdout.unwrap()).unwrap();
    assert!(
        said.contains("client_id=900000000000000001&scope=bot+applications.commands&permissions=274878024768\n"),
        "{said}"
    );
}

#[test]
fn a_bad_token_is_explained_and_never_shown() {
    let mut table = TestTable::without_bot();
    table.tolerated.push("Unauthorized");
    assert_fails(table.command().env_remove("DISCORD_TOKEN"), "DISCORD_TOKEN is not set");
    for (token, advice) in [("hunter2", "refused the token"), ("hunter2\nx", "Copy it again")] {
        assert!(
            !assert_fails(table.command().env("DISCORD_TOKEN", token).env("LOG_LEVEL", "trace"), advice)
                .contains("hunter2")
        );
    }
    fs::write(table.folder.path().join(".env"), "DISCORD_TOKEN=hunter2 x 'y").unwrap();
    assert!(!assert_fails(&mut table.command(), "NAME=value").contains("hunter2"));
}

#[test]
fn settings_come_from_dotenv_too() {
    let mut table = TestTable::without_bot();
    let dotenv = format!("\u{feff}# mine\r\nDISCORD_TOKEN=\"Bot {}\"\r\n", t2kbot::standin::TOKEN);
    fs::write(table.folder.path().join(".env"), dotenv).unwrap();
    let mut command = table.command();
    command.env_remove("DISCORD_TOKEN");
    table.start_with(command);
    table.say("/help").has("/roll");
}

#[test]
fn a_locked_or_unusable_data_folder_is_explained() {
    let mut table = TestTable::on_sled();
    table.start();
    assert_fails(&mut table.command(), "Another t2kbot");
    assert_fails(table.command().env("DATA_DIR", "faces/data"), "Set DATA_DIR");
}

/// The program, unable to write a file past its first 100 kB.
pub fn with_little_disk(table: &TestTable) -> Command {
    table.command_under("/bin/sh", &["-c", "trap '' XFSZ; ulimit -f 200; exec \"$0\" \"$@\""])
}

#[test]
fn a_full_disk_is_told_and_ends_it_with_nothing_unsaved_shown() {
    let mut table = TestTable::on_sled();
    table.start_with(with_little_disk(&table));
    let mut last = 0;
    for n in 1..1000 {
        // The write that fails may be the note of a roll's message, after which the bot is gone.
        if table.log.lock().unwrap().contains("ERROR") {
            break;
        }
        match table.say(&format!("faces 2\n/roll B # No. {n}.")) {
            seen if seen.text().contains("d10 2") => last = n,
            seen => {
                seen.private().has("couldn't read or save");
                break;
            }
        }
    }
    assert_eq!(table.bot.take().unwrap().wait().unwrap().code(), Some(1));
    table.start();
    table.say("/push").has(&format!("No. {last}. · pushed"));
}

#[test]
fn a_failed_set_up_ends_it() {
    let table = TestTable::without_bot();
    table.standin.fail("GET /gateway/bot", 500, 4);
    assert_fails(&mut table.command(), "Check the network");
    table.standin.fail("/commands", 400, 1);
    assert_fails(&mut table.command(), "User Install");
    table.standin.set_endpoint("https://bot.example/interactions");
    assert_fails(&mut table.command(), "Interactions Endpoint URL");
    assert_fails(table.command().env("DISCORD_API_URL", "nonsense"), "DISCORD_API_URL is not an address");
}

#[test]
fn the_override_holds_when_a_proxy_is_set() {
    let mut table = TestTable::without_bot();
    let proxy = TestTable::without_bot();
    let mut command = table.command();
    command.env("ALL_PROXY", proxy.standin.url()).env("HTTP_PROXY", proxy.standin.url());
    table.start_with(command);
    table.say("/help").has("/roll");
    assert!(proxy.requests().is_empty());
}
