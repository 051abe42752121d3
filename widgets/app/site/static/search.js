// Search, with no kernel. `find` follows rulekit/book/finding.py step for step, over the index that Python built.
const search = (() => {
  const pairwise = (items) => items.slice(1).map((item, n) => [items[n], item]);
  const words = (text) => text.replaceAll("½", " ").normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "")
    .match(/[a-z]{1,2}\d+\.\d+|[a-z0-9]+/g) ?? [];
  const isRuleNumber = (word) => /^[a-z]{1,2}\d+\.\d+$/.test(word);
  const isDigits = (word) => /^\d+$/.test(word);
  const isFiller = (word) => book.filler.includes(word);
  const distinct = (lists) => [...new Map(lists.map((list) => [list.join(), list])).values()];
  const weight = (key, n) => book.weights.get(key)?.[n] ?? 0;
  let book, loading;

  const load = () => (loading ??= new Promise((onload, fail) => {
    const onerror = () => fail((loading = undefined));
    document.head.append(element("script", { src: site.search, onload, onerror }));
  }).then(() => {
    book = { ...Rulebook.searchIndex };
    // As maps, so that a word such as "constructor" finds nothing inherited.
    for (const part of ["stems", "weights", "subjects"]) book[part] = new Map(Object.entries(book[part]));
  }));

  function stem(word) {
    const ending = book.endings.find((each) => word.endsWith(each) && word.length - each.length >= 3);
    return book.stems.get(word) ?? (ending ? word.slice(0, -ending.length) : word);
  }

  function typos(a, b) {
    const rows = [[...Array(b.length + 1).keys()]];
    for (let i = 1; i <= a.length; i++) {
      rows.push([i]);
      for (let j = 1; j <= b.length; j++) {
        const best = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
        const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        rows[i].push(swapped ? Math.min(best, rows[i - 2][j - 2] + 1) : best);
      }
    }
    return rows.at(-1).at(-1);
  }

  function parents(word) {
    if (!isRuleNumber(word)) return [];
    const [section, digits] = word.split(".");
    const nearer = [...digits].map((_, n) => `${section}.${digits.slice(0, n)}`).slice(1).reverse();
    return [...nearer, `${section}.0`, section].filter((each) => each !== word);
  }

  function match(word, isLast) {
    const meaning = (stems, rest) => ({ word, stems, known: true, guess: "", ...rest });
    if (book.weights.has(stem(word))) return meaning([stem(word)]);
    if (isRuleNumber(word)) return meaning(parents(word).filter((each) => book.weights.has(each)).slice(0, 1), { known: false });
    if (isDigits(word)) return meaning([]);
    const vocabulary = [...book.stems.keys()];
    const begun = isLast ? vocabulary.filter((known) => known.startsWith(word)) : [];
    if (begun.length) return meaning([...new Set(begun.map(stem))].sort());
    const near = vocabulary.filter((known) => known[0] === word[0] && Math.abs(known.length - word.length) < 3).sort();
    const uses = (known) => Object.keys(book.weights.get(stem(known))).length;
    for (let allowed = 1; allowed <= Number(word.length >= 5) + Number(word.length >= 9); allowed++) {
      const [commonest] = near.filter((known) => typos(word, known) <= allowed).sort((a, b) => uses(b) - uses(a));
      if (commonest) return meaning([stem(commonest)], { guess: commonest });
    }
    return meaning([], { known: false });
  }

  function matchesOf(query) {
    const every = words(query);
    const names = every.filter((word) => isFiller(word) && book.subjects.has(word));
    const capitals = /[a-z]/.test(query) ? (query.match(/[A-Z]+/g) ?? []).map((each) => each.toLowerCase()) : [];
    const tells = (word) => !isFiller(word) && !/^\d\d?$/.test(word);
    const telling = every.filter((word) => tells(word) || (names.includes(word) && capitals.includes(word)));
    if (every.length === 1 && !telling.length && !names.length) {
      return [match(every[0], true)].filter(({ stems, guess }) => stems.length && !guess);
    }
    return (telling.length ? telling : names).map((word) => match(word, word === every.at(-1)));
  }

  function phrasesOf(query, matches) {
    const every = words(query);
    return [
      ...[every, every.filter((word) => !isFiller(word))].flatMap((run) => pairwise(run.map(stem))),
      ["=", ...every.map(stem)],
      ...pairwise(matches).flatMap(([one, other]) => one.stems.flatMap((a) => other.stems.map((b) => [a, b]))),
    ].map((stems) => stems.join(" "));
  }

  function isWeak(n, matches, phrases) {
    const paired = phrases.filter((phrase) => weight(phrase, n)).flatMap((phrase) => phrase.split(" "));
    const asked = distinct(matches.filter(({ word, stems }) => !isDigits(word) || stems.length)
      .map(({ word, stems }) => (stems.length ? stems : [word])));
    const count = (test) => asked.filter((keys) => keys.some(test)).length;
    const has = count((key) => weight(key, n));
    const about = count((key) => paired.includes(key) || book.subjects.get(key)?.includes(n));
    return !(about >= 3 || (about >= 1 && 3 * has >= 2 * asked.length));
  }

  async function find(typed) {
    await load();
    const query = [...typed].slice(0, 200).join("");
    const matches = matchesOf(query);
    const phrases = phrasesOf(query, matches);
    const groups = distinct([...matches.map(({ stems }) => stems), ...phrases.map((phrase) => [phrase])]);
    const scores = book.entries.map((_, n) => groups.reduce((sum, keys) => sum + Math.max(0, ...keys.map((key) => weight(key, n))), 0));
    const ranked = [...scores.keys()].filter((n) => scores[n]).sort((a, b) => scores[b] - scores[a]);
    const wanted = new Set(matches.flatMap(({ stems }) => stems));
    return {
      hits: ranked.slice(0, 8).map((n) => book.entries[n]),
      unknown: matches.filter(({ known }) => !known).map(({ word }) => word),
      guesses: Object.fromEntries(matches.filter(({ guess }) => guess).map(({ word, guess }) => [word, guess])),
      weak: ranked.length > 0 && isWeak(ranked[0], matches, phrases),
      /** The stem that a piece of text matches, if any. */
      matched: (text) => words(text).flatMap((word) => [stem(word), ...parents(word)]).find((each) => wanted.has(each)),
    };
  }

  return { load, find, isRuleNumber };
})();
Rulebook.search = search;
