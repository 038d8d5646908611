// What every look knows about the point on a face that it draws. Lengths are in cells.
VARYING vec2 uv;     // from the face's top left
VARYING vec2 onFace; // x: the face's first row in the state textures; y: how brightly it is lit

struct Point {
    vec2 cell;     // the whole cell
    vec2 within;   // from that cell's centre
    float pixel;   // the width of a screen pixel
    float density; // pixels along a cell
    float beyond;  // distance outside the face, negative inside
};

Point locate() {
    Point point;
    point.cell = floor(uv);
    point.within = uv - point.cell - 0.5;
    vec2 slope = fwidth(uv);
    point.pixel = 0.5 * (slope.x + slope.y);
    point.density = 1.0 / point.pixel;
    vec2 outside = max(-uv, uv - faceSize);
    point.beyond = max(outside.x, outside.y);
    return point;
}

// How much of a pixel a shape covers, from the distance to its outline.
float cover(float outside, Point point) {
    return clamp(0.5 - outside * point.density, 0.0, 1.0);
}

// A line along an outline. One that is thinner than a pixel fades and does not flicker.
float stroke(float outside, float width, Point point) {
    return cover(abs(outside) - 0.5 * max(width, point.pixel), point) * min(width * point.density, 1.0);
}

// Thin lines between the cells.
float gridCover(Point point) {
    return stroke(max(abs(point.within.x), abs(point.within.y)) - 0.5, 0.06, point);
}

