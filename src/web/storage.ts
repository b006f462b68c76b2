// One text in the browser's storage, which may be blocked or full, and which other tabs write to.

export class Slot {
  /** What the page goes by, whether or not it could be stored. */
  text: string | undefined;
  /** Storage lacks the latest text. */
  isBehind = false;
  /** What is stored could not be understood, so it is not written over. */
  isUnreadable = false;
  private stored: string | undefined;

  constructor(private readonly key: string) {}

  /** Whether storage has something new. */
  refresh(): boolean {
    try {
      const stored = localStorage.getItem(`hunch.${this.key}`) ?? undefined;
      if (stored === this.stored) return false;
      this.text = this.stored = stored;
      this.isBehind = this.isUnreadable = false;
      return true;
    } catch {
      this.isBehind = true;
      return false;
    }
  }

  /** What is stored counts as new at the next refresh. */
  forget(): void {
    this.stored = undefined;
  }

  write(text: string): void {
    this.text = text;
    if (this.isUnreadable) return;
    try {
      localStorage.setItem(`hunch.${this.key}`, text);
      this.stored = text;
      this.isBehind = false;
    } catch {
      this.isBehind = true;
    }
  }
}
