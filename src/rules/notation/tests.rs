use proptest::{prelude::*, sample::select};
use strum::VariantArray;

use super::*;
use crate::limits::{AMMO_DICE_PER_ROLL, MODIFIER_STEPS};

fn check(line: &str) -> Result<Check, NotationParseError> {
    line.parse::<Notation>()?.check()
}

#[track_caller]
fn same(clean: &str, spellings: &[&str]) {
    let expected = check(clean).unwrap();
    for spelling in spellings {
        assert_eq!(check(spelling).as_ref(), Ok(&expected), "{spelling}");
    }
}

#[test]
fn the_usual_roll() {
    let expected = Check {
        modifier: 1,
        shot: Some(Shot { dice: 3, loaded: None }),
        ..Check::new(DicePool::new(Rating::B, Some(Rating::C)))
    };
    assert_eq!(check("B C +1 ammo:3"), Ok(expected));
}

#[test]
fn spellings() {
    same("B C", &["bc", "B+C", "B + C", "B/C", "B, C", "c b", "d10 d8", "D10+D8", "d10d8", "10 8", "10/8"]);
    same("B C", &["1d10+1d8", "1d10 + 1d8", "b d8", "bd8", " B\u{a0}\tC. ", "“B C”", "ＢＣ", "B C +1 -1"]);
    same("C C", &["2d8", "8 8"]);
    same("B", &["B F", "fb", "10", "1d10"]);
    same("D D +2", &["2d6 +2", "dd+2"]);
    same("B +8", &["10+8", "d10 +8"]);
    same("B C -1", &["B C −1", "B C –1", "bc—1", "-1 B C", "B C - 1", "B -2 C +1", "B C mod:-1"]);
    same("B C ammo:3", &["B C ammo: 3", "B C AMMO=3", "ammo 3 B C", "B C 3a", "a3 B C", "bc3a", "bca3", "B C 3 a"]);
    same("B C ammo:3", &["B C a 3", "B C 3 ammo", "10 8 ammo 3", "B C ammo:3d6", "B C 3a ammo:3", "B+C+ammo3"]);
    same("B D ammo:3", &["bd3a"]);
    same("B A ammo:3", &["ba3a"]);
    same("B ammo:8", &["B a8", "B 8a", "B ammo 8"]);
    same("B C agl gear loc", &["Location GEAR agility bc"]);
}

#[test]
fn sebedius_spellings() {
    let habits = [
        "bc+1 3a",
        "b c+1a3",
        "abcd:b c title:Covering fire ammo:3 modifier:1",
        "twilight2k abcd:b c ammo:3 modifier:1 title:Covering fire",
        "/roll twilight2k abcd: b c ammo: 3 modifier: +1 maxpush:1",
        "!rw b c 3a +1 # Covering fire",
    ];
    same("B C +1 ammo:3", &habits);
    let private: Notation = "abcd:b c title:Sneak private:True maxpush:0".parse().unwrap();
    assert_eq!(private.title.as_deref(), Some("Sneak"));
    assert_eq!((private.visibility, private.unpushable), (Some(Visibility::Secret), true));
    for line in ["B C # go private=true", "B C #private:true"] {
        assert_eq!(line.parse::<Notation>().unwrap().visibility, Some(Visibility::Secret));
    }
    assert_eq!("B # poor visibility: fog".parse::<Notation>().unwrap().title.unwrap(), "poor visibility: fog");
    assert_eq!("b c private:false".parse::<Notation>().unwrap().visibility, None);
}

#[test]
fn what_follows_a_lifted_option_is_notation_too() {
    let typed =
        RollInput { dice: "B", ammo: Some("3 C +2 # Go ammo:9"), modifier: Some("−1 loc"), ..RollInput::default() };
    let notation = typed.read().unwrap();
    assert_eq!(notation.check(), check("B C +1 3a loc"));
    assert_eq!(notation.title.as_deref(), Some("Go ammo:9"));
    assert_eq!(
        RollInput { dice: "B C 2a", ..typed }.read(),
        Err(NotationParseError::TwoAmmoCounts { first: 2, second: 3 })
    );
    assert_eq!(RollInput { title: Some("Stop"), ..typed }.read(), Err(NotationParseError::TwoTitles));
}

#[test]
fn names_from_the_sheet() {
    use crate::rules::skill::Skill;
    for line in ["ranged combat -1 2a", "Ranged-Combat−1 ammo:2", "a2 ran -1", "rangedcombat-1 2a", "ranged com -1 2a"]
    {
        let notation: Notation = line.parse().unwrap();
        assert_eq!(
            (notation.stat, notation.modifier, notation.ammo),
            (Some(Stat::Skill(Skill::RangedCombat)), -1, Some(2)),
            "{line}"
        );
    }
    let other: Notation = "recon agil".parse().unwrap();
    assert_eq!((other.stat, other.attribute), (Some(Stat::Skill(Skill::Recon)), Some(Attribute::Agl)));
    assert!(
        matches!(check("st"), Err(NotationParseError::Ambiguous { readings: options, .. }) if options == ["str", "stamina"])
    );
    assert_eq!(
        check("rekon"),
        Err(NotationParseError::Unknown { word: "rekon".into(), nearest: Some("recon".into()) })
    );
    assert_eq!(check("B C recon"), Err(NotationParseError::DiceAndName(Stat::Skill(Skill::Recon))));
}

