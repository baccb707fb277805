import { element, onSingleClick } from './dom';

/** Messages that stay above a game until they are dealt with, at most one for each topic. */
export class Notices {
  private readonly shown = new Map<string, HTMLElement>();

  constructor(private readonly area: HTMLElement) {}

  /** `actions` are buttons by their labels. Without any, the notice can be dismissed. */
  show(topic: string, content: (Node | string)[], actions?: Record<string, () => void>): void {
    this.hide(topic);
    const buttons = Object.entries(actions ?? { Dismiss: () => this.hide(topic) }).map(([label, action]) => {
      const button = element('button', '', label);
      onSingleClick(button, action);
      return button;
    });
    const notice = element('div', 'notice', element('p', '', ...content), ...buttons);
    notice.dataset.topic = topic;
    this.shown.set(topic, notice);
    this.area.append(notice);
  }

  hide(topic: string): void {
    const notice = this.shown.get(topic);
    if (notice?.contains(document.activeElement)) this.area.parentElement?.focus({ preventScroll: true });
    notice?.remove();
    this.shown.delete(topic);
  }
}
