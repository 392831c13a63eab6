; The Windows installer: for one user, with no administrator. for_windows.py gives the defines.
; The games are in $LOCALAPPDATA\ohhell, which nothing here touches.

!ifdef AMD64
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PRODUCT "Oh Hell"
!define PROGRAM "$INSTDIR\ohhell.exe"
!define CLASSES "Software\Classes"
!define GAME_TYPE "OhHell.Game"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\OhHell"

Name "${PRODUCT}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${PRODUCT}"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "${PRODUCT} ${VERSION}"
; Skipping a file would leave a program that cannot start.
AllowSkipFiles off

!ifdef SIGNING_PYTHON
  ; Without "= 0", a failure would leave the uninstaller unsigned and the build going.
  !uninstfinalize `"${SIGNING_PYTHON}" windows_signing.py "%1"` = 0
!endif

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey ProductName "${PRODUCT}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${PRODUCT} Setup"
VIAddVersionKey LegalCopyright "See About in ${PRODUCT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "$(ABOUT)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(REMOVING)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Each language with its sentences, from words.py. NSIS picks the system's.
!include "${LANGUAGES}"

; Removes only what is ours, since /D= can name a folder that holds other things.
!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    ; A running program cannot be opened for writing.
    ${Do}
      ClearErrors
      FileOpen $0 "${PROGRAM}" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
          "$(STILL_OPEN)" /SD IDCANCEL IDCANCEL`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section "${PRODUCT}"
  SectionIn RO
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${PRODUCT}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.ohhell" "" "${GAME_TYPE}"
  WriteRegStr HKCU "${CLASSES}\.ohhell-backup" "" "${GAME_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}" "" "$(FILE_KIND)"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\shell\open\command" "" '"${PROGRAM}" --open "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${PRODUCT}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KIB}
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section /o "$(SHORTCUT)"
  CreateShortcut "$DESKTOP\${PRODUCT}.lnk" "${PROGRAM}"
SectionEnd

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${PRODUCT}.lnk"
  Delete "$DESKTOP\${PRODUCT}.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.ohhell" ""
  ${If} $0 == "${GAME_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.ohhell"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\.ohhell-backup"
  DeleteRegKey HKCU "${CLASSES}\${GAME_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshFileTypes
SectionEnd
