@echo off
rem Runs Sillok from the folder that this script is in.
setlocal DisableDelayedExpansion

set "SILLOK_JAVA=java"
if defined JAVA_HOME set "SILLOK_JAVA=%JAVA_HOME%\bin\java"

"%SILLOK_JAVA%" "@%~dp0jvm.options" %JAVA_OPTS% -jar "%~dp0..\lib\sillok.jar" %*
if %ERRORLEVEL% neq 9009 exit /b %ERRORLEVEL%

echo sillok: Java 17 or later is needed; put java on the PATH, or set JAVA_HOME 1>&2
exit /b 2
