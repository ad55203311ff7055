import { useState } from "preact/hooks";
import { useAnswer } from "../answers";
import { call, type Part, type Refusal, type Verdict } from "../api";
import { useDesk } from "../desk";
import { Icon } from "../parts/icon";
import { Refused } from "../parts/messages";
import { Heading } from "../parts/page";
import { sentence, themeOf } from "../phrases";

const SHOWN = 200;
const PARTS: Record<Part, { title: string; hint: string; action: string }> = {
  allow: { title: "Allowed", hint: "Accepted as well", action: "Allow" },
  deny: { title: "Denied", hint: "Never accepted", action: "Deny" },
  neverAnswer: {
    title: "Guess only",
    hint: "Accepted, but never an answer",
    action: "Make it a guess only",
  },
};
const PART_NAMES = Object.keys(PARTS) as Part[];

export function WordsPage() {
  const { overview, reload, tell } = useDesk();
  const [list, setList] = useState(overview.game?.wordList ?? overview.wordLists[0] ?? "");
  const [word, setWord] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const looked = useAnswer("look-up", { list, word }, overview, 60);
  const { found, parts } = looked.answer ?? {};

  function lookUp(word: string) {
    setWord(word);
    setRefusal(undefined);
  }

  async function set(word: string, part: Part, listed: boolean) {
    const { answer, refusal } = await call("set-word", { list, word, part, listed });
    setRefusal(refusal);
    await reload();
    if (answer)
      tell({ text: `${word} is ${listed ? "now" : "no longer"} under ${PARTS[part].title}.` });
  }

  const fits = (part: Part, { word, accepted }: Verdict) =>
    parts?.[part].includes(word) || accepted === (part !== "allow");

  return (
    <div class="column">
      <div class="head">
        <Heading title="Words" />
        {overview.wordLists.length > 1 && (
          <select
            aria-label="Word list"
            value={list}
            onChange={(event) => setList(event.currentTarget.value)}
          >
            {overview.wordLists.map((name) => (
              <option value={name}>{sentence(name)}</option>
            ))}
          </select>
        )}
      </div>
      <section class="card">
        <div>
          <label for="word">Look a word up</label>
          <input
            id="word"
            class="headline"
            autocomplete="off"
            spellcheck={false}
            maxLength={60}
            value={word}
            onInput={(event) => lookUp(event.currentTarget.value)}
          />
        </div>
        <div role="status">
          {found ? (
            <Judgement verdict={found} list={list} lookUp={lookUp} />
          ) : (
            <p class="hint">See whether players can enter it, and allow or deny it.</p>
          )}
        </div>
        {found && (
          <div class="row wrap">
            {PART_NAMES.filter((part) => fits(part, found)).map((part) => {
              const isListed = parts![part].includes(found.word);
              return (
                <button
                  class="button quiet"
                  onClick={() => looked.pending || set(found.word, part, !isListed)}
                >
                  {isListed ? `Take out of ${PARTS[part].title}` : PARTS[part].action}
                </button>
              );
            })}
          </div>
        )}
        <Refused refusal={refusal ?? looked.refusal} />
      </section>
      <div class="thirds">
        {parts &&
          PART_NAMES.map((part) => (
            <section class="card">
              <div>
                <h2>{PARTS[part].title}</h2>
                <p class="hint">{PARTS[part].hint}</p>
              </div>
              <div class="row wrap">
                {parts[part].slice(0, SHOWN).map((word) => (
                  <button class="chip" onClick={() => lookUp(word)}>
                    {word}
                  </button>
                ))}
                {parts[part].length > SHOWN && (
                  <p class="hint">and {parts[part].length - SHOWN} more</p>
                )}
                {!parts[part].length && <p class="hint">None yet.</p>}
              </div>
            </section>
          ))}
      </div>
    </div>
  );
}

function Judgement(props: { verdict: Verdict; list: string; lookUp(word: string): void }) {
  const { word, accepted, reason, commonness, near } = props.verdict;
  const { game } = useDesk().overview;
  const levels = game?.wordList === props.list ? game.levels : [];
  const uses = levels.filter(({ fields }) => fields.words.some((entry) => entry.word === word));
  return (
    <div class={`message ${accepted ? "fine" : "error"}`}>
      <Icon name={accepted ? "tick" : "error"} />
      <div>
        <p class="said">
          {word} is {accepted ? "accepted" : "not accepted"}
        </p>
        <p class="hint">
          {sentence(reason)}. {commonness && `It is ${commonness}.`}
        </p>
        {near.length > 0 && (
          <p class="row wrap place">
            Did you mean
            {near.map((other) => (
              <button class="link" onClick={() => props.lookUp(other)}>
                {other}
              </button>
            ))}
          </p>
        )}
        {uses.length > 0 && (
          <p class="row wrap place">
            An answer in
            {uses.slice(0, 12).map(({ key, fields }) => (
              <a class="link" href={`#/levels/${key}`}>
                {themeOf(fields)}
              </a>
            ))}
          </p>
        )}
      </div>
    </div>
  );
}
