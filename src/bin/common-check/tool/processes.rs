//! The processes that a run has started, as Linux's `/proc` shows them. Elsewhere only the process group is known.
//!
//! Only descendants of this tool are ever looked into or ended.

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, waitpid};
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// A process that is being ended may start another first, so ending them takes several rounds.
const MOST_ROUNDS: usize = 500;
const BETWEEN_ROUNDS: Duration = Duration::from_millis(2);
const IS_X86: bool = cfg!(target_arch = "x86_64");
/// The numbers of the system calls `read` and `readv`.
const READ_CALLS: &[&str] = if IS_X86 { &["0", "19"] } else { &["63", "65"] };
/// Those of `epoll_wait` and its kin, in which Node waits for input.
const EPOLL_CALLS: &[&str] = if IS_X86 { &["232", "281"] } else { &["22"] };
/// Those of `poll` and `select`, which do not show what they wait for.
const POLL_CALLS: &[&str] = if IS_X86 { &["7", "23", "270", "271"] } else { &["72", "73"] };

/// What a thread is doing. That of a whole run is the last in this order that any of its threads has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Rests,
    Unseen,
    Reads,
    Computes,
}

/// What a run's processes are doing.
pub struct Survey {
    pub count: usize,
    pub memory_bytes: usize,
    pub activity: Activity,
}

/// A program and all that it has started: the session that it leads.
pub struct Family {
    pub leader: Pid,
    /// The processes that are known to be of other sessions, so that each is read only once.
    pub strangers: HashSet<Pid>,
}

struct Process {
    id: Pid,
    parent: Option<Pid>,
    session: Option<Pid>,
    resident_pages: usize,
}

/// Makes this tool the parent of any process whose own has ended, so that none gets away by that.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(getpid()));
}

/// Ends those that have left their run's session, as they can where there is no sandbox.
pub fn end_all_descendants() {
    end_each(|| all().into_iter().filter_map(process).filter(|process| process.parent == Some(getpid())).collect());
}

impl Family {
    fn members(&mut self) -> Vec<Process> {
        let mut others = all();
        let unknown = others.difference(&self.strangers).copied().filter_map(process);
        let members: Vec<Process> = unknown.filter(|process| process.session == Some(self.leader)).collect();
        others.retain(|id| members.iter().all(|member| member.id != *id));
        self.strangers = others;
        members
    }

    pub fn survey(&mut self) -> Survey {
        let members = self.members();
        let pages: usize = members.iter().map(|member| member.resident_pages).sum();
        let activity = members.iter().map(|member| activity_of(member.id)).max().unwrap_or(Activity::Unseen);
        Survey { count: members.len(), memory_bytes: pages * rustix::param::page_size(), activity }
    }

    pub fn end(&mut self) {
        let leader = self.leader;
        let _ = kill_process_group(leader, Signal::KILL);
        // The leader is waited for by the one who started it.
        end_each(|| self.members().into_iter().filter(|member| member.id != leader).collect());
    }
}

fn activity_of(process: Pid) -> Activity {
    let mut busiest = Activity::Rests;
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let call = fs::read_to_string(thread.path().join("syscall"));
        busiest = busiest.max(call.map_or(Activity::Unseen, |call| activity_in(process, &call)));
        if busiest == Activity::Computes {
            break;
        }
    }
    busiest
}

/// `call` is the number of the system call that a thread is in, then its arguments.
fn activity_in(process: Pid, call: &str) -> Activity {
    let mut fields = call.split_whitespace();
    let number = fields.next().unwrap_or_default();
    let descriptor = fields.next().and_then(|first| u32::from_str_radix(first.trim_start_matches("0x"), 16).ok());
    let is_terminal = |descriptor: &str| {
        let file = fs::read_link(format!("/proc/{process}/fd/{descriptor}"));
        file.is_ok_and(|file| file.starts_with("/dev/pts") || file == Path::new("/dev/tty"))
    };
    let watches_terminal = |descriptor: u32| {
        let watched = fs::read_to_string(format!("/proc/{process}/fdinfo/{descriptor}")).unwrap_or_default();
        watched.lines().filter_map(|line| line.strip_prefix("tfd:")?.split_whitespace().next()).any(is_terminal)
    };
    match descriptor {
        _ if number == "running" => Activity::Computes,
        Some(file) if READ_CALLS.contains(&number) && is_terminal(&file.to_string()) => Activity::Reads,
        Some(set) if EPOLL_CALLS.contains(&number) && watches_terminal(set) => Activity::Reads,
        _ if POLL_CALLS.contains(&number) => Activity::Unseen,
        _ => Activity::Rests,
    }
}

fn end_each(mut find: impl FnMut() -> Vec<Process>) {
    for _ in 0..MOST_ROUNDS {
        let left = find();
        if left.is_empty() {
            return;
        }
        for Process { id, .. } in left {
            let _ = kill_process(id, Signal::KILL);
            let _ = waitpid(Some(id), WaitOptions::NOHANG);
        }
        std::thread::sleep(BETWEEN_ROUNDS);
    }
}

pub fn all() -> HashSet<Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)).collect()
}

fn process(id: Pid) -> Option<Process> {
    let status = fs::read(format!("/proc/{id}/stat")).ok()?;
    let status = String::from_utf8_lossy(&status);
    // The fields follow the program's name, which is in brackets and may hold anything.
    let fields: Vec<&str> = status.rsplit_once(") ")?.1.split(' ').collect();
    let [_state, parent, _group, session, ..] = fields[..] else { return None };
    let as_id = |field: &str| Pid::from_raw(field.parse().ok().filter(|&number| number > 0)?);
    Some(Process { id, parent: as_id(parent), session: as_id(session), resident_pages: fields.get(21)?.parse().ok()? })
}
