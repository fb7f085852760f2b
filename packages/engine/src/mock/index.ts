export { MockError } from './miss.ts';
export { Mock } from './mock.ts';
export { type Channel, type MockReply, MockSession } from './session.ts';
