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
    <name>BoosterButton</name>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, %2 बाकी</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Box: %1</source>
        <translation>डिब्बा: %1</translation>
    </message>
    <message>
        <source>Match this clue.</source>
        <translation>इससे मिलाओ।</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>पंक्ति %1, कॉलम %2: %3</translation>
    </message>
</context>
<context>
    <name>ChallengePanel</name>
    <message>
        <source>Time is up, but you can still finish!</source>
        <translation>समय खत्म, पर लेवल अब भी पूरा हो सकता है!</translation>
    </message>
    <message>
        <source>⏱️ %1 s</source>
        <translation>⏱️ %1 सेकंड</translation>
    </message>
    <message>
        <source>🔥 Streak: %1</source>
        <translation>🔥 लगातार: %1</translation>
    </message>
    <message>
        <source>Mistakes: %1</source>
        <translation>गलतियाँ: %1</translation>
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
    <name>DefeatCard</name>
    <message>
        <source>Try Again</source>
        <translation>फिर कोशिश करो</translation>
    </message>
    <message>
        <source>Out of Moves</source>
        <translation>चालें खत्म</translation>
    </message>
    <message>
        <source>%1 more to go.</source>
        <translation>बस %1 की कमी रह गई।</translation>
    </message>
    <message>
        <source>🌸 Time Flower: +%1 moves</source>
        <translation>🌸 समय का फूल: +%1 चालें</translation>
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
    <name>Effects</name>
    <message>
        <source>SURGE!</source>
        <translation>लहर!</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>कॉम्बो ×%1</translation>
    </message>
</context>
<context>
    <name>EndCard</name>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
</context>
<context>
    <name>EvaCard</name>
    <message>
        <source>Spot patterns, and light up the Crystal World.</source>
        <translation>पैटर्न पहचानो और क्रिस्टल की दुनिया चमकाओ।</translation>
    </message>
</context>
<context>
    <name>EvaPage</name>
    <message>
        <source>No moves left on the board, so the crystals are shuffled.</source>
        <translation>कोई चाल नहीं बन रही थी, इसलिए क्रिस्टलों की जगह बदल दी गई।</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Levels: %1 of %2</source>
        <translation>लेवल: %2 में से %1</translation>
    </message>
</context>
<context>
    <name>GemFlipCard</name>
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
    <name>Goals</name>
    <message>
        <source>Make line crystals</source>
        <translation>लाइन क्रिस्टल बनाओ</translation>
    </message>
    <message>
        <source>Make nova crystals</source>
        <translation>नोवा क्रिस्टल बनाओ</translation>
    </message>
    <message>
        <source>Make a rainbow crystal</source>
        <translation>इंद्रधनुष क्रिस्टल बनाओ</translation>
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
    <message>
        <source>Trophies: %1</source>
        <translation>ट्रॉफ़ियाँ: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>कॉम्बो ×%1</translation>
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
    <name>HomeView</name>
    <message>
        <source>Change player: %1</source>
        <translation>खिलाड़ी बदलो: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>A bright little sorting adventure! Learn how to notice what makes objects alike and different.</source>
        <translation>छाँटने का एक प्यारा-सा सफ़र! सीखो कि चीज़ें किस बात में एक जैसी हैं और किसमें अलग।</translation>
    </message>
    <message>
        <source>Find the jewels that have the same color.</source>
        <translation>एक ही रंग के रत्न ढूँढो।</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>Spot circles, squares and triangles.</source>
        <translation>गोला, चौकोर और तिकोना पहचानो।</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>आकृति</translation>
    </message>
    <message>
        <source>Compare small, medium and large.</source>
        <translation>छोटे, मँझले और बड़े में फ़र्क देखो।</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>नाप</translation>
    </message>
    <message>
        <source>Start Level %1 →</source>
        <translation>लेवल %1 शुरू करो →</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>सारे लेवल</translation>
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
    <name>Hud</name>
    <message>
        <source>Map</source>
        <translation>नक्शा</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>फिर से शुरू</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>रोको</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>स्कोर</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>चालें</translation>
    </message>
    <message>
        <source>Tap a crystal to break it. It costs one move.</source>
        <translation>जो क्रिस्टल तोड़ना है, उसे दबाओ। एक चाल लगेगी।</translation>
    </message>
    <message>
        <source>Tap a crystal to clear its row and column.</source>
        <translation>कोई क्रिस्टल दबाओ: उसकी आड़ी और खड़ी कतार साफ़ होगी।</translation>
    </message>
    <message>
        <source>Clears the most common crystals.</source>
        <translation>जो क्रिस्टल सबसे ज़्यादा हैं, वे साफ़ होंगे।</translation>
    </message>
    <message>
        <source>Gives %1 more moves.</source>
        <translation>%1 चालें और मिलेंगी।</translation>
    </message>
    <message>
        <source>Tap a crystal to blast all around it.</source>
        <translation>कोई क्रिस्टल दबाओ: उसके चारों ओर धमाका होगा।</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>चलाओ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रहने दो</translation>
    </message>
