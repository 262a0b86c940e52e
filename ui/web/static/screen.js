// The GM's screen changes in place, so that the box and the scrolling stay as they were.
"use strict";

const root = document.body.dataset.root;
const box = find("#box [name=line]");
const typed = [];
let recalled = 0;
let latest = 0;
let shown = place();
let pulse = null;
let sending = false;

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

async function send(form) {
  const page = await fetched(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  const reply = page.querySelector(".reply, [role=alert].card") ?? page.body.textContent;
  find("#answer").replaceChildren(reply);
  if (find("#answer .done") && box.value === typed.at(-1)) box.value = "";
  // The focus goes to Cancel, so that one Enter too many agrees to nothing.
  (find("#answer [name=faces]") ?? find("#answer form a") ?? box).focus();
  await follow();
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

function dismiss() {
  if (find("#answer").contains(document.activeElement)) box.focus();
  find("#answer").replaceChildren();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if ("dismiss" in link.dataset) dismiss();
  else load(link.href).catch(stopped);
});

addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.id === "filters") {
    load(`${form.action}?${new URLSearchParams(new FormData(form))}`).catch(stopped);
  } else if (!sending) {
    sending = true; // A second press of Enter must not take the action twice.
    if (form.id === "box") recalled = typed.push(box.value);
    send(form).catch(stopped).finally(() => (sending = false));
  }
});

// Choosing from a list, or clearing a field, needs no Enter.
addEventListener("input", ({ target, inputType }) => {
  const chosen = !inputType || inputType === "insertReplacementText";
  if (chosen || !target.value) target.closest("#filters")?.requestSubmit();
});

addEventListener("popstate", () => place() !== shown && load(location.href).catch(stopped));
addEventListener("keydown", (event) => event.key === "Escape" && dismiss());

box.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  recalled = Math.min(Math.max(recalled + step, 0), typed.length);
  box.value = typed[recalled] ?? "";
});

(async function watch() {
  await follow().catch(stopped);
  setTimeout(watch, 1000);
})();
