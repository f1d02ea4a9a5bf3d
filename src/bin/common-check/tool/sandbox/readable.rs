//! The files and folders that a program may read.

use std::path::{Path, PathBuf};

/// Those that this system does not have are passed over.
const SYSTEM: &str = "\
    /bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include \
    /usr/share /usr/local/bin /usr/local/lib /usr/local/include /nix/store /home/linuxbrew/.linuxbrew \
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu /sys/fs/cgroup \
    /System/Library /System/Volumes/Preboot/Cryptexes /Library/Developer /Library/Java /Library/Frameworks \
    /Applications/Xcode.app /opt/homebrew /usr/local/Cellar /private/var/db/dyld /private/var/db/timezone";
/// How the names in `/etc` begin that toolchains need. The rest can hold passwords.
const SETTINGS: &str = "ld. locale localtime passwd group nsswitch.conf crypto-policies java mono python";
const OPENSSL_SETTINGS: &str = "/etc/ssl/openssl.cnf";

/// The system and these, without what is private and without the other scratch folders.
pub fn paths(toolchains: Vec<PathBuf>, private: &[PathBuf]) -> Vec<PathBuf> {
    let is_needed =
        |path: &PathBuf| SETTINGS.split(' ').any(|start| path.to_string_lossy().starts_with(&format!("/etc/{start}")));
    let settings = entries(Path::new("/etc")).filter(is_needed).chain([OPENSSL_SETTINGS.into()]);
    let wanted = SYSTEM.split(' ').map(PathBuf::from).chain(settings).chain(toolchains);
    let private: Vec<PathBuf> = private.iter().chain([&std::env::temp_dir()]).filter_map(|path| real(path)).collect();
    let mut paths: Vec<PathBuf> =
        wanted.filter_map(|path| path.canonicalize().ok()).flat_map(|path| without(path, &private)).collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

/// A rule holds for all that is below its folder. So a folder with something private in it is given entry by entry.
fn without(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if private.contains(&path) {
        Vec::new()
    } else if private.iter().any(|hidden| hidden.starts_with(&path)) {
        entries(&path).filter(|entry| !entry.is_symlink()).flat_map(|entry| without(entry, private)).collect()
    } else {
        vec![path]
    }
}

/// The path with no links in it, also for a file that is still to be written.
fn real(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.canonicalize().ok().or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
