// Cuts a query into terms, by the rules with which `src/site/search/terms.rs` cuts the essays.

const UNSPACED = String.raw`\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\u{20000}-\u{323af}`;
const LETTER = String.raw`(?![${UNSPACED}₀-₉])[\p{Alphabetic}\p{N}\p{M}]`;
const TERM = new RegExp(
  [
    String.raw`(?<exact>\{.*[|∣].*\}|[↑↓⇑⇓∗±*^][↑↓⇑⇓∗±*^0-9]*|[+−-][₀-₉]+|[0-9]+(?:[/,.][0-9]+)*(?!${LETTER})`,
    String.raw`(?![−∣])[\u2190-\u22ff\u2980-\u2aff])`,
    `(?=(?<pair>[${UNSPACED}]{1,2})).`,
    `(?:${LETTER})+`,
  ].join("|"),
  "gu",
);

/** @type {Record<string, string>} */
const SPELLINGS = { "*": "∗", "^": "↑", "⇑": "↑↑", "⇓": "↓↓", "−": "-", "∣": "|", "⁄": "/", "ς": "σ" };

/**
 * The one spelling under which a term is filed.
 * @param {string} term
 */
function fold(term) {
  const plain = term.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f,\s]/g, "");
  const spelt = [...plain].map((character) => SPELLINGS[character] ?? character).join("");
  return spelt.replace(/↑{2,}|↓{2,}/g, (arrows) => arrows[0] + arrows.length);
}

/**
 * Turns the keyboard's spellings of game signs into the signs.
 * @param {string} query
 */
function spellOut(query) {
  return query
    .replace(/(?<![\p{L}\p{M}])v+(?![\p{L}\p{M}])/gu, (downs) => "↓".repeat(downs.length))
    .replace(/(?<=\p{L})\^/gu, " ")
    .replace(/(?<=[+-])_(\d+)/g, (_, digits) => [...digits].map((digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]).join(""))
    .replaceAll("+-", "±")
    .replaceAll("||", "∥")
    .replaceAll("<=", "≤")
    .replaceAll(">=", "≥");
}

/**
 * A word also finds the words that start with it. A game or a number finds only itself.
 * @param {string} query
 * @returns {{ text: string, isPrefix: boolean }[]}
 */
export function terms(query) {
  const found = [...spellOut(query).matchAll(TERM)];
  return found
    .map((match) => ({ text: fold(match.groups?.pair ?? match[0]), isPrefix: !match.groups?.exact }))
    .filter((term) => term.text);
}
