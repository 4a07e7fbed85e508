pragma Singleton

import QtQuick

// The words of the lessons, under the model's ids.
QtObject {
    // Each rule's title, its instruction, and what the result card calls it.
    readonly property var rules: ({
            color: [qsTr("COLOR MATCH"), qsTr("Sort by color."), qsTr("color")],
            shape: [qsTr("SHAPE SORT"), qsTr("Sort by shape."), qsTr("shape")],
            size: [qsTr("SIZE SORT"), qsTr("Sort by size."), qsTr("size")],
            stars: [qsTr("COUNT THE STARS"), qsTr("Count the stars, then sort."), qsTr("number of stars")],
            pattern: [qsTr("PATTERN PARADE"), qsTr("Sort by pattern."), qsTr("pattern")],
            shine: [qsTr("SHINE CHECK"), qsTr("Sort by shine."), qsTr("shine")],
            direction: [qsTr("DIRECTION DASH"), qsTr("Sort by where the arrow points."), qsTr("direction")],
            material: [qsTr("MATERIAL MATCH"), qsTr("Sort by what each is made of."), qsTr("material")],
            warmth: [qsTr("WARM OR COOL"), qsTr("Sort warm, cool and neutral colors."), qsTr("warmth of color")],
            edge: [qsTr("EDGE DETECTIVE"), qsTr("Sort by edge."), qsTr("edge")],
            sound: [qsTr("SOUND SORT"), qsTr("Pick one up and sort by its sound."), qsTr("sound")],
            habitat: [qsTr("JEWEL HABITATS"), qsTr("Sort by where each lives."), qsTr("habitat")],
            texture: [qsTr("TEXTURE TOUCH"), qsTr("Sort by how each would feel."), qsTr("texture")],
            sequence: [qsTr("SEQUENCE STEP"), qsTr("Sort by the flag's place in the line."), qsTr("place in line")],
            mood: [qsTr("MOOD MATCH"), qsTr("Sort by mood."), qsTr("mood")],
            light: [qsTr("LIGHT LEVELS"), qsTr("Sort by light."), qsTr("light")],
            number: [qsTr("NUMBER NEIGHBORS"), qsTr("What do the boxes want?"), qsTr("number")],
            nature: [qsTr("NATURE SORT"), qsTr("Sort leaves, flowers and stones."), qsTr("kind")],
            travel: [qsTr("TRAVEL SORT"), qsTr("Sort by how each travels."), qsTr("way of travel")],
            mix: [qsTr("MASTER MIX"), qsTr("Use the clue symbols to decide the active rule."), qsTr("clue symbol")],
            pair: [qsTr("TWO AT ONCE"), qsTr("Each box wants two things. Look for both."), qsTr("two things at once")],
            secret: [qsTr("SECRET RULE"), qsTr("What is alike in each box? Find the secret rule."), ""]
        })
    readonly property var clues: ({
            "red": qsTr("RED"),
            "blue": qsTr("BLUE"),
            "yellow": qsTr("YELLOW"),
            "circle": qsTr("CIRCLE"),
            "square": qsTr("SQUARE"),
            "triangle": qsTr("TRIANGLE"),
            "small": qsTr("SMALL"),
            "medium": qsTr("MEDIUM"),
            "large": qsTr("LARGE"),
            "one-star": qsTr("1 STAR"),
            "two-stars": qsTr("2 STARS"),
            "three-stars": qsTr("3 STARS"),
            "plain": qsTr("PLAIN"),
            "striped": qsTr("STRIPED"),
            "dotted": qsTr("DOTTED"),
            "matte": qsTr("MATTE"),
            "shiny": qsTr("SHINY"),
            "glow": qsTr("GLOW"),
            "left": qsTr("LEFT"),
            "up": qsTr("UP"),
            "right": qsTr("RIGHT"),
            "glass": qsTr("GLASS"),
            "metal": qsTr("METAL"),
            "wood": qsTr("WOOD"),
            "warm": qsTr("WARM"),
            "cool": qsTr("COOL"),
            "neutral": qsTr("NEUTRAL"),
            "round": qsTr("ROUND"),
            "pointed": qsTr("POINTED"),
            "wavy": qsTr("WAVY"),
            "quiet": qsTr("QUIET"),
            "tap": qsTr("TAP"),
            "ring": qsTr("RING"),
            "sky": qsTr("SKY"),
            "sea": qsTr("SEA"),
            "garden": qsTr("GARDEN"),
            "smooth": qsTr("SMOOTH"),
            "bumpy": qsTr("BUMPY"),
            "soft": qsTr("SOFT"),
            "first": qsTr("FIRST"),
            "middle": qsTr("MIDDLE"),
            "last": qsTr("LAST"),
            "happy": qsTr("HAPPY"),
            "calm": qsTr("CALM"),
            "excited": qsTr("EXCITED"),
            "dim": qsTr("DIM"),
            "bright": qsTr("BRIGHT"),
            "sparkle": qsTr("SPARKLE"),
            "one": qsTr("ONE"),
            "two": qsTr("TWO"),
            "three": qsTr("THREE"),
            "leaf": qsTr("LEAF"),
            "flower": qsTr("FLOWER"),
            "stone": qsTr("STONE"),
            "land": qsTr("LAND"),
            "water": qsTr("WATER"),
            "air": qsTr("AIR"),
            "by-color": qsTr("COLOR"),
            "by-shape": qsTr("SHAPE"),
            "by-size": qsTr("SIZE")
        })
    readonly property var variants: ({
            rows: qsTr("Neat Rows"),
            waves: qsTr("Waves"),
            bricks: qsTr("Bricks"),
            arch: qsTr("Arch")
        })
    readonly property var challenges: ({
            17: [qsTr("Rule Detective"), qsTr("Infer the rule from the box clues before you sort.")],
            18: [qsTr("Streak Strategist"), qsTr("Plan carefully: build a 3-correct streak for bonus points.")],
            19: [qsTr("Evidence Checker"), qsTr("Compare the jewel mark, color, and size before choosing.")],
            20: [qsTr("Master Mix"), qsTr("Use the clue symbols to decide which classification rule is active.")]
        })

    function heading(level: var): string {
        if (level.generated)
            return level.number ? qsTr("PRACTICE · %1").arg(rules[level.rule][0]) : rules[level.rule][0];
        return qsTr("LEVEL %1 · %2").arg(level.number).arg(rules[level.rule][0]);
    }

    // A secret box is known only by its examples.
    function boxName(level: var, box: int): string {
        const kinds = level.rule === "secret" ? Array.from(level.boxes[box], Object.values) : [level.clues[box].split("+")];
        return kinds.map(kind => kind.map(clue => clues[clue]).join(" + ")).join("; ");
    }

    function instruction(level: var): string {
        if (level.generated)
            return rules[level.rule][1];
        return qsTr("Welcome to %1! %2").arg(Themes.all[level.theme].name).arg(rules[level.rule][1]);
    }

    // A square stands on its corner, like a cut stone, except where shape is what counts.
    function silhouette(shape: string, rule: string): string {
        return shape === "square" && rule !== "shape" ? "diamond" : shape;
    }

    // A pattern's mark is a square, which would be taken for the jewel's shape where that counts too.
    function markedBesideShape(clue: string): bool {
        return !["plain", "striped", "dotted"].includes(clue);
    }

    // Sizes differ only a little unless they are the rule, so that small evidence stays clear.
    function bulk(size: string, rule: string): real {
        return (rule === "size" ? {
                small: 0.52,
                medium: 0.74,
                large: 1
            } : {
                small: 0.84,
                medium: 0.92,
                large: 1
            })[size];
    }

    // Three colours, one for each box: of the jewels where colour is the rule, else just to tell them apart.
    function boxColor(rule: string, box: int): color {
        return Themes.jewels[["red", "blue", rule === "warmth" ? "grey" : "yellow"][box]];
    }
}
