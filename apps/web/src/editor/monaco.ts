// Monaco, set up once: self-hosted workers, the page's colours, and the page's shortcuts left alone.
import { editor, KeyCode, KeyMod } from 'monaco-editor/editor';
import * as editorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import * as jsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import 'monaco-editor/languages/features/json/register';

self.MonacoEnvironment = { getWorker: (_, label) => new (label === 'json' ? jsonWorker : editorWorker).default() };

editor.addKeybindingRules(
  [KeyCode.Enter, KeyCode.KeyK].map((key) => ({ keybinding: KeyMod.CtrlCmd | key, command: null })),
);

/** A theme takes only hexadecimal colours, so the page's tokens are resolved through an element. */
function tokenColour(name: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = `var(--${name})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}

const dark = matchMedia('(prefers-color-scheme: dark)');

function followTheme() {
  const tokens = { 'string.key.json': 'accent', 'string.value.json': 'good', number: 'warn', 'keyword.json': 'warn' };
  editor.defineTheme('wirebench', {
    base: dark.matches ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(tokens).map(([token, name]) => ({ token, foreground: tokenColour(name) })),
    colors: {
      'editor.background': tokenColour('bg'),
      'editor.foreground': tokenColour('text'),
      'editorLineNumber.foreground': tokenColour('muted'),
      'editorLineNumber.activeForeground': tokenColour('text'),
    },
  });
  editor.setTheme('wirebench');
}

followTheme();
dark.addEventListener('change', followTheme);
void document.fonts.load('12px "JetBrains Mono Variable"').then(() => editor.remeasureFonts());

export const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--mono'),
  fontSize: 12,
  lineHeight: 18,
  padding: { top: 6, bottom: 6 },
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 14,
  folding: false,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  overviewRulerLanes: 0,
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 8, useShadows: false },
  wordWrap: 'on',
  fixedOverflowWidgets: true,
  wordBasedSuggestions: 'off',
  links: false,
  colorDecorators: false,
  // Tab moves on through the page; it still accepts a suggestion.
  tabFocusMode: true,
  // What is typed is what is sent.
  autoClosingBrackets: 'never',
  autoClosingQuotes: 'never',
  autoSurround: 'never',
  autoIndent: 'keep',
  acceptSuggestionOnCommitCharacter: false,
  acceptSuggestionOnEnter: 'smart',
  unusualLineTerminators: 'off',
};
