const PATHS = {
  theme: 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5v12.5M10 3v10M12 4v8',
  close: 'm4 4 8 8m0-8-8 8',
  play: 'M4.5 3v10l8-5z',
  pause: 'M5.5 3v10m5-10v10',
  step: 'M3.5 3.5v9l6-4.5zm9 0v9',
  reset: 'M2.5 2.5v3.5H6M2.9 6A5.5 5.5 0 1 1 2.7 9.5',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11',
  file: 'M9 1.5H3.5v13h9V5zm0 0V5h3.5M6 8.5h4M6 11h4',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
