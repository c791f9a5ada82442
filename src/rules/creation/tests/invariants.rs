//! What holds for every random character.

use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::rules::{dice::FairDice, names::fold};

const CHARACTERS: usize = 10_000;

fn random_characters(method: FourthCreationMethod, tables: CreationTables) -> Vec<FourthCharacterDraft> {
    let procedure = FourthProcedure { method, edition: Default::default(), tables };
    let mut dice = FairDice(StdRng::seed_from_u64(2000));
    let make = |number| {
        let mut log = StepLog::default();
        let ProcedureState { draft, ask, .. } = log.finish_at_random(&procedure, &mut dice);
        assert_eq!(ask.map(|ask| ask.question), None, "no legal choice");
        if number % 10 == 0 {
            let stored: StepLog<FourthChoice> = serde_json::from_str(&serde_json::to_string(&log).unwrap()).unwrap();
            assert_eq!(stored.replay(&procedure).draft, draft);
        }
        let size = |attribute| f64::from(draft.attribute(attribute).sides());
        let capacity = |one, other| ((size(one) + size(other)) / 4.0).ceil() as u32;
        let expected = (capacity(Attribute::Str, Attribute::Agl), capacity(Attribute::Int, Attribute::Emp));
        assert_eq!(capacities(&draft), expected);
        assert!((1..=6).contains(&draft.rads.unwrap()));
        let different: std::collections::BTreeSet<_> = draft.specialty_names().map(|name| fold(name)).collect();
        assert_eq!(different.len(), draft.specialty_names().count());
        draft
    };
    (0..CHARACTERS).map(make).collect()
}

fn attribute_score(draft: &FourthCharacterDraft) -> i32 {
    Attribute::VARIANTS.iter().map(|&attribute| draft.attribute(attribute) as i32 - 1).sum()
}

fn check_archetypes(tables: CreationTables) {
    let named = !tables.specialties.is_empty();
    for draft in random_characters(FourthCreationMethod::Archetype, tables) {
        assert_eq!(attribute_score(&draft), 3);
        assert!(attributes(&draft).matches('D').count() <= 1);
        let mut skills: Vec<String> = draft.skills.values().map(Rating::to_string).collect();
        skills.sort();
        assert_eq!(skills.concat(), "BCCDDD");
        assert_eq!((draft.specialties.len(), draft.specialty_names().count()), (1, usize::from(named)));
    }
}

/// The requirements again, written independently of the rules' code. Attributes are letters, so `<= 'B'` is B or better.
fn is_legal(career: Career, ratings: &[char; 4], past: &[Career]) -> bool {
    use Career::*;
    let [str, agl, int, emp] = *ratings;
    let no_d = !ratings.contains(&'D');
    let terms = |careers: &[Career]| past.iter().filter(|served| careers.contains(served)).count();
    let fit = str <= 'B' && agl <= 'B';
    let schooled = terms(&[LiberalArts, Sciences]) > 0;
    match career {
        CombatServiceSupport | Prisoner | Farmer | Mechanic => true,
        CombatArms => str <= 'B' || agl <= 'B',
        CombatSupport | Sciences => int <= 'B',
        SpecialOperations => fit && int <= 'C' && terms(&[CombatArms]) > 0,
        Officer => int <= 'B' && no_d && schooled,
        PoliceOfficer => no_d && terms(&[Prisoner]) == 0,
        Detective => emp <= 'B' && terms(&[PoliceOfficer]) > 0,
        Swat => fit && terms(&[PoliceOfficer]) > 0,
        GangMember => str <= 'C' && agl <= 'C',
        Burglar => agl <= 'C' && int <= 'C',
        Hustler | LiberalArts => int <= 'C' && emp <= 'C',
        Agent => int <= 'B' && schooled,
        Assassin => emp >= 'C' && agl <= 'B' && terms(&[Agent]) > 0,
        Paramilitary => fit && terms(&Career::VARIANTS[..5]) > 0,
        Driver => agl <= 'B',
        Construction => str <= 'B',
        Doctor => emp <= 'B' && terms(&[Sciences]) > 1,
        Professor => int <= 'B' && terms(&[LiberalArts]) > 1,
        Manager => emp <= 'B' && schooled,
    }
}

