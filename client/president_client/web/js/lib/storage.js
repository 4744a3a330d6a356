// What this browser remembers. Storage may be missing or refuse a write; then a value lasts
// as long as the page.

import { nameKey } from "./typed.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */
/**
 * @typedef {{type: "join" | "claim", name: string, attempt: string, ask_first?: boolean,
 *   connected?: boolean}} Attempt
 */

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {Area} [area]
 */
function read(key, area = "localStorage") {
  const held = unsaved.get(`${area} ${key}`);
  if (held !== undefined) return held;
  try {
    return window[area].getItem(`president.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value
 * @param {Area} [area]
 */
function write(key, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(`president.${key}`);
    else window[area].setItem(`president.${key}`, value);
    unsaved.delete(`${area} ${key}`);
  } catch {
    unsaved.set(`${area} ${key}`, value);
  }
}

export function savedName() {
  return read("name") ?? "";
}

/** @param {string} name */
export function saveName(name) {
  // From here on, what the device has kept is known to be the last name's.
  if (read("keeper") === null) write("keeper", holderOf("") ? "" : nameKey(savedName()));
  write("name", name);
}

/**
 * The device's own person has sat down under this name, or has changed theirs to it.
 * @param {string} name
 * @param {boolean} isRename
 */
export function playAs(name, isRename) {
  const follows = isRename && !holderOf("");
  saveName(name);
  if (follows || !holderOf("")) write("keeper", nameKey(name));
}

/**
 * The `Session.person` of someone who is added to this device under this name.
 * @param {string} name
 */
export function personNamed(name) {
  const key = nameKey(name);
  return savedName() && key === nameKey(savedName()) ? "" : key || "?";
}

export function ownerKey() {
  return read("key");
}

/** @param {string | null} key */
export function saveOwnerKey(key) {
  write("key", key);
}

/** The code of the table that this device last opened. */
export function lastTable() {
  return read("table");
}

/** @param {string} code */
export function saveLastTable(code) {
  write("table", code);
}

/** Whether anything outlasts this page. A browser that blocks cookies blocks its storage too. */
export function remembers() {
  write("probe", "");
  const kept = !unsaved.has("localStorage probe");
  write("probe", null);
  return kept;
}

/** What follows a table's address to join it under Home's name, which may have no other way there. */
export function joinQuery() {
  return remembers() ? "?join" : `?join=${encodeURIComponent(savedName())}`;
}

/**
 * What one person's token and attempt at one table are kept under. It is the table's code alone
 * for the device's own person.
 * @param {string} code
 * @param {string} person
 */
export function placeOf(code, person) {
  return person ? `${code}/${person}` : code;
}

/**
 * Whether this tab is other people than the rest of the browser, and must never take their places.
 * @param {string} place
 */
function isApart(place) {
  return read(`apart.${place}`, "sessionStorage") !== null;
}

/** @param {string} place */
export function keepApart(place) {
  write(`apart.${place}`, "true", "sessionStorage");
  write(`token.${place}`, null, "sessionStorage");
}

/**
 * This tab's own token comes before the browser's, so that two tabs can be two players.
 * @param {string} place
 */
export function savedToken(place) {
  const own = read(`token.${place}`, "sessionStorage");
  return isApart(place) ? own : (own ?? read(`token.${place}`));
}

/**
 * @param {string} place
 * @param {string} token
 */
export function saveToken(place, token) {
  const browsers = read(`token.${place}`);
  if (browsers === null) write(`token.${place}`, token);
  else if (browsers !== token) keepApart(place);
  write(`token.${place}`, token, "sessionStorage");
}

/**
 * Forget a token that has stopped working, but not another tab's.
 * @param {string} place
 * @param {string} token
 */
export function forgetToken(place, token) {
  write(`token.${place}`, null, "sessionStorage");
  if (read(`token.${place}`) === token) write(`token.${place}`, null);
}

/**
 * The `join` or `claim` that was sent for this place and not answered.
 * @param {string} place
 * @returns {Attempt | null}
 */
export function savedAttempt(place) {
  return JSON.parse(read(`attempt.${place}`) ?? "null");
}

/**
 * @param {string} place
 * @param {Attempt | null} attempt
 */
export function saveAttempt(place, attempt) {
  write(`attempt.${place}`, attempt && JSON.stringify(attempt));
}

/**
 * Everyone on this device who has, or has asked for, a place at this table.
 * @param {string} code
 */
export function savedPeople(code) {
  const places = (/** @type {string} */ person) => placeOf(code, person);
  return ["", ...added(code)].filter(
    (each) => savedToken(places(each)) || savedAttempt(places(each)),
  );
}

/** @param {string} code */
export function hasPlaceAt(code) {
  return savedPeople(code).some((person) => savedToken(placeOf(code, person)));
}

/**
 * @param {string} code
 * @returns {string[]}
 */
function added(code) {
  return JSON.parse(read(`added.${code}`, areaFor(code)) ?? "[]");
}

/**
 * @param {string} code
 * @param {string} person
 * @param {boolean} here
 */
export function saveAdded(code, person, here) {
  const all = new Set(added(code));
  if (here) all.add(person);
  else all.delete(person);
  write(`added.${code}`, all.size > 0 ? JSON.stringify([...all]) : null, areaFor(code));
}

/** @param {string} code */
function areaFor(code) {
  return isApart(code) ? "sessionStorage" : "localStorage";
}

const DEFAULTS = {
  sound: true,
  autoPass: false,
  shortcuts: true,
  tableSound: false,
  reactions: true,
  fourColours: false,
  bySuit: false,
  suggestRules: true,
};

/** @typedef {keyof typeof DEFAULTS} Preference */

/**
 * @param {Preference} name
 * @param {boolean} [usual] What holds until this device has chosen.
 */
export function preference(name, usual = DEFAULTS[name]) {
  const saved = read(name);
  return saved === null ? usual : saved === "true";
}

/**
 * @param {Preference} name
 * @param {boolean} on
 */
export function savePreference(name, on) {
  write(name, String(on));
}

/** @typedef {{rules: string[], title_names: Record<string, string>}} House */

/**
 * What every table that this device makes starts with.
 * @returns {House}
 */
export function savedHouse() {
  return { rules: [], title_names: {}, ...readObject("house") };
}

/** @param {Partial<House>} changes */
export function saveHouse(changes) {
  write("house", JSON.stringify({ ...savedHouse(), ...changes }));
}

/** What an earlier release called these tips. @type {Record<string, string>} */
const RENAMED_TIPS = { eights: "eightsClear", skip: "matchSkips" };

export function seenTips() {
  return (read("tips")?.split(" ") ?? []).map((tip) => RENAMED_TIPS[tip] ?? tip);
}

/** @param {string[]} tips */
export function saveSeenTips(tips) {
  write("tips", tips.join(" "));
}

/**
 * Whether Auto has our seat at this table only because we went off to practise.
 * @param {string} code
 */
export function isLent(code) {
  return read(`lent.${code}`) !== null;
}

/**
 * @param {string} code
 * @param {boolean} lent
 */
export function saveLent(code, lent) {
  write(`lent.${code}`, lent ? "true" : null);
}

/** What `coach/memory.js` keeps. It is null until someone has asked for a review. */
export function savedCoaching() {
  return read("coach");
}

/** @param {string} text */
export function saveCoaching(text) {
  write("coach", text);
}

/** @param {string} person */
const recordKey = (person) => (person ? `record.${person}` : "record");

/**
 * What someone's record and coaching are kept under: "" for the first to have played on this
 * device, through any renames, and a key made from the name for anyone else.
 * @param {string} person As a session has it.
 */
export function holderOf(person) {
  const [key, keeper] = [person || nameKey(savedName()), read("keeper")];
  const isKeeper = keeper ? key === keeper : !person;
  return isKeeper && read(recordKey(key)) === null ? "" : key;
}

/**
 * @param {string} person
 * @returns {import("./record.js").Levels}
 */
export function savedRecord(person) {
  return readObject(recordKey(person));
}

/**
 * @param {string} person
 * @param {import("./record.js").Levels} record
 */
export function saveRecord(person, record) {
  write(recordKey(person), JSON.stringify(record));
}

/**
 * For each table and player, the last hand that the record has taken account of.
 * @returns {Record<string, number | undefined>}
 */
export function savedTallies() {
  return readObject("tallies");
}

/** @param {Record<string, number | undefined>} tallies */
export function saveTallies(tallies) {
  write("tallies", JSON.stringify(tallies));
}

/** @param {string} key What is spoiled reads as empty. */
function readObject(key) {
  try {
    return { ...JSON.parse(read(key) ?? "{}") };
  } catch {
    return {};
  }
}
