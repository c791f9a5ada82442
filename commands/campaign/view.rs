//! A campaign's settings, referees and permissions as messages.

use poise::serenity_prelude::Permissions;

use super::options;
use crate::{
    discord::{
        event::DiscordEvent,
        message::{Card, Reply},
        text::{bold, channel_link, code, escape, join, mention},
    },
    engine::{
        Refusal,
        directory::CampaignDirectory,
        quota::{MEGABYTE, QuotaExceeded, RetentionPolicy},
    },
    i18n::t,
    table::{AccessRefusal, Caller, CampaignId, CampaignSettings, DmKind, Pace, Referee, campaign::CampaignRefusal},
};

/// How long Discord lets a bot edit its answer to a command.
const TOKEN_MINUTES: u32 = 15;

/// A line for each permission that the bot lacks in the channel.
fn missing_permissions(event: &DiscordEvent) -> Vec<String> {
    let lines = [
        (Permissions::VIEW_CHANNEL, t!(campaign_missing_view_channel)),
        (Permissions::EMBED_LINKS, t!(campaign_missing_embed_links)),
        (Permissions::ATTACH_FILES, t!(campaign_missing_attach_files)),
        (Permissions::READ_MESSAGE_HISTORY, t!(campaign_missing_read_history)),
        (Permissions::ADD_REACTIONS, t!(campaign_missing_add_reactions)),
        (event.permission_to_post(), t!(campaign_missing_send_messages, in_thread = event.caller.parent.is_some())),
    ];
    lines.into_iter().filter(|(permission, _)| !event.may(*permission)).map(|(_, line)| line).collect()
}

fn referee_line(caller: &Caller, settings: &CampaignSettings) -> String {
    let given = match caller.rights.as_ref().map(|standing| standing.dm) {
        _ if !caller.is_in_dm() => Some(t!(campaign_referees_managers)),
        Some(DmKind::WithBot) => Some(t!(campaign_referees_you)),
        _ => settings.referees.is_empty().then(|| t!(campaign_referees_first_user)),
    };
    let named = settings.referees.iter().map(|referee| match referee {
        Referee::User(user) => mention(*user),
        Referee::Role(role) => format!("<@&{role}>"),
    });
    t!(campaign_referees, referees = join(named.chain(given), ", "))
}

fn settings_lines(caller: &Caller, settings: &CampaignSettings) -> Vec<String> {
    let mut lines = vec![
        t!(campaign_setting_reaction, on = settings.offer_reaction),
        t!(campaign_setting_odds, on = !settings.hide_odds),
        t!(campaign_setting_actions, on = !settings.ignore_actions),
        t!(campaign_setting_starter, extent = <&str>::from(settings.starter)),
        t!(campaign_setting_language, language = crate::i18n::name_of(settings.language)),
    ];
    if caller.is_alone_with_bot() {
        lines.push(t!(campaign_setting_pace_alone));
    } else {
        lines.push(t!(campaign_setting_pace, is_by_post = settings.pace == Pace::Post));
        lines.push(t!(campaign_setting_reminder, hours = settings.reminder_hours.unwrap_or(0)));
    }
    lines
}
pub fn show(
    caller: &Caller,
    directory: &CampaignDirectory,
    id: CampaignId,
    settings: &CampaignSettings,
    keeping: RetentionPolicy,
) -> Reply {
    let title =
        directory.names.get(&id).map_or_else(|| t!(campaign_title_own), |name| t!(campaign_title, name = escape(name)));
    let mut lines =
        vec![referee_line(caller, settings), t!(campaign_rules, preset = options::preset_name(settings.rules))];
    lines.push(morale(settings));
    lines.extend(settings_lines(caller, settings));
    lines.push(rolls_kept(keeping));
    if directory.names.len() > 1 && caller.manages_server() && !caller.guest {
        lines.push(t!(campaign_others, names = join(directory.names.values().map(|name| escape(name)), ", ")));
    }
    let footer = t!(campaign_footer);
    Reply::from(Card { footer, ..Card::new(title, lines) }).privately(true)
}

