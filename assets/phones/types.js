/** What the laptop sends. `game/phones/screen.py` and `messages.py` say what each field means. */

/** @typedef {{type: string}} Ask Sent back as it came. */

/**
 * @typedef {object} Figure
 * @property {string} label
 * @property {string} [picture]
 * @property {string} [text]
 * @property {string} [stamped]
 * @property {string} [behind]
 * @property {string} [tone]
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {Ask} [send]
 * @property {string} [detail]
 * @property {string} [why_not]
 * @property {string} [warning]
 * @property {string} [tone]
 * @property {Figure[]} [crests]
 */

/**
 * @typedef {object} Card
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} [picture]
 * @property {string} [description]
 * @property {string} [tone]
 * @property {string} [kind]
 * @property {Figure[]} [tokens]
 * @property {Figure[]} [figures]
 * @property {string} [status]
 * @property {boolean} [ready]
 * @property {boolean} [lit]
 * @property {boolean} [faded]
 * @property {[string, string][]} [details]
 * @property {Button[]} [buttons]
 * @property {string} [id]
 * @property {string} [words]
 * @property {Figure[]} [marks]
 * @property {Section[]} [sheet]
 */

/**
 * @typedef {object} Section
 * @property {string} [title]
 * @property {string} [layout]
 * @property {Card[]} [cards]
 * @property {Figure[]} [figures]
 * @property {Button[]} [buttons]
 * @property {Button[]} [switch]
 * @property {string} [note]
 * @property {boolean} [folded]
 * @property {string} [search]
 */

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} label
 * @property {Section[]} sections
 */

/**
 * @typedef {object} Screen
 * @property {"screen"} type
 * @property {string} name
 * @property {string} prompt
 * @property {Tab[]} tabs
 * @property {string} [emblem]
 * @property {string} [summary]
 * @property {string} [call]
 * @property {Button[]} [buttons]
 * @property {string} [focus]
 * @property {string} [moment]
 * @property {Card[]} [alerts]
 * @property {string} [game]
 */

/**
 * @typedef {Screen
 *   | {type: "pong"}
 *   | {type: "token", token: string}
 *   | {type: "refusal", text: string}
 *   | {type: "clock", seconds: number | null}
 *   | {type: "goodbye", text: string, button: string}} Reply
 */

export {};
