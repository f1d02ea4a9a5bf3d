//! Scripts in `on-need/`, which are fetched when a page first wants them. `scripts/add-python` puts them there.

use super::{address, dom};
use futures::channel::mpsc;
use futures::{StreamExt, lock::Mutex};
use gloo::events::EventListener;
use gloo::utils::{body, document};
use std::rc::Rc;

thread_local!(static LOADED: Rc<Mutex<Vec<String>>> = Rc::default());

/// The package's folder. The error is a message about `what`, which is a name such as “Python”.
pub fn folder(package: &str, what: &str) -> Result<String, String> {
    if address::is_offline_copy() {
        return Err(format!(
            "{what} is too large for the offline file. Open the site itself: after one run there, it works offline too."
        ));
    }
    let folder = dom::find("#on-need").and_then(|list| list.get_attribute(&format!("data-{package}")));
    folder.ok_or_else(|| format!("{what} is missing: this site was built without the npm package {package}."))
}

/// Runs a script of the package, unless that has been done.
pub async fn run_script(package: &str, name: &str, what: &str) -> Result<(), String> {
    let address = folder(package, what)? + name;
    let loaded = LOADED.with(Rc::clone);
    let mut loaded = loaded.lock().await;
    if loaded.contains(&address) {
        return Ok(());
    }
    let failure = format!("{what} could not be fetched. Check the connection, and try again.");
    let script = document().create_element("script").map_err(|_| &failure)?;
    let (sender, mut outcomes) = mpsc::unbounded();
    let _listeners = ["load", "error"].map(|kind| {
        let sender = sender.clone();
        EventListener::once(&script, kind, move |_| _ = sender.unbounded_send(kind))
    });
    script.set_attribute("src", &address).and_then(|()| body().append_child(&script)).map_err(|_| &failure)?;
    outcomes.next().await.filter(|&kind| kind == "load").ok_or(failure)?;
    loaded.push(address);
    Ok(())
}
