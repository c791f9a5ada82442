//! `/history`: past rolls, luck and CSV.

pub mod access;
mod csv;
mod help;
mod luck;
mod view;

use poise::serenity_prelude as serenity;

use self::access::Access;
use crate::{
    commands::base::{Actions, ButtonAction, Call, Context, Done, Failure, Feature, Handled, Response},
    discord::{control::Control, message::Reply},
    table::{
        CampaignId, Id, UserId, campaign,
        history::{Cursor, Found, MAX_READ, Query},
    },
};

const FEATURE: Feature =
    Feature { commands: &[history], actions: Actions::of::<HistoryAction>(), help: help::PAGES, ..Feature::NONE };
inventory::submit!(FEATURE);

const PAGE: usize = 8;

/// A button's record is the roll to start from, or 0 for the newest. Its step is the player, or 0 for
/// all, with the top bit set for every channel: no Discord id has that bit before 2084.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum HistoryAction {
    #[strum(serialize = "history-older")]
    Older,
    #[strum(serialize = "history-newer")]
    Newer,
    #[strum(serialize = "history-luck")]
    Luck,
    /// Posts the luck of public rolls for everyone.
    #[strum(serialize = "history-share")]
    Share,
    #[strum(serialize = "history-export")]
    Export,
}

const EVERYWHERE: u64 = 1 << 63;

/// Whose rolls are being looked at, and where.
#[derive(Clone, Copy)]
struct Selection {
    campaign: CampaignId,
    query: Query,
}

impl Selection {
    fn of(control: &Control) -> Self {
        let player = Some(UserId(control.step & !EVERYWHERE)).filter(|player| player.0 != 0);
        let query = Query { player, everywhere: control.step & EVERYWHERE != 0, public_only: false };
        Self { campaign: control.campaign, query }
    }

    fn control(self, action: HistoryAction, from: Option<Id>) -> Control {
        let step = self.query.player.unwrap_or_default().0 | if self.query.everywhere { EVERYWHERE } else { 0 };
        Control::new(action, self.campaign, from.unwrap_or_default(), step)
    }

    async fn access(self, call: &Call<'_>) -> Result<Access, Failure> {
        if self.query.everywhere {
            call.deferring(Access::find(call, &call.seat)).await
        } else {
            Ok(Access::here(call))
        }
    }

    async fn read(self, call: &Call<'_>, access: &Access, from: Cursor, limit: usize) -> Result<Found, Failure> {
        Ok(call
            .deferring(crate::table::history::read(&call.app.table, &call.seat, self.query, &access.open, from, limit))
            .await?)
    }

    async fn page(self, call: &Call<'_>, from: Cursor) -> Result<Reply, Failure> {
        let access = self.access(call).await?;
        let mut found = self.read(call, &access, from, PAGE).await?;
        let (newer, older) = match from {
            Cursor::Newest => (false, found.more),
            Cursor::Before(_) => (true, found.more),
            Cursor::After(_) if found.more => {
                found.entries.reverse();
                (true, true)
            }
            Cursor::After(_) => {
                found = self.read(call, &access, Cursor::Newest, PAGE).await?;
                (false, found.more)
            }
        };
        Ok(access.noted_on(view::page(self, &found.entries, newer, older)))
    }

    async fn luck(self, call: &Call<'_>) -> Result<Reply, Failure> {
        call.heavy(async {
            let access = self.access(call).await?;
            Ok(access.noted_on(luck::card(self, &self.read(call, &access, Cursor::Newest, MAX_READ).await?)))
        })
        .await
    }

    async fn export(self, call: &Call<'_>, from: Cursor) -> Result<Reply, Failure> {
        call.heavy(async {
            let access = self.access(call).await?;
            let found = self.read(call, &access, from, MAX_READ).await?;
            let work = tokio::task::spawn_blocking(move || Ok(view::export(self, &found, csv::write(&found.entries)?)));
            Ok(access.noted_on(work.await.map_err(Failure::fault)?.map_err(Failure::fault::<::csv::Error>)?))
        })
        .await
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Show {
    #[name = "rolls"]
    Rolls,
    #[name = "luck"]
    Luck,
    #[name = "csv"]
    Csv,
}

/// This channel's past rolls, and everyone's luck
#[poise::command(slash_command)]
pub async fn history(
    ctx: Context<'_>,
    #[description = "Only this player's rolls"] player: Option<serenity::User>,
    #[description = "The rolls, luck against expectation, or a spreadsheet"] show: Option<Show>,
    #[description = "All of this campaign's channels that you can open (takes Manage Server)"] everywhere: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let (campaign, _) = call.act(|tx| Box::pin(campaign::show(tx))).await?;
    let player = player.map(|user| UserId(user.id.get()));
    let selection =
        Selection { campaign, query: Query { player, everywhere: everywhere == Some(true), public_only: false } };
    let reply = match show {
        None | Some(Show::Rolls) => selection.page(&call, Cursor::Newest).await?,
        Some(Show::Luck) => selection.luck(&call).await?,
        Some(Show::Csv) => selection.export(&call, Cursor::Newest).await?,
    };
    call.respond(reply).await
}

impl ButtonAction for HistoryAction {
    fn last_step(self) -> u64 {
        u64::MAX
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> Handled {
        let mut selection = Selection::of(control);
        let before = if control.record == Id(0) { Cursor::Newest } else { Cursor::Before(control.record) };
        Ok(match self {
            Self::Older => Response::update(selection.page(call, before).await?),
            Self::Newer => Response::update(selection.page(call, Cursor::After(control.record)).await?),
            Self::Luck => Response::update(selection.luck(call).await?),
            Self::Export => Response::send(selection.export(call, before).await?),
            Self::Share => {
                selection.query = Query { everywhere: false, public_only: true, ..selection.query };
                Response::send(selection.luck(call).await?)
            }
        })
    }
}