</context>
<context>
    <name>Jewel</name>
    <message>
        <source>Jewel %1: %2, %3, %4</source>
        <translation>रत्न %1: %2, %3, %4</translation>
    </message>
</context>
<context>
    <name>JewelSorterCard</name>
    <message>
        <source>Notice what is alike and what is different.</source>
        <translation>देखो, क्या एक जैसा है और क्या अलग।</translation>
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
    <name>Lessons</name>
    <message>
        <source>COLOR MATCH</source>
        <translation>रंग मिलाओ</translation>
    </message>
    <message>
        <source>Sort by color.</source>
        <translation>रंग देखकर छाँटो।</translation>
    </message>
    <message>
        <source>color</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>SHAPE SORT</source>
        <translation>आकृति छाँटो</translation>
    </message>
    <message>
        <source>Sort by shape.</source>
        <translation>आकृति देखकर छाँटो।</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>आकृति</translation>
    </message>
    <message>
        <source>SIZE SORT</source>
        <translation>छोटा-बड़ा छाँटो</translation>
    </message>
    <message>
        <source>Sort by size.</source>
        <translation>छोटा-बड़ा देखकर छाँटो।</translation>
    </message>
    <message>
        <source>size</source>
        <translation>नाप</translation>
    </message>
    <message>
        <source>COUNT THE STARS</source>
        <translation>सितारे गिनो</translation>
    </message>
    <message>
        <source>Count the stars, then sort.</source>
        <translation>सितारे गिनकर छाँटो।</translation>
    </message>
    <message>
        <source>number of stars</source>
        <translation>सितारों की गिनती</translation>
    </message>
    <message>
        <source>PATTERN PARADE</source>
        <translation>डिज़ाइन की परेड</translation>
    </message>
    <message>
        <source>Sort by pattern.</source>
        <translation>डिज़ाइन देखकर छाँटो।</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>डिज़ाइन</translation>
    </message>
    <message>
        <source>SHINE CHECK</source>
        <translation>चमक परखो</translation>
    </message>
    <message>
        <source>Sort by shine.</source>
        <translation>चमक देखकर छाँटो।</translation>
    </message>
    <message>
        <source>shine</source>
        <translation>चमक</translation>
    </message>
    <message>
        <source>DIRECTION DASH</source>
        <translation>दिशा की दौड़</translation>
    </message>
    <message>
        <source>Sort by where the arrow points.</source>
        <translation>तीर की दिशा देखकर छाँटो।</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>दिशा</translation>
    </message>
    <message>
        <source>MATERIAL MATCH</source>
        <translation>किससे बना है</translation>
    </message>
    <message>
        <source>Sort by what each is made of.</source>
        <translation>किससे बना है, यह देखकर छाँटो।</translation>
    </message>
    <message>
        <source>material</source>
        <translation>काँच, धातु और लकड़ी</translation>
    </message>
    <message>
        <source>WARM OR COOL</source>
        <translation>गरम या ठंडा</translation>
    </message>
    <message>
        <source>Sort warm, cool and neutral colors.</source>
        <translation>गरम, ठंडे और सादे रंग छाँटो।</translation>
    </message>
    <message>
        <source>warmth of color</source>
        <translation>गरम-ठंडे रंग</translation>
    </message>
    <message>
        <source>EDGE DETECTIVE</source>
        <translation>किनारों के जासूस</translation>
    </message>
    <message>
        <source>Sort by edge.</source>
        <translation>किनारा देखकर छाँटो।</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>किनारे</translation>
    </message>
    <message>
        <source>SOUND SORT</source>
        <translation>आवाज़ छाँटो</translation>
    </message>
    <message>
        <source>Pick one up and sort by its sound.</source>
        <translation>रत्न उठाओ और आवाज़ सुनकर छाँटो।</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>JEWEL HABITATS</source>
        <translation>रत्नों के घर</translation>
    </message>
    <message>
        <source>Sort by where each lives.</source>
        <translation>कौन कहाँ रहता है, यह देखकर छाँटो।</translation>
    </message>
    <message>
        <source>habitat</source>
        <translation>घर</translation>
    </message>
    <message>
        <source>TEXTURE TOUCH</source>
        <translation>छूकर देखो</translation>
    </message>
    <message>
        <source>Sort by how each would feel.</source>
        <translation>छूने में कैसा लगेगा, सोचकर छाँटो।</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>छूने के एहसास</translation>
    </message>
    <message>
        <source>SEQUENCE STEP</source>
        <translation>कतार में जगह</translation>
    </message>
    <message>
        <source>Sort by the flag&apos;s place in the line.</source>
        <translation>कतार में झंडे की जगह देखकर छाँटो।</translation>
    </message>
    <message>
        <source>place in line</source>
        <translation>कतार में जगह</translation>
    </message>
    <message>
        <source>MOOD MATCH</source>
        <translation>मूड मिलाओ</translation>
    </message>
    <message>
        <source>Sort by mood.</source>
        <translation>चेहरा देखकर छाँटो।</translation>
    </message>
    <message>
        <source>mood</source>
        <translation>मूड</translation>
    </message>
    <message>
        <source>LIGHT LEVELS</source>
        <translation>कितनी रोशनी</translation>
    </message>
    <message>
        <source>Sort by light.</source>
        <translation>रोशनी देखकर छाँटो।</translation>
    </message>
    <message>
        <source>light</source>
        <translation>रोशनी</translation>
    </message>
    <message>
        <source>NUMBER NEIGHBORS</source>
        <translation>पड़ोसी नंबर</translation>
    </message>
    <message>
        <source>Sort by number.</source>
        <translation>नंबर देखकर छाँटो।</translation>
    </message>
    <message>
        <source>number</source>
        <translation>नंबर</translation>
    </message>
    <message>
        <source>NATURE SORT</source>
        <translation>कुदरत की चीज़ें</translation>
    </message>
    <message>
        <source>Sort leaves, flowers and stones.</source>
        <translation>पत्ते, फूल और पत्थर छाँटो।</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>किस्म</translation>
    </message>
    <message>
        <source>TRAVEL SORT</source>
        <translation>सवारी छाँटो</translation>
    </message>
    <message>
        <source>Sort by how each travels.</source>
        <translation>कौन कहाँ चलता है, यह देखकर छाँटो।</translation>
    </message>
    <message>
        <source>way of travel</source>
        <translation>रास्ते</translation>
    </message>
    <message>
        <source>MASTER MIX</source>
        <translation>महा मिक्स</translation>
    </message>
    <message>
        <source>Use the clue symbols to decide the active rule.</source>
        <translation>निशान देखकर नियम पहचानो।</translation>
    </message>
    <message>
        <source>clue symbol</source>
        <translation>निशान</translation>
    </message>
    <message>
        <source>RED</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>BLUE</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>YELLOW</source>
        <translation>पीला</translation>
    </message>
    <message>
        <source>CIRCLE</source>
        <translation>गोला</translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation>चौकोर</translation>
    </message>
    <message>
        <source>TRIANGLE</source>
        <translation>तिकोना</translation>
    </message>
    <message>
        <source>SMALL</source>
        <translation>छोटा</translation>
    </message>
    <message>
        <source>MEDIUM</source>
        <translation>मँझला</translation>
    </message>
    <message>
        <source>LARGE</source>
        <translation>बड़ा</translation>
    </message>
    <message>
        <source>1 STAR</source>
        <translation>1 सितारा</translation>
    </message>
    <message>
        <source>2 STARS</source>
        <translation>2 सितारे</translation>
    </message>
    <message>
        <source>3 STARS</source>
        <translation>3 सितारे</translation>
    </message>
    <message>
        <source>PLAIN</source>
        <translation>सादा</translation>
    </message>
    <message>
        <source>STRIPED</source>
        <translation>धारी वाला</translation>
    </message>
    <message>
        <source>DOTTED</source>
        <translation>बिंदी वाला</translation>
    </message>
    <message>
        <source>MATTE</source>
        <translation>बिना चमक</translation>
    </message>
    <message>
        <source>SHINY</source>
        <translation>चमकीला</translation>
    </message>
    <message>
        <source>GLOW</source>
        <translation>रोशनी वाला</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>बाएँ</translation>
    </message>
    <message>
        <source>UP</source>
        <translation>ऊपर</translation>
    </message>
    <message>
        <source>RIGHT</source>
        <translation>दाएँ</translation>
    </message>
    <message>
        <source>GLASS</source>
        <translation>काँच</translation>
    </message>
    <message>
        <source>METAL</source>
        <translation>धातु</translation>
    </message>
    <message>
        <source>WOOD</source>
        <translation>लकड़ी</translation>
    </message>
    <message>
        <source>WARM</source>
        <translation>गरम</translation>
    </message>
    <message>
        <source>COOL</source>
        <translation>ठंडा</translation>
    </message>
    <message>
        <source>NEUTRAL</source>
        <translation>सादा रंग</translation>
    </message>
    <message>
        <source>ROUND</source>
        <translation>गोल</translation>
    </message>
    <message>
        <source>POINTED</source>
        <translation>नुकीला</translation>
    </message>
    <message>
        <source>WAVY</source>
        <translation>लहरदार</translation>
    </message>
    <message>
        <source>QUIET</source>
        <translation>चुप</translation>
    </message>
    <message>
        <source>TAP</source>
        <translation>ठक-ठक</translation>
    </message>
    <message>
        <source>RING</source>
        <translation>टन-टन</translation>
    </message>
    <message>
        <source>SKY</source>
        <translation>आसमान</translation>
    </message>
    <message>
        <source>SEA</source>
        <translation>समुद्र</translation>
    </message>
    <message>
        <source>GARDEN</source>
        <translation>बगीचा</translation>
    </message>
    <message>
        <source>SMOOTH</source>
        <translation>चिकना</translation>
    </message>
    <message>
        <source>BUMPY</source>
        <translation>खुरदुरा</translation>
    </message>
    <message>
        <source>SOFT</source>
        <translation>मुलायम</translation>
    </message>
    <message>
        <source>FIRST</source>
        <translation>पहला</translation>
    </message>
    <message>
        <source>MIDDLE</source>
        <translation>बीच का</translation>
    </message>
    <message>
        <source>LAST</source>
        <translation>आखिरी</translation>
    </message>
    <message>
        <source>HAPPY</source>
        <translation>खुश</translation>
    </message>
    <message>
        <source>CALM</source>
        <translation>शांत</translation>
    </message>
    <message>
        <source>EXCITED</source>
        <translation>जोश में</translation>
    </message>
    <message>
        <source>DIM</source>
        <translation>कम रोशनी</translation>
    </message>
    <message>
        <source>BRIGHT</source>
        <translation>तेज़ रोशनी</translation>
    </message>
    <message>
        <source>SPARKLE</source>
        <translation>झिलमिल</translation>
    </message>
    <message>
        <source>ONE</source>
        <translation>एक</translation>
    </message>
    <message>
        <source>TWO</source>
        <translation>दो</translation>
    </message>
    <message>
        <source>THREE</source>
        <translation>तीन</translation>
    </message>
    <message>
        <source>LEAF</source>
        <translation>पत्ता</translation>
    </message>
    <message>
        <source>FLOWER</source>
        <translation>फूल</translation>
    </message>
    <message>
        <source>STONE</source>
        <translation>पत्थर</translation>
    </message>
    <message>
        <source>LAND</source>
        <translation>ज़मीन</translation>
    </message>
    <message>
        <source>WATER</source>
        <translation>पानी</translation>
    </message>
    <message>
        <source>AIR</source>
        <translation>हवा</translation>
    </message>
    <message>
        <source>COLOR</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>SHAPE</source>
        <translation>आकृति</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>नाप</translation>
    </message>
    <message>
        <source>Neat Rows</source>
        <translation>सीधी कतारें</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>लहरें</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>ईंटें</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>धनुष</translation>
    </message>
    <message>
        <source>Rule Detective</source>
        <translation>नियम के जासूस</translation>
    </message>
    <message>
        <source>Infer the rule from the box clues before you sort.</source>
        <translation>छाँटने से पहले डिब्बों के निशानों से नियम पता करो।</translation>
    </message>
    <message>
        <source>Streak Strategist</source>
        <translation>लगातार सही</translation>
    </message>
    <message>
        <source>Plan carefully: build a 3-correct streak for bonus points.</source>
        <translation>सोचकर चलो: लगातार 3 सही करो और बोनस अंक पाओ।</translation>
    </message>
    <message>
        <source>Evidence Checker</source>
        <translation>सबूत की जाँच</translation>
    </message>
    <message>
        <source>Compare the jewel mark, color, and size before choosing.</source>
        <translation>चुनने से पहले रत्न का निशान, रंग और नाप ध्यान से देखो।</translation>
    </message>
    <message>
        <source>Master Mix</source>
        <translation>महा मिक्स</translation>
    </message>
    <message>
        <source>Use the clue symbols to decide which classification rule is active.</source>
        <translation>निशान देखकर पता करो कि छाँटने का कौन-सा नियम चल रहा है।</translation>
    </message>
    <message>
        <source>LEVEL %1 · %2</source>
        <translation>लेवल %1 · %2</translation>
    </message>
    <message>
        <source>Welcome to %1! %2</source>
        <translation>यह है %1! %2</translation>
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
    <name>LevelCard</name>
    <message>
        <source>Ready</source>
        <translation>तैयार</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>अभी बंद</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n सितारा</numerusform>
            <numerusform>%n सितारे</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jewel(s)</source>
        <translation>
            <numerusform>%n रत्न</numerusform>
            <numerusform>%n रत्न</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelsView</name>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>लेवल चुनो</translation>
    </message>
