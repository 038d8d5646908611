// What every look knows about the point on a face that it draws. Lengths are in cells.
VARYING vec2 uv;     // from the face's top left
VARYING vec2 onFace; // x: the face's first row in the state textures; y: how brightly it is lit

struct Point {
    vec2 cell;    // the whole cell
    vec2 within;  // from that cell's centre
    ivec2 texel;
    float pixel;  // the width of a screen pixel
    float beyond; // distance outside the face, negative inside
};

float roundedBox(vec2 outside, float radius) {
    outside += radius;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

Point locate() {
    Point point;
    point.cell = clamp(floor(uv), vec2(0.0), faceSize - 1.0);
    point.within = uv - point.cell - 0.5;
    point.texel = ivec2(point.cell) + ivec2(0, int(onFace.x + 0.5));
    vec2 slope = fwidth(uv);
    point.pixel = 0.5 * (slope.x + slope.y);
    point.beyond = roundedBox(abs(uv - 0.5 * faceSize) - 0.5 * faceSize, 0.0);
    return point;
}

// How much of a pixel a shape covers, from the distance to its outline.
float cover(float outside, Point point) {
    return clamp(0.5 - outside / point.pixel, 0.0, 1.0);
}

// A line along an outline. One that is thinner than a pixel fades and does not flicker.
float stroke(float outside, float width, Point point) {
    return cover(abs(outside) - 0.5 * max(width, point.pixel), point) * min(width / point.pixel, 1.0);
}

// Whether the edges of the face are a cube's.
bool isCube() {
    return float(textureSize(cells, 0).y) > faceSize.y;
}

