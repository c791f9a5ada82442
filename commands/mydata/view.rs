//! The wording of `/mydata`.

use crate::{commands::campaign::view::rolls_kept, discord::message::Reply, engine::quota::Keeping};

pub const CONFIRMATION: &str = "erase";
const ELSEWHERE: &str = "Other servers and DMs each hold their own; ask there.";

pub fn nothing() -> Reply {
    Reply::private(format!("I hold nothing about you here. {ELSEWHERE}"))
}

pub fn download(file: Option<(String, Vec<u8>)>, keeping: Keeping) -> Reply {
    if file.is_none() {
        return Reply::private("Your data is too large for a Discord file. Ask whoever hosts the bot for it.");
    }
    let words = format!(
        "Here is what I hold about you here. Blind rolls are listed without their results. {ELSEWHERE}\n\
         Characters and macros stay until they are deleted. Rolls are kept {}.",
        rolls_kept(keeping)
    );
    Reply { file, ..Reply::private(words) }
}

pub fn warning() -> Reply {
    Reply::private(format!(
        "This would erase your rolls, characters and macros in every campaign here, end the attacks and requests that \
         you are part of, and take your name off the rest, the list of referees included. There is no undo. To leave \
         a character to the table, have a referee `/character assign` it first.\n\
         To go ahead, type `/mydata erase confirm:{CONFIRMATION}`."
    ))
}

pub fn erased() -> Reply {
    Reply::private(format!(
        "Your data here is erased. Messages already in Discord stay, other people's rolls may still name your \
         characters, and the host's backups hold a copy until they expire, which a restore erases again. {ELSEWHERE}"
    ))
}
