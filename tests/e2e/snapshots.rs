//! Every word of the messages in some whole sessions. `INSTA_UPDATE=always cargo test --test e2e snapshots` takes
//! the present wording as right, and `git diff` then shows what changed.

use crate::harness::TestTable;

macro_rules! sessions {
    ($($name:ident),+) => {$(
        #[test]
        fn $name() {
            let mut table = TestTable::new();
            table.say(include_str!(concat!("sessions/", stringify!($name), ".txt")));
            insta::with_settings!({ snapshot_path => "sessions", prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(table.transcript);
            });
        }
    )+};
}

sessions!(rolling, sheets, fighting, secrets, creating, classic, campaigns, mistakes, starter);
