//! What the readers of documents and of ods sheets both need of `quick-xml`.

use quick_xml::Reader;
use quick_xml::events::BytesStart;

/// A reader that gives `<tab/>` as a start and an end, like any other element.
pub(super) fn xml_reader(xml: &[u8]) -> Reader<&[u8]> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    reader
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.value.into_owned())
}

/// How many times OpenDocument wants this row, cell or space.
pub(super) fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX))
}
