//! The sandbox on macOS, which is the system's own `sandbox-exec`.

use crate::tool::failure::Outcome;
use std::path::PathBuf;
use std::process::Command;

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null" "/dev/tty") (subpath "/dev/fd"))
(allow file-ioctl (regex "^/dev/tty"))
(allow file* (subpath (param "SCRATCH")))
"#;

/// The command that this process should become. Modes can be changed only in the scratch folder, so any may build.
pub fn confined(program: &str, readable: &[PathBuf], _may_build: bool) -> Outcome<Command> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = PROFILE.to_owned();
    // Paths go in as parameters, which need no quoting.
    command.arg(format!("-DSCRATCH={}", std::env::current_dir()?.display()));
    for (index, path) in readable.iter().enumerate() {
        command.arg(format!("-DREADABLE{index}={}", path.display()));
        profile += &format!("(allow file-read* file-map-executable (subpath (param \"READABLE{index}\")))\n");
    }
    command.args(["-p", &profile, program]);
    Ok(command)
}
