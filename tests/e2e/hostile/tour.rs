//! Every command that the bot registers, with the text in each of its options.

use serde_json::Value;

use super::{
    texts::{LONGEST, items, renamed, sized},
    visit::{HostilePlayer, text},
};

/// Commands with these words remove what other commands need, so they are sent last.
const DESTRUCTIVE_WORDS: [&str; 9] = ["give", "assign", "remove", "delete", "end", "undo", "use", "erase", "discard"];
/// An option that takes more than a name may want the text inside a notation.
const NOTATIONS: [&str; 4] = ["B C # {}", "+1 # {}", "2d6 # {}", "specialty {}, injury {} -1, note {}"];
const NAME_OPTION_CHARS: usize = 100;
/// What some commands need beyond their required options, to get further than a refusal.
const EXTRAS: [(&str, &str, &str); 16] = [
    ("/gear give ", "to", "stash"),
    ("/gear weapon ", "damage", "1"),
    ("/attack ", "target", "Tree"),
    ("/attack ", "dice", "B C"),
    ("/attack ", "damage", "1"),
    ("/blast ", "power", "D"),
    ("/opposed ", "theirs", "C"),
    ("/assist ", "player", "@Sam"),
    ("/damage ", "stress", "1"),
    ("/heal ", "stress", "1"),
    ("/character edit ", "stats", "xp 1"),
    ("/gear armor ", "rating", "1"),
    ("/gear armor ", "locations", "all"),
    ("/travel condition ", "add", "starving"),
    ("/travel task ", "task", "rest"),
    ("/travel roll ", "successes", "1"),
];

const STRING: u64 = 3;
const FILE: u64 = 11;
const MESSAGE_COMMAND: u64 = 3;

/// A command or subcommand that can be sent.
#[derive(Clone)]
pub struct SlashCommand {
    pub path: String,
    options: Vec<Value>,
}

fn gather(definitions: &Value, path: &str) -> Vec<SlashCommand> {
    let command = |definition: &Value| {
        let path = format!("{path}{} ", text(&definition["name"]));
        match definition["options"][0]["type"].as_u64() {
            Some(1 | 2) => gather(&definition["options"], &path),
            _ => vec![SlashCommand { path, options: items(&definition["options"]).cloned().collect() }],
        }
    };
    items(definitions).filter(|definition| definition["type"] != MESSAGE_COMMAND).flat_map(command).collect()
}

impl SlashCommand {
    pub fn goes_last(&self) -> bool {
        self.path.split(['/', ' ']).any(|word| DESTRUCTIVE_WORDS.contains(&word))
    }

    /// The start of a line that attaches a file, for each option that takes one.
    pub fn uploads(&self) -> impl Iterator<Item = String> {
        self.options
            .iter()
            .filter(|option| option["type"] == FILE)
            .map(|option| format!("{}{}:", self.path, text(&option["name"])))
    }

    fn line(&self, values: &[(&Value, String)]) -> String {
        let options = values.iter().map(|(option, value)| format!("{}:{value} ", text(&option["name"])));
        let given = |name: &str| values.iter().any(|(option, _)| option["name"] == name);
        let extras = EXTRAS.iter().filter(|(path, name, _)| *path == self.path && !given(name));
        self.path.clone() + &String::from_iter(extras.map(|(_, name, value)| format!("{name}:{value} ")).chain(options))
    }
}

fn takes_text(option: &Value) -> bool {
    option["type"] == STRING && items(&option["choices"]).next().is_none()
}

/// What to try, the likeliest first.
fn values(option: &Value, hostile: &str) -> Vec<String> {
    let most = option["max_length"].as_u64().map(|most| most as usize);
    match option["type"].as_u64().unwrap() {
        _ if takes_text(option) => {
            let most = most.unwrap_or_else(|| panic!("no max_length on {option}"));
            let notations =
                NOTATIONS.iter().filter(|_| most > NAME_OPTION_CHARS).map(|notation| notation.replace("{}", hostile));
            // The name that the set-up gave to everything, and then a new one.
            let names = [hostile.to_owned(), renamed(hostile, "b")];
            names.into_iter().chain(notations).map(|value| value.chars().take(most).collect()).collect()
        }
        _ if !option["choices"][0].is_null() => {
            items(&option["choices"]).map(|choice| text(&choice["name"]).into()).collect()
        }
        4 => vec![option["min_value"].as_f64().unwrap_or(1.0).max(1.0).to_string()],
        5 => vec!["true".into()],
        7 => vec!["#elsewhere".into()],
        _ => vec![hostile.into()],
    }
}

