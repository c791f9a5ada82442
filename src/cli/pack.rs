//! `t2kbot pack check`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};

use crate::{
    commands::{describe_file_error, pack::view},
    files::pack,
    limits::UPLOAD_FILE_BYTES,
    standin::markdown_to_plain,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print what a pack holds, or what is wrong with it and where
    Check { file: PathBuf },
}

pub fn run(Command::Check { file }: &Command) -> Result<()> {
    let mut bytes = Vec::new();
    let opened = File::open(file).and_then(|reader| reader.take(UPLOAD_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    opened.with_context(|| format!("{} can't be read", file.display()))?;
    let read = pack::read(&file.file_name().unwrap_or_default().to_string_lossy(), &bytes)
        .map_err(|error| anyhow::Error::msg(describe_file_error(&error)))?;
    let lines = view::summary(&read).into_iter().chain(view::contents(&read.pack));
    Ok(lines.map(|line| markdown_to_plain(&line)).try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}
