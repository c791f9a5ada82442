//! A Discord client that is driven by typed lines.

use poise::serenity_prelude::{GatewayIntents, Permissions};
use serde_json::{Value, json};

use crate::standin::{
    PendingInteraction, RenderedMessage, StandIn, controls,
    events::{ADMINISTRATOR_ROLE, StandInPlayer, usual_permissions},
    posts, render, slash,
    state::{BOT, ClientUpdate, DiscordState, InteractionKind},
};

/// One player's client. It starts as Alex, who has Manage Server, in `#general`.
pub struct Console {
    standin: StandIn,
    player: StandInPlayer,
    events: u64,
}

impl Console {
    /// The lines that [`Self::send`] takes.
    pub const HELP: &str = "\
/roll B C +1 ammo:3   any slash command; /help teaches them
push                  press the newest button with that label; `push #3` for message 3
react [EMOJI] [#3]    react to the newest message, with 🔄 unless you say
choose A, B           pick from a menu
fill A | B            answer a form
post I hide. [[B C]]  write a message of your own; `roll this` then rolls it
suggest /roll re      see what autocomplete offers
as NAME               become another player; only Alex has Manage Server
role NAME, admin      give yourself a role, or become an administrator
in PLACE              go to #channel, #channel/thread, server#channel, dm, group, or guest (a server without the bot)
language fr           set your Discord's language; `community fr` makes this a Community server in that language
install               add the bot to the guest server
only NAME, NAME       close this channel or thread to all but these people
deny WHAT, allow WHAT change the bot's permissions here: all, or one such as embed links
show [#3], delete #3  look at a message again, or delete it";

    pub fn new(standin: &StandIn) -> Self {
        Self { standin: standin.clone(), player: StandInPlayer::new(&mut standin.state()), events: 0 }
    }

    /// Sets the Discord language of everyone who has not chosen their own.
    pub fn set_usual_language(&self, locale: &str) {
        locale.clone_into(&mut self.standin.state().usual_locale);
    }

    /// Who this is and where, such as `Alex in #general`.
    pub fn whereabouts(&self) -> String {
        let state = self.standin.state();
        let place = match state.channels.get(&self.player.channel) {
            Some(channel) if channel.guild.is_none() => if channel.guest { "a group DM" } else { "a DM" }.to_owned(),
            Some(channel) if channel.guest => format!("guest#{}", state.name(channel.id)),
            _ => format!("#{}", state.name(self.player.channel)),
        };
        format!("{} in {place}", state.name(self.player.user))
    }

    #[cfg(test)]
    pub(crate) const fn channel(&self) -> u64 {
        self.player.channel
    }

    /// How many interactions and reactions this console has sent to the bot.
    pub fn events(&self) -> u64 {
        self.events
    }

    /// Acts on a line without waiting for the bot. An error says why the client itself refused it.
    pub fn send(&mut self, line: &str) -> Result<Option<PendingInteraction>, String> {
        let state = &mut *self.standin.state();
        let player = self.player;
        let line = line.trim();
        let (verb, rest) = line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim_start()));
        let pending = match verb.to_lowercase().as_str() {
            _ if line.starts_with('/') => {
                let data = slash::read(state, player, line, false)?;
                Some(player.interact(state, InteractionKind::Command, data, None))
            }
            "suggest" => {
                let data = slash::read(state, player, rest, true)?;
                Some(player.interact(state, InteractionKind::Autocomplete, data, None))
            }
            "press" => Some(controls::press(state, player, rest)?),
            "choose" => Some(controls::choose(state, player, rest)?),
            "fill" => Some(controls::fill(state, player, rest)?),
            "react" | "🔄" => {
                let (emoji, number) = controls::split_number(rest);
                let message =
                    controls::candidate_messages(state, player, number).find(|message| message.only_for.is_none());
                let message = message.ok_or("There is no public message here to react to.")?.id;
                player.react(state, message, if emoji.is_empty() { "🔄" } else { emoji })?;
                None
            }
            verb if run_local_line(state, &mut self.player, verb, rest)? => return Ok(None),
            _ => Some(posts::use_command(state, player, line).unwrap_or_else(|| controls::press(state, player, line))?),
        };
        self.events += 1;
        Ok(pending)
    }

    /// Presses a button with any id at all, as if the newest message had it.
    pub fn press_id(&mut self, custom_id: &str) -> PendingInteraction {
        self.forge(InteractionKind::Component, json!({ "component_type": 2, "custom_id": custom_id }))
    }

    /// As [`Self::press_id`], for a menu and any values.
    pub fn choose_id(&mut self, custom_id: &str, values: &[&str]) -> PendingInteraction {
        self.forge(InteractionKind::Component, json!({ "component_type": 3, "custom_id": custom_id, "values": values }))
    }

    /// As [`Self::press_id`], for a form and any fields, each with its answer.
    pub fn fill_id(&mut self, custom_id: &str, fields: &[(&str, &str)]) -> PendingInteraction {
        let rows = fields.iter().map(|&(field, answer)| controls::answered(&field.into(), answer));
        self.forge(InteractionKind::Modal, json!({ "custom_id": custom_id, "components": Value::from_iter(rows) }))
    }

    fn forge(&mut self, kind: InteractionKind, data: Value) -> PendingInteraction {
        let state = &mut *self.standin.state();
        let message = controls::candidate_messages(state, self.player, None).next().map(|message| message.id);
        self.events += 1;
        let button = json!({ "type": 2, "style": 2, "label": "Forged", "custom_id": data["custom_id"] });
        self.player.interact_changed(state, kind, data, message, |event| {
            if let Some(rows) = event.pointer_mut("/message/components") {
                *rows = json!([{ "type": 1, "components": [button] }]);
            }
        })
    }

