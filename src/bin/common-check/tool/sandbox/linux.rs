//! The sandbox on Linux: Landlock for files and processes, a filter of system calls for the rest.

use super::system_calls;
use crate::tool::failure::Outcome;
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use std::path::PathBuf;
use std::process::Command;

/// That of Linux 6.12, which added signals. An older kernel enforces what it knows.
const VERSION: ABI = ABI::V6;
/// `/dev/stdin` is the program's own terminal.
const DEVICES: [&str; 6] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty", "/dev/stdin"];

/// Confines this process for good, and gives the command that it should become.
pub fn confined(program: &str, readable: &[PathBuf], may_build: bool) -> Outcome<Command> {
    let (everything, reading) = (AccessFs::from_all(VERSION), AccessFs::from_read(VERSION));
    let status = Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(["."], everything))?
        .add_rules(path_beneath_rules(DEVICES, everything))?
        .add_rules(path_beneath_rules(["/proc/self"], reading))?
        .add_rules(path_beneath_rules(readable, reading))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("This system has no Landlock.".into());
    }
    // With its capabilities, root could make a device for the disk and read that.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    system_calls::restrict(may_build, status.ruleset == RulesetStatus::FullyEnforced)?;
    Ok(Command::new(program))
}
