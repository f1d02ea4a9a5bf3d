//! Finds in each line of a transcript its suspects, its count and its judgement.

use super::games::{Game, Games, Named};
use super::lists::{List, lists_in};
use super::roster::Roster;
use super::sentences::{Purpose, count_in, judgement, lead, purpose};
use crate::check::corrections::Role;
use crate::check::reading::{LineKind, Reading};
use crate::output::{Item, Line, Tokens};

pub(super) struct Transcript {
    pub(super) games: Vec<Game>,
    pub(super) roster: Roster,
}

struct Parsed<'a> {
    line: &'a Line<'a>,
    tokens: Tokens<'a>,
    lists: Vec<List>,
}

pub(super) fn read(lines: &[Line], reading: &mut Reading) -> Transcript {
    let parse = |line| {
        let tokens = Line::tokens(line);
        Parsed { line, lists: lists_in(line, &tokens), tokens }
    };
    let parsed: Vec<Parsed> = lines.iter().filter(|line| line.has_content() || line.is_menu()).map(parse).collect();
    let mut reader =
        Reader { roster: Roster::of(parsed.iter().flat_map(|parsed| &parsed.lists)), games: Games::default() };
    let mut index = 0;
    while index < parsed.len() {
        if parsed[index].tokens.is_prompt() {
            reading.sort(parsed[index].line.number, LineKind::Prompt);
        }
        index += reader.read_from(&parsed, index);
    }
    Transcript { games: reader.games.finish(), roster: reader.roster }
}

struct Reader {
    roster: Roster,
    games: Games,
}

impl Reader {
    /// Reads what begins at this line, and says how many lines that took.
    fn read_from(&mut self, parsed: &[Parsed], index: usize) -> usize {
        let Parsed { line, tokens, lists } = &parsed[index];
        let above =
            index.checked_sub(1).map_or(&[][..], |above| lead(&parsed[above].tokens, parsed[above].tokens.items.len()));
        if let Some((named, length)) = self.one_name_a_line(&parsed[index..]) {
            let own = lead(tokens, lists.last().map_or(0, |list| list.items.start));
            let purpose = Some(purpose(own, &[])).filter(|own| *own != Purpose::Unknown).unwrap_or(purpose(above, &[]));
            self.games.meet_list(named, purpose, None);
            return length;
        }
        let is_trio = |list: &&List| self.roster.names(list).len() == 3;
        let is_near_trio = |list: &&List| {
            matches!(self.roster.names(list).len(), 2 | 4) && list.names.len() > 1 || self.is_known_pair(list)
        };
        let is_clicked = line.role().is_some();
        let list = lists
            .iter()
            .rfind(|list| is_trio(list) && (is_clicked || self.is_set_off(tokens, list)))
            .or(lists.iter().rfind(is_near_trio).filter(|_| !tokens.is_prompt()));
        let count = count_in(line, tokens, list.map(|list| &list.items));
        let judged = judgement(line, tokens, list.map(|list| &list.items))
            .filter(|_| count.is_none() || self.games.awaits_judgement());
        let Some(list) = list else {
            self.games.meet_other_line(tokens, line.number, count, judged);
            return 1;
        };
        let own = lead(tokens, list.items.start);
        let purpose = match line.role() {
            Some(Role::Accusation) => Purpose::Accusation,
            Some(Role::Perpetrators) => Purpose::Reveal,
            Some(Role::Clue) => Purpose::Unknown,
            _ if tokens.items.iter().enumerate().any(|(at, item)| item.is_word() && !list.items.contains(&at)) => {
                purpose(own, &tokens.items[list.items.end..])
            }
            _ => purpose(above, &[]),
        };
        let named = Named { line: line.number, names: self.roster.names(list) };
        // In “Right! You guessed a, b, c” the names were accused; in “Wrong! They were a, b, c” they were not.
        if purpose == Purpose::Accusation {
            self.games.meet_list(named, purpose, None);
            judged.into_iter().for_each(|is_right| self.games.meet_judgement(line.number, is_right));
        } else {
            judged.into_iter().for_each(|is_right| self.games.meet_judgement(line.number, is_right));
            self.games.meet_list(
                named,
                purpose,
                count.filter(|_| judged.is_none() && !line.has_role(Role::Perpetrators)),
            );
        }
        1
    }

    /// Three unknown words in the middle of a sentence are only prose.
    fn is_set_off(&self, tokens: &Tokens, list: &List) -> bool {
        let is_plain = list.names.len() == 1 && list.words().all(|word| word.starts_with(char::is_lowercase));
        let is_in_brackets_of_prompt =
            tokens.settings[list.items.start].in_prompt && list.items.end < tokens.items.len();
        let follows_word = tokens.items[..list.items.start].last().is_some_and(|item| {
            item.is_word()
                && !matches!(
                    item,
                    Item::Word("were" | "are" | "was" | "guess" | "guessed" | "accuse" | "accuses" | "accused")
                )
        });
        !(is_in_brackets_of_prompt || (is_plain && follows_word))
    }

    fn is_known_pair(&self, list: &List) -> bool {
        let shown = |name: &String| self.games.has_shown(name);
        let names = self.roster.names(list);
        matches!(names.len(), 2 | 4) && names.iter().all(shown)
    }

    /// Three or seven lines in a row that each end in one name, with at most a prompt between them.
    fn one_name_a_line(&mut self, parsed: &[Parsed]) -> Option<(Named, usize)> {
        let name_in = |parsed: &Parsed| {
            let list = parsed.lists.last().filter(|list| {
                list.items.end == parsed.tokens.items.len() && list.names.len() == 1 && list.names[0].len() <= 3
            })?;
            let is_apart = !parsed.tokens.items[..list.items.start]
                .last()
                .is_some_and(|item| item.is_word() && *item != Item::Word("suspect"));
            let is_one = parsed.lists.iter().all(|list| self.roster.names(list).len() < 3)
                && count_in(parsed.line, &parsed.tokens, None).is_none();
            let name = list.names[0].join(" ");
            (is_apart && is_one && !matches!(&*name.to_lowercase(), "y" | "n" | "p")).then_some(name)
        };
        let label = |parsed: &Parsed| parsed.tokens.items.first().map(|first| (first.is_word(), first.is_number()));
        let wording = |parsed: &Parsed| {
            parsed.tokens.items[..parsed.lists.last().map_or(0, |list| list.items.start)]
                .iter()
                .find_map(|item| if let Item::Word(word) = item { Some(word.to_string()) } else { None })
        };
        let mut names = vec![name_in(&parsed[0])?];
        let mut length = 1;
        while let Some(step) = (0..2).find(|step| parsed.get(length + step).is_some_and(|next| name_in(next).is_some()))
        {
            let next = &parsed[length + step];
            let is_prompt_between =
                step == 0 || (parsed[length].tokens.is_prompt() && wording(next).is_none() && names.len() < 3);
            let is_alike = label(next) == label(&parsed[0]) && wording(next).is_some() == wording(&parsed[0]).is_some();
            if !is_prompt_between || !is_alike || names.len() == 7 {
                break;
            }
            names.extend(name_in(next));
            length += step + 1;
        }
        if names.len() == 7 && self.roster.all.is_empty() {
            self.roster.all = names.clone();
        }
        matches!(names.len(), 3 | 7).then(|| (Named { line: parsed[0].line.number, names }, length))
    }
}