</context>
<context>
    <name>Lore</name>
    <message>
        <source>Ruby Flame</source>
        <translation>लाल लौ</translation>
    </message>
    <message>
        <source>Azure Water</source>
        <translation>नीला पानी</translation>
    </message>
    <message>
        <source>Emerald Leaf</source>
        <translation>हरी पत्ती</translation>
    </message>
    <message>
        <source>Golden Star</source>
        <translation>सुनहरा तारा</translation>
    </message>
    <message>
        <source>Violet Moon</source>
        <translation>बैंगनी चाँद</translation>
    </message>
    <message>
        <source>Pink Heart</source>
        <translation>गुलाबी दिल</translation>
    </message>
    <message>
        <source>row line</source>
        <translation>आड़ी लाइन</translation>
    </message>
    <message>
        <source>column line</source>
        <translation>खड़ी लाइन</translation>
    </message>
    <message>
        <source>nova</source>
        <translation>नोवा</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>इंद्रधनुष</translation>
    </message>
    <message>
        <source>Crystal Hammer</source>
        <translation>क्रिस्टल हथौड़ा</translation>
    </message>
    <message>
        <source>Lightning Wand</source>
        <translation>बिजली की छड़ी</translation>
    </message>
    <message>
        <source>Rainbow Orb</source>
        <translation>इंद्रधनुषी गोला</translation>
    </message>
    <message>
        <source>Time Flower</source>
        <translation>समय का फूल</translation>
    </message>
    <message>
        <source>Nova Bomb</source>
        <translation>नोवा बम</translation>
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
    <name>MapNode</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n सितारा</numerusform>
            <numerusform>%n सितारे</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>लेवल %1: %2</translation>
    </message>
    <message>
        <source>Level %1: %2, locked</source>
        <translation>लेवल %1: %2, अभी बंद है</translation>
    </message>
