//! A player who checks every answer, and tries each new button, menu and form that one brings.

use std::collections::HashSet;

use serde_json::Value;
use t2kbot::standin::Console;

use super::texts::{MARK, fault_in_message, formula_in, items, renamed, sized};
use crate::harness::{Observed, TestTable};

/// These would take the text away again before it is shown.
const UNDOING: [&str; 4] = ["back", "discard", "undo", "erase"];

pub struct HostilePlayer {
    pub table: TestTable,
    pub text: &'static str,
    /// As the bot registered them.
    pub commands: Value,
    /// The fields of forms that took the text.
    pub filled: HashSet<String>,
    tried: HashSet<String>,
    /// Commands whose steps, if they have any, have been followed to the end.
    walked: HashSet<String>,
}

pub struct BotAnswer {
    pub accepted: bool,
    pub seen: Observed,
    /// The request bodies of the answer's messages, forms and suggestions.
    bodies: Vec<Value>,
}

impl BotAnswer {
    pub fn suggestions(&self) -> Vec<String> {
        let choices = self.bodies.iter().flat_map(|body| items(&body["choices"]));
        choices
            .filter_map(|choice| choice["value"].as_str())
            .filter(|value| value.contains(MARK))
            .map(str::to_owned)
            .collect()
    }

    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.bodies.iter().flat_map(|body| items(&body["attachments"])).filter_map(|file| file["filename"].as_str())
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn controls(body: &Value) -> impl Iterator<Item = &Value> {
    items(&body["components"]).flat_map(|row| items(&row["components"]))
}

impl HostilePlayer {
    /// The player is a referee, whose own name is the text.
    pub fn new(text: &'static str) -> Self {
        let mut table = TestTable::without_bot();
        let registered =
            table.start_with(table.command()).into_iter().find(|request| request.path.ends_with("/commands"));
        table.loose_faces = true;
        table.send(&format!("faces {}", "12 3 2 10 5 1 4 ".repeat(3000)));
        let commands = registered.unwrap().body;
        let mut visit =
            Self { table, text, commands, filled: HashSet::new(), tried: HashSet::new(), walked: HashSet::new() };
        visit.all(&["/campaign referee role:@GM", "/campaign create name:{}", "as {}", "role GM"]);
        visit
    }

    fn act(&mut self, what: &str, act: impl FnOnce(&mut Console)) -> BotAnswer {
        act(&mut self.table.console);
        let seen = self.table.settle();
        let log = std::mem::take(&mut *self.table.log.lock().unwrap());
        assert!(!log.contains("ERROR") && !log.contains("panic"), "{what}: {log}");
        let bodies =
            self.table.requests().into_iter().map(|request| request.body.get("data").cloned().unwrap_or(request.body));
        let answer = BotAnswer { accepted: !log.contains("refused an action"), seen, bodies: bodies.collect() };
        let sheets =
            answer.files().filter(|name| name.ends_with(".csv")).filter_map(|name| self.table.console.file(name));
        let faults = answer.bodies.iter().filter_map(fault_in_message).chain(sheets.filter_map(|csv| formula_in(&csv)));
        assert_eq!(Vec::from_iter(faults), [""; 0], "{what}");
        answer
    }

    /// Types a line, and touches none of the answer's controls.
    pub fn say(&mut self, line: &str) -> BotAnswer {
        self.act(line, |console| drop(console.send(line).unwrap_or_else(|why| panic!("{line}: {why}"))))
    }

    /// Each line must be accepted, with the text for `{}`.
    pub fn all(&mut self, lines: &[&str]) {
        for line in lines {
            let answer = self.say(&line.replace("{}", self.text));
            assert!(answer.accepted, "{line}: {}", answer.seen.text());
        }
    }

    /// Types a line, and goes on with those of the answer's controls that this command has not brought before.
    pub fn play(&mut self, line: &str) -> BotAnswer {
        let answer = self.say(line);
        let command = Vec::from_iter(line.split(' ').take_while(|word| !word.contains(':'))).join(" ");
        self.follow(&command, &answer);
        self.walked.insert(command);
        answer
    }

    fn follow(&mut self, command: &str, answer: &BotAnswer) {
        // In a creation step, the first accepted control moves on to the next step and outdates the others.
        let mut stepped = self.walked.contains(command);
        for control in answer.bodies.iter().flat_map(controls).filter(|control| control["type"] != 4) {
            let id = text(&control["custom_id"]);
            let action = id.split(':').nth(1).unwrap();
            let is_step = action.starts_with("step-");
            let label = text(&control["label"]).replace(char::is_numeric, "");
            let kind = if is_step { id.to_owned() } else { format!("{command} {action} {label}") };
            if is_step && stepped || UNDOING.iter().any(|word| action.contains(word)) || !self.tried.insert(kind) {
                continue;
            }
            let mut options = Vec::from_iter(items(&control["options"]));
            options.sort_by_key(|option| !text(&option["label"]).contains(MARK));
            let picks = control["min_values"].as_u64().unwrap_or(1) as usize;
            let values = Vec::from_iter(options.iter().take(picks).map(|option| text(&option["value"])));
            let mut next = self.act(id, |console| {
                drop(if values.is_empty() { console.press_id(id) } else { console.choose_id(id, &values) })
            });
            if let Some(form) = next.bodies.iter().find(|body| body["custom_id"].is_string()).cloned() {
                next = self.fill(&form);
            }
            stepped |= is_step && next.accepted;
            self.follow(command, &next);
        }
    }

    /// Puts the text into each field in turn, and leaves it in those that take it.
    fn fill(&mut self, form: &Value) -> BotAnswer {
        let id = text(&form["custom_id"]);
        let fields = Vec::from_iter(controls(form));
        let mut kept = Vec::new();
        let mut best = None::<BotAnswer>;
        // A weapon is refused without figures, whatever its name.
        let needed = fields
            .iter()
            .any(|field| field["custom_id"] == "figures")
            .then_some(("figures", if id.contains("create") { "2 2 3 0" } else { "damage 2" }));
        for field in fields {
            let key = text(&field["custom_id"]);
            let numbered = renamed(self.text, self.tried.len() + kept.len());
            let most = field["max_length"].as_u64().unwrap() as usize;
            kept.push((key, sized(if self.filled.contains(key) { &numbered } else { self.text }, most)));
            let typed = kept.iter().map(|(key, answer)| (*key, answer.as_str()));
            let answers = Vec::from_iter(typed.chain(needed.filter(|_| key != "figures")));
            let answer = self.act(id, |console| drop(console.fill_id(id, &answers)));
            if answer.accepted {
                self.filled.insert(key.to_owned());
            } else {
                kept.pop();
            }
            best = best.filter(|_| !answer.accepted).or(Some(answer));
        }
        best.unwrap()
    }
}
