//! Brings each event to the feature that has registered for it, once it has passed the rate limit.

use std::{
    borrow::Cow,
    sync::{Arc, atomic::AtomicBool},
};

use poise::{
    FrameworkError,
    serenity_prelude::{
        self as serenity, CommandDataOption, CommandDataOptionValue, InstallationContext, Interaction,
        InteractionContext,
    },
};

use super::{
    App, ButtonHandlers, Call, CommandError, Context, Feature, HandlerResult, ReactionHandler, Response, catch_up,
    deliver::report, feature::ControlInput, prose,
};
use crate::{
    discord::{
        control::Control, delivery_error::DeliveryError, event::DiscordEvent, form, incoming::UnreadableInteraction,
        message::Reply, text::bold,
    },
    engine::unshown::EventTrace,
    i18n::{self, t},
    language::Language,
    rules::vocabulary,
    table::{AccessRefusal, UntypedId, UserId, campaign},
};

pub type Framework<'f> = poise::FrameworkContext<'f, App, CommandError>;

pub fn framework_options() -> poise::FrameworkOptions<App, CommandError> {
    let mut commands = Vec::from_iter(Feature::all().flat_map(|feature| feature.commands).map(|command| command()));
    commands.sort_by(|one, other| one.name.cmp(&other.name));
    for command in &mut commands {
        command.install_context = Some(vec![InstallationContext::Guild, InstallationContext::User]);
        command.interaction_context =
            Some(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel]);
    }
    poise::set_qualified_names(&mut commands);
    commands.iter_mut().for_each(describe);
    commands.iter_mut().for_each(prose::add_option);
    poise::FrameworkOptions { commands, on_error: |error| Box::pin(on_error(error)), ..Default::default() }
}

/// A description in each language but English, by Discord's locale.
pub(super) fn translations(
    id: &str,
    option: Option<&str>,
) -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, str>)> {
    let translated =
        move |language: Language| Some((language.code().into(), i18n::look_up(language, id, option)?.into()));
    Language::all().filter(|&language| language != Language::ENGLISH).filter_map(translated)
}

/// Whether what an option means may depend on the campaign's language.
fn has_translated_word(options: &[CommandDataOption]) -> bool {
    options.iter().any(|option| match &option.value {
        CommandDataOptionValue::SubCommand(options) => has_translated_word(options),
        CommandDataOptionValue::String(typed) => vocabulary::has_translated_word(typed),
        _ => false,
    })
}

/// Gives a command and its options their descriptions. Discord refuses one that is left empty.
fn describe(command: &mut poise::Command<App, CommandError>) {
    let id = format!("command_{}", command.qualified_name.replace(' ', "_"));
    command.description = Some(i18n::look_up(Language::ENGLISH, &id, None).unwrap_or_default().into());
    command.description_localizations = translations(&id, None).collect();
    for option in &mut command.parameters {
        option.description = Some(i18n::look_up(Language::ENGLISH, &id, Some(&option.name)).unwrap_or_default().into());
        option.description_localizations = translations(&id, Some(&option.name)).collect();
    }
    command.subcommands.iter_mut().for_each(describe);
}

pub async fn route_interaction(framework: Framework<'_>, interaction: &Interaction) {
    let app = framework.user_data;
    let event = match interaction {
        Interaction::Command(command) => DiscordEvent::of_command(command),
        Interaction::Component(press) => DiscordEvent::of_press(press),
        Interaction::Modal(form) => DiscordEvent::of_form(form),
        Interaction::Autocomplete(typing) => return Box::pin(suggest(framework, typing)).await,
        _ => return,
    };
    let mut call = Call::new(app, event, EventTrace::new(matches!(interaction, Interaction::Command(_))));
    match (app.rate_limits.check_action(call.caller.person.id), interaction) {
        (Err(too_fast), _) => {
            // A refusal for speed must cost nothing, so it does not look at the pressed message.
            call.source_message = None;
            return report(&call, too_fast.into()).await;
        }
        (_, Interaction::Command(command)) => {
            call.caller.prose = prose::read(&command.data.options);
            if has_translated_word(&command.data.options) {
                Box::pin(call.learn_language()).await;
            }
            Box::pin(run_command(framework, &call, command)).await;
        }
        (_, Interaction::Component(press)) => {
            let picked = match &press.data.kind {
                serenity::ComponentInteractionDataKind::StringSelect { values } => &values[..],
                _ => &[],
            };
            Box::pin(use_control(&mut call, &press.data.custom_id, ControlInput::Press(picked))).await;
        }
        (_, Interaction::Modal(form)) => {
            let answers = form::answers(form);
            if answers.values().any(|typed| vocabulary::has_translated_word(typed)) {
                Box::pin(call.learn_language()).await;
            }
            Box::pin(use_control(&mut call, &form.data.custom_id, ControlInput::Form(answers))).await;
        }
        _ => {}
    }
    catch_up::finish(&call).await;
}

/// A reaction can't be answered, so a refusal goes unsaid.
pub async fn route_reaction(app: &App, reaction: &serenity::Reaction) {
    let Some(handler) = reaction_handler(app, reaction) else { return };
    let mut call = Call::new(app, DiscordEvent::of_reaction(reaction), EventTrace::default());
    if app.rate_limits.check_action(call.caller.person.id).is_ok() {
        match (handler.handle)(&mut call, reaction).await {
            Ok(response) => _ = call.respond(response).await.inspect_err(CommandError::log),
            Err(failure) => failure.log(),
        }
        catch_up::finish(&call).await;
    }
}

