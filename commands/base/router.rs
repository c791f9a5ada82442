//! Brings each event to the feature that has registered for it, once it has passed the rate limit.

use poise::{
    FrameworkError,
    serenity_prelude::{
        self as serenity, Client, Framework, FullEvent, InstallationContext, Interaction, InteractionContext,
        async_trait,
    },
};

use super::{
    Actions, App, Call, Context, Done, Failure, Feature, Handled, ReactionHandler, Response, feature::Input,
    refresh::report,
};
use crate::{
    discord::{control::Control, event::Event, form, message::Reply, text::bold},
    table::{AccessRefusal, Id, UserId, campaign},
};

const OUTDATED_BUTTON: &str =
    "That button is from an older version of the bot, so it did nothing. This is how things stand:";

pub fn framework_options() -> poise::FrameworkOptions<App, Failure> {
    let mut commands = Vec::from_iter(Feature::all().flat_map(|feature| feature.commands).map(|command| command()));
    commands.sort_by(|one, other| one.name.cmp(&other.name));
    for command in &mut commands {
        command.install_context = Some(vec![InstallationContext::Guild, InstallationContext::User]);
        command.interaction_context =
            Some(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel]);
    }
    poise::FrameworkOptions {
        commands,
        // poise shows it commands too, which need not pay for the router's large future.
        event_handler: |framework, event| match event {
            FullEvent::InteractionCreate { interaction: Interaction::Command(_) | Interaction::Autocomplete(_) } => {
                Box::pin(async { Ok(()) })
            }
            _ => Box::pin(route(framework.user_data, event)),
        },
        on_error: |error| Box::pin(on_error(error)),
        initialize_owners: false,
        prefix_options: poise::PrefixFrameworkOptions { mention_as_prefix: false, ..Default::default() },
        ..Default::default()
    }
}

async fn route(app: &App, event: &FullEvent) -> Done {
    let (event, id, input) = match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
            let picked = match &press.data.kind {
                serenity::ComponentInteractionDataKind::StringSelect { values } => &values[..],
                _ => &[],
            };
            (Event::of_press(press), &press.data.custom_id, Input::Press(picked))
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            (Event::of_form(form), &form.data.custom_id, Input::Form(form::answers(form)))
        }
        FullEvent::ReactionAdd { add_reaction: reaction } if let Some(handler) = reaction_handler(app, reaction) => {
            // A reaction can't be answered, so a refusal goes unsaid.
            let mut call = Call { app, event: Event::of_reaction(reaction) };
            let response = (handler.handle)(&mut call, reaction).await?;
            return call.respond(response).await;
        }
        _ => return Ok(()),
    };
    let mut call = Call { app, event };
    let control = Control::parse(id);
    call.seat.campaign = control.map(|control| control.campaign);
    let done = async { call.respond(handle(&call, control.ok_or_else(Failure::outdated)?, input).await?).await };
    if let Err(failure) = done.await {
        report(&call, failure).await;
    }
    Ok(())
}

async fn handle(
    call: &Call<'_>,
    Control { action, campaign, record, step }: Control<&str>,
    input: Input<'_>,
) -> Handled {
    match Actions::find(action) {
        Some((action, actions)) => (actions.handle)(call, Control { action, campaign, record, step }, input).await,
        None => current_message(call, record).await,
    }
}

/// No two records of a campaign share an id, so at most one feature knows it.
async fn current_message(call: &Call<'_>, record: Id) -> Handled {
    for current in Vec::from_iter(Feature::all().filter_map(|feature| feature.current)) {
        if let Ok(reply) = call.act(|tx| current(tx, record)).await {
            return Ok(Response::send(Reply::private(OUTDATED_BUTTON)).and(Reply {
                pings: Vec::new(),
                private: true,
                ..reply
            }));
        }
    }
    Err(Failure::outdated())
}

fn reaction_handler(app: &App, reaction: &serenity::Reaction) -> Option<&'static ReactionHandler> {
    let serenity::ReactionType::Unicode(emoji) = &reaction.emoji else { return None };
    let is_for_us =
        reaction.user_id != Some(app.bot) && reaction.message_author_id.is_none_or(|author| author == app.bot);
    Feature::all().flat_map(|feature| &feature.reaction).find(|handler| is_for_us && emoji.starts_with(handler.emoji))
}

async fn on_error(error: FrameworkError<'_, App, Failure>) {
    match error {
        FrameworkError::Command { error, ctx: poise::Context::Application(ctx), .. } => match error.refusal() {
            Some(AccessRefusal::NoReferee) => claim_and_run_again(ctx).await,
            _ => report(&Call::of(ctx).await, error).await,
        },
        FrameworkError::CommandPanic { payload, ctx: poise::Context::Application(ctx), .. } => {
            report(&Call::of(ctx).await, Failure::Fault(format!("panic: {}", payload.unwrap_or_default()))).await;
        }
        // A client may still hold the commands of another version of the bot.
        FrameworkError::CommandStructureMismatch { ctx, .. }
        | FrameworkError::ArgumentParse { ctx: poise::Context::Application(ctx), .. } => {
            report(&Call::of(ctx).await, Failure::outdated()).await;
        }
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            report(&Call { app: framework.user_data, event: Event::of_command(interaction) }, Failure::outdated())
                .await;
        }
        FrameworkError::EventHandler { error, .. } => error.log(),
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
    let news = Reply::public(format!(
        "{} is now the referee here, as the first to use a referee's command, and can name others with \
         `/campaign referee`.",
        bold(&call.seat.who.name)
    ));
    _ = call.respond(claimed.then_some(news)).await.inspect_err(Failure::log);
}

/// Whether the event is within its user's rate limit. One that is not is told so, if it can be.
async fn admit(app: &App, event: &FullEvent) -> bool {
    let action = |user: serenity::UserId| app.pace.check_action(UserId(user.get())).err();
    let refused = match event {
        FullEvent::InteractionCreate { interaction } => match interaction {
            Interaction::Command(command) => action(command.user.id).map(|why| (why, Event::of_command(command))),
            Interaction::Component(press) => action(press.user.id).map(|why| (why, Event::of_press(press))),
            Interaction::Modal(form) => action(form.user.id).map(|why| (why, Event::of_form(form))),
            Interaction::Autocomplete(typing) => {
                return app.pace.check_suggestion(UserId(typing.user.id.get())).is_ok();
            }
            _ => None,
        },
        // Other reactions cost nothing, and are none of the bot's business.
        FullEvent::ReactionAdd { add_reaction: reaction } if reaction_handler(app, reaction).is_some() => {
            return reaction.user_id.and_then(action).is_none();
        }
        _ => None,
    };
    let Some((why, event)) = refused else { return true };
    // Boxed, or every event would carry room for it.
    Box::pin(async move { report(&Call { app, event }, why.into()).await }).await;
    false
}

/// poise's own check would miss buttons, and count a subcommand twice.
pub struct Paced(pub poise::Framework<App, Failure>);

#[async_trait]
impl Framework for Paced {
    async fn init(&mut self, client: &Client) {
        self.0.init(client).await;
    }

    async fn dispatch(&self, ctx: serenity::Context, event: FullEvent) {
        // It is this event that makes the app.
        if matches!(event, FullEvent::Ready { .. }) || admit(self.0.user_data().await, &event).await {
            self.0.dispatch(ctx, event).await;
        }
    }
}
