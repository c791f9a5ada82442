//! Telling a new skill from a slip. The skill list is the book's, so any other name is taken as one.

use super::{Attribute, Sheet, sheet::skill_name};
use crate::rules::{
    names::{after_new, fold, is_typo, same},
    older::line::LineSlip,
};

/// What a line can set, under each of its names.
const FIGURES: &str = "STR,AGL,CON,INT,EDU,CHR,strength,agility,constitution,intelligence,education,charisma,\
    initiative,init,modifier,initiative modifier,coolness,CUF,coolness under fire,terms,term rating,military terms,\
    rads,money,military dice,other dice,wound,sex,officer,support,nationality,rank,remove,note,notes";
/// White Box's and the fourth edition's.
const OTHER_GAMES: &str = "level,hp,hit points,max hp,attack,attack bonus,save,saving throw,ac,armor class,xp,\
    experience,xp bonus,class,dex,dexterity,wis,wisdom,emp,empathy,damage,stress,permanent rads,hit bonus,stress bonus";
const DERIVED: [(&str, &str); 5] = [
    ("age", "`terms`"),
    ("weight", "STR, AGL and `sex`"),
    ("load,hit capacity,head,chest,abdomen", "STR and CON"),
    ("throw,throw range", "STR"),
    ("unarmed damage", "STR and the unarmed skill"),
];

/// A label without the `new skill` that may open it.
pub(super) fn without_new(label: &str) -> &str {
    after_new("skill", label).unwrap_or(label)
}

fn starts(typed: &str, name: &str) -> bool {
    fold(typed).len() >= 3 && fold(name).starts_with(&fold(typed))
}

impl Sheet {
    fn known_skills<'a>(&'a self, listed: &'a [String]) -> impl Iterator<Item = &'a str> {
        self.skills.iter().map(|skill| &skill.name).chain(listed).map(String::as_str)
    }

    /// Passes a skill that the sheet has or a pack has `listed`, and a new one that looks like nothing else.
    /// `new skill` insists on any name but the sheet's own figures'.
    pub(super) fn need_skill(&self, label: &str, listed: &[String]) -> Result<(), LineSlip> {
        self.need_no_figure(label, listed)?;
        let (name, _) = skill_name(label);
        if without_new(label) != label || self.known_skills(listed).any(|known| same(known, name)) {
            return Ok(());
        }
        let typo = self.known_skills(listed).find(|known| is_typo(name, known));
        match typo.or_else(|| self.known_skills(listed).find(|known| starts(name, known))) {
            Some(meant) => Err(LineSlip::Misspelt(name.to_owned(), meant.to_owned())),
            None => Ok(()),
        }
    }

    /// Refuses a name that is an attribute or a figure of any game, or with no attribute in brackets, is close to one.
    pub(super) fn need_no_figure(&self, label: &str, listed: &[String]) -> Result<(), LineSlip> {
        let (name, attribute) = skill_name(without_new(label));
        let is_in = |list: &str| list.split(',').any(|figure| same(figure, name));
        if self.known_skills(listed).any(|known| same(known, name)) {
            return Ok(());
        } else if Attribute::named(name).is_some() || is_in(FIGURES) {
            return Err(LineSlip::NotASkill(name.to_owned()));
        } else if attribute.is_some() || without_new(label) != label {
            return Ok(());
        } else if let Some((_, from)) = DERIVED.into_iter().find(|(names, _)| is_in(names)) {
            return Err(LineSlip::Derived(name.to_owned(), from));
        } else if is_in(OTHER_GAMES) || OTHER_GAMES.split(',').any(|figure| figure.len() > 4 && is_typo(name, figure)) {
            return Err(LineSlip::OtherGame(name.to_owned()));
        }
        let typo = FIGURES.split(',').find(|figure| is_typo(name, figure));
        match typo.or_else(|| FIGURES.split(',').find(|figure| starts(name, figure))) {
            Some(meant) => Err(LineSlip::Misspelt(name.to_owned(), meant.to_owned())),
            None => Ok(()),
        }
    }
}
