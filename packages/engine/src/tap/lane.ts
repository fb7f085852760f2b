import { asObject, type Message } from '@wirebench/wire';

/** A frame's place in a lane. It leaves once it has `go`, and nothing that it must follow is still ahead. */
export interface Place {
  /** More than one, for a batch. */
  messages: Message[];
  size: number;
  go?: () => void;
}

/** Whether `later` would lose its meaning if it arrived before `earlier`. */
function mustFollow(later: Message, earlier: Message, held: boolean): boolean {
  if (earlier.kind === 'notification') return held;
  if (later.kind !== 'notification' || later.method !== 'notifications/cancelled') return false;
  return earlier.kind === 'request' && JSON.stringify(asObject(later.params).requestId) === earlier.id;
}

const waitsFor = ({ messages }: Place, ahead: Place): boolean =>
  messages.some((later) => ahead.messages.some((earlier) => mustFollow(later, earlier, !ahead.go)));

/**
 * The frames of one stream that have not gone on yet. Requests and replies have ids, and so may be overtaken;
 * nothing overtakes a notification that is held, and a cancellation does not overtake its request.
 */
export class Lane {
  places: Place[] = [];
  private ending?: () => void;

  get bytes(): number {
    return this.places.reduce((total, { size }) => total + size, 0);
  }

  /** Runs `end` once every frame has left. */
  end(end: () => void): void {
    this.ending = end;
    this.advance();
  }

  advance(): void {
    const [staying, leaving]: [Place[], Place[]] = [[], []];
    for (const place of this.places) {
      const free = place.go && !staying.some((ahead) => waitsFor(place, ahead));
      (free ? leaving : staying).push(place);
    }
    this.places = staying;
    for (const { go } of leaving) go?.();
    const { ending } = this;
    if (this.places.length > 0) return;
    this.ending = undefined;
    ending?.();
  }
}
