//! Every file of the output: what sitegen makes, with the images and `static/` laid over it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::arrange::{Owners, address};
use super::files::{File, Tree, fault};
use super::output::{Content, Output};
use super::publish::MARKER;
use crate::diag::Diagnostic;

/// In the order of their paths. Two that want one path are a fault, and the first is kept.
pub fn layer<'a>(made: Vec<Output<'a>>, tree: &Tree, owners: &Owners, faults: &mut Vec<Diagnostic>) -> Vec<Output<'a>> {
    let copy = |file: &File| Output { path: file.inner_name().to_owned(), content: Content::Copied(file.clone()) };
    let mut copies = Vec::new();
    for (file, is_static) in
        tree.images.iter().map(|file| (file, false)).chain(tree.statics.iter().map(|file| (file, true)))
    {
        match address::reserved(file.inner_name()) {
            Some(folder) if !(is_static && folder == "theme") => faults.push(
                fault(&file.name, format!("`/{folder}/` is reserved for what sitegen makes")).hint("rename the folder"),
            ),
            // Every output has its own marker, and an earlier output may have been copied to `static/`.
            _ if file.inner_name() == MARKER => {}
            _ => copies.push((copy(file), is_static)),
        }
    }

    let mut outputs: BTreeMap<String, Output<'a>> = BTreeMap::new();
    for (output, is_static) in made.into_iter().map(|output| (output, false)).chain(copies) {
        match outputs.entry(output.path.clone()) {
            Entry::Vacant(free) => drop(free.insert(output)),
            Entry::Occupied(mut taken) if is_static && gives_way(taken.get(), owners) => drop(taken.insert(output)),
            Entry::Occupied(taken) => faults.push(clash(taken.get(), &output, owners)),
        }
    }
    for (path, output) in &outputs {
        let mut folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        faults.extend(folders.find_map(|folder| outputs.get(folder)).map(|file| clash(file, output, owners)));
    }
    outputs.into_values().collect()
}

/// A static file may replace one of the theme's, or the likes of `404.html`, but no page.
fn gives_way(output: &Output<'_>, owners: &Owners) -> bool {
    match output.content {
        Content::Embedded(_) => true,
        Content::Made(_) => !output.path.ends_with("index.html") && !owners.contains_key(&output.path),
        Content::Copied(_) => false,
    }
}

fn clash(first: &Output<'_>, second: &Output<'_>, owners: &Owners) -> Diagnostic {
    let span = |output: &Output<'_>| owners.get(output.address());
    let file = |output: &Output<'_>| match &output.content {
        Content::Copied(file) => Some(file.name.clone()),
        _ => span(output).map(|span| span.source().name().to_owned()),
    };
    let describe = |file: Option<String>| file.map_or("what sitegen makes".into(), |file| format!("`{file}`"));
    let other = file(first).filter(|name| Some(name) != file(second).as_ref());
    let message =
        format!("{} and {} both need the address `/{}`", describe(file(second)), describe(other), first.address());
    let clash = fault(&file(second).or(file(first)).unwrap_or_default(), message).hint("rename or remove one of them");
    match (&second.content, span(second)) {
        (Content::Made(_), Some(span)) => clash.at(span.clone()),
        _ => clash,
    }
}
