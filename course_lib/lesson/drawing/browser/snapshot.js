// A painted picture as a PNG, for the notebook to keep.

const SHARPNESS = 2; // image pixels to a CSS pixel, as in output.py

/** The picture is copied at once. Outside the page, `css` gives light colours. */
export async function asPng(svg, css) {
  const { width, height } = svg.viewBox.baseVal;
  const copy = svg.cloneNode(true);
  copy.setAttribute("width", width);
  copy.setAttribute("height", height);
  copy.classList.add("course-view");
  const style = document.createElementNS(svg.namespaceURI, "style");
  style.textContent = css;
  copy.prepend(style);

  const image = new Image();
  const text = new XMLSerializer().serializeToString(copy);
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: reject });
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  });
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * SHARPNESS, height: height * SHARPNESS });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").split(",")[1];
}
