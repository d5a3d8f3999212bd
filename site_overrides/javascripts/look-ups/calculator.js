// A calculator's controls. The page comes with the figures of the starting case, so the code that shows any other
// is fetched only when the reader makes for it. Until a case's own figures are ready, none is shown.

import { _ } from "../messages.js";
import { element, fireInput, root } from "../site.js";
import { run } from "./address.js";
import { Setting } from "./setting.js";
import { startSteppers } from "./steppers.js";

// A worker mostly answers within this time, which is too short to read in. To blank the page first would delay it.
const WORKER_MS = 50;
const SUPERSEDED = new Error("Another case has been set.");

const openSource = async ({ plan, grid, partSize }) =>
  plan
    ? (await import("../live/source.js")).liveSource(new URL(plan, root).href)
    : (await import("../odds/grid.js")).gridAt(grid, partSize);

export function start(panel) {
  const odds = JSON.parse(panel.dataset.about);
  const settings = [];
  for (const each of panel.querySelectorAll("[data-input]")) settings.push(new Setting(each, settings));
  const views = new Map([...panel.querySelectorAll("[data-view]")].map((box) => [box.dataset.view, box]));
  const [answer, controls] = [".answer", ".settings"].map((each) => panel.querySelector(each));
  const folds = [...panel.querySelectorAll(".on-demand")];
  const built = answer.cloneNode(true);
  const placesNow = () => Object.fromEntries(settings.map(({ input, place }) => [input.name, place]));
  const startingPlaces = placesNow();
  let loading, display, drawn, says, asking, expired, afterSaying, steadying;

  const viewsOn = () => [...views].filter(([, box]) => box.checked).map(([name]) => name);

  /** A worker tries the starting case, which leaves it and the wording warm for the reader's own. */
  function load() {
    return (loading ??= Promise.all([import("../odds/display.js"), openSource(odds)]).then(
      ([{ Display }, source]) => {
        display = new Display(panel, odds, settings.map(({ input }) => input), source);
        if (odds.plan) display.answer(startingPlaces, {});
      },
      () => (loading = undefined),
    ));
  }

  /** The controls lie below the answer, and must stay under the reader's thumb if it grows by the next paint. */
  function steady() {
    const [top, height] = [controls.getBoundingClientRect().top, answer.offsetHeight];
    if (!answer.querySelector(".fraction")) answer.style.minHeight = height ? `${height}px` : "";
    steadying = requestAnimationFrame(() => {
      steadying = undefined;
      if (answer.offsetHeight === height || !panel.matches(":focus-within, :hover")) return;
      scrollBy({ top: controls.getBoundingClientRect().top - top, behavior: "instant" });
    });
  }

  function say({ parts, fault, sentence, asBuilt }) {
    if (!steadying) steady();
    answer.replaceChildren(
      ...(parts ?? [element("p", { class: fault ? "says fault" : "says waiting" }, fault ?? _("Working it out…"))]),
    );
    [says, expired] = [sentence, undefined];
    panel.classList.toggle("faulty", Boolean(fault));
    panel.classList.toggle("moved", !asBuilt);
    if (!parts || !drawn) hideTables();
    if (afterSaying) setTimeout(afterSaying);
  }

  function hideTables() {
    for (const part of panel.querySelectorAll("[data-shows]")) part.toggleAttribute("data-stale", true);
  }

  /** The old figures are taken away before they can be read as the new case's, unless that comes first. */
  function expire() {
    says = undefined;
    for (const figure of panel.querySelectorAll(":is(.answer, [data-shows]) [data-exact]")) delete figure.dataset.exact;
    if (expired) return;
    const blank = (expired = () => expired === blank && say({}));
    if (odds.plan && display) setTimeout(blank, WORKER_MS);
    else requestAnimationFrame(blank);
  }

  async function show() {
    asking?.abort(SUPERSEDED);
    const { signal } = (asking = new AbortController());
    const asBuilt =
      !drawn && !viewsOn().length && settings.every((each) => each.untouched) && !folds.some(({ open }) => open);
    const fault = settings.map((each) => each.fault).find(Boolean);
    panel.setAttribute("aria-busy", !asBuilt && !fault);
    if (fault) return say({ fault });
    if (asBuilt)
      return say({ parts: [...built.cloneNode(true).children], sentence: built.querySelector(".says").textContent, asBuilt });

    const places = placesNow();
    const chosen = { atLeast: viewsOn().includes("at-least"), fractions: viewsOn().includes("as-fractions") };
    const ask = () => display?.answer(places, chosen, signal);
    const answering = display ? ask() : load().then(ask);
    expire();
    const found = (await answering) ?? {
      fault: _("These odds could not be loaded. Check your connection, then reload."),
    };
    if (signal.aborted) return;
    say(found);
    if (!drawn && !found.fault) for (const fold of panel.querySelectorAll(".by-reading")) fold.open = true;
    drawn ||= !found.fault;
    // The answer is painted first, since drawing the chart and tables takes several times as long.
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (signal.aborted) return;
    hideTables();
    if (!found.fault) await display.tables(places, chosen, signal);
    if (!signal.aborted) panel.setAttribute("aria-busy", false);
  }

  for (const sign of ["pointerover", "focusin"]) panel.addEventListener(sign, load);
  const holder = panel.closest("details") ?? panel;
  const ifOpenedByHand = () => holder.open !== false && holder.matches(":focus-within, :hover") && load();
  holder.addEventListener("toggle", ifOpenedByHand);
  ifOpenedByHand();
  for (const fold of folds) fold.addEventListener("toggle", () => drawn || show());
  for (const button of panel.querySelectorAll("[data-swap]")) {
    const names = [button.dataset.swap, button.closest("[data-input]").dataset.input];
    const [one, other] = names.map((name) => settings.find(({ input }) => input.name === name));
    button.addEventListener("click", () => {
      one.swapWith(other);
      fireInput(controls);
    });
  }
  startSteppers(panel);
  document.documentElement.classList.remove("linked");
  run(panel, {
    readers: new Map([...settings.flatMap((each) => each.readers), ...[...views].map(viewReader)]),
    state: () => [...settings.flatMap((each) => each.state), ...viewsOn().map((name) => [name, "yes"])],
    quote: () => `${says ?? ""} ${settings.map((each) => each.inWords).join("; ")}.`.trim(),
    // To rewrite the address takes about as long as to answer, so it comes second where it could hold a worker up.
    show() {
      show();
      return odds.plan && expired && new Promise((said) => (afterSaying = said));
    },
    reset: () => settings.forEach((each) => each.reset()),
  });
}

function viewReader([name, box]) {
  const read = (text) => {
    if (text === "yes") box.checked = true;
    return text === "yes" || text === "no";
  };
  return [name, read];
}
