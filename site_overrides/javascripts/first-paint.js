// Runs before the page is drawn, so that neither the controls nor the reader's scheme arrive with a flash.

document.documentElement.classList.add("scripted");
try {
  document.documentElement.dataset.scheme = localStorage.getItem("rulebinder-scheme") ?? "auto";
} catch {
  // Storage is blocked, so the device's scheme stands.
}
