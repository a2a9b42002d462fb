@echo off
rem Plain ASCII only, since cmd reads this file in the computer's own code page.
title Recreo

rem Opened from inside the zip, this file is copied out alone.
if not exist "%~dp0program\python.exe" goto packed

"%~dp0program\python.exe" -X utf8 "%~dp0program\start.py" open %*
if %errorlevel% equ 0 exit /b 0
goto stay

:packed
echo Extrae antes el zip (clic derecho, Extraer todo) y abre Recreo.cmd en la carpeta nueva.
echo Extract the zip first (right-click, Extract All) and open Recreo.cmd in the new folder.

:stay
pause >nul
exit /b 1
