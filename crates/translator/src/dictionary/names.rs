//! Telling the names that no dictionary has, which would otherwise be glossed character by character.

use super::name_parts::{CHARACTERS_BY_ROLE, Role};
use crate::glossary::{Glossary, NameKind, Node};
use crate::glossing::neighbours::{Neighbour, Position, Surroundings};
use rustc_hash::FxHashMap;

const TITLES: &str = "先生|小姐|女士|太太|夫人|老师|老師|教授|医生|醫生|大夫|经理|經理|同学|同學|阿姨|叔叔|师傅|師傅|校长|校長|\
    奶奶|爷爷|爺爺|伯伯|大妈|大媽|大爷|大爺|大哥|大姐|老板|老闆|主任|博士|律师|律師|教练|教練|总理|總理|主席|将军|將軍|某|氏";
const USUAL_FOREIGN_LENGTH: usize = 3;
/// As a cost: a character that is less than one in 15,000 words is more likely part of something that has no entry.
const STRAY_COST: f32 = 9.6;
/// A character that is more than one in 2,000 words, such as 的 or 在, is too likely just that.
const EVERYDAY_COST: f32 = 7.6;

/// One of the words that a name would be cut into.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) characters: &'a [Option<Node>],
    pub(super) cost: f32,
    /// Whether it is, or holds, a phrase of the glossary with several characters.
    pub(super) is_in_glossary: bool,
}

impl Piece<'_> {
    fn only_character(self) -> Option<Node> {
        if let [character] = self.characters { *character } else { None }
    }

    fn is_uncommon(self) -> bool {
        self.only_character().is_some() && self.cost > EVERYDAY_COST
    }

    fn is_stray(self) -> bool {
        self.only_character().is_some() && self.cost > STRAY_COST
    }
}

/// The parts that each character can play in a name.
#[derive(Default)]
pub(super) struct Names(FxHashMap<Node, Vec<Role>>);

impl Names {
    pub(super) fn of(entries: &Glossary) -> Self {
        let mut names = Self::default();
        for (role, characters) in CHARACTERS_BY_ROLE {
            for node in characters.matches(|_| true).flat_map(|character| entries.nodes_of_all_forms(character)) {
                names.0.entry(node).or_default().push(role);
            }
        }
        names
    }

    fn is(&self, character: Option<Node>, role: Role) -> bool {
        character.and_then(|node| self.0.get(&node)).is_some_and(|roles| roles.contains(&role))
    }

    /// A quick test that spares most words the others.
    pub(super) fn may_start_with(&self, first: Piece) -> bool {
        first.is_uncommon() || matches!(first.characters, [Some(node), ..] if self.0.contains_key(node))
    }

    fn is_likely_surname(&self, character: Option<Node>) -> bool {
        self.is(character, Role::PlainSurname) || self.is(character, Role::OtherSurname)
    }

    fn is_surname(&self, character: Option<Node>) -> bool {
        self.is_likely_surname(character) || self.is(character, Role::DoubtfulSurname)
    }

    /// The kind of name that characters are which the user has made one word. With `is_vouched_for`, less will do.
    pub(super) fn kind_of(&self, characters: &[Node], is_vouched_for: bool) -> Option<NameKind> {
        let is_surname = |node| if is_vouched_for { self.is_surname(node) } else { self.is_likely_surname(node) };
        let is_foreign = |&node: &Node| self.is(Some(node), Role::Foreign) || self.is(Some(node), Role::InsideForeign);
        match *characters {
            [first, second] if self.is(Some(first), Role::BeforeSurname) && is_surname(Some(second)) => {
                Some(NameKind::Familiar)
            }
            [first, _] | [first, _, _] if is_surname(Some(first)) => Some(NameKind::Chinese),
            [_, _, ..] if characters.iter().all(is_foreign) => Some(NameKind::Foreign),
            _ => None,
        }
    }

