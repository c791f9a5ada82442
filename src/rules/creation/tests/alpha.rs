//! The 2020 playtest's rules of creation, on random characters.

use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::{dice::FairDice, options::Creation};

fn random_characters(method: FourthCreationMethod) -> impl Iterator<Item = FourthCharacterDraft> {
    let tables = crate::files::pack::starter::STARTER.creation.clone();
    let procedure = FourthProcedure { method, edition: Creation::Alpha, tables };
    let mut dice = FairDice(StdRng::seed_from_u64(2020));
    (0..500).map(move |_| StepLog::default().finish_at_random(&procedure, &mut dice).draft)
}

fn events(draft: &FourthCharacterDraft) -> Vec<&LifeEvent> {
    draft.story.iter().flat_map(|chapter| &chapter.events).collect()
}

fn assert_two_increases(draft: &FourthCharacterDraft) {
    let events = events(draft);
    let raised = events.iter().filter(|event| matches!(event, LifeEvent::Raised { .. })).count();
    let traded = events.iter().filter(|event| matches!(event, LifeEvent::Traded(_))).count();
    assert_eq!(raised, 2 + traded);
}

#[test]
fn an_archetype_has_seven_skills_and_an_a_only_in_its_key_attribute() {
    let mut with_an_a = 0;
    for draft in random_characters(FourthCreationMethod::Archetype) {
        assert_two_increases(&draft);
        let mut ratings = Vec::from_iter(draft.skills.values().map(Rating::to_string));
        ratings.sort();
        assert_eq!(ratings.concat(), "ABCCDDD");
        for attribute in draft.attributes_where(|rating| rating == Rating::A) {
            assert_eq!(Some(attribute), draft.key_attribute);
            with_an_a += 1;
        }
    }
    assert!(with_an_a > 10);
}

#[test]
fn a_life_path_ages_by_the_die_of_its_years_and_by_three_at_war() {
    for draft in random_characters(FourthCreationMethod::Lifepath) {
        assert_two_increases(&draft);
        let mut years = Vec::new();
        for event in events(&draft) {
            match *event {
                LifeEvent::Years { face, .. } => years.push(face),
                LifeEvent::Ageing { face, lowers_attribute, .. } => {
                    assert_eq!((Some(&face), lowers_attribute), (years.last(), usize::from(face) < years.len()));
                }
                _ => {}
            }
        }
        assert_eq!(draft.age, Some(18 + years.iter().sum::<u8>() + 3));
    }
}
