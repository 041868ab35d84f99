//! Counts a template's work on one page, through the filters that [`super::instrument`] writes into it.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use parking_lot::Mutex;
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

/// Roughly the bytes that one page may read and write. Listing 10,000 essays takes a tenth of it.
const BUDGET: usize = 512 << 20;
/// What each step costs besides its bytes, so that empty loops end too.
const STEP: usize = 128;
const DEEPEST_VALUE: usize = 200;
/// The stack that templates may use, and the margin that Tera gets beyond it.
const STACK: usize = 1 << 20;
const STACK_MARGIN: usize = 1 << 20;

/// Filters whose work can be the product of their inputs' sizes. Each has a twin that pays first.
pub const MULTIPLYING: [&str; 5] = ["replace", "join", "indent", "unique", "split"];
pub const TWIN_PREFIX: &str = "metered_";

#[derive(Clone, Copy)]
pub enum Excess {
    Work,
    Calls,
    Nesting,
}

/// A limit that was hit, with the template's number and a byte in it.
pub struct Overrun {
    pub excess: Excess,
    pub file: usize,
    pub at: usize,
}

struct Meter {
    left: usize,
    /// Less stack than this may not remain.
    stack_floor: usize,
    /// The latest step's template and byte.
    place: (usize, usize),
    excess: Option<Excess>,
}

/// A filter is not told which page it works for, but a page stays on one thread.
#[derive(Default)]
pub struct Meters(Mutex<HashMap<ThreadId, Meter>>);

impl Meters {
    /// Adds `meter(file, at, bytes)`, which pays the given bytes or else the whole size of its value, and the twins.
    pub fn register(tera: &mut Tera) -> Arc<Self> {
        let meters = Arc::new(Self::default());
        let shared = Arc::clone(&meters);
        tera.register_filter("meter", move |value: Value, arguments: Kwargs, _: &State<'_>| -> TeraResult<Value> {
            let place = (arguments.must_get("file")?, arguments.must_get("at")?);
            let cost = match arguments.get::<usize>("bytes")? {
                Some(each) => Ok(each.saturating_mul(value.len().unwrap_or(1))),
                None => size(&value, 0, 0),
            };
            shared.pay(Some(place), cost).map(|()| value)
        });
        for name in MULTIPLYING {
            let shared = Arc::clone(&meters);
            let twin = move |value: Value, arguments: Kwargs, state: &State<'_>| -> TeraResult<Value> {
                shared.pay(None, product(name, &value, &arguments))?;
                state.call_filter(name, &value, arguments)
            };
            tera.register_filter(format!("{TWIN_PREFIX}{name}"), twin);
        }
        meters
    }

    /// Makes sure of the stack that [`Self::run`] allows.
    pub fn with_stack<T>(&self, work: impl FnOnce() -> T) -> T {
        stacker::maybe_grow(STACK + STACK_MARGIN, 2 * (STACK + STACK_MARGIN), work)
    }

    /// Renders one page with a fresh budget.
    pub fn run<T>(&self, render: impl FnOnce() -> T) -> Result<T, Overrun> {
        let thread = thread::current().id();
        let stack_floor = stacker::remaining_stack().unwrap_or(0).saturating_sub(STACK);
        self.0.lock().insert(thread, Meter { left: BUDGET, stack_floor, place: (0, 0), excess: None });
        let page = render();
        match self.0.lock().remove(&thread) {
            Some(Meter { excess: Some(excess), place: (file, at), .. }) => Err(Overrun { excess, file, at }),
            _ => Ok(page),
        }
    }

    fn pay(&self, place: Option<(usize, usize)>, cost: Result<usize, Excess>) -> TeraResult<()> {
        let mut meters = self.0.lock();
        let Some(meter) = meters.get_mut(&thread::current().id()) else { return Ok(()) };
        meter.place = place.unwrap_or(meter.place);
        let is_too_deep = stacker::remaining_stack().is_some_and(|left| left < meter.stack_floor);
        let cost = if is_too_deep { Err(Excess::Calls) } else { cost };
        match cost.and_then(|cost| meter.left.checked_sub(cost.saturating_add(STEP)).ok_or(Excess::Work)) {
            Ok(left) => meter.left = left,
            Err(excess) => {
                meter.excess = Some(excess);
                return Err(Error::message("a limit was hit"));
            }
        }
        Ok(())
    }
}

/// `total` plus the size of a value as if it were printed. Parts may be shared, so the count stops at the budget.
fn size(value: &Value, depth: usize, total: usize) -> Result<usize, Excess> {
    if depth > DEEPEST_VALUE {
        return Err(Excess::Nesting);
    } else if total > BUDGET {
        return Err(Excess::Work);
    }
    let total = total + size_of::<Value>() + value.as_str().map_or(0, str::len);
    let items = value.as_array().into_iter().flatten();
    let mut parts = items.chain(value.as_map().into_iter().flat_map(|map| map.values()));
    parts.try_fold(total, |total, part| size(part, depth + 1, total))
}

/// A bound on the work of one of the [`MULTIPLYING`] filters.
fn product(filter: &str, value: &Value, arguments: &Kwargs) -> Result<usize, Excess> {
    let argument = |name| arguments.get::<&str>(name).ok().flatten().unwrap_or_default();
    let count = |pattern| value.as_str().map_or(0, |text| text.matches(pattern).count());
    let items = value.len().unwrap_or(0);
    let (times, each) = match filter {
        "replace" => (count(argument("from")), argument("to").len()),
        "split" => (count(argument("pat")), size_of::<Value>()),
        "join" => (items, argument("sep").len()),
        "indent" => (count("\n"), arguments.get::<usize>("width").ok().flatten().unwrap_or(4).saturating_mul(4)),
        _ => (items, items),
    };
    Ok(size(value, 0, 0)?.saturating_add(times.saturating_mul(each)))
}
