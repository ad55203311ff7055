import type { Point } from "./sky";

const STREAKS = 22;
const DROPLETS = 9;
const SPLASH_MS = 450;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Slides an element to where it now is, which is `to`. */
export function slide(element: Element, from: Point, to: Point): void {
  if (calm.matches) return;
  const transform = [`translate(${from.x - to.x}px,${from.y - to.y}px)`, "none"];
  element.animate({ transform }, { duration: 200, easing: "ease-out" });
}

/** The canvas's decoration. It is a function of game time, so it stops with the game. */
export class Effects {
  private splashes: { from: Point; colour: string; start: number }[] = [];

  splash(from: Point, colour: string, now: number): void {
    if (!calm.matches) this.splashes.push({ from, colour, start: now });
  }

  drawDrizzle(pen: CanvasRenderingContext2D, width: number, height: number, now: number): void {
    if (calm.matches) return;
    for (let streak = 0; streak < STREAKS; streak++) {
      // Squares scatter the streaks, where plain multiples would line them up.
      const nearness = (streak ** 2 * Math.SQRT2) % 1;
      const depth = (streak ** 2 * 0.618 + (now * (1 + nearness)) / 3500) % 1;
      const length = 10 + nearness * 18;
      const x = Math.round(((streak + nearness) / STREAKS) * width);
      pen.fillRect(x, depth * (height + length) - length, 1, length);
    }
  }

  drawDroplets(pen: CanvasRenderingContext2D, now: number): void {
    this.splashes = this.splashes.filter(({ start }) => start <= now && now < start + SPLASH_MS);
    for (const { from, colour, start } of this.splashes) {
      const age = (now - start) / SPLASH_MS;
      pen.fillStyle = colour;
      pen.globalAlpha = 1 - age;
      for (let droplet = 0; droplet < DROPLETS; droplet++) {
        const angle = (Math.PI * (droplet + 0.5)) / DROPLETS;
        const reach = age * (droplet % 2 ? 48 : 72);
        const x = from.x + Math.cos(angle) * reach;
        const y = from.y - Math.sin(angle) * reach + 40 * age * age;
        pen.beginPath();
        pen.arc(x, y, 3.5 - 2 * age, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  }
}
