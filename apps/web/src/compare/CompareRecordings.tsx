import { useMutation, useQuery } from '@tanstack/react-query';
import { formatCount, type ShownChange, summaryOfChanges } from '@wirebench/wire';
import { useState } from 'react';
import { openListed } from '../recordings/openFile.ts';
import { showServer } from '../shell/openServers.ts';
import { select } from '../source/selection.ts';
import { servers, source } from '../source/live.ts';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { ChangeList } from './ChangeList.tsx';

const nameOf = (path: string) => path.split(/[/\\]/).at(-1) ?? path;

/** Words with spaces between them; a space inside brackets belongs to its path. */
const pathsIn = (text: string) => text.match(/(?:\[(?:"(?:[^"\\]|\\.)*"|[^\]"])*\]|[^\s,])+/g) ?? [];

/** What the servers of two recordings offer, and the calls that were made to them. Each is named by its file. */
export function CompareRecordings(props: { before: string; after: string }) {
  const [swapped, setSwapped] = useState(false);
  const [before, after] = swapped ? [props.after, props.before] : [props.before, props.after];
  const [ignore, setIgnore] = useState<string[]>([]);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['compare', before, after, ignore],
    queryFn: () => source.ask('compare', { before, after, ignore }),
    gcTime: 0,
  });
  const show = useMutation({
    async mutationFn({ path, run }: { path: string; run: number }) {
      const tab = servers.get()?.find(({ recording }) => recording.path === path);
      await (tab ? showServer(tab.id) : openListed(nameOf(path)));
      select({ kind: undefined, item: undefined, run }, 'replace');
    },
  });
  const link = (side: string, path: string, run: number | undefined) =>
    run && (
      <button type="button" className="link" onClick={() => show.mutate({ path, run })}>
        Open the {side}
      </button>
    );
  const links = ({ seq }: ShownChange) => (
    <>
      {link('first', before, seq?.left)}
      {link('second', after, seq?.right)}
    </>
  );
  return (
    <section className="stack compare-recordings" aria-label="Comparison of recordings" aria-busy={isFetching}>
      <p className="row wrap">
        <span className="muted">First</span>
        <b>
          <Visible text={nameOf(before)} />
        </b>
        <span className="muted">Second</span>
        <b>
          <Visible text={nameOf(after)} />
        </b>
        <button type="button" className="link" onClick={() => setSwapped(!swapped)}>
          Swap
        </button>
      </p>
      <LineForm
        label="Paths to ignore"
        action="Compare again"
        placeholder="Paths to ignore, such as createdAt or .result.rows[*].id"
        onSubmit={(typed) => (pathsIn(typed).join() === ignore.join() ? void refetch() : setIgnore(pathsIn(typed)))}
      />
      <Refusal error={error ?? show.error} />
      {!data && !error && <output className="muted">Comparing …</output>}
      {data && (
        <>
          <h3>Catalog: {summaryOfChanges(data.catalog)}</h3>
          <ChangeList label="Catalog changes" changes={data.catalog} sides={['First', 'Second']} unfolded={5} />
          {data.gaps.map((gap) => (
            <p key={gap} className="small muted">
              {gap}
            </p>
          ))}
          <h3>
            Calls: {summaryOfChanges(data.calls)}; {formatCount(data.sameCalls)} the same
          </h3>
          <ChangeList
            label="Call changes"
            changes={data.calls}
            actions={links}
            sides={['First', 'Second']}
            unfolded={5}
          />
        </>
      )}
    </section>
  );
}
