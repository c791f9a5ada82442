//! The names of the life path's careers, and why one is closed.

use crate::{
    commands::shared::words,
    discord::text::join,
    i18n::t,
    rules::creation::careers::{AtWarColumn, Career, CareerGroup, CareerRequirement},
};

pub fn name(career: Career) -> String {
    match career {
        Career::CombatArms => t!(creation_career_combat_arms),
        Career::CombatSupport => t!(creation_career_combat_support),
        Career::CombatServiceSupport => t!(creation_career_combat_service_support),
        Career::SpecialOperations => t!(creation_career_special_operations),
        Career::Officer => t!(creation_career_officer),
        Career::PoliceOfficer => t!(creation_career_police_officer),
        Career::Detective => t!(creation_career_detective),
        Career::Swat => t!(creation_career_swat),
        Career::GangMember => t!(creation_career_gang_member),
        Career::Burglar => t!(creation_career_burglar),
        Career::Hustler => t!(creation_career_hustler),
        Career::Prisoner => t!(creation_career_prisoner),
        Career::Agent => t!(creation_career_agent),
        Career::Assassin => t!(creation_career_assassin),
        Career::Paramilitary => t!(creation_career_paramilitary),
        Career::Driver => t!(creation_career_driver),
        Career::Farmer => t!(creation_career_farmer),
        Career::Mechanic => t!(creation_career_mechanic),
        Career::Construction => t!(creation_career_construction),
        Career::LiberalArts => t!(creation_career_liberal_arts),
        Career::Sciences => t!(creation_career_sciences),
        Career::Doctor => t!(creation_career_doctor),
        Career::Professor => t!(creation_career_professor),
        Career::Manager => t!(creation_career_manager),
    }
}

pub fn group_name(group: CareerGroup) -> String {
    match group {
        CareerGroup::Military => t!(creation_group_military),
        CareerGroup::Police => t!(creation_group_police),
        CareerGroup::Crime => t!(creation_group_crime),
        CareerGroup::Intelligence => t!(creation_group_intelligence),
        CareerGroup::BlueCollar => t!(creation_group_blue_collar),
        CareerGroup::Education => t!(creation_group_education),
        CareerGroup::WhiteCollar => t!(creation_group_white_collar),
    }
}

pub fn column_name(column: AtWarColumn) -> String {
    match column {
        AtWarColumn::Military => t!(creation_column_military),
        AtWarColumn::BlueCollar => t!(creation_column_blue_collar),
        AtWarColumn::WhiteCollar => t!(creation_column_white_collar),
        AtWarColumn::Other => t!(creation_column_other),
    }
}

/// A line for each closed career, with its unmet requirements.
pub fn closed(closed: &[(Career, Vec<CareerRequirement>)]) -> Vec<String> {
    let line = |(career, unmet): &(Career, Vec<CareerRequirement>)| {
        t!(creation_closed_career, career = name(*career), requirements = join(unmet.iter().map(requirement), ", "))
    };
    closed.iter().map(line).collect()
}

fn requirement(requirement: &CareerRequirement) -> String {
    match *requirement {
        CareerRequirement::AtLeast { attribute, rating } => {
            t!(creation_needs_at_least, attribute = words::attribute(attribute), rating = rating.to_string())
        }
        CareerRequirement::AtMost { attribute, rating } => {
            t!(creation_needs_at_most, attribute = words::attribute(attribute), rating = rating.to_string())
        }
        CareerRequirement::EitherAtLeast { attributes, rating } => {
            let [one, other] = attributes.map(words::attribute);
            t!(creation_needs_either, one, other, rating = rating.to_string())
        }
        CareerRequirement::NoAttributeAtD => t!(creation_needs_no_d),
        CareerRequirement::Terms { count: 1, career: career @ (Career::PoliceOfficer | Career::Agent) } => {
            t!(creation_needs_term_as, career = name(career))
        }
        CareerRequirement::Terms { count, career } => t!(creation_needs_terms, count, career = name(career)),
        CareerRequirement::TermIn(group) => t!(creation_needs_term_in_group, group = group_name(group)),
        CareerRequirement::NoPrison => t!(creation_needs_no_prison),
    }
}
