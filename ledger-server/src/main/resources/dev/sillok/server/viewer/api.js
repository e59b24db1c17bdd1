// The token, and the calls that bear it. It is kept for this tab only, and lent to tabs that open beside it.
const tabs = new BroadcastChannel("sillok");

export const hasToken = () => sessionStorage.getItem("token") !== null;

export function keepToken(token) {
  sessionStorage.setItem("token", token.trim());
}

export function dropToken() {
  tabs.postMessage({ drop: sessionStorage.getItem("token") });
  sessionStorage.removeItem("token");
}

export function shareToken(changed) {
  tabs.onmessage = ({ data }) => {
    const token = sessionStorage.getItem("token");
    if (data.wanted && token) {
      tabs.postMessage({ token });
    } else if (data.token && !token) {
      keepToken(data.token);
      changed();
    } else if (token && data.drop === token) {
      sessionStorage.removeItem("token");
      changed();
    }
  };
  if (!hasToken()) tabs.postMessage({ wanted: true });
}

/** Throws an error whose message is fit to show, with the reply's status if there was one. */
export async function call(path, options = {}) {
  const headers = { ...options.headers, Authorization: "Bearer " + sessionStorage.getItem("token") };
  const reply = await fetch(path, { ...options, headers }).catch(error => {
    throw error.name === "AbortError" ? error : new Error("The server did not answer. Is it still running?");
  });
  if (reply.ok) return reply;
  const problem = await reply.json().catch(() => ({}));
  const detail = problem.detail ?? `the server answered ${reply.status} ${reply.statusText}`;
  // The detail opens with the field at fault, which is left out where the rest names it too, or names a file.
  const rest = problem.field ? detail.slice(`${problem.field}: `.length) : "";
  const words = rest.includes(problem.field) || /^\S+\.\w+[:,] /.test(rest) ? rest : detail;
  throw Object.assign(new Error(words.replace(/^[a-z]+ /, first => first[0].toUpperCase() + first.slice(1))), { status: reply.status, field: problem.field });
}

// The one way by which markup enters the page. Only the server's templates, which escape, come through it.
const policy = window.trustedTypes?.createPolicy("fragment", { createHTML: html => html });
export const markup = html => policy?.createHTML(html) ?? html;

export const post = (path, body) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