    /// Presses a button with any id at all. Unlike in [`Self::press_id`], the newest message does not have the button.
    pub fn press_id_elsewhere(&mut self, custom_id: &str) -> PendingInteraction {
        let state = &mut *self.standin.state();
        let message = controls::candidate_messages(state, self.player, None).next().map(|message| message.id);
        self.events += 1;
        self.player.interact(
            state,
            InteractionKind::Component,
            json!({ "component_type": 2, "custom_id": custom_id }),
            message,
        )
    }

    /// The messages that this player can see here, as they are now, newest first.
    pub fn channel_now(&self) -> Vec<RenderedMessage> {
        let state = self.standin.state();
        controls::candidate_messages(&state, self.player, None)
            .map(|message| render::render_message(&state, message, ""))
            .collect()
    }

    /// Takes all that appeared, for anyone, since the last call on any console.
    pub fn shown(&self) -> Vec<RenderedMessage> {
        let state = &mut *self.standin.state();
        std::mem::take(&mut state.updates).into_iter().map(|update| render::render_update(state, update)).collect()
    }

    /// This server adds the bot, removes it, or is lost to it in an outage.
    pub fn change_membership(&mut self, change: Membership) {
        let mut state = self.standin.state();
        let Some(server) = state.channels.get(&self.player.channel).and_then(|channel| channel.guild) else { return };
        state.removed_from.retain(|&other| other != server);
        state.removed_from.extend((change == Membership::Removed).then_some(server));
        let id = server.to_string();
        let (name, data) = match change {
            Membership::Added => ("GUILD_CREATE", json!({ "id": id, "unavailable": false })),
            Membership::Removed => ("GUILD_DELETE", json!({ "id": id })),
            Membership::Outage => ("GUILD_DELETE", json!({ "id": id, "unavailable": true })),
        };
        if state.gateway.has_intent(GatewayIntents::GUILDS) {
            state.gateway.dispatch(name, data);
            // The bot has nothing to do in an outage.
            self.events += u64::from(change != Membership::Outage);
        }
    }

    /// The newest file of that name that this player can see here.
    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        let state = self.standin.state();
        let mut files = controls::candidate_messages(&state, self.player, None).flat_map(|message| &message.files);
        files.find(|file| file.name == name).map(|file| file.bytes.clone())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Membership {
    Added,
    Removed,
    Outage,
}

/// Carries out a line that sends the bot no event. Returns false if `verb` is not such a line's.
fn run_local_line(
    state: &mut DiscordState,
    player: &mut StandInPlayer,
    verb: &str,
    rest: &str,
) -> Result<bool, String> {
    match (verb, controls::split_number(rest)) {
        ("", _) => {}
        ("as" | "in" | "role" | "only", ("", None)) => {
            return Err("Say who or where: as Sam, in #ops, role GM.".into());
        }
        ("as", _) => {
            player.user = state.id_of("user", rest.trim_start_matches('@'));
            if state.channels.get(&player.channel).is_some_and(|channel| channel.guild.is_none() && !channel.guest) {
                player.go(state, "dm");
            }
        }
        ("post", _) if !rest.is_empty() => posts::write(state, *player, rest),
        ("in", _) => player.go(state, rest),
        ("role", _) => {
            let role = state.id_of("role", rest.trim_start_matches('@'));
            state.roles.entry(player.user).or_default().push(role);
        }
        ("language" | "community", ("", None)) => return Err("Say which: language fr, community sv-SE.".into()),
        ("language", _) => _ = state.locales.insert(player.user, rest.to_owned()),
        ("community", _) => {
            let server = state.channels.get(&player.channel).and_then(|channel| channel.guild);
            state.locales.insert(server.ok_or("A DM is no server.")?, rest.to_owned());
        }
        ("admin", ("", None)) => state.roles.entry(player.user).or_default().push(ADMINISTRATOR_ROLE),
        ("install", ("", None)) => {
            state.is_added_to_guest_server = true;
            state.channels.values_mut().for_each(|channel| channel.guest &= channel.guild.is_none());
        }
        ("only", _) => {
            let names = rest.split(',').map(|name| name.trim().trim_start_matches('@'));
            let members = names.map(|name| if name == "t2kbot" { BOT } else { state.id_of("user", name) }).collect();
            let channel = state.channels.get_mut(&player.channel).filter(|channel| channel.guild.is_some());
            channel.ok_or("A DM is private already.")?.members = Some(members);
        }
        // Alone, the word is a button's label.
        ("deny" | "allow", (what, _)) if !what.is_empty() => {
            let which = match rest.to_uppercase().replace(' ', "_").as_str() {
                "ALL" => usual_permissions(),
                name => Permissions::from_name(name).ok_or("Name a permission, such as embed links, or all.")?,
            };
            let channel = state.channels.get_mut(&player.channel).filter(|channel| channel.guild.is_some());
            channel.ok_or("A DM has no permissions to change.")?.permissions.set(which, verb == "allow");
        }
        ("show" | "delete", ("", number)) if verb == "show" || number.is_some() => {
            let message = controls::candidate_messages(state, *player, number)
                .next()
                .ok_or("You see no such message here.")?
                .clone();
            if verb == "delete" {
                state.messages.remove(&message.id);
            }
            state.updates.push(if verb == "show" {
                ClientUpdate::Posted { message, pinged: Vec::new() }
            } else {
                ClientUpdate::Deleted(message)
            });
        }
        _ => return Ok(false),
    }
    Ok(true)
}
