//! Names and values, as they stand in an address or in saved work.

use crate::InputError;
use crate::text::quoted;
use std::fmt;

/// As text they are a query, such as `marbles=30&trays=4,11`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// Reads a query. Any text is one.
    pub fn parse(query: &str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    /// The last value wins, so that one can be changed by adding to the end of an address.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The names and values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// These, with this value at the end, in place of any earlier one of its name.
    pub fn with(mut self, name: &str, value: &dyn fmt::Display) -> Self {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    /// Leaves out a value that is not there.
    pub fn with_optional(self, name: &str, value: Option<impl fmt::Display>) -> Self {
        match value {
            Some(value) => self.with(name, &value),
            None => self,
        }
    }

    /// Leaves a default out, which keeps links short.
    pub fn unless(self, name: &str, value: &dyn fmt::Display, default: &str) -> Self {
        let value = value.to_string();
        if value == default { self } else { self.with(name, &value) }
    }

    /// Writes `1` for what is on, and nothing for what is off.
    pub fn flag(self, name: &str, is_on: bool) -> Self {
        if is_on { self.with(name, &1) } else { self }
    }

    /// These, and then the others, which outrank them.
    pub fn and(self, more: &Self) -> Self {
        more.0.iter().fold(self, |params, (name, value)| params.with(name, value))
    }

    /// Those with one of these names.
    pub fn only(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| names.contains(&name.as_str()));
        self
    }
}

/// The fragment that leads to a page, such as `#/clock?marbles=30`.
pub fn fragment(route: &str, params: &Params) -> String {
    if params.0.is_empty() { format!("#/{route}") } else { format!("#/{route}?{params}") }
}

/// Reads what is on as `1`, and what is off as `0`.
pub fn read_flag(text: &str) -> Result<bool, InputError> {
    match text.trim() {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(InputError::new(format!("{} is not one of 0 or 1.", quoted(text)))),
    }
}

impl fmt::Display for Params {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        formatter.write_str(&query.replace("%2C", ","))
    }
}

#[cfg(test)]
mod tests {
    use super::Params;

    #[test]
    fn any_text_survives_and_commas_stay_readable() {
        let params = Params::default().with("trays", &"4,11").with("text", &"a&b=%2C +\n中").unless("view", &"x", "x");
        assert!(params.to_string().starts_with("trays=4,11&"));
        assert_eq!((Params::parse(&params.to_string()), params.get("view")), (params.clone(), None));
    }
}
