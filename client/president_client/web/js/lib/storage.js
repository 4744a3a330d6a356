// What this browser remembers. Storage may be missing or refuse a write; then a value lasts
// as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {{type: "join" | "claim", name: string, attempt: string}} Attempt */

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
  write("name", name);
}

export function ownerKey() {
  return read("key");
}

/** @param {string | null} key */
export function saveOwnerKey(key) {
  write("key", key);
}

/**
 * This tab's own token comes before the browser's, so that two tabs can be two players.
 * @param {string} code
 */
export function savedToken(code) {
  return read(`token.${code}`, "sessionStorage") ?? read(`token.${code}`);
}

/**
 * @param {string} code
 * @param {string} token
 */
export function saveToken(code, token) {
  write(`token.${code}`, token, "sessionStorage");
  if (read(`token.${code}`) === null) write(`token.${code}`, token);
}

/**
 * Forget a token that has stopped working, but not another tab's.
 * @param {string} code
 * @param {string} token
 */
export function forgetToken(code, token) {
  write(`token.${code}`, null, "sessionStorage");
  if (read(`token.${code}`) === token) write(`token.${code}`, null);
}

/**
 * The `join` or `claim` that was sent to this table and not answered.
 * @param {string} code
 * @returns {Attempt | null}
 */
export function savedAttempt(code) {
  return JSON.parse(read(`attempt.${code}`) ?? "null");
}

/**
 * @param {string} code
 * @param {Attempt | null} attempt
 */
export function saveAttempt(code, attempt) {
  write(`attempt.${code}`, attempt && JSON.stringify(attempt));
}

const DEFAULTS = {
  sound: true,
  autoPass: false,
  shortcuts: true,
  tableSound: false,
  reactions: true,
};

/** @typedef {keyof typeof DEFAULTS} Preference */

/** @param {Preference} name */
export function preference(name) {
  const saved = read(name);
  return saved === null ? DEFAULTS[name] : saved === "true";
}

/**
 * @param {Preference} name
 * @param {boolean} on
 */
export function savePreference(name, on) {
  write(name, String(on));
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

/** @returns {import("./record.js").Levels} */
export function savedRecord() {
  try {
    return { ...JSON.parse(read("record") ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {import("./record.js").Levels} record */
export function saveRecord(record) {
  write("record", JSON.stringify(record));
}

/**
 * How many moves we have made ourselves in this hand.
 * @param {string} hand
 */
export function savedTally(hand) {
  const [which, moves] = read("tally", "sessionStorage")?.split("=") ?? [];
  return which === hand ? Number(moves) : 0;
}

/**
 * @param {string} hand
 * @param {number} moves
 */
export function saveTally(hand, moves) {
  write("tally", `${hand}=${moves}`, "sessionStorage");
}
