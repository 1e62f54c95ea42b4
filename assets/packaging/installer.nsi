; The Windows installer. It installs for one user, so it needs no administrator.
; scripts/bundle defines VERSION, FOLDER, ICON and INSTALLER.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "gradviz"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\gradviz"

!include "MUI2.nsh"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gradviz.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\gradviz"
!define SCENE "Software\Classes\gradviz.scene"

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  ; An earlier version's libraries must not mix with these.
  RMDir /r "$INSTDIR\_internal"
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\gradviz.lnk" "$INSTDIR\gradviz.exe"

  WriteRegStr HKCU "Software\Classes\.gradviz" "" "gradviz.scene"
  WriteRegStr HKCU "${SCENE}" "" "gradviz scene"
  WriteRegStr HKCU "${SCENE}\DefaultIcon" "" "$INSTDIR\gradviz.exe,0"
  WriteRegStr HKCU "${SCENE}\shell\open\command" "" '"$INSTDIR\gradviz.exe" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" "DisplayName" "gradviz"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\gradviz.exe"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
SectionEnd

Section "Uninstall"
  ; Only what was installed goes, in case the user has kept files of their own here.
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\gradviz.exe"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\gradviz.lnk"
  DeleteRegKey HKCU "Software\Classes\.gradviz"
  DeleteRegKey HKCU "${SCENE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
