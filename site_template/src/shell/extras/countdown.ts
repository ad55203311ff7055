import { el } from "../dom";
import { t } from "../texts";

/** The time left until the player's midnight. It stops once it has left the page. */
export function countdown(): HTMLElement {
  const clock = el("b", { role: "timer" });
  const line = el("p", { class: "countdown" }, t("stats.next"), " ", clock);
  // A page that has seen midnight pass has nothing left to wait for.
  const offered = document.querySelector("[data-notice=day]");
  const midnight = offered ? 0 : new Date().setHours(24, 0, 0, 0);
  const tick = () => {
    const left = Math.ceil((midnight - Date.now()) / 1000);
    const parts = [left / 3600, (left / 60) % 60, left % 60];
    clock.textContent = parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
    if (left <= 0) line.replaceChildren(t("day.new"));
    else setTimeout(() => line.isConnected && tick(), 1000);
  };
  tick();
  return line;
}
