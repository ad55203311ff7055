import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Edit, type Game, type Refusal } from "../api";
import { Icon } from "./icon";

interface Props {
  game: Game;
  edit: Edit;
  refused(refusal?: Refusal): void;
}

/** A button that opens a level in the real game. */
export function PlayTest({ game, edit, refused }: Props) {
  const [address, setAddress] = useState<string>();
  async function start() {
    const { answer, refusal } = await call("play-test", { game: game.name, ...edit });
    setAddress(answer?.address);
    refused(refusal);
  }
  return (
    <>
      <button type="button" class="button quiet" onClick={start}>
        <Icon name="play" /> Play-test
      </button>
      {address && <Stage address={address} closed={() => setAddress(undefined)} />}
    </>
  );
}

function Stage({ address, closed }: { address: string; closed(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current!.close();
  useEffect(() => dialog.current!.showModal(), []);

  function prepare(frame: HTMLIFrameElement) {
    const page = frame.contentDocument!;
    const { theme, contrast } = document.documentElement.dataset;
    Object.assign(page.documentElement.dataset, { theme, contrast });
    // The way home and the archive lead out of the one level that is here.
    for (const way of page.querySelectorAll<HTMLElement>(
      "header a[href='../'], [data-open=archive]",
    ))
      way.hidden = true;
    page.querySelector<HTMLElement>("header")?.style.setProperty("padding-left", "1rem");
    const leave = ({ key }: KeyboardEvent) =>
      key === "Escape" && !page.querySelector("[role=dialog]") && close();
    frame.contentWindow!.addEventListener("keydown", leave, true);
    frame.contentWindow!.focus();
  }

  return (
    <dialog class="stage" ref={dialog} aria-label="Play-test" onClose={closed}>
      <div class="stage-bar">
        <p>
          <b>Play-test</b> <span class="hint">Nothing is recorded.</span>
        </p>
        <button type="button" class="icon" aria-label="Close the play-test" onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <iframe title="The game" src={address} onLoad={(event) => prepare(event.currentTarget)} />
    </dialog>
  );
}
