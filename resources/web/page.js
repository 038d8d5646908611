/**
 * Shows what the game says, and passes on what the guest chooses. Names only ever become `textContent`.
 * The game translates each text between guillemets, here and in index.html, as it serves the file.
 */

import { Link } from "./link.js";
import { Pad } from "./pad.js";
import { drawQrCode, drawView } from "./pictures.js";

/** @type {Record<string, string>} */
const REFUSALS = {
  key: "«That is not this party's code.»",
  guesses: "«Too many wrong codes have been tried. Scan the QR code, or wait a minute.»",
  locked: "«The host has locked the room.»",
  full: "«The party is full.»",
  removed: "«The host has taken you out of the game.»",
  replaced: "«You are playing in another tab.»",
  ended: "«The party is over.»",
  left: "«You have left the game.»",
};

/** The game sends only those members that have changed. */
const state = {
  phase: "lobby", level: "", status: "", cup: "", joined: false, seated: false, queue: 0,
  name: "", colour: 0, team: 0, teams: "", longestName: 0, score: 0, rank: 1, seats: 0, deaths: 0,
  hosts: false, locked: false, brightness: 0, refused: "", secret: "",
  /** @type {import("./pad.js").Layout} */ pad: "halves",
  /** @type {string[]} */ palette: [],
  /** @type {boolean[]} */ taken: [],
  /** @type {string[]} */ levels: [],
  /** @type {{title: string, button: string}[]} */ abilities: [],
  /** @type {{phone: number, name: string}[]} */ others: [],
  invitation: { address: "", code: "", /** @type {string[]} */ rows: [] },
};
/** @typedef {"door" | "profile" | "play" | "menu" | ""} ScreenName */
/** @type {ScreenName} */
let screen = "";
let key = location.hash.slice(1) || sessionStorage.code || "";

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const input = id => /** @type {HTMLInputElement} */ (element(id));
/** @param {string} id */
const canvas = id => /** @type {HTMLCanvasElement} */ (element(id));
/**
 * @param {string} text
 * @param {(string | number)[]} parts For the places of %1 and %2.
 */
const fill = (text, ...parts) => text.replace(/%(\d)/g, (_, place) => `${parts[place - 1]}`);
/** @param {number} team */
const teamName = team => team ? fill("«Team %1»", state.teams[team - 1]) : "«No team»";
const swatches = () => [...element("colours").querySelectorAll("input")];

/** @returns {import("./link.js").Message} */
const layout = () => ["layout", input("shows-view").checked, input("swipes").checked];

const link = new Link({
  greeting: () => [["hello", key, localStorage.secret || ""], layout()],
  onNews: takeNews,
  onPicture: picture => drawView(canvas("view"), picture),
  onFailure: showOffline,
});
const pad = new Pad(element("pad"), element("knob"), link);

/** @param {ScreenName} next */
function open(next) {
  screen = next;
  for (const id of ["door", "profile", "play", "menu"]) element(id).hidden = id !== next;
}

/** @param {number} failures */
async function showOffline(failures) {
  element("offline").hidden = false;
  if (failures !== 2) return;
  // Some versions of Safari load a page from a bare address, but open no WebSocket to it.
  const url = await fetch("name").then(response => response.text(), () => "");
  Object.assign(element("by-name"), { href: `${url}#${key}`, hidden: !url || location.href.startsWith(url) });
}

/** @param {Partial<typeof state>} news */
function takeNews(news) {
  element("offline").hidden = true;
  if (news.refused) return showDoor(news.refused);
  if (news.deaths && news.deaths > state.deaths) signalDeath();
  Object.assign(state, news);
  if (news.secret) greet();
  if (news.levels)
    element("levels").replaceChildren(new Option("«Choose a level»"), ...state.levels.map(name => new Option(name)));
  if (news.abilities) element("abilities").replaceChildren(...state.abilities.map(abilityButton));
  if (news.others) element("others").replaceChildren(...state.others.map(removalButton));
  if (news.brightness) input("brightness").valueAsNumber = state.brightness;
  if (news.taken) offerColours();
  show();
}

/** @param {string} refusal */
function showDoor(refusal) {
  link.close();
  element("refusal").textContent = refusal && REFUSALS[refusal];
  element("code-row").hidden = !["", "key", "guesses", "ended"].includes(refusal);
  open("door");
}

/** The game has let this socket in. */
function greet() {
  localStorage.secret = state.secret;
  pad.sent = [0, 0];
  drawQrCode(canvas("qr"), state.invitation.rows);
  element("invitation").textContent =
    fill("«A friend can scan this, or open %1 and type %2.»", state.invitation.address, state.invitation.code);
  if (screen === "profile" || (state.joined && screen === "menu")) return;
  if (state.joined) open("play");
  else editProfile();
}

