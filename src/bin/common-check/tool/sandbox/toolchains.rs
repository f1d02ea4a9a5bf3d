//! Where the compilers and interpreters really are. In a home folder, what is on the `PATH` is often only a shim.

use crate::tool::failure::Outcome;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each tool, with the arguments that make it print the folder that it is installed in, if it can.
const TOOLS: [(&str, &[&str]); 8] = [
    ("cc", &[]),
    ("c++", &[]),
    ("javac", &[]),
    ("mono", &[]),
    ("python3", &["-c", "import sys; print(sys.prefix)"]),
    ("node", &["-p", "path.resolve(process.execPath, '../..')"]),
    ("rustc", &["--print", "sysroot"]),
    ("go", &["env", "GOROOT"]),
];

pub struct Toolchains {
    /// The teacher's `PATH`, with each tool's real folder in front of its shim's.
    pub search_path: OsString,
    pub folders: Vec<PathBuf>,
}

impl Toolchains {
    pub fn find() -> Outcome<Self> {
        let own_path = env::var_os("PATH").unwrap_or_default();
        let mut search: Vec<PathBuf> = env::split_paths(&own_path).filter(|folder| folder.is_absolute()).collect();
        let mut folders = Vec::new();
        for (name, question) in TOOLS {
            let Some(found) = on(&own_path, name) else { continue };
            let asked = answer_of(&found, question).map(|folder| folder.join("bin").join(name));
            let tool = asked.filter(|tool| tool.is_file()).unwrap_or(found.clone());
            if tool != found {
                let place = search.iter().position(|folder| found.parent() == Some(folder)).unwrap_or(0);
                search.insert(place, tool.with_file_name(""));
            }
            // A virtual environment's Python is a link to another, and needs the folders of both.
            folders.extend([tool.canonicalize()?, tool].map(installation_of));
        }
        Ok(Self { search_path: env::join_paths(search)?, folders })
    }
}

/// The program with this name on a `PATH`.
pub fn on(search_path: &OsStr, name: &str) -> Option<PathBuf> {
    let folders = env::split_paths(search_path).filter(|folder| folder.is_absolute());
    folders.map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// What a word of the teacher's command needs: the file that it names, and an installed program's libraries.
pub fn named_by(word: &str, search_path: &OsStr) -> Vec<PathBuf> {
    let file = on(search_path, word).and_then(|file| file.canonicalize().ok());
    let installed = file.as_deref().and_then(Path::parent).filter(|folder| folder.ends_with("bin"));
    let libraries = installed.map(|folder| folder.with_file_name("lib"));
    file.into_iter().chain(libraries).collect()
}

fn answer_of(tool: &Path, question: &[&str]) -> Option<PathBuf> {
    if question.is_empty() || tool.starts_with("/usr/bin") {
        return None;
    }
    // A shim obeys files in the current folder, which may be a student's.
    let answer = Command::new(tool).args(question).current_dir("/").output().ok()?;
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).trim().into())
}

/// The folder above the tool's `bin`, or only the tool if other things are kept there too.
fn installation_of(tool: PathBuf) -> PathBuf {
    let home = env::home_dir().unwrap_or_default();
    let is_shared = |folder: &Path| {
        home.starts_with(folder)
            || ["/usr", "/usr/local", "/opt", ".local", ".cargo"].iter().any(|end| folder.ends_with(end))
    };
    let folder = tool.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    folder.filter(|folder| !is_shared(folder)).unwrap_or(&tool).into()
}
