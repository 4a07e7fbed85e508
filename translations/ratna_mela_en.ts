<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>AdminLockDialog</name>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>Too many wrong tries. Wait %n second.</numerusform>
            <numerusform>Too many wrong tries. Wait %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message numerus="yes">
        <source>Back up %n player(s)</source>
        <translation>
            <numerusform>Back up %n player</numerusform>
            <numerusform>Back up %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n still lit</source>
        <translation>
            <numerusform>%n still lit</numerusform>
            <numerusform>%n still lit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message numerus="yes">
        <source>%n stamp(s)</source>
        <translation>
            <numerusform>%n stamp</numerusform>
            <numerusform>%n stamps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message numerus="yes">
        <source>Add %n name(s)</source>
        <translation>
            <numerusform>Add %n name</numerusform>
            <numerusform>Add %n names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GemFlipPage</name>
    <message numerus="yes">
        <source>Done! You got %n diamond(s).</source>
        <translation>
            <numerusform>Done! You got %n diamond.</numerusform>
            <numerusform>Done! You got %n diamonds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message numerus="yes">
        <source>%n diamond(s)</source>
        <translation>
            <numerusform>%n diamond</numerusform>
            <numerusform>%n diamonds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelButton</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelCard</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jewel(s)</source>
        <translation>
            <numerusform>%n jewel</numerusform>
            <numerusform>%n jewels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNode</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberMagicCard</name>
    <message numerus="yes">
        <source>Trick shown %n time(s)</source>
        <translation>
            <numerusform>Trick shown %n time</numerusform>
            <numerusform>Trick shown %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message numerus="yes">
        <source>Goal: %n move(s)</source>
        <translation>
            <numerusform>Goal: %n move</numerusform>
            <numerusform>Goal: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still lit</source>
        <translation>
            <numerusform>%n still lit</numerusform>
            <numerusform>%n still lit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>%n jewel(s)</source>
        <translation>
            <numerusform>%n jewel</numerusform>
            <numerusform>%n jewels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportTexts</name>
    <message numerus="yes">
        <source>Put %2 in the %1 box, %n time(s)</source>
        <translation>
            <numerusform>Put %2 in the %1 box, %n time</numerusform>
            <numerusform>Put %2 in the %1 box, %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message numerus="yes">
        <source>You sorted %n jewel(s) by %1.</source>
        <translation>
            <numerusform>You sorted %n jewel by %1.</numerusform>
            <numerusform>You sorted %n jewels by %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayDialog</name>
    <message numerus="yes">
        <source>You have %n stamp(s).</source>
        <translation>
            <numerusform>You have %n stamp.</numerusform>
            <numerusform>You have %n stamps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinDialog</name>
    <message numerus="yes">
        <source>You finished in %n move(s) and earned +%1 diamonds.</source>
        <translation>
            <numerusform>You finished in %n move and earned +%1 diamonds.</numerusform>
            <numerusform>You finished in %n moves and earned +%1 diamonds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s) for three stars.</source>
        <translation>
            <numerusform>Do it in %n move for three stars.</numerusform>
            <numerusform>Do it in %n moves for three stars.</numerusform>
        </translation>
    </message>
</context>
</TS>
