import time

# Print a picture with loops.
# Each sleep ends a frame.
for frame in range(24):
    for y in range(12):
        row = ""
        for x in range(48):
            is_on = (x + y + frame) % 12 < 3
            row += "#" if is_on else "."
        print(row)
    time.sleep(0.1)
