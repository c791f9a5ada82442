use crate::harness::{KOWALSKI, TestTable};

fn start_and_count_uploads(table: &mut TestTable) -> usize {
    table.kill();
    let requests = table.start_with(table.command());
    requests.iter().filter(|request| request.method == "POST" && request.path.ends_with("/emojis")).count()
}

#[test]
fn faces_stand_above_the_text_and_follow_a_push() {
    let mut table = TestTable::new();
    table
        .say("faces 3 1 6 4 5\n/roll A C 2a loc")
        .has("#1\n‹d12 3› ‹d8 1› ‹ammo 6› ‹ammo 4› ‹location 5›\n")
        .has("d12 3 · d8 1");
    table.say("faces 12 1\npush").has("edited\n‹d12 12› ‹d8 1› ‹ammo 6› ‹ammo 1› ‹location 5›\n");
    assert_eq!(table.requests().len(), 2);
    table.say("faces 2 2\n/roll B D");
    table.say("faces 7 3\nreact").has("edited\n‹d10 7› ‹d6 3›\n");
    table.say("faces 2 2\n/roll B D blind").lacks("‹");
    table.say("/roll A A 20a loc").has("‹location");
    table.say(KOWALSKI);
    table.say("faces 3 4 2\n/attack ammo:1").has("\n‹d12 3› ‹d10 4› ‹ammo 2›\n").has("If pushed: success 79%");
}

#[test]
fn a_failed_upload_leaves_text_and_the_next_start_finishes_it_once() {
    let mut table = TestTable::before_first_start();
    table.start();
    assert_eq!(start_and_count_uploads(&mut table), 0);
    table.say("faces 7\n/roll B").has("‹d10 7›");

    let mut table = TestTable::before_first_start();
    table.standin.fail("POST /applications", 500, 1);
    table.start();
    table.say("faces 7\n/roll B").has("d10 7").lacks("‹");
    assert_eq!(start_and_count_uploads(&mut table), 48);
    table.say("faces 7\n/roll B").has("‹d10 7›");
}