</context>
<context>
    <name>NewsDialog</name>
    <message>
        <source>%1 points reached!</source>
        <translation>%1 अंक हो गए!</translation>
    </message>
    <message>
        <source>You unlocked the trophy %1.</source>
        <translation>तुमने ट्रॉफ़ी जीती: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>आगे बढ़ो</translation>
    </message>
</context>
<context>
    <name>NotSavingStrip</name>
    <message>
        <source>Not saving: the disk is full or the save folder is read-only. You can keep playing.</source>
        <translation>खेल सेव नहीं हो रहा: डिस्क भरी है या सेव फ़ोल्डर में लिखना मना है। खेल फिर भी चलता रहेगा।</translation>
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
    <name>PauseCard</name>
    <message>
        <source>Surge: make or fire a special crystal with your move, and the new crystals fall lucky!</source>
        <translation>लहर: अपनी चाल से खास क्रिस्टल बनाओ या चलाओ, तो गिरने वाले क्रिस्टल अक्सर अपने आप कतार बना लेते हैं!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>खेल रुका है</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>आगे खेलो</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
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
            <numerusform>%n क्रिस्टल बाकी</numerusform>
            <numerusform>%n क्रिस्टल बाकी</numerusform>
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
    <name>PlayView</name>
    <message>
        <source>Drop the jewel inside one of the boxes.</source>
        <translation>रत्न को किसी डिब्बे के अंदर छोड़ो।</translation>
    </message>
    <message>
        <source>Correct! You matched the sorting rule. ✨</source>
        <translation>सही! तुमने नियम पहचान लिया। ✨</translation>
    </message>
    <message>
        <source>Try again. Look carefully and use the clue evidence.</source>
        <translation>फिर कोशिश करो। निशान को ध्यान से देखो।</translation>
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
    <name>Preview</name>
    <message numerus="yes">
        <source>%n jewel(s)</source>
        <translation>
            <numerusform>%n रत्न</numerusform>
            <numerusform>%n रत्न</numerusform>
        </translation>
    </message>
    <message>
        <source>Start Level %1 →</source>
        <translation>लेवल %1 शुरू करो →</translation>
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
        <translation>सारा खेल मिटाओ</translation>
    </message>
    <message>
        <source>Delete player</source>
        <translation>खिलाड़ी हटाओ</translation>
    </message>
    <message>
        <source>Yes, reset</source>
        <translation>हाँ, मिटाओ</translation>
    </message>
    <message>
        <source>%1 will start every game from the beginning. This can&apos;t be undone.</source>
        <translation>%1 के सारे खेल शुरू से चलेंगे। पुराना खेल वापस नहीं आएगा।</translation>
    </message>
    <message>
        <source>Reset progress?</source>
        <translation>अब तक का सारा खेल मिटाएँ?</translation>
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
    <name>ResultCard</name>
    <message>
        <source>Level complete!</source>
        <translation>लेवल पूरा!</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message numerus="yes">
        <source>You sorted %n jewel(s) by %1.</source>
        <translation>
            <numerusform>तुमने %1 के हिसाब से %n रत्न छाँटा।</numerusform>
            <numerusform>तुमने %1 के हिसाब से %n रत्न छाँटे।</numerusform>
        </translation>
    </message>
    <message>
        <source>Final streak: %1 · Mistakes: %2</source>
        <translation>आखिर में लगातार सही: %1 · गलतियाँ: %2</translation>
    </message>
    <message>
        <source>All levels complete! 🎉</source>
        <translation>सारे लेवल पूरे! 🎉</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>सारे लेवल</translation>
    </message>
    <message>
        <source>Next level →</source>
        <translation>अगला लेवल →</translation>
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
        <source>Music</source>
        <translation>संगीत</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>संगीत की आवाज़</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>खेल की आवाज़</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>कम एनिमेशन</translation>
    </message>
    <message>
        <source>Marks on EVA&apos;s crystals</source>
        <translation>EVA के क्रिस्टल पर निशान</translation>
    </message>
    <message>
        <source>Flat board in EVA (2D)</source>
        <translation>EVA में सपाट बोर्ड (2D)</translation>
    </message>
    <message>
        <source>Rich lighting in EVA</source>
        <translation>EVA में बढ़िया रोशनी</translation>
    </message>
    <message>
        <source>The right box glows in Jewel Sorter</source>
        <translation>Jewel Sorter में सही डिब्बा चमके</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>हमेशा</translation>
    </message>
    <message>
        <source>After a miss</source>
        <translation>गलती के बाद</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>पूरी स्क्रीन (F11)</translation>
    </message>
    <message>
        <source>About Ratna Mela</source>
        <translation>रत्न मेला के बारे में</translation>
    </message>
    <message>
        <source>Reset this game</source>
        <translation>इस खेल में अब तक का सब मिटाओ</translation>
    </message>
    <message>
        <source>Yes, reset</source>
        <translation>हाँ, मिटाओ</translation>
    </message>
    <message>
        <source>%1 will start this game from the beginning. This can&apos;t be undone.</source>
        <translation>%1 का यह खेल शुरू से चलेगा। पुराना खेल वापस नहीं आएगा।</translation>
    </message>
    <message>
        <source>Reset progress?</source>
        <translation>अब तक का खेल मिटाएँ?</translation>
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
        <translation>स्टेप %1, कुल %2</translation>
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
    <name>Story</name>
    <message>
        <source>The Lost Garden</source>
        <translation>खोया बगीचा</translation>
    </message>
    <message>
        <source>Flowers open again in the Lost Garden!</source>
        <translation>खोए बगीचे में फिर से फूल खिल उठे!</translation>
    </message>
    <message>
        <source>The Luminous Forest</source>
        <translation>जगमग जंगल</translation>
    </message>
    <message>
        <source>The Luminous Forest glows a little brighter!</source>
        <translation>जगमग जंगल और भी चमक उठा!</translation>
    </message>
    <message>
        <source>The Sky Islands</source>
        <translation>आसमानी टापू</translation>
    </message>
    <message>
        <source>The Sky Islands rise above the clouds!</source>
        <translation>आसमानी टापू बादलों से ऊपर उठ गए!</translation>
    </message>
    <message>
        <source>The Moon Valley</source>
        <translation>चाँद की घाटी</translation>
    </message>
    <message>
        <source>Moonlight returns to the Moon Valley!</source>
        <translation>चाँद की घाटी में चाँदनी लौट आई!</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>पहली किरण</translation>
    </message>
    <message>
        <source>Growing Glow</source>
        <translation>बढ़ती चमक</translation>
    </message>
    <message>
        <source>Garden Bloom</source>
        <translation>खिलता बगीचा</translation>
    </message>
    <message>
        <source>Line Power</source>
        <translation>लाइन की ताकत</translation>
    </message>
    <message>
        <source>Garden Restored</source>
        <translation>हरा-भरा बगीचा</translation>
    </message>
    <message>
        <source>Forest Path</source>
        <translation>जंगल की राह</translation>
    </message>
    <message>
        <source>Emerald Hunt</source>
        <translation>हरी पत्ती की खोज</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>तारों की रोशनी</translation>
    </message>
    <message>
        <source>Forest Fusion</source>
        <translation>जंगल का मेल</translation>
    </message>
    <message>
        <source>Forest Recovery</source>
        <translation>जंगल जाग उठा</translation>
    </message>
    <message>
        <source>Skyward</source>
        <translation>आसमान की ओर</translation>
    </message>
    <message>
        <source>Cloud Colors</source>
        <translation>बादलों के रंग</translation>
    </message>
    <message>
        <source>Rainbow Bridge</source>
        <translation>इंद्रधनुष का पुल</translation>
    </message>
    <message>
        <source>High Winds</source>
        <translation>तेज़ हवाएँ</translation>
    </message>
    <message>
        <source>Sky Treasure</source>
        <translation>आसमानी खज़ाना</translation>
    </message>
    <message>
        <source>Moonlit</source>
        <translation>चाँदनी रात</translation>
    </message>
    <message>
        <source>Violet Trial</source>
        <translation>बैंगनी चुनौती</translation>
    </message>
    <message>
        <source>Crystal Storm</source>
        <translation>क्रिस्टल तूफ़ान</translation>
    </message>
    <message>
        <source>Valley Endurance</source>
        <translation>घाटी में डटे रहो</translation>
    </message>
    <message>
        <source>The Heart Fragment</source>
        <translation>दिल वाला टुकड़ा</translation>
    </message>
    <message>
        <source>The Crystal World is fading... Help me restore its light! Match crystals to gather energy.</source>
        <translation>क्रिस्टल की दुनिया फीकी पड़ रही है... इसकी रोशनी लौटाने में मेरी मदद करो! क्रिस्टल मिलाओ और ताकत जुटाओ।</translation>
    </message>
    <message>
        <source>Wonderful! The more you match, the brighter the world becomes.</source>
        <translation>बहुत बढ़िया! जितने क्रिस्टल मिलाओगे, दुनिया उतनी ही चमकेगी।</translation>
    </message>
    <message>
        <source>Matching four in a row creates powerful Line Crystals! Watch them clear rows!</source>
        <translation>एक कतार में चार मिलाओ तो ताकतवर लाइन क्रिस्टल बनता है! देखो, वह पूरी कतार कैसे साफ़ करता है!</translation>
    </message>
    <message>
        <source>The garden is restored! But there&apos;s so much more to discover...</source>
        <translation>बगीचा फिर से खिल गया! पर अभी बहुत कुछ खोजना बाकी है...</translation>
    </message>
    <message>
        <source>The Luminous Forest awaits... strange new crystal formations appear here.</source>
        <translation>जगमग जंगल बुला रहा है... यहाँ नए, अनोखे क्रिस्टल उगते हैं।</translation>
    </message>
    <message>
        <source>The Emerald Fragment pulses with forest magic! One piece closer to the Heart Crystal.</source>
        <translation>हरे टुकड़े में जंगल का जादू धड़क रहा है! हम दिल वाले क्रिस्टल के एक कदम और पास आ गए।</translation>
    </message>
    <message>
        <source>Sky Islands float above the clouds! The puzzles grow more complex here.</source>
        <translation>आसमानी टापू बादलों के ऊपर तैरते हैं! यहाँ पहेलियाँ और मुश्किल हो जाती हैं।</translation>
    </message>
    <message>
        <source>The Azure Fragment shimmers like the sky! So much power in these fragments.</source>
        <translation>नीला टुकड़ा आसमान जैसा झिलमिला रहा है! इन टुकड़ों में कितनी ताकत है।</translation>
    </message>
    <message>
        <source>Moon Valley... bathed in violet light. The final challenge of this journey.</source>
        <translation>चाँद की घाटी... बैंगनी रोशनी में नहाई हुई। यह इस सफ़र की आखिरी चुनौती है।</translation>
    </message>
    <message>
        <source>We&apos;ve recovered four fragments, but the Heart Crystal is still incomplete. EVA&apos;s journey has only just begun... To be continued!</source>
        <translation>हमें चार टुकड़े मिल गए, पर दिल वाला क्रिस्टल अब भी अधूरा है। EVA का सफ़र तो अभी शुरू हुआ है... कहानी जारी रहेगी!</translation>
    </message>
