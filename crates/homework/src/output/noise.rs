//! Knows the lines that are no part of any answer: those of shells, editors and build tools, and a program's frills.

use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Noise {
    /// A shell's prompt, or a command.
    Command,
    /// What an editor, a compiler or a build tool says.
    Tool,
    /// What the system or a language's runtime says of a crash.
    Crash,
    /// A timing, or the student's name and course.
    Frill,
    Menu,
    /// A row of dashes or the like.
    Rule,
    /// What the user marked as noise.
    StruckOut,
}

/// In these patterns, white space and `#` comments are ignored.
pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?x){source}")).expect("the patterns are constants")
}

static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"^(\([\w.-]+\)\s)?(
          \[?([A-Za-z]|\d{6})[\w.-]*@[\w.-]+(:[^$\#%]*[$\#%] | \s[^$\#%>]*[$\#%>] | [$\#] | \sMINGW)  # bash, zsh, Git Bash
        | [\w.-]+:\S+\s[\w.-]+\$ | [\w.-]*[~/][\w./~-]*\s?[$\#](\s|$) | (ba|z)?sh-[\d.]+[$\#]
        | [$%](\s|$) | ➜\s\s | ❯ | └─\$ | ┌──\(
        | PS\s[A-Za-z/][^>]*> | [A-Za-z]:\\[^>]*>                                              # Windows
        | >>>\s*($ | %Run | import\s | \w+\() | In\s\[\d+\]:                                   # IDLE, Thonny, Spyder
        | [>\#]?\s*(\.[/\\]\w | (gcc|g\+\+|clang|cc|javac|java|python[\d.]*|py|cd|cargo|dotnet|sh)\s+[-\w./"]
                    | make(\s-\w+)*(\s\w+)?$)
        )"#,
    )
});

static TOOL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)^\W*(\d+:\d\d:\d\d\W+)?(
          .*\b(exited|finished|terminated|ended)\swith\s(exit\s|return\s)?(code|status)\W+\d
        | (process|program)\s(finished|exited|returned|ended|terminated)\s
            (with\s(exit|return|code|status) | -?\d | -\sreturn | after\s[\d.]+\sseconds)
        | (build|run|clean)\s(successful|success|failed|failure|finished|stopped)\b           # NetBeans, Gradle
        | (run|compile|compile-single|run-single|debug|init|deps-jar):$ | task\s: | \d+\sactionable\stask
        | (running\]\s(cd|python|java) | done\]\sexited) | finished\s(at:|in\s[\d.]+m?s\]) | scanning\sfor\sprojects
        | building\s\S+\s\d | [\w-]+:[\d.]+:\w+\s\( | [\w.]+:[\w.-]+\s>-- | compiling\s\d+\ssource   # Maven
        | python\s\d\.\d+\.\d+ | type\s"(help|copyright)" | restart:                           # IDLE
        | windows\spowershell | microsoft\swindows | copyright\s | c\)\s(\d|microsoft) | install\sthe\slatest | last\slogin:
        | code\sexecution\s | code\sexited | jgrasp | terminated> | script\s(started|done)\son
        | exit\s(code|status|value) | success\s\#stdin | (real|user|sys)\s+\d+m?[\d.,]+s?$ | \d+==\s
        | picked\sup\s\w*java | (dis)?connected\s(to|from)\sthe\starget | note:\s.*(recompile|unchecked)
        | [\w./\\:-]+\.(c|cc|cpp|h|java|py)(:\d+)*:\s | \d+\s(warning|error)s?\b | make(\[\d+\])?:
        | ([a-z]:[\\/] | (usr|home|tmp|users|library|opt|bin|var|mnt)/)\w                      # a program's path
        )"#,
    )
});

static CRASH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^\W*(
          Traceback\s\(most | [\w.]+(Error|Exception)(:|$) | KeyboardInterrupt | panic:\s | thread\s'.*panicked
        | (Aborted|Killed)(:\s\d+)?$ | (free|malloc|realloc|munmap_chunk)\(\): | .*Assertion\s.*failed
        | (zsh|bash|sh|/bin/(ba)?sh|signal|timeout|\d+\]|[\w./]+\.sh):?\s.*(?i:fault|abort|killed|core|error|exception)
        )",
    )
});

