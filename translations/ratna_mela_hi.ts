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
        <source>Made with Qt and PySide6 (LGPL 3 and GPL 3), Babel, ijson and msgspec (BSD 3-Clause), openpyxl and charset-normalizer (MIT), and Python (PSF licence). The fonts are cut from Baloo 2 and Noto (SIL Open Font License 1.1).</source>
        <translation>यह Qt और PySide6 (LGPL 3 और GPL 3), Babel, ijson और msgspec (BSD 3-Clause), openpyxl और charset-normalizer (MIT), और Python (PSF लाइसेंस) से बना है। फ़ॉन्ट Baloo 2 और Noto (SIL Open Font License 1.1) से लिए गए हैं।</translation>
    </message>
    <message>
        <source>The voice is synthetic. It was made with Kokoro-82M (Apache 2.0), and is played with miniaudio (MIT).</source>
        <translation>आवाज़ कंप्यूटर से बनाई गई है। इसे Kokoro-82M (Apache 2.0) से बनाया गया है और miniaudio (MIT) से चलाया जाता है।</translation>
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
    <name>AdminLockDialog</name>
    <message>
        <source>For grown-ups</source>
        <translation>बड़ों के लिए</translation>
    </message>
    <message>
        <source>Press and hold</source>
        <translation>दबाकर रखें</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n second(s).</source>
        <translation>
            <numerusform>कई बार गलत पिन डाला गया। %n सेकंड रुकें।</numerusform>
            <numerusform>कई बार गलत पिन डाला गया। %n सेकंड रुकें।</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>यह पिन गलत है।</translation>
    </message>
    <message>
        <source>Not quite. Try this one.</source>
        <translation>यह सही नहीं था। अब यह बताएँ।</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>पिन</translation>
    </message>
    <message>
        <source>What is %1?</source>
        <translation>%1 कितना होता है?</translation>
    </message>
</context>
<context>
    <name>AdminPage</name>
    <message>
        <source>Grown-ups&apos; corner</source>
        <translation>बड़ों का कोना</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करो</translation>
    </message>
    <message>
        <source>The merge of %1 was cut short, so reports lack some results. Merge it again.</source>
        <translation>%1 का मिलान अधूरा रह गया, इसलिए रिपोर्ट में कुछ नतीजे नहीं हैं। उसे फिर से मिलाएँ।</translation>
    </message>
</context>
<context>
    <name>AlbumPage</name>
    <message>
        <source>Play, and find stickers! Tap any one.</source>
        <translation>खेलो, और स्टिकर पाओ! किसी को भी छूकर देखो।</translation>
    </message>
    <message>
        <source>Sticker album</source>
        <translation>स्टिकर एल्बम</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
</context>
<context>
    <name>AlbumSheet</name>
    <message>
        <source>Play %1</source>
        <translation>%1 खेलो</translation>
    </message>
</context>
<context>
    <name>AlbumTab</name>
    <message>
        <source>Stickers: %1 of %2</source>
        <translation>स्टिकर: %2 में से %1</translation>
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
        <source>Mango</source>
        <translation>आम</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>पतंग</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>रेलगाड़ी</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>सूरजमुखी</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>मेंढक</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>इंद्रधनुष</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>फ़ुटबॉल</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>जिराफ़</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>तरबूज़</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>रॉकेट</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>लेडीबर्ड</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ढोल</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>मछली</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>चाँद</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>अंगूर</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>बस</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>पेंगुइन</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>गुब्बारा</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>मधुमक्खी</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>आइसक्रीम</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>नाव</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>ऑक्टोपस</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>मुकुट</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>घोड़ा</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>स्ट्रॉबेरी</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>साइकिल</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>बत्तख</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>छाता</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>अनानास</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>हेलीकॉप्टर</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>केकड़ा</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>गुलाब</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>ऊँट</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>घंटी</translation>
    </message>
    <message>
        <source>Zebra</source>
        <translation>ज़ेबरा</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>गाजर</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>ट्रैक्टर</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>व्हेल</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>गिटार</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>गिलहरी</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>सेब</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>नारियल का पेड़</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>फ़्लेमिंगो</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>केक</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>लोमड़ी</translation>
    </message>
    <message>
        <source>Cricket bat</source>
        <translation>बल्ला</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>मुर्गा</translation>
    </message>
    <message>
        <source>Corn</source>
        <translation>भुट्टा</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>मशरूम</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>साही</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>केला</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>कैक्टस</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>भालू</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <translation>हवाई जहाज़</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>चेरी</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>बर्फ़ का पुतला</translation>
    </message>
    <message>
        <source>Diya</source>
        <translation>दीया</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>हंस</translation>
    </message>
    <message>
        <source>Rickshaw</source>
        <translation>ऑटो</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>मेहमान</translation>
    </message>
    <message>
        <source>One computer holds at most %1 players. Delete an old class first.</source>
        <translation>एक कंप्यूटर पर ज़्यादा से ज़्यादा %1 खिलाड़ी रह सकते हैं। पहले कोई पुरानी कक्षा हटानी होगी।</translation>
    </message>
    <message>
        <source>Roll no. %1</source>
        <translation>रोल नंबर %1</translation>
    </message>
</context>
<context>
    <name>BackToHubButton</name>
    <message>
        <source>Other games</source>
        <translation>दूसरे खेल</translation>
    </message>
</context>
<context>
    <name>BackupsPage</name>
    <message>
        <source>Backing up</source>
        <translation>बैकअप बन रहा है</translation>
    </message>
    <message>
        <source>Checking the backup</source>
        <translation>बैकअप की जाँच हो रही है</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>Put the stick in, and tap Sync with the stick. Each computer takes in the others&apos; news, and leaves its own.</source>
        <translation>पेन ड्राइव लगाएँ और &quot;पेन ड्राइव से सिंक करें&quot; दबाएँ। हर कंप्यूटर दूसरों की नई जानकारी ले लेता है और अपनी उसमें रख देता है।</translation>
    </message>
    <message>
        <source>%1 (this computer)</source>
        <translation>%1 (यही कंप्यूटर)</translation>
    </message>
    <message>
        <source>Last seen on %1, by a clock that may be wrong</source>
        <translation>पिछला सिंक: %1, पर शायद घड़ी गलत है</translation>
    </message>
    <message>
        <source>Last seen today</source>
        <translation>पिछला सिंक: आज</translation>
    </message>
    <message>
        <source>Last seen %1</source>
        <translation>पिछला सिंक: %1</translation>
    </message>
    <message>
        <source>The stick was last at %1</source>
        <translation>पिछली बार पेन ड्राइव यहाँ थी: %1</translation>
    </message>
    <message>
        <source>Sync with another folder</source>
        <translation>किसी और फ़ोल्डर से सिंक करें</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>बैकअप</translation>
    </message>
    <message>
        <source>One file, to keep safe</source>
        <translation>एक फ़ाइल, सँभालकर रखने के लिए</translation>
    </message>
    <message>
        <source>Back up everyone</source>
        <translation>सबका बैकअप लें</translation>
    </message>
    <message>
        <source>This class, or a few of its children</source>
        <translation>यह कक्षा, या इसके कुछ बच्चे</translation>
    </message>
    <message>
        <source>Back up some</source>
        <translation>कुछ का बैकअप लें</translation>
    </message>
    <message>
        <source>Adds its progress to what is here. Nothing is lost, or counted twice.</source>
        <translation>उसकी प्रगति यहाँ जुड़ जाती है। न कुछ मिटता है, न दो बार गिना जाता है।</translation>
    </message>
    <message>
        <source>Merge a backup</source>
        <translation>बैकअप मिलाएँ</translation>
    </message>
    <message>
        <source>Takes back what it added. What was played since stays.</source>
        <translation>उससे जो जुड़ा था, वह हट जाएगा। उसके बाद का खेल बना रहेगा।</translation>
    </message>
    <message>
        <source>Undo the last merge</source>
        <translation>पिछला मिलान रद्द करें</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>बैकअप मिलाया जा रहा है</translation>
    </message>
    <message>
        <source>Yes, undo</source>
        <translation>हाँ, रद्द करें</translation>
    </message>
    <message>
        <source>The players and results that it added will go. You can merge the backup again later.</source>
        <translation>उससे जुड़े खिलाड़ी और नतीजे हट जाएँगे। बैकअप बाद में फिर से मिलाया जा सकता है।</translation>
    </message>
    <message>
        <source>Undo the last merge?</source>
        <translation>पिछला मिलान रद्द करें?</translation>
    </message>
    <message>
        <source>Undoing the merge</source>
        <translation>मिलान रद्द हो रहा है</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>मिला दिया</translation>
    </message>
    <message>
        <source>Players in the backup: %1</source>
        <translation>बैकअप में खिलाड़ी: %1</translation>
    </message>
    <message>
        <source>The merge is undone</source>
        <translation>मिलान रद्द हो गया</translation>
    </message>
    <message>
        <source>Children who have played since: %1. They stay, and keep all their stars in the games that they played.</source>
        <translation>उसके बाद खेलने वाले बच्चे: %1। उनके नाम बने रहेंगे, और जो खेल उन्होंने खेले उनके सारे सितारे भी।</translation>
    </message>
    <message>
        <source>Everything is as it was before.</source>
        <translation>सब कुछ पहले जैसा है।</translation>
    </message>
    <message numerus="yes">
        <source>Back up %n player(s)</source>
        <translation>
            <numerusform>%n खिलाड़ी का बैकअप लें</numerusform>
            <numerusform>%n खिलाड़ियों का बैकअप लें</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Blackboard</name>
    <message>
        <source>Make three patches of colored chalk. Let the children fetch something that matches each.</source>
        <translation>रंगीन चॉक से तीन धब्बे बनाएँ। बच्चे हर रंग की कोई चीज़ ढूँढकर लाएँ।</translation>
    </message>
    <message>
        <source>Draw a circle, a square and a triangle. Trace each with a finger, and count its corners.</source>
        <translation>गोला, चौकोर और तिकोन बनाएँ। हर एक पर उँगली फिरवाएँ और कोने गिनवाएँ।</translation>
    </message>
    <message>
        <source>Draw one thing three times, side by side. Find the smallest and the largest, and then the one between.</source>
        <translation>एक ही चीज़ तीन नाप में पास-पास बनाएँ। सबसे छोटी और सबसे बड़ी ढूँढें, फिर बीच वाली।</translation>
    </message>
    <message>
        <source>Draw one, two and three stars. Clap once for each star, and hold up that many fingers.</source>
        <translation>एक, दो और तीन तारे बनाएँ। हर तारे पर एक ताली बजाएँ, और उतनी उँगलियाँ दिखाएँ।</translation>
    </message>
    <message>
        <source>Draw a plain, a striped and a dotted shirt. Look for each among the children&apos;s clothes.</source>
        <translation>सादी, धारीदार और बिंदी वाली कमीज़ बनाएँ। बच्चों के कपड़ों में तीनों ढूँढें।</translation>
    </message>
    <message>
        <source>Hold up a slate, a steel spoon and a torch. Ask which is dull, which shines and which gives light.</source>
        <translation>स्लेट, स्टील का चम्मच और टॉर्च दिखाएँ। पूछें कि किसमें चमक नहीं है, कौन चमकता है और कौन रोशनी देता है।</translation>
    </message>
    <message>
        <source>Draw arrows to the left, up and to the right. Let the children face the board and point the same way.</source>
        <translation>बाएँ, ऊपर और दाएँ तीर बनाएँ। बच्चे बोर्ड की ओर मुँह करके उसी तरफ़ इशारा करें।</translation>
    </message>
    <message>
        <source>Pass round things of glass, metal and wood. Look through each, tap it, and name it.</source>
        <translation>काँच, धातु और लकड़ी की चीज़ें हाथ में दें। आर-पार देखें, ठोकें और नाम बताएँ।</translation>
    </message>
    <message>
        <source>Draw a sun, a river and a stone. Let the children say which colors go with each.</source>
        <translation>सूरज, नदी और पत्थर बनाएँ। बच्चे बताएँ कि किसके साथ कौन-से रंग जाते हैं।</translation>
    </message>
    <message>
        <source>Draw a round, a pointed and a wavy line. Let the children follow each with a finger.</source>
        <translation>गोल, नुकीली और लहरदार लकीर बनाएँ। बच्चे हर एक पर उँगली फिराएँ।</translation>
    </message>
    <message>
        <source>Behind a book, tap, ring a bell or keep still. Let the children say which it was.</source>
        <translation>किताब की आड़ में खटखटाएँ, घंटी बजाएँ या चुप रहें। बच्चे बताएँ कि क्या हुआ।</translation>
    </message>
    <message>
        <source>Draw the sky, the sea and a garden. Name creatures, and let the children point to their homes.</source>
        <translation>आसमान, समुद्र और बगीचा बनाएँ। जीवों के नाम लें, और बच्चे उनका घर दिखाएँ।</translation>
    </message>
    <message>
        <source>Hide a pebble, some bark and cotton in a bag. Let the children name each by touch.</source>
        <translation>थैले में चिकना पत्थर, छाल और रुई छिपाएँ। बच्चे छूकर पहचानें।</translation>
    </message>
    <message>
        <source>Line up three children. Ask who is first, in the middle and last, and then change places.</source>
        <translation>तीन बच्चों को लाइन में खड़ा करें। पूछें कि पहले, बीच में और आखिर में कौन है, फिर जगह बदलें।</translation>
    </message>
    <message>
        <source>Draw a happy, a calm and an excited face. Let the children copy each, and name it.</source>
        <translation>खुश, शांत और जोश भरा चेहरा बनाएँ। बच्चे वैसा चेहरा बनाएँ और भाव का नाम बताएँ।</translation>
    </message>
    <message>
        <source>Draw a lamp with few rays, one with many, and one with sparks. Put them in order.</source>
        <translation>कम किरणों वाला, ज़्यादा किरणों वाला और झिलमिल दीया बनाएँ। उन्हें क्रम में लगाएँ।</translation>
    </message>
    <message>
        <source>Write 1, 2 and 3 very large. Let the children put that many stones under each.</source>
        <translation>1, 2 और 3 खूब बड़े लिखें। बच्चे हर एक के नीचे उतने कंकड़ रखें।</translation>
    </message>
    <message>
        <source>Bring a leaf, a flower and a stone. Draw each, and sort a handful under the drawings.</source>
        <translation>पत्ता, फूल और पत्थर लाएँ। तीनों के चित्र बनाएँ, और मुट्ठी भर चीज़ें उनके नीचे छाँटें।</translation>
    </message>
    <message>
        <source>Draw a road, a river and a cloud. Name vehicles, and let the children show where each goes.</source>
        <translation>सड़क, नदी और बादल बनाएँ। सवारियों के नाम लें, और बच्चे दिखाएँ कि कौन कहाँ चलती है।</translation>
    </message>
    <message>
        <source>Draw a sign each for color, shape and size. Point at one, and sort the same things that way.</source>
        <translation>रंग, आकार और नाप का एक-एक निशान बनाएँ। जिस निशान पर उँगली रखें, चीज़ें उसी हिसाब से छाँटें।</translation>
    </message>
    <message>
        <source>Draw two circles. Name things one by one, and let the children say which circle each goes in, and why.</source>
        <translation>दो गोले बनाएँ। एक-एक चीज़ का नाम लें। बच्चे बताएँ कि वह किस गोले में जाएगी, और क्यों।</translation>
    </message>
    <message>
        <source>Draw a pond, a tree and a field. Let the children say which animal lives where, and what it eats.</source>
        <translation>तालाब, पेड़ और खेत बनाएँ। बच्चे बताएँ कि कौन-सा जानवर कहाँ रहता है और क्या खाता है।</translation>
    </message>
    <message>
        <source>Name a job or a time of day. Let the children act out the things that go with it.</source>
        <translation>कोई काम या दिन का कोई समय बोलें। बच्चे उससे जुड़ी चीज़ों का अभिनय करें।</translation>
    </message>
    <message>
        <source>Draw circle, line, circle, line. Say it aloud together, and let a child draw what comes next.</source>
        <translation>गोला, डंडी, गोला, डंडी बनाएँ। मिलकर बोलें, फिर कोई बच्चा अगला निशान बनाए।</translation>
    </message>
    <message>
        <source>Draw three fruits and a shoe. Ask what three of them share before asking which is left over.</source>
        <translation>तीन फल और एक जूता बनाएँ। पहले पूछें कि तीन में क्या एक जैसा है, फिर पूछें कि अलग कौन है।</translation>
    </message>
    <message>
        <source>Draw two rings that overlap. Sort leaves by one rule, then the other, and ask about the middle.</source>
        <translation>एक-दूसरे को काटते दो घेरे बनाएँ। पत्ते पहले एक नियम से छाँटें, फिर दूसरे से, और बीच के हिस्से के बारे में पूछें।</translation>
    </message>
    <message>
        <source>Sort a few things by a rule without saying it. Let the children guess where the next one goes.</source>
        <translation>बिना बताए किसी नियम से कुछ चीज़ें छाँटें। बच्चे बूझें कि अगली चीज़ कहाँ जाएगी।</translation>
    </message>
    <message>
        <source>Draw some dots. Let a child cross out one dot for each number said, and write the last number.</source>
        <translation>कुछ बिंदियाँ बनाएँ। बच्चा हर संख्या बोलते हुए एक बिंदी काटे, और आखिरी संख्या लिखे।</translation>
    </message>
    <message>
        <source>Draw two rows of dots. Join them in pairs, and see which row has some left over.</source>
        <translation>बिंदियों की दो लाइनें बनाएँ। उनकी जोड़ियाँ मिलाएँ और देखें कि किस लाइन में कुछ बच गईं।</translation>
    </message>
    <message>
        <source>Draw round a bangle, a book and a folded paper. Count the sides and corners of each.</source>
        <translation>चूड़ी, किताब और मुड़े कागज़ के चारों ओर लकीर खींचें। हर आकार के किनारे और कोने गिनें।</translation>
    </message>
    <message>
        <source>Draw a number line with gaps. Let the children fill them, and ask what comes before and after.</source>
        <translation>खाली जगहों वाली संख्या रेखा बनाएँ। बच्चे उन्हें भरें, और बताएँ कि पहले और बाद में क्या आता है।</translation>
    </message>
    <message>
        <source>Draw 3 dots and then 2 more. Count on from 3 together, and only then write 3 + 2.</source>
        <translation>3 बिंदियाँ बनाएँ, फिर 2 और। मिलकर 3 से आगे गिनें, उसके बाद ही 3 + 2 लिखें।</translation>
    </message>
    <message>
        <source>Draw 6 dots and rub out 2. Count what is left, and only then write 6 − 2.</source>
        <translation>6 बिंदियाँ बनाकर 2 मिटा दें। बची हुई गिनें, उसके बाद ही 6 − 2 लिखें।</translation>
    </message>
    <message>
        <source>Draw two rows of five boxes. Fill some, and ask how many are still empty.</source>
        <translation>पाँच-पाँच खानों की दो लाइनें बनाएँ। कुछ खाने भरें और पूछें कि कितने खाली हैं।</translation>
    </message>
    <message>
        <source>Tie sticks in bundles of ten. Write the bundles and the loose sticks in two columns.</source>
        <translation>दस-दस तीलियों के बंडल बाँधें। बंडल और खुली तीलियाँ दो अलग खानों में लिखें।</translation>
    </message>
    <message>
        <source>Draw lines that begin at one edge. Measure each in hand spans, and put them in order.</source>
        <translation>एक ही किनारे से कुछ लकीरें खींचें। हर लकीर बित्ते से नापें और उन्हें क्रम में लगाएँ।</translation>
    </message>
    <message>
        <source>Draw coins of 1, 2, 5 and 10 rupees. Play shop, and count from the biggest coin.</source>
        <translation>1, 2, 5 और 10 रुपये के सिक्के बनाएँ। दुकान-दुकान खेलें, और सबसे बड़े सिक्के से गिनना शुरू करें।</translation>
    </message>
    <message>
        <source>Draw 3 plates with 4 laddus on each. Say 4, 8, 12, and only then write 3 × 4.</source>
        <translation>3 थालियों में 4-4 लड्डू बनाएँ। 4, 8, 12 बोलें, उसके बाद ही 3 × 4 लिखें।</translation>
    </message>
    <message>
        <source>Draw a clock with only its short hand, and read the hours. Then add the long hand.</source>
        <translation>सिर्फ़ छोटी सुई वाली घड़ी बनाकर घंटे पढ़ें। फिर बड़ी सुई जोड़ें।</translation>
    </message>
    <message>
        <source>Write two letters that look alike, very large. Trace each in the air, and circle what differs.</source>
        <translation>मिलते-जुलते दो अक्षर खूब बड़े लिखें। दोनों हवा में बनवाएँ, और जहाँ फ़र्क है वहाँ गोला लगाएँ।</translation>
    </message>
    <message>
        <source>Say a child&apos;s name slowly. Write its first letter, and collect more words with that sound.</source>
        <translation>किसी बच्चे का नाम धीरे-धीरे बोलें। उसका पहला अक्षर लिखें, और उसी आवाज़ के और शब्द जुटाएँ।</translation>
    </message>
    <message>
        <source>Write one letter in a row, each time with another matra. Read the row aloud together.</source>
        <translation>एक ही अक्षर को अलग-अलग मात्राओं के साथ एक लाइन में लिखें। मिलकर पूरी लाइन पढ़ें।</translation>
    </message>
    <message>
        <source>Say two Hindi words that end alike. Write them one under the other, and let the children add more.</source>
        <translation>एक जैसे खत्म होने वाले दो शब्द बोलें। उन्हें ऊपर-नीचे लिखें, और बच्चों से और शब्द जुड़वाएँ।</translation>
    </message>
    <message>
        <source>Write a short Hindi word with its letters apart. Say each, and then run them together.</source>
        <translation>छोटे-से शब्द के अक्षर दूर-दूर लिखें। हर अक्षर बोलें, फिर मिलाकर पढ़ें।</translation>
    </message>
    <message>
        <source>Write a capital beside its small letter. Trace both in the air, and say which way the round part faces.</source>
        <translation>अंग्रेज़ी का बड़ा और छोटा अक्षर साथ लिखें। दोनों हवा में बनवाएँ, और पूछें कि गोलाई किस तरफ़ है।</translation>
    </message>
    <message>
        <source>Say sun slowly, and hold its first sound. Write the letter, and collect more words with that sound.</source>
        <translation>sun धीरे से बोलें और पहली आवाज़ खींचें। वह अक्षर लिखें, और उसी आवाज़ के और शब्द जुटाएँ।</translation>
    </message>
    <message>
        <source>Write c_t. Put each vowel in the gap in turn, and read what it makes.</source>
        <translation>c_t लिखें। खाली जगह में बारी-बारी से हर स्वर रखें, और पढ़ें कि क्या बना।</translation>
    </message>
    <message>
        <source>Write cat. Change only its first letter, and read hat, mat and rat together.</source>
        <translation>cat लिखें। सिर्फ़ पहला अक्षर बदलें, और मिलकर hat, mat और rat पढ़ें।</translation>
    </message>
    <message>
        <source>Write a short English word with a dot under each letter. Sound each, and then run them together.</source>
        <translation>अंग्रेज़ी का छोटा शब्द लिखकर हर अक्षर के नीचे बिंदी लगाएँ। हर आवाज़ बोलें, फिर मिलाकर पढ़ें।</translation>
    </message>
</context>
<context>
    <name>Blank</name>
    <message>
        <source>Answer: %1</source>
        <translation>जवाब: %1</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Tap here, and watch the tiles around it!</source>
        <translation>यहाँ दबाओ, और आसपास की टाइलें देखो!</translation>
    </message>
    <message numerus="yes">
        <source>%n still lit</source>
        <translation>
            <numerusform>%n क्रिस्टल बाकी</numerusform>
            <numerusform>%n क्रिस्टल बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Press row %1, column %2</source>
        <translation>पंक्ति %1, कॉलम %2 दबाओ</translation>
    </message>
    <message>
        <source>The shadow has spread</source>
        <translation>परछाईं फैल गई</translation>
    </message>
    <message>
        <source>That doesn&apos;t make three in a line.</source>
        <translation>इससे तीन की कतार नहीं बनी।</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>बची चालें: %1</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>New here? Tap the chick for an easy start!</source>
        <translation>पहली बार है? आसान खेल के लिए चूज़े वाला बटन दबाओ!</translation>
    </message>
    <message>
        <source>A hint costs %1 diamonds. Finish a level, or get some from the Diamond Shop.</source>
        <translation>हिंट के लिए %1 डायमंड चाहिए। कोई लेवल पूरा करो, या डायमंड शॉप से ले लो।</translation>
    </message>
    <message>
        <source>Not enough diamonds</source>
        <translation>डायमंड कम हैं</translation>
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
        <translation>ऐसे रत्न डालो।</translation>
    </message>
</context>
<context>
    <name>BuilderView</name>
    <message>
        <source>The chain is full. Take a step back.</source>
        <translation>कड़ी भर गई। एक कदम पीछे जाओ।</translation>
    </message>
    <message>
        <source>That can&apos;t be shared equally.</source>
        <translation>इसके बराबर हिस्से नहीं बनते।</translation>
    </message>
    <message>
        <source>There is not that much to take away.</source>
        <translation>घटाने के लिए इतना है ही नहीं।</translation>
    </message>
    <message>
        <source>That is too much for the table.</source>
        <translation>इतना तो मेज़ पर नहीं आएगा।</translation>
    </message>
    <message>
        <source>No bag is left, so it works for every number!</source>
        <translation>थैली गायब! अब यह जादू हर नंबर पर चलेगा!</translation>
    </message>
    <message>
        <source>Use three tiles or more. Leave no bag, and 1 to 10 coins.</source>
        <translation>कम से कम तीन टाइल लगाओ। थैली न बचे, और 1 से 10 सिक्के बचें।</translation>
    </message>
    <message>
        <source>Make what the flag shows.</source>
        <translation>जो झंडे के पास है, वही बनाओ।</translation>
    </message>
    <message>
        <source>Make the answer %1!</source>
        <translation>ऐसा करो कि जवाब %1 आए!</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>एक कदम पीछे</translation>
    </message>
    <message>
        <source>It is ready</source>
        <translation>तैयार है</translation>
    </message>
    <message>
        <source>Drag a tile on to the chain, or tap it.</source>
        <translation>टाइल को कड़ी तक खींचो, या उसे दबाओ।</translation>
    </message>
    <message>
        <source>Tap here to take a tile back.</source>
        <translation>टाइल वापस लेने के लिए यहाँ दबाओ।</translation>
    </message>
    <message>
        <source>Tap here to go on.</source>
        <translation>आगे बढ़ने के लिए यहाँ दबाओ।</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Earlier month</source>
        <translation>पिछला महीना</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>अगला महीना</translation>
    </message>
    <message numerus="yes">
        <source>%n stamp(s)</source>
        <translation>
            <numerusform>%n मुहर</numerusform>
            <numerusform>%n मुहरें</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>पंक्ति %1, कॉलम %2: %3</translation>
    </message>
    <message>
        <source>in a vine</source>
        <translation>बेल में</translation>
    </message>
    <message>
        <source>on frost</source>
        <translation>बर्फ़ पर</translation>
    </message>
    <message>
        <source>on thick frost</source>
        <translation>मोटी बर्फ़ पर</translation>
    </message>
</context>
<context>
    <name>CellEditor</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>लाइन %1, कॉलम %2</translation>
    </message>
    <message>
        <source>What the cell holds</source>
        <translation>इस खाने में क्या लिखा है</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>अगली लाइन</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
</context>
<context>
    <name>Chain</name>
    <message>
        <source>What grows into what: %1</source>
        <translation>किससे क्या बनता है: %1</translation>
    </message>
</context>
<context>
    <name>ChainBoard</name>
    <message>
        <source>Bags: %1, coins: %2.</source>
        <translation>थैलियाँ: %1, सिक्के: %2।</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>लक्ष्य</translation>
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
    <name>ChildActions</name>
    <message>
        <source>This can&apos;t be undone, and a sync takes it to the other computers.</source>
        <translation>यह वापस नहीं होगा, और सिंक करने पर बाकी कंप्यूटरों पर भी हो जाएगा।</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>कक्षा बदल गई</translation>
    </message>
    <message>
        <source>That class has a child with this name and roll number. Change one of them, or join the two.</source>
        <translation>उस कक्षा में यही नाम और रोल नंबर पहले से है। किसी एक को बदलें, या दोनों को एक करें।</translation>
    </message>
    <message>
        <source>Sheet for a parent</source>
        <translation>अभिभावक के लिए पन्ना</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>Move to a class</source>
        <translation>कक्षा बदलें</translation>
    </message>
    <message>
        <source>Join two entries</source>
        <translation>दो नाम एक करें</translation>
    </message>
    <message>
        <source>Which other entry is %1?</source>
        <translation>सूची में %1 का नाम और कहाँ है?</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>प्रगति मिटाएँ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Yes, join</source>
        <translation>हाँ, एक करें</translation>
    </message>
    <message>
        <source>%1 stays, with the progress of both.</source>
        <translation>दोनों की प्रगति %1 के नाम पर रहेगी।</translation>
    </message>
    <message>
        <source>The entry %1 goes.</source>
        <translation>यह नाम हट जाएगा: %1।</translation>
    </message>
    <message>
        <source>Are they one child?</source>
        <translation>क्या दोनों नाम एक ही बच्चे के हैं?</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>एक कर दिए गए</translation>
    </message>
    <message>
        <source>Yes, reset</source>
        <translation>हाँ, मिटाएँ</translation>
    </message>
    <message>
        <source>%1 will start every game from the beginning.</source>
        <translation>%1 के सारे खेल शुरू से चलेंगे।</translation>
    </message>
    <message>
        <source>Sync them before this child plays again.</source>
        <translation>बच्चे के दोबारा खेलने से पहले उन्हें सिंक कर लें।</translation>
    </message>
    <message>
        <source>Reset progress?</source>
        <translation>इस खेल की प्रगति मिटाएँ?</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>हाँ, हटाएँ</translation>
    </message>
    <message>
        <source>%1 and all their progress will be removed.</source>
        <translation>%1 का नाम और सारी प्रगति हट जाएगी।</translation>
    </message>
    <message>
        <source>Delete player?</source>
        <translation>खिलाड़ी को हटाएँ?</translation>
    </message>
</context>
<context>
    <name>ChildPage</name>
    <message>
        <source>Back to the children</source>
        <translation>बच्चों की सूची पर लौटें</translation>
    </message>
    <message>
        <source>Last played: %1</source>
        <translation>पिछली बार खेला: %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>A dot is a lesson: green once mastered, yellow once tried.</source>
        <translation>हर गोला एक पाठ है: हरा यानी आ गया, पीला यानी कोशिश की।</translation>
    </message>
    <message>
        <source>Needs more practice</source>
        <translation>इनका और अभ्यास चाहिए</translation>
    </message>
    <message>
        <source>Nearly there</source>
        <translation>लगभग आ गए</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>कोई खास दिक्कत नहीं दिखती।</translation>
    </message>
    <message>
        <source>Practise next: %1</source>
        <translation>अगला अभ्यास: %1</translation>
    </message>
    <message>
        <source>Does well</source>
        <translation>ये अच्छे से आते हैं</translation>
    </message>
    <message>
        <source>Too few tries to tell.</source>
        <translation>कोशिशें कम हैं, अभी कह नहीं सकते।</translation>
    </message>
    <message>
        <source>Time played, by week</source>
        <translation>हर हफ़्ते खेलने का समय</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>खेल</translation>
    </message>
</context>
<context>
    <name>ChildPicker</name>
    <message>
        <source>Find a name or roll number, in any class</source>
        <translation>किसी भी कक्षा में नाम या रोल नंबर खोजें</translation>
    </message>
</context>
<context>
    <name>ChildRow</name>
    <message>
        <source>Work</source>
        <translation>काम</translation>
    </message>
