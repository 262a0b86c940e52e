// The GM's screen changes in place, so that the box and the scrolling stay as they were.
"use strict";

const root = document.body.dataset.root;
let latest = 0;
let shown = place();
let pulse = null;

function place() {
  return location.pathname + location.search;
}

async function fetched(address, options) {
  const response = await fetch(address, options);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Show another page, or with no address the same one as the log now stands.
async function load(address) {
  const turn = ++latest;
  if (address && address !== location.href) history.pushState(null, "", address);
  shown = place();
  const page = await fetched(shown);
  if (turn !== latest || !page.getElementById("main")) return;
  const restore = remembered(page, !address);
  document.title = page.title;
  for (const id of ["top", "main"]) find(`#${id}`).replaceWith(page.getElementById(id));
  restore();
  showDay();
  if (address) showPicked();
}

// What to put back once the page is swapped: scrolling, half-typed filters and the focus.
function remembered(page, same) {
  const first = (within) => within.querySelector("#timeline .tale")?.dataset.entry;
  const kept = same ? ".scroll" : first(page) === first(document) ? "#timeline, #cards" : "#cards";
  const scrolls = [...document.querySelectorAll(kept)].map((pane) => [
    `#${pane.parentNode.id} > .scroll`, pane.scrollTop,
  ]);
  const focused = document.activeElement;
  const filters = same || focused.closest("#filters") ? find("#filters") : null;
  return () => {
    if (filters) find("#filters")?.replaceWith(filters);
    for (const [pane, top] of scrolls) find(pane)?.scrollTo(0, top);
    if (!same) scrollTo(0, 0);
    const links = focused.isConnected ? [focused] : [...document.querySelectorAll("main a, #top a")];
    const twins = links.filter((link) => link.textContent === focused.textContent);
    twins.find((link) => link.offsetParent)?.focus({ preventScroll: true });
  };
}

async function follow() {
  const response = await fetch(`${root}pulse`);
  const beat = await response.text();
  find("#offline").hidden = response.status !== 403;
  if (beat !== pulse) await load();
  pulse = beat;
}

function stopped() {
  find("#offline").hidden = false;
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [data-dismiss])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  load(link.href).catch(stopped);
});

addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id !== "filters") return;
  event.preventDefault();
  load(`${form.action}?${new URLSearchParams(new FormData(form))}`).catch(stopped);
});

// Choosing from a list, or clearing a field, needs no Enter.
addEventListener("input", ({ target, inputType }) => {
  const chosen = !inputType || inputType === "insertReplacementText";
  if (chosen || !target.value) target.closest("#filters")?.requestSubmit();
});

addEventListener("popstate", () => place() !== shown && load(location.href).catch(stopped));

(async function watch() {
  await follow().catch(stopped);
  setTimeout(watch, 1000);
})();
