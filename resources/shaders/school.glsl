// Chequered linoleum, brick walls, lockers and wooden desks.
const int kDesk = 2;
const int kLocker = 3;

// Two numbers from 0 to 1 that differ from cell to cell.
vec2 chanceOf(Point point) {
    return fract(point.cell * point.cell.yx * vec2(0.1373, 0.2917) + point.cell * 0.618 + point.cell.yx * 0.377);
}

vec3 floorColour(Point point) {
    float chequer = 2.0 * fract(0.5 * (point.cell.x + point.cell.y));
    vec3 tile = mix(vec3(0.47, 0.46, 0.42), vec3(0.35, 0.38, 0.37), chequer) + 0.04 * chanceOf(point).x;
    return tile * (1.0 - 0.3 * gridCover(point));
}

#ifndef BARE
float boxCover(vec2 at, vec2 halfSize, Point point) {
    vec2 outside = abs(at) - halfSize;
    return cover(max(outside.x, outside.y), point);
}

vec3 brickColour(Point point) {
    float course = floor(3.0 * uv.y);
    vec2 at = vec2(1.5 * uv.x + 0.5 * course, 3.0 * uv.y);
    float brick = boxCover((fract(at) - 0.5) * vec2(0.667, 0.333), vec2(0.31, 0.143), point);
    return mix(vec3(0.3, 0.2, 0.19), vec3(0.56, 0.27, 0.22) + 0.09 * fract(0.37 * floor(at.x) + 0.61 * course), brick);
}

// Two doors to a cell, each with vents and a handle.
vec3 lockerColour(Point point) {
    vec2 at = vec2(0.5 * fract(2.0 * uv.x) - 0.25, point.within.y);
    float vents = boxCover(vec2(at.x, abs(abs(at.y + 0.2) - 0.05) - 0.05), vec2(0.12, 0.02), point);
    vec3 steel = vec3(0.24, 0.56, 0.64) * (1.0 - 0.35 * at.y - 0.55 * vents);
    steel += 0.5 * boxCover(at - vec2(0.1, 0.14), vec2(0.025, 0.07), point);
    return mix(vec3(0.07, 0.17, 0.22), steel, boxCover(at, vec2(0.22, 0.46), point));
}

// Some have an open book on them, and some a closed one.
vec3 deskColour(Point point) {
    vec2 chance = chanceOf(point);
    vec2 slant = vec2(1.0, -1.0) * (chance.y - 0.5) * 0.7;
    vec2 at = point.within + slant * point.within.yx;
    vec3 wood = vec3(0.7, 0.43, 0.2) * (0.94 + 0.12 * abs(2.0 * fract(4.0 * uv.y + 0.3 * uv.x) - 1.0));
    bool isOpen = chance.x < 0.3;
    vec3 book = isOpen ? vec3(0.95, 0.93, 0.85) : mix(vec3(0.3, 0.62, 0.36), vec3(0.3, 0.5, 0.85), step(0.5, chance.y));
    float onBook = boxCover(vec2(abs(at.x) - (isOpen ? 0.115 : 0.0), at.y), vec2(0.105, 0.16), point);
    return mix(wood, book, chance.x < 0.45 ? onBook : 0.0);
}

void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    colour *= 1.0 - 0.62 * lightAt(vec2(0.0, -0.1)).a;

    bool isDesk = state.b == kDesk;
    float outline = wallDistance(state, point.within, isDesk ? 0.09 : 0.0, isDesk ? 0.1 : 0.06);
    vec3 top = isDesk ? deskColour(point) : state.b == kLocker ? lockerColour(point) : brickColour(point);
    vec3 trim = isDesk ? vec3(0.86, 0.6, 0.32) : state.b == kLocker ? vec3(0.62, 0.84, 0.88) : vec3(0.92, 0.84, 0.72);
    colour = mix(colour, mix(trim, top, cover(outline + 0.06, point)), cover(outline, point));
    colour = mix(colour, vec3(0.8, 0.76, 0.66), 0.6 * edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, vec3(0.5, 0.44, 0.4), rimCover(point, 0.1)) : colour, point);
}
#endif
