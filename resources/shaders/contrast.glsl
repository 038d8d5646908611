// High contrast, in place of any theme: a black floor with a faint grid, white walls, and hollow desks.
const int kDesk = 2;

vec3 floorColour(Point point) {
    return vec3(0.14) * gridCover(point);
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    float wall = wallDistance(state, point.within, 0.03, 0.12);
    vec3 inside = vec3(state.b == kDesk ? 0.1 : 0.45);
    colour = mix(colour, mix(vec3(1.0), inside, cover(wall + 0.12, point)), cover(wall, point));
    colour = mix(colour, vec3(1.0), edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, body.colour * (1.0 - 0.5 * body.marking), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, vec3(1.0), rimCover(point, 0.2)) : colour, point);
}
#endif
