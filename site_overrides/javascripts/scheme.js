// The switch between light and dark. Switching back to the device's own scheme follows the device again.

import { onDevice } from "./storage.js";

const device = matchMedia("(prefers-color-scheme: dark)");
const { dataset } = document.documentElement;

document.querySelector(".scheme-button").addEventListener("click", () => {
  const other = device.matches ? "light" : "dark";
  dataset.scheme = dataset.scheme === other ? "auto" : other;
  onDevice.remember("rulebinder-scheme", dataset.scheme);
});
