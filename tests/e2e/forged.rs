//! An id that was made up, or that is for another record, place, person or step, changes nothing.

use crate::source;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use crate::{
    attacks::fight,
    harness::{Observed, TestTable},
};

/// Actions by the kind of record that they name. Any other is tried on every kind.
const ACTIONS_BY_RECORD_KIND: [(&str, &str); 10] = [
    ("roll", "push push-chosen keep reveal read reload apply-costs"),
    ("dice", "dice-read dice-reveal"),
    (
        "creation",
        "step-pick step-menu step-type step-skip step-roll step-back step-closed create-details create-finish create-show create-discard create-discard-yes create-name create-finish-older",
    ),
    ("character", "create-weapon create-armor weapon-class"),
    ("history", "history-older history-newer history-luck history-share history-export"),
    (
        "fight",
        "join deal next back board card swap-yes swap-no hidden-turn-done hidden-death-roll next-anyway turn-attack turn-again turn-cover turn-more turn-reload turn-unjam turn-pick fire attack-pick attack-options attack-back attack-say turn-say nudge",
    ),
    (
        "scene",
        "declare block spend apply apply-next apply-cuf ally-cuf blast-near cuf answer skip details show-again show-scene",
    ),
    ("change", "undo-all"),
    ("stash", "stash-class"),
    ("pending-attack", "attack-class"),
];

/// Every action in the source, with the kind of record that it names.
fn actions() -> impl Iterator<Item = (&'static str, &'static str)> {
    static ALL: LazyLock<Vec<String>> = LazyLock::new(source::button_actions);
    let is_in = |names: &str, action: &str| names.split(' ').any(|name| name == action);
    assert!(
        ACTIONS_BY_RECORD_KIND
            .iter()
            .flat_map(|(_, names)| names.split(' '))
            .all(|name| ALL.iter().any(|action| action == name))
    );
    ALL.iter().map(move |action| {
        (
            action.as_str(),
            ACTIONS_BY_RECORD_KIND.iter().find(|(_, names)| is_in(names, action)).map_or("other", |(kind, _)| kind),
        )
    })
}

#[derive(Clone, Debug, PartialEq)]
struct ButtonId {
    action: String,
    campaign: String,
    record: String,
    step: u64,
}

impl ButtonId {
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

/// A table with one live button of each kind, all of which only Sam or a referee may press.
struct OpenButtons {
    table: TestTable,
    ids: BTreeMap<&'static str, ButtonId>,
    stored: BTreeMap<String, Value>,
}

fn stored(table: &mut TestTable) -> BTreeMap<String, Value> {
    let stored = table.stored();
    table.start();
    stored
}

impl OpenButtons {
    fn new() -> Self {
        let mut table = fight();
        let mut ids = BTreeMap::new();
        for (name, label, lines) in [
            (
                "push",
                "Push",
                "as Alex\n/campaign create Other\n/campaign rules option:reroll value:choose\nas Sam\nfaces 1 3\n/roll B C",
            ),
            ("secret", "Reveal", "faces 2 2\n/roll B C secret # Hush"),
            ("blind", "Read", "faces 2\n/dice d6 blind"),
            ("hidden dice", "Reveal", "faces 2\n/dice d6 secret # Hush"),
            ("equip", "Set up a weapon", "as Alex\n/campaign settings starter:off\n/create random name:Hush npc:true"),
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
            ("attack", "Attack", "/init show"),
            ("fire", "Fire", "attack"),
            ("swap", "Agree", "/init swap Guard"),
            ("next", "Next", "/init show"),
            (
                "undo",
                "Undo them all",
                "as Kim\n/character new Nowak stats:str a\nas Alex\n/damage 1 target:Nowak\nas Kim\n/undo",
            ),
        ] {
            table.say(lines);
            ids.insert(name, ButtonId::read(&table.button_id(label)));
        }
        table.say("as Sam\n/dice d6");
        let stored = stored(&mut table);
        let newest =
            |kind: &str| stored.keys().rfind(|key| key.contains(kind)).unwrap().rsplit('/').next().unwrap().to_owned();
        ids.insert("open dice", ButtonId { record: newest("/dice/"), ..ids["hidden dice"].clone() });
        ids.insert("spend", ButtonId { record: newest("/scene/"), ..ids["reload"].with("spend") });
        Self { table, ids, stored }
    }

