// Charts, drawn by Plotly. They neither zoom nor pan, so a swipe over one scrolls the page.
import { unpack } from "./data.js";
import { element, present } from "./dom.js";
import { saveFile, viewSubject } from "./downloads.js";
import { costDigits, dollars } from "./format.js";
import { placeLabels } from "./labels.js";

let chartLibrary;

/** The library is last in the file and is run only now, so that no table waits for it. */
async function runChartLibrary() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  document.head.append(element("script", await unpack("chart-library")));
}

/** Plotly reads a few HTML tags in its text, so outside text must pass through this. */
export const plain = (text) => String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const hoverText = (title, lines) => [`<b>${plain(title)}</b>`, ...present(lines).map(plain)].join("<br>");

/** A colour of the style sheet, as the current theme shows it. */
export function colour(name) {
  const probe = document.body.appendChild(element("span", [], { style: `color: var(--${name})` }));
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Ticks at round amounts, each written in full, where Plotly would write $20 as "2". */
function dollarTicks(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)].map(Math.log10);
  const steps = high - low > 3 ? [1] : high - low > 1.5 ? [1, 3] : [1, 2, 5];
  const tickvals = [];
  for (let power = Math.floor(low) - 1; power <= high + 1; power++) {
    tickvals.push(...steps.map((step) => Number(`${step}e${power}`)));
  }
  const ticktext = tickvals.map((value) => dollars(value, value >= 1 ? 0 : costDigits([value])));
  return { type: "log", tickvals, ticktext };
}

/** An axis's range with a margin, and the share of it at which a value lies. */
function scaleOf(kind, values, isReversed) {
  const measure = { dollars: Math.log10, date: Date.parse, number: Number }[kind];
  const [least, most] = [Math.min(...values.map(measure)), Math.max(...values.map(measure))];
  const margin = 0.07 * (most - least) || { dollars: 0.5, date: 90 * 86400e3, number: 1 }[kind];
  const range = isReversed ? [most + margin, least - margin] : [least - margin, most + margin];
  return { range, share: (value) => (measure(value) - range[0]) / (range[1] - range[0]) };
}

function axisLayout({ title, kind = "number" }, range, values) {
  return {
    ...(kind === "dollars" ? dollarTicks(values) : { type: kind === "date" ? "date" : "linear" }),
    range,
    title: { text: plain(title), standoff: 10, font: { size: 12 } },
    fixedrange: true,
    zeroline: false,
    gridcolor: colour("line"),
    separatethousands: true,
  };
}

const MARGIN = { t: 16, r: 16, b: 52, l: 56 };

/** Plotly's layout for a chart of this size in pixels. */
function chartLayout({ traces, x, y, labels = [] }, size, margin) {
  const [xs, ys] = ["x", "y"].map((key) => traces.flatMap((trace) => trace[key]));
  const across = scaleOf(x.kind ?? "number", xs);
  const up = scaleOf(y.kind ?? "number", ys, y.isReversed);
  const width = size.width - margin.l - margin.r;
  const height = size.height - margin.t - margin.b;
  const pixel = (point) => ({ ...point, left: across.share(point.x) * width, top: (1 - up.share(point.y)) * height });
  const series = traces.map((trace) => ({
    points: trace.x.map((at, index) => pixel({ x: at, y: trace.y[index] })),
    isStepped: trace.line?.shape === "hv",
  }));
  const annotations = placeLabels(labels.map(pixel), series, width, height).map((label) => ({
    text: plain(label.text),
    xref: "paper",
    yref: "paper",
    x: label.anchor / width,
    y: 1 - label.top / height,
    xanchor: label.side,
    yanchor: "top",
    showarrow: false,
    borderpad: 0,
    font: { size: 11, color: colour("ink") },
  }));
  return {
    font: { family: getComputedStyle(document.body).fontFamily, color: colour("soft") },
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    margin: { ...margin, autoexpand: false },
    dragmode: false,
    hovermode: "closest",
    hoverlabel: { align: "left", bgcolor: colour("card"), bordercolor: colour("edge"), font: { color: colour("ink") } },
    showlegend: false,
    xaxis: axisLayout(x, across.range, xs),
    yaxis: axisLayout(y, up.range, ys),
    annotations,
    ...size,
  };
}

