import { config } from "../shell/config";
import { startExtras } from "../shell/extras";
import { confirmDialog } from "../shell/extras/dialog";
import { attemptBars, type Table, type Toggle } from "../shell/extras/plugin";
import { t } from "../shell/texts";
import { ignoredClue } from "./logic/hard";
import { openChallenge } from "./ui/challenge";
import { outcomeOf } from "./ui/outcome";
import type { Objection, Session } from "./ui/session";
import type { Page } from "./ui/start";

const MOST_BARS = 10;

function statsTable(): Table {
  const limit = config.guesses ?? Infinity;
  const bars = attemptBars(Math.min(limit, MOST_BARS), limit <= MOST_BARS);
  return { name: "stats", chart: t("outcome.chart"), bars };
}

function hardMode({ settings }: Session): Toggle {
  return {
    label: t("hard.title"),
    hint: t("hard.hint"),
    get: () => !!settings.read()?.hard,
    set: (hard) => settings.write({ hard }),
  };
}

const objection: Objection = (round, word) => {
  const clue = ignoredClue(round, word);
  return clue && t(`hard.${clue.reason}`, { ...clue });
};

function askToGiveUp(session: Session): void {
  confirmDialog(t("giveUp.title"), t("giveUp.question"), t("giveUp.yes"), () => {
    // Another tab may have played on while the dialog was open.
    session.sync();
    if (!session.isOver()) session.play({ gaveUp: true });
  });
}

startExtras<Page>((page) => {
  page.objection = objection;
  return {
    outcome: () => page.session && outcomeOf(page.session),
    tables: [statsTable()],
    settings: () => (page.session ? [hardMode(page.session)] : []),
    panels: {
      challenge: () => page.session && openChallenge(page.session),
      giveUp: () => page.session && askToGiveUp(page.session),
    },
  };
});