    /// An id for each pair of an action and a record that `fits` accepts.
    fn forged_ids(&self, fits: impl Fn(&str, &str, &ButtonId) -> bool) -> Vec<ButtonId> {
        let pairs = self.ids.values().flat_map(|id| actions().map(move |(action, kind)| (action, kind, id)));
        pairs.filter(|(action, kind, id)| fits(action, kind, id)).map(|(action, _, id)| id.with(action)).collect()
    }

    /// Checks that the press was answered in private, and that no error was logged.
    #[track_caller]
    fn assert_refused(&mut self, id: &str) -> Observed {
        let seen = self.table.settle();
        assert!(!seen.0.is_empty() && seen.by("").0.is_empty(), "{id}:\n{}", seen.text());
        assert!(!self.table.log.lock().unwrap().contains("ERROR"), "{id}");
        seen
    }

    /// Sends the id as a button, and also as a form if its kind of record has forms.
    #[track_caller]
    fn press(&mut self, id: &ButtonId) -> Observed {
        self.table.console.press_id(&id.text());
        let mut seen = self.assert_refused(&id.text());
        if ["creation", "character"].contains(&id.kind()) || id.action == "push" {
            self.table.console.fill_id(&id.text(), &[("name", "Forged"), ("typed", "Forged")]);
            seen.0.extend(self.assert_refused(&id.text()).0);
        }
        seen
    }

    #[track_caller]
    fn assert_unchanged(&mut self) {
        let now = stored(&mut self.table);
        let keys = now.keys().chain(self.stored.keys()).filter(|&key| now.get(key) != self.stored.get(key));
        assert_eq!(Vec::from_iter(keys), [""; 0]);
    }

