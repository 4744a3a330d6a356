@echo off
rem Double-click this to host President. It finds a Python, and runs start.py with it.
setlocal
title President
pushd "%~dp0"
if not exist start.py goto zipped

set "IS_NEW=import sys; sys.exit(min(sys.version_info[:2], (3, 11)) != (3, 11))"
set "PYTHON=py -3"
call %PYTHON% -c "%IS_NEW%" <nul >nul 2>nul
if "%errorlevel%"=="0" goto host
set "PYTHON=python"
call %PYTHON% -c "%IS_NEW%" <nul >nul 2>nul
if "%errorlevel%"=="0" goto host
echo President needs Python 3.11 or later, and this computer has none, or an older one.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.
goto failed

:zipped
echo President is still in its ZIP file. Right-click that, choose Extract All, and then
echo double-click this file in the new folder.
goto failed

:host
call %PYTHON% start.py %*
if "%errorlevel%"=="0" exit /b 0

:failed
pause
exit /b 1
