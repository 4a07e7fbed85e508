.pragma library
.import "marks.js" as Marks

// How a jewel shows its property for real. Paths run from -50 to 50, and the body reaches about 42.
// A layer is [path, fill, line colour, line width]; a list as the fill is a gradient.
//   under: drawn behind the body        over: drawn inside its outline      above: drawn over its edge
//   onMark: drawn over its mark, in the mark's own units
//   body: replaces its colour           gloss: how glossy, 1 if not given
//   edge: [teeth, depth, sharp]         corners: lower is rounder

const disc = Marks.disc, glint = Marks.glint;
const everything = "M-60-60H60V60H-60Z";
const each = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");
const grid = (pitch, draw) => each(81, i => draw((i % 9 - 4 + Math.floor(i / 9) % 2 / 2) * pitch, (Math.floor(i / 9) - 4) * pitch * 0.87));
const rays = (count, from, to) => each(count, i => {
    const x = Math.sin(2 * Math.PI * (i + 0.5) / count), y = Math.cos(2 * Math.PI * (i + 0.5) / count);
    return `M${x * from} ${y * from}L${x * to} ${y * to}`;
});
const speckles = each(150, i => disc(100 * (i * 0.7549 % 1) - 50, 100 * (i * 0.5698 % 1) - 50, 0.9));
const waves = y => `M-60 ${y}` + "q7.5-9 15 0t15 0".repeat(4) + "V60H-60Z";
const cloud = (x, y) => `M${x - 14} ${y}a6 6 0 0 1 3-10a9 9 0 0 1 17-2a6 6 0 0 1 7 12Z`;
const beads = count => ({ above: [[each(count, i => disc(36 * Math.cos((i - (count - 1) / 2) * 0.62), 36 * Math.sin((i - (count - 1) / 2) * 0.62), 8.5)), "#fff", "#26305c", 3]] });
const gleam = ["M-60 20 20-60H42L-60 42ZM-60 52 52-60H59L-60 59Z", "#99ffffff"];
const track = { over: [["M-60 12H60", null, "#26305c", 3]] };
const ink = "#26305c";

