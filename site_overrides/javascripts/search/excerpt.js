// Cut a text down to the stretch that best matches a query, as pieces: plain, marked, plain, marked…

const LEAD_IN = 40;
const BETWEEN_ITEMS = /(?<=[^\p{Terminal_Punctuation}\n])\n+/gu;

/** `isWanted` is asked about each folded word. With no match, the stretch is the text's start. */
export function excerpt(lines, language, isWanted, length = Infinity) {
  const text = lines.trim().replace(BETWEEN_ITEMS, " · ");
  const words = language.locate(text);
  const marks = words.filter(([word]) => isWanted(language.fold(word)));
  const [from, to] = text.length > length ? bestStretch(text, words, marks, length) : [0, text.length];
  const pieces = [];
  let done = from;
  for (const { 0: word, index } of marks.filter((mark) => mark.index >= from && mark.index < to)) {
    pieces.push(text.slice(done, index), text.slice(index, index + word.length));
    done = index + word.length;
  }
  const rest = text.slice(done, to);
  pieces.push(to < text.length ? rest.replace(/[\s.,;:]{0,4}$/, "…") : rest);
  if (from) pieces[0] = `…${pieces[0]}`;
  return pieces;
}

function bestStretch(text, words, marks, length) {
  const variety = (from) =>
    new Set(
      marks.filter(({ index }) => index >= from && index < from + length - LEAD_IN).map(([word]) => word),
    ).size;
  const starts = [0, ...marks.slice(0, 50).map(({ index }) => Math.max(0, index - LEAD_IN))];
  const best = starts.reduce((a, b) => (variety(b) > variety(a) ? b : a));
  const wordAt = (place) => words.find(({ index }) => index >= place)?.index ?? text.length;
  return [best && wordAt(best), wordAt(best + length)];
}
