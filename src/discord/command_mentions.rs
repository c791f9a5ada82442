//! Commands in a text as mentions, which put the command into the message box when tapped.

use std::collections::BTreeMap;

use serde_json::Value;

const SUBCOMMAND: u8 = 1;

/// The id of each command that can be run, by its full name.
#[derive(Default)]
pub struct CommandMentions(BTreeMap<String, String>);

impl CommandMentions {
    /// From Discord's answer to registering the commands.
    pub fn new(registered: &[Value]) -> Self {
        let mut ids = BTreeMap::new();
        for command in registered {
            let (Some(name), Some(id)) = (command["name"].as_str(), command["id"].as_str()) else { continue };
            let options = command["options"].as_array().into_iter().flatten();
            let subcommands =
                options.filter(|option| option["type"] == SUBCOMMAND).filter_map(|option| option["name"].as_str());
            let mut names = Vec::from_iter(subcommands.map(|subcommand| format!("{name} {subcommand}")));
            names.extend(names.is_empty().then(|| name.to_owned()));
            ids.extend(names.into_iter().map(|name| (name, id.to_owned())));
        }
        Self(ids)
    }

    /// Replaces each command that stands alone in backticks. An example with options stays as it is, to be copied.
    pub fn apply(&self, text: &str) -> String {
        self.0
            .iter()
            .filter(|(name, _)| text.contains(name.as_str()))
            .fold(text.to_owned(), |text, (name, id)| text.replace(&format!("`/{name}`"), &format!("</{name}:{id}>")))
    }
}
