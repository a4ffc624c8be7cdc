// Gives fields their buttons: to read, copy and download a text, and to zoom a picture.

/** A longer text takes a while to lay out, so it is shown only when asked for. */
const SHOWN_AT_ONCE = 64 * 1024;
const COPIED_MS = 1500;
const ZOOM = { step: 1.5, leastCell: 1, mostCell: 80, labelledCell: 14 };

/** @type {string[]} */
const texts = JSON.parse(document.getElementById('texts')?.textContent ?? '[]');

/** @param {Element | null} heading @param {string} label @param {(button: HTMLButtonElement) => unknown} act */
function addButton(heading, label, act) {
  const button = Object.assign(document.createElement('button'), { textContent: label });
  button.addEventListener('click', () => void act(button));
  heading?.append(button);
}

/** @param {string} text @param {string} name */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** @param {Element} field @param {string} [caseName] @param {string} [solution] */
function equipText(field, caseName, solution) {
  const [heading, pre] = [field.querySelector('h4'), field.querySelector('pre')];
  const [text = '', name] = [
    texts[Number(field.getAttribute('data-text'))],
    heading?.textContent.toLowerCase(),
  ];
  const showAll = () => text && pre?.replaceChildren(text.replace(/\n$/, ''));
  if (text.length <= SHOWN_AT_ONCE) showAll();
  else {
    addButton(heading, 'Show all', (button) => {
      showAll();
      pre?.focus();
      button.remove();
    });
  }
  addButton(heading, 'Copy', async (button) => {
    button.textContent = await navigator.clipboard.writeText(text).then(
      () => 'Copied',
      () => 'Not copied',
    );
    setTimeout(() => (button.textContent = 'Copy'), COPIED_MS);
  });
  // A file is named after its solution and its case, which outside the dialog are in the detail's title.
  const names = [...(field.closest('details')?.querySelectorAll('summary .strong') ?? [])];
  const owners = caseName ? [name === 'output' && solution, caseName] : names.map((one) => one.textContent);
  const file = `${[...owners, name].filter(Boolean).join('-')}.txt`;
  if (field.matches('.data')) addButton(heading, 'Download', () => download(text, file));
}

/** A large picture keeps its labels as data until there is room to read them. @param {SVGSVGElement} svg */
function drawLabels(svg) {
  /** @type {(string | number | [])[][]} */
  const rows = JSON.parse(svg.dataset.labels ?? '[]');
  delete svg.dataset.labels;
  for (const [y, row] of rows.entries()) {
    for (const [x, label] of row.entries()) {
      if (Array.isArray(label)) continue;
      const text = document.createElementNS('http://www.w3.org/2000/svg', 'text');
      text.setAttribute('x', `${x + 0.5}`);
      text.setAttribute('y', `${y + 0.6}`);
      text.textContent = String(label);
      svg.querySelector('.labels')?.append(text);
    }
  }
}

/** @param {Element} field */
function equipPicture(field) {
  const svg = field.querySelector('svg');
  const frame = svg?.parentElement;
  if (!svg || !frame) return;
  const columns = svg.viewBox.baseVal.width;
  /** @param {number} factor */
  const zoom = (factor) => {
    const before = svg.getBoundingClientRect();
    const cell = Math.min(ZOOM.mostCell, Math.max(ZOOM.leastCell, (factor * before.width) / columns));
    // The point in the middle of the frame stays there.
    const x = frame.scrollLeft + Math.min(frame.clientWidth, before.width) / 2;
    const y = frame.scrollTop + Math.min(frame.clientHeight, before.height) / 2;
    Object.assign(svg.style, { width: `${cell * columns}px`, maxWidth: 'none' });
    const growth = svg.getBoundingClientRect().width / before.width;
    frame.scrollTo(x * growth - frame.clientWidth / 2, y * growth - frame.clientHeight / 2);
    if (cell >= ZOOM.labelledCell) drawLabels(svg);
  };
  addButton(field.querySelector('h4'), 'Zoom in', () => zoom(ZOOM.step));
  addButton(field.querySelector('h4'), 'Zoom out', () => zoom(1 / ZOOM.step));
}

/** @param {ParentNode} root @param {string} [caseName] @param {string} [solution] */
export function equip(root, caseName, solution) {
  for (const field of root.querySelectorAll('[data-text]')) equipText(field, caseName, solution);
  root.querySelectorAll('.field.picture').forEach(equipPicture);
}
