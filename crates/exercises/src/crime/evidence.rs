//! What everyone at the table has seen, and which trios it leaves.

use super::trio::{Trio, names};

/// Three suspects, and how many of them are perpetrators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Who is in the line-up.
    pub trio: Trio,
    /// 0, 1 or 2.
    pub count: usize,
}

/// Something that everyone at the table has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A clue, with its number from 1.
    Clue(usize, Clue),
    /// This trio was accused, wrongly.
    Cleared(Trio),
}

impl Fact {
    /// Whether these could still be the perpetrators.
    pub fn allows(self, trio: Trio) -> bool {
        match self {
            Self::Clue(_, clue) => clue.trio.overlap(trio) == clue.count,
            Self::Cleared(cleared) => cleared != trio,
        }
    }

    /// `clue 2`, or `the wrong accusation of Ada, Ben and Gus`.
    pub fn title(self) -> String {
        match self {
            Self::Clue(number, _) => format!("clue {number}"),
            Self::Cleared(trio) => format!("the wrong accusation of {}", names(trio.suspects())),
        }
    }
}

/// What an accusation was worth when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// No other trio was left.
    Deduction,
    /// It was one of this many trios that were left.
    Gamble(usize),
    /// This fact had already ruled it out.
    RuledOut(Fact),
}

/// An accusation that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accusation {
    /// Who made it, from 0.
    pub seat: usize,
    /// Whom they accused.
    pub trio: Trio,
    /// How many clues had been dealt.
    pub after_clue: usize,
    /// Whether it won the game.
    pub is_right: bool,
    /// What the evidence said about it at that moment.
    pub judgement: Judgement,
}

/// All that is public. Computer players and hints get this and nothing else, so they cannot peek.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub(super) facts: Vec<Fact>,
}

impl Evidence {
    /// The clues and the wrong accusations, in the order in which they came.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The clues so far.
    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        self.facts.iter().filter_map(|fact| if let Fact::Clue(_, clue) = fact { Some(*clue) } else { None })
    }

    /// The first fact that rules this trio out.
    pub fn objection(&self, trio: Trio) -> Option<Fact> {
        self.facts.iter().copied().find(|fact| !fact.allows(trio))
    }

    /// The trios that fit everything.
    pub fn candidates(&self) -> Vec<Trio> {
        Trio::all().filter(|&trio| self.objection(trio).is_none()).collect()
    }

    /// The evidence as it stood just before the clue after this one was dealt.
    pub fn through_clue(&self, last: usize) -> Self {
        let is_later_clue = |fact: &Fact| matches!(fact, Fact::Clue(number, _) if *number > last);
        Self { facts: self.facts.iter().copied().take_while(|fact| !is_later_clue(fact)).collect() }
    }

    /// The evidence as it stood after so many facts.
    pub fn first(&self, count: usize) -> Self {
        Self { facts: self.facts.iter().copied().take(count).collect() }
    }

    /// The number of the clue during which one trio was first left.
    pub fn solvable_at(&self) -> Option<usize> {
        (1..=self.clues().count()).find(|&number| self.through_clue(number).candidates().len() == 1)
    }

    pub(super) fn judge(&self, trio: Trio) -> Judgement {
        match (self.objection(trio), self.candidates().len()) {
            (Some(fact), _) => Judgement::RuledOut(fact),
            (None, 1) => Judgement::Deduction,
            (None, left) => Judgement::Gamble(left),
        }
    }
}
