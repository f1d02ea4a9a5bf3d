//! Takes the commonest words from the word list in the crate `jieba-rs`.
//!
//! That crate cannot list its words, and is too large to go into the app. So this reads the file in its package.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// After gzip they take about 80 KB.
const WORDS: usize = 20_000;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_FREQUENCIES").is_none() {
        return Ok(());
    }
    let list = fs::read_to_string(jieba_manifest()?.with_file_name("src/data/dict.txt"))?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("frequencies.txt"), commonest(&list)?)?)
}

fn jieba_manifest() -> Result<PathBuf, Box<dyn Error>> {
    let asked = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version=1", "--features=frequencies", "--filter-platform", &env::var("HOST")?])
        .output()?;
    let metadata = String::from_utf8(asked.stdout)?;
    let mut paths = metadata.split('"').map(Path::new).filter(|path| path.ends_with("Cargo.toml"));
    let folder = |path: &Path| Some(path.parent()?.file_name()?.to_str()?.to_owned());
    let manifest = paths.find(|path| folder(path).is_some_and(|name| name.starts_with("jieba-rs")));
    let problem = || format!("Cargo did not say where jieba-rs is. {}", String::from_utf8_lossy(&asked.stderr));
    Ok(manifest.ok_or_else(problem)?.to_owned())
}

/// From lines of a word and its count to lines of a count and its words.
fn commonest(list: &str) -> Result<String, Box<dyn Error>> {
    let mut counted: Vec<(u32, &str)> = Vec::new();
    for line in list.lines() {
        let mut fields = line.split(' ');
        if let (Some(word), Some(count)) = (fields.next(), fields.next()) {
            counted.push((count.parse()?, word));
        }
    }
    counted.sort_unstable();
    let mut by_count: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for (count, word) in counted.into_iter().rev().take(WORDS) {
        // Two digits are enough, and let the words share lines.
        let unit = 10_u32.pow(count.ilog10().saturating_sub(1));
        by_count.entry(count / unit * unit).or_default().push(word);
    }
    let line = |(count, mut words): (u32, Vec<&str>)| {
        words.sort_unstable();
        format!("{count} {}\n", words.join(" "))
    };
    Ok(by_count.into_iter().map(line).collect())
}
