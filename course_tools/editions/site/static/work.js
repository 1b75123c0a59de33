// A learner's work, where JupyterLite stores it. The front page has no JupyterLite to ask.

import { crc32, unzip, zip } from "./zip.js";

export const FRONT = new URL("..", import.meta.url);
export const JUPYTER = new URL("jupyter/", FRONT);
const FOLDER = "my_lessons"; // `course grade` takes a folder of this name for one student
const LITTER = /(^|\/)(\.|__MACOSX\/)|\/$/;

const encode = (text) => new TextEncoder().encode(text);

export const addressOf = (path) =>
  new URL(`notebooks/index.html?path=${encodeURIComponent(path)}`, JUPYTER).href;

export async function fetchJson(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address} gave the error ${response.status}`);
  return response.json();
}

export const catalogue = fetchJson(new URL("lessons.json", import.meta.url));

/** A small table by file, which this site keeps for itself in the browser. */
function ledger(name) {
  const key = `course ${name} ${FRONT.pathname}`;
  const read = () => JSON.parse(localStorage.getItem(key) ?? "{}");
  return {
    get: (path) => read()[path],
    set: (path, value) =>
      localStorage.setItem(key, JSON.stringify({ ...read(), [path]: value })),
  };
}

export const uploaded = ledger("uploaded");
const downloaded = ledger("downloaded");

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function withFiles(mode, ask) {
  const opening = indexedDB.open(`JupyterLite Storage - ${JUPYTER.pathname}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await settled(opening);
  try {
    return await settled(ask(database.transaction("files", mode).objectStore("files")));
  } finally {
    database.close(); // or JupyterLite could not add its other tables
  }
}

export async function storedFiles() {
  const all = await withFiles("readonly", (files) => files.getAll());
  return all.filter(({ type }) => type !== "directory");
}

function bytesOf({ format, content }) {
  if (format === "base64")
    return Uint8Array.from(atob(content), (c) => c.charCodeAt(0));
  return encode(
    typeof content === "string" ? content : JSON.stringify(content, null, 1),
  );
}

/** Changes when the learner types, and not when a notebook is merely run. */
export function typedIn(file) {
  const cells = file.content?.cells?.map((cell) => [cell.source].flat().join(""));
  return crc32(cells ? encode(cells.filter(Boolean).join("\0")) : bytesOf(file));
}

export async function notDownloaded() {
  const clean = Object.values((await catalogue).lessons).map(({ typed }) => typed);
  return (await storedFiles()).filter(
    (file) => ![...clean, downloaded.get(file.path)].includes(typedIn(file)),
  );
}

/** Returns the number of files. */
export async function downloadAll() {
  const files = await storedFiles();
  if (!files.length) return 0;
  const link = document.createElement("a");
  link.download = `${FOLDER}.zip`;
  link.href = URL.createObjectURL(
    zip(files.map((file) => [`${FOLDER}/${file.path}`, bytesOf(file)])),
  );
  link.click();
  for (const file of files) downloaded.set(file.path, typedIn(file));
  return files.length;
}

/** `add` fails where a name is in use, so that nothing can be overwritten. */
async function add(path, fields) {
  const now = new Date().toISOString();
  const name = path.split("/").pop();
  const model = { name, path, created: now, last_modified: now, writable: true };
  try {
    await withFiles("readwrite", (files) => files.add({ ...model, ...fields }, path));
    return true;
  } catch (error) {
    if (error.name !== "ConstraintError") throw error;
    return false;
  }
}

/** Under the first free name of "a.ipynb", "a (2).ipynb" and so on, which it returns. */
export async function keepBeside(path, fields) {
  const [, stem, suffix] = path.match(/^(.*?)(?: \(\d+\))?(\.[^./]*|)$/s);
  for (const { index } of path.matchAll("/")) {
    await add(path.slice(0, index), {
      type: "directory",
      format: "json",
      content: null,
    });
  }
  for (let number = 2; !(await add(path, fields)); number++) {
    path = `${stem} (${number})${suffix}`;
  }
  return path;
}

export const asNotebook = (content) => ({
  type: "notebook",
  format: "json",
  mimetype: "application/json",
  content,
});

function asStored(path, bytes) {
  if (!path.endsWith(".ipynb")) {
    const content = btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""));
    return { type: "file", format: "base64", mimetype: "text/plain", content };
  }
  try {
    const notebook = JSON.parse(new TextDecoder().decode(bytes));
    for (const { data = {} } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
      // The desktop saves text as lists of lines, which only its server joins again.
      for (const kind of Object.keys(data).filter((kind) => !kind.endsWith("json"))) {
        data[kind] = [data[kind]].flat().join("");
      }
    }
    return asNotebook(notebook);
  } catch {
    throw new Error(`${path} is not a whole notebook`);
  }
}

/** From a zip or one notebook. Returns the names under which new work was kept. */
export async function restore(file) {
  const packed = file.name.endsWith(".ipynb")
    ? [[file.name, new Uint8Array(await file.arrayBuffer())]]
    : await unzip(file);
  const found = packed
    .map(([name, bytes]) => [name.replaceAll("\\", "/"), bytes])
    .filter(([name]) => !LITTER.test(name))
    .map(([name, bytes]) => [name.replace(/^(.*\/)?my_lessons[^/]*\//, ""), bytes])
    .map(([path, bytes]) => [path, asStored(path, bytes)]);
  const here = (await storedFiles()).map(typedIn);
  const kept = [];
  for (const [path, fields] of found) {
    if (here.includes(typedIn(fields))) continue;
    kept.push(await keepBeside(path, fields));
    uploaded.set(kept.at(-1), true);
    downloaded.set(kept.at(-1), typedIn(fields));
  }
  return kept;
}
