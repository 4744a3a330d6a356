// Shortening people's names without making two of them look alike.

const LONGEST_IN_A_SENTENCE = 12;

/**
 * "Ada 2" is "Ada" and " 2": the server numbers names that would otherwise be the same.
 * @param {string} name
 */
export function splitNumber(name) {
  const [, stem = name, number = ""] = name.match(/^(.*[^\d ])( ?\d{1,2})$/u) ?? [];
  return [stem, number];
}

/**
 * "A" for Ada, "A2" for Ada 2
 * @param {string} name
 */
export function monogram(name) {
  const [stem, number] = splitNumber(name);
  return (characters(stem)[0] ?? "").toUpperCase() + number.trim();
}

/**
 * A name that leaves room for the rest of its sentence.
 * @param {string} name
 */
export function shortName(name) {
  if (characters(name).length <= LONGEST_IN_A_SENTENCE) return name;
  const [stem, number] = splitNumber(name);
  const kept = characters(stem).slice(0, LONGEST_IN_A_SENTENCE - 1 - number.length);
  return `${kept.join("").trimEnd()}…${number}`;
}

/** @param {string} text */
function characters(text) {
  // One emoji can be many code points. Firefox before 125 has no segmenter.
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
