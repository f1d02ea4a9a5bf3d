//! Questions on phrases and senses, in a made-up language.

use crate::practice::dice::Dice;
use crate::practice::figure::{Entry, Figure};
use crate::practice::form::Form;
use crate::practice::puzzle::{Kind, Mistake, Puzzle};
use crate::practice::topic::Level;
use base::Resumable;
use base::text::counted;
use homework::links::Link;
use std::ops::Range;
use translator::{Loader, Options, Role, SenseOrder, Separator, Translation};

pub(super) const SENSE: Kind = Kind { title: "Which sense an order picks", level: Level::Easy, make: sense };
pub(super) const PHRASE: Kind = Kind { title: "Which phrase wins", level: Level::Medium, make: phrase };
pub(super) const LINE: Kind = Kind { title: "The whole line", level: Level::Hard, make: line };

/// Seeds depend on both lists.
const WORDS: &str = "ka mo ri tu sen lo vi na po du mek zu";
const ENGLISH: &str = "river stone bird rain moon boat fire tree road salt wind hill fish door star rice horse cloud \
                       drum leaf sand bell rope milk";

const PHRASE_RULE: &str = "From the left, the translator takes the longest phrase that the glossary has.";
const ORDER_RULE: &str = "An entry gives the first sense in that order that it has, or else its first.";

const FROM_ZERO: Mistake =
    Mistake { title: "Senses are counted from 0", explanation: "Sense 1 is the first one after the head." };
const ORDER_IGNORED: Mistake = Mistake {
    title: "The order is ignored",
    explanation: "The first sense is taken only where the order asks for it, or has no number that fits.",
};
const LAST_SENSE: Mistake = Mistake {
    title: "The last sense stands in for a missing one",
    explanation: "Where the entry has no such sense, go on to the order’s next number.",
};
const TOO_SHORT: Mistake = Mistake {
    title: "A shorter match is taken",
    explanation: "Try the longest phrase first, and shorten it only after a miss.",
};
const NOT_FROM_LEFT: Mistake = Mistake {
    title: "A phrase takes a word that is gone",
    explanation: "The text is read from the left, and a word belongs to the first phrase that takes it.",
};

/// A text of different words, and a glossary of stretches of it. No English word is used twice.
struct Exercise {
    words: Vec<&'static str>,
    entries: Vec<Entry>,
    unused_english: Vec<&'static str>,
    order: Vec<usize>,
}

impl Exercise {
    fn new(dice: &mut Dice, length: usize) -> Self {
        let mut words: Vec<&str> = WORDS.split(' ').collect();
        let mut unused_english: Vec<&str> = ENGLISH.split(' ').collect();
        dice.shuffle(&mut words);
        dice.shuffle(&mut unused_english);
        words.truncate(length);
        Self { words, entries: Vec::new(), unused_english, order: vec![1] }
    }

    /// Adds an entry for these words of the text, unless they have one.
    fn define(&mut self, words: Range<usize>, senses: u32) {
        let head = self.words[words].join(" ");
        if self.entry(&head).is_none() {
            let senses = (0..senses).filter_map(|_| self.unused_english.pop()).map(String::from).collect();
            self.entries.push(Entry { head, senses });
        }
    }

    /// Three phrases, which are likely to overlap.
    fn define_phrases(&mut self, dice: &mut Dice, senses: u32) {
        for _ in 0..3 {
            let length = 2 + dice.index(2);
            let start = dice.index(self.words.len() - length + 1);
            self.define(start..start + length, dice.roll(1..=senses));
        }
    }

    fn entry(&self, head: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.head == head)
    }

    fn source(&self) -> String {
        self.entries.iter().map(|entry| format!("{},{}\n", entry.head, entry.senses.join(","))).collect()
    }

    /// What the translator makes of the text with this order: each column, and its one gloss.
    fn columns(&self, order: &[usize]) -> Vec<Entry> {
        // The layout is stated, so that no answer depends on how a release detects one.
        let options = Options {
            separator: Some(Separator::Comma),
            roles: Some(vec![Role::Head, Role::Sense, Role::Sense, Role::Sense, Role::Sense]),
            skip_header: Some(false),
            ..Options::default()
        };
        let loader = Loader::reading(self.source().into(), &options).finish();
        let mut translation = Translation::new(self.words.join(" ").into(), loader.glossary().expect("it is finished"));
        translation.order = SenseOrder(order.to_vec());
        let columns = translation.columns_from(0);
        columns
            .map(|column| Entry {
                head: translation.original(&column).into(),
                senses: vec![translation.gloss(&column).into()],
            })
            .collect()
    }

    fn order_text(&self) -> String {
        SenseOrder(self.order.clone()).to_string().replace(',', ", ")
    }

    /// The look-ups that lead to each column.
    fn look_ups(&self, columns: &[Entry]) -> Vec<String> {
        let mut start = 0;
        let mut steps = Vec::new();
        for Entry { head, senses } in columns {
            let end = start + head.split(' ').count();
            let longer = (end + 1..=self.words.len().min(start + 3)).rev();
            let misses: String = longer.map(|end| format!("“{}” misses. ", self.words[start..end].join(" "))).collect();
            steps.push(format!("{misses}“{head}” {} {}.", self.way_to(head, &senses[0]), senses[0]));
            start = end;
        }
        steps
    }

    /// How the order leads to this sense of an entry.
    fn way_to(&self, head: &str, sense: &str) -> String {
        let senses = self.entry(head).map_or(&[][..], |entry| &entry.senses);
        let missing = self.order.iter().take_while(|&&number| number > senses.len());
        let missing: Vec<String> = missing.map(usize::to_string).collect();
        match senses.iter().position(|known| known == sense).filter(|_| self.order != [1]) {
            None => "gives".into(),
            Some(index) if missing.is_empty() => format!("has sense {}:", index + 1),
            Some(index) => format!("has no sense {}, so sense {}:", missing.join(" or "), index + 1),
        }
    }

    /// A puzzle on this exercise that has no traps yet, and is solved by looking up.
    fn puzzle(&self, given: String, asked: String, answer: String) -> Puzzle {
        let text = self.words.iter().map(|&word| Entry { head: word.into(), senses: Vec::new() }).collect();
        let columns = self.columns(&self.order);
        Puzzle {
            given,
            figures: vec![Figure::Glossary(self.entries.clone()), Figure::Columns(text)],
            asked,
            form: Form::Words,
            right: vec![answer],
            traps: Vec::new(),
            working: self.look_ups(&columns),
            working_figure: Some(Figure::Columns(columns)),
            link: Link::new("translator", "See it in the translator")
                .with("text", self.words.join(" "))
                .with("glossary", self.source())
                .with("order", SenseOrder(self.order.clone())),
        }
    }
}

