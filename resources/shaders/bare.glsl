// Floor with nothing on or near it, which is most of a picture and takes a fraction of the time.
#define BARE

vec3 floorColour(Point point);

void MAIN() {
    FRAGCOLOR = vec4(floorColour(locate()) * onFace.y, 1.0);
}

