// Citations that are pinned to an edition. What it takes to show or to make one loads when it is wanted.

import { element } from "./site.js";

const edition = new URLSearchParams(location.search).get("edition");
if (edition) import("./pin-panel.js").then(({ showPin }) => showPin(edition));

document.addEventListener("rulebinder:cite", (event) => {
  // The event cannot wait, so it is answered from the control that an earlier one set up.
  const { options, params } = event.detail;
  const chosen = options.querySelector(".pin-choice select")?.selectedOptions[0];
  if (chosen?.value) {
    if (chosen.dataset.title) {
      // The old words are for the edition's own settings, and not for those of today's calculator.
      for (const name of [...params.keys()]) params.delete(name);
      Object.assign(event.detail, chosen.dataset);
    }
    params.set("edition", chosen.value);
  }
  if (!options.querySelector(".pin-choice")) offerPin(event.detail);
});

async function offerPin({ ref, options }) {
  const holder = options.appendChild(element("label", { class: "pin-choice", hidden: "" }));
  const { fillChoice } = await import("./pin-panel.js");
  await fillChoice(holder, ref);
}
