"""Follows a site's service worker from one release to the next."""

import re

from tests.browser.pages import set_time

NOW = "2027-01-02T12:00Z"


def until(page, condition, value=None):
    """Waits for an asynchronous condition, which `wait_for_function` would take as met."""
    page.evaluate(
        f"""async (value) => {{
          for (let tries = 0; tries < 1500; tries++) {{
            if (await ({condition})(value)) return;
            await new Promise((resolve) => setTimeout(resolve, 20));
          }}
          throw new Error("Never met");
        }}""",
        value,
    )


def version(files):
    return re.search(rb'"version":"(\w+)"', files["sw.js"])[1].decode()


def wait_until_kept(page, site, files):
    """Until this release is the one that answers."""
    until(
        page,
        """async ([site, version]) => {
          const found = await navigator.serviceWorker.getRegistration(site);
          return found?.scope === site && found.active?.state === "activated" &&
            !found.installing && !found.waiting &&
            await caches.has(`puzzlepress ${site} ${version}`);
        }""",
        [site, version(files)],
    )


def visit(page, host, files, moment=NOW, prefix="/a/b/"):
    site = host.deploy(files, prefix)
    set_time(page, moment)
    page.goto(site)
    wait_until_kept(page, site, files)
    return site


def cut_off(page, host):
    """The browser's own cache is emptied too, so that only the worker can answer."""
    host.network = "down"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
