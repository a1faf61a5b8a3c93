"""The process that holds PortAudio. It imports no numpy, to stay small and quick to start.

PortAudio hangs with a frozen server, fixes its device list at start and prints to the terminal.
Ending the process and starting another cures all three.
"""
