import { lifetimeText } from '@wirebench/wire';
import { useEffect, useState } from 'react';

/** What is left of a task's lifetime, counting down. */
export function Lifetime({ expiresAt }: { expiresAt: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return lifetimeText(expiresAt - now);
}
