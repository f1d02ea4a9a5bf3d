//! Lists the files in `lessons/` for the app, so that a new lesson needs no entry anywhere, and prepares the
//! app for being split.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_WEB").is_none() {
        return Ok(());
    }
    prepare_split();
    list_lessons()
}

/// `scripts/build` asks through the environment, since Trunk takes its features from `index.html` alone.
fn prepare_split() {
    println!("cargo::rerun-if-env-changed=SPLIT_APP");
    println!("cargo::rustc-check-cfg=cfg(split)");
    if env::var_os("SPLIT_APP").is_some() {
        println!("cargo::rustc-cfg=split");
        // They tell the splitter which function needs which.
        println!("cargo::rustc-link-arg-bin=common-programs=--emit-relocs");
    }
}

/// Writes an array of each lesson's name and text.
fn list_lessons() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    let mut paths: Vec<PathBuf> = fs::read_dir("lessons")?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let mut entries = String::new();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        entries += &format!("({name:?}, {:?}),\n", without_checks(&fs::read_to_string(&path)?));
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("lessons.rs"), format!("[{entries}]"))
}

/// Only the tests read the checks, so nobody has to download them. Every line keeps its number.
fn without_checks(lesson: &str) -> String {
    let lines: Vec<&str> = lesson.lines().map(|line| if line.starts_with("check ") { "" } else { line }).collect();
    lines.join("\n")
}
