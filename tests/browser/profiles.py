"""Browser contexts that one test hands on to the next, wiped.

A new context starts a process and compiles every script again, a quarter of a short test's work.
"""

from tests.browser.states import SCREENS


class Profile:
    """One person's browser. A script error or a blocked resource is noted in `errors`."""

    def __init__(self, browser, url, **options):
        defaults = {"base_url": url, "locale": "es-ES", "viewport": SCREENS["phone"]}
        self.context, self.errors = browser.new_context(**defaults | options), []
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on(
            "console", lambda said: "Security Policy" in said.text and self.errors.append(said.text)
        )
        # A tab that stays open keeps the process. Only the usual profile is asked for again.
        self._keeper = None if options else self.context.new_page()
        if self._keeper:
            self._keeper.goto("/healthz")

    def wipe(self):
        """Forget the test, and say whether another may follow. If not, close."""
        # Playwright cannot take a false clock out again.
        if not self._keeper or self._keeper.is_closed() or self._has_false_clock():
            self.context.close()
            return False
        for page in set(self.context.pages) - {self._keeper}:
            page.close()
        self._keeper.evaluate("localStorage.clear()")
        self.context.set_offline(False)
        self.context.unroute_all()
        self.context.clear_permissions()
        self.context.clear_cookies()
        return True

    def _has_false_clock(self):
        return self._keeper.evaluate("Date.name !== 'Date' || !`${Date}`.includes('[native code]')")
