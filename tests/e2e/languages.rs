//! Which language each message is in, and what is understood in each.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{KOWALSKI, TestTable, translations};

#[test]
fn private_answers_follow_the_reader_and_public_ones_the_campaign() {
    let mut table = TestTable::new();
    table.say("language de\nfaces 7 2\n/roll B C").has("1 Erfolg");
    table.say("as Sam\nlanguage fr\nfaces 7 2\n/roll B C").has("1 Erfolg");
    table.say("faces 7 2\n/roll B C secret").private().has("1 succès");
    table.say("/campaign settings language:Svenska").private().has("MJ");
    table.say("as Kim\nlanguage ja\n/campaign show").private().has("Language: Deutsch");
    table.say("as Alex\n/campaign settings language:Svenska").has("Språk: Svenska");
    table.say("faces 2 2\n/roll B C");
    table.restart();
    table.say("faces 7 2\nreact").has("1 lyckat");
}

#[test]
fn a_new_campaign_takes_a_community_s_language_or_else_its_first_user_s() {
    let mut table = TestTable::new();
    table
        .say("language fr\n/campaign show\nas Sam\nlanguage pl\n/roll B C\nas Alex\n/campaign show")
        .has("Langue : English");
    table.say("in second#general\ncommunity sv-SE\n/roll B C\n/campaign show").has("Langue : Svenska");
    table.say("in dm\n/roll B C\nlanguage de\n/campaign show").has("Sprache: Français");
}

