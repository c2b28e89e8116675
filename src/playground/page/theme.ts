import { byId } from './dom.js';

const KEY = 'theme';

/** The page follows the system's theme until the visitor chooses one. */
export function offerThemes(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const chosen = localStorage.getItem(KEY);
  if (chosen) dataset.theme = chosen;

  byId('theme', HTMLElement).onclick = () => {
    const isDark = dataset.theme ? dataset.theme === 'dark' : system.matches;
    dataset.theme = isDark ? 'light' : 'dark';
    localStorage.setItem(KEY, dataset.theme);
  };
}
