//! What a member may do, where the event does not say: which other channels they can open, and whether they manage the server.

use std::{
    collections::{BTreeSet, HashMap},
    num::{NonZeroU64, NonZeroUsize},
    time::{Duration, Instant},
};

use lru::LruCache;
use parking_lot::Mutex;
use poise::serenity_prelude::{
    self as serenity, ChannelType, PermissionOverwrite, PermissionOverwriteType, Permissions, Route,
};
use serde::{Deserialize, de::IgnoredAny};

use crate::{
    discord::sender::{LookupError, Sender},
    engine::{Caller, ChannelId, MemberRights, RoleId, Scope},
};

const TO_READ: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);
/// Requests about single threads, for one command. Those past it count as closed.
const MAX_LOOKUPS: usize = 300;
/// Too many refused requests get the host's address banned, so a channel that we can't see is not asked for again soon.
const REFUSAL_KEPT: Duration = Duration::from_secs(10 * 60);
const THREADS_KEPT: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();

type ChannelIds = BTreeSet<ChannelId>;

#[derive(Deserialize)]
struct RolePermissions {
    id: serenity::RoleId,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct ChannelOverwrites {
    id: serenity::ChannelId,
    #[serde(default)]
    permission_overwrites: Vec<PermissionOverwrite>,
}

#[derive(Clone, Copy, Deserialize)]
struct ThreadParent {
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<serenity::ChannelId>,
}

/// A thread's parent and kind never change. `None` is for a channel that is gone, or that the bot can't see.
pub struct KnownThreads(Mutex<LruCache<ChannelId, (Option<ThreadParent>, Instant)>>);

impl Default for KnownThreads {
    fn default() -> Self {
        Self(Mutex::new(LruCache::sparse(THREADS_KEPT)))
    }
}

impl KnownThreads {
    fn get(&self, id: ChannelId) -> Option<Option<ThreadParent>> {
        let &(thread, since) = self.0.lock().get(&id)?;
        (thread.is_some() || since.elapsed() < REFUSAL_KEPT).then_some(thread)
    }

    fn note(&self, id: ChannelId, thread: Option<ThreadParent>) {
        self.0.lock().put(id, (thread, Instant::now()));
    }
}

struct ServerMember<'a> {
    server: serenity::GuildId,
    user: serenity::UserId,
    /// With @everyone, whose id is the server's.
    roles: &'a [RoleId],
}

impl ServerMember<'_> {
    fn has(&self, role: serenity::RoleId) -> bool {
        self.roles.contains(&RoleId(role.get()))
    }

    /// The overwrites apply in three steps: for everyone, for all their roles together, and for them alone.
    fn permissions(&self, roles: &[RolePermissions], channel: &ChannelOverwrites) -> Permissions {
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
            (held - denied) | allowed
        })
    }

    async fn open_among(
        &self,
        sender: &Sender,
        threads: &KnownThreads,
        wanted: &ChannelIds,
    ) -> Result<ChannelIds, LookupError> {
        let guild_id = self.server;
        let roles: Vec<RolePermissions> = sender.get(Route::GuildRoles { guild_id }).await?.unwrap_or_default();
        let listed: Vec<ChannelOverwrites> = sender.get(Route::GuildChannels { guild_id }).await?.unwrap_or_default();
        let held: HashMap<serenity::ChannelId, Permissions> =
            listed.iter().map(|channel| (channel.id, self.permissions(&roles, channel))).collect();
        let mut open = ChannelIds::new();
        let mut lookups = 0..MAX_LOOKUPS;
        for &id in wanted.iter().rev() {
            let Some(channel_id) = NonZeroU64::new(id.0).map(serenity::ChannelId::from) else { continue };
            if let Some(held) = held.get(&channel_id) {
                open.extend(held.contains(TO_READ).then_some(id));
                continue;
            }
            if threads.get(id).is_none() && lookups.next().is_some() {
                threads.note(id, sender.get(Route::Channel { channel_id }).await?);
            }
            let Some(ThreadParent { kind, parent_id: Some(parent) }) = threads.get(id).flatten() else { continue };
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
pub async fn member_rights(
    sender: &Sender,
    member: &serenity::Member,
    guild_id: serenity::GuildId,
) -> Result<MemberRights, LookupError> {
    #[derive(Deserialize)]
    struct Server {
        owner_id: serenity::UserId,
        roles: Vec<RolePermissions>,
    }
    let server: Option<Server> = sender.get(Route::Guild { guild_id }).await?;
    let is_held = |role: &&RolePermissions| role.id == guild_id.everyone_role() || member.roles.contains(&role.id);
    let held = server.map(|server| match server.owner_id == member.user.id {
        true => Permissions::all(),
        false => server.roles.iter().filter(is_held).map(|role| role.permissions).collect(),
    });
    let mut member = member.clone();
    member.permissions = held;
    Ok(super::event::member_rights(&member, Some(guild_id)))
}

/// Which of these channels the caller can open, as far as the bot can tell.
pub async fn open_channels(
    sender: &Sender,
    threads: &KnownThreads,
    caller: &Caller,
    all: &ChannelIds,
) -> Result<ChannelIds, LookupError> {
    let known = [Some(caller.channel), caller.parent, Some(ChannelId::ELSEWHERE)];
    let (mut open, others): (ChannelIds, ChannelIds) =
        all.iter().partition(|&&channel| caller.is_in_dm() || known.contains(&Some(channel)));
    match (&caller.rights, caller.scope) {
        (Some(MemberRights { is_administrator: true, .. }), _) => open.extend(others),
        (Some(MemberRights { roles, .. }), Scope::Server(server)) if !caller.guest && !others.is_empty() => {
            let member = ServerMember { server: server.into(), user: caller.person.id.0.into(), roles };
            open.extend(member.open_among(sender, threads, &others).await?);
        }
        _ => {}
    }
    Ok(open)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_later_step_of_overwrites_beats_an_earlier_one() {
        let server = 1;
        let gm = 2;
        let other = 3;
        let user = 4;
        let member = ServerMember { server: server.into(), user: user.into(), roles: &[RoleId(server), RoleId(gm)] };
        let sees = |granted_to: u64, overwrites: &[(u64, bool)]| {
            let roles = [RolePermissions { id: granted_to.into(), permissions: TO_READ }];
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
