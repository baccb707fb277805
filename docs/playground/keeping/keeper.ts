import { announce, byId, messageOf, scrollToGame } from '../dom';
import type { Notices } from '../notices';
import type { SessionFormat } from './session-format';
import { offerLink } from './share';
import { Shelf } from './shelf';
import { Slot } from './slot';
import { keyOf, read, write } from './storage';

/**
 * Sees to it that no game is lost. The player's own game is in `localStorage`. A game from a link is a visit, which
 * belongs to one tab and is in `sessionStorage`. A game that another replaces goes on the shelf of earlier games.
 */
export class Keeper<Session> {
  private readonly ownSlot: Slot<Session>;
  private readonly visitSlot: Slot<Session>;
  private readonly shelf: Shelf;
  private own: Session | null;
  private visit: { session: Session; shelfKey: string } | null = null;
  /** Where on the shelf the game is that the present one replaced. */
  private previous: string | null = null;
  private isBehindAnotherTab = false;
  private wroteLast = false;
  private hasWarned = false;

  /** `onShow` is called whenever another session takes the place of the one on show. */
  constructor(
    private readonly format: SessionFormat<Session>,
    private readonly notices: Notices,
    private readonly onShow: (session: Session) => void,
  ) {
    this.ownSlot = new Slot('localStorage', format, notices);
    this.visitSlot = new Slot('sessionStorage', format, notices);
    this.shelf = new Shelf(format.name, (key) => this.reopen(key, (session) => this.replace(session, key)));
    this.own = this.ownSlot.load();
    const visit = this.visitSlot.load();
    if (visit) this.beginVisit(visit, read(keyOf(format.name, 'visit'), 'sessionStorage') ?? undefined);
    addEventListener('storage', ({ key, newValue }) => {
      if (key === this.ownSlot.key && newValue !== null) this.isBehindAnotherTab = true;
      this.catchUp();
    });
    document.addEventListener('visibilitychange', () => this.catchUp());
  }

  /** Shows the link's position if it has one, and otherwise the game in progress. */
  open(link: URLSearchParams | null): void {
    if (link) this.follow(link);
    if (!this.visit && !this.own) this.store(this.format.fresh());
    this.show();
  }

  /** Stores the game on show after a change. */
  keep(session: Session): void {
    this.store(session);
    // A visit's storage ends with its tab.
    if (this.visit) this.shelve(session, this.visit.shelfKey);
  }

  /** Makes a session the player's own game. `shelfKey` is where it was on the shelf, if it was. */
  replace(session: Session, shelfKey?: string): void {
    const own = this.own && this.shelve(this.own);
    const visit = this.endVisit();
    this.previous = (visit === shelfKey ? null : visit) ?? own ?? this.previous;
    if (this.store(session) && shelfKey) this.shelf.remove(shelfKey);
    this.show();
    scrollToGame(this.format.name);
  }

  get canGoBack(): boolean {
    return this.previous !== null && this.shelf.get(this.previous) !== undefined;
  }

  /** Returns to the game that the present one replaced. If both came from links, the player's own stays as it is. */
  goBack(): void {
    const key = this.previous;
    if (!key) return;
    this.reopen(key, (session) => {
      if (!this.visit) return this.replace(session, key);
      this.visitInstead(session, key);
      this.show();
    });
  }

  share(session: Session): Promise<void> {
    return offerLink(this.notices, { game: this.format.name, ...this.format.toLink(session) });
  }

  private show(): void {
    this.notices.hide('share');
    this.shelf.refresh(this.visit?.shelfKey);
    this.onShow((this.visit?.session ?? this.own)!);
  }

  /**
   * Following another tab keeps this one from writing an older game over it. Loading a long game takes time, so a hidden
   * tab waits until it is seen, unless it may be on autoplay.
   */
  private catchUp(): void {
    if (document.hidden && !this.wroteLast) return;
    this.shelf.refresh(this.visit?.shelfKey);
    if (!this.isBehindAnotherTab) return;
    this.isBehindAnotherTab = this.wroteLast = false;
    this.own = this.ownSlot.load() ?? this.own;
    if (!this.visit && this.own) this.show();
  }

  private store(session: Session): boolean {
    if (this.visit) this.visit.session = session;
    else this.own = session;
    this.wroteLast = true;
    const stored = (this.visit ? this.visitSlot : this.ownSlot).store(session);
    if (!stored) this.warnOfStorage();
    return stored;
  }

  /** Gives the game's key on the shelf, or `null` if there was nothing in it to keep. */
  private shelve(session: Session, key = this.shelf.newKey()): string | null {
    const summary = this.format.summarize(session);
    if (summary === null) return null;
    if (!this.shelf.put(key, summary, this.format.save(session))) this.warnOfStorage();
    return key;
  }

  private reopen(key: string, take: (session: Session) => void): void {
    const entry = this.shelf.get(key);
    if (!entry) return this.show();
    let session: Session;
    try {
      session = this.format.load(entry.save);
    } catch (error) {
      return this.notices.show('damage', [`That game cannot be read: ${messageOf(error)}. Nothing was changed.`]);
    }
    take(session);
    byId(`game-${this.format.name}`).focus({ preventScroll: true });
    announce(`Back to an earlier game: ${entry.summary}.`);
  }

  private follow(link: URLSearchParams): void {
    let session: Session;
    try {
      session = this.format.fromLink(link);
    } catch (error) {
      return this.notices.show('link', [`The link cannot be opened: ${messageOf(error)}. Nothing was changed.`]);
    }
    this.notices.hide('link');
    this.visitInstead(session);
  }

  private visitInstead(session: Session, shelfKey?: string): void {
    this.previous = this.endVisit();
    if (this.own) this.beginVisit(session, shelfKey);
    this.store(session);
  }

  private beginVisit(session: Session, shelfKey = this.shelf.newKey()): void {
    this.visit = { session, shelfKey };
    write(keyOf(this.format.name, 'visit'), shelfKey, 'sessionStorage');
    this.notices.show('visit', ['This game came from a link. Your own is kept.'], {
      'Back to my game': () => {
        this.endVisit();
        this.previous = null;
        this.open(null);
        announce('Back to your own game.');
      },
      'Replace my game': () => {
        this.replace(this.visit!.session, shelfKey);
        announce('This is now your game.');
      },
    });
  }

  /** Gives the visit's key on the shelf, if it went there. */
  private endVisit(): string | null {
    const { visit } = this;
    if (!visit) return null;
    this.visit = null;
    this.visitSlot.store(null);
    this.notices.hide('visit');
    return this.shelve(visit.session, visit.shelfKey);
  }

  private warnOfStorage(): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.notices.show('storage', [
      "This browser's storage is blocked or full. You can play, but a reload will lose your moves: Share gives a link that keeps the position.",
    ]);
  }
}
