"""The pictures by which children know themselves. Their names are in Avatars.qml."""

# The emoji of each, by the id that saves hold. Any two differ in outline, and not only in colour.
AVATARS = {
    "tiger": "🐯", "peacock": "🦚", "elephant": "🐘", "monkey": "🐵", "parrot": "🦜",
    "rabbit": "🐰", "panda": "🐼", "lion": "🦁", "butterfly": "🦋", "turtle": "🐢",
    "dolphin": "🐬", "owl": "🦉", "mango": "🥭", "kite": "🪁", "train": "🚂",
    "sunflower": "🌻", "frog": "🐸", "rainbow": "🌈", "football": "⚽", "giraffe": "🦒",
    "watermelon": "🍉", "rocket": "🚀", "ladybird": "🐞", "drum": "🥁", "fish": "🐟",
    "moon": "🌙", "grapes": "🍇", "bus": "🚌", "penguin": "🐧", "balloon": "🎈",
    "bee": "🐝", "ice-cream": "🍦", "boat": "⛵", "octopus": "🐙", "crown": "👑",
    "horse": "🐴", "strawberry": "🍓", "bicycle": "🚲", "duck": "🦆", "umbrella": "☂️",
    "cat": "🐱", "pineapple": "🍍", "helicopter": "🚁", "crab": "🦀", "rose": "🌹",
    "camel": "🐪", "bell": "🔔", "zebra": "🦓", "carrot": "🥕", "tractor": "🚜",
    "whale": "🐳", "guitar": "🎸", "squirrel": "🐿️", "apple": "🍎", "palm": "🌴",
    "flamingo": "🦩", "cake": "🎂", "fox": "🦊", "bat": "🏏", "rooster": "🐓",
    "corn": "🌽", "mushroom": "🍄", "hedgehog": "🦔", "banana": "🍌", "cactus": "🌵",
    "bear": "🐻", "aeroplane": "✈️", "cherries": "🍒", "snowman": "⛄", "lamp": "🪔",
    "swan": "🦢", "rickshaw": "🛺",
}  # fmt: skip
