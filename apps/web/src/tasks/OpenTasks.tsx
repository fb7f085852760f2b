import { asString, countOf, type OpenTask, parseJson } from '@wirebench/wire';
import { showCall } from '../catalog/subject.ts';
import { shownTime } from '../recordings/shownTime.ts';
import { ask, useCommand, useServer, useServerId } from '../source/hooks.ts';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import { Lifetime } from './Lifetime.tsx';
import './tasks.css';

const NONE: OpenTask[] = [];
const IN_NOTICE = 3;

/** Picks a task up, or finds the call that follows it already, and shows that call. */
function usePickUp() {
  const server = useServerId();
  const { mutateAsync, error } = useCommand('pickUpTask');
  // Not `onSuccess`: the button that was pressed leaves the page as soon as its task is followed.
  async function pickUp(id: string, cancel?: boolean) {
    const run = await mutateAsync({ id, cancel });
    const { method = '', name } = (await ask(server, 'story', { run })).call ?? {};
    await showCall(server, { call: run, method, name });
  }
  // A refusal is shown from the command's own state.
  return { pickUp: (id: string, cancel?: boolean) => void pickUp(id, cancel).catch(() => {}), error };
}

function TaskLine({ task: { id, tool, startedAt, expiresAt, call } }: { task: OpenTask }) {
  const { pickUp, error } = usePickUp();
  const forget = useCommand('forgetTask');
  return (
    <li>
      <div className="row wrap task-line">
        <code className="clip" title={spellOut(id)}>
          <Visible text={tool ?? id.slice(0, 200)} />
        </code>
        <span className="small muted grow">
          {shownTime(startedAt)}
          {expiresAt !== undefined && (
            <>
              {' · '}
              <Lifetime expiresAt={expiresAt} />
            </>
          )}
        </span>
        <button type="button" className="link" onClick={() => pickUp(id)}>
          {call === undefined ? 'Pick up' : 'Show'}
        </button>
        <button type="button" className="link" onClick={() => pickUp(id, true)}>
          Cancel it
        </button>
        {call === undefined && (
          <button type="button" className="link" title="The server is not told" onClick={() => forget.mutate({ id })}>
            Forget
          </button>
        )}
      </div>
      <Refusal error={error ?? forget.error} />
    </li>
  );
}

const TaskList = ({ tasks }: { tasks: OpenTask[] }) => (
  <ul>
    {tasks.map((task) => (
      <TaskLine key={task.id} task={task} />
    ))}
  </ul>
);

const leftOver = (tasks: OpenTask[]) => tasks.filter(({ call }) => call === undefined);

/** Offers the tasks that an earlier run left open. */
export function LeftTasks() {
  const left = leftOver(useServer(({ tasks = NONE }) => tasks));
  return (
    <section className="notice banner task-notice" aria-label="Open tasks">
      <p className="small">
        {countOf(left.length, 'task')} may still be running on this server.
        {left.length > IN_NOTICE && ' The overview lists the others.'}
      </p>
      <TaskList tasks={left.slice(-IN_NOTICE)} />
    </section>
  );
}

/** The overview's list of the open tasks that are not in the notice above it, and the place to paste an id. */
export function OpenTasks() {
  const all = useServer((server) => server.tasks ?? NONE);
  const inNotice = leftOver(all).slice(-IN_NOTICE);
  const tasks = all.filter((task) => !inNotice.includes(task));
  const { pickUp, error } = usePickUp();
  function submit(id: string) {
    // An id that was copied from a frame brings its quotes.
    pickUp(asString(parseJson(id.trim().replace(/,$/, ''))) ?? id.trim());
  }
  return (
    <section className="stack" aria-label="Tasks">
      <h3>Tasks</h3>
      {tasks.length > 0 && <TaskList tasks={tasks} />}
      <LineForm label="Task id" action="Pick up" placeholder="Paste a task’s id" onSubmit={submit} />
      <Refusal error={error} />
    </section>
  );
}