function drawChart(node, plan) {
  const layout = chartLayout(plan, { width: node.clientWidth, height: node.clientHeight }, MARGIN);
  return Plotly.react(node, plan.traces, layout, { displayModeBar: false, showTips: false });
}

const PICTURE = { width: 1100, height: 720 };
const PICTURE_LINE = 16;

/** Plotly wraps no text, so long sentences are cut into lines that fit the picture. */
const pictureLines = (sentences) => present(sentences).flatMap((text) => text.match(/\S.{0,165}(?=\s|$)|\S+/g));

/** The chart as a file that stands alone: with its title, legend and date, and its plan's `credit` or else the page's. */
async function saveChart(description, plan, format) {
  await chartLibrary;
  const { title, filters } = viewSubject();
  const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
  const credit = pictureLines([texts(".banner"), texts("#label"), plan.credit || texts("#credit")]);
  const margin = { t: 112, r: 28, b: 72 + PICTURE_LINE * credit.length, l: 68 };
  const layout = chartLayout(plan, PICTURE, margin);
  const text = (lines, y, yshift, size, tone) => ({
    text: lines.map(plain).join("<br>"),
    font: { size, color: colour(tone) },
    ...{ xref: "paper", x: 0, xanchor: "left", xshift: 24 - margin.l, yref: "paper", y, yanchor: "top", yshift },
    align: "left",
    showarrow: false,
  });
  layout.annotations.push(
    text([title], 1, 98, 20, "ink"),
    text(pictureLines([description + (filters ? ` (${filters})` : "")]), 1, 68, 13, "soft"),
    text(credit, 0, -60, 11, "soft"),
  );
  const legend = { orientation: "h", x: 0, y: 1, yanchor: "bottom" };
  Object.assign(layout, { paper_bgcolor: colour("card"), showlegend: true, legend });
  const data = plan.traces.map((trace) => ({ ...trace, name: plain(trace.name) }));
  const picture = await Plotly.toImage({ data, layout }, { format, ...PICTURE, scale: format === "png" ? 2 : 1 });
  saveFile(picture, description, format);
}

/** With a mouse, a point is a link. A finger's tap shows the point's facts instead. */
function followPoint({ points: [{ customdata: address }] }) {
  if (address && matchMedia("(hover: hover)").matches) location.assign(address);
}

/** Ordinary text, which wraps on a phone, where Plotly's own legend loses entries. */
function chartKey(traces) {
  const keys = traces
    .filter((trace) => trace.showlegend !== false)
    .map(({ name, line, marker }) => {
      const swatch = element(`i.${marker?.symbol ?? (line?.dash ? "line.dashed" : "line")}`, [], {
        style: `background: ${(line ?? marker).color}`,
      });
      return element("span", [swatch, name]);
    });
  return element("figcaption", keys);
}

/** A chart, drawn once it is in the page and again whenever its width changes. */
export function chart(description, plan) {
  const node = element("div.chart", [], { role: "img", "aria-label": description, "aria-busy": "true" });
  const observer = new ResizeObserver(async () => {
    chartLibrary ??= runChartLibrary();
    await chartLibrary;
    if (!node.isConnected) {
      observer.disconnect();
      return Plotly.purge(node);
    }
    await drawChart(node, plan);
    node.removeAllListeners?.("plotly_click");
    node.on?.("plotly_click", followPoint);
    node.removeAttribute("aria-busy");
  });
  observer.observe(node);
  const saves = ["svg", "png"].map((format) =>
    element("button.quiet", `Download ${format.toUpperCase()}`, { click: () => saveChart(description, plan, format) }),
  );
  return element("figure", [chartKey(plan.traces), node, element("div.chart-foot", saves)]);
}
