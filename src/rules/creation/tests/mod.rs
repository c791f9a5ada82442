mod examples;
mod invariants;
mod packs;

use strum::VariantArray;

use super::*;
use crate::rules::{
    dice::Scripted,
    steps::{Input, Log, Position},
};

fn tables(toml: &str) -> Result<Tables, String> {
    crate::files::pack::read("a.toml", toml.as_bytes()).map(|read| read.pack.creation).map_err(|bad| bad.0)
}

fn template() -> Tables {
    tables(include_str!("../../../../data/creation.toml")).unwrap()
}

fn capacities(draft: &Draft) -> (u32, u32) {
    (draft.sheet().hit_capacity(), draft.sheet().stress_capacity())
}

fn word(pick: &Pick) -> String {
    match pick {
        Pick::Yes | Pick::No | Pick::Roll => format!("{pick:?}"),
        Pick::Attribute(it) => it.to_string(),
        Pick::Skill(it) => it.to_string(),
        Pick::Rating(it) => it.to_string(),
        Pick::Career(it) => it.to_string(),
        Pick::Name(it) => it.clone(),
    }
}

fn attributes(draft: &Draft) -> String {
    Attribute::VARIANTS.iter().map(|&it| draft.attribute(it).to_string()).collect()
}

fn skill_score(draft: &Draft) -> usize {
    draft.skills.values().map(|&rating| rating as usize + 1).sum()
}

struct Play {
    recipe: Recipe,
    log: Log<Pick>,
}

impl Play {
    fn new(method: Method, tables: Tables) -> Self {
        Self { recipe: Recipe { method, tables }, log: Log::default() }
    }

    /// Steps with commas between: options joined by `+`, `skip`, or `=` and a name to type.
    /// The faces that a step rolls follow it in brackets, and faces alone are a roll.
    #[track_caller]
    fn go(&mut self, script: &str) -> &mut Self {
        for step in script.split(',').map(str::trim) {
            let (choice, faces) = step.trim_end_matches(']').split_once('[').unwrap_or((step, ""));
            let options = self.options();
            let place = |name: &str| options.iter().position(|it| it == name.trim());
            let input = match choice.trim() {
                "" => Input::Roll,
                "skip" => Input::Skip,
                typed if typed.starts_with('=') => Input::Type(typed[1..].into()),
                picks => Input::Pick(picks.split('+').map(|it| place(it).expect(step)).collect()),
            };
            let mut dice = Scripted::new(faces.split_whitespace().map(|face| face.parse().unwrap()));
            self.log.advance(&self.recipe, &input, &mut dice).map(drop).expect(step);
            dice.finish().expect(step);
        }
        self
    }

    fn position(&self) -> Position<Recipe> {
        self.log.position(&self.recipe)
    }

    fn options(&self) -> Vec<String> {
        self.position().ask.map_or(Vec::new(), |ask| ask.options.iter().map(word).collect())
    }

    fn draft(&self) -> Draft {
        self.position().draft
    }

    #[track_caller]
    fn done(&self) -> Draft {
        assert_eq!(self.position().ask.map(|ask| ask.question), None);
        self.draft()
    }
}
