import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  title: ComponentChildren;
  /** Stands opposite the title. */
  tools?: ComponentChildren;
  class?: string;
  busy?: boolean;
  children: ComponentChildren;
}

export function Card({ title, tools, class: kind = '', busy, children }: Props) {
  const id = useId();
  return (
    <section class={`card ${kind}`} aria-labelledby={id} aria-busy={busy}>
      <header>
        <h2 id={id}>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
