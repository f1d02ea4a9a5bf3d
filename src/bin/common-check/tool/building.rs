//! From a student's files to a program that is ready to run.

use super::failure::Outcome;
use super::sandbox::{Launch, Sandbox};
use super::scratch;
use super::session::{Event, Session};
use base::text::floor_boundary;
use homework::class::HandedFile;
use homework::play::{Ending, Pause};
use std::path::Path;
use tempfile::TempDir;

const BUILD_SECONDS: u32 = 60;
const KEPT_OF_MESSAGES_BYTES: usize = 8 * 1024;
const BUILT: &str = "./student-program";
const CLASSES: &str = "student-classes";

pub enum Build {
    Ready { folder: TempDir, command: Vec<String> },
    Failed { messages: String },
}

/// The teacher's own shell commands. Nothing of a student's is ever put into them.
pub struct Commands<'a> {
    pub build: Option<&'a str>,
    pub run: Option<&'a str>,
}

struct Recipe {
    build: Option<Vec<String>>,
    run: Vec<String>,
}

/// `arguments` are for a program that the teacher has no command for.
pub fn build(sandbox: &Sandbox, arguments: &[&str], files: &[HandedFile], commands: &Commands) -> Outcome<Build> {
    let files = without_common_folder(files);
    let shell = |command: &str| words(&["sh", "-c", command]);
    let recipe = match (commands.run, recognise(&files)) {
        (Some(run), _) => Recipe { build: commands.build.map(shell), run: shell(run) },
        (None, Some(Recipe { build, mut run })) => {
            run.extend(words(arguments));
            Recipe { build: commands.build.map(shell).or(build), run }
        }
        (None, None) => return Ok(Build::Failed { messages: no_source(&files) }),
    };
    let folder = match scratch::holding(&files) {
        Ok(folder) => folder,
        Err(failure) => return Ok(Build::Failed { messages: failure.to_string() }),
    };
    if let Some(messages) = recipe.build.map(|command| compile(sandbox, &command, folder.path())).transpose()?.flatten()
    {
        return Ok(Build::Failed { messages });
    }
    let mut command = recipe.run;
    if command[0] == BUILT && !folder.path().join(BUILT).exists() {
        if !folder.path().join("a.out").exists() {
            return Err("--build made no a.out. Say with --run how to start what it makes.".into());
        }
        command[0] = "./a.out".into();
    }
    Ok(Build::Ready { folder, command })
}

/// The compiler's messages, if it fails. A compiler that is not installed is not the student's fault.
fn compile(sandbox: &Sandbox, command: &[String], folder: &Path) -> Outcome<Option<String>> {
    let mut session = Session::start(sandbox, Launch { command, folder, seconds: BUILD_SECONDS, may_build: true })?;
    let last_words = loop {
        match session.listen()? {
            Event::Ended(Ending::Exited(0) | Ending::LeftProcesses(_)) => return Ok(None),
            Event::Ended(Ending::Exited(code)) => break format!("The build ended with exit code {code}."),
            Event::Ended(Ending::Crashed(signal)) => break format!("The build crashed: {signal}."),
            Event::Ended(_) => break "The build was ended at a limit of time, output, processes or memory.".into(),
            Event::Paused(Pause::Reads) => session.end_input(),
            Event::Paused(Pause::Rests | Pause::MayRead) => {}
        }
    };
    let messages = session.transcript();
    Ok(Some(format!("{}{last_words}", &messages[..floor_boundary(&messages, KEPT_OF_MESSAGES_BYTES)])))
}

fn no_source(files: &[HandedFile]) -> String {
    let problem = files.iter().find_map(|file| Some(format!("\n{}: {}", file.path, file.content.as_ref().err()?)));
    format!("No C, C++, Java or Python source was found.{}", problem.unwrap_or_default())
}

/// A student who zips a folder has all their files inside it.
fn without_common_folder(files: &[HandedFile]) -> Vec<HandedFile> {
    let mut files = files.to_vec();
    while let Some((folder, _)) = files.first().and_then(|first| first.path.split_once('/')) {
        let prefix = format!("{folder}/");
        if !files.iter().all(|file| file.path.starts_with(&prefix)) {
            break;
        }
        files.iter_mut().for_each(|file| file.path.replace_range(..prefix.len(), ""));
    }
    files
}

fn words(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|&part| part.into()).collect()
}

struct Source {
    /// With `./` in front, so that no name is taken for an option.
    path: String,
    text: String,
}

fn sources(files: &[HandedFile], extensions: &[&str]) -> Vec<Source> {
    let is_generated = |file: &HandedFile| file.path.split('/').any(|part| matches!(part, "CMakeFiles" | "venv"));
    let is_wanted =
        |file: &&HandedFile| extensions.iter().any(|ending| file.path.ends_with(ending)) && !is_generated(file);
    let source = |file: &HandedFile| {
        let text = String::from_utf8_lossy(file.content.as_ref().ok()?).into_owned();
        Some(Source { path: format!("./{}", file.path), text })
    };
    files.iter().filter(is_wanted).filter_map(source).collect()
}

/// These commands go to no shell.
fn recognise(files: &[HandedFile]) -> Option<Recipe> {
    let paths = |sources: Vec<Source>| sources.into_iter().map(|source| source.path).collect::<Vec<_>>();
    let compiled = |compiler: &str, sources: Vec<Source>| Recipe {
        build: Some([words(&[compiler, "-O1", "-o", BUILT]), paths(sources), words(&["-lm"])].concat()),
        run: words(&[BUILT]),
    };
    let (c, cpp) = (sources(files, &[".c"]), sources(files, &[".cpp", ".cc", ".cxx"]));
    let (java, python) = (sources(files, &[".java"]), sources(files, &[".py"]));
    if !cpp.is_empty() {
        Some(compiled("c++", cpp))
    } else if !c.is_empty() {
        Some(compiled("cc", c))
    } else if !java.is_empty() {
        let run = words(&["java", "-cp", CLASSES, &main_class(&java)]);
        Some(Recipe {
            build: Some([words(&["javac", "-encoding", "UTF-8", "-d", CLASSES]), paths(java)].concat()),
            run,
        })
    } else {
        let main = main_script(&python)?;
        Some(Recipe { build: Some(words(&["python3", "-m", "py_compile", main])), run: words(&["python3", main]) })
    }
}

/// The class that is named as the file with a `main` is, with its package.
fn main_class(sources: &[Source]) -> String {
    let source = sources.iter().find(|source| source.text.contains("void main")).unwrap_or(&sources[0]);
    let class = Path::new(&source.path).file_stem().unwrap_or_default().to_string_lossy();
    let package = source.text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    package.map_or(class.to_string(), |package| format!("{}.{class}", package.trim()))
}

/// `main.py`, or else the first script that is no test and that no other imports.
fn main_script(sources: &[Source]) -> Option<&str> {
    let module =
        |source: &Source| Path::new(&source.path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let is_imported = |name: &str| {
        let mut lines = sources.iter().flat_map(|source| source.text.lines());
        lines.any(|line| imported_by(line) == Some(name))
    };
    let is_top = |source: &&Source| {
        !is_imported(&module(source)) && !module(source).starts_with(['_']) && !module(source).starts_with("test")
    };
    let named_main = sources.iter().find(|source| module(source) == "main");
    named_main.or(sources.iter().find(is_top)).or(sources.first()).map(|source| source.path.as_str())
}

fn imported_by(line: &str) -> Option<&str> {
    line.strip_prefix("import ").or(line.strip_prefix("from "))?.split([' ', ',']).next()
}
