//! The rule options, each value explained in a line.

use strum::VariantArray;

use crate::{
    discord::{
        message::{Card, Reply},
        text::{code, join},
    },
    rules::options::{Preset, Rule, Rules},
};

const EXAMPLE: &str = "`/campaign rules option:jam value:ammo_dice`";

/// In the order of [`Rule::values`].
const fn meanings(rule: Rule) -> &'static [&'static str] {
    match rule {
        Rule::Stepping => &[
            "a bonus enlarges the smaller die, or gives a lone die a d6",
            "a lone die grows to d12 before it gets a d6",
            "a bonus enlarges the larger die first",
        ],
        Rule::Push => {
            &["any roll can be pushed, and each 1 costs a point", "only failures are pushed, and failing again costs 1"]
        }
        Rule::Reroll => &["a push rerolls every 2 to 5", "the player may pick any dice but 1s to push"],
        Rule::Mishap => {
            &["mishaps are pointed out, and change nothing", "a mishap can't be pushed", "there are no mishaps"]
        }
        Rule::Jam => &["two 1s on a pushed shot jam", "only 1s on ammo dice jam", "weapons never jam"],
        Rule::AmmoSpent => &["a burst spends the sum of its ammo dice", "a burst spends that sum and one more"],
        Rule::Ablation => &["pierced armor loses a point on a 1 in 6", "pierced armor always loses a point"],
        Rule::Npcs => &["NPCs push and roll CUF like players", "NPCs never push, and are suppressed without a roll"],
        Rule::Initiative => &["cards last the whole fight", "cards are dealt again each round"],
    }
}

fn explained(rule: Rule) -> impl Iterator<Item = (&'static str, &'static str)> {
    rule.values().into_iter().zip(meanings(rule).iter().copied())
}

fn line(rules: Rules, rule: Rule) -> String {
    let (value, meaning) = explained(rule).find(|(value, _)| *value == rules.get(rule)).unwrap_or_default();
    format!("**{rule}** `{value}`: {meaning}")
}

pub fn preset_name(rules: Rules) -> String {
    Preset::VARIANTS.iter().find(|preset| preset.rules() == rules).map_or("house rules".to_owned(), Preset::to_string)
}

pub fn all(rules: Rules) -> Reply {
    let lines = Rule::VARIANTS.iter().map(|&rule| line(rules, rule)).collect();
    let footer = "See the choices with /campaign rules option:jam, and add value: to change one.".to_owned();
    Card { footer, ..Card::new(format!("Rules: {}", preset_name(rules)), lines) }.into()
}

pub fn one(rules: Rules, rule: Rule) -> Reply {
    let now = |value: &str| if value == rules.get(rule) { " **(now)**" } else { "" };
    let lines = explained(rule).map(|(value, meaning)| format!("`{value}`: {meaning}{}", now(value))).collect();
    Card::new(format!("Option: {rule}"), lines).into()
}

pub fn changed(rules: Rules, only: Option<Rule>) -> Reply {
    let content = "The rules have changed for new rolls.".to_owned();
    match only {
        Some(rule) => Reply::public(format!("{content}\n{}", line(rules, rule))),
        None => Reply { content, ..all(rules) },
    }
}

pub fn which_option(typed: Option<&str>) -> String {
    let slip =
        typed.map_or("A value needs its option.".to_owned(), |typed| format!("There is no option {}.", code(typed)));
    format!(
        "{slip} The options are {}. For example: {EXAMPLE}.",
        join(Rule::VARIANTS.iter().map(|it| format!("`{it}`")), ", ")
    )
}

#[test]
fn every_value_has_its_meaning() {
    assert!(Rule::VARIANTS.iter().all(|&rule| rule.values().len() == meanings(rule).len()));
}
