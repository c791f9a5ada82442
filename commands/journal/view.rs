//! The journal as messages and as Markdown.

use time::OffsetDateTime;

use super::JournalAction;
use crate::{
    commands::{oracle, shared::travel},
    discord::{
        control::Control,
        message::{Button, Card, Menu, Reply, split_lines},
        text::{bold, clip, dotted, escape, escape_entry},
    },
    engine::Refusal,
    i18n::t,
    limits::{JOURNAL_FILE_BYTES, JOURNAL_NOTE_CHARS},
    table::{
        CampaignId, JournalItemId,
        journal::{FightEnding, JournalContent, JournalItem, JournalRefusal},
    },
};

const FIGHT_LINE_CHARS: usize = 500;
const FIGHT_CHARS: usize = 4000;

pub struct JournalPage {
    pub campaign: CampaignId,
    /// Oldest first. Each says whether the reader may remove it.
    pub items: Vec<(JournalItem, bool)>,
    /// The items from which the pages before and after go on.
    pub older: Option<JournalItemId>,
    pub newer: Option<JournalItemId>,
}

fn ending(entry: &FightEnding) -> String {
    let is_group = entry.members > 1;
    let some = |count: usize| (count > 0).then_some(count);
    let parts = [
        Some(if is_group { format!("{} ×{}", bold(&entry.name), entry.members) } else { bold(&entry.name) }),
        some(entry.dead).map(|count| t!(journal_dead, count, is_group)),
        some(entry.down).map(|count| t!(journal_down, count, is_group)),
        (entry.damage > 0).then(|| t!(combat_damage_points, points = entry.damage)),
        (entry.stress > 0).then(|| t!(combat_stress_points, points = entry.stress)),
        (entry.rounds_fired > 0).then(|| t!(fight_summary_fired, count = entry.rounds_fired)),
    ];
    let injuries = entry.injuries.iter().map(|injury| format!("🩸 {}", escape_entry(injury)));
    clip(&dotted(parts.into_iter().flatten().chain(injuries)), FIGHT_LINE_CHARS)
}

fn lines(content: &JournalContent) -> Vec<String> {
    match content {
        JournalContent::Note(text) => vec![escape(text)],
        JournalContent::Oracle(answer) => oracle::view::lines(answer),
        JournalContent::Fight { entries, .. } => entries.iter().map(ending).collect(),
        JournalContent::Day(log) => travel::log::lines(log),
    }
}

fn heading(item: &JournalItem) -> String {
    let name = escape(&clip(&item.by.name, 80));
    let what = match item.content {
        JournalContent::Note(_) => t!(journal_note_by, name),
        JournalContent::Oracle(_) => t!(journal_asked_by, name),
        JournalContent::Fight { rounds, .. } => t!(journal_fight, rounds),
        JournalContent::Day(ref log) => travel::log::days(log),
    };
    dotted([what].into_iter().chain(item.is_for_referees.then(|| t!(journal_for_referees))))
}

pub fn on_page(item: &JournalItem) -> Vec<String> {
    let mut lines = lines(&item.content);
    if matches!(item.content, JournalContent::Fight { .. }) {
        let shown = split_lines(&lines, FIGHT_CHARS)[0].len();
        let more = lines.drain(shown..).count();
        lines.extend((more > 0).then(|| t!(fight_hidden_more, count = more)));
    }
    lines.insert(0, format!("\n**{}** · <t:{}:d>", heading(item), item.time().seconds()));
    lines
}

pub fn in_file(item: &JournalItem) -> String {
    let time = OffsetDateTime::from_unix_timestamp(item.time().seconds().cast_signed());
    let date = time.unwrap_or(OffsetDateTime::UNIX_EPOCH).date();
    format!("\n## {date} · {}\n\n{}\n", heading(item), lines(&item.content).join("\n\n"))
}

pub fn added(item: &JournalItem) -> Reply {
    let card = Card { footer: t!(journal_added), ..Card::new(heading(item), lines(&item.content)) };
    Reply::from(card).privately(item.is_for_referees)
}

fn label(item: &JournalItem) -> String {
    match &item.content {
        JournalContent::Note(text) => text.clone(),
        JournalContent::Oracle(answer) => answer.question.clone(),
        JournalContent::Fight { rounds, .. } => t!(journal_fight, rounds),
        JournalContent::Day(log) => travel::log::days(log),
    }
}

pub fn page(page: &JournalPage) -> Reply {
    let control = |action: JournalAction, id: JournalItemId| Control::new(action, page.campaign, id, 0);
    let mut lines = Vec::from_iter(page.items.iter().flat_map(|(item, _)| on_page(item)));
    let mut buttons =
        Vec::from_iter(page.older.map(|id| Button::new(t!(journal_button_older), control(JournalAction::Older, id))));
    buttons.extend(page.newer.map(|id| Button::new(t!(journal_button_newer), control(JournalAction::Newer, id))));
    if lines.is_empty() {
        lines.push(t!(journal_empty, has_more = !buttons.is_empty()));
    } else {
        buttons.push(Button::new(t!(journal_button_export), control(JournalAction::Export, JournalItemId::default())));
    }
    let removable = page.items.iter().filter(|(_, may_remove)| *may_remove);
    let menu = Menu {
        control: control(JournalAction::Remove, JournalItemId::default()),
        placeholder: t!(journal_menu_remove),
        options: removable.map(|(item, _)| (label(item), item.id.to_string())).collect(),
        picks: 1..=1,
    };
    Reply { buttons, menus: vec![menu], private: true, ..Card::new(t!(journal_title), lines).into() }
}

pub fn removed(page: Reply) -> Reply {
    Reply { content: t!(journal_removed), ..page }
}

pub fn file(sections: &[String], is_cut: bool) -> Reply {
    if sections.is_empty() {
        return Reply::private(t!(journal_empty, has_more = false));
    }
    let markdown = format!("# {}\n{}", t!(journal_title), sections.concat());
    let content = t!(journal_exported, count = sections.len(), is_cut, megabytes = JOURNAL_FILE_BYTES / 1_000_000);
    Reply { file: Some(("journal.md".to_owned(), markdown.into_bytes())), ..Reply::private(content) }
}

impl Refusal for JournalRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoteLength { chars } => t!(journal_note_length, chars, limit = JOURNAL_NOTE_CHARS),
            Self::Gone => t!(journal_gone),
        }
    }
}
