"""Reading raw signals from input devices, serial ports and the terminal."""
