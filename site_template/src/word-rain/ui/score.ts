/** The readouts, the log, and the flash that follows a word. */
import { el, find, setAttributes } from "../../shell/dom";
import { announce } from "../../shell/messages";
import { t } from "../../shell/texts";
import { GAME_SECONDS, type Game, type Play } from "../logic/game";
import { RACK_SIZE } from "../logic/scoring";
import { gainLabel, setText, signed } from "./labels";

const HURRY_SECONDS = 10;
const FLASH_MS = 1400;

const score = find("[data-score]");
const time = find("[data-time]");
const timeBar = find("#time-bar");
const lastWord = find("[data-last-word]");
const log = find("#log");
const sky = find(".sky");

const verdict = (play: Play) => (play.valid ? t("rain.valid") : t("rain.invalid"));

/** Runs every frame, so it touches the page only when a number has changed. */
export function showReadouts(game: Game): void {
  const seconds = Math.ceil(game.secondsLeft);
  setText(score, `${game.score}`);
  if (time.textContent === `${seconds}`) return;
  time.textContent = `${seconds}`;
  timeBar.style.transform = `scaleX(${Math.min(1, seconds / GAME_SECONDS)})`;
  const hurry = seconds > 0 && seconds <= HURRY_SECONDS;
  for (const part of [time, timeBar]) setAttributes(part, { "data-hurry": hurry });
  if (seconds === HURRY_SECONDS) announce(t("rain.hurry", { n: seconds }));
}

function bestLabel({ best, valid, points }: Play): string {
  if (!best) return t("rain.noWord");
  if (valid && points >= best.points) return t("rain.foundBest");
  return t("rain.bestWord", { word: best.word, points: best.points });
}

function addToLog(play: Play): void {
  const line = el(
    "li",
    { "data-valid": `${play.valid}` },
    el("b", {}, play.word),
    el("span", { class: "sr-only" }, ` ${verdict(play)} `),
    el("strong", {}, gainLabel(play)),
    el("small", {}, ` ${bestLabel(play)}`),
  );
  log.prepend(line);
  lastWord.textContent = signed(play.points);
  lastWord.dataset.valid = `${play.valid}`;
}

export function showLog(plays: Play[]): void {
  log.replaceChildren();
  lastWord.textContent = "0";
  delete lastWord.dataset.valid;
  plays.forEach(addToLog);
  log.scrollTop = 0;
}

export function showPlay(play: Play): void {
  addToLog(play);
  announce(`${play.word}: ${verdict(play)} ${gainLabel(play)}`);

  const usedAll = play.valid && [...play.word].length === RACK_SIZE;
  const caption = usedAll ? t("rain.allTiles") : play.valid ? play.word : verdict(play);
  const flash = el(
    "p",
    { class: "flash", "data-valid": `${play.valid}`, "aria-hidden": "true" },
    el("b", {}, gainLabel(play)),
    caption,
  );
  sky.querySelector(".flash")?.remove();
  sky.append(flash);
  setTimeout(() => flash.remove(), FLASH_MS);
}
