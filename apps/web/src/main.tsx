import './ui/ui.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { queries, source } from './source/live.ts';
import { keepGesturesSingle } from './ui/oneGesture.ts';
import { findSecretsWith } from './ui/useStored.ts';

keepGesturesSingle();
findSecretsWith((text) => source.ask('holdsSecret', { text }).catch(() => false));
createRoot(document.getElementById('app') ?? document.body).render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
);
