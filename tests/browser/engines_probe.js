// Run before the page: sets the date, and notes every fault where a reload does not lose it.
(() => {
  const shift = Date.parse("2027-01-02T12:00Z") - Date.now();
  globalThis.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length ? parts : [Date.now()]));
    }
    static now() {
      return super.now() + shift;
    }
  };

  const { sessionStorage, addEventListener } = globalThis;
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(`${event.violatedDirective} ${event.blockedURI}`),
  );
})();
