import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kit.testing.robot import words_of

FIRST_SUBTITLE = "सोचो कोई भी नंबर… मैं तुम्हारा नंबर नहीं देख रहा! 🤫"
LATER_SUBTITLE = "हर स्टेप ध्यान से करो — जादू आखिर में दिखेगा! ✨"
STAGES = [
    ("कोई भी पूरा नंबर सोचो और उसे मन में रखो। 🤫", "START GAME"),
    ("अब अपने नंबर को 2 से गुणा करो। फिर NEXT दबाओ।", "NEXT ➜"),
    ("अब उसमें 16 जोड़ो। फिर NEXT दबाओ।", "NEXT ➜"),
    ("अब पूरे जवाब को 2 से भाग करो।", "NEXT ➜"),
    ("अब जो नंबर तुमने सबसे पहले सोचा था, उसे घटा दो।", "MAGIC दिखाओ ✨"),
    ("बस! अब मैं तुम्हारा MAGIC ANSWER बताता हूँ…", "फिर से खेलें 🔄"),
]


@pytest.mark.parametrize("hand", ["click", "tap", "keyboard"])
def test_the_whole_trick_in_hindi_letter_for_letter(start, hand):
    robot = start("--game", "number-magic", lang="hi", size="360x640")
    for turn, (stage, (message, button)) in enumerate([*enumerate(STAGES, 1), (1, STAGES[0])]):
        robot.find("✨ 8 ✨" if stage == 6 else button)
        assert robot.names() == [
            "Number Magic",
            FIRST_SUBTITLE if stage == 1 else LATER_SUBTITLE,
            "पढ़कर सुनाओ",
            *(["एक कदम पीछे"] if 1 < stage < 6 else ["जादूघर"] if turn == 6 else []),
            f"स्टेप {min(stage, 5)}, कुल 5",
            "कैसे खेलें",
            message,
            *(["✨ 8 ✨"] if stage == 6 else []),
            button,
            *(["यह कैसे होता है?", "जादूघर"] if stage == 6 else []),
            "दोस्तों को चौंकाने के लिए बनाया गया Magic Game",
            "मेले में लौटो",
            "खिलाड़ी की सेटिंग",
        ]
        if hand == "keyboard":
            robot.keys("Space" if stage % 2 else "Return")
        else:
            getattr(robot, hand)(button)


def test_a_double_click_does_not_skip_the_reveal(start):
    robot = start("--game", "number-magic")
    robot.keys(*["Space"] * 4)
    place = robot.point("Show the MAGIC ✨")
    QTest.mouseDClick(robot.window, Qt.MouseButton.LeftButton, pos=place)
    QTest.keyClick(robot.window, Qt.Key.Key_Space)
    robot.settle()
    robot.find("✨ 8 ✨")


def test_it_resumes_on_the_same_stage_and_counts_performances(start):
    start("--game", "number-magic").keys("Space", "Space")
    robot = start()
    robot.click("Number Magic: Continue")
    assert robot.sees("Now add 16 to it. Then press NEXT.")
    robot.keys("Space", "Space", "Space", "Esc")
    assert "Trick shown 1 time" in map(words_of, robot.items())
