import { useEffect, useState } from 'preact/hooks';
import { COMPARE_LINK, Compare } from './compare/Compare';
import { Explore } from './explore/Explore';
import { fromLink, toLink } from './explore/link';
import logo from './logo.svg';
import { ThemeButton } from './ui/ThemeButton';

/** Browsers refuse to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY = 200;

export function App() {
  const [comparing, setComparing] = useState(location.hash === COMPARE_LINK);
  const [state, setState] = useState(() => fromLink(location.hash));
  const link = toLink(state);

  useEffect(() => {
    const follow = ({ newURL }: HashChangeEvent) => {
      // The timer below may have rewritten `location` since the click.
      const { hash } = new URL(newURL);
      setComparing(hash === COMPARE_LINK);
      if (hash !== COMPARE_LINK) setState(fromLink(hash));
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    const timer = setTimeout(
      () => location.hash !== COMPARE_LINK && history.replaceState(null, '', link),
      ADDRESS_DELAY,
    );
    return () => clearTimeout(timer);
  }, [link]);

  return (
    <div class="page">
      <header class="masthead">
        <span class="brand">
          <img src={logo} alt="" width="28" height="28" />
          <span>Predictors</span>
        </span>
        <nav class="segments" aria-label="Views">
          <a href={link} aria-current={comparing ? undefined : 'page'}>
            Explore
          </a>
          <a href={COMPARE_LINK} aria-current={comparing ? 'page' : undefined}>
            Compare
          </a>
        </nav>
        <ThemeButton />
      </header>
      <main>
        {!comparing && <Explore state={state} update={setState} />}
        <Compare hidden={!comparing} />
      </main>
      <footer>Seven small packages with no dependencies. Every fit runs in this tab, and no data leaves it.</footer>
    </div>
  );
}
