/** Shows a screen: the frame, the open tab, and which cards are new. */

/** @import {Screen} from "./types.js" */

import { find, make, say, update } from "./dom.js";
import { fit, pageScrolled, scrollPageTo, showAChoice } from "./edge.js";
import { buttonOf, cardOf, plain, sectionOf, sheetOf } from "./parts.js";

/** @type {Screen | null} */
let shown = null;
let open = "";
/** @type {Map<string, number>} */
const scrolled = new Map();
/** @type {Set<string>} */
const fresh = new Set();

/** @param {Screen} screen */
function cardIds(screen) {
  const cards = screen.tabs.flatMap((tab) => tab.sections).flatMap((section) => section.cards ?? []);
  return cards.flatMap((card) => (card.id ? [card.id] : []));
}

/** @param {Screen} screen */
export function show(screen) {
  const before = shown?.game === screen.game && shown?.name === screen.name ? shown : null;
  if (before) {
    const known = cardIds(before);
    for (const id of cardIds(screen)) if (!known.includes(id)) fresh.add(id);
  } else {
    fresh.clear();
    scrolled.clear();
  }
  if (screen.call && !shown?.call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  shown = screen;
  const turned = screen.focus && (screen.moment !== before?.moment || screen.focus !== before?.focus);
  const wanted = turned ? screen.focus : before && open;
  const tab = (screen.tabs.find((each) => each.id === wanted) ?? screen.tabs[0])?.id ?? "";
  drawFrame(screen);
  if (turned) scrolled.delete(tab);
  if (turned && tab === open) open = "";
  if (turned) closeSheets();
  turnTo(tab);
  if (turned) showAChoice();
}

/** @param {string} title Its card's. */
export function openSheet(title) {
  for (const sheet of document.querySelectorAll("dialog")) if (sheet.dataset.key === title) sheet.showModal();
  fit();
}

export function closeSheets() {
  for (const sheet of find("#pages").querySelectorAll("dialog")) sheet.close();
}

/** The cards that were new have now been seen. */
export function settle() {
  fresh.clear();
}

/** @param {Screen} screen */
function drawFrame(screen) {
  document.title = [screen.call, screen.name].filter(Boolean).join(" · ");
  document.body.dataset.emblem = screen.emblem ?? "";
  document.body.classList.toggle("called", Boolean(screen.call));
  const crest = find("#crest");
  crest.hidden = !screen.emblem;
  if (screen.emblem) crest.setAttribute("src", `/art/crests/${screen.emblem}.webp`);
  say(find("#name"), screen.name);
  say(find("#summary"), screen.summary);
  say(find("#call"), screen.call);
  say(find("#prompt"), screen.prompt);
  const alerts = (screen.alerts ?? []).map((card) => make("ul", "cards rows section", cardOf(card)));
  if (alerts.length > find("#alerts").childElementCount) scrollPageTo(0);
  update(find("#alerts"), alerts);
  update(
    find("#buttons"),
    (screen.buttons ?? []).map((button) => buttonOf(button)),
  );
}

/** @param {string} id */
export function turnTo(id) {
  const tab = shown?.tabs.find((each) => each.id === id);
  if (!shown || !tab) return;
  const moved = id !== open;
  if (moved) scrolled.set(open, pageScrolled());
  open = id;
  const page = make("div", "page", ...tab.sections.map((section) => sectionOf(section, fresh)));
  const cards = tab.sections.flatMap((section) => section.cards ?? []);
  page.append(...cards.filter((card) => card.sheet).map(sheetOf));
  page.dataset.key = id;
  update(find("#pages"), [page]);
  update(find("#tabs"), shown.tabs.length > 1 ? shown.tabs.map(tabButton) : []);
  if (moved) scrollPageTo(scrolled.get(id) ?? 0);
  search();
}

/** @param {import("./types.js").Tab} tab */
function tabButton(tab) {
  const button = make("button", `button ${tab.id === open ? "chosen" : "quiet"}`, tab.label);
  button.type = "button";
  button.dataset.tab = button.dataset.key = tab.id;
  button.classList.toggle("due", Boolean(shown?.call) && tab.id === shown?.focus && tab.id !== open);
  if (tab.id === open) button.setAttribute("aria-current", "page");
  return button;
}

/** Hide the cards that a section's search box rules out. */
export function search() {
  for (const box of document.querySelectorAll("input")) {
    for (const card of box.parentElement?.querySelectorAll("li") ?? []) {
      card.hidden = !card.dataset.words?.includes(plain(box.value));
    }
  }
  fit();
}
