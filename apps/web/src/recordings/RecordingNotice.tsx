import { countOf } from '@wirebench/wire';
import { useServer } from '../source/hooks.ts';

/** What a reopened recording lacks: as yet, or for good. */
export function RecordingNotice() {
  const { progress, torn, unknown = 0 } = useServer(({ recording }) => recording);
  return (
    <>
      {progress !== undefined && (
        <p className="notice banner row muted slow">
          Reading the recording <progress aria-label="Reading the recording" value={progress} />
        </p>
      )}
      {unknown > 0 && (
        <output className="notice warn banner">
          This recording has {countOf(unknown, 'event')} of a type that this version of Wirebench cannot show.
        </output>
      )}
      {torn && (
        <output className="notice warn banner">
          The last line of this recording was cut short, as by a crash or a full disk. Every complete line is shown.
        </output>
      )}
    </>
  );
}
