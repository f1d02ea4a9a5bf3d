//! Taking a student's name out of the prompts and paths that a terminal puts around an output.

use regex_lite::Regex;
use std::sync::LazyLock;

/// Each pattern with what takes its place.
const NAMES: [(&str, &str); 6] = [
    // `ann@anns-pc:~/lab$`, and the prompts of zsh, fish and Git Bash.
    (r"(?m)^([^@\n]*?)[^\s@()\[]+@[\w.-]+([: ].*[$%#>]| MINGW)", "${1}user@computer$2"),
    // `Anns-Air:lab ann$`, in macOS's bash.
    (r"(?m)^((?:\(\w+\) )?)[\w.-]+(:[^\s:]+ )[^\s$]+\$", "${1}computer${2}user$$"),
    // Only Windows has spaces in the names of home folders.
    (r#"(?i)((?:\b[a-z]:|/[a-z])[\\/]+Users[\\/]+)[^\\/>"':\r\n]+"#, "${1}user"),
    // A school may have the name at any depth, so only a file's name stays.
    (r#"(/home/|/Users/)(?:[^\s>"':$]+(/[^\s>"':$/]+\.\w+)|[^\s>"':$]+)"#, "${1}user$2"),
    // Kali's prompt.
    (r"\([^\s()]+㉿[^\s()]+\)", "(user㉿computer)"),
    // The owner and the group, in `ls -l`.
    (r"(?m)^([-dl][-rwxsStT]{9}\S? +\d+ +)\S+( +)\S+", "${1}user${2}user"),
];

/// Every line stays where it is, and a prompt stays a prompt, so the output is read as before.
pub fn without_user_names(output: &str) -> String {
    static PATTERNS: LazyLock<[Regex; NAMES.len()]> =
        LazyLock::new(|| NAMES.map(|(pattern, _)| Regex::new(pattern).expect("the tests compile each")));
    let replaced = |text: String, (pattern, (_, with)): (&Regex, (_, &str))| pattern.replace_all(&text, with).into();
    PATTERNS.iter().zip(NAMES).fold(output.into(), replaced)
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
            (r"can't open 'C:\\Users\\ann\\x.py'", r"can't open 'C:\\Users\\user\\x.py'"),
            ("& \"c:/Users/Zoë Lee/clock.py\"", "& \"c:/Users/user/clock.py\""),
            ("zoë@PC MINGW64 /c/Users/Zoë Lee/lab\n$ ./a", "user@computer MINGW64 /c/Users/user\n$ ./a"),
            ("ann@host ~/lab> ./clock", "user@computer ~/lab> ./clock"),
            ("[ann@host lab]$ ./clock", "[user@computer lab]$ ./clock"),
            ("Anns-MacBook:lab ann$ ./clock", "computer:lab user$ ./clock"),
            ("File \"/home/students/ann/clock.py\", line 3", "File \"/home/user/clock.py\", line 3"),
            ("┌──(ann㉿kali)-[~]", "┌──(user㉿computer)-[~]"),
            ("-rw-r--r-- 1 ann ann 90 Mar 1 clock.c", "-rw-r--r-- 1 user user 90 Mar 1 clock.c"),
            ("@@@ @@@\n# @ #\nmail a@b.org now", "@@@ @@@\n# @ #\nmail a@b.org now"),
        ] {
            assert_eq!(without_user_names(output), expected);
        }
    }
}
