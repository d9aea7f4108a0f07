/** Sections, cards, figures and buttons as elements. */

/** @import {Button, Card, Figure, Section} from "./types.js" */

import { make } from "./dom.js";
import { cue } from "./edge.js";

/**
 * @param {string} address
 * @param {string} classes
 * @param {string} [description]
 */
function picture(address, classes, description = "") {
  const image = make("img", classes);
  image.loading = "lazy";
  image.alt = description;
  image.src = address;
  image.dataset.key = address;
  return image;
}

/** @param {Figure} figure */
function figureOf(figure) {
  const face = make(
    "span",
    figure.stamped ? `face stamped ${figure.stamped}` : "face",
    figure.picture && picture(figure.picture, ""),
    figure.text && make("b", "", figure.text),
  );
  const whole = make(
    "span",
    `figure ${figure.tone ?? ""}`,
    figure.behind && picture(figure.behind, "behind"),
    face,
  );
  if (figure.label) {
    whole.setAttribute("role", "img");
    whole.setAttribute("aria-label", figure.label);
  }
  return whole;
}

/**
 * @param {string} classes
 * @param {Figure[]} [figures]
 */
function figuresOf(classes, figures) {
  return figures && make("span", classes, ...figures.map(figureOf));
}

/** @type {Record<string, [string, string] | undefined>} */
const MARKS = { right: ["✓", "Right"], wrong: ["✗", "Wrong"] };

/**
 * @param {Button} button
 * @param {string} [subject] What it acts on, for a screen reader that meets it alone.
 */
export function buttonOf(button, subject = "") {
  const mark = MARKS[button.tone ?? ""];
  const small = button.why_not || button.detail;
  const parts = [
    mark && figureOf({ text: mark[0], label: mark[1] }),
    make("span", "words", button.label, small && make("small", "", ` ${small}`)),
    figuresOf("crests", button.crests),
  ];
  if (!button.send && !button.why_not) return make("p", `button still ${button.tone ?? ""}`, ...parts);
  const element = make("button", `button ${button.why_not ? "off" : (button.tone ?? "")}`, ...parts);
  element.type = "button";
  element.disabled = !button.send;
  element.dataset.label = button.label;
  if (button.send) element.dataset.send = JSON.stringify(button.send);
  if (button.warning) element.dataset.warning = button.warning;
  if (button.tone === "chosen") element.setAttribute("aria-pressed", "true");
  if (subject) element.setAttribute("aria-label", [button.label, subject, small].filter(Boolean).join(": "));
  return element;
}

/** @param {[string, string][]} details */
function detailsOf(details) {
  const rows = details.flatMap(([term, text]) => [make("dt", "", term), make("dd", "", text)]);
  return make("details", "more", make("summary", "", "All about it"), make("dl", "", ...rows));
}

/**
 * @param {Card} card
 * @param {Set<string>} [fresh] The ids of the cards to mark as new.
 */
export function cardOf(card, fresh) {
  const art =
    (card.picture || card.tokens) &&
    make(
      "div",
      "art",
      card.picture && picture(card.picture, "scene", card.description),
      figuresOf("tokens", card.tokens),
    );
  const body =
    (card.text || card.figures || card.status) &&
    make(
      "div",
      "body",
      card.text && make("p", "text", card.text),
      figuresOf("figures", card.figures),
      card.status && make("p", card.ready ? "status ready" : "status", card.status),
    );
  const states = [card.lit && "lit", card.faded && "faded", card.sheet && "opens", !art && "plain"];
  const element = make(
    "li",
    ["card", card.tone, ...states].filter(Boolean).join(" "),
    (card.title || card.kind) &&
      make(
        "div",
        "head",
        card.title && make("h3", "", card.title),
        card.kind && make("span", "kind", card.kind),
        figuresOf("marks", card.marks),
      ),
    fresh?.has(card.id ?? "") && make("span", "new", "New"),
    art,
    body,
    card.details && detailsOf(card.details),
    card.buttons &&
      make("div", "actions", ...card.buttons.map((each) => buttonOf(each, card.title || card.text))),
    card.sheet && opener(card),
  );
  element.dataset.key = card.title ?? "";
  element.dataset.words = plain(`${card.title ?? ""}/${card.words ?? ""}`);
  return element;
}

/**
 * The whole card is its button.
 * @param {Card} card
 */
function opener(card) {
  const button = make("button", "cover");
  button.type = "button";
  button.dataset.opens = card.title;
  const within = card.sheet?.flatMap((section) => section.cards ?? []);
  button.toggleAttribute("data-leads", Boolean(within?.some((each) => each.buttons)));
  button.setAttribute("aria-label", card.title ?? "");
  button.setAttribute("aria-haspopup", "dialog");
  return button;
}

/**
 * What a tap on a card brings up.
 * @param {Card} card
 */
export function sheetOf(card) {
  const back = make("button", "button quiet back", "Go back");
  back.type = "button";
  const leaf = make("div", "leaf", ...(card.sheet ?? []).map((each) => sectionOf(each, new Set())));
  leaf.tabIndex = -1;
  const sheet = make("dialog", "sheet", leaf, make("div", "foot", cue(), back));
  sheet.dataset.key = card.title;
  sheet.setAttribute("aria-label", card.title ?? "");
  return sheet;
}

/**
 * Without accents, capitals or punctuation.
 * @param {string} text
 */
export function plain(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {string} label */
function searchBox(label) {
  const box = make("input", "search");
  box.type = "search";
  box.placeholder = label;
  box.autocomplete = "off";
  box.setAttribute("aria-label", label);
  return box;
}

/**
 * @param {Section} section
 * @param {Set<string>} fresh
 */
export function sectionOf(section, fresh) {
  const layout = section.layout ?? "rows";
  const heading = section.title && make("h2", "", section.title);
  const element = make(
    section.folded ? "details" : "section",
    "section",
    section.folded ? make("summary", "", heading) : heading,
    section.switch && make("div", "switch", ...section.switch.map((each) => buttonOf(each))),
    section.search && searchBox(section.search),
    figuresOf("figures shelf", section.figures),
    section.buttons && make("div", `choices ${layout}`, ...section.buttons.map((each) => buttonOf(each))),
    section.cards && make("ul", `cards ${layout}`, ...section.cards.map((each) => cardOf(each, fresh))),
    section.note && make("p", "note", section.note),
  );
  element.dataset.key = section.title ?? "";
  return element;
}
