// The 404 page cannot know how deep it is served, so it looks for the nearest folder with a site.
import { applyLook, readLook } from "./look";

async function findHome(): Promise<void> {
  const parts = location.pathname.split("/");
  while (parts.pop() !== undefined && parts.length) {
    const home = `${location.origin}${parts.join("/")}/`;
    const response = await fetch(home + "credits/", { method: "head" });
    if (response.ok) {
      for (const link of document.querySelectorAll<HTMLElement>("[data-href]")) {
        link.setAttribute("href", home + link.dataset.href);
      }
      document.documentElement.dataset.home = home;
      return applyLook(readLook());
    }
  }
}

findHome().catch(() => {});
