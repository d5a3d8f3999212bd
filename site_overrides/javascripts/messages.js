// Our words in the page's language. Its head loads them; an English page needs none.

const translations = globalThis.rulebinderMessages ?? {};
export const language = document.documentElement.lang;
/** For numbers and lists, as Python chooses. A language that the browser does not know must not become the reader's. */
export const locales = [language === "en" ? "en-GB" : language, "en-GB"];
export const formatNumber = (number, options) =>
  number.toLocaleString(locales, { numberingSystem: "latn", useGrouping: "always", ...options });

/** A message in pieces, for slots that hold elements. */
export const slotted = (text, slots) =>
  text.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? (slots[piece] ?? `{${piece}}`) : piece));

const filled = (text, slots = {}) => slotted(text, slots).join("");

export const _ = (message, slots) => filled(translations[message]?.other ?? message, slots);

export const pgettext = (context, message, slots) =>
  filled(translations[`${context}|${message}`]?.other ?? message, slots);

export function ngettext(one, many, count, slots) {
  const forms = translations[one];
  const text = forms ? (forms[new Intl.PluralRules(locales).select(count)] ?? forms.other) : count === 1 ? one : many;
  return filled(text, { count: formatNumber(count), ...slots });
}

export const labelled = (label, value) => _("{label}: {value}", { label, value });

/** "a, b and c", or with the type "disjunction", "a, b or c". */
export const formatList = (items, type) => new Intl.ListFormat(locales, { type }).format(items);
