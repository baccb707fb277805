import { element, messageOf } from '../dom';
import type { Notices } from '../notices';
import type { SessionFormat } from './session-format';
import { keyOf, read, write, type Place } from './storage';

/** One stored game. A save that cannot be read is put aside, and never written over. */
export class Slot<Session> {
  readonly key: string;
  private isLocked = false;

  constructor(
    private readonly place: Place,
    private readonly format: SessionFormat<Session>,
    private readonly notices: Notices,
  ) {
    this.key = keyOf(format.name);
  }

  load(): Session | null {
    const text = read(this.key, this.place);
    if (text === null) return null;
    try {
      return this.format.load(text);
    } catch (error) {
      this.putAside(text, messageOf(error));
      return null;
    }
  }

  /** Gives `false` if the storage refused it. */
  store(session: Session | null): boolean {
    return this.isLocked || write(this.key, session && this.format.save(session), this.place);
  }

  private putAside(text: string, reason: string): void {
    const backup = `${this.key}.unreadable.${Date.now()}`;
    this.isLocked = !(write(backup, text, this.place) && write(this.key, null, this.place));
    const fate = this.isLocked
      ? 'It is left as it is, so this game will not be saved.'
      : `It is kept in this browser's storage as ${backup}.`;
    const download = element('a', '', 'Download it');
    download.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
    download.download = `tilemerge-${this.format.name}-save.txt`;
    this.notices.show('damage', [`Your saved game cannot be read: ${reason}. ${fate} `, download]);
  }
}