fn english(columns: &[Entry]) -> String {
    columns.iter().map(|column| column.senses.concat()).collect::<Vec<_>>().join(" ")
}

fn sense(dice: &mut Dice) -> Option<Puzzle> {
    let mut exercise = Exercise::new(dice, 3);
    for word in 0..3 {
        exercise.define(word..word + 1, dice.roll(2..=4));
    }
    exercise.order = vec![1, 2, 3, 4, 5];
    dice.shuffle(&mut exercise.order);
    exercise.order.truncate(3);
    let word = dice.index(3);
    let Entry { head, senses } = &exercise.entries[word];
    // The first number must miss, or there is nothing to the order.
    if exercise.order[0] <= senses.len() {
        return None;
    }
    let gloss = |order: &[usize]| exercise.columns(order)[word].senses.concat();
    let answer = gloss(&exercise.order);
    let given = format!("The sense order is {}. {ORDER_RULE}", exercise.order_text());
    let mut puzzle = exercise.puzzle(given, format!("Which English word goes under “{head}”?"), answer.clone());
    let from_zero: Vec<usize> = exercise.order.iter().map(|number| number + 1).collect();
    puzzle.traps = vec![
        ORDER_IGNORED.gives(gloss(&[1])),
        LAST_SENSE.gives(gloss(&[senses.len()])),
        FROM_ZERO.gives(gloss(&from_zero)),
    ];
    puzzle.working = vec![format!("“{head}” has {}.", counted(senses.len() as u64, "sense"))];
    let missing = exercise.order.iter().take_while(|&&number| number > senses.len());
    puzzle.working.extend(missing.map(|number| format!("It has no sense {number}.")));
    puzzle.working.push(format!("Sense {} is {answer}.", senses.iter().position(|sense| *sense == answer)? + 1));
    Some(puzzle)
}

/// Five words with an entry each, and phrases of which at least one loses.
fn with_rival_phrases(dice: &mut Dice, senses: u32) -> Option<Exercise> {
    let mut exercise = Exercise::new(dice, 5);
    exercise.define_phrases(dice, senses);
    let phrases = exercise.entries.len();
    for word in 0..5 {
        exercise.define(word..word + 1, dice.roll(1..=senses));
    }
    dice.shuffle(&mut exercise.entries);
    (phrases == 3).then_some(exercise)
}

fn phrase(dice: &mut Dice) -> Option<Puzzle> {
    let exercise = with_rival_phrases(dice, 1)?;
    let word = exercise.words[1 + dice.index(3)];
    let has_word = |entry: &&Entry| entry.head.split(' ').any(|part| part == word);
    let columns = exercise.columns(&[1]);
    let winner = columns.iter().find(has_word)?;
    let rivals: Vec<&Entry> = exercise.entries.iter().filter(has_word).collect();
    if rivals.len() < 3 {
        return None;
    }
    let asked = format!("Which entry of the glossary takes the word “{word}”?");
    let mut puzzle = exercise.puzzle(PHRASE_RULE.into(), asked, winner.head.clone());
    // An entry may be named by its English too, or be copied whole.
    let spellings =
        |entry: &Entry| [entry.head.clone(), entry.senses.concat(), format!("{} {}", entry.head, entry.senses[0])];
    puzzle.right = spellings(winner).into();
    for rival in rivals {
        let mistake = if winner.head.contains(&rival.head) { TOO_SHORT } else { NOT_FROM_LEFT };
        puzzle.traps.extend(spellings(rival).map(|answer| mistake.gives(answer)));
    }
    Some(puzzle)
}

fn line(dice: &mut Dice) -> Option<Puzzle> {
    let mut exercise = with_rival_phrases(dice, 2)?;
    exercise.order = if dice.flip() { vec![2, 1] } else { vec![3, 2] };
    let columns = exercise.columns(&exercise.order);
    let (answer, first_senses) = (english(&columns), english(&exercise.columns(&[1])));
    if columns.len() < 3 || answer == first_senses {
        return None;
    }
    let given = format!("{PHRASE_RULE} The sense order is {}. {ORDER_RULE}", exercise.order_text());
    let mut puzzle = exercise.puzzle(given, "What is the English line?".into(), answer);
    // Its working names every column, and needs the room.
    puzzle.working_figure = None;
    exercise.entries.retain(|entry| !entry.head.contains(' '));
    puzzle.traps =
        vec![ORDER_IGNORED.gives(first_senses), TOO_SHORT.gives(english(&exercise.columns(&exercise.order)))];
    Some(puzzle)
}