</context>
<context>
    <name>ChildTexts</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 में से %1 सही</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>अभी कोई नहीं</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>कोशिशें कम हैं</translation>
    </message>
    <message>
        <source>needs help</source>
        <translation>मदद चाहिए</translation>
    </message>
    <message>
        <source>%1: %2 of %3 lessons mastered</source>
        <translation>%1: %3 में से %2 पाठ आ गए</translation>
    </message>
    <message numerus="yes">
        <source>Put %2 in the %1 box, %n time(s)</source>
        <translation>
            <numerusform>&quot;%2&quot; की जगह &quot;%1&quot;, %n बार</numerusform>
            <numerusform>&quot;%2&quot; की जगह &quot;%1&quot;, %n बार</numerusform>
        </translation>
    </message>
    <message>
        <source>This child&apos;s save can&apos;t be read here.</source>
        <translation>इस बच्चे की सेव फ़ाइल यहाँ खुल नहीं रही।</translation>
    </message>
    <message>
        <source>Jewel Sorter: the next step of the learning path</source>
        <translation>Jewel Sorter: सीखने की राह का अगला कदम</translation>
    </message>
    <message>
        <source>%1 (code %2)</source>
        <translation>%1 (कोड %2)</translation>
    </message>
    <message>
        <source>%1 (level %2, code %3)</source>
        <translation>%1 (लेवल %2, कोड %3)</translation>
    </message>
    <message>
        <source>Levels: %1 of %2, stars: %3</source>
        <translation>लेवल: %2 में से %1, सितारे: %3</translation>
    </message>
    <message>
        <source>Trophies: %1 of %2</source>
        <translation>ट्रॉफ़ियाँ: %2 में से %1</translation>
    </message>
    <message>
        <source>Tricks shown: %1</source>
        <translation>जादू दिखाए: %1</translation>
    </message>
</context>
<context>
    <name>ChildrenPage</name>
    <message>
        <source>Add a child</source>
        <translation>बच्चा जोड़ें</translation>
    </message>
    <message>
        <source>Name cards</source>
        <translation>नाम के कार्ड</translation>
    </message>
    <message>
        <source>Sheets for parents</source>
        <translation>अभिभावकों के लिए पन्ने</translation>
    </message>
    <message>
        <source>Listed twice: %1. Open one, and join the entries or change a roll number.</source>
        <translation>ये नाम दो बार हैं: %1। किसी एक को खोलें, फिर दोनों को एक करें या रोल नंबर बदलें।</translation>
    </message>
    <message>
        <source>There are only %1 pictures, so some children of this class share one.</source>
        <translation>तस्वीरें सिर्फ़ %1 हैं, इसलिए इस कक्षा के कुछ बच्चों की तस्वीर एक जैसी है।</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>पिछली बार खेला</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>काम</translation>
    </message>
</context>
<context>
    <name>ClassListPage</name>
    <message>
        <source>The file can&apos;t be read.</source>
        <translation>फ़ाइल खुल नहीं रही।</translation>
    </message>
    <message>
        <source>A list can be at most %1 MB, with %2 rows and %3 columns.</source>
        <translation>सूची ज़्यादा से ज़्यादा %1 MB, %2 लाइनों और %3 कॉलमों की हो सकती है।</translation>
    </message>
    <message>
        <source>That is no CSV or XLSX file, or it is damaged or has a password. Copy its cells, and paste them.</source>
        <translation>यह CSV या XLSX फ़ाइल नहीं है, या खराब है, या इस पर पासवर्ड है। इसके खाने कॉपी करके पेस्ट करें।</translation>
    </message>
    <message>
        <source>A cell begins with a quotation mark that is never closed.</source>
        <translation>एक खाना &quot; से शुरू होता है, पर वह निशान कहीं बंद नहीं होता।</translation>
    </message>
    <message>
        <source>There is nothing in it. Copy the list first, or choose another file.</source>
        <translation>इसमें कुछ नहीं है। पहले सूची कॉपी करें, या दूसरी फ़ाइल चुनें।</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>नाम जुड़ गए</translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n बच्चा</numerusform>
            <numerusform>%n बच्चे</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a class list</source>
        <translation>कक्षा की सूची जोड़ें</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>पेस्ट करें</translation>
    </message>
    <message>
        <source>Open CSV or XLSX</source>
        <translation>CSV या XLSX खोलें</translation>
    </message>
    <message>
        <source>Type the names</source>
        <translation>नाम टाइप करें</translation>
    </message>
    <message>
        <source>Copy the list from a spreadsheet or a message and paste it, or open its file. You will see its columns, and can change any cell. Only the name, the roll number and the class are stored.</source>
        <translation>स्प्रेडशीट या मैसेज से सूची कॉपी करके पेस्ट करें, या उसकी फ़ाइल खोलें। उसके कॉलम दिखेंगे, और कोई भी खाना बदला जा सकेगा। सिर्फ़ नाम, रोल नंबर और कक्षा सेव होते हैं।</translation>
    </message>
    <message>
        <source>Class, for rows that have none</source>
        <translation>जिन लाइनों में कक्षा नहीं है, उनकी कक्षा</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>कक्षा का नाम</translation>
    </message>
    <message numerus="yes">
        <source>Add %n child(ren)</source>
        <translation>
            <numerusform>%n बच्चा जोड़ें</numerusform>
            <numerusform>%n बच्चे जोड़ें</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>शीट: %1</translation>
    </message>
    <message>
        <source>Which column has the children&apos;s names? Tap its heading, and choose Name.</source>
        <translation>बच्चों के नाम किस कॉलम में हैं? उसके ऊपर का बटन दबाएँ और &quot;नाम&quot; चुनें।</translation>
    </message>
    <message>
        <source>Give the class a name of up to %1 characters.</source>
        <translation>कक्षा का नाम लिखें, ज़्यादा से ज़्यादा %1 अक्षर।</translation>
    </message>
    <message>
        <source>Every cell is a child</source>
        <translation>हर खाने में एक बच्चे का नाम है</translation>
    </message>
    <message>
        <source>Split the names into columns at each space</source>
        <translation>नामों का हर शब्द अलग कॉलम में करें</translation>
    </message>
    <message>
        <source>The list has several sections. To make each a class, tap that column&apos;s heading and choose Section.</source>
        <translation>सूची में कई सेक्शन हैं। हर सेक्शन की अलग कक्षा बनानी हो, तो उस कॉलम के ऊपर का बटन दबाकर &quot;सेक्शन&quot; चुनें।</translation>
    </message>
    <message>
        <source>These look like Hindi names typed in an old font, such as Kruti Dev, which stores Latin letters. Tap a name to retype it.</source>
        <translation>लगता है ये नाम कृति देव जैसे पुराने फ़ॉन्ट में लिखे हैं, जो अंग्रेज़ी अक्षर सेव करता है। नाम दबाकर उसे दोबारा लिखें।</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Any</source>
        <translation>सीमा नहीं</translation>
    </message>
    <message>
        <source>These settings are for a class. Choose one in the side bar.</source>
        <translation>ये सेटिंग कक्षा के लिए हैं। मेन्यू में कक्षा चुनें।</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>नाम बदलें</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>अगली कक्षा में भेजें</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>कक्षा हटाएँ</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>बारी</translation>
    </message>
    <message>
        <source>After whichever comes first, at a natural pause, it is the next child&apos;s turn.</source>
        <translation>जो पहले पूरा हो, उसके बाद खेल रुकते ही अगले बच्चे की बारी आती है।</translation>
    </message>
    <message>
        <source>Lessons in a turn</source>
        <translation>एक बारी में पाठ</translation>
    </message>
    <message>
        <source>Minutes in a turn</source>
        <translation>एक बारी में मिनट</translation>
    </message>
    <message>
        <source>The fair opens once the set work is done</source>
        <translation>दिया गया काम पूरा होने पर मेला खुलता है</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>अपनी पसंद का खेल</translation>
    </message>
    <message>
        <source>Gem Flip&apos;s demo shop</source>
        <translation>Gem Flip की डेमो शॉप</translation>
    </message>
    <message>
        <source>For every child</source>
        <translation>हर बच्चे के लिए</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>बोलकर सुनाना</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>संगीत</translation>
    </message>
    <message>
        <source>No hurry</source>
        <translation>कोई जल्दी नहीं</translation>
    </message>
    <message>
        <source>Promote the class</source>
        <translation>बच्चों को अगली कक्षा में भेजें</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>कक्षा का नाम बदलें</translation>
    </message>
    <message>
        <source>The children keep their pictures and their progress. The set work ends.</source>
        <translation>बच्चों की तस्वीरें और प्रगति वही रहेंगी। दिया गया काम हट जाएगा।</translation>
    </message>
    <message>
        <source>New name of the class</source>
        <translation>कक्षा का नया नाम</translation>
    </message>
    <message>
        <source>Another class has that name. Promote or rename that one first.</source>
        <translation>इस नाम की कक्षा पहले से है। पहले उसे आगे भेजें या उसका नाम बदलें।</translation>
    </message>
    <message>
        <source>Give the class a name of up to %1 characters.</source>
        <translation>कक्षा का नाम लिखें, ज़्यादा से ज़्यादा %1 अक्षर।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Yes, delete</source>
        <translation>हाँ, हटाएँ</translation>
    </message>
    <message>
        <source>Every child in %1 and all their progress will be removed, and a sync removes them from the other computers too. This can&apos;t be undone, so back them up first.</source>
        <translation>%1 के सभी बच्चे और उनकी सारी प्रगति हट जाएगी, और सिंक करने पर बाकी कंप्यूटरों से भी। यह वापस नहीं होगा, इसलिए पहले बैकअप ले लें।</translation>
    </message>
    <message>
        <source>Delete the class?</source>
        <translation>कक्षा हटाएँ?</translation>
    </message>
    <message>
        <source>Child&apos;s choice</source>
        <translation>बच्चे की मर्ज़ी</translation>
    </message>
    <message>
        <source>On</source>
        <translation>चालू</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>बंद</translation>
    </message>
</context>
<context>
    <name>ClassTexts</name>
    <message>
        <source>Players with no class</source>
        <translation>बिना कक्षा वाले खिलाड़ी</translation>
    </message>
    <message>
        <source>Not synced this week, so some turns may be missing: %1</source>
        <translation>ये कंप्यूटर इस हफ़्ते सिंक नहीं हुए, इसलिए कुछ बारियाँ छूटी हो सकती हैं: %1</translation>
    </message>
    <message>
        <source>Nobody needs help with the skills practised so far.</source>
        <translation>अब तक खेले गए लेवलों में किसी को मदद की ज़रूरत नहीं दिखी।</translation>
    </message>
    <message>
        <source>There are too few first tries without a hint to tell.</source>
        <translation>कुछ कहने के लिए बिना हिंट वाली पहली कोशिशें अभी कम हैं।</translation>
    </message>
    <message>
        <source>[✓] %1% or more right, or just one slip  [!] under %2%: needs help  [?] under %3 tries: too few to tell  [–] none yet</source>
        <translation>[✓] %1% या ज़्यादा सही, या सिर्फ़ एक चूक  [!] %2% से कम: मदद चाहिए  [?] %3 से कम कोशिशें: अभी कह नहीं सकते  [–] अभी कोई नहीं</translation>
    </message>
    <message>
        <source>Only first tries without a hint count. Whole days are taken, newest first, until there are %1 tries. This is a record of play, not a test.</source>
        <translation>सिर्फ़ बिना हिंट वाली पहली कोशिशें गिनी गई हैं। सबसे नए दिन से शुरू करके पूरे-पूरे दिन लिए गए हैं, जब तक %1 कोशिशें न हो जाएँ। यह खेल का रिकॉर्ड है, परीक्षा नहीं।</translation>
    </message>
    <message>
        <source>%1: secure %2, nearly %3, needs help %4, not yet known %5</source>
        <translation>%1: पक्का %2, लगभग %3, मदद चाहिए %4, अभी पता नहीं %5</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Puzzle code</source>
        <translation>पहेली का कोड</translation>
    </message>
    <message>
        <source>Type a code from your teacher or a friend, and play the very same puzzle.</source>
        <translation>टीचर या दोस्त का दिया कोड लिखो और वही पहेली खेलो।</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>कोड</translation>
    </message>
    <message>
        <source>A code has 8 letters and digits. Count them again.</source>
        <translation>कोड में अक्षर और अंक मिलाकर कुल 8 होते हैं। फिर से गिनो।</translation>
    </message>
    <message>
        <source>One letter or digit is never used in codes. Look again.</source>
        <translation>इसमें एक अक्षर ऐसा है जो किसी कोड में नहीं होता। फिर से देखो।</translation>
    </message>
    <message>
        <source>One letter or digit is wrong, or two have changed places. Look again.</source>
        <translation>कोई अक्षर गलत है, या दो अक्षर आगे-पीछे हो गए हैं। फिर से देखो।</translation>
    </message>
    <message>
        <source>That code has a mistake in it, or is from a newer Ratna Mela.</source>
        <translation>इस कोड में गलती है, या यह नए रत्न मेला का है।</translation>
    </message>
    <message>
        <source>That code is for a game that is switched off here.</source>
        <translation>यह कोड जिस खेल का है, वह यहाँ बंद है।</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलो</translation>
    </message>
</context>
<context>
    <name>CodeTag</name>
    <message>
        <source>Code: %1</source>
        <translation>कोड: %1</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>This computer</source>
        <translation>यह कंप्यूटर</translation>
    </message>
    <message>
        <source>Its name on the stick, such as PC 1</source>
        <translation>पेन ड्राइव में इसका नाम, जैसे PC 1</translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translation>पिन बदलें</translation>
    </message>
    <message>
        <source>Set a PIN</source>
        <translation>पिन बनाएँ</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>पिन हटाएँ</translation>
    </message>
    <message>
        <source>Loudest volume</source>
        <translation>आवाज़ की सीमा</translation>
    </message>
    <message>
        <source>Idle minutes before the next player&apos;s turn, in a kiosk or a class</source>
        <translation>कियोस्क या कक्षा में, कितने मिनट कोई न खेले तो अगले खिलाड़ी की बारी आए</translation>
    </message>
    <message>
        <source>A kiosk shows the players&apos; names</source>
        <translation>कियोस्क पर खिलाड़ियों के नाम दिखें</translation>
    </message>
    <message>
        <source>A kiosk reads aloud to each visitor</source>
        <translation>कियोस्क हर आने वाले को पढ़कर सुनाए</translation>
    </message>
    <message>
        <source>Folder for reports and backups</source>
        <translation>रिपोर्ट और बैकअप का फ़ोल्डर</translation>
    </message>
    <message>
        <source>There is no such folder. Type its whole path.</source>
        <translation>ऐसा कोई फ़ोल्डर नहीं है। उसका पूरा पता लिखें।</translation>
    </message>
</context>
<context>
    <name>ConfirmDialog</name>
    <message>
        <source>Cancel</source>
        <translation>रहने दें</translation>
    </message>
</context>
<context>
    <name>CrystalCatalog</name>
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
        <translation>सुनहरा सितारा</translation>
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
        <source>Stone</source>
        <translation>पत्थर</translation>
    </message>
    <message>
        <source>Heart shard</source>
        <translation>दिल का टुकड़ा</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>परछाईं</translation>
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
        <translation>%1 और चाहिए थे।</translation>
    </message>
    <message>
        <source>🌸 Time Flower: +%1 moves</source>
        <translation>🌸 समय का फूल: +%1 चालें</translation>
    </message>
</context>
<context>
    <name>Demonstrations</name>
    <message>
        <source>Tap here to go on.</source>
        <translation>आगे बढ़ने के लिए यहाँ दबाओ।</translation>
    </message>
    <message>
        <source>Few moves are left. Try a booster!</source>
        <translation>चालें कम बची हैं। एक बूस्टर चलाकर देखो!</translation>
    </message>
    <message>
        <source>Now tap here!</source>
        <translation>अब इस जगह पर दबाओ!</translation>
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
    <name>Dialogue</name>
    <message>
        <source>✨ EVA</source>
        <translation>✨ ईवा</translation>
    </message>
</context>
<context>
    <name>DiceProp</name>
    <message>
        <source>Dice tower, with %1 on top</source>
        <translation>पासों की मीनार, सबसे ऊपर %1</translation>
    </message>
</context>
<context>
    <name>DigitEntry</name>
    <message>
        <source>Rub out</source>
        <translation>मिटाओ</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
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
    <name>Eva</name>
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
        <source>The Crystal World is fading... Help me restore its light! Match crystals to gather energy.</source>
        <translation>क्रिस्टल की दुनिया फीकी पड़ रही है... इसकी रोशनी लौटाने में मेरी मदद करो! क्रिस्टल मिलाओ और ताकत जुटाओ।</translation>
    </message>
    <message>
        <source>Growing Glow</source>
        <translation>बढ़ती चमक</translation>
    </message>
    <message>
        <source>Wonderful! The more you match, the brighter the world becomes.</source>
        <translation>बहुत बढ़िया! जितने ज़्यादा क्रिस्टल मिलेंगे, दुनिया उतनी ही चमकेगी।</translation>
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
        <source>Matching four in a row creates powerful Line Crystals! Watch them clear rows!</source>
        <translation>एक कतार में चार मिलाओ तो ताकतवर लाइन क्रिस्टल बनता है! देखो, वह पूरी कतार कैसे साफ़ करता है!</translation>
    </message>
    <message>
        <source>Garden Restored</source>
        <translation>हरा-भरा बगीचा</translation>
    </message>
    <message>
        <source>The garden is restored! But there&apos;s so much more to discover...</source>
        <translation>बगीचा फिर से खिल गया! पर अभी बहुत कुछ खोजना बाकी है...</translation>
    </message>
    <message>
        <source>Forest Path</source>
        <translation>जंगल की राह</translation>
    </message>
    <message>
        <source>The Luminous Forest awaits... strange new crystal formations appear here.</source>
        <translation>जगमग जंगल बुला रहा है... यहाँ नए, अनोखे क्रिस्टल उगते हैं।</translation>
    </message>
    <message>
        <source>Emerald Hunt</source>
        <translation>हरी पत्ती की खोज</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>सितारों की रोशनी</translation>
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
        <source>The Emerald Fragment pulses with forest magic! One piece closer to the Heart Crystal.</source>
        <translation>हरे टुकड़े में जंगल का जादू धड़क रहा है! हम दिल वाले क्रिस्टल के एक कदम और पास आ गए।</translation>
    </message>
    <message>
        <source>Skyward</source>
        <translation>आसमान की ओर</translation>
    </message>
    <message>
        <source>Sky Islands float above the clouds! The puzzles grow more complex here.</source>
        <translation>आसमानी टापू बादलों के ऊपर तैरते हैं! यहाँ पहेलियाँ और मुश्किल हो जाती हैं।</translation>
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
        <source>The Azure Fragment shimmers like the sky! So much power in these fragments.</source>
        <translation>नीला टुकड़ा आसमान जैसा झिलमिला रहा है! इन टुकड़ों में कितनी ताकत है।</translation>
    </message>
    <message>
        <source>Moonlit</source>
        <translation>चाँदनी रात</translation>
    </message>
    <message>
        <source>Moon Valley... bathed in violet light. The final challenge of this journey.</source>
        <translation>चाँद की घाटी... बैंगनी रोशनी में नहाई हुई। यह इस सफ़र की आखिरी चुनौती है।</translation>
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
        <translation>घाटी में हिम्मत</translation>
    </message>
    <message>
        <source>The Heart Fragment</source>
        <translation>दिल वाला टुकड़ा</translation>
    </message>
    <message>
        <source>We&apos;ve recovered four fragments, but the Heart Crystal is still incomplete. EVA&apos;s journey has only just begun... To be continued!</source>
        <translation>हमें चार टुकड़े मिल गए, पर दिल वाला क्रिस्टल अब भी अधूरा है। ईवा का सफ़र तो अभी शुरू हुआ है... कहानी जारी रहेगी!</translation>
    </message>
    <message>
        <source>The Snow Peaks</source>
        <translation>बर्फ़ीले पहाड़</translation>
    </message>
    <message>
        <source>The Snow Peaks sparkle again!</source>
        <translation>बर्फ़ीले पहाड़ फिर से चमक उठे!</translation>
    </message>
    <message>
        <source>Mountain Path</source>
        <translation>पहाड़ी रास्ता</translation>
    </message>
    <message>
        <source>Four pieces of the Heart Crystal are still lost. Come, let&apos;s look in the snowy mountains!</source>
        <translation>दिल वाले क्रिस्टल के चार टुकड़े अब भी गायब हैं। चलो, बर्फ़ीले पहाड़ों में ढूँढें!</translation>
    </message>
    <message>
        <source>First Frost</source>
        <translation>पहली बर्फ़</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>बर्फ़ का फूल</translation>
    </message>
    <message>
        <source>Frozen Lake</source>
        <translation>जमी हुई झील</translation>
    </message>
    <message>
        <source>Look, tiny footprints in the snow! Who made them?</source>
        <translation>देखो, बर्फ़ पर छोटे-छोटे पैरों के निशान! ये किसके हैं?</translation>
    </message>
    <message>
        <source>Deep Snow</source>
        <translation>गहरी बर्फ़</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>बर्फ़ का पुतला</translation>
    </message>
    <message>
        <source>Icicles</source>
        <translation>लटकती बर्फ़</translation>
    </message>
    <message>
        <source>Little Paws</source>
        <translation>नन्हे पंजे</translation>
    </message>
    <message>
        <source>It&apos;s a snow leopard cub! She wants to show us the way.</source>
        <translation>अरे, यह तो हिम तेंदुए की बच्ची है! यह हमें रास्ता दिखाना चाहती है।</translation>
    </message>
    <message>
        <source>Better Together</source>
        <translation>जोड़ी का जादू</translation>
    </message>
    <message>
        <source>Sledge Ride</source>
        <translation>बर्फ़ पर फिसलो</translation>
    </message>
    <message>
        <source>Twin Peaks</source>
        <translation>जुड़वाँ पहाड़</translation>
    </message>
    <message>
        <source>Woolly Cap</source>
        <translation>ऊनी टोपी</translation>
    </message>
    <message>
        <source>Snowballs</source>
        <translation>बर्फ़ के गोले</translation>
    </message>
    <message>
        <source>Snowstorm</source>
        <translation>बर्फ़ीला तूफ़ान</translation>
    </message>
    <message>
        <source>The Summit</source>
        <translation>सबसे ऊँची चोटी</translation>
    </message>
    <message>
        <source>Something is shining at the very top. Let&apos;s climb up!</source>
        <translation>सबसे ऊपर कुछ चमक रहा है। चलो, ऊपर चढ़ें!</translation>
    </message>
    <message>
        <source>We found the Snow Fragment! But look, a little shadow is running into the jungle.</source>
        <translation>हमें बर्फ़ वाला टुकड़ा मिल गया! पर देखो, एक छोटी-सी परछाईं जंगल में भाग रही है।</translation>
    </message>
    <message>
        <source>The Vine Jungle</source>
        <translation>बेलों का जंगल</translation>
    </message>
    <message>
        <source>The Vine Jungle is waking up!</source>
        <translation>बेलों का जंगल जाग रहा है!</translation>
    </message>
    <message>
        <source>Tangled Vines</source>
        <translation>उलझी बेलें</translation>
    </message>
    <message>
        <source>The jungle is so quiet. Let&apos;s bring back its colors and its songs!</source>
        <translation>जंगल कितना चुप है। चलो, इसके रंग और गाने वापस लाएँ!</translation>
    </message>
    <message>
        <source>Jungle Swing</source>
        <translation>जंगल का झूला</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>तितली</translation>
    </message>
    <message>
        <source>After the Rain</source>
        <translation>बारिश के बाद</translation>
    </message>
    <message>
        <source>Banyan Tree</source>
        <translation>बरगद का पेड़</translation>
    </message>
    <message>
        <source>Peacock Dance</source>
        <translation>मोर का नाच</translation>
    </message>
    <message>
        <source>Spider&apos;s Web</source>
        <translation>मकड़ी का जाला</translation>
    </message>
    <message>
        <source>Baby Elephant</source>
        <translation>नन्हा हाथी</translation>
    </message>
    <message>
        <source>Listen! Someone is stuck in the vines.</source>
        <translation>सुनो! कोई बेलों में फँस गया है।</translation>
    </message>
    <message>
        <source>The baby elephant is free! He says thank you with his trunk.</source>
        <translation>नन्हा हाथी छूट गया! वह सूँड उठाकर धन्यवाद कह रहा है।</translation>
    </message>
    <message>
        <source>Falling Hearts</source>
        <translation>गिरते दिल</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>झरना</translation>
    </message>
    <message>
        <source>Monkey Bridge</source>
        <translation>बंदरों का पुल</translation>
    </message>
    <message>
        <source>Lotus Pond</source>
        <translation>कमल का तालाब</translation>
    </message>
    <message>
        <source>Mango Tree</source>
        <translation>आम का पेड़</translation>
    </message>
    <message>
        <source>Tiger Stripes</source>
        <translation>बाघ की धारियाँ</translation>
    </message>
    <message>
        <source>Jungle Temple</source>
        <translation>जंगल का मंदिर</translation>
    </message>
    <message>
        <source>The baby elephant has found something shiny. Let&apos;s go and see!</source>
        <translation>नन्हे हाथी को कुछ चमकीला मिला है। चलो, चलकर देखें!</translation>
    </message>
    <message>
        <source>The Jungle Fragment is ours! Only two more pieces to find.</source>
        <translation>जंगल वाला टुकड़ा मिल गया! अब बस दो टुकड़े और ढूँढने हैं।</translation>
    </message>
    <message>
        <source>The Golden Desert</source>
        <translation>सुनहरा रेगिस्तान</translation>
    </message>
    <message>
        <source>The Golden Desert shines again!</source>
        <translation>सुनहरा रेगिस्तान फिर से चमक उठा!</translation>
    </message>
    <message>
        <source>Desert Stones</source>
        <translation>रेत में पत्थर</translation>
    </message>
    <message>
        <source>So much sand! The little shadow went this way, so let&apos;s follow it.</source>
        <translation>कितनी सारी रेत! छोटी परछाईं इधर ही गई है, चलो उसके पीछे चलें।</translation>
    </message>
    <message>
        <source>Sand Dunes</source>
        <translation>रेत के टीले</translation>
    </message>
    <message>
        <source>The Old Wall</source>
        <translation>पुरानी दीवार</translation>
    </message>
    <message>
        <source>Stepwell</source>
        <translation>बावड़ी</translation>
    </message>
    <message>
        <source>Flying Kite</source>
        <translation>उड़ती पतंग</translation>
    </message>
    <message>
        <source>Cactus Flower</source>
        <translation>कैक्टस का फूल</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>रेत की घड़ी</translation>
    </message>
    <message>
        <source>Kind Camel</source>
        <translation>प्यारा ऊँट</translation>
    </message>
    <message>
        <source>A kind camel has come to give us a ride. Hold on tight!</source>
        <translation>एक प्यारा ऊँट हमें सवारी कराने आया है। कसकर पकड़ना!</translation>
    </message>
    <message>
        <source>Cold Night</source>
        <translation>ठंडी रात</translation>
    </message>
    <message>
        <source>The camel says the shadow cries every night. I wonder why?</source>
        <translation>ऊँट कहता है कि परछाईं रोज़ रात को रोती है। भला क्यों?</translation>
    </message>
    <message>
        <source>Buried Treasure</source>
        <translation>छिपा खज़ाना</translation>
    </message>
    <message>
        <source>Palm Trees</source>
        <translation>खजूर के पेड़</translation>
    </message>
    <message>
        <source>Water Pot</source>
        <translation>पानी का मटका</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>रेत की आँधी</translation>
    </message>
    <message>
        <source>Desert Fair</source>
        <translation>रेत में मेला</translation>
    </message>
    <message>
        <source>Golden Fort</source>
        <translation>सोने का किला</translation>
    </message>
    <message>
        <source>The next piece is inside this golden fort. Let&apos;s find a way in!</source>
        <translation>अगला टुकड़ा इस सोने के किले में है। चलो, अंदर जाने का रास्ता ढूँढें!</translation>
    </message>
    <message>
        <source>We have the Desert Fragment! The last piece is in the Heart Palace.</source>
        <translation>रेगिस्तान वाला टुकड़ा मिल गया! आखिरी टुकड़ा दिल के महल में है।</translation>
    </message>
    <message>
        <source>The Heart Palace</source>
        <translation>दिल का महल</translation>
    </message>
    <message>
        <source>Light comes back to the Heart Palace!</source>
        <translation>दिल के महल में रोशनी लौट आई!</translation>
    </message>
    <message>
        <source>Who Is There?</source>
        <translation>वहाँ कौन है?</translation>
    </message>
    <message>
        <source>This is the Heart Palace. It&apos;s dark inside, but we are together!</source>
        <translation>यह है दिल का महल। अंदर अँधेरा है, पर हम साथ हैं!</translation>
    </message>
    <message>
        <source>Palace Gate</source>
        <translation>महल का फाटक</translation>
    </message>
    <message>
        <source>Hide and Seek</source>
        <translation>छुपन-छुपाई</translation>
    </message>
    <message>
        <source>Mirror Hall</source>
        <translation>शीश महल</translation>
    </message>
    <message>
        <source>Rangoli</source>
        <translation>रंगोली</translation>
    </message>
    <message>
        <source>Rose Garden</source>
        <translation>गुलाब का बगीचा</translation>
    </message>
    <message>
        <source>Secret Stairs</source>
        <translation>छिपी सीढ़ियाँ</translation>
    </message>
    <message>
        <source>Two Rainbows</source>
        <translation>दो इंद्रधनुष</translation>
    </message>
    <message>
        <source>Tall Towers</source>
        <translation>ऊँची मीनारें</translation>
    </message>
    <message>
        <source>Royal Crown</source>
        <translation>रानी का ताज</translation>
    </message>
    <message>
        <source>Darkest Room</source>
        <translation>अँधेरा कमरा</translation>
    </message>
    <message>
        <source>Someone small and fluffy is hiding here. Come out, we won&apos;t hurt you!</source>
        <translation>यहाँ कोई छोटा-सा, रुई जैसा छिपा है। बाहर आओ, डरो मत!</translation>
    </message>
    <message>
        <source>A Little Lamp</source>
        <translation>नन्हा दीया</translation>
    </message>
    <message>
        <source>It&apos;s the Shadow! It took the light only because it was afraid of the dark.</source>
        <translation>यह तो परछाईं है! इसे अँधेरे से डर लगता था, बस इसीलिए इसने रोशनी ले ली थी।</translation>
    </message>
    <message>
        <source>Here is a lamp of your own, little Shadow. Now you are our friend!</source>
        <translation>नन्ही परछाईं, यह लो तुम्हारा अपना दीया। अब तुम हमारी दोस्त हो!</translation>
    </message>
    <message>
        <source>Festival Night</source>
        <translation>त्योहार की रात</translation>
    </message>
    <message>
        <source>The Last Door</source>
        <translation>आखिरी दरवाज़ा</translation>
    </message>
    <message>
        <source>The Whole Heart</source>
        <translation>पूरा दिल</translation>
    </message>
    <message>
        <source>The Shadow has brought us the last piece. Let&apos;s put the heart together!</source>
        <translation>परछाईं हमारे लिए आखिरी टुकड़ा लाई है। चलो, दिल को जोड़ें!</translation>
    </message>
    <message>
        <source>The Heart Crystal is whole, and there is light for everyone! Thank you, my friend!</source>
        <translation>दिल वाला क्रिस्टल पूरा हो गया, अब सबके लिए रोशनी है! मेरा साथ देने के लिए धन्यवाद!</translation>
    </message>
    <message>
        <source>Travel on with EVA, and you&apos;ll find this one!</source>
        <translation>ईवा के साथ आगे बढ़ो, तो यह मिल जाएगा!</translation>
    </message>
    <message>
        <source>EVA</source>
        <translation>ईवा</translation>
    </message>
    <message>
        <source>The rainbow orb</source>
        <translation>इंद्रधनुषी गोला</translation>
    </message>
    <message>
        <source>The Heart Crystal</source>
        <translation>दिल वाला क्रिस्टल</translation>
    </message>
    <message>
        <source>The little shadow</source>
        <translation>नन्ही परछाईं</translation>
    </message>
