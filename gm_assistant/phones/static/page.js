// The phone keeps no game of its own: it draws the table that it was last sent, and asks for moves.
// Everything from the table goes in as text, never as HTML.

const PATIENCE_MS = 15000; // The app answers a wait within 10 seconds, even if nothing has changed.
const RETRY_MS = 1000;
const BETWEEN_WAITS_MS = 100;
const TRIES = 3;

const $ = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const phone = remembered();
let version = "";
let seat = null;
let drawnPicture = "";
let waiting = new AbortController();
let lastTap = Promise.resolve();
let toastTimer;

function remembered() {
  try {
    return (localStorage.phone ??= randomKey());
  } catch {
    return randomKey(); // A browser that keeps nothing has its seat until the page is loaded again.
  }
}

// Talking to the app

async function call(path, body, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { Phone: phone },
      body: body && JSON.stringify(body),
      signal: controller.signal,
    });
    if (!response.ok) throw Object.assign(new Error(), { status: response.status });
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

async function follow() {
  let isLive = false;
  for (;;) {
    waiting = new AbortController();
    try {
      take(await call(isLive ? `table?after=${version}` : "table", null, waiting));
      isLive = true;
      showStale("");
      await pause(BETWEEN_WAITS_MS);
    } catch (problem) {
      isLive = false;
      showStale(problem.status === 403 ? "This code is no longer the table's. Scan the new one." : "Out of touch: this may be stale. Trying again…");
      await pause(waiting.signal.aborted ? 0 : RETRY_MS);
    }
  }
}

function take(answer) {
  const [launch, number] = answer.version.split("-");
  const [knownLaunch, knownNumber] = version.split("-");
  const wasOvertaken = launch === knownLaunch && Number(number) <= Number(knownNumber);
  if (!answer.table || wasOvertaken) return;
  ({ version, seat } = answer);
  draw(answer.table);
}

// Taps go one at a time, so that each is made on the table that the one before it left.
function send(path, body) {
  lastTap = lastTap.then(async () => {
    const request = body();
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        const answer = await call(path, request);
        take(answer);
        return heed(answer.outcome, request);
      } catch {
        await pause(RETRY_MS);
      }
    }
    toast("That may not have got through. Check when the table is back.");
  });
}

function move(id, answers = []) {
  const hero = seat;
  send("move", () => ({ id: randomKey(), version, hero, move: id, answers }));
}

function heed(outcome, request) {
  if (outcome.text) toast(outcome.text);
  if (!outcome.question) return;
  $("question").textContent = outcome.question.text;
  const pick = (answer) => {
    $("asking").close();
    move(request.move, [...request.answers, answer]);
  };
  $("choices").replaceChildren(...outcome.question.choices.map(([id, label]) => button(label, () => pick(id))));
  $("choices").classList.toggle("numbers", /^\d+$/.test(outcome.question.choices[0][1]));
  if (!$("asking").open) $("asking").showModal();
}

// Drawing

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child !== null && child !== ""));
  return made;
}

function button(label, onclick, disabled = false) {
  return Object.assign(element("button", "", label), { onclick, disabled });
}

function bar(value, max) {
  return Object.assign(element("progress", ""), { max, value });
}

function drawList(id, rows) {
  const item = (row) =>
    element(
      "li",
      row.look,
      element("span", "label", row.label),
      row.text && element("span", "text", row.text),
      row.bar && bar(...row.bar),
      row.aside && element("small", "", row.aside),
    );
  $(id).replaceChildren(...rows.map(item));
  if (id !== "legend") $(id).parentElement.hidden = !rows.length;
}

function draw(table) {
  document.title = $("title").textContent = table.title;
  $("moment").textContent = table.moment;
  $("turn").textContent = table.whose_turn;
  for (const [id, rows] of Object.entries(table.lists)) drawList(id, rows);
  drawMap(table);
  drawSeat(table, table.heroes.find((each) => each.id === seat));
}

function drawMap({ picture, legend }) {
  $("map").hidden = !picture;
  drawList("legend", legend);
  if (picture && picture !== drawnPicture) {
    $("picture").replaceChildren(new DOMParser().parseFromString(picture, "image/svg+xml").documentElement);
  }
  drawnPicture = picture;
}

function drawSeat(table, hero) {
  $("choosing").hidden = Boolean(hero);
  $("seated").hidden = $("leave").hidden = !hero;
  $("no-seats").hidden = table.heroes.length > 0;
  const seats = table.heroes.map(({ id, name, seat: { is_taken } }) =>
    button(is_taken ? `${name} (taken)` : name, () => send("seat", () => ({ hero: id })), is_taken),
  );
  $("seats").replaceChildren(...seats);
  drawList("sheet", hero?.sheet ?? []);
  if (!hero) return;
  const moveButton = (id, label) => button(label, () => move(id), table.read_only || !(id in hero.moves));
  $("hero").textContent = hero.name;
  $("card").textContent = hero.card;
  $("tracks").replaceChildren(...hero.tracks.map((track) => drawTrack(track, moveButton)));
  const actions = Object.entries(hero.moves).filter(([, label]) => label);
  $("moves").replaceChildren(...actions.map(([id, label]) => moveButton(id, label)));
  const queued = hero.seat.waiting ? `Waiting for the game master: ${hero.seat.waiting}` : "";
  $("seat-news").textContent = table.read_only ? "The phones are read-only for now." : queued || hero.seat.news;
}

function drawTrack({ name, label, value, most }, moveButton) {
  const number = element("b", "", String(value ?? "?"), most && element("small", "", `/${most}`));
  const down = moveButton(`${name}-`, "−");
  const up = moveButton(`${name}+`, "+");
  down.setAttribute("aria-label", `${label} down`);
  up.setAttribute("aria-label", `${label} up`);
  const track = element("div", "track", element("span", "", label, most && bar(value, most)), down, number, up);
  track.dataset.name = name;
  return track;
}

function showStale(text) {
  $("stale").textContent = text;
  $("stale").hidden = !text;
  document.body.classList.toggle("stale", Boolean(text));
  $("seat-tab").inert = Boolean(text);
}

function toast(text) {
  $("toast").textContent = text;
  $("toast").hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 4000);
}

async function lookUp() {
  const query = $("query").value;
  const rows = await call(`rules?q=${encodeURIComponent(query)}`).catch(() => null);
  if (rows && query === $("query").value) drawList("rules", rows);
}

// The page's own controls

for (const tab of document.querySelectorAll("nav button")) {
  tab.onclick = () => {
    document.body.dataset.tab = tab.dataset.tab;
    scrollTo(0, 0);
    if (tab.dataset.tab === "rules") lookUp();
  };
}
$("query").oninput = lookUp;
$("cancel").onclick = () => $("asking").close();
$("leave").onclick = () => send("seat", () => ({ hero: null }));
$("zoom").onclick = () => {
  $("picture").classList.toggle("zoomed");
  $("picture").querySelector(".friend")?.scrollIntoView({ block: "center", inline: "center" });
};
$("picture").onclick = ({ target }) => {
  $("pointed").textContent = target.closest("g")?.getAttribute("aria-label") || "Tap a piece to see what it is.";
};

// A wait that began before the phone slept, or lost its network, may never be answered.
document.addEventListener("visibilitychange", () => document.hidden || waiting.abort());
addEventListener("offline", () => waiting.abort());
follow();
