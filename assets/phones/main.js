/** The page knows no rule. It shows the screen that it is sent, and sends back what a tapped button holds. */

/** @import {Ask, Reply} from "./types.js" */

import { find, say } from "./dom.js";
import { scrollOn } from "./edge.js";
import { keep } from "./keys.js";
import { Link } from "./link.js";
import { closeSheets, openSheet, search, settle, show, turnTo } from "./page.js";

/** The second half of a double tap must not land on the next decision. */
const PAUSE = 300;
const REFUSAL_STAYS = 4000;
const LOST = "The laptop is not answering. Trying again… Your seat can be played there meanwhile.";

const dialog = /** @type {HTMLDialogElement} */ (find("#confirm"));
const link = new Link(hear, () => {
  tell("#trouble", LOST);
  closeSheets();
  answered();
});
let busy = false;
let busyUntil = 0;
let refusalTimer = 0;
/** What the open dialog would send. */
let unsure = "";

/**
 * @param {string} selector
 * @param {string} text Empty to hide it.
 */
function tell(selector, text) {
  find(selector).hidden = !text;
  say(find(selector), text);
}

/** @param {string} text */
function refuse(text) {
  tell("#refusal", text);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => tell("#refusal", ""), REFUSAL_STAYS);
}

/** @param {Reply} reply */
function hear(reply) {
  tell("#trouble", "");
  switch (reply.type) {
    case "screen":
      show(reply);
      if (dialog.open && !isOnOffer(unsure)) dialog.close();
      return answered();
    case "token":
      return keep(reply.token);
    case "refusal":
      refuse(reply.text);
      return answered();
    case "clock":
      return tell("#clock", reply.seconds === null ? "" : String(reply.seconds));
    case "goodbye": {
      const buttons = reply.button ? [{ label: reply.button, send: { type: "again" }, tone: "main" }] : [];
      const cards = [{ picture: "/icon.webp", tone: "welcome" }];
      const tabs = [{ id: "gone", label: "", sections: [{ layout: "poster", cards }] }];
      show({ type: "screen", name: "Corkboard", prompt: reply.text, tabs, buttons });
      tell("#clock", "");
      dialog.close();
      return answered();
    }
  }
}

/** @param {string} message */
function isOnOffer(message) {
  return [...document.querySelectorAll("button")].some((button) => button.dataset.send === message);
}

/** @param {boolean} waiting */
function setBusy(waiting) {
  busy = waiting;
  document.body.classList.toggle("busy", waiting);
}

function answered() {
  const left = busyUntil - performance.now();
  if (left > 0) setTimeout(answered, left);
  else setBusy(false);
}

/** @param {string} text */
function send(text) {
  /** @type {Ask} */
  const message = JSON.parse(text);
  if (message.type === "again") return link.open();
  closeSheets();
  if (!link.send(message)) return refuse("That was not sent: the laptop is out of reach.");
  if (message.type === "move") settle();
  tell("#refusal", "");
  busyUntil = performance.now() + (["browse", "jot"].includes(message.type) ? 0 : PAUSE);
  setBusy(true);
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const { tab, opens, send: message, warning, label } = button?.dataset ?? {};
  if (tab) turnTo(tab);
  else if (button?.matches(".cue")) scrollOn(button);
  else if (button?.matches(".back")) closeSheets();
  else if (busy) return;
  else if (event.target instanceof Element && event.target.matches(".sheet")) closeSheets();
  else if (opens) {
    openSheet(opens);
    busyUntil = performance.now() + PAUSE;
    setBusy(true);
    answered();
  } else if (!message) return;
  else if (!warning) send(message);
  else {
    unsure = message;
    say(find("#warning"), warning);
    say(find("#yes"), label);
    dialog.showModal();
  }
});
document.addEventListener("input", search);
find("#no").addEventListener("click", () => dialog.close());
find("#yes").addEventListener("click", () => {
  if (!dialog.open) return;
  dialog.close();
  send(unsure);
});
