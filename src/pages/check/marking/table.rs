//! A marking: how long it lasts, its commonest mistakes, and a row a student.

use super::chart::MistakeChart;
use super::downloads::Downloads;
use super::keeper;
use super::marker::use_marker;
use super::notice::tell;
use super::row::StudentRow;
use super::running::use_running;
use super::student::StudentScreen;
use crate::hooks::keys::use_keys;
use crate::widgets::{Button, Field, ProgressBar, Toggle};
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::quoted;
use homework::class::{Standing, Terms, commonest_mistakes};
use homework::marking::{Change, Keeping, Marking, RowKey};
use yew::prelude::*;

const HEADINGS: [&str; 4] = ["Student", "Verdict", "Points", "Why"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marking: Shared<Marking>,
    /// Those of the link or the boxes, where they would mark otherwise.
    pub other_terms: Option<Terms>,
    /// Whether files are being opened or stored.
    pub is_busy: bool,
    pub on_terms: Callback<Terms>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ClassTable(Props { marking, other_terms, is_busy, on_terms, on_close }: &Props) -> Html {
    let progress = use_marker(marking);
    let running = use_running(marking, on_terms);
    let terms = Shared(use_memo(marking.head.terms.clone(), Terms::clone));
    let opened = use_state(|| None::<RowKey>);
    let on_open = use_callback(opened.setter(), |key, opened| opened.set(Some(key)));
    let first_open = marking.next_open(None);
    let look = on_open.filter_reform(move |()| first_open);
    let look_by_key = look.clone();
    use_keys(Callback::from(move |key: String| key == "n" && look_by_key.emit(()).is_some()));

    let on_change = keeper::changer(marking);
    let new_terms = Shared::new(other_terms.clone().unwrap_or_else(|| Terms::clone(&terms)));
    let mark_again = on_change.reform(move |()| Change::MarkAgain(new_terms.clone()));
    let alike = marking.alike();
    let alike_to = |key: RowKey| alike.get(&key).cloned().unwrap_or_default();
    let mistakes = commonest_mistakes(marking.rows().filter_map(|row| row.mark.as_ref()));
    let is_busy = *is_busy || progress.is_some() || running.is_busy;
    html! {
        <div class="card column class" data-testid="class" aria-busy={is_busy.to_string()}>
            { heading(marking, on_close) }
            <ProgressBar label="Marking" progress={progress.clone()} />
            <div class="table" tabindex="0" role="group" aria-label="The class">
                <div class="flow">
                    { running.view }
                    <Downloads {marking} is_marked={progress.is_none() && !running.is_busy} />
                    if marking.head.keeping == Keeping::Unasked { { keeping_question(&on_change) } }
                    if other_terms.is_some() {
                        <p class="callout">
                            { "These marks were given under other settings. “Mark again” takes the present ones." }
                        </p>
                    }
                    <div
                        class="row"
                    >
                        <p class="grow" data-testid="tally">{ tally(marking) }</p>
                        if first_open.is_some() {
                            <Button
                                label="Take a look"
                                icon="flag"
                                class="primary"
                                on_press={move |()| _ = look.emit(())}
                            />
                        }
                        <Button
                            label="Mark again"
                            icon="restart"
                            class="quiet"
                            on_press={mark_again}
                        />
                    </div>
                </div>
                <MistakeChart {mistakes} program={terms.program()} />
                <table>
                    <thead><tr>for title in HEADINGS { <th scope="col">{ title }</th> }</tr></thead>
                    <tbody>
                        for row in marking.rows().filter(|row| row.mark.is_some()) {
                            <StudentRow
                                key={row.key}
                                {row}
                                terms={&terms}
                                alike={alike_to(row.key)}
                                on_open={&on_open}
                            />
                        }
                    </tbody>
                </table>
                { whereabouts(marking) }
            </div>
            if let Some(row) = opened.and_then(|key| marking.row(key)) {
                <StudentScreen
                    {marking}
                    {row}
                    alike={alike_to(row.key)}
                    {on_open}
                    on_close={move |()| opened.set(None)}
                />
            }
        </div>
    }
}

fn heading(marking: &Marking, on_close: &Callback<()>) -> Html {
    let on_change = keeper::changer(marking);
    let rename = move |title: String| {
        on_change.emit(Change::Rename(title));
        Ok(())
    };
    html! {
        <div class="row">
            <Field label="Marking" value={marking.head.title.clone()} characters=20 on_edit={rename} />
            <Button label="Close the marking" icon="close" icon_only=true class="quiet" on_press={on_close} />
        </div>
    }
}

fn keeping_question(on_change: &Callback<Change>) -> Html {
    let keep = |keeping: Keeping| on_change.reform(move |()| Change::Keep(keeping));
    html! {
        <div class="callout row" data-testid="keep-question">
            <span>
                { "These names and marks go when this tab is closed. If you keep them, whoever uses this browser, \
                   and any page of the same host, can read them." }
            </span>
            <Button label="Keep on this computer" test_id="keep" on_press={keep(Keeping::OnComputer)} />
            <Button label="Only in this tab" on_press={keep(Keeping::InTab)} />
        </div>
    }
}

fn whereabouts(marking: &Marking) -> Html {
    let (head, on_change) = (&marking.head, keeper::changer(marking));
    let keep = on_change.reform(|is_kept| Change::Keep(if is_kept { Keeping::OnComputer } else { Keeping::InTab }));
    let (title, undo) = (quoted(&head.title), on_change.reform(|()| Change::Delete(false)));
    let delete = on_change.reform(move |()| {
        tell(format!("{title} is among the deleted markings."), Some(undo.clone()));
        Change::Delete(true)
    });
    html! {
        <div class="row">
            if head.keeping != Keeping::Unasked {
                <Toggle label="Keep on this computer" is_on={head.keeping == Keeping::OnComputer} on_change={keep} />
            }
            <Button
                label="Delete this marking"
                class="quiet"
                on_press={delete}
            />
            if let Some(seed) = head.seed { <span class="note">{ format!("Hidden tests: --seed {seed}") }</span> }
        </div>
    }
}

/// Such as `14 right, 15 wrong`.
fn tally(marking: &Marking) -> String {
    let counted = |standing: Standing| {
        let count =
            marking.rows().filter(|row| row.mark.is_some() && row.standing(&marking.head.terms) == standing).count();
        let words = match (standing, count) {
            (Standing::Review, 1) => "needs a look",
            (Standing::Review, _) => "need a look",
            _ => standing.name(),
        };
        (count > 0).then(|| format!("{count} {words}"))
    };
    Standing::all().filter_map(counted).collect::<Vec<_>>().join(", ")
}
