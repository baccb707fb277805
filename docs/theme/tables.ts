// Runs in the page. A table that is wider than its column is shown as a list of labelled rows, so nothing is off screen.

/** A cell with more characters than this holds a sentence, which cannot be read in a very narrow column. */
const SENTENCE_LENGTH = 50;

function labelCells(table: HTMLTableElement): void {
  const [head, ...rows] = table.rows;
  for (const cell of rows.flatMap(({ cells }) => [...cells])) {
    cell.dataset.label = head?.cells[cell.cellIndex]?.textContent ?? '';
    cell.classList.toggle('sentence', cell.textContent.length > SENTENCE_LENGTH);
  }
}

function keepFitted(table: HTMLTableElement): void {
  const column = table.parentElement!;
  let fittedWidth: number | undefined;

  function fit(): void {
    // Measuring shortens the page for a moment, which may scroll it.
    if (column.clientWidth === fittedWidth) return;
    table.classList.remove('stacked');
    table.classList.toggle('stacked', table.offsetWidth > column.clientWidth);
    fittedWidth = column.clientWidth;
  }

  fit();
  // Stacking changes the column's height, which must not happen inside the observer's own call.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(column);
}

/** Fits every table at once, and again whenever its column changes width. */
export function fitTables(): void {
  for (const table of document.querySelectorAll<HTMLTableElement>('.tsd-typography table')) {
    labelCells(table);
    keepFitted(table);
  }
}