    fn play_and_snapshot(&mut self, lines: &str) {
        self.table.say(lines);
        self.stored = stored(&mut self.table);
    }
}

/// Anyone may join a fight, nudge, post a scene again, or share the table's luck.
const OPEN_TO_ALL: [&str; 5] = ["join", "nudge", "show-again", "show-scene", "history-share"];

#[test]
fn another_user_s() {
    let mut buttons = OpenButtons::new();
    buttons.table.say("as Eve\n/help");
    for id in buttons
        .forged_ids(|action, kind, id| (kind == id.kind() || kind == "history") && !OPEN_TO_ALL.contains(&action))
    {
        buttons.press(&id).lacks("Hush").lacks("· secret").lacks("· blind").lacks("For referees");
    }
    buttons.assert_unchanged();

    // The same check does see a press that is allowed.
    buttons.table.say("as Sam");
    buttons.table.press_id(&buttons.ids["push"].text()).has("pushed");
    assert_ne!(stored(&mut buttons.table), buttons.stored);
}

#[test]
fn another_kind_of_record_s() {
    let mut buttons = OpenButtons::new();
    let mut forged = buttons.forged_ids(|_, kind, id| kind != id.kind() && kind != "history");
    forged.sort_by_key(|id| {
        (id.action.clone(), buttons.ids.values().find(|real| real.record == id.record).map(ButtonId::kind))
    });
    forged.dedup_by_key(|id| {
        (id.action.clone(), buttons.ids.values().find(|real| real.record == id.record).map(ButtonId::kind))
    });
    for record in ["0".to_owned(), u64::MAX.to_string()] {
        let nothing = ButtonId { record, ..buttons.ids["push"].clone() };
        forged.extend(actions().map(|(action, _)| nothing.with(action)).filter(|id| id.action != "history-share"));
    }
    forged.extend(["dice-read", "dice-reveal"].map(|action| buttons.ids["open dice"].with(action)));
    buttons.play_and_snapshot("as Alex\n/campaign referee user:@Sam\nas Sam");
    forged.iter().for_each(|id| drop(buttons.press(id)));
    buttons.assert_unchanged();
}

#[test]
fn another_campaign_s_server_s_or_channel_s() {
    let mut buttons = OpenButtons::new();
    buttons.play_and_snapshot("as Alex\n/campaign referee user:@Sam\nas Sam");
    let mut ids = buttons.forged_ids(|action, kind, id| kind == id.kind() && action != "history-share");
    ids.sort_by_key(|id| (id.action.clone(), !buttons.ids.values().any(|real| real == id)));
    ids.dedup_by_key(|id| id.action.clone());
    let directory = buttons.stored.iter().find(|(key, _)| key.contains("/directory/")).unwrap().1.to_string();
    let other = directory.split('"').find(|part| part.len() == 16 && part.parse::<u64>().is_ok()).unwrap().to_owned();
    for campaign in [other, "7".to_owned()] {
        ids.iter().for_each(|id| drop(buttons.press(&ButtonId { campaign: campaign.clone(), ..id.clone() })));
    }
    for place in ["elsewhere#general", "dm", "guest", "#other"] {
        buttons.table.say(&format!("in {place}\n/help"));
        // A character, its creation and what undoes it belong to the whole campaign.
        let bound = |id: &&ButtonId| place != "#other" || !["creation", "character", "change"].contains(&id.kind());
        for id in ids.iter().filter(bound) {
            buttons.press(id).lacks("Hush").lacks("Kowalski");
        }
    }
    buttons.assert_unchanged();
}

#[test]
fn a_step_that_is_past_or_was_never_offered() {
    let mut buttons = OpenButtons::new();
    let discard = buttons.ids["step"].with("create-discard-yes");
    buttons.play_and_snapshot("as Alex\n/campaign referee user:@Sam\nas Sam\n/help");
    // These only show something, or their step says what to show.
    let only_shows = |action: &str| ["board", "create-show", "create-discard", "step-closed"].contains(&action);
    for id in buttons.forged_ids(|action, kind, id| kind == id.kind() && !only_shows(action)) {
        for step in [id.step + (7 << 40), u64::MAX] {
            buttons.press(&ButtonId { step, ..id.clone() });
        }
    }
    buttons.assert_unchanged();

    let played = ["swap", "push", "secret", "step", "apply", "block", "cuf", "answer", "spend", "reload", "undo"];
    let played = played.map(|name| buttons.ids[name].clone());
    for id in &played {
        buttons.table.press_id(&id.text());
        let now = stored(&mut buttons.table);
        assert_ne!(std::mem::replace(&mut buttons.stored, now), buttons.stored, "{id:?}");
    }
    buttons.play_and_snapshot("/init next\n/help");
    let others =
        [discard, buttons.ids["next"].clone(), buttons.ids["next"].with("back"), buttons.ids["push"].with("keep")];
    for id in played.iter().chain(&others) {
        buttons.table.console.press_id(&id.text());
        assert!(!buttons.table.settle().0.is_empty(), "{id:?}");
    }
    buttons.assert_unchanged();
}

#[test]
fn a_menu_s_value_that_was_never_offered() {
    let mut buttons = OpenButtons::new();
    buttons.play_and_snapshot("as Alex\n/campaign referee user:@Sam\nas Sam\n/help");
    let menus = [
        ("push", "push-chosen"),
        ("step", "step-menu"),
        ("spend", "spend"),
        ("block", "block"),
        ("cuf", "cuf"),
        ("answer", "answer"),
    ];
    for (name, action) in menus {
        let id = buttons.ids[name].with(action).text();
        let mut bad = vec![&["99"][..], &["-1"], &[""], &["<@1> x"], &["18446744073709551616"], &["A A A"]];
        match name {
            // The die that shows 1 stays, and a step takes just one.
            "push" => bad.extend([&[][..], &["0"], &["1", "2"]]),
            "step" => bad.extend([&[][..], &["0", "1"], &["0", "0"]]),
            _ => {}
        }
        for values in bad {
            buttons.table.console.choose_id(&id, values);
            buttons.assert_refused(&format!("{id} {values:?}"));
        }
    }
    buttons.assert_unchanged();
}

#[test]
fn an_id_that_is_not_ours() {
    let mut buttons = OpenButtons::new();
    let real = buttons.ids["push"].text();
    let long = "9".repeat(100);
    let changed = [real.replacen('1', "2", 1), real.replace(":0", ":+0"), format!("{real}:0")];
    for id in changed.iter().map(String::as_str).chain(["", "push", "1::::", "1:push:0:../1:0", &long]) {
        buttons.table.console.press_id(id);
        buttons.assert_refused(id).has("don't know that");
    }
    buttons.assert_unchanged();
}

#[test]
fn a_button_of_an_older_version_says_so_and_offers_the_current_message() {
    let mut buttons = OpenButtons::new();
    for (name, shown) in
        [("push", "[🔄 Push]"), ("next", "[Next]"), ("apply", "[Apply]"), ("step", "[Local]"), ("hidden dice", "Hush")]
    {
        buttons.press(&buttons.ids[name].with("renamed")).has("older version").has(shown);
    }
    buttons.table.say("as Eve");
    for name in ["secret", "blind", "hidden dice", "step"] {
        buttons.press(&buttons.ids[name].with("renamed")).has("don't know that").lacks("Hush");
    }
    buttons.assert_unchanged();
}