</context>
<context>
    <name>EvaCard</name>
    <message>
        <source>Go on today&apos;s expedition.</source>
        <translation>आज के मिशन पर चलो।</translation>
    </message>
    <message>
        <source>EVA: Crystal Journey</source>
        <translation>ईवा: क्रिस्टल का सफ़र</translation>
    </message>
    <message>
        <source>Spot patterns, and light up the Crystal World.</source>
        <translation>पैटर्न पहचानो और क्रिस्टल की दुनिया चमकाओ।</translation>
    </message>
    <message>
        <source>Take turns on one board, and reach the goal together.</source>
        <translation>एक ही बोर्ड पर बारी-बारी से खेलो, और मिलकर लक्ष्य पूरा करो।</translation>
    </message>
</context>
<context>
    <name>EvaDuoPage</name>
    <message>
        <source>Take turns on one board, and reach the goal together.</source>
        <translation>एक ही बोर्ड पर बारी-बारी से खेलो, और मिलकर लक्ष्य पूरा करो।</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>चालें</translation>
    </message>
    <message>
        <source>No moves left on the board, so the crystals are shuffled.</source>
        <translation>कोई चाल नहीं बन रही थी, इसलिए क्रिस्टलों की जगह बदल दी गई।</translation>
    </message>
    <message>
        <source>EVA is finding a path…</source>
        <translation>ईवा रास्ता ढूँढ रही है…</translation>
    </message>
</context>
<context>
    <name>EvaFigure</name>
    <message>
        <source>EVA</source>
        <translation>ईवा</translation>
    </message>
</context>
<context>
    <name>EvaPage</name>
    <message>
        <source>No moves left on the board, so the crystals are shuffled.</source>
        <translation>कोई चाल नहीं बन रही थी, इसलिए क्रिस्टलों की जगह बदल दी गई।</translation>
    </message>
    <message>
        <source>EVA is finding a path…</source>
        <translation>ईवा रास्ता ढूँढ रही है…</translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message>
        <source>The arrow keys move it</source>
        <translation>तीर वाले बटनों से खिसकता है</translation>
    </message>
</context>
<context>
    <name>ExpeditionCard</name>
    <message>
        <source>Another →</source>
        <translation>एक और →</translation>
    </message>
    <message>
        <source>Expedition complete!</source>
        <translation>मिशन पूरा!</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>Expeditions won: %1</source>
        <translation>पूरे हुए मिशन: %1</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Your number hides in a bag.</source>
        <translation>तुम्हारा नंबर थैली में छिपा है।</translation>
    </message>
    <message>
        <source>Add %1: more coins.</source>
        <translation>%1 जोड़ो: सिक्के बढ़ गए।</translation>
    </message>
    <message>
        <source>Take away %1: fewer coins.</source>
        <translation>%1 घटाओ: सिक्के कम हो गए।</translation>
    </message>
    <message>
        <source>Multiply: now there is %1 times as much.</source>
        <translation>गुणा करो: सब कुछ %1 गुना हो गया।</translation>
    </message>
    <message>
        <source>Divide by %1: make equal shares and keep one.</source>
        <translation>%1 से भाग करो: बराबर हिस्से बनाओ और एक रखो।</translation>
    </message>
    <message>
        <source>Add your number: one more bag.</source>
        <translation>अपना नंबर जोड़ो: एक थैली और।</translation>
    </message>
    <message>
        <source>Take away your number: the bag goes!</source>
        <translation>अपना नंबर घटाओ: थैली गायब!</translation>
    </message>
    <message>
        <source>How does it work?</source>
        <translation>यह कैसे होता है?</translation>
    </message>
    <message>
        <source>Bags: %1, coins: %2.</source>
        <translation>थैलियाँ: %1, सिक्के: %2।</translation>
    </message>
    <message>
        <source>The bag always goes, so it never mattered what was in it.</source>
        <translation>थैली हर बार गायब हो जाती है, इसलिए उसमें कुछ भी हो, जवाब वही आता है।</translation>
    </message>
</context>
<context>
    <name>FaceTile</name>
    <message>
        <source>Played today</source>
        <translation>आज खेला</translation>
    </message>
</context>
<context>
    <name>Fair</name>
    <message>
        <source>Big wheel</source>
        <translation>बड़ा झूला</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>घोड़ों वाला झूला</translation>
    </message>
    <message>
        <source>Kite seller</source>
        <translation>पतंग वाला</translation>
    </message>
    <message>
        <source>Puppet show</source>
        <translation>कठपुतली का खेल</translation>
    </message>
    <message>
        <source>Jalebi stall</source>
        <translation>जलेबी की दुकान</translation>
    </message>
    <message>
        <source>Rangoli</source>
        <translation>रंगोली</translation>
    </message>
    <message>
        <source>Balloon seller</source>
        <translation>गुब्बारे वाली</translation>
    </message>
    <message>
        <source>Toy train</source>
        <translation>छुक-छुक गाड़ी</translation>
    </message>
    <message>
        <source>Swing boat</source>
        <translation>नाव वाला झूला</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>Dhol player</source>
        <translation>ढोल वाला</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>घूमर नाच</translation>
    </message>
    <message>
        <source>Bangle stall</source>
        <translation>चूड़ियों की दुकान</translation>
    </message>
    <message>
        <source>Potter</source>
        <translation>कुम्हार</translation>
    </message>
    <message>
        <source>Marigold gate</source>
        <translation>फूलों का दरवाज़ा</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>आतिशबाज़ी</translation>
    </message>
    <message>
        <source>Kites</source>
        <translation>पतंगें</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>उड़ने वाला गुब्बारा</translation>
    </message>
    <message>
        <source>Sleepy moon</source>
        <translation>चंदा मामा</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>कंदीलें</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>ऊँट</translation>
    </message>
    <message>
        <source>Chai stall</source>
        <translation>चाय की दुकान</translation>
    </message>
    <message>
        <source>Kulfi cart</source>
        <translation>कुल्फ़ी का ठेला</translation>
    </message>
    <message>
        <source>Pinwheels</source>
        <translation>फिरकियाँ</translation>
    </message>
    <message>
        <source>Bioscope</source>
        <translation>बाइस्कोप</translation>
    </message>
    <message>
        <source>Mango tree</source>
        <translation>आम का पेड़</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>फ़व्वारा</translation>
    </message>
    <message>
        <source>Diyas</source>
        <translation>दीये</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>मोर</translation>
    </message>
    <message>
        <source>Juggler</source>
        <translation>गेंदों का करतब</translation>
    </message>
    <message>
        <source>Playground slide</source>
        <translation>फिसलपट्टी</translation>
    </message>
    <message>
        <source>Flute player</source>
        <translation>बाँसुरी वाली</translation>
    </message>
    <message>
        <source>Auto-rickshaw</source>
        <translation>ऑटो रिक्शा</translation>
    </message>
    <message>
        <source>Duck pond</source>
        <translation>बतखों का तालाब</translation>
    </message>
    <message>
        <source>Parrots</source>
        <translation>तोते</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>टूटता तारा</translation>
    </message>
    <message>
        <source>Mitthu&apos;s turban</source>
        <translation>मिट्ठू की पगड़ी</translation>
    </message>
    <message>
        <source>Mitthu&apos;s sunglasses</source>
        <translation>मिट्ठू का चश्मा</translation>
    </message>
    <message>
        <source>Mitthu&apos;s garland</source>
        <translation>मिट्ठू की माला</translation>
    </message>
    <message>
        <source>Mitthu&apos;s crown</source>
        <translation>मिट्ठू का मुकुट</translation>
    </message>
    <message>
        <source>Mitthu&apos;s scarf</source>
        <translation>मिट्ठू का मफ़लर</translation>
    </message>
    <message>
        <source>Mitthu&apos;s party hat</source>
        <translation>मिट्ठू की टोपी</translation>
    </message>
</context>
<context>
    <name>FairPage</name>
    <message>
        <source>Put it wherever you like.</source>
        <translation>इसे जहाँ चाहो, वहाँ रखो।</translation>
    </message>
    <message>
        <source>You have built the whole fair. How lovely it is!</source>
        <translation>तुमने पूरा मेला सजा दिया। कितना सुंदर है!</translation>
    </message>
    <message>
        <source>Win new games to earn tickets. When the bar is full, choose something new.</source>
        <translation>नए खेल जीतो, तो टिकट मिलेंगे। पट्टी भर जाए, तो नई चीज़ चुनो।</translation>
    </message>
    <message>
        <source>Tap a picture that you like.</source>
        <translation>जो चित्र पसंद हो, उसे दबाओ।</translation>
    </message>
    <message>
        <source>You can move things whenever you like.</source>
        <translation>जब मन करे, चीज़ों की जगह बदलो।</translation>
    </message>
    <message>
        <source>Tap it, and see what it does!</source>
        <translation>इसे दबाओ, और देखो क्या होता है!</translation>
    </message>
    <message>
        <source>Sticker album</source>
        <translation>स्टिकर एल्बम</translation>
    </message>
    <message>
        <source>Choose something</source>
        <translation>कुछ चुनो</translation>
    </message>
    <message>
        <source>Dress Mitthu</source>
        <translation>मिट्ठू को सजाओ</translation>
    </message>
    <message>
        <source>My fair</source>
        <translation>मेरा मेला</translation>
    </message>
    <message>
        <source>This is your own fair! Tap the gift to choose something for it.</source>
        <translation>यह तुम्हारा अपना मेला है! तोहफ़ा दबाओ, और इसके लिए कुछ चुनो।</translation>
    </message>
    <message>
        <source>Thank you! How do I look?</source>
        <translation>शुक्रिया! मैं कैसा लग रहा हूँ?</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>That didn&apos;t work</source>
        <translation>यह नहीं हो पाया</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ऐसी कोई फ़ाइल नहीं है।</translation>
    </message>
    <message>
        <source>The file can&apos;t be read.</source>
        <translation>फ़ाइल खुल नहीं रही।</translation>
    </message>
    <message>
        <source>The file can&apos;t be written. Its folder is missing or read-only.</source>
        <translation>फ़ाइल सेव नहीं हुई। उसका फ़ोल्डर नहीं मिला, या उसमें लिखना मना है।</translation>
    </message>
    <message>
        <source>The disk is full or read-only.</source>
        <translation>डिस्क भर गई है, या उस पर लिखना मना है।</translation>
    </message>
    <message>
        <source>That file is open in another program. Close it there, and try again.</source>
        <translation>यह फ़ाइल किसी और प्रोग्राम में खुली है। उसे वहाँ बंद करें, फिर दोबारा कोशिश करें।</translation>
    </message>
    <message>
        <source>A backup can be at most %1 MB.</source>
        <translation>बैकअप ज़्यादा से ज़्यादा %1 MB का हो सकता है।</translation>
    </message>
    <message>
        <source>That file is not a Ratna Mela backup. Nothing was changed.</source>
        <translation>यह फ़ाइल रत्न मेला का बैकअप नहीं है। कुछ नहीं बदला।</translation>
    </message>
    <message>
        <source>That backup is damaged or cut short. Nothing was changed. Make it again.</source>
        <translation>यह बैकअप खराब या अधूरा है। कुछ नहीं बदला। बैकअप दोबारा लें।</translation>
    </message>
    <message>
        <source>That backup is from a newer Ratna Mela. Nothing was changed. Update this one.</source>
        <translation>यह बैकअप नए रत्न मेला का है। कुछ नहीं बदला। यहाँ ऐप अपडेट करें।</translation>
    </message>
    <message>
        <source>There are no players to put in it.</source>
        <translation>इसमें डालने के लिए कोई खिलाड़ी नहीं है।</translation>
    </message>
    <message>
        <source>The saves here are read-only, unreadable or from a newer Ratna Mela.</source>
        <translation>यहाँ की सेव फ़ाइलों में लिखना मना है, वे खुल नहीं रहीं, या नए रत्न मेला की हैं।</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Close other programs and try again.</source>
        <translation>कंप्यूटर की मेमोरी भर गई। दूसरे प्रोग्राम बंद करके फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>The backup changed or went away during the merge. Nothing is lost. Merge it again.</source>
        <translation>मिलाते समय बैकअप बदल गया या हट गया। कुछ नहीं खोया। उसे फिर से मिलाएँ।</translation>
    </message>
    <message>
        <source>There is no merge that can be undone.</source>
        <translation>रद्द करने के लिए कोई मिलान नहीं है।</translation>
    </message>
    <message>
        <source>The stick can&apos;t be found. Put it in, wait a moment, and try again.</source>
        <translation>पेन ड्राइव नहीं मिली। उसे लगाएँ, थोड़ा रुकें और फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>If it is in, show where: Stick and backups, Sync with another folder.</source>
        <translation>अगर वह लगी है, तो &quot;पेन ड्राइव और बैकअप&quot; में &quot;किसी और फ़ोल्डर से सिंक करें&quot; दबाकर उसे चुनें।</translation>
    </message>
    <message>
        <source>The stick went away during the sync. Nothing is lost. Put it back, and sync again.</source>
        <translation>सिंक के बीच में पेन ड्राइव निकल गई। कुछ नहीं खोया। उसे लगाकर फिर सिंक करें।</translation>
    </message>
    <message>
        <source>The folder for reports and backups has no such file in it.</source>
        <translation>रिपोर्ट और बैकअप के फ़ोल्डर में ऐसी कोई फ़ाइल नहीं है।</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>फ़ाइल चुनें</translation>
    </message>
    <message>
        <source>First set the folder for reports and backups, under This computer.</source>
        <translation>पहले &quot;यह कंप्यूटर&quot; में जाकर रिपोर्ट और बैकअप का फ़ोल्डर तय करें।</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>सेव हो गया</translation>
    </message>
</context>
<context>
    <name>FlipHelp</name>
    <message>
        <source>Hint</source>
        <translation>हिंट</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>चाल वापस लो</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>फिर से शुरू</translation>
    </message>
    <message>
        <source>Turn off every crystal in the picture.</source>
        <translation>चित्र के सारे क्रिस्टल बुझाओ।</translation>
    </message>
    <message>
        <source>Turn off all the blue crystals.</source>
        <translation>सारे नीले क्रिस्टल बुझाओ।</translation>
    </message>
    <message>
        <source>Pressing a tile flips it, and the tiles all around it.</source>
        <translation>टाइल दबाने पर वह और उसके चारों ओर की टाइलें पलट जाती हैं।</translation>
    </message>
    <message>
        <source>Use as few moves as you can to win three stars.</source>
        <translation>कम चालों में करो और तीन सितारे जीतो।</translation>
    </message>
    <message>
        <source>Stuck? A hint puts a gold ring on a good tile.</source>
        <translation>मदद चाहिए? हिंट लो, सही टाइल पर सुनहरा छल्ला दिखेगा।</translation>
    </message>
    <message>
        <source>Win with no hint to earn a crown.</source>
        <translation>बिना हिंट के जीतो, तो मुकुट मिलेगा।</translation>
    </message>
</context>
<context>
    <name>FontWarning</name>
    <message numerus="yes">
        <source>This computer has no font for some letters of %n name(s), so they show and print as boxes. Install a font for their script, or retype them.</source>
        <translation>
            <numerusform>इस कंप्यूटर में %n नाम के कुछ अक्षरों का फ़ॉन्ट नहीं है, इसलिए वे डिब्बों जैसे दिखेंगे और छपेंगे। उस लिपि का फ़ॉन्ट डालें, या नाम दोबारा लिखें।</numerusform>
            <numerusform>इस कंप्यूटर में %n नामों के कुछ अक्षरों का फ़ॉन्ट नहीं है, इसलिए वे डिब्बों जैसे दिखेंगे और छपेंगे। उस लिपि का फ़ॉन्ट डालें, या नाम दोबारा लिखें।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FrameButton</name>
    <message>
        <source>Plain board, %1 by %1</source>
        <translation>सादा बोर्ड, %1 गुणा %1</translation>
    </message>
    <message>
        <source>Board with holes</source>
        <translation>छेद वाला बोर्ड</translation>
    </message>
    <message>
        <source>Board with locks</source>
        <translation>तालों वाला बोर्ड</translation>
    </message>
    <message>
        <source>Board with crosses</source>
        <translation>प्लस वाला बोर्ड</translation>
    </message>
    <message>
        <source>Board with arrows</source>
        <translation>तीरों वाला बोर्ड</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>This is %1!</source>
        <translation>यह खेल है, %1!</translation>
    </message>
    <message>
        <source>Levels: %1 of %2</source>
        <translation>लेवल: %2 में से %1</translation>
    </message>
</context>
<context>
    <name>GameSettings</name>
    <message>
        <source>Games to show</source>
        <translation>ये खेल दिखें</translation>
    </message>
    <message>
        <source>At least one game must show.</source>
        <translation>कम से कम एक खेल दिखना चाहिए।</translation>
    </message>
    <message>
        <source>In the games</source>
        <translation>खेलों में</translation>
    </message>
    <message>
        <source>All levels are open</source>
        <translation>सारे लेवल खुले रहें</translation>
    </message>
    <message>
        <source>A class also has its own setting</source>
        <translation>हर कक्षा की अपनी सेटिंग भी है</translation>
    </message>
    <message>
        <source>Gem Flip&apos;s demo shop</source>
        <translation>Gem Flip की डेमो शॉप</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>टाइमर</translation>
    </message>
    <message>
        <source>The right box glows in Jewel Sorter</source>
        <translation>Jewel Sorter में सही डिब्बा चमके</translation>
    </message>
    <message>
        <source>For players with no class</source>
        <translation>बिना कक्षा वाले खिलाड़ियों के लिए</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>कक्षा के लिए</translation>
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
        <source>The report counts only tries made before the box has glowed.</source>
        <translation>रिपोर्ट में वही कोशिशें गिनी जाती हैं जो डिब्बा चमकने से पहले की गईं।</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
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
    <name>GardenStop</name>
    <message>
        <source>Garden %1: %2</source>
        <translation>बगीचा %1: %2</translation>
    </message>
</context>
<context>
    <name>GemFlip</name>
    <message>
        <source>Gem Flip pictures</source>
        <translation>Gem Flip के चित्र</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>तोहफ़ा</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>खिड़की</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>पेड़</translation>
    </message>
    <message>
        <source>The ice cream</source>
        <translation>आइसक्रीम</translation>
    </message>
    <message>
        <source>The heart</source>
        <translation>दिल</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>घर</translation>
    </message>
    <message>
        <source>The butterfly</source>
        <translation>तितली</translation>
    </message>
    <message>
        <source>The diya</source>
        <translation>दीया</translation>
    </message>
    <message>
        <source>The flower</source>
        <translation>फूल</translation>
    </message>
    <message>
        <source>The fish</source>
        <translation>मछली</translation>
    </message>
    <message>
        <source>The star</source>
        <translation>तारा</translation>
    </message>
    <message>
        <source>The kite</source>
        <translation>पतंग</translation>
    </message>
    <message>
        <source>The mango</source>
        <translation>आम</translation>
    </message>
    <message>
        <source>The umbrella</source>
        <translation>छाता</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>नाव</translation>
    </message>
    <message>
        <source>The rangoli</source>
        <translation>रंगोली</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>चाबी</translation>
    </message>
    <message>
        <source>The clay pot</source>
        <translation>मटका</translation>
    </message>
    <message>
        <source>The moon</source>
        <translation>चाँद</translation>
    </message>
    <message>
        <source>The cat</source>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>The lotus</source>
        <translation>कमल</translation>
    </message>
    <message>
        <source>The turtle</source>
        <translation>कछुआ</translation>
    </message>
    <message>
        <source>The wicket</source>
        <translation>विकेट</translation>
    </message>
    <message>
        <source>The drum</source>
        <translation>ढोलक</translation>
    </message>
    <message>
        <source>The cup of tea</source>
        <translation>चाय का कप</translation>
    </message>
    <message>
        <source>Win Gem Flip&apos;s levels, and you&apos;ll find this one!</source>
        <translation>जेम फ़्लिप के लेवल जीतो, तो यह मिल जाएगा!</translation>
    </message>
    <message>
        <source>This one is hiding in Gem Flip&apos;s pictures!</source>
        <translation>यह जेम फ़्लिप के चित्रों में छिपा है!</translation>
    </message>
    <message>
        <source>The blue crystal</source>
        <translation>नीला क्रिस्टल</translation>
    </message>
    <message>
        <source>The golden crown</source>
        <translation>सुनहरा मुकुट</translation>
    </message>
    <message>
        <source>The bus</source>
        <translation>बस</translation>
    </message>
    <message>
        <source>The robot</source>
        <translation>रोबोट</translation>
    </message>
    <message>
        <source>The mushroom</source>
        <translation>मशरूम</translation>
    </message>
    <message>
        <source>The lantern</source>
        <translation>कंदील</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>रेलगाड़ी</translation>
    </message>
    <message>
        <source>The sun</source>
        <translation>सूरज</translation>
    </message>
    <message>
        <source>The rocket</source>
        <translation>रॉकेट</translation>
    </message>
    <message>
        <source>The duck</source>
        <translation>बत्तख</translation>
    </message>
    <message>
        <source>The rainbow</source>
        <translation>इंद्रधनुष</translation>
    </message>
    <message>
        <source>The owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>The watermelon</source>
        <translation>तरबूज़</translation>
    </message>
    <message>
        <source>The elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>The fort</source>
        <translation>किला</translation>
    </message>
    <message>
        <source>The peacock</source>
        <translation>मोर</translation>
    </message>
    <message>
        <source>The great rangoli</source>
        <translation>बड़ी रंगोली</translation>
    </message>
</context>
<context>
    <name>GemFlipCard</name>
    <message>
        <source>Turn off all of today&apos;s crystals.</source>
        <translation>आज के सारे क्रिस्टल बुझाओ।</translation>
    </message>
    <message>
        <source>Gem Flip</source>
        <translation>जेम फ़्लिप</translation>
    </message>
    <message>
        <source>Think ahead and turn off every crystal.</source>
        <translation>आगे की सोचो और हर क्रिस्टल बुझाओ।</translation>
    </message>
    <message>
        <source>One makes a board, and the other turns it off.</source>
        <translation>एक-दूसरे के लिए पहेली बनाओ, और उसे बुझाओ।</translation>
    </message>
</context>
<context>
    <name>GemFlipDuoPage</name>
    <message>
        <source>Press tiles to light a puzzle for your friend.</source>
        <translation>टाइलें दबाकर अपने दोस्त के लिए पहेली बनाओ।</translation>
    </message>
    <message>
        <source>A friend made this board. Can you turn it all off?</source>
        <translation>यह बोर्ड दोस्त ने बनाया है। इसके सारे क्रिस्टल बुझाकर दिखाओ!</translation>
    </message>
</context>
<context>
    <name>GoOn</name>
    <message>
        <source>Tap here to go on.</source>
        <translation>आगे बढ़ने के लिए यहाँ दबाओ।</translation>
    </message>
</context>
<context>
    <name>GoalCatalog</name>
    <message>
        <source>Match crystals to fill the bar.</source>
        <translation>क्रिस्टल मिलाओ और पट्टी को पूरा भरो।</translation>
    </message>
    <message>
        <source>Collect the crystals that you see above the bar.</source>
        <translation>पट्टी के ऊपर जो क्रिस्टल दिख रहे हैं, उन्हें इकट्ठा करो।</translation>
    </message>
    <message>
        <source>Make line crystals</source>
        <translation>लाइन क्रिस्टल बनाओ</translation>
    </message>
    <message>
        <source>Match four in a line, to make a line crystal.</source>
        <translation>एक कतार में चार मिलाओ, तो लाइन क्रिस्टल बनेगा।</translation>
    </message>
    <message>
        <source>Make nova crystals</source>
        <translation>नोवा क्रिस्टल बनाओ</translation>
    </message>
    <message>
        <source>Match round a corner, to make a nova crystal.</source>
        <translation>कोने पर मुड़ी कतार मिलाओ, तो नोवा क्रिस्टल बनेगा।</translation>
    </message>
    <message>
        <source>Make a rainbow crystal</source>
        <translation>इंद्रधनुष क्रिस्टल बनाओ</translation>
    </message>
    <message>
        <source>Match five in a line, to make a rainbow crystal.</source>
        <translation>एक कतार में पाँच मिलाओ, तो इंद्रधनुष क्रिस्टल बनेगा।</translation>
    </message>
    <message>
        <source>Join special crystals</source>
        <translation>खास क्रिस्टल जोड़ो</translation>
    </message>
    <message>
        <source>Bring two special crystals together, and swap them.</source>
        <translation>दो खास क्रिस्टल पास लाओ, और उनकी जगह बदलो।</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>बर्फ़</translation>
    </message>
    <message>
        <source>Melt all the frost.</source>
        <translation>सारी बर्फ़ पिघलाओ।</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>बेलें</translation>
    </message>
    <message>
        <source>Free the crystals from the vines.</source>
        <translation>सारे क्रिस्टल बेलों से छुड़ाओ।</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>पत्थर</translation>
    </message>
    <message>
        <source>Break all the stones.</source>
        <translation>सारे पत्थर तोड़ो।</translation>
    </message>
    <message>
        <source>Heart shards</source>
        <translation>दिल के टुकड़े</translation>
    </message>
    <message>
        <source>Bring the heart shards down to the arrows.</source>
        <translation>दिल के टुकड़ों को नीचे तीरों तक लाओ।</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>परछाइयाँ</translation>
    </message>
    <message>
        <source>Light up all the shadows.</source>
        <translation>सारी परछाइयाँ दूर करो।</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>The garden has grown!</source>
        <translation>बगीचा खिल गया!</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>Back to the story</source>
        <translation>कहानी पर लौटो</translation>
    </message>
</context>
<context>
    <name>GoalPanel</name>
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
        <source>Take your time.</source>
        <translation>आराम से खेलो।</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>चलाओ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रहने दें</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Collect crystals: %1 / %2</source>
        <translation>क्रिस्टल जमा करो: %1 / %2</translation>
    </message>
</context>
<context>
    <name>Goodbye</name>
    <message>
        <source>Your games are saved. Come and play again tomorrow. Bye-bye!</source>
        <translation>तुम्हारे खेल सेव हैं। कल फिर खेलने आना। फिर मिलेंगे!</translation>
    </message>
    <message>
        <source>That is all for today!</source>
        <translation>आज के लिए बस इतना ही!</translation>
    </message>
    <message>
        <source>Someone else&apos;s turn</source>
        <translation>किसी और की बारी</translation>
    </message>
    <message>
        <source>Grown-ups: add time</source>
        <translation>बड़ों के लिए: समय बढ़ाएँ</translation>
    </message>
</context>
<context>
    <name>Grounds</name>
    <message>
        <source>Mitthu</source>
        <translation>मिट्ठू</translation>
    </message>
    <message>
        <source>Put it wherever you like.</source>
        <translation>इसे जहाँ चाहो, वहाँ रखो।</translation>
    </message>
    <message>
        <source>Tap it, and see what it does!</source>
        <translation>इसे दबाओ, और देखो क्या होता है!</translation>
    </message>
    <message>
        <source>You can move things whenever you like.</source>
        <translation>जब मन करे, चीज़ों की जगह बदलो।</translation>
    </message>
</context>
<context>
    <name>GroupChoice</name>
    <message>
        <source>Players with no class</source>
        <translation>बिना कक्षा वाले खिलाड़ी</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>कक्षा: %1</translation>
    </message>
    <message>
        <source>Choose a class</source>
        <translation>कौन-सी कक्षा?</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Surge: make or set off a special crystal, and the new crystals often match by themselves!</source>
        <translation>लहर: अपनी चाल से खास क्रिस्टल बनाओ या चलाओ, तो गिरने वाले क्रिस्टल अक्सर अपने आप कतार बना लेते हैं!</translation>
    </message>
    <message>
        <source>Choose a booster</source>
        <translation>बूस्टर चुनो</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>रोको</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>नक्शा</translation>
    </message>
    <message>
        <source>Swap two neighbors to line up three crystals of a kind.</source>
        <translation>पास-पास के दो क्रिस्टलों की जगह बदलो, ताकि एक जैसे तीन कतार में आ जाएँ।</translation>
    </message>
    <message>
        <source>Reach the goal before your moves run out.</source>
        <translation>चालें खत्म होने से पहले लक्ष्य पूरा करो।</translation>
    </message>
    <message>
        <source>Four or five in a line, or in an L shape, make a special crystal. Match it to set it off.</source>
        <translation>चार-पाँच की कतार से, या कोने पर मुड़ी कतार से, खास क्रिस्टल बनता है। उसे मिलाओ तो धमाका होता है।</translation>
    </message>
    <message>
        <source>Boosters help when you are stuck. Choose one, then tap a crystal.</source>
        <translation>अटक जाओ तो बूस्टर चुनो, फिर कोई क्रिस्टल दबाओ।</translation>
    </message>
</context>
<context>
    <name>Gulper</name>
    <message>
        <source>Box: %1</source>
        <translation>डिब्बा: %1</translation>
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
        <source>Back to the story</source>
        <translation>कहानी पर लौटो</translation>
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
    <name>HelpButton</name>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>करके दिखाओ</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>कीबोर्ड के बटन</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>तस्वीरें</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>तीर</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>इधर-उधर जाओ</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>चुनो</translation>
    </message>
    <message>
        <source>Next button</source>
        <translation>अगला बटन</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>वापस जाओ</translation>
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
        <source>Tap here to start!</source>
        <translation>शुरू करने के लिए यहाँ दबाओ!</translation>
    </message>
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
        <translation>वृत्त, वर्ग और त्रिभुज पहचानो।</translation>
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
        <translation>छोटा-बड़ा</translation>
    </message>
    <message>
        <source>Start Level %1 →</source>
        <translation>लेवल %1 शुरू करो →</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>सारे लेवल</translation>
    </message>
    <message>
        <source>Learning path</source>
        <translation>सीखने की राह</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Well done!</source>
        <translation>शाबाश, बहुत बढ़िया!</translation>
    </message>
    <message>
        <source>That was very good!</source>
        <translation>वाह, बहुत खूब!</translation>
    </message>
    <message>
        <source>Wow, how clever!</source>
        <translation>वाह, क्या दिमाग लगाया है!</translation>
    </message>
    <message>
        <source>Yes, you did it!</source>
        <translation>हाँ, तुमने कर दिखाया!</translation>
    </message>
    <message>
        <source>That was good thinking!</source>
        <translation>तुमने बहुत अच्छा सोचा!</translation>
    </message>
    <message>
        <source>Hooray, that is right!</source>
        <translation>अरे वाह, मज़ा आ गया!</translation>
    </message>
    <message>
        <source>You are doing so well!</source>
        <translation>तुमने तो कमाल कर दिया!</translation>
    </message>
    <message>
        <source>Wonderful, keep going!</source>
        <translation>बहुत खूब, ऐसे ही खेलो!</translation>
    </message>
    <message>
        <source>Never mind. Let&apos;s try once more!</source>
        <translation>कोई बात नहीं। चलो, एक बार और खेलें!</translation>
    </message>
    <message>
        <source>That was a good try. You can do it!</source>
        <translation>अच्छी कोशिश थी। तुमसे ज़रूर होगा!</translation>
    </message>
    <message>
        <source>You won a star!</source>
        <translation>तुमने एक सितारा जीता!</translation>
    </message>
    <message>
        <source>You won two stars!</source>
        <translation>तुमने दो सितारे जीते!</translation>
    </message>
    <message>
        <source>You won all three stars!</source>
        <translation>तुमने तीनों सितारे जीत लिए!</translation>
    </message>
    <message>
        <source>Hello! I am Mitthu. Come and play!</source>
        <translation>नमस्ते! मेरा नाम मिट्ठू है। आओ, साथ में खेलें!</translation>
    </message>
</context>
<context>
    <name>HostLayer</name>
    <message>
        <source>Need some help? Tap me!</source>
        <translation>मदद चाहिए? मुझे छूकर देखो!</translation>
    </message>
