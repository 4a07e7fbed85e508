<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi_IN" sourcelanguage="en_US">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Ratna Mela</source>
        <translation>रत्न मेला के बारे में</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>वर्ज़न %1</translation>
    </message>
    <message>
        <source>Puzzle games with no ads, accounts or real payments. Nothing leaves this computer.</source>
        <translation>पहेलियों के खेल: न विज्ञापन, न अकाउंट, न असली पैसे। कुछ भी इस कंप्यूटर से बाहर नहीं जाता।</translation>
    </message>
    <message>
        <source>Ratna Mela is free software under the GNU GPL, version 3 or later. It comes with no warranty.</source>
        <translation>रत्न मेला GNU GPL (वर्ज़न 3 या बाद का) के तहत मुक्त सॉफ़्टवेयर है। इसकी कोई वारंटी नहीं है।</translation>
    </message>
    <message>
        <source>Made with Qt and PySide6 (LGPL 3 and GPL 3), Babel and msgspec (BSD 3-Clause), and Python (PSF licence). The fonts are cut from Baloo 2 and Noto (SIL Open Font License 1.1).</source>
        <translation>यह Qt और PySide6 (LGPL 3 और GPL 3), Babel और msgspec (BSD 3-Clause) और Python (PSF लाइसेंस) से बना है। फ़ॉन्ट Baloo 2 और Noto (SIL Open Font License 1.1) से लिए गए हैं।</translation>
    </message>
    <message>
        <source>Saves are kept in %1</source>
        <translation>खेल यहाँ सेव होता है: %1</translation>
    </message>
    <message>
        <source>App licence</source>
        <translation>ऐप का लाइसेंस</translation>
    </message>
    <message>
        <source>Font licence</source>
        <translation>फ़ॉन्ट का लाइसेंस</translation>
    </message>
</context>
<context>
    <name>Avatars</name>
    <message>
        <source>Tiger</source>
        <translation>बाघ</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>मोर</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>बंदर</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>तोता</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>खरगोश</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>पांडा</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>शेर</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>तितली</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>कछुआ</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <translation>डॉल्फ़िन</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Press row %1, column %2</source>
        <translation>पंक्ति %1, कॉलम %2 दबाओ</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>रहने दो</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>बंद करो</translation>
    </message>
</context>
<context>
    <name>GemFlipCard</name>
    <message>
        <source>Levels: %1 of %2</source>
        <translation>लेवल: %2 में से %1</translation>
    </message>
    <message>
        <source>Think ahead and put out every crystal.</source>
        <translation>आगे की सोचो और हर क्रिस्टल बुझाओ।</translation>
    </message>
</context>
<context>
    <name>GemFlipPage</name>
    <message>
        <source>Not enough diamonds</source>
        <translation>डायमंड कम हैं</translation>
    </message>
    <message>
        <source>A hint costs %1 diamonds. Finish a level, or get some from the Diamond Shop.</source>
        <translation>हिंट के लिए %1 डायमंड चाहिए। कोई लेवल पूरा करो, या डायमंड शॉप से ले लो।</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message numerus="yes">
        <source>Done! You got %n diamond(s).</source>
        <translation>
            <numerusform>हो गया! तुम्हें %n डायमंड मिला।</numerusform>
            <numerusform>हो गया! तुम्हें %n डायमंड मिले।</numerusform>
        </translation>
    </message>
    <message>
        <source>Your diamond bag is full.</source>
        <translation>तुम्हारी डायमंड की थैली भर गई है।</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s)</source>
        <translation>
            <numerusform>%n डायमंड</numerusform>
            <numerusform>%n डायमंड</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeButton</name>
    <message>
        <source>Home</source>
        <translation>मेले में लौटो</translation>
    </message>
</context>
<context>
    <name>HubBar</name>
    <message>
        <source>Change player: %1</source>
        <translation>खिलाड़ी बदलो: %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
</context>
<context>
    <name>Keepsake</name>
    <message>
        <source>★ Stars: %1 of %2</source>
        <translation>★ सितारे: %2 में से %1</translation>
    </message>
</context>
<context>
    <name>LevelButton</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n सितारा</numerusform>
            <numerusform>%n सितारे</numerusform>
        </translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>लेवल %1 खेलो</translation>
    </message>
    <message>
        <source>Level %1, locked</source>
        <translation>लेवल %1, अभी बंद है</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Ratna Mela</source>
        <translation>रत्न मेला</translation>
    </message>
