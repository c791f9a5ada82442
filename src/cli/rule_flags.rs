//! `--preset` and `--rule`.

use strum::VariantArray;

use crate::rules::options::{Preset, Rule, Rules, named};

#[derive(clap::Args)]
pub struct RuleFlags {
    /// The rules to start from: standard, primer or alpha
    #[arg(long, value_name = "NAME", default_value = "standard", value_parser = preset)]
    preset: Preset,
    /// Change one option, such as jam=ammo_dice; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", value_parser = rule)]
    rule: Vec<(Rule, String)>,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        self.rule.iter().fold(self.preset.rules(), |rules, (rule, value)| rules.with(*rule, value).unwrap_or(rules))
    }
}

fn preset(name: &str) -> Result<Preset, &'static str> {
    named(name).ok_or("the presets are standard, primer and alpha")
}

fn rule(text: &str) -> Result<(Rule, String), String> {
    let (name, value) = text.split_once(['=', ':']).ok_or("write it like jam=ammo_dice")?;
    let names: Vec<&str> = Rule::VARIANTS.iter().map(Into::into).collect();
    let rule: Rule = named(name).ok_or_else(|| format!("the options are {}", names.join(", ")))?;
    match Rules::default().with(rule, value) {
        Some(_) => Ok((rule, value.to_owned())),
        None => Err(format!("the values of {rule} are {}", rule.values().join(", "))),
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::rules::seeded(1000))]

    #[test]
    fn a_flag_that_is_taken_has_its_effect(text in crate::fuzz::variations_of_examples(&["jam=ammo_dice", "Ammo Spent: sum"])) {
        assert!(rule(&text).iter().all(|(rule, value)| Rules::default().with(*rule, value).is_some()));
    }

    #[test]
    fn faces_come_back_as_printed(text in crate::fuzz::variations_of_examples(&["7,3,6", "7; 3 12"])) {
        for faces in super::roll::read_faces(&text).iter() {
            let printed = Vec::from_iter(faces.iter().map(u32::to_string)).join(",");
            assert_eq!(&super::roll::read_faces(&printed).unwrap(), faces);
        }
    }
}
