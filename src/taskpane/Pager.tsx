// A line that says where the reader is in something long, with arrows to move through it.

interface Props {
  readonly text: string;
  /** What the arrows move through, such as "rows". */
  readonly things: string;
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
  readonly onMove: (step: -1 | 1) => void;
}

/** An arrow at its end is not `disabled`, which would drop the keyboard's focus. */
export const Pager = ({ text, things, isAtStart, isAtEnd, onMove }: Props) => (
  <div class="pager">
    <p class="aside">{text}</p>
    <button
      type="button"
      aria-label={`Previous ${things}`}
      aria-disabled={isAtStart}
      onClick={() => !isAtStart && onMove(-1)}
    >
      ‹
    </button>
    <button type="button" aria-label={`Next ${things}`} aria-disabled={isAtEnd} onClick={() => !isAtEnd && onMove(1)}>
      ›
    </button>
  </div>
);
