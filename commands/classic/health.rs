//! `/damage` and `/heal` in the classic games, and a sheet's line in `/status`.

use crate::{
    commands::{
        base::{Call, HandlerResult, LiveRecord, Response},
        init,
        shared::classic::{controls::ClassicAction, v22, view::dotted_parts},
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::bold,
    },
    i18n::t,
    rules::{
        game::{AnySheet, Game},
        v22::body::WoundThresholds,
    },
    table::{
        classic::health::{self, ClassicHarm, HarmedTarget},
        fights::Fight,
    },
};

pub fn state(name: &str, sheet: &AnySheet) -> String {
    let parts = match sheet {
        AnySheet::V22(sheet) if sheet.damage.total() == 0 => {
            [v22::wound(sheet).or_else(|| Some(t!(classic_unhurt))), None]
        }
        AnySheet::V22(sheet) => [Some(v22::damage(sheet)), v22::wound(sheet)],
        AnySheet::Owb(own) => [
            own.hp().zip(own.max_hp).map(|(now, most)| t!(owb_sheet_hp, now, most)),
            sheet.is_dead().then(|| t!(owb_sheet_dead)),
        ],
        AnySheet::Fourth(_) => [None, None],
    };
    dotted_parts([Some(bold(name))].into_iter().chain(parts))
}

fn line(HarmedTarget { name, sheet, damage }: &HarmedTarget) -> String {
    match sheet {
        Some(sheet) => state(name, sheet),
        None => dotted_parts([Some(bold(name)), damage.map(|damage| t!(fight_note_damage, damage))]),
    }
}

/// Private if it shows an NPC's figures.
pub async fn change(call: &Call<'_>, game: Game, names: Option<&str>, harm: ClassicHarm) -> HandlerResult {
    let harmed = call.act(|tx| Box::pin(health::change(tx, game, names, harm))).await?;
    let list = t!(combat_damage_points, points = harm.points.abs());
    let title = if harm.points < 0 { t!(combat_healed_title, list) } else { t!(combat_taken_title, list) };
    let lacks_sheet = harmed.targets.iter().any(|target| target.sheet.is_none());
    let no_sheet = lacks_sheet.then(|| t!(classic_damage_without_sheet, is_white_box = game == Game::Owb));
    let lines = harmed
        .targets
        .iter()
        .map(line)
        .chain(no_sheet)
        .chain(harmed.lacks_thresholds.map(|_| t!(v22_lacks_thresholds)));
    let ours =
        harmed.lacks_thresholds.map(|sheet| Control::new(ClassicAction::OurThresholds, harmed.campaign, sheet, 0));
    let buttons = Vec::from_iter(ours.map(|ours| Button::new(t!(v22_button_our_thresholds), ours)));
    let reply = Reply { buttons, private: harmed.has_npcs, ..Card::new(title, lines.collect()).into() };
    let response =
        harmed.wounds.iter().fold(Response::send(reply), |response, wound| response.and(init::publish(call, wound)));
    Ok(response.stale([LiveRecord::here::<Fight>()]))
}

pub fn thresholds_set(thresholds: WoundThresholds) -> Response {
    let [slight, serious, critical] = thresholds.percentages();
    Response::send(Reply::public(t!(v22_thresholds_set, slight, serious, critical)))
        .stale([LiveRecord::here::<Fight>()])
}
