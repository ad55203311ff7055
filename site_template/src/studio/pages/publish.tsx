import { useState } from "preact/hooks";
import { call, type Result, type Unsent } from "../api";
import { useDesk } from "../desk";
import { Icon } from "../parts/icon";
import { Refused } from "../parts/messages";
import { Empty, Heading } from "../parts/page";
import { count, sentence } from "../phrases";

export function PublishPage({ unsent }: { unsent?: Unsent | null }) {
  const { reload } = useDesk();
  const [note, setNote] = useState("");
  const [busy, setBusy] = useState("");
  const [result, setResult] = useState<Result<string>>();

  async function work(doing: string, start: () => Promise<Result<string>>) {
    if (busy) return;
    setBusy(doing);
    setResult(undefined);
    const result = await start();
    await reload();
    setResult(result);
    setBusy("");
  }

  const getLatest = (givesWay: boolean) =>
    work("Getting the latest…", () => call("get-latest", { givesWay }));

  function send(event: Event) {
    event.preventDefault();
    work("Sending…", async () => {
      const result = await call("send", { note });
      if (result.answer) setNote("");
      return result;
    });
  }

  if (unsent === null)
    return (
      <Empty title="Publish">
        This site is not in a git clone, so there is nowhere to send it. Run{" "}
        <code>puzzlepress build</code>, and upload the result.
      </Empty>
    );
  return (
    <div class="column">
      <Heading title="Publish" />
      <p class="hint">What you save stays on this computer until you send it to the shared copy.</p>
      <section class="card">
        <div class="head">
          <div>
            <h2>Your colleagues’ work</h2>
            <p class="hint">Fetch it before you begin. Your own changes are kept.</p>
          </div>
          <button class="button quiet" aria-disabled={!!busy} onClick={() => getLatest(false)}>
            Get latest
          </button>
        </div>
      </section>
      <form class="card" onSubmit={send}>
        <h2>Your work</h2>
        {unsent && <Changes {...unsent} />}
        <div>
          <label for="note">What did you change? (optional)</label>
          <div class="row wrap">
            <input
              id="note"
              maxLength={200}
              value={note}
              onInput={(event) => setNote(event.currentTarget.value)}
            />
            <button class="button" aria-disabled={!!busy}>
              Send for publishing
            </button>
          </div>
        </div>
      </form>
      <div role="status">
        {busy && <p class="hint">{busy}</p>}
        {result?.answer && (
          <p class="message fine">
            <Icon name="tick" /> <span class="said">{result.answer}</span>
          </p>
        )}
      </div>
      <Refused refusal={result?.refusal} />
      {result?.refusal?.mayGiveWay && (
        <button class="button quiet more" onClick={() => getLatest(true)}>
          Take theirs, and keep a copy of mine
        </button>
      )}
    </div>
  );
}

function Changes({ changes, unsent }: Unsent) {
  if (!changes.length && !unsent) return <p class="hint">Nothing is waiting to be sent.</p>;
  return (
    <ul class="changes">
      {changes.map(({ file, how }) => (
        <li>
          <span class="hint">{sentence(how)}</span> {file}
        </li>
      ))}
      {unsent > 0 && <li>{count(unsent, "earlier commit")}</li>}
    </ul>
  );
}
