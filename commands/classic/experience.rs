//! `/xp` in the classic games.

use crate::{
    commands::base::{Call, CommandError},
    discord::{
        message::{Card, Reply},
        text::bold,
    },
    engine::Refusal,
    i18n::t,
    rules::game::Game,
    table::classic::experience::{self, ClassicAdvance, ClassicGain, LevelProgress, NewLevel},
};

fn new_level(name: &str, NewLevel { level, sides, face }: &NewLevel) -> String {
    t!(owb_new_level, name = bold(name), level, sides, face)
}

fn gain_lines(ClassicGain { name, xp, total, level }: &ClassicGain) -> impl Iterator<Item = String> {
    let level = match level {
        Some(LevelProgress::Gained(level)) => Some(new_level(name, level)),
        Some(LevelProgress::Held(why)) => Some(t!(owb_level_is_due, name = bold(name), why = why.explain())),
        Some(LevelProgress::Unknown) | None => None,
    };
    [t!(xp_gained, name = bold(name), xp, total)].into_iter().chain(level)
}

pub async fn award(
    call: &Call<'_>,
    game: Game,
    who: Option<&str>,
    amount: Option<u32>,
    is_initiative: bool,
) -> Result<Vec<Reply>, CommandError> {
    let gains = call.act(|tx| Box::pin(experience::award(tx, game, who, amount, is_initiative))).await?;
    let mut lines = Vec::from_iter(gains.iter().flat_map(gain_lines));
    let has_level = |test: fn(&LevelProgress) -> bool| gains.iter().any(|gain| gain.level.as_ref().is_some_and(test));
    lines.extend(has_level(|level| matches!(level, LevelProgress::Gained(_))).then(|| t!(owb_sheet_class_table)));
    lines.extend(has_level(|level| matches!(level, LevelProgress::Unknown)).then(|| t!(owb_next_level_unknown)));
    let title = if is_initiative { t!(v22_initiative_xp_title) } else { t!(xp_award_title) };
    Ok(Card::new(title, lines).pages().into_iter().map(|page| page.privately(false)).collect())
}

pub async fn spend(call: &Call<'_>, name: Option<&str>, typed: &str, cost: Option<u32>) -> Result<Reply, CommandError> {
    let (character, advance) = call.act(|tx| Box::pin(experience::spend(tx, name, typed, cost))).await?;
    let text = match advance {
        ClassicAdvance::Level(level) => {
            format!("{}\n{}", new_level(&character.name, &level), t!(owb_sheet_class_table))
        }
        ClassicAdvance::Raised { name, to, cost, left } => {
            t!(v22_raised, character = bold(&character.name), name = bold(&name), to, cost, left)
        }
    };
    Ok(Reply::public(text).privately(character.is_npc()))
}
