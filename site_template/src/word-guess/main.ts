import { connectExtras, setReady } from "../shell/panels";
import { loadDictionary } from "../shell/words";
import { connectControls } from "./ui/controls";
import { firstGame } from "./ui/modes";
import { openSession, type Session } from "./ui/session";
import { fitBoard } from "./ui/view";

/** There is no session until the words have come, nor on a day without a puzzle. */
export interface Page {
  session?: Session;
}

const page: Page = {};
const draft: string[] = [];

async function start(): Promise<Session | undefined> {
  const dictionary = await loadDictionary();
  const game = await firstGame(dictionary);
  if (!game) return;
  page.session = openSession(game, dictionary, draft);
  setReady();
  return page.session;
}

connectExtras(page);
fitBoard();
connectControls(draft, start());