</context>
<context>
    <name>HubBar</name>
    <message>
        <source>Change player: %1</source>
        <translation>खिलाड़ी बदलो: %1</translation>
    </message>
    <message>
        <source>Welcome to the fair! Pick a stall and play.</source>
        <translation>मेले में तुम्हारा स्वागत है! कोई खेल चुनो और खेलो।</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
</context>
<context>
    <name>HubButtons</name>
    <message>
        <source>My fair</source>
        <translation>मेरा मेला</translation>
    </message>
    <message>
        <source>Today&apos;s Mela</source>
        <translation>आज का मेला</translation>
    </message>
    <message>
        <source>You have won tickets! Tap here to build your own fair.</source>
        <translation>तुम्हें टिकट मिले हैं! अपना मेला सजाने के लिए यहाँ दबाओ।</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>साथ खेलो</translation>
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
        <source>BLOOMS</source>
        <translation>फूल</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>सुकून</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>मिशन</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>कोड: %1</translation>
    </message>
</context>
<context>
    <name>IdeaCatalog</name>
    <message>
        <source>This board has a new shape. Make three in a line, just as before!</source>
        <translation>इस बोर्ड का आकार नया है। पहले की तरह तीन को कतार में लाओ!</translation>
    </message>
    <message>
        <source>Make a match on the frost, and it melts!</source>
        <translation>बर्फ़ के ऊपर क्रिस्टल मिलाओ, बर्फ़ पिघल जाएगी!</translation>
    </message>
    <message>
        <source>This frost is thick. Match on it twice!</source>
        <translation>यह बर्फ़ मोटी है। इसके ऊपर दो बार क्रिस्टल मिलाओ!</translation>
    </message>
    <message>
        <source>Swap two special crystals, for a really big blast!</source>
        <translation>दो खास क्रिस्टल की जगह बदलो, बहुत बड़ा धमाका होगा!</translation>
    </message>
    <message>
        <source>A vine holds this crystal. Match it, to set it free!</source>
        <translation>इस क्रिस्टल को बेल ने पकड़ रखा है। इसे मिलाओ और छुड़ाओ!</translation>
    </message>
    <message>
        <source>Swap the rainbow with a crystal, to clear all of that color!</source>
        <translation>इंद्रधनुष को किसी क्रिस्टल से बदलो, उस रंग के सारे क्रिस्टल हट जाएँगे!</translation>
    </message>
    <message>
        <source>Match under the heart shard, to bring it down!</source>
        <translation>दिल के टुकड़े के नीचे क्रिस्टल मिलाओ, वह नीचे आ जाएगा!</translation>
    </message>
    <message>
        <source>Make a match beside a stone, and it breaks!</source>
        <translation>पत्थर के पास क्रिस्टल मिलाओ, पत्थर टूट जाएगा!</translation>
    </message>
    <message>
        <source>Match beside the shadow, or it will spread!</source>
        <translation>परछाईं के पास क्रिस्टल मिलाओ, नहीं तो वह फैल जाएगी!</translation>
    </message>
</context>
<context>
    <name>IsThisYou</name>
    <message>
        <source>If it is, tap the green button.</source>
        <translation>अगर हाँ, तो हरा बटन दबाओ।</translation>
    </message>
    <message>
        <source>Is this you?</source>
        <translation>क्या यह तुम हो?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
</context>
<context>
    <name>Jar</name>
    <message>
        <source>Jewels in the jar: %1 of %2</source>
        <translation>जार में रत्न: %2 में से %1</translation>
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
    <name>JewelSorter</name>
    <message>
        <source>Color</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>color</source>
        <translation>रंग</translation>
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
        <source>Shape</source>
        <translation>आकृति</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>आकृति</translation>
    </message>
    <message>
        <source>CIRCLE</source>
        <translation>वृत्त</translation>
    </message>
    <message>
        <source>SQUARE</source>
        <translation>वर्ग</translation>
    </message>
    <message>
        <source>TRIANGLE</source>
        <translation>त्रिभुज</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>छोटा-बड़ा</translation>
    </message>
    <message>
        <source>size</source>
        <translation>छोटे-बड़े</translation>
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
        <source>Counting</source>
        <translation>गिनती</translation>
    </message>
    <message>
        <source>number of stars</source>
        <translation>सितारों की गिनती</translation>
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
        <source>Pattern</source>
        <translation>डिज़ाइन</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>डिज़ाइन</translation>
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
        <source>Shine</source>
        <translation>चमक</translation>
    </message>
    <message>
        <source>shine</source>
        <translation>चमक</translation>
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
        <source>Direction</source>
        <translation>दिशा</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>दिशा</translation>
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
        <source>Material</source>
        <translation>किससे बना</translation>
    </message>
    <message>
        <source>material</source>
        <translation>काँच, धातु और लकड़ी</translation>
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
        <source>Warm or cool</source>
        <translation>गरम-ठंडा रंग</translation>
    </message>
    <message>
        <source>warmth of color</source>
        <translation>गरम-ठंडे रंग</translation>
    </message>
    <message>
        <source>WARM</source>
        <translation>गरम रंग</translation>
    </message>
    <message>
        <source>COOL</source>
        <translation>ठंडा रंग</translation>
    </message>
    <message>
        <source>NEUTRAL</source>
        <translation>सादा रंग</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>किनारा</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>किनारे</translation>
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
        <source>Sound</source>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>QUIET</source>
        <translation>बिना आवाज़</translation>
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
        <source>Habitat</source>
        <translation>रहने की जगह</translation>
    </message>
    <message>
        <source>habitat</source>
        <translation>रहने की जगह</translation>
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
        <source>Texture</source>
        <translation>छूने में कैसा</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>छूने के एहसास</translation>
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
        <source>Order</source>
        <translation>कतार में जगह</translation>
    </message>
    <message>
        <source>place in line</source>
        <translation>कतार में जगह</translation>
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
        <source>Mood</source>
        <translation>चेहरे के भाव</translation>
    </message>
    <message>
        <source>mood</source>
        <translation>चेहरे के भाव</translation>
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
        <source>Light</source>
        <translation>रोशनी</translation>
    </message>
    <message>
        <source>light</source>
        <translation>रोशनी</translation>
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
        <source>Numerals</source>
        <translation>अंक पहचान</translation>
    </message>
    <message>
        <source>number</source>
        <translation>संख्या</translation>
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
        <source>Nature</source>
        <translation>कुदरत</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>किस्म</translation>
    </message>
    <message>
        <source>LEAF</source>
        <translation>पत्ती</translation>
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
        <source>Travel</source>
        <translation>सवारी</translation>
    </message>
    <message>
        <source>how they travel</source>
        <translation>सवारी</translation>
    </message>
    <message>
        <source>Sort by where they live.</source>
        <translation>कौन कहाँ रहता है, यह देखकर छाँटो।</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>जानवर</translation>
    </message>
    <message>
        <source>It is an animal.</source>
        <translation>यह एक जानवर है।</translation>
    </message>
    <message>
        <source>Fruits</source>
        <translation>फल</translation>
    </message>
    <message>
        <source>It is a fruit.</source>
        <translation>यह एक फल है।</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>वाहन</translation>
    </message>
    <message>
        <source>It is a vehicle.</source>
        <translation>यह एक वाहन है।</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>खाने की चीज़ें</translation>
    </message>
    <message>
        <source>We eat it.</source>
        <translation>इसे हम खाते हैं।</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>कपड़े</translation>
    </message>
    <message>
        <source>We wear it.</source>
        <translation>इसे हम पहनते हैं।</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>खिलौने</translation>
    </message>
    <message>
        <source>We play with it.</source>
        <translation>इससे हम खेलते हैं।</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>आसमान</translation>
    </message>
    <message>
        <source>We see it up in the sky.</source>
        <translation>इसे हम ऊपर आसमान में देखते हैं।</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>ज़मीन</translation>
    </message>
    <message>
        <source>Its place is on land.</source>
        <translation>इसकी जगह ज़मीन पर है।</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>पानी</translation>
    </message>
    <message>
        <source>Its place is in the water.</source>
        <translation>इसकी जगह पानी में है।</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>रसोई</translation>
    </message>
    <message>
        <source>We use it in the kitchen.</source>
        <translation>यह चीज़ रसोई में काम आती है।</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>बाथरूम</translation>
    </message>
    <message>
        <source>We use it in the bathroom.</source>
        <translation>यह चीज़ बाथरूम में काम आती है।</translation>
    </message>
    <message>
        <source>School</source>
        <translation>स्कूल</translation>
    </message>
    <message>
        <source>We use it at school.</source>
        <translation>यह चीज़ स्कूल में काम आती है।</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>सड़क</translation>
    </message>
    <message>
        <source>It goes on the road.</source>
        <translation>इसे सड़क पर चलाते हैं।</translation>
    </message>
    <message>
        <source>It goes through the water.</source>
        <translation>इसे पानी में चलाते हैं।</translation>
    </message>
    <message>
        <source>It goes through the sky.</source>
        <translation>इसे आसमान में उड़ाते हैं।</translation>
    </message>
    <message>
        <source>Vegetables</source>
        <translation>सब्ज़ियाँ</translation>
    </message>
    <message>
        <source>It is a vegetable.</source>
        <translation>यह एक सब्ज़ी है।</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>मिठाइयाँ</translation>
    </message>
    <message>
        <source>It is a sweet made with sugar.</source>
        <translation>यह चीनी से बनी मीठी चीज़ है।</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>दोनों नहीं</translation>
    </message>
    <message>
        <source>It is not a fruit or a vegetable.</source>
        <translation>यह न फल है, न सब्ज़ी।</translation>
    </message>
    <message>
        <source>With people</source>
        <translation>लोगों के साथ</translation>
    </message>
    <message>
        <source>People keep it and care for it.</source>
        <translation>इसे लोग पालते हैं।</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>जंगल</translation>
    </message>
    <message>
        <source>It is a wild animal of the jungle.</source>
        <translation>इसका घर जंगल में है।</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>समुद्र</translation>
    </message>
    <message>
        <source>It lives in the sea.</source>
        <translation>इसका घर समुद्र में है।</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>गर्मी</translation>
    </message>
    <message>
        <source>We like it on a hot day.</source>
        <translation>यह चीज़ हमें गर्मी में अच्छी लगती है।</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>बारिश</translation>
    </message>
    <message>
        <source>We see it on a rainy day.</source>
        <translation>इसे हम बारिश के दिनों में देखते हैं।</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>सर्दी</translation>
    </message>
    <message>
        <source>We see it when it is cold.</source>
        <translation>इसे हम ठंड के दिनों में देखते हैं।</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>सिर</translation>
    </message>
    <message>
        <source>We wear it on the head.</source>
        <translation>इसे सिर पर पहनते हैं।</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>पैर</translation>
    </message>
    <message>
        <source>We wear it on the foot.</source>
        <translation>इसे पैर में पहनते हैं।</translation>
    </message>
    <message>
        <source>It is not for the head or the feet.</source>
        <translation>इसे न सिर पर पहनते हैं, न पैर में।</translation>
    </message>
    <message>
        <source>It gives us light.</source>
        <translation>इससे रोशनी मिलती है।</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>संगीत</translation>
    </message>
    <message>
        <source>We play music on it.</source>
        <translation>इसे हम बजाते हैं।</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>लिखना</translation>
    </message>
    <message>
        <source>We use it to write and draw.</source>
        <translation>यह लिखने और चित्र बनाने की चीज़ है।</translation>
    </message>
    <message>
        <source>No legs</source>
        <translation>बिना पैर</translation>
    </message>
    <message>
        <source>It has no legs.</source>
        <translation>इसके पैर नहीं होते।</translation>
    </message>
    <message>
        <source>Two legs</source>
        <translation>दो पैर</translation>
    </message>
    <message>
        <source>It has two legs.</source>
        <translation>इसके दो पैर होते हैं।</translation>
    </message>
    <message>
        <source>Four legs</source>
        <translation>चार पैर</translation>
    </message>
    <message>
        <source>It has four legs.</source>
        <translation>इसके चार पैर होते हैं।</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>पक्षी</translation>
    </message>
    <message>
        <source>It is a bird, with feathers and a beak.</source>
        <translation>यह पक्षी है, इसके पंख और चोंच हैं।</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>कीड़े</translation>
    </message>
    <message>
        <source>It is an insect, with six legs.</source>
        <translation>यह छह पैरों वाला कीड़ा है।</translation>
    </message>
    <message>
        <source>It is not a bird or an insect.</source>
        <translation>यह न पक्षी है, न कीड़ा।</translation>
    </message>
    <message>
        <source>Living things</source>
        <translation>सजीव चीज़ें</translation>
    </message>
    <message>
        <source>It is alive, and it grows.</source>
        <translation>इसमें जान है।</translation>
    </message>
    <message>
        <source>Not living</source>
        <translation>निर्जीव चीज़ें</translation>
    </message>
    <message>
        <source>It is not alive, and it does not grow.</source>
        <translation>इसमें जान नहीं है।</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>बिजली</translation>
    </message>
    <message>
        <source>It needs electricity.</source>
        <translation>इसे बिजली चाहिए।</translation>
    </message>
    <message>
        <source>No electricity</source>
        <translation>बिना बिजली</translation>
    </message>
    <message>
        <source>It does not need electricity.</source>
        <translation>इसे बिजली नहीं चाहिए।</translation>
    </message>
    <message>
        <source>Under the ground</source>
        <translation>ज़मीन के नीचे</translation>
    </message>
    <message>
        <source>It grows under the ground.</source>
        <translation>इसे ज़मीन खोदकर निकालते हैं।</translation>
    </message>
    <message>
        <source>On a tree</source>
        <translation>पेड़ पर</translation>
    </message>
    <message>
        <source>It grows on a tree.</source>
        <translation>इसे पेड़ से तोड़ते हैं।</translation>
    </message>
    <message>
        <source>Round things</source>
        <translation>गोल चीज़ें</translation>
    </message>
    <message>
        <source>It is round, but it is not food.</source>
        <translation>यह गोल है, पर खाने की चीज़ नहीं है।</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>दोनों</translation>
    </message>
    <message>
        <source>It is round, and it is food too.</source>
        <translation>यह गोल भी है और खाने की चीज़ भी।</translation>
    </message>
    <message>
        <source>It is food, but it is not round.</source>
        <translation>यह खाने की चीज़ है, पर गोल नहीं है।</translation>
    </message>
    <message>
        <source>In the water</source>
        <translation>पानी में</translation>
    </message>
    <message>
        <source>It is in the water, but it is not a vehicle.</source>
        <translation>इसकी जगह पानी में है, पर यह वाहन नहीं है।</translation>
    </message>
    <message>
        <source>It is a vehicle, and it goes in the water.</source>
        <translation>यह वाहन भी है और पानी में भी चलता है।</translation>
    </message>
    <message>
        <source>It is a vehicle, but not for the water.</source>
        <translation>यह वाहन है, पर पानी में नहीं चलता।</translation>
    </message>
    <message>
        <source>Things that fly</source>
        <translation>उड़ने वाले</translation>
    </message>
    <message>
        <source>It flies, but it is not alive.</source>
        <translation>इसे उड़ाते हैं, पर इसमें जान नहीं है।</translation>
    </message>
    <message>
        <source>It flies, and it is alive too.</source>
        <translation>इसमें जान भी है और इसे उड़ना भी आता है।</translation>
    </message>
    <message>
        <source>It is alive, but it cannot fly.</source>
        <translation>इसमें जान है, पर इसे उड़ना नहीं आता।</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>वृत्त</translation>
    </message>
    <message>
        <source>It is round like a circle.</source>
        <translation>इसका आकार वृत्त जैसा गोल है।</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>त्रिभुज</translation>
    </message>
    <message>
        <source>It has three corners, like a triangle.</source>
        <translation>त्रिभुज की तरह इसके तीन कोने हैं।</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>आयत</translation>
    </message>
    <message>
        <source>It has four corners, like a rectangle.</source>
        <translation>आयत की तरह इसके चार कोने हैं।</translation>
    </message>
    <message>
        <source>Ball shape</source>
        <translation>गेंद का आकार</translation>
    </message>
    <message>
        <source>It is round all over, like a ball.</source>
        <translation>यह गेंद की तरह हर तरफ़ से गोल है।</translation>
    </message>
    <message>
        <source>Box shape</source>
        <translation>बक्से का आकार</translation>
    </message>
    <message>
        <source>It has flat sides, like a box.</source>
        <translation>यह बक्से की तरह हर तरफ़ से सपाट है।</translation>
    </message>
    <message>
        <source>Drum shape</source>
        <translation>ढोल का आकार</translation>
    </message>
    <message>
        <source>It has two round ends, like a drum.</source>
        <translation>ढोल की तरह इसके दोनों सिरे गोल हैं।</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>पैटर्न</translation>
    </message>
    <message>
        <source>What comes next in the pattern?</source>
        <translation>इस पैटर्न में आगे क्या आएगा?</translation>
    </message>
    <message>
        <source>Look at the %1.</source>
        <translation>यह है %1।</translation>
    </message>
    <message>
        <source>This box is for: %1</source>
        <translation>इस डिब्बे का नाम है: %1</translation>
    </message>
    <message>
        <source>Look at what is in each box. Which are like this one?</source>
        <translation>हर डिब्बे की चीज़ें देखो। कौन-सी इसके जैसी हैं?</translation>
    </message>
    <message>
        <source>Look at both things that each box wants.</source>
        <translation>हर डिब्बे को दो बातें चाहिए। दोनों देखो।</translation>
    </message>
    <message>
        <source>The odd one</source>
        <translation>सबसे अलग</translation>
    </message>
    <message>
        <source>Two more here are like it.</source>
        <translation>इसके जैसी दो चीज़ें और हैं।</translation>
    </message>
    <message>
        <source>Find the part that comes again and again.</source>
        <translation>वह हिस्सा ढूँढो जो बार-बार आता है।</translation>
    </message>
    <message>
        <source>Fewer than %1</source>
        <translation>%1 से कम</translation>
    </message>
    <message>
        <source>Just %1</source>
        <translation>पूरे %1</translation>
    </message>
    <message>
        <source>More than %1</source>
        <translation>%1 से ज़्यादा</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>सबसे छोटी</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>बीच वाली</translation>
    </message>
    <message>
        <source>Biggest</source>
        <translation>सबसे बड़ी</translation>
    </message>
    <message>
        <source>Let&apos;s count them.</source>
        <translation>चलो, गिनते हैं।</translation>
    </message>
    <message>
        <source>Let&apos;s count the ones that are left.</source>
        <translation>चलो, जो बचे हैं उन्हें गिनें।</translation>
    </message>
    <message>
        <source>Let&apos;s count the empty places.</source>
        <translation>चलो, खाली जगहें गिनें।</translation>
    </message>
    <message>
        <source>Let&apos;s count on.</source>
        <translation>चलो, आगे गिनें।</translation>
    </message>
    <message>
        <source>Let&apos;s count back.</source>
        <translation>चलो, उलटा गिनें।</translation>
    </message>
    <message>
        <source>Let&apos;s count plate by plate.</source>
        <translation>चलो, एक-एक थाली करके गिनें।</translation>
    </message>
    <message>
        <source>Let&apos;s add up the money.</source>
        <translation>चलो, पैसे जोड़ें।</translation>
    </message>
    <message>
        <source>Let&apos;s count the blocks under the pencil.</source>
        <translation>चलो, पेंसिल के नीचे वाले ब्लॉक गिनें।</translation>
    </message>
    <message>
        <source>Each bundle has ten sticks.</source>
        <translation>हर बंडल में दस तीलियाँ हैं।</translation>
    </message>
    <message>
        <source>A big bundle has a hundred sticks.</source>
        <translation>बड़े बंडल में सौ तीलियाँ हैं।</translation>
    </message>
    <message>
        <source>The short hand tells the hour.</source>
        <translation>छोटी सुई घंटा बताती है।</translation>
    </message>
    <message>
        <source>The long hand is on six, so it is half past.</source>
        <translation>बड़ी सुई छह पर है, तो आधा घंटा और हो गया।</translation>
    </message>
    <message>
        <source>Big bundles: %1, bundles: %2, sticks: %3</source>
        <translation>बड़े बंडल: %1, बंडल: %2, तीलियाँ: %3</translation>
    </message>
    <message>
        <source>%1, crossed out: %2</source>
        <translation>%1, कटे हुए: %2</translation>
    </message>
    <message>
        <source>Short hand: %1, long hand: %2</source>
        <translation>छोटी सुई: %1, बड़ी सुई: %2</translation>
    </message>
    <message>
        <source>A pencil from block %1 to block %2</source>
        <translation>ब्लॉक %1 से ब्लॉक %2 तक एक पेंसिल</translation>
    </message>
    <message>
        <source>Look closely at how this letter is made.</source>
        <translation>ध्यान से देखो, यह अक्षर कैसे बना है।</translation>
    </message>
    <message>
        <source>See how it begins.</source>
        <translation>देखो, इसके शुरू में क्या है।</translation>
    </message>
    <message>
        <source>See how it ends.</source>
        <translation>देखो, इसके आखिर में क्या है।</translation>
    </message>
    <message>
        <source>See what goes in the gap.</source>
        <translation>देखो, खाली जगह में क्या आता है।</translation>
    </message>
    <message>
        <source>These two end with the same sound.</source>
        <translation>इन दोनों के आखिर की आवाज़ एक जैसी है।</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>गाय</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>बकरी</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>कुत्ता</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>buffalo</source>
        <translation>भैंस</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>भेड़</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>ऊँट</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>बाघ</translation>
    </message>
    <message>
        <source>leopard</source>
        <translation>तेंदुआ</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>ज़ेबरा</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>जिराफ़</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>हिरन</translation>
    </message>
    <message>
        <source>rhino</source>
        <translation>गैंडा</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>साँप</translation>
    </message>
    <message>
        <source>earthworm</source>
        <translation>केंचुआ</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>तोता</translation>
    </message>
    <message>
        <source>crow</source>
        <translation>कौआ</translation>
    </message>
    <message>
        <source>sparrow</source>
        <translation>गौरैया</translation>
    </message>
    <message>
        <source>eagle</source>
        <translation>चील</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>peacock</source>
        <translation>मोर</translation>
    </message>
    <message>
        <source>rooster</source>
        <translation>मुर्गा</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>तितली</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>मधुमक्खी</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>चींटी</translation>
    </message>
    <message>
        <source>ladybug</source>
        <translation>लेडीबग</translation>
    </message>
    <message>
        <source>mosquito</source>
        <translation>मच्छर</translation>
    </message>
    <message>
        <source>housefly</source>
        <translation>मक्खी</translation>
    </message>
    <message>
        <source>grasshopper</source>
        <translation>टिड्डा</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>मछली</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>व्हेल</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>डॉल्फ़िन</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>शार्क</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>ऑक्टोपस</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>जेलीफ़िश</translation>
    </message>
    <message>
        <source>starfish</source>
        <translation>तारा मछली</translation>
    </message>
    <message>
        <source>child</source>
        <translation>बच्चा</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>पेड़</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>कैक्टस</translation>
    </message>
    <message>
        <source>house</source>
        <translation>घर</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>बादल</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>चाँद</translation>
    </message>
    <message>
        <source>star</source>
        <translation>तारा</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>इंद्रधनुष</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>बर्फ़ का पुतला</translation>
    </message>
    <message>
        <source>mango</source>
        <translation>आम</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>केला</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>सेब</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>अंगूर का गुच्छा</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>संतरा</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>तरबूज़</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>अनानास</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>नाशपाती</translation>
    </message>
    <message>
        <source>coconut</source>
        <translation>नारियल</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>गाजर</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>आलू</translation>
    </message>
    <message>
        <source>onion</source>
        <translation>प्याज़</translation>
    </message>
    <message>
        <source>eggplant</source>
        <translation>बैंगन</translation>
    </message>
    <message>
        <source>okra</source>
        <translation>भिंडी</translation>
    </message>
    <message>
        <source>cauliflower</source>
        <translation>फूलगोभी</translation>
    </message>
    <message>
        <source>radish</source>
        <translation>मूली</translation>
    </message>
    <message>
        <source>ginger</source>
        <translation>अदरक</translation>
    </message>
    <message>
        <source>tamarind</source>
        <translation>इमली</translation>
    </message>
    <message>
        <source>It is smaller than the other two.</source>
        <translation>यह बाकी दोनों से छोटी है।</translation>
    </message>
    <message>
        <source>It comes between the other two.</source>
        <translation>यह बाकी दोनों के बीच में आती है।</translation>
    </message>
    <message>
        <source>It is bigger than the other two.</source>
        <translation>यह बाकी दोनों से बड़ी है।</translation>
    </message>
    <message>
        <source>almond</source>
        <translation>बादाम</translation>
    </message>
    <message>
        <source>beetroot</source>
        <translation>चुकंदर</translation>
    </message>
    <message>
        <source>peanut</source>
        <translation>मूँगफली</translation>
    </message>
    <message>
        <source>laddoo</source>
        <translation>लड्डू</translation>
    </message>
    <message>
        <source>jalebi</source>
        <translation>जलेबी</translation>
    </message>
    <message>
        <source>kulfi</source>
        <translation>कुल्फ़ी</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>चॉकलेट</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>लॉलीपॉप</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>आइसक्रीम</translation>
    </message>
    <message>
        <source>biscuit</source>
        <translation>बिस्कुट</translation>
    </message>
    <message>
        <source>samosa</source>
        <translation>समोसा</translation>
    </message>
    <message>
        <source>roti</source>
        <translation>रोटी</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>सैंडविच</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>बस</translation>
    </message>
    <message>
        <source>car</source>
        <translation>कार</translation>
    </message>
    <message>
        <source>auto rickshaw</source>
        <translation>ऑटो रिक्शा</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>साइकिल</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>स्कूटर</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>ट्रक</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>ट्रैक्टर</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>नाव</translation>
    </message>
    <message>
        <source>sailboat</source>
        <translation>पाल वाली नाव</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>पानी का जहाज़</translation>
    </message>
    <message>
        <source>motorboat</source>
        <translation>मोटर बोट</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>पनडुब्बी</translation>
    </message>
    <message>
        <source>airplane</source>
        <translation>हवाई जहाज़</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>हेलीकॉप्टर</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>रॉकेट</translation>
    </message>
    <message>
        <source>hot-air balloon</source>
        <translation>गरम हवा का गुब्बारा</translation>
    </message>
    <message>
        <source>parachute</source>
        <translation>पैराशूट</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>टी-शर्ट</translation>
    </message>
    <message>
        <source>frock</source>
        <translation>फ़्रॉक</translation>
    </message>
    <message>
        <source>kurta</source>
        <translation>कुर्ता</translation>
    </message>
    <message>
        <source>sari</source>
        <translation>साड़ी</translation>
    </message>
    <message>
        <source>pants</source>
        <translation>पैंट</translation>
    </message>
    <message>
        <source>sweater</source>
        <translation>स्वेटर</translation>
    </message>
    <message>
        <source>raincoat</source>
        <translation>रेनकोट</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>मफ़लर</translation>
    </message>
    <message>
        <source>glove</source>
        <translation>दस्ताना</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>टोपी</translation>
    </message>
    <message>
        <source>woolen cap</source>
        <translation>ऊनी टोपी</translation>
    </message>
    <message>
        <source>sun hat</source>
        <translation>हैट</translation>
    </message>
    <message>
        <source>party hat</source>
        <translation>जन्मदिन की टोपी</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>हेलमेट</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>मुकुट</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>जूता</translation>
    </message>
    <message>
        <source>sock</source>
        <translation>मोज़ा</translation>
    </message>
    <message>
        <source>slipper</source>
        <translation>चप्पल</translation>
    </message>
    <message>
        <source>sandal</source>
        <translation>सैंडल</translation>
    </message>
    <message>
        <source>rain boot</source>
        <translation>बारिश का जूता</translation>
    </message>
    <message>
        <source>roller skate</source>
        <translation>पहियों वाला जूता</translation>
    </message>
    <message>
        <source>bangle</source>
        <translation>चूड़ी</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>अँगूठी</translation>
    </message>
    <message>
        <source>sunglasses</source>
        <translation>धूप का चश्मा</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>पतंग</translation>
    </message>
    <message>
        <source>teddy bear</source>
        <translation>टेडी बियर</translation>
    </message>
    <message>
        <source>football</source>
        <translation>फ़ुटबॉल</translation>
    </message>
    <message>
        <source>cricket bat</source>
        <translation>बल्ला</translation>
    </message>
    <message>
        <source>cricket ball</source>
        <translation>क्रिकेट की गेंद</translation>
    </message>
    <message>
        <source>spinning top</source>
        <translation>लट्टू</translation>
    </message>
    <message>
        <source>marble</source>
        <translation>कंचा</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>पासा</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>गुब्बारा</translation>
    </message>
    <message>
        <source>paper boat</source>
        <translation>कागज़ की नाव</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>रोबोट</translation>
    </message>
    <message>
        <source>dholak</source>
        <translation>ढोलक</translation>
    </message>
    <message>
        <source>tabla</source>
        <translation>तबला</translation>
    </message>
    <message>
        <source>harmonium</source>
        <translation>हारमोनियम</translation>
    </message>
    <message>
        <source>flute</source>
        <translation>बाँसुरी</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>गिटार</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>तुरही</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>वायलिन</translation>
    </message>
    <message>
        <source>pressure cooker</source>
        <translation>कुकर</translation>
    </message>
    <message>
        <source>rolling pin</source>
        <translation>बेलन</translation>
    </message>
    <message>
        <source>kadhai</source>
        <translation>कड़ाही</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>चम्मच</translation>
    </message>
    <message>
        <source>knife</source>
        <translation>चाकू</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>केतली</translation>
    </message>
    <message>
        <source>gas cylinder</source>
        <translation>गैस सिलेंडर</translation>
    </message>
    <message>
        <source>fridge</source>
        <translation>फ़्रिज</translation>
    </message>
    <message>
        <source>matka</source>
        <translation>मटका</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>साबुन</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>टूथब्रश</translation>
    </message>
    <message>
        <source>bucket</source>
        <translation>बाल्टी</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>तौलिया</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>टॉयलेट</translation>
    </message>
    <message>
        <source>bulb</source>
        <translation>बल्ब</translation>
    </message>
    <message>
        <source>tube light</source>
        <translation>ट्यूबलाइट</translation>
    </message>
    <message>
        <source>table lamp</source>
        <translation>टेबल लैंप</translation>
    </message>
    <message>
        <source>flashlight</source>
        <translation>टॉर्च</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>मोमबत्ती</translation>
    </message>
    <message>
        <source>diya</source>
        <translation>दीया</translation>
    </message>
    <message>
        <source>lantern</source>
        <translation>लालटेन</translation>
    </message>
    <message>
        <source>fan</source>
        <translation>पंखा</translation>
    </message>
    <message>
        <source>television</source>
        <translation>टीवी</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>फ़ोन</translation>
    </message>
    <message>
        <source>laptop</source>
        <translation>लैपटॉप</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>झाड़ू</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>कुर्सी</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>छाता</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>door</source>
        <translation>दरवाज़ा</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>पेंसिल</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>पेन</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>मोम का रंग</translation>
    </message>
    <message>
        <source>slate</source>
        <translation>स्लेट</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>कॉपी</translation>
    </message>
    <message>
        <source>school bag</source>
        <translation>बस्ता</translation>
    </message>
    <message>
        <source>ruler</source>
        <translation>स्केल</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>सिक्का</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>पहिया</translation>
    </message>
    <message>
        <source>set square</source>
        <translation>सेट स्क्वेयर</translation>
    </message>
    <message>
        <source>road sign</source>
        <translation>सड़क का बोर्ड</translation>
    </message>
    <message>
        <source>hanger</source>
        <translation>हैंगर</translation>
    </message>
    <message>
        <source>envelope</source>
        <translation>लिफ़ाफ़ा</translation>
    </message>
    <message>
        <source>wool</source>
        <translation>ऊन का गोला</translation>
    </message>
    <message>
        <source>gift</source>
        <translation>तोहफ़ा</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>ईंट</translation>
    </message>
    <message>
        <source>matchbox</source>
        <translation>माचिस</translation>
    </message>
    <message>
        <source>ice cube</source>
        <translation>बर्फ़ का टुकड़ा</translation>
    </message>
    <message>
        <source>suitcase</source>
        <translation>सूटकेस</translation>
    </message>
    <message>
        <source>battery</source>
        <translation>बैटरी</translation>
    </message>
    <message>
        <source>log</source>
        <translation>लकड़ी का लट्ठा</translation>
    </message>
    <message>
        <source>tin can</source>
        <translation>टिन</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>ड्रम</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>दिल</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>हीरा</translation>
    </message>
    <message>
        <source>Animal, fruit, vehicle</source>
        <translation>जानवर, फल, वाहन</translation>
    </message>
    <message>
        <source>Is it an animal, a fruit, or a vehicle?</source>
        <translation>यह जानवर है, फल है या वाहन?</translation>
    </message>
    <message>
        <source>Eat, wear, play</source>
        <translation>खाओ, पहनो, खेलो</translation>
    </message>
    <message>
        <source>Do we eat it, wear it, or play with it?</source>
        <translation>इसे खाते हैं, पहनते हैं या इससे खेलते हैं?</translation>
    </message>
    <message>
        <source>Sky, land, water</source>
        <translation>आसमान, ज़मीन, पानी</translation>
    </message>
    <message>
        <source>Where do we see it? In the sky, on land, or in the water?</source>
        <translation>इसे कहाँ देखते हैं? आसमान में, ज़मीन पर या पानी में?</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>बारी-बारी</translation>
    </message>
    <message>
        <source>On the move</source>
        <translation>चलो घूमने</translation>
    </message>
    <message>
        <source>Does it go on the road, in the water, or in the sky?</source>
        <translation>यह वाहन कहाँ चलता है? सड़क पर, पानी में या आसमान में?</translation>
    </message>
    <message>
        <source>Which is different?</source>
        <translation>कौन अलग है?</translation>
    </message>
    <message>
        <source>Three are alike. Put the odd one in the box.</source>
        <translation>तीन एक तरह के हैं। जो अलग है, उसे डिब्बे में डालो।</translation>
    </message>
    <message>
        <source>Home and school</source>
        <translation>घर और स्कूल</translation>
    </message>
    <message>
        <source>Where do we use it? In the kitchen, in the bathroom, or at school?</source>
        <translation>यह चीज़ कहाँ काम आती है? रसोई में, बाथरूम में या स्कूल में?</translation>
    </message>
    <message>
        <source>At the market</source>
        <translation>बाज़ार में</translation>
    </message>
    <message>
        <source>Is it a fruit, a vegetable, or a sweet?</source>
        <translation>यह फल है, सब्ज़ी है या मिठाई?</translation>
    </message>
    <message>
        <source>Animal homes</source>
        <translation>जानवरों के घर</translation>
    </message>
    <message>
        <source>Where does it live? With people, in the jungle, or in the sea?</source>
        <translation>इसका घर कहाँ है? लोगों के साथ, जंगल में या समुद्र में?</translation>
    </message>
    <message>
        <source>Two and one</source>
        <translation>दो और एक</translation>
    </message>
    <message>
        <source>How many legs?</source>
        <translation>कितने पैर?</translation>
    </message>
    <message>
        <source>How many legs does it have?</source>
        <translation>इसके कितने पैर हैं?</translation>
    </message>
    <message>
        <source>Summer, rain, winter</source>
        <translation>गर्मी, बारिश, सर्दी</translation>
    </message>
    <message>
        <source>Is it for summer, for the rain, or for winter?</source>
        <translation>यह किस मौसम की चीज़ है? गर्मी, बारिश या सर्दी?</translation>
    </message>
    <message>
        <source>What is it for?</source>
        <translation>किस काम की चीज़?</translation>
    </message>
    <message>
        <source>Is it for light, for music, or for writing?</source>
        <translation>यह किस काम की चीज़ है? रोशनी की, संगीत की या लिखने की?</translation>
    </message>
    <message>
        <source>Find the odd one</source>
        <translation>अलग वाला ढूँढो</translation>
    </message>
    <message>
        <source>Head, feet or neither</source>
        <translation>सिर, पैर या दोनों नहीं</translation>
    </message>
    <message>
        <source>Find its box. If neither fits, use the box with the cross.</source>
        <translation>इसका डिब्बा ढूँढो। दोनों में से कोई सही न हो, तो क्रॉस वाले डिब्बे में डालो।</translation>
    </message>
    <message>
        <source>Two and two</source>
        <translation>दो और दो</translation>
    </message>
    <message>
        <source>Fruit, vegetable or neither</source>
        <translation>फल, सब्ज़ी या दोनों नहीं</translation>
    </message>
    <message>
        <source>Three in turn</source>
        <translation>बारी-बारी से तीन</translation>
    </message>
    <message>
        <source>Living or not</source>
        <translation>सजीव या निर्जीव</translation>
    </message>
    <message>
        <source>Is it a living thing, or not?</source>
        <translation>इसमें जान है या नहीं?</translation>
    </message>
    <message>
        <source>Switch it on</source>
        <translation>बटन दबाओ</translation>
    </message>
    <message>
        <source>Does it need electricity, or not?</source>
        <translation>इसे बिजली चाहिए या नहीं?</translation>
    </message>
    <message>
        <source>Odd by its use</source>
        <translation>किसका काम अलग?</translation>
    </message>
    <message>
        <source>Bird, insect or neither</source>
        <translation>पक्षी, कीड़ा या दोनों नहीं</translation>
    </message>
    <message>
        <source>Secret boxes</source>
        <translation>राज़ वाले डिब्बे</translation>
    </message>
    <message>
        <source>Look at what is in each box. Put each one with its own kind.</source>
        <translation>देखो, हर डिब्बे में क्या है। हर चीज़ को उसके जैसी चीज़ों के साथ रखो।</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>एक साथ दो</translation>
    </message>
    <message>
        <source>Each box wants two things. Find the jewels that have both.</source>
        <translation>हर डिब्बे को दो बातें चाहिए। वे रत्न ढूँढो जिनमें दोनों हों।</translation>
    </message>
    <message>
        <source>Round, food or both</source>
        <translation>गोल, खाना या दोनों</translation>
    </message>
    <message>
        <source>Put it in its hoop. If it fits both, put it in the middle.</source>
        <translation>इसे सही घेरे में रखो। दोनों घेरे सही हों, तो बीच में रखो।</translation>
    </message>
    <message>
        <source>Where does it grow?</source>
        <translation>कहाँ उगता है?</translation>
    </message>
    <message>
        <source>Does it grow under the ground, or on a tree?</source>
        <translation>यह चीज़ ज़मीन के नीचे उगती है या पेड़ पर?</translation>
    </message>
    <message>
        <source>Water, vehicle or both</source>
        <translation>पानी, वाहन या दोनों</translation>
    </message>
    <message>
        <source>Secret creatures</source>
        <translation>जीवों का राज़</translation>
    </message>
    <message>
        <source>Flying, living or both</source>
        <translation>उड़ने वाले, सजीव या दोनों</translation>
    </message>
    <message>
        <source>The secret rule</source>
        <translation>छिपा नियम</translation>
    </message>
    <message>
        <source>Count to 3</source>
        <translation>3 तक गिनो</translation>
    </message>
    <message>
        <source>Count them, and give them to the box with that number.</source>
        <translation>गिनो, और उसी संख्या वाले डिब्बे में डालो।</translation>
    </message>
    <message>
        <source>Count to 5</source>
        <translation>5 तक गिनो</translation>
    </message>
    <message>
        <source>Five, all over</source>
        <translation>बिखरे हुए पाँच</translation>
    </message>
    <message>
        <source>Count to 10</source>
        <translation>10 तक गिनो</translation>
    </message>
    <message>
        <source>Ten, all over</source>
        <translation>बिखरे हुए दस</translation>
    </message>
    <message>
        <source>More or fewer</source>
        <translation>ज़्यादा या कम</translation>
    </message>
    <message>
        <source>Count them. Are there fewer, just as many, or more?</source>
        <translation>गिनकर देखो। कम हैं, उतने ही हैं, या ज़्यादा?</translation>
    </message>
    <message>
        <source>More or fewer, to 10</source>
        <translation>ज़्यादा या कम, 10 तक</translation>
    </message>
    <message>
        <source>Shapes around us</source>
        <translation>आस-पास के आकार</translation>
    </message>
    <message>
        <source>Which shape is each thing like?</source>
        <translation>हर चीज़ किस आकार जैसी है?</translation>
    </message>
    <message>
        <source>Count to 20</source>
        <translation>20 तक गिनो</translation>
    </message>
    <message>
        <source>Twenty, all over</source>
        <translation>बिखरे हुए बीस</translation>
    </message>
    <message>
        <source>Small to big</source>
        <translation>छोटी से बड़ी</translation>
    </message>
    <message>
        <source>Put the numbers in order, from the smallest to the biggest.</source>
        <translation>संख्याओं को छोटी से बड़ी के क्रम में रखो।</translation>
    </message>
    <message>
        <source>Put together</source>
        <translation>मिलाकर गिनो</translation>
    </message>
    <message>
        <source>How many are there in all?</source>
        <translation>कुल मिलाकर कितने हैं?</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>कितने बचे</translation>
    </message>
    <message>
        <source>Some are crossed out. How many are left?</source>
        <translation>कुछ काट दिए गए हैं। कितने बचे?</translation>
    </message>
    <message>
        <source>Add within 9</source>
        <translation>9 तक जोड़ो</translation>
    </message>
    <message>
        <source>Work it out, and give it to the box with the answer.</source>
        <translation>हल करो, और सही जवाब वाले डिब्बे में डालो।</translation>
    </message>
    <message>
        <source>Subtract within 9</source>
        <translation>9 तक घटाओ</translation>
    </message>
    <message>
        <source>Fill the ten</source>
        <translation>दस पूरे करो</translation>
    </message>
    <message>
        <source>How many more will make ten?</source>
        <translation>दस बनाने के लिए और कितने चाहिए?</translation>
    </message>
    <message>
        <source>Bundles of ten</source>
        <translation>दस के बंडल</translation>
    </message>
    <message>
        <source>Count the bundles and the sticks. Which number is it?</source>
        <translation>बंडल और तीलियाँ गिनो। कौन-सी संख्या बनी?</translation>
    </message>
    <message>
        <source>Numbers to 99</source>
        <translation>99 तक संख्याएँ</translation>
    </message>
    <message>
        <source>How long is it</source>
        <translation>कितनी लंबी</translation>
    </message>
    <message>
        <source>How many blocks long is the pencil?</source>
        <translation>पेंसिल कितने ब्लॉक लंबी है?</translation>
    </message>
    <message>
        <source>Friends of ten</source>
        <translation>दस के दोस्त</translation>
    </message>
    <message>
        <source>The next number</source>
        <translation>अगली संख्या</translation>
    </message>
    <message>
        <source>Which number comes next?</source>
        <translation>आगे कौन-सी संख्या आएगी?</translation>
    </message>
    <message>
        <source>In order, to 99</source>
        <translation>क्रम से, 99 तक</translation>
    </message>
    <message>
        <source>Add within 20</source>
        <translation>20 तक जोड़ो</translation>
    </message>
    <message>
        <source>Subtract within 20</source>
        <translation>20 तक घटाओ</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>सिक्के</translation>
    </message>
    <message>
        <source>How much money is it? Find the box that says so.</source>
        <translation>ये कितने रुपये हैं? उतने रुपये वाला डिब्बा ढूँढो।</translation>
    </message>
    <message>
        <source>Balls, boxes and drums</source>
        <translation>गेंद, बक्सा और ढोल</translation>
    </message>
    <message>
        <source>Numbers to 999</source>
        <translation>999 तक संख्याएँ</translation>
    </message>
    <message>
        <source>Add within 99</source>
        <translation>99 तक जोड़ो</translation>
    </message>
    <message>
        <source>Subtract within 99</source>
        <translation>99 तक घटाओ</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>बराबर समूह</translation>
    </message>
    <message>
        <source>Notes and coins</source>
        <translation>नोट और सिक्के</translation>
    </message>
    <message>
        <source>In order, to 999</source>
        <translation>क्रम से, 999 तक</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>गुणा</translation>
    </message>
    <message>
        <source>Whole hours</source>
        <translation>पूरे घंटे</translation>
    </message>
    <message>
        <source>What time is it? Find the box that says so.</source>
        <translation>कितने बजे हैं? उसी समय वाला डिब्बा ढूँढो।</translation>
    </message>
    <message>
        <source>Half hours</source>
        <translation>आधे घंटे</translation>
    </message>
    <message>
        <source>Find अ, इ, उ and ए</source>
        <translation>अ, इ, उ और ए पहचानो</translation>
    </message>
    <message>
        <source>Give each letter to the box with the same letter.</source>
        <translation>हर अक्षर को उसी अक्षर वाले डिब्बे में डालो।</translation>
    </message>
    <message>
        <source>Find क, म, र and ल</source>
        <translation>क, म, र और ल पहचानो</translation>
    </message>
    <message>
        <source>Begins with क, ब or म</source>
        <translation>शुरू में क, ब या म</translation>
    </message>
    <message>
        <source>Say the picture&apos;s name. Which letter does it begin with?</source>
        <translation>तस्वीर का नाम बोलो। वह किस अक्षर से शुरू होता है?</translation>
    </message>
    <message>
        <source>Begins with त, प or स</source>
        <translation>शुरू में त, प या स</translation>
    </message>
    <message>
        <source>Begins with अ, आ or इ</source>
        <translation>शुरू में अ, आ या इ</translation>
    </message>
    <message>
        <source>Find ब, व and क</source>
        <translation>ब, व और क पहचानो</translation>
    </message>
    <message>
        <source>Begins with च, ज, न or ह</source>
        <translation>शुरू में च, ज, न या ह</translation>
    </message>
    <message>
        <source>Find घ, ध, म and भ</source>
        <translation>घ, ध, म और भ पहचानो</translation>
    </message>
    <message>
        <source>Words with प, फ, य and थ</source>
        <translation>प, फ, य और थ वाले शब्द</translation>
    </message>
    <message>
        <source>Look at each word. Which letter does it begin with?</source>
        <translation>हर शब्द को देखो। वह किस अक्षर से शुरू होता है?</translation>
    </message>
    <message>
        <source>Ends with न, र or ल</source>
        <translation>आखिर में न, र या ल</translation>
    </message>
    <message>
        <source>Say the picture&apos;s name. Which letter does it end with?</source>
        <translation>तस्वीर का नाम बोलो। उसके आखिर में कौन सा अक्षर आता है?</translation>
    </message>
    <message>
        <source>Read words without matras</source>
        <translation>बिना मात्रा के शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Read the word, and give it to its picture.</source>
        <translation>शब्द पढ़ो और उसे उसकी तस्वीर वाले डिब्बे में डालो।</translation>
    </message>
    <message>
        <source>Matras of आ, ई and ऊ</source>
        <translation>आ, ई और ऊ की मात्राएँ</translation>
    </message>
    <message>
        <source>Say the picture&apos;s name. Which matra is missing?</source>
        <translation>तस्वीर का नाम बोलो। कौन सी मात्रा छूट गई है?</translation>
    </message>
    <message>
        <source>Read words with the matra of आ</source>
        <translation>आ की मात्रा वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Words that rhyme</source>
        <translation>तुक वाले शब्द</translation>
    </message>
    <message>
        <source>Say the words. Put together the ones that rhyme.</source>
        <translation>शब्द बोलो। जिनकी तुक मिलती है, उन्हें साथ रखो।</translation>
    </message>
    <message>
        <source>Matras of इ, ई and ए</source>
        <translation>इ, ई और ए की मात्राएँ</translation>
    </message>
    <message>
        <source>Begins with क, ख, ग or घ</source>
        <translation>शुरू में क, ख, ग या घ</translation>
    </message>
    <message>
        <source>Matras of उ, ऊ and ओ</source>
        <translation>उ, ऊ और ओ की मात्राएँ</translation>
    </message>
    <message>
        <source>Matras of ए, ऐ, ओ and औ</source>
        <translation>ए, ऐ, ओ और औ की मात्राएँ</translation>
    </message>
    <message>
        <source>Read words with matras</source>
        <translation>मात्रा वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Begins with प, फ, ब or भ</source>
        <translation>शुरू में प, फ, ब या भ</translation>
    </message>
    <message>
        <source>More rhymes</source>
        <translation>तुक वाले और शब्द</translation>
    </message>
    <message>
        <source>Read words with bindu and chandrabindu</source>
        <translation>बिंदु और चंद्रबिंदु वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Words that begin with joined letters</source>
        <translation>संयुक्त अक्षर से शुरू होने वाले शब्द</translation>
    </message>
    <message>
        <source>Look at each word. Which joined letters does it begin with?</source>
        <translation>हर शब्द को देखो। वह किस संयुक्त अक्षर से शुरू होता है?</translation>
    </message>
    <message>
        <source>Read words with joined letters</source>
        <translation>संयुक्त अक्षर वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Read long words</source>
        <translation>लंबे शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Find A, B, S and T</source>
        <translation>A, B, S और T पहचानो</translation>
    </message>
    <message>
        <source>Find a, m, s and t</source>
        <translation>a, m, s और t पहचानो</translation>
    </message>
    <message>
        <source>Capital and small letters</source>
        <translation>बड़े और छोटे अक्षर</translation>
    </message>
    <message>
        <source>Give each capital letter to its small letter.</source>
        <translation>हर बड़े अक्षर को उसके छोटे अक्षर वाले डिब्बे में डालो।</translation>
    </message>
    <message>
        <source>Begins with b, m or s</source>
        <translation>शुरू में b, m या s</translation>
    </message>
    <message>
        <source>Begins with c, p or t</source>
        <translation>शुरू में c, p या t</translation>
    </message>
    <message>
        <source>Find h, m, n and u</source>
        <translation>h, m, n और u पहचानो</translation>
    </message>
    <message>
        <source>Begins with d, f, h, l or r</source>
        <translation>शुरू में d, f, h, l या r</translation>
    </message>
    <message>
        <source>Find b, d, p and q</source>
        <translation>b, d, p और q पहचानो</translation>
    </message>
    <message>
        <source>Words with b, d and p</source>
        <translation>b, d और p वाले शब्द</translation>
    </message>
    <message>
        <source>Ends with g, n, p or t</source>
        <translation>आखिर में g, n, p या t</translation>
    </message>
    <message>
        <source>Short a, i and o</source>
        <translation>बीच में a, i या o</translation>
    </message>
    <message>
        <source>Say the picture&apos;s name. Which letter is missing?</source>
        <translation>तस्वीर का नाम बोलो। कौन सा अक्षर छूट गया है?</translation>
    </message>
    <message>
        <source>Read three-letter words</source>
        <translation>तीन अक्षर वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Short a, e and u</source>
        <translation>बीच में a, e या u</translation>
    </message>
    <message>
        <source>Look at every letter</source>
        <translation>हर अक्षर पर ध्यान दो</translation>
    </message>
    <message>
        <source>All five short vowels</source>
        <translation>अंग्रेज़ी के पाँचों स्वर</translation>
    </message>
    <message>
        <source>Begins with ch, sh or th</source>
        <translation>शुरू में ch, sh या th</translation>
    </message>
    <message>
        <source>Say the picture&apos;s name. Which two letters does it begin with?</source>
        <translation>तस्वीर का नाम बोलो। वह किन दो अक्षरों से शुरू होता है?</translation>
    </message>
    <message>
        <source>Begins with cl, cr, fl or tr</source>
        <translation>शुरू में cl, cr, fl या tr</translation>
    </message>
    <message>
        <source>Ends with ck, ll or ng</source>
        <translation>आखिर में ck, ll या ng</translation>
    </message>
    <message>
        <source>Say the picture&apos;s name. Which two letters does it end with?</source>
        <translation>तस्वीर का नाम बोलो। उसके आखिर में कौन से दो अक्षर आते हैं?</translation>
    </message>
    <message>
        <source>Read words with blends</source>
        <translation>मिली हुई आवाज़ों वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Read words with silent e</source>
        <translation>आखिर में e वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Rhymes that look different</source>
        <translation>लिखने में अलग, तुक एक</translation>
    </message>
    <message>
        <source>Read words with two vowels together</source>
        <translation>स्वरों की जोड़ी वाले शब्द पढ़ो</translation>
    </message>
    <message>
        <source>Kinds of things</source>
        <translation>तरह-तरह की चीज़ें</translation>
    </message>
    <message>
        <source>Animals and nature</source>
        <translation>जानवर और कुदरत</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translation>रोज़ की ज़िंदगी</translation>
    </message>
    <message>
        <source>The odd one out</source>
        <translation>सबसे अलग कौन</translation>
    </message>
    <message>
        <source>Two rules at once</source>
        <translation>एक साथ दो नियम</translation>
    </message>
    <message>
        <source>Finding the rule</source>
        <translation>नियम ढूँढना</translation>
    </message>
    <message>
        <source>More, fewer and equal</source>
        <translation>ज़्यादा, कम और बराबर</translation>
    </message>
    <message>
        <source>Shapes in things</source>
        <translation>चीज़ों में आकार</translation>
    </message>
    <message>
        <source>Ordering numbers</source>
        <translation>संख्याओं का क्रम</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>जोड़</translation>
    </message>
    <message>
        <source>Subtracting</source>
        <translation>घटाव</translation>
    </message>
    <message>
        <source>Pairs that make ten</source>
        <translation>दस बनाने वाली जोड़ियाँ</translation>
    </message>
    <message>
        <source>Tens and hundreds</source>
        <translation>दहाई और सैकड़ा</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>लंबाई</translation>
    </message>
    <message>
        <source>Coins and notes</source>
        <translation>सिक्के और नोट</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>Hindi letter shapes</source>
        <translation>हिंदी के अक्षरों की पहचान</translation>
    </message>
    <message>
        <source>Hindi first and last sounds</source>
        <translation>हिंदी शब्दों की पहली और आखिरी आवाज़</translation>
    </message>
    <message>
        <source>Hindi matras</source>
        <translation>हिंदी की मात्राएँ</translation>
    </message>
    <message>
        <source>Hindi rhymes</source>
        <translation>हिंदी के तुक वाले शब्द</translation>
    </message>
    <message>
        <source>Reading Hindi words</source>
        <translation>हिंदी के शब्द पढ़ना</translation>
    </message>
    <message>
        <source>English letter shapes</source>
        <translation>अंग्रेज़ी के अक्षरों की पहचान</translation>
    </message>
    <message>
        <source>English first and last sounds</source>
        <translation>अंग्रेज़ी शब्दों की पहली और आखिरी आवाज़</translation>
    </message>
    <message>
        <source>English short vowels</source>
        <translation>अंग्रेज़ी के छोटे स्वर</translation>
    </message>
    <message>
        <source>English rhymes</source>
        <translation>अंग्रेज़ी के तुक वाले शब्द</translation>
    </message>
    <message>
        <source>Reading English words</source>
        <translation>अंग्रेज़ी के शब्द पढ़ना</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>हमारी दुनिया</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>संख्याएँ</translation>
    </message>
    <message>
        <source>Hindi letters and words</source>
        <translation>हिंदी के अक्षर और शब्द</translation>
    </message>
    <message>
        <source>English letters and words</source>
        <translation>अंग्रेज़ी के अक्षर और शब्द</translation>
    </message>
    <message>
        <source>Sort more jewels, and you&apos;ll find this one!</source>
        <translation>और रत्न छाँटो, तो यह मिल जाएगा!</translation>
    </message>
    <message>
        <source>This one is waiting on the learning path!</source>
        <translation>यह सीखने की राह पर मिलेगा!</translation>
    </message>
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
    <message>
        <source>The jewel chest</source>
        <translation>रत्नों का संदूक</translation>
    </message>
    <message>
        <source>The hungry box</source>
        <translation>भूखा डिब्बा</translation>
    </message>
    <message>
        <source>The three friends</source>
        <translation>तीन दोस्त</translation>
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
        <source>Symbols</source>
        <translation>निशान</translation>
    </message>
    <message>
        <source>clue symbol</source>
        <translation>निशान</translation>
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
        <translation>छोटा-बड़ा</translation>
    </message>
    <message>
        <source>COLOR MATCH</source>
        <translation>रंग मिलाओ</translation>
    </message>
    <message>
        <source>Sort by color.</source>
        <translation>रंग देखकर छाँटो।</translation>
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
        <source>SIZE SORT</source>
        <translation>छोटा-बड़ा छाँटो</translation>
    </message>
    <message>
        <source>Sort by size.</source>
        <translation>छोटा-बड़ा देखकर छाँटो।</translation>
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
        <source>PATTERN PARADE</source>
        <translation>डिज़ाइन की परेड</translation>
    </message>
    <message>
        <source>Sort by pattern.</source>
        <translation>डिज़ाइन देखकर छाँटो।</translation>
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
        <source>DIRECTION DASH</source>
        <translation>दिशा की दौड़</translation>
    </message>
    <message>
        <source>Sort by where the arrow points.</source>
        <translation>तीर की दिशा देखकर छाँटो।</translation>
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
        <source>WARM OR COOL</source>
        <translation>गरम या ठंडा</translation>
    </message>
    <message>
        <source>Sort warm, cool and neutral colors.</source>
        <translation>गरम, ठंडे और सादे रंग छाँटो।</translation>
    </message>
    <message>
        <source>EDGE DETECTIVE</source>
        <translation>किनारों की जासूसी</translation>
    </message>
    <message>
        <source>Sort by edge.</source>
        <translation>किनारा देखकर छाँटो।</translation>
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
        <source>JEWEL HABITATS</source>
        <translation>रत्नों के घर</translation>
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
        <source>SEQUENCE STEP</source>
        <translation>कतार में जगह</translation>
    </message>
    <message>
        <source>Sort by the flag&apos;s place in the line.</source>
        <translation>कतार में झंडे की जगह देखकर छाँटो।</translation>
    </message>
    <message>
        <source>MOOD MATCH</source>
        <translation>चेहरे मिलाओ</translation>
    </message>
    <message>
        <source>Sort by mood.</source>
        <translation>चेहरा देखकर छाँटो।</translation>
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
        <source>NUMBER NEIGHBORS</source>
        <translation>पड़ोसी संख्याएँ</translation>
    </message>
    <message>
        <source>What do the boxes want?</source>
        <translation>डिब्बों को क्या चाहिए?</translation>
    </message>
    <message>
        <source>Rule Detective</source>
        <translation>नियम की जासूसी</translation>
    </message>
    <message>
        <source>Infer the rule from the box clues before you sort.</source>
        <translation>छाँटने से पहले डिब्बों के निशानों से नियम पता करो।</translation>
    </message>
    <message>
        <source>NATURE SORT</source>
        <translation>कुदरत की चीज़ें</translation>
    </message>
    <message>
        <source>Sort leaves, flowers and stones.</source>
        <translation>पत्तियाँ, फूल और पत्थर छाँटो।</translation>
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
        <source>TRAVEL SORT</source>
        <translation>सवारी छाँटो</translation>
    </message>
    <message>
        <source>Sort by how each travels.</source>
        <translation>कौन कहाँ चलता है, यह देखकर छाँटो।</translation>
    </message>
    <message>
        <source>Evidence Checker</source>
        <translation>सबूत की जाँच</translation>
    </message>
    <message>
        <source>Compare the jewel mark, color, and size before choosing.</source>
        <translation>चुनने से पहले रत्न का निशान और रंग देखो, और यह भी कि वह छोटा है या बड़ा।</translation>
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
        <source>Master Mix</source>
        <translation>महा मिक्स</translation>
    </message>
    <message>
        <source>Use the clue symbols to decide which classification rule is active.</source>
        <translation>निशान देखकर पता करो कि छाँटने का कौन-सा नियम चल रहा है।</translation>
    </message>
