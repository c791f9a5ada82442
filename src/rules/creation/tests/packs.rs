//! What a pack's tables change, and which are refused.

use super::*;
use crate::rules::creation::careers::AtWarColumn;

/// B B B C, from the coast, with Recon D and Night Owl.
fn youth(tables: CreationTables) -> ScriptedCreation {
    let mut play = ScriptedCreation::new(FourthCreationMethod::Lifepath, tables);
    play.go("Yes, Coastlander, [1 2], No, STR, AGL, INT, [1]");
    assert_eq!(play.options(), ["Recon", "Tech"]);
    play.go("Recon, [1]");
    play
}

fn names(draft: &FourthCharacterDraft) -> Vec<&str> {
    draft.specialty_names().map(String::as_str).collect()
}

#[test]
fn a_soldier_climbs_the_ladder_and_commands_from_the_rank_that_allows_it() {
    let mut play = youth(template());
    let listed = ["Heavy Weapons", "Stamina", "Driving", "Mobility", "Survival"];
    play.go("Combat Arms");
    assert_eq!(play.draft().rank.unwrap(), "Deckhand");
    assert_eq!(
        play.options().into_iter().filter(|option| !listed.contains(&&**option)).collect::<Vec<_>>(),
        ["Ranged Combat"]
    );
    play.go("Survival, Survival [6 1 1 1 8 8], Combat Arms");
    assert_eq!(play.options(), listed);
    // Night Owl comes up again, so any other may be chosen.
    play.go("Survival, Survival, Survival [6 1 5]");
    assert_eq!(play.options().len(), 10);
    play.go("=mud DRIVER, [1 8 8], Combat Arms");
    assert_eq!(play.draft().rank.unwrap(), "Boat Leader");
    assert!(play.options().contains(&"Command".into()));
    let draft = play.go("Command, Command, Command [1 1 1 8 1], Tech + Recon, [2], Drill rifle, [3 4 1 2 3 4]").done();
    assert_eq!(names(&draft), ["Night Owl", "Tube Crew", "Mud Driver", "Tin Can Shot"]);
    assert_eq!(draft.gear, [("Drill rifle".into(), 1), ("Tent peg".into(), 7)]);
    assert_eq!((draft.cuf, draft.languages), (Rating::B, vec!["Coastal".into()]));
}

#[test]
fn a_commission_lifts_the_rank_and_it_never_falls_or_passes_the_top() {
    let mut play = youth(template());
    play.go("Sciences, Tech, Tech, Tech [1 1 1 8 8], Officer, Combat Arms");
    assert_eq!(play.draft().rank.unwrap(), "Banner Bearer");
    assert!(["Medical Aid", "Heavy Weapons"].iter().all(|skill| play.options().contains(&skill.to_string())));
    play.go("Command, Command [6 1], Combat Arms [1 1 8 8], Combat Arms, Survival, Survival, Survival [6 1 2 1 8 8]");
    assert_eq!((play.draft().rank.unwrap().as_str(), play.draft().military_promotions), ("Warden", 2));
}

#[test]
fn a_career_may_name_its_own_at_war_column() {
    let mut play = youth(template());
    play.go("Farmer, Survival, Survival, Survival [1 1 1 8 8], Sciences, Tech, Tech, Tech [1 1 1 8 1]");
    let draft = play.go("Tech + Recon, [1 1 1 1 1]").done();
    assert_eq!(
        (draft.specialties[1].origin, names(&draft)[1]),
        (SpecialtyOrigin::War(AtWarColumn::WhiteCollar), "Loud Voice")
    );
}

#[test]
fn a_step_with_no_legal_place_goes_anywhere() {
    let mut play = ScriptedCreation::new(
        FourthCreationMethod::Lifepath,
        tables("careers = [{ name = 'farmer', skills = ['STAMINA'] }]").unwrap(),
    );
    play.go("Yes, [1 1], No, STR, STR, [1], Tech, [1], skip");
    for skill in ["Stamina", "Stamina", "Driving", "Driving", "Mobility", "Mobility"] {
        play.go(&format!("Farmer, {skill}, {skill}, {skill} [1 1 1 8 8]"));
    }
    assert_eq!(play.go("Farmer").options().len(), 9);
}

