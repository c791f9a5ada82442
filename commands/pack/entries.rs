//! `/pack show`, `/pack edit` and `/pack export`, and the buttons of an entry.

use strum::VariantArray;

use super::entry_view as view;
use crate::{
    commands::{
        base::{
            ButtonAction, Call, CommandError, CommandResult, Context, HandlerResult, LiveRecord, Response,
            names::{self, Suggestions},
        },
        shared::choices::choices,
    },
    discord::{
        control::Control,
        form::FormAnswers,
        message::{Button, Reply},
        text::in_sentence,
    },
    files::pack::{
        single::{EntryId, EntryKind},
        write,
    },
    i18n::t,
    rules::location::HitLocation,
    table::{
        CampaignId, UntypedId, corrections,
        packs::{
            self,
            entries::{self, EditStart, EditTarget},
            house,
        },
        rolls::RollRecord,
    },
};

choices! {
    EntryKindChoice for EntryKind {
        Weapon "weapon" => EntryKind::Weapon,
        Armor "armor" => EntryKind::Armor,
        Item "item" => EntryKind::Item,
        Npc "NPC" => EntryKind::Npc,
        Specialty "specialty" => EntryKind::Specialty,
        Archetype "archetype" => EntryKind::Archetype,
        Nationality "nationality" => EntryKind::Nationality,
    }
}

/// The record is the entry, unless another is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum EntryAction {
    EditEntry,
    /// The menu's value, or the form's step, is a result on the table.
    EditRow,
    /// Its record is the location, and its step the result.
    EditInjury,
    /// Its record is the kind.
    NewEntry,
    RemoveEntry,
    CorrectSheets,
}

fn position<T: PartialEq + VariantArray>(variant: &T) -> UntypedId {
    UntypedId(T::VARIANTS.iter().take_while(|other| *other != variant).count() as u64)
}

fn variant<T: Copy + VariantArray>(position: UntypedId) -> Option<T> {
    T::VARIANTS.get(usize::try_from(position.0).ok()?).copied()
}

pub fn edit_control(campaign: CampaignId, target: EditTarget) -> Control {
    let (action, record, step) = match target {
        EditTarget::Entry(id) => (EntryAction::EditEntry, UntypedId(id.0), 0),
        EditTarget::Row { table, result } => (EntryAction::EditRow, UntypedId(table.0), result),
        EditTarget::Injury { location, result } => (EntryAction::EditInjury, position(&location), result),
        EditTarget::New(kind) => (EntryAction::NewEntry, position(&kind), 0),
    };
    Control::new(action, campaign, record, step.into())
}

/// Lets a referee put in the book's version of a critical injury.
pub fn injury_button(campaign: CampaignId, location: HitLocation, result: u8) -> Button {
    let label =
        t!(pack_button_injury, location = in_sentence(&crate::commands::shared::words::location(location)), result);
    Button::new(label, edit_control(campaign, EditTarget::Injury { location, result: result.into() }))
}

impl EntryAction {
    fn target(self, control: &Control, picked: &[String]) -> Option<EditTarget> {
        let id = EntryId(control.record.0);
        let result = picked.first().map_or(u32::try_from(control.step).ok(), |value| value.parse().ok())?;
        match self {
            Self::EditEntry => Some(EditTarget::Entry(id)),
            Self::EditRow => Some(EditTarget::Row { table: id, result }),
            Self::EditInjury => Some(EditTarget::Injury { location: variant(control.record)?, result }),
            Self::NewEntry => variant(control.record).map(EditTarget::New),
            Self::RemoveEntry | Self::CorrectSheets => None,
        }
    }
}

impl ButtonAction for EntryAction {
    fn last_step(self) -> u64 {
        if matches!(self, Self::EditRow | Self::EditInjury) { u32::MAX.into() } else { 0 }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let id = EntryId(control.record.0);
        if self == Self::RemoveEntry {
            call.act(|tx| Box::pin(house::remove(tx, id))).await?;
            return Ok(Response::update(Reply::private(t!(pack_entry_removed))));
        } else if self == Self::CorrectSheets {
            let (count, closed) = call.act(|tx| Box::pin(corrections::apply(tx, id))).await?;
            let reply = Reply::private(t!(pack_sheets_corrected, count));
            return Ok(Response::update(reply).stale(closed.into_iter().map(LiveRecord::of::<RollRecord>)));
        }
        let target = self.target(control, picked).ok_or_else(CommandError::outdated)?;
        // A form must be the first answer, so this does not defer.
        let entry = call.app.table.act(&call.caller, |tx| Box::pin(entries::current(tx, target))).await?;
        Ok(Response::open(view::form(edit_control(control.campaign, target), &entry)))
    }

    async fn filled(self, call: &Call<'_>, control: &Control, answers: &FormAnswers<'_>) -> HandlerResult {
        let target = self.target(control, &[]).ok_or_else(CommandError::outdated)?;
        let edited = call.act(|tx| {
            Box::pin(async move {
                let entry = entries::edit(tx, target, answers).await?;
                Ok((corrections::outdated_sheets(tx, &entry).await?, entry))
            })
        });
        let (outdated, entry) = edited.await?;
        Ok(view::edited(control.campaign, &entry, outdated).into())
    }
}

async fn entry_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    let call = Call::of(ctx).await;
    let aliased =
        names::listed(&call, |tx| Box::pin(async { Ok(Vec::from_iter(packs::behind_alias(tx, typed).await?)) })).await;
    let matching = names::matching_entries(typed, names::listed(&call, |tx| Box::pin(entries::names(tx))).await);
    names::offer(itertools::Itertools::unique(aliased.iter().map(|name| names::for_reader(name)).chain(matching)))
}

#[poise::command(slash_command)]
pub async fn show(
    ctx: Context<'_>,
    #[autocomplete = "entry_names"]
    #[max_length = 100]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::all(&call.act(|tx| Box::pin(entries::show(tx, &name))).await?)).await
}

#[poise::command(slash_command)]
pub async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "entry_names"]
    #[max_length = 100]
    name: String,
    #[min = 0]
    #[max = 9999]
    roll: Option<u32>,
    kind: Option<EntryKindChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let kind = kind.map(EntryKindChoice::value);
    let response =
        match call.app.table.act(&call.caller, |tx| Box::pin(entries::begin_edit(tx, &name, kind, roll))).await? {
            EditStart::Form { campaign, target, entry } => {
                Response::open(view::form(edit_control(campaign, target), &entry))
            }
            EditStart::Choice(found) => view::all(&found).into(),
        };
    call.respond(response).await
}

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.later().act(|tx| Box::pin(packs::may_load(tx))).await?;
    let reply = call.heavy(async {
        let Some(pack) = call.act(|tx| Box::pin(house::export(tx))).await? else {
            return Ok(Reply::private(t!(pack_house_is_empty)));
        };
        let text = write::to_toml(&pack).map_err(CommandError::fault)?;
        Ok(Reply { file: Some(("house.toml".to_owned(), text.into())), ..Reply::private(t!(pack_exported)) })
    });
    call.respond(reply.await?).await
}
