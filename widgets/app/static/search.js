// Search, with no kernel. `find` follows rulekit/book/finding.py step for step, over the index that Python built.
Rulebook.search = (() => {
  const { site, element } = Rulebook;
  const pairwise = (items) => items.slice(1).map((item, n) => [items[n], item]);
  const words = (text) => text.replaceAll("½", " ").normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").match(/[a-z0-9]+/g) ?? [];
  let book, loading;

  const load = () => (loading ??= new Promise((onload, fail) => {
    const onerror = () => fail((loading = undefined));
    document.head.append(element("script", { src: site.search, onload, onerror }));
  }).then(() => {
    const { stems, weights } = Rulebook.searchIndex;
    book = { ...Rulebook.searchIndex, stems: new Map(Object.entries(stems)), weights: new Map(Object.entries(weights)) };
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
        const best = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]));
        const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        rows[i].push(swapped ? Math.min(best, rows[i - 2][j - 2] + 1) : best);
      }
    }
    return rows.at(-1).at(-1);
  }

  function meanings(word, isLast) {
    if (book.weights.has(stem(word))) return [stem(word)];
    const stemsOf = (test) => [...new Set([...book.stems].filter(([known]) => test(known)).map(([, each]) => each))].sort();
    let stems = isLast ? stemsOf((known) => known.startsWith(word)) : [];
    for (let allowed = 1; !stems.length && allowed <= (word.length >= 5) + (word.length >= 9); allowed++) {
      stems = stemsOf((known) => known[0] === word[0] && Math.abs(known.length - word.length) < 3 && typos(word, known) <= allowed);
    }
    return stems;
  }

  async function find(query) {
    await load();
    const every = words(query.slice(0, 200));
    const telling = every.filter((word) => !book.filler.includes(word) && !/^\d\d?$/.test(word));
    const matches = (telling.length ? telling : every).map((word) => ({ word, stems: meanings(word, word === every.at(-1)) }));
    const pairs = pairwise(matches).flatMap(([first, second]) => first.stems.flatMap((a) => second.stems.map((b) => `${a} ${b}`)));
    for (const run of [every, every.filter((word) => !book.filler.includes(word))]) {
      pairs.push(...pairwise(run.map(stem)).map((pair) => pair.join(" ")));
    }
    const groups = [...new Set([...matches.map(({ stems }) => stems.join()), ...pairs])].map((keys) => keys.split(","));
    const score = (n) => groups.reduce((sum, keys) => sum + Math.max(0, ...keys.map((key) => book.weights.get(key)?.[n] ?? 0)), 0);
    return {
      hits: book.entries.map((entry, n) => [score(n), entry]).filter(([points]) => points)
        .sort(([a], [b]) => b - a).slice(0, 8).map(([, entry]) => entry),
      unknown: matches.filter(({ word, stems }) => !stems.length && !/^\d+$/.test(word)).map(({ word }) => word),
      /** The stem that a piece of text matches, if any. */
      matched: (text) => words(text).map(stem).find((each) => matches.some(({ stems }) => stems.includes(each))),
    };
  }

  return { load, find };
})();
