//! Tells a new skill from a typo. The bot doesn't have the book's skill list, so any unknown name may be a skill.

use super::{V22Attribute, V22Sheet, sheet::skill_name};
use crate::rules::{
    classic::line::{DerivedFigure, EditLineParseError},
    names::{after_new, fold, is_typo, same},
};

/// What a line can set, under each of its names.
const FIGURES: &str = "STR,AGL,CON,INT,EDU,CHR,strength,agility,constitution,intelligence,education,charisma,\
    initiative,init,modifier,initiative modifier,coolness,CUF,coolness under fire,terms,term rating,military terms,\
    xp,experience,initiative xp,rads,money,military dice,other dice,wound,sex,officer,support,nationality,rank,remove,note,notes";
/// The figures of White Box and of the fourth edition.
const OTHER_GAMES: &str = "level,hp,hit points,max hp,attack,attack bonus,save,saving throw,ac,armor class,\
    xp bonus,class,dex,dexterity,wis,wisdom,emp,empathy,damage,stress,permanent rads,hit bonus,stress bonus";
const DERIVED: [(&str, DerivedFigure); 5] = [
    ("age", DerivedFigure::Age),
    ("weight", DerivedFigure::Weight),
    ("load,hit capacity,head,chest,abdomen", DerivedFigure::LoadOrHitCapacity),
    ("throw,throw range", DerivedFigure::ThrowRange),
    ("unarmed damage", DerivedFigure::UnarmedDamage),
];

/// A label without the `new skill` that may open it.
pub(super) fn without_new(label: &str) -> &str {
    after_new("skill", label).unwrap_or(label)
}

fn is_abbreviation(typed: &str, name: &str) -> bool {
    fold(typed).len() >= 3 && fold(name).starts_with(&fold(typed))
}

impl V22Sheet {
    fn known_skills<'a>(&'a self, listed: &'a [String]) -> impl Iterator<Item = &'a str> {
        self.skills.iter().map(|skill| &skill.name).chain(listed).map(String::as_str)
    }

    /// Passes a skill that the sheet has or a pack has `listed`, and a new one that looks like nothing else.
    /// After `new skill`, any name passes unless it is one of the sheet's own figures.
    pub(super) fn need_skill(&self, label: &str, listed: &[String]) -> Result<(), EditLineParseError> {
        self.need_no_figure(label, listed)?;
        let (name, _) = skill_name(label);
        if without_new(label) != label || self.known_skills(listed).any(|known| same(known, name)) {
            return Ok(());
        }
        let typo = self.known_skills(listed).find(|known| is_typo(name, known));
        match typo.or_else(|| self.known_skills(listed).find(|known| is_abbreviation(name, known))) {
            Some(meant) => Err(EditLineParseError::Misspelt { typed: name.to_owned(), meant: meant.to_owned() }),
            None => Ok(()),
        }
    }

    /// Refuses a name that is an attribute or a figure of any game, or with no attribute in brackets, is close to one.
    pub(super) fn need_no_figure(&self, label: &str, listed: &[String]) -> Result<(), EditLineParseError> {
        let (name, attribute) = skill_name(without_new(label));
        let is_in = |list: &str| list.split(',').any(|figure| same(figure, name));
        if self.known_skills(listed).any(|known| same(known, name)) {
            return Ok(());
        } else if V22Attribute::named(name).is_some() || is_in(FIGURES) {
            return Err(EditLineParseError::NotASkill { typed: name.to_owned() });
        } else if attribute.is_some() || without_new(label) != label {
            return Ok(());
        } else if let Some((_, figure)) = DERIVED.into_iter().find(|(names, _)| is_in(names)) {
            return Err(EditLineParseError::Derived { typed: name.to_owned(), figure });
        } else if is_in(OTHER_GAMES) || OTHER_GAMES.split(',').any(|figure| figure.len() > 4 && is_typo(name, figure)) {
            return Err(EditLineParseError::OtherGame { typed: name.to_owned() });
        }
        let typo = FIGURES.split(',').find(|figure| is_typo(name, figure));
        match typo.or_else(|| FIGURES.split(',').find(|figure| is_abbreviation(name, figure))) {
            Some(meant) => Err(EditLineParseError::Misspelt { typed: name.to_owned(), meant: meant.to_owned() }),
            None => Ok(()),
        }
    }
}
