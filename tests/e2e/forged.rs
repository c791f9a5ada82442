//! An id that was made up, or that is for another record, place, person or step, changes nothing.

use crate::source;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{
    attacks::fight,
    harness::{Seen, Table},
};

/// Actions by the kind of record that they name. Any other is tried on every kind.
const NAMING: [(&str, &str); 10] = [
    ("roll", "push push-chosen keep reveal read reload apply-costs"),
    ("dice", "dice-read dice-reveal"),
    (
        "creation",
        "step-pick step-menu step-type step-skip step-roll step-back create-details create-finish create-show create-discard create-discard-yes create-name create-finish-older",
    ),
    ("character", "create-weapon create-armor weapon-class"),
    ("history", "history-older history-newer history-luck history-share history-export"),
    ("fight", "join deal next back board card swap-yes swap-no hidden-turn-done hidden-death-roll next-anyway"),
    ("scene", "declare block spend apply apply-next cuf answer skip details show-again show-scene"),
    ("change", "undo-all"),
    ("stash", "stash-class"),
    ("pending-attack", "attack-class"),
];

/// Every action in the source, with the kind of record that it names.
fn actions() -> impl Iterator<Item = (&'static str, &'static str)> {
    static ALL: LazyLock<Vec<String>> = LazyLock::new(source::button_actions);
    let is_in = |names: &str, action: &str| names.split(' ').any(|name| name == action);
    assert!(NAMING.iter().flat_map(|(_, names)| names.split(' ')).all(|name| ALL.iter().any(|action| action == name)));
    ALL.iter().map(move |action| {
        (action.as_str(), NAMING.iter().find(|(_, names)| is_in(names, action)).map_or("other", |(kind, _)| kind))
    })
}

#[derive(Clone, Debug, PartialEq)]
struct Id {
    action: String,
    campaign: String,
    record: String,
    step: u64,
}

impl Id {
    fn read(id: &str) -> Self {
        let [_, action, campaign, record, step] = Vec::from_iter(id.split(':'))[..] else { panic!("{id}") };
        Self { action: action.into(), campaign: campaign.into(), record: record.into(), step: step.parse().unwrap() }
    }

    fn kind(&self) -> &'static str {
        actions().find(|(action, _)| *action == self.action).map_or("other", |(_, kind)| kind)
    }

    fn with(&self, action: &str) -> Self {
        Self { action: action.into(), ..self.clone() }
    }

    fn text(&self) -> String {
        format!("1:{}:{}:{}:{}", self.action, self.campaign, self.record, self.step)
    }
}

/// A table with one of everything waiting, all of it Sam's or a referee's to press.
struct Waiting {
    t: Table,
    ids: BTreeMap<&'static str, Id>,
    stored: BTreeMap<String, Value>,
}

fn stored(t: &mut Table) -> BTreeMap<String, Value> {
    let stored = t.stored();
    t.start();
    stored
}

impl Waiting {
    fn new() -> Self {
        let (mut t, mut ids) = (fight(), BTreeMap::new());
        for (name, label, lines) in [
            (
                "push",
                "Push",
                "as Alex\n/campaign create Other\n/campaign rules option:reroll value:choose\nas Sam\nfaces 1 3\n/roll B C",
            ),
            ("secret", "Reveal", "faces 2 2\n/roll B C secret # Hush"),
            ("blind", "Read", "faces 2\n/dice d6 blind"),
            ("hidden dice", "Reveal", "faces 2\n/dice d6 secret # Hush"),
            ("equip", "Set up a weapon", "as Alex\n/create random name:Hush npc:true"),
            ("step", "Local", "as Sam\n/create lifepath name:Hushed"),
            ("apply", "Apply", "as Alex\nfaces 8 8 3 3\n/attack as:Guard target:Kowalski\nkeep"),
            ("block", "No block", "faces 2 2\n/attack as:Guard weapon:unarmed target:Kowalski"),
            (
                "cuf",
                "Roll CUF",
                "faces 2 2\n/blast power:D center:Kowalski\nfaces 6 2 3\n/attack as:Guard target:Kowalski\nkeep\napply",
            ),
            ("answer", "Roll", "/request recon who:Kowalski"),
            ("reload", "Reload", "as Sam\nfaces 7 2 6 6\n/attack target:Guard ammo:2"),
            ("swap", "Agree", "/init swap Guard"),
            ("next", "Next", "/init show"),
            (
                "undo",
                "Undo them all",
                "as Kim\n/character new Nowak stats:str a\nas Alex\n/damage 1 target:Nowak\nas Kim\n/undo",
            ),
        ] {
            t.say(lines);
            ids.insert(name, Id::read(&t.button_id(label)));
        }
        t.say("as Sam\n/dice d6");
        let stored = stored(&mut t);
        let newest =
            |kind: &str| stored.keys().rfind(|key| key.contains(kind)).unwrap().rsplit('/').next().unwrap().to_owned();
        ids.insert("open dice", Id { record: newest("/dice/"), ..ids["hidden dice"].clone() });
        ids.insert("spend", Id { record: newest("/scene/"), ..ids["reload"].with("spend") });
        Self { t, ids, stored }
    }

