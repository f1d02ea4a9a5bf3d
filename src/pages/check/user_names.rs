//! Taking a student's name out of the prompts and paths that a terminal puts around an output.

const HOME_FOLDERS: [&str; 3] = ["/home/", "/Users/", "\\Users\\"];
const NOBODY: &str = "user";

/// Every line stays where it is, and a prompt stays a prompt, so the output is read as before.
pub fn without_user_names(output: &str) -> String {
    let without_homes = |line: String| HOME_FOLDERS.into_iter().fold(line, without_home);
    output.split_inclusive('\n').map(without_account).map(without_homes).collect()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "._-".contains(character)
}

/// `ann@anns-laptop` in a line that goes on as a prompt does.
fn without_account(line: &str) -> String {
    let Some((left, right)) = line.split_once('@') else { return line.into() };
    let (before, after) = (left.trim_end_matches(is_in_name), right.trim_start_matches(is_in_name));
    let has_both_names = before.len() < left.len() && after.len() < right.len();
    let is_prompt = after.starts_with([':', ' ']) && (after.contains(['$', '%', '#']) || after.starts_with(" MINGW"));
    if has_both_names && is_prompt { format!("{before}{NOBODY}@computer{after}") } else { line.into() }
}

fn without_home(line: String, home: &str) -> String {
    let mut parts = line.split(home);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |line, path| {
        // Only Windows has spaces in the names of home folders.
        let rest = path.trim_start_matches(|next| is_in_name(next) || (next == ' ' && home.contains('\\')));
        line + home + NOBODY + rest
    })
}

#[cfg(test)]
mod tests {
    use super::without_user_names;

    #[test]
    fn prompts_and_paths_lose_their_names_and_nothing_else_changes() {
        for (output, expected) in [
            ("ann@anns-pc:~/lab$ ./clock\n210\n", "user@computer:~/lab$ ./clock\n210\n"),
            (
                "(base) ann.lee@Anns-Air lab % python3 /Users/ann/a.py",
                "(base) user@computer lab % python3 /Users/user/a.py",
            ),
            (r"PS C:\Users\Ann Lee\lab> java Clock", r"PS C:\Users\user\lab> java Clock"),
            ("  File \"/home/ann/clock.py\", line 3", "  File \"/home/user/clock.py\", line 3"),
            ("@@@ @@@\n# @ #\nmail a@b.org now", "@@@ @@@\n# @ #\nmail a@b.org now"),
        ] {
            assert_eq!(without_user_names(output), expected);
        }
    }
}