pub async fn answer_unreadable(app: &App, interaction: &UnreadableInteraction) {
    _ = app
        .sender
        .answer_unreadable(interaction, &Reply::private(t!(unreadable_interaction)))
        .await
        .inspect_err(DeliveryError::log);
}

async fn suggest(framework: Framework<'_>, typing: &serenity::CommandInteraction) {
    if framework.user_data.rate_limits.check_suggestion(UserId(typing.user.id.get())).is_ok() {
        let interaction = Interaction::Autocomplete(typing.clone());
        poise::dispatch_event(framework, serenity::FullEvent::InteractionCreate { interaction }).await;
    }
}

async fn run_command(framework: Framework<'_>, call: &Call<'_>, command: &serenity::CommandInteraction) {
    let shared = tokio::sync::Mutex::new(Box::new((call.event.clone(), Arc::clone(&call.progress))) as Box<_>);
    let has_answered = AtomicBool::new(false);
    let options = command.data.options();
    let mut parents = Vec::new();
    if let Err(error) =
        poise::dispatch_interaction(framework, command, &has_answered, &shared, &options, &mut parents).await
    {
        error.handle(framework.options).await;
    }
    for add in Vec::from_iter(Feature::all().filter_map(|feature| feature.after_command)) {
        let later = call.later();
        _ = async { later.respond(add(&later).await?).await }.await.inspect_err(CommandError::log);
    }
}

async fn use_control(call: &mut Call<'_>, id: &str, input: ControlInput<'_>) {
    let control = Control::parse(id).filter(|&control| is_offered(call, control, &input));
    call.caller.campaign = control.map(|control| control.campaign);
    let done = async { call.respond(handle(call, control.ok_or_else(CommandError::outdated)?, input).await?).await };
    if let Err(failure) = done.await {
        report(call, failure).await;
    }
}

/// A client can name any id on any message, and the answer would overwrite that message.
fn is_offered(call: &Call<'_>, used: Control<&str>, input: &ControlInput<'_>) -> bool {
    let mut offered = call.source_message.iter().flat_map(|message| message.controls());
    match input {
        ControlInput::Press(_) => offered.any(|control| control == used),
        // A form has an id of its own, and a command's has no message.
        ControlInput::Form(_) => {
            call.source().is_none()
                || offered.any(|control| control.campaign == used.campaign && control.record == used.record)
        }
    }
}

async fn handle(
    call: &Call<'_>,
    Control { action, campaign, record, step }: Control<&str>,
    input: ControlInput<'_>,
) -> HandlerResult {
    match ButtonHandlers::find(action) {
        Some((action, actions)) => (actions.handle)(call, Control { action, campaign, record, step }, input).await,
        None => current_message(call, record).await,
    }
}

/// Shows the record that an unknown button names. No two records of a campaign share an id.
async fn current_message(call: &Call<'_>, record: UntypedId) -> HandlerResult {
    for current in Vec::from_iter(Feature::all().filter_map(|feature| feature.current)) {
        if let Ok(reply) = call.act(|tx| current(tx, record)).await {
            return Ok(Response::send(Reply::private(t!(outdated_button))).and(Reply {
                pings: Vec::new(),
                private: true,
                ..reply
            }));
        }
    }
    Err(CommandError::outdated())
}

fn reaction_handler(app: &App, reaction: &serenity::Reaction) -> Option<&'static ReactionHandler> {
    let serenity::ReactionType::Unicode(emoji) = &reaction.emoji else { return None };
    let bot = *app.bot.get()?;
    let is_for_us = reaction.user_id != Some(bot) && reaction.message_author_id.is_none_or(|author| author == bot);
    Feature::all().flat_map(|feature| &feature.reaction).find(|handler| is_for_us && emoji.starts_with(handler.emoji))
}

async fn on_error(error: FrameworkError<'_, App, CommandError>) {
    match error {
        FrameworkError::Command { error, ctx: poise::Context::Application(ctx), .. } => match error.refusal() {
            Some(AccessRefusal::NoReferee) => claim_and_run_again(ctx).await,
            _ => report(&Call::of(ctx).await, error).await,
        },
        FrameworkError::CommandPanic { payload, ctx: poise::Context::Application(ctx), .. } => {
            report(&Call::of(ctx).await, CommandError::Fault(format!("panic: {}", payload.unwrap_or_default()))).await;
        }
        // A client may still hold the commands of another version of the bot.
        FrameworkError::CommandStructureMismatch { ctx, .. }
        | FrameworkError::ArgumentParse { ctx: poise::Context::Application(ctx), .. } => {
            report(&Call::of(ctx).await, CommandError::outdated()).await;
        }
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            let call = Call::new(framework.user_data, DiscordEvent::of_command(interaction), EventTrace::default());
            report(&call, CommandError::outdated()).await;
        }
        other => tracing::error!("{other}"),
    }
}

/// In a group DM, the first to use a referee's command becomes the referee, and the command goes through.
async fn claim_and_run_again(ctx: Context<'_>) {
    let call = Call::of(ctx).await;
    let claimed = match call.later().act(|tx| Box::pin(campaign::claim(tx))).await {
        Ok(claimed) => claimed,
        Err(failure) => return report(&call, failure).await,
    };
    // A failure here is reported as it is, so that nothing can go round again.
    if let Some(run) = ctx.command().slash_action
        && let Err(FrameworkError::Command { error, .. }) = run(ctx).await
    {
        report(&call, error).await;
    }
    let news = Reply::public(t!(referee_claimed, name = bold(&call.caller.person.name)));
    _ = call.respond(claimed.then_some(news)).await.inspect_err(CommandError::log);
}
