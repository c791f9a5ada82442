//! The rule options, each value explained in a line.

use strum::VariantArray;

use crate::{
    discord::{
        message::{Card, Reply},
        text::{code, join},
    },
    engine::Refusal,
    i18n::t,
    rules::options::{Preset, Rule, Rules},
};

/// In the order of [`Rule::values`].
fn meanings(rule: Rule) -> Vec<String> {
    match rule {
        Rule::Stepping => vec![
            t!(campaign_option_stepping_smaller_first),
            t!(campaign_option_stepping_lone_die_grows),
            t!(campaign_option_stepping_larger_first),
        ],
        Rule::Push => vec![t!(campaign_option_push_any), t!(campaign_option_push_failures_only)],
        Rule::Reroll => vec![t!(campaign_option_reroll_all), t!(campaign_option_reroll_chosen)],
        Rule::Mishap => {
            vec![t!(campaign_option_mishap_noted), t!(campaign_option_mishap_no_push), t!(campaign_option_mishap_none)]
        }
        Rule::Jam => {
            vec![t!(campaign_option_jam_pushed_ones), t!(campaign_option_jam_ammo_dice), t!(campaign_option_jam_never)]
        }
        Rule::AmmoSpent => vec![t!(campaign_option_ammo_spent_sum), t!(campaign_option_ammo_spent_sum_plus_one)],
        Rule::Ablation => vec![t!(campaign_option_ablation_rolled), t!(campaign_option_ablation_always)],
        Rule::Creation => vec![t!(campaign_option_creation_released), t!(campaign_option_creation_alpha)],
        Rule::Npcs => vec![t!(campaign_option_npcs_like_players), t!(campaign_option_npcs_simple)],
        Rule::Initiative => vec![t!(campaign_option_initiative_once), t!(campaign_option_initiative_each_round)],
    }
}

fn explained(rule: Rule) -> impl Iterator<Item = (&'static str, String)> {
    rule.values().into_iter().zip(meanings(rule))
}

fn line(rules: Rules, rule: Rule) -> String {
    let (value, meaning) = explained(rule).find(|(value, _)| *value == rules.get(rule)).unwrap_or_default();
    format!("**{rule}** `{value}`: {meaning}")
}

pub fn preset_name(rules: Rules) -> String {
    match Preset::VARIANTS.iter().find(|preset| preset.rules() == rules) {
        Some(Preset::Standard) => t!(campaign_preset_standard),
        Some(Preset::Alpha) => t!(campaign_preset_alpha),
        Some(Preset::Primer) => t!(campaign_preset_primer),
        None => t!(campaign_preset_house_rules),
    }
}

pub fn all(rules: Rules) -> Reply {
    let lines = Rule::VARIANTS.iter().map(|&rule| line(rules, rule)).collect();
    let footer = t!(campaign_options_footer);
    Card { footer, ..Card::new(t!(campaign_options_title, preset = preset_name(rules)), lines) }.into()
}

pub fn one(rules: Rules, rule: Rule) -> Reply {
    let lines = explained(rule)
        .map(|(value, meaning)| t!(campaign_option_value, is_current = value == rules.get(rule), value, meaning))
        .collect();
    Card::new(t!(campaign_option_title, rule = rule.to_string()), lines).into()
}

pub fn changed(rules: Rules, only: Option<Rule>) -> Reply {
    let content = t!(campaign_rules_changed);
    match only {
        Some(rule) => Reply::public(format!("{content}\n{}", line(rules, rule))),
        None => Reply { content, ..all(rules) },
    }
}

#[derive(Debug)]
pub enum RuleOptionRefusal {
    ValueWithoutOption,
    UnknownOption { typed: String },
}

impl Refusal for RuleOptionRefusal {
    fn explain(&self) -> String {
        let options = join(Rule::VARIANTS.iter().map(|rule| format!("`{rule}`")), ", ");
        match self {
            Self::ValueWithoutOption => t!(campaign_value_without_option, options),
            Self::UnknownOption { typed } => t!(campaign_unknown_option, typed = code(typed), options),
        }
    }
}

#[test]
fn every_value_has_its_meaning() {
    assert!(Rule::VARIANTS.iter().all(|&rule| rule.values().len() == meanings(rule).len()));
}
