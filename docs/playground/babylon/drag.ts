const DRAG_PIXELS = 8;

interface Handlers {
  /** Tells whether the stack may be dragged. */
  lift(from: number): boolean;
  /** `onto` is `null` if the stack was let go anywhere but on another one. */
  drop(from: number, onto: number | null): void;
}

/** Lets a finger, a pen or a mouse drag one child of `table` onto another. */
export function onDrag(table: HTMLElement, { lift, drop }: Handlers): void {
  let held: { start: PointerEvent; stack: HTMLElement; isLifted: boolean } | null = null;
  let hasDragged = false;
  const indexOf = (stack: Element | null | undefined) => [...table.children].indexOf(stack!);

  table.addEventListener('pointerdown', (start) => {
    if (!start.isPrimary || start.button !== 0) return;
    const stack = (start.target as Element).closest<HTMLElement>('.stack');
    held = stack && { start, stack, isLifted: false };
    hasDragged = false;
  });

  addEventListener('pointermove', ({ pointerId, pageX, pageY }) => {
    if (held?.start.pointerId !== pointerId) return;
    const { start, stack } = held;
    const [x, y] = [pageX - start.pageX, pageY - start.pageY];
    if (!held.isLifted) {
      if (Math.hypot(x, y) < DRAG_PIXELS) return;
      if (!stack.isConnected || !lift(indexOf(stack))) return void (held = null);
      held.isLifted = hasDragged = true;
    }
    stack.classList.add('dragged');
    stack.style.setProperty('--drag', `${x}px ${y}px`);
  });

  function release({ type, pointerId, clientX, clientY }: PointerEvent): void {
    if (held?.start.pointerId !== pointerId) return;
    const { stack, isLifted } = held;
    held = null;
    if (!isLifted || !stack.isConnected) return;
    const target = type === 'pointerup' ? document.elementFromPoint(clientX, clientY)?.closest('.stack') : null;
    drop(indexOf(stack), target && target !== stack ? indexOf(target) : null);
    stack.classList.remove('dragged');
  }
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);

  // A drag that ends where it began is followed by a click, which would lift the stack again.
  table.addEventListener('click', (event) => hasDragged && event.detail > 0 && event.stopPropagation(), true);
}
