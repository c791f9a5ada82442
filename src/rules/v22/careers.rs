//! The careers: what each needs, and how promotion goes in it. Logs store their names.

use std::fmt;

use super::V22Attribute::{self, Agl, Chr, Con, Edu, Int, Str};

pub const ACADEMY: &str = "National Military Academy";
pub const AGENT: &str = "Government Agent";
pub const CRIMINAL: &str = "Criminal";
pub const PRISON: &str = "Prison";
const FEDERAL: &str = "Federal Law Enforcement";
const LOCAL: &str = "State/Local Law Enforcement";
/// Two terms in any one of these raise initiative.
pub const STREETWISE: [&str; 3] = [CRIMINAL, FEDERAL, LOCAL];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum CareerField {
    Education,
    Civilian,
    Army,
    Marines,
    Navy,
    AirForce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V22CareerRequirement {
    /// These attributes add up to at least this total.
    Score(&'static [V22Attribute], i32),
    /// A skill whose name starts with this text, at this level or higher.
    Skill(&'static str, i32),
    /// At least this many terms in this career.
    Terms(&'static str, usize),
    Either(&'static V22CareerRequirement, &'static V22CareerRequirement),
    /// A foreign language at level 2 or higher.
    Language,
    NoPrison,
    /// Officer school, the academy, or a commission already held.
    Commission,
    /// The last term was in crime or in prison.
    Conviction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PromotionRule {
    /// On a d10.
    pub needs: i32,
    /// An attribute this high gives +1.
    pub helps: (V22Attribute, i32),
    /// A term at the academy gives the +1 even without the attribute.
    pub academy_helps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct V22Career {
    pub name: &'static str,
    needs: &'static [V22CareerRequirement],
    pub promotion: Option<PromotionRule>,
    /// Its arm of service, if it is military.
    pub arm: Option<&'static str>,
    pub officer: bool,
    /// A term in it raises initiative.
    pub elite: bool,
    /// As the last military career, it lowers initiative.
    pub support: bool,
}

use V22CareerRequirement::{Either, Language, NoPrison, Score, Skill, Terms};

const BODY: &[V22Attribute] = &[Str, Agl, Con];
const UNDERGRADUATE: V22CareerRequirement = Terms("Undergraduate University", 1);
const MASTERS: V22CareerRequirement = Terms("Graduate University", 1);
const DOCTORATE: V22CareerRequirement = Terms("Graduate University", 2);
const LAW: V22CareerRequirement = Terms("Law School", 1);
const MEDICINE: V22CareerRequirement = Terms("Medical School", 1);
const TECHNICAL: V22CareerRequirement = Terms("Technical School", 1);

const fn school(name: &'static str, needs: &'static [V22CareerRequirement]) -> V22Career {
    V22Career { name, needs, promotion: None, arm: None, officer: false, elite: false, support: false }
}

const fn job(
    name: &'static str,
    needs: &'static [V22CareerRequirement],
    roll: i32,
    helps: (V22Attribute, i32),
) -> V22Career {
    V22Career { promotion: Some(PromotionRule { needs: roll, helps, academy_helps: false }), ..school(name, needs) }
}

const fn enlisted(name: &'static str, arm: &'static str, needs: &'static [V22CareerRequirement]) -> V22Career {
    V22Career { arm: Some(arm), ..job(name, needs, 6, (Int, 7)) }
}

const fn officer(name: &'static str, arm: &'static str, needs: &'static [V22CareerRequirement]) -> V22Career {
    V22Career { officer: true, ..enlisted(name, arm, needs) }.promoted_on(6, true)
}

impl V22Career {
    const fn promoted_on(self, needs: i32, academy_helps: bool) -> Self {
        Self { promotion: Some(PromotionRule { needs, helps: (Int, 7), academy_helps }), ..self }
    }

    const fn elite(self) -> Self {
        Self { elite: true, ..self }
    }

    const fn support(self) -> Self {
        Self { support: true, ..self }
    }

    pub fn needs(self) -> impl Iterator<Item = V22CareerRequirement> {
        self.needs.iter().copied().chain(self.officer.then_some(V22CareerRequirement::Commission))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [EDUCATION, CIVILIAN, ARMY, MARINES, NAVY, AIR_FORCE].into_iter().flatten().copied()
    }
}

impl fmt::Display for V22Career {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl CareerField {
    pub const fn is_military(self) -> bool {
        !matches!(self, Self::Education | Self::Civilian)
    }

    pub const fn need(self) -> Option<V22CareerRequirement> {
        if matches!(self, Self::Marines) { Some(Score(BODY, 15)) } else { None }
    }

    pub fn careers(self) -> Vec<V22Career> {
        match self {
            Self::Education => EDUCATION.to_vec(),
            Self::Civilian => CIVILIAN.to_vec(),
            Self::Army => ARMY.to_vec(),
            // The Army's elite are its rangers, airborne and special forces.
            Self::Marines => ARMY.iter().filter(|career| !career.elite).chain(MARINES).copied().collect(),
            Self::Navy => NAVY.to_vec(),
            Self::AirForce => AIR_FORCE.to_vec(),
        }
    }
}

const EDUCATION: &[V22Career] = &[
    school("Undergraduate University", &[Score(&[Edu], 5)]),
    school(ACADEMY, &[Score(&[Edu], 6)]),
    school("Graduate University", &[UNDERGRADUATE, Score(&[Edu], 7), Score(&[Int], 7)]),
    school("Law School", &[UNDERGRADUATE, Score(&[Edu], 5), Score(&[Int], 5)]),
    school("Medical School", &[UNDERGRADUATE, Skill("Biology", 3), Skill("Chemistry", 2)]),
    school("Technical School", &[]),
];

const CIVILIAN: &[V22Career] = &[
    job("Attorney", &[LAW], 7, (Edu, 7)),
    job("Civil Engineer", &[MASTERS, Skill("Construction", 3)], 7, (Edu, 6)),
    job("Commercial Pilot", &[TECHNICAL, Skill("Pilot", 3)], 6, (Agl, 6)),
    job("Computer Programmer", &[Either(&TECHNICAL, &UNDERGRADUATE), Skill("Computer", 2)], 7, (Int, 7)),
    job("Construction Worker", &[Score(&[Str], 4)], 7, (Con, 7)),
    job(CRIMINAL, &[Score(&[Agl], 5)], 7, (Int, 7)),
    job("Entertainer", &[Score(&[Chr], 8)], 6, (Int, 7)),
    job("Factory Worker", &[], 7, (Con, 6)),
    job("Farmer", &[], 7, (Con, 6)),
    job(FEDERAL, &[Either(&LAW, &MASTERS)], 7, (Int, 7)),
    job(AGENT, &[UNDERGRADUATE, NoPrison, Score(&[Int], 6), Score(&[Chr], 6)], 7, (Int, 7)),
    job("Idle Rich", &[Score(&[Chr], 8)], 7, (Int, 7)),
    job("Journalist", &[Either(&UNDERGRADUATE, &Score(&[Chr], 7))], 6, (Edu, 7)),
    job("Manager", &[UNDERGRADUATE], 7, (Edu, 6)),
    job("Mechanic", &[], 7, (Chr, 6)),
    job("Medical Doctor", &[MEDICINE], 6, (Edu, 7)),
    job("Registered Nurse", &[Score(&[Edu], 5)], 6, (Edu, 7)),
    job("Paramedic", &[TECHNICAL, Skill("Medical", 2)], 6, (Edu, 7)),
    job("Politician", &[Score(&[Chr], 8)], 6, (Chr, 7)),
    school(PRISON, &[V22CareerRequirement::Conviction]),
    job("Private Investigator", &[Score(&[Int], 5), Score(&[Chr], 5)], 6, (Con, 7)),
    job("Professor", &[DOCTORATE], 7, (Edu, 7)),
    job(LOCAL, &[NoPrison], 6, (Con, 7)),
    job("Truck Driver", &[Score(&[Agl], 4)], 6, (Con, 7)),
];

const ARMY: &[V22Career] = &[
    enlisted("Armor Enlisted", "armor", &[]),
    officer("Armor Officer", "armor", &[]),
    enlisted("Artillery Enlisted", "artillery", &[Score(&[Str], 5)]),
    officer("Artillery Officer", "artillery", &[Score(&[Int], 5)]),
    enlisted("Aviation Enlisted", "aviation", &[]).support(),
    officer("Aviation Officer", "aviation", &[Score(&[Agl], 6)]),
    enlisted("Engineer Enlisted", "engineer", &[]),
    officer("Engineer Officer", "engineer", &[Skill("Construction", 2)]),
    enlisted("Airborne Enlisted", "infantry", &[Score(BODY, 15)]).elite(),
    officer("Airborne Officer", "infantry", &[Score(BODY, 14)]).elite(),
    enlisted("Infantry Enlisted", "infantry", &[]),
    officer("Infantry Officer", "infantry", &[]).promoted_on(6, false),
    enlisted("Mountain Enlisted", "infantry", &[Score(&[Str, Agl], 10)]),
    officer("Mountain Officer", "infantry", &[]),
    enlisted("Ranger Enlisted", "infantry", &[Score(BODY, 17)]).elite(),
    officer("Ranger Officer", "infantry", &[Score(BODY, 16)]).elite(),
    enlisted("Medic", "medical", &[Score(&[Edu], 6)]),
    officer("Nurse Officer", "medical", &[UNDERGRADUATE, Skill("Medical", 3)]),
    officer("Doctor Officer", "medical", &[MEDICINE]),
    enlisted("Intelligence Enlisted", "intelligence", &[]).support(),
    officer("Intelligence Officer", "intelligence", &[Score(&[Int], 7)]).support(),
    enlisted("Special Forces Enlisted", "special forces", &[Score(BODY, 18), Language]).elite(),
    officer("Special Forces Officer", "special forces", &[Score(BODY, 18), Language]).promoted_on(7, true).elite(),
    enlisted("Support Enlisted", "support", &[]).support(),
    officer("Support Officer", "support", &[]).support(),
];

const MARINES: &[V22Career] = &[
    enlisted("Force Recon Enlisted", "force recon", &[Score(BODY, 17)]).elite(),
    officer("Force Recon Officer", "force recon", &[Score(BODY, 17)]).elite(),
    enlisted("Sniper", "sniper", &[Score(BODY, 19)]).elite(),
];

const NAVY: &[V22Career] = &[
    enlisted("Seaman", "fleet", &[]),
    officer("Naval Officer", "fleet", &[]),
    officer("Naval Aviator", "aviation", &[Score(&[Agl], 8)]),
    enlisted("SEAL Enlisted", "seal", &[Score(BODY, 15)]).elite(),
    officer("SEAL Officer", "seal", &[Score(BODY, 15)]).promoted_on(7, true).elite(),
];

const AIR_FORCE: &[V22Career] =
    &[enlisted("Airman", "air force", &[]).support(), officer("Pilot Officer", "air force", &[Score(&[Agl], 6)])];
