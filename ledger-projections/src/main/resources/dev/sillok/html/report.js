// The page works without this: a claim is a link to its details. This adds keys, and keeps the text in step.
"use strict";
const claims = [...document.querySelectorAll(".detail")];
const inText = detail => document.getElementById(detail.id.replace("claim", "at"));
let current = document.querySelector(".kept");
let chosen = false;

function keep(detail) {
  current.classList.remove("kept");
  inText(current).removeAttribute("aria-current");
  current = detail;
  current.classList.add("kept");
  inText(current).setAttribute("aria-current", "true");
}

function follow() {
  const detail = document.getElementById(location.hash.slice(1));
  if (detail?.matches(".detail")) {
    chosen = true;
    keep(detail);
    inText(detail).scrollIntoView({ block: "nearest" });
    detail.focus({ preventScroll: true });
  }
}

function passesFilter(detail) {
  const only = document.querySelector(".filter :checked").value;
  return only === "all" || (only === "doubtful" ? !detail.matches(".supported") : detail.classList.contains(only));
}

function step(forward) {
  const at = claims.indexOf(current);
  const ahead = forward ? claims.slice(chosen ? at + 1 : 0) : claims.slice(0, at).reverse();
  const next = ahead.find(passesFilter);
  if (next) {
    location.replace("#" + next.id);
    follow();
  }
}

if (current) {
  document.querySelector(".keys").hidden = false;
  keep(current);
  follow();
  addEventListener("hashchange", follow);
  addEventListener("keydown", event => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "j" || event.key === "k") step(event.key === "j");
    if (event.key === "Escape" && document.querySelector(".detail:target")) current.querySelector(".back").click();
  });
  addEventListener("click", event => {
    if (event.target.matches(".steps [rel]")) {
      event.preventDefault();
      chosen = true;
      step(event.target.rel === "next");
    }
  });
}
