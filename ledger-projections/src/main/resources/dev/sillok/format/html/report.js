// The page works without this: a claim is a link to its details. This adds keys, and keeps the text in step.
// It holds no element, so a page that replaces the claims need only call follow() again.
"use strict";
const inText = detail => document.getElementById(detail.id.replace("claim", "at"));
const kept = () => document.querySelector(".detail.kept");

function keep(detail) {
  inText(kept()).removeAttribute("aria-current");
  kept().classList.remove("kept");
  detail.classList.add("kept");
  inText(detail).setAttribute("aria-current", "true");
}

function follow() {
  if (!kept()) return;
  document.querySelector(".keys").hidden = false;
  const named = document.getElementById(location.hash.slice(1));
  const detail = named?.matches(".detail") ? named : null;
  keep(detail ?? kept());
  if (detail) {
    detail.dataset.chosen = "";
    inText(detail).scrollIntoView({ block: "nearest" });
    detail.focus({ preventScroll: true });
  }
}

function passesFilter(detail) {
  const only = document.querySelector(".filter :checked").value;
  return only === "all" || (only === "doubtful" ? !detail.matches(".supported, .waived") : detail.classList.contains(only));
}

// Until a claim has been chosen, the first step goes to the top, and not on from the one that the page opened with.
function step(forward, chosen = "chosen" in kept().dataset) {
  const claims = [...document.querySelectorAll(".detail")];
  const at = claims.indexOf(kept());
  const ahead = forward ? claims.slice(chosen ? at + 1 : 0) : claims.slice(0, at).reverse();
  const next = ahead.find(passesFilter);
  if (next) {
    location.replace("#" + next.id);
    follow();
  }
}

follow();
addEventListener("hashchange", follow);
addEventListener("keydown", event => {
  const typing = event.target.closest("dialog, textarea, select, input:not([type=radio])");
  if (!kept() || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "j" || event.key === "k") step(event.key === "j");
  if (event.key === "Escape" && document.querySelector(".detail:target")) kept().querySelector(".back").click();
});
addEventListener("click", event => {
  if (event.target.matches(".steps [rel]")) {
    event.preventDefault();
    step(event.target.rel === "next", true);
  }
});
