// The engine on the home page: the button doubles it once more, and a box doubles it far enough to burn that box.
for (const hero of document.querySelectorAll(".hero")) {
  const [button, energies] = [hero.querySelector("button"), JSON.parse(hero.dataset.energy)];
  hero.addEventListener("click", ({ target }) => {
    const [box, now] = [target.closest(".box"), Number(hero.dataset.times)];
    if (!box && target !== button) return;
    const burnedBy = Number(box?.dataset.burnedBy) || energies.length - 1;
    const times = box ? burnedBy - Number(box.matches(".burned")) : (now + 1) % energies.length;
    hero.dataset.times = String(times);
    hero.style.setProperty("--energy", energies[times]);
    hero.querySelectorAll(".readout p").forEach((line, n) => (line.hidden = n !== times));
    for (const each of hero.querySelectorAll(".box")) each.classList.toggle("burned", (Number(each.dataset.burnedBy) || Infinity) <= times);
    button.textContent = times === energies.length - 1 ? "Start again" : times ? "Double it again" : "Double the engine";
  });
}
