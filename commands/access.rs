//! What a member may do, where the event does not say: which other channels they can open, and whether they manage the server.

use std::{
    collections::HashMap,
    num::NonZeroU64,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use poise::serenity_prelude::{
    self as discord, ChannelType, PermissionOverwrite, PermissionOverwriteType, Permissions, Route,
};
use serde::{Deserialize, de::IgnoredAny};

use super::{Call, Failure, message::Reply, text::count};
use crate::table::{
    ChannelId, RoleId, Scope, Seat, Standing,
    history::{self, Channels},
};

const TO_READ: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);
/// Requests about single threads, for one command. Those past it count as closed.
const MAX_LOOKUPS: usize = 300;
/// Too many refused requests get the host's address banned, so a channel that we can't see is not asked for again soon.
const REFUSAL_KEPT: Duration = Duration::from_secs(10 * 60);
const THREADS_KEPT: usize = 20_000;

/// Of the channels in which a campaign has history.
pub struct Access {
    pub open: Channels,
    closed: usize,
}

#[derive(Deserialize)]
struct Role {
    id: discord::RoleId,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct Channel {
    id: discord::ChannelId,
    #[serde(default)]
    permission_overwrites: Vec<PermissionOverwrite>,
}

#[derive(Clone, Copy, Deserialize)]
struct Thread {
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<discord::ChannelId>,
}

/// A thread's parent and kind never change. `None` is for a channel that is gone, or that the bot can't see.
#[derive(Default)]
pub struct KnownThreads(Mutex<HashMap<ChannelId, (Option<Thread>, Instant)>>);

impl KnownThreads {
    fn get(&self, id: ChannelId) -> Option<Option<Thread>> {
        let &(thread, since) = self.0.lock().unwrap_or_else(PoisonError::into_inner).get(&id)?;
        (thread.is_some() || since.elapsed() < REFUSAL_KEPT).then_some(thread)
    }

    fn note(&self, id: ChannelId, thread: Option<Thread>) {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= THREADS_KEPT {
            known.clear();
        }
        known.insert(id, (thread, Instant::now()));
    }
}

struct Member<'a> {
    server: discord::GuildId,
    user: discord::UserId,
    /// With @everyone, whose id is the server's.
    roles: &'a [RoleId],
}

impl Member<'_> {
    fn has(&self, role: discord::RoleId) -> bool {
        self.roles.contains(&RoleId(role.get()))
    }

    /// The overwrites apply in three steps: for everyone, for all their roles together, and for them alone.
    fn permissions(&self, roles: &[Role], channel: &Channel) -> Permissions {
        let step = |overwrite: &PermissionOverwrite| match overwrite.kind {
            PermissionOverwriteType::Role(role) if role == self.server.everyone_role() => Some(0),
            PermissionOverwriteType::Role(role) if self.has(role) => Some(1),
            PermissionOverwriteType::Member(user) if user == self.user => Some(2),
            _ => None,
        };
        let held: Permissions = roles.iter().filter(|role| self.has(role.id)).map(|role| role.permissions).collect();
        (0..3).fold(held, |held, now| {
            let overwrites = || channel.permission_overwrites.iter().filter(|overwrite| step(overwrite) == Some(now));
            let denied: Permissions = overwrites().map(|overwrite| overwrite.deny).collect();
            let allowed: Permissions = overwrites().map(|overwrite| overwrite.allow).collect();
            held - denied | allowed
        })
    }

    async fn open_among(&self, call: &Call<'_>, wanted: &Channels) -> Result<Channels, Failure> {
        let sender = &call.app.sender;
        let guild_id = self.server;
        let roles: Vec<Role> = sender.get(Route::GuildRoles { guild_id }).await?.unwrap_or_default();
        let listed: Vec<Channel> = sender.get(Route::GuildChannels { guild_id }).await?.unwrap_or_default();
        let held: HashMap<discord::ChannelId, Permissions> =
            listed.iter().map(|channel| (channel.id, self.permissions(&roles, channel))).collect();
        let mut open = Channels::new();
        let mut lookups = 0..MAX_LOOKUPS;
        for &id in wanted.iter().rev() {
            let Some(channel_id) = NonZeroU64::new(id.0).map(discord::ChannelId::from) else { continue };
            if let Some(held) = held.get(&channel_id) {
                open.extend(held.contains(TO_READ).then_some(id));
                continue;
            }
            if call.app.threads.get(id).is_none() && lookups.next().is_some() {
                call.app.threads.note(id, sender.get(Route::Channel { channel_id }).await?);
            }
            let Some(Thread { kind, parent_id: Some(parent) }) = call.app.threads.get(id).flatten() else { continue };
            let Some(held) = held.get(&parent).filter(|held| held.contains(TO_READ)) else { continue };
            let is_open = match kind {
                ChannelType::PublicThread | ChannelType::NewsThread => true,
                ChannelType::PrivateThread if held.manage_threads() => true,
                ChannelType::PrivateThread if lookups.next().is_some() => {
                    let route = Route::ChannelThreadMember { channel_id, user_id: self.user };
                    sender.get::<IgnoredAny>(route).await?.is_some()
                }
                _ => false,
            };
            open.extend(is_open.then_some(id));
        }
        Ok(open)
    }
}

