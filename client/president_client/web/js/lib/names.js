// Shortening people's names without making two of them look alike.

const WIDTH = globalThis.innerWidth ?? 0;
/** A TV's lines are long enough for any name, and all but the narrowest phones' for most. */
const LONGEST_IN_A_SENTENCE = WIDTH >= 1200 ? Infinity : WIDTH >= 360 ? 16 : 12;
const LONGEST_TAIL = 6;
/** Names that start with this many of the same characters could be cut to the same thing. */
const ALIKE = 3;
const JOINED =
  /[\p{sc=Arab}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Mong}\p{sc=Adlm}\p{sc=Deva}\p{sc=Beng}\p{sc=Guru}]/u;

/**
 * No script needs more than three marks on a letter, and a tower of them paints over other text.
 * @param {string} name
 */
export function legible(name) {
  return name.replace(/([\p{Mn}\p{Me}]{3})[\p{Mn}\p{Me}]+/gu, "$1");
}

/**
 * A name's start, and the end that tells it from the others: "Ada" and " 2", or "Christopher" and
 * " Baker" beside a Christopher Adams. The end is empty where the start is enough.
 * @param {string} name
 * @param {string[]} among Everyone at the table, with or without this name.
 */
export function splitName(name, among) {
  const [stem, number] = splitNumber(legible(name));
  const letters = characters(stem);
  const shared = sharedStart(letters, among);
  if (number || shared < ALIKE || shared === letters.length) return [stem, number];
  // Letters that join up can be parted only between words.
  const isWhole = letters[shared - 1] === " " || letters[shared] === " " || !JOINED.test(stem);
  const end = isWhole ? shared : letters.lastIndexOf(" ", shared) + 1;
  if (end === 0) return [stem, number];
  const at = letters[end - 1] === " " ? end - 1 : end;
  return [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

/**
 * "A" for Ada, "A2" for Ada 2, and "Ad" where there is an Alan too.
 * @param {string} name
 * @param {string[]} among
 */
export function monogram(name, among) {
  const [stem, number] = splitNumber(legible(name));
  const letters = characters(stem);
  const shared = sharedStart(letters, among);
  const telling = shared > 0 && letters.slice(shared).find((letter) => letter !== " ");
  return (letters[0] ?? "").toUpperCase() + (number.trim() || telling || "");
}

/**
 * A name that leaves room for the rest of its sentence.
 * @param {string} name
 * @param {string[]} among
 */
export function shortName(name, among) {
  if (characters(name).length <= LONGEST_IN_A_SENTENCE) return name;
  const first = firstName(name, among);
  if (first && characters(first).length <= LONGEST_IN_A_SENTENCE) return first;
  const [stem, tail] = splitName(name, among).map(characters);
  const end = cut(tail, Math.max(LONGEST_TAIL, LONGEST_IN_A_SENTENCE - stem.length));
  return cut(stem, LONGEST_IN_A_SENTENCE - characters(end).length) + end;
}

/**
 * The first word of a name, if it is long enough to go by and nobody else's name has it.
 * @param {string} name
 * @param {string[]} among
 */
function firstName(name, among) {
  const [first] = legible(name).split(" ");
  const isShared = among.some(
    (other) => other !== name && other.toLowerCase().includes(first.toLowerCase()),
  );
  return !isShared && characters(first).length > ALIKE && first;
}

/**
 * @param {string[]} letters
 * @param {number} most
 */
function cut(letters, most) {
  if (letters.length <= most) return letters.join("");
  const kept = letters.slice(0, most - 1).join("");
  return `${kept.trimEnd()}…`;
}

/**
 * The server numbers names that would otherwise be the same.
 * @param {string} name
 */
function splitNumber(name) {
  const [, stem = name, number = ""] = name.match(/^(.*[^\d ])( ?\d{1,2})$/u) ?? [];
  return [stem, number];
}

/**
 * How many characters a name starts with that some other name does too. Numbered twins don't count.
 * @param {string[]} letters
 * @param {string[]} among
 */
function sharedStart(letters, among) {
  const lengths = among
    .map((other) => splitNumber(legible(other))[0])
    .filter((other) => other !== letters.join(""))
    .map(characters)
    .map((other) => letters.findIndex((own, at) => own.toLowerCase() !== other[at]?.toLowerCase()))
    .map((at) => (at < 0 ? letters.length : at));
  return Math.max(0, ...lengths);
}

// One emoji can be many code points. Firefox before 125 has no segmenter.
const SEGMENTER = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text */
function characters(text) {
  // The segmenter is slow, and every sentence about a player comes here.
  if (!SEGMENTER || /^[ -~]*$/.test(text)) return [...text];
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}