</context>
<context>
    <name>NotSavingStrip</name>
    <message>
        <source>Not saving: the disk is full or the save folder is read-only. You can keep playing.</source>
        <translation>खेल सेव नहीं हो रहा: डिस्क भरी है या सेव फ़ोल्डर में लिखना मना है। तुम खेलते रह सकते हो।</translation>
    </message>
    <message>
        <source>Not saving: this save is from a newer Ratna Mela.</source>
        <translation>खेल सेव नहीं हो रहा: यह सेव रत्न मेला के नए वर्ज़न का है।</translation>
    </message>
    <message>
        <source>Not saving: a save file can&apos;t be read.</source>
        <translation>खेल सेव नहीं हो रहा: एक सेव फ़ाइल खुल नहीं रही।</translation>
    </message>
</context>
<context>
    <name>NumberMagicCard</name>
    <message numerus="yes">
        <source>Trick shown %n time(s)</source>
        <translation>
            <numerusform>जादू %n बार दिखाया</numerusform>
            <numerusform>जादू %n बार दिखाया</numerusform>
        </translation>
    </message>
    <message>
        <source>A secret trick awaits</source>
        <translation>एक जादू तुम्हारे इंतज़ार में है</translation>
    </message>
    <message>
        <source>Do sums in your head and amaze your friends.</source>
        <translation>मन में हिसाब लगाओ और दोस्तों को चौंकाओ।</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>चालें: %1</translation>
    </message>
    <message numerus="yes">
        <source>Goal: %n move(s)</source>
        <translation>
            <numerusform>लक्ष्य: %n चाल</numerusform>
            <numerusform>लक्ष्य: %n चालें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n still lit</source>
        <translation>
            <numerusform>%n अभी जल रहा है</numerusform>
            <numerusform>%n अभी जल रहे हैं</numerusform>
        </translation>
    </message>
    <message>
        <source>Put out all the blue crystals. Pressing a tile also flips the tiles around it.</source>
        <translation>सारे नीले क्रिस्टल बुझाओ। एक टाइल दबाने पर उसके आसपास की टाइलें भी बदलती हैं।</translation>
    </message>
    <message>
        <source>↻ Restart</source>
        <translation>↻ फिर से शुरू</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>चाल वापस लो</translation>
    </message>
    <message>
        <source>◆ Hint (%1)</source>
        <translation>◆ हिंट (%1)</translation>
    </message>
</context>
<context>
    <name>PlayerButton</name>
    <message>
        <source>Settings for %1</source>
        <translation>%1 की सेटिंग</translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>Edit player</source>
        <translation>खिलाड़ी की जानकारी</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>नया खिलाड़ी</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Roll number (optional)</source>
        <translation>रोल नंबर (चाहो तो)</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>पहले नाम लिखो।</translation>
    </message>
    <message>
        <source>That name is too long. Use at most %1 characters.</source>
        <translation>यह नाम बहुत लंबा है। मात्राएँ मिलाकर ज़्यादा से ज़्यादा %1 अक्षर लिखो।</translation>
    </message>
    <message>
        <source>That roll number is too long. Use at most %1 characters.</source>
        <translation>यह रोल नंबर बहुत लंबा है। ज़्यादा से ज़्यादा %1 अंक या अक्षर लिखो।</translation>
    </message>
    <message>
        <source>A player with this name and roll number is already here. Change one of them.</source>
        <translation>इस नाम और रोल नंबर का खिलाड़ी पहले से है। नाम या रोल नंबर बदलो।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करो</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>सब शुरू से करो</translation>
    </message>
    <message>
        <source>Delete player</source>
        <translation>खिलाड़ी हटाओ</translation>
    </message>
    <message>
        <source>Yes, reset</source>
        <translation>हाँ, शुरू से करो</translation>
    </message>
    <message>
        <source>%1 will start every game from the beginning. This can&apos;t be undone.</source>
        <translation>%1 के सारे खेल शुरू से चलेंगे। पुराना खेल वापस नहीं आएगा।</translation>
    </message>
    <message>
        <source>Reset progress?</source>
        <translation>सब शुरू से करें?</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>हाँ, हटाओ</translation>
    </message>
    <message>
        <source>%1 and all their progress will be removed. This can&apos;t be undone.</source>
        <translation>%1 का नाम और अब तक का सारा खेल मिट जाएगा। यह वापस नहीं आएगा।</translation>
    </message>
    <message>
        <source>Delete player?</source>
        <translation>खिलाड़ी को हटाएँ?</translation>
    </message>