</context>
<context>
    <name>JewelSorterCard</name>
    <message>
        <source>Sort today&apos;s Explorer lesson.</source>
        <translation>आज की खोज के रत्न छाँटो।</translation>
    </message>
    <message>
        <source>Jewel Sorter</source>
        <translation>रत्न छाँटो</translation>
    </message>
    <message>
        <source>Notice what is alike and what is different.</source>
        <translation>देखो, क्या एक जैसा है और क्या अलग।</translation>
    </message>
    <message>
        <source>Sort side by side, and fill one jar.</source>
        <translation>साथ-साथ छाँटो, और मिलकर एक जार भरो।</translation>
    </message>
</context>
<context>
    <name>JewelSorterDuoPage</name>
    <message>
        <source>Every piece that you sort puts a jewel in the jar. Fill it together!</source>
        <translation>हर सही जवाब से जार में एक रत्न आएगा। मिलकर जार भरो!</translation>
    </message>
    <message>
        <source>Put the jewel in that box</source>
        <translation>रत्न उस डिब्बे में डालो</translation>
    </message>
    <message>
        <source>Think where each piece belongs, and drag it there. Or tap it, and then the box.</source>
        <translation>सोचो कि हर चीज़ कहाँ जाएगी, और उसे वहाँ खींचो। या पहले चीज़ को दबाओ, फिर डिब्बे को।</translation>
    </message>
    <message>
        <source>With no touchscreen, one of you takes the keys and the other takes the mouse.</source>
        <translation>टच स्क्रीन न हो, तो एक कीबोर्ड से खेले और एक माउस से।</translation>
    </message>
</context>
<context>
    <name>JewelSorterPage</name>
    <message>
        <source>Put the jewel in that box</source>
        <translation>रत्न उस डिब्बे में डालो</translation>
    </message>
    <message>
        <source>Look at the picture on each box.</source>
        <translation>हर डिब्बे की तस्वीर देखो।</translation>
    </message>
    <message>
        <source>Drag a jewel into the box that it matches. Or tap the jewel, and then the box.</source>
        <translation>रत्न को खींचकर उसके डिब्बे में डालो। या पहले रत्न दबाओ, फिर डिब्बा।</translation>
    </message>
    <message>
        <source>Think where each piece belongs, and drag it there. Or tap it, and then the box.</source>
        <translation>सोचो कि हर चीज़ कहाँ जाएगी, और उसे वहाँ खींचो। या पहले चीज़ को दबाओ, फिर डिब्बे को।</translation>
    </message>
    <message>
        <source>Get every jewel right at the first try to win three stars.</source>
        <translation>हर रत्न पहली ही बार में सही डालो और तीन सितारे जीतो।</translation>
    </message>
</context>
<context>
    <name>JobDialog</name>
    <message>
        <source>Leave the stick in until this is done.</source>
        <translation>काम पूरा होने तक पेन ड्राइव लगी रहने दें।</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रहने दें</translation>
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
    <name>Keypad</name>
    <message>
        <source>Rub out</source>
        <translation>मिटाओ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>जाँचो</translation>
    </message>
</context>
<context>
    <name>KioskScreens</name>
    <message>
        <source>This kiosk needs a PIN. Staff use it to change the settings, and to leave.</source>
        <translation>इस कियोस्क को एक पिन चाहिए। स्टाफ़ इसी से सेटिंग बदलेगा और ऐप बंद करेगा।</translation>
    </message>
    <message>
        <source>Please ask the staff</source>
        <translation>यहाँ के स्टाफ़ से पूछो</translation>
    </message>
    <message>
        <source>Still playing?</source>
        <translation>खेल जारी रखना है?</translation>
    </message>
    <message>
        <source>If not, the games start afresh for the next player.</source>
        <translation>नहीं तो अगले खिलाड़ी के लिए खेल फिर से शुरू होंगे।</translation>
    </message>
    <message>
        <source>If not, it is the next player&apos;s turn. Your games are saved.</source>
        <translation>नहीं तो अगले खिलाड़ी की बारी। तुम्हारे खेल सेव हो गए हैं।</translation>
    </message>
    <message>
        <source>Yes, I&apos;m here!</source>
        <translation>हाँ, मैं यहीं हूँ!</translation>
    </message>
