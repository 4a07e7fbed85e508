; The Windows setup. installers/windows.py defines BANNER, FOLDER, ICON, OUTPUT, SAVES and VERSION.

Unicode true
ManifestDPIAware true
; It asks for more only if the app is to be for all users.
RequestExecutionLevel user
AllowRootDirInstall true
AllowSkipFiles off
SetCompressor /SOLID lzma
Name "$(AppName)"
OutFile "${OUTPUT}"
BrandingText "Ratna Mela ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include x64.nsh

!define PROGRAM "ratna-mela.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ratna-mela"
; Exit statuses, with the numbers that Windows gives to these causes.
!define NOT_WRITABLE 5
!define NO_STICK 21
!define IN_USE 32
!define BAD_FLAG 87
!define NEEDS_ADMINISTRATOR 740
!define OLD_WINDOWS 1150

Var Scope ; "user", "all" or "stick"
Var GivenFolder
Var IsElevatedCopy
Var Unread ; What is left of the command line.
Var UserButton
Var AllButton
Var StickButton

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Ratna Mela · रत्न मेला"
!define MUI_LANGDLL_INFO "भाषा चुनें · Choose a language"

Page custom AskScope TakeScope
!define MUI_PAGE_CUSTOMFUNCTION_PRE OnlyForStick
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(StickFolder)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_FINISHPAGE_TITLE "$(ReadyTitle)"
!define MUI_FINISHPAGE_TEXT "$(Ready)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_FINISHPAGE_RUN_FUNCTION Play
!define MUI_PAGE_CUSTOMFUNCTION_SHOW FitFinishPage
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Hindi
!insertmacro MUI_RESERVEFILE_LANGDLL
!include setup-texts.nsh

!macro Refuse status message
    MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
    SetErrorLevel ${status}
    Quit
!macroend

!macro WaitUntilClosed file
    ${Do}
        ClearErrors
        ${IfNot} ${FileExists} "$INSTDIR\${file}"
            ${Break}
        ${EndIf}
        ; A running program can't be opened for writing.
        FileOpen $0 "$INSTDIR\${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${IN_USE}
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what the setup itself put there, so that no save can go with it.
!macro RemoveProgram
    !insertmacro WaitUntilClosed ${PROGRAM}
    !insertmacro WaitUntilClosed ratna-mela-console.exe
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

!macro RemoveShortcuts place
    Delete "${place}\Ratna Mela.lnk"
    Delete "${place}\रत्न मेला.lnk"
!macroend

; One that is already there is kept, with any flags that were added to it.
!macro PlaceShortcut place
    Rename "${place}\Ratna Mela.lnk" "${place}\$(AppName).lnk"
    Rename "${place}\रत्न मेला.lnk" "${place}\$(AppName).lnk"
    ${IfNot} ${FileExists} "${place}\$(AppName).lnk"
        CreateShortcut "${place}\$(AppName).lnk" "$INSTDIR\${PROGRAM}"
    ${EndIf}
!macroend

; A copy in another folder would be left with nothing to upgrade or remove it.
!macro RetireCopy root
    ReadRegStr $0 ${root} "${KEY}" InstallLocation
    ${If} $0 != $INSTDIR
    ${AndIf} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        ExecWait '"$0\uninstall.exe" /S _?=$0' $1
        ${If} $1 != 0
            !insertmacro Refuse ${IN_USE} "$(CloseFirst)"
        ${EndIf}
        Delete "$0\uninstall.exe"
        RMDir $0
    ${EndIf}
!macroend

!macro TakeFlag flag variable value
    ${WordReplace} $Unread " ${flag} " " " "+" $1
    ${If} $1 != $Unread
        StrCpy ${variable} ${value}
        StrCpy $Unread $1
    ${EndIf}
!macroend

Function .onInit
    SetRegView 64
    StrCpy $GivenFolder $INSTDIR
    ; An upgrade goes where the app already is, in the language that it had.
    StrCpy $Scope user
    ReadRegDWORD $0 HKCU "${KEY}" Language
    ${If} $0 == ""
        ReadRegDWORD $0 HKLM "${KEY}" Language
        ${IfThen} $0 != "" ${|} StrCpy $Scope all ${|}
    ${EndIf}
    ${IfThen} $0 != "" ${|} StrCpy $LANGUAGE $0 ${|}

    ${GetParameters} $Unread
    StrCpy $Unread " $Unread "
    StrCpy $2 ""
    StrCpy $3 ""
    !insertmacro TakeFlag /CurrentUser $Scope user
    !insertmacro TakeFlag /AllUsers $Scope all
    !insertmacro TakeFlag /Portable $Scope stick
    !insertmacro TakeFlag /Elevated $IsElevatedCopy yes
    !insertmacro TakeFlag /Lang=en $2 ${LANG_ENGLISH}
    !insertmacro TakeFlag /Lang=hi $2 ${LANG_HINDI}
    ; NSIS itself knows this one only as a capital.
    !insertmacro TakeFlag /S $3 silent
    ${IfThen} $3 == silent ${|} SetSilent silent ${|}
    Call RefuseBadFlags
    ${If} $2 == ""
        !insertmacro MUI_LANGDLL_DISPLAY
    ${Else}
        StrCpy $LANGUAGE $2
    ${EndIf}
