//! The system calls that reach past Landlock, and are therefore refused.

use crate::tool::failure::Outcome;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};
use std::collections::BTreeMap;

/// A ring could open a socket without the call for it.
const NETWORK: &[c_long] = &[SYS_socket, SYS_io_uring_setup];
/// A run's processes are known by their session, so none may leave it.
const LEAVING: &[c_long] = &[SYS_setsid, SYS_unshare, SYS_setns];
const SHARED_MEMORY: &[c_long] =
    &[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semctl, SYS_semop, SYS_semtimedop];
const QUEUES: &[c_long] = &[SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink];
const KEYS: &[c_long] = &[SYS_keyctl, SYS_add_key, SYS_request_key];
const PRIORITIES: &[c_long] = &[SYS_setpriority, SYS_ioprio_set];
const METADATA: &[c_long] = &[SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate];
const ATTRIBUTES: &[c_long] =
    &[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr];
/// `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, which the crate `libc` does not name everywhere.
const NEW_METADATA: &[c_long] = &[452, 463, 466, 469];
#[cfg(target_arch = "x86_64")]
const OLD_METADATA: &[c_long] = &[SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_METADATA: &[c_long] = &[];
const ALWAYS: &[&[c_long]] =
    &[NETWORK, LEAVING, SHARED_MEMORY, QUEUES, KEYS, PRIORITIES, METADATA, ATTRIBUTES, NEW_METADATA, OLD_METADATA];

/// Each with the place of the mode among its arguments.
const MODES: &[(c_long, u8)] = &[
    (SYS_fchmod, 1),
    (SYS_fchmodat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_chmod, 1),
];
/// Each with the place of the flags among its arguments.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];
/// Their first argument is a process, where 0 is the caller.
const TUNING: &[c_long] =
    &[SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr];
const SIGNALS: &[c_long] =
    &[SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_pidfd_send_signal];
/// The requests `FS_IOC_SETFLAGS` and `FS_IOC_FSSETXATTR`, which work on a file that is open only for reading.
const SET_FLAGS: u64 = 0x4008_6602;
const SET_ATTRIBUTES: u64 = 0x401C_5820;
/// Some kernels also take each call under its number with this bit set.
const X32_BIT: c_long = 0x4000_0000;

pub fn restrict(may_build: bool, is_landlock_complete: bool) -> Outcome<()> {
    // A call with no rules is always refused.
    let mut refused: BTreeMap<c_long, Vec<SeccompRule>> = ALWAYS.concat().iter().map(|&call| (call, vec![])).collect();
    for &(call, mode) in MODES {
        refused.insert(call, if may_build { vec![when(mode, Ne, 0o700)?] } else { vec![] });
    }
    for &call in TUNING {
        refused.insert(call, vec![when(0, Ne, 0)?]);
    }
    for &call in SIGNALS.iter().filter(|_| !is_landlock_complete) {
        refused.insert(call, vec![when(0, Ne, std::process::id().into())?]);
    }
    // Before Linux 6.2, Landlock lets a file be emptied as it is opened for reading. `openat2` hides its flags.
    for &(call, flags) in OPENING {
        let empties = |access: c_int| when(flags, MaskedEq((O_ACCMODE | O_TRUNC) as u64), (access | O_TRUNC) as u64);
        refused.insert(call, vec![empties(O_RDONLY)?, empties(O_ACCMODE)?]);
    }
    refused.extend((!is_landlock_complete).then_some((SYS_openat2, vec![])));
    // A pair of streams is only a pipe, but either end of these could send to any socket.
    let of_type = |kind: c_int| when(1, MaskedEq(0xF), kind as u64);
    refused.insert(SYS_socketpair, vec![of_type(SOCK_DGRAM)?, of_type(SOCK_RAW)?]);
    refused.insert(SYS_ioctl, vec![when(1, Eq, SET_FLAGS)?, when(1, Eq, SET_ATTRIBUTES)?]);
    refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules)));

    let architecture = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, SeccompAction::Errno(EPERM as u32), architecture)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Outcome<SeccompRule> {
    Ok(SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?])?)
}
