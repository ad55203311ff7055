import { config } from "../../shell/config";
import { find } from "../../shell/dom";
import { dialogIsOpen } from "../../shell/keys";
import { announce } from "../../shell/messages";
import { setReady } from "../../shell/panels";
import { t } from "../../shell/texts";
import type { Game, Pace } from "../logic/game";
import type { Rack } from "../logic/rack";
import type { Drop } from "../logic/tiles";
import { Clock } from "./clock";
import { Desk } from "./desk";
import { onModeChoice, showMenu, type Phase } from "./menu";
import { showLog, showPlay, showReadouts } from "./score";
import type { Session } from "./session";
import { Sky, type Point } from "./sky";
import { Words } from "./words";

/** A Submit that comes just too late must not skip the end screen. */
const END_GUARD_MS = 800;

/** Turns what the player does into moves, and shows their results. */
export class Controller {
  readonly words = new Words(() => this.onWords());
  private readonly sky = new Sky(find("canvas"));
  private readonly desk = new Desk((tile) => this.arrange((rack) => rack.toggle(tile)));
  private readonly goButton = find<HTMLButtonElement>("#go");
  private readonly clock = new Clock(
    (ms) => this.pass(ms),
    () => this.sky.draw(this.game),
  );
  /** The player asked to start before the words had arrived. */
  private waiting = false;

  constructor(readonly session: Session) {
    onModeChoice(session.modes, (mode) => {
      session.open(mode);
      this.show();
    });
    this.show();
    this.words.load();
  }

  get playing(): boolean {
    return this.clock.running;
  }

  get phase(): Phase {
    if (this.playing) return "playing";
    return this.game.over ? "over" : this.session.started ? "paused" : "ready";
  }

  private get game(): Game {
    return this.session.game;
  }

  /** Starts or resumes the game. After the end, it starts a free one. */
  go(): void {
    // A page that could not load its words has replaced the game with a message.
    if (this.playing || this.goButton.disabled || !this.goButton.isConnected) return;
    this.waiting = !this.words.lexicon;
    if (this.waiting) return this.show();
    const { session } = this;
    if (this.game.over) session.startAfresh();
    // Another tab may just have finished this game.
    session.catchUp();
    if (this.game.over) return this.show();
    session.save();
    session.report();
    this.clock.start();
    this.show();
    this.sky.measure();
  }

  restart(): void {
    this.session.startAfresh();
    this.show();
  }

  pause(): void {
    this.act(() => {
      this.clock.stop();
      this.session.save();
      this.show();
      announce(t("rain.paused"));
    });
  }

  setPace(pace: Pace): void {
    this.session.setPace(pace);
    this.show();
  }

  /** Follows the records, which a dialog or another tab may have changed. */
  followStorage(): void {
    if (this.session.catchUp()) this.clock.stop();
    this.words.follow();
    this.show();
  }

  /** A letter catches a tile, or composes once the rack is full. */
  type(letter: string): void {
    this.act((game) => {
      if (!game.rack.full) this.catch(game.dropOf(letter));
      else if (game.rack.type(letter)) this.desk.show(game);
      else this.desk.refuse();
    });
  }

  tap(point: Point): void {
    this.act((game) => this.catch(this.sky.dropAt(game, point)));
  }

  erase(): void {
    this.arrange((rack) => rack.erase());
  }

  shuffle(): void {
    this.arrange((rack) => rack.shuffle(Math.random));
  }

  sort(): void {
    this.arrange((rack) => rack.sort(config.alphabet));
  }

  submit(): void {
    this.act((game) => {
      const play = game.submit(this.words.lexicon!);
      if (!play) return this.desk.refuse();
      if (this.words.own) this.session.round.ownList = true;
      this.session.save();
      if (!play.valid) this.desk.refuse();
      this.desk.show(game);
      showPlay(play);
      this.pass(0);
    });
  }

  /** Makes a move at this very moment of game time, if the game is still running then. */
  private act(move: (game: Game) => void): void {
    this.clock.sync();
    if (this.playing) move(this.game);
  }

  private arrange(change: (rack: Rack) => void): void {
    this.act((game) => {
      change(game.rack);
      this.desk.show(game);
    });
  }

  private catch(drop?: Drop): void {
    const { game, sky } = this;
    if (!drop) return;
    if (!game.catch(drop)) return this.desk.refuse();
    sky.splash(game, drop);
    this.desk.show(game, sky.placeOf(game, drop));
  }

  private pass(ms: number): void {
    const { game, session } = this;
    for (const drop of game.advance(ms)) this.sky.splash(game, drop);
    showReadouts(game);
    if (!game.over) return;
    this.clock.stop();
    session.save();
    session.report();
    this.show();
    announce(`${t("rain.over")} ${t("rain.points", { n: game.score })}`);
    this.goButton.disabled = true;
    setTimeout(() => (this.goButton.disabled = false), END_GUARD_MS);
  }

  private onWords(): void {
    const start = this.waiting && !document.hidden && !dialogIsOpen();
    this.waiting = false;
    setReady();
    if (start) this.go();
    else this.show();
  }

  private show(): void {
    showMenu(this.phase, this.session, this.words);
    showReadouts(this.game);
    showLog(this.game.plays);
    this.desk.show(this.game);
    if (this.waiting) this.goButton.textContent = t("rain.loading");
  }
}
