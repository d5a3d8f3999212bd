// Starts each calculator, total, roll table, comparison and checklist. The code for a kind is fetched once one of
// them is nearly in view, or at once if any may have been set by a link or on an earlier visit.

import { fireInput } from "./site.js";

const KINDS = {
  "[data-calculator]": () => import("./look-ups/calculator.js"),
  "[data-totals]": () => import("./look-ups/totals.js"),
  "[data-roll]": () => import("./look-ups/roll.js"),
  "[data-comparison]": () => import("./look-ups/comparison.js"),
  "[data-checklist]": () => import("./look-ups/checklist.js"),
};

function maySet() {
  try {
    return location.search || Object.keys(sessionStorage).some((key) => key.startsWith("rulebinder-look-up"));
  } catch {
    return true;
  }
}

/** What a reader does before the code arrives is undone, and then done again for it to see. */
function startWhenWanted(panels, load) {
  const early = [];
  const listening = new AbortController();
  const nearness = new IntersectionObserver((all) => all.some((each) => each.isIntersecting) && begin(), {
    rootMargin: "50%",
  });
  let loading;

  function begin() {
    loading ??= load().then(({ start }) => {
      listening.abort();
      nearness.disconnect();
      for (const panel of panels) {
        if (panel.classList.contains("early")) restoreDefaults(panel);
        panel.classList.remove("early");
        start(panel);
      }
      for (const again of early) again();
    });
  }

  function changed({ target, currentTarget: panel }) {
    const { value, checked } = target;
    early.push(() => fireInput(Object.assign(target, { value, checked })));
    panel.classList.add("early");
    panel.removeAttribute("aria-busy");
    begin();
  }

  function pressed({ target }) {
    const button = target.closest("button:not(.cite)");
    if (button) early.push(() => button.click());
    begin();
  }

  const now = maySet();
  for (const panel of panels) {
    panel.addEventListener("input", changed, { signal: listening.signal });
    panel.addEventListener("click", pressed, { signal: listening.signal });
    if (!now) panel.setAttribute("aria-busy", false);
    nearness.observe(panel);
  }
  if (now) begin();
}

function restoreDefaults(panel) {
  for (const each of panel.querySelectorAll("input"))
    Object.assign(each, { checked: each.defaultChecked, value: each.defaultValue });
  for (const each of panel.querySelectorAll("option")) each.selected = each.defaultSelected;
}

for (const [selector, load] of Object.entries(KINDS)) {
  const panels = document.querySelectorAll(selector);
  if (panels.length) startWhenWanted(panels, load);
}
