import type { Tile } from "../logic/tiles";
import { greenLabel, multiplierLabel, tileKind } from "./labels";

/** The room around a face for its green label, as a share of its size. */
const OVERHANG = 0.14;

/**
 * Paints a tile of `size` device pixels in the middle of a canvas of its own, so that a frame
 * has no text to draw. It is the same face as .rain-tile in the styles.
 */
export function paintFace(
  tile: Tile,
  size: number,
  font: string,
  colour: (name: string) => string,
): HTMLCanvasElement {
  const face = document.createElement("canvas");
  const margin = Math.ceil(size * OVERHANG);
  face.width = face.height = size + 2 * margin;
  const pen = face.getContext("2d")!;
  pen.translate(margin, margin);
  pen.lineWidth = devicePixelRatio;

  const box = (fill: string, edge: string, shares: number[]) => {
    const [left, top, right, bottom] = shares.map((share) => share * size);
    const radius = size * 0.16;
    pen.beginPath();
    pen.moveTo(left + radius, top);
    pen.arcTo(right, top, right, bottom, radius);
    pen.arcTo(right, bottom, left, bottom, radius);
    pen.arcTo(left, bottom, left, top, radius);
    pen.arcTo(left, top, right, top, radius);
    pen.fillStyle = colour(fill);
    pen.strokeStyle = colour(edge);
    pen.fill();
    pen.stroke();
    pen.fillStyle = colour(`on-${fill}`);
  };
  const write = (text: string, align: CanvasTextAlign, x: number, y: number, height: number) => {
    pen.font = `700 ${Math.round(height * size)}px ${font}`;
    pen.textAlign = align;
    pen.fillText(text, x * size, y * size);
  };

  box(tileKind(tile), "edge", [0, 0, 1, 1]);
  write(tile.letter, "center", 0.5, 0.7, 0.54);
  write(String(tile.points), "right", 0.93, 0.92, 0.23);
  write(multiplierLabel(tile), "left", 0.07, 0.25, 0.23);
  if (tile.green) {
    box("green", "on-green", [0.42, -0.1, 1.06, 0.22]);
    write(greenLabel, "center", 0.74, 0.14, 0.23);
  }
  return face;
}
