// Gives fields their buttons: to read, copy and download a text, and to zoom a picture.

/** A longer text takes a while to lay out, so it is shown only when asked for. */
const SHOWN_AT_ONCE = 64 * 1024;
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

/** @param {Element} field */
function equipText(field) {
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
  });
  if (field.matches('.data')) addButton(heading, 'Download', () => download(text, `${name}.txt`));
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
  if (!svg) return;
  const columns = svg.viewBox.baseVal.width;
  /** @param {number} factor */
  const zoom = (factor) => {
    const cell = Math.min(
      ZOOM.mostCell,
      Math.max(ZOOM.leastCell, (factor * svg.getBoundingClientRect().width) / columns),
    );
    Object.assign(svg.style, { width: `${cell * columns}px`, maxWidth: 'none' });
    if (cell >= ZOOM.labelledCell) drawLabels(svg);
  };
  addButton(field.querySelector('h4'), 'Zoom in', () => zoom(ZOOM.step));
  addButton(field.querySelector('h4'), 'Zoom out', () => zoom(1 / ZOOM.step));
}

/** @param {ParentNode} root */
export function equip(root) {
  root.querySelectorAll('[data-text]').forEach(equipText);
  root.querySelectorAll('.field.picture').forEach(equipPicture);
}
