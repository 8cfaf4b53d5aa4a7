; REFUSES: x86_64-pc-linux-gnu.*-mtriple
target triple = "x86_64-pc-linux-gnu"
