"""What goes on over a socket."""
