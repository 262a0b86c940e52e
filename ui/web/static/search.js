// The players' search. It has no server to ask, so the entries come as a script.
"use strict";

const AT_ONCE = 100;
const plain = (text) => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
const filters = find("#filters");
const entries = ENTRIES.map(([number, text, names, kinds, live]) => (
  { number, text, kinds, live, names: names.map(plain), words: plain(text) }
)).reverse();
let unshown = [];

function matching({ words, who, kind }) {
  const numbered = entries.filter(({ number }) => String(number) === words.trim().replace("#", ""));
  if (numbered.length && !who && !kind) return numbered;
  const [wanted, name] = [plain(words).split(/\s+/), plain(who.trim())];
  return entries.filter((entry) =>
    wanted.every((word) => entry.words.includes(word)) &&
    (!name || entry.names.includes(name)) &&
    (!kind || entry.kinds.includes(kind)));
}

function told({ number, text, live }) {
  const tale = find("#found").content.firstChild.cloneNode(true);
  const [link, when, story] = tale.querySelectorAll("a, p");
  const [time, ...lines] = text.split("\n");
  Object.assign(link, { href: `entry/${number}.html`, textContent: number, ariaLabel: `Entry ${number}` });
  when.textContent = live ? time : `${time}, void`;
  story.textContent = lines.join("\n");
  tale.classList.toggle("void", !live);
  return tale;
}

function showMore() {
  find("#timeline").append(...unshown.splice(0, AT_ONCE).map(told));
  find("#more").hidden = !unshown.length;
}

function sift() {
  unshown = matching(Object.fromEntries(new FormData(filters)));
  find("#count").textContent = `${unshown.length.toLocaleString("en")} found, newest first`;
  find("#timeline").replaceChildren();
  showMore();
}

for (const [name, value] of new URLSearchParams(location.search)) {
  if (filters.elements.namedItem(name)) filters.elements.namedItem(name).value = value;
}
filters.addEventListener("input", sift);
find("#more").addEventListener("click", showMore);
addEventListener("pageshow", sift);
filters.words.focus();
