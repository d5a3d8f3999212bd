// A calculator's controls. The page comes with the figures of the starting case, so the code that shows any other
// is fetched at the first change. Until a case's own figures are ready, none is shown.

import { _ } from "../messages.js";
import { element, fireInput } from "../site.js";
import { run } from "./address.js";
import { Setting } from "./setting.js";
import { startSteppers } from "./steppers.js";

export function start(panel) {
  const odds = JSON.parse(panel.dataset.about);
  const settings = [];
  for (const holder of panel.querySelectorAll("[data-input]")) settings.push(new Setting(holder, settings));
  const views = new Map([...panel.querySelectorAll("[data-view]")].map((box) => [box.dataset.view, box]));
  const [answer, controls] = [".answer", ".settings"].map((each) => panel.querySelector(each));
  const folds = [...panel.querySelectorAll(".on-demand")];
  const starting = { parts: [...answer.children], says: answer.querySelector(".says").textContent };
  let display;
  let says;
  let asking;
  let blanking;

  const viewsOn = () => [...views].filter(([, box]) => box.checked).map(([name]) => name);

  /** The controls lie below the answer, and must stay under the reader's thumb as it grows. */
  function say(found) {
    cancelAnimationFrame(blanking);
    const [top, height] = [controls.getBoundingClientRect().top, answer.offsetHeight];
    if (!answer.querySelector(".fraction")) answer.style.minHeight = height ? `${height}px` : "";
    answer.replaceChildren(
      ...(found.parts ?? [
        element("p", { class: found.fault ? "says fault" : "says waiting" }, found.fault ?? _("Working it out…")),
      ]),
    );
    says = found.says;
    if (panel.matches(":focus-within, :hover"))
      scrollBy({ top: controls.getBoundingClientRect().top - top, behavior: "instant" });
  }

  async function show() {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    const asBuilt =
      !display && !viewsOn().length && settings.every((each) => each.untouched) && !folds.some(({ open }) => open);
    panel.classList.toggle("moved", !asBuilt);
    for (const part of panel.querySelectorAll("[data-shows]")) part.classList.add("stale");
    for (const cell of panel.querySelectorAll("[data-shows] [data-exact]")) delete cell.dataset.exact;
    const fault = settings.map((each) => each.fault).find(Boolean);
    const settled = asBuilt ? starting : fault && { fault };
    panel.setAttribute("aria-busy", !settled);
    if (settled) return say(settled);
    // The old answer need only be gone by the next paint. Until then the new one is under way, and may be ready.
    says = undefined;
    cancelAnimationFrame(blanking);
    blanking = requestAnimationFrame(() => say({}));

    const places = Object.fromEntries(settings.map(({ input, place }) => [input.name, place]));
    const chosen = { atLeast: viewsOn().includes("at-least"), fractions: viewsOn().includes("as-fractions") };
    const loaded = display ? undefined : await import("../odds/display.js").catch(() => undefined);
    if (loaded && !display) {
      display = new loaded.Display(
        panel,
        odds,
        settings.map(({ input }) => input),
      );
      for (const fold of panel.querySelectorAll(".by-reading")) fold.open = true;
    }
    const found = (await display?.answer(places, chosen, signal)) ?? {
      fault: _("These odds could not be loaded. Check your connection, then reload."),
    };
    if (signal.aborted) return;
    say(found);
    // The answer is painted first, since drawing the chart and tables takes several times as long.
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (!found.fault && !signal.aborted) await display.tables(places, chosen, signal);
    if (!signal.aborted) panel.setAttribute("aria-busy", false);
  }

  for (const fold of folds) fold.addEventListener("toggle", () => display || show());
  for (const button of panel.querySelectorAll("[data-swap]")) {
    const names = [button.dataset.swap, button.closest("[data-input]").dataset.input];
    const [one, other] = names.map((name) => settings.find(({ input }) => input.name === name));
    button.addEventListener("click", () => {
      one.swapWith(other);
      fireInput(controls);
    });
  }
  startSteppers(panel);
  run(panel, {
    readers: new Map([...settings.flatMap((each) => each.readers), ...[...views].map(viewReader)]),
    state: () => [...settings.flatMap((each) => each.state), ...viewsOn().map((name) => [name, "yes"])],
    quote: () => `${says ?? ""} ${settings.map((each) => each.inWords).join("; ")}.`.trim(),
    show,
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
