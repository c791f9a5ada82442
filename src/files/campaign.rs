//! A campaign as a file: JSON with its stored records by `kind/id`, gzipped if Discord would not take it otherwise.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    io::{Read, Write},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;

use super::BadFile;
use crate::rules::options::is_default;

const FORMAT: &str = "t2kbot-campaign";
const VERSION: u64 = 1;
pub const MAX_RECORDS: usize = 300_000;
/// Discord takes 10 MiB from anyone.
pub const MAX_BYTES: usize = 10_000_000;

#[derive(Serialize, Deserialize)]
pub struct Export {
    format: String,
    version: u64,
    pub name: String,
    /// The server and campaign that it came from.
    pub origin: String,
    /// It was asked for without history.
    #[serde(default, skip_serializing_if = "is_default")]
    pub without_rolls: bool,
    /// Those whose history is missing, since whoever asked for it could not open them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub closed_channels: BTreeSet<u64>,
    #[serde(deserialize_with = "at_most")]
    pub records: Records,
}

type Records = BTreeMap<String, Box<RawValue>>;

/// Stops at the limit, before a small file of tiny records has filled the memory.
fn at_most<'de, D: Deserializer<'de>>(records: D) -> Result<Records, D::Error> {
    struct Counting;
    impl<'de> de::Visitor<'de> for Counting {
        type Value = Records;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("records")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Records, A::Error> {
            let entries = std::iter::from_fn(|| map.next_entry().transpose());
            let records = entries.take(MAX_RECORDS + 1).collect::<Result<Records, _>>()?;
            let over = || de::Error::custom(format!("the limit is {MAX_RECORDS} records"));
            if records.len() <= MAX_RECORDS { Ok(records) } else { Err(over()) }
        }
    }
    records.deserialize_map(Counting)
}

impl Export {
    pub fn new(name: String, origin: String) -> Self {
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            name,
            origin,
            without_rolls: false,
            closed_channels: BTreeSet::new(),
            records: BTreeMap::new(),
        }
    }
}

/// A file's name and content; `None` if it is too large even when gzipped.
pub fn write(stem: &str, content: &impl Serialize) -> Option<(String, Vec<u8>)> {
    let json = serde_json::to_vec_pretty(content).ok()?;
    if json.len() <= MAX_BYTES {
        return Some((format!("{stem}.json"), json));
    }
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packed.write_all(&json).and_then(|()| packed.finish()).ok()?;
    (packed.len() <= MAX_BYTES).then(|| (format!("{stem}.json.gz"), packed))
}

/// `room` is the most that it may unpack to.
pub fn read(file_name: &str, bytes: &[u8], room: usize) -> Result<Export, BadFile> {
    #[derive(Deserialize)]
    struct Head {
        format: String,
        version: u64,
    }
    let not_one = || BadFile("The file is not a campaign from /campaign export, or it is cut short.".into());
    let mut unpacked = Vec::new();
    let bytes = if file_name.to_lowercase().ends_with(".gz") {
        GzDecoder::new(bytes).take(room as u64 + 1).read_to_end(&mut unpacked).map_err(|_| not_one())?;
        &unpacked
    } else {
        bytes
    };
    let text = super::text_within(bytes, room)?;
    match serde_json::from_str(&text).ok().filter(|head: &Head| head.format == FORMAT).ok_or_else(not_one)? {
        Head { version, .. } if version > VERSION => Err(BadFile("The file is from a newer t2kbot.".into())),
        _ => serde_json::from_str(&text).map_err(|error| BadFile(format!("The export is damaged: {error}."))),
    }
}
