// What changes the ledger. Each goes through the JSON API, and then the screen is read again.
import { call, post } from "./api.js";
import { forget, links, parts } from "./draft.js";
import { complain, go, refresh, replace, say } from "./screen.js";

const dialog = document.getElementById("ask");
const POLL_MILLIS = 500;
const LIST_MILLIS = 1000;
const STATES = {
  queued: "Waiting its turn",
  running: "Checking",
  open: "Unfinished, and not in this server's hands",
  failed: "Stopped",
};
let restUntil = 0;

const pause = (millis = POLL_MILLIS) => new Promise(resolve => setTimeout(resolve, millis));

/** Does a form's work once at a time, and shows in the form why it failed. */
async function sending(form, work) {
  const problem = form.querySelector(":scope > .problem");
  const button = form.querySelector(".primary");
  problem.textContent = "";
  button.disabled = true;
  form.setAttribute("aria-busy", true);
  try {
    await work();
  } catch (error) {
    complain(error, problem);
  } finally {
    button.disabled = false;
    form.removeAttribute("aria-busy");
    if (problem.textContent) button.focus();
  }
}

/** The step between a button and the ledger. The server describes the action: see Action.java. */
export function ask(action) {
  const form = dialog.querySelector("form");
  const { about, words, until, send } = form.elements;
  const body = { ...action.body };
  form.reset();
  form.querySelector(".problem").textContent = "";
  form.querySelector("h2").textContent = send.textContent = action.title;
  about.value = action.about;
  words.parentElement.hidden = !action.field;
  words.required = action.required;
  words.previousElementSibling.textContent = action.field === "text" ? "Your response" : action.required ? "Reason" : "Reason, if you wish";
  until.min = new Date().toISOString().slice(0, 10);
  until.parentElement.hidden = !action.dated;
  form.onsubmit = event => {
    event.preventDefault();
    sending(form, async () => {
      const typed = Object.entries({ [action.field]: words.value, until: until.value }).filter(([, value]) => value);
      const reply = await post(action.path, { ...body, ...Object.fromEntries(typed) }).catch(error => {
        if (error.status !== 409 || !body.if_open) throw error;
        // Undoing a colleague's decision takes a second press, once it has been read.
        body.if_open = false;
        send.textContent = action.title + " all the same";
        throw new Error(`${error.message}\nYours would replace that decision.`);
      });
      const { added, removed } = await reply.json();
      const delta = added ? ` Findings: ${added.length} added, ${removed.length} removed.` : "";
      dialog.close();
      if (await go(action.then + location.hash, { inPlace: true, instead: true })) say(action.done + delta);
    });
  };
  dialog.showModal();
}

/** Sent again unchanged, as after a lost reply, it opens no second run. */
export function submitRun(form) {
  sending(form, async () => {
    const body = await parts(form);
    const needed = form.querySelector("[type=file]");
    if (!body.has(needed.name)) throw new Error(needed.name === "report" ? "Choose the report, or paste it." : "Choose a file first.");
    const linked = await links(form);
    if (Object.keys(linked).length > 0) body.append("links", JSON.stringify(linked));
    form.dataset.key ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
    const reply = await call(form.dataset.submit, { method: "POST", headers: { "Idempotency-Key": form.dataset.key }, body });
    const { run, notices } = await reply.json();
    await forget(form, run);
    if (form.isConnected && (await go("?run=" + run))) say(notices.join("\n"), true);
  });
}

export function send(form) {
  sending(form, async () => {
    await post(form.dataset.post, Object.fromEntries(new FormData(form)));
    if (await go(location.href, { inPlace: true })) say(form.dataset.done);
  });
}

/** Keeps the list of runs up to date while it can be seen. */
export async function keepLive(heading) {
  for (await pause(LIST_MILLIS); heading.isConnected; await pause(LIST_MILLIS)) {
    if (!document.hidden) await replace(location.search, "#live").catch(error => error.status && complain(error));
  }
}

export function verify(form) {
  sending(form, async () => {
    await post("api/verification", {});
    if (form.isConnected) await go(location.href, { inPlace: true });
  });
}

/** Waits for a pass of verification to end. Only what speaks of it is replaced, so a form that is being filled stays. */
export async function awaitVerification(badge) {
  while (badge.isConnected && (await (await call("api/verification?wait=1")).json()).running) await pause();
  if (badge.isConnected) await replace("view=verification", "#assurance, #outcome");
}

export async function download(link) {
  const blob = await (await call(link.dataset.download)).blob();
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: link.dataset.name }).click();
  URL.revokeObjectURL(href);
}

/** Follows an open run while its banner is on the screen. The slower the screen is to read, the less often it is read. */
export async function watch(banner) {
  const seen = banner.querySelector("progress").value;
  while (banner.isConnected) {
    try {
      const { state, cancelled, done, claims, error } = await (await call(banner.dataset.watch)).json();
      if (!banner.isConnected) return;
      const over = !(state in STATES);
      if (!over) banner.querySelector("b").textContent = STATES[state] + (error ? ": " + error : "");
      if (done > 0) Object.assign(banner.querySelector("progress"), { max: claims, value: done });
      banner.querySelector("[data-done]")?.replaceChildren(done.toLocaleString("en"));
      if (over || (done !== seen && performance.now() > restUntil)) {
        const start = performance.now();
        await refresh();
        restUntil = performance.now() + 4 * (performance.now() - start);
        // It may have ended since it was asked, so the screen is what tells.
        if (!document.querySelector("[data-watch]")) say(cancelled ? "The check was cancelled." : "The run has finished.");
      }
    } catch (error) {
      if (error.status === 401) complain(error);
      else if (error.name !== "AbortError") banner.querySelector("b").textContent = error.message;
    }
    await pause();
  }
}
