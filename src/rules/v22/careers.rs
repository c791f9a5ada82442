//! The careers: what each needs, and how promotion goes in it. Logs store their names.

use std::fmt;

use super::Attribute::{self, Agl, Chr, Con, Edu, Int, Str};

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
pub enum Field {
    Education,
    Civilian,
    Army,
    Marines,
    Navy,
    AirForce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// These attributes add up to so much.
    Score(&'static [Attribute], i32),
    /// A skill whose name starts so, at this level.
    Skill(&'static str, i32),
    /// So many terms in a career.
    Terms(&'static str, usize),
    Either(&'static Need, &'static Need),
    /// One that is not native, at level 2.
    Language,
    NoPrison,
    /// Officer school, the academy, or a commission already held.
    Commission,
    /// The last term was in crime or in prison.
    Conviction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    /// On a d10.
    pub needs: i32,
    /// An attribute this high gives +1.
    pub helps: (Attribute, i32),
    /// So does the academy, instead.
    pub academy_helps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Career {
    pub name: &'static str,
    needs: &'static [Need],
    pub promotion: Option<Promotion>,
    /// Its arm of service, if it is military.
    pub arm: Option<&'static str>,
    pub officer: bool,
    /// A term in it raises initiative.
    pub elite: bool,
    /// As the last military career, it lowers initiative.
    pub support: bool,
}

use Need::{Either, Language, NoPrison, Score, Skill, Terms};

const BODY: &[Attribute] = &[Str, Agl, Con];
const UNDERGRADUATE: Need = Terms("Undergraduate University", 1);
const MASTERS: Need = Terms("Graduate University", 1);
const DOCTORATE: Need = Terms("Graduate University", 2);
const LAW: Need = Terms("Law School", 1);
const MEDICINE: Need = Terms("Medical School", 1);
const TECHNICAL: Need = Terms("Technical School", 1);

const fn school(name: &'static str, needs: &'static [Need]) -> Career {
    Career { name, needs, promotion: None, arm: None, officer: false, elite: false, support: false }
}

const fn job(name: &'static str, needs: &'static [Need], roll: i32, helps: (Attribute, i32)) -> Career {
    Career { promotion: Some(Promotion { needs: roll, helps, academy_helps: false }), ..school(name, needs) }
}

const fn enlisted(name: &'static str, arm: &'static str, needs: &'static [Need]) -> Career {
    Career { arm: Some(arm), ..job(name, needs, 6, (Int, 7)) }
}

const fn officer(name: &'static str, arm: &'static str, needs: &'static [Need]) -> Career {
    Career { officer: true, ..enlisted(name, arm, needs) }.promoted_on(6, true)
}

impl Career {
    const fn promoted_on(self, needs: i32, academy_helps: bool) -> Self {
        Self { promotion: Some(Promotion { needs, helps: (Int, 7), academy_helps }), ..self }
    }

    const fn elite(self) -> Self {
        Self { elite: true, ..self }
    }

    const fn support(self) -> Self {
        Self { support: true, ..self }
    }

    pub fn needs(self) -> impl Iterator<Item = Need> {
        self.needs.iter().copied().chain(self.officer.then_some(Need::Commission))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [EDUCATION, CIVILIAN, ARMY, MARINES, NAVY, AIR_FORCE].into_iter().flatten().copied()
    }
}

impl fmt::Display for Career {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Field {
    pub const fn is_military(self) -> bool {
        !matches!(self, Self::Education | Self::Civilian)
    }

    pub const fn need(self) -> Option<Need> {
        if matches!(self, Self::Marines) { Some(Score(BODY, 15)) } else { None }
    }

    pub fn careers(self) -> Vec<Career> {
        match self {
            Self::Education => EDUCATION.to_vec(),
            Self::Civilian => CIVILIAN.to_vec(),
            Self::Army => ARMY.to_vec(),
            // The Army's elite are its rangers, airborne and special forces.
            Self::Marines => ARMY.iter().filter(|it| !it.elite).chain(MARINES).copied().collect(),
            Self::Navy => NAVY.to_vec(),
            Self::AirForce => AIR_FORCE.to_vec(),
        }
    }
}

const EDUCATION: &[Career] = &[
    school("Undergraduate University", &[Score(&[Edu], 5)]),
    school(ACADEMY, &[Score(&[Edu], 6)]),
    school("Graduate University", &[UNDERGRADUATE, Score(&[Edu], 7), Score(&[Int], 7)]),
    school("Law School", &[UNDERGRADUATE, Score(&[Edu], 5), Score(&[Int], 5)]),
    school("Medical School", &[UNDERGRADUATE, Skill("Biology", 3), Skill("Chemistry", 2)]),
    school("Technical School", &[]),
];

const CIVILIAN: &[Career] = &[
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
    school(PRISON, &[Need::Conviction]),
    job("Private Investigator", &[Score(&[Int], 5), Score(&[Chr], 5)], 6, (Con, 7)),
    job("Professor", &[DOCTORATE], 7, (Edu, 7)),
    job(LOCAL, &[NoPrison], 6, (Con, 7)),
    job("Truck Driver", &[Score(&[Agl], 4)], 6, (Con, 7)),
];

const ARMY: &[Career] = &[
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

const MARINES: &[Career] = &[
    enlisted("Force Recon Enlisted", "force recon", &[Score(BODY, 17)]).elite(),
    officer("Force Recon Officer", "force recon", &[Score(BODY, 17)]).elite(),
    enlisted("Sniper", "sniper", &[Score(BODY, 19)]).elite(),
];

const NAVY: &[Career] = &[
    enlisted("Seaman", "fleet", &[]),
    officer("Naval Officer", "fleet", &[]),
    officer("Naval Aviator", "aviation", &[Score(&[Agl], 8)]),
    enlisted("SEAL Enlisted", "seal", &[Score(BODY, 15)]).elite(),
    officer("SEAL Officer", "seal", &[Score(BODY, 15)]).promoted_on(7, true).elite(),
];

const AIR_FORCE: &[Career] =
    &[enlisted("Airman", "air force", &[]).support(), officer("Pilot Officer", "air force", &[Score(&[Agl], 6)])];
