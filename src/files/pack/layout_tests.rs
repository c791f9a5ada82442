//! Lists and tables as books and spreadsheets lay them out.

use super::{remarks::PackRemark, *};
use crate::{
    commands::{describe_file_error, pack::view},
    standin::markdown_to_plain,
};

/// Every entry, a line each, as `pack check` prints it.
fn listing(name: &str, text: &str) -> String {
    let read = read(name, text.as_bytes()).unwrap();
    assert!(read.pack.is_within_limits());
    Vec::from_iter(view::contents(&read.pack).iter().map(|line| markdown_to_plain(line).trim().to_owned())).join("\n")
}

fn remarked(text: &str, remark: PackRemark) -> Vec<String> {
    read("a.csv", text.as_bytes()).unwrap().remarks.0.remove(&remark).unwrap_or_default()
}

fn classes(text: &str) -> Vec<String> {
    let class = |item: &Item| item.weapon.as_ref().unwrap().class.map_or("none".into(), |class| class.to_string());
    read("a.csv", text.as_bytes()).unwrap().pack.gear.iter().map(class).collect()
}

#[test]
fn weapons_read_like_clean_toml() {
    for (csv, toml) in [
        (
            "Weapon,Rel,Damage,Crit,Armor,Weight,Price\nSpade,4,2,4,+2,1,6",
            "name = 'Spade', class = 'melee', reliability = 4, damage = 2, crit = 4, armor = 2, weight = 1",
        ),
        (
            "Weapon,Type,Ammo,Rel,ROF,Damage,Crit,Blast,Armor,Mag,Range,Weight\nStovepipe,ATRL,60mm,5,1,6,2,B,–1,1,3,1½",
            "name = 'Stovepipe', class = 'heavy', rof = 1, damage = 6, crit = 2, blast = 'B', armor = -1, mag = 1, weight = 1.5, calibre = '60mm', range = 3",
        ),
        (
            "Weapons,Type,ROF,Damage,Blast,Mag,Weight (kg)\n,,,,,(rounds),kg\nSaw,LMG,6*,2,n/a,100B,1 1/2\n* On a bipod",
            "name = 'Saw', class = 'light machine gun', rof = 6, damage = 2, mag = 100, weight = 1.5",
        ),
        ("Grenade,Damage,Blast\nSmoke grenade,–,–", "name = 'Smoke grenade', class = 'grenade', damage = 0"),
    ] {
        assert_eq!(listing("a.csv", csv), listing("a.toml", &format!("weapons = [{{ {toml} }}]")), "{csv}");
    }
}

#[test]
fn a_class_comes_from_the_type_the_heading_or_the_missing_figures() {
    let text = "Soviet rifles\nName,Type,ROF,Damage,Mag\nA,,1,2,5\nPISTOLS\nB,,1,1,8\nC,SMG,4,1,30\nOdds and ends\nD,XYZ,1,1,1\nE,,–,1,–\nF,,,1,";
    assert_eq!(classes(text), ["rifle", "pistol", "smg", "none", "melee", "none"]);
    assert_eq!(remarked(text, PackRemark::Heading), ["PISTOLS", "Odds and ends"]);
    assert_eq!(remarked(text, PackRemark::UnknownType), ["XYZ"]);
    assert_eq!(remarked(text, PackRemark::Melee), ["E"]);
    assert_eq!(classes("name,damage\nA,1"), ["none"]);
}

#[test]
fn a_heading_is_no_item() {
    let text = "Item,Weight (kg),Price\nTOOLS\nSaw,1,5\nGPS\nMedical:,,\nRope,,\nBandage,¼,1";
    let read = read("a.csv", text.as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(read.pack.entry_names()), ["Saw", "GPS", "Rope", "Bandage"]);
    assert_eq!(remarked(text, PackRemark::OnlyAName), ["GPS", "Rope"]);
    assert_eq!(remarked(text, PackRemark::Kilograms), ["Weight (kg)"]);
}

#[test]
fn an_npc_has_what_its_columns_say() {
    let text = "Weapon,Type,Damage\nPike,melee,2\n\nNPC,Strength,Agility,Int,Emp,Coolness under fire,Skills,Specialties,Weapon\n\
                Guard,B,A,–,D,B,\"Recon C, Ranged Combat B\",\"Sniper, Cook\",Pike";
    let guard = "NPC Guard · STR B · AGL A · INT C · EMP D · CUF B · Ranged Combat B · Recon C · Sniper, Cook · Pike";
    assert_eq!(listing("a.csv", text).lines().last(), Some(guard));
}

