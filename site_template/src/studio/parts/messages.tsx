import type { ComponentChildren } from "preact";
import type { Problem, Refusal } from "../api";
import { sentence } from "../phrases";
import { Icon } from "./icon";

/** The checker puts what one would type between backticks. */
function Words({ text }: { text: string }) {
  const parts = (/^\S*\//.test(text) ? text : sentence(text)).split("`");
  return <>{parts.map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

interface MessageProps {
  severity: Problem["severity"];
  message: string;
  help?: string;
  children?: ComponentChildren;
}

export function Message({ severity, message, help, children }: MessageProps) {
  return (
    <div class={`message ${severity}`}>
      <Icon name={severity} label={severity} />
      <div>
        <p class="said">
          <Words text={message} />
        </p>
        {help && (
          <p class="hint">
            <Words text={help} />
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

export function Refused({ refusal }: { refusal?: Refusal }) {
  if (!refusal) return null;
  const errors = refusal.problems?.filter(({ severity }) => severity === "error");
  return (
    <div role="alert">
      <Message severity="error" {...refusal}>
        {errors?.map((error) => (
          <p class="hint">
            <Words text={`${error.message} (${error.file}, line ${error.line}).`} />
          </p>
        ))}
        {refusal.details && (
          <details>
            <summary>Details</summary>
            <pre>{refusal.details}</pre>
          </details>
        )}
      </Message>
    </div>
  );
}
