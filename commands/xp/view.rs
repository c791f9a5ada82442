//! Awards and purchases as messages.

use itertools::Itertools;
use strum::VariantArray;

use super::AwardAction;
use crate::{
    commands::shared::words,
    discord::{
        control::Control,
        message::{Button, Card, Menu, Reply},
        text::{bold, bold_entry, code, join, mention},
    },
    engine::Refusal,
    i18n::t,
    language::entry_name,
    rules::experience::{GameQuestion, RatingRoll},
    table::{
        UserId,
        experience::{
            Advance, ExperienceRefusal,
            award::{ShownAward, ShownClaim},
            spend::Purchase,
        },
    },
};

fn rating_roll(stat: &str, RatingRoll { before, face, after }: RatingRoll) -> String {
    t!(xp_rating_roll, stat, sides = before.sides(), face, moved = before != after, rating = after.to_string())
}

fn claim(shown: &ShownClaim, is_confirmed: bool) -> String {
    let name = bold(&shown.name);
    let xp = shown.claim.xp();
    let Some(answers) = &shown.claim.answers else { return t!(xp_claim_unanswered, name, is_confirmed) };
    if !is_confirmed {
        let answers = join(answers.iter().map(|&question| t!(xp_answer, question = <&str>::from(question))), ", ");
        return t!(xp_claim, name, xp, answers);
    }
    let rolls =
        shown.claim.rolls.iter().flat_map(|rolls| {
            [Some(rating_roll("CUF", rolls.cuf)), rolls.empathy.map(|roll| rating_roll("EMP", roll))]
        });
    join([t!(xp_gained, name, xp, total = shown.total)].into_iter().chain(rolls.flatten()), "\n")
}

/// It calls on those who have yet to answer, except `reader`.
pub fn award(shown: &ShownAward, reader: UserId) -> Reply {
    let card = Card::new(t!(xp_award_title), shown.claims.iter().map(|each| claim(each, shown.is_confirmed)).collect());
    if shown.is_confirmed {
        return Card { footer: t!(xp_award_done_footer), ..card }.into();
    }
    let waiting = shown.claims.iter().filter(|each| each.claim.answers.is_none()).map(|each| each.player);
    let pings = Vec::from_iter(waiting.filter(|&player| player != reader).unique());
    let option = |&question: &GameQuestion| {
        let question: &str = question.into();
        (t!(xp_question, question), question.to_owned())
    };
    let menu = Menu {
        control: Control::new(AwardAction::AnswerAward, shown.campaign, shown.id, 0),
        placeholder: t!(xp_award_menu),
        options: GameQuestion::VARIANTS.iter().map(option).collect(),
        picks: 1..=GameQuestion::VARIANTS.len(),
    };
    Reply {
        content: join(pings.iter().copied().map(mention), " "),
        pings,
        menus: vec![menu],
        buttons: vec![Button::new(
            t!(xp_button_confirm),
            Control::new(AwardAction::ConfirmAward, shown.campaign, shown.id, shown.version),
        )],
        ..Card { footer: t!(xp_award_footer), ..card }.into()
    }
}

pub fn answers_changed() -> Reply {
    Reply::private(t!(xp_answers_changed))
}

pub fn granted(xp: u32, totals: &[(String, u32)]) -> Reply {
    Card::new(
        t!(xp_award_title),
        totals.iter().map(|(name, total)| t!(xp_gained, name = bold(name), xp, total)).collect(),
    )
    .into()
}

fn advance(advance: &Advance) -> String {
    match advance {
        Advance::Skill { skill, to } => format!("**{} {to}**", words::skill(*skill)),
        Advance::Specialty { name } => bold_entry(name),
    }
}

pub fn purchase(Purchase { character, advance: bought, cost }: &Purchase) -> Reply {
    let is_skill = matches!(bought, Advance::Skill { .. });
    let text = t!(
        xp_spent,
        name = bold(&character.name),
        advance = advance(bought),
        cost,
        left = character.sheet().xp,
        is_skill
    );
    Reply::public(text).privately(character.is_npc())
}

impl Refusal for ExperienceRefusal {
    fn explain(&self) -> String {
        match self {
            Self::AwardIsOver => t!(xp_award_is_over),
            Self::NotAsked => t!(xp_not_asked),
            Self::NobodyAnswered => t!(xp_nobody_answered),
            Self::TooManyCharacters { limit } => t!(xp_too_many, limit),
            Self::CannotAfford { advance: wanted, cost, has } => {
                t!(xp_cannot_afford, advance = advance(wanted), cost, has)
            }
            Self::AlreadyHas(held) => t!(xp_already_has, advance = advance(held)),
            Self::NotForSale => t!(xp_not_for_sale),
            Self::Unknown { typed, options } => {
                t!(
                    xp_unknown,
                    typed = code(typed),
                    options = join(options.iter().take(3).map(|name| code(&entry_name(name))), ", ")
                )
            }
        }
    }
}
