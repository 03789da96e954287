/* exported faults */

/** What is wrong with the page: a sideways scroll, a control without a name, or text below WCAG AA contrast. */
function faults() {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  /** The luminance of colours painted one over another. */
  const luminance = (colours) => {
    for (const colour of ["white", ...colours]) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const behind = (element) => (element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : []);
  const found = new Set(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []);
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility()) continue;
    const start = element.outerHTML.slice(0, 80);
    const isField = element.matches("input, textarea, select");
    const isNamed = element.ariaLabel || element.labels?.length || (!isField && element.textContent.trim());
    if ((isField || element.matches("a, button, summary")) && !isNamed) found.add(`no name: ${start}`);
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    const style = getComputedStyle(element);
    const ink = element instanceof SVGElement ? style.fill : style.color;
    const [back, front] = [luminance(behind(element)), luminance([...behind(element), ink])];
    const ratio = (Math.max(back, front) + 0.05) / (Math.min(back, front) + 0.05);
    if (ratio < 4.5) found.add(`contrast ${ratio.toFixed(1)}: ${start}`);
  }
  return [...found];
}
