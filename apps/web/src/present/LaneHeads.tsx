import './lanes.css';
import type { Said, ServerState } from '@wirebench/wire';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { at, type Lanes, modelRole, serverName } from './lanes.ts';
import type { Stage } from './useStage.ts';

interface Props {
  lanes: Lanes;
  stage: Stage;
  tabs: ServerState[];
  said: Said[];
}

export function LaneHeads({ lanes, stage, tabs, said }: Props) {
  const [role, present] = modelRole(stage, tabs, said);
  const { box, servers, app } = lanes;
  const hosts = new Set(tabs.map(({ tap }) => (tap ? (tap.host ?? 'tapped') : 'Wirebench')));
  const several = servers.length > 1;
  const lines = [
    lanes.person,
    lanes.model,
    lanes.host,
    ...(app ? [app] : []),
    ...servers.flatMap((each) => [each.client, each.at]),
  ];
  return (
    <ul className="lane-heads" aria-label="Lanes" data-staggered={lanes.staggered}>
      <li className="lane-head" style={at(lanes.person)}>
        <b>Person</b>
      </li>
      <li className="lane-head lane-model" data-absent={!present} style={at(lanes.model)}>
        <b>Model</b>
        <small>
          <Visible text={role} />
        </small>
      </li>
      <li className="lane-host" style={at(box[0], box[1] - box[0])}>
        <p className="clip">
          <b>Host</b>{' '}
          <small>
            <Visible text={[...hosts].join(', ')} />
          </small>
        </p>
      </li>
      {app && (
        <li className="lane-inner" style={at(app)}>
          App
        </li>
      )}
      {several && (
        <li className="lane-clients" style={at(servers[0]?.client ?? 0)} aria-hidden>
          Clients
        </li>
      )}
      {servers.map(({ tab, client }, index) => (
        <li
          key={tab.id}
          className="lane-inner lane-client"
          style={at(client)}
          aria-label={`Client of ${serverName(tab)}`}
        >
          {several ? index + 1 : 'Client'}
        </li>
      ))}
      {servers.map(({ tab, at: left }, index) => (
        <li
          key={tab.id}
          className="lane-head lane-server"
          data-lower={index % 2 === 1}
          style={{ ...at(left), maxWidth: `${lanes.room}%` }}
          title={spellOut(serverName(tab))}
        >
          <b>
            <Visible text={serverName(tab).replace(/.*\/(?=.)/, '')} />
          </b>
          <small>
            {several ? `server ${index + 1}` : 'server'}
            {!lanes.staggered && ` · ${tab.target.transport}`}
          </small>
        </li>
      ))}
      {lines.map((left) => (
        <li
          key={left}
          className="lifeline"
          data-absent={left === lanes.model && !present}
          style={at(left)}
          aria-hidden
        />
      ))}
    </ul>
  );
}
