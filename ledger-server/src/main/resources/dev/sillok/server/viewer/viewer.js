// Joins the server's markup to what it asks for. Links and filters are plain ones, whose address is a query.
import { ask, awaitVerification, download, keepLive, send, submitRun, verify, watch } from "./actions.js";
import { dropToken, keepToken, shareToken } from "./api.js";
import { forget, resume } from "./draft.js";
import { complain, go, say, show } from "./screen.js";

let flipping = Promise.resolve();

/** The switch moves at once. Flips take turns, as each one's address comes with the screen that the last one led to. */
function flip(control) {
  const toggle = () => (control.ariaChecked = control.ariaChecked !== "true");
  toggle();
  flipping = flipping.then(async () => {
    const address = document.getElementById(control.id)?.dataset.go;
    if (address && !(await go(address, { inPlace: true }))) toggle();
  });
}

const CLICKS = {
  'a[href^="?"]': link => go(link.href, { inPlace: "inPlace" in link.dataset }),
  "[role=switch]": flip,
  "[data-action]": button => ask(JSON.parse(button.dataset.action)),
  "[data-download]": button => download(button).catch(complain),
  "[data-close]": button => button.closest("dialog").close(),
  "[data-retry]": show,
  "[data-forget]": button => forget(button.form).then(show),
  "[data-skip]": () => document.querySelector("h1").focus(),
  "[data-sign-out]": () => {
    dropToken();
    show();
  },
  ".toasts p": () => getSelection().isCollapsed && say(""),
};

const SUBMITS = {
  "[data-submit]": submitRun,
  "[data-verify]": verify,
  "[data-post]": send,
  "[data-token]": form => {
    keepToken(form.elements.token.value);
    show();
  },
  "[data-query]": form => go("?" + new URLSearchParams([...new FormData(form)].filter(([, value]) => value)), { inPlace: true }),
};

function dispatch(event, handlers) {
  for (const [selector, handle] of Object.entries(handlers)) {
    const element = event.target.closest(selector);
    if (element) {
      event.preventDefault();
      return handle(element);
    }
  }
}

/** A token in the address is taken out of it at once, and so out of the history and of any link that is copied. */
function takeToken() {
  const token = location.hash.match(/^#token=([!-~]+)$/)?.[1];
  if (token) {
    keepToken(token);
    history.replaceState(null, "", location.pathname + location.search);
  }
  return token;
}

addEventListener("click", event => event.ctrlKey || event.metaKey || event.shiftKey || dispatch(event, CLICKS));
addEventListener("submit", event => dispatch(event, SUBMITS));
addEventListener("keydown", event => event.key === "Escape" && say(""));
addEventListener("hashchange", () => takeToken() && show());
addEventListener("shown", () => {
  document.querySelectorAll("[data-watch]").forEach(watch);
  document.querySelectorAll("[data-draft]").forEach(resume);
  document.querySelectorAll("h1:has(+ #live)").forEach(keepLive);
  document.querySelectorAll("[data-verifying=true]").forEach(badge => awaitVerification(badge).catch(complain));
});
// The slider has a stop for each of the run's commits, however far apart they lie in the ledger.
addEventListener("input", ({ target }) => {
  if (target.dataset.stops) target.form.elements.at.value = target.dataset.stops.split(" ")[target.value];
});
addEventListener("change", ({ target }) => target.dataset.stops && target.form.requestSubmit());

history.scrollRestoration = "manual";
takeToken();
shareToken(show);
show();
