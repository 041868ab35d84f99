// Looks a query up in the index that `src/site/search/mod.rs` writes.

import { terms } from "./terms.js";

/** @typedef {[url: string, title: string, summary: string]} Essay */
/** @typedef {{ essays: Essay[], terms: string[], postings: string[] }} Index */

/** What a term is worth when an essay has it once, a few times, often or in a heading, and in its title. */
const WORTH = [1, 2, 4, 12];
/** The share of that for a word that only starts with the term. */
const PREFIX_SHARE = 0.6;

const LAST_DIGIT = "]".charCodeAt(0);
const OTHER_DIGIT = "#".charCodeAt(0);

/**
 * Raises each listed essay's score to what the term is worth in it.
 * @param {string} postings
 * @param {number} share
 * @param {Map<number, number>} scores
 */
function score(postings, share, scores) {
  let [essay, number, unit] = [0, 0, 1];
  for (let at = 0; at < postings.length; at++) {
    const code = postings.charCodeAt(at);
    if (code < LAST_DIGIT) {
      number += (code - OTHER_DIGIT) * unit;
      unit *= 32;
    } else {
      number += (code - LAST_DIGIT) * unit;
      essay += number >> 2;
      scores.set(essay, Math.max(scores.get(essay) ?? 0, WORTH[number & 3] * share));
      [number, unit] = [0, 1];
    }
  }
}

/**
 * The essays that hold every term of a query, the best first. A query with no terms gives null.
 * @param {Index} index
 * @param {string} query
 * @returns {Essay[] | null}
 */
export function find(index, query) {
  /** @type {[essay: number, score: number][] | null} */
  let found = null;
  for (const { text, isPrefix } of terms(query)) {
    /** @type {Map<number, number>} */
    const scores = new Map();
    index.terms.forEach((term, at) => {
      if (isPrefix ? term.startsWith(text) : term === text) {
        score(index.postings[at], term === text ? 1 : PREFIX_SHARE, scores);
      }
    });
    const rarity = Math.log(1 + index.essays.length / scores.size);
    found ??= [...scores.keys()].map((essay) => [essay, 0]);
    found = found
      .filter(([essay]) => scores.has(essay))
      .map(([essay, total]) => [essay, total + rarity * (scores.get(essay) ?? 0)]);
  }
  return found && found.sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([essay]) => index.essays[essay]);
}
