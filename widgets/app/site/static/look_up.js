// In the look-up edition, a lesson's link shows an example that was worked out for it. Any other link says that it cannot.
for (const example of document.querySelectorAll("[data-example]")) {
  const sorted = (inputs) => JSON.stringify(Object.entries(inputs).sort());
  const start = JSON.parse(example.dataset.start);
  const wanted = sorted({ ...start, ...links.inputs(example.dataset.example) });
  if (wanted === sorted(start)) continue;
  const worked = [...example.parentElement.querySelectorAll("template")].find((each) => sorted(JSON.parse(each.dataset.inputs)) === wanted);
  if (worked) paint(example.parentElement, worked.innerHTML);
  else example.querySelector(".not-the-links").hidden = false;
}

// It says why the live edition gave up, if that is how the reader came here.
if (storage.tab.read("python-failed")) {
  const note = document.getElementById("python-failed");
  note?.append(storage.tab.read("python-failed").slice(0, 200));
  note?.removeAttribute("hidden");
}
