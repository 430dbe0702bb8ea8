export const themes = {
  DARK: {
    mode: "DARK",
    primary: { light: "#c8adff", main: "#bb99ff", dark: "#826bb2", contrastText: "rgba(0, 0, 0, 0.87)" },
    background: { default: "#1e2231", paper: "#222639" },
    text: { primary: "#fff", secondary: "rgba(255, 255, 255, 0.7)" },
  },
  LIGHT: {
    mode: "LIGHT",
    primary: { light: "#ad84ff", main: "#9966ff", dark: "#6b47b2", contrastText: "#fff" },
    background: { default: "#dde1ee", paper: "#f1f3f9" },
    text: { primary: "rgba(0, 0, 0, 0.87)", secondary: "rgba(0, 0, 0, 0.6)" },
  },
};

/** Draws at half size. A mark is drawn whatever its `visible`, so that a test sees any that a player was given. */
export function drawMap(player, items, local): void {
  const tokens = items.filter(({ visible }) => visible || player.role === "GM");
  const nodes = [...tokens, ...local.filter(({ type }) => type !== "WALL")].map((item) => {
    const node = Object.assign(document.createElement("div"), { className: item.type });
    node.dataset.on = item.attachedTo ?? item.id;
    const width = `${item.image ? item.image.width / 4 : item.width / 2}px`;
    const looks = {
      IMAGE: { width, height: width, background: "#a86" },
      SHAPE: { width, height: width, outline: `4px solid ${item.style?.strokeColor}` },
      LABEL: { color: item.text?.style?.fillColor, background: item.style?.backgroundColor },
    }[item.type];
    const { x, y } = item.position;
    Object.assign(node.style, looks, { left: `${x / 2}px`, top: `${y / 2}px`, opacity: item.visible ? 1 : 0.5 });
    node.textContent = item.text?.plainText ?? "";
    return node;
  });
  document.querySelector("#map")?.replaceChildren(...nodes);
}
