// Starts each calculator, total, roll table and checklist, fetching only the code that this page needs.

const KINDS = {
  "[data-calculator]": () => import("./look-ups/calculator.js"),
  "[data-totals]": () => import("./look-ups/totals.js"),
  "[data-roll]": () => import("./look-ups/roll.js"),
  "[data-checklist]": () => import("./look-ups/checklist.js"),
};

for (const [selector, load] of Object.entries(KINDS)) {
  const found = document.querySelectorAll(selector);
  if (found.length) load().then(({ start }) => found.forEach((each) => start(each)));
}
