//! Bringing the preview up to date by replacing only what differs, so that the browser keeps the layout of the rest.

use web_sys::Node;

fn children(parent: &Node) -> Vec<Node> {
    std::iter::successors(parent.first_child(), Node::next_sibling).collect()
}

fn are_equal((shown, wanted): &(&Node, &Node)) -> bool {
    shown.is_equal_node(Some(wanted))
}

/// Gives `shown` the content of `wanted`, which it may take nodes from.
pub fn patch(shown: &Node, wanted: &Node) -> Option<()> {
    let (old, new) = (children(shown), children(wanted));
    let same_start = old.iter().zip(&new).take_while(are_equal).count();
    let (old, new) = (&old[same_start..], &new[same_start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(are_equal).count();
    let ((old, kept), new) = (old.split_at(old.len() - same_end), &new[..new.len() - same_end]);
    if old.len() == new.len() {
        let mut differing = old.iter().zip(new).filter(|pair| !are_equal(pair));
        return differing.try_for_each(|(old, new)| patch_child(shown, old, new));
    }
    old.iter().try_for_each(|node| shown.remove_child(node).ok().map(drop))?;
    new.iter().try_for_each(|node| shown.insert_before(node, kept.first()).ok().map(drop))
}

fn patch_child(parent: &Node, old: &Node, new: &Node) -> Option<()> {
    // A copy has the tag and the attributes, but no children.
    let differs_only_inside = old.clone_node().ok()?.is_equal_node(Some(&new.clone_node().ok()?));
    if differs_only_inside { patch(old, new) } else { parent.replace_child(new, old).ok().map(drop) }
}
