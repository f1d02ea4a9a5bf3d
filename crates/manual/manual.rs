//! Writes each page of `docs/` as a web page, into the folder that is named as its argument.

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};
use std::path::Path;
use std::{env, fs, io};

const FRAME: &str = include_str!("frame.html");

fn main() -> io::Result<()> {
    let target = env::args_os().nth(1).ok_or_else(|| io::Error::other("Name the folder to write to."))?;
    for folder in ["guide", "reference", "developers", "images"] {
        let written = Path::new(&target).join(folder);
        fs::create_dir_all(&written)?;
        for entry in fs::read_dir(Path::new("docs").join(folder))? {
            let entry = entry?;
            let (source, copy) = (entry.path(), written.join(entry.file_name()));
            if source.extension().is_some_and(|extension| extension == "md") {
                fs::write(copy.with_extension("html"), web_page(&fs::read_to_string(source)?))?;
            } else {
                fs::copy(source, copy)?;
            }
        }
    }
    Ok(())
}

fn web_page(markdown: &str) -> String {
    let mut events: Vec<Event> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for index in 0..events.len() {
        let (event, rest) = events[index..].split_first_mut().expect("the index is within the events");
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(rest)),
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                *dest_url = dest_url.replace(".md", ".html").into();
            }
            _ => {}
        }
    }
    let mut body = String::new();
    html::push_html(&mut body, events.into_iter());
    let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
    FRAME.replace("{title}", title).replace("{body}", &body)
}

/// The name that GitHub gives the heading that starts here, so that one link serves in both places.
fn anchor(events: &[Event]) -> CowStr<'static> {
    let heading = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = heading.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.to_lowercase().replace(' ', "-")),
        _ => None,
    });
    words.collect::<String>().replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "").into()
}
