//! What Discord users touch: the list of commands, and the one router for everything else.

mod access;
mod call;
mod campaign;
mod character;
mod combat;
mod control;
mod create;
mod dice;
mod download;
mod edits;
mod emoji;
mod failure;
mod form;
#[cfg(test)]
mod fuzz;
mod gear;
mod help;
mod history;
mod init;
mod macros;
mod message;
mod mydata;
mod names;
mod npc;
pub mod odds;
mod older;
mod owb;
mod pace;
pub mod pack;
mod reply;
pub mod roll;
mod text;
mod transport;
mod undo;
mod v22;

use std::sync::Arc;

use poise::{
    FrameworkError,
    serenity_prelude::{self as discord, FullEvent, InstallationContext, Interaction, InteractionContext},
};

pub use self::{
    access::KnownThreads,
    download::Downloader,
    emoji::Emoji,
    pace::{Pace, Paced, USUAL_RATE},
    reply::Sender,
};
use self::{
    call::Call,
    control::{Action, Control},
    failure::Failure,
};
use crate::table::Table;

/// What every handler shares.
pub struct App {
    pub table: Arc<Table>,
    pub bot: discord::UserId,
    pub pace: Pace,
    pub sender: Sender,
    pub downloader: Downloader,
    pub emoji: Arc<Emoji>,
    pub threads: KnownThreads,
}

type Context<'a> = poise::ApplicationContext<'a, App, Failure>;
type Done = Result<(), Failure>;

fn list() -> Vec<poise::Command<App, Failure>> {
    let mut commands = vec![
        roll::roll(),
        roll::push(),
        init::init(),
        campaign::campaign(),
        character::character(),
        create::create(),
        npc::npc(),
        gear::gear(),
        pack::pack(),
        pack::table(),
        odds::odds(),
        dice::dice(),
        history::history(),
        macros::macros(),
        undo::undo(),
        combat::attack::attack(),
        combat::attack::blast(),
        combat::attack::correct(),
        combat::asks::cuf(),
        combat::asks::opposed(),
        combat::asks::assist(),
        combat::asks::request(),
        combat::care::damage(),
        combat::care::heal(),
        combat::care::time(),
        combat::care::status(),
        v22::v22(),
        owb::owb(),
        mydata::mydata(),
        help::help(),
    ];
    for command in &mut commands {
        command.install_context = Some(vec![InstallationContext::Guild, InstallationContext::User]);
        command.interaction_context =
            Some(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel]);
    }
    commands
}

pub fn framework_options() -> poise::FrameworkOptions<App, Failure> {
    poise::FrameworkOptions {
        commands: list(),
        // poise shows it commands too, which need not pay for the router's large future.
        event_handler: |framework, event| match event {
            FullEvent::InteractionCreate { interaction: Interaction::Command(_) | Interaction::Autocomplete(_) } => {
                Box::pin(async { Ok(()) })
            }
            _ => Box::pin(route(framework, event)),
        },
        on_error: |error| Box::pin(on_error(error)),
        initialize_owners: false,
        prefix_options: poise::PrefixFrameworkOptions { mention_as_prefix: false, ..Default::default() },
        ..Default::default()
    }
}

async fn route(framework: poise::FrameworkContext<'_, App, Failure>, event: &FullEvent) -> Done {
    let app = framework.user_data;
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
            let control = Control::parse(&press.data.custom_id);
            let call = Call::of_press(app, press, control.as_ref());
            if let Err(failure) = pressed(&call, control, picked(press)).await {
                failure.report(&call).await;
            }
            Ok(())
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            let control = Control::parse(&form.data.custom_id);
            let call = Call::of_form(app, form, control.as_ref());
            if let Err(failure) = filled(&call, control, &form::answers(form)).await {
                failure.report(&call).await;
            }
            Ok(())
        }
        FullEvent::ReactionAdd { add_reaction: reaction } if asks_for_push(reaction, app.bot) => {
            roll::reacted(&Call::of_reaction(app, reaction), reaction).await
        }
        _ => Ok(()),
    }
}

async fn pressed(call: &Call<'_>, control: Option<Control>, picked: &[String]) -> Done {
    let control = control.ok_or_else(Failure::outdated)?;
    match control.action {
        Action::Roll(action) => roll::pressed(call, action, &control, picked).await,
        Action::Gear(action) => gear::pressed(call, action, &control, picked).await,
        Action::Undo(undo::UndoAction::UndoAll) => undo::pressed(call, &control).await,
        Action::Attack(combat::attack::AttackAction::AttackClass) => {
            combat::attack::class_picked(call, &control, picked).await
        }
        Action::Scene(action) => combat::pressed(call, action, &control, picked).await,
        Action::Create(action) => create::pressed(call, action, &control, picked).await,
        Action::Dice(action) => dice::pressed(call, action, &control).await,
        Action::History(action) => history::pressed(call, action, &control).await,
        Action::Fight(action) => init::pressed(call, action, &control).await,
    }
}

async fn filled(call: &Call<'_>, control: Option<Control>, answers: &form::Answers<'_>) -> Done {
    match control {
        Some(control @ Control { action: Action::Create(action), .. }) => {
            create::filled(call, action, &control, answers).await
        }
        _ => Err(Failure::outdated()),
    }
}

/// The values chosen in a menu.
fn picked(press: &discord::ComponentInteraction) -> &[String] {
    match &press.data.kind {
        discord::ComponentInteractionDataKind::StringSelect { values } => values,
        _ => &[],
    }
}

fn asks_for_push(reaction: &discord::Reaction, bot: discord::UserId) -> bool {
    let emoji = matches!(&reaction.emoji, discord::ReactionType::Unicode(name) if name.starts_with(roll::PUSH_EMOJI));
    emoji && reaction.user_id != Some(bot) && reaction.message_author_id.is_none_or(|author| author == bot)
}

async fn on_error(error: FrameworkError<'_, App, Failure>) {
    match error {
        FrameworkError::Command { error: Failure::NoReferee, ctx: poise::Context::Application(ctx), .. } => {
            campaign::claim_and_run_again(ctx).await;
        }
        FrameworkError::Command { error, ctx: poise::Context::Application(ctx), .. } => {
            error.report(&Call::of(ctx).await).await;
        }
        FrameworkError::CommandPanic { payload, ctx: poise::Context::Application(ctx), .. } => {
            Failure::Fault(format!("panic: {}", payload.unwrap_or_default())).report(&Call::of(ctx).await).await;
        }
        // A client may still hold the commands of another version of the bot.
        FrameworkError::CommandStructureMismatch { ctx, .. }
        | FrameworkError::ArgumentParse { ctx: poise::Context::Application(ctx), .. } => {
            Failure::outdated().report(&Call::of(ctx).await).await;
        }
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            Failure::outdated().report(&Call::of_command(framework.user_data, interaction)).await;
        }
        FrameworkError::EventHandler { error, .. } => error.log(),
        other => tracing::error!("{other}"),
    }
}
