//! The sources in which a student's program may start, and the commands for each.

use super::sources::Source;
use crate::check::Program;
use crate::python::COMMON_FILE;
use base::names::NamedVariant;
use regex_lite::Regex;
use std::path::Path;

const MOST_ENTRIES: usize = 8;
/// A shorter word of an exercise's title is an article.
const SHORTEST_TELLING_WORD: usize = 4;

/// A source in which a program may start.
pub struct Entry<'a> {
    main: &'a Source<'a>,
    /// The sources of its language in which no program starts.
    helpers: Vec<&'a Source<'a>>,
    /// Every folder that has a file, or one below it. Its own is the first.
    folders: Vec<String>,
}

/// The likeliest comes first.
pub(super) fn find<'a>(program: Program, sources: &'a [Source], paths: &[&str]) -> Vec<Entry<'a>> {
    let (mut mains, helpers): (Vec<&Source>, Vec<&Source>) =
        sources.iter().partition(|source| pattern(source.language.start).is_match(source.text));
    let title = format!("{} {}", program.name(), program.task().title).to_lowercase();
    let words: Vec<&str> = title.split([' ', '-']).filter(|word| word.len() >= SHORTEST_TELLING_WORD).collect();
    mains.sort_by_cached_key(|main| {
        let names_exercise = |name: &str| words.iter().any(|word| name.to_lowercase().contains(word));
        let is_main = main.stem().eq_ignore_ascii_case("main");
        // Of `clock.c`, `clock_old.c` and `old/clock.c`, the shortest is meant.
        let is_ours = main.path.rsplit('/').next() == Some(COMMON_FILE);
        (is_ours, !(is_main || names_exercise(main.stem())), !is_main, !names_exercise(main.path), main.path.len())
    });
    // Where nothing has a start, the compiler's message says so best.
    mains.extend(helpers.first().filter(|_| mains.is_empty()));

    let entry = |main: &'a Source| {
        let is_helper = |other: &&Source| other.language.name == main.language.name && other.path != main.path;
        let mut folders: Vec<String> = Vec::new();
        for folder in [main.path].iter().chain(paths).flat_map(|path| Path::new(path).ancestors().skip(1)) {
            let folder = format!("./{}", folder.display());
            folders.extend((!folders.contains(&folder)).then_some(folder));
        }
        Entry { main, helpers: helpers.iter().copied().filter(is_helper).collect(), folders }
    };
    mains.into_iter().take(MOST_ENTRIES).map(entry).collect()
}

impl Entry<'_> {
    /// That of the source.
    pub fn path(&self) -> &str {
        self.main.path
    }

    /// To be tried in turn: with the helpers beside it, with all, and with none, since one may be a test or an old try.
    pub fn builds(&self) -> Vec<Vec<String>> {
        let beside: Vec<&Source> =
            self.helpers.iter().copied().filter(|helper| helper.folder() == self.main.folder()).collect();
        let mut builds = Vec::new();
        for template in self.main.language.builds {
            for helpers in [&beside[..], &self.helpers, &[]] {
                let build = self.filled_in(template, helpers);
                builds.extend((!builds.contains(&build)).then_some(build));
            }
        }
        builds
    }

    /// The command that starts it.
    pub fn run(&self) -> Vec<String> {
        self.filled_in(self.main.language.run, &[])
    }

    /// Paths get `./` in front, so that no name is taken for an option.
    fn filled_in(&self, template: &str, helpers: &[&Source]) -> Vec<String> {
        let words_for = |word: &str| match word {
            "{main}" => vec![format!("./{}", self.main.path)],
            "{helpers}" => helpers.iter().map(|helper| format!("./{}", helper.path)).collect(),
            "{class}" => vec![main_class(self.main)],
            _ if word.contains("{folder}") => {
                self.folders.iter().map(|folder| word.replace("{folder}", folder)).collect()
            }
            _ => vec![word.replace("{folders}", &self.folders.join(":"))],
        };
        template.split(' ').flat_map(words_for).collect()
    }
}

/// With its package. It is named as its file is, unless the file has no such class.
fn main_class(source: &Source) -> String {
    let before_main = pattern(source.language.start).split(source.text).next().unwrap_or_default();
    let declaration = pattern(r"(?m)^[\w \t]*\bclass\s+(\w+)");
    let classes: Vec<&str> =
        declaration.captures_iter(before_main).filter_map(|found| Some(found.get(1)?.as_str())).collect();
    let class = classes.last().copied().filter(|_| !classes.contains(&source.stem())).unwrap_or(source.stem());
    let package = pattern(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(source.text);
    package.map_or(class.into(), |package| format!("{}.{class}", &package[1]))
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants")
}
