// A citation in each format. An author's words must stay words in the chat or forum that they are pasted into.

const markdown = (text) =>
  text.replace(/[\\`*_~|<>[\]]|^[#+-]|&(?=#?\w+;)/g, "\\$&").replace(/^(\d+)([.)] )/, "$1\\$2");

// BBCode has no escape, so square brackets give way to their full-width twins.
const bbcode = (text) => text.replaceAll("[", "［").replaceAll("]", "］");

export const FORMATS = {
  Link: ({ url }) => url,
  Markdown: ({ url, title, quote }) => `[${markdown(title)}](${url})\n> ${markdown(quote)}`,
  BBCode: ({ url, title, quote }) => `[url=${url}]${bbcode(title)}[/url]\n[quote]${bbcode(quote)}[/quote]`,
};
