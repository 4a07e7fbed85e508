import QtQuick
import Games.Eva
import Ui

// The glass floor in the board's shape, with its glowing grid.
Drawing {
    required property BoardProjection projection
    required property list<int> holes

    function has(column: int, row: int): bool {
        const side = CrystalCatalog.size;
        return column >= 0 && column < side && row >= 0 && row < side && !holes.includes(row * side + column);
    }

    function through(corners: var): string {
        return "M" + corners.map(at => projection.corner(at[0], at[1])).map(at => `${at.x.toFixed(1)} ${at.y.toFixed(1)}`).join(" ");
    }

    function stroke(path: string, shade: string, share: real, opacity: real): string {
        return `<path d="${path}" fill="none" stroke="${shade}" stroke-width="${projection.span(3.5) * share}" stroke-opacity="${opacity}" stroke-linecap="round"/>`;
    }

    canvas: Qt.size(projection.width, projection.height)
    elements: {
        let glass = "", chequers = "", rim = "", grid = "";
        for (let row = 0; row <= CrystalCatalog.size; row++) {
            for (let column = 0; column <= CrystalCatalog.size; column++) {
                const here = has(column, row), square = here ? through([[column, row], [column + 1, row], [column + 1, row + 1], [column, row + 1]]) + "Z" : "";
                glass += square;
                chequers += (row + column) % 2 ? square : "";
                // Its far side and its left side, each with whether there is a cell beyond.
                for (const [beyond, end] of [[has(column, row - 1), [column + 1, row]], [has(column - 1, row), [column, row + 1]]]) {
                    const side = through([[column, row], end]);
                    grid += here && beyond ? side : "";
                    rim += here !== beyond ? side : "";
                }
            }
        }
        const neon = `<linearGradient id="neon" gradientUnits="userSpaceOnUse" x2="${width}" y2="${height}"><stop stop-color="#a566ff"/><stop offset="1" stop-color="#4d8dff"/></linearGradient>`;
        const fills = `<path d="${glass}" fill="#0b0930" opacity=".9"/><path d="${chequers}" fill="#7a66ff" opacity=".1"/>`;
        return neon + stroke(rim, "#0b0930", 0.36, 0.55) + fills + stroke(grid, "url(#neon)", 0.1, 0.12) + stroke(grid, "url(#neon)", 0.024, 0.7) + stroke(rim, "url(#neon)", 0.17, 0.55) + stroke(rim, "#c9c2ff", 0.05, 1);
    }
    height: projection.height
    width: projection.width
}
