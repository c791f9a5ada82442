//! The option that picks one of the languages that the bot has.

use poise::serenity_prelude::{
    self as serenity, CommandInteraction, CommandOptionType, CreateCommandOption, ResolvedValue,
};

use crate::{i18n, language::Language};

pub struct LanguageChoice(pub Language);

#[poise::async_trait]
impl poise::SlashArgument for LanguageChoice {
    async fn extract(
        _: &serenity::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, poise::SlashArgError> {
        let language = if let ResolvedValue::String(code) = value { Language::find(code) } else { None };
        language.map(Self).ok_or(poise::SlashArgError::new_command_structure_mismatch("no such language"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        let add = |option: CreateCommandOption, language: Language| {
            option.add_string_choice(i18n::name_of(language), language.code())
        };
        Language::all().fold(option.kind(CommandOptionType::String), add)
    }
}
