; The setup's own words. NSIS supplies those of its buttons and standard pages.

!macro Text name english hindi
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_HINDI} "${hindi}"
!macroend

!insertmacro Text LanguageCode "en" "hi"
!insertmacro Text AppName "Ratna Mela" "रत्न मेला"
!insertmacro Text About \
    "Puzzle games in Hindi and English. Who is it for?" \
    "हिन्दी और अंग्रेज़ी में पहेलियों के खेल। यह किसके लिए लगाना है?"
!insertmacro Text ForMe "For me and my family" "मेरे और मेरे परिवार के लिए"
!insertmacro Text ForMeDetail \
    "For this Windows account. It needs no password." \
    "Windows के इसी खाते में। कोई पासवर्ड नहीं चाहिए।"
!insertmacro Text ForAll "For every account on this computer" "इस कंप्यूटर के सभी खातों के लिए"
!insertmacro Text ForAllDetail \
    "This needs an administrator's password." \
    "इसके लिए एडमिन का पासवर्ड चाहिए।"
!insertmacro Text ForStick "On a USB stick" "पेन ड्राइव पर"
!insertmacro Text ForStickDetail \
    "The children's progress stays on the stick too. For computers that are wiped each night." \
    "बच्चों की प्रगति भी पेन ड्राइव में ही रहेगी। उन कंप्यूटरों के लिए जिनसे हर रात सब मिट जाता है।"
!insertmacro Text StickFolder \
    "Plug in the stick, and choose a folder on it." \
    "पेन ड्राइव लगाएँ और उसमें एक फ़ोल्डर चुनें।"
!insertmacro Text ReadyTitle "Ratna Mela is ready" "रत्न मेला तैयार है"
!insertmacro Text Ready \
    "You will find it on the desktop and in the Start menu." \
    "यह डेस्कटॉप पर और Start मेन्यू में मिलेगा।"
!insertmacro Text StickReady \
    "To play, open ${PROGRAM} in $INSTDIR." \
    "खेलने के लिए $INSTDIR में ${PROGRAM} खोलें।"
!insertmacro Text PlayNow "Play now" "अभी खेलें"
!insertmacro Text CloseFirst \
    "Ratna Mela is open. Close it, and try again." \
    "रत्न मेला खुला है। उसे बंद करें, फिर दोबारा कोशिश करें।"
!insertmacro Text NotWritable \
    "$INSTDIR is full, or can't be written to." \
    "$INSTDIR में जगह नहीं है, या उसमें लिखने की अनुमति नहीं है।"
!insertmacro Text OldWindows \
    "Ratna Mela needs 64-bit Windows 10 (version 1809) or newer." \
    "रत्न मेला के लिए 64-बिट Windows 10 (1809) या उससे नया चाहिए।"
!insertmacro Text SavesStay \
    "Ratna Mela will be removed. The children's progress stays, and comes back if you install it again." \
    "रत्न मेला हटा दिया जाएगा। बच्चों की प्रगति नहीं मिटेगी। इसे दोबारा लगाने पर वह वापस मिल जाएगी।"
