import type { Game } from "../logic/game";
import { LANES, type Drop, type Tile } from "../logic/tiles";
import { Effects } from "./effects";
import { greenLabel, multiplierLabel, tileKind } from "./labels";

const LARGEST_TILE = 62;
/** A finger lands a little behind a moving tile, so taps reach this many tile sizes. */
const TAP_REACH = 1.1;
const WAITING_OPACITY = 0.35;

export interface Point {
  x: number;
  y: number;
}

/** Draws the rain. Everything is in CSS pixels, and colours come from the page's styles. */
export class Sky {
  private readonly effects = new Effects();
  private tileSize = 0;
  private width = 0;
  private height = 0;
  private font = "";
  private colours: Record<string, string> = {};
  private readonly pen: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d")!;
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      this.tileSize = Math.min(LARGEST_TILE, (this.width / LANES) * 0.94, this.height / 3.5);
    }).observe(canvas);
  }

  /** Forgets the colours, for when the theme may have changed. */
  restyle(): void {
    this.colours = {};
    this.font = getComputedStyle(this.canvas).fontFamily;
  }

  /** A drop's centre. It shows from its first moment, and is lost half sunk in the ground. */
  private centre(game: Game, drop: Drop): Point {
    const top = -this.tileSize / 4;
    return {
      x: ((drop.lane + 0.5) / LANES) * this.width,
      y: top + game.depth(drop) * (this.height - top),
    };
  }

  /** A drop's centre in the viewport. */
  placeOf(game: Game, drop: Drop): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y } = this.centre(game, drop);
    return { x: left + x, y: top + y };
  }

  /** The nearest drop within reach of a tap in the viewport. */
  dropAt(game: Game, tap: Point): Drop | undefined {
    const distance = (drop: Drop) => {
      const { x, y } = this.placeOf(game, drop);
      return Math.hypot(x - tap.x, y - tap.y);
    };
    return game.falling
      .filter((drop) => distance(drop) <= this.tileSize * TAP_REACH)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** Scatters droplets from where a drop is now. */
  splash(game: Game, drop: Drop): void {
    this.effects.splash(this.centre(game, drop), this.colour(tileKind(drop.tile)), game.elapsedMs);
  }

  draw(game: Game): void {
    const { canvas, pen, width, height } = this;
    if (!width || !height) return;
    // The ratio changes with zoom and between screens, with no event of its own.
    const pixelsWide = Math.round(width * devicePixelRatio);
    const pixelsHigh = Math.round(height * devicePixelRatio);
    if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
      canvas.width = pixelsWide;
      canvas.height = pixelsHigh;
    }
    pen.setTransform(pixelsWide / width, 0, 0, pixelsHigh / height, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.textBaseline = "alphabetic";

    pen.fillStyle = this.colour("drizzle");
    this.effects.drawDrizzle(pen, width, height, game.elapsedMs);
    pen.globalAlpha = game.rack.full ? WAITING_OPACITY : 1;
    for (const drop of game.falling) this.drawTile(drop.tile, this.centre(game, drop));
    this.effects.drawDroplets(pen, game.elapsedMs);
    pen.globalAlpha = 1;
  }

  private colour(name: string): string {
    return (this.colours[name] ??= getComputedStyle(this.canvas).getPropertyValue(
      `--rain-${name}`,
    ));
  }

  /** The same face as a tile on the rack: see .rain-tile in the styles. */
  private drawTile(tile: Tile, centre: Point): void {
    const { pen } = this;
    const size = this.tileSize;
    const kind = tileKind(tile);
    // Text snaps to whole pixels, and would shiver on a face that did not.
    const snap = (length: number) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const left = snap(centre.x - size / 2);
    const top = snap(centre.y - size / 2);

    const box = (colour: string, x: number, y: number, wide: number, high: number) => {
      const radius = Math.min(0.17, high / 2) * size;
      const [x0, y0] = [left + x * size, top + y * size];
      const [x1, y1] = [x0 + wide * size, y0 + high * size];
      pen.fillStyle = this.colour(colour);
      pen.beginPath();
      pen.moveTo(x0 + radius, y0);
      pen.arcTo(x1, y0, x1, y1, radius);
      pen.arcTo(x1, y1, x0, y1, radius);
      pen.arcTo(x0, y1, x0, y0, radius);
      pen.arcTo(x0, y0, x1, y0, radius);
      pen.fill();
    };
    const write = (text: string, align: CanvasTextAlign, x: number, y: number, high: number) => {
      pen.font = `700 ${high * size}px ${this.font}`;
      pen.textAlign = align;
      pen.fillText(text, left + x * size, top + y * size);
    };

    box(kind, 0, 0, 1, 1);
    pen.fillStyle = this.colour(`on-${kind}`);
    write(tile.letter, "center", 0.5, 0.7, 0.54);
    write(String(tile.points), "right", 0.93, 0.92, 0.23);
    write(multiplierLabel(tile), "left", 0.07, 0.25, 0.23);
    if (tile.green) {
      box("green", 0.42, -0.1, 0.64, 0.32);
      pen.strokeStyle = pen.fillStyle = this.colour("on-green");
      pen.stroke();
      write(greenLabel, "center", 0.74, 0.14, 0.23);
    }
  }
}
