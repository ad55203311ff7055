/** How tiles and scores are worded, on the canvas and off it. */
import { t } from "../../shell/texts";
import { SECONDS_PER_GREEN, type Outcome } from "../logic/scoring";
import type { Tile } from "../logic/tiles";

export const signed = (value: number) => (value > 0 ? `+${value}` : `${value}`);

const secondsLabel = (seconds: number) =>
  seconds ? t("rain.seconds", { n: signed(seconds) }) : "";

export const greenLabel = secondsLabel(SECONDS_PER_GREEN);

export const multiplierLabel = (tile: Tile) => (tile.multiplier > 1 ? `×${tile.multiplier}` : "");

/** Such as "+12 +5s". */
export const gainLabel = ({ points, seconds }: Outcome) =>
  `${signed(points)} ${secondsLabel(seconds)}`.trim();

/** The colour of a tile's face. A blue or red tile shows that it is green too by its label. */
export function tileKind(tile: Tile): string {
  return ["blue", "red"][tile.multiplier - 2] ?? (tile.green ? "green" : "plain");
}

/** Leaves an element alone if it has the text already, which saves laying it out again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
