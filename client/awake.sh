#!/bin/sh
# Makes the clip that keeps a screen on over plain HTTP: half a minute of one black picture a
# second, with a silent sound track, in the codecs that every phone and TV has.
ffmpeg -y -f lavfi -i color=black:size=64x64:rate=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 30 \
    -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 \
    -c:a aac -b:a 8k -bitexact -map_metadata -1 -movflags +faststart \
    "$(dirname "$0")/president_client/web/awake.mp4"
