// A queue for each match, so that its changes never overlap.

/** Runs the tasks that share a key one after another. It holds a key only while a task of it runs or waits. */
export class KeyedQueue {
  readonly #lastTasks = new Map<string, Promise<unknown>>();

  get size() {
    return this.#lastTasks.size;
  }

  add<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = (this.#lastTasks.get(key) ?? Promise.resolve()).then(task);
    const free = () => this.#lastTasks.get(key) === done && this.#lastTasks.delete(key);
    const done: Promise<unknown> = result.then(free, free);
    this.#lastTasks.set(key, done);
    return result;
  }
}
