// What changes the ledger. Each goes through the JSON API, and then the screen is read again.
import { call, post } from "./api.js";
import { complain, go, refresh, replace, say } from "./screen.js";

const dialog = document.getElementById("ask");
const POLL_MILLIS = 500;
const STATES = {
  queued: "Waiting its turn",
  running: "Checking",
  open: "Unfinished, and not in this server's hands",
  failed: "Stopped",
};
let restUntil = 0;

const pause = () => new Promise(resolve => setTimeout(resolve, POLL_MILLIS));

/** Does a form's work once at a time, and shows in the form why it failed. */
async function sending(form, work) {
  const problem = form.querySelector(".problem");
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
      const { added, removed } = await (await post(action.path, { ...action.body, ...Object.fromEntries(typed) })).json();
      const delta = added ? ` Findings: ${added.length} added, ${removed.length} removed.` : "";
      dialog.close();
      if (await go(action.then + location.hash, { inPlace: true, instead: true })) say(action.done + delta);
    });
  };
  dialog.showModal();
}

/** A form as the API takes it: pasted text as a file, a list as one value to a line, and nothing that is empty. */
function parts(form) {
  const body = new FormData();
  for (const input of form.querySelectorAll("[name]")) {
    const { file, lines } = input.dataset;
    if (input.files) [...input.files].forEach(one => body.append(input.name, one));
    else if (!input.value.trim() || (input.type === "checkbox" && !input.checked)) continue;
    else if (file) body.append(input.name, new File([input.value], file));
    else if (lines !== undefined) input.value.trim().split(/\s+/).forEach(line => body.append(input.name, line));
    else body.append(input.name, input.value);
  }
  return body;
}

/** Sent again unchanged, as after a lost reply, it opens no second run. */
export function submitRun(form) {
  form.dataset.key ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  form.oninput = () => delete form.dataset.key;
  sending(form, async () => {
    const body = parts(form);
    if (form.elements.report && body.getAll("report").length !== 1) throw new Error("Either upload the report or paste it.");
    const reply = await call(form.dataset.submit, { method: "POST", headers: { "Idempotency-Key": form.dataset.key }, body });
    const { run, notices } = await reply.json();
    if (form.isConnected && (await go("?run=" + run))) say(notices.join("\n"), true);
  });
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