#[test]
fn an_archetype_takes_its_figures_from_the_pack() {
    let mut play = ScriptedCreation::new(FourthCreationMethod::Archetype, template());
    assert_eq!(play.options().len(), 13);
    play.go("Ferry Guard, skip, Harbor Watch");
    assert_eq!(play.options(), ["Roll", "Hand", "Old Hand", "File Leader"]);
    play.go("Roll [6], No, EMP, EMP, STR");
    assert_eq!(play.options(), ["Driving", "Ranged Combat", "Recon"]);
    let draft = play.go("Recon, Tech + Command, Stamina + Driving + Survival, =Juggler, Boat hook, [2 1 3 4 5]").done();
    assert_eq!((draft.rank.as_deref(), draft.cuf, draft.rads), (Some("File Leader"), Rating::C, Some(5)));
    assert!(draft.specialties[0].off_list);
    assert_eq!(draft.gear, [("Boat hook".into(), 1), ("Oilskin coat".into(), 1), ("Flare".into(), 3)]);
    assert_eq!(Vec::from_iter(draft.supplies.into_values()), [1, 7, 5]);
}

#[test]
fn packs_fill_each_other_s_gaps() {
    let own = tables("careers = [{ name = 'Farmer', skills = ['Tech'] }]\narchetypes = [{ name = 'The Grunt' }]");
    let merged = own.unwrap().merged_with(template());
    assert!(merged.teaches(Career::Farmer, Skill::Tech) && !merged.teaches(Career::Farmer, Skill::Survival));
    assert_eq!((merged.careers.len(), merged.childhoods.len()), (4, 6));
    assert_eq!(ScriptedCreation::new(FourthCreationMethod::Archetype, merged).options().len(), 13);
}

#[test]
fn a_bad_table_is_refused_by_its_field() {
    let cases = [
        ("careers = [{ name = 'Farmr' }]", "\"Farmr\", expected Farmer"),
        ("careers = [{ name = 'Farmer', skills = ['Plowing'] }]", "\"Plowing\", expected one of Close Combat"),
        ("archetypes = [{ name = 'A', key_attribute = 'DEX' }]", "one of STR, AGL"),
        ("archetypes = [{ name = 'A', cuf = 'F' }]", "one of D, C, B, A"),
        ("archetypes = [{ name = 'A', food = 'd6x2' }]", "2d6+1"),
        (
            "archetypes = [{ name = 'A', rank = 'Duke' }]",
            "archetypes \"A\", rank: the pack's ranks have no id \"Duke\"",
        ),
        ("archetypes = [{ name = 'A', rank = ['a', 'b'] }]", "rank: a d6 table takes six rows, and this has 2"),
        ("archetypes = [{ name = 'A', gear = [[]] }]", "gear: a line of gear is empty"),
        ("archetypes = [{ name = 'Scout' }, { name = 'SCOUT' }]", "archetypes: \"SCOUT\" is there twice"),
        ("archetypes = [{ cuf = 'C' }]", "archetypes, name 1: it takes 1 to 40"),
        ("archetypes = [{ name = 'A', skills = [] }]", "unknown field `skills`"),
        ("childhoods = [{ name = 'A' }]", "childhoods: a d6 table"),
        ("careers = [{ name = 'Agent', specialties = ['a'] }]", "careers \"Agent\", specialties: a d6 table"),
        ("careers = [{ name = 'Agent', starting_rank = 'a' }]", "starting_rank: only a military career"),
        ("careers = [{ name = 'Officer', starting_rank = 'a' }]", "starting_rank: the pack's ranks have no"),
        ("at_war.other = ['a', 'b', ' ', 'd', 'e', 'f']", "at_war, other, row 3"),
    ];
    for (toml, why) in cases {
        let error = tables(toml).unwrap_err();
        assert!(error.contains(why), "{toml}: {error}");
    }
}
