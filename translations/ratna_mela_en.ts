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
    <name>BackupsPage</name>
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
    <name>BoardScreen</name>
    <message numerus="yes">
        <source>Done! You got %n diamond(s).</source>
        <translation>
            <numerusform>Done! You got %n diamond.</numerusform>
            <numerusform>Done! You got %n diamonds.</numerusform>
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
    <name>ChildTexts</name>
    <message numerus="yes">
        <source>Put %2 in the %1 box, %n time(s)</source>
        <translation>
            <numerusform>Put %2 in the %1 box, %n time</numerusform>
            <numerusform>Put %2 in the %1 box, %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassListPage</name>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n child</numerusform>
            <numerusform>%n children</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n child(ren)</source>
        <translation>
            <numerusform>Add %n child</numerusform>
            <numerusform>Add %n children</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FontWarning</name>
    <message numerus="yes">
        <source>This computer has no font for some letters of %n name(s), so they show and print as boxes. Install a font for their script, or retype them.</source>
        <translation>
            <numerusform>This computer has no font for some letters of %n name, so they show and print as boxes. Install a font for their script, or retype them.</numerusform>
            <numerusform>This computer has no font for some letters of %n names, so they show and print as boxes. Install a font for their script, or retype them.</numerusform>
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
    <name>LadderStop</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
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
    <name>MakerScreen</name>
    <message numerus="yes">
        <source>Goal: %n move(s)</source>
        <translation>
            <numerusform>Goal: %n move</numerusform>
            <numerusform>Goal: %n moves</numerusform>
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
    <name>SetWorkPage</name>
    <message numerus="yes">
        <source>Set for %n child(ren)</source>
        <translation>
            <numerusform>Set for %n child</numerusform>
            <numerusform>Set for %n children</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n child</numerusform>
            <numerusform>%n children</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolvingCard</name>
    <message numerus="yes">
        <source>%n still lit</source>
        <translation>
            <numerusform>%n still lit</numerusform>
            <numerusform>%n still lit</numerusform>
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
    <name>StickSync</name>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n result</numerusform>
            <numerusform>%n results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) added</source>
        <translation>
            <numerusform>%n child added</numerusform>
            <numerusform>%n children added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) renamed or moved</source>
        <translation>
            <numerusform>%n child renamed or moved</numerusform>
            <numerusform>%n children renamed or moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new picture(s), so print the name cards again</source>
        <translation>
            <numerusform>%n new picture, so print the name cards again</numerusform>
            <numerusform>%n new pictures, so print the name cards again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) reset</source>
        <translation>
            <numerusform>%n child reset</numerusform>
            <numerusform>%n children reset</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n double(s) joined</source>
        <translation>
            <numerusform>%n double joined</numerusform>
            <numerusform>%n doubles joined</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) deleted</source>
        <translation>
            <numerusform>%n child deleted</numerusform>
            <numerusform>%n children deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) corrected</source>
        <translation>
            <numerusform>%n turn corrected</numerusform>
            <numerusform>%n turns corrected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es) new or changed</source>
        <translation>
            <numerusform>%n class new or changed</numerusform>
            <numerusform>%n classes new or changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of work set or ended</source>
        <translation>
            <numerusform>%n piece of work set or ended</numerusform>
            <numerusform>%n pieces of work set or ended</numerusform>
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
    <message numerus="yes">
        <source>You finished in %n move(s).</source>
        <translation>
            <numerusform>You finished in %n move.</numerusform>
            <numerusform>You finished in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkshopMap</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
</TS>