impl HostilePlayer {
    pub fn commands(&self) -> Vec<SlashCommand> {
        let mut commands = gather(&self.commands, "/");
        commands.sort_by_key(|command| {
            DESTRUCTIVE_WORDS.iter().position(|word| command.path.split(['/', ' ']).any(|part| part == *word))
        });
        commands
    }

    /// Says whether any of the values is accepted.
    fn attempt(
        &mut self,
        command: &SlashCommand,
        base: &[(&Value, String)],
        option: &Value,
        values: &[String],
    ) -> bool {
        let others = || base.iter().filter(|(other, _)| *other != option).cloned();
        values
            .iter()
            .any(|value| self.play(&command.line(&Vec::from_iter(others().chain([(option, value.clone())])))).accepted)
    }

    /// The required options, with values that are accepted if there are any.
    fn base<'c>(&mut self, command: &'c SlashCommand) -> (Vec<(&'c Value, String)>, bool) {
        let required = command.options.iter().filter(|option| option["required"] == true);
        let hostile = self.text;
        let mut tried = Vec::new();
        for at in 0..2 + NOTATIONS.len() {
            let pick =
                |option| values(option, hostile).into_iter().take(at + 1).next_back().map(|value| (option, value));
            let base = Vec::from_iter(required.clone().filter_map(pick));
            if (at == 0 || base != tried) && self.play(&command.line(&base)).accepted {
                return (base, true);
            }
            tried = base;
        }
        (tried, false)
    }

    /// Returns how many options take text, and how many of them accepted it.
    pub fn tour(&mut self, command: &SlashCommand) -> (usize, usize) {
        if command.uploads().next().is_some() {
            return (0, 0);
        }
        let (base, is_base_accepted) = self.base(command);
        let mut counts = (0, 0);
        for option in command.options.iter().filter(|option| takes_text(option)) {
            let values = values(option, self.text);
            let accepted =
                option["required"] == true && is_base_accepted || self.attempt(command, &base, option, &values);
            counts = (counts.0 + 1, counts.1 + usize::from(accepted));
            let mut typed = vec![values[0].clone()];
            if self.text == LONGEST {
                let most = option["max_length"].as_u64().unwrap() as usize;
                typed = values.iter().skip(1).map(|value| sized(value, most)).collect();
                self.attempt(command, &base, option, &typed);
                // A ligature that is tidied into eighteen characters.
                let expanding = values[values.len() - 1].chars().take(10).chain(std::iter::repeat('ﷺ')).take(most);
                self.attempt(command, &base, option, &[expanding.collect()]);
            }
            if option["autocomplete"] == true {
                self.say(&format!("suggest {}", command.line(&[(option, typed.swap_remove(0))])));
            }
        }
        counts
    }

    /// Sends the command as it stands, and with each of its choices and switches.
    pub fn vary(&mut self, command: &SlashCommand) {
        if command.uploads().next().is_none() {
            let (base, _) = self.base(command);
            for option in command.options.iter().filter(|option| !takes_text(option) && option["type"] != 4) {
                for value in values(option, self.text).chunks(1).take(if command.options.len() > 5 { 1 } else { 3 }) {
                    self.attempt(command, &base, option, value);
                }
            }
        }
    }

    /// Sends the command with what its first option suggests, and says how many suggestions that was.
    pub fn take_suggestions(&mut self, command: &SlashCommand) -> usize {
        let Some(option) = command.options.first().filter(|option| option["autocomplete"] == true) else { return 0 };
        let suggested = self.say(&format!("suggest {}", command.line(&[(option, String::new())]))).suggestions();
        let required = command.options.iter().filter(|option| option["required"] == true);
        let base = Vec::from_iter(required.map(|option| (option, values(option, self.text).swap_remove(0))));
        for value in suggested.chunks(1).take(3) {
            self.attempt(command, &base, option, value);
        }
        suggested.len()
    }
}
