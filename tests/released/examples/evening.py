from pathlib import Path

from president_rules import read_record, replay

record = read_record(Path("president-KQTB-3.json").read_bytes())
print([record.names[seat] for seat in replay(record)[-1].order])