</context>
<context>
    <name>LabeledField</name>
    <message>
        <source>Touch keyboard for %1</source>
        <translation>छूकर लिखो: %1</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Levels</source>
        <translation>लेवल</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>चित्र</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>नए-नए बोर्ड</translation>
    </message>
    <message>
        <source>Make a board</source>
        <translation>बोर्ड बनाओ</translation>
    </message>
    <message>
        <source>Climb the ladder! You can play any rung that you have reached.</source>
        <translation>सीढ़ी चढ़ो! जो पायदान खुल गए हैं, उनमें से कोई भी खेलो।</translation>
    </message>
    <message>
        <source>Win a picture, and the next one opens.</source>
        <translation>एक चित्र जीतो, तो अगला खुल जाएगा।</translation>
    </message>
    <message>
        <source>Crowns: %1</source>
        <translation>मुकुट: %1</translation>
    </message>
    <message>
        <source>Boards solved: %1</source>
        <translation>पूरे हुए बोर्ड: %1</translation>
    </message>
    <message>
        <source>Tap here to climb the ladder!</source>
        <translation>सीढ़ी चढ़ने के लिए यहाँ दबाओ!</translation>
    </message>
</context>
<context>
    <name>LadderStop</name>
    <message>
        <source>Rung %1</source>
        <translation>पायदान %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n सितारा</numerusform>
            <numerusform>%n सितारे</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with no hint</source>
        <translation>बिना हिंट के जीता</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <translation>%1, बंद</translation>
    </message>
</context>
<context>
    <name>Lawn</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>पंक्ति %1, कॉलम %2: %3</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>खाली</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>TWO AT ONCE</source>
        <translation>दो बातें एक साथ</translation>
    </message>
    <message>
        <source>Each box wants two things. Look for both.</source>
        <translation>हर डिब्बे पर दो निशान हैं। रत्न में दोनों होने चाहिए।</translation>
    </message>
    <message>
        <source>Welcome to %1!</source>
        <translation>यह है %1!</translation>
    </message>
    <message>
        <source>two things at once</source>
        <translation>दो बातों</translation>
    </message>
    <message>
        <source>SECRET RULE</source>
        <translation>छिपा नियम</translation>
    </message>
    <message>
        <source>What is alike in each box? Find the secret rule.</source>
        <translation>हर डिब्बे में क्या एक जैसा है? छिपा नियम ढूँढो।</translation>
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
        <source>PRACTICE · %1</source>
        <translation>अभ्यास · %1</translation>
    </message>
    <message>
        <source>This box is for: %1</source>
        <translation>इस डिब्बे का नाम है: %1</translation>
    </message>
    <message>
        <source>LEVEL %1 · %2</source>
        <translation>लेवल %1 · %2</translation>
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
    <message>
        <source>Won with no hint</source>
        <translation>बिना हिंट के जीता</translation>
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
    <name>LevelList</name>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
</context>
<context>
    <name>LevelNames</name>
    <message>
        <source>Each child&apos;s next step</source>
        <translation>हर बच्चे का अगला कदम</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
</context>
<context>
    <name>LevelsView</name>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>लेवल चुनो</translation>
    </message>
    <message>
        <source>Play a lesson again, with new jewels.</source>
        <translation>कोई लेवल नए रत्नों के साथ फिर खेलो।</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>अभ्यास</translation>
    </message>
</context>
<context>
    <name>ListTable</name>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>सरनेम</translation>
    </message>
    <message>
        <source>Roll number</source>
        <translation>रोल नंबर</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>कक्षा</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>सेक्शन</translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation>सेव नहीं होगा</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>कॉलम %1</translation>
    </message>
    <message>
        <source>A surname is put after the name, and a section after the class.</source>
        <translation>सरनेम नाम के बाद जुड़ता है, और सेक्शन कक्षा के बाद।</translation>
    </message>
</context>
<context>
    <name>ListTableRow</name>
    <message>
        <source>Left out. If this is a child, tap the circle.</source>
        <translation>यह लाइन छोड़ दी है। अगर यह बच्चे का नाम है, तो गोला दबाएँ।</translation>
    </message>
    <message>
        <source>This holds more than a name, so it is left out. Tap it, and keep only the name.</source>
        <translation>इसमें नाम के अलावा भी कुछ है, इसलिए इसे छोड़ दिया है। इसे दबाकर सिर्फ़ नाम रखें।</translation>
    </message>
    <message>
        <source>The name is over %1 characters, so it is left out.</source>
        <translation>नाम %1 अक्षरों से लंबा है, इसलिए नहीं जुड़ेगा।</translation>
    </message>
    <message>
        <source>The roll number is over %1 characters, so it is left out.</source>
        <translation>रोल नंबर %1 अक्षरों से लंबा है, इसलिए नहीं जुड़ेगा।</translation>
    </message>
    <message>
        <source>Already in this class. For another child of this name, add a surname or a roll number.</source>
        <translation>यह नाम इस कक्षा में पहले से है। इसी नाम का दूसरा बच्चा हो तो उपनाम या रोल नंबर जोड़ें।</translation>
    </message>
    <message>
        <source>Repeated. Two children of one name need roll numbers.</source>
        <translation>यह नाम दोबारा आया है। एक नाम के दो बच्चों को रोल नंबर दें।</translation>
    </message>
    <message>
        <source>Another child has this roll number.</source>
        <translation>यह रोल नंबर एक और बच्चे का भी है।</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>लाइन %1</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>लाइन %1, कॉलम %2</translation>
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
    <name>MakerScreen</name>
    <message numerus="yes">
        <source>Goal: %n move(s)</source>
        <translation>
            <numerusform>लक्ष्य: %n चाल</numerusform>
            <numerusform>लक्ष्य: %n चालें</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a board</source>
        <translation>बोर्ड बनाओ</translation>
    </message>
    <message>
        <source>My friend&apos;s turn</source>
        <translation>दोस्त की बारी</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>सीढ़ी</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>मिटा दो</translation>
    </message>
    <message>
        <source>Tap some tiles to make your own puzzle!</source>
        <translation>कुछ टाइलें दबाओ और अपनी पहेली बनाओ!</translation>
    </message>
    <message>
        <source>When it is ready, tap here and call a friend!</source>
        <translation>पहेली बन जाए, तो यहाँ दबाओ और दोस्त को बुलाओ!</translation>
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
    <name>MapShortcut</name>
    <message>
        <source>Show level %1</source>
        <translation>लेवल %1 दिखाओ</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>This board has holes. Nothing lights up in a hole.</source>
        <translation>इस बोर्ड में छेद हैं। छेद में कुछ नहीं जलता।</translation>
    </message>
    <message>
        <source>A locked tile can&apos;t be pressed. Press a tile near it!</source>
        <translation>ताले वाली टाइल नहीं दबती। उसके पास वाली टाइल दबाओ!</translation>
    </message>
    <message>
        <source>This tile flips a cross, and leaves the corners alone.</source>
        <translation>यह टाइल ऊपर, नीचे, दाएँ और बाएँ की टाइलें बदलती है, कोनों की नहीं।</translation>
    </message>
    <message>
        <source>An arrow tile flips its whole line, as far as a hole.</source>
        <translation>तीर वाली टाइल अपनी पूरी लाइन बदलती है, पर छेद पर रुक जाती है।</translation>
    </message>
    <message>
        <source>can&apos;t be pressed</source>
        <translation>दबती नहीं</translation>
    </message>
    <message>
        <source>flips a cross</source>
        <translation>प्लस के आकार में बदलती है</translation>
    </message>
    <message>
        <source>flips its row</source>
        <translation>अपनी पंक्ति बदलती है</translation>
    </message>
    <message>
        <source>flips its column</source>
        <translation>अपना कॉलम बदलती है</translation>
    </message>
    <message>
        <source>Press tiles to light a puzzle. Then give a friend your seat, or the code.</source>
        <translation>टाइलें दबाकर पहेली बनाओ। फिर दोस्त को अपनी जगह बिठाओ, या कोड दो।</translation>
    </message>
</context>
<context>
    <name>MergePreview</name>
    <message>
        <source>In this backup</source>
        <translation>इस बैकअप में</translation>
    </message>
    <message>
        <source>New: %1 · Already here: %2 · Same name and roll number: %3</source>
        <translation>नए: %1 · पहले से यहाँ: %2 · वही नाम और रोल नंबर: %3</translation>
    </message>
    <message>
        <source>The same child as the one here</source>
        <translation>यह वही बच्चा है जो यहाँ है</translation>
    </message>
    <message>
        <source>Another child, to be added</source>
        <translation>यह दूसरा बच्चा है, अलग से जुड़ेगा</translation>
    </message>
    <message>
        <source>Class here: %1</source>
        <translation>यहाँ की कक्षा: %1</translation>
    </message>
    <message>
        <source>No class here</source>
        <translation>यहाँ कोई कक्षा नहीं</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>कक्षा: %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>नया</translation>
    </message>
    <message>
        <source>already here</source>
        <translation>पहले से यहाँ है</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>मिलाएँ</translation>
    </message>
</context>
<context>
    <name>Mira</name>
    <message>
        <source>Mira</source>
        <translation>मीरा</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Zen and Expeditions</source>
        <translation>सुकून और मिशन</translation>
    </message>
    <message>
        <source>No move limit, and no losing.</source>
        <translation>जितनी चाहो चालें, और कोई हार नहीं।</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>सुकून</translation>
    </message>
    <message>
        <source>Easy expedition</source>
        <translation>आसान मिशन</translation>
    </message>
    <message>
        <source>Two goals, and plenty of moves.</source>
        <translation>दो लक्ष्य, और ढेर सारी चालें।</translation>
    </message>
    <message>
        <source>Medium expedition</source>
        <translation>थोड़ा मुश्किल मिशन</translation>
    </message>
    <message>
        <source>Hard expedition</source>
        <translation>मुश्किल मिशन</translation>
    </message>
    <message>
        <source>Three goals, and few moves.</source>
        <translation>तीन लक्ष्य, और कम चालें।</translation>
    </message>
    <message>
        <source>More things are in your way.</source>
        <translation>रास्ते में ज़्यादा रुकावटें हैं।</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
    <message>
        <source>Back to the journey</source>
        <translation>सफ़र पर लौटो</translation>
    </message>
</context>
<context>
    <name>NameStrip</name>
    <message>
        <source>Playing now: %1</source>
        <translation>अभी बारी है: %1</translation>
    </message>
</context>
<context>
    <name>NeedCard</name>
    <message>
        <source>On the blackboard: %1</source>
        <translation>ब्लैकबोर्ड पर: %1</translation>
    </message>
    <message>
        <source>They have this lesson</source>
        <translation>यह पाठ दे दिया है</translation>
    </message>
    <message>
        <source>Give them this lesson</source>
        <translation>इन्हें यह पाठ दें</translation>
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
    <name>NotSavingBanner</name>
    <message>
        <source>Not saving: the disk is full or the save folder is read-only. You can keep playing.</source>
        <translation>खेल सेव नहीं हो रहा: डिस्क भरी है या सेव फ़ोल्डर में लिखना मना है। खेल फिर भी चलता रहेगा।</translation>
    </message>
    <message>
        <source>Not saving: this save is from a newer Ratna Mela.</source>
        <translation>खेल सेव नहीं हो रहा: सेव फ़ाइल रत्न मेला के नए वर्ज़न की है।</translation>
    </message>
    <message>
        <source>Not saving: a save file can&apos;t be read.</source>
        <translation>खेल सेव नहीं हो रहा: एक सेव फ़ाइल खुल नहीं रही।</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
</context>
<context>
    <name>NoticeDialog</name>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
</context>
<context>
    <name>NumberMagic</name>
    <message>
        <source>The magician&apos;s trick</source>
        <translation>जादूगर का जादू</translation>
    </message>
    <message>
        <source>Magic shows</source>
        <translation>जादू के खेल</translation>
    </message>
    <message>
        <source>Animal cards: be amazed</source>
        <translation>जानवरों के पत्ते: जादू देखो</translation>
    </message>
    <message>
        <source>Animal cards: see why</source>
        <translation>जानवरों के पत्ते: राज़ जानो</translation>
    </message>
    <message>
        <source>Animal cards: rehearse</source>
        <translation>जानवरों के पत्ते: अभ्यास करो</translation>
    </message>
    <message>
        <source>Animal cards: perform</source>
        <translation>जानवरों के पत्ते: जादू दिखाओ</translation>
    </message>
    <message>
        <source>Dice tower: be amazed</source>
        <translation>पासों की मीनार: जादू देखो</translation>
    </message>
    <message>
        <source>Dice tower: see why</source>
        <translation>पासों की मीनार: राज़ जानो</translation>
    </message>
    <message>
        <source>Dice tower: rehearse</source>
        <translation>पासों की मीनार: अभ्यास करो</translation>
    </message>
    <message>
        <source>Dice tower: perform</source>
        <translation>पासों की मीनार: जादू दिखाओ</translation>
    </message>
    <message>
        <source>The nines: be amazed</source>
        <translation>नौ का जादू: जादू देखो</translation>
    </message>
    <message>
        <source>The nines: see why</source>
        <translation>नौ का जादू: राज़ जानो</translation>
    </message>
    <message>
        <source>The nines: rehearse</source>
        <translation>नौ का जादू: अभ्यास करो</translation>
    </message>
    <message>
        <source>The nines: perform</source>
        <translation>नौ का जादू: जादू दिखाओ</translation>
    </message>
    <message>
        <source>Magic 1089: be amazed</source>
        <translation>1089 का जादू: जादू देखो</translation>
    </message>
    <message>
        <source>Magic 1089: see why</source>
        <translation>1089 का जादू: राज़ जानो</translation>
    </message>
    <message>
        <source>Magic 1089: rehearse</source>
        <translation>1089 का जादू: अभ्यास करो</translation>
    </message>
    <message>
        <source>Magic 1089: perform</source>
        <translation>1089 का जादू: जादू दिखाओ</translation>
    </message>
    <message>
        <source>Trick builder</source>
        <translation>जादू बनाओ</translation>
    </message>
    <message>
        <source>Make your own trick</source>
        <translation>अपना जादू बनाओ</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>कछुआ</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>बाघ</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>बंदर</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>गाय</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>कुत्ता</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>मेंढक</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>मछली</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>मोर</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>ऊँट</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>तितली</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>घोड़ा</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>केकड़ा</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>बत्तख</translation>
    </message>
    <message>
        <source>Now you are the magician. Find a friend!</source>
        <translation>अब जादूगर तुम हो। किसी दोस्त को बुलाओ!</translation>
    </message>
    <message>
        <source>Now hide the screen from your friend.</source>
        <translation>अब दोस्त से स्क्रीन छिपा लो।</translation>
    </message>
    <message>
        <source>Type the trick&apos;s answer in secret.</source>
        <translation>चुपके से इस जादू का जवाब लिखो।</translation>
    </message>
    <message>
        <source>Now say each step to your friend.</source>
        <translation>अब हर स्टेप अपने दोस्त को बताओ।</translation>
    </message>
    <message>
        <source>The rabbit chose this number. Do its sums!</source>
        <translation>खरगोश ने यह नंबर चुना है। इसका हिसाब करो!</translation>
    </message>
    <message>
        <source>Now for the magic words…</source>
        <translation>गिली गिली छू मंतर…</translation>
    </message>
    <message>
        <source>Take a bow, magician!</source>
        <translation>वाह जादूगर, तुम्हारे लिए तालियाँ!</translation>
    </message>
    <message>
        <source>Choose one animal. Keep it a secret!</source>
        <translation>मन में एक जानवर चुनो। किसी को मत बताना!</translation>
    </message>
    <message>
        <source>Is your animal on this card?</source>
        <translation>क्या तुम्हारा जानवर इस पत्ते पर है?</translation>
    </message>
    <message>
        <source>Each animal&apos;s signs show which cards it is on.</source>
        <translation>हर जानवर के निशान बताते हैं कि वह किन पत्तों पर है।</translation>
    </message>
    <message>
        <source>Your answer sends half of them away.</source>
        <translation>तुम्हारे जवाब से आधे जानवर हट गए।</translation>
    </message>
    <message>
        <source>Only one is left. It is yours!</source>
        <translation>बस एक बचा। यही तुम्हारा जानवर है!</translation>
    </message>
    <message>
        <source>The rabbit has chosen an animal. Show it the cards.</source>
        <translation>खरगोश ने एक जानवर चुना है। उसे पत्ते दिखाओ।</translation>
    </message>
    <message>
        <source>The rabbit says yes!</source>
        <translation>खरगोश कहता है, हाँ!</translation>
    </message>
    <message>
        <source>The rabbit says no.</source>
        <translation>खरगोश कहता है, नहीं।</translation>
    </message>
    <message>
        <source>Find the animal with just the ticked signs.</source>
        <translation>वह जानवर ढूँढो जिस पर सिर्फ़ हाँ वाले निशान हैं।</translation>
    </message>
    <message>
        <source>Ask your friend to choose an animal in secret.</source>
        <translation>दोस्त से कहो, मन में एक जानवर चुने।</translation>
    </message>
    <message>
        <source>Ask your friend: is it on this card?</source>
        <translation>दोस्त से पूछो: क्या वह इस पत्ते पर है?</translation>
    </message>
    <message>
        <source>Roll three dice into a tower.</source>
        <translation>तीन पासे फेंको, और मीनार बनाओ।</translation>
    </message>
    <message>
        <source>Five faces are hidden. I can count their dots!</source>
        <translation>पाँच तरफ़ की बिंदियाँ छिपी हैं। मैं गिनकर बताऊँ?</translation>
    </message>
    <message>
        <source>Now look, and count the hidden dots.</source>
        <translation>अब देखो, और छिपी बिंदियाँ गिनो।</translation>
    </message>
    <message>
        <source>The top and bottom of a die always make 7.</source>
        <translation>पासे के ऊपर और नीचे की बिंदियाँ मिलकर हमेशा 7 होती हैं।</translation>
    </message>
    <message>
        <source>So three dice make 21.</source>
        <translation>तो तीन पासों की हुईं 21 बिंदियाँ।</translation>
    </message>
    <message>
        <source>Take away the top face. The rest are hidden!</source>
        <translation>सबसे ऊपर की बिंदियाँ घटाओ। बाकी सब छिपी हैं!</translation>
    </message>
    <message>
        <source>How many dots are on the bottom of the top die?</source>
        <translation>ऊपर वाले पासे के निचले हिस्से पर कितनी बिंदियाँ हैं?</translation>
    </message>
    <message>
        <source>Take the top face from 21. How many dots are hidden?</source>
        <translation>ऊपर की बिंदियाँ 21 में से घटाओ। कितनी छिपी हैं?</translation>
    </message>
    <message>
        <source>Let your friend roll the dice.</source>
        <translation>दोस्त को पासे फेंकने दो।</translation>
    </message>
    <message>
        <source>How many dots are hidden, magician?</source>
        <translation>बताओ जादूगर, कितनी बिंदियाँ छिपी हैं?</translation>
    </message>
    <message>
        <source>Bravo! It works with real dice too.</source>
        <translation>शाबाश! यह जादू असली पासों से भी होता है।</translation>
    </message>
    <message>
        <source>Think of a number with two digits. Here, each fruit hides a digit.</source>
        <translation>दो अंकों का कोई नंबर सोचो। यहाँ हर फल के पीछे एक अंक छिपा है।</translation>
    </message>
    <message>
        <source>Think of three digits. The first must be at least 2 more than the last. Each fruit hides a digit.</source>
        <translation>तीन अंकों का नंबर सोचो। पहला अंक आख़िरी से कम से कम 2 बड़ा हो। हर फल के पीछे एक अंक छिपा है।</translation>
    </message>
    <message>
        <source>Try the magician&apos;s trick, and you&apos;ll find this one!</source>
        <translation>जादूगर का जादू खेलो, तो यह मिल जाएगा!</translation>
    </message>
    <message>
        <source>This one is hiding in the magician&apos;s workshop!</source>
        <translation>यह जादूघर में छिपा है!</translation>
    </message>
    <message>
        <source>The magician</source>
        <translation>जादूगर</translation>
    </message>
    <message>
        <source>The magician&apos;s rabbit</source>
        <translation>जादूगर का खरगोश</translation>
    </message>
    <message>
        <source>The magic wand</source>
        <translation>जादू की छड़ी</translation>
    </message>
    <message>
        <source>The magic hat</source>
        <translation>जादू की टोपी</translation>
    </message>
    <message>
        <source>The crystal ball</source>
        <translation>जादुई गोला</translation>
    </message>
    <message>
        <source>Add its two digits.</source>
        <translation>उसके दोनों अंक जोड़ो।</translation>
    </message>
    <message>
        <source>Take that away from the first number.</source>
        <translation>इस जोड़ को पहले नंबर में से घटाओ।</translation>
    </message>
    <message>
        <source>Add the digits of the new number.</source>
        <translation>अब नए नंबर के अंक जोड़ो।</translation>
    </message>
    <message>
        <source>Here is a number, in tens and ones.</source>
        <translation>यह रहा एक नंबर, दहाई और इकाई में।</translation>
    </message>
    <message>
        <source>Take away its digits: one from each ten, and all the ones.</source>
        <translation>इसके अंक घटाओ: हर दहाई से एक, और सारी इकाइयाँ।</translation>
    </message>
    <message>
        <source>Only nines are left!</source>
        <translation>अब हर लड़ी में नौ मोती बचे!</translation>
    </message>
    <message>
        <source>One nine fills up the others. What it gives and keeps makes 9.</source>
        <translation>एक लड़ी बाकी को पूरा करती है। दिए और बचे मोती मिलकर 9 हैं।</translation>
    </message>
    <message>
        <source>Write it backwards, and take that away.</source>
        <translation>उसे उल्टा लिखो, और घटाओ।</translation>
    </message>
    <message>
        <source>Write the new number backwards, and add the two.</source>
        <translation>नए नंबर को उल्टा लिखो, और दोनों को जोड़ो।</translation>
    </message>
    <message>
        <source>Backwards, the hundreds and the ones change places.</source>
        <translation>उल्टा लिखने पर सैकड़ा और इकाई जगह बदलते हैं।</translation>
    </message>
    <message>
        <source>Each extra hundred loses one, and leaves 99.</source>
        <translation>हर बचे सैकड़े में से एक घटता है, और 99 बचते हैं।</translation>
    </message>
    <message>
        <source>So the middle is always 9, and the ends make 9.</source>
        <translation>इसलिए बीच में हमेशा 9 आता है, और किनारों का जोड़ भी 9 है।</translation>
    </message>
    <message>
        <source>Adding gives 9 hundreds, 18 tens and 9 ones.</source>
        <translation>जोड़ने पर बनते हैं 9 सैकड़े, 18 दहाई और 9 इकाई।</translation>
    </message>
    <message>
        <source>Animal cards</source>
        <translation>जानवरों के पत्ते</translation>
    </message>
    <message>
        <source>Bags and coins</source>
        <translation>थैलियाँ और सिक्के</translation>
    </message>
    <message>
        <source>Dice tower</source>
        <translation>पासों की मीनार</translation>
    </message>
    <message>
        <source>Equal shares</source>
        <translation>बराबर हिस्से</translation>
    </message>
    <message>
        <source>The nines</source>
        <translation>नौ का जादू</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>लंबी कड़ियाँ</translation>
    </message>
    <message>
        <source>Magic 1089</source>
        <translation>1089 का जादू</translation>
    </message>
    <message>
        <source>Clever chains</source>
        <translation>चतुर कड़ियाँ</translation>
    </message>
    <message>
        <source>Master magician</source>
        <translation>उस्ताद जादूगर</translation>
    </message>
    <message>
        <source>Your own magic</source>
        <translation>तुम्हारा अपना जादू</translation>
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
        <translation>यहाँ एक जादू छिपा है</translation>
    </message>
    <message>
        <source>Number Magic</source>
        <translation>नंबर का जादू</translation>
    </message>
    <message>
        <source>Do sums in your head and amaze your friends.</source>
        <translation>मन में हिसाब लगाओ और दोस्तों को चौंकाओ।</translation>
    </message>
</context>
<context>
    <name>NumberMagicPage</name>
    <message>
        <source>Think of a number, and tell nobody.</source>
        <translation>एक नंबर सोचो, किसी को बताना मत।</translation>
    </message>
    <message>
        <source>Do each sum in your head, then press the big button.</source>
        <translation>हर हिसाब मन में करो, फिर बड़ा बटन दबाओ।</translation>
    </message>
    <message>
        <source>At the end the magician knows your answer!</source>
        <translation>आखिर में जादूगर तुम्हारा जवाब बता देगा!</translation>
    </message>
    <message>
        <source>Then see how it works, and try it on a friend.</source>
        <translation>फिर देखो कि यह कैसे होता है, और किसी दोस्त पर आज़माओ।</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>एक कदम पीछे</translation>
    </message>
    <message>
        <source>Watch a trick, see why it works, rehearse it, and show a friend.</source>
        <translation>जादू देखो, उसका राज़ जानो, अभ्यास करो, और दोस्त को दिखाओ।</translation>
    </message>
    <message>
        <source>Your number hides in a bag.</source>
        <translation>तुम्हारा नंबर थैली में छिपा है।</translation>
    </message>
    <message>
        <source>Drag a tile on to the chain, or tap it.</source>
        <translation>टाइल को कड़ी तक खींचो, या उसे दबाओ।</translation>
    </message>
</context>
<context>
    <name>PairCatalog</name>
    <message>
        <source>Star Cross</source>
        <translation>चमकीला चौराहा</translation>
    </message>
    <message>
        <source>Giant Cross</source>
        <translation>बड़ा चौराहा</translation>
    </message>
    <message>
        <source>Supernova</source>
        <translation>महा धमाका</translation>
    </message>
    <message>
        <source>Color Magic</source>
        <translation>रंग का जादू</translation>
    </message>
    <message>
        <source>Lightning Storm</source>
        <translation>बिजली का तूफ़ान</translation>
    </message>
    <message>
        <source>Star Shower</source>
        <translation>तारों की बारिश</translation>
    </message>
    <message>
        <source>Double Rainbow</source>
        <translation>दोहरा इंद्रधनुष</translation>
    </message>
</context>
<context>
    <name>PathHand</name>
    <message>
        <source>This one goes here. Now you try!</source>
        <translation>इसकी जगह यहाँ है। अब तुम करो!</translation>
    </message>
</context>
<context>
    <name>PathMap</name>
    <message>
        <source>Tap here to start!</source>
        <translation>शुरू करने के लिए यहाँ दबाओ!</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Tap the big button, and I&apos;ll choose a lesson for you.</source>
        <translation>बड़ा बटन दबाओ, तुम्हारे लिए सही पाठ खुल जाएगा।</translation>
    </message>
    <message>
        <source>Learning path</source>
        <translation>सीखने की राह</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>अगला पाठ</translation>
    </message>
</context>
<context>
    <name>PathPiece</name>
    <message>
        <source>Piece %1: %2</source>
        <translation>चीज़ %1: %2</translation>
    </message>
</context>
<context>
    <name>PathPlay</name>
    <message>
        <source>Learning path</source>
        <translation>सीखने की राह</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>कोड: %1</translation>
    </message>
</context>
<context>
    <name>PathResultCard</name>
    <message>
        <source>You kept on trying. Well done!</source>
        <translation>तुमने कोशिश नहीं छोड़ी। शाबाश!</translation>
    </message>
    <message>
        <source>You&apos;re getting good at this!</source>
        <translation>तुम्हें यह अच्छे से आने लगा है!</translation>
    </message>
    <message>
        <source>You knew them all!</source>
        <translation>तुम्हें तो सब आता था!</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>पाठ पूरा हुआ!</translation>
    </message>
    <message>
        <source>Learning path</source>
        <translation>सीखने की राह</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>अगला पाठ</translation>
    </message>
</context>
<context>
    <name>PathTable</name>
    <message>
        <source>Right</source>
        <translation>सही</translation>
    </message>
</context>
<context>
    <name>PauseCard</name>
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
    <name>Perch</name>
    <message>
        <source>Mitthu: %1</source>
        <translation>मिट्ठू: %1</translation>
    </message>
</context>
<context>
    <name>PinDialog</name>
    <message>
        <source>Set a PIN</source>
        <translation>पिन बनाएँ</translation>
    </message>
    <message>
        <source>A PIN is %1 to %2 digits.</source>
        <translation>पिन %1 से %2 अंकों का होता है।</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>दोनों पिन अलग थे। फिर से लिखें।</translation>
    </message>
    <message>
        <source>The same PIN again</source>
        <translation>वही पिन दोबारा</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>नया पिन</translation>
    </message>
</context>
<context>
    <name>PinLostNote</name>
    <message>
        <source>The saved PIN is damaged or missing, so this stays locked. Staff: close Ratna Mela, and set a new PIN with this command.</source>
        <translation>सेव किया हुआ पिन खराब है या मिल नहीं रहा, इसलिए यह बंद रहेगा। स्टाफ़ के लिए: रत्न मेला बंद करें और इस कमांड से नया पिन बनाएँ।</translation>
    </message>
</context>
<context>
    <name>PlayCard</name>
    <message>
        <source>Warm-up %1 of %2</source>
        <translation>शुरुआत: %2 में से %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
    <message>
        <source>Today&apos;s Mela</source>
        <translation>आज का मेला</translation>
    </message>
    <message>
        <source>The Mela board</source>
        <translation>मेले वाला बोर्ड</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>कोड वाली पहेली</translation>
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
        <source>Turn off all the blue crystals. Pressing a tile also flips the tiles around it.</source>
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
    <message>
        <source>Free hint</source>
        <translation>मुफ़्त हिंट</translation>
    </message>
    <message>
        <source>It earns no reward.</source>
        <translation>इस पर इनाम नहीं मिलता।</translation>
    </message>
    <message>
        <source>Stop showing</source>
        <translation>दिखाना रोको</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>करके दिखाओ</translation>
    </message>
    <message>
        <source>A friend&apos;s board</source>
        <translation>दोस्त का बोर्ड</translation>
    </message>
    <message>
        <source>Rung %1</source>
        <translation>पायदान %1</translation>
    </message>
    <message>
        <source>This picture is called: %1</source>
        <translation>इस चित्र का नाम है: %1</translation>
    </message>
    <message>
        <source>Turn off every crystal in the picture.</source>
        <translation>चित्र के सारे क्रिस्टल बुझाओ।</translation>
    </message>
    <message>
        <source>A friend made this board. Can you turn it all off?</source>
        <translation>यह बोर्ड दोस्त ने बनाया है। इसके सारे क्रिस्टल बुझाकर दिखाओ!</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>सीढ़ी</translation>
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
    <name>Playfield</name>
    <message>
        <source>Move the jewel into its box, like this!</source>
        <translation>रत्न को ऐसे उसके डिब्बे में डालो!</translation>
    </message>
