/** A longer gap between frames was a stall or a sleep, and is not caught up. */
const LONGEST_FRAME_MS = 300;

/** Hands out the real time that passes while a game runs. */
export class Clock {
  running = false;
  private last = 0;
  private request = 0;

  constructor(
    private readonly pass: (ms: number) => void,
    private readonly draw: () => void,
  ) {}

  start(): void {
    this.running = true;
    this.last = performance.now();
    this.frame();
  }

  stop(): void {
    this.running = false;
    cancelAnimationFrame(this.request);
  }

  /** Call this before each input too, so that it lands at its own moment and not at a frame's. */
  sync(): void {
    if (!this.running) return;
    const before = this.last;
    this.last = performance.now();
    this.pass(Math.min(this.last - before, LONGEST_FRAME_MS));
  }

  private frame(): void {
    this.request = requestAnimationFrame(() => this.frame());
    this.sync();
    this.draw();
  }
}
