// Addresses: links between pages, inputs in the address bar, and links to share.
const links = (() => {
  const params = new URLSearchParams(site ? location.search : "");
  const written = (query) => String(query).replaceAll("%2C", ",").replaceAll("%3A", ":");
  const named = (id, inputs) => Object.entries(inputs).map(([name, value]) => [`${id}.${name}`, value]);
  let timer;

  /** Browsers limit how often a page may change its address, and each change would slow a repaint. */
  function update(now = false) {
    const write = () => {
      timer = null;
      if (house.text() === house.usual && !house.isLinked()) params.delete("house");
      else params.set("house", house.text());
      history.replaceState({ ownHouse: house.isStored() }, "", location.pathname + written(`?${params}`).replace(/\?$/, "") + location.hash);
    };
    if (!site) return;
    clearTimeout(timer);
    if (now) write();
    else timer = setTimeout(write, 150);
  }
  // A jump within the page, or Back from one, makes another entry in the history current. It must match the page too.
  addEventListener("popstate", () => update(true));
  // The entry that a link leaves behind must not miss the last change.
  document.addEventListener("click", ({ target }) => timer && target.closest?.("a") && update(true));
  house.watch(() => {
    update();
    document.querySelectorAll(".rb .share").forEach((link) => link.remove()); // it names the old rules
  });

  /** Python writes links as notebooks do: tractors.ipynb#repair. */
  function relink(root) {
    for (const link of root.querySelectorAll('a[href*=".ipynb"]')) {
      const [, page, rest] = link.getAttribute("href").match(/^([\w-]+)\.ipynb(.*)$/s) ?? [];
      if (!page) continue;
      if (site) link.href = (page === site.page && rest.startsWith("#") ? "" : page + site.suffix) + rest;
      const [, folder] = location.pathname.match(/\/lab\/(?:workspaces\/[^/]+\/)?tree\/(.*?)[^/]*$/) ?? [];
      if (!site && !document.body.dataset.voila) {
        link.dataset.commandlinkerCommand = "docmanager:open";
        link.dataset.commandlinkerArgs = JSON.stringify({ path: `${decodeURIComponent(folder ?? "")}${page}.ipynb` });
      }
    }
  }

  /** The address that someone else can open, and a warning if they may not be able to. */
  function outside(path) {
    if (!site.publicUrl) {
      const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
      const personal = /\/user\/[^/]+\//.test(site.root);
      const warning = local ? "It works only on this computer." : personal ? "It works only for your own account." : "";
      return [new URL(path, location.href).href, warning];
    }
    const url = new URL(site.publicUrl);
    if (!url.searchParams.has("urlpath")) return [site.publicUrl.replace(/\/?$/, "/") + path, ""];
    url.searchParams.set("urlpath", url.searchParams.get("urlpath").replace(/\/?$/, "/") + path);
    return [url.href, "It starts the book afresh, which can take a minute or two."];
  }

  /** Shows the link after `place` and copies it. A club's plain HTTP has no navigator.clipboard. */
  async function share(place, query, anchor, page = site.page) {
    query.set("house", house.text());
    const [value, warning] = outside(`${encodeURIComponent(page)}${site.suffix}?${written(query)}${anchor ? `#${anchor}` : ""}`);
    const field = element("input", { type: "text", readOnly: true, value, ariaLabel: "Link to share" });
    const note = element("p", { className: "fine", ariaLive: "polite" });
    place.parentElement.querySelector(".share")?.remove();
    place.after(element("div", { className: "share" }, field, note));
    field.select();
    const copied = document.execCommand("copy")
      || await navigator.clipboard?.writeText(value).then(() => true, () => false);
    note.textContent = `${copied ? "Link copied." : "Copy this link."} ${warning}`;
  }

  return {
    relink,
    share,
    /** The address's query. Call `update` after changing it. */
    params,
    update,
    query: (id, inputs) => new URLSearchParams(named(id, inputs)),
    inputs: (id, query = params) => Object.fromEntries(
      [...query].filter(([key]) => key.startsWith(`${id}.`)).map(([key, value]) => [key.slice(id.length + 1), value]),
    ),
    /** Keeps in the address the inputs that differ from the start, so that a reload keeps them. */
    follow(id, inputs, start) {
      [...params.keys()].filter((key) => key.startsWith(`${id}.`)).forEach((key) => params.delete(key));
      const changed = Object.entries(inputs).filter(([name, value]) => value !== start[name]);
      named(id, Object.fromEntries(changed)).forEach(([key, value]) => params.set(key, value));
      update();
    },
  };
})();
