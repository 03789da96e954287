// Adds live progress to the console's forms, and spares the reloads. Every page works without it.
// All HTML here comes from the gateway, which escapes it; what the user typed is only ever set as text.

const words = document.body.dataset;
const thread = document.getElementById("thread");
const typed = /** @type {HTMLTextAreaElement | null} */ (document.getElementById("message"));
// A tab outlives a sign-in, and the next person at it must not find what the last one typed.
const KEPT = `typed by ${typed?.dataset.owner}`;
const COUNT_EVERY_MS = 60_000;
const REFRESH_EVERY_MS = 3000;

/** A failure that the gateway put into words. */
class Trouble extends Error {
  signedOut = false;
}

/**
 * @param {string} url
 * @param {URLSearchParams} [body]
 */
async function request(url, body) {
  const response = await fetch(url, { method: body ? "POST" : "GET", body, headers: { "x-console": "1" } });
  if (response.ok) return response;
  // A proxy's error page is not for showing.
  const ours = response.headers.get("content-type")?.startsWith("text/plain");
  throw Object.assign(new Trouble(ours ? await response.text() : words.offline), { signedOut: response.status === 401 });
}

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [text]
 */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * Runs `work` once at a time, and says beside `place` why it failed.
 * @param {Element} place
 * @param {() => Promise<void>} work
 */
async function attempt(place, work) {
  if (place.ariaBusy === "true") return;
  for (const old of document.querySelectorAll(".alert.passing")) old.remove();
  place.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    const alert = element("p", "alert passing", error instanceof Trouble ? error.message : words.offline);
    alert.role = "alert";
    if (error instanceof Trouble && error.signedOut) {
      alert.append(" ", Object.assign(element("a", "", words.signIn), { href: location.pathname }));
    }
    place.prepend(alert);
    alert.scrollIntoView({ block: "nearest" });
  } finally {
    place.ariaBusy = null;
  }
}

/**
 * The name and text of each server-sent event.
 * @param {Response} response
 * @returns {AsyncGenerator<[string, string]>}
 */
async function* events(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}

/** The message that is not yet answered. Sent again, it keeps its key, so that it is not carried out twice. */
let unanswered = { text: "", key: "" };

/**
 * Sends a message or a decision, and adds the exchange to the thread.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} body
 * @param {string} label
 */
