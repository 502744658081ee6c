"""Memory over two hours of game time. Fails if the second hour's peak is a tenth above the first's."""

import sys

from support import measure, table

result = measure(sys.argv[1], "soak")
megabytes = {minute: result[f"mb:{minute}"] for minute in range(15, 121, 15)}
print(", ".join(f"{result[what]:.0f} {what}" for what in ["runs", "rewinds", "reloads"]), end="\n\n")
table(["Minute", *megabytes], [["Resident MB", *(f"{size:.0f}" for size in megabytes.values())]])
sizes = list(megabytes.values())
if max(sizes[4:]) > 1.1 * max(sizes[:4]):
    sys.exit("Memory grew.")
