// The form for a new run: its files, the links that are made by hand, and the copy that this browser keeps of it all.
import { call, markup } from "./api.js";

const KEPT_MILLIS = 24 * 60 * 60 * 1000;
const QUIET_MILLIS = 400;
const drafts = new WeakMap();

const done = request =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
let database;

/** A browser may refuse to store anything, and the form must work all the same. */
async function stored(work) {
  try {
    database ??= done(Object.assign(indexedDB.open("sillok"), { onupgradeneeded: ({ target }) => target.result.createObjectStore("drafts", { keyPath: "key" }) }));
    return await done(work((await database).transaction("drafts", "readwrite").objectStore("drafts")));
  } catch {
    return undefined;
  }
}

const typed = form => [...form.querySelectorAll("[name][id]")];
const megabytes = bytes => `${(bytes / 1e6).toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
const size = bytes => (bytes < 1e5 ? `${Math.ceil(bytes / 1000)} kB` : megabytes(bytes));

function save(form) {
  const { files, links } = drafts.get(form);
  const values = Object.fromEntries(typed(form).map(input => [input.id, input.type === "checkbox" ? input.checked : input.value]));
  return stored(store => store.put({ key: form.dataset.draft, saved: Date.now(), values, files, links }));
}

function changed(form) {
  const draft = drafts.get(form);
  draft.touched = true;
  delete form.dataset.key;
  list(form);
  save(form);
  clearTimeout(draft.waiting);
  draft.waiting = setTimeout(() => preview(form), QUIET_MILLIS);
}

function list(form) {
  const { files } = drafts.get(form);
  for (const input of form.querySelectorAll("[type=file]")) {
    const rows = (files[input.name] ?? []).map(file => {
      const row = document.getElementById("file").content.firstElementChild.cloneNode(true);
      row.querySelector("bdi").textContent = file.name;
      row.querySelector("small").textContent = size(file.size);
      row.querySelector("button").onclick = () => {
        files[input.name] = files[input.name].filter(other => other !== file);
        changed(form);
        input.focus();
      };
      return row;
    });
    input.closest(".drop").querySelector(".files").replaceChildren(...rows);
  }
  if (form.elements.pasted) form.elements.pasted.disabled = files.report?.length > 0;
}

/** A file's bytes are taken now, as a browser will not send one that has since been saved again. */
function add(form, input, chosen) {
  const draft = drafts.get(form);
  const problem = form.querySelector(":scope > .problem");
  draft.ready = draft.ready.then(async () => {
    const refusals = [];
    for (const file of chosen) {
      const others = input.multiple ? (draft.files[input.name] ?? []).filter(other => other.name !== file.name) : [];
      const rest = Object.values({ ...draft.files, [input.name]: others }).flat().reduce((sum, other) => sum + other.size, 0);
      const limit = Number(form.dataset.limit);
      if (rest + file.size > limit) {
        refusals.push(`${file.name} has ${size(file.size)}, and this server takes ${megabytes(limit)} in all. Send only the part that matters, or ask its operator for more.`);
      } else if (file.size === 0) {
        refusals.push(`${file.name} is empty. Choose a file that has the text.`);
      } else {
        const bytes = await file.arrayBuffer().catch(() => null);
        if (bytes) draft.files[input.name] = [...others, new File([bytes], file.name)];
        else refusals.push(`${file.name} could not be opened. If it is a folder, choose the files in it.`);
      }
    }
    problem.textContent = refusals.join("\n");
    changed(form);
  });
}

/** The form as the API takes it: pasted text as a file, a list as one value to a line, and nothing that is empty. */
export async function parts(form) {
  const draft = drafts.get(form);
  await draft.ready;
  const body = new FormData();
  for (const input of form.querySelectorAll("[name]:enabled")) {
    const { file, lines } = input.dataset;
    if (input.files) draft.files[input.name]?.forEach(one => body.append(input.name, one));
    else if (!input.value.trim() || (input.type === "checkbox" && !input.checked)) continue;
    else if (file) body.append(input.name, new File([input.value], file));
    else if (lines !== undefined) input.value.trim().split(/\s+/).forEach(line => body.append(input.name, line));
    else body.append(input.name, input.value);
  }
  return body;
}

/** Only those that still fit the report and its sources, which the last edit may have changed. */
export async function links(form) {
  if (Object.keys(drafts.get(form).links).length === 0) return {};
  await preview(form);
  return Object.fromEntries([...form.querySelectorAll("[data-link]")].filter(choice => choice.value).map(choice => [choice.dataset.link, choice.value]));
}

/** Shows each reference with the source that it would be checked against. */
async function preview(form) {
  const draft = drafts.get(form);
  const panel = form.querySelector("#references");
  clearTimeout(draft.waiting);
  if (!panel?.isConnected) return;
  const turn = (draft.turn = {});
  const body = await parts(form);
  try {
    const html = body.has("report") ? await (await call("api/view/references", { method: "POST", body })).text() : "";
    if (draft.turn !== turn) return;
    panel.innerHTML = markup(html);
    for (const choice of panel.querySelectorAll("[data-link]")) {
      choice.append(panel.querySelector("template").content.cloneNode(true));
      choice.value = draft.links[choice.dataset.link] ?? "";
      if (choice.selectedIndex < 0) choice.value = "";
    }
  } catch (error) {
    if (draft.turn === turn) panel.replaceChildren(Object.assign(document.createElement("p"), { className: "problem", textContent: error.message }));
  }
}

/** Takes up the draft that this actor left in this form, and drops those that are too old. */
export function resume(form) {
  const draft = { files: {}, links: {} };
  drafts.set(form, draft);
  draft.ready = stored(store => store.getAll()).then((all = []) => {
    const isOld = one => one.saved < Date.now() - KEPT_MILLIS;
    all.filter(isOld).forEach(old => stored(store => store.delete(old.key)));
    const left = all.find(one => one.key === form.dataset.draft && !isOld(one));
    if (left && !draft.touched) {
      Object.assign(draft, { files: left.files, links: left.links });
      typed(form).filter(input => input.id in left.values).forEach(input => (input[input.type === "checkbox" ? "checked" : "value"] = left.values[input.id]));
    }
    list(form);
  });
  preview(form);
  form.oninput = ({ target }) => {
    if (target.files) {
      add(form, target, [...target.files]);
    } else if (!target.dataset.link) {
      changed(form);
    }
  };
  form.onchange = ({ target }) => {
    if (target.files) target.value = "";
    if (target.dataset.link) draft.links[target.dataset.link] = target.value;
    delete form.dataset.key;
    draft.ready.then(() => save(form));
  };
  form.ondragover = event => event.dataTransfer.types.includes("Files") && event.preventDefault();
  form.ondrop = event => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    const input = (event.target.closest(".drop") ?? event.target.closest("fieldset") ?? form).querySelector("[type=file]");
    add(form, input ?? form.querySelector("[type=file]"), [...event.dataTransfer.files]);
  };
}

/** Once it has become a run, only its links are kept, for when that is checked again. */
export async function forget(form, run) {
  const { links } = drafts.get(form);
  await stored(store => store.delete(form.dataset.draft));
  if (run) await stored(store => store.put({ key: form.dataset.draft.replace(/\S*$/, run), saved: Date.now(), values: {}, files: {}, links }));
}
