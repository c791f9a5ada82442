//! Why a step of a firefight is refused, and the way out.

use crate::{
    discord::text::{bold, code, count, join},
    engine::Refusal,
    rules::combat::situation::Illegal,
    table::combat::CombatRefusal,
};

pub const NO_CORRECTION: &str =
    "Say what to change, as in `/correct cover:partial cover_rating:2` or `/correct damage:1`.";

pub fn no_harm(heals: bool) -> String {
    match heals {
        true => "Give either amounts, as in `/heal damage:1 target:party`, or a patient: `/heal target:Kim aid:true`.",
        false => "Say how much, as in `/damage damage:2 target:Kim` or `/damage stress:1 target:party`.",
    }
    .into()
}

fn who(name: &str) -> String {
    if name.is_empty() { "that one".to_owned() } else { bold(name) }
}

impl Refusal for CombatRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Gone => "That was undone, or I no longer have it.".into(),
            Self::Outdated => "That step is already done. `/status` shows what is still waiting.".into(),
            Self::NotYours(name) => format!("Only the player of {} or a referee can do that.", who(name)),
            Self::NeedsDice => "There is no sheet to read the dice from. Type the ratings, as in `/cuf dice:B C`, or `theirs:C D` in `/opposed`.".into(),
            Self::NoWeapon => "No weapon is in hand. Use `/gear ready`, or `/attack weapon:unarmed`, or type `damage:2`.".into(),
            Self::NeedsDamage => {
                "An attack needs dice and a base damage. With no sheet, type `/attack dice:B C damage:2 crit:3`. \
                 On a sheet, `/gear weapon` sets the damage. On the turn of an NPC that you run, it is the one \
                 attacking, unless `as` names someone else."
                    .into()
            }
            Self::NeedsCoverRating => "Cover needs its armor rating, as in `cover:partial cover_rating:2`. Use 0 if it only hides.".into(),
            Self::NeedsTarget => "Say who: `target:Kim`, or `against:Kim` in `/opposed`, or `center:Kim, Guard` in `/blast`.".into(),
            Self::NeedsVictim => "Say whom you attack, as in `/attack target:Guard`. Any name will do. Nothing was spent.".into(),
            Self::TargetIsGear(name) => format!(
                "{} is gear, and I work out hits only on people. Roll with `/roll heavy weapons`, and lower its reliability with `/gear item`.",
                bold(name)
            ),
            Self::QuestionIsOver => "That attack was made, or the turn has moved on. Type `/attack` again.".into(),
            Self::NeedsPower => "Give the blast's power, as in `/blast power:C center:Guard`.".into(),
            Self::NeedsSheet(name) => format!("There is no sheet for {} to keep that on. `/character new` or `/npc add` makes one.", who(name)),
            Self::NotDown(name) => format!("A killing blow takes an incapacitated target, and {} is not.", who(name)),
            Self::PatientIsDead(name) => format!("Medical Aid comes too late: {} is dead.", who(name)),
            Self::PatientIsStressed(name) => format!(
                "{} is incapacitated by stress, which Medical Aid does not treat. `/roll command`, and take off a point for each success with `/heal stress:1`.",
                who(name)
            ),
            Self::LacksGear { character, gear } => {
                format!("Neither {} nor the stash has {}. `/gear list as:stash` shows what the party has.", who(character), code(gear))
            }
            Self::NotAGroup => "Only a group in the fight attacks as one, as in `/attack as:Soldiers`.".into(),
            Self::MustBePublic => "That is played in the open. For a secret roll, use `/roll B C secret`.".into(),
            Self::Illegal(Illegal::ScopeWithAmmoDice) => "A shot through a scope takes no ammo dice. Leave out `ammo`, or use `aim:aimed`.".into(),
            Self::Illegal(Illegal::HeavyUnaimed) => "A heavy weapon must be aimed. Use `aim:aimed`.".into(),
            Self::Illegal(Illegal::NeedsTripod) => "A heavy machine gun fires only from a tripod or a mount. Add `situation:tripod`, or mark its gunner `tripod` with `/init mark`.".into(),
            Self::Illegal(Illegal::OneHanded) => {
                "One hand will do for a pistol, SMG or carbine, and at short range an assault rifle. To allow it anyway, use `modifier:-3`.".into()
            }
            Self::Illegal(Illegal::Irrelevant(it)) => format!("`{it}` has no modifier for this kind of attack. To give it one, use `modifier:-1`."),
            Self::Circumstance(it) => {
                format!("I can't tell what {} is. Try {}, as in `situation:moving, dim`.", code(&it.typed), join(it.options.iter().take(3).map(|it| code(it)), " or "))
            }
            Self::Twice(name) => format!("That would count {} twice.", who(name)),
            Self::TooManyTargets(limit) => format!("The limit is {limit} at once. Do it in smaller steps."),
            Self::NothingToCorrect => "There is no such result here that is still to be applied. `/undo` takes back one that was.".into(),
            Self::WhichTarget(names) => format!("Say whose result with `of:`. It has {}.", join(names.iter().map(|name| who(name)), ", ")),
            Self::NoSuchHit(hits) => format!("That result has {} so far. A roll has its hits once it is pushed or kept.", count(*hits as u32, "hit", "hits")),
            Self::AwaitingOpponent => "The other side has yet to roll. You decide on a push once you have seen it.".into(),
            Self::AsksHidden => "A request is public, and would give a hidden NPC away. Leave it out, and roll for it in secret with `/roll recon as:Sniper`.".into(),
            Self::NobodyAsked => "That names no one. `/character list` shows the party.".into(),
            Self::AlreadyAnswered => "You have nothing more to roll here. A referee rolls for others with **Roll for them**.".into(),
            Self::HelpingSelf => "No one assists themselves. Name who you help, as in `/assist target:Kim`.".into(),
            Self::EnoughHelp => "They have three helpers already, which is the most that count.".into(),
        }
    }
}
