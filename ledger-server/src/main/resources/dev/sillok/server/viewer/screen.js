// The address says what is shown: its query names a fragment that the server renders, and its anchor a place in that.
import { call, markup, dropToken, hasToken } from "./api.js";

const SAID_MILLIS = 6000;
const screen = document.getElementById("screen");
const failed = document.getElementById("failed");
const said = document.getElementById("said");
let loading = new AbortController();
let shown = null;
let fading;

async function fragment(query, signal) {
  const params = new URLSearchParams(query);
  const view = params.get("view") ?? (params.has("run") ? "run" : "runs");
  params.delete("view");
  const html = await (await call(`api/view/${encodeURIComponent(view)}?${params}`, { signal })).text();
  return markup(html);
}

/** Good news goes by itself. What must be read `stays` until the next screen, a click or Escape. */
export function say(words, stays = false) {
  failed.textContent = "";
  said.textContent = words;
  clearTimeout(fading);
  if (!stays) fading = setTimeout(() => (said.textContent = ""), SAID_MILLIS);
}

/** Shows an error beside the form that caused it, or else over the screen. */
export function complain(error, place = failed) {
  if (error.name === "AbortError") return;
  if (error.status === 401) {
    dropToken();
    standIn("sign-in", "That token is not valid. The one in a link ends when its server stops.");
  } else if (error.field === "ledger") {
    showDamage(error);
  } else {
    said.textContent = "";
    place.textContent = error.message;
  }
}

/** Verification has the place. A token that may not see that is told only that there is damage. */
async function showDamage(error) {
  document.querySelector("dialog").close();
  if (!(await go("?view=verification", { quietly: true, instead: shown !== location.search }))) standIn("dead-end", error.message);
}

function standIn(template, words = "") {
  loading.abort();
  shown = null;
  document.querySelector("dialog").close();
  screen.replaceChildren(document.getElementById(template).content.cloneNode(true));
  screen.querySelector(".problem").textContent = words;
  settle();
  screen.querySelector("input, h1:not(:has(~ form))").focus();
}

function settle() {
  screen.removeAttribute("aria-busy");
  document.title = screen.querySelector("main").dataset.title + " · Sillok";
  screen.dispatchEvent(new Event("shown", { bubbles: true }));
}

/** The newest request wins. */
async function load(query, quietly) {
  loading.abort();
  const { signal } = (loading = new AbortController());
  screen.setAttribute("aria-busy", !quietly);
  try {
    return await fragment(query, signal);
  } finally {
    if (!signal.aborted) screen.removeAttribute("aria-busy");
  }
}

/** A run's filter stays for as long as the tab is open, wherever the reader goes in between. */
const filterKey = () => "filter " + new URLSearchParams(location.search).get("run");
addEventListener("change", ({ target }) => target.matches(".filter input") && sessionStorage.setItem(filterKey(), target.value));

/** With `inPlace`, the reader keeps their scroll and focus, as the screen is much the same one. */
function swap(html, inPlace) {
  const focus = document.activeElement.id;
  const scrollers = () => [document.scrollingElement, ...screen.querySelectorAll("aside, .merges, .detail.kept")];
  const offsets = scrollers().map(part => part.scrollTop);
  screen.innerHTML = html;
  shown = location.search;
  screen.querySelector(`.filter [value="${sessionStorage.getItem(filterKey())}"]`)?.click();
  settle();
  // Only a navigation makes a new element the :target.
  if (location.hash) location.replace(location.href);
  follow();
  fill();
  if (inPlace) {
    (document.getElementById(focus) ?? screen.querySelector(".detail:target"))?.focus({ preventScroll: true });
    scrollers().forEach((part, index) => (part.scrollTop = offsets[index] ?? 0));
  } else if (!location.hash) {
    scrollTo(0, 0);
    screen.querySelector("h1").focus({ preventScroll: true });
  }
}

/** Goes to an address only once it can be shown, so that a mistake leaves the screen and its forms as they were. */
export async function go(address, { inPlace = false, instead = false, quietly = false } = {}) {
  const url = new URL(address, location.href);
  try {
    const html = await load(url.search);
    say("");
    history.replaceState({ scroll: scrollY }, "");
    history[instead || url.href === location.href ? "replaceState" : "pushState"](null, "", url);
    swap(html, inPlace);
    return true;
  } catch (error) {
    if (!quietly) complain(error);
    return false;
  }
}

/** Shows what the address already says. */
export async function show() {
  say("");
  if (!hasToken()) return standIn("sign-in");
  const scroll = history.state?.scroll;
  try {
    swap(await load(location.search), false);
    if (scroll !== undefined) scrollTo(0, scroll);
  } catch (error) {
    if (error.status === 401 || error.name === "AbortError" || error.field === "ledger") complain(error);
    else standIn("dead-end", error.message);
  }
}

/** The same, unless the reader is in the middle of something. */
export async function refresh() {
  const engaged = () => document.querySelector("dialog[open], [aria-busy=true], .position input:focus");
  if (engaged()) return;
  const html = await load(location.search, true);
  if (!engaged()) swap(html, true);
}

/** Takes some elements, which have ids, from another screen. */
export async function replace(query, selector) {
  const other = Object.assign(document.createElement("template"), { innerHTML: await fragment(query) });
  for (const part of other.content.querySelectorAll(selector)) {
    const old = document.getElementById(part.id);
    if (old && !old.isEqualNode(part)) old.replaceWith(part);
  }
}

/** A long run comes without most of its claims' details. This gets those of the chosen claim and its neighbours. */
export function fill() {
  const chosen = screen.querySelector(".detail.kept");
  for (const detail of [chosen, chosen?.nextElementSibling, chosen?.previousElementSibling]) {
    if (!detail?.matches(":empty:not([data-asked])")) continue;
    detail.dataset.asked = "";
    fragment(`${screen.querySelector("[data-details]").dataset.details}&number=${detail.id.replace("claim-", "")}`)
      .then(html => (detail.innerHTML = html))
      .catch(error => {
        delete detail.dataset.asked;
        complain(error);
      });
  }
}

addEventListener("hashchange", fill);
addEventListener("popstate", () => {
  if (location.search === shown) {
    loading.abort();
    screen.removeAttribute("aria-busy");
  } else if (!location.hash.startsWith("#token=")) {
    show();
  }
});
