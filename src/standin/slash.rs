//! Reads a typed slash command against the registered definitions, as Discord's client does.

use serde_json::{Value, json};

use super::{
    events::StandInPlayer,
    state::{DiscordState, items, text},
};

const UPLOAD_BYTES: u64 = 10 << 20;

/// The `data` of the interaction. With `suggesting`, the last option is the one being typed.
pub fn read(state: &mut DiscordState, player: StandInPlayer, line: &str, suggesting: bool) -> Result<Value, String> {
    let commands = state.commands.clone();
    let (command, rest) = take_definition(&commands, line.trim_start_matches('/'), "command")?;
    let mut reader = OptionReader { state, player, suggesting, resolved: json!({}) };
    let options = reader.options(command, rest)?;
    Ok(
        json!({ "id": command["id"], "name": command["name"], "type": 1, "options": options, "resolved": reader.resolved }),
    )
}

/// Discord's client puts text that names no option into the first required one, and otherwise refuses it. An example
/// may stop at the command or leave options out, and its values are not looked at, since some are placeholders.
pub fn check_example(commands: &[Value], example: &str) -> Result<(), String> {
    let (mut command, mut rest) = take_definition(commands, example.trim_start_matches('/'), "command")?;
    while !rest.is_empty() && items(&command["options"]).first().is_some_and(|first| first["type"] == 1) {
        (command, rest) = take_definition(items(&command["options"]), rest, "subcommand")?;
    }
    let options = items(&command["options"]);
    let mut open = options.first().filter(|first| first["required"] == true);
    for word in rest.split_whitespace() {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c == '_' || c.is_ascii_lowercase());
        match word.split_once(':').filter(|(name, value)| is_name(name) && !value.contains("//")) {
            Some((name, _)) if let Some(option) = named(options, name) => open = Some(option),
            // Dice notation has this word too.
            Some(("ammo", _)) if open.is_some_and(|option| option["name"] == "dice") => {}
            Some((name, _)) => return Err(format!("it has no option {name}")),
            None if open.is_some() => {}
            None => return Err(format!("{word} names no option of: {}", names(options))),
        }
    }
    Ok(())
}

fn names(definitions: &[Value]) -> String {
    definitions.iter().map(|definition| text(&definition["name"])).collect::<Vec<_>>().join(", ")
}

fn named<'a>(definitions: &'a [Value], name: &str) -> Option<&'a Value> {
    definitions.iter().find(|definition| text(&definition["name"]).eq_ignore_ascii_case(name))
}

/// The definition that the line's first word names, and the rest of the line.
fn take_definition<'a, 'l>(
    definitions: &'a [Value],
    line: &'l str,
    what: &str,
) -> Result<(&'a Value, &'l str), String> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let found = named(definitions, word).ok_or_else(|| format!("Pick a {what}: {}.", names(definitions)))?;
    Ok((found, rest.trim_start()))
}

struct OptionReader<'w> {
    state: &'w mut DiscordState,
    player: StandInPlayer,
    suggesting: bool,
    resolved: Value,
}

