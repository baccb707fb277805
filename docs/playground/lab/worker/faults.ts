/** What went wrong with the reader's code. */
export interface Fault {
  readonly message: string;
  /** The line of the code, counting from 1, where that is known. */
  readonly line?: number;
}

/** The name that the reader's code has in a stack trace. */
export const FILE_NAME = 'reader-rule.js';

const MAX_MESSAGE = 1000;

/** An error that the lab has worded itself, or whose line it has found itself. */
export class CodeError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export function lineOf(error: unknown): number | undefined {
  if (error instanceof CodeError && error.line) return error.line;
  const frame = error instanceof Error ? String(error.stack).split(`${FILE_NAME}:`)[1] : undefined;
  return parseInt(frame ?? '') || undefined;
}

function describe(error: unknown): string {
  if (error instanceof CodeError) return error.message;
  if (error instanceof Error) return String(error);
  try {
    return `The code threw ${JSON.stringify(error)}`;
  } catch {
    return 'The code threw something that is not an Error';
  }
}

export function toFault(error: unknown): Fault {
  const text = describe(error);
  return { message: text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE)}…` : text, line: lineOf(error) };
}
