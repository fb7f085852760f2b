import { formatBytes, formatCount, type SkillNode } from '@wirebench/wire';
import { type KeyboardEvent, useState } from 'react';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import type { OpenSkill } from './useSkill.ts';
import { VerdictBadge } from './VerdictBadge.tsx';

/** Room for the 512 files that a host must take, and their folders. */
const AT_ONCE = 1000;

export function FileTree({ open }: { open: OpenSkill }) {
  const { skill, nodes, reads, file, view, readDirectory } = open;
  const [most, setMost] = useState(AT_ONCE);
  const [closed, setClosed] = useState<string[]>([]);
  const [cursor, setCursor] = useState<string>();
  const visible = nodes.filter(({ path }) => !closed.some((folder) => path.startsWith(`${folder}/`)));
  const shown = visible.slice(0, most);
  const index = Math.max(
    0,
    shown.findIndex(({ uri }) => uri === (cursor ?? file)),
  );
  // A manifest says what is in each folder. Without one, only a directory read does.
  const isUnread = ({ uri }: SkillNode) =>
    skill.manifest === 'dynamic' && !view.directories.some((each) => each.uri === uri);
  const isOpen = (node: SkillNode) => !closed.includes(node.path) && !isUnread(node);

  function activate(node: SkillNode) {
    setCursor(node.folder ? node.uri : undefined);
    if (!node.folder) open.open(node.uri);
    else if (isUnread(node)) readDirectory?.(node.uri);
    else setClosed(isOpen(node) ? [...closed, node.path] : closed.filter((path) => path !== node.path));
  }

  function onKeyDown(event: KeyboardEvent) {
    const node = shown[index];
    const to = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: shown.length - 1 }[event.key];
    const toggles = node?.folder && event.key === (isOpen(node) ? 'ArrowLeft' : 'ArrowRight');
    if (event.ctrlKey || event.metaKey) return;
    if (to !== undefined) {
      setCursor((shown[to] ?? node)?.uri);
      event.currentTarget.children[to]?.scrollIntoView({ block: 'nearest' });
    } else if (node && (toggles || event.key === 'Enter' || event.key === ' ')) activate(node);
    else return;
    event.preventDefault();
  }

  const folder = shown[index]?.folder ? shown[index] : undefined;
  return (
    <>
      <div
        role="tree"
        aria-label="Files"
        className="skill-tree"
        tabIndex={0}
        aria-activedescendant={shown.length > 0 ? `skill-node-${index}` : undefined}
        onKeyDown={onKeyDown}
      >
        {shown.map((node, at) => (
          <div
            key={`${node.folder} ${node.path}`}
            id={`skill-node-${at}`}
            role="treeitem"
            className="row"
            aria-level={node.depth + 1}
            aria-expanded={node.folder ? isOpen(node) : undefined}
            aria-selected={node.uri === file}
            data-cursor={at === index}
            style={{ paddingLeft: 8 + node.depth * 16 }}
            onClick={() => activate(node)}
          >
            <span className="mono clip" title={spellOut(node.uri.slice(0, 500))}>
              <Visible text={node.name.slice(0, 200)} />
              {node.folder && '/'}
            </span>{' '}
            {node.unlisted && <span className="badge warn">not in the manifest</span>}
            <VerdictBadge verdict={reads.get(node.uri)?.verdict} />{' '}
            {node.size !== undefined && <span className="small muted push">{formatBytes(node.size)}</span>}
          </div>
        ))}
      </div>
      <div className="row wrap">
        {visible.length > most && (
          <button type="button" className="link" onClick={() => setMost(most + AT_ONCE)}>
            {formatCount(visible.length - most)} more
          </button>
        )}
        {readDirectory && (
          <button
            type="button"
            className="link clip"
            title="Asks the server what the directory holds now"
            onClick={() => readDirectory(folder?.uri ?? skill.root)}
          >
            Read the directory{folder && <Visible text={` ${folder.name.slice(0, 60)}/`} />}
          </button>
        )}
        {view.directories.map(
          ({ uri, nextCursor }) =>
            readDirectory &&
            nextCursor !== undefined && (
              <button key={uri} type="button" className="link clip" onClick={() => readDirectory(uri, nextCursor)}>
                The next page of <Visible text={`${uri.split('/').at(-1)?.slice(0, 60)}/`} />
              </button>
            ),
        )}
      </div>
    </>
  );
}
