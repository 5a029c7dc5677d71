const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const CELL_BUTTON = ":is(td, th) > button";

// A table is one stop for the Tab key, and the arrow keys move inside it.
function moveByArrows(table) {
  let current = table.querySelector("td > button");
  for (const button of table.querySelectorAll(CELL_BUTTON)) button.tabIndex = button === current ? 0 : -1;
  table.addEventListener("focusin", ({ target }) => {
    if (!target.matches(CELL_BUTTON)) return;
    current.tabIndex = -1;
    current = target;
    current.tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || !event.target.matches(CELL_BUTTON)) return;
    event.preventDefault();
    const cell = event.target.parentElement;
    const next = table.rows[cell.parentElement.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
    const button = next?.querySelector("button");
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  // The focus goes into an opened quote, so that a screen reader reads it and the arrows scroll it.
  table.addEventListener("toggle", ({ target, newState }) => {
    if (newState === "open") target.querySelector(".close").focus();
    else if (document.activeElement === document.body || target.contains(document.activeElement)) {
      target.previousElementSibling.focus({ preventScroll: true });
    }
  }, true);
}

// The most concerning cells come first. Choosing the heading again restores the page's order.
function sortByHeadings(table) {
  table.tHead.addEventListener("click", ({ target }) => {
    const heading = target.closest("button")?.parentElement;
    if (!heading) return;
    const sorted = table.querySelector("[aria-sort]");
    sorted?.removeAttribute("aria-sort");
    if (sorted !== heading) heading.setAttribute("aria-sort", "descending");
    const rank = (row) => (sorted === heading ? 0 : row.cells[heading.cellIndex].dataset.rank);
    const body = table.tBodies[0];
    body.append(...[...body.rows].sort((a, b) => rank(a) - rank(b) || a.dataset.place - b.dataset.place));
  });
}

for (const table of document.querySelectorAll("table")) {
  moveByArrows(table);
  sortByHeadings(table);
}
