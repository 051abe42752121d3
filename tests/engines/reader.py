"""What a reader does, through Selenium. Everything waits, since nothing in WebDriver does."""

import contextlib
import time

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys

from tests.browser.playing import DOUBLE_TAP
from tests.support import wait_until

SHOWN = """return [...document.querySelectorAll(arguments[0])].find((each) =>
  each.checkVisibility({ visibilityProperty: true }) &&
  `${each.ariaLabel} ${each.textContent}`.includes(arguments[1]))"""


class Reader:
    def __init__(self, driver, server, downloads):
        self.driver, self.server, self.downloads = driver, server, downloads
        self.run = driver.execute_script

    def until(self, script, *arguments):
        def attempt():
            with contextlib.suppress(WebDriverException):  # the page may be between documents
                return self.run(script, *arguments)

        return wait_until(attempt, 90, arguments or script)

    def go(self, move, ready="[data-state=live]"):
        self.run("window.isOld = true")
        move()
        self.until("return !window.isOld && document.readyState === 'complete'")
        self.find(ready)

    def open(self, name, query=""):
        address = f"{self.server.url}/{name}{self.server.suffix}{query}"
        self.go(lambda: self.driver.get(address), "h1" if name == "index" else "[data-state=live]")

    def reload(self):
        self.go(self.driver.refresh)

    def find(self, selector, text=""):
        found = self.until(SHOWN, selector, text)
        self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", found)
        return found

    def press(self, name, within=""):
        time.sleep(DOUBLE_TAP)
        self.find(f"{within} button", name).click()

    def type(self, selector, text):
        box = self.find(selector)
        self.run("arguments[0].focus(), arguments[0].select()", box)
        self.keys(Keys.BACKSPACE, text)

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    @contextlib.contextmanager
    def second_window(self):
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("window")
        try:
            yield
        finally:
            self.driver.close()
            self.driver.switch_to.window(first)

    def drag(self, thing, across, down):
        moves = ActionChains(self.driver).click_and_hold(thing)
        for _ in range(4):
            moves.move_by_offset(round(across / 4), round(down / 4))
        moves.release().perform()

    def download(self, button):
        """The file's text. WebKit's save dialog cannot be driven, so there it is read from the link."""
        self.run(
            "const make = URL.createObjectURL;"
            "URL.createObjectURL = (file) => (file.text().then((text) => (window.offered = text)), make(file));"
            "if (arguments[0]) HTMLAnchorElement.prototype.click = () => {}",
            is_webkit := self.driver.name != "firefox",
        )
        before = set(self.downloads.glob("*.json"))
        self.press(button)
        if is_webkit:
            return self.until("return window.offered")
        return wait_until(
            lambda: "".join(new.read_text("utf-8") for new in set(self.downloads.glob("*.json")) - before)
        )

    def upload(self, text):
        (path := self.downloads / "chosen.txt").write_text(text, "utf-8")
        self.driver.find_element("css selector", 'input[data-file="game"]').send_keys(str(path))
