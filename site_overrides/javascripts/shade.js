// A tap on the shade round a drawer or a card closes it, and does nothing to what lies beneath.

const isShaded = (popover) => getComputedStyle(popover, "::backdrop").backgroundColor !== "rgba(0, 0, 0, 0)";
let closing;

addEventListener("pointerdown", ({ target }) => {
  closing = [...document.querySelectorAll(":popover-open")].find((each) => !each.contains(target) && isShaded(each));
}, { capture: true });
addEventListener("keydown", () => (closing = undefined), { capture: true });
addEventListener("mousedown", (event) => closing && event.preventDefault(), { capture: true });
addEventListener("click", (event) => {
  if (!closing) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  closing.togglePopover(false);
  closing = undefined;
}, { capture: true });
