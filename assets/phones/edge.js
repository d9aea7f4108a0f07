/** The lower edge of the page and of a sheet: what is kept above it, and the sign that more lies below. */

import { find, make, say } from "./dom.js";

const CHOICES = `[data-send*='"move"'], [data-leads]`;
/** So many pixels of a thing may be cut off unremarked. */
const SLACK = 6;

/** It stands in a foot, which comes straight after what scrolls. */
export function cue() {
  const button = make("button", "cue", make("span", "", "More"));
  button.type = "button";
  button.hidden = true;
  return button;
}

/**
 * @param {Element} area
 * @param {string} selector
 */
function shownIn(area, selector) {
  const all = [...area.querySelectorAll(selector)];
  return all.filter(
    (each) =>
      each.getClientRects().length &&
      each.closest("dialog") === area.closest("dialog") &&
      !each.parentElement?.closest("details:not([open])"),
  );
}

/**
 * How far each thing reaches under the foot.
 * @param {Element} area
 * @param {string} selector
 */
function overhangs(area, selector) {
  const edge = area.nextElementSibling?.getBoundingClientRect().top ?? innerHeight;
  return shownIn(area, selector).map((each) => each.getBoundingClientRect().bottom - edge);
}

/**
 * With very large text it is the whole page that scrolls.
 * @param {Element} area
 */
function scrollerOf(area) {
  return getComputedStyle(area).overflowY === "visible" ? document.documentElement : area;
}

function signpost() {
  for (const button of document.querySelectorAll("button")) {
    const area = button.matches(".cue") && button.parentElement?.previousElementSibling;
    if (!area) continue;
    const choices = overhangs(area, CHOICES).filter((each) => each > SLACK).length;
    button.hidden = !overhangs(area, ".section").some((each) => each > SLACK);
    button.classList.toggle("urgent", choices > 0);
    const words = button.querySelector("span");
    if (words) say(words, choices ? `${choices} more ${choices > 1 ? "choices" : "choice"}` : "More");
  }
}

/** A question's picture gives way to its answers. */
export function fit() {
  const [main, style] = [find("main"), document.documentElement.style];
  if (main.querySelector(".asked .scene")) {
    const scroller = scrollerOf(main);
    const top = scroller.scrollTop;
    style.setProperty("--squeeze", "0px");
    const over = Math.max(...overhangs(main, ".section")) + scroller.scrollTop + SLACK;
    style.setProperty("--squeeze", `${Math.max(over, 0)}px`);
    scroller.scrollTop = top;
  }
  signpost();
}

/** @param {number} top */
export function scrollPageTo(top) {
  scrollerOf(find("main")).scrollTop = top;
}

export function pageScrolled() {
  return scrollerOf(find("main")).scrollTop;
}

/** A new decision never opens with all its choices out of sight. A question or clues are read first. */
export function showAChoice() {
  const main = find("main");
  const [first = 0] = overhangs(main, CHOICES);
  if (first > SLACK && !main.querySelector(".asked, .clues")) scrollerOf(main).scrollTop += first + 40;
}

/** @param {Element} button A cue. */
export function scrollOn(button) {
  const area = button.parentElement?.previousElementSibling;
  if (!area) return;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const top = Math.min(area.clientHeight, innerHeight * 0.7) * 0.75;
  scrollerOf(area).scrollBy({ top, behavior: calm ? "instant" : "smooth" });
}

find("footer").prepend(cue());
for (const type of ["scroll", "toggle", "load"]) document.addEventListener(type, signpost, true);
document.fonts.addEventListener("loadingdone", fit);
addEventListener("resize", fit);
const resized = new ResizeObserver(() => requestAnimationFrame(fit));
for (const part of ["main", "#line", "#trouble"]) resized.observe(find(part));
