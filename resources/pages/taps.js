// Sends taps as a keyboard sends keys: in order, each once, and without waiting to be shown.
// Each carries the token that the one before it left, so none can pass somebody else's entry.
"use strict";

const ANSWER_MS = 5000;
// So soon after a refusal or somebody else's entry, a tap was meant for the question before.
const UNSEEN_MS = 800;

const byId = id => document.getElementById(id);
const stopPage = byId("stop");
const keeping = location.pathname === "/keep";

// The taps that have no answer yet, oldest first, each with its button's words.
let waiting = [];
// The token on show, and those that this page's own taps have led through.
let shownToken = "", ownTokens = [];
let shownAt = -Infinity, refusedAt = -Infinity, refusal = "", enabling = null;

// A player's tap can only be their own bid, so only a keeper has to see each change first.
function unseenUntil() {
  const own = waiting.length || ownTokens.includes(shownToken);
  return keeping ? Math.max(refusedAt, own ? -Infinity : shownAt) + UNSEEN_MS : -Infinity;
}

function noteToken(token) {
  if (shownToken && token !== shownToken) shownAt = performance.now();
  shownToken = token;
}

function listTaps(place, taps) {
  copyChildren(place, taps.filter(each => !each.tap.bounce).map(each => ["b", {}, [each.words]]));
}

// Not `disabled`, which would take a screen reader's focus off the button, and hide a lost tap.
function enable() {
  const rest = unseenUntil() - performance.now();
  clearTimeout(enabling);
  if (rest > 0) enabling = setTimeout(enable, rest + 1);
  document.querySelectorAll("#view button").forEach(button => {
    button.setAttribute("aria-disabled", (rest > 0 || !connected) && "tap" in button.dataset);
  });
  listTaps(byId("waiting"), waiting);
}

// The page covers every button, so that the rest of a row of taps cannot go to the wrong players.
function stopRow(why, lost) {
  byId("why").textContent = why;
  listTaps(byId("lost-taps"), lost);
  byId("lost").hidden = !byId("lost-taps").firstChild;
  stopPage.hidden = false;
  byId("carry-on").focus();
  if (navigator.vibrate) navigator.vibrate([200, 100, 200]);
}

function queueTap(press, time) {
  if (!connected || time < unseenUntil()) {
    const why = time < refusedAt + UNSEEN_MS ? refusal : stopPage.dataset.movedOn;
    if (!press.tap.bounce) stopRow(connected ? why : byId("cut-off").textContent, [press]);
    return;
  }
  if (!waiting.length && !ownTokens.includes(shownToken)) ownTokens = [shownToken];
  if (waiting.push(press) === 1) sendWaiting();
  enable();
}

// A tap is never sent twice. A status of 0 means that nobody knows whether it was counted.
async function post(tap) {
  const giveUp = new AbortController(), timer = setTimeout(() => giveUp.abort(), ANSWER_MS);
  const body = JSON.stringify(Object.assign({token: ownTokens[ownTokens.length - 1]}, tap));
  try {
    const options = {method: "POST", headers: headers(), body: body, signal: giveUp.signal};
    const answer = await fetch("/tap", options);
    return {status: answer.status, text: await answer.text()};
  } catch (error) {
    return {status: 0, text: ""};
  } finally {
    clearTimeout(timer);
  }
}

function refused(answer) {
  const lost = waiting, more = lost.slice(1).some(each => !each.tap.bounce);
  waiting = [];
  if (answer.status === 422 && !more) {
    // The rules refuse it, and no tap has been lost yet.
    refusedAt = performance.now();
    refusal = answer.text;
    say(refusal);
    if (navigator.vibrate) navigator.vibrate(200);
  } else {
    stopRow(answer.text || stopPage.dataset.unanswered, answer.status ? lost : lost.slice(1));
  }
}

async function sendWaiting() {
  while (waiting.length) {
    const tap = waiting[0].tap, answer = await post(tap);
    if (answer.status === 200) {
      waiting.shift();
      say("");
      if (tap.do === "leave") takeSeat("");
      else if (tap.do === "join" || tap.do === "follow") takeSeat(answer.text);
      else ownTokens.push(answer.text);
    } else {
      refused(answer);
    }
    enable();
  }
}
