// Listens to the computer, and shows what it sends. Every word and rule comes from there.
"use strict";

const RETRY_MS = 100, CONNECT_MS = 2000, SILENCE_MS = 4500, SAID_MS = 6000, BOUNCE_MS = 250;

const view = byId("view"), cutOff = byId("cut-off"), said = byId("said");

let stream = null, deadline = 0, connected = false, barred = false, wide = false;
let saying = null, revealed = "", touched = null;

// With cookies blocked even asking for the storage throws. A seat then lasts as the page does.
const store = (() => {
  try {
    return window.localStorage || {};
  } catch (error) {
    return {};
  }
})();

function isWide() {
  const large = innerWidth >= 940 || Math.min(innerWidth, innerHeight) >= 500;
  return large && !keeping && !store.seat && document.body.dataset.open !== "names";
}

function takeSeat(secret) {
  if (secret) store.seat = secret;
  else delete store.seat;
  connect();
}

function headers() {
  const secret = keeping ? location.hash.slice(1) || "none" : store.seat;
  return secret ? {Authorization: "Bearer " + encodeURIComponent(secret)} : {};
}

function say(sentence, lasting) {
  clearTimeout(saying);
  said.textContent = sentence;
  said.hidden = !sentence;
  if (!lasting) saying = setTimeout(() => { said.hidden = true; }, SAID_MS);
}

function setConnected(now) {
  connected = now;
  cutOff.hidden = now || barred;
  document.body.classList.toggle("stale", !now);
  enable();
}

function show(message) {
  copyChildren(view, [message.tree]);
  noteToken(message.token);
  // A panel that has gone must not go on hiding the rest. "names" also keeps a tablet off the TV.
  const open = document.body.dataset.open;
  if (open && open !== "names" && !view.querySelector(".if-" + open)) showPanel("");
  const wanted = view.querySelector("[data-reveal]"), key = wanted ? wanted.dataset.reveal : "";
  if (wanted && (key !== revealed || keeping && wanted.matches(".wanted"))) {
    wanted.scrollIntoView({block: "nearest"});
  }
  revealed = key;
  byId("bid-here").hidden = !(wide && navigator.maxTouchPoints);
  setConnected(true);
}

function shutOut(sentence) {
  if (!keeping && store.seat) {
    say(sentence);
    return takeSeat("");
  }
  barred = true;
  copyChildren(view, []);
  say(sentence, true);
  setConnected(false);
}

async function listen(own) {
  const options = {headers: headers(), signal: own.signal, cache: "no-store"};
  const answer = await fetch(wide ? "/events?tv" : "/events", options);
  if (answer.status === 403) return shutOut(await answer.text());
  if (!answer.ok) return;
  const reader = answer.body.getReader(), decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const part = await reader.read();
    if (part.done || own !== stream) return;
    deadline = Date.now() + SILENCE_MS;
    const messages = (rest + decoder.decode(part.value, {stream: true})).split("\n\n");
    rest = messages.pop();
    const latest = messages.filter(each => each.startsWith("data: ")).pop();
    if (latest) show(JSON.parse(latest.slice("data: ".length)));
  }
}

function connect() {
  if (stream) stream.abort();
  // A browser allows six connections to a host, so a tab that is out of sight keeps none.
  if (document.hidden) {
    stream = null;
    return setConnected(false);
  }
  if (barred) say("");
  const own = stream = new AbortController();
  barred = false;
  wide = isWide();
  deadline = Date.now() + CONNECT_MS;
  const ended = () => {
    if (own !== stream) return;
    deadline = Date.now() + RETRY_MS;
    setConnected(false);
  };
  listen(own).then(ended, ended);
}

function showPanel(panel) {
  document.body.dataset.open = panel;
  // The phone's own Back then closes the panel, and does not leave the game.
  if (panel && !history.state) history.pushState("panel", "");
  const now = view.querySelector(".if-sheet .now");
  if (now) now.scrollIntoView({block: "center"});
  if (isWide() !== wide) connect();
}

// A second touch of a button is known by its place, because another may stand there by now.
function touchesAgain(event, button) {
  if (!touched || event.timeStamp - touched.time >= BOUNCE_MS) return false;
  const box = touched.box, x = event.clientX, y = event.clientY;
  return button === touched.button || x > box.left && x < box.right && y > box.top && y < box.bottom;
}

function press(event, button) {
  const data = button.dataset, bounce = touchesAgain(event, button);
  // Only the computer knows whether a figure is being typed, in which a digit may come twice.
  if (bounce && !(keeping && data.tap && data.tap === touched.tap)) return;
  const box = button.getBoundingClientRect();
  if (!bounce) touched = {time: event.timeStamp, button: button, box: box, tap: data.tap};
  if (data.tap) {
    const named = button.querySelector(".name, [aria-label]") || button, tap = JSON.parse(data.tap);
    const words = named.getAttribute("aria-label") || named.textContent;
    if (bounce) tap.bounce = true;
    queueTap({tap: tap, words: words}, event.timeStamp);
  }
  if (bounce) return;
  if (data.open) showPanel(document.body.dataset.open === data.open ? "" : data.open);
  if (button.id === "bid-here") showPanel("names");
  if (button.id === "carry-on") stopPage.hidden = true;
}

document.addEventListener("click", event => {
  const button = event.target.closest("button"), page = document.documentElement;
  if (event.target.closest(".tv")) {
    const fill = page.requestFullscreen || page.webkitRequestFullscreen;
    if (fill) fill.call(page);
  }
  if (button && (stopPage.hidden || stopPage.contains(button))) press(event, button);
});

// What slept through a change must not wait to find that its connection is dead.
document.addEventListener("visibilitychange", connect);
addEventListener("popstate", () => showPanel(""));
addEventListener("online", connect);
addEventListener("offline", () => setConnected(false));
addEventListener("hashchange", connect);
addEventListener("resize", () => isWide() === wide || connect());
setInterval(() => {
  if (barred || document.hidden || Date.now() < deadline) return;
  setConnected(false);
  connect();
}, 100);
connect();
