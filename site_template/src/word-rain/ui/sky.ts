import type { Game } from "../logic/game";
import { LANES, type Drop, type Tile } from "../logic/tiles";
import { Effects } from "./effects";
import { tileKind } from "./labels";
import { paintFace } from "./tile-face";

const LARGEST_TILE = 62;
/** A finger lands a little behind a moving tile, so taps reach this many tile sizes. */
const TAP_REACH = 1.1;
const SIDE_MARGIN = 8;

export interface Point {
  x: number;
  y: number;
}

/** Draws the rain. Everything is in CSS pixels, and colours come from the page's styles. */
export class Sky {
  private readonly effects = new Effects();
  private tileSize = 0;
  private laneWidth = 0;
  private width = 0;
  private height = 0;
  private font = "";
  private colours: Record<string, string> = {};
  private readonly faces = new Map<string, HTMLCanvasElement>();
  private readonly pen: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d")!;
    new ResizeObserver(() => this.measure()).observe(canvas);
    const restyle = () => this.restyle();
    new MutationObserver(restyle).observe(document.documentElement, { attributes: true });
    restyle();
  }

  measure(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.width = width;
    this.height = height;
    this.laneWidth = (width - 2 * SIDE_MARGIN) / LANES;
    this.tileSize = Math.min(LARGEST_TILE, this.laneWidth, height / 3);
  }

  /** Forgets the colours when the theme changes. */
  private restyle(): void {
    this.colours = {};
    this.faces.clear();
    this.font = getComputedStyle(this.canvas).fontFamily;
  }

  /** A drop's centre. It shows from its first moment, and is lost half sunk in the ground. */
  private centre(game: Game, drop: Drop): Point {
    const top = -this.tileSize / 4;
    return {
      x: SIDE_MARGIN + (drop.lane + 0.5) * this.laneWidth,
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
    const colour = this.colour(tileKind(drop.tile).replace("plain", "splash"));
    this.effects.splash(this.centre(game, drop), colour, game.elapsedMs);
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
      this.faces.clear();
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width + 1, height + 1);

    pen.fillStyle = this.colour("drizzle");
    this.effects.drawDrizzle(pen, width, height, game.elapsedMs);
    for (const drop of game.falling) this.drawTile(drop.tile, this.centre(game, drop));
    this.effects.drawDroplets(pen, game.elapsedMs);
    pen.globalAlpha = 1;
  }

  private colour(name: string): string {
    return (this.colours[name] ??= getComputedStyle(this.canvas).getPropertyValue(
      `--rain-${name}`,
    ));
  }

  private drawTile(tile: Tile, { x, y }: Point): void {
    const ratio = devicePixelRatio;
    const size = Math.round(this.tileSize * ratio);
    const key = `${tile.letter} ${tile.multiplier} ${tile.green}`;
    const face = this.faces.get(key) ?? paintFace(tile, size, this.font, (n) => this.colour(n));
    this.faces.set(key, face);
    // On whole device pixels, a face is copied as sharp as it was painted.
    const corner = (centre: number) => Math.round(centre * ratio - face.width / 2) / ratio;
    this.pen.drawImage(face, corner(x), corner(y), face.width / ratio, face.width / ratio);
  }
}
