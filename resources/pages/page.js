// Listens to the computer and sends it taps. Every word and rule comes from there.
"use strict";

const RETRY_MS = 100, CONNECT_MS = 2000, SILENCE_MS = 4500, ANSWER_MS = 5000, SAID_MS = 6000;
// After the question changes, a tap can only have been meant for the one before.
const UNSEEN_MS = 300;

const view = document.getElementById("view");
const cutOff = document.getElementById("cut-off");
const said = document.getElementById("said");
const keeping = location.pathname === "/keep";

let stream = null, deadline = 0, connected = false, barred = false, wide = false;
let token = "", sending = false, unseen = null, saying = null;

function isWide() {
  return !keeping && (innerWidth >= 940 || Math.min(innerWidth, innerHeight) >= 500);
}

// A browser that is told to store nothing has no localStorage; a seat then lasts as the page does.
const store = (navigator.cookieEnabled && window.localStorage) || {};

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

// Not `disabled`, which would take a screen reader's focus off the button at every tap.
function enable() {
  const off = sending || unseen !== null || !connected;
  view.querySelectorAll("button").forEach(button => {
    button.setAttribute("aria-disabled", off && button.hasAttribute("data-tap"));
  });
}

function pause() {
  clearTimeout(unseen);
  unseen = setTimeout(() => { unseen = null; enable(); }, UNSEEN_MS);
}

function setConnected(now) {
  connected = now;
  cutOff.hidden = now || barred;
  document.body.classList.toggle("stale", !now);
  enable();
}

function reveal(selector, block) {
  const wanted = view.querySelector(selector);
  if (wanted) wanted.scrollIntoView({block: block});
}

function show(message) {
  copyChildren(view, [message.tree]);
  if (message.token !== token) {
    token = message.token;
    pause();
    reveal(".wanted", "nearest");
  }
  setConnected(true);
}

function shutOut(sentence) {
  if (!keeping && store.seat) {
    delete store.seat;
    say(sentence);
    return connect();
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

// A tap is never sent twice, and the page shows nothing of it but what the computer sends back.
async function send(tap) {
  const giveUp = new AbortController(), timer = setTimeout(() => giveUp.abort(), ANSWER_MS);
  const body = JSON.stringify(Object.assign(tap, {token: token}));
  sending = true;
  pause();
  enable();
  try {
    const options = {method: "POST", headers: headers(), body: body, signal: giveUp.signal};
    const answer = await fetch("/tap", options), text = await answer.text();
    say(answer.ok ? "" : text || said.dataset.unanswered);
    if (answer.ok && (tap.do === "join" || tap.do === "leave")) {
      if (text) store.seat = text;
      else delete store.seat;
      connect();
    }
  } catch (error) {
    say(said.dataset.unanswered);
  }
  clearTimeout(timer);
  sending = false;
  enable();
}

function open(panel) {
  document.body.dataset.open = document.body.dataset.open === panel ? "" : panel;
  reveal(".if-sheet .now", "center");
  pause();
  enable();
}

view.addEventListener("click", event => {
  const button = event.target.closest("button"), page = document.documentElement;
  if (event.target.closest(".tv")) {
    const fill = page.requestFullscreen || page.webkitRequestFullscreen;
    if (fill) fill.call(page);
  }
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  if (button.dataset.tap) send(JSON.parse(button.dataset.tap));
  if (button.dataset.open) open(button.dataset.open);
});

// What slept through a change must not wait to find that its connection is dead.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
addEventListener("offline", () => setConnected(false));
addEventListener("hashchange", connect);
addEventListener("resize", () => isWide() === wide || connect());
setInterval(() => {
  if (barred || Date.now() < deadline) return;
  setConnected(false);
  connect();
}, 100);
connect();
