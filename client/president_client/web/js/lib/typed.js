// Reading what people type, paste and scan.

/** The server's limits on a name. It has the last word, but Home must know before it makes a table. */
const NAME_CHARACTERS = 20;
const NAME_CODE_POINTS = 100;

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

/**
 * The error that the server would give for this name, if any.
 * @param {string} name
 */
export function nameRefusal(name) {
  const points = [...name];
  // With no segmenter, an accent or a joined emoji cannot be counted here.
  const letters = Intl.Segmenter ? new Intl.Segmenter().segment(name) : name.match(/\p{L}/gu);
  const code = "bad_name";
  if (points.length > NAME_CODE_POINTS || [...(letters ?? [])].length > NAME_CHARACTERS) {
    return { code, reason: "too_long", params: { max: NAME_CHARACTERS } };
  }
  if (CONTROL.test(name)) return { code, reason: "control" };
  return plain(name) ? null : { code, reason: "blank" };
}
