// Search, with no kernel. `find` follows rulekit/book/finding.py step for step, over the index that Python built.
/** @import { Entry, Index } from "../../../static/messages.js" */

/** @typedef {{ word: string, stems: string[], known: boolean, guess: string }} Match What a word of the query may mean. */

const RULE_KINDS = ["rule", "house rule", "not given"];

/** @param {string} word */
export const isRuleNumber = (word) => /^[a-z]{1,2}\d+\.\d+$/.test(word);
/** @param {string} word */
const isDigits = (word) => /^\d+$/.test(word);
/** @param {string[][]} lists */
const distinct = (lists) => [...new Map(lists.map((list) => [list.join(), list])).values()];

/**
 * @template Item
 * @param {Item[]} items
 */
const pairwise = (items) => items.slice(1).map((item, n) => [items[n], item]);

/**
 * As a map, so that a word such as "constructor" finds nothing inherited.
 * @template Value
 * @param {Record<string, Value>} record
 */
const mapOf = (record) => new Map(Object.entries(record));

/** @type {(a: string, b: string) => number} */
function editDistance(a, b) {
  const rows = [[...Array(b.length + 1).keys()]];
  for (let i = 1; i <= a.length; i++) {
    rows.push([i]);
    for (let j = 1; j <= b.length; j++) {
      const best = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      rows[i].push(swapped ? Math.min(best, rows[i - 2][j - 2] + 1) : best);
    }
  }
  return rows[a.length][b.length];
}

/** @param {string} word */
function mostTypos(word) {
  if (word.length >= 9) return 2;
  return word.length >= 5 ? 1 : 0;
}

/** @param {string} word */
function parents(word) {
  if (!isRuleNumber(word)) return [];
  const [section, digits] = word.split(".");
  const nearer = [...digits].map((_, n) => `${section}.${digits.slice(0, n)}`).slice(1).reverse();
  return [...nearer, `${section}.0`, section].filter((each) => each !== word);
}

/**
 * Gives the function that looks a query up.
 * @param {Index} index
 */
