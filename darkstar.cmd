@echo off
rem Builds the game if the build is missing or stale, then runs it. The build's output goes to standard error.
setlocal
set "DARKSTAR_ROOT=%~dp0"
set "JAR=%~dp0target\darkstar.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" --list-modules >nul 2>&1
if errorlevel 1 (
    echo darkstar: no Java was found. Install a JDK, 17 or later, or point JAVA_HOME at one. 1>&2
    exit /b 3
)

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:DARKSTAR_ROOT; $built = (Get-Item target\darkstar.jar).LastWriteTime; if (Get-ChildItem assets,ecs,meshes,render3d,game -Recurse -File | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName -notmatch '\\(target|src\\test)\\' }) { exit 1 }; if ((Get-Item pom.xml).LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo darkstar: building; the first time takes a minute or two 1>&2
call mvn -B -q -f "%~dp0pom.xml" -Dlauncher clean package 1>&2
if errorlevel 1 (
    echo darkstar: the build failed. It needs Maven and a JDK, 17 or later. 1>&2
    exit /b 3
)

:run
"%JAVA%" "@%~dp0packaging\jvm.options" -jar "%JAR%" %*
exit /b %errorlevel%
