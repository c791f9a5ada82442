//! One command, press, form or reaction, as a typed request.

use std::sync::Arc;

use poise::serenity_prelude::{
    self as serenity, AuthorizingIntegrationOwner, ChannelType, InteractionContext, Permissions,
};

use crate::{
    discord::{existing::ExistingMessage, sender::Exchange},
    engine::{Caller, ChannelId, DmKind, EventId, MemberRights, MessageId, Person, RoleId, Scope, UserId},
};

#[derive(Clone)]
pub struct DiscordEvent {
    pub caller: Caller,
    /// What the bot may do in the channel, where Discord says.
    pub permissions: Option<Permissions>,
    /// A reaction has none, and can't be answered.
    pub(super) exchange: Option<Arc<Exchange>>,
    /// The message whose control was used.
    pub source_message: Option<Arc<ExistingMessage>>,
    /// Not everyone in the channel may be able to open it.
    pub is_in_private_thread: bool,
    /// Its messages no longer come as the answer to it.
    pub(super) is_delayed: bool,
}

/// serenity's kinds of interaction have these fields in common, but no trait.
macro_rules! event {
    ($interaction:expr, $message:expr) => {
        event!(
            $interaction,
            $message,
            is_guest(&$interaction.authorizing_integration_owners.0),
            if $interaction.context == Some(InteractionContext::BotDm) { DmKind::WithBot } else { DmKind::Shared }
        )
    };
    ($interaction:expr, $message:expr, $guest:expr, $dm:expr) => {{
        let interaction = $interaction;
        let caller = Caller {
            parent: interaction.channel.as_ref().and_then(parent),
            guest: $guest,
            event: Some(EventId(interaction.id.get())),
            rights: Some(match &interaction.member {
                Some(member) => member_rights(member, interaction.guild_id),
                None => MemberRights { dm: $dm, ..MemberRights::default() },
            }),
            ..caller(
                person(&interaction.user, interaction.member.as_ref().and_then(|member| member.nick.as_deref())),
                interaction.guild_id,
                interaction.channel_id,
            )
        };
        let exchange = Some(Arc::new(Exchange::new(
            interaction.application_id,
            interaction.id,
            &interaction.token,
            caller.person.id,
        )));
        let source_message = $message.map(|message| Arc::new(ExistingMessage::of(message)));
        let is_in_private_thread =
            interaction.channel.as_ref().is_some_and(|channel| channel.kind == ChannelType::PrivateThread);
        let permissions = interaction.app_permissions;
        DiscordEvent { caller, permissions, exchange, source_message, is_in_private_thread, is_delayed: false }
    }};
}

impl DiscordEvent {
    pub fn of_command(command: &serenity::CommandInteraction) -> Self {
        event!(command, None)
    }

    pub fn of_press(press: &serenity::ComponentInteraction) -> Self {
        event!(press, Some(&*press.message))
    }

    pub fn of_form(form: &serenity::ModalInteraction) -> Self {
        // serenity drops how the bot is installed from a form, so it takes the lesser powers of a guest.
        let is_for_two = form.channel.as_ref().is_some_and(|channel| channel.kind == ChannelType::Private);
        let dm = if is_for_two { DmKind::Unknown } else { DmKind::Shared };
        event!(form, form.message.as_deref(), true, dm)
    }

    pub fn of_reaction(reaction: &serenity::Reaction) -> Self {
        let unnamed = || Person { id: UserId(reaction.user_id.map_or(0, Into::into)), name: String::new() };
        let who = reaction.member.as_ref().map_or_else(unnamed, |member| person(&member.user, member.nick.as_deref()));
        Self::without_interaction(caller(who, reaction.guild_id, reaction.channel_id))
    }

    pub const fn without_interaction(caller: Caller) -> Self {
        Self {
            caller,
            permissions: None,
            exchange: None,
            source_message: None,
            is_in_private_thread: false,
            is_delayed: false,
        }
    }

    /// For showing what an earlier start of the bot did not.
    pub fn after_restart(caller: Caller) -> Self {
        Self { is_delayed: true, ..Self::without_interaction(caller) }
    }

    /// The same, with its messages following the answer to a later event in its channel.
    pub fn through(&self, later: &Self) -> Self {
        let caller = Caller { guest: later.caller.guest, ..self.caller.clone() };
        Self { caller, source_message: None, is_delayed: true, ..later.clone() }
    }

    /// An interaction does not say what the bot may do in a thread's parent, or in its threads.
    pub fn in_channel(&self, channel: ChannelId) -> Self {
        let parent = Some(self.caller.campaign_channel()).filter(|&home| home != channel);
        Self::without_interaction(Caller { channel, parent, ..self.caller.clone() })
    }

    /// That of the interaction that its messages go through.
    pub fn event_id(&self) -> Option<EventId> {
        self.exchange.as_deref().map(Exchange::event_id)
    }

    /// The message whose control was used.
    pub fn source(&self) -> Option<MessageId> {
        self.source_message.as_ref().map(|message| message.id)
    }

    /// Whether the control that was used is on a message that only the presser sees.
    pub fn source_is_private(&self) -> bool {
        self.source_message.as_ref().is_some_and(|message| message.is_private)
    }

    pub const fn permission_to_post(&self) -> Permissions {
        if self.caller.parent.is_some() { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
    }

    /// Where Discord does not say, it is worth a try.
    pub fn may_attach(&self) -> bool {
        self.caller.is_in_dm() || self.permissions.is_none_or(|held| held.attach_files() || held.administrator())
    }

    /// Whether the bot can use the channel itself, beyond answering an interaction.
    pub fn may(&self, needed: Permissions) -> bool {
        !self.caller.guest
            && (self.caller.is_in_dm()
                || self.permissions.is_none_or(|held| held.contains(needed) || held.administrator()))
    }
}

fn is_guest(owners: &[AuthorizingIntegrationOwner]) -> bool {
    !owners.is_empty() && owners.iter().all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)))
}

pub fn person(user: &serenity::User, nick: Option<&str>) -> Person {
    Person { id: UserId(user.id.get()), name: nick.unwrap_or(user.display_name()).to_owned() }
}

pub fn member_rights(member: &serenity::Member, guild: Option<serenity::GuildId>) -> MemberRights {
    // Discord leaves out @everyone, whose id is the server's.
    let roles = member.roles.iter().map(|role| role.get()).chain(guild.map(Into::into));
    let held = member.permissions.unwrap_or_default();
    MemberRights {
        manages_server: held.manage_guild() || held.administrator(),
        is_administrator: held.administrator(),
        roles: roles.map(RoleId).collect(),
        dm: DmKind::Shared,
    }
}

fn caller(who: Person, guild: Option<serenity::GuildId>, channel: serenity::ChannelId) -> Caller {
    let channel = ChannelId(channel.get());
    let scope = guild.map_or(Scope::Dm(channel), |guild| Scope::Server(guild.get()));
    Caller {
        person: who,
        rights: None,
        scope,
        channel,
        parent: None,
        guest: false,
        campaign: None,
        event: None,
        prose: None,
    }
}

/// An ordinary channel's parent is its category, which does not count.
fn parent(channel: &serenity::PartialChannel) -> Option<ChannelId> {
    let thread =
        matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread);
    channel.parent_id.filter(|_| thread).map(|parent| ChannelId(parent.get()))
}

impl From<serenity::MessageId> for MessageId {
    fn from(id: serenity::MessageId) -> Self {
        Self(id.get())
    }
}
