//! A campaign's settings, referees and permissions as messages.

use poise::serenity_prelude::Permissions;

use super::options;
use crate::{
    discord::{
        event::Event,
        message::{Card, Reply},
        text::{bold, code, escape, join, mention},
    },
    engine::{
        Refusal,
        directory::Directory,
        quota::{Full, Keeping, MEGABYTE},
    },
    table::{AccessRefusal, CampaignId, DmKind, Referee, Seat, Settings, campaign::CampaignRefusal},
};

const PERMISSIONS: [(Permissions, &str, &str); 4] = [
    (
        Permissions::VIEW_CHANNEL,
        "View Channel",
        "🔄 reactions go unseen, and older rolls and boards can't be updated in place",
    ),
    (
        Permissions::EMBED_LINKS,
        "Embed Links",
        "older rolls and boards can't be updated in place, so a 🔄 push may show only at the next press",
    ),
    (
        Permissions::READ_MESSAGE_HISTORY,
        "Read Message History",
        "I can't offer 🔄, may miss one that comes the instant after a roll, and after a crash may show a roll or a board twice",
    ),
    (Permissions::ADD_REACTIONS, "Add Reactions", "I can't offer 🔄 under rolls"),
];

fn referee_line(seat: &Seat, settings: &Settings) -> String {
    let given = match seat.standing.as_ref().map(|standing| standing.dm) {
        _ if !seat.is_in_dm() => Some("everyone with Manage Server"),
        Some(DmKind::WithBot) => Some("you"),
        _ => settings.referees.is_empty().then_some("whoever first uses a referee's command"),
    };
    let named = settings.referees.iter().map(|referee| match referee {
        Referee::User(user) => mention(*user),
        Referee::Role(role) => format!("<@&{role}>"),
    });
    format!("**Referees:** {}", join(named.chain(given.map(str::to_owned)), ", "))
}

fn settings_lines(settings: &Settings) -> Vec<String> {
    let state = |on: bool| if on { "on" } else { "off" };
    vec![
        format!("**Offer 🔄 under rolls:** {}", state(settings.offer_reaction)),
        format!("**Odds under rolls:** {}", state(!settings.hide_odds)),
    ]
}

pub fn show(seat: &Seat, directory: &Directory, id: CampaignId, settings: &Settings, keeping: Keeping) -> Reply {
    let name = directory.names.get(&id).map_or("this channel's own".to_owned(), |name| escape(name));
    let mut lines = vec![referee_line(seat, settings), format!("**Rules:** {}", options::preset_name(settings.rules))];
    lines.push(morale(settings));
    lines.extend(settings_lines(settings));
    lines.push(format!("**Rolls are kept:** {}", rolls_kept(keeping)));
    if directory.names.len() > 1 && seat.manages_server() && !seat.guest {
        lines.push(format!("**In this server:** {}", join(directory.names.values().map(|name| escape(name)), ", ")));
    }
    let footer = "Change these with /campaign referee, rules, morale and settings.".to_owned();
    Reply::from(Card { footer, ..Card::new(format!("Campaign: {name}"), lines) }).privately(true)
}

/// Follows "rolls are kept".
pub fn rolls_kept(keeping: Keeping) -> String {
    match (keeping.days, keeping.history_bytes.map(|bytes| bytes / MEGABYTE)) {
        (None, None) => "until someone erases them".to_owned(),
        (Some(days), None) => format!("for {days} days"),
        (None, Some(megabytes)) => format!("until the campaign has {megabytes} MB of newer ones"),
        (Some(days), Some(megabytes)) => {
            format!("for {days} days, or until the campaign has {megabytes} MB of newer ones")
        }
    }
}

pub fn morale(settings: &Settings) -> String {
    format!("**Unit morale:** {}", settings.morale.map_or("none".to_owned(), |rating| rating.to_string()))
}

pub fn settings(settings: &Settings) -> Reply {
    Reply::public(settings_lines(settings).join("\n"))
}

pub fn referees(seat: &Seat, settings: &Settings, changed: bool) -> Reply {
    let hint = if changed { "" } else { "\nName another with `/campaign referee user:@Sam`." };
    Reply::public(format!("{}{hint}", referee_line(seat, settings))).privately(!changed)
}

pub fn created(name: &str) -> Reply {
    let command = code(&format!("/campaign use name:{name}"));
    Reply::public(format!("Created the campaign {}. Type {command} in each channel that plays it.", bold(name)))
}

pub fn tied(seat: &Seat, name: &str) -> Reply {
    Reply::public(format!("<#{}> and its threads now play {}.", seat.home(), bold(name)))
}

pub fn check(event: &Event, is_closed_thread: bool) -> Reply {
    let to_post = if event.seat.parent.is_some() { "Send Messages in Threads" } else { "Send Messages" };
    let posting =
        [(event.permission_to_post(), to_post, "an answer that Discord loses waits for the next command here")];
    let missing = PERMISSIONS.iter().chain(&posting).filter(|(permission, ..)| !event.may(*permission));
    let missing = join(missing.map(|(_, name, loss)| format!("❌ **{name}** is missing: {loss}.\n")), "");
    Reply::private(match missing.as_str() {
        _ if event.seat.guest => {
            "I am here only as a user-installed app, so 🔄 reactions don't work, and I can update a message \
                       only for 15 minutes or when its button is pressed. Commands and buttons all work."
                .to_owned()
        }
        _ if is_closed_thread => format!(
            "{missing}❌ I am not in this private thread, so 🔄 reactions go unseen, and I can update a message only for \
             15 minutes or when its button is pressed. Mention me in it, or grant me **Manage Threads**. Commands and \
             buttons work all the same."
        ),
        "" => "✅ I have every permission that I use in this channel.".to_owned(),
        _ => format!(
            "{missing}Commands and buttons work all the same. Grant these in the channel's or my role's settings."
        ),
    })
}

impl Refusal for Full {
    fn explain(&self) -> String {
        let Full(megabytes) = self;
        format!(
            "This campaign's sheets, NPCs and packs have filled its {megabytes} MB. Rolls still work. A referee can make \
             room with `/pack remove` or `/npc remove`."
        )
    }
}

impl Refusal for CampaignRefusal {
    fn explain(&self) -> String {
        match self {
            Self::OwnCampaign => {
                "This channel is a campaign of its own. Only a server that has added the bot can have several.".into()
            }
            Self::NoSuchValue(rule, value) => {
                let values = join(rule.values().into_iter().map(code), ", ");
                format!("The option `{rule}` has no value {}. Its values are {values}.", code(value))
            }
            Self::TooManyReferees(limit) => {
                format!("A campaign can name {limit} referees. Name a role instead.")
            }
            Self::TooManyTies(limit) => {
                format!("A server can tie {limit} channels. Free one with `/campaign use name:Main` there.")
            }
        }
    }
}

impl Refusal for AccessRefusal {
    fn explain(&self) -> String {
        match self {
            Self::RefereesOnly => "Only a referee can do that. `/campaign show` says who they are.".into(),
            Self::NoReferee => {
                "Only a referee can do that, and there is none here yet. Name one with `/campaign referee user:@Sam`."
                    .into()
            }
            Self::ManagersOnly => "That takes the Manage Server permission.".into(),
        }
    }
}
