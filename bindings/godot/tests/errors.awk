# Passes Godot's output on, and fails on any error or warning that no test announced with "EXPECT: text".
# An announced error must come before the next "ok" or "FAILED" line, and is left out of the output.

function missed() {
  for (; first < last; first++) { print "FAILED: no error said: " expected[first]; failures++ }
}

BEGIN { first = last = 0 }
/^EXPECT: / { expected[last++] = substr($0, 9); next }
/^[ \t]/ && hiding { next }
{ hiding = 0 }
/^WARNING: Could not set V-Sync/ { hiding = 1; next }
/^(USER )?(SCRIPT )?(ERROR|WARNING)/ {
  if (first < last && index($0, expected[first]) && $0 !~ /SCRIPT ERROR/) { first++; hiding = 1; next }
  # A broken script can fail on every frame for ever.
  if (++failures > 200) exit
}
/^(ok|FAILED) / { missed() }
{ print; fflush() }
END {
  missed()
  if (failures) { print failures " errors or warnings were not as expected"; exit 1 }
}