fn rolls_kept(keeping: RetentionPolicy) -> String {
    match (keeping.days, keeping.history_bytes.map(|bytes| bytes / MEGABYTE)) {
        (None, None) => t!(campaign_rolls_kept_forever),
        (Some(days), None) => t!(campaign_rolls_kept_by_age, days),
        (None, Some(megabytes)) => t!(campaign_rolls_kept_by_size, megabytes),
        (Some(days), Some(megabytes)) => t!(campaign_rolls_kept_by_age_and_size, days, megabytes),
    }
}

pub fn morale(settings: &CampaignSettings) -> String {
    match settings.morale {
        Some(rating) => t!(campaign_morale, rating = rating.to_string()),
        None => t!(campaign_no_morale),
    }
}

/// A warning, if reminders are on and can't be posted in the channel.
fn reminders_fail(event: &DiscordEvent, settings: &CampaignSettings, is_closed_thread: bool) -> Option<String> {
    let may_post = event.may(Permissions::VIEW_CHANNEL | event.permission_to_post()) && !is_closed_thread;
    (settings.reminder_hours.is_some() && !may_post).then(|| t!(campaign_check_no_reminders))
}

pub fn settings(event: &DiscordEvent, settings: &CampaignSettings) -> Reply {
    Reply::public(join(
        settings_lines(&event.caller, settings).into_iter().chain(reminders_fail(event, settings, false)),
        "\n",
    ))
}

pub fn referees(caller: &Caller, settings: &CampaignSettings, changed: bool) -> Reply {
    let hint = (!changed).then(|| t!(campaign_referees_hint));
    Reply::public(join([referee_line(caller, settings)].into_iter().chain(hint), "\n")).privately(!changed)
}

pub fn created(name: &str) -> Reply {
    let command = code(&format!("/campaign use name:{name}"));
    Reply::public(t!(campaign_created, name = bold(name), command))
}

pub fn tied(caller: &Caller, name: &str) -> Reply {
    Reply::public(t!(campaign_tied, channel = channel_link(caller.campaign_channel()), name = bold(name)))
}

pub fn check(event: &DiscordEvent, settings: &CampaignSettings, is_closed_thread: bool) -> Reply {
    let reminders = reminders_fail(event, settings, is_closed_thread);
    if event.caller.guest {
        let guest = t!(campaign_check_user_installed, minutes = TOKEN_MINUTES);
        return Reply::private(join([guest].into_iter().chain(reminders), "\n"));
    }
    let mut lines = missing_permissions(event);
    lines.extend(reminders);
    lines.push(if is_closed_thread {
        t!(campaign_check_private_thread, minutes = TOKEN_MINUTES)
    } else if lines.is_empty() {
        t!(campaign_check_fine)
    } else {
        t!(campaign_check_grant)
    });
    Reply::private(lines.join("\n"))
}

impl Refusal for QuotaExceeded {
    fn explain(&self) -> String {
        let QuotaExceeded(megabytes) = self;
        t!(campaign_full, megabytes)
    }
}

impl Refusal for CampaignRefusal {
    fn explain(&self) -> String {
        match self {
            Self::OwnCampaign => {
                t!(campaign_own_campaign)
            }
            Self::NoSuchValue { rule, value } => {
                let values = join(rule.values().into_iter().map(code), ", ");
                t!(campaign_no_such_value, rule = rule.to_string(), value = code(value), values)
            }
            Self::TooManyReferees { limit } => {
                t!(campaign_too_many_referees, limit)
            }
            Self::TooManyAway { limit } => t!(post_too_many_away, limit),
            Self::TooManyTies { limit } => {
                t!(campaign_too_many_ties, limit)
            }
        }
    }
}

impl Refusal for AccessRefusal {
    fn explain(&self) -> String {
        match self {
            Self::RefereesOnly => t!(campaign_referees_only),
            Self::NoReferee => {
                t!(campaign_no_referee)
            }
            Self::ManagersOnly => t!(campaign_managers_only),
        }
    }
}
