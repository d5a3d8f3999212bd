"""Firefox and WebKitGTK behind one small interface. Run as a script, install them on Debian."""

import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.browser.chromium import install_from_debian

PACKAGES = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}
ENTER, ESCAPE, DOWN = "\ue007", "\ue00c", "\ue015"


def program(package):
    return next(filter(None, map(shutil.which, PACKAGES[package])), None)


class Browser:
    """Selenium and Marionette name most things alike."""

    def __init__(self, driver, *, go, back, run, act):
        self.driver, self.go, self.back, self.run, self._act = driver, go, back, run, act

    def follow(self, address):
        """As a link does. A driver's own way waits for the first page, which a permalink never finishes."""
        self.run(f"window.left = true; setTimeout(() => location.assign({address!r}))")
        self.until("!window.left")

    def press(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._act({"actions": [{"type": "key", "id": "keys", "actions": strokes}]})

    def click_at(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self._act(
            {
                "actions": [
                    {
                        "type": "pointer",
                        "id": "mouse",
                        "parameters": {"pointerType": "mouse"},
                        "actions": steps,
                    }
                ]
            }
        )

    def until(self, expression, seconds=40):
        """The expression's value, once it is true. `$` finds an element and `text` reads one."""
        script = f"""const $ = (css) => document.querySelector(css), text = (css) => $(css)?.innerText ?? "";
          const topOf = (css) => $(css)?.getBoundingClientRect().top;
          const inView = (css) => topOf(css) >= 0 && topOf(css) < innerHeight;
          return document.readyState === "complete" && ({expression});"""
        deadline, failure = time.monotonic() + seconds, None
        while time.monotonic() < deadline:
            try:
                if found := self.run(script):
                    return found
            except Exception as error:  # A script is cut off when its page moves on.
                failure = error
            time.sleep(0.2)
        raise AssertionError(f"Never true: {expression}") from failure

    def find(self, css):
        self.until(f"$({css!r})?.checkVisibility()")
        return self.driver.find_element("css selector", css)

    def click(self, css):
        found = self.find(css)
        self.run(f"document.querySelector({css!r}).scrollIntoView({{ block: 'center' }})")
        found.click()

    def type(self, css, keys):
        self.find(css).send_keys(keys)


@contextmanager
def firefox(folder):
    # Debian has no geckodriver, which only translates for Marionette.
    from marionette_driver.marionette import Marionette

    driver = Marionette(
        bin=program("firefox-esr"),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder),
        startup_timeout=180,
    )
    try:
        driver.start_session()
        yield Browser(
            driver,
            go=driver.navigate,
            back=driver.go_back,
            run=lambda script: driver.execute_script(script, sandbox=None),
            act=partial(driver._send_message, "WebDriver:PerformActions"),
        )
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    from selenium import webdriver
    from selenium.webdriver.webkitgtk.service import Service

    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr").glob("lib*/*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display:
        service = Service(program("webkit2gtk-driver"), env={"DISPLAY": display, "HOME": str(folder)})
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield Browser(
                driver,
                go=driver.get,
                back=driver.back,
                run=driver.execute_script,
                act=partial(driver.execute, "actions"),
            )


@contextmanager
def _screen():
    command = [program("xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


if __name__ == "__main__":
    if missing := [package for package in PACKAGES if not program(package)]:
        install_from_debian(*missing)
    if missing := [package for package in PACKAGES if not program(package)]:
        sys.exit(f"Install what Debian calls {', '.join(missing)}, and try again.")
