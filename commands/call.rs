//! One command, press, form or reaction, as a typed request.

use std::{sync::Arc, time::Duration};

use poise::serenity_prelude::{
    self as discord, AuthorizingIntegrationOwner, ChannelType, InteractionContext, Permissions,
};

use super::{App, Context, Control, Failure, reply::Exchange};
use crate::table::{Action, ChannelId, DmKind, EventId, MessageId, Person, RoleId, Scope, Seat, Standing, Tx, UserId};

/// Discord allows three seconds for the first answer.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

pub struct Call<'a> {
    pub app: &'a App,
    pub seat: Seat,
    /// What the bot may do in the channel, where Discord says.
    pub permissions: Option<Permissions>,
    /// A reaction has none, and can't be answered.
    pub exchange: Option<Arc<Exchange>>,
}

/// serenity's kinds of interaction have these fields in common, but no trait.
macro_rules! call {
    ($app:expr, $interaction:expr, $message:expr) => {
        call!(
            $app,
            $interaction,
            $message,
            is_guest(&$interaction.authorizing_integration_owners.0),
            if $interaction.context == Some(InteractionContext::BotDm) { DmKind::WithBot } else { DmKind::Shared }
        )
    };
    ($app:expr, $interaction:expr, $message:expr, $guest:expr, $dm:expr) => {{
        let it = $interaction;
        let seat = Seat {
            parent: it.channel.as_ref().and_then(parent),
            guest: $guest,
            event: Some(EventId(it.id.get())),
            standing: Some(match &it.member {
                Some(member) => standing(member, it.guild_id),
                None => Standing { dm: $dm, ..Standing::default() },
            }),
            ..seat(
                person(&it.user, it.member.as_ref().and_then(|member| member.nick.as_deref())),
                it.guild_id,
                it.channel_id,
            )
        };
        let exchange = Exchange::new(it.application_id, it.id, &it.token, $message);
        Call { app: $app, seat, permissions: it.app_permissions, exchange: Some(Arc::new(exchange)) }
    }};
}

impl<'a> Call<'a> {
    /// A command and its error handler share one exchange, so that it is acknowledged once.
    pub async fn of(ctx: Context<'a>) -> Self {
        let mut call = Self::of_command(ctx.framework.user_data, ctx.interaction);
        let mut shared = ctx.invocation_data.lock().await;
        match shared.downcast_ref::<Option<Arc<Exchange>>>() {
            Some(exchange) => call.exchange.clone_from(exchange),
            None => *shared = Box::new(call.exchange.clone()),
        }
        call
    }

    pub fn of_command(app: &'a App, command: &discord::CommandInteraction) -> Self {
        call!(app, command, None)
    }

    pub fn of_press(app: &'a App, press: &discord::ComponentInteraction, control: Option<&Control>) -> Self {
        let mut call = call!(app, press, Some(&*press.message));
        call.seat.campaign = control.map(|control| control.campaign);
        call
    }

    pub fn of_form(app: &'a App, form: &discord::ModalInteraction, control: Option<&Control>) -> Self {
        // serenity drops how the bot is installed from a form, so it takes the lesser powers of a guest.
        let is_for_two = form.channel.as_ref().is_some_and(|channel| channel.kind == ChannelType::Private);
        let dm = if is_for_two { DmKind::Unknown } else { DmKind::Shared };
        let mut call = call!(app, form, form.message.as_deref(), true, dm);
        call.seat.campaign = control.map(|control| control.campaign);
        call
    }

    pub fn of_reaction(app: &'a App, reaction: &discord::Reaction) -> Self {
        let unnamed = || Person { id: UserId(reaction.user_id.map_or(0, Into::into)), name: String::new() };
        let who = reaction.member.as_ref().map_or_else(unnamed, |member| person(&member.user, member.nick.as_deref()));
        Self { app, seat: seat(who, reaction.guild_id, reaction.channel_id), permissions: None, exchange: None }
    }

    /// Runs an action at the table, and defers the answer if that is slow.
    pub async fn act<'b, T>(&'b self, action: impl for<'t> Fn(&'t mut Tx<'b>) -> Action<'t, T>) -> Result<T, Failure> {
        Ok(self.patiently(self.app.table.act(&self.seat, action)).await?)
    }

    /// The seat for what follows this event's own action, whose receipt is already written.
    pub fn later(&self) -> Seat {
        Seat { event: None, ..self.seat.clone() }
    }

    /// Runs an action that follows the answer, or that must not be deferred.
    pub async fn quietly<'b, T>(
        &'b self,
        seat: &'b Seat,
        action: impl for<'t> Fn(&'t mut Tx<'b>) -> Action<'t, T>,
    ) -> Option<T> {
        self.app.table.act(seat, action).await.map_err(Failure::from).inspect_err(Failure::log).ok()
    }

    pub async fn patiently<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        let since = self.exchange.as_ref().map_or(Duration::ZERO, |exchange| exchange.received.elapsed());
        match tokio::time::timeout(DEFER_AFTER.saturating_sub(since), &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, self.defer()).0,
        }
    }

    /// Whether the bot can use the channel itself, beyond answering an interaction.
    pub fn may(&self, needed: Permissions) -> bool {
        !self.seat.guest
            && (self.seat.is_in_dm()
                || self.permissions.is_none_or(|held| held.contains(needed) || held.administrator()))
    }
}

fn is_guest(owners: &[AuthorizingIntegrationOwner]) -> bool {
    !owners.is_empty() && owners.iter().all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)))
}

pub fn person(user: &discord::User, nick: Option<&str>) -> Person {
    Person { id: UserId(user.id.get()), name: nick.unwrap_or(user.display_name()).to_owned() }
}

pub fn standing(member: &discord::Member, guild: Option<discord::GuildId>) -> Standing {
    // Discord leaves out @everyone, whose id is the server's.
    let roles = member.roles.iter().map(|role| role.get()).chain(guild.map(Into::into));
    let held = member.permissions.unwrap_or_default();
    Standing {
        manages_server: held.manage_guild() || held.administrator(),
        is_administrator: held.administrator(),
        roles: roles.map(RoleId).collect(),
        dm: DmKind::Shared,
    }
}

fn seat(who: Person, guild: Option<discord::GuildId>, channel: discord::ChannelId) -> Seat {
    let channel = ChannelId(channel.get());
    let scope = guild.map_or(Scope::Dm(channel), |guild| Scope::Server(guild.get()));
    Seat { who, standing: None, scope, channel, parent: None, guest: false, campaign: None, event: None }
}

/// An ordinary channel's parent is its category, which does not count.
fn parent(channel: &discord::PartialChannel) -> Option<ChannelId> {
    let thread =
        matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread);
    channel.parent_id.filter(|_| thread).map(|parent| ChannelId(parent.get()))
}

impl From<discord::MessageId> for MessageId {
    fn from(id: discord::MessageId) -> Self {
        Self(id.get())
    }
}