</context>
<context>
    <name>PlayingTimePage</name>
    <message>
        <source>Daily playing time</source>
        <translation>रोज़ खेलने का समय</translation>
    </message>
    <message>
        <source>Mitthu gives notice five minutes before the end, allows up to five more to finish the level, and says goodbye. Work set by a teacher is not counted.</source>
        <translation>मिट्ठू पाँच मिनट पहले बता देता है, लेवल पूरा करने के लिए पाँच मिनट तक और देता है, फिर विदा लेता है। शिक्षक के दिए काम का समय नहीं गिना जाता।</translation>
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
    <name>Printout</name>
    <message>
        <source>No turn this week</source>
        <translation>इस हफ़्ते बारी नहीं आई</translation>
    </message>
    <message>
        <source>Finished the set work</source>
        <translation>दिया गया काम पूरा</translation>
    </message>
    <message>
        <source>Not yet finished</source>
        <translation>अभी अधूरा</translation>
    </message>
    <message>
        <source>Moved on (+ new lessons mastered)</source>
        <translation>आगे बढ़े (+ जितने नए पाठ आ गए)</translation>
    </message>
    <message>
        <source>Small groups that need help</source>
        <translation>छोटे समूह, जिन्हें मदद चाहिए</translation>
    </message>
    <message>
        <source>Secure</source>
        <translation>पक्का</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>लगभग</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>मदद चाहिए</translation>
    </message>
    <message>
        <source>First tries in Jewel Sorter, % right</source>
        <translation>Jewel Sorter में पहली कोशिशें, % सही</translation>
    </message>
    <message>
        <source>On the blackboard</source>
        <translation>ब्लैकबोर्ड पर</translation>
    </message>
    <message>
        <source>Does well</source>
        <translation>ये अच्छे से आते हैं</translation>
    </message>
    <message>
        <source>Nearly there</source>
        <translation>लगभग आ गए</translation>
    </message>
    <message>
        <source>Needs more practice</source>
        <translation>इनका और अभ्यास चाहिए</translation>
    </message>
    <message>
        <source>To try together</source>
        <translation>साथ मिलकर करें</translation>
    </message>
    <message>
        <source>This is a record of play, not a test.</source>
        <translation>यह खेल का रिकॉर्ड है, परीक्षा नहीं।</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>आ गया</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>कोशिश की</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>अभी बाकी</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Time played, by week</source>
        <translation>हर हफ़्ते खेलने का समय</translation>
    </message>
    <message>
        <source>Ratna Mela</source>
        <translation>रत्न मेला</translation>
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
        <source>More pictures</source>
        <translation>और तस्वीरें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>हो गया</translation>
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
        <source>Find a name or roll number</source>
        <translation>नाम या रोल नंबर ढूँढो</translation>
    </message>
    <message>
        <source>+ Add a player</source>
        <translation>+ नया खिलाड़ी जोड़ो</translation>
    </message>
</context>
<context>
    <name>Refills</name>
    <message>
        <source>Coming next: %1</source>
        <translation>आगे आएँगे: %1</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Sorting jewels</source>
        <translation>रत्न छाँटना</translation>
    </message>
    <message>
        <source>never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>today</source>
        <translation>आज</translation>
    </message>
</context>
<context>
    <name>RestartToast</name>
    <message>
        <source>A fresh start</source>
        <translation>नई शुरुआत</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>वापस लो</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Level complete!</source>
        <translation>लेवल पूरा!</translation>
    </message>
    <message>
        <source>Well explored!</source>
        <translation>बढ़िया खोज!</translation>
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
    <message>
        <source>Another →</source>
        <translation>एक और →</translation>
    </message>
    <message>
        <source>Learning path</source>
        <translation>सीखने की राह</translation>
    </message>
</context>
<context>
    <name>RollCallCard</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %3 में से %2</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>कम दिखाएँ</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>सब दिखाएँ</translation>
    </message>
</context>
<context>
    <name>RoundCard</name>
    <message>
        <source>You did it together!</source>
        <translation>तुम दोनों ने मिलकर कर दिखाया!</translation>
    </message>
    <message>
        <source>The moves have run out.</source>
        <translation>चालें खत्म हो गईं।</translation>
    </message>
    <message>
        <source>Try a new board together!</source>
        <translation>चलो, मिलकर नया बोर्ड खेलें!</translation>
    </message>
    <message>
        <source>You have won tickets for your fair!</source>
        <translation>तुम्हें अपने मेले के लिए टिकट मिले हैं!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>फिर खेलो</translation>
    </message>
    <message>
        <source>Tickets for %1</source>
        <translation>%1 के लिए टिकट</translation>
    </message>
</context>
<context>
    <name>SaveFaultDialog</name>
    <message>
        <source>A save file was damaged, so its last good copy is in use. The damaged file is kept beside it.</source>
        <translation>एक सेव फ़ाइल खराब थी, इसलिए उसकी पिछली सही कॉपी खोली गई है। खराब फ़ाइल उसी फ़ोल्डर में रखी है।</translation>
    </message>
    <message>
        <source>Your game is back</source>
        <translation>तुम्हारा खेल वापस मिल गया</translation>
    </message>
    <message>
        <source>A save file was damaged and had no good copy, so what could not be read starts afresh. The damaged file is kept beside it.</source>
        <translation>एक सेव फ़ाइल खराब थी और उसकी कोई सही कॉपी नहीं मिली, इसलिए जो हिस्सा नहीं खुला वह फिर से शुरू होगा। खराब फ़ाइल उसी फ़ोल्डर में रखी है।</translation>
    </message>
    <message>
        <source>A saved game was damaged</source>
        <translation>सेव किया खेल खराब हो गया</translation>
    </message>
    <message>
        <source>Your progress is back</source>
        <translation>तुम्हारा खेल वापस मिल गया</translation>
    </message>
    <message>
        <source>An earlier Ratna Mela took a good save for a damaged one. Everything in it is back, with all that you have played since.</source>
        <translation>पुराने रत्न मेला ने एक सही फ़ाइल को खराब समझ लिया था। उसका सब कुछ वापस आ गया है, और उसके बाद का खेल भी बचा है।</translation>
    </message>
    <message>
        <source>This save is newer</source>
        <translation>यह खेल नए वर्ज़न में सेव हुआ है</translation>
    </message>
    <message>
        <source>A newer Ratna Mela saved this game. It stays untouched, so what you play now is not kept. Ask a grown-up to update the app.</source>
        <translation>यह खेल रत्न मेला के नए वर्ज़न में सेव हुआ था। उसे छेड़ा नहीं जाएगा, इसलिए अभी का खेल सेव नहीं होगा। किसी बड़े से ऐप अपडेट करने को कहो।</translation>
    </message>
    <message>
        <source>A newer Ratna Mela saved one of these games. That game stays untouched, so what you play in it now is not kept. The others are saved as usual.</source>
        <translation>इनमें से एक खेल को रत्न मेला के नए वर्ज़न ने सेव किया है। उसे छेड़ा नहीं जाएगा, इसलिए उसमें अभी का खेल सेव नहीं होगा। बाकी खेल सेव होते रहेंगे।</translation>
    </message>
    <message>
        <source>A save can&apos;t be read</source>
        <translation>सेव किया खेल खुल नहीं रहा</translation>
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
    <name>SeasonBoard</name>
    <message>
        <source>Weeds reach row %1, column %2. Moves until then: %3</source>
        <translation>जंगली घास पंक्ति %1, कॉलम %2 तक फैलेगी। तब तक की चालें: %3</translation>
    </message>
</context>
<context>
    <name>SeasonHeader</name>
    <message>
        <source>Moves left: %1</source>
        <translation>बची चालें: %1</translation>
    </message>
    <message>
        <source>Mira&apos;s seasons</source>
        <translation>मीरा के मौसम</translation>
    </message>
</context>
<context>
    <name>SeasonLessons</name>
    <message>
        <source>Swap to bring twins together. It takes a move.</source>
        <translation>जगह बदलकर जोड़ी पास लाओ। इसमें एक चाल लगती है।</translation>
    </message>
    <message>
        <source>The barrow shows which tile comes next.</source>
        <translation>ठेले पर देखो, अगली टाइल कौन सी आएगी।</translation>
    </message>
    <message>
        <source>Stones never move. Go round them.</source>
        <translation>पत्थर नहीं हिलते। उनके बगल से निकलो।</translation>
    </message>
    <message>
        <source>Slide the can on to a plant, and it grows!</source>
        <translation>फुहारा पौधे पर ले जाओ, वह बढ़ जाएगा!</translation>
    </message>
    <message>
        <source>Merge beside a weed, before it spreads!</source>
        <translation>जंगली घास के पास जोड़ी मिलाओ, नहीं तो वह फैलेगी!</translation>
    </message>
    <message>
        <source>Grow what your visitors ask for.</source>
        <translation>मेहमान जो माँगें, वही उगाओ।</translation>
    </message>
</context>
<context>
    <name>SeasonResult</name>
    <message>
        <source>No moves are left. Try another way!</source>
        <translation>चालें खत्म हो गईं। दूसरा तरीका आज़माओ!</translation>
    </message>
    <message>
        <source>A gift for Mira&apos;s garden!</source>
        <translation>मीरा के बगीचे के लिए तोहफ़ा!</translation>
    </message>
    <message>
        <source>Everyone is happy!</source>
        <translation>सब खुश हो गए!</translation>
    </message>
    <message>
        <source>You helped Mira all year long. Thank you!</source>
        <translation>तुमने पूरे साल मीरा की मदद की। शुक्रिया!</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>मौसम</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>फिर से खेलो</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>सजाओ</translation>
    </message>
    <message>
        <source>Next garden</source>
        <translation>अगला बगीचा</translation>
    </message>
</context>
<context>
    <name>SeasonView</name>
    <message>
        <source>💡 Hint</source>
        <translation>💡 हिंट</translation>
    </message>
    <message>
        <source>↻ Again</source>
        <translation>↻ फिर से</translation>
    </message>
    <message>
        <source>Those two won&apos;t move. Try others.</source>
        <translation>यह चाल नहीं चलेगी। कोई और चलो।</translation>
    </message>
    <message>
        <source>Drop on a neighboring tile.</source>
        <translation>पास वाली टाइल पर छोड़ो।</translation>
    </message>
</context>
<context>
    <name>SeasonsHelp</name>
    <message>
        <source>Hint</source>
        <translation>हिंट</translation>
    </message>
    <message>
        <source>A fresh start</source>
        <translation>नई शुरुआत</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>Grow what your visitors ask for.</source>
        <translation>मेहमान जो माँगें, वही उगाओ।</translation>
    </message>
    <message>
        <source>Swap to bring twins together. It takes a move.</source>
        <translation>जगह बदलकर जोड़ी पास लाओ। इसमें एक चाल लगती है।</translation>
    </message>
    <message>
        <source>The barrow shows which tile comes next.</source>
        <translation>ठेले पर देखो, अगली टाइल कौन सी आएगी।</translation>
    </message>
    <message>
        <source>Stones never move. Go round them.</source>
        <translation>पत्थर नहीं हिलते। उनके बगल से निकलो।</translation>
    </message>
    <message>
        <source>Slide the can on to a plant, and it grows!</source>
        <translation>फुहारा पौधे पर ले जाओ, वह बढ़ जाएगा!</translation>
    </message>
    <message>
        <source>Merge beside a weed, before it spreads!</source>
        <translation>जंगली घास के पास जोड़ी मिलाओ, नहीं तो वह फैलेगी!</translation>
    </message>
</context>
<context>
    <name>SeasonsMap</name>
    <message>
        <source>Mira&apos;s seasons</source>
        <translation>मीरा के मौसम</translation>
    </message>
    <message>
        <source>📖 Story</source>
        <translation>📖 कहानी</translation>
    </message>
    <message>
        <source>🏡 Garden</source>
        <translation>🏡 बगीचा</translation>
    </message>
    <message>
        <source>Tap the garden where Mira is waiting.</source>
        <translation>जहाँ मीरा खड़ी है, वह बगीचा दबाओ।</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 की बारी</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Orange, it is your turn!</source>
        <translation>अब नारंगी रंग की बारी है!</translation>
    </message>
    <message>
        <source>Blue, it is your turn!</source>
        <translation>अब नीले रंग की बारी है!</translation>
    </message>
    <message>
        <source>This is for Orange.</source>
        <translation>यह नारंगी रंग के लिए है।</translation>
    </message>
    <message>
        <source>This is for Blue.</source>
        <translation>यह नीले रंग के लिए है।</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>मेहमान</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
</context>
<context>
    <name>SetWorkPage</name>
    <message>
        <source>Work set for %1</source>
        <translation>काम दे दिया: %1</translation>
    </message>
    <message>
        <source>Sync with the stick to take it to the other computers.</source>
        <translation>इसे बाकी कंप्यूटरों तक ले जाने के लिए पेन ड्राइव से सिंक करें।</translation>
    </message>
    <message>
        <source>Work is set for a class. Choose one in the side bar.</source>
        <translation>काम कक्षा को दिया जाता है। मेन्यू में कक्षा चुनें।</translation>
    </message>
    <message>
        <source>Tap up to %1 pictures, in the order of play.</source>
        <translation>बच्चे जिस क्रम में खेलेंगे, उसी में %1 तक तस्वीरें दबाएँ।</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>निकालें: %1</translation>
    </message>
    <message>
        <source>Set for the class</source>
        <translation>पूरी कक्षा को दें</translation>
    </message>
    <message>
        <source>Set for some children</source>
        <translation>कुछ बच्चों को दें</translation>
    </message>
    <message>
        <source>One piece of work has at most %1 steps.</source>
        <translation>एक काम में ज़्यादा से ज़्यादा %1 कदम हो सकते हैं।</translation>
    </message>
    <message numerus="yes">
        <source>Set for %n child(ren)</source>
        <translation>
            <numerusform>%n बच्चे को दें</numerusform>
            <numerusform>%n बच्चों को दें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n बच्चा</numerusform>
            <numerusform>%n बच्चे</numerusform>
        </translation>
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
        <source>Read to me</source>
        <translation>मुझे पढ़कर सुनाओ</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>अक्षर कितने बड़े हों</translation>
    </message>
    <message>
        <source>No hurry</source>
        <translation>कोई जल्दी नहीं</translation>
    </message>
    <message>
        <source>No timers, and more time for combos</source>
        <translation>टाइमर बंद, और कॉम्बो के लिए ज़्यादा समय</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>कम एनिमेशन</translation>
    </message>
    <message>
        <source>Mitthu shows me how</source>
        <translation>मिट्ठू मुझे खेलना सिखाए</translation>
    </message>
    <message>
        <source>Marks on EVA&apos;s crystals</source>
        <translation>ईवा के क्रिस्टलों पर निशान</translation>
    </message>
    <message>
        <source>For colors that look alike</source>
        <translation>जब रंग एक जैसे दिखें</translation>
    </message>
    <message>
        <source>Flat board in EVA (2D)</source>
        <translation>ईवा में सपाट बोर्ड (2D)</translation>
    </message>
    <message>
        <source>3D did not work on this computer</source>
        <translation>इस कंप्यूटर पर 3D नहीं चला</translation>
    </message>
    <message>
        <source>Rich lighting in EVA</source>
        <translation>ईवा में बढ़िया रोशनी</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>पूरी स्क्रीन (F11)</translation>
    </message>
    <message>
        <source>Grown-ups&apos; corner</source>
        <translation>बड़ों का कोना</translation>
    </message>
    <message>
        <source>About Ratna Mela</source>
        <translation>रत्न मेला के बारे में</translation>
    </message>
    <message>
        <source>Reset this game</source>
        <translation>इस खेल की प्रगति मिटाएँ</translation>
    </message>
    <message>
        <source>Set for your class</source>
        <translation>यह तुम्हारी कक्षा के लिए तय है</translation>
    </message>
</context>
<context>
    <name>ShellDialogs</name>
    <message>
        <source>Yes, reset</source>
        <translation>हाँ, मिटाएँ</translation>
    </message>
    <message>
        <source>%1 will start this game from the beginning. This can&apos;t be undone.</source>
        <translation>%1 का यह खेल शुरू से चलेगा। पुरानी प्रगति वापस नहीं आएगी।</translation>
    </message>
    <message>
        <source>Reset progress?</source>
        <translation>इस खेल की प्रगति मिटाएँ?</translation>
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
    <message>
        <source>Look: %1!</source>
        <translation>देखो, %1!</translation>
    </message>
    <message>
        <source>I want this</source>
        <translation>मुझे यह चाहिए</translation>
    </message>
    <message>
        <source>Tickets: %1 of %2</source>
        <translation>टिकट: %2 में से %1</translation>
    </message>
    <message>
        <source>Tap a picture that you like.</source>
        <translation>जो चित्र पसंद हो, उसे दबाओ।</translation>
    </message>
    <message>
        <source>Do you want it? Then tap here.</source>
        <translation>यह चाहिए? तो यहाँ दबाओ।</translation>
    </message>
</context>
<context>
    <name>ShowView</name>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>यह नहीं। एक बार और कोशिश करो।</translation>
    </message>
    <message>
        <source>This is your animal!</source>
        <translation>यही है तुम्हारा जानवर!</translation>
    </message>
    <message>
        <source>Your answer is %1!</source>
        <translation>तुम्हारा जवाब है %1!</translation>
    </message>
    <message>
        <source>%1 dots are hidden!</source>
        <translation>%1 बिंदियाँ छिपी हैं!</translation>
    </message>
    <message>
        <source>NEXT ➜</source>
        <translation>NEXT ➜</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>When you are ready, tap the big button.</source>
        <translation>जब हो जाए, तो बड़ा बटन दबाओ।</translation>
    </message>
    <message>
        <source>Tap the tick for yes, or the cross for no.</source>
        <translation>हाँ के लिए सही का निशान दबाओ, नहीं के लिए क्रॉस।</translation>
    </message>
    <message>
        <source>Tap the digits, and then the tick.</source>
        <translation>अंक दबाओ, फिर सही का निशान।</translation>
    </message>
    <message>
        <source>This one has just those signs. Tap it.</source>
        <translation>इस पर बस वही निशान हैं। इसे दबाओ।</translation>
    </message>
</context>
<context>
    <name>SideBar</name>
    <message>
        <source>Sync with the stick</source>
        <translation>पेन ड्राइव से सिंक करें</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>यह हफ़्ता</translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>काम दें</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>बच्चे</translation>
    </message>
    <message>
        <source>Class settings</source>
        <translation>कक्षा की सेटिंग</translation>
    </message>
    <message>
        <source>Add a class list</source>
        <translation>कक्षा की सूची जोड़ें</translation>
    </message>
    <message>
        <source>Stick and backups</source>
        <translation>पेन ड्राइव और बैकअप</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>यह कंप्यूटर</translation>
    </message>
    <message>
        <source>Close the kiosk</source>
        <translation>कियोस्क बंद करें</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>खेलने का समय</translation>
    </message>
</context>
<context>
    <name>SideCard</name>
    <message>
        <source>Choose a level</source>
        <translation>लेवल चुनें</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>आसान शुरुआत</translation>
    </message>
    <message>
        <source>Finish a level and the next one opens.</source>
        <translation>एक लेवल पूरा होते ही अगला लेवल खुल जाएगा।</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>सीढ़ी</translation>
    </message>
</context>
<context>
    <name>Skyline</name>
    <message>
        <source>Things in your fair: %1</source>
        <translation>तुम्हारे मेले की चीज़ें: %1</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Ratna Mela</source>
        <translation>रत्न मेला</translation>
    </message>
</context>
<context>
    <name>SolvingCard</name>
    <message numerus="yes">
        <source>%n still lit</source>
        <translation>
            <numerusform>%n क्रिस्टल बाकी</numerusform>
            <numerusform>%n क्रिस्टल बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>चाल वापस लो</translation>
    </message>
    <message>
        <source>Free hint</source>
        <translation>मुफ़्त हिंट</translation>
    </message>
</context>
<context>
    <name>SomeChildren</name>
    <message>
        <source>Choose all</source>
        <translation>सबको चुनें</translation>
    </message>
    <message>
        <source>Choose none</source>
        <translation>किसी को न चुनें</translation>
    </message>
</context>
<context>
    <name>SortingSide</name>
    <message>
        <source>Swap the mouse and the keys</source>
        <translation>माउस और कीबोर्ड आपस में बदलो</translation>
    </message>
    <message>
        <source>%1 has the keys</source>
        <translation>कीबोर्ड %1 के पास है</translation>
    </message>
    <message>
        <source>%1 has the mouse</source>
        <translation>माउस %1 के पास है</translation>
    </message>
</context>
<context>
    <name>SpeakButton</name>
    <message>
        <source>Stop reading</source>
        <translation>पढ़ना रोको</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>पढ़कर सुनाओ</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>% right</source>
        <translation>% सही</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>कोशिशें</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>राह</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>कक्षा</translation>
    </message>
    <message>
        <source>Roll no.</source>
        <translation>रोल नंबर</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>पिछली बार खेला</translation>
    </message>
    <message>
        <source>Needs help with</source>
        <translation>इनमें मदद चाहिए</translation>
    </message>
    <message>
        <source>Mixes up</source>
        <translation>किसमें उलझन है</translation>
    </message>
    <message>
        <source>Play next</source>
        <translation>आगे क्या खेले</translation>
    </message>
    <message>
        <source>Date last played</source>
        <translation>पिछले खेल की तारीख</translation>
    </message>
    <message>
        <source>Date of the report</source>
        <translation>रिपोर्ट की तारीख</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>आकृति</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>नाप</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>गिनती</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>डिज़ाइन</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>चमक</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>दिशा</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>किससे बना</translation>
    </message>
    <message>
        <source>Warm or cool</source>
        <translation>गरम-ठंडा रंग</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>किनारा</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>Habitat</source>
        <translation>घर</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>छूने में कैसा</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>कतार में जगह</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>मूड</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>रोशनी</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>नंबर</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>कुदरत</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>सवारी</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>निशान</translation>
    </message>
    <message>
        <source>Kinds of things</source>
        <translation>तरह-तरह की चीज़ें</translation>
    </message>
    <message>
        <source>Animals and nature</source>
        <translation>जानवर और कुदरत</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translation>रोज़ की ज़िंदगी</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>पैटर्न</translation>
    </message>
    <message>
        <source>The odd one out</source>
        <translation>सबसे अलग कौन</translation>
    </message>
    <message>
        <source>Two rules at once</source>
        <translation>एक साथ दो नियम</translation>
    </message>
    <message>
        <source>Finding the rule</source>
        <translation>नियम ढूँढना</translation>
    </message>
    <message>
        <source>More, fewer and equal</source>
        <translation>ज़्यादा, कम और बराबर</translation>
    </message>
    <message>
        <source>Shapes in things</source>
        <translation>चीज़ों में आकार</translation>
    </message>
    <message>
        <source>Ordering numbers</source>
        <translation>संख्याओं का क्रम</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>जोड़</translation>
    </message>
    <message>
        <source>Subtracting</source>
        <translation>घटाव</translation>
    </message>
    <message>
        <source>Pairs that make ten</source>
        <translation>दस बनाने वाली जोड़ियाँ</translation>
    </message>
    <message>
        <source>Tens and hundreds</source>
        <translation>दहाई और सैकड़ा</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>लंबाई</translation>
    </message>
    <message>
        <source>Coins and notes</source>
        <translation>सिक्के और नोट</translation>
    </message>
    <message>
        <source>Equal groups</source>
        <translation>बराबर समूह</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>Hindi letter shapes</source>
        <translation>हिंदी के अक्षरों की पहचान</translation>
    </message>
    <message>
        <source>Hindi first and last sounds</source>
        <translation>हिंदी शब्दों की पहली और आखिरी आवाज़</translation>
    </message>
    <message>
        <source>Hindi matras</source>
        <translation>हिंदी की मात्राएँ</translation>
    </message>
    <message>
        <source>Hindi rhymes</source>
        <translation>हिंदी के तुक वाले शब्द</translation>
    </message>
    <message>
        <source>Reading Hindi words</source>
        <translation>हिंदी के शब्द पढ़ना</translation>
    </message>
    <message>
        <source>English letter shapes</source>
        <translation>अंग्रेज़ी के अक्षरों की पहचान</translation>
    </message>
    <message>
        <source>English first and last sounds</source>
        <translation>अंग्रेज़ी शब्दों की पहली और आखिरी आवाज़</translation>
    </message>
    <message>
        <source>English short vowels</source>
        <translation>अंग्रेज़ी के छोटे स्वर</translation>
    </message>
    <message>
        <source>English rhymes</source>
        <translation>अंग्रेज़ी के तुक वाले शब्द</translation>
    </message>
    <message>
        <source>Reading English words</source>
        <translation>अंग्रेज़ी के शब्द पढ़ना</translation>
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
    <name>StallTour</name>
    <message>
        <source>Tap a picture to play!</source>
        <translation>खेलने के लिए कोई तस्वीर दबाओ!</translation>
    </message>
</context>
<context>
    <name>Stamp</name>
    <message>
        <source>A stamp for your calendar!</source>
        <translation>तुम्हारे कैलेंडर पर एक मुहर लगी!</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Boards solved: %1</source>
        <translation>पूरे हुए बोर्ड: %1</translation>
    </message>
    <message>
        <source>Play well, and the boards get bigger. &quot;Show me&quot; earns no reward.</source>
        <translation>अच्छा खेलो, तो बोर्ड बड़े होते जाएँगे। &quot;करके दिखाओ&quot; पर इनाम नहीं मिलता।</translation>
    </message>
</context>
<context>
    <name>StandingKey</name>
    <message>
        <source>Secure</source>
        <translation>पक्का</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>लगभग</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>मदद चाहिए</translation>
    </message>
    <message>
        <source>Not yet known</source>
        <translation>अभी पता नहीं</translation>
    </message>
</context>
<context>
    <name>StandingWork</name>
    <message>
        <source>The whole class</source>
        <translation>पूरी कक्षा</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>%2 में से %1 ने पूरा किया</translation>
    </message>
    <message>
        <source>End this work</source>
        <translation>यह काम हटाएँ</translation>
    </message>
    <message>
        <source>New work for the whole class takes the place of what it has now.</source>
        <translation>पूरी कक्षा को नया काम देने पर उसका अभी वाला काम हट जाएगा।</translation>
    </message>
    <message>
        <source>Yes, end it</source>
        <translation>हाँ, हटाएँ</translation>
    </message>
    <message>
        <source>End this work?</source>
        <translation>यह काम हटाएँ?</translation>
    </message>
</context>
<context>
    <name>StarMeter</name>
    <message>
        <source>Stars still possible: %1</source>
        <translation>अभी इतने सितारे मिल सकते हैं: %1</translation>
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
    <name>StepBackButton</name>
    <message>
        <source>Step back</source>
        <translation>एक कदम पीछे</translation>
    </message>
</context>
<context>
    <name>StepStone</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>पाठ %1: %2</translation>
    </message>
</context>
<context>
    <name>StickSync</name>
    <message>
        <source>Syncing</source>
        <translation>सिंक हो रहा है</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n नतीजा</numerusform>
            <numerusform>%n नतीजे</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) added</source>
        <translation>
            <numerusform>%n बच्चा जुड़ा</numerusform>
            <numerusform>%n बच्चे जुड़े</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) renamed or moved</source>
        <translation>
            <numerusform>%n बच्चे का नाम या कक्षा बदली</numerusform>
            <numerusform>%n बच्चों का नाम या कक्षा बदली</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new picture(s), so print the name cards again</source>
        <translation>
            <numerusform>%n तस्वीर बदली, इसलिए नाम के कार्ड फिर छापें</numerusform>
            <numerusform>%n तस्वीरें बदलीं, इसलिए नाम के कार्ड फिर छापें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) reset</source>
        <translation>
            <numerusform>%n बच्चे की प्रगति मिटी</numerusform>
            <numerusform>%n बच्चों की प्रगति मिटी</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n double(s) joined</source>
        <translation>
            <numerusform>%n दोहरा नाम एक हुआ</numerusform>
            <numerusform>%n दोहरे नाम एक हुए</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren) deleted</source>
        <translation>
            <numerusform>%n नाम हटा</numerusform>
            <numerusform>%n नाम हटे</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) corrected</source>
        <translation>
            <numerusform>%n बारी सुधरी</numerusform>
            <numerusform>%n बारियाँ सुधरीं</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es) new or changed</source>
        <translation>
            <numerusform>%n कक्षा जुड़ी या बदली</numerusform>
            <numerusform>%n कक्षाएँ जुड़ीं या बदलीं</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of work set or ended</source>
        <translation>
            <numerusform>%n काम दिया या हटाया गया</numerusform>
            <numerusform>%n काम दिए या हटाए गए</numerusform>
        </translation>
    </message>
    <message>
        <source>Its file is from a newer Ratna Mela. Update this computer.</source>
        <translation>इसकी फ़ाइल नए रत्न मेला की है। इस कंप्यूटर पर ऐप अपडेट करें।</translation>
    </message>
    <message>
        <source>Its file on the stick is damaged. Nothing is lost: sync that computer again.</source>
        <translation>पेन ड्राइव में इसकी फ़ाइल खराब है। कुछ नहीं खोया: उस कंप्यूटर पर फिर सिंक करें।</translation>
    </message>
    <message>
        <source>A computer that has not been seen here before</source>
        <translation>एक कंप्यूटर, जिसकी जानकारी यहाँ पहले नहीं आई</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 से</translation>
    </message>
    <message>
        <source>The stick is full or read-only, so this computer&apos;s news is not on it. Nothing is lost: make room, and sync again.</source>
        <translation>पेन ड्राइव भरी है या उसमें लिखा नहीं जा सकता, इसलिए इस कंप्यूटर की जानकारी उसमें नहीं गई। कुछ नहीं खोया: जगह बनाकर फिर सिंक करें।</translation>
    </message>
    <message>
        <source>To tell the computers apart, give each a name under This computer.</source>
        <translation>कंप्यूटरों को पहचानने के लिए हर एक को &quot;यह कंप्यूटर&quot; में नाम दें।</translation>
    </message>
    <message>
        <source>What was deleted or reset here is kept for %1 days as a backup, in %2</source>
        <translation>यहाँ से जो हटा या मिटा, उसका बैकअप %1 दिन तक इस फ़ोल्डर में रहेगा: %2</translation>
    </message>
    <message>
        <source>Partly synced</source>
        <translation>सिंक अधूरा रहा</translation>
    </message>
    <message>
        <source>Synced. You can take the stick out.</source>
        <translation>सिंक हो गया। अब पेन ड्राइव निकाल सकते हैं।</translation>
    </message>
    <message>
        <source>Nothing new came.</source>
        <translation>कुछ नया नहीं आया।</translation>
    </message>
</context>
<context>
    <name>StickerButton</name>
    <message>
        <source>Your sticker: %1</source>
        <translation>तुम्हारा स्टिकर: %1</translation>
    </message>
    <message>
        <source>Still to find: %1</source>
        <translation>अभी ढूँढना है: %1</translation>
    </message>
</context>
<context>
    <name>StoneNames</name>
    <message>
        <source>Challenge %1</source>
        <translation>चुनौती %1</translation>
    </message>
</context>
<context>
    <name>StoryChain</name>
    <message>
        <source>Mira&apos;s seasons</source>
        <translation>मीरा के मौसम</translation>
    </message>
    <message>
        <source>Mira&apos;s next story begins here!</source>
        <translation>मीरा की अगली कहानी यहाँ से शुरू होती है!</translation>
    </message>
</context>
<context>
    <name>StoryHelp</name>
    <message>
        <source>Hint</source>
        <translation>हिंट</translation>
    </message>
    <message>
        <source>New day</source>
        <translation>नया दिन</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>वापस लो</translation>
    </message>
    <message>
        <source>Trophy collection</source>
        <translation>मेरी ट्रॉफ़ियाँ</translation>
    </message>
    <message>
        <source>Bring two of a kind together, and they grow into something new.</source>
        <translation>एक जैसी दो चीज़ें मिलाओ, तो नई चीज़ उगती है।</translation>
    </message>
    <message>
        <source>Drag a tile on to its neighbor. Or tap one, and then the other.</source>
        <translation>टाइल को खींचकर पास वाली पर छोड़ो। या पहले एक दबाओ, फिर दूसरी।</translation>
    </message>
    <message>
        <source>Two different neighbors change places.</source>
        <translation>दो अलग चीज़ें आपस में जगह बदल लेती हैं।</translation>
    </message>
    <message>
        <source>Merge again quickly to make a combo.</source>
        <translation>जल्दी-जल्दी मिलाओ और कॉम्बो बनाओ।</translation>
    </message>
