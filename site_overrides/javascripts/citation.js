// A citation in each format. An author's words must stay words in the chat or forum that they are pasted into.

// Discord shows a backslash in a link's text, or in an address, as it stands.
const ADDRESS = /(https?:\/\/[\w./#?=&%~+-]+)/;
const UNFIT_FOR_A_LINK = /[\\[\]]|<\S|&#?\w+;|:\/\/|([`*_~|]).*\1/;

const markdown = (text) =>
  text
    .split(ADDRESS)
    .map((piece, at) => (at % 2 ? piece : piece.replace(/[\\`*_~|<>[\]]|&(?=#?\w+;)/g, "\\$&")))
    .join("")
    .replace(/^[#+-]|(?<=^\d+)[.)](?= )/, "\\$&");

/** A title that would need escaping stands before its link, where escapes work everywhere. */
const markdownLink = (title, url) => (UNFIT_FOR_A_LINK.test(title) ? `${markdown(title)} ${url}` : `[${title}](${url})`);

// BBCode has no escape, so square brackets give way to their full-width twins.
const bbcode = (text) => text.replaceAll("[", "［").replaceAll("]", "］");

export const FORMATS = {
  Link: ({ url }) => url,
  Markdown: ({ url, title, quote }) => `${markdownLink(title, url)}\n> ${markdown(quote)}`,
  BBCode: ({ url, title, quote }) => `[url=${url}]${bbcode(title)}[/url]\n[quote]${bbcode(quote)}[/quote]`,
};
