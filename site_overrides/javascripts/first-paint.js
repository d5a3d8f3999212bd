// Runs before the page is drawn, so that neither the controls nor the reader's scheme arrive with a flash.

{
  const applyScheme = () => {
    try {
      document.documentElement.dataset.scheme = localStorage.getItem("rulebinder-scheme") ?? "auto";
    } catch {
      // Storage is blocked, so the device's scheme stands.
    }
  };
  document.documentElement.classList.add("scripted");
  document.documentElement.classList.toggle("linked", Boolean(location.search));
  applyScheme();
  // Back may bring a page out of memory just as it was left, and another tab may switch the scheme.
  addEventListener("pageshow", applyScheme);
  addEventListener("storage", applyScheme);
}