FunctionEnd

; NSIS drops a /D that it can't use, and would then install somewhere else without a word.
Function RefuseBadFlags
    ${WordReplace} $Unread " " "" "+" $Unread
    System::Call "kernel32::GetCommandLine() t .r0"
    ClearErrors
    ${WordFind} $0 " /D=" "E+1}" $1
    ${IfNot} ${Errors}
        ${WordReplace} $1 " /" "" "+" $0
        ${If} $GivenFolder == ""
        ${OrIf} $0 != $1
            StrCpy $Unread "/D=$1"
        ${EndIf}
    ${EndIf}
    ${If} $Unread != ""
        !insertmacro Refuse ${BAD_FLAG} "This is no flag of the setup, or no folder that it can use: $Unread"
    ${EndIf}
FunctionEnd

Function AskScope
    ${If} $IsElevatedCopy == yes
        Abort
    ${EndIf}
    !insertmacro MUI_HEADER_TEXT "$(AppName)" "$(About)"
    nsDialogs::Create 1018
    Pop $0
    ${NSD_CreateRadioButton} 0 0 100% 14u "$(ForMe)"
    Pop $UserButton
    ${NSD_CreateLabel} 12u 15u -12u 26u "$(ForMeDetail)"
    Pop $0
    ${NSD_CreateRadioButton} 0 45u 100% 14u "$(ForAll)"
    Pop $AllButton
    ${NSD_CreateLabel} 12u 60u -12u 26u "$(ForAllDetail)"
    Pop $0
    ${NSD_CreateRadioButton} 0 90u 100% 14u "$(ForStick)"
    Pop $StickButton
    ${NSD_CreateLabel} 12u 105u -12u 30u "$(ForStickDetail)"
    Pop $0
    ${If} $Scope == all
        ${NSD_Check} $AllButton
    ${ElseIf} $Scope == stick
        ${NSD_Check} $StickButton
    ${Else}
        ${NSD_Check} $UserButton
    ${EndIf}
    nsDialogs::Show
FunctionEnd

Function TakeScope
    ${NSD_GetState} $AllButton $0
    ${NSD_GetState} $StickButton $1
    StrCpy $Scope user
    ${If} $1 == ${BST_CHECKED}
        StrCpy $Scope stick
    ${ElseIf} $0 == ${BST_CHECKED}
        StrCpy $Scope all
        UserInfo::GetAccountType
        Pop $0
        ${If} $0 != Admin
            Call StartElevatedCopy
        ${EndIf}
    ${EndIf}
FunctionEnd

Function StartElevatedCopy
    StrCpy $0 "/AllUsers /Elevated /Lang=$(LanguageCode)"
    ${If} $GivenFolder != ""
        StrCpy $0 "$0 /D=$GivenFolder"
    ${EndIf}
    ClearErrors
    ExecShell runas "$EXEPATH" $0
    ; With no administrator's password, the choice is still open.
    ${If} ${Errors}
        Abort
    ${EndIf}
    Quit
FunctionEnd

Function OnlyForStick
    Call ChooseFolder
    ${If} $Scope != stick
        Abort
    ${EndIf}
FunctionEnd

Function ChooseFolder
    StrCpy $INSTDIR $GivenFolder
    ${If} $Scope == all
        SetShellVarContext all
        StrCpy $0 "$PROGRAMFILES64\Ratna Mela"
    ${Else}
        SetShellVarContext current
        StrCpy $0 "$LOCALAPPDATA\Programs\Ratna Mela"
    ${EndIf}
    ${If} $INSTDIR != ""
        Return
    ${ElseIf} $Scope == stick
        ${GetDrives} FDD TakeStick
    ${Else}
        ReadRegStr $1 SHCTX "${KEY}" InstallLocation
        ${If} $1 == ""
            StrCpy $1 $0
        ${EndIf}
        StrCpy $INSTDIR $1
    ${EndIf}
FunctionEnd

Function TakeStick
    ; A card reader with no card is listed too.
    ${If} ${FileExists} "$9*.*"
        StrCpy $INSTDIR "$9Ratna Mela"
    ${EndIf}
    Push ""
FunctionEnd