/// What a member who reacted may do in the server. The event gives only their roles.
pub async fn standing_of(
    call: &Call<'_>,
    member: &discord::Member,
    guild_id: discord::GuildId,
) -> Result<Standing, Failure> {
    #[derive(Deserialize)]
    struct Server {
        owner_id: discord::UserId,
        roles: Vec<Role>,
    }
    let server: Option<Server> = call.app.sender.get(Route::Guild { guild_id }).await?;
    let is_held = |role: &&Role| role.id == guild_id.everyone_role() || member.roles.contains(&role.id);
    let held = server.map(|server| match server.owner_id == member.user.id {
        true => Permissions::all(),
        false => server.roles.iter().filter(is_held).map(|role| role.permissions).collect(),
    });
    let mut member = member.clone();
    member.permissions = held;
    Ok(super::call::standing(&member, Some(guild_id)))
}

impl Access {
    pub fn here(call: &Call<'_>) -> Self {
        Self { open: Channels::from([call.seat.channel]), closed: 0 }
    }

    /// For the seat's campaign. It takes Manage Server.
    pub async fn find(call: &Call<'_>, seat: &Seat) -> Result<Self, Failure> {
        let all = call.app.table.act(seat, |tx| Box::pin(history::channels(tx))).await?;
        let known = [Some(seat.channel), seat.parent, Some(ChannelId::ELSEWHERE)];
        let (mut open, others): (Channels, Channels) =
            all.iter().partition(|&&channel| seat.is_in_dm() || known.contains(&Some(channel)));
        match (&seat.standing, seat.scope) {
            (Some(Standing { is_administrator: true, .. }), _) => open.extend(others),
            (Some(Standing { roles, .. }), Scope::Server(server)) if !seat.guest && !others.is_empty() => {
                let member = Member { server: server.into(), user: seat.who.id.0.into(), roles };
                open.extend(member.open_among(call, &others).await?);
            }
            _ => {}
        }
        Ok(Self { closed: all.len() - open.len(), open })
    }

    /// Adds a line to a reply that had to leave channels out.
    pub fn noted_on(&self, mut reply: Reply) -> Reply {
        if self.closed > 0 {
            let channels = count(self.closed as u32, "channel", "channels");
            reply.content += &format!(
                "\nLeft out: the rolls in {channels} that you can't open, or that I can't see. An administrator gets all."
            );
        }
        reply
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_later_step_of_overwrites_beats_an_earlier_one() {
        let (server, gm, other, user) = (1, 2, 3, 4);
        let member = Member { server: server.into(), user: user.into(), roles: &[RoleId(server), RoleId(gm)] };
        let sees = |granted_to: u64, overwrites: &[(u64, bool)]| {
            let roles = [Role { id: granted_to.into(), permissions: TO_READ }];
            let overwrite = |&(id, allowed): &(u64, bool)| {
                let [allow, deny] = if allowed { ["1024", "0"] } else { ["0", "1024"] };
                json!({ "id": id.to_string(), "type": u8::from(id == user), "allow": allow, "deny": deny })
            };
            let channel =
                json!({ "id": "9", "permission_overwrites": Vec::from_iter(overwrites.iter().map(overwrite)) });
            member.permissions(&roles, &serde_json::from_value(channel).unwrap()).contains(TO_READ)
        };
        assert!(sees(server, &[]) && sees(gm, &[(other, false)]));
        assert!(!sees(other, &[]) && !sees(server, &[(server, false), (other, true)]));
        assert!(sees(server, &[(gm, true), (server, false)]) && sees(server, &[(user, true), (gm, false)]));
        assert!(!sees(server, &[(user, false), (gm, true)]) && !sees(server, &[(gm, false), (server, true)]));
    }
}
