"""What the browser tests of every game need."""

from pathlib import Path

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# Scripts that make storage fail.
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
FULL = "Storage.prototype.setItem = () => { throw new Error('full') }"

expect.set_options(timeout=15_000)


def set_time(page, moment):
    """Fixes the date and time, such as "2027-01-05T12:00Z", while timers keep running."""
    page.context.clock.set_fixed_time(moment.replace("Z", "+00:00"))


def open_game(page, address):
    page.goto(address)
    wait_until_ready(page)


def wait_until_ready(page):
    page.wait_for_selector("body[data-ready]", state="attached")


def open_panel(page, name):
    """Presses a button in the header, and gives the dialog that opens."""
    page.locator(f"header [data-open={name}]").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    return dialog


def open_keyboard(page, height_left):
    """A phone's keyboard shrinks the visual viewport and leaves the page as it is."""
    page.evaluate(
        """value => {
          Object.defineProperty(visualViewport, "height", { value });
          visualViewport.dispatchEvent(new Event("resize"));
        }""",
        height_left,
    )


def next_frame(page):
    """Theme Words scrolls just before it paints. Not for Word Rain, whose frames tests run."""
    page.evaluate("new Promise(requestAnimationFrame)")


def record(page, key):
    return page.evaluate("key => JSON.parse(localStorage.getItem(key))", key)


def axe_violations(page):
    """What axe-core finds wrong with the page as it stands, in both themes."""
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    return page.evaluate(
        """async () => {
          const { dataset } = document.documentElement;
          const [before, found] = [dataset.theme, []];
          for (dataset.theme of ["dark", "light"])
            for (const { id, nodes } of (await axe.run({ resultTypes: ["violations"] })).violations)
              found.push(`${dataset.theme} ${id}: ${nodes.map((node) => node.html).join(" ")}`);
          dataset.theme = before;
          return found;
        }"""
    )
