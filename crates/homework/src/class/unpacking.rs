//! Opens every zip among a class's files. What is too large is refused unread, and costs only its own student.

use super::file_kinds::is_left_out;
use super::handed_in::{
    HandedFile, MAX_CLASS_BYTES, MAX_CLASS_FILES, check_file_size, check_limits, confined, too_large, zip_stem,
};
use base::InputError;
use base::text::quoted;
use files::{Allowance, Archive, Entry, Refusal};
use std::collections::BTreeMap;

/// A student's zip in a platform's zip, which someone has zipped again, lies this deep.
const MAX_DEPTH: usize = 3;
/// A folder that is too large is looked for so far down.
const MOST_FOLDERS_DEEP: usize = 4;

/// The files, where each zip has become a folder of its name. Hidden files and tools' folders are left out.
pub(super) fn unpacked(files: Vec<HandedFile>) -> Result<Vec<HandedFile>, InputError> {
    let mut unpacking = Unpacking { bytes_left: MAX_CLASS_BYTES, files: Vec::new() };
    let is_alone = files.len() == 1;
    for file in files {
        unpacking.add(file, 0)?;
    }
    // One student's damaged zip is that student's result, but the class's own is refused.
    match &unpacking.files[..] {
        [HandedFile { path, content: Err(problem) }] if is_alone => {
            Err(InputError::new(format!("{}: {problem}", quoted(path))))
        }
        _ => Ok(unpacking.files),
    }
}

struct Unpacking {
    bytes_left: usize,
    files: Vec<HandedFile>,
}

impl Unpacking {
    /// A zip that cannot be opened, or claims too much, stays as a file with that problem.
    fn add(&mut self, mut file: HandedFile, depth: usize) -> Result<(), InputError> {
        if file.path.is_empty() || is_left_out(&file.path) {
            return Ok(());
        }
        if let (Some(folder), Ok(bytes)) = (zip_stem(&file.path), &file.content) {
            let opened = if depth < MAX_DEPTH { Archive::open(bytes) } else { Err(Refusal::PackedTooDeep) };
            let planned = opened.map_err(InputError::from).and_then(|archive| Ok((Plan::of(&archive)?, archive)));
            file.content = match planned {
                Ok((plan, archive)) => return self.add_entries(archive, plan, folder, depth + 1),
                Err(problem) => Err(problem.to_string()),
            };
        }
        self.files.push(file);
        check_limits(self.files.len(), 0)
    }

    fn add_entries(&mut self, mut archive: Archive, plan: Plan, folder: &str, depth: usize) -> Result<(), InputError> {
        let path_of = |name: &str| format!("{folder}/{}", confined(name));
        for (name, problem) in plan.refused {
            self.add(HandedFile { path: path_of(&name), content: Err(problem) }, depth)?;
        }
        for entry in plan.wanted {
            // An entry may lie about its size, so it gets no more than it claims, and a lie costs all of that.
            let claimed = usize::try_from(archive.claimed_size(&entry)).unwrap_or(usize::MAX);
            self.bytes_left = self.bytes_left.checked_sub(claimed).ok_or_else(too_large)?;
            let content = archive.unpack(&entry, &mut Allowance::of(claimed)).map_err(|refusal| match refusal {
                Refusal::UnpacksTooLarge => Refusal::Damaged("zip archive").to_string(),
                other => other.to_string(),
            });
            self.add(HandedFile { path: path_of(&entry.name), content }, depth)?;
        }
        Ok(())
    }
}

/// What to take out of a zip, going by what its entries claim.
struct Plan {
    wanted: Vec<Entry>,
    /// The files and folders that are too large, each with the reason.
    refused: Vec<(String, String)>,
}

impl Plan {
    fn of(archive: &Archive) -> Result<Self, InputError> {
        let mut plan = Self { wanted: Vec::new(), refused: Vec::new() };
        let mut claimed = 0u64;
        for entry in archive.entries().into_iter().filter(|entry| !is_left_out(&entry.name)) {
            claimed = claimed.saturating_add(archive.claimed_size(&entry));
            match check_file_size(&entry.name, archive.claimed_size(&entry)) {
                Ok(()) => plan.wanted.push(entry),
                Err(problem) => plan.refused.push((entry.name, problem)),
            }
        }
        if plan.wanted.is_empty() {
            check_limits(0, claimed)?;
        }
        plan.refuse_folder_past(MAX_CLASS_FILES as u64, |_| 1);
        plan.refuse_folder_past(MAX_CLASS_BYTES as u64, |entry| archive.claimed_size(entry));
        check_limits(plan.wanted.len(), plan.wanted.iter().map(|entry| archive.claimed_size(entry)).sum())?;
        Ok(plan)
    }

    /// Where one folder alone takes the entries past this limit, only that is refused.
    fn refuse_folder_past(&mut self, limit: u64, weight: impl Fn(&Entry) -> u64) {
        let all: u64 = self.wanted.iter().map(&weight).sum();
        let mut weights: BTreeMap<&str, u64> = BTreeMap::new();
        for entry in self.wanted.iter().filter(|_| all > limit) {
            for (slash, _) in entry.name.match_indices('/').take(MOST_FOLDERS_DEEP) {
                *weights.entry(&entry.name[..=slash]).or_default() += weight(entry);
            }
        }
        // Of folders within each other, the innermost comes last.
        let heavy = weights.into_iter().rfind(|&(_, own)| 2 * own > all && all - own <= limit);
        if let Some(folder) = heavy.filter(|&(_, own)| own < all).map(|(folder, _)| folder.to_owned()) {
            self.wanted.retain(|entry| !entry.name.starts_with(&folder));
            self.refused.push((format!("{folder}…"), "This folder has too many files, or too large ones.".into()));
        }
    }
}
