//! `common-check`: runs students' programs on an assignment's tests, and names their mistakes.

#[cfg(unix)]
mod tool;

use std::process::ExitCode;

#[cfg(unix)]
fn main() -> ExitCode {
    tool::main()
}

#[cfg(not(unix))]
fn main() -> ExitCode {
    eprintln!("common-check needs Linux or macOS. On Windows, run it in WSL or in a container.");
    ExitCode::from(2)
}