async function converse(form, body, label) {
  const text = body.toString();
  if (unanswered.text !== text) unanswered = { text, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  body.set("once", unanswered.key);
  const progress = element("p", "progress", words.working);
  const pending = element("article", "exchange");
  pending.append(element("p", "question", label), progress);
  thread?.append(pending);
  pending.scrollIntoView({ block: "center" });
  try {
    for await (const [name, content] of events(await request(form.action, body))) {
      if (name === "progress") progress.textContent = content;
      else if (name === "error") throw new Trouble(content);
      else return arrive(parse(content), form.id === "composer" ? label : "");
    }
    throw new Error("the reply broke off");
  } finally {
    pending.remove();
  }
}

/**
 * @param {DocumentFragment} reply
 * @param {string} sent What was sent from the box, which may now be cleared.
 */
function arrive(reply, sent) {
  const exchange = /** @type {HTMLElement} */ (reply.firstElementChild);
  unanswered = { text: "", key: "" };
  if (typed?.value === sent) keep("");
  for (const state of reply.querySelectorAll("[data-state-of]")) {
    for (const card of document.querySelectorAll(`[data-draft="${state.getAttribute("data-state-of")}"]`)) {
      card.querySelector(".state")?.replaceChildren(state.cloneNode(true));
      card.querySelector("footer")?.replaceChildren();
    }
  }
  for (const input of document.querySelectorAll("input[name=seen]")) input.setAttribute("value", exchange.id.slice(2));
  const path = `/c/${exchange.dataset.session}`;
  if (location.pathname !== path) {
    history.replaceState(null, "", path);
    for (const input of document.querySelectorAll("input[name=session]")) input.setAttribute("value", exchange.dataset.session ?? "");
    const title = exchange.querySelector(".question")?.textContent ?? "";
    const item = element("li", "");
    item.append(Object.assign(element("a", "", title), { href: path, ariaCurrent: "page" }));
    document.getElementById("recent")?.prepend(item);
    document.querySelector(".welcome")?.replaceWith(element("h1", "unseen", title));
  }
  document.getElementById(exchange.id)?.remove();
  thread?.append(exchange);
  fetchNews();
  exchange.scrollIntoView({ block: "start" });
  // On a phone, focus would bring up the keyboard over the answer.
  if (matchMedia("(hover: hover)").matches) typed?.focus({ preventScroll: true });
}

/** @param {string} text */
function keep(text) {
  if (typed) typed.value = text;
  sessionStorage.setItem(KEPT, text);
}

/**
 * Replaces the part that `control` belongs to, and keeps the keyboard's place in it.
 * @param {Element} control
 * @param {() => Promise<Response>} fetchIt
 * @param {string} same Finds the control in the new part.
 */
function swap(control, fetchIt, same) {
  const part = control.closest("[data-part]") ?? control;
  return attempt(part, async () => {
    const next = parse(await (await fetchIt()).text()).firstElementChild;
    if (!next) return;
    part.replaceWith(next);
    const found = ["[autofocus]", same, ".pager a"].map((selector) => next.querySelector(selector)).find(Boolean);
    if (found instanceof HTMLElement) found.focus();
  });
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const data = form.dataset;
  const question = data.confirm ?? event.submitter?.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  if (!("stream" in data || "swap" in data || "keep" in data)) return;
  event.preventDefault();
  const body = new URLSearchParams([...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]));
  if ("stream" in data) {
    const label = body.get("message") ?? event.submitter?.textContent ?? "";
    attempt(document.getElementById("composer") ?? form, () => converse(form, body, label));
  } else if ("swap" in data) {
    swap(form, () => request(form.action, body), `[value="${body.get("rating")}"]`);
  } else {
    attempt(form, async () => location.assign((await request(form.action, body)).url));
  }
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const drawer = /** @type {HTMLDialogElement | null} */ (document.getElementById("drawer"));
  if (target === drawer) drawer.close();
  if (!target.closest(".account")) document.querySelector(".account")?.removeAttribute("open");
  if (target.closest("[data-reload]")) location.reload();
  const link = target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || !("swap" in link.dataset || "drawer" in link.dataset)) return;
  event.preventDefault();
  if ("swap" in link.dataset) return void swap(link, () => request(link.href), `[data-swap="${link.dataset.swap}"]`);
  attempt(link.closest(".reply") ?? link, async () => {
    document.getElementById("drawer-body")?.replaceChildren(parse(await (await request(link.href)).text()));
    drawer?.showModal();
  });
});

if (typed) {
  for (const key of Object.keys(sessionStorage)) if (key !== KEPT) sessionStorage.removeItem(key);
  typed.value ||= sessionStorage.getItem(KEPT) ?? "";
  typed.addEventListener("input", () => sessionStorage.setItem(KEPT, typed.value));
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    typed.form?.requestSubmit();
  });
  if (!location.hash) thread?.querySelector(".exchange:last-child")?.scrollIntoView({ block: "start" });
}

async function countApprovals() {
  const count = document.getElementById("count");
  if (!count || document.hidden) return;
  // The next round tries again, and the page itself says if something is wrong.
  const response = await request("/approvals/count").catch(() => null);
  if (response) count.textContent = await response.text();
}
countApprovals();
setInterval(countApprovals, COUNT_EVERY_MS);
document.addEventListener("visibilitychange", countApprovals);

/** The latest exchange up to which the thread is whole, while a person has the conversation. */
let heard = "";

/** Puts a person's replies in their places, also those that came just before the user's own last message. */
async function fetchNews() {
  const last = /** @type {HTMLElement | null | undefined} */ ([...document.querySelectorAll(".exchange[id]")].at(-1));
  heard ||= last && "withPerson" in last.dataset ? last.id : "";
  if (!heard || !last) return;
  const response = await request(`/c/${last.dataset.session}/news?after=${heard.slice(2)}`).catch(() => null);
  for (const exchange of [...parse((await response?.text()) ?? "").children]) {
    heard = exchange.hasAttribute("data-with-person") ? exchange.id : "";
    if (document.getElementById(exchange.id)) continue;
    [...document.querySelectorAll(".exchange[id]")].findLast((earlier) => earlier.id < exchange.id)?.after(exchange);
    exchange.scrollIntoView({ block: "nearest" });
  }
}

/** Renews the parts that change on their own, and leaves what is being typed alone. */
async function refresh() {
  const parts = document.querySelectorAll("[data-refresh]");
  const response = parts.length ? await request(location.href).catch(() => null) : null;
  const page = parse((await response?.text()) ?? "");
  for (const part of parts) part.replaceWith(page.getElementById(part.id) ?? part);
}
setInterval(() => document.hidden || Promise.all([fetchNews(), refresh()]), REFRESH_EVERY_MS);