impl OptionReader<'_> {
    fn options(&mut self, command: &Value, line: &str) -> Result<Vec<Value>, String> {
        let definitions = items(&command["options"]);
        if definitions.first().is_some_and(|first| first["type"] == 1 || first["type"] == 2) {
            let (sub, rest) = take_definition(definitions, line, "subcommand")?;
            return Ok(vec![json!({ "name": sub["name"], "type": sub["type"], "options": self.options(sub, rest)? })]);
        }

        // `name:` opens an option, which runs to the next one. Text before any goes to the first not named.
        let mut bare = String::new();
        let mut typed = Vec::<(&Value, String)>::new();
        for word in line.split_inclusive(' ') {
            let opened = word.split_once(':').and_then(|(name, value)| Some((named(definitions, name)?, value)));
            match opened.filter(|(definition, _)| typed.iter().all(|(other, _)| other != definition)) {
                Some((definition, value)) => typed.push((definition, value.to_owned())),
                None => typed.last_mut().map_or(&mut bare, |(_, value)| value).push_str(word),
            }
        }
        let mut unnamed = definitions.iter().filter(|definition| typed.iter().all(|(other, _)| other != definition));
        if !bare.trim().is_empty() || self.suggesting && typed.is_empty() {
            let first = unnamed.next().ok_or_else(|| format!("This command has no option for \"{}\".", bare.trim()))?;
            typed.insert(0, (first, bare));
        }

        let mut options = Vec::new();
        for (at, (definition, value)) in typed.iter().enumerate() {
            let mut option = json!({ "name": definition["name"], "type": definition["type"] });
            if self.suggesting && at + 1 == typed.len() {
                if definition["autocomplete"] != true {
                    return Err(format!("The option {} has no suggestions.", definition["name"]));
                }
                option["value"] = value.trim_start().into();
                option["focused"] = true.into();
            } else if value.trim().is_empty() {
                continue;
            } else {
                let value = self.value(definition, value.trim());
                option["value"] =
                    value.map_err(|wanted| format!("The option {} takes {wanted}.", definition["name"]))?;
            }
            options.push(option);
        }
        let missing = definitions
            .iter()
            .find(|definition| definition["required"] == true && named(&options, text(&definition["name"])).is_none());
        match missing {
            Some(definition) if !self.suggesting => {
                Err(format!("Add {}: and then: {}", text(&definition["name"]), text(&definition["description"])))
            }
            _ => Ok(options),
        }
    }

    /// The error says what the option takes.
    fn value(&mut self, definition: &Value, typed: &str) -> Result<Value, String> {
        let choices = items(&definition["choices"]);
        if !choices.is_empty() {
            return named(choices, typed)
                .map(|choice| choice["value"].clone())
                .ok_or(format!("one of: {}", names(choices)));
        }
        let bound = |field: &str| definition[field].as_f64().map(|bound| bound as i64);
        match definition["type"].as_u64().unwrap_or(0) {
            3 => match bound("max_length").unwrap_or(6000) {
                most if typed.chars().count() as i64 > most => Err(format!("at most {most} characters")),
                _ => Ok(typed.into()),
            },
            4 => {
                let range = bound("min_value").unwrap_or(i64::MIN)..=bound("max_value").unwrap_or(i64::MAX);
                let number = typed.parse::<i64>().ok().filter(|number| range.contains(number));
                number.map(Value::from).ok_or(format!("a whole number from {} to {}", range.start(), range.end()))
            }
            5 => typed.to_lowercase().parse::<bool>().map(Value::from).map_err(|_| "true or false".to_owned()),
            6 => Ok(self.user(typed.trim_start_matches('@'))),
            7 => self.channel(typed.trim_start_matches('#')),
            8 => Ok(self.role(typed.trim_start_matches('@'))),
            11 => self.attachment(typed),
            _ => Err("a kind of value that the practice table lacks".to_owned()),
        }
    }

    fn user(&mut self, name: &str) -> Value {
        let id = self.state.id_of("user", name);
        self.resolved["users"][id.to_string()] = self.state.user_json(id);
        self.resolved["members"][id.to_string()] = StandInPlayer::member(self.state, id);
        id.to_string().into()
    }

    /// A channel of the player's own server.
    fn channel(&mut self, name: &str) -> Result<Value, String> {
        let server = self.state.channels.get(&self.player.channel).and_then(|channel| channel.guild);
        let server = server.filter(|_| !name.contains('/')).ok_or("a text channel of a server")?;
        let mut there = self.player;
        there.go(self.state, &format!("{}#{name}", self.state.name(server)));
        let id = there.channel.to_string();
        self.resolved["channels"][&id] = json!({ "id": id, "name": name, "type": 0 });
        Ok(id.into())
    }

    fn role(&mut self, name: &str) -> Value {
        let id = self.state.id_of("role", name).to_string();
        self.resolved["roles"][&id] = json!({
            "id": id, "name": name, "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": false, "permissions": "0", "position": 1,
        });
        id.into()
    }

    /// A file that the bot posted under that name, or else one on disk.
    fn attachment(&mut self, path: &str) -> Result<Value, String> {
        let posted =
            self.state.messages.values().rev().flat_map(|message| &message.files).find(|file| file.name == path);
        let bytes = match posted {
            Some(file) => file.bytes.clone(),
            None if std::fs::metadata(path).is_ok_and(|metadata| metadata.len() > UPLOAD_BYTES) => {
                return Err("a file of at most 10 MiB".into());
            }
            None => std::fs::read(path).map_err(|error| format!("the path of a file ({error})"))?,
        };
        let id = self.state.snowflake();
        let url = format!("http://{}/attachments/{id}", self.state.address);
        self.resolved["attachments"][id.to_string()] = json!({
            "id": id.to_string(), "filename": path.rsplit(['/', '\\']).next(), "size": bytes.len(), "url": url, "proxy_url": url,
        });
        self.state.uploads.insert(id, bytes);
        Ok(id.to_string().into())
    }
}
