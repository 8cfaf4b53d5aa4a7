@echo off
rem Runs an installed Spirula with the JDK in JAVA_HOME, or else the one on the PATH. It must be 21 or newer.
setlocal
set "lib=%~dp0..\lib"
set "java=java.exe"
if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
"%java%" "@%lib%\jvm.options" %SPIRULA_JAVA_OPTIONS% "-Dspirula.name=%~n0" -cp "%lib%\spirula.jar;%lib%\commons-cli.jar;%lib%\gson.jar" dev.spirula.cli.Main %*
exit /b %ERRORLEVEL%
