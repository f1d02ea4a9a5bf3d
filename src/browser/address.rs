//! The fragment, `#/route?name=value`, which follows the page without adding to the history.

use super::tasks::now_ms;
use base::params::{self, Params};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::RefCell;
use std::rc::Rc;

/// These belong to the whole site, and pass from page to page.
const SITE_PARAMS: [&str; 2] = ["theme", "embed"];
/// The private parameter in which an address keeps those of its guest.
pub const GUEST: &str = "guest";
/// Chromium drops changes of address beyond 200 in ten seconds. A short burst is written at once.
const MS_PER_WRITE: f64 = 250.0;
const BURST_MS: f64 = 40.0 * MS_PER_WRITE;
/// For a position that keeps moving, and for another try where Safari has refused a write.
const LATER_MS: u32 = 1000;
/// How long a page may go on running after the browser has taken its address for a reload.
const RELOAD_MS: f64 = 1000.0;

/// A text that is too large for the history.
#[derive(Clone, PartialEq)]
pub struct HeldText {
    pub name: String,
    pub text: Rc<str>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Address {
    pub route: String,
    pub params: Params,
    /// Kept in the history entry: it is back after a reload, but is no part of a link.
    pub private: Params,
    pub held: Vec<HeldText>,
    /// What a link leaves out, for Share to say.
    pub omitted: Vec<&'static str>,
}

#[derive(Default)]
struct Tracker {
    /// What is on screen, which the address bar may not show yet.
    current: Address,
    /// A page that is shown inside the current one, as in a lesson. It never gets the address bar.
    guest: Option<Address>,
    /// What is on its way to the address bar, with the parts that the address bar cannot carry.
    destination: Option<Address>,
    /// How often the address bar has been read.
    arrivals: u32,
    site: Params,
    /// The fragment as it was last read or written. Any other means that the user has moved on.
    fragment: String,
    written_ms: Option<f64>,
    paid_until_ms: f64,
    delayed: Option<Timeout>,
}

thread_local!(static TRACKER: RefCell<Tracker> = RefCell::default());

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn in_address_bar() -> Address {
    let fragment = fragment();
    let (route, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
    let private = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    Address {
        route: route.trim_matches(['#', '/']).to_ascii_lowercase(),
        params: Params::parse(query),
        private: Params::parse(&private.unwrap_or_default()),
        ..Address::default()
    }
}

/// Reads the address bar, at the start and whenever it changes.
pub fn arrive() -> Address {
    let shown = in_address_bar();
    let destination = TRACKER.with_borrow_mut(|tracker| {
        tracker.site = shown.params.clone().only(&SITE_PARAMS);
        tracker.fragment = fragment();
        tracker.arrivals += 1;
        tracker.guest = None;
        tracker.delayed = None;
        tracker.written_ms = None;
        tracker.destination.take().filter(|destination| destination.route == shown.route)
    });
    match destination {
        Some(destination) => {
            set(Address { params: destination.params.and(&shown.params.only(&SITE_PARAMS)), ..destination });
            write();
        }
        None => set(shown),
    }
    current()
}

/// It changes with each [`arrive`], by which a page can tell that the user has left it.
pub fn arrivals() -> u32 {
    TRACKER.with_borrow(|tracker| tracker.arrivals)
}

/// Makes the next [`arrive`] at this address's route open all of this address.
pub fn expect(destination: Address) {
    TRACKER.with_borrow_mut(|tracker| tracker.destination = Some(destination));
}

pub fn current() -> Address {
    TRACKER.with_borrow(|tracker| {
        let mut current = tracker.current.clone();
        if let Some(guest) = &tracker.guest {
            current.private = current.private.with(GUEST, &guest.params.clone().and(&guest.private));
        }
        current
    })
}

/// Gives an address to a page that is about to open inside the current one. It holds until the next [`arrive`].
pub fn host(guest: Address) {
    TRACKER.with_borrow_mut(|tracker| tracker.guest = Some(guest));
}

/// Whether the app runs from the one file that “Save for offline use” writes, which has nothing beside it.
pub fn is_offline_copy() -> bool {
    window().location().protocol().is_ok_and(|protocol| !protocol.starts_with("http"))
}

pub fn has_guest() -> bool {
    TRACKER.with_borrow(|tracker| tracker.guest.is_some())
}

/// The address that a page opens from: the guest's, if there is one.
pub fn innermost() -> Address {
    TRACKER.with_borrow(|tracker| tracker.guest.as_ref().unwrap_or(&tracker.current).clone())
}

/// Whether the address bar has yet to catch up with what is on screen.
pub fn is_behind() -> bool {
    TRACKER.with_borrow(|tracker| tracker.delayed.is_some())
}

/// Whether a reload that ends the page now may have begun before the last change was written.
pub fn may_reload_behind() -> bool {
    is_behind() || TRACKER.with_borrow(|tracker| tracker.written_ms.is_some_and(|then| now_ms() < then + RELOAD_MS))
}

/// Notes what is on screen. [`write`] puts it into the address bar.
pub fn set(address: Address) {
    TRACKER.with_borrow_mut(|tracker| match &mut tracker.guest {
        Some(guest) if guest.route == address.route => *guest = address,
        _ => tracker.current = address,
    });
}

pub fn set_theme(name: &str) {
    TRACKER.with_borrow_mut(|tracker| tracker.site = tracker.site.clone().with("theme", &name));
    write();
}

/// Has every link from here carry this parameter, until the next [`arrive`].
pub fn carry(name: &str, value: &str) {
    TRACKER.with_borrow_mut(|tracker| tracker.site = tracker.site.clone().with(name, &value));
}

pub fn carries(name: &str) -> bool {
    TRACKER.with_borrow(|tracker| tracker.site.get(name).is_some())
}

/// A link to a page, in the same theme and embedding as this one.
pub fn href(route: &str, params: Params) -> String {
    TRACKER.with_borrow(|tracker| params::fragment(route, &params.and(&tracker.site)))
}

/// The whole link to a page, for others. It has no theme, since a projector's does not suit a student's phone.
pub fn absolute(route: &str, params: Params) -> String {
    let params = TRACKER.with_borrow(|tracker| params.and(&tracker.site));
    let shared = params.iter().filter(|(name, _)| *name != "theme");
    plain(route, &shared.fold(Params::default(), |shared, (name, value)| shared.with(name, &value)))
}

/// The same with nothing of this tab's, for paper.
pub fn plain(route: &str, params: &Params) -> String {
    let whole = window().location().href().unwrap_or_default();
    format!("{}{}", whole.split('#').next().unwrap_or_default(), params::fragment(route, params))
}

/// Whether the link leads nowhere on another machine.
pub fn is_local(link: &str) -> bool {
    ["file:", "http://localhost", "http://127."].iter().any(|start| link.starts_with(start))
}

/// The whole link to what is on screen. It is safe to call during a panic.
pub fn link() -> String {
    let current = TRACKER.with(|tracker| tracker.try_borrow().map(|tracker| tracker.current.clone()));
    current.map_or_else(
        |_| window().location().href().unwrap_or_default(),
        |current| absolute(&current.route, current.params),
    )
}

pub fn go(route: &str, params: Params) {
    let _ = window().location().set_hash(&href(route, params));
}

/// Shows the route alone in the address bar, until the next [`write`].
pub fn conceal() {
    let bare = params::fragment(&current().route, &Params::default());
    let _ = window().history().and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&bare)));
    TRACKER.with_borrow_mut(|tracker| (tracker.fragment, tracker.delayed) = (fragment(), None));
}

/// Writes within a second, however often it is asked.
pub fn write_later() {
    TRACKER.with_borrow_mut(|tracker| _ = tracker.delayed.get_or_insert_with(|| Timeout::new(LATER_MS, write)));
}

pub fn write() {
    let address = current();
    let target = href(&address.route, address.params);
    TRACKER.with_borrow_mut(|tracker| {
        tracker.delayed = None;
        if tracker.fragment != fragment() {
            return;
        }
        let now = now_ms();
        if tracker.paid_until_ms > now + BURST_MS {
            tracker.delayed = Some(Timeout::new(MS_PER_WRITE as u32, write));
            return;
        }
        let private = address.private.to_string().into();
        let written =
            window().history().and_then(|history| history.replace_state_with_url(&private, "", Some(&target)));
        if written.is_err() {
            tracker.delayed = Some(Timeout::new(LATER_MS, write));
        }
        tracker.fragment = fragment();
        tracker.written_ms = Some(now);
        tracker.paid_until_ms = tracker.paid_until_ms.max(now) + MS_PER_WRITE;
    });
}