#[test]
fn parse_errors() {
    let s = String::from;
    let cases = [
        ("", NotationParseError::NoDice),
        ("F +1", NotationParseError::NoDice),
        ("108", NotationParseError::Unknown { word: s("108"), nearest: Some(s("d10 d8")) }),
        ("B C amo:3", NotationParseError::Unknown { word: s("amo:3"), nearest: Some(s("ammo:3")) }),
        ("B C +1.5", NotationParseError::Unknown { word: s("+1.5"), nearest: None }),
        ("B C 2", NotationParseError::Ambiguous { word: s("2"), readings: vec![s("+2"), s("ammo:2")] }),
        ("B +3a", NotationParseError::Ambiguous { word: s("+3a"), readings: vec![s("+3"), s("ammo:3")] }),
        ("ba3", NotationParseError::Ambiguous { word: s("ba3"), readings: vec![s("B ammo:3"), s("B A +3")] }),
        ("d 10", NotationParseError::Ambiguous { word: s("d 10"), readings: vec![s("d10"), s("d6 d10")] }),
        ("2 d8", NotationParseError::Ambiguous { word: s("2 d8"), readings: vec![s("2d8"), s("+2 d8")] }),
        ("2d6+2", NotationParseError::PlainDice { word: s("2d6+2"), as_ratings: s("D D +2") }),
        ("d20", NotationParseError::NoSuchDie { word: s("d20") }),
        ("B 0d6", NotationParseError::NoSuchDie { word: s("0d6") }),
        ("B C D", NotationParseError::TooManyDice { word: s("D") }),
        ("99999999999d6", NotationParseError::TooManyDice { word: s("99999999999d6") }),
        ("B C ammo", NotationParseError::NeedsNumber { word: s("ammo"), example: "ammo:3" }),
        ("B C ammo:-1", NotationParseError::NeedsNumber { word: s("ammo:-1"), example: "ammo:3" }),
        ("B-C", NotationParseError::StrayDash { word: s("B-C") }),
        ("B -1d6", NotationParseError::NeedsNumber { word: s("-1d6"), example: "-1" }),
        ("B C 21a", NotationParseError::TooMuchAmmo { word: s("21a") }),
        ("B C +20 +1", NotationParseError::ModifierTooLarge { net: 21 }),
        ("B C str int", NotationParseError::Conflict { first: s("STR"), second: s("INT") }),
        ("B C maxpush:2", NotationParseError::OnePushOnly { word: s("maxpush:2") }),
    ];
    for (line, error) in cases {
        assert_eq!(check(line), Err(error), "{line}");
    }
    assert!(check(&format!("{:300}", "B C -20 20a")).is_ok());
    assert_eq!(check(&format!("{:301}", "B C")), Err(NotationParseError::TooLong));
}

proptest! {
    #![proptest_config(crate::rules::seeded(3000))]
    #[test]
    fn any_text_is_a_legal_check_or_an_error(
        line in prop_oneof![".{0,40}", "([abcdf]|d?[0-9]{1,2}|ammo|mod|title:|private|İ|[ +:,#−-]){0,10}"],
    ) {
        if let Ok(check) = check(&line) {
            prop_assert!((1..=2).contains(&check.pool.dice().len()) && check.modifier.abs() <= MODIFIER_STEPS);
            prop_assert!(check.shot.is_none_or(|shot| shot.dice <= AMMO_DICE_PER_ROLL));
        }
    }

    #[test]
    fn order_does_not_matter(
        (expected, parts) in (select(Rating::VARIANTS), select(Rating::VARIANTS), -20..=20, 0..=20u8, 0..3usize)
            .prop_flat_map(|(a, b, modifier, dice, style)| {
                let ammo = [format!("ammo:{dice}"), format!("{dice}a"), format!("a{dice}")][style].clone();
                let parts = vec![a.to_string(), format!("d{}", b.sides()), format!("{modifier:+}"), ammo, "loc".into()];
                let shot = Some(Shot { dice, loaded: None });
                let check = Check { modifier, shot, location: true, ..Check::new(DicePool::new(a, Some(b))) };
                (Just(check), Just(parts).prop_shuffle())
            }),
    ) {
        prop_assert_eq!(check(&parts.join(" ")), Ok(expected));
    }
}

#[test]
fn other_bots_and_other_languages_spell_the_same_rolls() {
    let read = |line: &str| line.parse::<Notation>();
    for (typed, meant) in [
        ("B C -mod +1", "B C +1"),
        ("B C --mod -2 -ammo 3", "B C -2 ammo:3"),
        ("B C —mod 1", "B C +1"),
        ("B C -name Sneak", "B C # Sneak"),
        ("B C -name Sneak by -mod +1", "B C +1 # Sneak by"),
        ("1db + 1dc", "B C"),
        ("2dB+1", "B B +1"),
        ("first aid -1", "medical aid -1"),
        ("T10 t8", "B C"),
        ("2W8 3a", "C C ammo:3"),
    ] {
        assert_eq!(read(typed), Ok(read(meant).unwrap()), "{typed}");
    }
    assert_eq!(read("B C -push 2"), Err(NotationParseError::Unknown { word: "-push".into(), nearest: None }));
    assert_eq!(read("B-C"), Err(NotationParseError::StrayDash { word: "B-C".into() }));
    assert_eq!(read("B # the -name of it").unwrap().title.unwrap(), "the -name of it");
}
