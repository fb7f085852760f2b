// A client that records a chain of forks of an `interview`, which ends when a question is declined. Each branch
// accepts the question that the one before it declined, and declines the next: two requests a branch.
// Usage: forker.js RECORDING DEPTH COMMAND...
import { Client } from '@wirebench/engine';
import { type Answers, elicitationAnswer } from '@wirebench/wire';

const [record, depth, command = '', ...args] = process.argv.slice(2);
const answer = (action: 'accept' | 'decline'): Answers => [['remark', elicitationAnswer(action)]];
const options = { answerer: () => answer('decline') };

const client = new Client({ transport: 'stdio', command, args, env: {} }, { record });
await client.connect();
const params = JSON.stringify({ name: 'interview', arguments: { rounds: Number(depth) + 1 } });
let sent = client.calls.start('tools/call', params, options);
for (let made = 0; made < Number(depth); made++) {
  await sent.outcome;
  sent = await client.calls.fork(sent.seq, answer('accept'), options);
}
await sent.outcome;
await client.close();
console.log(`FORKS:${depth}:DONE`);
