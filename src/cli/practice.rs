//! `t2kbot try`: the real bot, connected to the stand-in, with the terminal as Discord's client.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use rustyline::{DefaultEditor, error::ReadlineError};
use tempfile::NamedTempFile;
use tokio::{runtime::Runtime, sync::oneshot, time::timeout};
use tracing::level_filters::LevelFilter;

use crate::{
    bot::{self, BotConfig, EventTracker, config::DataConfig},
    language::Language,
    standin::{self, Console, StandIn},
};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);
const HELP: &str = "\
scene                 set up a fight, with you armed and facing three marauders
faces 7 3 6           load the dice, so that the next ones show these faces
save FILE             save a file that the bot posted, in the working folder
quit";

/// Alex is the referee. It ends on Sam's turn.
const SCENE: &str = "\
as Sam
/character new name:Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B
/gear add items:AKM, 3 magazines, frag grenade, flak vest
as Alex
/init start
/init add name:Kowalski
/init add name:Marauder count:3
/init deal surprise:Kowalski
as Sam";

#[derive(clap::Args)]
pub struct PracticeArgs {
    /// Keep the practice data under this folder; otherwise it is gone when you leave
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// The language of the players' Discord, such as fr, de or sv
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = read_language)]
    language: Language,
}

fn read_language(code: &str) -> Result<Language, String> {
    let known = || Vec::from_iter(Language::all().map(Language::code)).join(", ");
    Language::find(code).ok_or_else(|| format!("the languages are {}", known()))
}

struct PracticeTable {
    runtime: Runtime,
    standin: StandIn,
    console: Console,
    activity: EventTracker,
    faces: NamedTempFile,
}

pub fn run(args: &PracticeArgs) -> Result<()> {
    super::start_log(LevelFilter::WARN);
    let scratch = tempfile::tempdir().context("The practice table needs a temporary folder")?;
    let runtime = Runtime::new()?;
    let standin = runtime.block_on(StandIn::start()).context("The practice table needs a free port on 127.0.0.1")?;
    let activity = EventTracker::default();
    let faces = NamedTempFile::new()?;
    let config = BotConfig {
        token: standin::TOKEN.to_owned(),
        // A folder of its own, even if --keep names a real bot's.
        data: DataConfig::in_folder(args.keep.as_deref().unwrap_or(scratch.path()).join("practice")),
        shards: None,
        rate_limit: None,
        health_address: None,
        privacy_url: None,
        erase_removed_after: None,
        api_url: Some(standin.url().parse()?),
        loaded_dice: Some(faces.path().to_owned()),
    };
    let (ready, online) = oneshot::channel();
    let (stop, stopped) = oneshot::channel::<()>();
    let serving =
        bot::serve(config, activity.clone(), |_, _| ready.send(()).unwrap_or(()), async { drop(stopped.await) });
    let serving = runtime.spawn(serving);
    if online.blocking_recv().is_err() {
        return runtime.block_on(serving)?;
    }

    // So that the same input always gives the same output.
    let mut faces_tried = activity.faces_tried.subscribe();
    runtime.block_on(async { drop(timeout(ANSWER_TIMEOUT, faces_tried.wait_for(|&tried| tried)).await) });

    let mut practice = PracticeTable { runtime, console: Console::new(&standin), standin, activity, faces };
    practice.console.set_usual_language(args.language.code());
    let played = practice.play();
    drop(stop);
    practice.runtime.block_on(serving)?.and(played)
}

impl PracticeTable {
    fn play(&mut self) -> Result<()> {
        let mut out = io::stdout();
        let mut editor = DefaultEditor::new()?;
        let is_interactive = io::stdin().is_terminal();
        writeln!(
            out,
            "A practice table: nothing here reaches Discord. Try /roll B C +1 ammo:3, then push. Type scene for a ready fight, or help for more."
        )?;
        loop {
            let prompt = format!("{}> ", self.console.whereabouts());
            let line = match editor.readline(if is_interactive { prompt.as_str() } else { "" }) {
                Ok(line) => line.trim_start_matches('\u{feff}').trim().to_owned(),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
                Err(error) => bail!("The input can't be read ({error}). It must be UTF-8 text."),
            };
            match line.to_lowercase().as_str() {
                "" => continue,
                "quit" | "exit" => return Ok(()),
                _ if is_interactive => drop(editor.add_history_entry(&line)),
                _ => writeln!(out, "{prompt}{line}")?,
            }
            // Users' text reaches the terminal here, so it must not carry escape sequences.
            let output = self.line(&line).unwrap_or_else(|error| format!("{error:#}\n"));
            writeln!(out, "{}", output.replace(|c: char| c.is_control() && c != '\n', " "))?;
        }
    }

    fn scene(&mut self) -> Result<String> {
        let mut shown = String::new();
        for line in SCENE.lines() {
            shown = Some(self.line(line)?).filter(|latest| !latest.is_empty()).unwrap_or(shown);
        }
        Ok(format!(
            "{shown}\nYou are Sam, who plays Kowalski. Type a button's label to press it, and choose for a menu:\n\
             attack, then choose Marauder 1, then fire. To be the referee, type: as Alex\n"
        ))
    }

    fn line(&mut self, line: &str) -> Result<String> {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        match verb.to_lowercase().as_str() {
            "help" | "?" => return Ok(format!("{}\n{HELP}\n", Console::HELP)),
            "scene" => return self.scene(),
            "faces" => {
                super::roll::read_faces(rest)?.iter().try_for_each(|face| writeln!(self.faces, "{face}"))?;
                return Ok(String::new());
            }
            "save" if rest.contains('.') => {
                let bytes = self.console.file(rest).context("You see no file of that name here.")?;
                fs::File::create_new(rest).and_then(|mut file| file.write_all(&bytes)).context("It can't be saved")?;
                return Ok(format!("Saved {rest}.\n"));
            }
            _ => {}
        }

        let before = self.console.events();
        self.console.send(line).map_err(|refusal| anyhow!(refusal))?;
        let sent = self.console.events();
        let mut handled = self.activity.handled.subscribe();
        let settled = async { timeout(ANSWER_TIMEOUT, handled.wait_for(|&count| count >= sent)).await.map(drop) };
        self.runtime.block_on(settled).ok().context("The bot did not answer.")?;
        // Empty the log of requests, which only tests read.
        self.standin.requests();
        let shown: String = self.console.shown().iter().map(|shown| format!("{shown}\n")).collect();
        Ok(if shown.is_empty() && sent > before { "Nothing happens.\n".to_owned() } else { shown })
    }
}
