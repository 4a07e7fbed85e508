; The Windows setup. installers/windows.py defines BANNER, FOLDER, ICON, OUTPUT, SAVES and VERSION.

Unicode true
ManifestDPIAware true
; It asks for more only if the app is to be for all users.
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "$(AppName)"
OutFile "${OUTPUT}"
BrandingText "Ratna Mela ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "ratna-mela.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ratna-mela"
; Exit statuses, with the numbers that Windows gives to these causes.
!define IN_USE 32
!define NEEDS_ADMINISTRATOR 740
!define OLD_WINDOWS 1150

Var Scope ; "user", "all" or "stick"
Var GivenFolder
Var IsElevatedCopy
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

!macro TakeFlag flag variable value
    ClearErrors
    ${GetOptions} $0 "${flag}" $1
    ${IfNot} ${Errors}
        StrCpy ${variable} ${value}
    ${EndIf}
!macroend

Function .onInit
    SetRegView 64
    StrCpy $GivenFolder $INSTDIR
    ; An upgrade goes where the app already is.
    ReadRegStr $0 HKCU "${KEY}" InstallLocation
    ReadRegStr $1 HKLM "${KEY}" InstallLocation
    StrCpy $Scope user
    ${If} $0 == ""
    ${AndIf} $1 != ""
        StrCpy $Scope all
    ${EndIf}

    ${GetParameters} $0
    !insertmacro TakeFlag /CurrentUser $Scope user
    !insertmacro TakeFlag /AllUsers $Scope all
    !insertmacro TakeFlag /Portable $Scope stick
    !insertmacro TakeFlag /Elevated $IsElevatedCopy yes
    StrCpy $2 ""
    !insertmacro TakeFlag /Lang=en $2 ${LANG_ENGLISH}
    !insertmacro TakeFlag /Lang=hi $2 ${LANG_HINDI}
    ${If} $2 == ""
        !insertmacro MUI_LANGDLL_DISPLAY
    ${Else}
        StrCpy $LANGUAGE $2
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
        StrCpy $INSTDIR "$DESKTOP\Ratna Mela"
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

; Among somebody's own files it takes a folder of its own, since it will later remove folders by name.
Function StepAside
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
    Call StepAside

    !insertmacro RemoveProgram
    SetOutPath $INSTDIR
    ; First, so that a setup that is cut short is known for ours the next time.
    File "${FOLDER}/${PROGRAM}"
    File /r /x ${PROGRAM} /x ${SAVES} "${FOLDER}/*"
    ${If} $Scope == stick
        CreateDirectory "$INSTDIR\${SAVES}"
        Return
    ${EndIf}

    !insertmacro RemoveShortcuts $SMPROGRAMS
    !insertmacro RemoveShortcuts $DESKTOP
    CreateShortcut "$SMPROGRAMS\$(AppName).lnk" "$INSTDIR\${PROGRAM}"
    CreateShortcut "$DESKTOP\$(AppName).lnk" "$INSTDIR\${PROGRAM}"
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
