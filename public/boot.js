// Loads the wasm, and does the little that must work without it.
const root = document.documentElement;
const dark = matchMedia("(prefers-color-scheme: dark)");

/** Canvases cannot inherit colours or a pixel ratio, so they are told. @returns {void} */
function restyle() {
  dispatchEvent(new Event("sidestep:restyle"));
}

/** @returns {void} */
function watchPixelRatio() {
  const changed = () => {
    restyle();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

/** @returns {void} */
function switchTheme() {
  const system = dark.matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  restyle();
  try {
    // Choosing the system's own theme goes back to following it.
    if (theme === system) localStorage.removeItem("sidestep-theme");
    else localStorage.setItem("sidestep-theme", theme);
  } catch {
    // Storage is denied: the choice lasts for this visit.
  }
}

/** @param {EventTarget | null} keep @returns {void} */
function closeContents(keep) {
  const contents = document.querySelector(".contents[open]");
  if (!contents || (keep instanceof Node && contents.contains(keep))) return;
  if (contents.contains(document.activeElement)) contents.querySelector("summary")?.focus({ preventScroll: true });
  contents.removeAttribute("open");
}

/** Uncovers what Tab has reached. @param {EventTarget | null} focused @returns {void} */
function reveal(focused) {
  closeContents(focused);
  if (!(focused instanceof Element) || focused.getBoundingClientRect().top >= 0) return;
  // A tall figure sticks by its foot, so the browser's own scrolling does not bring its head back.
  const figure = focused.closest("figure");
  const [own, whole, step] = [focused, figure, figure?.parentElement].map((part) => part?.getBoundingClientRect().top ?? 0);
  if (figure && getComputedStyle(figure).position === "sticky") scrollBy(0, step + own - whole - innerHeight / 2);
}

/** @param {string} name @returns {string} */
function asset(name) {
  return new URL(document.querySelector(`link[data-asset="${name}"]`)?.getAttribute("href") ?? "", location.href).href;
}

// Captured, so that they outlast a stopped figure.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-theme-switch]")) switchTheme();
  closeContents(target instanceof Element && target.closest("a") ? null : target);
}, true);
addEventListener("keydown", ({ key }) => key === "Escape" && closeContents(null), true);
addEventListener("keyup", ({ key, target }) => key === "Tab" && reveal(target), true);
addEventListener("sidestep:share", (event) => {
  import(new URL("share.js", import.meta.url).href).then(({ openDialog }) => openDialog(event), console.error);
});
for (const media of [dark, matchMedia("print"), matchMedia("(forced-colors: active)")]) {
  media.addEventListener("change", restyle);
}
watchPixelRatio();

try {
  const app = await import(asset("glue"));
  await app.default({ module_or_path: asset("wasm") });
} catch (error) {
  root.dataset.failed = "";
  // As if uncaught, so that a panic while starting is treated like any other.
  reportError(error);
}

export {};
