"""Find Chromium. Run as a script, install it if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell opens no window for each test, and so needs well under half the time.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(playwright):
    """`$CHROMIUM`, else one on the PATH, else Playwright's own; None if there is none."""
    for name in filter(None, (os.environ.get("CHROMIUM"), *NAMES)):
        if path := shutil.which(name):
            return path
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def install_from_debian(*packages):
    # Ubuntu's package of this name is only a pointer to a snap.
    if not (shutil.which("apt-get") and "ID=debian" in Path("/etc/os-release").read_text().split()):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not as_root or shutil.which("sudo"):
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages], check=False)


def main():
    with sync_playwright() as playwright:
        if not find(playwright):
            install_from_debian(SHELL)
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find(playwright):
            sys.exit("The browser tests need Chromium. Install it, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
