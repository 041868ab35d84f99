//! What the server shows: the last good site, and over it the faults of the latest build.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use percent_encoding::percent_decode_str;

use super::http::Request;
use crate::diag::{Diagnostic, Format};
use crate::site::Built;
use crate::site::output::{Opened, Output, path_of};

const HTML: &str = "text/html; charset=utf-8";
const BLANK: &str =
    "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>sitegen</title><body></body></html>";
const FAULTS_SHOWN: usize = 50;
/// Only a write tells that a listener has gone.
const HEARTBEAT: Duration = Duration::from_secs(20);

#[derive(Clone, Default)]
struct State {
    builds: u64,
    good: Option<Arc<Built>>,
    faults: Arc<[Diagnostic]>,
}

impl State {
    /// It differs between two runs of the server, so that a page left open reloads.
    fn version(&self) -> String {
        format!("{}.{}", std::process::id(), self.builds)
    }
}

#[derive(Default)]
pub struct Preview {
    state: Mutex<State>,
    changed: Condvar,
}

impl Preview {
    pub fn show(&self, built: &Arc<Built>) {
        let faults: Arc<[_]> = built.diagnostics.iter().filter(|one| one.is_fault()).cloned().collect();
        let mut state = self.state.lock();
        let good = if faults.is_empty() { Some(Arc::clone(built)) } else { state.good.clone() };
        *state = State { builds: state.builds + 1, good, faults };
        self.changed.notify_all();
    }

    pub fn answer(&self, request: Request) -> io::Result<()> {
        let asset = |text: &'static str| Opened::Bytes(text.as_bytes().into());
        match (request.method.as_str(), request.path.as_str()) {
            _ if !request.is_for_this_machine() => request.refuse("403 Forbidden"),
            ("GET", "/.sitegen/events") => self.announce(request.events()?),
            ("GET", "/.sitegen/live.js") => request.send("200 OK", "text/javascript", asset(include_str!("live.js"))),
            ("GET", "/.sitegen/live.css") => request.send("200 OK", "text/css", asset(include_str!("live.css"))),
            ("GET" | "HEAD", _) => self.send_file(request),
            _ => request.refuse("405 Method Not Allowed"),
        }
    }

    /// The state once there have been more than `builds` builds, or after a heartbeat.
    fn after(&self, builds: u64) -> State {
        let mut state = self.state.lock();
        self.changed.wait_while_for(&mut state, |state| state.builds <= builds, HEARTBEAT);
        state.clone()
    }

    fn announce(&self, mut listener: impl Write) -> io::Result<()> {
        let mut builds = 0;
        loop {
            let state = self.after(builds);
            builds = state.builds;
            listener.write_all(format!("retry: 500\ndata: {}\n\n", state.version()).as_bytes())?;
        }
    }

    /// A path is only ever looked up among the site's outputs, never on the disk.
    fn send_file(&self, request: Request) -> io::Result<()> {
        let state = self.after(0);
        let Some(built) = &state.good else {
            return send_page(request, "500 Internal Server Error", BLANK.as_bytes(), &state, None);
        };
        let address =
            percent_decode_str(request.path.strip_prefix('/').unwrap_or_default()).decode_utf8_lossy().into_owned();
        let outputs = built.outputs();
        let find = |path: &str| outputs.iter().find(|output| output.path == path);
        match find(&path_of(&address)) {
            Some(output) => send_output(request, "200 OK", output, &state),
            None if find(&format!("{address}/index.html")).is_some() => {
                request.redirect(&built.site.config.base_url.href(&format!("{address}/")))
            }
            None => match find("404.html") {
                Some(output) => send_output(request, "404 Not Found", output, &state),
                None => request.refuse("404 Not Found"),
            },
        }
    }
}

fn send_output(request: Request, status: &str, output: &Output<'_>, state: &State) -> io::Result<()> {
    let kind = mime_guess::from_path(&output.path).first_or_octet_stream();
    match output.open() {
        Ok(content) if kind.essence_str() == "text/html" => {
            send_page(request, status, &content.into_bytes()?, state, None)
        }
        Ok(content) if kind.type_() == "text" => request.send(status, &format!("{kind}; charset=utf-8"), content),
        Ok(content) => request.send(status, kind.as_ref(), content),
        Err(fault) => {
            fault.print(Format::Human);
            send_page(request, "500 Internal Server Error", BLANK.as_bytes(), state, Some(&fault))
        }
    }
}

/// Adds the script that reloads, and any faults, at the end of the page's body.
fn send_page(request: Request, status: &str, page: &[u8], state: &State, own: Option<&Diagnostic>) -> io::Result<()> {
    let faults: Vec<_> = own.filter(|own| !state.faults.contains(own)).into_iter().chain(&*state.faults).collect();
    let script = format!("<script src=\"/.sitegen/live.js\" data-version=\"{}\"></script>", state.version());
    let (body, end) = page.split_at(memchr::memmem::rfind(page, b"</body>").unwrap_or(page.len()));
    let page = [body, overlay(&faults).as_bytes(), script.as_bytes(), end].concat();
    request.send(status, HTML, Opened::Bytes(page.into()))
}

fn overlay(faults: &[&Diagnostic]) -> String {
    if faults.is_empty() {
        return String::new();
    }
    let reports = faults
        .iter()
        .take(FAULTS_SHOWN)
        .map(|fault| format!("<pre>{}</pre>", html_escape::encode_text(&fault.to_string())));
    format!(
        "<link rel=\"stylesheet\" href=\"/.sitegen/live.css\"><details id=\"sitegen-faults\" role=\"alert\" open>\
         <summary>{}: the preview shows nothing newer until all is mended</summary>{}</details>",
        crate::cli::summary::counted(faults.len(), "fault"),
        reports.collect::<String>(),
    )
}
