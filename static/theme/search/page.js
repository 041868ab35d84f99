// The search page. Its words are in the template, and the index is fetched at the first query.

import { find } from "./find.js";

const SHOWN_AT_ONCE = 30;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form[data-index]"));
const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
const list = /** @type {HTMLElement} */ (form.querySelector("ul"));
const more = /** @type {HTMLButtonElement} */ (form.querySelector("button"));

/** @type {Promise<import("./find.js").Index> | undefined} */
let loading;
/** @type {import("./find.js").Essay[]} */
let results = [];

async function load() {
  const response = await fetch(form.dataset.index ?? "");
  return response.json();
}

function showMore() {
  const first = list.children.length;
  for (const [href, title, summary] of results.slice(first, first + SHOWN_AT_ONCE)) {
    list.appendChild(document.createElement("li")).append(
      Object.assign(document.createElement("a"), { href, textContent: title }),
      Object.assign(document.createElement("p"), { textContent: summary }),
    );
  }
  more.hidden = list.children.length === results.length;
}

async function search() {
  let [found, message] = [/** @type {typeof results | null} */ (null), ""];
  try {
    // The query is read after the wait, so that a slow load cannot show results for an old one.
    if (input.value.trim()) found = find(await (loading ??= load()), input.value);
    if (found) message = status.dataset[["none", "one"][found.length] ?? "many"] ?? "";
  } catch {
    loading = undefined;
    message = status.dataset.failed ?? "";
  }
  results = found ?? [];
  status.textContent = message.replace("#", results.length.toLocaleString(document.documentElement.lang));
  list.replaceChildren();
  showMore();
  history.replaceState(null, "", input.value ? `?${new URLSearchParams({ q: input.value })}` : location.pathname);
}

input.addEventListener("input", search);
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => {
  const first = list.children.length;
  showMore();
  list.children[first]?.querySelector("a")?.focus();
});

input.value ||= new URLSearchParams(location.search).get("q") ?? "";
if (input.value) await search();
