import { useStored } from '../ui/useStored.ts';
import { useSystemTheme } from '../ui/useSystemTheme.ts';
import { type AppStore, restingMode } from './state.ts';

const THEMES = { '': 'System', light: 'Light', dark: 'Dark' };
const MODES = { inline: 'Inline', pip: 'Floating', fullscreen: 'Full screen' };
const WIDTHS = { '': 'Fill', 320: '320 px', 390: '390 px', 560: '560 px', 768: '768 px', 1024: '1024 px' };
const LOCALES = [
  navigator.language,
  'en-US',
  'en-GB',
  'de-DE',
  'es-ES',
  'fr-FR',
  'pt-BR',
  'ar-EG',
  'hi-IN',
  'ja-JP',
  'zh-CN',
];

/** What the controls say, for every app. */
export function useLook() {
  const system = useSystemTheme();
  const [theme] = useStored<'' | 'light' | 'dark'>('app.theme');
  const [locale = navigator.language] = useStored<string>('app.locale');
  const [width] = useStored<string>('app.width');
  return { theme: theme || system, locale, width: Number(width) || undefined };
}

interface ChoiceProps {
  label: string;
  options: [value: string, words: string][];
  value: string | undefined;
  onChange: (value: string) => void;
}

function Choice({ label, options, value, onChange }: ChoiceProps) {
  return (
    <select aria-label={label} title={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {options.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}

function Kept({
  name,
  initial = '',
  ...choice
}: { name: string; initial?: string } & Pick<ChoiceProps, 'label' | 'options'>) {
  const [value = initial, setValue] = useStored<string>(`app.${name}`);
  return <Choice {...choice} value={value} onChange={setValue} />;
}

interface Props {
  store: AppStore;
  onReload: () => void;
  onClose: () => void;
}

export function Controls({ store, onReload, onClose }: Props) {
  const mode = store.use((now) => now.mode);
  const modes = store.use((now) => now.modes);
  const show = (chosen: string) => store.change(() => ({ mode: modes.find((each) => each === chosen) ?? mode }));
  return (
    <div className="app-controls row wrap small">
      <h3>App</h3>
      <Kept name="theme" label="App theme" options={Object.entries(THEMES)} />
      <Kept
        name="locale"
        label="App locale"
        initial={navigator.language}
        options={[...new Set(LOCALES)].map((tag) => [tag, tag])}
      />
      {mode === 'inline' && modes.includes(mode) && (
        <Kept name="width" label="App width" options={Object.entries(WIDTHS)} />
      )}
      {modes.includes(mode) && (
        <Choice label="Display mode" options={modes.map((each) => [each, MODES[each]])} value={mode} onChange={show} />
      )}
      <span className="row push">
        {mode === 'fullscreen' && (
          <button type="button" className="link" onClick={() => store.change(() => ({ mode: restingMode(modes) }))}>
            Leave full screen
          </button>
        )}
        <button type="button" className="link" aria-label="Reload the app" onClick={onReload}>
          Reload
        </button>
        <button type="button" className="link" aria-label="Close the app" onClick={onClose}>
          Close
        </button>
      </span>
    </div>
  );
}
