// The lines of tests/daily/hashes.cpp, worked out through the package. It runs in Node and in a browser.
const wrap = (number) => BigInt.asUintN(64, number);

function scramble(number) {
  const once = wrap((number ^ (number >> 30n)) * 0xbf58476d1ce4e5b9n);
  const twice = wrap((once ^ (once >> 27n)) * 0x94d049bb133111ebn);
  return twice ^ (twice >> 31n);
}

function describe(level) {
  const parts = level.answer.words.flatMap(({ word, cells, tiles }) => [
    word,
    ...cells.map(String),
    ...tiles,
  ]);
  return [level.text + level.grade.effort, ...parts, ...level.bonusWords].join(" ");
}

/** The pinned line, with the hash that this build gives for its request. */
export async function remake(wordcover, line) {
  if (line.startsWith("generator version")) return `generator version ${wordcover.generatorVersion}`;
  const [kind, language, difficulty, , seed, , count, pinned, ...further] = line.split(" ");
  const levels = await wordcover.generateMany({
    kind,
    language,
    difficulty: difficulty === "any" ? undefined : difficulty,
    seed: BigInt(seed),
    count: Number(count),
    ...JSON.parse(further.join(" ") || "{}"),
  });
  let hash = 0n;
  for (const byte of new TextEncoder().encode(levels.map(describe).join(""))) {
    hash = scramble(scramble(wrap(hash + 0x9e3779b97f4a7c15n)) ^ BigInt(byte));
  }
  return line.replace(pinned, hash.toString(16));
}
