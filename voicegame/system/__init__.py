"""Setting the machine up: the doctor, the service and downloads."""
