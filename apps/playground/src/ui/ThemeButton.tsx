import { Icon } from './Icon';

/** The page follows the system's scheme until this is pressed. */
export function ThemeButton() {
  function flip() {
    const { dataset } = document.documentElement;
    const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    dataset.theme = isDark ? 'light' : 'dark';
  }
  return (
    <button type="button" class="quiet" aria-label="Switch between light and dark" onClick={flip}>
      <Icon name="theme" />
    </button>
  );
}
