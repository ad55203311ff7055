/** The rack, the compose box and the Submit button. */
import { animate, el, find, setAttributes } from "../../shell/dom";
import { announce } from "../../shell/messages";
import { t } from "../../shell/texts";
import type { Game } from "../logic/game";
import { RACK_SIZE, scoreWord, spelling } from "../logic/scoring";
import type { Tile } from "../logic/tiles";
import { centreOf, slide } from "./effects";
import { gainLabel, greenLabel, multiplierLabel, setText, tileKind } from "./labels";
import type { Point } from "./sky";

export class Desk {
  private readonly page = find(".rain");
  private readonly slots = [...find("[data-rack]").children];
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
    const prompt = full ? t("rain.compose") : t("rain.catch", { n: RACK_SIZE - tiles.length });
    this.page.toggleAttribute("data-composing", full);
    setText(this.prompt, word.length ? "" : prompt);
    setText(this.word, spelling(word));
    // The projection is the same for any word, so that it never tells which are valid.
    setText(this.projected, word.length ? gainLabel(scoreWord(word, true)) : "");
    setAttributes(this.submit, { "aria-disabled": `${!game.canSubmit}` });
    if (caughtAt && full) announce(t("rain.full", { letters: [...spelling(tiles)].join(" ") }));
  }

  refuse(): void {
    animate(this.box, "shake");
  }

  /** Measures before it changes anything, so that the page is laid out only once. */
  private arrange(tiles: Tile[], caughtAt?: Point): void {
    const shown = [...this.buttons.keys()];
    const changed = [...this.slots.keys()].filter((index) => tiles[index] !== shown[index]);
    if (!changed.length) return;
    const places = this.slots.map(centreOf);
    this.buttons = new Map(tiles.map((tile) => [tile, this.buttons.get(tile) ?? this.make(tile)]));
    for (const index of changed) {
      const button = this.buttons.get(tiles[index]);
      const from = places[shown.indexOf(tiles[index])] ?? caughtAt;
      this.slots[index].replaceChildren(button ?? "");
      if (button && from) slide(button, from, places[index]);
    }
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
