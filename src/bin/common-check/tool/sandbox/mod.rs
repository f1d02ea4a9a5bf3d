//! What a student's program may reach: its scratch folder, and for reading the system and the toolchains.
//!
//! Each program is started through this tool itself, which confines its own process and then becomes the program.

pub mod entry;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod macos;
mod readable;
#[cfg(target_os = "linux")]
mod system_calls;
mod toolchains;

use super::failure::{Outcome, at};
use super::scratch;
use entry::Confinement;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use toolchains::Toolchains;

/// The teacher's say on the sandbox.
#[derive(Default)]
pub struct Wishes {
    pub is_off: bool,
    /// The user id that programs run as.
    pub user: Option<u32>,
    pub readable: Vec<PathBuf>,
    /// What must stay hidden even where it lies in a folder that may be read.
    pub private: Vec<PathBuf>,
    /// The words of the teacher's commands, among which are the programs that they name.
    pub named: Vec<String>,
}

/// A command to start.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub command: &'a [String],
    pub folder: &'a Path,
    /// Of processor time.
    pub seconds: u32,
    /// Whether it may make a file executable, as a linker does.
    pub may_build: bool,
}

pub struct Sandbox {
    /// `None` where programs are not confined.
    readable: Option<Vec<PathBuf>>,
    search_path: OsString,
    user: Option<u32>,
}

impl Sandbox {
    pub fn new(wishes: &Wishes) -> Outcome<Self> {
        let Toolchains { search_path, mut folders } = Toolchains::find()?;
        folders.extend(wishes.named.iter().flat_map(|word| toolchains::named_by(word, &search_path)));
        folders.extend(wishes.readable.iter().cloned());
        let readable = (!wishes.is_off && is_available()).then(|| readable::paths(folders, &wishes.private));
        Ok(Self { readable, search_path, user: wishes.user })
    }

    pub fn is_on(&self) -> bool {
        self.readable.is_some()
    }

    pub fn has_program(&self, name: &str, folder: &Path) -> bool {
        if name.contains('/') { folder.join(name).is_file() } else { toolchains::on(&self.search_path, name).is_some() }
    }

    pub fn command(&self, launch: Launch) -> Outcome<pty_process::blocking::Command> {
        let Launch { command, folder, seconds, may_build } = launch;
        if !self.has_program(&command[0], folder) {
            return Err(format!("{} could not be started: it was not found.", command[0]).into());
        }
        let home = folder.join(scratch::HOME);
        std::fs::create_dir_all(&home).map_err(at(&home))?;
        let confinement = Confinement { readable: self.readable.clone(), seconds, may_build };
        let confined = pty_process::blocking::Command::new(std::env::current_exe()?)
            .args([entry::VERB, &serde_json::to_string(&confinement)?])
            .args(command)
            .current_dir(folder)
            .env_clear()
            .env("PATH", &self.search_path)
            .envs([("PWD", folder), ("PYTHONPATH", folder), ("HOME", &home), ("TMPDIR", &home)])
            .envs([("LANG", "C.UTF-8"), ("TERM", "dumb"), ("NO_COLOR", "1")]);
        let Some(user) = self.user else { return Ok(confined) };
        scratch::hand_over(folder, user)?;
        Ok(confined.uid(user).gid(user))
    }
}

/// Found by trying, since a container can take away what its kernel has.
fn is_available() -> bool {
    let trial = || -> Outcome<bool> {
        let folder = scratch::empty()?;
        let confinement =
            Confinement { readable: Some(readable::paths(Vec::new(), &[])), seconds: 5, may_build: false };
        let mut command = std::process::Command::new(std::env::current_exe()?);
        command.args([entry::VERB, &serde_json::to_string(&confinement)?, "/bin/sh", "-c", ":"]).current_dir(&folder);
        Ok(command.output()?.status.success())
    };
    trial().unwrap_or(false)
}