</context>
<context>
    <name>StoryMergeCard</name>
    <message>
        <source>🏆 %1 of %2 · Best: %3</source>
        <translation>🏆 %2 में से %1 · रिकॉर्ड: %3</translation>
    </message>
    <message>
        <source>Match pairs and grow a garden story.</source>
        <translation>जोड़ियाँ मिलाओ और बगीचे की कहानी बढ़ाओ।</translation>
    </message>
</context>
<context>
    <name>StoryMergePage</name>
    <message>
        <source>Try the glowing pair.</source>
        <translation>चमकती जोड़ी मिलाकर देखो।</translation>
    </message>
    <message>
        <source>No match yet — start a new day.</source>
        <translation>अभी कोई जोड़ी नहीं है — नया दिन शुरू करो।</translation>
    </message>
    <message>
        <source>A fresh morning begins</source>
        <translation>एक नई सुबह हुई</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>💡 Hint</source>
        <translation>💡 हिंट</translation>
    </message>
    <message>
        <source>↻ New day</source>
        <translation>↻ नया दिन</translation>
    </message>
    <message>
        <source>The garden glows!</source>
        <translation>बगीचा जगमगा उठा!</translation>
    </message>
    <message>
        <source>Combo ×%1! +%2</source>
        <translation>कॉम्बो ×%1! +%2</translation>
    </message>
    <message>
        <source>Merged %1 → %2</source>
        <translation>मिल गए %1 → %2</translation>
    </message>
    <message>
        <source>Drop on a neighboring tile.</source>
        <translation>पास वाली टाइल पर छोड़ो।</translation>
    </message>
    <message>
        <source>Secret trophy: %1</source>
        <translation>छिपी ट्रॉफ़ी: %1</translation>
    </message>
