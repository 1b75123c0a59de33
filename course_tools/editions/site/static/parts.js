// What the front page and a lesson's page both show.

import {
  addressOf,
  asNotebook,
  catalogue,
  fetchJson,
  JUPYTER,
  keepBeside,
  storedFiles,
} from "./work.js";

/** Its children are nodes, or strings that stay text. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (words, onclick) =>
  element("button", { type: "button", onclick }, words);

const versionOf = (file) => file.content?.metadata?.course_lib?.digest;

/** A line that offers the site's lesson, if the learner's copy of it is another version. */
export async function newerVersion(path, go = (address) => location.assign(address)) {
  const lesson = (await catalogue).lessons[path];
  const files = await storedFiles();
  const own = files.find((file) => file.path === path);
  if (!lesson || !own || versionOf(own) === lesson.version) return "";
  async function open() {
    let copy = (await storedFiles()).find((f) => versionOf(f) === lesson.version)?.path;
    if (!copy) {
      const clean = await fetchJson(
        new URL(`files/${encodeURIComponent(path)}`, JUPYTER),
      );
      copy = await keepBeside(path, asNotebook(clean));
    }
    go(addressOf(copy));
  }
  const words =
    "This lesson has changed since you began it. Your copy stays as it is. ";
  const offer = button("Open the new version", open);
  return element("p", { className: "course-newer" }, words, offer);
}
