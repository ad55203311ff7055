/** The studio's frame: its bar, its pages, and the content that they share. */
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { onVersion } from "../live/changes";
import { applyLook, readLook } from "../shell/look";
import { useAnswer } from "./answers";
import { call, type Overview, type Refusal, type Unsent } from "./api";
import { Bar } from "./bar";
import { CalendarPage } from "./calendar/page";
import { DeskContext, useDesk, type Note } from "./desk";
import { LevelPage } from "./form/page";
import { LevelsPage } from "./pages/levels";
import { ProblemsPage } from "./pages/problems";
import { PublishPage } from "./pages/publish";
import { WordsPage } from "./pages/words";
import { Icon } from "./parts/icon";
import { Refused } from "./parts/messages";
import { Empty } from "./parts/page";

const NOTE_MS = 12_000;

/** `#/levels/12` is the page "levels" with the detail "12". */
function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  const [page, detail = ""] = hash.slice(2).split("/");
  return [page || "calendar", detail];
}

function useOverview() {
  const [overview, setOverview] = useState<Overview>();
  const [refusal, setRefusal] = useState<Refusal>();
  const queue = useRef(Promise.resolve<Overview | undefined>(undefined));
  async function load() {
    const game = new URLSearchParams(location.search).get("game") ?? "";
    const { answer, refusal } = await call("overview", { game });
    if (answer) setOverview(answer);
    setRefusal(refusal);
    return answer;
  }
  const reload = () => (queue.current = queue.current.then(load));
  useEffect(() => {
    let seen: string | undefined;
    onVersion((version) => version !== seen && ((seen = version), reload()));
    if (document.hidden) reload();
  }, []);
  return { overview, refusal, reload };
}

function Page({ page, detail, unsent }: { page: string; detail: string; unsent?: Unsent | null }) {
  const { game, problems } = useDesk().overview;
  if (page === "words") return <WordsPage />;
  if (page === "publish") return <PublishPage unsent={unsent} />;
  if (page === "problems") return <ProblemsPage />;
  if (!game && problems.some(({ severity }) => severity === "error")) return <ProblemsPage />;
  if (!game)
    return (
      <Empty title="No levels here">This site has no Theme Words game, so it needs none.</Empty>
    );
  if (page === "new") return <LevelPage key="new" game={game} pin={detail} />;
  if (page === "levels" && detail) return <LevelPage key={detail} game={game} levelKey={detail} />;
  if (page === "levels") return <LevelsPage game={game} />;
  return <CalendarPage game={game} date={detail} />;
}

function Studio() {
  const [page, detail] = useRoute();
  const { overview, refusal, reload } = useOverview();
  const unsent = useAnswer("unsent", overview && {}, overview).answer;
  const [note, tell] = useState<Note>();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => tell(undefined), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);
  useEffect(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
    scrollTo(0, 0);
  }, [page, page === "levels" && detail]);

  if (!overview) return <Refused refusal={refusal} />;
  return (
    <DeskContext.Provider value={{ overview, reload, tell }}>
      <Bar page={page} unsent={unsent} />
      <main ref={main} tabIndex={-1}>
        <Refused refusal={refusal} />
        <Page page={page} detail={detail} unsent={unsent} />
      </main>
      <div role="status">
        {note && (
          <div class="note">
            <p>{note.text}</p>
            {note.undo && (
              <button class="link" onClick={note.undo}>
                Undo
              </button>
            )}
            <button class="icon" aria-label="Dismiss" onClick={() => tell(undefined)}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
    </DeskContext.Provider>
  );
}

applyLook(readLook());
render(<Studio />, document.getElementById("studio")!);
