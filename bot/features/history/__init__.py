"""/history: the finished games of a server, the record between two people, and Export."""
