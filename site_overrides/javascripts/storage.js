// What is kept in the browser. A reader may have blocked that, and then even to name `localStorage` throws.

const storage = (name) => ({
  /** Empty if nothing is kept. */
  recall(key) {
    try {
      return window[name].getItem(key) ?? "";
    } catch {
      return "";
    }
  },

  /** False if it could not be kept. */
  remember(key, value) {
    try {
      window[name].setItem(key, value);
      return true;
    } catch {
      return false;
    }
  },
});

export const onDevice = storage("localStorage");
export const inTab = storage("sessionStorage");