var all = {
    "plain": { gloss: 0.5 },
    "striped": { gloss: 0.3, over: [[each(9, i => `M${i * 21 - 134} 50l100-100`), null, "#f2ffffff", 7]] },
    "dotted": { gloss: 0.3, over: [[grid(19, (x, y) => disc(x, y, 5)), "#f2ffffff"]] },
    "matte": { gloss: 0, over: [[everything, "#66807a80"], [speckles, "#40000000"]] },
    "shiny": { over: [[everything, ["#00ffffff", "#00000000", "#59000030"]], gleam], above: [[glint(24, -26, 17) + glint(-26, 24, 9), "#fff", "#5926305c", 1]] },
    "glow": { halo: true, gloss: 0, over: [[disc(0, 0, 34), "#59fffbd0"], [disc(0, 0, 27), "#73fffbd0"], [disc(0, 0, 20), "#b3fffbd0"]] },
    "left": { over: [["M22-22H60M30 0H60M22 22H60", null, "#b3ffffff", 4]] },
    "up": { over: [["M-22 22V60M0 30V60M22 22V60", null, "#b3ffffff", 4]] },
    "right": { over: [["M-22-22H-60M-30 0H-60M-22 22H-60", null, "#b3ffffff", 4]] },
    "glass": { body: ["#40e8fbff", "#268fd8f0"], clear: true, under: [["M-49 14Q-20 30 0 18T49 20", null, "#8026305c", 3]], over: [["M-34 4-2-30M-28 14-18 3M16 28 30 13", null, "#fff", 4.5]] },
    "metal": { body: ["#fafcff", "#8793a6", "#f2f6fb", "#4a5568", "#c6d0de"], gloss: 0, over: [gleam, [disc(-25, 8, 3) + disc(25, 8, 3) + disc(0, -25, 3), "#dfe6f0", "#3a4356", 1.5]] },
    "wood": { body: ["#dfa868", "#b0733a"], gloss: 0, over: [[each(9, i => `M${i * 11 - 44} -60q${i < 4 ? -12 : 12} 30 ${i < 4 ? -4 : 4} 60t0 60`) + "M20 12a4 8 0 1 0 .1 0", null, "#b36b3a12", 2.2]] },
    "warm": { above: [[each(3, i => `M${i * 16 - 16} -36q-5-4 0-7t0-6`), null, "#f2650f", 3]] },
    "cool": { over: [["M-60-60H60V-20L34-22 29-8 23-24 12-26-12-26-22-24-28-6-34-22-60-20Z", "#ccffffff"]] },
    "round": { corners: 3 },
    "pointed": { corners: 4, edge: [13, 0.46, true] },
    "wavy": { corners: 4, edge: [7, 0.22, false] },
    "quiet": { gloss: 0.3 },
    "tap": { above: [["M-45-34-36-27M-30-46-25-36M45-34 36-27M30-46 25-36", null, "#7a5af0", 4]] },
    "ring": { above: [["M-36-34A50 50 0 0 0-47-12M-29-28A41 41 0 0 0-38-10M36-34A50 50 0 0 1 47-12M29-28A41 41 0 0 1 38-10M-36 34A50 50 0 0 1-47 12M36 34A50 50 0 0 0 47 12", null, "#7a5af0", 3.5]] },
    "sky": { over: [[cloud(-24, 30) + cloud(26, 26) + cloud(20, -24), "#ccffffff"], ["M-22-24q4-5 7 0q3-5 7 0", null, ink, 2]] },
    "sea": { over: [[waves(10), "#b30f7fd6"], [waves(26), "#cc0b4f9e"], [disc(14, -24, 4) + disc(-4, -31, 3), null, "#fff", 2]] },
    "garden": { over: [["M-60 60V26" + "l5-16 5 16".repeat(12) + "V60Z", "#2b9c4a"], [disc(-25, 18, 3.5) + disc(25, 20, 3.5), "#fff"]] },
    "smooth": { corners: 6, over: [["M-60 0Q-10-8 20-60H-60Z", "#59ffffff"]] },
    "bumpy": { edge: [14, 0.09, false], gloss: 0, over: [[grid(17, (x, y) => disc(x + 1.5, y + 2, 7)), "#66200020"], [grid(17, (x, y) => disc(x, y, 6)), "#73ffffff"], [grid(17, (x, y) => disc(x - 2, y - 2, 2)), "#fff"]] },
    "soft": { corners: 4, fur: true, gloss: 0, over: [[disc(0, -4, 30), "#26ffffff"], [grid(14, (x, y) => `M${x} ${y}q3 3 1 7`), null, "#8cffffff", 1.4]] },
    "first": track,
    "middle": track,
    "last": track,
    "happy": { onMark: [[disc(-34, 10, 8) + disc(34, 10, 8), "#b3ff7a9a"]] },
    "calm": { gloss: 0.4, above: [["M24-34h9l-9 10h9M37-47h7l-7 8h7", null, "#7a5af0", 3]] },
    "excited": { above: [[rays(10, 42, 49), null, "#f2650f", 4]] },
    "dim": { gloss: 0, over: [[everything, "#a6121030"]] },
    "bright": { under: [[rays(12, 30, 49), null, "#ffb400", 5]], over: [[everything, "#66ffffff"]] },
    "sparkle": { over: [[speckles, "#e6ffffff"]], above: [[glint(-32, -28, 14) + glint(34, 26, 13) + glint(-30, 32, 9) + glint(8, -41, 8), "#fff7c2", "#b3805a00", 1.5]] },
    "one": beads(1),
    "two": beads(2),
    "three": beads(3),
    "leaf": { gloss: 0.5, over: [[each(7, i => `M${34 * Math.sin(i * 0.9) - 8} ${34 * Math.cos(i * 0.9) + 8}q-2-17 17-17q1 18-17 17Z`), "#2b9c4a", "#d9ffffff", 1]] },
    "flower": { edge: [6, 0.26, false], corners: 3, over: [[rays(6, 10, 40), null, "#80ffffff", 3]] },
    "stone": { gloss: 0, corners: 30, over: [[everything, "#8c7d7a78"], [speckles, "#73000000"], ["M-50-10-28-16-18-40M50 14 28 20 20 44M-36 40-24 22", null, "#99201818", 2.2]] },
    "land": { over: [["M-60 19H60V60H-60Z", "#4a4452"], ["M-40 30h14m10 0h14m10 0h14m10 0h14", null, "#fff", 2.5]] },
    "water": { over: [[waves(18), "#d90f7fd6"], [waves(30), "#e60b4f9e"]] },
    "air": { over: [[cloud(-26, 32) + cloud(28, 32) + cloud(-22, -16) + cloud(26, -18), "#b3ffffff"]] },
    "by-color": { onMark: [[disc(-23, 3, 10), "#f0455a"], [disc(-10, -22, 10), "#3f6df0"], [disc(18, -18, 10), "#f5b400"]] }
};
