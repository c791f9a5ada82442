use crate::harness::{KOWALSKI, Table};

fn uploads(table: &mut Table) -> usize {
    table.kill();
    let requests = table.start_with(table.command());
    requests.iter().filter(|it| it.method == "POST" && it.path.ends_with("/emojis")).count()
}

#[test]
fn faces_stand_above_the_text_and_follow_a_push() {
    let mut t = Table::new();
    t.say("faces 3 1 6 4 5\n/roll A C 2a loc")
        .has("#1\n‹d12 3› ‹d8 1› ‹ammo 6› ‹ammo 4› ‹location 5›\n")
        .has("d12 3 · d8 1");
    t.say("faces 12 1\npush").has("edited\n‹d12 12› ‹d8 1› ‹ammo 6› ‹ammo 1› ‹location 5›\n");
    assert_eq!(t.requests().len(), 2);
    t.say("faces 2 2\n/roll B D");
    t.say("faces 7 3\nreact").has("edited\n‹d10 7› ‹d6 3›\n");
    t.say("faces 2 2\n/roll B D blind").lacks("‹");
    t.say("/roll A A 20a loc").has("‹location");
    t.say(KOWALSKI);
    t.say("faces 3 4 2\n/attack ammo:1").has("\n‹d12 3› ‹d10 4› ‹ammo 2›\n").has("If pushed: success 79%");
}

#[test]
fn a_failed_upload_leaves_text_and_the_next_start_finishes_it_once() {
    let mut t = Table::before_first_start();
    t.start();
    assert_eq!(uploads(&mut t), 0);
    t.say("faces 7\n/roll B").has("‹d10 7›");

    let mut t = Table::before_first_start();
    t.standin.fail("POST /applications", 500, 1);
    t.start();
    t.say("faces 7\n/roll B").has("d10 7").lacks("‹");
    assert_eq!(uploads(&mut t), 48);
    t.say("faces 7\n/roll B").has("‹d10 7›");
}