export function searchOf(index) {
  const book = {
    ...index, stems: mapOf(index.stems), weights: mapOf(index.weights), subjects: mapOf(index.subjects), synonyms: mapOf(index.synonyms), spellings: mapOf(index.spellings),
  };
  /** @param {string} text */
  const words = (text) => text.replaceAll("½", " ").normalize("NFKD").toLowerCase().replace(/[a-z]+n['’]t/g, "not").replace(/[\u0300-\u036f]/g, "")
    .match(/[a-z]{1,2}\d+\.\d+|[a-z0-9]+/g)?.map((word) => book.spellings.get(word) ?? word) ?? [];
  /** @param {string} word */
  const isFiller = (word) => book.filler.includes(word);
  /** @type {(key: string, n: number) => number} */
  const weight = (key, n) => book.weights.get(key)?.[n] ?? 0;

  /** @type {(word: string) => string} */
  function stem(word) {
    if (word.endsWith("eer")) return word;
    const ending = book.endings.find((each) => word.endsWith(each) && word.length - each.length >= 3);
    return ending ? stem(word.slice(0, -ending.length)) : word.replace(/([a-z]{2})([bdgmnprt])\2$/, "$1$2");
  }

  /** @param {string} word */
  const meanings = (word) => [stem(word), ...(book.synonyms.get(stem(word)) ?? [])].filter((each) => book.weights.has(each));

  /** @type {(word: string, isLast: boolean) => Match} */
  function match(word, isLast) {
    const meaning = (/** @type {string[]} */ stems, rest = {}) => ({ word, stems, known: true, guess: "", ...rest });
    if (meanings(word).length) return meaning(meanings(word));
    if (isRuleNumber(word)) return meaning(parents(word).filter((each) => book.weights.has(each)).slice(0, 1), { known: false });
    if (isDigits(word)) return meaning([]);
    const vocabulary = [...book.stems.keys()];
    const begun = isLast ? vocabulary.filter((known) => known.startsWith(word)) : [];
    if (begun.length) return meaning([...new Set(begun.flatMap(meanings))].sort());
    const near = vocabulary.filter((known) => known[0] === word[0] && Math.abs(known.length - word.length) < 3).sort();
    const uses = (/** @type {string} */ known) => Object.keys(book.weights.get(stem(known)) ?? {}).length;
    for (let allowed = 1; allowed <= mostTypos(word); allowed++) {
      const [commonest] = near.filter((known) => editDistance(word, known) <= allowed).sort((a, b) => uses(b) - uses(a));
      if (commonest) return meaning(meanings(commonest), { guess: commonest });
    }
    return meaning([], { known: false });
  }

  /** @param {string} query */
  function matchesOf(query) {
    const every = words(query);
    const names = every.filter((word) => isFiller(word) && book.subjects.has(word));
    const capitals = /[a-z]/.test(query) ? (query.match(/[A-Z]+/g) ?? []).map((each) => each.toLowerCase()) : [];
    const tells = (/** @type {string} */ word) => !isFiller(word) && !/^\d\d?$/.test(word);
    const telling = every.filter((word) => tells(word) || (names.includes(word) && capitals.includes(word)));
    if (every.length === 1 && !telling.length && !names.length) {
      return [match(every[0], true)].filter(({ stems, guess }) => stems.length && !guess);
    }
    return (telling.length ? telling : names).map((word) => match(word, word === every.at(-1)));
  }

  /** @type {(query: string, matches: Match[]) => string[]} */
  function phrasesOf(query, matches) {
    const every = words(query);
    const meant = [every, every.filter((word) => !isFiller(word))].map((run) => run.map((word) => [stem(word), ...meanings(word)]));
    meant.push(matches.map(({ stems }) => stems));
    return [
      ...meant.flatMap(pairwise).flatMap(([one, other]) => one.flatMap((a) => other.map((b) => [a, b]))),
      ...every.filter(isDigits).map((word) => [word]),
      ["=", ...every.map(stem)],
    ].map((stems) => stems.join(" "));
  }

  /** @type {(n: number, asked: string[][], phrases: string[]) => { has: number, about: number }} */
  function fit(n, asked, phrases) {
    const paired = phrases.filter((phrase) => weight(phrase, n)).flatMap((phrase) => phrase.split(" "));
    const count = (/** @type {(key: string) => unknown} */ test) => asked.filter((keys) => keys.some(test)).length;
    return { has: count((key) => weight(key, n)), about: count((key) => paired.includes(key) || book.subjects.get(key)?.includes(n)) };
  }

  /** @type {(n: number, asked: string[][], phrases: string[]) => boolean} */
  function isWeak(n, asked, phrases) {
    const { has, about } = fit(n, asked, phrases);
    return !(about >= 3 || (about >= 1 && 3 * has >= 2 * asked.length));
  }

  /** @type {(asked: string[][], phrases: string[]) => number[]} */
  function scoresOf(asked, phrases) {
    const groups = distinct([...asked, ...phrases.map((phrase) => [phrase])]);
    return book.entries.map(({ kind }, n) => {
      const sum = groups.reduce((total, keys) => total + Math.max(...keys.map((key) => weight(key, n))), 0);
      if (!sum) return 0;
      const { has, about } = fit(n, asked, phrases);
      return sum * (1 + has) * Math.max(1, asked.length + 3 * (RULE_KINDS.includes(kind) ? asked.length : about));
    });
  }

  /**
   * The entry as it reads under these house rules, which a link may spell in its own way.
   * @param {Entry} entry
   * @param {string} house
   * @returns {Entry}
   */
  function inForce(entry, house) {
    const readings = house.toLowerCase().replace(/\s/g, "").split(",");
    const changes = Object.entries(book.wordings).filter(([reading]) => readings.includes(reading.toLowerCase()));
    const instead = new Map(changes.flatMap(([, texts]) => Object.entries(texts)));
    return { ...entry, passages: entry.passages.map(([anchor, text]) => [anchor, instead.get(text) ?? text]) };
  }

  /**
   * @param {string} typed
   * @param {string} house
   */
  return function find(typed, house) {
    const query = [...typed].slice(0, 200).join("");
    const matches = matchesOf(query);
    const phrases = phrasesOf(query, matches);
    const asked = distinct(matches.filter(({ word, stems }) => !isDigits(word) || stems.length)
      .map(({ word, stems }) => (stems.length ? stems : [word])));
    const scores = scoresOf(asked, phrases);
    const ranked = [...scores.keys()].filter((n) => scores[n]).sort((a, b) => scores[b] - scores[a]);
    const wanted = new Set(matches.flatMap(({ stems }) => stems));
    return {
      hits: ranked.slice(0, 8).map((n) => inForce(book.entries[n], house)),
      unknown: matches.filter(({ known }) => !known).map(({ word }) => word),
      guesses: Object.fromEntries(matches.filter(({ guess }) => guess).map(({ word, guess }) => [word, guess])),
      weak: ranked.length > 0 && isWeak(ranked[0], asked, phrases),
      /** The stem that a piece of text matches, if any. */
      matched: (/** @type {string} */ text) => words(text).flatMap((word) => [stem(word), ...parents(word)]).find((each) => wanted.has(each)),
    };
  };
}
