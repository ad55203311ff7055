import { useState } from "preact/hooks";
import { capitals } from "../../shell/letters";
import { call, type Fields, type Game, type Problem, type Refusal } from "../api";
import { useDesk } from "../desk";
import { Message, Refused } from "../parts/messages";
import { themeOf } from "../phrases";

interface Props {
  game: Game;
  fields: Fields;
  problems: Problem[];
  change(changes: Partial<Fields>): void;
}

/** The checker's messages, with a button where its help would have one edit a file. */
export function Findings({ game, fields, problems, change }: Props) {
  const { reload, tell } = useDesk();
  const [refusal, setRefusal] = useState<Refusal>();

  async function allow(word: string) {
    const asked = { list: game.wordList, word, part: "allow", listed: true } as const;
    const { answer, refusal } = await call("set-word", asked);
    setRefusal(refusal);
    await reload();
    if (answer) tell({ text: `Players can now enter ${word}.` });
  }

  function remedy({ rule, field, keepable }: Problem): [string, () => void] | undefined {
    if (keepable) return ["Keep it as it is", () => change({ ignore: [...fields.ignore, rule] })];
    if (!field) return;
    if (rule === "duplicate-id") return ["Give it a new id", () => change({ id: null })];
    if (rule === "word-order") {
      const words = [...fields.words].sort((a, b) => a.word.length - b.word.length);
      return ["Put them in order", () => change({ words })];
    }
    const word = capitals(
      fields.words[Number(field.split("-")[1])]?.word.trim() ?? "",
      game.language,
    );
    if (rule === "not-in-dictionary" && word) return [`Allow ${word}`, () => allow(word)];
  }

  return (
    <>
      {problems.map((problem) => {
        const [label, act] = remedy(problem) ?? [];
        const other = !problem.field && game.levels.find(({ key }) => key === problem.level);
        return (
          <Message {...problem} help={problem.rule === "missing" ? undefined : problem.help}>
            <p class="row wrap place">
              {act && (
                <button class="link" onClick={act}>
                  {label}
                </button>
              )}
              {other && (
                <a class="link" href={`#/levels/${other.key}`}>
                  Open {themeOf(other.fields)}
                </a>
              )}
            </p>
          </Message>
        );
      })}
      {problems.length > 0 && <Refused refusal={refusal} />}
    </>
  );
}