/// Checks the result against its own story, and returns how often ageing came up.
fn check_life(draft: &FourthCharacterDraft) -> usize {
    let mut ratings = ['C'; 4];
    let mut past = Vec::new();
    let mut score = 0;
    let mut age = 18;
    let mut promotions = 0;
    let mut cuf = 0;
    let mut ageing = 0;
    for chapter in &draft.story {
        if let LifeStage::Term { career, .. } = chapter.stage {
            assert!(is_legal(career, &ratings, &past), "{career} with {ratings:?} after {past:?}");
            past.push(career);
        }
        for event in &chapter.events {
            match *event {
                LifeEvent::Increases { faces: [one, other] } => score += i32::from(one + other),
                LifeEvent::Area(area) => assert!(is_legal(area, &ratings, &past)),
                LifeEvent::Years { face, .. } => age += face,
                LifeEvent::Ageing { lowers_attribute: true, .. } => ageing += 1,
                LifeEvent::Promotion { won: true, .. } => {
                    promotions += 1;
                    cuf += usize::from(past.last().unwrap().is_service());
                }
                LifeEvent::Traded(attribute) => ratings[attribute as usize] = 'D',
                LifeEvent::Raised { attribute, rating } | LifeEvent::Aged { attribute, rating } => {
                    ratings[attribute as usize] = rating.to_string().remove(0);
                    score -= i32::from(matches!(event, LifeEvent::Aged { .. }));
                }
                _ => {}
            }
        }
    }
    assert!((2..=9).contains(&past.len()) && (20..=72).contains(&age));
    assert_eq!((skill_score(draft), draft.specialties.len()), (2 * past.len() + 3, 2 + promotions));
    assert_eq!((attribute_score(draft), draft.age, draft.cuf), (score, Some(age), Rating::VARIANTS[cuf.min(3)]));
    assert!(!draft.has_served() || draft.skill(Skill::RangedCombat).is_some());
    ageing
}

fn check_lives(tables: CreationTables) {
    let lives = random_characters(FourthCreationMethod::Lifepath, tables);
    let ageing: Vec<usize> = lives.iter().map(check_life).collect();
    for career in Career::VARIANTS {
        assert!(lives.iter().any(|life| life.careers.contains(career)), "nobody became {career}");
    }

    let chi_squared = |weights: &[u32], bin: &dyn Fn(&FourthCharacterDraft) -> usize| -> f64 {
        let term = |(at, &weight): (usize, &u32)| {
            let expected = CHARACTERS as f64 * f64::from(weight) / f64::from(weights.iter().sum::<u32>());
            (lives.iter().filter(|life| bin(life) == at).count() as f64 - expected).powi(2) / expected
        };
        weights.iter().enumerate().map(term).sum()
    };
    let increases = |draft: &FourthCharacterDraft| match draft.story[0].events[0] {
        LifeEvent::Increases { faces: [one, other] } => usize::from(one + other) - 2,
        _ => panic!(),
    };
    // The 99.9th percentiles for 7 and 4 degrees of freedom.
    assert!(chi_squared(&[16384, 28672, 32256, 26880, 16800, 7560, 2205, 315], &|life| life.careers.len() - 2) < 24.3);
    assert!(chi_squared(&[1, 2, 3, 2, 1], &increases) < 18.5);

    // Each within about four standard errors.
    let near = |total: usize, exact: f64, within: f64| {
        let mean = total as f64 / CHARACTERS as f64;
        assert!((mean - exact).abs() < within, "{mean} is not {exact}");
    };
    near(lives.iter().map(|life| life.careers.len()).sum(), 4.2450, 0.06);
    near(lives.iter().map(|life| usize::from(life.age.unwrap())).sum(), 32.8576, 0.25);
    near(ageing.iter().sum(), 1.0, 0.045);
    near(ageing.iter().filter(|&&times| times == 0).count(), 0.40693, 0.02);
}

#[test]
fn archetypes_without_a_pack() {
    check_archetypes(CreationTables::default());
}

#[test]
fn archetypes_with_a_pack() {
    check_archetypes(template());
}

#[test]
fn lives_without_a_pack() {
    check_lives(CreationTables::default());
}

#[test]
fn lives_with_a_pack() {
    check_lives(template());
}

#[test]
fn lives_with_a_pack_that_leaves_almost_no_choice() {
    let career = |name| format!("{{ name = '{name}', skills = ['Stamina'], specialties = {:?} }}", ["Only"; 6]);
    let careers = Career::VARIANTS.iter().map(career).collect::<Vec<_>>().join(",");
    let pack = format!("specialties = [{{ name = 'only' }}]\nranks = [{{ id = 'One' }}]\ncareers = [{careers}]");
    check_lives(tables(&pack).unwrap());
}
