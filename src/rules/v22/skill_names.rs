//! Telling a new skill from a slip. The skill list is the book's, so any other name is taken as one.

use super::{Attribute, Sheet, sheet::skill_name};
use crate::rules::{
    names::{fold, same},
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

/// Of two folded names. Skills can be as close as Biology and Geology, or Armed and Unarmed Martial Arts.
fn is_typo(typed: &str, name: &str) -> bool {
    let long = typed.chars().count() >= 10 && !typed.ends_with(name) && !name.ends_with(typed);
    strsim::osa_distance(typed, name) <= 1 + usize::from(long)
}

impl Sheet {
    /// Passes a skill that the sheet has or a pack has `listed`, and a new one that looks like nothing else.
    /// An attribute in brackets insists on any name but the sheet's own figures'.
    pub(super) fn need_skill(&self, label: &str, listed: &[String]) -> Result<(), LineSlip> {
        let (name, attribute) = skill_name(label);
        let is_in = |list: &str| list.split(',').any(|it| same(it, name));
        let skills = || self.skills.iter().map(|it| &it.name).chain(listed).map(String::as_str);
        if skills().any(|it| same(it, name)) {
            return Ok(());
        } else if Attribute::named(name).is_some() || is_in(FIGURES) {
            return Err(LineSlip::NotASkill(name.to_owned()));
        } else if attribute.is_some() {
            return Ok(());
        } else if let Some((_, from)) = DERIVED.into_iter().find(|(names, _)| is_in(names)) {
            return Err(LineSlip::Derived(name.to_owned(), from));
        }
        let (key, known) = (fold(name), || skills().chain(FIGURES.split(',')));
        let foreign = is_in(OTHER_GAMES) || OTHER_GAMES.split(',').any(|it| it.len() > 4 && is_typo(&key, &fold(it)));
        let started = || known().find(|it| key.len() >= 3 && fold(it).starts_with(&key));
        match known().find(|it| is_typo(&key, &fold(it))).or_else(started) {
            _ if foreign => Err(LineSlip::OtherGame(name.to_owned())),
            Some(meant) => Err(LineSlip::Misspelt(name.to_owned(), meant.to_owned())),
            None => Ok(()),
        }
    }
}