</context>
<context>
    <name>ProfileRow</name>
    <message>
        <source>Roll no. %1</source>
        <translation>रोल नंबर %1</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>नया खिलाड़ी</translation>
    </message>
    <message>
        <source>Played today</source>
        <translation>आज खेला</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>%1 खेला</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 की जानकारी बदलो</translation>
    </message>
</context>
<context>
    <name>ProfilesDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>कौन खेल रहा है?</translation>
    </message>
    <message>
        <source>+ Add a player</source>
        <translation>+ नया खिलाड़ी जोड़ो</translation>
    </message>
</context>
<context>
    <name>SaveFaultDialog</name>
    <message>
        <source>Your save is back</source>
        <translation>तुम्हारा सेव वापस आ गया</translation>
    </message>
    <message>
        <source>A save file was damaged, so its last good copy is in use. The damaged file is kept beside it.</source>
        <translation>एक सेव फ़ाइल खराब थी, इसलिए उसकी पिछली सही कॉपी खोली गई है। खराब फ़ाइल उसी फ़ोल्डर में रखी है।</translation>
    </message>
    <message>
        <source>A save was damaged</source>
        <translation>एक सेव खराब हो गया</translation>
    </message>
    <message>
        <source>A save file was damaged and had no good copy, so that part starts afresh. The damaged file is kept beside it.</source>
        <translation>एक सेव फ़ाइल खराब थी और उसकी कोई सही कॉपी नहीं मिली, इसलिए वह हिस्सा फिर से शुरू होगा। खराब फ़ाइल उसी फ़ोल्डर में रखी है।</translation>
    </message>
    <message>
        <source>This save is newer</source>
        <translation>यह सेव नए वर्ज़न का है</translation>
    </message>
    <message>
        <source>A newer Ratna Mela wrote this save. It stays untouched, so what you play now is not kept. Update the app to use it.</source>
        <translation>यह सेव रत्न मेला के नए वर्ज़न का है। इसे छेड़ा नहीं जाएगा, इसलिए अभी का खेल सेव नहीं होगा। इसे खोलने के लिए ऐप अपडेट करो।</translation>
    </message>
    <message>
        <source>A save can&apos;t be read</source>
        <translation>सेव खुल नहीं रहा</translation>
    </message>
    <message>
        <source>This computer doesn&apos;t let Ratna Mela read a save file. It stays untouched, so what you play now is not kept.</source>
        <translation>यह कंप्यूटर रत्न मेला को एक सेव फ़ाइल खोलने नहीं दे रहा। उसे छेड़ा नहीं जाएगा, इसलिए अभी का खेल सेव नहीं होगा।</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>खिलाड़ी बदलो</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>कम हलचल</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>पूरी स्क्रीन (F11)</translation>
    </message>
    <message>
        <source>About Ratna Mela</source>
        <translation>रत्न मेला के बारे में</translation>
    </message>
</context>
<context>
    <name>Shop</name>
    <message>
        <source>Diamond Shop</source>
        <translation>डायमंड शॉप</translation>
    </message>
    <message>
        <source>These purchases are only a demo. No real money is used.</source>
        <translation>यह खरीदारी सिर्फ़ डेमो है। इसमें असली पैसे नहीं लगते।</translation>
    </message>
    <message>
        <source>◆ +%1 diamonds</source>
        <translation>◆ +%1 डायमंड</translation>
    </message>
    <message>
        <source>Buy %1 diamonds (demo)</source>
        <translation>%1 डायमंड खरीदो (डेमो)</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>खरीदो</translation>
    </message>
</context>
<context>
    <name>SideCard</name>
    <message>
        <source>Choose a level</source>
        <translation>लेवल चुनें</translation>
    </message>
    <message>
        <source>Finish a level and the next one opens.</source>
        <translation>एक लेवल पूरा होते ही अगला लेवल खुल जाएगा।</translation>
    </message>
</context>
<context>
    <name>Signboard</name>
    <message>
        <source>Ratna Mela</source>
        <translation>रत्न मेला</translation>
    </message>
    <message>
        <source>Welcome to the fair! Pick a stall and play.</source>
        <translation>मेले में स्वागत है! कोई खेल चुनो और खेलो।</translation>
    </message>
