"""The steps of reading a typed start time, which `when.read_start` puts together."""
