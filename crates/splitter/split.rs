//! `split WASM SITE` cuts the app, as Cargo linked it, into the parts that `src/app/parts.rs` marks, and puts them in
//! place of the whole app in the site that Trunk built. Trunk has no hook before wasm-bindgen, so that is run again.

use eyre::{OptionExt, Result, bail, ensure};
use std::collections::BTreeMap;
use std::hash::Hasher;
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{CustomSection, Module};
use wasm_split_cli_support::{Options, SplitWasm};

/// How Trunk begins the names of the app's files. A hash follows.
const PREFIX: &str = "common-programs-";
/// The module from which the main part imports its loaders.
const LOADERS: &str = "./loaders.js";
/// A shared piece that is smaller goes into the file of each part that needs it, which keeps the requests few.
const SMALLEST_SHARED_BYTES: usize = 24_000;

/// A file of pieces. It is a wasm module that has each piece as a custom section, so the browser can take it apart.
#[derive(Default)]
struct Bundle {
    module: Module,
    pieces: Vec<String>,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, site] = &arguments[..] else { bail!("Usage: split WASM SITE") };
    let site = Path::new(site);
    let scratch = site.join("split");
    let split = cut(&fs::read(wasm)?, &scratch)?;

    // Each file by the end of its name.
    let mut files = BTreeMap::from([
        (".js".to_owned(), with_our_loaders(&fs::read_to_string(scratch.join("bound.js"))?)?.into_bytes()),
        ("_bg.wasm".to_owned(), fs::read(scratch.join("bound_bg.wasm"))?),
    ]);
    let bundles = bundles(&split, &scratch)?;
    for (parts, bundle) in &bundles {
        files.insert(format!("-{}.wasm", parts.join("-")), bundle.module.as_slice().to_vec());
    }
    fs::remove_dir_all(scratch)?;

    // The files only work together, so one hash names them all.
    let mut hasher = fnv::FnvHasher::default();
    files.values().for_each(|bytes| hasher.write(bytes));
    let (whole, name) = (remove_whole_app(site)?, format!("{PREFIX}{:016x}", hasher.finish()));
    for (ending, bytes) in files {
        fs::write(site.join(format!("{name}{ending}")), bytes)?;
    }
    let mut list = String::new();
    for (parts, bundle) in bundles {
        let (file, parts, pieces) = (parts.join("-"), parts.join(" "), bundle.pieces.join(" "));
        list += &format!(r#"<meta data-parts="{parts}" data-pieces="{pieces}" data-wasm="./{name}-{file}.wasm">"#);
    }
    let page = fs::read_to_string(site.join("index.html"))?.replace(&whole, &name);
    Ok(fs::write(site.join("index.html"), page.replacen("</head>", &(list + "</head>"), 1))?)
}

/// Writes the pieces into the folder, and the main part as `bound.js` and `bound_bg.wasm`.
fn cut(wasm: &[u8], folder: &Path) -> Result<SplitWasm> {
    let main = folder.join("main.wasm");
    let mut options = Options::new(wasm);
    (options.output_dir, options.main_out_path, options.link_name) = (folder, &main, LOADERS);
    let split = wasm_split_cli_support::transform(options)?;
    let bindgen = Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--remove-name-section"])
        .args(["--out-name=bound", "--out-dir"])
        .args([folder, &main])
        .status()?;
    ensure!(bindgen.success(), "wasm-bindgen failed.");
    Ok(split)
}

/// The splitter's loaders fetch by their own address, which the offline copy lacks. Those of `assets/boot.js` do not.
fn with_our_loaders(glue: &str) -> Result<String> {
    let import = format!(" from \"{LOADERS}\"");
    ensure!(glue.contains(&import), "wasm-bindgen's script does not import {LOADERS}.");
    let lines = glue.lines().map(|line| match line.split_once(&import) {
        Some((start, _)) => start.replace("import * as", "const") + " = commonPrograms.partLoaders;\n",
        None => format!("{line}\n"),
    });
    Ok(lines.collect())
}

/// The files of the later parts, by the parts that need them. The splitter makes a piece for each set of parts.
fn bundles<'a>(split: &'a SplitWasm, folder: &Path) -> Result<BTreeMap<Vec<&'a str>, Bundle>> {
    let mut users: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (part, pieces) in BTreeMap::from_iter(&split.prefetch_map) {
        pieces.iter().for_each(|piece| users.entry(piece).or_default().push(part));
    }
    let mut bundles: BTreeMap<Vec<&str>, Bundle> = BTreeMap::new();
    for (piece, parts) in users {
        let wasm = compacted(&fs::read(folder.join(format!("{piece}.wasm")))?)?;
        let parts_per_file = if wasm.len() < SMALLEST_SHARED_BYTES { 1 } else { parts.len() };
        for parts in parts.chunks(parts_per_file) {
            let bundle = bundles.entry(parts.to_vec()).or_default();
            bundle.module.section(&CustomSection { name: piece.into(), data: wasm.as_slice().into() });
            bundle.pieces.push(piece.into());
        }
    }
    Ok(bundles)
}

/// The linker pads every index and address to five bytes. Writing a module anew drops the padding.
fn compacted(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    RoundtripReencoder.parse_core_module(&mut module, wasmparser::Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Returns the name that its two files had in common.
fn remove_whole_app(site: &Path) -> Result<String> {
    let mut names = fs::read_dir(site)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let name = names.find_map(|name| Some(name.strip_suffix(".js").filter(|_| name.starts_with(PREFIX))?.to_owned()));
    let name = name.ok_or_eyre("The site has no app.")?;
    fs::remove_file(site.join(format!("{name}.js")))?;
    fs::remove_file(site.join(format!("{name}_bg.wasm")))?;
    Ok(name)
}