    /// The name that these words start with, and its number of characters.
    pub(super) fn at_start<'a>(
        &self,
        words: impl Iterator<Item = Piece<'a>> + Clone,
        around_first: Surroundings,
    ) -> Option<(NameKind, usize)> {
        let chinese = self.chinese(words.clone(), around_first);
        match (chinese, self.foreign(words.clone())) {
            (_, Some(length)) if chinese.is_none_or(|chinese| length > chinese) => Some((NameKind::Foreign, length)),
            (Some(length), _) => Some((NameKind::Chinese, length)),
            _ if self.is_place(words.clone()) => Some((NameKind::Single, 2)),
            _ => self.is_familiar(words, around_first).then_some((NameKind::Familiar, 2)),
        }
    }

    /// Two characters that make no word, before one such as "lake": the 莫愁 of 莫愁湖.
    fn is_place<'a>(&self, mut words: impl Iterator<Item = Piece<'a>>) -> bool {
        let (Some(first), Some(second), Some(kind)) = (words.next(), words.next(), words.next()) else { return false };
        first.is_uncommon()
            && second.is_uncommon()
            && (first.is_stray() || second.is_stray())
            && self.is(kind.only_character(), Role::KindOfPlace)
    }

    /// 小王, 老张 and 小明, but not 一匹小马.
    fn is_familiar<'a>(&self, mut words: impl Iterator<Item = Piece<'a>>, around_first: Surroundings) -> bool {
        let mut next = || words.next().and_then(Piece::only_character);
        self.is(next(), Role::BeforeSurname)
            && next().is_some_and(|name| self.is_likely_surname(Some(name)) || self.is(Some(name), Role::Pet))
            && !around_first.is(Position::After(Neighbour::Words("匹|头|頭|只|隻|条|條|块|塊|朵")))
    }

    /// A surname with a given name, or alone before a title or after 姓. The plainer the surname, the less it takes.
    fn chinese<'a>(&self, mut words: impl Iterator<Item = Piece<'a>>, around_first: Surroundings) -> Option<usize> {
        let surname = words.next()?.only_character();
        let is_plain = self.is(surname, Role::PlainSurname);
        // In 一张 it is a classifier.
        if !self.is_surname(surname) || (!is_plain && around_first.is(Position::After(Neighbour::Number))) {
            return None;
        }
        let is_likely = self.is_likely_surname(surname);
        let is_given = |word: Piece| word.characters.iter().all(|&character| self.is(character, Role::Given));
        let is_listed = |word: Piece| word.characters.len() == 1 && is_given(word);
        let may_be_given = |word: Piece| is_listed(word) || word.is_stray();
        let is_after_word_for_surname = around_first.before.ends_with('姓') && !around_first.before.ends_with("百姓");
        match (words.next(), words.next()) {
            _ if is_likely && around_first.is(Position::Before(Neighbour::Words(TITLES))) => Some(1),
            (Some(first), Some(second)) if is_listed(first) && is_listed(second) => Some(3),
            (Some(first), Some(second)) if is_plain && may_be_given(first) && may_be_given(second) => Some(3),
            (Some(first), Some(second)) if is_likely && is_listed(first) && second.is_stray() => Some(3),
            (Some(first), Some(second)) if is_likely && first.is_stray() && is_listed(second) => Some(3),
            (Some(first), Some(second)) if is_plain && first.is_uncommon() && is_listed(second) => Some(3),
            (Some(both), _) if is_likely && both.characters.len() == 2 && is_given(both) => Some(3),
            (Some(only), _) if is_likely && is_listed(only) && !self.is(only.only_character(), Role::Wordlike) => {
                Some(2)
            }
            (Some(only), _) if is_plain && only.is_stray() && !self.is(only.only_character(), Role::Foreign) => Some(2),
            _ => is_after_word_for_surname.then_some(1),
        }
    }

    /// It takes characters that stand alone, so that two names that the dictionary or the glossary has stay two.
    fn foreign<'a>(&self, words: impl Iterator<Item = Piece<'a>>) -> Option<usize> {
        let (mut length, mut singles, mut strays, mut longest) = (0, 0, 0, None);
        for word in words {
            let is_single = word.characters.len() == 1;
            let fits = |&character: &Option<Node>| {
                self.is(character, Role::Foreign)
                    || ((length > 0 || !is_single) && self.is(character, Role::InsideForeign))
            };
            // The lists cannot be whole, so a stray character may stand between listed ones.
            if word.is_in_glossary || !(word.characters.iter().all(fits) || (length > 0 && word.is_stray())) {
                break;
            }
            length += word.characters.len();
            singles += usize::from(is_single);
            strays += usize::from(word.is_stray());
            let may_end = !is_single || self.is(word.only_character(), Role::Foreign);
            let is_enough =
                if length < USUAL_FOREIGN_LENGTH { singles > 1 && strays > 0 } else { singles + strays > 1 };
            if may_end && is_enough {
                longest = Some(length);
            }
        }
        longest
    }
}
