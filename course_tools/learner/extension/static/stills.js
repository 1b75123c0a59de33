// Saves each toy as the picture and the words that it last showed, since a saved widget
// reopens as "model not found". One never shown keeps what Python gave.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

const display = (data) => ({ output_type: "display_data", data, metadata: {} });

function readOut(words) {
  const line = document.createElement("p");
  line.className = "tex2jax_ignore mathjax_ignore";
  line.textContent = words;
  return display({ "text/html": line.outerHTML, "text/plain": words });
}

async function asStill(output, views) {
  const live = output.metadata?.course_lib?.live;
  const widget = output.data?.[WIDGET_VIEW];
  if (!(live && widget)) return [output];
  const drawn = { png: output.data["image/png"], alt: output.data["text/plain"] };
  const shown = views.get(widget.model_id)?.still();
  // An older picture is better than a lost save.
  const { png, alt, words } = (await shown?.catch(console.error)) ?? drawn;
  const metadata = structuredClone(output.metadata);
  metadata.course_lib.alt = metadata["image/png"].alt = alt;
  return [
    {
      ...output,
      metadata,
      data: { "text/plain": alt, ...(png && { "image/png": png }) },
    },
    ...(words ? [readOut(words)] : []),
    display({ "text/markdown": `<small>*${live}*</small>`, "text/plain": live }),
  ];
}

export function saveStills({ shell, serviceManager: { contents } }) {
  const views = new Map();
  const save = contents.save.bind(contents);
  let saving;

  async function saveWithStills(path, model) {
    for (const cell of model?.content?.cells ?? []) {
      if (!cell.outputs) continue;
      const stills = cell.outputs.map((output) => asStill(output, views));
      cell.outputs = (await Promise.all(stills)).flat();
    }
    return save(path, model);
  }
  contents.save = (path, model) => (saving = saveWithStills(path, model));

  window.addEventListener("course-toy-shown", async ({ detail: view }) => {
    views.set(view.setup.output, view);
    const panels = [...shell.widgets("main")];
    const panel = panels.find(({ node }) => node.contains(view.root));
    // Autosave skips a clean notebook, and a save that is under way will call it clean.
    await Promise.allSettled([saving]);
    setTimeout(() => {
      if (panel?.context) panel.context.model.dirty = true;
    });
  });
}
