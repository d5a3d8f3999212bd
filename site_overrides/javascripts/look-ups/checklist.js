// Tests a checklist's answers, and names each check that fails.

import { _, ngettext, slotted } from "../messages.js";
import { element } from "../site.js";
import { run } from "./address.js";

export function start(panel) {
  const checks = [...panel.querySelectorAll("[data-needs]")];
  const verdict = panel.querySelector(".verdict");
  const invitation = verdict.textContent;
  const answerTo = (check) => check.querySelector(":checked")?.value;
  const fails = (check) => ![undefined, check.dataset.needs].includes(answerTo(check));

  function show() {
    const failing = checks.filter(fails);
    const left = checks.filter((check) => !answerTo(check)).length;
    for (const check of checks) check.classList.toggle("failing", fails(check));
    verdict.dataset.verdict = failing.length ? "no" : left ? "" : "yes";
    if (failing.length) say(_("No."), element("ul", {}, ...failing.map(reason)));
    else if (!left) say(_("Yes."), _("Every check is met."));
    else if (left === checks.length) verdict.textContent = invitation;
    else
      verdict.textContent = ngettext(
        "So far, so good: {count} still to answer.",
        "So far, so good: {count} still to answer.",
        left,
      );
  }

  const say = (answer, why) => verdict.replaceChildren(element("b", {}, answer), " ", why);

  function reason(check) {
    const rule = check.querySelector(".needs a").cloneNode(true);
    const needs = check.dataset.needs === "yes" ? _("This needs yes: see {rule}.") : _("This needs no: see {rule}.");
    return element("li", {}, check.querySelector(".question").textContent, " ", ...slotted(needs, { rule }), " ");
  }

  /** A letter to a check: y, n, or - for no answer yet. */
  function read(letters) {
    if (letters.length !== checks.length || /[^yn-]/.test(letters)) return false;
    checks.forEach((check, place) => {
      for (const radio of check.querySelectorAll("input")) radio.checked = radio.value[0] === letters[place];
    });
    return true;
  }

  run(panel, {
    readers: new Map([["answers", read]]),
    state: () =>
      checks.some(answerTo) ? [["answers", checks.map((each) => answerTo(each)?.[0] ?? "-").join("")]] : [],
    quote: () => (verdict.dataset.verdict ? verdict.textContent.trim() : ""),
    show,
    reset: () => read("-".repeat(checks.length)),
  });
}