    /// Every action on each record that `fits` it.
    fn crossed(&self, fits: impl Fn(&str, &str, &Id) -> bool) -> Vec<Id> {
        let pairs = self.ids.values().flat_map(|id| actions().map(move |(action, kind)| (action, kind, id)));
        pairs.filter(|(action, kind, id)| fits(action, kind, id)).map(|(action, _, id)| id.with(action)).collect()
    }

    /// It was answered, the table saw nothing, and nothing went wrong.
    #[track_caller]
    fn refused(&mut self, id: &str) -> Seen {
        let seen = self.t.settle();
        assert!(!seen.0.is_empty() && seen.by("").0.is_empty(), "{id}:\n{}", seen.text());
        assert!(!self.t.log.lock().unwrap().contains("ERROR"), "{id}");
        seen
    }

    /// As a button, and as a form if forms have such a record.
    #[track_caller]
    fn press(&mut self, id: &Id) -> Seen {
        self.t.console.press_id(&id.text());
        let mut seen = self.refused(&id.text());
        if ["creation", "character"].contains(&id.kind()) || id.action == "push" {
            self.t.console.fill_id(&id.text(), &[("name", "Forged"), ("typed", "Forged")]);
            seen.0.extend(self.refused(&id.text()).0);
        }
        seen
    }

    #[track_caller]
    fn unchanged(&mut self) {
        let now = stored(&mut self.t);
        let keys = now.keys().chain(self.stored.keys()).filter(|&key| now.get(key) != self.stored.get(key));
        assert_eq!(Vec::from_iter(keys), [""; 0]);
    }

    fn go_on(&mut self, lines: &str) {
        self.t.say(lines);
        self.stored = stored(&mut self.t);
    }
}

/// Anyone may join a fight, bring a scene down the channel, or share the table's luck.
const OPEN_TO_ALL: [&str; 4] = ["join", "show-again", "show-scene", "history-share"];

#[test]
fn another_user_s() {
    let mut w = Waiting::new();
    w.t.say("as Eve\n/help");
    for id in w.crossed(|action, kind, id| (kind == id.kind() || kind == "history") && !OPEN_TO_ALL.contains(&action)) {
        w.press(&id).lacks("Hush").lacks("· secret").lacks("· blind").lacks("For referees");
    }
    w.unchanged();

    // The same check does see a press that is allowed.
    w.t.say("as Sam");
    w.t.press_id(&w.ids["push"].text()).has("pushed");
    assert_ne!(stored(&mut w.t), w.stored);
}

#[test]
fn another_kind_of_record_s() {
    let mut w = Waiting::new();
    let mut forged = w.crossed(|_, kind, id| kind != id.kind() && kind != "history");
    forged.sort_by_key(|id| (id.action.clone(), w.ids.values().find(|it| it.record == id.record).map(Id::kind)));
    forged.dedup_by_key(|id| (id.action.clone(), w.ids.values().find(|it| it.record == id.record).map(Id::kind)));
    for record in ["0".to_owned(), u64::MAX.to_string()] {
        let nothing = Id { record, ..w.ids["push"].clone() };
        forged.extend(actions().map(|(action, _)| nothing.with(action)).filter(|id| id.action != "history-share"));
    }
    forged.extend(["dice-read", "dice-reveal"].map(|action| w.ids["open dice"].with(action)));
    w.go_on("as Alex\n/campaign referee user:@Sam\nas Sam");
    forged.iter().for_each(|id| drop(w.press(id)));
    w.unchanged();
}