</context>
<context>
    <name>StoryMerge</name>
    <message>
        <source>Mira&apos;s garden</source>
        <translation>मीरा का बगीचा</translation>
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
        <translation>पत्तियों में एक आवाज़</translation>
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
        <source>First Bloom</source>
        <translation>पहला फूल</translation>
    </message>
    <message>
        <source>Color Keeper</source>
        <translation>रंगों की रखवाली</translation>
    </message>
    <message>
        <source>Garden Guardian</source>
        <translation>बगीचे की पहरेदारी</translation>
    </message>
    <message>
        <source>Story Legend</source>
        <translation>कहानी का सितारा</translation>
    </message>
    <message>
        <source>Streak Keeper</source>
        <translation>कॉम्बो का कमाल</translation>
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
    <message>
        <source>Mira&apos;s seasons</source>
        <translation>मीरा के मौसम</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>पत्थर</translation>
    </message>
    <message>
        <source>Weed</source>
        <translation>जंगली घास</translation>
    </message>
    <message>
        <source>Watering can</source>
        <translation>फुहारा</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>बकरी</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>गाय</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>खरगोश</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>मुर्गा</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>बंदर</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>ऊँट</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>मोर</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>बतख</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>कछुआ</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>भेड़</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>कुत्ता</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>बसंत</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>सूरजमुखी</translation>
    </message>
    <message>
        <source>Spring is here, and a goat is at the gate!</source>
        <translation>बसंत आया, और फाटक पर बकरी आई!</translation>
    </message>
    <message>
        <source>Flowerpot</source>
        <translation>गमला</translation>
    </message>
    <message>
        <source>The cow would like a tulip too.</source>
        <translation>गाय को भी ट्यूलिप चाहिए।</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>तितली</translation>
    </message>
    <message>
        <source>The rabbit has brought a friend.</source>
        <translation>खरगोश अपने दोस्त को लाया है।</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>घोंसला</translation>
    </message>
    <message>
        <source>The rooster wants a tree to sing from.</source>
        <translation>मुर्गे को बाँग देने के लिए पेड़ चाहिए।</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>गुलाब</translation>
    </message>
    <message>
        <source>Mira digs, and finds some stones.</source>
        <translation>मीरा ने खोदा, तो पत्थर निकले।</translation>
    </message>
    <message>
        <source>Honeybee</source>
        <translation>मधुमक्खी</translation>
    </message>
    <message>
        <source>The bees hum along the old wall.</source>
        <translation>पुरानी दीवार पर मधुमक्खियाँ गुनगुनाती हैं।</translation>
    </message>
    <message>
        <source>Garden chair</source>
        <translation>कुर्सी</translation>
    </message>
    <message>
        <source>The tired cow is looking for shade.</source>
        <translation>थकी हुई गाय छाँव ढूँढ रही है।</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ढोल</translation>
    </message>
    <message>
        <source>It is Holi! Everyone wants flowers.</source>
        <translation>होली है! सबको फूल चाहिए।</translation>
    </message>
    <message>
        <source>Hibiscus</source>
        <translation>गुड़हल</translation>
    </message>
    <message>
        <source>The rabbit hides behind the stones.</source>
        <translation>खरगोश पत्थरों के पीछे छिपा है।</translation>
    </message>
    <message>
        <source>Goat&apos;s hut</source>
        <translation>बकरी की झोपड़ी</translation>
    </message>
    <message>
        <source>The goat will stay. Build her a house!</source>
        <translation>बकरी यहीं रहेगी। उसका घर बनाओ!</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>गर्मी</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>बीज</translation>
    </message>
    <message>
        <source>Sprig</source>
        <translation>टहनी</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>बौर</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>आम</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>टोकरी</translation>
    </message>
    <message>
        <source>Ice gola</source>
        <translation>बर्फ़ का गोला</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>ताड़ का पेड़</translation>
    </message>
    <message>
        <source>Summer is here, and the monkey smells mangoes!</source>
        <translation>गर्मी आई, और बंदर को आम की खुशबू आई!</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>तरबूज़</translation>
    </message>
    <message>
        <source>A camel has come from far away.</source>
        <translation>बहुत दूर से एक ऊँट आया है।</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>नागफनी</translation>
    </message>
    <message>
        <source>The sun is hot, and the ground is hard.</source>
        <translation>धूप तेज़ है, और ज़मीन सख़्त।</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>बाल्टी</translation>
    </message>
    <message>
        <source>The elephant has brought water!</source>
        <translation>हाथी पानी लाया है!</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>नारियल</translation>
    </message>
    <message>
        <source>Water is precious. Use it well.</source>
        <translation>पानी कीमती है। सोचकर डालो।</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>फ़व्वारा</translation>
    </message>
    <message>
        <source>Mira finds an old well.</source>
        <translation>मीरा को एक पुराना कुआँ मिला।</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>केले</translation>
    </message>
    <message>
        <source>The monkey wants a basket for his family.</source>
        <translation>बंदर को घरवालों के लिए टोकरी चाहिए।</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>तंबू</translation>
    </message>
    <message>
        <source>Everyone rests in the shade.</source>
        <translation>सब छाँव में आराम कर रहे हैं।</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>साइकिल</translation>
    </message>
    <message>
        <source>The holidays are here. Time for an ice gola!</source>
        <translation>छुट्टियाँ आ गईं। चलो, गोला खाएँ!</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>झूला</translation>
    </message>
    <message>
        <source>At the mango fair, Mira sees a cloud.</source>
        <translation>आम के मेले में मीरा को बादल दिखा।</translation>
    </message>
    <message>
        <source>Monsoon</source>
        <translation>बरसात</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>बूँद</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>हरी पत्ती</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>कुकुरमुत्ता</translation>
    </message>
    <message>
        <source>Lotus</source>
        <translation>कमल</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>छाता</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>इंद्रधनुष</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>मेंढक</translation>
    </message>
    <message>
        <source>The rain is here, and the peacock dances!</source>
        <translation>बारिश आई, और मोर नाचने लगा!</translation>
    </message>
    <message>
        <source>Little boat</source>
        <translation>छोटी नाव</translation>
    </message>
    <message>
        <source>The duck splashes in every puddle.</source>
        <translation>बतख पानी में छप-छप करती है।</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>घोंघा</translation>
    </message>
    <message>
        <source>The turtle forgot his umbrella.</source>
        <translation>कछुआ अपना छाता भूल आया।</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>बीरबहूटी</translation>
    </message>
    <message>
        <source>Weeds have come up. The goat loves them!</source>
        <translation>जंगली घास उग आई। बकरी को यह पसंद है!</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <translation>बाँस</translation>
    </message>
    <message>
        <source>The weeds grew all night long.</source>
        <translation>जंगली घास रात भर बढ़ती रही।</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>मछली</translation>
    </message>
    <message>
        <source>The pond is full to the brim.</source>
        <translation>तालाब ऊपर तक भर गया है।</translation>
    </message>
    <message>
        <source>Rice plants</source>
        <translation>धान</translation>
    </message>
    <message>
        <source>Mira plants rice with the cow.</source>
        <translation>मीरा गाय के साथ धान रोपती है।</translation>
    </message>
    <message>
        <source>Canoe</source>
        <translation>डोंगी</translation>
    </message>
    <message>
        <source>A stream runs through the garden.</source>
        <translation>बगीचे के बीच से धारा बह निकली।</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>हंस</translation>
    </message>
    <message>
        <source>The peacock is waiting for a rainbow.</source>
        <translation>मोर इंद्रधनुष की राह देख रहा है।</translation>
    </message>
    <message>
        <source>Diya</source>
        <translation>दीया</translation>
    </message>
    <message>
        <source>The rains are over. Tidy up for Diwali!</source>
        <translation>बारिश गई। अब दिवाली की सफ़ाई करो!</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>सर्दी</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>मूँगफली</translation>
    </message>
    <message>
        <source>Greens</source>
        <translation>साग</translation>
    </message>
    <message>
        <source>Tomato</source>
        <translation>टमाटर</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>गाजर</translation>
    </message>
    <message>
        <source>Corn</source>
        <translation>भुट्टा</translation>
    </message>
    <message>
        <source>Hot soup</source>
        <translation>गरम सूप</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>केतली</translation>
    </message>
    <message>
        <source>Winter is here, and a sheep comes down the hill.</source>
        <translation>सर्दी आई, और पहाड़ से भेड़ उतरी।</translation>
    </message>
    <message>
        <source>Ball of wool</source>
        <translation>ऊन का गोला</translation>
    </message>
    <message>
        <source>The sheep has wool to share.</source>
        <translation>भेड़ सबके लिए ऊन लाई है।</translation>
    </message>
    <message>
        <source>Kitten</source>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>A cold little dog needs hot soup.</source>
        <translation>ठिठुरते पिल्ले को गरम सूप चाहिए।</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>कंदील</translation>
    </message>
    <message>
        <source>The owl shows the way through the fog.</source>
        <translation>उल्लू कोहरे में रास्ता दिखाता है।</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>संतरा</translation>
    </message>
    <message>
        <source>The rabbit is counting carrots.</source>
        <translation>खरगोश गाजरें गिन रहा है।</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>अलाव</translation>
    </message>
    <message>
        <source>It is Lohri. Come and sit by the fire!</source>
        <translation>लोहड़ी है। आओ, आग के पास बैठो!</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>पतंग</translation>
    </message>
    <message>
        <source>The sky is full of kites today.</source>
        <translation>आज आसमान पतंगों से भरा है।</translation>
    </message>
    <message>
        <source>Pot of honey</source>
        <translation>शहद की मटकी</translation>
    </message>
    <message>
        <source>Old friends have come for the harvest.</source>
        <translation>फ़सल कटी, तो पुराने दोस्त आए।</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>चूज़ा</translation>
    </message>
    <message>
        <source>The days grow warm, and an egg cracks!</source>
        <translation>धूप खिली, और अंडे से चूज़ा निकला!</translation>
    </message>
    <message>
        <source>Garden fair</source>
        <translation>बगीचे का मेला</translation>
    </message>
    <message>
        <source>A whole year! Mira cooks for all her friends.</source>
        <translation>पूरा साल बीता! मीरा ने सबको दावत दी।</translation>
    </message>
    <message>
        <source>This one is hiding in Mira&apos;s garden!</source>
        <translation>यह मीरा के बगीचे में छिपा है!</translation>
    </message>
    <message>
        <source>You&apos;ll meet this one in Mira&apos;s seasons!</source>
        <translation>यह मीरा के मौसमों में मिलेगा!</translation>
    </message>
    <message>
        <source>Mira</source>
        <translation>मीरा</translation>
    </message>
    <message>
        <source>The old oak</source>
        <translation>बूढ़ा पेड़</translation>
    </message>
    <message>
        <source>Mira&apos;s house</source>
        <translation>मीरा का घर</translation>
    </message>
</context>
<context>
    <name>StoryMergeCard</name>
    <message>
        <source>🏆 %1 of %2 · Best: %3</source>
        <translation>🏆 %2 में से %1 · रिकॉर्ड: %3</translation>
    </message>
    <message>
        <source>Grow today&apos;s garden.</source>
        <translation>आज का बगीचा उगाओ।</translation>
    </message>
    <message>
        <source>Story Merge</source>
        <translation>कहानी का बगीचा</translation>
    </message>
    <message>
        <source>Match pairs and grow a garden story.</source>
        <translation>जोड़ियाँ मिलाओ और बगीचे की कहानी बढ़ाओ।</translation>
    </message>
</context>
<context>
    <name>StoryToasts</name>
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
        <translation>जोड़ी मिली: %1 → %2</translation>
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
    <name>StoryView</name>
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
        <source>Code: %1</source>
        <translation>कोड: %1</translation>
    </message>
    <message>
        <source>Merge pairs until you have %1 of these: %2. Bigger things count too.</source>
        <translation>जोड़ियाँ मिलाकर %1 %2 बनाओ। इससे बड़ी चीज़ भी चलेगी।</translation>
    </message>
    <message>
        <source>Grown: %1 of %2</source>
        <translation>उग गए: %2 में से %1</translation>
    </message>
    <message>
        <source>💡 Hint</source>
        <translation>💡 हिंट</translation>
    </message>
    <message>
        <source>↻ Again</source>
        <translation>↻ फिर से</translation>
    </message>
    <message>
        <source>↻ New day</source>
        <translation>↻ नया दिन</translation>
    </message>
    <message>
        <source>Slide one on to its twin, and watch it grow!</source>
        <translation>एक को उसके जोड़ीदार पर खिसकाओ, और देखो क्या उगता है!</translation>
    </message>
    <message>
        <source>Swap these two, to bring a pair together.</source>
        <translation>इन दोनों की जगह बदलो, तो जोड़ी पास आ जाएगी।</translation>
    </message>
    <message>
        <source>Tap here for a new day.</source>
        <translation>नए दिन के लिए यहाँ दबाओ।</translation>
    </message>
    <message>
        <source>Swapped.</source>
        <translation>जगह बदल गई।</translation>
    </message>
</context>
<context>
    <name>StrandChartCard</name>
    <message>
        <source>Too few tries to tell.</source>
        <translation>कोशिशें कम हैं, अभी कह नहीं सकते।</translation>
    </message>
</context>
<context>
    <name>SwapLessons</name>
    <message>
        <source>Slide this crystal, to make three in a line!</source>
        <translation>यह क्रिस्टल खिसकाओ, और तीन की कतार बनाओ!</translation>
    </message>
    <message>
        <source>Match four or more, to make a special crystal!</source>
        <translation>चार या ज़्यादा मिलाओ, तो खास क्रिस्टल बनेगा!</translation>
    </message>
    <message>
        <source>Match the special crystal, and see it blast!</source>
        <translation>खास क्रिस्टल को मिलाओ, और धमाका देखो!</translation>
    </message>
</context>
<context>
    <name>SystemFileDialog</name>
    <message>
        <source>All files</source>
        <translation>सारी फ़ाइलें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>फ़ाइल चुनें</translation>
    </message>
</context>
<context>
    <name>SystemFolderDialog</name>
    <message>
        <source>Where is the stick?</source>
        <translation>पेन ड्राइव कहाँ है?</translation>
    </message>
</context>
<context>
    <name>Theatre</name>
    <message>
        <source>The workshop</source>
        <translation>जादूघर</translation>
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
    <name>TicketButton</name>
    <message>
        <source>Tickets: %1 of %2</source>
        <translation>टिकट: %2 में से %1</translation>
    </message>
</context>
<context>
    <name>TicketNews</name>
    <message>
        <source>New tickets: %1</source>
        <translation>नए टिकट: %1</translation>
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
        <translation>पंक्ति %1, कॉलम %2: चमक रही है</translation>
    </message>
    <message>
        <source>Row %1, column %2: dark</source>
        <translation>पंक्ति %1, कॉलम %2: बुझी है</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>हिंट</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>पंक्ति %1, कॉलम %2: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: a hole</source>
        <translation>पंक्ति %1, कॉलम %2: छेद</translation>
    </message>
</context>
<context>
    <name>TileFace</name>
    <message>
        <source>Add %1</source>
        <translation>%1 जोड़ो</translation>
    </message>
    <message>
        <source>Take away %1</source>
        <translation>%1 घटाओ</translation>
    </message>
    <message>
        <source>Multiply by %1</source>
        <translation>%1 से गुणा करो</translation>
    </message>
    <message>
        <source>Divide by %1</source>
        <translation>%1 से भाग करो</translation>
    </message>
    <message>
        <source>Add a bag</source>
        <translation>एक थैली जोड़ो</translation>
    </message>
    <message>
        <source>Take away a bag</source>
        <translation>एक थैली हटाओ</translation>
    </message>
    <message>
        <source>The secret number</source>
        <translation>मन का नंबर</translation>
    </message>
</context>
<context>
    <name>TimeLimitCard</name>
    <message>
        <source>Daily playing time for %1</source>
        <translation>%1 के लिए रोज़ खेलने का समय</translation>
    </message>
    <message>
        <source>Has a daily limit</source>
        <translation>रोज़ का समय तय है</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>कोई सीमा नहीं</translation>
    </message>
    <message>
        <source>Less time each day for %1</source>
        <translation>%1 का रोज़ का समय घटाएँ</translation>
    </message>
    <message>
        <source>%1 minutes a day</source>
        <translation>रोज़ %1 मिनट</translation>
    </message>
    <message>
        <source>More time each day for %1</source>
        <translation>%1 का रोज़ का समय बढ़ाएँ</translation>
    </message>
    <message>
        <source>Today: %1 min played, %2 min left</source>
        <translation>आज: %1 मिनट खेला, %2 मिनट बाकी</translation>
    </message>
    <message>
        <source>Add %1 minutes today</source>
        <translation>आज %1 मिनट और दें</translation>
    </message>
</context>
<context>
    <name>TimeScreens</name>
    <message>
        <source>Today&apos;s playing time is nearly over. Just a few more minutes!</source>
        <translation>आज खेलने का समय पूरा होने वाला है। बस कुछ मिनट और!</translation>
    </message>
    <message>
        <source>Time is up. Finish this one, and then we will say bye-bye.</source>
        <translation>समय पूरा हो गया। यह खेल पूरा कर लो, फिर आराम करेंगे।</translation>
    </message>
    <message>
        <source>One last minute! You can go on from here tomorrow.</source>
        <translation>बस आखिरी एक मिनट! कल यहीं से आगे खेलना।</translation>
    </message>
    <message>
        <source>Your friend&apos;s playing time is over for today.</source>
        <translation>तुम्हारे साथी का आज खेलने का समय पूरा हो गया।</translation>
    </message>
</context>
<context>
    <name>TitleSign</name>
    <message>
        <source>Ratna Mela</source>
        <translation>रत्न मेला</translation>
    </message>
    <message>
        <source>Welcome to the fair! Pick a stall and play.</source>
        <translation>मेले में तुम्हारा स्वागत है! कोई खेल चुनो और खेलो।</translation>
    </message>
</context>
<context>
    <name>TodayDialog</name>
    <message>
        <source>Today&apos;s Mela</source>
        <translation>आज का मेला</translation>
    </message>
    <message>
        <source>Stamp won!</source>
        <translation>मुहर मिल गई!</translation>
    </message>
    <message>
        <source>Win a game of the day, and get a stamp. Missed a day? Tap it and play it now.</source>
        <translation>आज का कोई खेल जीतो और मुहर पाओ। कोई दिन छूट गया? उसे दबाओ और अभी खेलो।</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stamp(s).</source>
        <translation>
            <numerusform>तुम्हारे पास %n मुहर है।</numerusform>
            <numerusform>तुम्हारे पास %n मुहरें हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Sticker album</source>
        <translation>स्टिकर एल्बम</translation>
    </message>
    <message>
        <source>Puzzle code</source>
        <translation>पहेली का कोड</translation>
    </message>
</context>
<context>
    <name>TogetherDialog</name>
    <message>
        <source>Play together</source>
        <translation>साथ खेलो</translation>
    </message>
    <message>
        <source>Choose another friend</source>
        <translation>दूसरा दोस्त चुनो</translation>
    </message>
    <message>
        <source>Which game will you play together?</source>
        <translation>मिलकर कौन-सा खेल खेलें?</translation>
    </message>
    <message>
        <source>Who will play with you? Tap their picture.</source>
        <translation>तुम्हारे साथ कौन खेलेगा? अपने दोस्त की तस्वीर दबाओ।</translation>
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
    <name>TouchKeyboard</name>
    <message>
        <source>Capital letters</source>
        <translation>बड़े अक्षर</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>खाली जगह</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>मिटाओ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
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
        <source>Now multiply the whole answer by %1.</source>
        <translation>अब पूरे जवाब को %1 से गुणा करो।</translation>
    </message>
    <message>
        <source>Now add %1 to it. Then press NEXT.</source>
        <translation>अब उसमें %1 जोड़ो। फिर NEXT दबाओ।</translation>
    </message>
    <message>
        <source>Now take %1 away from it.</source>
        <translation>अब उसमें से %1 घटाओ।</translation>
    </message>
    <message>
        <source>Now divide the whole answer by %1.</source>
        <translation>अब पूरे जवाब को %1 से भाग करो।</translation>
    </message>
    <message>
        <source>Now add the number you first thought of.</source>
        <translation>अब जो नंबर तुमने सबसे पहले सोचा था, उसे जोड़ दो।</translation>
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
        <source>Tap here to listen.</source>
        <translation>सुनने के लिए यहाँ दबाओ।</translation>
    </message>
    <message>
        <source>When you are ready, tap the big button.</source>
        <translation>जब हो जाए, तो बड़ा बटन दबाओ।</translation>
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
        <source>Your answer is %1!</source>
        <translation>तुम्हारा जवाब है %1!</translation>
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
        <source>How does it work?</source>
        <translation>यह कैसे होता है?</translation>
    </message>
    <message>
        <source>A Magic Game made to surprise your friends</source>
        <translation>दोस्तों को चौंकाने के लिए बनाया गया Magic Game</translation>
    </message>
    <message>
        <source>Tap here to learn more magic.</source>
        <translation>और जादू सीखने के लिए यहाँ दबाओ।</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>एक कदम पीछे</translation>
    </message>
    <message>
        <source>The workshop</source>
        <translation>जादूघर</translation>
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
        <translation>रिकॉर्ड: %1</translation>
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
        <translation>यह राज़ है। खेल जारी रखो!</translation>
    </message>
    <message>
        <source>Reach %1 points</source>
        <translation>%1 अंक बनाओ</translation>
    </message>
</context>
<context>
    <name>TurnList</name>
    <message>
        <source>The turn is moved</source>
        <translation>बारी सही नाम पर चली गई</translation>
    </message>
    <message>
        <source>The turn is removed</source>
        <translation>बारी हटा दी गई</translation>
    </message>
    <message>
        <source>Latest turns</source>
        <translation>पिछली बारियाँ</translation>
    </message>
    <message>
        <source>Did another child play under this name? Its results and stars can be moved or removed.</source>
        <translation>क्या इस नाम से किसी और ने खेला? उस बारी के नतीजे और सितारे सही नाम पर भेजे या हटाए जा सकते हैं।</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>सही नाम पर भेजें</translation>
    </message>
    <message>
        <source>Who played it?</source>
        <translation>यह बारी किसने खेली थी?</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>हटाएँ: %1</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>हाँ, हटाएँ</translation>
    </message>
    <message>
        <source>Remove this turn?</source>
        <translation>यह बारी हटाएँ?</translation>
    </message>
</context>
<context>
    <name>TurnStage</name>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 की बारी</translation>
    </message>
</context>
<context>
    <name>VictoryCard</name>
    <message>
        <source>Next Level</source>
        <translation>अगला लेवल</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>आगे खेलो</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>तुम्हारी जीत!</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>Boosters returned: %1</source>
        <translation>वापस मिले बूस्टर: %1</translation>
    </message>
</context>
<context>
    <name>Visitor</name>
    <message>
        <source>%1 wants: %2</source>
        <translation>%1 को चाहिए: %2</translation>
    </message>
    <message>
        <source>%1 has everything</source>
        <translation>%1 को सब मिल गया</translation>
    </message>
</context>
<context>
    <name>WaitingRound</name>
    <message>
        <source>Go on with %1: %2</source>
        <translation>%1 के साथ आगे खेलो: %2</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>आगे बढ़ो</translation>
    </message>
</context>
<context>
    <name>WeekBars</name>
    <message>
        <source>%1 min</source>
        <translation>%1 मि.</translation>
    </message>
</context>
<context>
    <name>WeekPage</name>
    <message>
        <source>Back to this week</source>
        <translation>इस हफ़्ते पर लौटें</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>पिछला हफ़्ता</translation>
    </message>
    <message>
        <source>Save PDF</source>
        <translation>PDF सेव करें</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>CSV सेव करें</translation>
    </message>
    <message>
        <source>This computer&apos;s date is wrong, so the weeks are too. Set its clock.</source>
        <translation>इस कंप्यूटर की तारीख गलत है, इसलिए हफ़्ते भी गलत दिखेंगे। इसकी घड़ी ठीक करें।</translation>
    </message>
    <message>
        <source>Everyone has had a turn.</source>
        <translation>सबकी बारी आ चुकी है।</translation>
    </message>
    <message>
        <source>No turn</source>
        <translation>बारी नहीं आई</translation>
    </message>
    <message>
        <source>Nobody has finished yet.</source>
        <translation>अभी किसी ने काम पूरा नहीं किया।</translation>
    </message>
    <message>
        <source>No work is set.</source>
        <translation>कोई काम नहीं दिया गया।</translation>
    </message>
    <message>
        <source>Not yet finished</source>
        <translation>अभी अधूरा</translation>
    </message>
    <message>
        <source>Finished the set work</source>
        <translation>दिया गया काम पूरा</translation>
    </message>
    <message>
        <source>Nobody has mastered a new lesson.</source>
        <translation>किसी ने नया पाठ पक्का नहीं किया।</translation>
    </message>
    <message>
        <source>Moved on</source>
        <translation>आगे बढ़े</translation>
    </message>
    <message>
        <source>Small groups that need help</source>
        <translation>छोटे समूह, जिन्हें मदद चाहिए</translation>
    </message>
    <message>
        <source>How the class stands</source>
        <translation>कक्षा कहाँ तक पहुँची</translation>
    </message>
</context>
<context>
    <name>WhoIsPlaying</name>
    <message>
        <source>Who is playing?</source>
        <translation>कौन खेल रहा है?</translation>
    </message>
    <message>
        <source>Grown-ups&apos; corner</source>
        <translation>बड़ों का कोना</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>मेहमान बनकर खेलो</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>नाम खोजें</translation>
    </message>
    <message>
        <source>Well played! Now it is the next player&apos;s turn.</source>
        <translation>बहुत बढ़िया! अब अगले खिलाड़ी की बारी है।</translation>
    </message>
    <message>
        <source>Find your picture, and tap it.</source>
        <translation>अपनी तस्वीर ढूँढो और उसे दबाओ।</translation>
    </message>
    <message>
        <source>Find your name or roll number</source>
        <translation>अपना नाम या रोल नंबर ढूँढो</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>इस नाम का यहाँ कोई नहीं है।</translation>
    </message>
</context>
<context>
    <name>WinCard</name>
    <message>
        <source>Your own trick is ready!</source>
        <translation>तुम्हारा अपना जादू तैयार है!</translation>
    </message>
    <message>
        <source>No bag is left, so it works for every number!</source>
        <translation>थैली गायब! अब यह जादू हर नंबर पर चलेगा!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>शाबाश, बहुत बढ़िया!</translation>
    </message>
    <message>
        <source>The workshop</source>
        <translation>जादूघर</translation>
    </message>
    <message>
        <source>Perform it</source>
        <translation>जादू दिखाओ</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>आगे बढ़ो</translation>
    </message>
</context>
<context>
    <name>WinDialog</name>
    <message>
        <source>Level complete! 🎉</source>
        <translation>लेवल पूरा! 🎉</translation>
    </message>
    <message>
        <source>Board solved! 🎉</source>
        <translation>बोर्ड पूरा! 🎉</translation>
    </message>
    <message>
        <source>That&apos;s how to solve it!</source>
        <translation>ऐसे हल होता है!</translation>
    </message>
    <message numerus="yes">
        <source>You finished in %n move(s) and earned +%1 diamonds.</source>
        <translation>
            <numerusform>तुमने %n चाल में सारे क्रिस्टल बुझाए और +%1 डायमंड जीते।</numerusform>
            <numerusform>तुमने %n चालों में सारे क्रिस्टल बुझाए और +%1 डायमंड जीते।</numerusform>
        </translation>
    </message>
    <message>
        <source>Now try one by yourself, and earn diamonds.</source>
        <translation>अब खुद करके देखो और डायमंड जीतो।</translation>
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
        <source>Play it again</source>
        <translation>फिर से खेलो</translation>
    </message>
    <message>
        <source>Next level →</source>
        <translation>अगला लेवल →</translation>
    </message>
    <message>
        <source>Next board →</source>
        <translation>अगला बोर्ड →</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>नए-नए बोर्ड</translation>
    </message>
    <message numerus="yes">
        <source>You finished in %n move(s).</source>
        <translation>
            <numerusform>तुमने %n चाल में सारे क्रिस्टल बुझाए।</numerusform>
            <numerusform>तुमने %n चालों में सारे क्रिस्टल बुझाए।</numerusform>
        </translation>
    </message>
    <message>
        <source>No hints! The crown is yours.</source>
        <translation>कोई हिंट नहीं लिया! मुकुट तुम्हारा हुआ।</translation>
    </message>
    <message>
        <source>Win with no hint to earn a crown.</source>
        <translation>बिना हिंट के जीतो, तो मुकुट मिलेगा।</translation>
    </message>
    <message>
        <source>You already have this day&apos;s diamonds.</source>
        <translation>इस दिन के डायमंड तुम्हें पहले ही मिल चुके हैं।</translation>
    </message>
    <message>
        <source>A higher rung comes next!</source>
        <translation>अब ऊपर वाले पायदान की बारी है!</translation>
    </message>
    <message>
        <source>Make a board</source>
        <translation>बोर्ड बनाओ</translation>
    </message>
    <message>
        <source>Next picture →</source>
        <translation>अगला चित्र →</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>सीढ़ी</translation>
    </message>
</context>
<context>
    <name>WorkPage</name>
    <message>
        <source>Here is your work for today. Tap the big button to play.</source>
        <translation>यह रहा तुम्हारा आज का काम। खेलने के लिए बड़ा बटन दबाओ।</translation>
    </message>
    <message>
        <source>Your work is all done! Now you may play at the fair.</source>
        <translation>तुम्हारा काम पूरा हो गया! अब मेले में खेलो।</translation>
    </message>
    <message>
        <source>Your work is all done! Now it is the next player&apos;s turn.</source>
        <translation>तुम्हारा काम पूरा हो गया! अब अगले खिलाड़ी की बारी है।</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलो</translation>
    </message>
    <message>
        <source>Go to the fair</source>
        <translation>मेले में चलो</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>अगला खिलाड़ी</translation>
    </message>
    <message>
        <source>Tap here to go on.</source>
        <translation>आगे बढ़ने के लिए यहाँ दबाओ।</translation>
    </message>
</context>
<context>
    <name>WorkshopMap</name>
    <message>
        <source>The workshop</source>
        <translation>जादूघर</translation>
    </message>
    <message>
        <source>Welcome to the magician&apos;s workshop!</source>
        <translation>जादूघर में तुम्हारा स्वागत है!</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n सितारा</numerusform>
            <numerusform>%n सितारे</numerusform>
        </translation>
    </message>
    <message>
        <source>Mind reading</source>
        <translation>मन की बात बूझो</translation>
    </message>
    <message>
        <source>Another trick</source>
        <translation>एक और जादू</translation>
    </message>
    <message>
        <source>Your tricks</source>
        <translation>तुम्हारे जादू</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>कोड: %1</translation>
    </message>
    <message>
        <source>Tap here to go on.</source>
        <translation>आगे बढ़ने के लिए यहाँ दबाओ।</translation>
    </message>
</context>
<context>
    <name>WorldMap</name>
    <message>
        <source>Zen and Expeditions</source>
        <translation>सुकून और मिशन</translation>
    </message>
    <message>
        <source>🗺️ Crystal World</source>
        <translation>🗺️ क्रिस्टल की दुनिया</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करो</translation>
    </message>
</context>
<context>
    <name>YardView</name>
    <message>
        <source>Next garden</source>
        <translation>अगला बगीचा</translation>
    </message>
    <message>
        <source>Mira&apos;s own garden</source>
        <translation>मीरा का अपना बगीचा</translation>
    </message>
    <message>
        <source>Mira&apos;s seasons</source>
        <translation>मीरा के मौसम</translation>
    </message>
    <message>
        <source>How lovely! You can move things about.</source>
        <translation>कितना सुंदर! चाहो तो चीज़ों की जगह बदलो।</translation>
    </message>
    <message>
        <source>Help the visitors, and they will bring gifts.</source>
        <translation>मेहमानों की मदद करो, वे तोहफ़े लाएँगे।</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>हाथ में: %1</translation>
    </message>
    <message>
        <source>Tap where the gift should go.</source>
        <translation>तोहफ़ा जहाँ रखना है, वहाँ दबाओ।</translation>
    </message>
    <message>
        <source>Tap here to go on.</source>
        <translation>आगे बढ़ने के लिए यहाँ दबाओ।</translation>
    </message>
</context>
</TS>
