// The board widget. It knows no game: the scene says what to draw and what may be tapped.

/**
 * @param {HTMLElement} root
 * @param {{onMove(move: string): void, onPlace(index: number, placement: string): void}} host
 */
export function createBoard(root, host) {
  return {
    /** @param {{text: string, moves: string[][]}} scene */
    show(scene) {
      const text = document.createElement("pre");
      text.textContent = scene.text;
      const moves = document.createElement("div");
      moves.className = "board-moves";
      for (const [move] of scene.moves) {
        const button = moves.appendChild(document.createElement("button"));
        button.role = "button";
        button.ariaLabel = button.textContent = move;
        button.onclick = () => {
          moves.replaceChildren();
          host.onMove(move);
        };
      }
      root.replaceChildren(text, moves);
    },
    reset() {
      root.replaceChildren();
    },
  };
}
