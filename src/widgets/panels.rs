//! Frames for content: a disclosure, a listing and a table.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DisclosureProps {
    pub summary: &'static str,
    pub children: Html,
}

#[component]
pub fn Disclosure(DisclosureProps { summary, children }: &DisclosureProps) -> Html {
    html! { <details><summary>{ *summary }</summary><div class="flow">{ children.clone() }</div></details> }
}

#[derive(PartialEq, Properties)]
pub struct ListingProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
}

/// Text whose spaces and lines matter. It scrolls, so it takes the focus.
#[component]
pub fn Listing(ListingProps { text, test_id }: &ListingProps) -> Html {
    html! { <pre class="listing" tabindex="0" data-testid={*test_id}>{ text }</pre> }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    /// Its name for a screen reader.
    pub label: &'static str,
    #[prop_or_default]
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<Html>>,
}

#[component]
pub fn Table(TableProps { label, headings, rows }: &TableProps) -> Html {
    html! {
        <div class="table" tabindex="0" role="group" aria-label={*label}>
            <table>
                <thead><tr>for heading in headings { <th scope="col">{ *heading }</th> }</tr></thead>
                <tbody>for row in rows { <tr>for cell in row { <td>{ cell.clone() }</td> }</tr> }</tbody>
            </table>
        </div>
    }
}
