//! One entry of a pack, as a message and as a form.

use super::{
    entries::{EntryAction, edit_control},
    view,
};
use crate::{
    commands::{character, gear, shared::file_errors},
    discord::{
        control::Control,
        form::{Form, FormField},
        message::{Button, Card, MENU_OPTIONS, Menu, Reply},
        text::{bold_entry, clip, code, dotted, escape, escape_entry, join},
    },
    engine::Refusal,
    files::pack::{form, single::SingleEntry},
    i18n::t,
    language::entry_name,
    limits::{ENTRY_FORM_FIELD_CHARS, NAME_CHARS},
    table::{
        CampaignId, UntypedId,
        packs::entries::{EditTarget, EntryRefusal, EntrySource, FoundEntry},
    },
};

/// With the answer itself, a user-installed app may send this many messages.
const MAX_ENTRIES_SHOWN: usize = 5;
const ROW_CHARS: usize = 180;
const CARD_CHARS: usize = 4000;

fn key(field: &str) -> String {
    field.replace(' ', "_")
}

fn card(entry: &SingleEntry) -> Card {
    let lines = match entry {
        SingleEntry::Gear(item) => vec![gear::view::item(item)],
        SingleEntry::Npc(npc) => [character::view::ratings(&npc.sheet), gear::view::kit(&npc.sheet.gear)].concat(),
        SingleEntry::Map(named) => vec![view::map_size(&named.map), t!(map_how_to_use)],
        SingleEntry::Row(replaced) => vec![view::numbered_row(&replaced.row)],
        SingleEntry::Table(table) => {
            let rows = table.rows.iter().take(MENU_OPTIONS).map(|row| clip(&view::row_of_table(table, row), ROW_CHARS));
            let more =
                table.rows.len().checked_sub(MENU_OPTIONS + 1).map(|others| t!(pack_more_rows, count = others + 1));
            [t!(pack_table_dice, dice = table.dice.to_string())].into_iter().chain(rows).chain(more).collect()
        }
        _ => {
            let filled = form::fields(entry)
                .into_iter()
                .filter(|(field, text)| !text.is_empty() && (*field != "name" || *text != entry.name()));
            filled
                .map(|(field, text)| {
                    format!("**{}:** {}", t!(pack_field_label, field = key(field)), escape(&text.replace('\n', "; ")))
                })
                .collect()
        }
    };
    let title = dotted([escape_entry(&entry.name()), t!(pack_entry_kind, kind = <&str>::from(entry.kind()))]);
    Card::new(title, vec![clip(&lines.join("\n"), CARD_CHARS)])
}

fn source(found: &FoundEntry) -> String {
    let source = match &found.source {
        EntrySource::Edited => t!(pack_source_edited),
        EntrySource::Typed { for_npc } => t!(pack_source_typed, for_npc),
        EntrySource::Loaded { pack } => t!(pack_source_loaded, pack),
        EntrySource::Starter => t!(pack_source_starter),
        EntrySource::Nowhere if found.has_house_rows => return t!(pack_source_edited),
        EntrySource::Nowhere => t!(pack_source_nowhere),
    };
    join([source].into_iter().chain(found.has_house_rows.then(|| t!(pack_source_house_rows))), " ")
}

fn one(found: &FoundEntry) -> Reply {
    let FoundEntry { campaign, ref entry, .. } = *found;
    let mut reply = Reply::from(Card { footer: source(found), ..card(entry) }).privately(true);
    match entry {
        _ if !found.may_edit => return reply,
        SingleEntry::Map(_) => {}
        SingleEntry::Table(table) => {
            let option = |row: &crate::rules::roll_table::RollTableRow| {
                let roll = row.cards.map_or_else(|| row.from.to_string(), |cards| cards.to_string());
                (format!("{roll} {}", entry_name(&row.text)), row.from.to_string())
            };
            reply.menus.push(Menu {
                control: edit_control(campaign, EditTarget::Row { table: entry.id(), result: 0 }),
                placeholder: t!(pack_menu_edit_row),
                options: table.rows.iter().take(MENU_OPTIONS).map(option).collect(),
                picks: 1..=1,
            });
        }
        _ => {
            reply.buttons.push(Button::new(t!(pack_button_edit), edit_control(campaign, EditTarget::Entry(entry.id()))))
        }
    }
    if found.has_house_rows || matches!(found.source, EntrySource::Edited | EntrySource::Typed { .. }) {
        reply.buttons.push(Button::new(
            t!(pack_button_remove),
            Control::new(EntryAction::RemoveEntry, campaign, UntypedId(entry.id().0), 0),
        ));
    }
    reply
}

pub fn all(found: &[FoundEntry]) -> Vec<Reply> {
    found.iter().take(MAX_ENTRIES_SHOWN).map(one).collect()
}

pub fn form(control: Control, entry: &SingleEntry) -> Form {
    let field = |(field, value): (&str, String)| {
        let most = match field {
            "name" | "class" | "calibre" | "rating" | "locations" | "weight" | "reliability" | "skill" | "cuf" => {
                NAME_CHARS
            }
            "time limit" | "heal time" | "starting rank" | "command from" => NAME_CHARS,
            _ => ENTRY_FORM_FIELD_CHARS,
        };
        let label = t!(pack_field_label, field = key(field));
        let hint = t!(pack_field_hint, field = key(field));
        FormField { value, required: field == "name", ..FormField::new(field, label, hint, most) }
    };
    Form {
        control,
        title: t!(pack_form_title, name = entry_name(&entry.name())),
        fields: form::fields(entry).into_iter().map(field).collect(),
    }
}

/// `outdated` is how many sheets have another version of it.
pub fn edited(campaign: CampaignId, entry: &SingleEntry, outdated: usize) -> Reply {
    let control = Control::new(EntryAction::CorrectSheets, campaign, UntypedId(entry.id().0), 0);
    Reply {
        content: t!(pack_entry_saved, name = bold_entry(&entry.name()), outdated),
        buttons: Vec::from_iter(
            (outdated > 0).then(|| Button::new(t!(pack_button_correct, outdated), control).primary()),
        ),
        private: true,
        ..card(entry).into()
    }
}

impl Refusal for EntryRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Gone => t!(pack_entry_gone),
            Self::NoSuchRow { table } => t!(pack_no_such_row, table = code(table)),
            Self::Unknown { typed, options } => t!(
                pack_entry_unknown,
                typed = code(typed),
                options = join(options.iter().take(3).map(|name| code(&entry_name(name))), ", ")
            ),
            Self::Form(error) => t!(pack_form_refused, reason = escape(&clip(&file_errors::describe(error), 700))),
        }
    }
}
