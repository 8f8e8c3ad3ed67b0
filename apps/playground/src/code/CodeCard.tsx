import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';

const TOKEN = /('(?:[^'\\]|\\.)*'|\b(?:import|from|const|let|for|of|if|break|as|await)\b)/;
/** A longer line is data. It is cut short on the screen, and copied whole. */
const LONGEST_LINE = 200;

export function CodeCard({ title, code }: { title: string; code: string }) {
  return (
    <Card title={title} class="code" tools={<CopyButton label="Copy code" text={() => code} />}>
      <pre>
        {code.split('\n').map((line, i) => (
          <code key={i} class={line.length > LONGEST_LINE ? 'data' : undefined}>
            {line
              .split(TOKEN)
              .map((part, at) => (at % 2 ? <span class={part[0] === "'" ? 'string' : 'keyword'}>{part}</span> : part))}
            {'\n'}
          </code>
        ))}
      </pre>
    </Card>
  );
}
