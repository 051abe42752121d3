// How far the reader has got in each quiz that has an end: a worksheet, or a chapter's check.
const quizPlaces = (() => {
  const [VERSION, MOST] = [1, 20];
  const isScore = ({ at, right }) => [at, right].every(Number.isInteger) && right >= 0 && right <= at;

  /** The latest first. Null if a newer release wrote them, and then they are left alone. */
  function read() {
    try {
      const { version, places } = JSON.parse(storage.read("quizzes"));
      return version > VERSION ? null : places.filter((place) => typeof place.name === "string" && isScore(place));
    } catch { return []; }
  }

  return {
    all: () => read() ?? [],
    /** A score with nothing answered forgets the place. */
    keep(name, place) {
      const others = read()?.filter((each) => each.name !== name);
      if (!others) return;
      const places = (place.at ? [{ name, ...place }, ...others] : others).slice(0, MOST);
      storage.write("quizzes", JSON.stringify({ version: VERSION, places }));
    },
    forget: () => storage.write("quizzes", null),
  };
})();
