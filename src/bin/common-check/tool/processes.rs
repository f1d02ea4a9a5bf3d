//! The processes that a run has started, as Linux's `/proc` shows them. Elsewhere only the process group is known.
//!
//! Only descendants of this tool are ever looked into or ended.

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, waitpid};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A process that is being ended may start another first, so ending them takes several rounds.
const MOST_ROUNDS: usize = 500;
const BETWEEN_ROUNDS: Duration = Duration::from_millis(2);
/// The numbers of the system calls `read` and `readv`.
const READ_CALLS: [&str; 2] = if cfg!(target_arch = "x86_64") { ["0", "19"] } else { ["63", "65"] };

struct Process {
    id: i32,
    parent: i32,
    session: i32,
    resident_pages: usize,
}

/// What a run's processes are doing.
#[derive(Default)]
pub struct Survey {
    pub count: usize,
    pub memory_bytes: usize,
    pub is_computing: bool,
    pub is_reading_terminal: bool,
}

/// A program and all that it has started.
pub struct Family {
    leader: i32,
    folder: PathBuf,
    known: HashSet<i32>,
}

/// Makes this tool the parent of any process whose own has ended, so that none gets away by that.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(getpid()));
}

/// Ends those that no run could claim, since they had left its session, its folder and their parent.
pub fn end_all_descendants() {
    end_each(descendants);
}

impl Family {
    /// The leader has a session of its own, and runs in this folder.
    pub fn new(leader: u32, folder: &Path) -> Self {
        let folder = folder.canonicalize().unwrap_or(folder.into());
        Self { leader: leader as i32, folder, known: HashSet::new() }
    }

    fn members(&mut self) -> Vec<Process> {
        let mut members: Vec<Process> = Vec::new();
        for process in descendants() {
            let folder = || fs::read_link(format!("/proc/{}/cwd", process.id));
            if process.session == self.leader
                || self.known.contains(&process.id)
                || members.iter().any(|member| member.id == process.parent)
                || folder().is_ok_and(|folder| folder.starts_with(&self.folder))
            {
                members.push(process);
            }
        }
        self.known = members.iter().map(|member| member.id).collect();
        members
    }

    pub fn survey(&mut self) -> Survey {
        let mut survey = Survey::default();
        for member in self.members() {
            survey.count += 1;
            survey.memory_bytes += member.resident_pages * rustix::param::page_size();
            for thread in fs::read_dir(format!("/proc/{}/task", member.id)).into_iter().flatten().flatten() {
                let call = fs::read_to_string(thread.path().join("syscall")).unwrap_or_default();
                survey.is_computing |= call.starts_with("running");
                survey.is_reading_terminal |= is_read_of_terminal(member.id, &call);
            }
        }
        survey
    }

    pub fn end(&mut self) {
        if let Some(group) = Pid::from_raw(self.leader) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        let leader = self.leader;
        // The leader is waited for by the one who started it.
        end_each(|| self.members().into_iter().filter(|member| member.id != leader).collect());
    }
}

/// `call` is the number of the system call that a thread is in, then its arguments.
fn is_read_of_terminal(process: i32, call: &str) -> bool {
    let mut fields = call.split(' ');
    let is_read = fields.next().is_some_and(|number| READ_CALLS.contains(&number));
    let descriptor = fields.next().and_then(|first| u32::from_str_radix(first.trim_start_matches("0x"), 16).ok());
    let file =
        descriptor.filter(|_| is_read).and_then(|number| fs::read_link(format!("/proc/{process}/fd/{number}")).ok());
    file.is_some_and(|file| file.starts_with("/dev/pts") || file == Path::new("/dev/tty"))
}

fn end_each(mut find: impl FnMut() -> Vec<Process>) {
    for _ in 0..MOST_ROUNDS {
        let left = find();
        if left.is_empty() {
            return;
        }
        for id in left.iter().filter_map(|process| Pid::from_raw(process.id)) {
            let _ = kill_process(id, Signal::KILL);
            let _ = waitpid(Some(id), WaitOptions::NOHANG);
        }
        std::thread::sleep(BETWEEN_ROUNDS);
    }
}

/// This tool's children, their children and so on, each after its parent.
fn descendants() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others: Vec<Process> =
        entries.filter_map(|entry| process(entry.file_name().to_str()?.parse().ok()?)).collect();
    let mut found = Vec::new();
    let mut parents = HashSet::from([getpid().as_raw_nonzero().get()]);
    while !parents.is_empty() {
        let children: Vec<Process> = others.extract_if(.., |other| parents.contains(&other.parent)).collect();
        parents = children.iter().map(|child| child.id).collect();
        found.extend(children);
    }
    found
}

fn process(id: i32) -> Option<Process> {
    let status = fs::read(format!("/proc/{id}/stat")).ok()?;
    let status = String::from_utf8_lossy(&status);
    // The fields follow the program's name, which is in brackets and may hold anything.
    let fields: Vec<&str> = status.rsplit_once(") ")?.1.split(' ').collect();
    let [_state, parent, _group, session, ..] = fields[..] else { return None };
    let resident_pages = fields.get(21)?.parse().ok()?;
    Some(Process { id, parent: parent.parse().ok()?, session: session.parse().ok()?, resident_pages })
}
