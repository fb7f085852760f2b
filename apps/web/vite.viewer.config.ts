// Builds the offline viewer: the same page over an in-memory source, as the start of one HTML file.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

/** Components that need a bridge. The viewer never shows them, and they would bring Monaco, forms and workers. */
const NEEDS_BRIDGE = new RegExp(
  `/web/src/(${[
    '(diagnosis|editor|host|models|saved|servers|share|sign-in|tap|tour)/\\w+',
    'apps/AppView',
    'compare/(CompareRecordings|EditLoopNotice|WatchButton)',
    'overview/ClientSettings',
    'present/ExportPanel',
    'recordings/(DropZone|RecordingsView)',
    'request/RequestPane',
    'rounds/(Rerun|RoundForm)',
    'shell/StartScreen',
    'traffic/(Compose|Replay)',
  ].join('|')})\\.tsx$`,
);

const withoutBridge: Plugin = {
  name: 'without-bridge',
  load: {
    filter: { id: NEEDS_BRIDGE },
    handler: (id) =>
      [...readFileSync(id, 'utf8').matchAll(/^export (?:function|const) (\w+)/gm)]
        .map(([, name]) => `export const ${name} = () => null;`)
        .join('\n'),
  },
};

function page(script: string, style: string): string {
  // Either sequence would change where the HTML parser ends the script. Both can only be in its literals.
  const code = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'font-src data:',
    'img-src data: blob:',
    'media-src data: blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const icon = readFileSync(new URL('src/shell/icon.svg', import.meta.url), 'base64');
  return `<!doctype html>
<!-- A Wirebench recording and its viewer. The licences of the libraries and fonts in it are in the wirebench package's THIRD-PARTY-NOTICES.txt. -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Wirebench</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>
<script type="module">${code}</script>
</head>
<body>
<div id="app"><noscript>This Wirebench recording needs JavaScript. Save the file, and open it in a browser.</noscript></div>
`;
}

const oneFile: Plugin = {
  name: 'one-file',
  // After Vite has put its last touches to the script.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const parts = new Map<string, Buffer>();
      for (const [name, part] of Object.entries(bundle)) {
        parts.set(name, Buffer.from(part.type === 'chunk' ? part.code : part.source));
        delete bundle[name];
      }
      const [script, ...others] = [...parts.keys()].filter((name) => name.endsWith('.js'));
      if (!script || others.length > 0) this.error(`The viewer must be one script; see NEEDS_BRIDGE: ${others.join()}`);
      // Other scripts than Latin fall to the system's fonts.
      const style = String(parts.get('style.css')).replace(
        /@font-face\{[^}]*url\(\/([^)]+)\)[^}]*\}/g,
        (rule, font: string) =>
          font.includes('-latin-wght-')
            ? rule.replace(`/${font}`, `data:font/woff2;base64,${parts.get(font)?.toString('base64')}`)
            : '',
      );
      this.emitFile({
        type: 'asset',
        fileName: 'viewer.html.gz',
        source: gzipSync(page(String(parts.get(script)), style)),
      });
    },
  },
};

export default defineConfig({
  plugins: [withoutBridge, react(), oneFile],
  logLevel: 'warn',
  resolve: { conditions: ['offline', ...defaultClientConditions] },
  build: {
    outDir: '../../dist',
    emptyOutDir: false,
    target: 'esnext',
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1300,
    rolldownOptions: {
      input: 'src/offline/main.ts',
      output: { codeSplitting: false, assetFileNames: '[name][extname]' },
    },
  },
});
