// Pictures of pieces, on the board and off it.
import { distance } from "../board_view.js";
import { addShape } from "../dom.js";
import { nthColour } from "../word_lists.js";

/** Room for the rim, in cells. */
const MARGIN = 0.06;

/**
 * @param {Element} parent
 * @param {Point[]} outline of a cell
 * @param {Point[]} centres of the piece's squares
 * @param {number} piece
 */
export function addBody(parent, outline, centres, piece) {
  const group = addShape(parent, "g", { class: "body" });
  group.style.color = nthColour(piece);
  const squares = centres.map(([x, y]) => outline.map(([across, down]) => [x + across, y + down]));
  addShape(group, "path", { class: "face", d: squares.map((corners) => `M${corners.join(" ")}Z`).join("") });
  const edges = squares.flatMap((corners, square) =>
    corners.map((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const beyond = /** @type {Point} */ (
        centres[square].map((middle, axis) => from[axis] + to[axis] - middle)
      );
      return centres.some((centre) => distance(centre, beyond) < 0.1) ? "" : `M${from}L${to}`;
    }),
  );
  addShape(group, "path", { class: "rim", d: edges.join("") });
  return group;
}

/**
 * The box round a pose, in cells.
 * @param {Point[]} outline
 * @param {Pose} pose
 */
export function boundsOf(outline, { at }) {
  const [xs, ys] = [0, 1].map((axis) =>
    at.flatMap((centre) => outline.map((corner) => centre[axis] + corner[axis])),
  );
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { left, top, width: Math.max(...xs) + MARGIN - left, height: Math.max(...ys) + MARGIN - top };
}

/**
 * A piece with its letters, in cells one `em` wide.
 * @param {Element} parent
 * @param {Point[]} outline
 * @param {Pose} pose
 * @param {number} piece
 */
export function addPicture(parent, outline, pose, piece) {
  const { left, top, width, height } = boundsOf(outline, pose);
  const svg = addShape(parent, "svg", {
    viewBox: `${left} ${top} ${width} ${height}`,
    "aria-hidden": "true",
  });
  svg.style.width = `${width}em`;
  svg.style.height = `${height}em`;
  addBody(svg, outline, pose.at, piece);
  for (const [i, letter] of pose.letters.entries()) {
    // Browsers set very small type badly, so it is set large and scaled.
    const transform = `translate(${pose.at[i].join(" ")}) scale(${0.01 / Math.max(1, 0.7 * letter.length)})`;
    addShape(svg, "text", { transform }).textContent = letter;
  }
  return svg;
}
