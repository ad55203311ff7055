/** The rack, the compose box and the Submit button. */
import { animate, el, find, setAttributes } from "../../shell/dom";
import { announce } from "../../shell/messages";
import { t } from "../../shell/texts";
import type { Game } from "../logic/game";
import { RACK_SIZE, scoreWord, spelling } from "../logic/scoring";
import type { Tile } from "../logic/tiles";
import { centreOf, flyIn } from "./effects";
import { gainLabel, greenLabel, multiplierLabel, tileKind } from "./labels";
import type { Point } from "./sky";

export class Desk {
  private readonly rack = find("[data-rack]");
  private readonly box = find(".compose");
  private readonly word = find("#word");
  private readonly prompt = find("#prompt");
  private readonly projected = find("#projected");
  private readonly submit = find("#submit");
  private buttons = new Map<Tile, HTMLElement>();

  constructor(private readonly onTap: (tile: Tile) => void) {}

  /** A tile that is new to the rack flies in from `caughtAt`. */
  show(game: Game, caughtAt?: Point): void {
    const { tiles, word, full } = game.rack;
    this.arrange(tiles, caughtAt);
    for (const [tile, button] of this.buttons) {
      setAttributes(button, { "aria-pressed": `${word.includes(tile)}`, disabled: !full });
    }
    const missing = RACK_SIZE - tiles.length;
    const prompt = missing ? t("rain.catch", { n: missing }) : t("rain.compose");
    setAttributes(this.box, { "data-composing": full });
    this.prompt.textContent = word.length ? "" : prompt;
    this.word.textContent = spelling(word);
    // The projection is the same for any word, so that it never tells which are valid.
    this.projected.textContent = word.length ? gainLabel(scoreWord(word, true)) : "";
    setAttributes(this.submit, { "aria-disabled": `${!game.canSubmit}` });
    if (caughtAt && full) announce(t("rain.full", { letters: [...spelling(tiles)].join(" ") }));
  }

  refuse(): void {
    animate(this.box, "shake");
  }

  private arrange(tiles: Tile[], caughtAt?: Point): void {
    const shown = [...this.buttons.keys()];
    const isSame = shown.length === tiles.length && tiles.every((tile, i) => tile === shown[i]);
    if (isSame && this.rack.firstChild) return;

    const places = new Map([...this.buttons].map(([tile, button]) => [tile, centreOf(button)]));
    this.buttons = new Map(tiles.map((tile) => [tile, this.buttons.get(tile) ?? this.make(tile)]));
    const gaps = Array.from({ length: RACK_SIZE - tiles.length }, () => el("span"));
    this.rack.replaceChildren(...this.buttons.values(), ...gaps);
    tiles.forEach((tile, index) => {
      const from = places.get(tile) ?? caughtAt;
      if (from && tile !== shown[index]) flyIn(this.buttons.get(tile)!, from);
    });
  }

  /** The styles draw the small print from attributes, so that a cell's text is its letter. */
  private make(tile: Tile): HTMLElement {
    const multiplier = multiplierLabel(tile);
    const seconds = tile.green && greenLabel;
    const label = [tile.letter, t("rain.points", { n: tile.points }), multiplier, seconds];
    const button = el(
      "button",
      {
        class: "rain-tile",
        "data-cell": true,
        "data-kind": tileKind(tile),
        "data-points": tile.points,
        "data-multiplier": multiplier,
        "aria-label": label.filter(Boolean).join(", "),
      },
      tile.letter,
    );
    if (seconds) button.append(el("i", { "data-seconds": seconds }));
    button.onclick = () => this.onTap(tile);
    return button;
  }
}
