// Draws the view that the address names, and again whenever the address changes.
import { adjusted, currentView, link, setting, settingList, to } from "./shell/address.js";
import { catalog, loadCatalog } from "./shell/data.js";
import { badge, empty, heading, present } from "./shell/dom.js";
import { counted } from "./shell/format.js";
import { addressOfMatch } from "./shell/matching.js";
import { searchBox } from "./shell/search.js";
import { followTheme } from "./shell/theme.js";
import { arenaView } from "./views/arena.js";
import { benchmarkView } from "./views/benchmark.js";
import { benchmarksView } from "./views/benchmarks.js";
import { changesView } from "./views/changes.js";
import { compareView } from "./views/compare.js";
import { compositesView } from "./views/composites.js";
import { modelView } from "./views/model.js";
import { modelcapView } from "./views/modelcap.js";
import { ownView } from "./views/own.js";
import { resultView } from "./views/result.js";
import { sourcesView } from "./views/sources.js";
import { standingsView } from "./views/standings.js";
import { trendsView } from "./views/trends.js";

// A view with a title is in the menu, if the release has what it `needs`.
const VIEWS = new Map([
  ["standings", { draw: standingsView, title: "Standings" }],
  ["own", { draw: ownView, title: "Your models", needs: "is_private" }],
  ["benchmarks", { draw: benchmarksView, title: "Benchmarks" }],
  ["composites", { draw: compositesView, title: "Composites" }],
  ["arena", { draw: arenaView, title: "Arena" }],
  ["compare", { draw: compareView, title: "Compare" }],
  ["trends", { draw: trendsView, title: "Over time" }],
  ["changes", { draw: changesView, title: "What changed" }],
  ["sources", { draw: sourcesView, title: "Sources" }],
  ["modelcap", { draw: modelcapView, title: "ModelCap Index", needs: "has_modelcap" }],
  ["benchmark", { draw: benchmarkView, under: "benchmarks" }],
  ["model", { draw: modelView }],
  ["result", { draw: resultView }],
]);

// A change to one of these settings is another subject, which is read from its top.
const SUBJECT_SETTINGS = ["id", "scope", "category", "version", "arena", "model", "record"];

const OLD_AFTER_DAYS = 30;

const main = document.querySelector("main");
const siteTitle = document.title;
let drawings = 0;
let drawnSubject;

const noSuchView = async () => [heading("No such view"), empty(link("Go to the standings.", to("standings")))];

function drawMenu(name) {
  const current = VIEWS.get(name)?.under ?? name;
  const links = [...VIEWS]
    .filter(([, { title, needs }]) => title && (!needs || catalog.about[needs]))
    .map(([key, { title }]) => link(title, to(key), { "aria-current": key === current && "page" }));
  document.getElementById("sections").replaceChildren(...links);
}

function drawTray(name) {
  const count = name === "compare" ? 0 : settingList("pick").length;
  const actions = [link(`Compare ${counted(count, "model")}`, to("compare")), link("Clear", adjusted({ pick: null }))];
  document.getElementById("tray").replaceChildren(...(count ? actions : []));
}

/** Nodes that the view kept stay in place, and so keep what is being typed in them. */
function drawContent(content) {
  const nodes = present(content);
  for (const old of [...main.children]) if (!nodes.includes(old)) old.remove();
  for (const [at, node] of nodes.entries())
    if (node.parentNode !== main) main.insertBefore(node, main.children[at] ?? null);
}

const controlsOfView = () => [...main.querySelectorAll("a[href], button, input, select")];

/** If drawing removed the focused control, its successor takes over, or else the start of the view. */
function restoreFocus(focused) {
  if (focused.isConnected) return;
  const successor = [...main.querySelectorAll("[data-focus]")].find(
    (node) => node.dataset.focus === focused.dataset.focus,
  );
  (successor ?? main).focus({ preventScroll: true });
}

async function drawView() {
  const drawing = ++drawings;
  const name = currentView();
  const content = await (VIEWS.get(name)?.draw ?? noSuchView)().catch((error) => {
    reportError(error);
    return [heading("This view could not be drawn"), empty(String(error))];
  });
  if (drawing !== drawings) return; // The address changed again meanwhile.
  const focused = document.activeElement;
  drawMenu(name);
  drawTray(name);
  drawContent(content);
  const leftFrom = main.dataset.address !== location.hash && controlsOfView()[history.state?.focused];
  if (leftFrom) leftFrom.focus({ preventScroll: true });
  else restoreFocus(focused);
  document.title = `${main.querySelector("h1").textContent} · ${siteTitle}`;
  const subject = JSON.stringify([name, ...SUBJECT_SETTINGS.map(setting)]);
  if (subject !== drawnSubject) scrollTo(0, history.state?.scrolled ?? 0);
  drawnSubject = subject;
  main.dataset.address = location.hash;
}

/** Note in the history where the reader is, for Back to return to. */
function rememberPlace({ type, target }) {
  if (main.dataset.address !== location.hash) return;
  const used = type === "click" ? target : document.activeElement;
  history.replaceState({ scrolled: scrollY, focused: controlsOfView().findIndex((node) => node.contains(used)) }, "");
}

function listen(search) {
  // A view is drawn after the address changes, which is too late for the browser to restore the reader's place.
  history.scrollRestoration = "manual";
  for (const type of ["click", "scrollend"]) addEventListener(type, rememberPlace, { capture: true });
  addEventListener("hashchange", drawView);
  followTheme(drawView);
  document.getElementById("skip").addEventListener("click", () => main.focus());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input:not([type=checkbox]), select")) return;
    event.preventDefault();
    search.querySelector("input").focus();
  });
}

/** A saved file outlives its data, so its age is that on the day when it is read. */
function drawAge() {
  const days = Math.floor((Date.now() - Date.parse(catalog.about.data_date)) / 86400e3);
  if (days > OLD_AFTER_DAYS && !catalog.about.is_demo) {
    document.getElementById("dateline").append(badge(`${counted(days, "day")} old`, "open"));
  }
}

async function start() {
  await loadCatalog();
  drawAge();
  function choose(match) {
    main.focus({ preventScroll: true });
    location.assign(addressOfMatch(match));
  }
  const search = searchBox({ id: "matches", label: "Search models and benchmarks", choose });
  document.getElementById("search").append(search);
  listen(search);
  await drawView();
}

if (document.getElementById("too-old").hidden) start();