/// These may follow a program's unfinished last line.
const CRASH_PHRASES: [&str; 13] = [
    "segmentation fault",
    "floating point exception",
    "bus error",
    "illegal instruction",
    "aborted (core dumped)",
    "abort trap",
    "*** stack smashing",
    "double free or corruption",
    "terminate called",
    "exception in thread",
    "unhandled exception",
    "traceback (most recent",
    "error: addresssanitizer",
];
const TOOL_PHRASES: [&str; 10] = [
    "process finished with exit",
    "process returned ",
    "process exited ",
    "...program finished with",
    "program ended with exit",
    "build successful",
    "run successful",
    "=== code execution",
    "[finished in ",
    "ps c:\\",
];
const PAUSE_PHRASES: [&str; 3] = ["press any key", "press enter to", "press return to"];

static SHELL_PROMPT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[A-Za-z][\w-]*@[\w.-]+(:[~/][^$\#]*[$\#]|\s\S+\s[%$]) | [A-Z]:\\[^>]*>"));

static FRILL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i:^\W*(name|student|author|programmer|(\w+\s)?by|id|roll|reg|course|class|section|group|team|instructor
          |professor|teacher|date|due|semester|term|room|version|lab|project|assignment|homework|hw|exercise)\b)
        | (?i:\b(homework|assignment|project|lab|section|version)\s?\#?\d) | \d/\d+/\d
        | ^\W*[A-Z]{2,4}[\s-]?\d{3,4}\b
        | (?i:\d\s*(s|secs?|seconds?|ms|milliseconds?|[un]s|µs|(micro|nano)seconds?|ticks)([^:=\w]|$) | ^\[(info|warning)\]
          | \b(execution|cpu|running|run|wall|real)\s?time | \b(cpu|processor)\scycles | \bmemory\b | \s\((ms|s|sec)\) | ^\W*(duration|time|elapsed)\W*[\d.]+$)",
    )
});

/// A frill may share its line with what the exercise asks for.
static DATA: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\d\s(\d\d.hour\s|twelve.hour\s|half.)?(cycles|days|marbles|balls)\b | \? | \{ | \#\s*$
        | (^|[^u]\s)(cycles|days)\b\D*\d | \b(marbles|size|guess|range|answer|result)\b\D*[:=]\s*-?\d | average
        | \b(enter|win|wins|won|perpetrators?|suspects|is\sit|it's|number\s(is|was))\b",
    )
});

static MENU: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\W{0,4}\d\s?[\]).:-]\s*[A-Za-z]"));
static NUMBERED_RESULT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(\?|\b(takes|took|after|guess|think|is|seed|about)\b).*\d | \d.*\d\?"));

/// What a line is, judged by itself. `None` if it may hold something.
pub(super) fn noise_of(line: &str) -> Option<Noise> {
    if CRASH.is_match(line) {
        Some(Noise::Crash)
    } else if COMMAND.is_match(line) {
        Some(Noise::Command)
    } else if TOOL.is_match(line) {
        Some(Noise::Tool)
    } else if is_rule(line) {
        Some(Noise::Rule)
    } else if MENU.is_match(line) && !NUMBERED_RESULT.is_match(line) {
        Some(Noise::Menu)
    } else if FRILL.is_match(line) && !DATA.is_match(line) {
        Some(Noise::Frill)
    } else {
        None
    }
}

fn is_rule(line: &str) -> bool {
    let is_drawn = |character: char| "-=_*~+#|.:/\\ –—".contains(character) || ('─'..='▟').contains(&character);
    line.trim().chars().count() >= 3 && line.chars().all(is_drawn)
}

/// Where a tool's words begin in a line, and what they are.
pub(super) fn tail_of(line: &str, lower: &str) -> Option<(usize, Noise)> {
    let first_of = |phrases: &[&str]| phrases.iter().filter_map(|phrase| lower.find(phrase)).min();
    let crash = first_of(&CRASH_PHRASES).map(|at| (at, Noise::Crash));
    let tool = first_of(&TOOL_PHRASES).map(|at| (at, Noise::Tool));
    let shell = || SHELL_PROMPT.find(line).map(|found| (found.start(), Noise::Command));
    // A program may pause too, and then go on with its answer.
    let is_last = |at: &usize| !line[*at..].contains(|next: char| next.is_ascii_digit() || "#:?".contains(next));
    let pause = || first_of(&PAUSE_PHRASES).filter(is_last).map(|at| (at, Noise::Frill));
    crash.or(tool).or_else(|| line.contains(['@', '\\']).then(shell)?).or_else(pause)
}
