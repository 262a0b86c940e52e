// The GM's box: its answers in place, its history, and its suggestions.
"use strict";

const box = find("#box [name=line]");
const hints = find("#hints");
const typed = [];
let recalled = 0;
let asked = 0;
let sending = false;

async function send(form) {
  const body = new URLSearchParams(new FormData(form));
  const page = await fetched(form.action, { method: "POST", body });
  find("#answer").replaceChildren(page.querySelector(".reply, .card") ?? page.body.textContent);
  if (find("#answer .done") && box.value === typed.at(-1)) box.value = "";
  // The focus goes to Cancel, so that one Enter too many agrees to nothing.
  (find("#answer [name=faces]") ?? find("#answer form a") ?? box).focus();
}

function dismiss() {
  if (find("#answer").contains(document.activeElement)) box.focus();
  find("#answer").replaceChildren();
}

function offer(suggestions) {
  asked += 1;
  box.ariaExpanded = suggestions.length > 0;
  hints.replaceChildren(...suggestions.map(([line, word, meaning]) => {
    const [hint, code, small] = ["li", "code", "small"].map((tag) => document.createElement(tag));
    [hint.role, hint.dataset.line, code.textContent, small.textContent] = ["option", line, word, meaning];
    hint.append(code, small);
    return hint;
  }));
}

async function suggest() {
  const turn = ++asked;
  if (!box.value) return offer([]);
  const response = await fetch(`${root}hints?${new URLSearchParams({ line: box.value })}`);
  const suggestions = response.ok ? await response.json() : [];
  if (turn === asked) offer(suggestions);
}

function take(hint) {
  box.value = hint.dataset.line;
  for (const each of hints.children) each.ariaSelected = each === hint;
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.closest(".desk")) return;
  event.preventDefault();
  if (sending) return; // A second press of Enter must not take the action twice.
  sending = true;
  offer([]);
  if (form.id === "box") recalled = typed.push(box.value);
  send(form).finally(() => (sending = false)).then(follow).catch(stopped);
});

box.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step) {
    recalled = Math.min(Math.max(recalled + step, 0), typed.length);
    box.value = typed[recalled] ?? "";
    offer([]);
  } else if (event.key === "Tab" && !event.shiftKey && hints.firstChild) {
    take(find("#hints [aria-selected=true] + li") ?? hints.firstChild);
  } else {
    return;
  }
  event.preventDefault();
});

box.addEventListener("input", () => suggest().catch(stopped));
box.addEventListener("blur", () => offer([]));

hints.addEventListener("mousedown", (event) => {
  event.preventDefault(); // The box keeps the focus.
  if (event.target.closest("li")) take(event.target.closest("li"));
  offer([]);
});

addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
addEventListener("click", (event) => {
  if (!event.target.closest("[data-dismiss]")) return;
  event.preventDefault();
  dismiss();
});
