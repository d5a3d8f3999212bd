// A box that picks from a long list as one types. The list itself stays on the page, unseen, and holds the choice.

import { _ } from "../messages.js";
import { element, fireInput } from "../site.js";

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
const wordsOf = (text) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const touch = matchMedia("(pointer: coarse)");
let made = 0;

/** Those that hold every word typed: a whole name first, then names and words that start so. */
function matches(options, typed) {
  const asked = wordsOf(typed);
  const rank = ({ text }) => {
    const words = wordsOf(text);
    if (!asked.every((each) => words.join("").includes(each))) return -1;
    if (words.join(" ").startsWith(asked.join(" "))) return words.join(" ") === asked.join(" ") ? 0 : 1;
    return asked.every((each) => words.some((word) => word.startsWith(each))) ? 2 : 3;
  };
  const ranked = options.map((option) => [rank(option), option]).filter(([place]) => place >= 0);
  return ranked.sort(([a], [b]) => a - b).map(([, option]) => option);
}

/** Gives a function to call when the list's choice has been changed by other means. */
export function chooseByTyping(list) {
  const id = `_choices-${++made}`;
  const label = list.getAttribute("aria-label");
  const box = element("input", {
    class: "field",
    role: "combobox",
    "aria-label": label,
    "aria-controls": id,
    "aria-autocomplete": "list",
  });
  const menu = element("ul", { id, role: "listbox", "aria-label": label, tabindex: "-1" });
  for (const name of ["autocomplete", "autocapitalize", "autocorrect"]) box.setAttribute(name, "off");
  box.spellcheck = false;
  let found = [];
  let active = -1;

  function close() {
    box.value = box.placeholder = list.selectedOptions[0]?.text ?? "";
    box.setAttribute("aria-expanded", false);
    box.removeAttribute("aria-activedescendant");
    menu.hidden = true;
  }

  function open(typed) {
    box.value = typed;
    found = matches([...list.options], typed);
    const items = found.map(({ text }, place) => element("li", { id: `${id}-${place}`, role: "option" }, text));
    menu.replaceChildren(
      ...(items.length
        ? items
        : [element("li", { role: "option", "aria-disabled": true }, _("Nothing has that name."))]),
    );
    box.setAttribute("aria-expanded", true);
    menu.hidden = false;
    point(typed ? 0 : found.indexOf(list.selectedOptions[0]));
  }

  function point(place) {
    menu.children[active]?.removeAttribute("aria-selected");
    active = Math.min(Math.max(place, 0), found.length - 1);
    const item = menu.children[active];
    if (!item) return box.removeAttribute("aria-activedescendant");
    item.setAttribute("aria-selected", true);
    box.setAttribute("aria-activedescendant", item.id);
    menu.scrollTop = item.offsetTop - item.offsetHeight * 2;
  }

  function choose(option) {
    if (!option) return;
    option.selected = true;
    close();
    fireInput(list);
    // This puts a phone's keyboard away, so that the answer can be seen.
    if (touch.matches) box.blur();
    else box.select();
  }

  box.addEventListener("click", () => {
    if (menu.hidden) open("");
    if (touch.matches) box.scrollIntoView(); // Or the keyboard would cover the list.
  });
  box.addEventListener("focus", () => box.select());
  box.addEventListener("blur", () => (!menu.hidden && box.value && found.length === 1 ? choose(found[0]) : close()));
  box.addEventListener("input", (event) => {
    event.stopPropagation();
    open(box.value);
  });
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && menu.hidden) open("");
    else if (step) point(active + step);
    else if (event.key === "Enter" && !menu.hidden) choose(found[active]);
    else if (event.key === "Escape" && !menu.hidden) close();
    else return;
    event.preventDefault();
  });
  menu.addEventListener("mousedown", (event) => event.preventDefault());
  menu.addEventListener("click", ({ target }) => choose(found[[...menu.children].indexOf(target)]));

  const focused = document.activeElement === list;
  list.hidden = true;
  list.removeAttribute("aria-label");
  list.after(element("span", { class: "typed-choice" }, box, menu));
  close();
  if (focused) box.focus();
  return close;
}