</context>
<context>
    <name>Tale</name>
    <message>
        <source>Seedling</source>
        <translation>अंकुर</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>पत्ती</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>फूल</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>ट्यूलिप</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>पेड़</translation>
    </message>
    <message>
        <source>House</source>
        <translation>घर</translation>
    </message>
    <message>
        <source>Chapter 1 · The lost garden</source>
        <translation>अध्याय 1 · खोया बगीचा</translation>
    </message>
    <message>
        <source>A tiny beginning</source>
        <translation>एक नन्ही-सी शुरुआत</translation>
    </message>
    <message>
        <source>Mira finds a seedling under the old gate. Merge little things to help the garden remember its colors.</source>
        <translation>पुराने फाटक के नीचे मीरा को एक नन्हा अंकुर मिला। छोटी-छोटी चीज़ें मिलाओ, ताकि बगीचे को अपने रंग याद आ जाएँ।</translation>
    </message>
    <message>
        <source>Chapter 2 · The bright path</source>
        <translation>अध्याय 2 · उजली पगडंडी</translation>
    </message>
    <message>
        <source>A path of petals</source>
        <translation>पंखुड़ियों की राह</translation>
    </message>
    <message>
        <source>The first flowers open. Their colors point toward a path that was hidden beneath the ivy.</source>
        <translation>बगीचे के पहले फूल खिल उठे। उनके रंगों ने एक पगडंडी दिखाई, जो कब से बेलों के नीचे छिपी थी।</translation>
    </message>
    <message>
        <source>Chapter 3 · The old oak</source>
        <translation>अध्याय 3 · बूढ़ा पेड़</translation>
    </message>
    <message>
        <source>A voice in the leaves</source>
        <translation>पत्तों में एक आवाज़</translation>
    </message>
    <message>
        <source>At the end of the path, an old oak whispers about a house that needs one last spark of kindness.</source>
        <translation>पगडंडी के छोर पर एक बूढ़ा पेड़ खड़ा था। उसने धीरे से कहा, “एक घर है, जिसे बस प्यार की एक आखिरी किरण चाहिए।”</translation>
    </message>
    <message>
        <source>Chapter 4 · Home again</source>
        <translation>अध्याय 4 · फिर अपने घर</translation>
    </message>
    <message>
        <source>The garden remembers</source>
        <translation>बगीचे को सब याद आ गया</translation>
    </message>
    <message>
        <source>Mira opens the little house. The garden is not lost anymore — it is waiting for its next story.</source>
        <translation>मीरा ने नन्हे घर का दरवाज़ा खोला। बगीचा अब खोया हुआ नहीं है — वह अपनी अगली कहानी की राह देख रहा है।</translation>
    </message>
    <message>
        <source>First Bloom</source>
        <translation>पहला फूल</translation>
    </message>
    <message>
        <source>Color Keeper</source>
        <translation>रंगों के रखवाले</translation>
    </message>
    <message>
        <source>Garden Guardian</source>
        <translation>बगीचे के पहरेदार</translation>
    </message>
    <message>
        <source>Story Legend</source>
        <translation>कहानी के सितारे</translation>
    </message>
    <message>
        <source>Streak Keeper</source>
        <translation>कॉम्बो के उस्ताद</translation>
    </message>
    <message>
        <source>Build a ×5 combo</source>
        <translation>×5 कॉम्बो बनाओ</translation>
    </message>
    <message>
        <source>Golden Garden</source>
        <translation>सुनहरा बगीचा</translation>
    </message>
    <message>
        <source>Merge a mature garden tile</source>
        <translation>दो पेड़ या दो घर मिलाओ</translation>
    </message>
    <message>
        <source>Quiet Gardener</source>
        <translation>शांत माली</translation>
    </message>
    <message>
        <source>Make 12 peaceful merges</source>
        <translation>आराम से 12 जोड़ियाँ मिलाओ</translation>
    </message>
    <message>
        <source>Hidden Helper</source>
        <translation>छिपी मददगार परी</translation>
    </message>
    <message>
        <source>Use Hint three times</source>
        <translation>तीन बार हिंट लो</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Color Garden</source>
        <translation>रंगों का बगीचा</translation>
    </message>
    <message>
        <source>Shape Workshop</source>
        <translation>आकृतियों का कारखाना</translation>
    </message>
    <message>
        <source>Size Safari</source>
        <translation>छोटे-बड़े का जंगल</translation>
    </message>
    <message>
        <source>Rainbow Harbor</source>
        <translation>इंद्रधनुषी बंदरगाह</translation>
    </message>
    <message>
        <source>Crystal Cove</source>
        <translation>क्रिस्टल खाड़ी</translation>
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
    <message>
        <source>Hint</source>
        <translation>हिंट</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>पंक्ति %1, कॉलम %2: %3</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>संगीत</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>संगीत की आवाज़</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>सारे लेवल</translation>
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
    <name>TrophyCase</name>
    <message>
        <source>Trophy collection</source>
        <translation>मेरी ट्रॉफ़ियाँ</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>सबसे बड़ा स्कोर: %1</translation>
    </message>
    <message>
        <source>won</source>
        <translation>मिल गई</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>अभी नहीं मिली</translation>
    </message>
    <message>
        <source>A secret. Keep playing!</source>
        <translation>यह राज़ है। खेलते रहो!</translation>
    </message>
    <message>
        <source>Reach %1 points</source>
        <translation>%1 अंक बनाओ</translation>
    </message>
</context>
<context>
    <name>VictoryCard</name>
    <message>
        <source>Next Level</source>
        <translation>अगला लेवल</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>जीत गए!</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>You get back: %1</source>
        <translation>वापस मिला: %1</translation>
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
<context>
    <name>WorldMap</name>
    <message>
        <source>🗺️ Crystal World</source>
        <translation>🗺️ क्रिस्टल की दुनिया</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करो</translation>
    </message>
</context>
</TS>
