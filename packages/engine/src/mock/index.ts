export { MockError } from './miss.ts';
export { Mock } from './mock.ts';
export { type MockReply, MockSession } from './session.ts';