</context>
<context>
    <name>StageDots</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>%2 में से स्टेप %1</translation>
    </message>
</context>
<context>
    <name>Stall</name>
    <message>
        <source>Continue</source>
        <translation>आगे खेलो</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलो</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n सितारा</numerusform>
            <numerusform>%n सितारे</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Hint: press this tile</source>
        <translation>हिंट: यह टाइल दबाओ</translation>
    </message>
    <message>
        <source>Row %1, column %2: lit</source>
        <translation>पंक्ति %1, कॉलम %2: जली</translation>
    </message>
    <message>
        <source>Row %1, column %2: dark</source>
        <translation>पंक्ति %1, कॉलम %2: बुझी</translation>
    </message>
</context>
<context>
    <name>TrickCard</name>
    <message>
        <source>Think of any whole number and keep it in your mind. 🤫</source>
        <translation>कोई भी पूरा नंबर सोचो और उसे मन में रखो। 🤫</translation>
    </message>
    <message>
        <source>Now multiply your number by %1. Then press NEXT.</source>
        <translation>अब अपने नंबर को %1 से गुणा करो। फिर NEXT दबाओ।</translation>
    </message>
    <message>
        <source>Now add %1 to it. Then press NEXT.</source>
        <translation>अब उसमें %1 जोड़ो। फिर NEXT दबाओ।</translation>
    </message>
    <message>
        <source>Now divide the whole answer by %1.</source>
        <translation>अब पूरे जवाब को %1 से भाग करो।</translation>
    </message>
    <message>
        <source>Now take away the number you first thought of.</source>
        <translation>अब जो नंबर तुमने सबसे पहले सोचा था, उसे घटा दो।</translation>
    </message>
    <message>
        <source>That&apos;s it! Now I will tell you your MAGIC ANSWER…</source>
        <translation>बस! अब मैं तुम्हारा MAGIC ANSWER बताता हूँ…</translation>
    </message>
    <message>
        <source>Think of any number… I am not looking at your number! 🤫</source>
        <translation>सोचो कोई भी नंबर… मैं तुम्हारा नंबर नहीं देख रहा! 🤫</translation>
    </message>
    <message>
        <source>Do each step carefully — the magic comes at the end! ✨</source>
        <translation>हर स्टेप ध्यान से करो — जादू आखिर में दिखेगा! ✨</translation>
    </message>
    <message>
        <source>START GAME</source>
        <translation>START GAME</translation>
    </message>
    <message>
        <source>NEXT ➜</source>
        <translation>NEXT ➜</translation>
    </message>
    <message>
        <source>Show the MAGIC ✨</source>
        <translation>MAGIC दिखाओ ✨</translation>
    </message>
    <message>
        <source>Play again 🔄</source>
        <translation>फिर से खेलें 🔄</translation>
    </message>
    <message>
        <source>A Magic Game made to surprise your friends</source>
        <translation>दोस्तों को चौंकाने के लिए बनाया गया Magic Game</translation>
    </message>
</context>
<context>
    <name>WinDialog</name>
    <message>
        <source>Level complete! 🎉</source>
        <translation>लेवल पूरा! 🎉</translation>
    </message>
    <message numerus="yes">
        <source>You finished in %n move(s) and earned +%1 diamonds.</source>
        <translation>
            <numerusform>तुमने %n चाल में लेवल पूरा किया और +%1 डायमंड जीते।</numerusform>
            <numerusform>तुमने %n चालों में लेवल पूरा किया और +%1 डायमंड जीते।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Do it in %n move(s) for three stars.</source>
        <translation>
            <numerusform>तीन सितारों के लिए %n चाल में करो।</numerusform>
            <numerusform>तीन सितारों के लिए %n चालों में करो।</numerusform>
        </translation>
    </message>
    <message>
        <source>The next level is unlocked.</source>
        <translation>अगला लेवल खुल गया है।</translation>
    </message>
    <message>
        <source>You have finished every level. Well done!</source>
        <translation>तुमने सारे लेवल पूरे कर लिए। शाबाश!</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>बाद में</translation>
    </message>
    <message>
        <source>Next level →</source>
        <translation>अगला लेवल →</translation>
    </message>
</context>
</TS>
