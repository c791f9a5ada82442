use proptest::prelude::*;

use super::*;
use crate::commands::describe_file_error;

fn pack(name: &str, text: &str) -> Result<Pack, String> {
    read(name, text.as_bytes()).map(|read| read.pack).map_err(|bad| describe_file_error(&bad))
}

#[test]
fn every_template_loads() {
    for (name, text) in TEMPLATES {
        assert_eq!(pack(name, text).err(), None, "{name}");
    }
}

#[test]
fn a_spreadsheet_s_file_reads_like_clean_toml() {
    let clean = pack(
        "a.toml",
        "[[weapons]]\nname = 'Pike, long'\nclass = 'smg'\nrof = 3\ndamage = 2\narmor = -1\nweight = 0.5",
    )
    .unwrap();
    assert_eq!(clean.gear[0].weapon.as_ref().unwrap().armor, -1);
    for text in [
        "name,class,rof,damage,armor,weight\n\"Pike, long\",smg,3,2,-1,0.5",
        "\u{feff}Our guns;;\r\n;;\r\nWeapon;Type;Rate of Fire;DMG;Armour;Weight;Blast;Price\r\n\r\n Pike, long ;SMG;3,0;2;−1;0,5;–;99\r\n;;;\r\n",
        "sep=\t\n\ttype\tname\tclass\trof\tdamage\tarmor\tweight\n\tweapon\tPike, long\tSubmachine gun\t3\t2\t-1\t½",
    ] {
        assert_eq!(pack("a.CSV", text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn columns_may_hold_ratings_and_armor() {
    let read =
        pack("a.csv", "Name,Armor,Location\nVest,1,torso\nName,STR,Recon,Gear\nGuard,B,C,Vest\nname,blast\nFrag,C")
            .unwrap();
    let toml = "armor = [{ name = 'Vest', rating = 1, locations = 'torso' }]\nnpcs = [{ name = 'Guard', stats = 'str B recon C', gear = 'Vest' }]\nweapons = [{ name = 'Frag', blast = 'C', class = 'grenade' }]";
    assert_eq!(pack("a.toml", toml), Ok(read));
}

#[test]
fn a_cell_may_have_several_lines() {
    let read = pack("a.csv", "roll,text\r\n1,\"Fog, rain, sleet;\r\nthen \"\"sun\"\"\"\r\n2,Hail").unwrap();
    assert_eq!(read.tables[0].rows[0].text, "Fog, rain, sleet; then \"sun\"");
}

#[test]
fn a_bad_pack_names_its_row_or_field() {
    for (name, text, said) in [
        ("a.csv", "title\r\n\r\nname,damage\r\nA,1\r\n\r\nB,x", "Row 6: damage \"x\" must be a whole number"),
        ("a.csv", "name,damage\nA,1\na,2", "Row 3: name \"a\" is used twice"),
        ("a.csv", "name,rof,damge\nA,1,1", "\"damge\" looks like damage"),
        ("a.csv", "name,damage\nA,1,5", "Row 2 has more cells"),
        ("a.csv", "name,damage,weight\nA,1,\"1,000\"", "weight \"1,000\""),
        ("a.csv", "d6,text\n1-3,A\n5+,B", "no row for 4 on d6"),
        ("a.csv", "roll,text\n1-3,A\n3-6,B", "Row 3: roll \"3-6\" overlaps"),
        ("a.csv", "roll,text\n2-11,A", "must say its dice"),
        ("a.csv", "roll,text\n2-Jan,A", "a date"),
        ("a.csv", "name,damage\nA,1\nTotal,1", "row of sums"),
        ("a.csv", "roll,text\n1,\"A\n2,B", "Row 2 has a quote that is not closed"),
        ("a.csv", "roll,text\n1,\"A\n2,\"B\"", "Row 2 has a quote that is not closed"),
        ("a.csv", "one,two", "No header"),
        ("a.toml", "\n[[weapons]\n", "Line 2"),
        (
            "a.toml",
            "[[npcs]]\nname = 'A'\nstats = 'rekon B'",
            "Entry 1 of npcs: stats \"rekon B\" goes wrong at \"rekon\"",
        ),
        ("a.toml", "[[npcs]]\nname = 'A'\nstats = 'str B'\ngear = ['Pike']", "names Pike"),
        ("a.toml", "[[armor]]\nname = 'A'\nrof = 1", "rof \"1\" does not belong"),
        ("a.csv", "name,str,agilty\nA,B,C", "\"agilty\" looks like agility"),
        ("a.csv", "roll,injury,lethal,time limit\n1,A,no,shift", "is not lethal"),
        ("a.csv", "roll,injury,lethal\n1,A,maybe", "must be yes, no"),
        ("a.csv", "roll,injury,lethl\n1,A,yes", "looks like lethal"),
        ("a.csv", "roll,injury,effects\n1,A,MOBILTY -1", "goes wrong at \"mobilty\""),
        ("a.csv", "d66,text\n11-16,A\n17-20,B", "can't come up on d66"),
        ("a.csv", "roll,text\n1-2,A\n3", "Row 3: text is missing"),
        ("a.toml", "name = “Ours”", "curly quotes"),
        ("a.toml", "name =\u{a0}'Ours'", "no-break space"),
        ("a.toml", "", "no entries"),
        ("a.xlsx", "", ".toml, .csv"),
        ("a.csv", &" ".repeat(2_000_001), "2 MB"),
    ] {
        let error = pack(name, text).unwrap_err();
        assert!(error.contains(said), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded(300))]
    #[test]
    fn a_damaged_template_is_sound_or_refused(template in 0..TEMPLATES.len(), at: prop::sample::Index, noise in "[-0-9,;\"\n=é ]{0,6}") {
        let (name, text) = TEMPLATES[template];
        let mut chars: Vec<char> = text.chars().collect();
        let at = at.index(chars.len());
        chars.splice(at..=at, noise.chars());
        if let Ok(pack) = pack(name, &String::from_iter(chars)) {
            prop_assert!(pack.gear.iter().all(|item| item.check().is_ok()));
            prop_assert!(pack.tables.iter().all(|table| table.dice.results().iter().all(|&result| table.row(result).is_some())));
        }
    }
}
