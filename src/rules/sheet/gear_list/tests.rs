use super::*;

fn lines(typed: &str) -> Vec<String> {
    let lines = read(typed, &["Rope, nylon", "Flint and steel", "100 Club"], 30).unwrap();
    lines.iter().map(|line| format!("{}:{}", line.count.unwrap_or(0), line.name)).collect()
}

#[test]
fn counts_are_told_from_numbers_in_names() {
    assert_eq!(
        lines("AK-74,4 magazines; 2x frag, flare x3\n3 × rope"),
        ["0:AK-74", "4:magazines", "2:frag", "3:flare", "3:rope"]
    );
    assert_eq!(lines("a knife, and two grenades."), ["1:knife", "2:grenades"]);
    assert_eq!(lines("9 mm pistol, 20 12 gauge shells, 1911"), ["0:9 mm pistol", "20:12 gauge shells", "0:1911"]);
    assert_eq!(lines("60 7,62x39, Glock 17, 9 x 19"), ["60:7.62x39", "0:Glock 17", "0:9 x 19"]);
    assert_eq!(lines("rope, nylon, 2 flint and steel, 100 club"), ["0:rope, nylon", "2:flint and steel", "0:100 club"]);
    assert_eq!(
        lines("AK with 4 mags, M9 (2 mags), rations (3), 1,000 rounds"),
        ["0:AK", "4:mags", "0:M9", "2:mags", "3:rations", "1000:rounds"]
    );
    assert_eq!(lines("bag with tools, 6 x 30 round mags"), ["0:bag with tools", "6:30 round mags"]);
    assert_eq!(lines("map and compass"), ["0:map", "0:compass"]);
}

#[test]
fn a_list_that_cannot_be_meant_is_refused() {
    let refusal = |typed: &str| read(typed, &[""; 0], 2).unwrap_err();
    assert_eq!(refusal(" , "), GearListError::Empty);
    assert_eq!(refusal("a, b, c"), GearListError::TooManyLines { limit: 2 });
    for typed in ["0 rations", "-1 rations", "99999999999 rations"] {
        assert_eq!(refusal(typed), GearListError::BadCount { typed: typed.into() });
    }
}
