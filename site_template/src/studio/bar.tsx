import { applyLook, readLook, saveLook, type Look } from "../shell/look";
import type { Unsent } from "./api";
import { useDesk } from "./desk";
import { Icon } from "./parts/icon";

function switchTheme(): void {
  const isDark = document.documentElement.dataset.theme === "dark";
  const look: Look = { ...readLook(), theme: isDark ? "light" : "dark" };
  applyLook(look);
  saveLook(look);
}

export function Bar({ page, unsent }: { page: string; unsent?: Unsent | null }) {
  const { title, game, games, problems } = useDesk().overview;
  const serious = problems.filter(({ severity }) => severity !== "notice");
  const tone = serious.some(({ severity }) => severity === "error") ? "error" : "warning";
  const link = (to: string, name: string, number = 0, tone = "") => (
    <a href={`#/${to}`} aria-current={page === to ? "page" : undefined}>
      {name} {number > 0 && <span class={`badge ${tone}`}>{number}</span>}
    </a>
  );
  return (
    <header class="top">
      <p class="brand">
        <b>{title}</b> Studio
      </p>
      {games.length > 1 && (
        <select
          aria-label="Game"
          value={game?.name}
          onChange={(event) => location.assign(`?game=${event.currentTarget.value}`)}
        >
          {games.map(({ name, title }) => (
            <option value={name}>
              {title} ({name})
            </option>
          ))}
        </select>
      )}
      <nav aria-label="Studio">
        {link("calendar", "Calendar")}
        {link("levels", "Levels")}
        {link("words", "Words")}
        {link("problems", "Problems", serious.length, tone)}
        {unsent && link("publish", "Publish", unsent.changes.length)}
      </nav>
      <a class="link site" href="../" target="_blank">
        View site
      </a>
      <button class="icon" aria-label="Switch between dark and light" onClick={switchTheme}>
        <Icon name="look" />
      </button>
      {game && (
        <a class="button" href="#/new">
          <Icon name="plus" /> New level
        </a>
      )}
    </header>
  );
}
