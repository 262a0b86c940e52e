// The keys that both sites share. Each follows a link that is on the page anyway.
"use strict";

const find = (selector) => document.querySelector(selector);

// Down the timeline is back in time. A page with no timeline has its own two links.
function walk(down) {
  const tales = [...document.querySelectorAll("#timeline .tale > a")];
  if (!tales.length) return find(down ? "a[rel=prev]" : "a[rel=next]")?.click();
  const focused = tales.indexOf(document.activeElement);
  const from = focused < 0 ? tales.findIndex((tale) => tale.ariaCurrent) : focused;
  const tale = from < 0 ? tales[0] : tales[from + (down ? 1 : -1)];
  if (!tale) return find(down ? "a[rel=older]" : "a[rel=newer]")?.click();
  tale.focus();
  if (find("#box")) tale.click();
}

function search() {
  if (find("[name=words]")) find("[name=words]").focus();
  else find("a[href$='search.html']")?.click();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const act = {
    j: () => walk(true),
    k: () => walk(false),
    "/": search,
    ".": () => find("[name=line]")?.focus(),
  }[event.key];
  const link = [...document.querySelectorAll("a[data-key]")].find((a) => a.dataset.key === event.key);
  if (!act && !link) return;
  event.preventDefault();
  act ? act() : link.click();
});

// Show the entry that is picked, or that the address ends with.
function showPicked() {
  const named = find(`#timeline [data-entry="${CSS.escape(location.hash.slice(1))}"] > a`);
  named?.focus();
  (named ?? find("#timeline [aria-current]"))?.parentNode.scrollIntoView({ block: named ? "center" : "nearest" });
}

function showDay() {
  const day = find(".sky .shown");
  day?.parentNode.scrollTo(day.offsetLeft - day.parentNode.clientWidth / 2, 0);
}

showPicked();
showDay();
