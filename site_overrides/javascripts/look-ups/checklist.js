// Tests a checklist's answers, and names each check that fails.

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
    if (failing.length) verdict.replaceChildren(element("b", {}, "No."), " ", element("ul", {}, ...failing.map(reason)));
    else if (!left) verdict.replaceChildren(element("b", {}, "Yes."), " Every check is met.");
    else verdict.textContent = left < checks.length ? `So far, so good: ${left} still to answer.` : invitation;
  }

  function reason(check) {
    const question = check.querySelector(".question").textContent;
    const link = check.querySelector(".needs a").cloneNode(true);
    return element("li", {}, `${question} This needs ${check.dataset.needs}: see `, link, ". ");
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
    state: () => (checks.some(answerTo) ? [["answers", checks.map((each) => answerTo(each)?.[0] ?? "-").join("")]] : []),
    quote: () => (verdict.dataset.verdict ? verdict.textContent.trim() : ""),
    show,
    reset: () => read("-".repeat(checks.length)),
  });
}