#[test]
fn a_stored_campaign_stays_english() {
    let mut table = TestTable::without_bot();
    table.run(&["restore", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-0.2.0.jsonl.gz")]).unwrap();
    table.start();
    table.say("language de\ncommunity de\nfaces 7 2\n/roll B C").has("1 success");
}

#[test]
fn descriptions_are_translated_and_names_are_not() {
    fn check(definition: &Value, locales: &BTreeSet<String>) -> usize {
        let own = definition["description_localizations"].as_object().into_iter().flatten();
        assert_eq!(&BTreeSet::from_iter(own.map(|(locale, _)| locale.clone())), locales, "{definition}");
        assert!(definition["name_localizations"].as_object().is_none_or(|names| names.is_empty()));
        1 + definition["options"].as_array().into_iter().flatten().map(|option| check(option, locales)).sum::<usize>()
    }
    let mut table = TestTable::without_bot();
    let registered = table.start_with(table.command()).into_iter().find(|request| request.path.ends_with("/commands"));
    let locales = translations().into_iter().map(|(code, _)| code).collect();
    let commands = registered.unwrap().body;
    let slash = commands.as_array().unwrap().iter().filter(|command| command["type"] != 3);
    assert!(slash.map(|command| check(command, &locales)).sum::<usize>() > 500);
}

#[test]
fn every_language_is_understood_at_once() {
    let mut table = TestTable::new();
    table.say(
        "/character new name:Kowalski stats:Vigueur B Smidighet A, combat a distance B, Aufklaerung C, sang-froid B",
    );
    table.say("/character sheet").has("STR B · AGL A").has("Ranged Combat B").has("Recon C").has("CUF B");
    for typed in ["recon", "Reconnaissance", "aufklarung", "SPANING"] {
        table.say(&format!("/roll {typed}")).has("INT C · Recon C");
    }
    table.say("/gear add items:AKM, 2 chargeurs, Plane").has("spare 2×30").has("• Plane");
    table.say("/attack target:Tree situation:à terre, Regen").has("prone").has("rain");
    table.say("/init start\n/init add Guard\n/init mark Guard mark:Teildeckung 2\n/init mark Guard mark:couché\n/init show")
        .has("Guard: partial cover 2").has("Guard: prone");
    table.say("/travel start date:1er août 2000").has("1 August 2000");
    table.say("/travel set route:NE 2 Straße durch Wald puis 3 träsk").has("NE 2 road through woods, 3 swamp");
    let pack = table.file("armes.csv", "Nom;Dégâts;Krit;Feuerrate;Magasin;Portee\nEscopette;3;4;2;5;2\n");
    table.say(&format!("/pack load {pack}")).has("1 weapon");
    table.say("/gear add items:Escopette").has("5/5").has("RoF 2 · damage 3 · crit 4 · range 2");
}

#[test]
fn the_campaign_s_language_decides_what_a_word_means() {
    let mut table = TestTable::new();
    table.say(&format!("{KOWALSKI}\nas Alex\n/travel start"));
    table.say("/travel set route:SO 2 road").private().has("`southeast`").has("`southwest`");
    for (name, meant) in [("Français", "SW 2 road"), ("Deutsch", "SE 2 road")] {
        table.say(&format!("/campaign settings language:{name}\n/travel set route:SO 2 road"));
        table.say("/campaign settings language:English\n/travel show").has(meant);
    }
}

#[test]
fn the_starter_pack_s_things_keep_their_identity() {
    let mut table = TestTable::new();
    table.say("language fr\n/character new name:Luc stats:VIG B");
    table.say("suggest /gear add items:cord").has("Corde");
    table.say("suggest /map paint terrain:for").has("forêt | forest");
    table.say("/gear add items:arc").has("flèche").lacks("arrow");
    table.say("/gear add items:2 cordes, couteau").has("Corde ×2").has("poids 0,75");
    table.say("/init start\n/init add name:Maraudeur\n/npc list").has("Maraudeur");
    table.say("/character sheet name:Maraudeur").has("Couteau");
    table.say("faces 18\n/table Trouvaille").has("poule");
    table.say("language en-US\n/campaign settings language:English\n/gear add items:rope\n/gear list").has("Rope ×3");
    table.say("language de\n/gear remove item:Seil count:1\n/gear list").has("Seil ×2").has("Messer");
}

#[test]
fn a_suggested_name_means_the_starter_pack_s_entry_everywhere() {
    let mut table = TestTable::new();
    table.say("language fr\n/character new name:Luc stats:xp 30, specialty Lookout, specialty Sentinelle\n/gear add items:knife");
    table.say("suggest /xp spend on:a").has("Bagarre").has("Reconnaissance");
    table.say("/xp spend on:Bagarre\n/xp spend on:Aufklärung\n/character edit specialty Sens du combat");
    table.say("/gear weapon name:Couteau damage:3 crit:2\n/gear add items:casque").has("Casque en kevlar");
    table.say("/pack edit name:Corde kind:item").has("Rope");
    let sheet = table.say("language en-US\n/character sheet full:true");
    sheet.has("Lookout, Brawler, Combat Awareness").has("⭐ Brawler").has("Recon D").has("damage 3").lacks("Couteau");
    assert_eq!(table.say("/gear list").text().matches("Knife").count(), 1);
}

/// The words of a message that are not between ‹ and ›, which is where the pseudo-language puts what is translated.
fn untranslated(value: &Value, words: &mut BTreeSet<String>) {
    const SHOWN: [&str; 8] = ["content", "title", "description", "text", "name", "label", "placeholder", "choices"];
    match value {
        Value::Array(items) => items.iter().for_each(|item| untranslated(item, words)),
        Value::Object(fields) => {
            let shown = fields.iter().filter(|(key, value)| !value.is_string() || SHOWN.contains(&key.as_str()));
            shown.filter(|(key, _)| *key != "allowed_mentions").for_each(|(_, value)| untranslated(value, words));
        }
        Value::String(text) => {
            // A line may be cut short within the marks.
            let outside = text.lines().flat_map(|line| line.split(['‹', '›']).step_by(2));
            let outside = outside.flat_map(|part| part.split(['<', '>']).step_by(2));
            let all = outside.flat_map(|part| part.split(|c: char| !c.is_alphabetic()));
            words.extend(all.filter(|word| word.chars().count() > 1).map(str::to_owned));
        }
        _ => {}
    }
}

#[test]
fn no_english_is_left_in_code_along_the_worked_examples() {
    let examples = [
        (
            include_str!("../../docs/firefight.md"),
            "Alex Example Heron Kowalski Sam Slow Tin Toll can carbine grenade keeper leak",
        ),
        (include_str!("../../docs/travel.md"), "Berg Kim Kowalski Lee Nowak Sam"),
        (include_str!("../../docs/map.md"), "AKM Alex Ko Kowalski Ma Marauder Sam"),
        (include_str!("../../docs/vehicles.md"), "Alex Ko Kowalski Ma Marauder PG RPG Sam Ur Ural"),
    ];
    let mut found = Vec::new();
    for (doc, _) in examples {
        let mut table = TestTable::new();
        table.console.set_usual_language("en-XA");
        table.requests();
        doc.lines().filter_map(|line| line.strip_prefix("> ")).for_each(|line| _ = table.say(line));
        let mut words = BTreeSet::new();
        table.requests().iter().for_each(|request| untranslated(&request.body, &mut words));
        found.push(Vec::from_iter(words).join(" "));
    }
    assert_eq!(found, examples.map(|(_, names)| names), "only the names that the examples type or load may be left");
}

#[test]
fn the_practice_table_plays_in_another_language() {
    let folder = tempfile::tempdir().unwrap();
    let shown = crate::cli::practice(folder.path(), &["--language", "de"], "faces 7 2\n/roll B C\nscene\n");
    assert!(shown.contains("1 Erfolg") && shown.contains("Runde 1") && shown.contains("A practice table"), "{shown}");
}
