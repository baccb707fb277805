// Runs in the page. A table that is wider than its column is shown as a list of labelled rows, so nothing is off screen.

/** A cell with more characters than this holds a sentence, which cannot be read in a very narrow column. */
const SENTENCE_LENGTH = 50;

for (const table of document.querySelectorAll<HTMLTableElement>('.tsd-typography table')) {
  const [head, ...rows] = table.rows;
  for (const cell of rows.flatMap(({ cells }) => [...cells])) {
    cell.dataset.label = head?.cells[cell.cellIndex]?.textContent ?? '';
    cell.classList.toggle('sentence', cell.textContent.length > SENTENCE_LENGTH);
  }

  const column = table.parentElement!;
  new ResizeObserver(() =>
    // Stacking changes the column's height, which must not happen inside the observer's own call.
    requestAnimationFrame(() => {
      table.classList.remove('stacked');
      table.classList.toggle('stacked', table.offsetWidth > column.clientWidth);
    }),
  ).observe(column);
}