function editProfile() {
  element("colours").replaceChildren(...state.palette.map((colour, index) => {
    const swatch = Object.assign(document.createElement("input"),
      { type: "radio", name: "colour", ariaLabel: fill("«Colour %1»", index + 1), checked: index === state.colour, onchange: show });
    swatch.style.background = colour;
    return swatch;
  }));
  const teams = Array.from({ length: state.teams.length + 1 }, (_, team) => teamName(team));
  element("team").replaceChildren(...teams.map((name, team) => new Option(name, `${team}`, false, team === state.team)));
  input("name").maxLength = state.longestName;
  input("name").value = state.name || localStorage.name || "";
  open("profile");
  offerColours();
}

/** With every colour taken, the guest queues, and may wish for any. */
function offerColours() {
  const all = swatches();
  all.forEach((swatch, index) => swatch.disabled = state.taken[index] && state.taken.includes(false));
  const free = all.find(swatch => !swatch.disabled);
  if (free && all.some(swatch => swatch.checked && swatch.disabled)) free.checked = true;
}

/** @param {{title: string, button: string}} ability */
function abilityButton({ title, button }) {
  return Object.assign(document.createElement("button"), { textContent: title, onpointerdown: () => pad.press(button) });
}

/** @param {{phone: number, name: string}} guest */
function removalButton({ phone, name }) {
  return Object.assign(document.createElement("button"),
    { textContent: fill("«Remove %1»", name), onclick: () => link.send("remove", phone) });
}

/** An iPhone cannot vibrate, so the pad dims too. */
function signalDeath() {
  if (navigator.vibrate) navigator.vibrate(120);
  element("pad").animate([{ opacity: 0.1 }, { opacity: 1 }], 600);
}

function statusText() {
  if (state.queue > 0) return fill("«Watching. You are number %1 in the queue.»", state.queue);
  if (state.phase === "lobby") return state.hosts ? "«You host. Start when all are in.»" : "«You are in. The host will start.»";
  if (!state.seated && state.phase === "running") return "«Touch the pad to play, now or in the next match.»";
  if (state.phase === "over" && state.cup) return `${state.status} · ${state.cup}`;
  return state.status || state.level;
}

function show() {
  const inMatch = state.phase !== "lobby";
  const colour = screen === "profile" ? swatches().findIndex(swatch => swatch.checked) : state.colour;
  document.body.style.setProperty("--own", state.palette[colour]);
  element("who").textContent = state.team ? `${state.name} · ${teamName(state.team)}` : state.name;
  element("score").textContent = state.seated ? (state.seats > 1 ? `#${state.rank} · ` : "") + state.score : "";
  element("status").textContent = statusText();
  element("view").hidden = !inMatch || !(input("shows-view").checked || state.queue > 0);
  element("abilities").hidden = !inMatch;
  element("pad").classList.remove(pad.layout);
  element("pad").classList.add(pad.layout = state.pad);
  element("pad").classList.toggle("idle", !inMatch || state.queue > 0);
  element("quick-start").hidden = !state.hosts || !["lobby", "over", "paused"].includes(state.phase);
  element("quick-start").textContent = state.phase === "paused" ? "«Resume»" : "«Start»";
  element("host").hidden = !state.hosts;
  element("pause").textContent = state.phase === "paused" ? "«Resume»" : "«Pause»";
  element("brightness-row").hidden = state.brightness === 0;
  input("lock").checked = state.locked;
}

element("door").onsubmit = event => {
  event.preventDefault();
  if (!element("code-row").hidden) key = sessionStorage.code = input("code").value;
  link.open();
};
element("profile").onsubmit = event => {
  event.preventDefault();
  localStorage.name = input("name").value;
  link.send("join", input("name").value.trim() || input("name").placeholder,
    swatches().findIndex(swatch => swatch.checked), Number(input("team").value));
  open("play");
};
element("open-menu").onclick = () => open("menu");
element("close-menu").onclick = () => open("play");
element("edit").onclick = editProfile;
element("leave").onclick = () => link.send("leave");
element("quick-start").onclick = () => link.send(state.phase === "paused" ? "pause" : "start");
element("pause").onclick = () => link.send("pause");
for (const id of ["start", "cup"]) {
  element(id).onclick = () => {
    link.send(id);
    open("play");
  };
}
element("levels").onchange = () => {
  const levels = /** @type {HTMLSelectElement} */ (element("levels"));
  link.send("level", levels.selectedIndex - 1);
  levels.selectedIndex = 0;
  open("play");
};
element("lock").onchange = () => link.send("lock", state.locked = input("lock").checked);
element("brightness").onchange = () => link.send("brightness", input("brightness").valueAsNumber);
for (const id of ["shows-view", "swipes"]) {
  if (localStorage[id]) input(id).checked = localStorage[id] === "true";
  element(id).onchange = () => {
    localStorage[id] = input(id).checked;
    link.send(...layout());
    show();
  };
}
// Scanning the code of a new party at the same address changes only the fragment.
addEventListener("hashchange", () => location.reload());

if (key) link.open();
else showDoor("");
