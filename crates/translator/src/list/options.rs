//! The user's say in how a glossary is read, and its form in links and saved work.

use base::InputError;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::{Params, read_flag};
use strum::{IntoStaticStr, VariantArray};

/// What stands between the fields of a glossary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Separator {
    /// `,`
    Comma,
    /// A tab, as when cells are pasted from a spreadsheet.
    Tab,
    /// `;`
    Semicolon,
    /// `，`
    #[strum(serialize = "full-width comma")]
    WideComma,
    /// `|`
    Bar,
    /// `word - meaning`, with any kind of dash.
    Dash,
    /// `word = meaning`
    Equals,
    /// `word: meaning`
    Colon,
    /// `喜欢 xǐhuan to like`
    Space,
    /// Any other mark: [`Options::between`], or else the one that most lines share.
    Other,
}

impl Separator {
    /// That of a table. The others are typed in several ways, and have none.
    pub fn character(self) -> Option<char> {
        match self {
            Self::Comma => Some(','),
            Self::Tab => Some('\t'),
            Self::Semicolon => Some(';'),
            Self::WideComma => Some('，'),
            Self::Bar => Some('|'),
            Self::Dash | Self::Equals | Self::Colon | Self::Space | Self::Other => None,
        }
    }

    pub(crate) fn of_character(character: char) -> Option<Self> {
        Self::all().find(|separator| separator.character() == Some(character))
    }
}

/// What a column of a word list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    /// The word or phrase. Several columns may, such as characters and pinyin.
    Head,
    /// Its English.
    Sense,
    /// Something else.
    Unused,
}

/// The user's say in how a glossary is read. What is `None` is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The separator.
    pub separator: Option<Separator>,
    /// A separator that the user has typed. It outranks the other.
    pub between: Option<String>,
    /// The columns' roles.
    pub roles: Option<Vec<Role>>,
    /// Whether the first row is a header.
    pub skip_header: Option<bool>,
    /// Whether a cell such as `get, want` is two senses.
    pub split_cells: bool,
    /// Whether a cell such as `get; want` is one sense, even in a list where it would be two. `split_cells` outranks it.
    pub keep_cells_whole: bool,
    /// Whether look-up ignores tones, accents and vowel points.
    pub ignore_accents: bool,
    /// Whether a semicolon starts the next entry, as Quizlet can write.
    pub cards_on_one_line: Option<bool>,
    /// Whether a word with no entry is guessed to be a form of one.
    pub finds_forms: bool,
}

impl Options {
    /// The names under which the options are linked and stored. A later release may add some.
    pub const NAMES: &[&str] = &["separator", "columns", "header", "split", "loose", "cards", "between", "forms"];

    /// The options that are not at their defaults, as names and values.
    pub fn to_params(&self) -> Params {
        let role_names = |roles: &Vec<Role>| roles.iter().map(|role| role.name()).collect::<Vec<_>>().join(",");
        Params::default()
            .with_optional("separator", self.separator.map(Separator::name))
            .with_optional("columns", self.roles.as_ref().map(role_names))
            .with_optional("header", self.skip_header.map(u8::from))
            .with_optional("split", (self.split_cells || self.keep_cells_whole).then_some(u8::from(self.split_cells)))
            .flag("loose", self.ignore_accents)
            .with_optional("cards", self.cards_on_one_line.map(u8::from))
            .with_optional("between", self.between.as_ref())
            .flag("forms", self.finds_forms)
    }

    /// Reads what [`Options::to_params`] wrote. A value that is refused stays at its default.
    pub fn from_address(address: &mut AddressReader) -> Self {
        let mut options = Self::default();
        for name in Self::NAMES {
            address.read(name, |value| options.set(name, value));
        }
        options
    }

    /// Sets one option by its name. A value that is refused, or a name that is not an option's, changes nothing.
    ///
    /// # Errors
    ///
    /// If the option cannot take this value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), InputError> {
        match name {
            "separator" => self.separator = Some(Separator::from_name(value)?),
            "columns" => self.roles = Some(value.split(',').map(Role::from_name).collect::<Result<_, _>>()?),
            "header" => self.skip_header = Some(read_flag(value)?),
            "split" => {
                self.split_cells = read_flag(value)?;
                self.keep_cells_whole = !self.split_cells;
            }
            "cards" => self.cards_on_one_line = Some(read_flag(value)?),
            "between" => self.between = Some(value.to_owned()).filter(|mark| !mark.is_empty()),
            "forms" => self.finds_forms = read_flag(value)?,
            "loose" => self.ignore_accents = read_flag(value)?,
            _ => {}
        }
        Ok(())
    }

    /// What still holds when another glossary is loaded: the separator and columns of one mean nothing for the next.
    pub fn for_another_glossary(&self) -> Self {
        let Self { split_cells, ignore_accents, finds_forms, .. } = *self;
        Self { split_cells, ignore_accents, finds_forms, ..Self::default() }
    }

    /// These options, and the others where these say nothing.
    pub(crate) fn or(&self, others: &Self) -> Self {
        let splitting = if self.split_cells || self.keep_cells_whole { self } else { others };
        Self {
            separator: self.separator.or(others.separator),
            between: self.between.clone().or_else(|| others.between.clone().filter(|_| self.separator.is_none())),
            finds_forms: self.finds_forms || others.finds_forms,
            roles: self.roles.clone().or_else(|| others.roles.clone()),
            skip_header: self.skip_header.or(others.skip_header),
            split_cells: splitting.split_cells,
            keep_cells_whole: splitting.keep_cells_whole,
            ignore_accents: self.ignore_accents || others.ignore_accents,
            cards_on_one_line: self.cards_on_one_line.or(others.cards_on_one_line),
        }
    }
}
