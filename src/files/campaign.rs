//! A campaign as a file: JSON with its stored records by `kind/id`, gzipped if Discord would not take it otherwise.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    io::{Read, Write},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;

use crate::{
    files::FileError,
    limits::{CAMPAIGN_FILE_BYTES, RECORDS_PER_CAMPAIGN_FILE},
    rules::options::is_default,
};

const FORMAT: &str = "t2kbot-campaign";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct CampaignFile {
    format: String,
    version: u64,
    pub name: String,
    /// The server and campaign that it came from.
    pub origin: String,
    /// The export was made without history.
    #[serde(default, skip_serializing_if = "is_default")]
    pub without_rolls: bool,
    /// Channels whose history is left out, because the user who exported could not open them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub closed_channels: BTreeSet<u64>,
    #[serde(deserialize_with = "records_within_limit")]
    pub records: RecordsByPath,
}

type RecordsByPath = BTreeMap<String, Box<RawValue>>;

/// Stops at the limit, before a small file of tiny records has filled the memory.
fn records_within_limit<'de, D: Deserializer<'de>>(records: D) -> Result<RecordsByPath, D::Error> {
    struct RecordsVisitor;
    impl<'de> de::Visitor<'de> for RecordsVisitor {
        type Value = RecordsByPath;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("records")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<RecordsByPath, A::Error> {
            let entries = std::iter::from_fn(|| map.next_entry().transpose());
            let records = entries.take(RECORDS_PER_CAMPAIGN_FILE + 1).collect::<Result<RecordsByPath, _>>()?;
            let over = || de::Error::custom(format!("the limit is {RECORDS_PER_CAMPAIGN_FILE} records"));
            if records.len() <= RECORDS_PER_CAMPAIGN_FILE { Ok(records) } else { Err(over()) }
        }
    }
    records.deserialize_map(RecordsVisitor)
}

impl CampaignFile {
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
    if json.len() <= CAMPAIGN_FILE_BYTES {
        return Some((format!("{stem}.json"), json));
    }
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packed.write_all(&json).and_then(|()| packed.finish()).ok()?;
    (packed.len() <= CAMPAIGN_FILE_BYTES).then(|| (format!("{stem}.json.gz"), packed))
}

/// `max_bytes` is the most that the file may unpack to.
pub fn read(file_name: &str, bytes: &[u8], max_bytes: usize) -> Result<CampaignFile, FileError> {
    #[derive(Deserialize)]
    struct FormatAndVersion {
        format: String,
        version: u64,
    }
    let mut unpacked = Vec::new();
    let bytes = if file_name.to_lowercase().ends_with(".gz") {
        GzDecoder::new(bytes)
            .take(max_bytes as u64 + 1)
            .read_to_end(&mut unpacked)
            .map_err(|_| FileError::NotACampaign)?;
        &unpacked
    } else {
        bytes
    };
    let text = super::text_within(bytes, max_bytes)?;
    match serde_json::from_str(&text)
        .ok()
        .filter(|head: &FormatAndVersion| head.format == FORMAT)
        .ok_or(FileError::NotACampaign)?
    {
        FormatAndVersion { version, .. } if version > VERSION => Err(FileError::NewerVersion),
        _ => serde_json::from_str(&text).map_err(|error| FileError::Damaged { detail: error.to_string() }),
    }
}