; At the top of a drive or among somebody's own files it takes a folder of its own,
; since it will later remove folders by name.
Function StepAside
    ${GetRoot} $INSTDIR $0
    ${IfThen} $0 == $INSTDIR ${|} StrCpy $INSTDIR "$0\Ratna Mela" ${|}
    ${DoUntil} ${FileExists} "$INSTDIR\${PROGRAM}"
        FindFirst $0 $1 "$INSTDIR\*"
        ${DoWhile} $1 != ""
            ${If} $1 != "."
            ${AndIf} $1 != ".."
            ${AndIf} $1 != "${SAVES}"
            ${AndIf} $1 != "uninstall.exe"
                ${Break}
            ${EndIf}
            FindNext $0 $1
        ${Loop}
        FindClose $0
        ${If} $1 == ""
            ${Break}
        ${EndIf}
        StrCpy $INSTDIR "$INSTDIR\Ratna Mela"
    ${Loop}
FunctionEnd

Section
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} 17763
        !insertmacro Refuse ${OLD_WINDOWS} "$(OldWindows)"
    ${EndIf}
    UserInfo::GetAccountType
    Pop $0
    ${If} $Scope == all
    ${AndIf} $0 != Admin
        !insertmacro Refuse ${NEEDS_ADMINISTRATOR} "$(ForAllDetail)"
    ${EndIf}
    ${If} ${Silent}
        Call ChooseFolder
    ${EndIf}
    ${If} $INSTDIR == ""
        !insertmacro Refuse ${NO_STICK} "$(StickFolder)"
    ${EndIf}
    Call StepAside

    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        !insertmacro Refuse ${NOT_WRITABLE} "$(NotWritable)"
    ${EndIf}
    Delete $0
    ${If} $Scope != stick
        !insertmacro RetireCopy HKCU
        !insertmacro RetireCopy SHCTX
    ${EndIf}
    !insertmacro RemoveProgram
    SetOutPath $INSTDIR
    ClearErrors
    ; First, so that a setup that is cut short is known for ours the next time.
    File "${FOLDER}\${PROGRAM}"
    File /r /x ${PROGRAM} /x ${SAVES} "${FOLDER}\*"
    ${If} ${Errors}
        !insertmacro Refuse ${NOT_WRITABLE} "$(NotWritable)"
    ${EndIf}
    ${If} $Scope == stick
        CreateDirectory "$INSTDIR\${SAVES}"
        Return
    ${EndIf}

    !insertmacro PlaceShortcut $SMPROGRAMS
    !insertmacro PlaceShortcut $DESKTOP
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr SHCTX "${KEY}" DisplayName "Ratna Mela (रत्न मेला)"
    WriteRegStr SHCTX "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
    WriteRegStr SHCTX "${KEY}" InstallLocation $INSTDIR
    WriteRegStr SHCTX "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${KEY}" Language $LANGUAGE
    WriteRegDWORD SHCTX "${KEY}" NoModify 1
    WriteRegDWORD SHCTX "${KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD SHCTX "${KEY}" EstimatedSize $0
SectionEnd

Function FitFinishPage
    ${If} $Scope == stick
        ${NSD_SetText} $mui.FinishPage.Text "$(StickReady)"
    ${ElseIf} $Scope == all
        ; Started from here, it would run as the administrator and keep its saves there.
        ${NSD_Uncheck} $mui.FinishPage.Run
        ShowWindow $mui.FinishPage.Run ${SW_HIDE}
    ${EndIf}
FunctionEnd

Function Play
    StrCpy $0 "$APPDATA\ratna-mela"
    ${If} $Scope == stick
        StrCpy $0 "$INSTDIR\${SAVES}"
    ${EndIf}
    ; A new player starts in the setup's language. An earlier one keeps their own.
    ${If} ${FileExists} "$0\settings.ini"
        Exec '"$INSTDIR\${PROGRAM}"'
    ${Else}
        Exec '"$INSTDIR\${PROGRAM}" --lang $(LanguageCode)'
    ${EndIf}
FunctionEnd

Function un.onInit
    SetRegView 64
    ReadRegStr $0 HKLM "${KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        SetShellVarContext all
        UserInfo::GetAccountType
        Pop $0
        ${If} $0 != Admin
            ${IfNot} ${Silent}
                ExecShell runas "$INSTDIR\uninstall.exe"
            ${EndIf}
            SetErrorLevel ${NEEDS_ADMINISTRATOR}
            Quit
        ${EndIf}
    ${EndIf}
    ReadRegDWORD $0 SHCTX "${KEY}" Language
    ${If} $0 != ""
        StrCpy $LANGUAGE $0
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\${PROGRAM}"
    Delete "$INSTDIR\ratna-mela-console.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    ; A later setup into another folder has taken these over.
    ReadRegStr $0 SHCTX "${KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        !insertmacro RemoveShortcuts $SMPROGRAMS
        !insertmacro RemoveShortcuts $DESKTOP
        DeleteRegKey SHCTX "${KEY}"
    ${EndIf}
SectionEnd