#[test]
fn another_campaign_s_server_s_or_channel_s() {
    let mut w = Waiting::new();
    w.go_on("as Alex\n/campaign referee user:@Sam\nas Sam");
    let mut ids = w.crossed(|action, kind, id| kind == id.kind() && action != "history-share");
    ids.sort_by_key(|id| (id.action.clone(), !w.ids.values().any(|real| real == id)));
    ids.dedup_by_key(|id| id.action.clone());
    let directory = w.stored.iter().find(|(key, _)| key.contains("/directory/")).unwrap().1.to_string();
    let other = directory.split('"').find(|part| part.len() == 16 && part.parse::<u64>().is_ok()).unwrap().to_owned();
    for campaign in [other, "7".to_owned()] {
        ids.iter().for_each(|id| drop(w.press(&Id { campaign: campaign.clone(), ..id.clone() })));
    }
    for place in ["elsewhere#general", "dm", "guest", "#other"] {
        w.t.say(&format!("in {place}\n/help"));
        // A character, its creation and what undoes it belong to the whole campaign.
        let bound = |id: &&Id| place != "#other" || !["creation", "character", "change"].contains(&id.kind());
        for id in ids.iter().filter(bound) {
            w.press(id).lacks("Hush").lacks("Kowalski");
        }
    }
    w.unchanged();
}

#[test]
fn a_step_that_is_past_or_was_never_offered() {
    let mut w = Waiting::new();
    let discard = w.ids["step"].with("create-discard-yes");
    w.go_on("as Alex\n/campaign referee user:@Sam\nas Sam\n/help");
    // These only show something, or their step says what to show.
    let looks = |action: &str| ["board", "create-show", "create-discard"].contains(&action);
    for id in w.crossed(|action, kind, id| kind == id.kind() && !looks(action)) {
        for step in [id.step + (7 << 40), u64::MAX] {
            w.press(&Id { step, ..id.clone() });
        }
    }
    w.unchanged();

    let played = ["swap", "push", "secret", "step", "apply", "block", "cuf", "answer", "spend", "reload", "undo"];
    let played = played.map(|name| w.ids[name].clone());
    for id in &played {
        w.t.press_id(&id.text());
        let now = stored(&mut w.t);
        assert_ne!(std::mem::replace(&mut w.stored, now), w.stored, "{id:?}");
    }
    w.go_on("/init next\n/help");
    let others = [discard, w.ids["next"].clone(), w.ids["next"].with("back"), w.ids["push"].with("keep")];
    for id in played.iter().chain(&others) {
        w.t.console.press_id(&id.text());
        assert!(!w.t.settle().0.is_empty(), "{id:?}");
    }
    w.unchanged();
}

#[test]
fn a_menu_s_value_that_was_never_offered() {
    let mut w = Waiting::new();
    w.go_on("as Alex\n/campaign referee user:@Sam\nas Sam\n/help");
    let menus = [
        ("push", "push-chosen"),
        ("step", "step-menu"),
        ("spend", "spend"),
        ("block", "block"),
        ("cuf", "cuf"),
        ("answer", "answer"),
    ];
    for (name, action) in menus {
        let id = w.ids[name].with(action).text();
        let mut bad = vec![&["99"][..], &["-1"], &[""], &["<@1> x"], &["18446744073709551616"], &["A A A"]];
        match name {
            // The die that shows 1 stays, and a step takes just one.
            "push" => bad.extend([&[][..], &["0"], &["1", "2"]]),
            "step" => bad.extend([&[][..], &["0", "1"], &["0", "0"]]),
            _ => {}
        }
        for values in bad {
            w.t.console.choose_id(&id, values);
            w.refused(&format!("{id} {values:?}"));
        }
    }
    w.unchanged();
}

#[test]
fn an_id_that_is_not_ours() {
    let mut w = Waiting::new();
    let real = w.ids["push"].text();
    let long = "9".repeat(100);
    let changed = [real.replacen('1', "2", 1), real.replace(":0", ":+0"), format!("{real}:0")];
    for id in changed.iter().map(String::as_str).chain(["", "push", "1::::", "1:push:0:../1:0", &long]) {
        w.t.console.press_id(id);
        w.refused(id).has("don't know that");
    }
    w.unchanged();
}

#[test]
fn a_button_of_an_older_version_says_so_and_offers_the_current_message() {
    let mut w = Waiting::new();
    for (name, shown) in
        [("push", "[🔄 Push]"), ("next", "[Next]"), ("apply", "[Apply]"), ("step", "[Local]"), ("hidden dice", "Hush")]
    {
        w.press(&w.ids[name].with("renamed")).has("older version").has(shown);
    }
    w.t.say("as Eve");
    for name in ["secret", "blind", "hidden dice", "step"] {
        w.press(&w.ids[name].with("renamed")).has("don't know that").lacks("Hush");
    }
    w.unchanged();
}
