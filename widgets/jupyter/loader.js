// Sent with every panel, so kept small. The app has loaded our script already; elsewhere the kernel sends main.js.
/** @type {(tag: string, textContent: string) => void} */
const add = (tag, textContent) => document.head.append(Object.assign(document.createElement(tag), { textContent }));
export default {
  /** @param {{ model: WidgetModel, el: HTMLElement }} view */
  async render({ model, el }) {
    // If this module took over two seconds to load, as on a slow phone, anywidget drops the widget's messages for good.
    const widget = await model.widget_manager.get_model(model.get("_id"));
    const plain = /** @type {{ prototype: { _handle_comm_msg(message: unknown): void } }} */ (Reflect.getPrototypeOf(widget.constructor));
    widget.comm?.on_msg(plain.prototype._handle_comm_msg.bind(widget));
    /** @type {FromKernel} */
    const source = (name) => new Promise((resolve) => {
      model.on("msg:custom", (sent, buffers) => sent === name && resolve(new TextDecoder().decode(buffers[0])));
      model.send(name);
    });
    if (!window.Rulebook) await (window.rulebookLoading ??= (async () => {
      add("style", await source("styles"));
      add("script", await source("script"));
    })());
    window.Rulebook?.attach(model, el, source);
  },
};
