// Reading what people type, paste and scan.

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/**
 * Text as a reader takes it: full-width letters are letters, and what cannot be seen is not there.
 * @param {string} text
 */
function plain(text) {
  return text.replace(INVISIBLE, "").normalize("NFKC").toUpperCase().trim().replace(/\s+/g, " ");
}

/**
 * The table's code in a link, or by itself with any spaces and punctuation.
 * @param {string} text
 * @returns {string | undefined}
 */
export function readCode(text) {
  const typed = plain(unescaped(text));
  const inLink = typed.match(/\/T\/ ?([A-Z]{4})(?![\p{Script=Latin}\d])/u);
  const alone = typed.replace(/^\/T\/|[\p{P}\p{S} ]/gu, "").match(/^([A-Z]{4})$/);
  return (inLink ?? alone)?.[1];
}

/**
 * A link's `%EF%BC%AB` is a letter. A stray `%` is left alone.
 * @param {string} text
 */
export function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * @param {string} one
 * @param {string} other
 */
export function sameName(one, other) {
  // Whoever types their name again may well leave its accents out.
  return plain(one).localeCompare(plain(other), "en", { sensitivity: "base" }) === 0;
}

/**
 * The same for each way of typing one name.
 * @param {string} name
 */
export function nameKey(name) {
  return plain(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

/** @type {import("./protocol.js").Limits | null} */
let known = null;

/** @param {typeof known} limits The server's, which it sends on every connection. */
export function learnLimits(limits) {
  known = limits;
}

/**
 * The error that the server would give for this name, if any. Home asks before it makes a table.
 * @param {string} name
 */
export function nameRefusal(name, limits = known) {
  const { name_characters = Infinity, name_code_points = Infinity } = limits ?? {};
  const points = [...name];
  // With no segmenter, an accent or a joined emoji cannot be counted here.
  const letters = Intl.Segmenter ? new Intl.Segmenter().segment(name) : name.match(/\p{L}/gu);
  const code = "bad_name";
  if (points.length > name_code_points || [...(letters ?? [])].length > name_characters) {
    return { code, reason: "too_long", params: { max: name_characters } };
  }
  if (CONTROL.test(name)) return { code, reason: "control" };
  return plain(name) ? null : { code, reason: "blank" };
}
