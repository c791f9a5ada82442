//! Fire, falls and radiation, which `/damage` takes.

use strum::VariantArray;

use crate::{
    commands::{
        base::{ButtonAction, ButtonHandlers, Call, Feature, HandlerResult, LiveRecord, Response},
        character,
        init::waiting::name,
        shared::{choices::choices, travel::words},
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::{clip, dotted, join},
    },
    i18n::t,
    rules::rating::Rating,
    table::{
        combat::hazards::{self, Hazard, HazardOutcome, HazardVictim},
        fights::Fight,
    },
};

const FEATURE: Feature = Feature { actions: ButtonHandlers::of::<FireAction>(), ..Feature::NONE };
inventory::submit!(FEATURE);

const ALL_LINES_CHARS: usize = 5000;
const LINE_CHARS: usize = 600;
/// More rolls against radiation are not listed.
const ROLLS_SHOWN: usize = 5;

choices! {
    FireChoice for Hazard {
        A "A" => Hazard::Fire(Rating::A),
        B "B" => Hazard::Fire(Rating::B),
        C "C" => Hazard::Fire(Rating::C),
        D "D" => Hazard::Fire(Rating::D),
        BurnsOn "burns on" => Hazard::BurnOn,
        PutOut "put out" => Hazard::PutOut,
    }
}

/// Its record is the character who burns, and its step their damage so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FireAction {
    BurnOn,
    PutOut,
}

impl ButtonAction for FireAction {
    fn last_step(self) -> u64 {
        u64::MAX
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        let hazard = if self == Self::BurnOn { Hazard::BurnOn } else { Hazard::PutOut };
        let outcome =
            call.act(|tx| Box::pin(hazards::apply_to(tx, control.record.into(), control.step, hazard))).await?;
        Ok(announce(&outcome, hazard))
    }
}

pub async fn apply(call: &Call<'_>, target: Option<&str>, hazard: Hazard) -> HandlerResult {
    Ok(announce(&call.act(|tx| Box::pin(hazards::apply(tx, target, hazard))).await?, hazard))
}

fn line(victim: &HazardVictim, hazard: Hazard) -> String {
    let dice = Some(&victim.dice).filter(|rolls| (1..=ROLLS_SHOWN).contains(&rolls.len()));
    let parts = [
        Some(name(&victim.name)),
        dice.map(|rolls| join(rolls.iter().map(|dice| words::dice(dice)), "; ")),
        (hazard != Hazard::PutOut).then(|| t!(hazard_harm, points = victim.damage)),
        victim.injury.as_ref().map(|injury| format!("🩸 {}", character::view::condition(injury))),
        victim.character.as_ref().map(|(_, sheet)| character::view::health(sheet)),
    ];
    dotted(parts.into_iter().flatten())
}

fn announce(outcome: &HazardOutcome, hazard: Hazard) -> Response {
    let title = match hazard {
        Hazard::Fire(intensity) => t!(hazard_fire, intensity = intensity.to_string()),
        Hazard::BurnOn => t!(hazard_burns_on),
        Hazard::PutOut => t!(hazard_put_out),
        Hazard::Fall { meters, successes } => t!(hazard_fall, meters, successes),
        Hazard::Rads(count) => t!(hazard_rads, count),
    };
    let room = (ALL_LINES_CHARS / outcome.victims.len().max(1)).min(LINE_CHARS);
    let mut lines = Vec::from_iter(outcome.victims.iter().map(|victim| clip(&line(victim, hazard), room)));
    let is_fire = matches!(hazard, Hazard::Fire(_) | Hazard::BurnOn);
    let sheets = outcome.victims.iter().filter_map(|victim| victim.character.as_ref());
    let burning = Vec::from_iter(sheets.filter(|(_, sheet)| is_fire && sheet.hardships.burning.is_some()));
    let mut buttons = Vec::new();
    if let ([(id, sheet)], 1) = (&burning[..], outcome.victims.len()) {
        let button = |label: String, action: FireAction| {
            Button::new(label, Control::new(action, outcome.campaign, *id, sheet.damage.into()))
        };
        buttons = vec![
            button(t!(hazard_button_burn_on), FireAction::BurnOn),
            button(t!(hazard_button_put_out), FireAction::PutOut),
        ];
    }
    lines.extend((!burning.is_empty()).then(|| t!(hazard_burning_hint, has_buttons = !buttons.is_empty())));
    let reply = Reply { buttons, private: outcome.is_private, ..Card::new(title, lines).into() };
    Response::send(reply).stale([LiveRecord::here::<Fight>()])
}