#[test]
fn an_injury_has_what_its_columns_say() {
    let text = "Critical torso\nRoll,Injury,Lethal,Time Limit,Effects,Heal Time\n1,Bruised hip,No,–,MOBILITY −1,D6\n\
                2,Split brow,No,–,RECON and DRIVING –2,2D6\n3,Nicked artery,Yes,Stretch,Cannot run,3D6\n4,Pierced,Yes,–,–,Permanent";
    assert_eq!(
        listing("a.csv", text),
        "Table Critical torso · d4\n1 Bruised hip · −1 Mobility · heals in D6 days\n\
         2 Split brow · −2 Recon · −2 Driving · heals in 2D6 days\n\
         3 Nicked artery · lethal each stretch · Cannot run · heals in 3D6 days\n4 Pierced · Lethal · healing: Permanent"
    );
    assert_eq!(remarked(text, PackRemark::LethalWithoutLimit), ["Pierced"]);
    assert!(
        listing("a.csv", "Roll,Injury,Lethal,Time Limit\n1,Cut,Yes,One shift").ends_with("Cut · lethal each shift")
    );
}

#[test]
fn every_column_is_part_of_a_result_as_it_was_typed() {
    assert_eq!(
        listing("a.csv", "d100,Encounter\n01-60,None\n61-00,A “cart” – 10² m off"),
        "Table a · d100\n1-60 None\n61-100 A “cart” – 10² m off"
    );
    assert_eq!(
        listing("a.csv", "Roll,Animal,Food\n2 or less,Hare,1\n3-11,–,–\n12,Boar,2D6"),
        "Table a · 2d6\n2 or less Hare · Food: 1\n3-11 –\n12 Boar · Food: 2D6"
    );
    assert_eq!(listing("a.csv", "Roll,Weapon,Damage\n1-6,Axe,2"), "Table a · d6\n1-6 Axe · Damage: 2");
    assert_eq!(listing("a.csv", "Dice,Effect\n1-6,Cannot run"), "Table a · d6\n1-6 Cannot run");
}

#[test]
fn two_titled_tables_read_the_same_in_every_format() {
    let wanted = "Table Camp · d10\n1-10 Calm, at last\n11-12 Dogs\n13+ Patrol\nTable Weather · 2d6\n2-12 Rain";
    let csv = "Camp\nd10,What\n1-10,\"Calm, at last\"\n11-12,Dogs\n13+,Patrol\n\nWeather,\nRoll,Sky\n2-12,Rain\n";
    let markdown = "# Our tables\n\n## Camp\n\nRoll daily, at dusk\n\n| d10 | What |\n|:--|--:|\n| 1–10 | Calm, at last |\n| 11–12 | **Dogs** |\n\
                    | 13+ | Patrol |\n\nAdd 1 for each day.\n\n## Weather (2d6)\n\nRoll | Sky\n--- | ---\n2-12 | Rain\n";
    for (name, text) in [
        ("a.csv", csv),
        ("a.md", markdown),
        ("a.csv", &format!("```markdown\n{markdown}```")),
        ("a.txt", &format!("Here it is, as you asked\n```csv\n{csv}```\nHave fun, all")),
    ] {
        assert_eq!(listing(name, text), wanted, "{text}");
    }
    assert_eq!(remarked(csv, PackRemark::NeedsModifier), ["Camp"]);
    assert_eq!(remarked(csv, PackRemark::InferredDice), ["Weather (2d6)"]);
    assert_eq!(listing("a.csv", "A\nRoll,Text\n1-6,x\nB\n1-4,y"), "Table A · d6\n1-6 x\nTable B · d4\n1-4 y");
    assert_eq!(listing("a.toml", "```toml\n[[items]]\nname = 'Rope'\n```"), "Rope");
}

#[test]
fn another_header_starts_another_table() {
    let text = "d6,Forest\n1-6,Hare\nd6,Road\n1-3,Cart\nd6,Road\n4-6,Dog\nRoll,Weather\n1-9,Rain\n0,Sun";
    assert_eq!(
        listing("a.csv", text),
        "Table a · d6\n1-6 Hare\nTable Road · d6\n1-3 Cart\n4-6 Dog\nTable Weather · d10\n1-9 Rain\n10 Sun"
    );
    assert_eq!(
        listing("a.csv", "Location,Roll,Injury\nHead,1-10,Cut\nLegs,1-5,Sprain\n,6-10,Break"),
        "Table Critical head · d10\n1-10 Cut\nTable Critical legs · d10\n1-5 Sprain\n6-10 Break"
    );
    let halves = read("a.csv", b"Roll,Result,,Roll,Result\n1,Rain,,2,Sun");
    assert!(halves.is_err_and(|bad| describe_file_error(&bad).contains("in two columns")));
}

#[test]
fn a_markdown_file_may_hold_a_table_and_a_fence() {
    let text = "| D6 | Animal |\n|---|---|\n| 1-6 | Hare |\n\n```\nWeapon,Type,Damage,Crit\nGlock pistol,,1,2\nM18,Smoke,–,–\n```";
    let listed = listing("a.md", text);
    assert!(
        listed.starts_with("Glock pistol · pistol") && listed.contains("M18 · grenade") && listed.ends_with("1-6 Hare"),
        "{listed}"
    );
}
