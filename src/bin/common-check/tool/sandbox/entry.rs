//! The way into the sandbox. This runs in the new process, whose current folder is the scratch folder.

#[cfg(target_os = "linux")]
use super::linux::confined;
#[cfg(not(target_os = "linux"))]
use super::macos::confined;
use crate::tool::failure::Outcome;
use rustix::fs::Mode;
use rustix::process::{Resource, Rlimit, setrlimit, umask};
use serde::{Deserialize, Serialize};
use std::convert::Infallible;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

/// The first argument of the tool when it starts itself. A `Confinement` and the command follow.
pub const VERB: &str = "confine";
pub const MAX_FILE_MEGABYTES: usize = 64;

#[derive(Serialize, Deserialize)]
pub struct Confinement {
    /// With `None`, only the limits hold.
    pub readable: Option<Vec<PathBuf>>,
    pub seconds: u32,
    pub may_build: bool,
}

/// Returns only if it fails.
pub fn become_program() -> Outcome<Infallible> {
    let arguments: Vec<String> = std::env::args().skip(2).collect();
    let [confinement, program, arguments @ ..] = &arguments[..] else { return Err("Begin with run or class.".into()) };
    let Confinement { readable, seconds, may_build } = serde_json::from_str(confinement)?;

    let limit = |resource, soft, hard| setrlimit(resource, Rlimit { current: Some(soft), maximum: Some(hard) });
    let file_bytes = MAX_FILE_MEGABYTES as u64 * 1024 * 1024;
    // The first signal names the cause. The second ends a program that ignores it.
    limit(Resource::Cpu, seconds.into(), u64::from(seconds) + 1)?;
    limit(Resource::Fsize, file_bytes, file_bytes)?;
    limit(Resource::Core, 0, 0)?;
    umask(Mode::RWXG | Mode::RWXO);

    let mut command = match readable {
        Some(readable) => confined(program, &readable, may_build)?,
        None => Command::new(program),
    };
    Err(format!("{program} could not be started: {}", command.args(arguments).exec()).into())
}
