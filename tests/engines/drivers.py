"""Firefox and WebKit under Selenium, on Debian. Run as a module, it installs what is missing."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from selenium import webdriver

from tests.support import ensure_program

GECKO = Path(sys.prefix, "gecko")
PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}


def geckodriver():
    """None leaves it to Selenium, which downloads Mozilla's."""
    return shutil.which("geckodriver", path=f"{GECKO / 'bin'}{os.pathsep}{os.environ['PATH']}")


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))


def webkit(downloads):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    options.page_load_strategy = "none"  # this driver can miss a page's load, and then waits for minutes
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@contextlib.contextmanager
def started(engine, downloads):
    with {"firefox": firefox, "webkit": webkit}[engine](downloads) as driver:
        driver.set_window_size(600, 900)  # narrow enough for the phone layout
        yield driver


if __name__ == "__main__":
    if missing := [package for name, package in PACKAGES.items() if not ensure_program(name, package)]:
        sys.exit(f"These tests need Debian's packages. As root, run: apt-get install {' '.join(missing)}")
    if not geckodriver() and shutil.which("micromamba"):
        subprocess.run(
            ["micromamba", "create", "-yq", "-p", GECKO, "-c", "conda-forge", "geckodriver"], check=True
        )
