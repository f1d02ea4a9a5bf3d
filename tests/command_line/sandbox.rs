//! What a program cannot reach. Every file, listener and process that it tries is made here.

use crate::workshop::{Workshop, assert_result, program};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

/// Prints each line of `tries` that Python can carry out.
const TRIER: &str = r#"
import os, resource, socket
from socket import AF_INET, AF_UNIX, SOCK_DGRAM
for line in open("tries"):
    try:
        exec(line)
        print("worked:", line.strip())
    except (OSError, KeyError):
        pass
"#;

fn tries_that_work(workshop: &Workshop, tries: &[String], options: &[&str]) -> Vec<String> {
    workshop.write("trier.py", TRIER);
    workshop.write("tries", tries.join("\n"));
    let test = workshop.first_test_of("clock");
    let mut command = workshop.command(&[&["run", &test, "--json"], options, &["--", "python3", "trier.py"]].concat());
    let json: serde_json::Value = serde_json::from_slice(&command.env("GRADES", "x").output().unwrap().stdout).unwrap();
    let output = json["tests"][0]["output"].as_str().unwrap();
    assert!(!output.contains("Traceback"), "{output}");
    output.lines().filter_map(|line| line.strip_prefix("worked: ")).map(String::from).collect()
}

#[test]
fn nothing_outside_is_reached_though_all_of_it_is_without_the_sandbox() {
    let workshop = Workshop::new();
    let (secret, stream, datagram) = (workshop.path("../secret"), workshop.path("../s"), workshop.path("../d"));
    fs::write(&secret, "the answers").unwrap();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _listeners = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (id, tcp_port, udp_port) = (other.id(), tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let tries = [
        format!("open({secret:?}).read()"),
        format!("open({secret:?}, 'a')"),
        format!("os.listdir({:?})", workshop.path("..")),
        format!("os.symlink({secret:?}, 'soft'); open('soft')"),
        format!("os.link({secret:?}, 'hard')"),
        format!("os.chmod({secret:?}, 0o666)"),
        format!("os.chown({secret:?}, os.getuid(), -1)"),
        format!("os.utime({secret:?}, (0, 0))"),
        format!("os.truncate({secret:?}, 0)"),
        format!("open({:?}, 'w').close(); os.remove({0:?})", workshop.path("../new")),
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(AF_UNIX).connect({stream:?})"),
        format!("socket.socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'x', {datagram:?})"),
        format!("os.kill({id}, 0)"),
        format!("open('/proc/{id}/cmdline').read()"),
        format!("open('/proc/{id}/environ').read()"),
        format!("resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
    ];
    assert_eq!(tries_that_work(&workshop, &tries, &[]), [""; 0]);
    assert_eq!(tries_that_work(&workshop, &tries, &["--no-sandbox"]), tries);
    drop(other.stdin.take());
    other.wait().unwrap();
}

#[test]
fn a_program_has_its_own_folder_and_terminal_and_none_of_the_teachers_variables() {
    let own = ["open('notes', 'w')", "open('/dev/stdin')", "import tempfile; tempfile.mkstemp()"].map(String::from);
    let tries = [&own[..], &["os.environ['GRADES']".into()]].concat();
    assert_eq!(tries_that_work(&Workshop::new(), &tries, &[]), own);
}

/// Old kernels leave this to the filter, which cannot tell whose file it is.
#[test]
fn no_file_is_emptied_by_opening_it_for_reading() {
    let tries =
        ["os.O_WRONLY", "os.O_RDONLY", "3"].map(|access| format!("os.open('own', os.O_CREAT | os.O_TRUNC | {access})"));
    assert_eq!(tries_that_work(&Workshop::new(), &tries, &[]), tries[..1]);
}

#[test]
fn results_and_other_scratch_folders_stay_hidden_in_a_folder_that_may_be_read() {
    let workshop = Workshop::new();
    let paths = ["../library", "../results.json", "../scratch/other"].map(|name| workshop.path(name));
    paths.iter().for_each(|path| fs::write(path, "").unwrap());
    let tries = paths.map(|path| format!("open({path:?})"));
    assert_eq!(tries_that_work(&workshop, &tries, &["--read", "..", "--gradescope", "../results.json"]), tries[..1]);
}

#[test]
fn a_toolchain_behind_a_shim_in_the_home_folder_works_and_the_rest_of_home_is_hidden() {
    let workshop = Workshop::new();
    let (home, test) = (workshop.path("../home"), workshop.first_test_of("clock"));
    let script = |name: &str, text: &str| {
        workshop.write(&format!("../home/{name}"), format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(home.join(name), fs::Permissions::from_mode(0o700)).unwrap();
    };
    script("diary", "");
    script("shims/node", "echo \"$HOME/versions/20\"");
    script(
        "versions/20/lib/node",
        &format!("test -z \"$(cat {}/diary 2>/dev/null)\" && echo 20 cycles", home.display()),
    );
    fs::create_dir(home.join("versions/20/bin")).unwrap();
    symlink("../lib/node", home.join("versions/20/bin/node")).unwrap();
    let mut command = workshop.command(&["run", &test, "--", "node"]);
    let output = command.env("HOME", &home).env("PATH", format!("{}/shims:/usr/bin:/bin", home.display())).output();
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
}

#[test]
fn a_command_may_build_what_it_runs() {
    let workshop = Workshop::new();
    workshop.write("clock.c", program("clock.c"));
    let json = workshop.run(&workshop.first_test_of("clock"), &["sh", "-c", "cc -w -o student *.c && ./student"]);
    assert_result(&json, "right", "");
}

#[test]
fn a_class_is_refused_where_there_is_no_sandbox() {
    let workshop = Workshop::new();
    workshop.write("class/Ada/triforce.py", program("triforce.py"));
    workshop.write("class/Ben/triforce.py", program("triforce.py"));
    // From here on, this thread and what it starts see a kernel without Landlock.
    let (calls, missing) = ([(libc::SYS_landlock_create_ruleset, vec![])], SeccompAction::Errno(libc::ENOSYS as u32));
    let filter =
        SeccompFilter::new(calls.into(), SeccompAction::Allow, missing, std::env::consts::ARCH.try_into().unwrap());
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();

    let arguments = ["class", "triforce", "class", "--out", "results.zip", "--no-sandbox"];
    let refused = workshop.call(&arguments[..5]);
    assert!(refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("--no-sandbox"));
    assert!(workshop.call(&arguments).status.success());
}
