// Sent with every panel, so kept small. The app has loaded our script already; elsewhere the kernel sends it.
const source = (model, name) => new Promise((resolve) => {
  model.on("msg:custom", (sent, buffers) => sent === name && resolve(new TextDecoder().decode(buffers[0])));
  model.send(name);
});
const add = (tag, textContent) => document.head.append(Object.assign(document.createElement(tag), { textContent }));
export default {
  async render({ model, el }) {
    if (!window.Rulebook) await (window.rulebookLoading ??= (async () => {
      add("style", await source(model, "styles"));
      add("script", await source(model, "script"));
    })());
    return Rulebook.attach(model, el, async (name) => add("script", await source(model, name)));
  },
};
