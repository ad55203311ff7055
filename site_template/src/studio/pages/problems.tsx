import { useState } from "preact/hooks";
import { useDesk } from "../desk";
import { Message } from "../parts/messages";
import { Empty, Heading, More } from "../parts/page";
import { themeOf } from "../phrases";

const PAGE = 100;
const ORDER = ["error", "warning", "notice"];

export function ProblemsPage() {
  const { problems, game } = useDesk().overview;
  const [limit, setLimit] = useState(PAGE);
  if (!problems.length)
    return <Empty title="No problems">Every level and word list has passed the checker.</Empty>;
  const worstFirst = ORDER.flatMap((kind) => problems.filter(({ severity }) => severity === kind));
  return (
    <div class="column">
      <Heading title="Problems" />
      <p class="hint">An error stops the site from being built. A warning or a notice is advice.</p>
      {worstFirst.slice(0, limit).map((problem) => {
        const level = game?.levels.find(({ key }) => key === problem.level);
        return (
          <Message {...problem}>
            <p class="row wrap place">
              {level && (
                <a class="link" href={`#/levels/${level.key}`}>
                  Open {themeOf(level.fields)}
                </a>
              )}
              <span class="hint">
                {problem.file}, line {problem.line}
              </span>
            </p>
          </Message>
        );
      })}
      <More left={problems.length - limit} show={() => setLimit(limit + 5 * PAGE)} />
    </div>
  );
}
