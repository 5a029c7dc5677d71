"use strict";
const filters = document.getElementById("filters");
const screens = [...document.querySelectorAll(".screen")];
const reader = document.getElementById("reader");

function applyFilters() {
  const { app, type, status } = Object.fromEntries(new FormData(filters));
  const isVerdict = status === "gap" || status === "unclear";
  let shown = 0;
  for (const screen of screens) {
    const unread = status === "unread" && screen.dataset.state !== "read";
    const wanted = new Set();
    for (const card of screen.querySelectorAll(".card[data-type]")) {
      const is = card.dataset;
      const hasStatus = isVerdict
        ? screen.querySelector(`.verdict.${status}[href="#${card.id}"]`)
        : status === is.status || unread;
      card.hidden = Boolean((type && type !== is.type) || (status && !hasStatus));
      if (!card.hidden) wanted.add(`#${card.id}`);
    }
    for (const mark of screen.querySelectorAll(".mark")) {
      mark.hidden = !wanted.has(mark.getAttribute("href"));
    }
    const matches = wanted.size > 0 || (!type && (!status || unread));
    screen.hidden = !matches || Boolean(app && app !== screen.dataset.app);
    if (!screen.hidden) shown++;
  }
  filters.elements.count.textContent = `${shown} of ${screens.length} screens`;
  rememberFilters();
}

// A browser would refill the form after Back with no event, so the page keeps the values itself.
function rememberFilters() {
  history.replaceState(Object.fromEntries(new FormData(filters)), "");
}

function setFilters({ app = "", type = "", status = "" }) {
  filters.elements.app.value = app;
  filters.elements.type.value = type;
  filters.elements.status.value = status;
  // A rebuilt report may no longer offer a remembered value.
  for (const select of filters.querySelectorAll("select")) select.value ||= "";
  applyFilters();
}

function light(card) {
  if (card.closest("[hidden]")) setFilters({});
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const marks = card.closest(".screen").querySelectorAll(`.mark[href="#${card.id}"]`);
  for (const each of [card, ...marks]) each.classList.add("lit");
  card.tabIndex = -1;
}

function showInPolicy(link, block) {
  const policy = block.closest(".policy");
  const text = policy.querySelector(".policy-text").cloneNode(true);
  const place = text.querySelector(`#${block.id}`);
  for (const each of text.children) each.removeAttribute("id");
  const quote = link.closest("blockquote, dd").querySelector(".quoted").textContent;
  const whole = place.textContent;
  const start = Math.max(0, whole.indexOf(quote));
  const mark = document.createElement("mark");
  mark.textContent = whole.includes(quote) ? quote : whole;
  mark.tabIndex = -1;
  place.replaceChildren(whole.slice(0, start), mark, whole.slice(start + mark.textContent.length));
  document.getElementById("reader-title").textContent = policy.querySelector("summary").firstChild.data;
  document.getElementById("reader-text").replaceChildren(text);
  reader.showModal();
  mark.focus();
  mark.scrollIntoView({ block: "center" });
}

document.addEventListener("click", (event) => {
  if (event.target === reader) return reader.close();
  const link = event.target.closest("a[href^='#']");
  const target = link && document.getElementById(link.getAttribute("href").slice(1));
  if (!target) return;
  if (link.dataset.type) {
    setFilters(link.dataset);
  } else if (link.matches(".in-policy")) {
    event.preventDefault();
    showInPolicy(link, target);
  } else if (target.matches(".policy")) {
    target.open = true;
  } else if (target.matches(".screen .card")) {
    light(target);
    if (link.matches(".mark")) {
      event.preventDefault();
      target.focus({ preventScroll: true });
      target.scrollIntoView({ block: "nearest" });
    }
  }
});
filters.addEventListener("change", () => {
  applyFilters();
  const section = document.getElementById("screens");
  if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
});
filters.addEventListener("reset", () => setFilters({}));
addEventListener("hashchange", rememberFilters);
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  for (const each of closed) each.open = true;
  addEventListener("afterprint", () => closed.forEach((each) => (each.open = false)), { once: true });
});
filters.hidden = false;
setFilters(history.state ?? {});
