//! The option `say`, with which any action takes a line of prose.

use poise::serenity_prelude::{CommandDataOption, CommandDataOptionValue, CommandOptionType};

use super::{App, CommandError, Feature};
use crate::{i18n::t, limits::PROSE_CHARS, rules::names::one_line};

const OPTION: &str = "say";

/// Gives the option to the command and its subcommands, where their feature asks for it.
pub(super) fn add_option(command: &mut poise::Command<App, CommandError>) {
    if Feature::all().any(|feature| feature.with_prose.contains(&&*command.qualified_name)) {
        command.parameters.push(poise::CommandParameter {
            name: OPTION.into(),
            name_localizations: Default::default(),
            description: Some(t!(option_say).into()),
            description_localizations: super::router::translations("option_say", None).collect(),
            required: false,
            channel_types: None,
            choices: Default::default(),
            type_setter: Some(|option| option.kind(CommandOptionType::String).max_length(PROSE_CHARS as u16)),
            autocomplete_callback: None,
            __non_exhaustive: (),
        });
    }
    command.subcommands.iter_mut().for_each(add_option);
}

pub fn tidy(typed: &str) -> Option<String> {
    Some(String::from_iter(one_line(typed).chars().take(PROSE_CHARS))).filter(|prose| !prose.is_empty())
}

pub(super) fn read(options: &[CommandDataOption]) -> Option<String> {
    options.iter().find_map(|option| match &option.value {
        CommandDataOptionValue::SubCommand(options) => read(options),
        CommandDataOptionValue::String(typed) if option.name == OPTION => tidy(typed),
        _ => None,
    })
}
