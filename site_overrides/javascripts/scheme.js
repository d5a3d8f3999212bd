// The switch between light and dark. Switching back to the device's own scheme follows the device again.

const device = matchMedia("(prefers-color-scheme: dark)");
const { dataset } = document.documentElement;

document.querySelector(".scheme-button").addEventListener("click", () => {
  const other = device.matches ? "light" : "dark";
  dataset.scheme = dataset.scheme === other ? "auto" : other;
  try {
    localStorage.setItem("rulebinder-scheme", dataset.scheme);
  } catch {
    // Storage is blocked, so the choice lasts for this page.
  }
});
