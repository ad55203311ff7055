"""Firefox and WebKit as players have them, driven through WebDriver."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import program

# Firefox's own services are off, and whatever else it might ask for goes to the test's host.
FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    # One process for pages starts sooner than one for each site.
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


def _environment(home):
    """Nothing of the desktop or the profile of whoever runs the tests."""
    folders = {"HOME": str(home), "TMPDIR": str(home), "XDG_RUNTIME_DIR": str(home)}
    alone = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
    return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "TZ": "UTC", **folders, **alone}


@contextmanager
def _screen():
    """Xvfb picks a free display itself, and names it once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def firefox(home, host):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    ports = dict.fromkeys(["network.proxy.http_port", "network.proxy.ssl_port"], host.server_port)
    options.preferences.update(FIREFOX_PREFERENCES | ports)
    service = webdriver.FirefoxService(program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home, _host):
    path = program("WebKitWebDriver")
    with _screen() as display:
        service = webdriver.WebKitGTKService(path, env=_environment(home) | {"DISPLAY": display})
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


class Window:
    """What a player does and sees. Keys and clicks arrive as a keyboard's and a mouse's do."""

    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def open(self, address):
        self.driver.get(address)
        self.find("body[data-ready]")

    def reload(self):
        self.driver.refresh()
        self.find("body[data-ready]")

    def _until(self, condition, message):
        return WebDriverWait(self.driver, 30, 0.02).until(lambda _: condition(), message)

    def find(self, selector):
        return self._until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.find(selector).click()

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((x) => x.textContent)"
        return self.run(script, selector)

    def expect(self, selector, *texts):
        """Waits until the elements have these texts, or with none given, until they are gone."""
        try:
            self._until(lambda: self.texts(selector) == list(texts), selector)
        finally:
            assert self.texts(selector) == list(texts)
