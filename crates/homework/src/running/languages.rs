//! The languages that are built and run with no command from the teacher. Another language is another row.

/// What a compiler is told to make.
pub const BUILT: &str = "./student-program";

/// Its commands go to no shell. `Entry::filled_in` says what the words in braces stand for.
pub struct Language {
    pub name: &'static str,
    /// In small letters or capitals.
    pub extensions: &'static [&'static str],
    /// A pattern that a source has if a program starts in it. Any script may be a program.
    pub start: &'static str,
    /// They are tried in turn.
    pub builds: &'static [&'static str],
    pub run: &'static str,
}

/// Java's options make for a lighter start, which is most of a short program's time.
pub const LANGUAGES: [Language; 8] = [
    Language {
        name: "C",
        extensions: &["c"],
        start: r"\bmain\s*\(",
        builds: &[
            "cc -O1 -o ./student-program -iquote{folder} -x c {main} {helpers} -lm",
            // Newer compilers refuse what the student's own may only have warned of.
            "cc -std=gnu17 -w -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
             -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch \
             -O1 -o ./student-program -iquote{folder} -x c {main} {helpers} -lm",
        ],
        run: BUILT,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        start: r"\bmain\s*\(",
        builds: &["c++ -O1 -o ./student-program -iquote{folder} -x c++ {main} {helpers} -lm"],
        run: BUILT,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        start: r"\bvoid\s+main\s*\(",
        builds: &["javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none -encoding UTF-8 \
                -XDstringConcat=inline -d student-classes -sourcepath {folders} {main} {helpers}"],
        run: "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -cp student-classes:{folders} {class}",
    },
    Language {
        name: "Python",
        extensions: &["py"],
        start: "",
        builds: &["python3 -I -S -m py_compile {main}"],
        run: "python3 {main}",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        start: "",
        builds: &["node --check {main}"],
        run: "node {main}",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        start: r"\bfn\s+main\s*\(",
        builds: &["rustc -C opt-level=1 --edition 2021 --crate-name student -o ./student-program {main}"],
        run: BUILT,
    },
    Language {
        name: "Go",
        extensions: &["go"],
        start: r"\bfunc\s+main\s*\(",
        builds: &["go build -o ./student-program {main} {helpers}"],
        run: BUILT,
    },
    Language {
        name: "C#",
        extensions: &["cs"],
        start: r"\b(void|int|Task)\s+Main\s*\(",
        builds: &["mcs -out:student.exe {main} {helpers}"],
        run: "mono student.exe",
    },
];

pub fn of(path: &str) -> Option<&'static Language> {
    let extension = path.rsplit_once('.')?.1.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
}
