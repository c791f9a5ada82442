//! The wording of exports, imports and erasures.

use crate::{
    discord::{
        message::Reply,
        text::{bold, code, count, join},
    },
    engine::Refusal,
    table::transfer::{Adopted, WholeRefusal},
};

pub fn exported(name: &str, file: (String, Vec<u8>)) -> Reply {
    let words = format!(
        "Here is {}, for `/campaign import`. Keep it from your players: it has the NPCs, the blind rolls, and \
         everyone's notes, macros and half-made characters. Other people's secret rolls are not in it.",
        bold(name)
    );
    Reply { file: Some(file), ..Reply::private(words) }
}

pub fn imported(name: &str, adopted: &Adopted) -> Reply {
    let held = [
        count(adopted.characters, "player character", "player characters"),
        count(adopted.packs, "pack", "packs"),
        count(adopted.rolls, "roll", "rolls"),
    ];
    let mut lines = vec![format!("Imported {} into {}: {}.", bold(&adopted.name), bold(name), join(held, ", "))];
    if adopted.fights_left > 0 {
        lines.push(format!("Left out: {} in other channels.", count(adopted.fights_left, "fight", "fights")));
    }
    if adopted.roles_left {
        lines.push("Its referee roles are another server's. Name yours with `/campaign referee`.".to_owned());
    }
    Reply::public(lines.join("\n"))
}

pub fn erased(name: &str, untied: bool) -> Reply {
    let now = if untied { "Its channels now play the main campaign." } else { "It starts afresh from here." };
    Reply::public(format!("Erased {}. {now}", bold(name)))
}

impl Refusal for WholeRefusal {
    fn explain(&self) -> String {
        match self {
            Self::EraseUnconfirmed(name) => format!(
                "This would erase all of {}, in every channel that plays it: characters, NPCs, packs, fights, rolls, \
                 macros, referees and rules. There is no undo, so `/campaign export` it first. To go ahead, type {}.",
                bold(name),
                code(&format!("/campaign erase confirm:{name}"))
            ),
            Self::NoEarlierCampaign => {
                "This channel has no earlier campaign to bring in. `/campaign show` says which it plays.".into()
            }
            Self::TooLarge => {
                "The campaign is too large for one file. `history:False` makes it smaller, and so does `/pack remove`. \
                 `/history show:csv` gives the rolls in parts."
                    .to_owned()
            }
            Self::ReplaceUnconfirmed(name) => format!(
                "An import would replace all that {} holds, with no undo. To go ahead, send it again with {}. To keep \
                 both, first make room with `/campaign create` and `/campaign use`.",
                bold(name),
                code(&format!("confirm:{name}"))
            ),
        }
    }
}
