// Runs in the report. A cell opens the dialog with its templates, and the arrow keys move between cells.
const dialog = document.querySelector('dialog');
const STEPS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

/** @param {string} id */
function copyOf(id) {
  const template = document.getElementById(id);
  return template instanceof HTMLTemplateElement ? template.content.cloneNode(true) : '';
}

/** @param {HTMLTableElement} matrix @param {HTMLTableCellElement} cell @param {HTMLTableRowElement} row */
function showCell(matrix, cell, row) {
  const [variant, name] = [matrix.rows[0]?.cells[cell.cellIndex], row.cells[0]].map(
    (header) => header?.textContent,
  );
  const id = `${matrix.id}-${row.sectionRowIndex}`;
  dialog?.querySelector('h2')?.replaceChildren(`${variant} on ${name}: ${cell.textContent}`);
  dialog?.querySelector('#run')?.replaceChildren(copyOf(`${id}-${cell.cellIndex - 1}`));
  dialog
    ?.querySelector('#case')
    ?.replaceChildren(copyOf(id) || 'This case was left out, to keep the page small.');
  dialog?.showModal();
}

for (const matrix of document.querySelectorAll('table')) {
  /** @param {(event: Event, cell: HTMLTableCellElement, row: HTMLTableRowElement) => void} handle @returns {EventListener} */
  const onCell = (handle) => (event) => {
    const cell = event.target instanceof Element ? event.target.closest('button')?.closest('td') : null;
    const row = cell?.closest('tr');
    if (cell && row) handle(event, cell, row);
  };
  // The whole matrix is one stop for Tab.
  const buttons = [...matrix.querySelectorAll('button')];
  let stop = matrix.querySelector('button.fail') ?? buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;

  matrix.addEventListener(
    'click',
    onCell((_, cell, row) => showCell(matrix, cell, row)),
  );
  matrix.addEventListener(
    'focusin',
    onCell((_, cell) => {
      stop?.setAttribute('tabindex', '-1');
      stop = cell.querySelector('button') ?? stop;
      stop?.setAttribute('tabindex', '0');
    }),
  );
  matrix.addEventListener(
    'keydown',
    onCell((event, cell, row) => {
      const [down, right = 0] = STEPS.get(event instanceof KeyboardEvent ? event.key : '') ?? [];
      if (down === undefined) return;
      event.preventDefault();
      const rows = [...matrix.rows].filter((other) => other.offsetHeight > 0);
      rows[rows.indexOf(row) + down]?.cells[cell.cellIndex + right]?.querySelector('button')?.focus();
    }),
  );
}
