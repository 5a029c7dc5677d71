const POLL_MS = 250, IDLE_POLL_MS = 2000, ANSWER_MS = 15000, BUSY_MS = 1500;
const view = document.getElementById("view");
let version = "", app = "", wake = () => {};

const isText = (node) => node?.nodeType === Node.TEXT_NODE;

// A fold with no id is known by its words, so that it stays open when its neighbours change.
function keyOf(element) {
  if (element.matches("details:not([id])")) return element.firstElementChild.textContent;
  return element.id || element.tagName + (element.matches("button") ? "" : element.className);
}

// Changes only what differs, so the scroll position, open folds, focus and selection all hold.
function patch(node, wanted) {
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patchChildren(node, wanted);
}

function patchChildren(parent, wanted) {
  const unused = [...parent.children];
  const pairs = [...wanted.childNodes].map((child) => {
    const at = isText(child) ? -1 : unused.findIndex((old) => keyOf(old) === keyOf(child));
    return [at < 0 ? child : unused.splice(at, 1)[0], child];
  });
  for (const gone of unused) gone.remove();
  let next = parent.firstChild;
  for (const [node, child] of pairs) {
    if (isText(node) && isText(next)) {
      if (next.data !== node.data) next.data = node.data;
      next = next.nextSibling;
      continue;
    }
    // Spare text gives way, as an element that is moved loses the focus.
    while (node !== child && isText(next)) next = removed(next);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    if (node !== child) patch(node, child);
  }
  while (next) next = removed(next);
}

// Removes the node, and returns the one that followed it.
function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function show(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html; // the server has escaped every value
  patchChildren(view, parsed.content);
  const appNow = view.querySelector("main").dataset.app;
  if (appNow !== app) scrollTo(0, 0);
  app = appNow;
}

async function follow() {
  for (;;) {
    let pause = document.hidden ? IDLE_POLL_MS : POLL_MS;
    try {
      const address = `view${location.search}&since=${version}`;
      const answer = await fetch(address, { signal: AbortSignal.timeout(ANSWER_MS) });
      if (answer.status !== 204) {
        const update = await answer.json();
        version = update.version;
        show(update.html);
      }
    } catch {
      // It goes on asking, as a computer that slept or a suspended command may come back.
      show(document.getElementById("stopped").innerHTML);
      [version, pause] = ["", IDLE_POLL_MS];
    }
    await new Promise((resolve) => setTimeout((wake = resolve), pause));
  }
}

view.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-path]");
  // The second half of a double click would undo the first, or hit the next card's button.
  if (!button || event.detail > 1) return;
  button.setAttribute("aria-busy", "true");
  setTimeout(() => button.removeAttribute("aria-busy"), BUSY_MS);
  fetch(button.dataset.path + location.search, { method: "POST", body: button.value }).then(wake, wake);
});
document.addEventListener("visibilitychange", () => wake());
follow();
