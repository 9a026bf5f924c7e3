// The fields, menus and tick boxes of the filters.
import { adjusted, menu, setting, settingAmong } from "./address.js";
import { FILTERS, limitOf, NEEDS } from "./criteria.js";
import { distinct } from "./data.js";
import { element, present } from "./dom.js";

// On a narrow screen the controls fold away behind a button, and stay as the reader left them.
let isUnfolded = false;

function menuControl(name, rows, choose) {
  const { label, fact, options } = FILTERS[name];
  const facts = distinct(present(rows.map(fact)));
  const offered = options(distinct(present([facts, settingAmong(name, facts)])));
  const values = offered.map(([value]) => value);
  return menu(label, settingAmong(name, values), [["", "Any"], ...offered], choose);
}

/**
 * It filters at each key, so the view is up to date before the next click: a view that was redrawn as the field lost
 * the focus would swallow that click. One edit is one step of the history.
 */
function typedControl(name, choose) {
  const { label, example } = FILTERS[name];
  const field = element("input", [], {
    value: setting(name),
    placeholder: `e.g. ${example}`,
    autocomplete: "off",
    "data-focus": label,
    input() {
      choose(field.value.trim(), field.classList.contains("editing"));
      field.classList.add("editing");
    },
    change: () => field.classList.remove("editing"),
    blur: () => field.classList.remove("editing"),
  });
  return element("label.field", [element("span", label), field]);
}

function tickBox(label, checked, tick) {
  const change = ({ target }) => tick(target.checked);
  const box = element("input", [], { type: "checkbox", checked, change, autocomplete: "off", "data-focus": label });
  return element("label.tick", [box, label]);
}

function needBoxes(choose) {
  const ticked = () => limitOf("needs") ?? [];
  return [...NEEDS].map(([need, { label }]) =>
    tickBox(label, ticked().includes(need), (isOn) =>
      choose([...NEEDS.keys()].filter((each) => (each === need ? isOn : ticked().includes(each))).join()),
    ),
  );
}

function control(name, rows, choose) {
  const { label, options, example } = FILTERS[name];
  if (options) return menuControl(name, rows, choose);
  if (example) return typedControl(name, choose);
  if (name === "needs") return needBoxes(choose);
  return tickBox(label, limitOf(name), (isOn) => choose(isOn && "yes"));
}

function foldButton() {
  function click() {
    isUnfolded = !isUnfolded;
    button.setAttribute("aria-expanded", isUnfolded);
  }
  const button = element("button.fold", "Filters", { click, "aria-expanded": String(isUnfolded) });
  return button;
}

/** The controls. They stay in the page when one of them changes the address, and so keep what is being typed. */
export function filterPanel(names, rows) {
  const current = document.querySelector(".filters");
  if (current?.dataset.ledTo === location.hash) return current;
  const choose = (name) => (value, isSameStep) => {
    location[isSameStep ? "replace" : "assign"](adjusted({ [name]: value }));
    panel.dataset.ledTo = location.hash;
  };
  const controls = names.flatMap((name) => control(name, rows, choose(name)));
  const [fields, ticks] = [".field", ".tick"].map((kind) => controls.filter((node) => node.matches(kind)));
  const panel = element("div.filters", [foldButton(), element("div.fields", [fields, element("div.ticks", ticks)])], {
    role: "group",
    "aria-label": "Filters",
  });
  return panel;
}
