import { useServerId } from '../source/hooks.ts';
import { select, useSelection } from '../source/selection.ts';
import { ServerEditor } from './ServerEditor.tsx';

/** The editor on the open server. */
export function SettingsPane() {
  const server = useServerId();
  const field = useSelection((now) => now.field);
  const close = () => select({ pane: undefined, field: undefined });
  return (
    <div className="pane">
      <div className="pane-head">
        <h2>Server settings</h2>
      </div>
      <ServerEditor key={server} origin={{ server }} field={field} onClose={close} />
    </div>
  );
}
